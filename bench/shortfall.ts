import type { Solved } from '../analysis/exhaustive/best-play.js';
import type { Setting } from '../analysis/simulation/play-game.js';
import { must } from '../model/json.js';
import type { Player } from '../play/bots.js';
import { engineOf } from '../play/engine/index.js';
import { ruleSetFor } from '../scenario/format.js';

/**
 * Plays a game, and adds up the chance of a win that each of the side's choices gives away against best play. The
 * mean over games is best play's chance less the player's, with far less noise than a count of wins has.
 */
export function shortfallOf(
  { ruleSet, scenario }: Setting,
  solved: Solved,
  side: string,
  player: Player,
): number {
  const { machine } = ruleSetFor(ruleSet, scenario);
  const engine = engineOf(machine);
  let position = solved.stepper.start;
  let node = solved.start;
  let lost = 0;
  for (let question = engine.ask(position); question; question = engine.ask(position)) {
    const here = position;
    const event = player(question, (one) => engine.view(here, one), { machine, state: here.state });
    const place = question.events.map((one) => JSON.stringify(one)).indexOf(JSON.stringify(event));
    const next = must(node.next[place], 'a listed choice');
    if (!question.chance) lost += solved.winChance(node, side) - solved.winChance(next, side);
    position = engine.take(position, event);
    node = next;
  }
  return lost;
}
