/** Refusals that can arise on any board. */
export const plainMovementPhrases = {
  'refused.off-map': '{hex} is not on the map.',
  'refused.not-adjacent': '{hex} does not touch the hex before it.',
  'refused.too-many-steps': 'That takes {steps#step,steps}, and its move is {move}.',
  'refused.too-many-points': 'That costs {steps#point,points}, and its move is {move}.',
  'refused.only-passes': 'It may pass through {hex}, but not stop there.',
  'refused.displaces-in-passing': 'The unit on {hex} cannot be displaced onto a hex that is taken.',
  'refused.no-route': 'No route of up to {move#step,steps|point,points} ends on {hex}.',
  'refused.unit-in-the-way': 'A unit that does not give way stands on {hex}.',
  'refused.repeated-hex': 'The route has already been on {hex}.',
  'refused.no-progress':
    'That makes no progress (distance {before} before, {after} after), and a route of {longest#step,steps|point,points} does.',
  'refused.must-advance': 'It may not stay: a route of {longest#step,steps|point,points} makes progress.',
  'refused.stops-short':
    'That is only {steps#step,steps|point,points}, and the longest route with progress has {longest}.',
  'refused.not-nearest': "That ends {after} from the mark, and the AI's best route ends {nearest} from it.",
  'refused.not-longest':
    "That is only {steps#step,steps|point,points}, and the AI's best route has {longest}.",
  'refused.not-lateral':
    'With no progress to make, it must keep its distance of {before}, and that ends at {after}.',
  'refused.cut-off': 'It has no way to its mark, so it stays.',
  'refused.has-target': 'It already has a target, so it stays.',
  'refused.must-approach': 'It has no target, so it must take {needed#step,steps|point,points} towards one.',
  'refused.wrong-length': 'Its approach takes {needed#step,steps|point,points}, not {steps}.',
  'refused.off-course': '{hex} is not on a shortest way to the nearest hex with a target.',
  'refused.wrong-prey': 'A target that fits its priority better is just as near as the one by way of {hex}.',
  'refused.no-prey': 'It could never have anyone in range, so it stays.',
  'refused.must-close-in': 'It cannot get to a target, but must still close in.',
  'refused.not-closing-in': 'That is not its shortest way to get as near its prey as it can.',
};

/** Those that take terrain, obstacles, displacement, rifts or a hero. */
export const furtherMovementPhrases = {
  'refused.barred-terrain': 'It cannot cross the terrain of {hex}.',
  'refused.obstacle-in-the-way': 'A spire, landmark or gate stands on {hex}.',
  'refused.ai-must-displace': 'The AI must displace here, which brings it to {nearest} from the mark.',
  'refused.needless-displacing':
    'The AI does not displace here: its best route that does ends no nearer than {nearest}.',
  'refused.lateral-displaces': 'A move without progress may not displace anyone.',
  'refused.lateral-jumps': 'A move without progress may not jump between rifts.',
  'refused.displaces-from-gate': 'A step off a gate displaces only its own hero, not the unit on {hex}.',
  'refused.displaces-from-rift': 'A step off a rift cannot displace the unit on {hex}.',
  'refused.displacing-ends-nearer':
    'That ends {after} from the mark, and displacing gets it as near as {nearest}, so it must gain by displacing.',
  'refused.displacing-goes-farther':
    'That is only {steps#step,steps|point,points}, and by displacing it can take {longest}.',
  'refused.could-end-nearer':
    'That ends {after} from the mark, and it must end as near as it can, at {nearest}.',
  'refused.rift-occupied': 'It cannot step onto the rift on {hex} while a unit stands there.',
  'refused.uses-no-rifts': 'It cannot use the rift on {hex}, or any other.',
  'refused.must-jump': 'A unit that steps onto the rift on {hex} must jump to another.',
  'refused.second-jump': 'It has already jumped, so the rift on {hex} is closed.',
  'refused.no-far-rift': 'The rift on {hex} leads only back to where it started.',
  'refused.ends-on-far-rift': 'An AI unit may not end on {hex}, the rift that it jumped to.',
  'refused.ai-must-jump': 'The AI must jump here, which brings it to {nearest} from the mark.',
  'refused.needless-jump':
    'The AI does not jump here: its best route that does ends no nearer than {nearest}.',
  'refused.past-own-gate': 'A hero that enters its gate stops there, and cannot go on to {hex}.',
  'refused.already-in-reach': 'The hero already has its mark or a target in range, so it stays.',
  'refused.ends-out-of-reach':
    'Nothing is in reach from {hex}, and {needed#step,steps|point,points} would bring something in reach.',
  'refused.not-shortest':
    'That takes {steps#step,steps|point,points}, and the hero is in reach after {needed}.',
  'refused.plainer-route': 'The hero gets in reach just as soon without that jump or displacement.',
  'refused.must-swap':
    'It and an allied minion block each other, so its move is to change places with that minion.',
  'refused.must-deploy': 'A hero on top of the stack must come out if it can.',
};
