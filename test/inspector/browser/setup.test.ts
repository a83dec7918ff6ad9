import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { skirmish } from '../../../examples/skirmish/rules.js';
import { battle, onslaught } from '../../../index.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import { describeInBrowser } from '../../support/browser.js';
import { inspect, PHONE, soon, visit, write } from '../page/hands.js';
import { openList } from './list.js';

const sample = (name) => readFileSync(`scenarios/${name}.yaml`, 'utf8');

/** What a designer does in Set-up. */
function making(hands) {
  const { page, press } = hands;
  const field = (label) => page.getByLabel(label, { exact: true }).locator('visible=true').last();
  const text = () => hands.download('Share', 'Save the scenario');
  return {
    ...hands,
    field,
    text,
    async fill(label, value) {
      await field(label).fill(String(value));
      await field(label).press('Enter');
    },
    choose: (label, option) => field(label).selectOption({ label: option }),
    offer: (name) => page.getByRole('dialog').getByRole('button', { name }).first().click(),
    back: () => press('Back to the list'),
    async scenario() {
      const read = readScenario(await text(), [battle, onslaught, skirmish]);
      expect(read).toMatchObject({ ok: true, warnings: [] });
      return read.scenario;
    },
    async begin(name, rules) {
      await openList(hands);
      await this.offer(/^New/);
      await field('The scenario’s name').fill(name);
      await this.offer(rules);
    },
    async playOut() {
      await hands.tab('Play');
      await press('Watch the bots play');
      await expect
        .poll(() => hands.region('Decision').innerText(), { timeout: 150_000 })
        .toContain('The game is over');
    },
  };
}

