// The words of a printed rulebook, written as texts/template.ts says.
// - `rule.<id>` and `assumed.<id>` tell a rule of the catalogue as one scenario plays it. Any other rule is printed as
//   the catalogue has it. A part of a rule that is printed on its own has a `title.<id>` too.
// - `option.<name>` says what a number does, and `option.<name>.<value>` what one reading does. In a rule, `{<name>}` is
//   that number or that sentence.
import { keyed } from '../keyed.js';

export const rulebookWords = {
  untitled: 'A scenario',
  subtitle: 'The rules as they are played. Rule set: {game}.',
  precedence: 'Where a house rule, a skill or an ability differs from a general rule, it comes first.',
  smallPrint: 'A note in italics is Battlechart’s own reading, where the published rules are silent.',
  provided: 'Parts of this machine were replaced in code, and these pages may not tell what they do.',
  house: 'house rule',
  /** A note that begins so says only where its rule comes from, in its first sentence. */
  wholly: 'All of it',
  map: 'A hex is named by its column and its row. Even rows lie half a hex to the right.',
  marker: '{name}: {hexes}.',
  hurt: '{hp} of {health}',
  faceDown: 'face down',
  faces: 'Keep this page apart. Read an entry only when the rules let you look at that piece.',
  flow: 'Play goes through these phases, in this order.',
  flowAgain: 'A phase that comes again is played in full again.',
  states: 'Play passes through these steps, as the chart shows.',
  ownFlow: 'This order is a house rule.',
  seeHouseRules: 'These house rules resolve in it: {names}.',
  otherGround: 'any other',
  face: 'When this face is rolled, {effect}.',
  idle: 'In this scenario it is passed over.',
  ofDie: '{name} (a face of {die})',
  ofPiece: '{name} ({pieces})',
  outcomes: 'The game can end in these ways: {outcomes}.',
  /** An option has a `name` and a `value` as a file writes them, and a `label` and a `word` in this language. */
  optionName: '{name}',
  optionValue: '{value}',
  otherOption: '{name}\u00a0{value}',
  isDefault: 'yes',
  isChanged: 'no, the default is {value}',
  otherOptions: 'The other options are at their defaults, and hardly bear on this scenario: {options}.',
  overruled: 'This ruling does not hold under these rules.',
  ...keyed({
    section: {
      'set-up': 'Set-up',
      flow: 'Order of play',
      'house-rules': 'House rules',
      endings: 'How the game ends',
      rules: 'Rules',
      skills: 'Skills',
      statuses: 'Statuses',
      abilities: 'Abilities',
      options: 'Options',
      rulings: 'Rulings',
      'face-down': 'What lies face down',
    },
    table: { pieces: 'Pieces', dice: 'Dice', costs: 'Step costs' },
    column: {
      id: 'name',
      at: 'hex',
      side: 'side',
      notes: 'notes',
      powers: 'skills and abilities',
      die: 'die',
      faces: 'faces',
      use: 'use',
      ground: 'ground',
      cost: 'points to enter',
      option: 'option',
      value: 'value',
      default: 'default?',
      meaning: 'what it does',
    },
    chapter: { effects: 'How abilities work', further: 'Further rules' },
    option: {
      roundLimit: 'The game stops, unfinished, after round {roundLimit}.',
      chainLimit:
        'The game stops, unfinished, if more than {chainLimit#effect follows,effects follow} from one ability.',
      abilityLimit:
        'The game stops, unfinished, if more than {abilityLimit#ability waits,abilities wait} to resolve at once.',
      'listedRoute.straightest': 'Of like routes to a hex, the program offers the straightest.',
      'listedRoute.first-found': 'Of like routes to a hex, the program offers the first that it finds.',
      'routePauses.for-effects': 'The journal breaks a route only where an effect resolves.',
      'routePauses.for-any-ability': 'The journal breaks a route wherever a step sets off an ability.',
    },
  }),
};
