import { battleBundle } from './battle-bundle.js';

const { gzipped } = await battleBundle(process.cwd());
console.log(
  `battleMachine, choices, whyNot and describe: ${(gzipped / 1000).toFixed(1)} kB, minified and gzipped`,
);
