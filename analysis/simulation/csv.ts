import { type Cell, isPaired, type Study, type SweptValue, totalsIn } from './study.js';
import { summarise } from './summary.js';
import type { Totals } from './totals.js';
import { verdictShare } from './wins.js';

interface Results {
  readonly study: Study;
  /** What the two scenarios of a comparison are called. */
  readonly titles: { readonly file: string; readonly vs?: string };
}

type Field = readonly [heading: string, value: SweptValue];

/** A spreadsheet runs a text that starts like a formula, even in quotes, unless an apostrophe comes first. */
function written(value: SweptValue): string {
  if (typeof value !== 'string') return String(value);
  const text = /^\s*[-=+@＝＋－＠]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function figuresOf(study: Study, totals: Totals): Field[] {
  const { outcomes, rounds, finished } = summarise(study, totals);
  const figure = (value: number): SweptValue => (finished > 0 ? Number(value.toFixed(4)) : '');
  const side = study.counted?.[0];
  const wins = side === undefined ? undefined : verdictShare(totals, side, 'won');
  const ofWins: Field[] = wins
    ? [
        ['side', side ?? ''],
        ['wins', wins.games],
        ['win share', figure(wins.share)],
        ['win share low', figure(wins.low)],
        ['win share high', figure(wins.high)],
      ]
    : [];
  return [
    ['runs', totals.runs],
    ...ofWins,
    ...outcomes.slice(0, study.outcomes.length).map(({ outcome, games }): Field => [outcome, games]),
    ['crashed', totals.crashed],
    ['mean rounds', figure(rounds.mean)],
  ];
}

function rowsOf({ study, titles }: Results, { set = {}, rung, totals }: Cell): Field[][] {
  const bot: Field[] = rung ? [['bot', rung]] : [];
  return totalsIn(totals).map((one, place) => {
    const scenario: Field[] = isPaired(totals)
      ? [['scenario', place === 0 ? titles.file : (titles.vs ?? '')]]
      : [];
    return [...Object.entries(set), ...bot, ...scenario, ...figuresOf(study, one)];
  });
}

/** A row for each scenario of each cell. */
export function reportCsv(results: Results): string {
  const rows = results.study.cells.flatMap((cell) => rowsOf(results, cell));
  const table = [
    rows[0]?.map(([heading]) => heading) ?? [],
    ...rows.map((row) => row.map(([, value]) => value)),
  ];
  const text = table.map((row) => `${row.map(written).join(',')}\n`).join('');
  // Without the mark, Excel takes the file for one in the machine's own encoding.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
