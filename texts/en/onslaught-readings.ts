// A wave's rules as one scenario plays them. texts/en/rulebook.ts explains the keys.
import { keyed } from '../keyed.js';

const faction = (control: string): string =>
  `${control}[ Its team is {team}.] Its gate is on {gate}, with health {health}.[ Its mark is {mark}.]`;

export const onslaughtReadings = {
  precedence: 'Where a house rule, a talent or an ability differs from a general rule, it comes first.',
  flow: 'A faction’s turn has these steps, in this order.',
  flowAgain: 'In a step that comes again, each unit or spire may move, fire or attack again.',
  faction: 'Faction {id}',
  'faction.player': faction('A player runs it.'),
  'faction.ai': faction('The AI runs it.'),
  stacked: 'stack,\u00a0no.\u00a0{place}',
  beneath: 'under {id}',
  capacity: 'room for {capacity#upgrade,upgrades}',
  upgrades: 'upgrades from the top: {upgrades}',
  'die.spire': 'spires, and abilities that roll',
  'section.skills': 'Talents',
  'column.powers': 'talents and abilities',
  'phase.start-of-turn':
    '[Heroes with nobody left to fight make camp. {heroes:if}]Start-of-turn effects resolve.',
  'phase.movement': 'The faction’s units move, one at a time.',
  'phase.spires': 'The opposing spires fire at the faction’s units.',
  'phase.exploration': 'A player’s units may look at the face-down landmarks beside them.',
  'phase.attack': 'The faction’s units attack, and then gates strike those beside them that did not.',
  'phase.end-of-turn': 'End-of-turn effects resolve, and then the end of the wave is checked.',
  ...keyed({
    chapter: {
      movement: 'Who moves when',
      routes: 'Where a unit may go',
      spires: 'The spires’ fire',
      exploration: 'Exploration',
      attack: 'Attacks',
      pieces: 'Heroes and other pieces',
    },
    rule: {
      'onslaught.wave.rounds':
        'A round gives every faction one full turn, in this order: {factions}. Factions that share a team are allies, and all the rest are opponents.',
      'move.cost':
        'A unit’s move is a number of points, and entering a hex costs what the table of step costs says. It cannot take a step that it cannot pay for in full. Wherever a movement rule counts steps, count points: a minion spends as many as it can while making progress, and the shortest route is the cheapest.[ A rift jump is free.{rifts:if}] Range ignores costs.',
      'move.route':
        'A unit travels from hex to touching hex, never off the map, and pays [one point of its move for each step{noCosts:if}][the step cost of each hex that it enters{costs:if}].',
      'onslaught.movement.heroes':
        'The minions move as one block, and each hero goes either before it or after it. Nobody moves twice in one movement step.',
      'onslaught.movement.hero-on-top':
        'A hero at the top of the stack has to deploy as soon as heroes may move and it has any route, even one without progress.',
      'onslaught.movement.ai-order':
        '{aiMoveOrder}[ The player orders its heroes too, keeping to the rules for heroes and stacks, and all of them take their moves.{aiHeroes:if}]',
      'onslaught.movement.talents':
        'A talent that comes before or after a move resolves at that point of the unit’s own move. Talents that react to a step resolve step by step.',
      'move.full':
        'If a player’s minion can make progress it has to, by a route with as many steps as any route with progress has. Any progress outranks more steps, and more steps outrank more progress.',
      'move.ai-nearest':
        '{aiPriority} It does this once without displacing and once with. It displaces only if that finishes closer or is its only progress, even at the cost of steps. The player settles any tie.',
      'move.displace':
        'A mover may swap places with a unit that gives way to it, whatever the ground, and then carry on. Flying units give way to everyone, and heroes to their own faction’s minions. {displaceMinions}',
      'move.displace-duty':
        'For a player’s minion, find the full move without displacing, and again with displacing allowed. If only displacing makes progress, it must displace. {displacement}',
      'onslaught.movement.swap': '{blockedMinions}',
      'move.ai-hero':
        '{aiHeroStops} If it is on such a hex of the map, it stays. If it can get to one, it takes the fewest steps, avoiding first a jump and then displacing. Failing that, it moves like an AI minion.',
      'onslaught.spires.priority':
        '[An AI spire takes the first of these that it has in reach: {spirePriority}. ]Whatever is left comes last, and the player settles ties. A player aims their own spires freely.',
      'onslaught.attack.targets':
        'A unit has one attack[ in an attack step{attackStep:if}], on an opposing unit, spire or gate or on a landmark with health, within its range in a straight line. No dice are rolled: the damage is its attack stat. With attack 0 it cannot attack or retaliate.',
      'onslaught.attack.priority':
        '[An AI unit takes the first of these that it has in reach: {attackPriority}. ]Whatever is left comes last, and the player settles ties.',
      'onslaught.attack.gate':
        'A gate deals 1 damage to whoever attacks it, from however far.[ When an attack step ends, it deals 1 to each opposing unit of the active faction that stands beside it and made no attack.{attackStep:if}]',
      'onslaught.ability': 'A talent or an ability resolves at its timing. Unless it is optional, it has to.',
      'onslaught.effects.order':
        'When several effects are due together, the active player picks their order. The owner of an optional effect can turn it down. The AI takes every one, unless the effect itself says when the AI does.',
      'onslaught.wave.own-end':
        'After each turn the next endings in this list are checked, in their order and before those that follow them. The first that holds ends the wave.',
      'onslaught.wave.round-limit': 'A wave still going after round {roundLimit} ends as unfinished.',
      'onslaught.talent.quick-strike': 'It may use its attack early, as the movement step ends.',
      'onslaught.talent.air-defence':
        'Flying units are targets for it. Among equal targets, an AI spire with it picks a flying unit.',
    },
    assumed: {
      'move.cost':
        'Distance to the mark is the cheapest cost of the hexes entered on the way, the mark’s own included.',
      'move.ai-nearest': '',
      'move.displace':
        'Leaving a gate, only the faction’s own hero can be displaced, and it goes back into the fortress.[ Nobody is displaced by a step onto or off a rift.{rifts:if}]',
      'move.displace-duty': '',
      'onslaught.movement.swap':
        '[Each must be able to make progress without the other. There is no swap from a stack, on a rift, or that leaves either farther from its mark. The other minion counts as displaced, and keeps its own move. The player picks among several such allies.{swaps:if}]',
      'move.ai-hero': '',
      'onslaught.effects.order':
        'Nothing that an ability sets off can set that ability off again. A landmark takes every optional effect.',
      'onslaught.spires.roll': '',
      'onslaught.spires.priority': '“Can” means on the best roll, after armour.',
      'onslaught.attack.priority': '',
      'onslaught.ability':
        'It fires only while its owner is on the map (or is just being defeated) and has someone to affect.',
    },
    option: {
      turnLimit:
        'The game stops, unfinished, if more than {turnLimit} further moves and attacks are granted in one turn.',
      'displacement.closer':
        'If displacing lets a full move finish closer than any could without it, the minion must take such a move. If not, it may take either kind.',
      'displacement.full-move':
        'A minion must take as many steps as it can with displacing allowed, and displaces if that needs it.',
      'displacement.last-resort':
        'A minion that can make progress without displacing may take either kind of full move.',
      'displaceMinions.flying': 'A minion that does not fly gives way to nobody.',
      'displaceMinions.friendly': 'Minions also give way to the other minions of their faction.',
      'aiPriority.steps':
        'Of its routes with progress, an AI minion keeps the longest, and of those the ones that finish closest.',
      'aiPriority.progress':
        'Of its routes with progress, an AI minion keeps those that finish closest, and of those the longest.',
      'aiHeroStops.any-target':
        'An AI hero wants a hex from which the mark is within its range in a straight line, or from which it has something to attack.',
      'aiHeroStops.mark':
        'An AI hero wants only a hex from which the mark is within its range in a straight line.',
      'aiMoveOrder.free': 'The player decides in what order the AI’s minions move.',
      'aiMoveOrder.leading': 'The AI’s minions move closest to the mark first, like a player’s.',
      'blockedMinions.swap':
        'If two allied minions side by side leave each other no route at all, the one whose move it is changes places with the other, and that is its whole move.',
      'blockedMinions.stay':
        'If two allied minions side by side leave each other no route at all, both stay where they are.',
    },
  }),
};
