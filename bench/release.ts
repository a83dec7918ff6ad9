import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { parse } from 'yaml';
import { earlierOptions } from '../scenario/migration.js';
import { settingOf } from './row.js';

export const RELEASE_COMMIT = 'c383cc9';
export const RELEASE_FOLDER = 'reports/release';
export const RACE_FILE = `${RELEASE_FOLDER}/scenarios/first-battle.yaml`;
const KEPT = ['dist', 'scenarios', 'package.json'];

/** From the repository's history, with today's compiler and dependencies, so that only our code differs. */
export function buildRelease(): void {
  rmSync(RELEASE_FOLDER, { recursive: true, force: true });
  mkdirSync(RELEASE_FOLDER, { recursive: true });
  execFileSync('git', ['archive', '--output', `${RELEASE_FOLDER}/source.tar`, RELEASE_COMMIT]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: RELEASE_FOLDER });
  execSync(`npx tsc -p ${RELEASE_FOLDER}/tsconfig.build.json --noCheck --declaration false`, {
    stdio: 'inherit',
  });
  // Its source and tests would be taken for ours by whatever walks the project.
  for (const name of readdirSync(RELEASE_FOLDER))
    if (!KEPT.includes(name)) rmSync(`${RELEASE_FOLDER}/${name}`, { recursive: true });
}

/** A scenario's file as a text with the options under which today's code plays it as the release did. */
export function asReleased(file: string): string {
  const text = readFileSync(file, 'utf8');
  const { ruleSet, scenario } = settingOf(text);
  const earlier = earlierOptions(ruleSet, { rulesVersion: 1, scenario, steps: [] });
  const written: { options?: object } = parse(text);
  return JSON.stringify({ ...written, options: { ...written.options, ...earlier } });
}
