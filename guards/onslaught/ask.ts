import { type Decision, type Refusal, refusal } from '../../model/decision.js';
import { rivalsOf } from '../../model/onslaught/scenario.js';
import {
  type Figure,
  factionOf,
  type OnslaughtEvent,
  turnOf,
  type UnitEvent,
  type Wave,
} from '../../model/onslaught/wave.js';
import { figureCalled, isUnit } from './figures.js';

export type WaveDecision = Decision<Wave, OnslaughtEvent>;

const isPlayer = ({ control }: { readonly control: string }): boolean => control === 'player';

/** What the rules leave open for an AI faction is put to a player: an opponent of it, or else any. */
export function putToAPlayer(decision: WaveDecision): WaveDecision {
  return {
    ...decision,
    ask(game) {
      const question = decision.ask(game);
      if (question.chance || question.events.length === 0) return question;
      const faction = factionOf(game, question.by);
      if (isPlayer(faction)) return question;
      const { scenario } = game;
      const player = rivalsOf(scenario, faction).find(isPlayer) ?? scenario.factions.find(isPlayer);
      return { for: faction.id, ...question, by: (player ?? faction).id };
    },
  };
}

interface Calling {
  readonly kind: string;
  readonly type: UnitEvent['type'];
  rule(game: Wave): string;
  due(game: Wave): readonly Figure[];
  /** For a figure that is not due. */
  whyNot(game: Wave, figure: Figure): Refusal | undefined;
  /** The active faction, unless given. */
  by?(game: Wave): string;
  pass?(game: Wave): OnslaughtEvent | undefined;
  /** For the event that declines, where it is not offered. */
  whyNotPass?(game: Wave, type: string): Refusal | undefined;
}

/** Which figure acts next? */
export function whoIsNext({
  kind,
  type,
  rule,
  due,
  whyNot,
  by,
  pass: passOf,
  whyNotPass,
}: Calling): WaveDecision {
  return {
    ask(game) {
      const events = due(game).map(({ id }): OnslaughtEvent => ({ type, unit: id }));
      const pass = passOf?.(game);
      const side = by?.(game) ?? turnOf(game).faction;
      return pass
        ? { type: 'question', kind, by: side, rule: rule(game), events: [...events, pass], pass }
        : { type: 'question', kind, by: side, rule: rule(game), events };
    },
    judge(game, event) {
      if (event.type !== type) return whyNotPass?.(game, event.type);
      const figure = figureCalled(game, event.unit);
      if (!figure) return refusal('table.choices', 'no-such-unit');
      return due(game).includes(figure) ? undefined : whyNot(game, figure);
    },
  };
}

export function refuse(rule: string, reason: string, { id }: Figure): Refusal {
  return refusal(`onslaught.${rule}`, reason, { unit: id });
}

/** Why a figure can do nothing at all in this turn, but leave the top of its stack. */
export function whyNotInPlay(game: Wave, figure: Figure): Refusal | undefined {
  if (!isUnit(figure) || figure.faction !== turnOf(game).faction)
    return refuse('wave.rounds', 'not-its-turn', figure);
  if (figure.inactive) return refuse('wave.campfire', 'inactive', figure);
  if (figure.place === 'group') return refuse('stack.groups', 'in-group', figure);
  if (figure.place === 'stack') return refuse('stack.order', 'in-stack', figure);
  return figure.place === 'map' ? undefined : refuse('turn.steps', 'not-on-map', figure);
}
