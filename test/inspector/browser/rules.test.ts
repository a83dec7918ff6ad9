import { expect, it } from 'vitest';
import { parseScenario } from '../../../index.js';
import { describeInBrowser } from '../../support/browser.js';
import { scratch } from '../../support/command.js';
import { inspect, PHONE, soon, visit, write } from '../page/hands.js';
import { LANE } from '../page/scenarios.js';
import { openList, pickCompletion } from './list.js';

/** The brute always rolls 2, and stands next to ash. */
const YARD = `# My yard.
rules: battle
name: The yard
map: |
  a a a a
   a a a a
entrance: a
objective: conquer
enemyDie: [2, 2]
adventurers:
  - { id: ash, at: A1, health: 9, hp: 8, stamina: 2, magicka: 0, cooldown: 2, dice: [combat] } # tired
enemies:
  - { id: brute, level: 1, at: B1, health: 6, dice: 1 }
`;
const AMBUSHED = `${YARD}flow: [enemies, adventurers]\n`;

async function inRules(opening) {
  const hands = await opening;
  const { page, tab, press, region } = hands;
  const form = page.getByRole('dialog');
  await tab('Rules');
  return {
    ...hands,
    form,
    choose: (label, text) => form.getByLabel(label, { exact: true }).last().selectOption({ label: text }),
    fill: (label, text) => form.getByRole('textbox', { name: label, exact: true }).last().fill(text),
    async common(label, text) {
      const list = form.getByLabel(`Common choices: ${label}`).last();
      await list.focus();
      await list.selectOption({ label: text });
    },
    inForm: (name) => form.getByRole('button', { name, exact: true }).click(),
    edit: (text) => page.locator('.rule-said', { hasText: text }).last().click(),
    sentence: () => soon(() => form.getByLabel('How it reads').innerText()),
    async save() {
      await form.getByRole('button', { name: 'Save', exact: true }).click();
      await form.waitFor({ state: 'detached' });
    },
    phases: () => soon(() => region('Flow').locator('li b').allInnerTexts()),
    /** Starts the game, which then runs to its first decision. */
    async play() {
      await tab('Play');
      await press('Start');
    },
    file: () => hands.download('Share', 'Save the scenario'),
  };
}

