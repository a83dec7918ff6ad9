import { isUnit } from '../../guards/onslaught/figures.js';
import { STATS, waveAbilities } from '../../guards/onslaught/in-force.js';
import { PASSIVE_EFFECTS, splitSkill } from '../../model/ability.js';
import { joined } from '../../model/copying.js';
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
  const {
    health,
    hp = health,
    attack,
    range,
    talents,
    stats,
    tags = [],
    statuses = [],
  } = faceOf(game, figure);
  const shown = { ...(attack !== undefined && { attack, range }), ...stats };
  return {
    ...back,
    ...(health !== undefined && { health, hp }),
    ...(Object.keys(shown).length > 0 && { stats: shown }),
    tags: [
      'face-down',
      ...talents.map((talent) => splitSkill(talent, game.scenario.talents)[0]),
      ...statuses,
      ...tags,
    ],
  };
}

function membersUnder(game: Wave, { beneath }: Figure): string[] {
  const next = game.units.find(({ id }) => id === beneath);
  return next ? [next.id, ...membersUnder(game, next)] : [];
}

/** Such as flying: it would be in force for the minion alone, and is not in its group. */
function isIdleInGroup(game: Wave, figure: Figure, talent: string): boolean {
  const isInForce = (unit: Figure): boolean =>
    unit.abilities.some(
      (ability) =>
        ability.ofSkill === talent &&
        PASSIVE_EFFECTS.some((effect) =>
          waveAbilities
            .inForce(game, unit, effect, ability[effect] ?? '')
            .some((held) => held.ability === ability),
        ),
    );
  return figure.beneath !== null && !isInForce(figure) && isInForce({ ...figure, beneath: null });
}

function pieceOf(game: Wave, figure: Figure): Piece {
  const { id, kind, faction: side, at, hp, terrain, upgrades, statuses = [], tags: ownTags = [] } = figure;
  if (figure.faceDown) return faceDownPiece(game, figure, { id, kind, side, at });
  const talents = figure.talents.filter((talent) => !isIdleInGroup(game, figure, talent));
  const health = figure.health > 0 ? waveAbilities.stat(game, figure, 'health') : 0;
  const tags = [
    ...PLACE_TAGS[figure.place],
    ...(figure.inactive ? ['inactive'] : []),
    ...talents,
    ...statuses,
    ...ownTags,
  ];
  const stats = { attack: STATS.attack(figure), range: STATS.range(figure), ...figure.stats };
  const piece = {
    id,
    kind,
    side,
    at,
    tags,
    ...(figure.health > 0 && { hp, health }),
    ...(figure.stats && { stats: { ...figure.stats } }),
  };
  if (kind === 'spire') return joined(piece, { stats, rows: [{ name: 'upgrades', items: upgrades }] });
  if (!isUnit(figure)) return kind === 'landmark' && stats.attack > 0 ? { ...piece, stats } : piece;
  const rows = [
    { name: 'upgrades', items: upgrades },
    { name: 'group', items: membersUnder(game, figure) },
  ];
  return joined(piece, {
    mark: markOf(game.scenario, factionOf(game, side)),
    stats: joined(stats, { move: figure.move }),
    tags: terrain === 'path' ? tags : [...tags, terrain],
    rows: rows.filter(({ items }) => items.length > 0),
  });
}

function withModifiers(game: Wave, figure: Figure, piece: Piece): Piece {
  if (figure.faceDown) return piece;
  const changed = Object.entries(piece.stats ?? {}).flatMap(([name, written]) => {
    const now = waveAbilities.modified(game, figure, name.toLowerCase(), written);
    return now === written ? [] : [[name, now] as const];
  });
  return changed.length > 0 ? { ...piece, modified: Object.fromEntries(changed) } : piece;
}

export function onslaughtScene(game: Wave): Scene {
  const { factions } = game.scenario;
  const active = game.acting ?? game.turn?.faction;
  return {
    ground: 'terrain',
    sides: factions.map(({ id }) => id),
    pieces: game.units.map((figure) => withModifiers(game, figure, pieceOf(game, figure))),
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
