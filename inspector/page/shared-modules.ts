import * as xstate from 'xstate';
import * as analysis from '../../analysis/index.js';
import * as battlechart from '../../index.js';
import * as kit from '../../kit.js';
import { own } from '../../model/json.js';
import * as pathing from '../../pathing/index.js';
import type { SHARED_MODULES } from './page-data.js';

const modules: Record<(typeof SHARED_MODULES)[number], object> = {
  battlechart,
  'battlechart/kit': kit,
  'battlechart/pathing': pathing,
  'battlechart/analysis': analysis,
  xstate,
};

export type CommonModule = (
  require: (name: string) => unknown,
  module: { exports: object },
  exports: object,
) => void;

/** Runs a module of rules on the page's own copy of the package, and gives its exports. */
export function load(code: CommonModule): object {
  const module = { exports: {} };
  code((name) => own(modules, name), module, module.exports);
  return module.exports;
}
