import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { startFromNothing } from './newcomer.js';
import { emptyProject } from './project.js';

const project = emptyProject();

test('an install from a git URL builds the package, and it is enough in a project from `npm init`', () => {
  project.write('package.json', '{ "name": "user", "type": "commonjs" }');
  project.install(`"git+${pathToFileURL(process.cwd())}"`);
  startFromNothing(project);
});
