// What an exhaustive search says of claims and invariants.
import { CLAIM_WORDS } from '../analysis/claims.js';
import type { Proof } from '../analysis/exhaustive/proofs.js';
import type { SearchResult } from '../analysis/exhaustive/search.js';
import { counted, type StyledLine } from './simulate/columns.js';
import type { Style } from './terminal.js';

const STYLES: Readonly<Record<Proof['status'], Style>> = {
  proved: 'green',
  met: 'green',
  failed: 'red',
  'ruled-out': 'red',
  'cut-short': 'yellow',
};

function remarkOn({ kind, status }: Proof): string {
  if (status === 'ruled-out') return ': no game comes to it';
  if (status !== 'cut-short' || kind === 'invariant') return '';
  return kind === 'always' ? ': not broken so far' : ': not met so far';
}

function section(heading: string, proofs: readonly Proof[]): StyledLine[] {
  if (proofs.length === 0) return [];
  return [
    [],
    [['bold', heading]],
    ...proofs.map(
      (proof): StyledLine => [
        '  ',
        [STYLES[proof.status], CLAIM_WORDS[proof.status].padEnd(11)],
        proof.name,
        remarkOn(proof),
      ],
    ),
  ];
}

export function verdictLines({ properties, onlySampled }: SearchResult): StyledLine[] {
  return [
    ...section(
      'Claims',
      properties.filter(({ kind }) => kind !== 'invariant'),
    ),
    ...section(
      'Invariants',
      properties.filter(({ kind }) => kind === 'invariant'),
    ),
    [],
    [
      `The other ${onlySampled.length} properties look at whole games. They are only sampled, by verify without --exhaustive.`,
    ],
  ];
}

/** The game that breaks or meets it. `again` is the command that replays its record. */
export function gameLines(proof: Proof, again: string | undefined): StyledLine[] {
  const { name, kind, rules, claim, status, counterexample, witness, shortest } = proof;
  const game = counterexample ?? witness;
  if (!game) return [];
  const length = counted(game.record.steps.length, 'decision');
  const story = game.story.length > 0 ? game.story : ['Nothing has happened yet.'];
  return [
    [],
    [
      [
        STYLES[status],
        `${CLAIM_WORDS[status].toUpperCase()} ${name}${rules.length > 0 ? ` (${rules.join(', ')})` : ''}`,
      ],
    ],
    ...(claim === undefined ? [] : [[`  Claim: ${kind === 'invariant' ? '' : `${kind} `}${claim}`]]),
    ...(witness ? [[`  Here: ${witness.values}`]] : []),
    ...(counterexample ? [[`  But: ${counterexample.complaint}`]] : []),
    [
      shortest
        ? `  A shortest game (${length}, counting dice):`
        : `  A game (${length}, counting dice; there may be a shorter one):`,
    ],
    ...story.map((line) => [`    ${line}`]),
    ...(again === undefined ? [] : [[`  To see it again: ${again}`]]),
  ];
}
