// The entry `battlechart/kit`. The skirmish uses the exports that are not imported here.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { catalogue, choices, createBot, describe, parseScenario, type RuleSet, Session } from 'battlechart';
import { type AbilityRules, type Decision, plainAbilities, tableParts } from 'battlechart/kit';
import { CRYPT, scenarioOf } from './samples.js';
import { decisions, type Skirmish, setUp } from './skirmish/game.js';
import { skirmish } from './skirmish/rules.js';
import { trolls, vampires } from './vampires.js';

function playedOut(ruleSet: RuleSet, text: string): Session {
  const session = new Session(ruleSet, { scenario: scenarioOf(text, [ruleSet]) });
  const bot = createBot(ruleSet === skirmish ? 'greedy' : 'passive', ruleSet);
  while (choices(session.getSnapshot())) assert.equal(session.send(bot(session.getSnapshot())), undefined);
  return session;
}

const crypt = playedOut(vampires, CRYPT);
const { pieces } = vampires.scene(crypt.getSnapshot().context);
assert.deepEqual(Object.fromEntries(pieces.map(({ id, hp }) => [id, hp])), { ada: 6, bat: 3 });
const drained = crypt.journal().find(({ type }) => type === 'drained');
assert.equal(drained && describe(drained), 'bat drinks 2 drops.');
assert(catalogue(vampires).some(({ id }) => id === 'vampires.drain'));
assert.equal(parseScenario(CRYPT).ok, false);

const BRIDGE = `rules: onslaught
options: { roundLimit: 1 }
map: . . . . . . . .
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units: [{ id: troll, kind: minion, at: B1, health: 3, hp: 1, attack: 1, move: 1, talents: [trollish] }]
  - { id: grey, control: ai, gate: { at: H1 } }
`;
const bridge = playedOut(trolls, BRIDGE).journal();
assert(bridge.some(({ type, unit, hp }) => type === 'healed' && unit === 'troll' && hp === 2));

const relic = readFileSync('src/skirmish/relic.yaml', 'utf8');
const scored = playedOut(skirmish, relic)
  .journal()
  .find(({ type }) => type === 'scored');
assert.match(scored ? describe(scored) : '', /holds the relic, and scores/);
const astray = parseScenario(relic.replace('relic: C3', 'relic: Z9').replace('at: E1', 'at: A1'), [skirmish]);
assert(!astray.ok && astray.problems.length === 2);

const game: Skirmish = setUp({ scenario: scenarioOf(relic, [skirmish]) });
const activation: Decision<Skirmish> = decisions.activation;
assert.equal(activation.ask(game).events.length, 2);
const abilities: AbilityRules<Skirmish> = plainAbilities('skirmish.ability', { name: 'coin', faces: [0, 1] });
const { guards, actions, decisions: asked } = tableParts(abilities);
assert(guards.nothingIsPending(game));
const parts = [guards.effectIsReady, guards.diceAreRolled, actions.resolveEffect, actions.answerEffect];
for (const part of [...parts, actions.enterFace, asked.start.ask, asked.roll.ask, asked.effect.ask]) {
  assert.equal(typeof part, 'function');
}
