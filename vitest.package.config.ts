import { defineConfig } from 'vitest/config';

// These tests install and bundle the package as an app does, so they need the network and minutes.
export default defineConfig({
  test: {
    include: ['test/package/*.test.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: '100%',
  },
});
