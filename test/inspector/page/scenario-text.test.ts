import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import {
  insertItems,
  moveItem,
  removeAndTidy,
  removeAt,
  renameKey,
  setValue,
  writtenAt,
} from '../../../inspector/page/edit/scenario-text.js';
import { setSideBySide } from '../../../inspector/page/edit/side-by-side.js';
import { readDocument } from '../../../scenario/document.js';
import { tidyMap } from '../../../scenario/map-block.js';
import { fold } from '../../../scenario/words.js';

describe('setting a value', () => {
  it.each([
    ['in place', 'a: { b: 1, c: 2 } # note\n', ['a', 'b'], 7, 'a: { b: 7, c: 2 } # note\n'],
    ['under a key spelt otherwise', 'Defense : "1"\n', ['defence'], 2, 'Defense : 2\n'],
    [
      'under the exact one of two alike',
      'old oak: a\nold-oak: b\n',
      ['old-oak'],
      'c',
      'old oak: a\nold-oak: c\n',
    ],
    ['as a new key on a line', 'a: [{ b: 1 }]\n', ['a', 0, 'c'], 'D2', 'a: [{ b: 1, c: D2 }]\n'],
    ['as a new key in a block', '- b: 1 # n\n- b: 2\n', [0, 'c'], true, '- b: 1 # n\n  c: true\n- b: 2\n'],
    ['after a nested block', '- b:\n    - x\n# end\n', [0, 'c'], 1, '- b:\n    - x\n  c: 1\n# end\n'],
    ['in a new section', 'map: |\n\t. .\n . .\n', ['o', 'b'], 1, 'o: { b: 1 }\nmap: |\n\t. .\n . .\n'],
    ['after the map', 'map: |\n\t. .\n . .\n', ['o'], [{ b: 1 }], 'map: |\n\t. .\n . .\no:\n  - { b: 1 }\n'],
    ['in an empty section', 'a: {}\n', ['a', 'b'], 1, 'a: { b: 1 }\n'],
    ['in a section with nothing in it', 'a: # n\nc: 1\n', ['a', 'b'], 1, 'a: { b: 1 } # n\nc: 1\n'],
    [
      'over a list in a block',
      'a:\n- x # n\n- y\nb: 1\n',
      ['a'],
      ['x', 'a: b'],
      "a:\n- x # n\n- 'a: b'\nb: 1\n",
    ],
    ['in the parts that differ', 'a: {b: "1",  c: 2}', ['a'], { b: 1, d: 3 }, 'a: {b: "1",  d: 3}'],
    ['as a formula', 'a: { b: 1 }', ['a', 'b'], 'min(1, 2) = "x"', `a: { b: 'min(1, 2) = "x"' }`],
    ['as a formula with no marks', 'a: 1', ['a'], 'round >= 2 and not it.hp', 'a: round >= 2 and not it.hp'],
    ['as a name that YAML would drop', 'a: x', ['a'], 'null', "a: 'null'"],
    ['to nothing', 'a: { b: 1, c: 2 }', ['a', 'c'], undefined, 'a: { b: 1 }'],
    ['beside a merge', 'a: &x { b: 1 }\nc: { <<: *x }', ['c', 'b'], 2, 'a: &x { b: 1 }\nc: { <<: *x, b: 2 }'],
    ['behind an alias', 'a: &x { b: 1 }\nc: *x', ['c', 'b'], 2, 'a: &x { b: 1 }\nc: { b: 2 }'],
    ['under an anchor', 'a: &x { b: 1 }\nc: *x', ['a', 'b'], 2, 'a: &x { b: 2 }\nc: { b: 1 }'],
    ['in JSON, which stays JSON', '{"a": {"b": 1}}', ['a', 'c'], 'x', '{"a": {"b": 1, "c": "x"}}'],
  ])('%s', (_, text, path, value, expected) => {
    expect(setValue(text, path, value)).toBe(expected);
  });
});

