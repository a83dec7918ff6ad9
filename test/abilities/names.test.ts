// Each name that a rule set gives to formulas: its kind of value, what it needs at hand, and what it reads.
import { expect, test } from 'vitest';
import { checkFormula } from '../../formulas/check.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import { waveAbilities } from '../../guards/onslaught/in-force.js';
import { formulaCause } from '../../scenario/formula-cause.js';
import { aim, attack, dummy, hero, minion, spire, wave } from '../onslaught/wave.js';
import { fight } from '../support/fight.js';

const TYPES = { number: 'number', boolean: 'truth', string: 'word', object: 'group' };

function faultOf({ language }, formula, type, atHand) {
  const nothing = { stats: ['charge'], marks: ['undead', 'swift', 'daze'], hexes: [], places: [], words: {} };
  const fault = checkFormula(formula, type, { ...nothing, language, atHand, place: 'here', hint: () => '' });
  return typeof fault === 'number' ? undefined : formulaCause(fault).cause;
}

/** The value of a formula that is sound with just these things at hand. */
function valueIn(abilities, scope, formula, like, needs = []) {
  const type = TYPES[typeof like];
  expect(faultOf(abilities, formula, type, needs)).toBeUndefined();
  if (needs.length > 0) expect(faultOf(abilities, formula, type, needs.slice(1))).toBeDefined();
  const { evaluator } = abilities;
  if (type !== 'group') return evaluator[type === 'truth' ? 'holds' : type](formula, scope);
  return evaluator
    .group(formula)
    .list(scope)
    .map(({ id }) => id)
    .sort();
}

const find = ({ units }, name) => units.find(({ id }) => id === name);

/** ash has moved, and is about to roll the torch for a spell. The rat is defeated. */
function battle() {
  const sheets = {
    ash: {
      ...{ hp: 7, stamina: 3, magicka: 4, cooldown: 0, tenacity: 2, bonusHp: 5, defence: 1 },
      dice: ['combat', 'combat', 'torch'],
      track: ['light-fatigue', 'light-fatigue', 'overfatigue'],
    },
    orc: {
      level: 5,
      dice: 2,
      move: 3,
      range: 2,
      targets: 4,
      quest: true,
      stats: { Charge: 6 },
      tags: ['Undead'],
    },
  };
  const dice = [{ id: 'torch', forms: ['magic'], faces: [1, 2] }];
  const houseRules = [
    { name: 'keen', for: 'adventurers', modify: 'magicka', add: 1 },
    { name: 'far', for: 'adventurers', modify: 'range', add: 1 },
    { name: 'tough', for: 'enemies', modify: 'health', add: 2 },
    { name: 'wound', for: 'enemies', modify: 'charge', add: 1 },
    {
      name: 'watch',
      when: 'end-of-round',
      effect: 'heal',
      to: 'units where it.fell + it.hpLost > 9 and it.start = ""',
    },
  ];
  const t = fight('ash . b:orc rat hound wren', sheets, { dice, houseRules });
  t.send({ type: 'correct', unit: 'rat', hp: 0 });
  return t.play('move B1', 'engage magic', 'target orc').game;
}

const HIT = { kind: 'shot', amount: 2, rolled: 5, faces: [0, 2, 'fire', 2, 1], form: 'ranged', isTrue: true };

function inBattle(formula, like, needs, more = {}) {
  const game = battle();
  const scope = {
    game,
    self: find(game, 'ash'),
    other: find(game, 'orc'),
    hit: HIT,
    face: 3,
    hpTaken: 4,
    rolled: 6,
  };
  const given = typeof more === 'function' ? more(game) : more;
  return valueIn(
    battleAbilities,
    { ...scope, targets: ['orc', 'rat'], those: ['hound'], ...given },
    formula,
    like,
    needs,
  );
}

const [SELF, OTHER, BLOW] = [['self'], ['other'], ['hit']];

