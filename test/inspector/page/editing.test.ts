import { describe, expect, it } from 'vitest';
import { loadSamples } from '../../../cli/inspect/html.js';
import { parseScenario, Session } from '../../../index.js';
import { paint } from '../../../inspector/page/edit/map-text.js';
import { setValue } from '../../../inspector/page/edit/scenario-text.js';
import { controlsAt, placeOf } from '../../../inspector/page/edit/settings.js';
import { LANE, VIGIL } from './scenarios.js';

const samples = await loadSamples();

describe('painting', () => {
  const painted = (text, hex, word) => paint(text, parseScenario(text).scenario.map, hex, word);

  it('changes one word, and keeps the comments', () => {
    expect(painted(LANE, 'D1', 'f')).toBe(LANE.replace('. . . . . . .   #', '. . . f . . .   #'));
  });

  it('grows the map, with gaps between', () => {
    expect(parseScenario(painted(VIGIL, 'C3', 'pit')).scenario.map).toBe(
      'camp camp camp - - far\n camp camp camp - - far\n- - pit\n',
    );
  });

  it('works on JSON', () => {
    const text = JSON.stringify(parseScenario(LANE).scenario);
    expect(JSON.parse(painted(text, 'A2', 'w')).map.split('\n')[1]).toBe(' w . . . . . .');
  });
});

it.each(samples)(
  'offers every piece and option of $name, and writes each value back unchanged',
  ({ text }) => {
    const { ruleSet, scenario } = parseScenario(text);
    const { pieces } = ruleSet.scene(new Session(ruleSet, { scenario }).getSnapshot().context);
    const forms = [['options'], ...pieces.map(({ id }) => placeOf(scenario, id).path)].map((path) =>
      controlsAt(ruleSet, scenario, path),
    );
    expect(forms[0].map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(scenario.options)));
    expect(forms.filter((controls) => controls.length === 0)).toEqual([]);
    const rewritten = [forms[0], forms[1], forms[2], forms.at(-1)]
      .flat()
      .reduce((now, { path, value = null }) => setValue(now, path, value), text);
    expect(parseScenario(rewritten).scenario).toEqual(scenario);
  },
);
