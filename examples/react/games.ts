import { formatProblem, formatRecord, parseRecord, parseScenario, replay, Session } from 'battlechart';
import battleText from 'battlechart/scenarios/first-battle.yaml?raw';
import waveText from 'battlechart/scenarios/first-wave.yaml?raw';

export const GAMES = { battle: battleText, wave: waveText };

const SAVE = 'battlechart-companion';

export interface Opened {
  readonly session: Session;
  readonly notice?: string;
}

export function newGame(text: string, dice: 'seeded' | 'manual'): Opened {
  const read = parseScenario(text);
  if (!read.ok) throw new Error(read.problems.map((problem) => formatProblem(problem)).join('\n'));
  const session = new Session(read.ruleSet, { scenario: read.scenario, dice, seed: Date.now() % 2 ** 32 });
  session.send({ type: 'start' });
  return { session };
}

export function save(session: Session): void {
  localStorage.setItem(SAVE, formatRecord(session.record()));
}

/** The game that was on the table, as far as it still plays. What does not play is set aside, not lost. */
export function resume(): Opened {
  const saved = localStorage.getItem(SAVE);
  if (saved === null) return newGame(GAMES.battle, 'seeded');
  const read = parseRecord(saved);
  const played = read.ok ? replay(read.ruleSet, read.record) : undefined;
  if (played && !played.divergence) return played;
  localStorage.setItem(`${SAVE}-set-aside`, saved);
  if (played) return { ...played, notice: `The saved game stops at step ${played.divergence?.step}.` };
  return { ...newGame(GAMES.battle, 'seeded'), notice: 'The saved game could not be read.' };
}