test.each([
  ['round', 1],
  ['roundsPlayed', 1],
  ['fatigue', false],
  ['partySize', 2],
  ['tokens', 0],
  ['active.id', 'ash'],
  ['option("endCheck")', 'round'],
  ['option("nothing")', ''],
  ['units', ['ash', 'hound', 'orc', 'wren']],
  ['fallen', ['rat']],
  ['adventurers', ['ash', 'wren']],
  ['companions', ['hound']],
  ['enemies', ['orc']],
  ['allies', ['hound', 'wren'], SELF],
  ['side', ['ash', 'hound', 'wren'], SELF],
  ['opponents', ['orc'], SELF],
  ['unit("hound").allies', ['ash', 'wren']],
  ['unit("orc").opponents', ['ash', 'hound', 'wren']],
  ['exists(unit("rat"))', false],
  ['other.id', 'orc', OTHER],
  ['attacker.id', 'orc', ['attacker']],
  ['entrant.id', 'orc', ['entrant']],
  ['targets', ['orc'], ['targets']],
  ['those', ['hound'], ['those']],
  ['hpTaken', 4, ['those']],
  ['rolled', 6, ['rolled']],
  ['face', 3, ['face']],
  ['hit.amount', 2, BLOW],
  ['hit.rolled', 5, BLOW],
  ['hit.dice', 5, BLOW],
  ['hit.misses', 2, BLOW],
  ['hit.kind', 'shot', BLOW],
  ['hit.form', 'ranged', BLOW],
  ['hit.true', true, BLOW],
  ['showing(2)', 2, BLOW],
  ['showing("fire")', 1, BLOW],
  ['sum(fallen, it.fell)', 1],
  ['sum(fallen, it.hpLost)', 5],
  ['any(fallen where it.at = "" and it.ground = "")', true],
])('in a battle, %s is %j', (formula, value, needs) =>
  expect(inBattle(formula, value, needs)).toEqual(value),
);

test.each([
  ['kind', 'adventurer', 'enemy', 'companion'],
  ['origin', 'ash', 'orc', 'hound'],
  ['at', 'B1', 'C1', 'E1'],
  ['start', 'A1', 'C1', 'E1'],
  ['ground', 'a', 'b', 'a'],
  ['form', 'magic', '', ''],
  ['quest', false, true, false],
  ['undead', false, true, false],
  ['charge', 0, 7, 0],
  ['hp', 7, 5, 5],
  ['health', 10, 7, 5],
  ['defence', 1, 0, 0],
  ['level', 0, 5, 0],
  ['stamina', 3, 0, 0],
  ['magicka', 5, 0, 0],
  ['dice', 5, 2, 1],
  ['move', 3, 3, 2],
  ['range', 6, 2, 1],
  ['targets', 1, 4, 1],
  ['tenacity', 2, 0, 0],
  ['bonusHp', 5, 0, 0],
  ['combatDice', 2, 0, 0],
  ['ready', 2, 0, 0],
  ['track', 3, 0, 0],
  ['slots', 0, 0, 0],
  ['lightFatigue', 2, 0, 0],
  ['overfatigue', 1, 0, 0],
  ['moves', 1, 0, 0],
  ['hpLost', 0, 0, 0],
  ['fell', 0, 0, 0],
])('the field %s of an adventurer is %j, of an enemy %j and of a companion %j', (field, ...values) => {
  const game = battle();
  const read = (id) => valueIn(battleAbilities, { game }, `unit("${id}").${field}`, values[0]);
  expect(['ash', 'orc', 'hound'].map(read)).toEqual(values);
});

test.each([
  ['self.magicka', 4],
  ['self.dice', 4],
  ['self.range', 4],
  ['self.move', 3],
  ['unit("wren").range', 1],
  ['unit("orc").dice + unit("orc").charge', 8],
])('a modifier reads stats as they are written: %s is %i', (formula, value) => {
  expect(inBattle(formula, value, formula.includes('self') ? SELF : [], { reads: 'unmodified' })).toBe(value);
});

