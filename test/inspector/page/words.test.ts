import { expect, it } from 'vitest';
import { en } from '../../../inspector/page/words/en.js';
import { ru } from '../../../inspector/page/words/ru.js';

const valuesOf = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, (text.match(/\{\w+/g) ?? []).sort()]));

it('has every text of the page in Russian, with the same values', () => {
  expect(valuesOf(ru)).toEqual(valuesOf(en));
  expect(Object.entries(ru).filter(([, text]) => !/[а-яё]/i.test(text))).toEqual([]);
});
