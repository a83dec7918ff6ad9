import { defineConfig } from 'vitest/config';

// Only the rules' example tests face the mutants. Generated games would kill more, but take hours.
export default defineConfig({
  test: {
    include: ['test/{pathing,battle,onslaught,abilities}/**/*.test.ts'],
    exclude: ['**/properties.test.ts'],
    testTimeout: 120_000,
    isolate: false,
  },
});