it('moves an item with its comments', () => {
  expect(moveItem('a:\n  - x # ex\n  # why\n  - y\n# end\n', ['a'], 1, 0)).toBe(
    'a:\n  # why\n  - y\n  - x # ex\n# end\n',
  );
});

it('gives each group a line in a list that was empty', () => {
  expect(insertItems('a: [] # n\n', ['a'], [{ b: 1 }, { b: 2 }])).toBe(
    'a: # n\n  - { b: 1 }\n  - { b: 2 }\n',
  );
});

it('tidies away the keys that a removal leaves empty', () => {
  expect(removeAndTidy('a: { b: [x] }\nc: 1\n', ['a', 'b', 0])).toBe('c: 1\n');
});

const SHARED = `# top
rules: battle
base: &base { health: 3, dice: [a, b] } # base
list:
- &first
  id: one # one
  <<: *base
  health: 4
- *first
- <<: [*base, { move: 2 }]
  text: >
    folded
    words
  empty:
- - x
  - &y y
wide: [
  1, # first
  *y,
  { a: 1,
    b: 2 }
  ]
Map: |
\t. . # row
  . .
`;

const samples = readdirSync('scenarios')
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => readFileSync(`scenarios/${name}`, 'utf8'));

/** As the reader of scenarios has it: every value is text. */
function read(text) {
  const { data, problems } = readDocument(text, 'typed');
  expect(problems, text).toEqual([]);
  return JSON.parse(JSON.stringify(data), (key, value) =>
    /^map$/i.test(key) ? tidyMap(value) : (value ?? undefined),
  );
}
const asText = (value) =>
  JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === 'object' ? (part ?? undefined) : String(part),
  );
const pathsIn = (data, path = []) => [
  ...(path.length > 0 ? [path] : []),
  ...(typeof data === 'object' ? Object.entries(data) : []).flatMap(([key, part]) =>
    /^map$/i.test(key) ? [] : pathsIn(part, [...path, Array.isArray(data) ? Number(key) : key]),
  ),
];
const at = (data, path) => path.reduce((part, key) => part[key], data);

const word = fc.oneof(
  fc.string({ unit: fc.constantFrom(...`ab Я1-:#,'"[]{}&*!|>%@\`\\\n\t?.~\u00a0\u200b😀`) }),
  fc.constantFrom(
    'null',
    '~',
    'true',
    '007',
    '1e3',
    '- a',
    'a: b',
    'a #b',
    'min(1, 2)',
    '---',
    'x '.repeat(70),
  ),
);
const key = word.filter((one) => one.length < 100).map((one) => `k${one}`);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(word, fc.integer(), fc.boolean()),
    fc.array(tie('value'), { maxLength: 3 }),
    fc
      .uniqueArray(fc.tuple(key, tie('value')), { maxLength: 3, selector: ([name]) => fold(name) })
      .map(Object.fromEntries),
  ),
}));
const change = fc.record({
  kind: fc.constantFrom('set', 'add', 'remove', 'insert', 'move', 'rename'),
  picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  key,
  value,
});

/** Makes one change to the data, and returns the same change of the text, and the path that it may rewrite. */
function apply(text, data, { kind, picks: [pick, i, j], key, value }) {
  const fits = {
    add: (part) => typeof part === 'object' && !Array.isArray(part),
    insert: Array.isArray,
    move: (part) => Array.isArray(part) && part.length > 1,
  }[kind];
  const paths = pathsIn(data).filter(
    (path) => (!fits || fits(at(data, path))) && (kind !== 'rename' || typeof path.at(-1) === 'string'),
  );
  const path = paths[pick % paths.length];
  if (!path) return [text];
  const [part, parent, last] = [at(data, path), at(data, path.slice(0, -1)), path.at(-1)];
  const isTaken = (group) => Object.keys(group).some((name) => fold(name) === fold(key));
  if ((kind === 'add' && isTaken(part)) || (kind === 'rename' && isTaken(parent))) return [text];
  switch (kind) {
    case 'set':
      // A key that is there keeps its spelling, which the comparison of data would take for a difference.
      if (JSON.stringify(part).includes('"k')) return [text];
      parent[last] = asText(value);
      return [setValue(text, path, value), path];
    case 'add':
      part[key] = asText(value);
      return [setValue(text, [...path, key], value)];
    case 'remove':
      if (Array.isArray(parent)) parent.splice(last, 1);
      else delete parent[last];
      return [removeAt(text, path), path];
    case 'rename':
      delete parent[last];
      parent[key] = part;
      return [renameKey(text, path, key)];
    case 'insert': {
      const index = i % (part.length + 1);
      part.splice(index, 0, asText(value));
      return [insertItems(text, path, [value], index)];
    }
    default: {
      const [from, to] = [i % part.length, j % part.length];
      part.splice(to, 0, ...part.splice(from, 1));
      return [moveItem(text, path, from, to)];
    }
  }
}

