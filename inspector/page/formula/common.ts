// Ready formulas for a designer who does not know the language. Those that do not fit their place are dropped.
import type { ValueType } from '../../../formulas/language.js';
import { FormulaSayer, parsed } from '../../../play/sentences/formula.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { Words } from '../words/words.js';
import { type FormulaPlace, flawIn } from './place.js';

export type Topic = 'moment' | 'unit' | 'game' | 'pieces' | 'groups' | 'nearby' | 'numbers';

/** Enough of a scenario's own names to start from. */
const MOST = 12;

const distinct = (words: readonly string[]): string[] => [...new Set(words)].slice(0, MOST);

function candidates({ survey, type, site, hasN }: FormulaPlace): Partial<Record<Topic, readonly string[]>> {
  const { dialect, holders, stats, tags, grounds, board, scenario } = survey;
  const names = (wanted: ValueType, isOfTable: boolean): string[] =>
    Object.entries(dialect.language.names).flatMap(([name, { type: its, needs }]) =>
      its === wanted && (needs === undefined) === isOfTable ? [name] : [],
    );
  const me = site.atHand.includes('self') ? 'self' : 'it';
  const ids = distinct(holders.flatMap(({ id, copies }) => (copies ? [] : [id])));
  const marks = distinct([...tags, ...Object.keys(scenario.statuses ?? {}), ...dialect.statuses]);
  const kinds = names('group', true).filter((name) => name !== 'units' && name !== 'fallen');
  const hex = board.hexes[Math.floor(board.hexes.length / 2)];
  if (type === 'number')
    return {
      numbers: ['1', '2', '3', ...(hasN ? ['N'] : [])],
      moment: [...names('number', false), 'hit.amount / 2'],
      unit: [
        ...['hp', 'move', ...stats].map((field) => `${me}.${field}`),
        `${me}.health - ${me}.hp`,
        'count(allies next to self)',
        'count(opponents next to self)',
      ],
      game: [...names('number', true), ...kinds.map((kind) => `count(${kind})`)],
    };
  if (type === 'group')
    return {
      moment: [...names('unit', false), ...names('group', false)],
      nearby: ['opponents', 'allies'].flatMap((group) => [
        `${group} next to self`,
        `${group} within 2`,
        `nearest(${group})`,
        `weakest(${group})`,
      ]),
      groups: [
        ...names('group', true),
        'units where it.hp < it.health',
        ...distinct(grounds).map((ground) => `units on "${ground}"`),
        ...distinct(tags).map((tag) => `units where it has "${tag}"`),
      ],
      pieces: ids.map((id) => `unit("${id}")`),
    };
  return {
    moment: [
      ...names('truth', false),
      'hit.amount >= 3',
      'hit.kind = "attack"',
      'rolled >= 2',
      'hpTaken > 0',
      'face = 0',
      'other in allies',
      'other in opponents',
      'other.hp = other.health',
      'any(allies next to other)',
      'distance(self, other) > 1',
      ...dialect.kinds.map((kind) => `other.kind = "${kind}"`),
      ...marks.map((mark) => `other has "${mark}"`),
    ],
    unit: [
      `${me}.hp < ${me}.health`,
      `${me}.hp <= ${me}.health / 2`,
      `${me}.hp = ${me}.health`,
      'any(opponents next to self)',
      'not any(opponents next to self)',
      'count(opponents next to self) >= 2',
      'any(allies next to self)',
      `${me}.at = ${me}.start`,
      ...distinct(grounds).map((ground) => `${me}.ground = "${ground}"`),
      ...distinct(stats).map((stat) => `${me}.${stat} >= 1`),
      ...marks.map((mark) => `${me} has "${mark}"`),
    ],
    game: [
      'round = 1',
      'round > 1',
      'round >= 3',
      ...names('truth', true),
      'any(fallen)',
      ...kinds.flatMap((kind) => [`not any(${kind})`, `any(${kind} on ${hex})`]),
    ],
    pieces: ids.map((id) => `unit("${id}").hp = 0`),
  };
}

/** A sound formula in words. */
export function inWords(place: FormulaPlace, text: string, { ruleSet, language }: Words): string {
  const sayer = new FormulaSayer(new Grammar(ruleSet, language), place.occasion);
  const formula = parsed(text);
  return sayer.explained(
    place.type === 'truth' ? sayer.clause(formula, sayer.self) : sayer.noun(formula, sayer.self).say(),
  );
}

export function commonFormulas(place: FormulaPlace): [topic: Topic, formulas: string[]][] {
  const all = candidates(place);
  return (['numbers', 'moment', 'unit', 'nearby', 'game', 'groups', 'pieces'] as const).flatMap((topic) => {
    const sound = (all[topic] ?? []).filter((text) => !flawIn(place, text));
    return sound.length > 0 ? [[topic, sound]] : [];
  });
}

/** A further condition is added to a sound one. Anything else takes the place of what was there. */
export function joined(place: FormulaPlace, written: string, picked: string): string {
  const text = written.trim();
  if (place.type !== 'truth' || text === '' || flawIn(place, text)) return picked;
  // Both `or` and a closing `where` would take the new part in.
  const isLoose = /\b(or|where)\b/i.test(text);
  return `${isLoose ? `(${text.replace(/^=\s*/, '')})` : text} and ${picked}`;
}
