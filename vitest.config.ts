import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** These take minutes each, and run under `npm run test:slow`. */
export const SLOW = [
  'test/analysis/verify/{stock,parts,planted-*}.test.ts',
  'test/battle/every-effect.test.ts',
  'test/exhaustive/generated.test.ts',
  'test/inspector/browser/**/*.test.ts',
  'test/inspector/page/{setup,rules/fits,rules/save}.test.ts',
  'test/onslaught/sweep.test.ts',
  'test/play/search.test.ts',
  'test/simulation/parallel.test.ts',
];

export default defineConfig({
  // The examples import the package by name. Under test that is the source, not the last build.
  resolve: {
    alias: [
      { find: /^battlechart$/, replacement: source('index.ts') },
      { find: /^battlechart\/scenarios\//, replacement: source('scenarios/') },
      { find: /^battlechart\/kit$/, replacement: source('kit.ts') },
      { find: /^battlechart\/(pathing|analysis|inspector)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/package/**', '**/node_modules/**', ...SLOW],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    isolate: false,
  },
});
