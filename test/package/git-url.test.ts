import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { emptyProject } from './project.js';

const project = emptyProject();

test('an install from a git URL builds the package', () => {
  project.install(`"git+${pathToFileURL(process.cwd())}"`);
  expect(project.run('npx battlechart play node_modules/battlechart/scenarios/first-battle.yaml')).toContain(
    'Round 1',
  );
});
