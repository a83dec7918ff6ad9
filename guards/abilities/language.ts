// The names that formulas have in both of our rule sets.

import type { Language, Reader } from '../../formulas/language.js';
import { HIT_KINDS } from '../../model/ability.js';
import { boardOf } from '../../model/game.js';
import { own } from '../../model/json.js';
import { groundAt } from '../../pathing/board.js';
import type { ReadGame, ReadUnit, Scope, UnitRules } from './parts.js';

/** What the language asks of the modifiers and restrictions in force. */
interface InForce<G, U> {
  modified(game: G, unit: U, stat: string, base: number): number;
  hasNoSkills(game: G, unit: U): boolean;
  isStatus(game: G, word: string): boolean;
}

const isWord = (written: string, word: string): boolean => written === word || written.toLowerCase() === word;

export function languageOf<G extends ReadGame<U>, U extends ReadUnit>(
  rules: UnitRules<G, U>,
  inForce: InForce<G, U>,
): Language<Scope<G, U>, U> {
  type S = Scope<G, U>;
  const takesPart = (unit: U): boolean => rules.isActive(unit) && rules.isUnit(unit);
  const isAlly = (unit: U, of: U): boolean => takesPart(unit) && unit.id !== of.id && !rules.oppose(of, unit);
  const isOpponent = (unit: U, of: U): boolean => takesPart(unit) && rules.oppose(of, unit);
  const isHex = ({ game }: S, hex: string): boolean => groundAt(boardOf(game), hex) !== undefined;
  const hexOf = ({ self, at }: S, unit: U): string | null =>
    unit.at ?? (unit.id === self?.id && at ? at : null);

  const ofSelf = (includes: (unit: U, self: U) => boolean): Reader<S, U> => ({
    type: 'group',
    needs: 'self',
    includes: ({ self }, unit) => self !== undefined && includes(unit, self),
  });
  const listed = (needs: 'targets' | 'those'): Reader<S, U> => ({
    type: 'group',
    needs,
    includes: (scope, { id, at }) => at !== null && scope[needs]?.includes(id) === true,
  });
  const ofHit = (read: (hit: NonNullable<S['hit']>) => number): Reader<S, U> => ({
    type: 'number',
    needs: 'hit',
    read: ({ hit }) => (hit ? read(hit) : 0),
  });
  const stat = (scope: S, unit: U, name: string, base: number): number =>
    scope.reads ? base : inForce.modified(scope.game, unit, name, base);

  function has({ game, reads }: S, unit: U, word: string): boolean {
    if (unit.tags?.some((tag) => isWord(tag, word))) return true;
    if (rules.statusesOf(unit).some((status) => isWord(status, word) && inForce.isStatus(game, status)))
      return true;
    return (
      rules.skillsOf(unit).some((skill) => isWord(skill, word)) &&
      (reads === 'everything' || !inForce.hasNoSkills(game, unit))
    );
  }

  return {
    names: {
      other: { type: 'unit', needs: 'other', read: ({ other }) => other },
      attacker: {
        type: 'unit',
        needs: 'attacker',
        read: ({ self, other }) => (self && other && rules.oppose(self, other) ? other : undefined),
      },
      entrant: { type: 'unit', needs: 'entrant', read: ({ self, other }) => other ?? self },
      units: { type: 'group', includes: (_, unit) => unit.at !== null && rules.isUnit(unit) },
      fallen: {
        type: 'group',
        includes: (_, unit) => unit.at === null && unit.hp === 0 && rules.isUnit(unit),
      },
      allies: ofSelf(isAlly),
      opponents: ofSelf(isOpponent),
      side: ofSelf((unit, self) => takesPart(unit) && !rules.oppose(self, unit)),
      targets: listed('targets'),
      those: listed('those'),
      rolled: { type: 'number', needs: 'rolled', read: ({ rolled = 0 }) => rolled },
      hpTaken: { type: 'number', needs: 'those', read: ({ hpTaken = 0 }) => hpTaken },
      face: { type: 'number', needs: 'face', read: ({ face }) => (typeof face === 'number' ? face : -1) },
      'hit.amount': ofHit(({ amount }) => amount),
      'hit.rolled': ofHit(({ rolled }) => rolled),
      'hit.dice': ofHit(({ faces = [] }) => faces.length),
      'hit.misses': ofHit(
        ({ faces = [] }) => faces.filter((face) => typeof face !== 'number' || face === 0).length,
      ),
      'hit.kind': { type: 'word', needs: 'hit', words: HIT_KINDS, read: ({ hit }) => hit?.kind ?? '' },
      'hit.true': { type: 'truth', needs: 'hit', read: ({ hit }) => hit?.isTrue === true },
      ...rules.names,
    },
    fields: {
      id: { type: 'word', read: (_, unit) => unit.id },
      kind: { type: 'word', words: rules.kinds, read: (_, unit) => unit.kind },
      hp: { type: 'number', read: (_, unit) => unit.hp },
      at: { type: 'word', read: (scope, unit) => hexOf(scope, unit) ?? '' },
      ground: {
        type: 'word',
        read: (scope, unit) => groundAt(boardOf(scope.game), hexOf(scope, unit) ?? '') ?? '',
      },
      start: { type: 'word', read: (scope, unit) => unit.start ?? hexOf(scope, unit) ?? '' },
      hpLost: { type: 'number', read: (_, unit) => unit.hpLost ?? 0 },
      fell: { type: 'number', read: (_, unit) => unit.fell ?? 0 },
      allies: { type: 'group', includes: (_, member, unit) => isAlly(member, unit) },
      opponents: { type: 'group', includes: (_, member, unit) => isOpponent(member, unit) },
      ...Object.fromEntries(
        Object.entries(rules.stats).map(([name, base]): [string, Reader<S, U, [U]>] => [
          name,
          { type: 'number', read: (scope, unit) => stat(scope, unit, name, base(unit, scope.game)) },
        ]),
      ),
      ...rules.fields,
    },
    functions: {
      unit: {
        takes: ['word'],
        type: 'unit',
        read({ game }, { value }) {
          const unit = game.units.find(({ id }) => id === value);
          return unit && (unit.at !== null || unit.hp > 0) ? unit : undefined;
        },
      },
      showing: {
        takes: ['number', 'word'],
        type: 'number',
        needs: 'hit',
        read: ({ hit }, { value }) => hit?.faces?.filter((face) => face === value).length ?? 0,
      },
      option: {
        takes: ['word'],
        type: 'word',
        read: ({ game }, { value }) =>
          String(own(game.scenario.options, `${value}`) ?? own(rules.words.unsetOptions, `${value}`) ?? ''),
      },
      ...rules.functions,
    },
    grounds: rules.grounds,
    everyone: ({ game }) => game.units,
    ownField(scope, unit, name) {
      if (has(scope, unit, name)) return 1;
      const written = Object.entries(unit.stats ?? {}).find(([key]) => isWord(key, name));
      return stat(scope, unit, name, written?.[1] ?? 0);
    },
    has,
    hexOf,
    distance: (scope, from, to) =>
      isHex(scope, from) && isHex(scope, to) ? rules.distance(scope.game, from, to) : Infinity,
    sees: (scope, from, to) => isHex(scope, from) && rules.sees(scope.game, from, to),
    groundAt: ({ game }, hex) => groundAt(boardOf(game), hex),
  };
}
