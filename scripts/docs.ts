import { writeFileSync } from 'node:fs';
import { STOCK_RULE_SETS } from '../rulesets/stock.js';
import { rulesPages } from './rules-pages.js';
import { stockPages } from './stock-pages.js';

const pages = { ...rulesPages(STOCK_RULE_SETS), ...stockPages() };
for (const [file, text] of Object.entries(pages)) writeFileSync(file, text);
