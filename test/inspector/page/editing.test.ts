import { describe, expect, it } from 'vitest';
import { loadSamples } from '../../../cli/inspect/html.js';
import { parseScenario, Session } from '../../../index.js';
import { paint } from '../../../inspector/page/edit/map-text.js';
import { setValue } from '../../../inspector/page/edit/scenario-text.js';
import { controlsAt, placeOf } from '../../../inspector/page/edit/settings.js';
import { LANE, VIGIL } from './scenarios.js';

const samples = await loadSamples();

describe('setting a value', () => {
  it.each([
    ['in place', 'a: { b: 1, c: 2 } # note\n', ['a', 'b'], 7, 'a: { b: 7, c: 2 } # note\n'],
    ['under a key spelt otherwise', 'Defense : "1"\n', ['defence'], 2, 'Defense : 2\n'],
    ['as a new key on a line', 'a: [{ b: 1 }]\n', ['a', 0, 'c'], 'D2', 'a: [{ b: 1, c: D2 }]\n'],
    [
      'as a new key in a block',
      '- b: 1 # note\n- b: 2\n',
      [0, 'c'],
      true,
      '- b: 1 # note\n  c: true\n- b: 2\n',
    ],
    [
      'after a nested block',
      '- b:\n    - x\n# end\n- b: 2',
      [0, 'c'],
      1,
      '- b:\n    - x\n  c: 1\n# end\n- b: 2',
    ],
    [
      'in a new section',
      'map: |\n\t. .\n . .\n',
      ['options', 'b'],
      1,
      'options: { b: 1 }\nmap: |\n\t. .\n . .\n',
    ],
    ['in an empty section', 'a: {}\n', ['a', 'b'], 1, 'a: { b: 1 }\n'],
    ['in a section with nothing in it', 'a:\nc: 1\n', ['a', 'b'], 1, 'a: { b: 1 }\nc: 1\n'],
    ['over a list in a block', 'a:\n- x\n- y\nb: 1\n', ['a'], ['x', 'a: b'], 'a:\n  [x, "a: b"]\nb: 1\n'],
    [
      'beside a merged section',
      'a: &x { b: 1 }\nc: { <<: *x }',
      ['c', 'b'],
      2,
      'a: &x { b: 1 }\nc: { <<: *x, b: 2 }',
    ],
    ['in JSON, which stays JSON', '{"a": {"b": 1}}', ['a', 'c'], 'x', '{"a": {"b": 1, "c": "x"}}'],
  ])('%s', (_, text, path, value, expected) => {
    expect(setValue(text, path, value)).toBe(expected);
  });

  it.each([
    ['an alias', ['c', 'b']],
    ['an anchored value', ['d']],
    ['an anchored section', ['a', 'b']],
  ])('is refused behind %s, which other places share', (_, path) => {
    expect(() => setValue('a: &x { b: 1 }\nc: *x\nd: &y 2\ne: *y\n', path, 3)).toThrow('notice.edit-in-text');
  });
});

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