test('combat dice are counted wherever they lie, and those in hand only for the unit that rolled them', () => {
  const game = battle();
  const lying = {
    ready: ['combat'],
    track: ['combat', 'torch'],
    slots: [{ die: 'combat', value: 1 }],
    cooldown: 2,
  };
  const self = { ...find(game, 'ash'), ...lying };
  const engage = { ...game.engage, rolled: [{ die: { name: 'combat' }, face: 1 }] };
  const read = (formula, now = { engage }) =>
    battleAbilities.evaluator.number(formula, { game: { ...game, ...now }, self });
  expect(
    ['self.combatDice', 'unit("wren").combatDice', 'self.slots', 'self.cooldown'].map((one) => read(one)),
  ).toEqual([4, 2, 1, 2]);
  expect(read('self.combatDice + self.moves + count(active)', { turn: null, engage: null })).toBe(3);
  expect(read('self.combatDice', { engage: null })).toBe(3);
});

const NOTHING = Object.fromEntries(
  ['self', 'other', 'hit', 'targets', 'those', 'rolled', 'hpTaken'].map((name) => [name, undefined]),
);

test.each([
  ['hit.amount + hit.dice + showing(1)', 0, BLOW, NOTHING],
  ['hit.dice + hit.misses + showing(1)', 0, BLOW, { hit: { kind: 'effect', amount: 1, rolled: 1 } }],
  ['hit.kind', '', BLOW, NOTHING],
  ['hit.form', '', BLOW, NOTHING],
  ['hit.true', false, BLOW, NOTHING],
  ['allies + side', [], SELF, NOTHING],
  ['targets', [], ['targets'], NOTHING],
  ['face', -1, ['face'], { face: 'fire' }],
  ['entrant.id', 'ash', ['entrant'], { other: undefined }],
  ['exists(attacker)', false, ['attacker'], (game) => ({ other: find(game, 'hound') })],
  ['exists(attacker)', false, ['attacker'], { self: undefined }],
  ['exists(attacker)', false, ['attacker'], { other: undefined }],
  ['self.at', 'D1', SELF, (game) => ({ self: find(game, 'rat'), at: 'D1' })],
  ['other.at', '', OTHER, (game) => ({ other: find(game, 'rat'), at: 'D1' })],
  ['distance(self, other)', 999, ['self', 'other'], { other: undefined }],
  ['distance(other, self)', 999, ['self', 'other'], { other: undefined }],
])('what is not there is 0, false or empty: %s is %j (%#)', (formula, value, needs, more) => {
  expect(inBattle(formula, value, needs, more)).toEqual(value);
});

test.each([
  [battleAbilities, 'self.kind', ['adventurer', 'companion', 'enemy']],
  [battleAbilities, 'self.form', ['magic']],
  [battleAbilities, 'hit.form', ['ranged']],
  [waveAbilities, 'self.kind', ['hero', 'minion', 'spire', 'gate', 'landmark']],
])('a word is compared only with those that it can be (%#)', (abilities, name, words) => {
  const fault = (word) => faultOf(abilities, `${name} = "${word}"`, 'truth', ['self', 'hit']);
  expect(words.flatMap((word) => fault(word) ?? [])).toEqual([]);
  expect(fault('dragon')).toMatch(/"dragon" is not known/);
});

/** The ace is attacking the brute, and waits to be asked about an ability. */
function onslaught() {
  const abilities = [{ when: 'targeting', may: true, effect: 'damage' }];
  const ace = hero('ace', 'C2', {
    attack: 1,
    range: 2,
    capacity: 4,
    upgrades: ['attack', 'attack', 'range', 'fortification'],
    abilities,
  });
  const t = wave({
    red: {
      team: 'north',
      units: [ace, dummy('page', 'D1'), dummy('late', 'A1', { group: [dummy('under')] })],
    },
    grey: {
      units: [
        minion('brute', 'D2', { health: 4, move: 2 }),
        minion('imp', 'E2', { hp: 1 }),
        minion('reserve'),
      ],
      spires: [spire('top', 'H1', ['attack', 'attack', 'range'])],
    },
    landmarks: [{ id: 'cairn', at: 'G1' }],
  });
  t.to('hero-attack').send(attack('ace'), aim('brute'));
  return t.game;
}

