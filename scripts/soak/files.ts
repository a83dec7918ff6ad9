import fc from 'fast-check';
import { randomFor } from '../../analysis/arbitraries/common.js';
import { scripts } from '../../analysis/arbitraries/scripts.js';
import { thoroughnessOf } from '../../analysis/running/judge.js';
import { shrink } from '../../analysis/running/shrink.js';
import type { RuleSet } from '../../play/rule-set.js';
import { withStock } from '../../rulesets/stock.js';
import { manglings } from './mangling.js';
import { type Original, originals } from './originals.js';
import { type Fate, READINGS } from './reading.js';

export interface FileFault extends Original {
  readonly index: number;
  readonly cause: string;
}

export interface FilesReport {
  readonly fates: Readonly<Partial<Record<`${Original['form']} ${Fate}`, number>>>;
  /** The first of each kind, with as little damage as will show it. */
  readonly faults: readonly FileFault[];
}

export interface FilesOptions {
  readonly runs: number;
  readonly seed: number;
  readonly skip?: number;
  /** In place of ours of the same ids. */
  readonly ruleSets?: readonly RuleSet[];
  onProgress?(done: number): void;
}

const SHRINK_TRIES = 100;

/** Making a file costs more than reading it, so each stretch of a run damages the same few again and again. */
const STRETCH = 1000;
const ORIGINALS = 40;

const attempts = fc.record({ mangle: manglings, script: scripts(16, true, true) });
type Attempt = typeof attempts extends fc.Arbitrary<infer T> ? T : never;

/** Drawn again until it does change the file. */
function damaging(original: Original, random: fc.Random): [generated: fc.Value<Attempt>, text: string] {
  for (;;) {
    const generated = attempts.generate(random, undefined);
    const text = generated.value.mangle(original.text);
    if (text !== original.text) return [generated, text];
  }
}

/** Damages scenarios, records, variants and settings. Each must be refused with a place, or else play by the rules. */
export function soakFiles({
  runs,
  seed,
  skip = 0,
  ruleSets: own = [],
  onProgress,
}: FilesOptions): FilesReport {
  const ruleSets = withStock(own);
  const files = originals(ruleSets);
  const made = new Map<number, Original>();

  function originalFor(index: number): Original {
    if (index % STRETCH === 0) made.clear();
    const first = index - (index % STRETCH) + (index % ORIGINALS);
    const original = made.get(first) ?? files.generate(randomFor(seed + 1, first), undefined).value;
    made.set(first, original);
    return original;
  }

  function attempt(file: Original, { script }: Attempt, index: number): Fate | FileFault {
    try {
      return READINGS[file.form](file, {
        ruleSets,
        script,
        thoroughness: thoroughnessOf(index, script.probe),
      });
    } catch (error) {
      return { ...file, index, cause: String(error) };
    }
  }

  const kindOf = ({ cause }: FileFault): string => cause.split(':', 2).join();
  const fates: Partial<Record<keyof FilesReport['fates'], number>> = {};
  const faults: FileFault[] = [];
  for (let index = skip; index < skip + runs; index++) {
    const original = originalFor(index);
    const [generated, text] = damaging(original, randomFor(seed, index));
    const fate = attempt({ ...original, text }, generated.value, index);
    onProgress?.(index - skip + 1);
    if (typeof fate === 'string') {
      const key = `${original.form} ${fate}` as const;
      fates[key] = (fates[key] ?? 0) + 1;
    }
    if (typeof fate === 'string' || faults.some((known) => kindOf(known) === kindOf(fate))) continue;
    let simplest = fate;
    let tries = 0;
    shrink(attempts, generated, (simpler) => {
      if (tries++ > SHRINK_TRIES) return undefined;
      const again = attempt({ ...original, text: simpler.mangle(original.text) }, simpler, index);
      const isSame = typeof again === 'object' && kindOf(again) === kindOf(fate);
      if (isSame) simplest = again;
      return isSame;
    });
    faults.push(simplest);
  }
  return { fates, faults };
}
