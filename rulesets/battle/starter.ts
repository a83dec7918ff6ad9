import { type BattleScenario, COMBAT_DIE, diceOf } from '../../model/battle/scenario.js';
import { tilesOf } from '../../model/battle/set-up.js';
import { textIn } from '../../model/catalogue.js';
import { boardOf } from '../../model/game.js';
import type { Starter } from '../../play/starter.js';
import { TRACK_WORDS } from '../../scenario/battle/schema.js';
import { idsOf } from '../../scenario/battle/survey.js';
import { BATTLE_STARTER } from '../../texts/index.js';

const FIGHTER = { level: 1, health: 3, dice: 1 };

export const battleStarter: Starter<BattleScenario> = {
  text(language) {
    const word = (key: string): string | undefined =>
      textIn(BATTLE_STARTER, language, key) ?? textIn(BATTLE_STARTER, 'en', key);
    const [door, hall] = [word('tile.door'), word('tile.hall')];
    const row = `${door} ${hall} ${hall} ${hall} ${hall}`;
    return `map: |
  ${row}
    ${row}
  ${row}
entrance: ${door}
objective: conquer
adventurers:
  - { id: ${word('new.adventurers')}, health: 6, stamina: 3, magicka: 0, cooldown: 2, dice: [combat, combat, combat] }
enemies:
  - { id: ${word('new.enemies')}, level: 1, at: E2, health: 3, dice: 1 }
`;
  },
  items: {
    adventurers: { health: 6, stamina: 3, magicka: 0, cooldown: 2, dice: Array(3).fill(COMBAT_DIE.id) },
    companions: { health: 3, dice: 1 },
    enemies: FIGHTER,
    reserves: FIGHTER,
    dice: { forms: ['light-weapon'], faces: [0, 1, 1, 1, 2, 2] },
  },
  texts: BATTLE_STARTER,
  choices(scenario, path) {
    const dice = [...new Set(idsOf(diceOf(scenario)))];
    switch (path.findLast((key) => typeof key === 'string')) {
      case 'entrance':
      case 'tokens':
        return tilesOf(boardOf({ scenario }));
      case 'firstPlayer':
        return idsOf(scenario.adventurers);
      case 'eliminate':
        return idsOf([...scenario.enemies, ...scenario.reserves]);
      case 'unit':
        return path[0] === 'dice' ? idsOf(scenario.reserves) : undefined;
      case 'stat': {
        const { adventurers, companions, enemies, reserves } = scenario;
        const sheets =
          path[0] === 'dice' ? [...adventurers, ...companions, ...enemies, ...reserves] : undefined;
        return sheets && [...new Set(sheets.flatMap(({ stats = {} }) => Object.keys(stats)))];
      }
      case 'dice':
        return path[0] === 'adventurers' && path.length === 4 ? dice : undefined;
      case 'track':
        return [...dice, ...TRACK_WORDS];
      default:
        return undefined;
    }
  },
};
