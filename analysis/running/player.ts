import type { Choice, Question } from '../../model/decision.js';
import { boardOf, type Correction, type Game, type Scenario } from '../../model/game.js';
import { must } from '../../model/json.js';
import { type Hex, neighbours } from '../../pathing/index.js';
import { type GameSnapshot, whyNot } from '../../play/choices.js';
import type { RuleSet } from '../../play/rule-set.js';
import { nth } from '../arbitraries/common.js';
import type { Script, ScriptedCorrection } from '../arbitraries/scripts.js';
import { ownCorrection } from '../stock.js';
import type { Coverage } from './coverage.js';
import { pathIn } from './path-in.js';
import { play, type Trial, type TrialPlayer } from './trial.js';

export function declining({ pass, events }: Question): Choice {
  return must(pass ?? events[0], 'a choice');
}

/** The kind of event is picked first, or twenty moves would crowd out the one attack. */
function listed(question: Question, pick: number, isEager = false): Choice {
  const { events, weights, chance, pass } = question;
  if (pick === 0) return declining(question);
  // Now and then an unlikely choice, such as retreat, gets even odds.
  if (weights && (chance || (pick >> 20) % 8 > 0)) {
    let lot = ((pick % 2 ** 20) / 2 ** 20) * weights.reduce((sum, weight) => sum + weight);
    const drawn = events.find((_, index) => {
      lot -= weights[index] ?? 0;
      return lot < 0;
    });
    return drawn ?? declining(question);
  }
  const types = [...new Set(events.map((event) => event.type))];
  const isActing = isEager && !weights && types.length > 1 && (pick >> 24) % 3 > 0;
  const type = nth(isActing ? types.filter((one) => one !== pass?.type) : types, pick);
  const alike = events.filter((event) => event.type === type);
  return must(nth(alike, pick >> 6), 'a choice');
}

/** Another way to the same hex, if the rules take one that is a step away from this. */
function detour(snapshot: GameSnapshot, path: readonly Hex[], pick: number): Choice | undefined {
  const others = path.flatMap((hex, index) =>
    neighbours(boardOf(snapshot.context), hex)
      .filter((beside) => !path.includes(beside))
      .flatMap((beside) => [
        path.toSpliced(index, 0, beside),
        ...(index > 0 ? [path.with(index - 1, beside)] : []),
      ]),
  );
  const start = pick % Math.max(others.length, 1);
  return [...others.slice(start), ...others.slice(0, start)]
    .map((other) => ({ type: 'move', path: other }))
    .find((event) => !whyNot(snapshot, event));
}

function correctionOf(ruleSet: RuleSet, game: Game, planned: ScriptedCorrection): Correction {
  const { form, value } = planned;
  const own = form === 'own' && ownCorrection(ruleSet, game, planned);
  if (own) return own;
  if (form === 'dice') return { type: 'correct', dice: game.dice === 'manual' ? 'seeded' : 'manual' };
  if (form === 'counter') return { type: 'correct', counter: value };
  return {
    type: 'correct',
    unit: nth(ruleSet.scene(game).pieces, planned.unit)?.id ?? '',
    ...(form !== 'at' && { hp: value }),
    ...(form !== 'hp' && { at: nth(boardOf(game).hexes, planned.hex) }),
  };
}

function scripted(ruleSet: RuleSet, { picks, isEager, corrections = [] }: Script): TrialPlayer {
  const waiting = corrections.toSorted((a, b) => a.step - b.step);
  let answered = 0;
  return (question, snapshot, _, refusals) => {
    while (waiting[0] && waiting[0].step <= answered) {
      const correction = correctionOf(ruleSet, snapshot.context, must(waiting.shift(), 'a correction'));
      const refused = whyNot(snapshot, correction);
      if (!refused) return correction;
      refusals.push(refused);
    }
    const pick = picks[answered++] ?? 0;
    const event = listed(question, pick, isEager);
    const path = pathIn(event);
    return (path && (pick >> 20) % 4 === 1 && detour(snapshot, path, pick >> 22)) || event;
  };
}

export function playScript(ruleSet: RuleSet, scenario: Scenario, script: Script, coverage?: Coverage): Trial {
  return play(
    ruleSet,
    { scenario, seed: script.seed, dice: script.dice },
    scripted(ruleSet, script),
    coverage,
  );
}

/** Gives these answers for as long as they are legal, and then declines. */
export function following(events: readonly Choice[]): TrialPlayer {
  let isOnTrack = true;
  return (question, snapshot, step) => {
    const event = events[step];
    isOnTrack &&= event !== undefined && !whyNot(snapshot, event);
    return event && isOnTrack ? event : declining(question);
  };
}
