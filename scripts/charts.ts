// Redraws the pictures of the manual. A test fails when they no longer show the machines.
import { main } from '../cli/main.js';
import { STOCK_RULE_SETS } from '../rulesets/stock.js';

for (const { id } of STOCK_RULE_SETS) {
  for (const args of [
    ['--out', `docs/${id}-chart.svg`],
    ['--out', `docs/${id}-overview.svg`, '--overview'],
  ]) {
    process.exitCode ||= await main(['chart', id, ...args], { out: process.stdout, err: process.stderr });
  }
}
