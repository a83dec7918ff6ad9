import type { Skill } from '../../model/ability.js';
import { because, type Cause } from '../cause.js';
import { matchWord, quote, suggestion } from '../words.js';

/** `Enfeeble1` is `enfeeble 1`. */
export function readSkill(
  written: string,
  table: Readonly<Record<string, Skill>>,
): { skill: string } | Cause {
  const names = Object.keys(table);
  const words = written.replace(/(?<=^[a-z-]+)(?=\d+$)/i, ' ').split(' ');
  const cut = words.findLastIndex((_, i) => matchWord(words.slice(0, i + 1).join(''), names));
  const name = matchWord(words.slice(0, cut + 1).join(''), names);
  if (!name)
    return because('not-known', {
      word: quote(written),
      hint: suggestion(written.replace(/ \d+$/, ''), names),
    });
  const argument = words.slice(cut + 1).join(' ');
  switch (table[name]?.takes) {
    case 'number':
      if (/^\d{1,2}$/.test(argument)) return { skill: `${name} ${Number(argument)}` };
      return because('skill.number', { name });
    case 'unit':
      return argument ? { skill: `${name} ${argument}` } : because('skill.id', { name });
    default:
      return argument ? because('skill.nothing', { name, argument: quote(argument) }) : { skill: name };
  }
}
