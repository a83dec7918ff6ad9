import { textIn } from '../../model/catalogue.js';
import { type OnslaughtScenario, rivalsOf, teamOf } from '../../model/onslaught/scenario.js';
import type { Starter } from '../../play/starter.js';
import { ONSLAUGHT_STARTER } from '../../texts/index.js';

const MINION = { health: 3, attack: 1, move: 2 };

export const onslaughtStarter: Starter<OnslaughtScenario> = {
  text(language) {
    const word = (key: string): string | undefined =>
      textIn(ONSLAUGHT_STARTER, language, key) ?? textIn(ONSLAUGHT_STARTER, 'en', key);
    return `map: |
  . . . . . . .
   . . . . . . .
  . . . . . . .
factions:
  - id: ${word('side.first')}
    control: player
    gate: { at: A2 }
    units:
      - { id: ${word('unit.first')}, kind: minion, health: 3, attack: 1, move: 2 }
  - id: ${word('side.second')}
    control: ai
    gate: { at: G2 }
    units:
      - { id: ${word('unit.second')}, kind: minion, health: 3, attack: 1, move: 2 }
`;
  },
  items: {
    factions: { control: 'ai' },
    units: { kind: 'minion', ...MINION },
    group: MINION,
    spires: { upgrades: ['attack', 'range'] },
    landmarks: { health: 2 },
  },
  texts: ONSLAUGHT_STARTER,
  choices(scenario, [list, index, key]) {
    const faction = list === 'factions' ? scenario.factions[Number(index)] : undefined;
    if (!faction) return undefined;
    if (key === 'mark') return rivalsOf(scenario, faction).map(({ gate }) => gate.at);
    const others = scenario.factions.filter((other) => other !== faction);
    return key === 'team' ? [...new Set(others.map(teamOf))] : undefined;
  },
};
