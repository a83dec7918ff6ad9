import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { loadSamples } from '../../../cli/inspect/html.js';
import { battle, createBot, formatRecord, replay, Session } from '../../../index.js';
import { setValue } from '../../../inspector/page/edit/scenario-text.js';
import { automaticBetween, removedCandidates } from '../../../inspector/page/play/automatic.js';
import { Desk } from '../../../inspector/page/work/desk.js';
import { isLink, MAX_LINK_BYTES, toFragment } from '../../../inspector/page/work/link.js';
import { playOut } from '../../../play/play-out.js';
import { STOCK_RULE_SETS } from '../../../rulesets/stock.js';
import { AMBUSH, LANE, VIGIL } from './scenarios.js';

const samples = await loadSamples();

function deskOn(text, { kept = undefined, ruleSets = STOCK_RULE_SETS } = {}) {
  const desk = new Desk(ruleSets, { file: { name: 'mine.yaml', text }, samples: samples.slice(0, 1) }, kept);
  return Object.assign(desk, {
    work: () => desk.getState().work,
    notice: () => desk.getState().notice?.key,
    game: () => desk.work().timeline.frame(desk.work().at).game,
  });
}

function played(text, rounds) {
  const desk = deskOn(text);
  for (let i = 0; i < rounds; i++) desk.play.forward('round');
  return desk;
}

describe('time', () => {
  it.each(samples)('tells $name microstep by microstep just as a session does', ({ text }) => {
    const { timeline } = played(text, 4).work();
    const { session, divergence } = replay(timeline.ruleSet, timeline.record());
    expect(divergence).toBeUndefined();
    expect(timeline.entries).toEqual(session.journal());
    expect(timeline.frame(timeline.end).game).toEqual(session.getSnapshot().context);
    expect(timeline.end).toBeGreaterThan(session.position);
  });

  it('ties a line of the journal to the microstep that wrote it', () => {
    const { timeline } = played(VIGIL, 7).work();
    const at = timeline.frameOfEntry(timeline.entries.findIndex(({ type }) => type === 'damaged'));
    const health = (index) => timeline.frame(index).game.units.map(({ hp }) => hp);
    expect([health(at - 1), health(at)]).toEqual([
      [9, 7, 3],
      [8, 7, 3],
    ]);
    expect(timeline.frame(at).game.round).toBe(6);
  });

  it.each(['microstep', 'decision', 'round'])('goes back by a %s the way it came', (stride) => {
    const desk = deskOn(VIGIL);
    const stops = [0, 1, 2].map(() => {
      const { at } = desk.work();
      desk.play.forward(stride);
      return at;
    });
    expect(new Set(stops).size).toBe(3);
    for (const stop of stops.reverse()) {
      desk.play.back(stride);
      expect(desk.work().at).toBe(stop);
    }
  });

  it('keeps what followed when the same choice is taken again, and undoes another', () => {
    const desk = played(VIGIL, 3);
    const { timeline } = desk.work();
    const whole = timeline.record();
    desk.play.goTo(timeline.restAfter(1));
    desk.play.decide(whole.steps[1].event);
    expect(timeline.record()).toEqual(whole);
    desk.play.goTo(timeline.restAfter(1));
    desk.play.decide(
      timeline
        .questionAt(desk.work().at)
        .events.find((one) => JSON.stringify(one) !== JSON.stringify(whole.steps[1].event)),
    );
    expect([timeline.decisions.length, desk.notice()]).toEqual([2, 'notice.branched']);
    desk.undo();
    expect(desk.work().timeline.record()).toEqual(whole);
  });

  it('lets a bot answer for its side only, and leaves dice to the table', () => {
    const desk = deskOn(AMBUSH);
    const asked = () => desk.work().timeline.questionAt(desk.work().at);
    desk.play.decide({ type: 'correct', dice: 'manual' });
    desk.play.decide({ type: 'start' });
    desk.play.tick();
    expect(desk.work().timeline.decisions).toHaveLength(2);
    desk.play.handOver('party', 'greedy');
    for (let i = 0; i < 20; i++) desk.play.tick();
    expect(asked()).toMatchObject({ kind: 'roll', chance: true });
    expect(desk.work().timeline.decisions.map(({ type }) => type)).not.toContain('roll');
  });
});

