// How a wave sets abilities off, and sheds the statuses whose moment has come.

import { waveAbilities } from '../../guards/onslaught/in-force.js';
import type { Ability, Cause, Trigger } from '../../model/ability.js';
import { changed } from '../../model/copying.js';
import { unitOf, withUnit } from '../../model/game.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { abilityActions } from '../abilities.js';

export const { setOff, setOffEntering, statShown, forgetTurn, afterLoss, statEffects } =
  abilityActions(waveAbilities);

function statusRule(game: Wave, status: string): string {
  return waveAbilities.contentOf(game.scenario).statuses.get(status)?.rule ?? 'onslaught.ability';
}

export function shed(game: Wave, note: WaveNote, figure: Figure, status: string, rule: string): Wave {
  const { statuses = [], ...bare } = figure;
  if (!statuses.includes(status)) return game;
  note({ type: 'status-shed', rule, unit: figure.id, status });
  const left = statuses.filter((one) => one !== status);
  return withUnit(game, left.length > 0 ? { ...bare, statuses: left } : bare);
}

const formulasOf = ({ name: _, text: __, when: ___, ...parts }: Ability): string => JSON.stringify(parts);

/** What no formula reads is left out, for it would make equal positions differ. */
function trimmed({ hit, other, ...trigger }: Trigger): Trigger {
  const formulas = formulasOf(trigger.ability);
  const keepsOther = trigger.ability.when !== 'attacking' || /\bother\b|canDefeatWith/i.test(formulas);
  return {
    ...trigger,
    ...(other !== undefined && keepsOther && { other }),
    ...(hit && /\b(hit|showing)\b/i.test(formulas) && { hit }),
  };
}

export function shedAt(
  game: Wave,
  note: WaveNote,
  when: string,
  figures: readonly Figure[],
  cause?: Cause,
): Wave {
  let next = game;
  for (const figure of figures) {
    if (!figure.statuses) continue;
    for (const status of waveAbilities.statusesShed(game, figure, when, cause))
      next = shed(next, note, unitOf(next, figure.id), status, statusRule(game, status));
  }
  return next;
}

/** A timing comes for these figures. */
export function comeTo(
  game: Wave,
  note: WaveNote,
  when: string,
  figures: readonly Figure[],
  cause?: Cause,
): Wave {
  const next = setOff(game, when, figures, cause);
  if (next === game || !cause?.hit) return shedAt(next, note, when, figures, cause);
  const pending = next.pending.map((one, index) => (index < game.pending.length ? one : trimmed(one)));
  return shedAt(changed(next, { pending }), note, when, figures, cause);
}
