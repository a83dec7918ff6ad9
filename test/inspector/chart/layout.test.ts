import { describe, expect, it } from 'vitest';
import { badgeOf, diagramOf } from '../../../inspector/chart/diagram.js';
import { layOut } from '../../../inspector/chart/layout.js';
import { preparedChart } from '../../../inspector/chart/prepared-chart.js';
import { isGroup, isWithin, pathFromRoot, readGraph } from '../../../play/chart/graph.js';
import { Wording } from '../../../play/chart/wording.js';
import { battle } from '../../../rulesets/battle/index.js';
import { RULE_SETS, tangle } from './charts.js';

const overlap = (a, b) =>
  a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;
const spanning = (a, b) => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});
const touches = ({ x, y }, box) =>
  overlap({ x: x - 2, y: y - 2, width: 4, height: 4 }, box) && !overlap({ x, y, width: 0, height: 0 }, box);
const named = (state) => state.path.join('.');

function faultsOf({ boxes, arrows }) {
  const faults = [];
  const placeOf = (state) => boxes.find(({ box }) => box.state === state);
  const plain = boxes.filter(({ box }) => box.children.length === 0);
  const labels = arrows.flatMap(({ label }) => label ?? []);
  for (const a of boxes) {
    for (const b of boxes.filter(({ box }) => box.state.id > a.box.state.id)) {
      if (overlap(a, b) !== isWithin(b.box.state, a.box.state))
        faults.push(`misplaced: ${named(b.box.state)}`);
    }
  }
  for (const { arrow, points, label } of arrows) {
    const fault = (what) => faults.push(`${named(arrow.from)} to ${named(arrow.to)} ${what}`);
    const stretches = points.slice(1).map((point, i) => spanning(points[i], point));
    if (!touches(points[0], placeOf(arrow.from))) fault('starts elsewhere');
    if (!touches(points.at(-1), placeOf(arrow.to))) fault('ends elsewhere');
    if (stretches.some(({ width, height }) => width > 1 && height > 1)) fault('runs aslant');
    if (stretches.some((stretch) => plain.some((box) => overlap(stretch, box)))) fault('crosses a state');
    if (stretches.some((one) => labels.some((other) => other !== label && overlap(one, other))))
      fault('crosses a label');
    if (arrow.label.length > 0 && !stretches.some((one) => overlap(one, label))) fault('misses its label');
    if (label && [...plain, ...labels].some((other) => other !== label && overlap(label, other)))
      fault('has a covered label');
  }
  return faults;
}

const everything = { isUnfolded: () => true, isBrief: false };

describe.each([...RULE_SETS, tangle])('the chart of $id', (ruleSet) => {
  const graph = readGraph(ruleSet.machine);

  it('shows each transition of the machine once, as an arrow or within its state', () => {
    const count = (node) =>
      (node.always?.length ?? 0) +
      [...node.transitions.values()].flat().length +
      Object.values(node.states).reduce((sum, child) => sum + count(child), 0);
    const { arrows } = diagramOf(graph, new Wording(ruleSet, 'en'), everything);
    const shown = [
      ...arrows.flatMap(({ transitions }) => transitions),
      ...graph.transitions.filter((one) => badgeOf(graph, one)),
    ];
    expect(shown).toHaveLength(count(ruleSet.machine.root));
    expect(new Set(shown).size).toBe(shown.length);
  });

  it('has nothing overlapping, and every arrow joins its own states', async () => {
    const layout = await layOut(diagramOf(graph, new Wording(ruleSet, 'ru'), everything));
    expect(layout.boxes).toHaveLength(graph.states.length);
    expect(faultsOf(layout)).toEqual([]);
  });

  it('is as tidy with the steps of effects folded, as a picture has them', async () => {
    const layout = await layOut(
      diagramOf(graph, new Wording(ruleSet, 'en'), { isUnfolded: isGroup, isBrief: false }),
    );
    expect(layout.boxes.map(({ box }) => box.state)).toEqual(
      graph.states.filter(({ parent }) => !parent?.isResolving),
    );
    expect(faultsOf(layout)).toEqual([]);
  });

  it('is as tidy wherever the action takes it', async () => {
    const chart = preparedChart(ruleSet, 'en');
    await chart.prepare(new AbortController().signal);
    const views = new Set(
      graph.states.map((state) => chart.known(chart.unfoldedAround(pathFromRoot(state)))),
    );
    expect([...views].flatMap(faultsOf)).toEqual([]);
  });
});

it('reads the round from top to bottom', async () => {
  const chart = preparedChart(battle, 'en');
  const { boxes } = await chart.layOut(chart.unfoldedAround([]));
  const phases = boxes.filter(({ box }) => box.state.isPhase).sort((a, b) => a.y - b.y);
  expect(phases.map(({ box }) => box.state.key)).toEqual([
    'setUp',
    'startOfRound',
    'adventurerTurns',
    'companionTurns',
    'enemyTurns',
    'endOfRound',
  ]);
});

it('leaves a resolving state folded while it is active, and lays out its steps only when asked to', async () => {
  const chart = preparedChart(battle, 'en');
  await chart.prepare(new AbortController().signal);
  const resolving = chart.graph.states.find(({ key }) => key === 'startEffects');
  const around = chart.unfoldedAround(pathFromRoot(resolving.children[2]));
  expect(around).toEqual(chart.unfoldedAround(pathFromRoot(resolving.parent)));

  const unfolded = [...around, resolving].sort((a, b) => a.id - b.id);
  expect(chart.known(unfolded)).toBeUndefined();
  const layout = await chart.layOut(unfolded);
  const steps = layout.boxes.map(({ box }) => box.state).filter(({ parent }) => parent?.isResolving);
  expect(steps.map(({ key }) => key)).toEqual(['order', 'offer', 'target', 'roll', 'apply']);
  expect(faultsOf(layout)).toEqual([]);
});