it('shows what removed each candidate of an automatic choice', () => {
  const desk = deskOn(AMBUSH);
  for (const type of ['start', 'end-turn', 'end-turn']) desk.play.decide({ type });
  const { timeline, at } = desk.work();
  const [index, asking] = automaticBetween(timeline, 0, at, 9).find(
    ([, { question }]) => question.kind === 'target',
  );
  expect(asking.question.events).toEqual([{ type: 'target', target: 'wren' }]);
  expect(removedCandidates(asking, battle.scene(timeline.frame(index).game))).toMatchObject([
    { name: 'ash', refusal: { rule: 'battle.enemy.targets' } },
  ]);
});

describe('changing the scenario', () => {
  const setStamina = (desk, value) =>
    desk.edit((text) => setValue(text, ['adventurers', 0, 'stamina'], value));

  function walked() {
    const desk = deskOn(VIGIL);
    for (const event of [{ type: 'start' }, { type: 'move', path: ['B1', 'C1'] }, { type: 'end-turn' }])
      desk.play.decide(event);
    return desk;
  }

  it('keeps the game where its decisions stay legal', () => {
    const desk = walked();
    setStamina(desk, 3);
    expect(desk.game().units[0]).toMatchObject({ at: 'C1', stamina: 3 });
    expect(desk.notice()).toBeUndefined();
  });

  it.each([
    ['undo', (desk) => desk.undo()],
    ['the opposite change', (desk) => setStamina(desk, 2)],
  ])('says when decisions are lost, and %s brings them back', (_, takeBack) => {
    const desk = walked();
    const before = desk.saved();
    setStamina(desk, 1);
    expect(desk.getState().notice).toMatchObject({ key: 'notice.shortened', values: { kept: 1, count: 3 } });
    takeBack(desk);
    expect(desk.saved()).toEqual(before);
  });

  it('brings decisions back when typing passes through a text that cut them off', () => {
    const desk = walked();
    for (const stamina of ['1', '', '3']) desk.type(VIGIL.replace('stamina: 2', `stamina: ${stamina}`), {});
    expect(desk.work().timeline.decisions).toHaveLength(3);
  });

  it('refuses a change that would break it', () => {
    const desk = deskOn(VIGIL);
    desk.edit((text) => setValue(text, ['adventurers', 0, 'at'], 'A2'));
    expect([desk.notice(), desk.work().text, desk.getState().past]).toEqual([
      'notice.edit-refused',
      VIGIL,
      [],
    ]);
  });

  it('keeps broken text as a draft, which the board may not overwrite, and undoes a burst of typing as one', () => {
    const desk = walked();
    const burst = {};
    desk.type(`${VIGIL}c`, burst);
    desk.type(`${VIGIL}colour: red`, burst);
    setStamina(desk, 3);
    expect(desk.work().draft.problems).toMatchObject([{ line: 13, path: 'colour' }]);
    expect([desk.notice(), desk.game().units[0].at]).toEqual(['notice.mend-first', 'C1']);
    desk.undo();
    expect(desk.work()).toMatchObject({ text: VIGIL });
    expect(desk.work().draft).toBeUndefined();
    desk.redo();
    expect(desk.work().draft.text).toBe(`${VIGIL}colour: red`);
  });
});

