// The one script of the page. The balance panel's worker runs it too, and loads nothing that draws.
import './without-eval.js';
import * as xstate from 'xstate';
import * as analysis from '../../analysis/index.js';
import * as battlechart from '../../index.js';
import * as kit from '../../kit.js';
import { own } from '../../model/json.js';
import * as pathing from '../../pathing/index.js';
import { ruleSetsIn } from '../../play/rule-set.js';
import { withStock } from '../../rulesets/stock.js';
import { serveSimulations } from './balance/worker.js';
import { type SHARED_MODULES, START } from './page-data.js';

const modules: Record<(typeof SHARED_MODULES)[number], object> = {
  battlechart,
  'battlechart/kit': kit,
  'battlechart/pathing': pathing,
  'battlechart/analysis': analysis,
  xstate,
};

type CommonModule = (
  require: (name: string) => unknown,
  module: { exports: object },
  exports: object,
) => void;

async function start(rules?: CommonModule): Promise<void> {
  const module = { exports: {} };
  rules?.((name) => own(modules, name), module, module.exports);
  const ruleSets = withStock(ruleSetsIn(module.exports));
  if (typeof document === 'undefined') serveSimulations(ruleSets);
  else (await import('./show-page.js')).showPage(ruleSets);
}

Object.assign(globalThis, { [START]: start });
