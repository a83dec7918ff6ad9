import { expect, it } from 'vitest';
import { colourOf } from '../../../inspector/page/board/colours.js';

it.each([
  [
    ['party', 'enemies'],
    ['blue', 'red'],
  ],
  [
    ['oak', 'Blue'],
    ['red', 'blue'],
  ],
  [
    ['красные', 'Зеленые', 'серые'],
    ['red', 'green', 'grey'],
  ],
  [
    ['red', 'красные'],
    ['red', 'blue'],
  ],
])('gives the sides %j the colours %j', (sides, colours) => {
  expect(sides.map((side) => colourOf({ sides }, side))).toEqual(colours.map((one) => `side-${one}`));
});
