import { attackOf, flies, isUnit, rangeOf } from '../../guards/onslaught/figures.js';
import { splitSkill } from '../../model/ability.js';
import { markOf } from '../../model/onslaught/scenario.js';
import { type Figure, faceOf, factionOf, type Wave } from '../../model/onslaught/wave.js';
import type { Piece, Scene } from '../../model/scene.js';

const SHAPES = Object.freeze({ hero: 'shield', spire: 'tower', gate: 'arch', landmark: 'diamond' });

const PLACE_TAGS = {
  map: [],
  stack: ['stacked'],
  group: ['grouped'],
  fortress: ['fortress'],
  defeated: ['defeated'],
};

/** A face is shown only while the player looks at it, and another side's view does not hold it. */
function faceDownPiece(game: Wave, figure: Figure, back: Piece): Piece {
  if (game.acting !== figure.id) return { ...back, tags: ['face-down'] };
  const { health, hp = health, attack, range, talents } = faceOf(game, figure);
  return {
    ...back,
    ...(health !== undefined && { health, hp }),
    ...(attack !== undefined && { stats: { attack, range } }),
    tags: ['face-down', ...talents.map((talent) => splitSkill(talent)[0])],
  };
}

function membersUnder(game: Wave, { beneath }: Figure): string[] {
  const next = game.units.find(({ id }) => id === beneath);
  return next ? [next.id, ...membersUnder(game, next)] : [];
}

function pieceOf(game: Wave, figure: Figure): Piece {
  const { id, kind, faction: side, at, hp, health, move, terrain, upgrades } = figure;
  if (figure.faceDown) return faceDownPiece(game, figure, { id, kind, side, at });
  const talents = figure.talents.filter((talent) => talent !== 'flying' || flies(figure));
  const tags = [...PLACE_TAGS[figure.place], ...(figure.inactive ? ['inactive'] : []), ...talents];
  const stats = { attack: attackOf(figure), range: rangeOf(figure) };
  const piece = { id, kind, side, at, tags, ...(health > 0 && { hp, health }) };
  if (kind === 'spire') return { ...piece, stats, rows: [{ name: 'upgrades', items: upgrades }] };
  if (!isUnit(figure)) return stats.attack > 0 ? { ...piece, stats } : piece;
  const rows = [
    { name: 'upgrades', items: upgrades },
    { name: 'group', items: membersUnder(game, figure) },
  ];
  return {
    ...piece,
    mark: markOf(game.scenario, factionOf(game, side)),
    stats: { ...stats, move },
    tags: terrain === 'path' ? tags : [...tags, terrain],
    rows: rows.filter(({ items }) => items.length > 0),
  };
}

export function onslaughtScene(game: Wave): Scene {
  const { factions } = game.scenario;
  const active = game.acting ?? game.turn?.faction;
  return {
    ground: 'terrain',
    sides: factions.map(({ id }) => id),
    pieces: game.units.map((figure) => pieceOf(game, figure)),
    shapes: SHAPES,
    stacks: factions.map(({ id: side, gate }) => ({
      side,
      at: gate.at,
      units: game.units
        .filter(({ faction, place }) => faction === side && place === 'stack')
        .map(({ id }) => id),
    })),
    ...(active !== undefined && { active }),
  };
}
