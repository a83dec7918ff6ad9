import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { defineConfig } from 'vitest/config';

// Only the rules' example tests face the mutants. Generated games would kill more, but take hours.
const imports = ['pathing', 'abilities', 'battle', 'onslaught'].flatMap((folder) =>
  readdirSync(`test/${folder}`)
    .filter((name) => name.endsWith('.test.ts') && !/^(properties|sweep|every-effect)\./.test(name))
    .map((name) => `import './${folder}/${name}';`),
);

// Every mutant starts a new worker, which loads one bundle much faster than hundreds of modules.
const bundle = resolve(`reports/tests-${process.pid}.mjs`);
buildSync({
  stdin: { contents: imports.join('\n'), resolveDir: 'test' },
  outfile: bundle,
  bundle: true,
  format: 'esm',
  external: ['vitest', 'node:*'],
  ignoreAnnotations: true,
  minifyWhitespace: true,
});

export default defineConfig({
  resolve: { alias: { 'bundled-tests': bundle } },
  test: {
    include: ['test/mutation.entry.ts'],
    server: { deps: { external: [/tests-\d+\.mjs$/] } },
    testTimeout: 120_000,
  },
});
