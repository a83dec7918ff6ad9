// The names that formulas have in a wave, besides those that a battle has too.
import type { Reader } from '../../formulas/language.js';
import { countOf } from '../../model/onslaught/scenario.js';
import { type Figure, has, type Tally, type Wave } from '../../model/onslaught/wave.js';
import type { Scope, UnitRules } from '../abilities/parts.js';
import { apart, areOpponents, isActive, isFighter, isRunByPlayer } from './figures.js';
import { wouldDefeat } from './harm.js';

type S = Scope<Wave, Figure>;
type Field = Reader<S, Figure, [Figure]>;

const ofKind = (kind: Figure['kind']): Reader<S, Figure> => ({
  type: 'group',
  includes: (_, figure) => figure.kind === kind && figure.at !== null,
});

const done = (tally: Tally): Field => ({
  type: 'truth',
  read: ({ game }, figure) => has(game, tally, figure),
});

const counted = (read: (figure: Figure) => number): Field => ({
  type: 'number',
  read: (_, figure) => read(figure),
});

export function isBeside(game: Wave, figure: Figure, hex: string | null | undefined): boolean {
  return Boolean(
    hex && figure.at && isActive(figure) && isFighter(figure) && apart(game, hex, figure.at) === 1,
  );
}

/** `bestHit` is the most that one figure's blow, with so much added, would deal to another. */
export function waveLanguage(
  bestHit: (game: Wave, dealer: Figure, target: Figure, more?: number) => number,
): Pick<UnitRules<Wave, Figure>, 'names' | 'fields' | 'functions'> {
  // A modifier that asked for a blow would be asked in turn.
  const hitOn = ({ game, self, reads }: S, target?: Figure, more?: number): number =>
    self && target && !reads ? bestHit(game, self, target, more) : 0;
  const defeats = (scope: S, target?: Figure, more?: number): boolean => {
    const hit = hitOn(scope, target, more);
    return target !== undefined && hit > 0 && wouldDefeat(target, hit);
  };
  return {
    names: {
      round: { type: 'number', read: ({ game }) => game.round },
      turn: { type: 'word', read: ({ game }) => game.turn?.faction ?? '' },
      heroes: ofKind('hero'),
      minions: ofKind('minion'),
      spires: ofKind('spire'),
      gates: ofKind('gate'),
      landmarks: ofKind('landmark'),
      targetHex: { type: 'word', needs: 'targets', read: ({ game }) => game.strike?.at ?? '' },
      besideTarget: {
        type: 'group',
        needs: 'beside-target',
        includes: ({ game, self }, figure) =>
          figure.id !== self?.id && isBeside(game, figure, game.strike?.at),
      },
      newlyAdjacent: {
        type: 'group',
        needs: 'newly-adjacent',
        includes: ({ game, self, at }, figure) =>
          self !== undefined &&
          areOpponents(self, figure) &&
          !game.beside.includes(figure.id) &&
          isBeside(game, figure, at),
      },
    },
    fields: {
      hp: counted(({ kind, hp, upgrades }) => (kind === 'spire' ? upgrades.length : hp)),
      faction: { type: 'word', read: (_, { faction }) => faction ?? '' },
      team: { type: 'word', read: (_, { team }) => team ?? '' },
      active: { type: 'truth', read: ({ game }, { faction }) => faction === game.turn?.faction },
      ai: {
        type: 'truth',
        read: ({ game }, figure) => figure.faction !== null && !isRunByPlayer(game, figure),
      },
      opposing: {
        type: 'truth',
        needs: 'self',
        read: ({ self }, figure) => self !== undefined && areOpponents(self, figure),
      },
      grouped: { type: 'truth', read: (_, { beneath }) => beneath !== null },
      faceDown: { type: 'truth', read: (_, { faceDown }) => faceDown },
      upgrades: counted(({ upgrades }) => upgrades.length),
      attackUpgrades: counted(({ upgrades }) => countOf(upgrades, 'attack')),
      rangeUpgrades: counted(({ upgrades }) => countOf(upgrades, 'range')),
      fortifications: counted(({ upgrades }) => countOf(upgrades, 'fortification')),
      moved: done('moved'),
      attacked: done('attacked'),
      retaliated: done('retaliated'),
    },
    functions: {
      damageTo: {
        takes: ['unit'],
        type: 'number',
        needs: 'self',
        read: (scope, { unit }) => hitOn(scope, unit),
      },
      canDefeat: {
        takes: ['unit'],
        type: 'truth',
        needs: 'self',
        read: (scope, { unit }) => defeats(scope, unit),
      },
      canDefeatWith: {
        takes: ['number'],
        type: 'truth',
        needs: 'other',
        read: (scope, { value }) => defeats(scope, scope.other, Number(value)),
      },
    },
  };
}
