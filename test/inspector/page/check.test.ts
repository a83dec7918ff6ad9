import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playSteps } from '../../../analysis/rulings/play.js';
import { runRulings } from '../../../analysis/rulings/run.js';
import { shippedRulings } from '../../../cli/inspect/rulings.js';
import { battle, createBot, onslaught, Session } from '../../../index.js';
import { ClaimJudge, findingOn, openClaims } from '../../../inspector/page/check/claims.js';
import { acceptedAnew, expectationsIn } from '../../../inspector/page/check/expectations.js';
import { isAt, whyIdle } from '../../../inspector/page/check/idle-words.js';
import { Reviewer } from '../../../inspector/page/check/review.js';
import { rulingHere } from '../../../inspector/page/check/ruling-here.js';
import { playOf } from '../../../inspector/page/check/ruling-play.js';
import { withNewRuling, withRuling } from '../../../inspector/page/check/ruling-text.js';
import { wordsIn } from '../../../inspector/page/words/words.js';
import { Timeline } from '../../../inspector/page/work/timeline.js';
import { openFile } from '../../../inspector/page/work/work.js';
import { claimHolds } from '../../../play/claims.js';
import { playOut } from '../../../play/play-out.js';
import { localRunner, until } from './runners.js';
import { SCUFFLE, VIGIL, WELL } from './scenarios.js';

const workOf = (text) => openFile({ name: 'mine.yaml', text }, [battle, onslaught]);
const scenarioOf = (text) => workOf(text).timeline.scenario;
const sample = (name) => readFileSync(`scenarios/${name}.yaml`, 'utf8');

describe('claims', () => {
  const CLAIMS = `claims:
  - { name: true, always: round < 50 }
  - { name: false, always: unit("ash").at != "B1" }
  - { name: can, possible: unit("ash").at = "B1" }
  - { name: cannot, possible: round = 50 }
`;
  const statusesIn = (state) =>
    ['true', 'false', 'can', 'cannot'].map((name) => findingOn(state, name)?.status);

  it('are settled by a search of a small scenario, with the games that show them', async () => {
    const runner = localRunner();
    const judge = new ClaimJudge(runner);
    const scenario = scenarioOf(SCUFFLE + CLAIMS);
    await judge.follow(scenario);
    expect(statusesIn(judge.state.get())).toEqual(['proved', 'failed', 'met', 'ruled-out']);
    expect(runner.jobs).toEqual(['search']);
    const { game, isShortest } = findingOn(judge.state.get(), 'false').shown;
    expect([claimHolds(battle, game, scenario.claims[1]), isShortest]).toEqual([false, true]);
  });

  it('are cut short, and then only held or not seen, in a large one', async () => {
    const judge = new ClaimJudge(localRunner());
    const done = judge.follow(
      scenarioOf(VIGIL.replace('survive: 8', 'survive: 2').replaceAll('- -', 'camp camp') + CLAIMS),
    );
    const searched = await until(judge.state, (state) => state.searched);
    expect(statusesIn(searched)).toEqual(['cut-short', 'failed', 'met', 'cut-short']);
    await done;
    expect(statusesIn(judge.state.get())).toEqual(['held', 'failed', 'met', 'not-seen']);
    expect(judge.state.get().sampled.done).toBe(200);
    expect(openClaims(judge.state.get())).toEqual(['true', 'cannot']);
  });

  it('lose their verdicts at an edit', async () => {
    const judge = new ClaimJudge(localRunner());
    await judge.follow(scenarioOf(SCUFFLE + CLAIMS));
    const done = judge.follow(scenarioOf(SCUFFLE.replace('stamina: 1', 'stamina: 0') + CLAIMS));
    expect(statusesIn(judge.state.get())).toEqual([undefined, undefined, undefined, undefined]);
    await done;
    expect(statusesIn(judge.state.get())).toEqual(['proved', 'proved', 'ruled-out', 'ruled-out']);
  });
});

