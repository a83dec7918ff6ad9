import { execSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { STOCK_RULE_SETS } from '../rulesets/stock.js';
import { scenarioSchema } from '../scenario/json-schema.js';
import { buildMount } from './build-mount.js';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
await buildMount('dist');
await import('./build-page.js');
chmodSync('dist/cli/bin.js', 0o755);
writeFileSync('dist/scenario.schema.json', `${JSON.stringify(scenarioSchema(STOCK_RULE_SETS), null, 1)}\n`);
