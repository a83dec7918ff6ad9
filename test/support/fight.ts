import { hexName } from '../../pathing/hex.js';
import { sitDown } from './table.js';

const KINDS = {
  ash: 'adventurers',
  wren: 'adventurers',
  kit: 'adventurers',
  hound: 'companions',
  hawk: 'companions',
};
const USUAL = {
  adventurers: { health: 10, stamina: 2, magicka: 0, cooldown: 0, dice: ['combat', 'combat'] },
  companions: { health: 5, dice: 1 },
  enemies: { level: 1, health: 5, dice: 1 },
};

/**
 * A battle from a drawing. A word is a gap (`-`), a hex of tile `a` (`.`), a hex of another tile (`b`),
 * a unit on tile `a` (`orc`) or a unit on another (`b:orc`). The entrance is tile `e`, or else `a`.
 *
 * ash, wren and kit are adventurers, hound and hawk are companions, and the rest are enemies,
 * of which a `post` neither moves nor engages. Units are listed as `sheets` has them, and then as drawn.
 */
export function drawn(drawing, sheets = {}, rest = {}) {
  const units = new Map(Object.entries(sheets));
  const rows = drawing
    .trim()
    .split('\n')
    .map((row, y) =>
      row
        .trim()
        .split(/\s+/)
        .map((word, x) => {
          if (word.length === 1) return word === '.' ? 'a' : word;
          const [id, tile = 'a'] = word.split(':').reverse();
          units.set(id, { at: hexName(x, y), ...units.get(id) });
          return tile;
        }),
    );
  const lists = { adventurers: [], companions: [], enemies: [] };
  for (const [id, sheet] of units) {
    const kind = Object.hasOwn(KINDS, id) ? KINDS[id] : 'enemies';
    lists[kind].push({ id, ...USUAL[kind], ...(id.startsWith('post') && { targets: 0 }), ...sheet });
  }
  const map = rows.map((row) => row.join(' ')).join('\n');
  return {
    rules: 'battle',
    map,
    entrance: rows.flat().includes('e') ? 'e' : 'a',
    objective: 'conquer',
    ...lists,
    ...rest,
  };
}

const words = (event) => Object.values(event).flat().join(' ');

/** `damaged enemy.roll ash amount=2 by=orc hp=8`: what it is, its rule, its unit, and every other field. */
function line(head, { rule, unit = undefined, ...fields }) {
  const rest = Object.keys(fields)
    .sort()
    .map((key) => `${key}=${fields[key]}`);
  return [head, rule.replace('battle.', ''), unit, ...rest].filter(Boolean).join(' ');
}

/** A started battle, with its dice entered by hand unless a seed is given. */
export function fight(drawing, sheets = {}, rest = {}, options = {}) {
  const table = sitDown(drawn(drawing, sheets, rest), options);
  let read = 0;
  const script = {
    unit: (id) => table.game.units.find((unit) => unit.id === id),
    /** The entries since the last look, or those of these types. */
    news(...types) {
      const fresh = table.entries().slice(read);
      read += fresh.length;
      return fresh
        .filter(({ type }) => (types.length > 0 ? types.includes(type) : type !== 'decided'))
        .map(({ type, state: _, phase: __, ...entry }) => line(type, entry));
    },
    skipNews() {
      script.news();
      return self;
    },
    asked() {
      const { type: _, kind, events: __, pass, ...question } = table.question;
      return line(kind, { ...question, ...(pass && { pass: words(pass) }) });
    },
    offered: () => table.question.events.map(words),
    /** Where the listed moves end. */
    ends: () => table.question.events.flatMap(({ path }) => path?.at(-1) ?? []).sort(),
    why(event) {
      const refused = table.whyNot(event);
      if (!refused) return undefined;
      const { type: _, reason, ...figures } = refused;
      return line(reason, figures);
    },
    /** Answers as `offered` writes them. A move may take any route. */
    play(...answers) {
      for (const answer of answers) {
        const [type, ...path] = answer.split(' ');
        const event =
          type === 'move' ? { type, path } : table.question.events.find((one) => words(one) === answer);
        if (!event) throw new Error(`"${answer}" is not among: ${script.offered().join(', ')}`);
        table.send(event);
      }
      return self;
    },
    /** An engage with as many combat dice as there are faces. */
    engage(form, target, ...faces) {
      script.play(`engage ${form}`);
      if (table.question.kind === 'target') script.play(target ? `target ${target}` : 'no-target');
      if (table.question.kind === 'dice') script.play(`take-dice combat ${faces.length}`);
      table.roll(...faces);
      return self;
    },
    strike: (target, ...faces) => script.engage('light-weapon', target, ...faces),
    /** Everyone passes, and every die shows 1, until this kind of question or the end of the game. */
    passUntil(kind = undefined) {
      while (table.question && table.question.kind !== kind) {
        const { chance, pass, events } = table.question;
        table.send(chance ? { ...events[0], face: 1 } : (pass ?? events[0]));
      }
      return self;
    },
    /** Passes to the end of the round and into the next, this many times. */
    rounds(count) {
      for (let i = 0; i < count; i++) script.passUntil('retreat').play('fight-on');
      return self;
    },
    turns: () => script.news('turn-started').map((entry) => entry.split(' ')[2]),
  };
  const self = Object.assign(table, script);
  return self;
}
