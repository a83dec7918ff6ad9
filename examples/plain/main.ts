import {
  choices,
  describe,
  describeChoice,
  formatRecord,
  parseRecord,
  parseScenario,
  replay,
  Session,
} from 'battlechart';
import battleText from 'battlechart/scenarios/first-battle.yaml?raw';
import waveText from 'battlechart/scenarios/first-wave.yaml?raw';

function add(tag: string, text: string, onclick?: () => void): void {
  document.body.append(Object.assign(document.createElement(tag), { textContent: text, onclick }));
}

function show(session: Session): void {
  localStorage.setItem('game', formatRecord(session.record()));
  document.body.replaceChildren();
  add('button', 'New battle', () => begin(battleText));
  add('button', 'New wave', () => begin(waveText));
  add('button', 'Real dice', () => session.send({ type: 'correct', dice: 'manual' }));
  add('button', 'Undo', () => session.undo());
  const question = choices(session.getSnapshot());
  add('h2', question ? describe(question) : 'The game is over.');
  if (question)
    for (const event of question.events)
      add('button', describeChoice(question, event), () => session.send(event));
  for (const entry of session.journal().slice(-20).reverse()) add('p', describe(entry));
}

function play(session: Session): void {
  session.subscribe(() => show(session));
  show(session);
}

function begin(text: string): void {
  const read = parseScenario(text);
  if (read.ok) play(new Session(read.ruleSet, { scenario: read.scenario, seed: Date.now() % 2 ** 32 }));
  else for (const { cause } of read.problems) add('p', cause);
}

const saved = parseRecord(localStorage.getItem('game') ?? '');
if (saved.ok) play(replay(saved.ruleSet, saved.record).session);
else begin(battleText);
