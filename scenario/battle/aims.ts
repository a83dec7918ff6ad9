import { own } from '../../model/json.js';
import { type ProblemKey, wording } from '../cause.js';
import type { Aims, Fit, Kinds } from '../rules/aims.js';

const [PARTY, ENEMIES] = [['adventurer', 'companion'], ['enemy']];
const GROUPS = { adventurers: ['adventurer'], companions: ['companion'], enemies: ENEMIES };

const onlyAdventurers = (key: ProblemKey): Fit => ({ kinds: ['adventurer'], why: wording(key) });

function kindsIn(name: string, owners: Kinds): Kinds {
  const [side, foes] = owners?.every((kind) => PARTY.includes(kind))
    ? [PARTY, ENEMIES]
    : owners?.every((kind) => ENEMIES.includes(kind))
      ? [ENEMIES, PARTY]
      : [];
  return own({ ...GROUPS, allies: side, side, opponents: foes, attacker: foes }, name);
}

export const BATTLE_AIMS: Omit<Aims, 'kindOf'> = {
  effects: {
    'light-fatigue': onlyAdventurers('fit.track'),
    overfatigue: onlyAdventurers('fit.track'),
    'recover-dice': onlyAdventurers('fit.track'),
    'move-dice': onlyAdventurers('fit.dice'),
    'gain-tenacity': onlyAdventurers('fit.tenacity'),
    'lose-tenacity': onlyAdventurers('fit.tenacity'),
    'bonus-hp': onlyAdventurers('fit.bonus-hp'),
  },
  cost: onlyAdventurers('fit.cost'),
  kindsIn,
};
