import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import open from 'open';
import type { TextFile } from '../../inspector/page/page-data.js';
import { looksLikeRecord, readRecord } from '../../play/read-record.js';
import type { RuleSet } from '../../play/rule-set.js';
import { readScenario } from '../../scenario/read-scenario.js';
import { refuseToReplace, writeText } from '../files.js';
import { bundleRules } from '../inspect/bundle.js';
import { loadSamples, pageHtml } from '../inspect/html.js';
import { readTextFile, type Source, servePage } from '../inspect/serve.js';
import { varied } from '../inspect/varied.js';
import { refuseFile } from '../load.js';
import type { RulesOption, VariantOptions } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { Failure, print, type Terminal } from '../terminal.js';
import { showWarnings } from '../warnings.js';

export interface InspectOptions extends RulesOption, VariantOptions {
  readonly out?: string;
  readonly watch?: boolean;
  readonly port?: number;
  readonly open: boolean;
}

async function readSoundFile(path: string, ruleSets: readonly RuleSet[]): Promise<TextFile> {
  const file = await readTextFile(path);
  const scenario = readScenario(file.text, ruleSets);
  const read = !scenario.ok && looksLikeRecord(file.text) ? readRecord(file.text, ruleSets) : scenario;
  showWarnings(path, scenario.warnings);
  if (!read.ok) throw refuseFile(path, read.problems);
  return file;
}

/** The address has been printed, so a machine without a browser loses nothing. */
async function showInBrowser(url: string, { out }: Terminal, options: InspectOptions): Promise<void> {
  if (!out.isTTY || !options.open || options.out !== undefined) return;
  const browser = await open(url).catch(() => undefined);
  browser?.on('error', () => {});
}

async function watch(
  path: string,
  terminal: Terminal,
  options: InspectOptions,
  source?: Source,
): Promise<void> {
  const { url, close } = await servePage(path, options.port ?? 0, options.rules, source);
  const interrupted = new Promise((stop) => process.once('SIGINT', stop));
  print(terminal.out, [
    `The inspector is at ${url} and follows ${[path, ...(options.with ?? [])].join(', ')}. Press Ctrl-C to stop.`,
  ]);
  await showInBrowser(url, terminal, options);
  await interrupted;
  await close();
}

export async function inspect(
  path: string | undefined,
  options: InspectOptions,
  terminal: Terminal,
): Promise<void> {
  if (options.watch && path === undefined) throw new Failure('--watch needs a file to watch');
  if (options.port !== undefined && !options.watch) throw new Failure('--port is for --watch');
  const isVaried = Boolean(options.with || options.set);
  if (isVaried && path === undefined) throw new Failure('--with and --set need a scenario file to change');
  const ruleSets = await loadRuleSets(options.rules);
  const source = isVaried && path !== undefined ? varied(path, ruleSets, options) : undefined;
  if (options.watch && path !== undefined) {
    if (!source) showWarnings(path, readScenario((await readTextFile(path)).text, ruleSets).warnings);
    return watch(path, terminal, options, source);
  }
  const target = options.out ?? `${parse(path ?? 'battlechart').name}.inspector.html`;
  const file = path === undefined ? undefined : await (source?.read() ?? readSoundFile(path, ruleSets));
  const rules = options.rules === undefined ? undefined : await bundleRules(options.rules);
  await refuseToReplace(target, [path, ...(options.with ?? []), ...(rules?.files ?? [])]);
  await writeText(target, await pageHtml({ file, samples: await loadSamples() }, rules?.code));
  print(terminal.out, [
    `The inspector is in ${resolve(target)}. It opens in any browser, and needs no network.`,
  ]);
  await showInBrowser(pathToFileURL(target).href, terminal, options);
}
