import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { formatRecord } from '../../../index.js';
import { setValue } from '../../../inspector/page/edit/scenario-text.js';
import { about } from '../../../inspector/page/library/about.js';
import { openDatabase, overwrite, read } from '../../../inspector/page/library/database.js';
import { Library } from '../../../inspector/page/library/library.js';
import { Shelf } from '../../../inspector/page/library/shelf.js';
import { toFragment } from '../../../inspector/page/work/link.js';
import { STOCK_RULE_SETS } from '../../../rulesets/stock.js';
import { fixture } from '../../release/released.js';
import { AMBUSH, LANE, VIGIL } from './scenarios.js';

const samples = [
  { name: 'vigil.yaml', text: VIGIL },
  { name: 'ambush.yaml', text: AMBUSH },
];
const mine = (text) => ({ name: 'mine.yaml', text });

function storage(items = {}) {
  const methods = {
    getItem: (key) => held[key] ?? null,
    setItem: (key, text) => Object.assign(held, { [key]: text }),
    removeItem: (key) => delete held[key],
  };
  const held = Object.assign(Object.create(methods), items);
  return held;
}

let tabs = [];

beforeEach(() => {
  for (const tab of tabs) tab.keeper.forget();
  tabs = [];
  vi.restoreAllMocks();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', storage());
});
afterAll(() => {
  for (const tab of tabs) tab.keeper.forget();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** A new tab. It hears of other tabs' work only at `wake`, as one that the browser has put to sleep. */
async function openTab({
  file = undefined,
  page = '/page.html',
  ruleSets = STOCK_RULE_SETS,
  shipped = samples,
} = {}) {
  vi.stubGlobal('sessionStorage', storage());
  const shelf = new Shelf();
  await shelf.load();
  const library = new Library(ruleSets, { file, samples: shipped }, shelf, { page, written() {} });
  const { desk, keeper } = library;
  const tab = Object.assign(library, {
    work: () => desk.getState().work,
    notice: () => desk.getState().notice?.key,
    titles: () => library.own().map(({ work }) => about(work, 'en').title),
    healths: () => library.own().map(({ work }) => Number(/health: (\d+)/.exec(work.text)[1])),
    setHealth: (health) => desk.edit((text) => setValue(text, ['adventurers', 0, 'health'], health)),
    health: () => tab.work().timeline.scenario.adventurers[0].health,
    async wake() {
      keeper.settle();
      await shelf.load();
      await shelf.load();
    },
    /** Nothing that waits gets its turn after this. */
    closeAtOnce() {
      shelf.writeAll = async () => {};
      keeper.settle();
      return shelf.park();
    },
  });
  tabs.push(tab);
  await tab.wake();
  return tab;
}

async function editedTab(health, options = {}) {
  const tab = await openTab(options);
  tab.setHealth(health);
  await tab.wake();
  return tab;
}

describe('the list', () => {
  it('gains a sample only when it is edited, and keeps it whatever is opened and played afterwards', async () => {
    const tab = await openTab();
    tab.desk.play.forward('round');
    await tab.wake();
    expect(tab.titles()).toEqual([]);
    tab.setHealth(20);
    tab.openSample(samples[0]);
    expect(tab.health()).toBe(9);
    for (let i = 0; i < 60; i++) tab.desk.play.restart(i);
    await tab.wake();
    const next = await openTab();
    expect([next.health(), next.healths()]).toEqual([9, [20]]);
    next.resume(next.own()[0].id);
    expect(next.health()).toBe(20);
    next.desk.undo();
    expect(next.health()).toBe(9);
  });

  it('goes on with the game of a sample that was left', async () => {
    const tab = await openTab();
    tab.desk.play.forward('round');
    const game = tab.desk.saved();
    tab.openSample(samples[1]);
    tab.openSample(samples[0]);
    expect(tab.desk.saved()).toEqual(game);
  });

  it('gains the game of a sample that a later page has changed', async () => {
    const tab = await openTab();
    tab.desk.play.forward('round');
    await tab.wake();
    const later = await openTab({ shipped: [{ name: 'vigil.yaml', text: AMBUSH }] });
    expect(later.own().map(({ work }) => work)).toEqual([tab.desk.saved()]);
  });

  it('gains a file, a record and a link once each, however often they are opened', async () => {
    const tab = await openTab();
    tab.desk.play.forward('round');
    const record = { name: 'game.record.json', text: formatRecord(tab.work().timeline.record()) };
    const link = await toFragment(tab.desk.saved());
    for (const _ of [1, 2]) {
      tab.openFile(mine(LANE));
      tab.openFile(record);
      await tab.openLink(link);
    }
    expect(
      tab
        .own()
        .map(({ work }) => work.name)
        .sort(),
    ).toEqual(['game.record.json', 'mine.yaml', 'vigil.yaml']);
  });

  it('renames a scenario and its file, whether it is open or not, and that can be undone', async () => {
    const tab = await editedTab(20);
    const [{ id }] = tab.own();
    tab.rename(id, 'Брод: ночь / #2');
    expect([tab.work().timeline.scenario.name, tab.work().name]).toEqual([
      'Брод: ночь / #2',
      'брод-ночь-2.yaml',
    ]);
    tab.openSample(samples[1]);
    tab.rename(id, 'true');
    expect(tab.titles()).toEqual(['true']);
    tab.resume(id);
    tab.desk.undo();
    tab.desk.undo();
    expect([tab.work().timeline.scenario.name, tab.work().name]).toEqual(['The vigil', 'vigil.yaml']);
    tab.desk.type(VIGIL.replace('The vigil', 'The watch'), {});
    expect(tab.work().name).toBe('the-watch.yaml');
  });

  it('makes a duplicate that changes on its own', async () => {
    const tab = await editedTab(20);
    tab.duplicate(tab.own()[0].id, 'Twin');
    tab.setHealth(21);
    await tab.wake();
    const next = await openTab();
    expect([next.titles().sort(), next.healths().sort()]).toEqual([
      ['The vigil', 'Twin'],
      [20, 21],
    ]);
  });

  it('takes a delete back on a later visit, but not an erasure', async () => {
    const tab = await editedTab(20);
    const [{ id }] = tab.own();
    tab.delete(id);
    expect(tab.health()).toBe(9);
    await tab.wake();
    const next = await openTab();
    expect(next.healths()).toEqual([]);
    next.restore(id);
    expect(next.healths()).toEqual([20]);
    next.delete(id);
    await next.shelf.erase(id);
    expect((await openTab()).shelf.get(id)).toBeUndefined();
  });

  it('keeps a scenario whose rules this page lacks, and says so', async () => {
    const tab = await openTab();
    tab.openFile(mine(LANE));
    await tab.wake();
    const poorer = await openTab({ ruleSets: STOCK_RULE_SETS.slice(0, 1) });
    expect([poorer.notice(), poorer.work().text]).toEqual(['keep.not-resumed', VIGIL]);
    expect((await openTab()).own().map(({ work }) => work.text)).toEqual([LANE]);
  });
});

describe('a file with problems', () => {
  it.each([VIGIL.replace('health: 9', 'helth: 9'), 'Dear Bob', ''])(
    'opens to be mended: %#',
    async (text) => {
      const tab = await editedTab(20);
      tab.openFile(mine(text));
      await tab.wake();
      const next = await openTab();
      expect(next.work()).toMatchObject({ text: '', draft: { text } });
      expect(next.work().draft.problems).not.toEqual([]);
      next.desk.type(LANE, {});
      expect(next.work()).toMatchObject({ name: 'mine.yaml', text: LANE, draft: undefined });
      next.desk.undo();
      expect([next.work().draft.text, next.own().length]).toEqual([text, 2]);
    },
  );
});

describe('two tabs', () => {
  it('a tab that only refuses a link writes nothing', async () => {
    const [a, b] = [await editedTab(20), await openTab()];
    a.setHealth(21);
    await a.wake();
    await b.openLink('#v1.cut');
    b.closeAtOnce();
    expect((await openTab()).healths()).toEqual([21]);
  });

  it('one catches up with the other, and may then go on', async () => {
    const [a, b] = [await editedTab(20), await openTab()];
    a.setHealth(21);
    await a.wake();
    await b.wake();
    expect([b.health(), b.notice()]).toEqual([21, 'keep.caught-up']);
    b.setHealth(22);
    await b.wake();
    await a.wake();
    expect([a.health(), a.healths()]).toEqual([22, [22]]);
  });

  it('a stale one gets a copy of its own, and goes on in that', async () => {
    const [a, b] = [await editedTab(20), await openTab()];
    a.setHealth(21);
    await a.wake();
    b.setHealth(30);
    await b.wake();
    expect([b.health(), b.notice()]).toEqual([30, 'keep.forked']);
    b.setHealth(31);
    await b.wake();
    await a.wake();
    expect([a.health(), a.healths().sort()]).toEqual([21, [21, 31]]);
  });

  it('both keep their last edit when they are closed at once', async () => {
    const [a, b] = [await editedTab(20), await openTab()];
    a.setHealth(21);
    b.setHealth(30);
    expect([a.closeAtOnce(), b.closeAtOnce()]).toEqual([[], []]);
    expect((await openTab()).healths().sort()).toEqual([21, 30]);
    expect((await openTab()).healths().sort()).toEqual([21, 30]);
    expect(Object.keys(localStorage).join()).not.toContain('parked');
  });

  it('the same change in both makes no copy', async () => {
    const [a, b] = [await editedTab(20), await openTab()];
    for (const tab of [a, b]) tab.setHealth(21);
    for (const tab of [a, b]) await tab.wake();
    b.setHealth(22);
    await b.wake();
    expect((await openTab()).healths()).toEqual([22]);
  });
});

describe('storage that fails', () => {
  const failWith = (name) => () => {
    throw new DOMException('', name);
  };

  it('is said to be full, and takes the work when it has room again', async () => {
    const tab = await editedTab(20);
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(failWith('QuotaExceededError'));
    tab.setHealth(21);
    tab.openSample(samples[1]);
    await tab.wake();
    expect([tab.shelf.state.get().trouble, tab.healths()]).toEqual(['full', [21]]);
    put.mockRestore();
    await tab.wake();
    expect([tab.shelf.state.get().trouble, (await openTab()).healths()]).toEqual([undefined, [21]]);
  });

  it('is said to be blocked, and what was parked comes back visit after visit', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(failWith('SecurityError'));
    const first = await editedTab(20);
    expect(first.shelf.state.get().trouble).toBe('blocked');
    first.closeAtOnce();
    const second = await openTab();
    expect(second.health()).toBe(20);
    second.setHealth(21);
    second.closeAtOnce();
    expect((await openTab()).healths()).toEqual([21]);
  });

  it('names what a closing tab would lose', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(failWith('SecurityError'));
    vi.spyOn(localStorage, 'setItem').mockImplementation(failWith('SecurityError'));
    expect((await editedTab(20)).closeAtOnce()).toMatchObject([
      { work: { text: expect.stringContaining('health: 20') } },
    ]);
  });

  it('never has unreadable work written over', async () => {
    const tab = await editedTab(20);
    const [{ id }] = tab.own();
    const database = await openDatabase();
    await overwrite(database, id, { from: 'a later version' });
    tab.setHealth(21);
    await tab.wake();
    const next = await openTab();
    expect([next.healths(), [...next.shelf.state.get().unreadable.values()]]).toEqual([
      [21],
      ['{"from":"a later version"}'],
    ]);
    expect((await read(database)).get(id)).toEqual({ from: 'a later version' });
  });
});