describe('a position as a ruling', () => {
  function playedOut(text, seed, dice) {
    const { ruleSet, scenario } = workOf(text).timeline;
    const session = new Session(ruleSet, { scenario, seed, dice });
    playOut(session, createBot('greedy', ruleSet, seed));
    return new Timeline(ruleSet, session.record());
  }

  it.each([
    ['first-battle', 'seeded'],
    ['drowned-bell', 'seeded'],
    ['tiny-duel', 'manual'],
    ['first-wave', 'seeded'],
    ['glassworks', 'seeded'],
  ])('is the same position, in a game of %s with %s dice', (name, dice) => {
    const text = sample(name);
    const timeline = playedOut(text, 5, dice);
    const { ruleSet, scenario, decisions } = timeline;
    for (const step of [1, Math.ceil(decisions.length / 2), decisions.length]) {
      const at = timeline.restAfter(step);
      const ruling = rulingHere({ timeline, at }, wordsIn('en', ruleSet));
      const played = playSteps(ruleSet, scenario, ruling.play);
      expect(ruleSet.scene(played.game)).toEqual(ruleSet.scene(timeline.frame(at).game));
      const all = { ...ruling, question: 'All?', expect: expectationsIn(played).slice(0, 50) };
      const kept = scenarioOf(withNewRuling(withNewRuling(text, ruling), all));
      expect(kept.rulings.slice(-2)).toEqual([ruling, all]);
      expect(runRulings(ruleSet, kept).filter(({ ok }) => !ok)).toEqual([]);
    }
  });

  it('leaves out a change of who rolls the dice, and keeps a correction', () => {
    const timeline = workOf(SCUFFLE).timeline;
    const events = [
      { type: 'start' },
      { type: 'correct', dice: 'manual' },
      { type: 'correct', unit: 'rat', hp: 3 },
    ];
    for (const event of events) expect(timeline.decide(timeline.end, event)).toBeUndefined();
    expect(playOf(timeline, 3)).toEqual([events[2]]);
  });

  it('asks about the last decision, and expects what it did', () => {
    const timeline = workOf(VIGIL).timeline;
    while (!timeline.questionAt(timeline.end).events.some(({ type }) => type === 'move'))
      timeline.decide(timeline.end, timeline.questionAt(timeline.end).events[0]);
    timeline.decide(timeline.end, { type: 'move', path: ['B1'] });
    const ruling = rulingHere({ timeline, at: timeline.end }, wordsIn('en', battle));
    expect(ruling.question).toMatch(/^What follows “.*B1.*” for ash in round 1\?$/);
    expect(ruling.expect.flatMap(({ holds }) => holds ?? [])).toEqual(['unit("ash").at = "B1"']);
  });

  it.each([
    ['[]', 'unit("ash").hp = 9', { holds: 'unit("ash").hp = 2' }],
    ['[]', 'unit("ash").at = "B1"', { holds: 'unit("ash").at = "A1"' }],
    ['[]', 'round > 4', { holds: 'not (round > 4)' }],
    ['[]', '{ unit: ash, ends: [C1] }', { unit: 'ash', ends: ['B1'] }],
    ['[]', '{ refused: end-turn }', { accepted: { type: 'end-turn' } }],
    ['[]', '{ outcome: victory }', { outcome: 'none' }],
    ['[]', '{ journal: turn-started, units: [rat] }', { journal: 'turn-started', units: ['ash'] }],
    ['[{ type: move, path: [B1, C1] }]', 'round = 1', { refused: { type: 'move', path: ['B1', 'C1'] } }],
  ])('is accepted anew after %s, where it expected %s', (play, old, now) => {
    const text = `${SCUFFLE}rulings:\n  - question: Well?\n    play: ${play}\n    expect:\n      - ${old}\n`;
    const scenario = scenarioOf(text);
    expect(runRulings(battle, scenario)[0].ok).toBe(false);
    const renewed = scenarioOf(
      withRuling(text, battle, 0, acceptedAnew(battle, scenario, scenario.rulings[0])),
    );
    expect(renewed.rulings[0].expect[0]).toMatchObject(now);
    expect(runRulings(battle, renewed)[0].ok).toBe(true);
  });
});