describeInBrowser('the Rules tab', () => {
  it('copies a stock talent under its Russian name, and the copy takes the place of the stock one', async () => {
    const hands = await inspect(LANE, { locale: 'ru-RU' });
    const { page, tab, press } = hands;
    await tab('Правила');
    await press('Скопировать стандартный талант');
    await page.getByRole('button', { name: /^быстрый ответ / }).click();
    expect(await page.getByLabel('Название', { exact: true }).inputValue()).toBe('быстрый ответ');
    await press('Сохранить');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const { scenario } = parseScenario(await hands.download('Поделиться', 'Сохранить сценарий'));
    expect(Object.keys(scenario.talents)).toEqual(['quick-counter']);
  });

  it('picks the hexes of a rule on a map, by touch', async () => {
    const { form, press, inForm, save, file } = await inRules(inspect(YARD, PHONE));
    await press('Add a house rule');
    await inForm('Only on these hexes');
    for (const hex of ['C1', 'A2', 'D2', 'A2']) await form.locator(`[data-hex=${hex}]`).tap();
    await save();
    expect(parseScenario(await file()).scenario.houseRules).toMatchObject([{ hexes: ['C1', 'D2'] }]);
  });

  it('reorders the flow by dragging and by keyboard, redraws the chart, and plays in that order', async () => {
    const { page, region, press, keys, phases, play, reads, file } = await inRules(inspect(YARD));
    const rows = region('Flow').getByRole('listitem');
    const topOf = async (name) =>
      (
        await region('Rule flow')
          .locator('.chart-viewport')
          .getByText(name, { exact: true })
          .first()
          .boundingBox()
      ).y;
    const isEnemyFirst = () =>
      soon(async () => (await topOf('Enemy turns')) < (await topOf('Adventurer turns')));
    await isEnemyFirst().toBe(false);
    await rows.nth(2).dragTo(rows.nth(1));
    await phases().toEqual(['Adventurer turns', 'Enemy turns', 'Companion turns']);
    await page.getByRole('button', { name: 'Move down: Adventurer turns' }).focus();
    await keys('Enter');
    await phases().toEqual(['Enemy turns', 'Adventurer turns', 'Companion turns']);
    await keys('Enter');
    await phases().toEqual(['Enemy turns', 'Companion turns', 'Adventurer turns']);
    await press('Remove: Companion turns');
    await isEnemyFirst().toBe(true);
    expect(await file()).toBe(YARD.replace('map:', 'flow: [enemies, adventurers]\nmap:'));
    await play();
    await reads('Journal').toContain('ash takes 2 damage from brute');
  });

  it('builds a house rule of two effects from common choices, without typing a formula', async () => {
    const { press, inForm, choose, common, fill, sentence, save, play, reads } = await inRules(
      inspect(AMBUSHED),
    );
    await press('Add a house rule');
    await fill('Name', 'spite');
    await common('Who has it', 'adventurers');
    await choose('When', 'when it takes damage and survives');
    await common('Only if', 'its HP is less than its Health');
    await choose('What happens', 'it takes N true damage');
    await common('Whom it affects', 'the attacker');
    await common('How much', 'the damage');
    await inForm('Add a further effect');
    await choose('What happens', 'it heals N');
    await inForm('Once a turn');
    await sentence().toBe(
      'For each of the adventurers: when it takes damage and survives, if its HP is less than its Health, the attacker takes X true damage, where X is the damage. Then it heals 1. This works once a turn.',
    );
    await save();
    await play();
    await reads('Journal').toMatch(/spite.*brute takes 2 true damage.*ash heals 1, and has 7 HP/s);
  });

  it('completes a formula, marks its fault, shows its value, and keeps an unsaved form open', async () => {
    const { page, form, press, inForm, keys, choose, fill, play, reads } = await inRules(inspect(AMBUSHED));
    const note = () => soon(() => form.locator('.formula-field', { hasText: 'Only if' }).innerText());
    await press('Add a house rule');
    await inForm('A number changes');
    await choose('The number that changes', 'the damage dealt by it');
    await fill('Add (or take away, with a minus)', '3');
    await fill('Only if', 'self.helth > 1');
    await note().toContain('did you mean "health"?');
    expect(await form.locator('.formula-fault').innerText()).toBe('helth');
    await inForm('Save');
    await soon(() => form.getByRole('alert').innerText()).toBe('Mend the marked fields first.');
    await fill('Only if', '');
    await page.keyboard.type('self.lev');
    await pickCompletion(form, 'level');
    await page.keyboard.type(' = 1');
    await note().toContain('Its level is 0, so this does not hold.');
    await form.getByLabel('The unit for which the value is shown').selectOption('brute');
    await note().toContain('Its level is 1, so this holds.');
    await keys('Escape');
    await soon(() => form.getByRole('alert').first().innerText()).toBe('Your changes are not saved yet.');
    await form.getByRole('textbox', { name: 'Only if' }).press('Enter');
    await form.waitFor({ state: 'detached' });
    await play();
    await reads('Journal').toContain('ash takes 5 damage from brute');
  });

  it('adds a phase of one’s own with its rule and condition, renames it, and removes both', async () => {
    const hands = await inRules(inspect(AMBUSHED));
    const { press, tab, fill, choose, common, edit, save, phases, play, reads, alert, file } = hands;
    await press('Add a phase');
    await press('A phase of your own…');
    await fill('Name of the phase', 'storm');
    await common('It is played only if', 'the round is 1');
    await choose('What happens', 'it takes N true damage');
    await common('Whom it affects', 'enemies');
    await save();
    await press('Move up: Storm');
    await edit('The phase “storm” is played');
    await fill('Name of the phase', 'hail');
    await save();
    await phases().toEqual(['Enemy turns', 'Hail', 'Adventurer turns']);
    await reads('Rule flow').toContain('Hail');
    await play();
    await reads('Journal').toMatch(/ash takes 2 damage.*brute takes 1 true damage/s);
    await tab('Rules');
    await press('Remove: Hail');
    await alert().toContain('1 house rule of that phase went with it.');
    expect(await file()).toBe(AMBUSHED);
  });

  it('changes a copy of a stock skill, and gives a status that forbids attacks', async () => {
    const skilled = AMBUSHED.replace('dice: 1 }', 'dice: 1, skills: [daze] }');
    const hands = await inRules(inspect(skilled));
    const { form, region, tab, press, inForm, choose, common, fill, edit, save, play, reads } = hands;
    await press('Copy a stock skill');
    await form.getByRole('button', { name: /^daze / }).click();
    await save();
    await edit('gain the status “daze”');
    await choose('What happens', 'it gains N light fatigue');
    await save();
    await play();
    await reads('Journal').toMatch(/ash puts light fatigue/);
    await reads('Journal').not.toContain('gains daze');
    await tab('Rules');
    await press('Add a status');
    await fill('Name', 'asleep');
    await save();
    await region('Your own statuses').getByRole('button', { name: 'Add an ability' }).click();
    await inForm('Cannot, may or must');
    await choose('Restriction', 'It cannot attack.');
    await save();
    await press('Add a house rule');
    await choose('When', 'at the start of the battle');
    await choose('What happens', 'it gains the status “…”');
    await choose('Which status', 'asleep');
    await common('Whom it affects', 'enemies');
    await save();
    await tab('Play');
    await reads('Journal').toContain('brute cannot engage, because of asleep.');
  });

  it('ends the game by an ending and an option, on a phone', async () => {
    const { page, press, choose, fill, save, play, reads } = await inRules(inspect(YARD, PHONE));
    for (const _ of [1, 2]) await page.getByRole('button', { name: 'Move up: Enemy turns' }).tap();
    await press('Add an ending');
    await fill('Name', 'first blood');
    await fill('The game ends if', 'unit("ash").hp < 8');
    await choose('Outcome', 'defeat');
    expect(await page.evaluate(() => document.querySelector('.dialog-body').scrollWidth)).toBeLessThanOrEqual(
      390,
    );
    await save();
    await press('Options');
    await page.getByRole('radio', { name: /checked after every turn/ }).tap();
    await play();
    await reads('Decision').toContain('first blood');
  });

  it('tells the publisher’s reading from the default, and takes an option out of the text again', async () => {
    const { page, press, file } = await inRules(inspect(LANE));
    await press('Options');
    await page.getByRole('radio', { name: /as many steps as it can.*the publisher’s reading$/ }).click();
    expect(parseScenario(await file()).scenario.options.displacement).toBe('full-move');
    await page.getByRole('radio', { name: /If displacing lets.*kind\. \(default\)$/ }).click();
    expect(await file()).toBe(LANE);
  });

  it('lays a sample variant as one edit, saves the rules as a variant, and lays that file', async () => {
    const hands = await inRules(inspect(YARD));
    const { form, press, tab, choose, play, reads, phases, file } = hands;
    const laying = async () => {
      await press('Variants');
      await press('Lay a variant over this scenario');
    };
    await laying();
    await choose('Take the rules from', 'Ambush');
    await soon(() => form.innerText()).toContain('caught off guard: For each of the enemies');
    await press('Lay it over');
    const variant = await hands.download('Variants', 'Save the rules as a variant', 'Save the file');
    expect(parseScenario(YARD, [], { with: [variant] }).scenario).toEqual(
      parseScenario(await file()).scenario,
    );
    await press('Undo');
    expect(await file()).toBe(YARD);
    await laying();
    await form.locator('[type=file]').setInputFiles(scratch()('slip.yaml', variant.replace('flow', 'flows')));
    await soon(() => form.innerText()).toContain('did you mean "flow"?');
    await form.locator('[type=file]').setInputFiles(scratch()('mine.variant.yaml', variant));
    await press('Lay it over');
    await phases().toEqual(['Enemy turns', 'Adventurer turns', 'Companion turns']);
    await play();
    await reads('Journal').toContain('ash takes 2 damage from brute');
    await openList(hands);
    await form.getByRole('button', { name: 'The toll plank' }).click();
    await tab('Rules');
    await laying();
    await choose('Take the rules from', 'The yard');
    await press('Lay it over');
    await reads('House rules').toContain('caught off guard');
  });

  it('builds an ability in a rule set of one’s own', async () => {
    const page = await write('examples/skirmish/relic.yaml', '--rules', 'examples/skirmish/rules.ts');
    const { form, region, choose, save, play, reads } = await inRules(visit(page));
    await region('pikeman').getByRole('button', { name: 'Add an ability' }).click();
    expect(await form.getByLabel('When').locator('option').count()).toBe(2);
    await form.getByLabel('When').selectOption('activation');
    await choose('What happens', 'it takes N damage');
    await form.getByLabel('Whom it affects').selectOption('opponents');
    await form.getByLabel('How much').fill('3');
    await save();
    await play();
    await region('Decision')
      .getByRole('button', { name: /pikeman/ })
      .click();
    await reads('Journal').toContain('reaver takes 3 damage');
  });
});
