import { correct } from '../../actions/battle/corrections.js';
import { abilityRules, stockEffects } from '../../actions/battle/effects.js';
import { whyNotCorrect } from '../../guards/battle/corrections.js';
import type { Kit } from '../../model/ability.js';
import type { Battle, BattleEvent } from '../../model/battle/battle.js';
import { newBattle } from '../../model/battle/set-up.js';
import { STOCK_SKILLS } from '../../model/battle/skills.js';
import { mergeTranslations, type Translations } from '../../model/catalogue.js';
import type { GameInput } from '../../model/game.js';
import { BATTLE_PHRASES } from '../../texts/index.js';
import { bindMachine } from '../define.js';
import { phasesOf, whyNotStock } from '../flow.js';
import { SHARED_PHRASES } from '../phrases.js';
import type { RulesMachine } from '../xstate/rules-machine.js';
import { battleBindings } from './bindings.js';
import { battleChart } from './chart.js';
import { STOCK_FLOW } from './round.js';

export type BattleMachine = RulesMachine<Battle, BattleEvent>;

/** The stock effects and skills, with a designer's own. */
export function battleKit(added: Partial<Kit<Battle>> = {}): Kit<Battle> {
  const skills = { ...STOCK_SKILLS, ...added.skills };
  return { skills, effects: { ...stockEffects(skills), ...added.effects } };
}

const STOCK_PHRASES = mergeTranslations(SHARED_PHRASES, BATTLE_PHRASES);

/** `phrases` are a designer's own. */
export function createBattleMachine({ effects, skills }: Kit<Battle>, phrases?: Translations): BattleMachine {
  return bindMachine<Battle, BattleEvent, string, string, string>(
    {
      id: 'battle',
      chart: battleChart(phasesOf(STOCK_FLOW)),
      whyNotPlay: (scenario) => whyNotStock(STOCK_FLOW, scenario),
      setUp: (input: GameInput) => newBattle(input, skills),
      ...battleBindings(abilityRules(effects)),
      phrases: phrases ?? BATTLE_PHRASES,
      moments: { retreat: 'battle.end.retreat', use: 'battle.turn.ability' },
      corrections: {
        takesEveryForm: true,
        whyNot: whyNotCorrect,
        apply: (game, note, correction) => correct(game, note, correction, skills),
      },
    },
    { phrases: STOCK_PHRASES, isExtension: phrases !== undefined },
  );
}

/** The round-based battle. Its input is `{ scenario, seed?, dice? }`, and it waits for `{ type: 'start' }`. */
export const battleMachine: BattleMachine = createBattleMachine(battleKit());
