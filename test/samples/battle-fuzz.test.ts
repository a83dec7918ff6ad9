import { expect, test } from 'vitest';
import { draw, seedRandom } from '../../model/dice.js';
import { describe, describeChoice } from '../../play/describe.js';
import { TIMINGS } from '../../scenario/battle/schema.js';
import { drawn } from '../support/fight.js';
import { sitDown } from '../support/table.js';

const GAMES = Number(process.env.BATTLE_FUZZ ?? 25);
const EFFECTS = [
  'damage',
  'true-damage',
  'heal',
  'bane',
  'daze',
  'maim',
  'light-fatigue',
  'overfatigue',
  'recover-dice',
  'gain-tenacity',
  'lower-counter',
  'raise-counter',
  'bring-in',
  'replace',
];
const SKILLS = [
  'aggressive',
  'arcane',
  'swift',
  'bane',
  'daze',
  'maim',
  'decay',
  'recover',
  'enfeeble 9',
  'riposte 2',
];
const OWN_RECIPIENTS = {
  'after-engage': ['targets'],
  damaged: ['attacker'],
  defeated: ['attacker'],
  'opponent-entering': ['entrant'],
};
const HEXES = ['A1', 'B1', 'C1', 'D1', 'E1', 'A2', 'B2', 'C2', 'D2', 'E2', 'A3', 'C3', 'F3'];

function picker(seed) {
  let state = seedRandom(seed);
  return (list) => {
    const [index, next] = draw(state, list.length);
    state = next;
    return list[index];
  };
}

/** A crowded little battle, in which every unit has odd stats and abilities. */
function oddBattle(pick) {
  const small = () => pick([0, 1, 1, 2, 2, 3]);
  const ability = (name, isAdventurer) => {
    const when = pick(TIMINGS.filter((timing) => isAdventurer || timing !== 'action'));
    const to = pick(['self', 'opponents', 'allies', 'side', ...(OWN_RECIPIENTS[when] ?? [])]);
    const amount = pick([0, 1, 2, 'round', { roll: 2 }]);
    const more = pick([
      {},
      { may: true },
      { pick: true },
      { range: 1 },
      { may: true, pick: true },
      { cost: Number(isAdventurer) },
    ]);
    return { name, when, effect: pick(EFFECTS), to, amount, unit: 'imp', uses: pick([1, 3]), ...more };
  };
  const unit = (isAdventurer, skills = SKILLS) => ({
    health: pick([2, 5, 9]),
    skills: [pick(skills)],
    abilities: ['one', 'two'].map((name) => ability(name, isAdventurer)),
  });
  const adventurer = () => ({
    ...unit(true),
    stamina: pick([0, 2, 5]),
    magicka: small(),
    cooldown: small(),
    dice: ['combat', 'combat', 'combat', 'odd', 'odd', 'odd'],
  });
  const fighter = (skills) => ({
    ...unit(false, skills),
    dice: small(),
    move: small(),
    range: small(),
    targets: small(),
  });
  const enemy = () => ({
    ...fighter([...SKILLS, 'rush', 'rush', 'rush', 'rally imp']),
    level: small(),
    ...pick([{}, {}, { quest: true }, { mark: 'A1' }]),
  });
  return drawn(
    `e  e  .  b:orc c
      e  -  .  b    c:elf
     .   -  .  -    -   d`,
    { ash: adventurer(), wren: adventurer(), hound: fighter(), hawk: fighter(), orc: enemy(), elf: enemy() },
    {
      objective: pick(['conquer', { survey: 2 }, { uncover: 1 }, { eliminate: ['orc'] }]),
      options: { fatigueAfter: small(), roundLimit: 4 },
      dice: [
        {
          id: 'odd',
          forms: ['magic', 'defensive', 'ranged'],
          faces: [0, 1, 3, { effect: 'daze', to: 'opponents' }],
        },
      ],
      reserves: [{ id: 'imp', ...enemy() }],
    },
  );
}

function correction(pick, { units }) {
  const unit = pick(units).id;
  const [hp, at] = [pick([0, 1, 2]), pick(HEXES)];
  return {
    type: 'correct',
    ...pick([
      { unit, hp },
      { unit, at },
      { unit, hp, at },
      { counter: hp },
      { dice: pick(['manual', 'seeded']) },
    ]),
  };
}

function expectWords(item) {
  for (const language of ['en', 'ru'])
    expect(describe(item, language)).not.toMatch(/[{}[\]]|\?.|undefined|^refused|^question/);
}

test('odd battles, with corrections and stale answers thrown in, never break or stick', () => {
  for (let seed = 1; seed <= GAMES; seed++) {
    const pick = picker(seed);
    const table = sitDown(oddBattle(pick));
    const earlier = [];
    while (table.question) {
      const { question } = table;
      expect(question.events, `seed ${seed}: ${question.kind}`).not.toEqual([]);
      const answer = pick(question.events);
      expect(describeChoice(question, answer)).not.toMatch(/[{}?]/);
      expectWords(question);
      earlier.push(answer);
      const event = pick([answer, answer, answer, answer, pick(earlier), correction(pick, table.game)]);
      const refused = table.session.send(event);
      if (refused) expectWords(refused);
      if (event === answer) expect(refused).toBeUndefined();
      const hexes = table.game.units.flatMap(({ at }) => at ?? []);
      expect(new Set(hexes).size).toBe(hexes.length);
    }
    table.entries().forEach(expectWords);
    expect(table.entries().at(-1).type).toBe('ended');
  }
});
