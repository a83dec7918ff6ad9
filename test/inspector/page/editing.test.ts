import { describe, expect, it } from 'vitest';
import { parseScenario } from '../../../index.js';
import { paint } from '../../../inspector/page/edit/map-text.js';
import { LANE, VIGIL } from './scenarios.js';

describe('painting', () => {
  const painted = (text, hex, word) => paint(text, parseScenario(text).scenario.map, hex, word);

  it('changes one word, and keeps the comments', () => {
    expect(painted(LANE, 'D1', 'f')).toBe(LANE.replace('. . . . . . .   #', '. . . f . . .   #'));
  });

  it('grows the map, with gaps between', () => {
    expect(parseScenario(painted(VIGIL, 'C3', 'pit')).scenario.map).toBe(
      'camp camp camp - - far\n camp camp camp - - far\n- - pit - - -\n',
    );
  });

  it('works on JSON', () => {
    const text = JSON.stringify(parseScenario(LANE).scenario);
    expect(JSON.parse(painted(text, 'A2', 'w')).map.split('\n')[1]).toBe(' w . . . . . .');
  });
});
