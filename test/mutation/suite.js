// The example tests as one script. Running it again gives fresh modules, without compiling anything.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';

const EXAMPLES =
  /^(abilities|battle|formulas|onslaught|pathing)\/|^(manual\/(formulas|forum-rules|recipes)|reading\/(own-rules|idle-keys|aims)|analysis\/dead-rules\/reasons)\./;
// Generated games would kill more, but take hours.
const GENERATED = /\/(properties|straightest|sweep|every-effect)\./;

export const FILES = readdirSync('test', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.test.ts') && EXAMPLES.test(file) && !GENERATED.test(file))
  .sort();

const { outputFiles, metafile } = buildSync({
  stdin: {
    contents: `module.exports = {${FILES.map((file) => `'${file}': () => require('./${file}')`)}}`,
    resolveDir: 'test',
  },
  bundle: true,
  packages: 'external',
  alias: {
    'battlechart/kit': './kit.ts',
    'battlechart/pathing': './pathing/index.ts',
    battlechart: './index.ts',
  },
  platform: 'node',
  format: 'cjs',
  define: { 'import.meta.url': JSON.stringify(pathToFileURL(resolve('test/support/table.ts'))) },
  ignoreAnnotations: true,
  metafile: true,
  write: false,
});
const script = compileFunction(outputFiles[0].text, ['module', 'require']);

const libraries = {};
for (const { path } of Object.values(metafile.outputs)[0].imports) libraries[path] ??= await import(path);

/** As much of vitest as the example tests use. */
function collector(add) {
  const withEach = (declare) =>
    Object.assign(declare, {
      each: (rows) => (name, body) => {
        for (const [index, row] of rows.entries())
          declare(`${name} (row ${index + 1})`, () => (rows.every(Array.isArray) ? body(...row) : body(row)));
      },
    });
  const test = withEach((name, run) => add({ name, run }));
  return { expect, test, it: test, describe: withEach((_, body) => body()) };
}

/** Gives the tests of a file, which is loaded when it is first asked for. */
export function freshSuite() {
  const tests = {};
  let loading;
  const vitest = collector((test) => loading.push(test));
  const module = {};
  script(module, (name) => (name === 'vitest' ? vitest : libraries[name]));
  return (file) => {
    if (!tests[file]) {
      loading = tests[file] = [];
      module.exports[file]();
    }
    return tests[file];
  };
}
