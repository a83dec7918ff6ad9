import type { Rules } from '../../model/catalogue.js';

const core = true;

export const onslaughtRules = {
  'onslaught.wave.rounds': {
    text: 'A round gives every faction one full turn, in the order in which the scenario lists them. Factions that share a team are allies, and all the rest are opponents.',
  },
  'onslaught.turn.steps': {
    core,
    text: 'A turn runs through five steps: start of turn, movement, spires fire, exploration and attack. End-of-turn effects close it.',
  },
  'onslaught.wave.end': {
    text: 'Once the last minion of every faction is gone, from the map and from the stacks, the wave is over, whatever heroes and landmarks remain.',
    assumed: 'This is checked when a turn has finished.',
  },
  'onslaught.wave.own-end': {
    text: 'After each turn a scenario’s own endings are checked, in their order and before the wave’s other ends. The first that holds is a victory for the team that it names.',
    assumed: 'All of it: such endings are our own addition.',
  },
  'onslaught.wave.gate-falls': {
    text: 'When an attack takes a gate to 0 health, the gate retaliates one last time and the wave stops there. The attacker’s team has won.',
    assumed:
      'The first gate to fall ends the wave even with three or four factions. One that falls to an effect ends it at once. If no opponent brought it down, the other team wins, and with several other teams nobody does.',
  },
  'onslaught.wave.campfire': {
    text: 'When a turn starts with the units of just one team in play, stacks included, its heroes sit out the rest of the wave: no moving, no attacking, no damage. One still in the stack deploys first. The minions march on.',
    assumed:
      'Minions can still displace such a hero. It is not a target, does not explore, and its talents are idle. One that deploys later can be hurt until its move is over.',
  },
  'onslaught.wave.stalemate': {
    text: 'Three full rounds running without damage, without a die rolled and without any minion getting closer to its mark than before end the wave in a stalemate.',
    assumed: 'All of it. Distances are measured at the end of each turn.',
  },
  'onslaught.wave.round-limit': {
    text: 'A wave still going after round 100, or the round that the option roundLimit names, ends as unfinished.',
    assumed: 'All of it: it is there so that every game ends.',
  },
  'onslaught.effects.order': {
    text: 'When several effects are due together, the active player picks their order. The owner of an effect that says "may" can turn it down, but the AI never does.',
    assumed: 'Nothing that an ability sets off can set that ability off again. A landmark takes every "may".',
  },
  'onslaught.ability': {
    text: 'An ability has a timing and an effect, and may have a number of uses and a "may".',
    assumed:
      'It fires only while its owner is on the map (or is just being defeated) and has someone to affect. The plain words for whom it affects name its owner, heroes, minions and landmark minions. A formula can name spires, gates and face-up landmarks too.',
  },
  'onslaught.stack.order': {
    text: 'Units waiting to deploy are piled on their gate, with any heroes at the very top or the very bottom. They leave from the top, one after another, and a unit that stays holds back all those below. In the stack a unit can neither attack nor be attacked.',
  },
  'onslaught.stack.groups': {
    text: 'A group of minions acts as the one on top. If that one falls, the next replaces it unhurt, takes none of the leftover damage, and does not hit back for that attack.',
    assumed:
      'The replacement has moved or attacked if the fallen one had. A jump onto a rift defeats a whole group there. Each minion of a group has a retaliation of its own, and a gate strikes only the one that was on top as the attack step ended. Every one of them needs a way to the mark.',
  },
  'onslaught.movement.heroes': {
    core,
    text: 'The minions move as one block, and each hero goes either before it or after it. Nobody gets a second move.',
  },
  'onslaught.movement.hero-on-top': {
    core,
    text: 'A hero at the top of the stack has to deploy as soon as heroes may move and it has a route. Only having no route excuses it.',
    assumed:
      'It goes ahead of the faction’s other heroes. If it can come out only after the minions have moved, the minions under it wait for the next turn.',
  },
  'onslaught.movement.minions': {
    core,
    text: 'No minion may skip its move. A player always moves next the minion that is now closest to the mark, choosing among equals. Being displaced does not use up a unit’s move.',
  },
  'onslaught.movement.ai-order': {
    core,
    text: 'The player decides in what order the AI’s units move, keeping to the rules for heroes and stacks, and its heroes all take their moves as well. With `aiMoveOrder: leading`, its minions go closest first, like a player’s.',
  },
  'onslaught.movement.talents': {
    core,
    text: 'A talent that comes before or after a move resolves at that point of the unit’s own move, so all are done before the spires fire. Talents that react to a step resolve step by step.',
    assumed: 'They resolve for a unit that stays, too, but not for one that is still in the stack.',
  },
  'onslaught.movement.swap': {
    text: 'If two allied minions are side by side, and each leaves the other neither progress nor a sideways move, the one whose move it is changes places with the other, and that is its whole move. With `blockedMinions: stay`, both stay where they are.',
    assumed:
      'The swap falls to the minion that is moving; the published rule gives it to the leading one. Both must have no route at all, and each would make progress without the other. There is no swap from a stack, on a rift, or that leaves either farther from its mark. The other minion counts as displaced, and keeps its own move. The player picks among several such allies.',
  },
  'onslaught.movement.teleport': {
    text: 'A teleport ignores what lies between and uses no movement. A unit can be teleported only once in a turn.',
    assumed:
      'Its range is counted in a straight line. Nobody teleports while a unit is part-way along a route.',
  },
  'onslaught.spires.fire': {
    core,
    text: 'Each opponent in turn shoots at the active faction’s units. A spire with a target has to take exactly one shot, at one unit, and there is no retaliation.',
    assumed:
      'Opponents go in the scenario’s order, starting from the first listed. A spire that gets a target only after a later opponent has begun to fire stays silent.',
  },
  'onslaught.spires.order': {
    core,
    text: 'A faction fires its spires in any order it likes; the player decides for the AI. Each shot is aimed at the board as the last one left it.',
  },
  'onslaught.spires.roll': {
    text: 'A spire’s range is 1 plus its range upgrades, in a straight line. Its damage is the sum of one die per attack upgrade, so without one it is silent.',
    assumed: 'The die shows 0, 1, 1, 1, 1 and 2, unless the scenario gives a spireDie.',
  },
  'onslaught.spires.priority': {
    core,
    text: 'An AI spire looks for, in this order: a hero it could defeat, a minion it could defeat, a hero it could damage, a minion it could damage, anyone. Among equals, air defence picks a flying unit, and the player settles the rest. A player aims their own spires freely.',
    assumed:
      'The list comes from a single fan summary, and a scenario can replace it. "Could" means on the best roll, after armour.',
  },
  'onslaught.spires.damage': {
    text: 'Damage knocks the bottom upgrade out of a spire: 1 is enough, or 2 for a fortification. A spire that loses its last upgrade is defeated.',
    assumed: 'However big the hit, it takes only one upgrade. A spire set up with none falls to any hit.',
  },
  'onslaught.explore.landmark': {
    core,
    text: 'A player with a unit beside a face-down landmark may look at it, and then turn it up or put it back. One landmark can be explored only once in a turn.',
  },
  'onslaught.explore.ai-never': { core, text: 'An AI faction skips exploration.' },
  'onslaught.explore.revealed': {
    text: 'Face down, a landmark is no target and has no talents. Face up, it can be attacked if it has health, and leaves the map at 0. If it also has an attack it is a landmark minion, hostile to all, which retaliates but never moves or starts an attack.',
  },
  'onslaught.attack.targets': {
    text: 'A unit has one attack a turn, on an opposing unit, spire or gate or on a landmark with health, within its range in a straight line. No dice are rolled: the damage is its attack stat. With attack 0 it cannot attack or retaliate.',
  },
  'onslaught.attack.order': {
    core,
    text: 'Attacks are made one at a time, in an order that the player picks, even for the AI. Each is aimed at the board as the last one left it.',
  },
  'onslaught.attack.minions-must': {
    core,
    text: 'A minion that can attack has to, even when it would do no harm. For a player’s hero it is a choice.',
  },
  'onslaught.attack.priority': {
    core,
    text: 'An AI unit goes for a gate first. Next comes anything it can defeat (hero, then spire, minion, landmark), next anything it can damage (in that order again), and last whatever is left. The player settles ties.',
    assumed: 'The list comes from a single fan summary, and a scenario can replace it.',
  },
  'onslaught.attack.ai-hero': {
    core,
    text: 'An AI hero attacks like an AI minion, except that it ignores whatever it could not damage. If that leaves nothing, it makes no attack.',
  },
  'onslaught.attack.retaliate': {
    text: 'A unit that survives an attack must hit back with its attack stat if the attacker is within its own range, but only once in a turn. Spires never do. Armour and flying are no protection from retaliation or from talents, which are not attacks.',
  },
  'onslaught.attack.gate': {
    text: 'A gate, with 10 health by default, deals 1 damage to whoever attacks it, from however far. When the attack step ends, it deals 1 to each opposing unit of the active faction that stands beside it and made no attack.',
  },
  'onslaught.hero.level-up': {
    text: 'For each thing it defeats, a hero with capacity to spare may take an upgrade: 1 more attack, 1 more range if its range is already over 1, or a fortification, which it gives up instead of the next point of health. The AI picks attack every time.',
    assumed:
      'Retaliation, talents and rift jumps count, but defeating an ally does not. A lost fortification frees its place. What is earned in an attack is taken when that attack is over.',
  },
  'onslaught.talent.flying': {
    text: 'Flying: it is a target only for those with flying or air defence, and anyone can displace it. A minion in a group does not fly.',
  },
  'onslaught.talent.air-defence': { text: 'Air defence: flying units are targets for it.' },
  'onslaught.talent.armored': { text: 'Armored: it takes 1 less from each attack and each spire’s shot.' },
  'onslaught.talent.camouflage': {
    text: 'Camouflage: it is a target only for units and spires right beside it.',
  },
  'onslaught.talent.quick-strike': {
    text: 'Quick strike: it may use its attack early, between the movement and the spires’ fire.',
  },
  'onslaught.talent.quick-counter': {
    text: 'Quick counter: against an attacker beside it, its retaliation lands before the attack, which is lost if the attacker falls. It comes too soon for abilities that fire before retaliating.',
  },
  'onslaught.talent.splash': {
    text: 'Splash: as it attacks, it may also deal 1 to all other units around the target, friend or foe. The AI does so whenever an opponent is among them.',
  },
  'onslaught.talent.impale': {
    text: 'Impale: when its move ends, it deals 1 to every opposing unit beside it that was not beside it as it set out.',
    assumed:
      'It sets out after any teleport that comes before its move. To a unit that leaves the stack, every neighbour is new.',
  },
  'onslaught.talent.toxic': {
    text: 'Toxic: it deals 1 to an opposing unit each time that unit arrives on a hex beside it.',
    assumed: 'A toxic rift does nothing to a unit that steps onto it.',
  },
  'onslaught.talent.healing': { text: 'Healing: it gets 1 health back as its faction’s turn starts.' },
  'onslaught.talent.blink': {
    text: 'Blink N: before moving, it may teleport up to N hexes, to an empty hex whose terrain it can cross. The AI blinks only to get closer to its mark, and as close as it can.',
    assumed: 'All of it. An AI hero blinks by this rule even when it already has a target.',
  },
  'onslaught.talent.snare': {
    text: 'Snare: an opposing minion that begins its move within this spire’s range has a move of 1.',
    assumed: 'A minion in a stack counts as being on its gate, and one with move 0 gains nothing.',
  },
  'onslaught.talent.riftwalk': { text: 'Riftwalk: once face up, this landmark is a rift.' },
  'onslaught.talent.assault': {
    text: 'Assault: when it attacks a spire, it strips the bottom upgrade first, and then deals its damage.',
    assumed: 'A spire that loses its last upgrade so is defeated.',
  },
  'onslaught.talent.battle-hardened': {
    text: 'Battle-hardened: it takes 2 less from a spire’s shot.',
  },
  'onslaught.talent.breakneck': {
    text: 'Breakneck: it must end its move as near its mark as it can. It passes through units, spires and landmarks, and ends on a free hex.',
    assumed:
      'A hero with it marches as a minion does. Its distance is still counted round spires and landmarks.',
  },
  'onslaught.talent.challenge': {
    text: 'Challenge: an opposing hero within 3 hexes may attack nothing else.',
    assumed:
      'This holds even if it is out of the hero’s range. A hero with several challengers may attack any of them.',
  },
  'onslaught.talent.crush': {
    text: 'Crush: it may displace an opposing hero or minion that has less health, and deals 2 to each that it displaces. The AI does so whenever a legal move allows.',
    assumed: 'The health that they have left is compared. The AI gives up no ground to crush.',
  },
  'onslaught.talent.degradation': {
    text: 'Degradation: this spire loses its bottom two upgrades after it fires.',
    assumed: 'With none left, it is defeated.',
  },
  'onslaught.talent.detonate': {
    text: 'Detonate: when it is defeated, it deals 2 to every unit, spire and gate beside it, and then 1 more to those spires.',
  },
  'onslaught.talent.engage': {
    text: 'Engage: a unit that can attack this landmark must do so. It may still walk out of reach first.',
    assumed: 'An AI hero attacks it even for no damage.',
  },
  'onslaught.talent.evasive': {
    text: 'Evasive: an attack by a unit whose range is above 1 deals it at most 1.',
  },
  'onslaught.talent.foreboding': {
    text: 'Foreboding: whoever explores this landmark must reveal it.',
  },
  'onslaught.talent.fountain': {
    text: 'Fountain: as a round starts, the heroes and minions beside this landmark get 2 health back.',
  },
  'onslaught.talent.fury-kick': {
    text: 'Fury kick: its attack hits every opposing unit beside it, once each. Only the target retaliates.',
    assumed: 'The others are not targets, so flying does not protect them, but armour does.',
  },
  'onslaught.talent.glidebomb': {
    text: 'Glidebomb: after its move, or in place of it, it may defeat itself to deal 2 to every unit, spire and gate beside it.',
    assumed: 'The AI does so whenever an opponent is among them.',
  },
  'onslaught.talent.immolate': {
    text: 'Immolate: if it ends its move beside an opposing gate, it is defeated, and deals the health that it had to that gate and to every unit and spire beside it.',
    assumed: 'The units and spires are those beside the unit, and not those beside the gate.',
  },
  'onslaught.talent.leech': {
    text: 'Leech: after its attack and any retaliation against it, or after its own retaliation, it heals by the damage that it dealt.',
    assumed: 'The whole blow counts, even if the target had less health left.',
  },
  'onslaught.talent.multi-target': {
    text: 'Multi-target: this spire’s one roll hits all of the active faction’s units in its range.',
    assumed: 'It needs one legal target, and then hits flying and camouflaged units too.',
  },
  'onslaught.talent.poison': {
    text: 'Poison: where its attack, shot or retaliation would hurt a unit, that unit loses half its health instead, rounded down.',
    assumed: 'A hero gives up fortifications first, as for any damage.',
  },
  'onslaught.talent.prepared': {
    text: 'Prepared: it takes 1 less from a unit’s retaliation.',
  },
  'onslaught.talent.ram': {
    text: 'Ram: against a spire, it may take any one attack upgrade in place of dealing damage. The AI takes the topmost.',
    assumed: 'A player picks the upgrade by its place, counted from the top.',
  },
  'onslaught.talent.raze': {
    text: 'Raze: as its own faction’s turn starts, this spire may fire at a spire or a gate in its range. After firing at a gate it loses its bottom upgrade. The AI picks a gate first, and then the spire with the fewest upgrades.',
    assumed: 'It fires only at opponents.',
  },
  'onslaught.talent.repeater': {
    text: 'Repeater: once a turn, if its target survives, this spire may fire again.',
    assumed: 'The second shot is aimed afresh, and cannot be called off once it has been accepted.',
  },
  'onslaught.talent.riposte': {
    text: 'Riposte: in place of retaliating, it may heal by the damage that it has just taken. The AI does so unless retaliating would defeat the attacker.',
    assumed: 'It uses up the turn’s retaliation.',
  },
  'onslaught.talent.save': {
    text: 'Save: after its move, or in place of it, it may defeat itself to heal an ally beside it by 4. The AI never does.',
  },
  'onslaught.talent.silencer': {
    text: 'Silencer: if any of this spire’s dice shows 0 or 2, its target is silenced.',
  },
  'onslaught.talent.slap': {
    text: 'Slap: it attacks and retaliates even with attack 0.',
  },
  'onslaught.talent.source-aura': {
    text: 'Source aura: after its move, it may deal 1 to every opposing unit and spire beside it.',
  },
  'onslaught.talent.stubborn': {
    text: 'Stubborn: it cannot be in a group, or use a rift.',
  },
  'onslaught.talent.swashbuckler': {
    text: 'Swashbuckler: it may add 1 to its attack for each opposing unit beside it, and then earns no upgrade by that attack.',
    assumed: 'The AI does so only if that makes the difference, and defeats the target.',
  },
  'onslaught.talent.weak-point': {
    text: 'Weak point: in place of attacking, it may take the top two upgrades of an opposing spire beside it.',
    assumed: 'It decides as the attack step begins.',
  },
  'onslaught.status.silenced': {
    text: 'Silenced: it cannot attack for the rest of the turn, but still retaliates.',
    assumed: 'It sheds the status as its own faction’s turn ends.',
  },
  'onslaught.status.daring': {
    text: 'Daring: until its attack is over, that attack deals 1 more for each opposing unit beside it, and it earns no upgrade.',
  },
  'onslaught.price': {
    text: 'An ability may cost its owner health, its life, or its move, attack or retaliation of this turn. One that cannot be paid for does not fire.',
    assumed:
      'The last point of health cannot be spent. Whom the ability affects is settled before the price is paid.',
  },
} satisfies Rules;
