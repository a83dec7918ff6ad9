import { z } from 'zod';
import { guardParts } from '../../machines/outline.js';
import { createBot } from '../../play/bots.js';
import { allRules } from '../../play/catalogue.js';
import { playOut } from '../../play/play-out.js';
import { Session } from '../../play/session.js';
import { Fields } from '../../scenario/fields.js';
import { load, sampleNames, sampleText } from '../support/table.js';

// The keys of every text that a rule set can show, read from the rule set itself.

const NOT_IN_SAMPLES = [
  `rules: battle
map: a b e
entrance: e
objective: { survey: 1 }
adventurers: [{ id: ash, health: 1, stamina: 1, magicka: 0, cooldown: 0 }]
enemies: [{ id: rat, level: 1, at: A1, health: 1, dice: 1, quest: true, skills: [rally wolf] }]
reserves: [{ id: wolf, level: 1, health: 1, dice: 1 }]`,
];

const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];

function chartKeys({ machine }) {
  return nodesOf(machine.root).flatMap((node) => {
    const transitions = [...(node.always ?? []), ...[...node.transitions.values()].flat()];
    const guards = transitions.flatMap(({ guard }) => (guard ? guardParts(guard.type ?? guard) : []));
    const actions = [...node.entry, ...node.exit, ...transitions.flatMap(({ actions }) => actions)];
    return [
      `state.${node.key}`,
      `description.${node.description}`,
      ...[...node.transitions.keys()].map((type) => `event.${type}`),
      ...guards.map((name) => `guard.${name}`),
      ...actions.map(({ type }) => `action.${type}`),
    ];
  });
}

/** The states that only a scenario's own flow has. What is named for the scenario's own words has no translation. */
function ownFlowKeys(ruleSet) {
  const stock = { battle: ['turns', 'enemies'], onslaught: ['movement', 'spires', 'attack'] }[ruleSet.id];
  const flow = [{ phase: 'mine', if: 'true' }, ...[...stock, ...stock].map((phase) => ({ phase }))];
  return chartKeys(ruleSet.forScenario({ flow })).filter((key) => !/mine$|if true$|-2$/.test(key));
}

function ruleKeys(ruleSet) {
  return Object.entries(allRules(ruleSet)).flatMap(([id, { assumed }]) => [
    `title.${id}`,
    `rule.${id}`,
    ...(assumed ? [`assumed.${id}`] : []),
  ]);
}

/** `enfeeble 1` needs a word for `enfeeble`, and `rally wolf` one for `rally *`. */
const wordKey = (keyword) => `word.${keyword.replace(/ \d+$/, '').replace(/ .*/, ' *')}`;

function schemaKeys(schema, kind = 'word') {
  if (!schema) return [];
  const values = [
    ...(schema.enum ?? []),
    ...(schema.examples ?? []),
    ...(schema.stockWords ?? []),
    ...(schema.type === 'boolean' ? [true, false] : []),
  ];
  return [
    ...values.map((value) => wordKey(String(value))),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => [
      `${kind}.${name}`,
      ...schemaKeys(field, name === 'options' ? 'option' : 'word'),
    ]),
    ...[schema.items, schema.additionalProperties, ...(schema.anyOf ?? [])].flatMap((part) =>
      schemaKeys(part),
    ),
  ];
}

function keywordsOf({ sides, pieces, markers = [] }) {
  return [
    ...sides,
    ...markers.map(({ name }) => name),
    ...pieces.flatMap(({ kind, stats = {}, tags = [], rows = [] }) => [
      kind,
      ...Object.keys(stats),
      ...tags,
      ...rows.flatMap(({ name, items }) => [name, ...items]),
    ]),
  ];
}

const valuesUnder = (key, data) =>
  data && typeof data === 'object'
    ? [data[key] ?? [], Object.values(data).flatMap((part) => valuesUnder(key, part))].flat()
    : [];

/** Figures, and names that a scenario gives to its own dice, factions, skills, statuses or stats, have no translation. */
function sceneKeys(ruleSet) {
  const scenarios = [...sampleNames().map(sampleText), ...NOT_IN_SAMPLES];
  return scenarios
    .filter((text) => text.includes(`rules: ${ruleSet.id}`))
    .flatMap((text) => {
      const { scenario } = load(text);
      const session = new Session(ruleSet, { scenario });
      const seen = new Set(valuesUnder('skills', { ...scenario, skills: undefined }));
      const look = () => {
        for (const keyword of keywordsOf(ruleSet.scene(session.getSnapshot().context))) seen.add(keyword);
      };
      look();
      session.subscribe(look);
      playOut(session, createBot('random', ruleSet));
      const own = [scenario.skills, scenario.talents, scenario.statuses, ...valuesUnder('stats', scenario)];
      const names = [...valuesUnder('id', scenario), ...own.flatMap((table) => Object.keys(table ?? {}))];
      return [...seen]
        .filter((keyword) => !names.includes(keyword.replace(/ \d+$/, '')) && !/^\d+$/.test(keyword))
        .map(wordKey);
    });
}

export function wantedKeys(ruleSet) {
  const schema = z.toJSONSchema(ruleSet.schema(new Fields()), { io: 'input', unrepresentable: 'any' });
  return new Set([
    ...chartKeys(ruleSet),
    ...chartKeys(ruleSet.extend({ effects: { own: ruleSet.effect('heal') } })),
    ...ownFlowKeys(ruleSet),
    ...ruleKeys(ruleSet),
    ...schemaKeys(schema),
    ...sceneKeys(ruleSet),
    ...[...ruleSet.outcomes, 'and'].map(wordKey),
  ]);
}
