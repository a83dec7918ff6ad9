import { expect, it } from 'vitest';
import { pageTexts as en } from '../../../texts/en/page.js';
import { pageTexts as ru } from '../../../texts/ru/page.js';

const valuesOf = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, (text.match(/\{\w+/g) ?? []).sort()]));

it('has every text of the page in Russian, with the same values', () => {
  expect(valuesOf(ru)).toEqual(valuesOf(en));
  expect(Object.entries(ru).filter(([, text]) => !/[а-яё]/i.test(text))).toEqual([]);
});
