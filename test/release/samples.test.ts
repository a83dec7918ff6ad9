import { parseScenario, Session } from 'battlechart';
import { createBoard, groundAt } from 'battlechart/pathing';
import { describe, expect, it } from 'vitest';
import { fixture, RULE_SETS } from './released.js';

describe('a sample of the release gives the same board and pieces', () => {
  it.each(fixture('samples.jsonl'))('$name', ({ text, scenario, ground, pieces }) => {
    const read = parseScenario(text, RULE_SETS);
    expect(read.problems ?? []).toEqual([]);
    const { map: _howeverItIsSpaced, ...keys } = scenario;
    expect(read.scenario).toMatchObject(keys);
    const board = createBoard(read.scenario.map);
    expect(board.hexes.map((hex) => [hex, groundAt(board, hex)])).toEqual(Object.entries(ground));
    const { context } = new Session(read.ruleSet, { scenario: read.scenario }).getSnapshot();
    expect(read.ruleSet.scene(context).pieces).toMatchObject(pieces);
  });
});
