// The desk and a slow bot, whose answers these tests let through one at a time.
import { expect, it } from 'vitest';
import { battle, createBot, Session } from '../../../index.js';
import { Desk } from '../../../inspector/page/work/desk.js';
import { toFragment } from '../../../inspector/page/work/link.js';
import { answersTo } from '../../../inspector/page/worker/puzzle.js';
import { playOut } from '../../../play/play-out.js';
import { SCUFFLE } from './scenarios.js';

function setUp() {
  let pending = null;
  const thinker = {
    think: (puzzle, hear) => {
      pending = { answers: answersTo(battle, puzzle), hear };
    },
    stop: () => {
      pending = null;
    },
  };
  const file = { name: 'mine.yaml', text: SCUFFLE };
  const desk = new Desk([battle], { file, samples: [file] }, undefined, thinker);
  return Object.assign(desk, {
    answer: (given = pending.answers.next().value) => pending.hear(given),
    isAsking: () => pending !== null,
    timeline: () => desk.getState().work.timeline,
  });
}

function thinking() {
  const desk = setUp();
  desk.play.decide({ type: 'start' });
  desk.play.handOver('party', 'search');
  desk.play.tick();
  expect(desk.getState().isThinking).toBe(true);
  return desk;
}

it('waits for the answer however often it is urged on, and then takes it', () => {
  const desk = thinking();
  desk.play.tick();
  desk.play.forward('round');
  desk.tell(undefined);
  expect(desk.timeline().decisions).toHaveLength(1);
  desk.answer();
  expect(desk.timeline().decisions).toHaveLength(2);
  expect(desk.getState()).toMatchObject({
    isThinking: false,
    running: 'bots',
    work: { at: desk.timeline().end },
  });
});

it.each([
  ['a pause', (desk) => desk.play.run('nothing')],
  ['an undo', (desk) => desk.undo()],
  ['a step back', (desk) => desk.play.back('microstep')],
  ['an edit', (desk) => desk.edit((text) => text.replace('health: 3', 'health: 4'))],
  ['a broken text', (desk) => desk.type('rules: [', {})],
  ['a choice by hand', (desk) => desk.play.decide(desk.timeline().questionAt(desk.timeline().end).events[0])],
  ['taking the side back', (desk) => desk.play.handOver('party', undefined)],
  ['a new seed', (desk) => desk.play.restart(5)],
])('stops the thought at %s', (_, change) => {
  const desk = thinking();
  change(desk);
  expect([desk.getState().isThinking, desk.isAsking()]).toEqual([false, false]);
});

it('plays to the same end by ▶ as round by round', () => {
  const [played, stepped] = [thinking(), thinking()];
  played.play.run('game');
  while (played.getState().running === 'game')
    played.getState().isThinking ? played.answer() : played.play.tick();
  stepped.play.run('nothing');
  while (stepped.timeline().questionAt(stepped.timeline().end))
    stepped.getState().isThinking ? stepped.answer() : stepped.play.forward('round');
  expect(played.timeline().record().outcome).not.toBeNull();
  expect(stepped.timeline().record()).toEqual(played.timeline().record());
});

it('opens a simulated game decision by decision, as the bot played it', () => {
  const desk = setUp();
  desk.play.openSimulated(7, 'search');
  desk.answer();
  expect(desk.timeline().decisions).toHaveLength(1);
  while (desk.getState().isThinking) desk.answer();
  const session = new Session(battle, { scenario: desk.timeline().scenario, seed: 7 });
  playOut(session, createBot('search', battle, 7));
  expect(desk.timeline().record()).toEqual(session.record());
  expect(desk.getState().work.at).toBe(desk.timeline().end);
});

it('tells of a failure in the worker, and keeps the game', () => {
  const desk = thinking();
  desk.answer({ failure: 'out of cheese' });
  expect(desk.getState()).toMatchObject({
    isThinking: false,
    running: 'nothing',
    notice: { details: ['out of cheese'] },
  });
  expect(desk.timeline().decisions).toHaveLength(1);
});

it('keeps the search bot in a link', async () => {
  const other = setUp();
  await other.openLink(await toFragment(thinking().saved()));
  expect([...other.getState().work.bots]).toEqual([['party', 'search']]);
});
