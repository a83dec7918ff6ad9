import { defineConfig } from 'vitest/config';

// Only the rules' own tests face the mutants: the rest are slow, and would flatter the score.
export default defineConfig({
  test: { include: ['test/{pathing,battle,onslaught,abilities}/**/*.test.ts'], testTimeout: 120_000 },
});
