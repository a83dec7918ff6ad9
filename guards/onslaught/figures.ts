import { boardOf } from '../../model/game.js';
import { type Figure, factionOf, hexOf, turnOf, type Wave } from '../../model/onslaught/wave.js';
import { type Board, type Cell, cellAt } from '../../pathing/board.js';
import { type Hex, hexesApart } from '../../pathing/hex.js';

export function isUnit({ kind }: Figure): boolean {
  return kind === 'hero' || kind === 'minion';
}

/** A hero, a minion or a landmark minion: what a formula calls a unit. */
export function isFighter(figure: Figure): boolean {
  return isUnit(figure) || figure.attack > 0;
}

export function isOnMap({ place }: Figure): boolean {
  return place === 'map';
}

export function isInPlay({ place }: Figure): boolean {
  return place === 'map' || place === 'stack';
}

/** On the map, and not at the campfire. */
export function isActive(figure: Figure): boolean {
  return isOnMap(figure) && !figure.inactive;
}

/** A landmark is on no team, so it opposes every faction. */
export function areOpponents(a: Figure, b: Figure): boolean {
  return a.team !== b.team;
}

export function isRunByPlayer(game: Wave, { faction }: Figure): boolean {
  return faction !== null && factionOf(game, faction).control === 'player';
}

export function apart(game: Wave, a: Hex, b: Hex): number {
  const board = boardOf(game);
  return hexesApart(cellAt(board, a), cellAt(board, b));
}

// Every unit looks about it in one position, so the cells are looked up once for the latest.
let placed: { board: Board; units: Wave['units']; cells: readonly (Cell | undefined)[] } | undefined;

/** The figures on the map that are within a range of a hex. */
export function figuresNear(game: Wave, hex: Hex, range: number): Figure[] {
  const { units } = game;
  const board = boardOf(game);
  if (placed?.units !== units) {
    const known = placed?.board === board ? placed.cells : [];
    const cellOf = ({ at }: Figure, index: number): Cell | undefined =>
      at === null ? undefined : known[index]?.hex === at ? known[index] : cellAt(board, at);
    placed = { board, units, cells: units.map(cellOf) };
  }
  const { cells } = placed;
  const centre = cellAt(board, hex);
  return units.filter((_, index) => {
    const cell = cells[index];
    return cell !== undefined && hexesApart(centre, cell) <= range;
  });
}

export function gapBetween(game: Wave, a: Figure, b: Figure): number {
  return apart(game, hexOf(a), hexOf(b));
}

/** The heroes and minions of the faction whose turn it is, wherever they are. */
export function ownUnits(game: Wave): Figure[] {
  const { faction } = turnOf(game);
  return game.units.filter((unit) => unit.faction === faction && isUnit(unit));
}

export function unitOn(game: Wave, hex: Hex): Figure | undefined {
  return game.units.find((unit) => unit.at === hex && isUnit(unit));
}

/** Looks up what an event names, which may be any junk. */
export function figureCalled(game: Wave, id: unknown): Figure | undefined {
  return game.units.find((figure) => figure.id === id);
}
