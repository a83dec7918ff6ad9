// What the Set-up screen does to a scenario. Each is one change of its text, and so one undo.
import type { Hex } from '../../../pathing/hex.js';
import type { Path } from '../../../scenario/problem.js';
import { shapeAt } from '../../../scenario/shape.js';
import { followRename, withNamesTidied } from '../edit/follow.js';
import { GAP, paint, repaint, resize, type Size, tileName } from '../edit/map-text.js';
import { type Mended, mended, removeItem } from '../edit/mend.js';
import { setValue, writtenAt } from '../edit/scenario-text.js';
import { type Source, tryText } from '../edit/trial.js';
import { Rejection } from '../work/notice.js';
import { allRosters } from './pieces.js';

function tidied({ text, ruleSet }: Source, change: Mended): Mended {
  return { ...change, text: withNamesTidied(text, change.text, ruleSet) };
}

/** What named it goes with it. */
export function withoutItem(source: Source, path: Path): Mended {
  const { text, ruleSet } = source;
  return tidied(source, mended(removeItem(text, ruleSet, path), ruleSet, { drops: 'rules' }));
}

/** The path leads to a hex. Two pieces that would share one change places. */
export function placed({ text, ruleSet }: Source, path: Path, hex: Hex): Mended {
  const from = writtenAt(text, path);
  const spots = allRosters(ruleSet, writtenAt(text)).flatMap((roster) =>
    roster.items.map((_, i) => [...roster.path, i, 'at']),
  );
  const moved = setValue(text, path, hex);
  const alone = mended(moved, ruleSet, { keeps: path });
  const other = spots.find((spot) => String(writtenAt(text, spot)).toUpperCase() === hex);
  const canSwap =
    other && path.at(-1) === 'at' && from !== undefined && shapeAt(ruleSet, other)?.is === 'hex';
  return canSwap && !tryText(alone.text, ruleSet).isSound
    ? { text: setValue(moved, other, from), also: [] }
    : alone;
}

/** A tile whose last hex goes is struck from the lists that hold it. A rule that names it stays, and forbids the change. */
function remapped(source: Source, text: string, prefers?: string): Mended {
  if (text === source.text) return { text, also: [] };
  const change = mended(text, source.ruleSet, { prefers, drops: 'words' });
  const wordsOf = (one: string): Set<string> => new Set(String(writtenAt(one, ['map'])).split(/\s+/));
  const left = wordsOf(text);
  return [...wordsOf(source.text)].every((word) => left.has(word)) ? change : tidied(source, change);
}

export function painted(source: Source, hex: Hex, word: string): Mended {
  return remapped(source, paint(source.text, source.scenario.map, hex, word), word);
}

export function resized(source: Source, size: Size): Mended {
  return remapped(source, resize(source.text, source.scenario.map, size));
}

/** The word for a tile that the map does not have yet. */
export function newTile({ scenario }: Source, typed: string): string {
  const name = tileName(typed);
  if (name === undefined || name === GAP) throw new Rejection('setup.bad-tile');
  if (scenario.map.split(/\s+/).includes(name)) throw new Rejection('setup.tile-taken', { details: [name] });
  return name;
}

export function withTileRenamed(source: Source, old: string, typed: string): string {
  const { text, scenario, ruleSet } = source;
  if (tileName(typed) === old) return text;
  const name = newTile(source, typed);
  return followRename(text, repaint(text, scenario.map, old, name), ruleSet, old, name);
}
