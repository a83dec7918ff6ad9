import { expect, test } from 'vitest';
import {
  aim,
  attack,
  dummy,
  fire,
  hero,
  LANE,
  minion,
  move,
  only,
  reversed,
  spire,
  strikes,
  wave,
} from './wave.js';

const law = (rule) => ({ houseRules: [{ name: 'law', ...rule }] });
const BY_LAW = { rule: 'onslaught.house.law', ability: 'law' };
const THREE_SIDED = { red: { units: [dummy('a', 'B1')], mark: 'I3' }, grey: { mark: 'A3' } };
const hexOf = (table, id) => table.figure(id).at;

test('a unit or a spire that may not attack is refused by that rule', () => {
  const ban = law({ forbid: 'attack', for: 'unit("b") + unit("s3")' });
  const units = [hero('a', 'D3'), hero('b', 'F3')];
  const heroes = wave({
    red: units,
    grey: [dummy('g', 'E3')],
    ...law({ forbid: 'attack', for: 'unit("b")' }),
  });
  expect(heroes.to('hero-attack').whyNot(attack('b'))).toMatchObject({
    ...BY_LAW,
    unit: 'b',
    what: 'attack',
  });
  const spires = ['C2', 'D2', 'E3'].map((at, i) => spire(`s${i + 1}`, at));
  const shots = wave(reversed({ red: [dummy('b', 'D3')], grey: { spires }, ...ban }));
  expect(shots.to('spire-order').whyNot(fire('s3'))).toMatchObject({ ...BY_LAW, unit: 's3', what: 'attack' });
});

test('a hero that is compelled to attack cannot end the attacks', () => {
  const table = wave({
    red: [hero('a', 'D3'), hero('b', 'F3')],
    grey: [dummy('g', 'E3')],
    ...law({ compel: 'attack', for: 'unit("b")' }),
  });
  expect(table.to('attack-order').whyNot(only('end-attacks'))).toMatchObject({
    ...BY_LAW,
    reason: 'compelled',
    unit: 'b',
  });
});

test('attack.ai-hero: it strikes for no damage only when it is compelled to', () => {
  const struck = (...more) => {
    const houseRules = [{ name: 'hide', modify: 'damage-taken', set: 0 }, ...more];
    return strikes(
      wave(
        reversed({ red: [hero('a', 'D3'), dummy('m', 'B1')], grey: [dummy('g', 'E3')], houseRules }),
      ).until(),
    );
  };
  expect(struck()).toEqual([]);
  expect(struck({ name: 'rage', compel: 'attack' })).toEqual(['a g']);
});

test('the AI breaks a tie by what it prefers, and says so', () => {
  const grey = [dummy('g', 'E3'), dummy('k', 'C3')];
  const table = wave(
    reversed({ red: [minion('a', 'D3')], grey, ...law({ prefer: 'target', if: 'other.id = "k"' }) }),
  ).until();
  expect(strikes(table)).toEqual(['a k']);
  expect(table.entries('ranked').at(0).removed).toEqual([
    { id: 'g', rule: BY_LAW.rule, reason: 'not-preferred' },
  ]);
});

test('a target that two rules forbid is refused by the house rule before the talent', () => {
  const grey = [dummy('g', 'E3', { talents: ['flying'] }), dummy('k', 'C3'), dummy('j', 'D2')];
  const table = wave({
    red: [minion('a', 'D3')],
    grey,
    ...law({ forbid: 'targeting', if: 'other.id = "g"' }),
  });
  expect(table.to('target').whyNot(aim('g'))).toMatchObject({ ...BY_LAW, what: 'targeting', target: 'g' });
});

test('a hero that may not use rifts is refused by that rule only on a rift', () => {
  const landmarks = ['C1', 'G1'].map((at) => ({
    id: at.toLowerCase(),
    at,
    revealed: true,
    talents: ['riftwalk'],
  }));
  const red = [hero('h', 'B1', { move: 2 })];
  const table = wave({ red, landmarks, ...law({ forbid: 'rifts' }) }).to('route');
  expect(table.whyNot(move('C1', 'G1'))).toMatchObject({ ...BY_LAW, what: 'rifts', unit: 'h' });
  expect(table.whyNot(move('B2', 'C2', 'D2')).rule).not.toBe(BY_LAW.rule);
  expect(table.whyNot(move('B2'))).toBeUndefined();
});

test('a landmark that may not be hidden again is revealed, by its rule', () => {
  const landmarks = [{ id: 'trap', at: 'C1', abilities: [{ name: 'sprung', forbid: 'hiding' }] }];
  const table = wave({ red: [hero('h', 'B1'), dummy('m', 'B3')], landmarks }).to('explore');
  table.send(table.question.events[0]);
  expect(table.figure('trap').faceDown).toBe(false);
});

