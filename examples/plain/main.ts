// The least that a playable app needs, with no framework: every choice is a button, and the board is only shown.
import { choices, describe, describeChoice, type Scene } from 'battlechart';
import { createBoard } from 'battlechart/pathing';
import { Companion, GAMES } from '../shared/companion.js';
import { centre, sizeOf } from '../shared/hexes.js';
import { ignoreDoubleTaps } from '../shared/taps.js';
import { detailsOf, headingOf, inPlay, roundOf, shortName } from '../shared/words.js';

const companion = new Companion('battlechart-plain');

function make(tag: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

const button = (text: string, onclick: () => void, disabled = false): HTMLElement =>
  Object.assign(make('button', text), { onclick, disabled });

function boardOf(map: string, { pieces, sides }: Scene): HTMLElement {
  const { hexes } = createBoard(map);
  const { width, height } = sizeOf(hexes);
  const cells = hexes.map((hex) => {
    const piece = pieces.find(({ at }) => at === hex);
    const cell = make('div', hex, make('b', piece ? shortName(piece) : ''));
    const { x, y } = centre(hex);
    cell.className = `side-${sides.indexOf(piece?.side ?? '')}`;
    cell.style.cssText = `left: ${(100 * x) / width}%; top: ${(100 * y) / height}%; width: ${5000 / width}%`;
    return cell;
  });
  const board = make('figure', ...cells);
  board.style.aspectRatio = `${width} / ${height}`;
  return board;
}

function show(): void {
  const { session, notice = '' } = companion.getSnapshot();
  const { ruleSet, position, steps } = session;
  const { context } = session.getSnapshot();
  const scene = ruleSet.scene(context);
  const question = choices(session.getSnapshot());
  const lines = session
    .journal()
    .filter(({ type }) => type !== 'decided')
    .slice(-20)
    .reverse();
  const dice = context.dice === 'manual' ? 'seeded' : 'manual';
  const headline = question ?? lines[0];
  const answers = question?.events.map((event) =>
    button(describeChoice(question, event, 'en', ruleSet), () => session.send(event)),
  );
  const pieces = inPlay(scene, question?.unit ?? scene.active).map((piece) =>
    make('li', make('b', headingOf(piece)), ...detailsOf(piece).map((line) => make('div', line))),
  );
  document.body.replaceChildren(
    make(
      'header',
      make('h1', roundOf(scene, context.round)),
      ...Object.entries(GAMES).map(([name, text]) => button(`New ${name}`, () => companion.begin(text))),
    ),
    boardOf(context.scenario.map, scene),
    make('h2', headline ? describe(headline, 'en', ruleSet) : ''),
    make('fieldset', ...(answers ?? [])),
    make('ol', ...lines.map((entry) => make('li', describe(entry, 'en', ruleSet)))),
    make('ul', ...pieces),
    Object.assign(make('p', notice), { role: 'alert' }),
    make(
      'footer',
      button('Undo', session.undo, position <= 1),
      button('Redo', session.redo, position === steps.length),
      button(
        `Real dice: ${dice === 'manual' ? 'off' : 'on'}`,
        () => session.send({ type: 'correct', dice }),
        !question,
      ),
    ),
  );
}

ignoreDoubleTaps();
companion.subscribe(show);
show();
