// Redraws the pictures of the manual. A test fails when they no longer show the machines.
import { main } from '../cli/main.js';
import { STOCK_RULE_SETS } from '../rulesets/stock.js';

const pictures = [
  ...STOCK_RULE_SETS.flatMap(({ id }) => [
    `${id} --out docs/${id}-chart.svg`,
    `${id} --out docs/${id}-overview.svg --overview`,
  ]),
  'scenarios/first-battle.yaml --with scenarios/variants/ambush.yaml --out docs/ambush-overview.svg --overview',
];

for (const args of pictures)
  process.exitCode ||= await main(['chart', ...args.split(' ')], {
    out: process.stdout,
    err: process.stderr,
  });
