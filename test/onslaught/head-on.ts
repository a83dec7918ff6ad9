import { minion } from './wave.js';

export const marcher = (id, at = undefined, stats = {}) => minion(id, at, { move: 1, attack: 0, ...stats });

/** Red marches east from A1 and its ally blue west from I1. Their opponent's gate is out of the way, on A2. */
export function headOn({
  red = [marcher('a', 'D1')],
  blue = [marcher('b', 'E1')],
  control = 'player',
  ...rest
} = {}) {
  return {
    map: '. . . . . . . . .\n .',
    gates: ['A1', 'A2'],
    red: { units: red, mark: 'I1', control },
    grey: { mark: 'A1', units: [minion('reserve')] },
    others: [{ id: 'blue', team: 'red', control, gate: { at: 'I1' }, mark: 'A1', units: blue }],
    ...rest,
  };
}
