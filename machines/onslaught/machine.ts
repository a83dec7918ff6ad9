import { correct } from '../../actions/onslaught/corrections.js';
import { abilityRules, STOCK_EFFECTS } from '../../actions/onslaught/effects.js';
import { whyNotCorrect } from '../../guards/onslaught/corrections.js';
import type { Kit } from '../../model/ability.js';
import { mergeTranslations, type Translations } from '../../model/catalogue.js';
import type { GameInput } from '../../model/game.js';
import { newWave } from '../../model/onslaught/set-up.js';
import { STOCK_TALENTS } from '../../model/onslaught/talents.js';
import { viewOf } from '../../model/onslaught/view.js';
import type { OnslaughtEvent, Wave } from '../../model/onslaught/wave.js';
import { FURTHER_MOVEMENT_PHRASES, ONSLAUGHT_PHRASES } from '../../texts/index.js';
import { bindMachine } from '../define.js';
import { phasesOf, whyNotStock } from '../flow.js';
import { SHARED_PHRASES } from '../phrases.js';
import type { RulesMachine } from '../xstate/rules-machine.js';
import { onslaughtBindings } from './bindings.js';
import { onslaughtChart } from './chart.js';
import { STOCK_FLOW } from './turn.js';

export type OnslaughtMachine = RulesMachine<Wave, OnslaughtEvent>;

/** The stock effects and talents, with a designer's own. */
export function onslaughtKit(added: Partial<Kit<Wave>> = {}): Kit<Wave> {
  return { skills: { ...STOCK_TALENTS, ...added.skills }, effects: { ...STOCK_EFFECTS, ...added.effects } };
}

const STOCK_PHRASES = [FURTHER_MOVEMENT_PHRASES, ONSLAUGHT_PHRASES].reduce<Translations>(
  mergeTranslations,
  SHARED_PHRASES,
);

/** `phrases` are a designer's own. */
export function createOnslaughtMachine(
  { effects, skills }: Kit<Wave>,
  phrases?: Translations,
): OnslaughtMachine {
  return bindMachine<Wave, OnslaughtEvent, string, string, string>(
    {
      id: 'onslaught',
      chart: onslaughtChart(phasesOf(STOCK_FLOW)),
      whyNotPlay: (scenario) => whyNotStock(STOCK_FLOW, scenario),
      setUp: (input: GameInput) => newWave(input, skills),
      ...onslaughtBindings(abilityRules(effects), skills),
      phrases: phrases ?? ONSLAUGHT_PHRASES,
      moments: {
        'move-unit': 'onslaught.turn.steps',
        fire: 'onslaught.turn.steps',
        explore: 'onslaught.turn.steps',
        attack: 'onslaught.turn.steps',
      },
      corrections: { takesEveryForm: true, whyNot: whyNotCorrect, apply: correct },
      view: viewOf,
    },
    { phrases: STOCK_PHRASES, isExtension: phrases !== undefined },
  );
}

/** One onslaught wave. Its input is `{ scenario, seed?, dice? }`, and it waits for `{ type: 'start' }`. */
export const onslaughtMachine: OnslaughtMachine = createOnslaughtMachine(onslaughtKit());