test('move.pass: only those that the rule names are passed through', () => {
  const reach = (condition) => {
    const spec = { ...LANE, red: [hero('h', 'B1', { move: 4 })], grey: [dummy('g', 'C1'), dummy('k', 'E1')] };
    const table = wave({ ...spec, ...law({ allow: 'passing', if: condition }) }).to('route');
    return table.question.events.flatMap(({ path }) => path?.at(-1) ?? []).filter((hex) => hex > 'B1');
  };
  expect(reach('other.id = "g"')).toEqual(['D1']);
  expect(reach('true')).toEqual(['D1', 'F1']);
});

test('move.pass: a unit that can be displaced is displaced, and not passed', () => {
  const red = [minion('a', 'B1', { move: 2 }), hero('h', 'C1')];
  const table = wave({ ...LANE, red, ...law({ allow: 'passing' }) }).until();
  expect([hexOf(table, 'a'), hexOf(table, 'h')]).toEqual(['D1', 'B1']);
});

test.each([
  ['allow being-displaced', { allow: 'being-displaced', for: 'unit("g")', if: 'other.id = "a"' }, 'C1'],
  ['allow being-displaced by another', { allow: 'being-displaced', if: 'other.id = "g"' }, 'B1'],
  ['allow displacing', { allow: 'displacing', if: 'other.id = "g"' }, 'C1'],
])('move.displace: with %s a minion ends on its hex', (_, rule, hex) => {
  const table = wave({
    ...LANE,
    red: [dummy('a', 'B1', { move: 1 })],
    grey: [dummy('g', 'C1')],
    ...law(rule),
  }).until();
  expect(hexOf(table, 'a')).toBe(hex);
});

test('move.displace: nothing displaces a hero that cannot be moved', () => {
  const red = [dummy('a', 'B1', { move: 1 }), hero('h', 'C1')];
  expect(hexOf(wave({ ...LANE, red, ...law({ forbid: 'being-moved' }) }).until(), 'h')).toBe('C1');
});

test('move.ai-hero: it stops where a modifier gives it the range to strike', () => {
  const spec = (more) =>
    reversed({ ...LANE, red: [hero('h', 'B1', { move: 3 }), dummy('m')], grey: [dummy('g', 'H1')], ...more });
  const table = wave(spec(law({ modify: 'range', hexes: ['D1'], add: 3 }))).until();
  expect([hexOf(table, 'h'), strikes(table)]).toEqual(['D1', ['h g']]);
});

test('a ban on retaliation is asked about the attacker', () => {
  const hp = (id) => {
    const rules = law({ forbid: 'retaliation', if: `other.id = "${id}"` });
    const table = wave({ red: [hero('h', 'D3'), hero('k', 'F3')], grey: [minion('g', 'E3')], ...rules });
    return table.to('hero-attack').send(attack('h')).figure('h').hp;
  };
  expect([hp('h'), hp('k')]).toEqual([3, 2]);
});

test('a formula touches no face-down landmark, and the table has no side', () => {
  const houseRules = [{ name: 'quake', when: 'start-of-round', effect: 'defeat', to: 'landmarks' }];
  const landmarks = [
    { id: 'hidden', at: 'C1' },
    { id: 'open', at: 'E1', revealed: true, health: 1 },
  ];
  expect(
    wave({ landmarks, houseRules })
      .entries('defeated')
      .map(({ unit }) => unit),
  ).toEqual(['open']);
});

test('an ending may name a faction, and its team wins', () => {
  const endings = [{ name: 'soon', if: 'true', winner: 'grey' }];
  expect(
    wave({ grey: { team: 'south' }, endings })
      .until()
      .entries('ended'),
  ).toMatchObject([{ winner: 'south' }]);
});

test.each([
  ['an opponent', { for: 'unit("b")' }, true, 'blue'],
  ['nobody', {}, true, undefined],
  ['nobody, of two teams', {}, false, 'red'],
])('wave.gate-falls: brought down by %s', (_, whose, hasThird, winner) => {
  const others = hasThird
    ? [{ id: 'blue', control: 'ai', mark: 'I3', gate: { at: 'E1' }, units: [dummy('b', 'G1')] }]
    : [];
  const rules = law({ when: 'start-of-round', effect: 'defeat', to: 'unit("grey.gate")', ...whose });
  const [ended] = wave({ ...THREE_SIDED, others, ...rules }).entries('ended');
  expect(ended.winner).toBe(winner);
});

test('wave.gate-falls: of three teams, the one whose attack brought it down wins', () => {
  const others = [
    { id: 'blue', control: 'ai', mark: 'I3', gate: { at: 'E1' }, units: [minion('b', 'H3', { attack: 99 })] },
  ];
  expect(
    wave({ ...THREE_SIDED, others })
      .until()
      .entries('ended'),
  ).toMatchObject([{ winner: 'blue' }]);
});
