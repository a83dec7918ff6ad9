import type { Skill } from '../../model/ability.js';
import { hint, matchWord, quote } from '../words.js';

/** `Enfeeble1` is `enfeeble 1`. */
export function readSkill(
  written: string,
  table: Readonly<Record<string, Skill>>,
): { skill: string } | { cause: string } {
  const names = Object.keys(table);
  const words = written.replace(/(?<=^[a-z-]+)(?=\d+$)/i, ' ').split(' ');
  const cut = words.findLastIndex((_, i) => matchWord(words.slice(0, i + 1).join(''), names));
  const name = matchWord(words.slice(0, cut + 1).join(''), names);
  if (!name) return { cause: `${quote(written)} is not known; ${hint(written.replace(/ \d+$/, ''), names)}` };
  const argument = words.slice(cut + 1).join(' ');
  switch (table[name]?.takes) {
    case 'number':
      if (/^\d{1,2}$/.test(argument)) return { skill: `${name} ${Number(argument)}` };
      return { cause: `${name} needs a number from 0 to 99, as in "${name} 1"` };
    case 'unit':
      return argument
        ? { skill: `${name} ${argument}` }
        : { cause: `${name} needs an id, as in "${name} wolf"` };
    default:
      return argument
        ? { cause: `${name} takes nothing after it, but found ${quote(argument)}` }
        : { skill: name };
  }
}
