import type { Wave } from '../../model/onslaught/wave.js';
import { stateFollowsJournal } from '../ledger.js';
import { routesAreWalked } from '../movement/walking.js';
import type { Check } from '../running/judge.js';
import { abilityProperties } from './abilities.js';
import { blowProperties } from './blows.js';
import { courseProperties } from './course.js';
import { theRightSideDecides } from './deciders.js';
import { exploringProperties } from './exploring.js';
import { fightingProperties } from './fighting.js';
import { flowProperties } from './flow.js';
import { waveLedger } from './ledger.js';
import { modifierProperties } from './modifiers.js';
import { movementProperties } from './movement-step.js';
import { movingChecks } from './moving.js';
import { blockedAlliesSwap } from './swapping.js';

export const onslaughtChecks: readonly Check<Wave>[] = [
  ...courseProperties,
  ...flowProperties,
  stateFollowsJournal(
    ['onslaught.attack.targets', 'onslaught.spires.damage', 'move.route', 'move.displace'],
    waveLedger,
  ),
  theRightSideDecides,
  ...movementProperties,
  ...movingChecks,
  blockedAlliesSwap,
  routesAreWalked,
  ...fightingProperties,
  ...blowProperties,
  ...modifierProperties,
  ...exploringProperties,
  ...abilityProperties,
];
