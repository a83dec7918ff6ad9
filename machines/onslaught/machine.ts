import { correct } from '../../actions/onslaught/corrections.js';
import { abilityRules, STOCK_EFFECTS } from '../../actions/onslaught/effects.js';
import { whyNotCorrect } from '../../guards/onslaught/corrections.js';
import type { Kit } from '../../model/ability.js';
import { mergeTranslations, type Translations } from '../../model/catalogue.js';
import type { GameInput } from '../../model/game.js';
import type { WaveEntry } from '../../model/onslaught/entries.js';
import { newWave } from '../../model/onslaught/set-up.js';
import { STOCK_TALENTS } from '../../model/onslaught/talents.js';
import { viewOf } from '../../model/onslaught/view.js';
import type { OnslaughtEvent, Wave } from '../../model/onslaught/wave.js';
import { versionOne } from '../../scenario/migration.js';
import { FURTHER_MOVEMENT_PHRASES, ONSLAUGHT_PHRASES } from '../../texts/index.js';
import { type Added, bound, stockMachine } from '../bind.js';
import { phasesOf, whyNotStock } from '../flow.js';
import { SHARED_PHRASES } from '../phrases.js';
import type { RulesMachine } from '../xstate/rules-machine.js';
import { type OnslaughtNames, onslaughtBindings } from './bindings.js';
import { onslaughtChart } from './chart.js';
import { STOCK_FLOW } from './turn.js';

/** The guards that keep their names and meanings, so that `provide()` may replace them. */
export type OnslaughtGuard = 'waveIsOver' | 'isStalemate' | 'roundLimitIsReached';

type Frame = 'set-up' | 'start-of-round' | 'start-of-turn' | 'end-of-turn' | 'end-of-round';

/** For `snapshot.hasTag`. A phase of a scenario's own is tagged in the same way. */
export type OnslaughtTag = `phase:${Frame | 'movement' | 'spires' | 'exploration' | 'attack'}`;

interface OnslaughtTyping {
  readonly entry: WaveEntry;
  readonly guard: OnslaughtGuard | OnslaughtNames['guard'];
  readonly tag: OnslaughtTag | (string & {});
}

export type OnslaughtMachine = RulesMachine<Wave, OnslaughtEvent, OnslaughtTyping>;

export const ONSLAUGHT_VERSION = { version: 2, earlierOptions: versionOne({ blockedMinions: 'stay' }) };

/** The stock effects and talents, with a designer's own. */
export function onslaughtKit(added: Partial<Kit<Wave>> = {}): Kit<Wave> {
  return { skills: { ...STOCK_TALENTS, ...added.skills }, effects: { ...STOCK_EFFECTS, ...added.effects } };
}

const STOCK_PHRASES = [FURTHER_MOVEMENT_PHRASES, ONSLAUGHT_PHRASES].reduce<Translations>(
  mergeTranslations,
  SHARED_PHRASES,
);

/** `added` is what a designer has put into the kit, with its words. */
export function createOnslaughtMachine(
  { effects, skills }: Kit<Wave>,
  added?: Added<Wave>,
): OnslaughtMachine {
  const rulebook = bound<Wave, OnslaughtEvent>(
    {
      id: 'onslaught',
      ...ONSLAUGHT_VERSION,
      chart: onslaughtChart(phasesOf(STOCK_FLOW)),
      whyNotPlay: (scenario) => whyNotStock(STOCK_FLOW, scenario),
      setUp: (input: GameInput) => newWave(input, skills),
      ...onslaughtBindings(abilityRules(effects), skills),
      phrases: added?.phrases ?? ONSLAUGHT_PHRASES,
      moments: {
        'move-unit': 'onslaught.turn.steps',
        fire: 'onslaught.turn.steps',
        explore: 'onslaught.turn.steps',
        attack: 'onslaught.turn.steps',
      },
      corrections: { takesEveryForm: true, whyNot: whyNotCorrect, apply: correct },
      view: viewOf,
    },
    STOCK_PHRASES,
  );
  return stockMachine(rulebook, added);
}

/** One onslaught wave. Its input is `{ scenario, seed?, dice? }`, and it waits for `{ type: 'start' }`. */
export const onslaughtMachine: OnslaughtMachine = createOnslaughtMachine(onslaughtKit());
