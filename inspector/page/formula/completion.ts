// The names and words that can come next in a formula.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { BUILT_IN, lookUp, type Signature, type ValueType } from '../../../formulas/language.js';
import { FormulaSayer, parsed } from '../../../play/sentences/formula.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { Words } from '../words/words.js';
import type { FormulaPlace } from './place.js';

const NAME = '[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*';
const ending = (pattern: string): RegExp => new RegExp(`${pattern}$`, 'iu');
const TYPED = ending(NAME);
const ONE_WORD = new RegExp(`^${NAME}$`, 'u');
const LAST_NAME = ending(`(${NAME})\\s*`);
const ASKS_ABOUT = ending(`((?:hit\\.)?${NAME})\\s*(?:\\(|[=!]?=|<>)\\s*`);
const AFTER_OPERAND = ending('(?:[\\p{L}\\p{N}_]\\s|[)"])\\s*');
const AFTER_KEYWORD = ending('\\b(?:and|or|not|in|has|except|within|of|on|where|to)\\s+');
const NARROWINGS = ['within', 'next to', 'in sight', 'on', 'where', 'except'] as const;

const marksOf = ({ survey }: FormulaPlace): string[] => [
  ...new Set([...survey.tags, ...survey.statuses, ...Object.keys(survey.table)]),
];

/** The words that can follow, where only a word can. */
function wordsAfter(place: FormulaPlace, head: string): readonly string[] | undefined {
  const { dialect, board, grounds, words } = place.survey;
  if (/\bhas\s*$/i.test(head)) return marksOf(place);
  if (/\bon\s+$/i.test(head)) return [...grounds, ...board.hexes];
  const name = ASKS_ABOUT.exec(head)?.[1]?.toLowerCase() ?? '';
  const { names, fields } = dialect.language;
  const known =
    (lookUp(fields, name) ?? lookUp(names, name))?.words ??
    lookUp({ ground: grounds, at: board.hexes, start: board.hexes, ...words }, name);
  // A reserve has 200 copies, which would bury the rest.
  return known?.filter((word) => word && !(/-\d+$/.test(word) && known.includes(word.replace(/-\d+$/, ''))));
}

function optionsAfter(place: FormulaPlace, head: string, { ruleSet, language, t }: Words): Completion[] {
  const { survey, site, type: wanted, occasion, hasN } = place;
  const { names, fields, functions } = survey.dialect.language;
  const grammar = new Grammar(ruleSet, language);
  const sayer = new FormulaSayer(grammar, occasion);
  const atHand = [...site.atHand, ...(/\bwhere\b|\b(sum|lowest|highest)\(/i.test(head) ? ['it'] : [])];
  const here = (table: Readonly<Record<string, Signature>>) =>
    Object.entries(table).filter(([, { needs }]) => needs === undefined || atHand.includes(needs));
  const said = (text: string, type: ValueType): string =>
    type === 'truth' ? sayer.clause(parsed(text), sayer.self) : sayer.noun(parsed(text), sayer.self).say();
  const option = (label: string, detail: string, type?: ValueType): Completion => ({
    label,
    detail,
    boost: Number(type === wanted || type === 'unit'),
  });
  const named = here(names).map(([name, { type }]) => option(name, said(name, type), type));
  const keywords = (
    all: readonly (typeof NARROWINGS)[number][] | readonly ('and' | 'or' | 'in' | 'has' | 'not')[],
  ) => all.map((word) => ({ label: word, detail: t(`formula.keyword.${word}`), apply: `${word} ` }));

  if (/\bhit\.$/i.test(head))
    return named.flatMap((one) =>
      one.label.startsWith('hit.') ? [{ ...one, label: one.label.slice(4) }] : [],
    );
  if (head.endsWith('.'))
    return [
      ...here(fields).map(([name, { type }]) =>
        option(name, type === 'truth' ? said(`self.${name}`, type) : sayer.stat(name).say()),
      ),
      ...survey.stats.map((name) => option(name, t('formula.own-stat'))),
      ...marksOf(place)
        .filter((name) => ONE_WORD.test(name))
        .map((name) => ({ ...option(name, said(`self.${name}`, 'truth')), boost: -1 })),
    ];
  if (AFTER_OPERAND.test(head) && !AFTER_KEYWORD.test(head)) {
    const last = LAST_NAME.exec(head)?.[1]?.toLowerCase() ?? '';
    const type = ['self', 'it'].includes(last) ? 'unit' : (lookUp(names, last) ?? lookUp(fields, last))?.type;
    return [
      ...(type === undefined || type === 'group' || type === 'unit' ? keywords(NARROWINGS) : []),
      ...(type === undefined || type === 'unit' ? keywords(['has', 'in']) : []),
      ...(type === 'group' ? [] : keywords(['and', 'or'])),
    ];
  }
  const gaps = { a: '…', b: '…', test: '…' };
  const calls = [
    ...Object.entries(BUILT_IN),
    ...here(functions).map(([name, { type }]) => [name, type] as const),
  ];
  return [
    ...(['self', 'it'] as const).flatMap((name) =>
      atHand.includes(name) ? [option(name, t(`formula.${name}`), 'unit')] : [],
    ),
    ...(hasN ? [option('N', t('formula.n'), 'number')] : []),
    ...named,
    ...calls.map(([name, type]) => {
      const key = name.toLowerCase();
      const detail =
        type === 'truth' ? grammar.text(`is.${key}`, gaps) : grammar.noun(`call.${key}`, gaps).say();
      return { ...option(name, name === 'unit' ? t('formula.unit') : detail), apply: `${name}(` };
    }),
    ...keywords(['not']),
  ];
}

/** What can stand at the end of `before`, which is a formula up to the cursor, and where in it that starts. */
export function completionsIn(
  place: FormulaPlace,
  before: string,
  words: Words,
): { from: number; options: Completion[] } {
  const isInQuotes = before.split('"').length % 2 === 0;
  const from = isInQuotes ? before.lastIndexOf('"') : (TYPED.exec(before)?.index ?? before.length);
  const head = before.slice(0, from);
  const known = wordsAfter(place, head) ?? (isInQuotes ? place.survey.board.hexes : undefined);
  if (!known) return { from, options: optionsAfter(place, head, words) };
  const options = known.map((label): Completion => {
    const shown = words.name(label);
    const isBare = !isInQuotes && /\bon\s+$/i.test(head) && ONE_WORD.test(label);
    const apply = isInQuotes ? `${label}"` : isBare ? label : `"${label}"`;
    return { label, apply, ...(shown !== label && { detail: shown }) };
  });
  return { from: from + Number(isInQuotes), options };
}

/** For an editor in which the formula starts at the offset `start`. */
export function completeFormula(
  { state, pos, explicit }: CompletionContext,
  start: number,
  place: FormulaPlace,
  words: Words,
): CompletionResult | null {
  const before = state.sliceDoc(start, pos);
  const { from, options } = completionsIn(place, before, words);
  const isUnderWay = from < before.length || /[.(]$|\b(on|has|to|where) $/i.test(before);
  const isInQuotes = before.split('"').length % 2 === 0;
  if (!explicit && !isUnderWay && !isInQuotes) return null;
  const isClosed = isInQuotes && state.sliceDoc(pos, pos + 1) === '"';
  return { from: start + from, options: isClosed ? options.map(({ apply: _, ...rest }) => rest) : options };
}
