import { type Refusal, refusal } from '../../model/decision.js';
import { withUnit } from '../../model/game.js';
import { landmarkOf, type Talents, talentsIn } from '../../model/onslaught/set-up.js';
import {
  actingFigure,
  activeFaction,
  type ExploreEvent,
  type Figure,
  faceOf,
  has,
  turnOf,
  type Wave,
} from '../../model/onslaught/wave.js';
import type { Held } from '../abilities/passives.js';
import { type WaveDecision, whyNotInPlay } from './ask.js';
import { figureCalled, gapBetween, ownUnits } from './figures.js';
import { waveAbilities } from './in-force.js';

const RULE = 'onslaught.explore.landmark';

/** explore.ai-never */
export function aiNeverExplores(game: Wave): boolean {
  return activeFaction(game).control === 'ai';
}

function whyNotExplore(game: Wave, unit: Figure, landmark: Figure): Refusal | undefined {
  const about = { unit: unit.id, landmark: landmark.id };
  if (!landmark.faceDown) return refusal(RULE, 'not-face-down', about);
  if (has(game, 'explored', landmark)) return refusal(RULE, 'already-explored', about);
  return (
    whyNotInPlay(game, unit) ??
    (gapBetween(game, unit, landmark) > 1 ? refusal(RULE, 'not-next-to', about) : undefined)
  );
}

function explorations(game: Wave): ExploreEvent[] {
  return game.units
    .filter(({ faceDown }) => faceDown)
    .flatMap((landmark) =>
      ownUnits(game)
        .filter((unit) => !whyNotExplore(game, unit, landmark))
        .map((unit): ExploreEvent => ({ type: 'explore', unit: unit.id, landmark: landmark.id })),
    );
}

export function nothingToExplore(game: Wave): boolean {
  return explorations(game).length === 0;
}

export const exploreDecision: WaveDecision = {
  ask(game) {
    const pass = { type: 'end-exploration' } as const;
    const events = [...explorations(game), pass];
    return { type: 'question', kind: 'explore', by: turnOf(game).faction, rule: RULE, events, pass };
  },
  judge(game, event) {
    if (event.type !== 'explore') return undefined;
    const unit = figureCalled(game, event.unit);
    const landmark = figureCalled(game, event.landmark);
    return unit && landmark ? whyNotExplore(game, unit, landmark) : refusal('table.choices', 'no-such-unit');
  },
};

/** The landmark that is being looked at, with its face up. */
export function turnedUp(game: Wave, table: Talents): Figure {
  return landmarkOf(faceOf(game, actingFigure(game)), talentsIn(game.scenario, table));
}

export function revealDecision(table: Talents): WaveDecision {
  function barToHiding(game: Wave): Held<Figure> | undefined {
    const face = turnedUp(game, table);
    return waveAbilities.forbids(withUnit(game, face), face, 'hiding');
  }
  return {
    ask(game) {
      const [reveal, pass] = [{ type: 'reveal' }, { type: 'leave-hidden' }] as const;
      const landmark = actingFigure(game).id;
      const answers = barToHiding(game) ? { events: [reveal] } : { events: [reveal, pass], pass };
      return { type: 'question', kind: 'reveal', by: turnOf(game).faction, rule: RULE, landmark, ...answers };
    },
    judge(game, { type }) {
      const bar = type === 'leave-hidden' ? barToHiding(game) : undefined;
      return bar && waveAbilities.refusalBy(bar);
    },
  };
}
