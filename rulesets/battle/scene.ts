import { PARTY } from '../../guards/battle/ask.js';
import { fatigueFace } from '../../guards/battle/fatigue.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import { ACTIVE_SLOTS, TRACK_LENGTH } from '../../model/battle/scenario.js';
import { boardOf } from '../../model/game.js';
import type { Piece, Scene } from '../../model/scene.js';
import { groundAt } from '../../pathing/board.js';

const ENEMIES = 'enemies';
const SHAPES = Object.freeze({ adventurer: 'shield' });

function pieceOf(unit: Unit): Piece {
  const { id, kind, at, hp, health, defence, skills } = unit;
  const standing = hp === 0 ? ['defeated'] : at === null ? ['waiting'] : [];
  const piece = { id, kind, at, hp, health, side: kind === 'enemy' ? ENEMIES : PARTY };
  if (unit.kind === 'adventurer') {
    const { stamina, magicka, cooldown, tenacity } = unit;
    const rows = [
      { name: 'ready', items: unit.ready },
      { name: 'track', items: unit.track, size: TRACK_LENGTH },
      { name: 'slots', items: unit.slots.map(({ value }) => String(value)), size: ACTIVE_SLOTS },
    ];
    return {
      ...piece,
      stats: { stamina, magicka, cooldown, tenacity, defence },
      tags: [...standing, ...skills],
      rows,
    };
  }
  const { dice, move, range, targets, statuses } = unit;
  const stats = { dice, move, range, targets, defence };
  const rows = statuses.length > 0 ? [{ name: 'statuses', items: statuses }] : [];
  if (unit.kind === 'companion') return { ...piece, stats, rows, tags: [...standing, ...skills] };
  const tags = [...standing, ...(unit.quest ? ['quest'] : []), unit.priority, ...skills];
  return {
    ...piece,
    stats: { level: unit.level, ...stats },
    rows,
    tags,
    ...(unit.mark !== null && { mark: unit.mark }),
  };
}

export function battleScene(game: Battle): Scene {
  const board = boardOf(game);
  const hexesOf = (tile: string): string[] => board.hexes.filter((hex) => groundAt(board, hex) === tile);
  return {
    ground: 'tiles',
    sides: [PARTY, ENEMIES],
    pieces: game.units.map(pieceOf),
    shapes: SHAPES,
    markers: [
      ...hexesOf(game.scenario.entrance).map((at) => ({ at, name: 'entrance' })),
      ...game.tokens.flatMap((tile) => hexesOf(tile).slice(0, 1)).map((at) => ({ at, name: 'token' })),
    ],
    counter: { value: game.counter, fatigueFace: fatigueFace(game) },
    ...(game.turn && { active: game.turn.unit }),
  };
}