const remarked = (text) =>
  text.replace(/^(?!map|.*[>|]-?$)(.*(: .*|[:,]))$/gm, (line, _, __, offset) => `${line} # remark${offset};`);
const remarksIn = (text) => text.match(/remark\d+;/g) ?? [];

describe('any run of changes reads as the same changes made to the data', () => {
  it.each([
    ['the samples', samples],
    ['the samples with a comment on every line', samples.map(remarked)],
    [
      'block style',
      samples.map((text) => remarked(stringify(parse(text), { indentSeq: false, lineWidth: 0 }))),
    ],
    ['JSON', samples.flatMap((text) => [0, 2].map((gap) => JSON.stringify(parse(text), null, gap)))],
    ['anchors, merges and odd layouts', [SHARED]],
  ])('in %s', { timeout: 120_000 }, (_, texts) => {
    const property = (start, changes) => {
      const data = read(start);
      changes.reduce((text, one) => {
        const [next, rewritten] = apply(text, data, one);
        expect(read(next), next).toEqual(data);
        expect(asText({ ...writtenAt(next), map: '', Map: '' })).toMatchObject({ ...data, map: '', Map: '' });
        if (start.startsWith('{')) JSON.parse(next);
        const lost = remarksIn(text).filter((remark) => !next.includes(remark));
        if (!rewritten) expect(lost).toEqual([]);
        // Only the comments of the part that was rewritten may go: the rest outlive its removal too.
        const outside = rewritten ? remarksIn(removeAt(text, rewritten.slice(0, 2))) : [];
        expect(lost.filter((remark) => outside.includes(remark))).toEqual([]);
        return next;
      }, start);
    };
    fc.assert(
      fc.property(fc.constantFrom(...texts), fc.array(change, { minLength: 1, maxLength: 4 }), property),
    );
  });
});

it('takes away only the lines of what is removed', () => {
  const text = 'a: # list\n  # above\n  - x # ex\n  - { b: 1, c: 2 } # group\n  - z # zed\nd: 1 # dee\n';
  expect(removeAt(text, ['a', 0])).toBe(text.replace('  - x # ex\n', ''));
  expect(removeAt(text, ['a', 1, 'b'])).toBe(text.replace('b: 1, ', ''));
  expect(removeAt(text, ['a'])).toBe('d: 1 # dee\n');
});

it.each([
  'a:\n  - { b: 1 }\n  - b: 11 # n\n  - b: 1\n    c: [x, y]\n  - { c: [y] }\n',
  'a: [{b: 1},{b: 1},{},{b: 2}]',
  'a:\n  - &x { b: 1 }\n  - *x\n  - { <<: *x }\n  - *x\n',
])('sets values side by side as it does one by one, in %j', (text) => {
  const setting = fc.tuple(fc.constantFrom('b', 'c'), fc.constantFrom(1, 11, 'x', ['y', 'x'], { d: 1 }));
  const property = (picks) => {
    const settings = picks.map(([key, value], i) => [['a', i, key], value]);
    expect(setSideBySide(text, settings)).toBe(settings.reduce((now, one) => setValue(now, ...one), text));
  };
  fc.assert(fc.property(fc.array(setting, { maxLength: 4 }), property));
});
