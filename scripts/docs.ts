import { writeFileSync } from 'node:fs';
import { STOCK_RULE_SETS } from '../rulesets/stock.js';
import { rulesPages } from './rules-pages.js';

for (const [file, text] of Object.entries(rulesPages(STOCK_RULE_SETS))) writeFileSync(file, text);
