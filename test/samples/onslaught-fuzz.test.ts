import { expect, test } from 'vitest';
import { onslaughtMachine } from '../../machines/onslaught/machine.js';
import { draw, seedRandom } from '../../model/dice.js';
import { allRules } from '../../play/catalogue.js';
import { choices, whyNot } from '../../play/choices.js';
import { describe, describeChoice } from '../../play/describe.js';
import { Session } from '../../play/session.js';
import { parseScenario } from '../../rulesets/parse.js';
import { headOn, marcher } from '../onslaught/head-on.js';
import { scenario as waveOf } from '../onslaught/wave.js';
import { load } from '../support/table.js';

const GAMES = Number(process.env.ONSLAUGHT_FUZZ ?? 60);
const HEXES = ['B1', 'C1', 'D1', 'A2', 'B2', 'C2', 'D2', 'B3', 'C3', 'D3', 'E3', 'A4', 'B4', 'C4', 'D4'];
const TALENTS = [
  'flying',
  'air-defence',
  'armored',
  'camouflage',
  'splash',
  'impale',
  'toxic',
  'healing',
  'blink 2',
];
const REACTIONS = { damaged: 'attacker', defeated: 'attacker', 'opponent-entering': 'entrant' };
const TIMINGS = {
  ...REACTIONS,
  'start-of-turn': 'allies',
  'end-of-turn': 'side',
  'before-move': 'self',
  'after-move': 'newly-adjacent',
  entering: 'self',
  attacking: 'targets',
};

function picker(seed) {
  let state = seedRandom(seed);
  return (list) => {
    const [index, next] = draw(state, list.length);
    state = next;
    return list[index];
  };
}

/** A crowded little wave, in which everything has odd stats and abilities. */
function oddWave(pick) {
  const free = [...HEXES];
  const place = () => free.splice(free.indexOf(pick(free)), 1)[0];
  const small = () => pick([0, 1, 1, 2, 2, 3]);
  const ability = (name, when) => ({
    name,
    when,
    ...pick([
      { effect: pick(['teleport', 'upgrade', 'damage']) },
      ...['damage', 'heal'].map((effect) => ({ effect, to: pick([TIMINGS[when], 'opponents']) })),
    ]),
    amount: pick([0, 1, 2, 'round', { roll: 1 }]),
    ...pick([{}, { may: true }, { may: true, pick: true }, { uses: 1 }]),
  });
  const abilities = (timings) => [
    ability('one', pick(Object.keys(timings))),
    ability('two', pick(['damaged', 'defeated'])),
  ];
  // What never moves cannot teleport.
  const reactions = () => abilities(REACTIONS).filter(({ effect }) => effect !== 'teleport');
  const member = (id) => ({
    id,
    health: pick([1, 3, 5]),
    attack: small(),
    move: small(),
    range: pick([1, 1, 2]),
    talents: [pick(TALENTS), pick(['quick-strike', 'quick-counter'])],
    abilities: abilities(TIMINGS),
  });
  const faction = (id, gate, mark) => ({
    id,
    control: pick(['player', 'player', 'ai']),
    gate: { at: gate, health: pick([1, 4]) },
    mark,
    units: [
      { ...member(`${id}-hero`), kind: 'hero', ...pick([{}, { at: place() }]) },
      {
        ...member(`${id}-top`),
        kind: 'minion',
        ...pick([{}, { at: place() }]),
        group: [member(`${id}-under`)],
      },
      { ...member(`${id}-last`), kind: pick(['minion', 'hero']) },
    ],
    spires: [
      {
        id: `${id}-spire`,
        at: place(),
        upgrades: ['attack', pick(['range', 'fortification'])],
        talents: [pick(['snare', 'air-defence'])],
        abilities: reactions(),
      },
    ],
  });
  const landmark = (id) => ({ id, at: place(), revealed: pick([true, false]), health: 2, attack: small() });
  return {
    rules: 'onslaught',
    map: '. . . . .\n . . . . .\n. . . . .\n . . . . .',
    options: { roundLimit: pick([2, 8]), displaceMinions: pick(['flying', 'friendly']) },
    factions: [faction('red', 'A1', 'E4'), faction('grey', 'E4', 'A1')],
    landmarks: [
      { ...landmark('one'), talents: ['riftwalk'] },
      { ...landmark('two'), talents: ['riftwalk'], abilities: reactions() },
    ],
  };
}

/** Allies that must change places, which two opposing factions never bring about. */
function headOnWave(pick) {
  const abilities = [{ when: 'entering', effect: 'damage', to: 'self', may: pick([true, false]) }];
  return load(waveOf(headOn({ red: [marcher('a', 'D1', { abilities })], options: { roundLimit: 3 } })));
}

function transitionsUnder(node) {
  const own = [...(node.always ?? []), ...[...node.transitions.values()].flat()];
  return [...own, ...Object.values(node.states).flatMap(transitionsUnder)];
}

/** One with every minion able to reach its mark. */
function validWave(pick) {
  const text = JSON.stringify(oddWave(pick));
  const read = parseScenario(text);
  return read.ok || read.problems.some(({ cause }) => !cause.includes('has no way'))
    ? load(text)
    : validWave(pick);
}

test('odd waves with corrections and real dice end, can be put in words, and take every branch', () => {
  const untaken = new Set(transitionsUnder(onslaughtMachine.root));
  const inspect = (event) => {
    if (event.type === '@xstate.microstep') for (const taken of event._transitions) untaken.delete(taken);
  };
  const said = new Set();
  for (let seed = 1; seed <= GAMES + 10; seed++) {
    const pick = picker(seed);
    const { scenario, ruleSet } = seed > GAMES ? headOnWave(pick) : validWave(pick);
    const session = new Session(ruleSet, { scenario, seed, dice: 'manual' }, { inspect });
    const ids = session.getSnapshot().context.units.map(({ id }) => id);
    const items = [];
    for (let question = choices(session.getSnapshot()); question; question = choices(session.getSnapshot())) {
      const change = pick([{ hp: pick([0, 1, 2]) }, { at: pick(HEXES) }, { hp: 1, at: pick(HEXES) }]);
      const event = pick(question.events);
      const stray = { ...event, [pick(Object.keys(event))]: pick(ids) };
      items.push(question, whyNot(session.getSnapshot(), stray));
      said.add(describeChoice(question, event, 'ru'));
      if (pick([true, ...Array(9).fill(false)]))
        items.push(session.send({ type: 'correct', unit: pick(ids), ...change }));
      else expect(session.send(event), `seed ${seed}`).toBeUndefined();
      const hexes = session
        .getSnapshot()
        .context.units.flatMap(({ kind, at }) => (kind !== 'landmark' && at) || []);
      expect(new Set(hexes).size, `seed ${seed}`).toBe(hexes.length);
    }
    expect(session.getSnapshot().status, `seed ${seed}`).toBe('done');
    const rules = allRules(ruleSet);
    const told = [...items.filter(Boolean), ...session.journal()];
    expect(told.filter(({ rule }) => !rules[rule])).toEqual([]);
    for (const item of told) said.add(describe(item, seed % 2 ? 'ru' : 'en'));
  }
  expect([...said].filter((text) => /undefined|object|\?[^ ]| \? |[{}[\]]/.test(text))).toEqual([]);
  expect(
    [...untaken].map(({ source, eventType, target }) => `${source.id} ${eventType} ${target?.[0].key}`),
  ).toEqual([]);
});
