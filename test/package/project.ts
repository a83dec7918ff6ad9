import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** These packages, at the versions that this project is tested with. */
export const tools = (...names) => names.map((name) => `${name}@${devDependencies[name]}`).join(' ');

// Settings that `npm run` exports would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|VITEST|INIT_CWD)/.test(name),
  ),
);

/** An empty project outside the checkout. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'battlechart-user-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const project = {
    folder,
    write(name, text) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    },
    attempt: (command, cwd = folder) =>
      spawnSync(command, { cwd, env, shell: true, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 500_000 }),
    /** Gives the output of a command that must succeed. */
    run(command, cwd = folder) {
      const { status, stdout, stderr } = project.attempt(command, cwd);
      if (status !== 0) throw new Error(`"${command}" exited ${status}\n${stdout}\n${stderr}`);
      return stdout;
    },
    install: (packages) => project.run(`npm install --prefer-offline --no-audit --no-fund ${packages}`),
    /** Installs what `npm run build` last made, as it would be published. */
    installPacked(others = '') {
      const [{ filename, files }] = JSON.parse(
        project.run(`npm pack --ignore-scripts --json --pack-destination "${folder}"`, process.cwd()),
      );
      project.install(`./${filename} ${others}`);
      return files.map(({ path }) => path);
    },
  };
  project.write('package.json', '{ "name": "user", "private": true, "type": "module" }');
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    jsx: 'react-jsx',
    types: ['node'],
    rootDir: '.',
    outDir: 'out',
  };
  project.write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['src'] }));
  return project;
}