describe("the page's file", () => {
  const withHealth = (health) => mine(VIGIL.replace('health: 9', `health: ${health}`));

  it('has its edits and its game at the next visit', async () => {
    const tab = await editedTab(20, { file: mine(VIGIL) });
    tab.desk.play.forward('round');
    await tab.wake();
    expect((await openTab({ file: mine(VIGIL) })).desk.saved()).toEqual(tab.desk.saved());
  });

  it('stays one scenario through its versions', async () => {
    for (const health of [10, 11]) await openTab({ file: withHealth(health) });
    const tab = await openTab({ file: withHealth(12) });
    expect([tab.health(), tab.healths(), tab.notice()]).toEqual([12, [12], 'notice.warnings']);
  });

  it.each([
    ['the page is written again', () => openTab({ file: withHealth(12) })],
    ['it is saved under --watch', (tab) => void tab.fileChanged(withHealth(12))],
  ])('wins over edits when %s, which are kept and one undo away', async (_, change) => {
    const before = await editedTab(20, { file: mine(VIGIL) });
    const tab = (await change(before)) ?? before;
    expect(tab.desk.getState().notice).toMatchObject({ key: 'keep.file-won', undoes: true });
    expect([tab.health(), tab.healths().sort()]).toEqual([12, [12, 20]]);
    tab.desk.undo();
    expect(tab.health()).toBe(20);
  });

  it('is opened as it was last saved', async () => {
    const tab = await openTab({ file: mine(VIGIL) });
    tab.fileChanged(withHealth(12));
    tab.setHealth(20);
    tab.openSample(samples[1]);
    tab.openOwnFile();
    expect([tab.work().text, tab.healths().sort()]).toEqual([withHealth(12).text, [12, 20]]);
  });

  it('leaves the game in play when it has become broken', async () => {
    const tab = await openTab({ file: mine(VIGIL) });
    tab.fileChanged(mine('rules: chess'));
    expect(tab.work()).toMatchObject({ text: VIGIL, draft: { text: 'rules: chess' } });
    tab.fileChanged(withHealth(12));
    expect([tab.healths(), tab.work().draft, tab.notice()]).toEqual([[12], undefined, 'notice.warnings']);
  });
});