describeInBrowser('Set-up', () => {
  it('builds a battle from an empty page, and plays it', { timeout: 300_000 }, async () => {
    const me = making(await visit(await write()));
    const { press, fill, choose, click, drag, offer, back } = me;
    await me.begin('The bog', /^battle/i);

    await press('Map');
    await press('Raise: Columns');
    await press('New tile');
    await fill('The tile’s name', 'Mire');
    await drag('C1', 'C2');
    await fill('Step cost: mire', 2);
    await press('Paint: gap');
    await click('D1');
    await fill('Name: door', 'porch');

    await press('Pieces');
    await press('Add: Reserves');
    await fill('Name', 'eel');
    await back();
    await press('Edit: enemy');
    await fill('Name', 'hag');
    await press('Raise: Health');
    await press('Add: Skills');
    await me.field('Search').fill('light fatigue');
    await offer(/^enfeeble after its engage/i);
    await fill('enfeeble', 2);
    await press('Add: Skills');
    await offer(/^rally/i);
    await click('F1');
    await press('Copy');
    await click('F3');
    await drag('F3', 'E3');
    await back();
    await press('Edit: eel');
    await fill('Name', 'leech');

    await press('Scenario');
    await me.field('Description').fill('Two hags.');
    await choose('Kind: Objective', 'eliminate');
    await press('Add: Dice');
    await fill('Name', 'ember');
    await choose('Kind: Faces 1', 'tenacity');
    await choose('Kind: Faces 2', 'effect');
    await me.field('What happens').selectOption('heal');
    await soon(() => me.field('How it reads').innerText()).toMatch(/targets heal/);
    await press('Save');
    await press('Pieces');
    await press('Edit: adventurer');
    await choose('Add: Dice', 'ember');

    const hag = { health: 4, skills: ['enfeeble 2', 'rally leech'] };
    const scenario = await me.scenario();
    expect(scenario).toMatchObject({
      name: 'The bog',
      description: 'Two hags.',
      entrance: 'porch',
      stepCosts: { mire: 2 },
      objective: { eliminate: ['hag'] },
      dice: [{ id: 'ember', faces: ['tenacity', { effect: 'heal', to: 'targets' }, 1, 1, 2, 2] }],
      adventurers: [{ dice: ['combat', 'combat', 'combat', 'ember'] }],
      enemies: [
        { id: 'hag', at: 'F1', ...hag },
        { id: 'hag2', at: 'E3', ...hag },
      ],
      reserves: [{ id: 'leech' }],
    });
    expect(scenario.map.split('\n')[0]).toBe('porch hall mire - hall hall');
    await me.playOut();
  });

  it('builds an onslaught by touch on a phone, and plays it', { timeout: 300_000 }, async () => {
    const me = making(await visit(await write(), PHONE));
    const { page, press, fill, choose, tap, offer, back } = me;
    await me.begin('Three ways', /^onslaught/i);
    await press('Map');
    await press('Paint: forest');
    await tap('D1');
    await press('Pieces');
    await press('Add: Factions');
    await fill('Name', 'blue');
    await choose('Team', 'red');
    await press('Pick on the map: Mark');
    await tap('G2');
    await press('Pick on the map: Gate: Hex');
    await tap('A3');
    await press('Add: Spires (blue)');
    await tap('C1');
    await choose('Add: Upgrades', 'fortification');
    await back();
    await press('Edit: soldier');
    await press('Add: Talents');
    await offer(/^armou?red/i);
    await press('Add: Group (soldier)');
    await fill('Health', 2);
    await back();
    await back();
    await press('Add: Landmarks');
    await tap('E3');
    await tap('G2');
    await fill('Gate: Health', 2);

    const small = await page
      .locator('.setup :is(button, select, input:not([type=checkbox]), summary):visible')
      .evaluateAll((all) =>
        all.filter((one) => one.getBoundingClientRect().height < 44).map((one) => one.outerHTML),
      );
    expect(small).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await me.scenario()).toMatchObject({
      factions: [
        { id: 'red', units: [{ talents: ['armored'], group: [{ health: 2 }] }] },
        { id: 'grey', gate: { health: 2 } },
        {
          id: 'blue',
          team: 'red',
          mark: 'G2',
          gate: { at: 'A3' },
          spires: [{ at: 'C1', upgrades: ['attack', 'range', 'fortification'] }],
        },
      ],
      landmarks: [{ at: 'E3' }],
    });
    await me.playOut();
  });

  it('builds a scenario of a user’s own rule set from its schema', { timeout: 300_000 }, async () => {
    const me = making(
      await visit(await write('examples/skirmish/relic.yaml', '--rules', 'examples/skirmish/rules.ts')),
    );
    await me.begin('Mine', /^skirmish/i);
    await me.press('Add: Units');
    await me.click('B1');
    await me.choose('Side', 'moon');
    await me.fill('Move', 3);
    await me.press('Scenario');
    await me.press('Pick on the map: Relic');
    await me.click('C2');
    expect(await me.scenario()).toMatchObject({
      relic: 'C2',
      units: [{ side: 'sun' }, { side: 'moon' }, { side: 'moon', at: 'B1', move: 3 }],
    });
    await me.playOut();
  });

  it('changes only what it concerns, says why a change is refused, and undoes each step', {
    timeout: 300_000,
  }, async () => {
    const text = sample('drowned-bell');
    const me = making(await inspect(text));
    const { press, fill, field, alert } = me;
    await me.tab('Set-up');
    await me.click('C2');
    await fill('Defence', 2);
    expect(await me.text()).toBe(text.replace('{ initiative: 3 } }', '{ initiative: 3 }, defence: 2 }'));
    await fill('Defence', '');
    await soon(() => field('Defence').inputValue()).toBe('0');
    await fill('Health', '');
    await alert().toContain('“Health” cannot be left empty');
    await soon(() => field('Health').inputValue()).toBe('3');
    await fill('Name', 'abbot');
    await alert().toContain('used twice');
    expect(await me.text()).toBe(text);

    await fill('Name', '<b>x</b>: #1');
    await me.reads('What is set up').toContain('<b>x</b>: #1');
    await me.back();
    await press('Edit: eel');
    await press('Remove');
    await alert().toMatch(/House rules: the rising water/);
    expect((await me.scenario()).houseRules.length).toBe(2);
    await press('Undo');
    await press('Undo');
    expect(await me.text()).toBe(text);
  });

  it('takes units from pasted rows and from a file, as the preview is corrected', {
    timeout: 300_000,
  }, async () => {
    const me = making(await inspect(sample('first-battle')));
    const { page, press, field } = me;
    await me.tab('Set-up');
    await press('Units from a spreadsheet');
    await field('Rows of the spreadsheet').fill(
      'Wolves\n\nNAME\tHP\tRank\tNerve\nwolf\t4\t2\t6\ncur\t5\t1\t2\nalpha\tmany\t5\t9\n',
    );
    await soon(() => page.getByRole('alert').innerText()).toMatch(/^Row 6, HP: .*"many"/);
    await field('Row 6').uncheck();
    await me.choose('Meaning: Rank', 'Level');
    await me.choose('Meaning: Nerve', 'A stat of your own');
    await press('Take 2 rows');

    await press('Units from a spreadsheet');
    const buffer = Buffer.from('\ufeffИмя;Тип;Здоровье;Кубики\r\nпёс;компаньон;3;1\r\n', 'utf16le');
    await page
      .locator('dialog input[type=file]')
      .setInputFiles({ name: 'pets.csv', mimeType: 'text/csv', buffer });
    await press('Take 1 row');

    const { enemies, companions } = await me.scenario();
    expect(enemies.slice(2)).toMatchObject([
      { id: 'cur', at: 'B3', health: 5, stats: { nerve: 2 } },
      { id: 'wolf', level: 2, health: 4, stats: { nerve: 6 } },
    ]);
    expect(companions).toMatchObject([{ id: 'пёс', health: 3 }]);
  });
});