describe('the review of an edit', async () => {
  const files = (await shippedRulings()).filter(({ name }) => ['fatigue.yaml', 'gate.yaml'].includes(name));
  const PLAIN = SCUFFLE.replace(/options.*\n/, '');
  const WEARY = '{ name: weary foes, when: start-of-round, if: fatigue, effect: true-damage, to: enemies }';

  function reviewing() {
    const runner = localRunner();
    const reviewer = new Reviewer(runner, () => files, 0);
    const review = (text, language = 'en') => {
      reviewer.follow(workOf(text), language, 'mine');
      return until(reviewer.review, ({ isDone }) => isDone);
    };
    return { runner, reviewer, review };
  }

  it('starts no worker for a scenario with no rules of its own', async () => {
    const { runner, review } = reviewing();
    expect(await review(PLAIN)).toMatchObject({ own: [], shipped: { changed: [] }, idle: { rules: [] } });
    expect(runner.jobs).toEqual([]);
  });

  it('names the shipped ruling that a house rule changes, and leaves out a rule that names a piece', async () => {
    const { review } = reviewing();
    await review(PLAIN);
    const local = '{ name: rat trap, when: start-of-round, effect: heal, to: unit("rat") }';
    const { shipped, known } = await review(`${PLAIN}houseRules:\n  - ${local}\n  - ${WEARY}\n`);
    expect(shipped).toMatchObject({ held: 4, unfit: 0, leftOut: ['rat trap'] });
    expect(shipped.changed).toMatchObject([
      {
        question: 'Does fatigue hurt companions or enemies?',
        differences: [{ change: 'the house rule “weary foes”' }],
      },
    ]);
    expect(known).toEqual([]);
  });

  it('says a refused step in Russian words', async () => {
    const { shipped } = await reviewing().review(SCUFFLE, 'ru');
    const [{ question, differences }] = shipped.changed;
    expect(question + differences[0].expected + differences[0].now).not.toMatch(/[a-z]/);
  });

  it('forgets at once what an edit outdates, and keeps what it does not', async () => {
    const { runner, reviewer, review } = reviewing();
    const text = `${SCUFFLE}houseRules: [${WEARY}]\nrulings: [{ question: Hale?, expect: ['unit("ash").hp = 2'] }]\n`;
    expect((await review(text)).own).toMatchObject([{ ok: true }]);
    const next = review(text.replace('health: 2', 'health: 3'));
    expect([reviewer.review.get().own, reviewer.review.get().idle]).toEqual([undefined, undefined]);
    expect((await next).own).toMatchObject([{ ok: false }]);
    expect(runner.jobs).toEqual(['rulings', 'shipped', 'idle', 'rulings', 'idle']);
  });

  it('tells a rule that can never apply from one that only did not, in either language', async () => {
    const { review } = reviewing();
    const { idle } = await review(`${SCUFFLE}houseRules: [${WEARY}]\n`);
    expect(idle).toEqual({ rules: [expect.objectContaining({ name: 'weary foes', reason: 'condition' })] });
    expect(whyIdle(idle.rules[0], wordsIn('ru', battle))).not.toMatch(/[a-z]/);
    const large = WELL.replace('round = 2', 'round = 40').replace(
      'self.hp <= self.health / 2',
      'self.hp > 50',
    );
    const { idle: sampled, scenario } = await review(large);
    expect(sampled.games).toBe(100);
    const paths = [
      ['flow', 0],
      ['flow', 1],
      ['houseRules', 0],
      ['endings', 0],
      ['adventurers', 1, 'abilities', 0],
    ];
    expect(paths.map((path) => sampled.rules.find((rule) => isAt(rule, scenario, path))?.name)).toEqual([
      'storm',
      undefined,
      'lightning',
      undefined,
      'second wind',
    ]);
  });
});
