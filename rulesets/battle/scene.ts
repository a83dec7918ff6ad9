import { PARTY } from '../../guards/battle/ask.js';
import { fatigueFace } from '../../guards/battle/fatigue.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import { ACTIVE_SLOTS, TRACK_LENGTH } from '../../model/battle/scenario.js';
import { joined } from '../../model/copying.js';
import { boardOf } from '../../model/game.js';
import type { Piece, Scene } from '../../model/scene.js';
import { groundAt } from '../../pathing/board.js';

const ENEMIES = 'enemies';
const SHAPES = Object.freeze({ adventurer: 'shield' });

function pieceOf(unit: Unit): Piece {
  const { id, kind, at, hp, health, defence } = unit;
  const standing = hp === 0 ? ['defeated'] : at === null ? ['waiting'] : [];
  const marks = [...unit.skills, ...(unit.tags ?? [])];
  const piece = { id, kind, at, hp, health, side: kind === 'enemy' ? ENEMIES : PARTY };
  if (unit.kind === 'adventurer') {
    const { stamina, magicka, cooldown, tenacity, bonusHp } = unit;
    const rows = [
      { name: 'ready', items: unit.ready },
      { name: 'track', items: unit.track, size: TRACK_LENGTH },
      { name: 'slots', items: unit.slots.map(({ value }) => String(value)), size: ACTIVE_SLOTS },
    ];
    return joined(piece, {
      stats: {
        stamina,
        magicka,
        cooldown,
        tenacity,
        defence,
        ...(bonusHp && { 'bonus-hp': bonusHp }),
        ...unit.stats,
      },
      tags: [...standing, ...marks],
      rows,
    });
  }
  const { dice, move, range, targets, statuses } = unit;
  const stats = { dice, move, range, targets, defence, ...unit.stats };
  const rows = statuses.length > 0 ? [{ name: 'statuses', items: statuses }] : [];
  if (unit.kind === 'companion') return joined(piece, { stats, rows, tags: [...standing, ...marks] });
  const tags = [...standing, ...(unit.quest ? ['quest'] : []), unit.priority, ...marks];
  return joined(piece, {
    stats: { level: unit.level, ...stats },
    rows,
    tags,
    ...(unit.mark !== null && { mark: unit.mark }),
  });
}

function withModifiers(game: Battle, unit: Unit, piece: Piece): Piece {
  const changed = Object.entries(piece.stats ?? {}).flatMap(([name, written]) => {
    const now = battleAbilities.modified(game, unit, name.toLowerCase(), written);
    return now === written ? [] : [[name, now] as const];
  });
  const health = battleAbilities.stat(game, unit, 'health');
  if (health === piece.health && changed.length === 0) return piece;
  return { ...piece, health, ...(changed.length > 0 && { modified: Object.fromEntries(changed) }) };
}

export function battleScene(game: Battle): Scene {
  const board = boardOf(game);
  const hexesOf = (tile: string): string[] => board.hexes.filter((hex) => groundAt(board, hex) === tile);
  return {
    ground: 'tiles',
    sides: [PARTY, ENEMIES],
    pieces: game.units.map((unit) => withModifiers(game, unit, pieceOf(unit))),
    shapes: SHAPES,
    markers: [
      ...hexesOf(game.scenario.entrance).map((at) => ({ at, name: 'entrance' })),
      ...game.tokens.flatMap((tile) => hexesOf(tile).slice(0, 1)).map((at) => ({ at, name: 'token' })),
    ],
    counter: { value: game.counter, fatigueFace: fatigueFace(game) },
    ...(game.turn && { active: game.turn.unit }),
  };
}