test.each([
  ['round', 1],
  ['turn', 'red'],
  ['option("turnLimit")', '100'],
  ['heroes', ['ace']],
  ['minions', ['brute', 'imp', 'late', 'page']],
  ['spires', ['top']],
  ['gates', ['grey.gate', 'red.gate']],
  ['landmarks', ['cairn']],
  ['fallen', []],
  ['units in sight', ['ace', 'brute', 'imp', 'late', 'page'], SELF],
  ['opponents', ['brute', 'imp'], SELF],
  ['exists(unit("reserve"))', true],
  ['targetHex', 'D2', ['targets']],
  ['besideTarget', ['imp', 'page'], ['beside-target']],
  ['newlyAdjacent', ['brute'], ['newly-adjacent']],
  ['(spires + gates) where it.opposing', ['grey.gate', 'top'], SELF],
  ['unit("late").grouped', true],
  ['unit("red.gate").attack', 1],
  ['damageTo(unit("brute"))', 3, SELF],
  ['damageTo(unit("nobody"))', 0, SELF],
  ['canDefeat(unit("brute"))', false, SELF],
  ['canDefeat(unit("imp"))', true, SELF],
  ['canDefeat(unit("nobody"))', false, SELF],
  ['canDefeatWith(1)', true, OTHER],
  ['canDefeatWith(0)', false, OTHER],
])('in a wave, %s is %j', (formula, value, needs) => {
  const game = onslaught();
  const scope = { game, self: find(game, 'ace'), other: find(game, 'brute'), at: 'C2' };
  expect(valueIn(waveAbilities, scope, formula, value, needs)).toEqual(value);
});

test.each([
  ['hp', 3, 3, 0],
  ['health', 3, 0, 0],
  ['attack', 3, 2, 0],
  ['range', 3, 2, 1],
  ['faction', 'red', 'grey', ''],
  ['team', 'north', 'grey', ''],
  ['active', true, false, false],
  ['ai', false, true, false],
  ['grouped', false, false, false],
  ['faceDown', false, false, true],
  ['upgrades', 4, 3, 0],
  ['attackUpgrades', 2, 2, 0],
  ['rangeUpgrades', 1, 1, 0],
  ['fortifications', 1, 0, 0],
])('the field %s of a hero is %j, of a spire %j and of a face-down landmark %j', (field, ...values) => {
  const game = onslaught();
  const read = (id) => valueIn(waveAbilities, { game }, `unit("${id}").${field}`, values[0]);
  expect(['ace', 'top', 'cairn'].map(read)).toEqual(values);
});

test.each(['moved', 'attacked', 'retaliated'])(
  '%s is true of those that have done so in this turn',
  (tally) => {
    const game = onslaught();
    const turn = { ...game.turn, moved: [], attacked: [], retaliated: [], [tally]: ['page'] };
    expect(valueIn(waveAbilities, { game: { ...game, turn } }, `units where it.${tally}`, [])).toEqual([
      'page',
    ]);
  },
);

test.each([
  ['turn', '', []],
  ['unit("ace").active', false, []],
  ['targetHex', '', ['targets']],
  ['besideTarget', [], ['beside-target']],
  ['newlyAdjacent', [], ['newly-adjacent']],
  ['units where it.opposing', [], SELF],
  ['damageTo(unit("imp"))', 0, SELF],
])('between turns, and for nobody, %s is %j', (formula, value, needs) => {
  const game = { ...onslaught(), turn: null, strike: null };
  expect(valueIn(waveAbilities, { game, at: 'C2' }, formula, value, needs)).toEqual(value);
});

test('a modifier cannot ask what a blow would deal', () => {
  const game = onslaught();
  const scope = { game, self: find(game, 'ace'), reads: 'unmodified' };
  expect(waveAbilities.evaluator.holds('damageTo(unit("imp")) > 0 or canDefeat(unit("imp"))', scope)).toBe(
    false,
  );
});

test('a file may ask for an option that it does not set', () => {
  const endings = [{ name: 'plain', if: 'option("endCheck") = "round"', outcome: 'victory' }];
  expect(fight('ash post', {}, { endings }).passUntil().entries('ended')).toMatchObject([
    { ending: 'plain' },
  ]);
  const held = [{ name: 'long', if: 'option("turnLimit") = "100"', winner: 'red' }];
  expect(wave({ endings: held }).until().entries('ended')).toMatchObject([{ ending: 'long' }]);
});
