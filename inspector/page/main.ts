// The one script of the page. Its worker runs it too, so each part is started only where it is needed.
import './without-eval.js';
import { ruleSetsIn } from '../../play/rule-set.js';
import { withStock } from '../../rulesets/stock.js';
import { START } from './page-data.js';
import type { CommonModule } from './shared-modules.js';
import { serve } from './worker/serve.js';

async function start(rules?: CommonModule): Promise<void> {
  const ruleSets = withStock(rules ? ruleSetsIn((await import('./shared-modules.js')).load(rules)) : []);
  if (typeof document === 'undefined') serve(ruleSets);
  else await (await import('./show-page.js')).showPage(ruleSets);
}

// Without this, rules that throw as they load would leave a blank page.
function apologise(error: unknown): void {
  globalThis.document?.body.append(`Battlechart could not start: ${error}`);
  reportError(error);
}

Object.assign(globalThis, { [START]: (rules?: CommonModule) => start(rules).catch(apologise) });
