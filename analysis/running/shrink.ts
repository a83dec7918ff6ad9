import type fc from 'fast-check';

/**
 * The simplest value found that still fails. fast-check's own loop starts again at the first field after each
 * success; this goes on from where it was, which takes far fewer games. `fails` gives nothing to give up.
 */
export function shrink<T>(
  arbitrary: fc.Arbitrary<T>,
  failing: fc.Value<T>,
  fails: (value: T) => boolean | undefined,
): T {
  const tried = new Set([JSON.stringify(failing.value)]);
  let simplest = failing;
  let from = 0;
  for (;;) {
    let index = from;
    let simpler: fc.Value<T> | undefined;
    for (const candidate of arbitrary.shrink(simplest.value, simplest.context).drop(from)) {
      const key = JSON.stringify(candidate.value);
      const verdict = tried.has(key) ? false : fails(candidate.value);
      tried.add(key);
      if (verdict === undefined) return simplest.value;
      if (verdict) {
        simpler = candidate;
        break;
      }
      index += 1;
    }
    if (!simpler && from === 0) return simplest.value;
    from = simpler ? index : 0;
    simplest = simpler ?? simplest;
  }
}
