import { battleBundle, IMPORTS } from './battle-bundle.js';

console.log('Minified and gzipped, beside XState. Each line adds to those above it.');
let before = 0;
for (const names of Object.values(IMPORTS)) {
  const { gzipped } = await battleBundle(process.cwd(), names);
  console.log(`${(gzipped / 1000).toFixed(1).padStart(6)} kB  ${names.slice(before).join(', ')}`);
  before = names.length;
}
