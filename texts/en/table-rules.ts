import type { Rules } from '../../model/catalogue.js';

const ours = 'All of it: this is how the machine keeps order at the table, not a rule of the game.';

/** Rules of play that hold for every rule set. */
export const tableRules = {
  'table.start': { text: 'Nothing happens until the game is started.', assumed: ours },
  'table.choices': {
    text: 'While the game waits for a decision, only an answer to that decision is accepted. A game that has ended accepts nothing.',
    assumed: ours,
  },
  'table.only-answer': {
    text: 'A decision with a single possible answer is taken at once, and the journal says so.',
    assumed: ours,
  },
  'table.dice': {
    text: 'Dice come from the seed, unless the table rolls its own: then the face of each die is entered in turn.',
    assumed: ours,
  },
  'table.flow': {
    text: 'A scenario’s flow lists the phases between the fixed start and end of a round or a turn. A phase may be left out or come again, and one with a condition is played only if that holds as its moment comes.',
    assumed: ours,
  },
  'table.effects': {
    text: 'An effect goes through five steps, and passes over those that it does not need: it is put in order, offered if it says "may", given its target, rolled for, and applied.',
    assumed: ours,
  },
  'table.limits': {
    text: 'A game whose abilities run away ends as unfinished. That is so when more than 1000 effects follow from one ability (the option chainLimit), when more than 1000 abilities wait to resolve at once (abilityLimit), or when one turn would have more than 100 engages of a battle, or more than 100 moves and attacks that effects have granted (turnLimit).',
    assumed: ours,
  },
  'table.correction': {
    text: 'The table may correct a unit’s HP, hex, statuses, upgrades and stats of the scenario’s own, and an adventurer’s track, slots, ready dice, tenacity and bonus HP. It may also set the round counter, bring in a reserve, or change who rolls the dice. HP may pass Health only in a scenario where an effect could take it there. A correction sets off no ability. It is refused if it breaks a limit, if it uses dice that the adventurer does not own, or if the action under way could not go on.',
    assumed: ours,
  },
} satisfies Rules;
