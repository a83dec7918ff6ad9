import { own } from '../../model/json.js';
import type { Aims, Fit, Kinds } from '../rules/aims.js';

const [PARTY, ENEMIES] = [['adventurer', 'companion'], ['enemy']];
const GROUPS = { adventurers: ['adventurer'], companions: ['companion'], enemies: ENEMIES };

const onlyAdventurers = (what: string): Fit => ({
  kinds: ['adventurer'],
  why: `only adventurers have ${what}`,
});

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
    'light-fatigue': onlyAdventurers('a cooldown track'),
    overfatigue: onlyAdventurers('a cooldown track'),
    'recover-dice': onlyAdventurers('a cooldown track'),
    'move-dice': onlyAdventurers('dice that can be moved'),
    'gain-tenacity': onlyAdventurers('tenacity'),
    'lose-tenacity': onlyAdventurers('tenacity'),
    'bonus-hp': onlyAdventurers('bonus HP'),
  },
  cost: onlyAdventurers('tenacity to pay with'),
  kindsIn,
};
