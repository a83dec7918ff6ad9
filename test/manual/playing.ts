// Scripts a game on one of the two scenarios that open the recipes.
import { sitDown } from '../support/table.js';

/** Where units stand for one check, by their ids. In place of a hex there may be any keys. */
function placed(scenario, hexes) {
  const keys = (given) => (typeof given === 'string' ? { at: given } : given);
  const put = (units) => units.map((unit) => ({ ...unit, ...keys(hexes[unit.id]) }));
  const { adventurers, companions, enemies, factions } = scenario;
  return factions
    ? { ...scenario, factions: factions.map((one) => ({ ...one, units: put(one.units) })) }
    : { ...scenario, adventurers: put(adventurers), companions: put(companions), enemies: put(enemies) };
}

export function tableFor(scenario, hexes = {}) {
  const table = sitDown(placed(scenario, hexes));
  const script = {
    /** Everyone passes, and every die shows 1, until that moment or the end of the game. */
    pass(isTime = () => false) {
      while (table.question && !isTime()) {
        const { chance, pass, events } = table.question;
        table.send(chance ? { ...events[0], face: 1 } : (pass ?? events[0]));
      }
      return self;
    },
    to: (kind) => script.pass(() => table.question.kind === kind),
    rounds: (count) =>
      script.pass(() => table.question.kind === 'retreat' && table.entries('round-started').length === count),
    move: (...path) => self.send({ type: 'move', path }),
    strike(...faces) {
      table.send({ type: 'engage', form: 'light-weapon' });
      if (table.question.kind === 'target') table.send(table.question.events.find(({ target }) => target));
      return self.send({ type: 'take-dice', die: 'combat', count: faces.length }).roll(...faces);
    },
    hp: (id) => table.game.units.find((unit) => unit.id === id).hp,
    all: (type, field) => table.entries(type).map((entry) => entry[field]),
    blowsOn: (id) =>
      table.entries('damaged', 'unharmed').flatMap((one) => (one.unit === id ? (one.amount ?? 0) : [])),
  };
  const self = Object.assign(table, script);
  return self;
}
