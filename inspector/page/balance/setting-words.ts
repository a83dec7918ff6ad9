import { label } from '../../../play/catalogue.js';
import type { Words } from '../words/words.js';
import type { Sweepable } from './sweep-settings.js';

export function keyInWords(key: string, isOption: boolean, { ruleSet, language, word }: Words): string {
  return isOption ? label(ruleSet, 'option', key, language) : word(key);
}

export function valueInWords(value: unknown, { t, name }: Words): string {
  if (value === undefined || value === null) return '—';
  if (typeof value === 'boolean') return t(value ? 'change.yes' : 'change.no');
  return typeof value === 'string' ? name(value) : String(value);
}

export function settingInWords({ piece, key }: Sweepable, words: Words): string {
  return piece ? `${words.piece(piece)}, ${keyInWords(key, false, words)}` : keyInWords(key, true, words);
}
