import { correct } from '../../actions/battle/corrections.js';
import { abilityRules, stockEffects } from '../../actions/battle/effects.js';
import { whyNotCorrect } from '../../guards/battle/corrections.js';
import type { Effect, Kit } from '../../model/ability.js';
import type { Battle, BattleEvent } from '../../model/battle/battle.js';
import type { BattleEntry } from '../../model/battle/entries.js';
import { newBattle } from '../../model/battle/set-up.js';
import { STOCK_SKILLS } from '../../model/battle/skills.js';
import { mergeTranslations } from '../../model/catalogue.js';
import type { GameInput } from '../../model/game.js';
import { versionOne } from '../../scenario/migration.js';
import { BATTLE_PHRASES } from '../../texts/index.js';
import { type Added, bound, stockMachine } from '../bind.js';
import { phasesOf, whyNotStock } from '../flow.js';
import { SHARED_PHRASES } from '../phrases.js';
import type { RulesMachine } from '../xstate/rules-machine.js';
import { type BattleNames, battleBindings } from './bindings.js';
import { battleChart } from './chart.js';
import { following } from './following.js';
import { STOCK_FLOW } from './round.js';

/** The guards that keep their names and meanings, so that `provide()` may replace them. */
export type BattleGuard = 'isFatigueRound' | 'partyIsDefeated' | 'objectiveIsMet' | 'roundLimitIsReached';

/** For `snapshot.hasTag`. A phase of a scenario's own is tagged in the same way. */
export type BattleTag =
  `phase:${'set-up' | 'start-of-round' | 'adventurers' | 'companions' | 'enemies' | 'turns' | 'end-of-round'}`;

interface BattleTyping {
  readonly entry: BattleEntry;
  readonly guard: BattleGuard | BattleNames['guard'];
  readonly tag: BattleTag | (string & {});
}

export type BattleMachine = RulesMachine<Battle, BattleEvent, BattleTyping>;

export const BATTLE_VERSION = {
  version: 2,
  earlierOptions: versionOne({
    maimedTrueDamage: 'halved',
    questStatuses: 'gained',
    lowerNewcomers: 'wait',
    dicelessEngage: 'refused',
  }),
};

/** The stock effects and skills, with a designer's own. */
export function battleKit(added: Partial<Kit<Battle>> = {}): Kit<Battle> {
  const skills = { ...STOCK_SKILLS, ...added.skills };
  // An added effect may call a stock one of the rule set that it extends, which knows fewer skills.
  const knowing = Object.entries(added.effects ?? {}).map(([name, effect]): [string, Effect<Battle>] => [
    name,
    Object.assign(Object.create(effect), {
      apply: (game, note, use) => effect.apply(game, note, { knownSkills: skills, ...use }),
    } satisfies Effect<Battle>),
  ]);
  return { skills, effects: { ...stockEffects(skills), ...Object.fromEntries(knowing) } };
}

const STOCK_PHRASES = mergeTranslations(SHARED_PHRASES, BATTLE_PHRASES);

/** `added` is what a designer has put into the kit, with its words. */
export function createBattleMachine({ effects, skills }: Kit<Battle>, added?: Added<Battle>): BattleMachine {
  const rulebook = bound<Battle, BattleEvent>(
    {
      id: 'battle',
      ...BATTLE_VERSION,
      following,
      chart: battleChart(phasesOf(STOCK_FLOW)),
      whyNotPlay: (scenario) => whyNotStock(STOCK_FLOW, scenario),
      setUp: (input: GameInput) => newBattle(input, skills),
      ...battleBindings(abilityRules(effects)),
      phrases: added?.phrases ?? BATTLE_PHRASES,
      moments: { retreat: 'battle.end.retreat', use: 'battle.turn.ability' },
      corrections: {
        takesEveryForm: true,
        whyNot: whyNotCorrect,
        apply: (game, note, correction) => correct(game, note, correction, skills),
      },
    },
    STOCK_PHRASES,
  );
  return stockMachine(rulebook, added);
}

/** The round-based battle. Its input is `{ scenario, seed?, dice? }`, and it waits for `{ type: 'start' }`. */
export const battleMachine: BattleMachine = createBattleMachine(battleKit());
