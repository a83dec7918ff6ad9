import { joined } from '../../formulas/wording.js';
import { type EffectSpec, rollsDice } from '../../model/ability.js';
import { own } from '../../model/json.js';
import { asCause, because, wording } from '../cause.js';
import { checkOnMap, type Found, flawIf } from '../checks.js';
import { type Flaw, MISSING, type Path } from '../problem.js';
import { notKnown, quote, suggestion } from '../words.js';
import type { FormulaChecks, Site } from './check-formulas.js';
import type { Survey } from './survey.js';

/** The keys that only some effects read. */
const SPECIAL_KEYS = ['status', 'stat', 'at', 'as', 'which', 'from', 'into', 'source'] as const;
type SpecialKey = (typeof SPECIAL_KEYS)[number];

const KEYS_OF: Readonly<Record<string, { needs?: readonly SpecialKey[]; takes?: readonly SpecialKey[] }>> = {
  damage: { takes: ['as'] },
  'true-damage': { takes: ['as'] },
  'gain-status': { needs: ['status'] },
  'shed-status': { needs: ['status'] },
  'raise-stat': { needs: ['stat'] },
  'lower-stat': { needs: ['stat'] },
  'set-stat': { needs: ['stat'] },
  'bring-in': { takes: ['at'] },
  replace: { takes: ['at'] },
  push: { takes: ['source'] },
  pull: { takes: ['source'] },
  teleport: { takes: ['at'] },
  'move-dice': { needs: ['from', 'into'], takes: ['which'] },
  'remove-upgrade': { takes: ['from', 'which'] },
};

const ON_NOBODY = ['bring-in', 'replace', 'lower-counter', 'raise-counter', 'roll'];
const FROM_THE_OWNER = ['push', 'pull'];

export function checkWord(word: string | undefined, known: readonly string[], path: Path): Flaw[] {
  if (!word || known.includes(word)) return [];
  return [{ path, ...asCause(notKnown(word, known)) }];
}

export function checkRange(range: number | undefined, hasOwner: boolean, path: Path): Flaw[] {
  if (range === undefined) return [];
  return range >= 0
    ? flawIf(!hasOwner, path, wording('no-owner.range'))
    : [{ path, ...because('expected', { what: wording('what.whole'), found: quote('N') }) }];
}

export function checkRecipients(
  survey: Survey,
  formulas: FormulaChecks,
  to: string | undefined,
  site: Site,
  path: Path,
): Flaw[] {
  const { recipients, words } = survey.dialect;
  const timings = Object.entries(words.unitTimings).flatMap(([when, atHand]) =>
    to !== undefined && recipients.includes(to) && atHand.includes(to) ? [when] : [],
  );
  return timings.length > 0
    ? flawIf(
        !site.atHand.includes(to ?? ''),
        path,
        wording('to.timing', { to, timings: joined('or', timings.sort()) }),
      )
    : formulas.check(to, 'group', site, path, { words: recipients });
}

function checkKeys({ path, value }: Found<EffectSpec>, hasOwner: boolean): Flaw[] {
  const { effect, to } = value;
  const { needs = [], takes = [] } = own(KEYS_OF, effect) ?? {};
  return [
    ...needs.flatMap((key) =>
      flawIf(value[key] === undefined, path, wording('effect.needs', { effect, key })),
    ),
    ...SPECIAL_KEYS.filter((key) => !needs.includes(key) && !takes.includes(key)).flatMap((key) =>
      flawIf(value[key] !== undefined, [...path, key], wording('effect.no-use', { effect, key })),
    ),
    ...flawIf(effect === 'roll' && !rollsDice(value), path, wording('effect.needs', { effect, key: 'dice' })),
    ...flawIf(!hasOwner && to === undefined && !ON_NOBODY.includes(effect), path, wording('no-owner.to')),
    ...flawIf(
      !hasOwner && FROM_THE_OWNER.includes(effect),
      [...path, 'effect'],
      wording('no-owner.from', { effect }),
    ),
  ];
}

function checkStat({ stats, dialect }: Survey, stat: string | undefined, path: Path): Flaw[] {
  if (!stat || stats.includes(stat)) return [];
  const advice = dialect.stats.includes(stat)
    ? wording('stat.use-modify', { stat })
    : stats.length > 0
      ? suggestion(stat, stats)
      : wording('stat.give', { stat });
  return [{ path, ...because('stat.unknown', { stat: quote(stat), hint: advice }) }];
}

export function checkEffect(
  survey: Survey,
  formulas: FormulaChecks,
  spec: Found<EffectSpec>,
  site: Site,
): Flaw[] {
  const { dialect, statuses, board } = survey;
  const { path, value } = spec;
  const { effect, amount, dice, aiPicks } = value;
  const at = (key: keyof EffectSpec): Path => [...path, key];
  const withAlso = (name: string): Site => ({ ...site, atHand: [...site.atHand, name] });
  const hasOwner = site.atHand.includes('self');
  const isStock = dialect.effects.includes(effect) && !dialect.added.effects.includes(effect);
  const amounts = { words: dialect.amounts, otherwise: wording('otherwise.amount') };
  return [
    ...flawIf(effect === '', at('effect'), MISSING),
    ...(statuses.includes(effect) && !dialect.effects.includes(effect)
      ? [
          {
            path: at('status'),
            ...because('effect.is-status', { effect: quote(effect) }),
          },
        ]
      : checkWord(effect, [...new Set([...dialect.effects, ...statuses])], at('effect'))),
    ...(isStock ? checkKeys(spec, hasOwner) : []),
    ...survey.checkEffect(spec, hasOwner),
    ...checkWord(value.status, statuses, at('status')),
    ...checkStat(survey, value.stat, at('stat')),
    ...checkOnMap(board, value.at, at('at')),
    ...checkRange(value.range, hasOwner, at('range')),
    ...flawIf(amount !== undefined && dice !== undefined, at('dice'), wording('amount.and-dice')),
    ...flawIf(aiPicks !== undefined && !value.pick, at('aiPicks'), wording('ai-picks.no-pick')),
    ...formulas.check(value.if, 'truth', site, at('if')),
    ...checkRecipients(survey, formulas, value.to, site, at('to')),
    ...(dialect.amounts.some((word) => word === amount)
      ? []
      : formulas.check(amount, 'number', withAlso('it'), at('amount'), amounts)),
    ...formulas.check(value.source, 'group', site, at('source')),
    ...formulas.check(dice, 'number', site, at('dice')),
    ...formulas.check(aiPicks, 'group', withAlso('those'), at('aiPicks')),
  ];
}
