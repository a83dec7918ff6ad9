import type { Game } from '../../model/game.js';
import type { PlayLimit } from '../../model/limits.js';
import { limitOf } from '../../model/table/options.js';
import { triggerOf } from '../effects.js';
import type { Moment, Played } from '../property.js';
import type { Check } from '../running/judge.js';

/** How far a game has come towards each limit, counted afresh from its journal. */
function progress(turnLimitCounts?: string): (moment: Moment) => Record<PlayLimit, number> {
  let inTurn = 0;
  let chained = 0;
  return (moment) => {
    const { entry, after } = moment;
    if (entry.type === 'turn-started') inTurn = 0;
    if (entry.type === turnLimitCounts) inTurn += 1;
    if (entry.type === 'ability-used' || entry.type === 'ability-declined')
      chained = (triggerOf(moment)?.chain.length ?? 0) > 1 ? chained + 1 : 0;
    return { turnLimit: inTurn, chainLimit: chained, abilityLimit: after.pending.length };
  };
}

/** The further moves and attacks that the last unit to take a turn has been granted since its turn before. */
function grantedInLastTurn(game: Played): number {
  const turns = game.moments('turn-started');
  const unit = turns.at(-1)?.entry.unit;
  const since = turns.slice(0, -1).findLast(({ entry }) => entry.unit === unit)?.line ?? 0;
  return game
    .moments('granted')
    .filter(({ entry, line }) => line > since && (unit === undefined || entry.unit === unit))
    .reduce((sum, { entry }) => sum + Number(entry.amount), 0);
}

const ENDINGS = [
  ['turnLimit', 'turn-limit'],
  ['turnLimit', 'extras-limit'],
  ['chainLimit', 'chain-limit'],
  ['abilityLimit', 'ability-limit'],
] as const;

export const limitsHold: Check<Game> = {
  name: 'runaway-games-are-stopped',
  rules: ['table.limits'],
  claim: 'No turn goes on and no effect resolves past a limit of play, and a game is stopped only at one.',
  judges: 'corrected games too',
  check(game, expect) {
    const count = progress(game.ruleSet.turnLimitCounts);
    const limit = (name: PlayLimit): number => limitOf(game.scenario, name);
    for (const moment of game.moments()) {
      const { entry, before } = moment;
      const reached = count(moment);
      if (entry.type === game.ruleSet.turnLimitCounts && reached.turnLimit > limit('turnLimit') + 1)
        return expect(false, `the turn of ${entry.unit} goes on past its limit`, moment);
      const isPast =
        reached.chainLimit > limit('chainLimit') || before.pending.length > limit('abilityLimit');
      if (entry.type === 'ability-used' && isPast)
        return expect(false, `${entry.ability} of ${entry.unit} resolves past a limit`, moment);
      if (entry.rule !== 'table.limits') continue;
      const [name] = ENDINGS.find(([, reason]) => reason === entry.reason) ?? [];
      // The effect that would have gone past the limit of a chain is not in the journal.
      const isMet =
        name &&
        (reached[name] + Number(name === 'chainLimit') > limit(name) ||
          (name === 'turnLimit' && grantedInLastTurn(game) >= limit(name)));
      expect(
        isMet === true && entry.outcome === 'unfinished',
        `the game is stopped short of its ${entry.reason}`,
        moment,
      );
    }
  },
};
