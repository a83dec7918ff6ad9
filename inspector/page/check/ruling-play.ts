import type { Choice } from '../../../model/decision.js';
import { isList } from '../../../model/json.js';
import { choices } from '../../../play/choices.js';
import { Session } from '../../../play/session.js';
import type { Timeline } from '../work/timeline.js';

const isRoll = ({ type }: { readonly type: string }): boolean => type === 'rolled' || type === 'rerolled';

/** A ruling has no seed, so it has no use for a change of who rolls the dice. */
const switchesDice = (event: Choice): boolean => event.type === 'correct' && 'dice' in event;

/** The first decisions of a game as a ruling's `play`, in which every die is entered by hand. */
export function playOf(timeline: Timeline, steps: number): Choice[] {
  const { ruleSet, scenario, entries, decisions } = timeline;
  const rolls = entries.filter(isRoll);
  const session = new Session(ruleSet, { scenario, dice: 'manual' });
  const play: Choice[] = [];

  function take(event: Choice | undefined): void {
    if (!event || session.send(event))
      throw new Error('The game goes another way when its dice are entered by hand');
    play.push(event);
  }

  function enterDice(): void {
    for (let asked = choices(session.getSnapshot()); asked?.chance; asked = choices(session.getSnapshot())) {
      // The dice that are yet to be entered are the last of their roll's entry.
      const faces = rolls[session.journal().filter(isRoll).length]?.faces;
      const face = isList(faces) && faces.at(-session.getSnapshot().context.roll.waiting.length);
      take(asked.events.find((event) => event.face === face));
    }
  }

  for (const [step, event] of decisions.slice(0, steps).entries()) {
    if (!switchesDice(event)) take(event);
    if (!timeline.questionAt(timeline.restAfter(step + 1))?.chance) enterDice();
  }
  return play[0]?.type === 'start' ? play.slice(1) : play;
}