describe('work that the release stored', () => {
  const KEY = 'battlechart.v1.work:/table.html';
  const FIXTURES = fixture('page.jsonl');
  const [battle, wave] = FIXTURES.map(({ localStorage }) => JSON.parse(localStorage[KEY]));

  it.each(FIXTURES)('is open, with every undo step, and is listed once: $name', async (released) => {
    vi.stubGlobal('localStorage', storage(released.localStorage));
    const { work, past } = JSON.parse(localStorage[KEY]);
    const options = { page: '/table.html', file: released.file && mine(released.file) };
    await openTab(options);
    const tab = await openTab(options);
    expect(tab.own()).toHaveLength(1);
    expect(tab.work().draft?.text).toBe(released.draft);
    for (const { seed, steps, step, bots } of [work, ...past.toReversed()]) {
      expect(tab.desk.saved()).toMatchObject({ seed, steps, step, bots });
      tab.desk.undo();
    }
    expect(localStorage[KEY]).toBe(released.localStorage[KEY]);
  });

  it('gives a scenario for each that its undo steps led to, on any page, and none comes back once erased', async () => {
    const past = [...battle.past, battle.work].map((one) => ({ ...one, name: 'ford.yaml' }));
    localStorage.setItem(KEY, JSON.stringify({ ...wave, past: [...past, ...wave.past] }));
    const tab = await openTab();
    expect(tab.titles()).toEqual(['The corridor', 'Ведьмин брод']);
    expect(tab.own().map((kept) => kept.past.length)).toEqual([wave.past.length, battle.past.length]);
    await tab.shelf.erase(tab.own()[0].id);
    expect((await openTab()).titles()).toEqual(['Ведьмин брод']);
  });

  it('is kept and offered when it cannot be read', async () => {
    const cut = JSON.stringify(battle).slice(0, 900);
    localStorage.setItem(KEY, cut);
    const tab = await editedTab(20, { page: '/table.html' });
    expect([localStorage[KEY], ...tab.shelf.state.get().unreadable.values()]).toEqual([cut, cut]);
  });
});
