// Steps in the Scenarios dialog and the text editor.
import { readFileSync } from 'node:fs';
import { soon } from '../page/hands.js';

export const openList = ({ page }) => page.locator('.scenarios-button').click();

/** Of those that can be opened. */
export const ownTitles = (page) =>
  soon(() => page.locator('section[aria-label="My scenarios"] button > b').allInnerTexts());

export async function pickFromRow(page, title, item) {
  await page.getByRole('button', { name: `More for ${title}`, exact: true }).click();
  await page.getByRole('button', { name: item, exact: true }).click();
}

export async function openText({ page, tab, press }) {
  await tab('Set-up');
  if ((await page.locator('.text-box').count()) === 0) await press('Text');
}

export async function editText(hands, text) {
  await openText(hands);
  await hands.setText(text);
}

export async function saveFile(page, ask) {
  const saving = page.waitForEvent('download');
  await ask();
  const saved = await saving;
  return { name: saved.suggestedFilename(), text: readFileSync(await saved.path(), 'utf8') };
}

/** While the editor works out its completions, it shows the last ones and ignores a click on them. */
export const pickCompletion = (scope, label) =>
  scope
    .locator('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) .cm-completionLabel')
    .getByText(label, { exact: true })
    .click();