describe('records', () => {
  it.each(samples)('opens a game of $name at its end, with text that reads as its scenario', ({ text }) => {
    const record = played(text, 2).work().timeline.record();
    const desk = deskOn(formatRecord(record));
    expect(desk.work().at).toBe(desk.work().timeline.end);
    expect(deskOn(desk.work().text).work().timeline.scenario).toEqual(record.scenario);
    expect(desk.work().timeline.record()).toEqual(record);
  });

  it('shows one that no longer fits up to where it parts', () => {
    const record = played(VIGIL, 3).work().timeline.record();
    const desk = deskOn(
      formatRecord({ ...record, steps: record.steps.with(2, { ...record.steps[2], check: '0' }) }),
    );
    expect(desk.getState().notice).toMatchObject({ key: 'notice.diverged', values: { step: 3 } });
    expect(desk.work().timeline.record().steps).toEqual(record.steps.slice(0, 2));
  });

  it('opens the very game that a simulation played', () => {
    const desk = deskOn(AMBUSH);
    desk.play.openSimulated(7, 'random');
    const session = new Session(battle, { scenario: desk.work().timeline.scenario, seed: 7 });
    playOut(session, createBot('random', battle, 7));
    expect(desk.work().timeline.record()).toEqual(session.record());
  });
});

describe('rules that throw', () => {
  const jinx = () => {
    throw new Error('jinxed');
  };
  const ruleSets = [battle.extend({ effects: { jinx: { apply: jinx } } })];
  const text = VIGIL.replace(
    'dice: 1 }',
    'dice: 1, abilities: [{ name: jinx, when: end-of-round, effect: jinx }] }',
  );

  it('leave the game where it was last sound, in play and in a record', () => {
    const desk = deskOn(text, { ruleSets });
    for (const type of ['start', 'end-turn', 'end-turn']) desk.play.decide({ type });
    expect(desk.getState().notice).toMatchObject({ key: 'notice.crash', details: ['jinxed'] });
    const record = desk.work().timeline.record();
    desk.play.decide({ type: 'move', path: ['B2'] });
    expect(desk.game().units[1].at).toBe('B2');

    const steps = [...record.steps, { event: { type: 'end-turn' }, check: '' }];
    const opened = deskOn(formatRecord({ ...record, steps }), { ruleSets });
    expect(opened.getState().notice).toMatchObject({
      values: { step: 3 },
      causes: [{ cause: 'Error: jinxed' }],
    });
    expect(opened.work().timeline.decisions).toHaveLength(2);
  });
});

