import { turnedUp } from '../../guards/onslaught/exploration.js';
import { changed } from '../../model/copying.js';
import { unitOf, withUnit } from '../../model/game.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import type { Talents } from '../../model/onslaught/set-up.js';
import {
  actingFigure,
  type ExploreEvent,
  faceOf,
  tallied,
  turnOf,
  type Wave,
} from '../../model/onslaught/wave.js';
import { setOff } from './timings.js';

const rule = 'onslaught.explore.landmark';

export function look(game: Wave, note: WaveNote, { unit, landmark }: ExploreEvent): Wave {
  note({ type: 'explored', rule, unit, landmark });
  const figure = unitOf(game, landmark);
  const seenBy = [...new Set([...figure.seenBy, turnOf(game).faction])];
  return { ...withUnit(tallied(game, 'explored', landmark), { ...figure, seenBy }), acting: landmark };
}

export function reveal(game: Wave, note: WaveNote, table: Talents): Wave {
  const sheet = faceOf(game, actingFigure(game));
  const { id: landmark, health, attack, talents } = sheet;
  const stats = { ...(health !== undefined && { health }), ...(attack !== undefined && { attack }) };
  note({ type: 'revealed', rule, landmark, ...stats, talents });
  const face = turnedUp(game, table);
  return setOff({ ...withUnit(game, face), acting: null }, 'arriving', [face]);
}

export function leaveHidden(game: Wave, note: WaveNote): Wave {
  note({ type: 'left-hidden', rule, landmark: actingFigure(game).id });
  return changed(game, { acting: null });
}