describe('links', () => {
  const packed = (text) => `#v1.${deflateSync(text).toString('base64url')}`;

  it('hold the whole game, its moment and its bots', async () => {
    const desk = played(LANE, 2);
    desk.play.handOver('red', 'passive');
    desk.play.back('microstep');
    const other = deskOn(VIGIL);
    await other.openLink(`file:///elsewhere.html${await toFragment(desk.saved())}`);
    expect(other.saved()).toEqual(desk.saved());
    expect(other.work().at).toBe(desk.work().at);
  });

  it('of version 1 open for ever', async () => {
    const desk = deskOn(LANE);
    await desk.openLink(readFileSync(new URL('./link-v1.txt', import.meta.url), 'utf8'));
    expect(desk.notice()).toBe('notice.earlier-rules');
    expect(desk.work().timeline.decisions).toHaveLength(3);
    expect(desk.game().units[0]).toMatchObject({ id: 'ash', at: 'C1' });
    expect([...desk.work().bots]).toEqual([['party', 'random']]);
  });

  const wrapped = (link, joint, width = 72) => link.match(new RegExp(`.{1,${width}}`, 'g')).join(joint);

  it.each([
    ['wrapped', (link) => wrapped(link, '\r\n')],
    ['wrapped inside its version', (link) => link.replace('#v1.', '#v\n1.\n')],
    ['quoted in a reply', (link) => `> > ${wrapped(link, '\n> > ')}\n> >\n> > See you on Friday`],
    ['wrapped with equals signs', (link) => wrapped(link, '=\n', 75)],
    ['wrapped, and pasted in the address bar', (link) => wrapped(link, '%20')],
    ['wrapped, and followed by words', (link) => `${wrapped(link, '\n')} and tell me ${'so '.repeat(99)}`],
    ['followed by a word on the next line', (link) => `Try it:\n${link}\nBob`],
    ['in angle brackets', (link) => `<${link}>`],
    ['in round brackets', (link) => `[the ford](${link})`],
    ['in quotes', (link) => `«${link}»`],
    ['ended with a full stop', (link) => `See ${link}.`],
    ['escaped', (link) => `${link.replace('#', '%23')}%3E`],
  ])('open when they are %s', async (_, dress) => {
    const sent = played(LANE, 2).saved();
    const text = dress(`file:///C:/My%20games/page.html${await toFragment(sent)}`);
    const desk = deskOn(VIGIL);
    await desk.openLink(text);
    expect([isLink(text), desk.saved()]).toEqual([true, sent]);
  });

  it('are told from other pasted text, even when they are cut at their start', () => {
    const texts = [
      'file:///page.html#v1',
      '<file:///page.html#>',
      'file:///page.html#v1.eJ',
      VIGIL,
      '# v2 of the map',
    ];
    expect(texts.map(isLink)).toEqual([true, true, true, false, false]);
  });

  it.each([
    ['without its last line', (link) => wrapped(link, '\n').replace(/\n.*$/, ''), 'notice.link-broken'],
    ['cut short', (link) => link.slice(0, -9), 'notice.link-broken'],
    [
      'mistyped',
      (link) => `${link.slice(0, 60)}${link[60] === 'A' ? 'B' : 'A'}${link.slice(61)}`,
      'notice.link-broken',
    ],
    ['no link at all', () => '#chapter-2', 'notice.link-broken'],
    ['of another shape', () => packed('{"text":7}'), 'notice.link-broken'],
    ['from a newer program', (link) => link.replace('v1', 'v2'), 'notice.link-newer'],
    ['over the limit', () => packed(' '.repeat(MAX_LINK_BYTES + 1)), 'notice.link-large'],
  ])('that are %s leave the work as it was', async (_, spoil, notice) => {
    const desk = played(VIGIL, 2);
    const before = desk.saved();
    await desk.openLink(spoil(await toFragment(deskOn(LANE).saved())));
    expect([desk.notice(), desk.saved()]).toEqual([notice, before]);
  });
});

describe('work that was saved under version 1 of the rules', () => {
  const asVersionOne = (text) => {
    const work = { ...played(text, 2).saved(), rulesVersion: 1, reading: undefined };
    return deskOn(text, { kept: { id: 'old', work, past: [], future: [] } });
  };
  const WRITTEN = 'maimedTrueDamage: halved';

  it('opens with the earlier readings written into its text, says so, and is not migrated twice', () => {
    const desk = asVersionOne(`# My notes\n${VIGIL}`);
    expect(desk.getState().notice).toMatchObject({
      key: 'notice.earlier-rules',
      details: expect.arrayContaining([WRITTEN]),
    });
    expect(desk.work().text).toMatch(/^# My notes\n/);
    expect(desk.work().text).toContain(WRITTEN);
    expect(desk.game().scenario.options).toMatchObject({
      maimedTrueDamage: 'halved',
      listedRoute: 'first-found',
    });
    const again = deskOn(VIGIL, { kept: { id: 'old', work: desk.saved(), past: [], future: [] } });
    expect([again.notice(), again.work().text]).toEqual([undefined, desk.work().text]);
  });

  it('opens too if an anchor keeps its options from being changed in place', () => {
    const text = `${VIGIL.replace(/^options:.*\n/m, '')}\noptions: &mine { roundLimit: 9 }\n`;
    expect(asVersionOne(text).game().scenario.options).toMatchObject({
      roundLimit: 9,
      maimedTrueDamage: 'halved',
    });
  });
});

it('says that a variant is one, and keeps the work', () => {
  const desk = deskOn(VIGIL);
  desk.open({ name: 'ambush.yaml', text: readFileSync('scenarios/variants/ambush.yaml', 'utf8') });
  expect([desk.notice(), desk.work().text]).toEqual(['notice.variant', VIGIL]);
});
