import type { Rules } from '../../model/catalogue.js';

const core = true;

export const battleRules = {
  'battle.setup.seats': {
    text: 'Adventurers keep their clockwise seats, and the same one is first player all battle long.',
  },
  'battle.setup.deploy': {
    text: 'Adventurers that the scenario has not placed choose free entrance hexes in turn order; the companions follow. A companion with no room waits off the map. Adventurers begin with the HP, track and tenacity written in the scenario.',
    assumed:
      'The party chooses the order of the companions, and so which of them waits. Deploying or arriving on a hex is not entering it, and sets off no ability.',
  },
  'battle.round.order': {
    core,
    text: 'Each round has five phases: start of round, adventurer turns, companion turns, enemy turns, end of round. Unless the scenario has a flow of its own, a unit on the map gets one turn, and a defeated unit none.',
  },
  'battle.round.counter': {
    core,
    text: 'The round counter begins on 1. From the second round on, it goes up by 1 as the round starts.',
  },
  'battle.round.start-effects': {
    core,
    text: 'Start-of-round abilities resolve once the counter has moved.',
  },
  'battle.fatigue.round': {
    core,
    text: 'The face after 5 is the fatigue face, and the counter goes no further. A round with that face showing is a fatigue round, and effects count it as round 6. The option fatigueAfter replaces the 5.',
  },
  'battle.fatigue.relief': {
    core,
    text: 'Lowering the counter off the fatigue face ends the fatigue rounds until it climbs back. The face counts as 6 however long it has shown, so lowering it by 2 gives 4. The counter rises again next round, even from 1.',
    assumed: 'The counter never drops below 1.',
  },
  'battle.fatigue.damage': {
    core,
    text: 'In a fatigue round each undefeated adventurer adds an overfatigue die to their track, then takes as much true damage as there are overfatigue dice on it. Companions and enemies are spared.',
    assumed: 'Fatigue comes after the start-of-round abilities, so they can avert it.',
  },
  'battle.round.adventurers': { core, text: 'The first player goes first, and the turn passes clockwise.' },
  'battle.round.companions': {
    core,
    text: 'Each round the party decides afresh in what order its companions go. Without companions the phase is skipped.',
  },
  'battle.companion.late-deploy': {
    core,
    text: 'On its turn a waiting companion has to deploy on a free entrance hex of the party’s choice, and then plays that turn. With the entrance full, it tries again next round.',
  },
  'battle.round.enemies': {
    core,
    text: 'Quest enemies go first, and higher levels go before lower. The party orders equals, afresh each round. An enemy brought in during a round still acts in it, unless a lower level has already begun.',
    assumed:
      'An enemy brought in by another newcomer waits for the next round, unless it is of a lower level than that newcomer and fewer than 200 have arrived in the round (with the option lowerNewcomers set to `wait`, it always does). Quest enemies are ordered by level among themselves. A newcomer arrives on the free hex nearest to whoever brings it in, and not at all if there is none.',
  },
  'battle.round.turns': {
    text: 'In the phase `turns` of a scenario’s flow, units of every kind take one turn each. The unit with the highest number by the phase’s `by` goes next, and the party orders equals.',
    assumed:
      'All of it: initiative is our own addition. The numbers are worked out afresh after each turn, and a newcomer acts in this phase whatever its level.',
  },
  'battle.round.end-effects': { core, text: 'End-of-round abilities resolve after the last enemy’s turn.' },
  'battle.end.check': {
    core,
    text: 'A battle can end only after the end-of-round abilities. The checks run in this order: party defeated, marcher on its mark, the scenario’s own endings, objective, round limit, offer to retreat. An objective met earlier in the round has to hold at that moment. With the option endCheck on `turn`, a battle also ends as soon as a turn has decided it.',
  },
  'battle.end.defeat': {
    core,
    text: 'If every adventurer is defeated the party loses, whatever its companions or the objective say.',
    assumed: 'Companions still play out that round.',
  },
  'battle.end.objective': {
    core,
    text: 'The party wins when its objective holds. Conquer: the map is clear of enemies. Eliminate: the named ones are gone, and a named reserve once a copy of it has arrived and none is left. Survive: that many rounds have been played. Survey: that many tokens are collected, each by an adventurer entering its tile. Uncover: the party retreats with that many tokens.',
    assumed:
      'The survive objective is our own. An adventurer who starts on a tile collects its token at set-up.',
  },
  'battle.end.own': {
    text: 'A scenario’s own endings are checked in their order, before the objective. The first that holds ends the battle with its outcome.',
    assumed: 'All of it: such endings are our own addition.',
  },
  'battle.end.retreat': {
    core,
    text: 'When no check has ended the battle, the party may end it by retreating, wherever its units stand. It cannot retreat at any other time.',
  },
  'battle.end.round-limit': {
    text: 'After round 100 (the option roundLimit) a battle that has not ended is unfinished.',
    assumed: 'All of it: the limit makes sure that every game ends.',
  },
  'battle.effects.order': {
    core,
    text: 'One effect resolves fully, with all that it sets off, before the next. The players put effects of the same timing in order, and can turn down one marked "may".',
    assumed:
      'An ability is not set off by its own consequences. Copies of one reserve count as the same unit for that.',
  },
  'battle.turn.steps': {
    text: 'An adventurer resolves start-of-turn effects, recovers dice, takes actions in any number and order, and resolves end-of-turn effects.',
    assumed: 'A unit that is defeated during its turn does nothing more in it.',
  },
  'battle.turn.move': {
    text: 'An adventurer moves up to Stamina steps, and only over free hexes: allies are in the way too. A turn has one move, or two if it has no engage. An engage cannot interrupt a move.',
    assumed:
      'If an effect puts someone on a route that is being walked, by any unit, the route ends before that hex.',
  },
  'battle.turn.engage': {
    text: 'To engage, pick a form, one target or none, and dice, then roll. Every engage after the turn’s first begins by adding 1 light fatigue to the track.',
    assumed:
      'An engage with no dice is offered only where it would set an ability off (with the option dicelessEngage set to `refused`, never).',
  },
  'battle.turn.ability': {
    text: 'Between actions an adventurer may pay tenacity to use an ability, each one once a turn.',
  },
  'battle.engage.forms': {
    text: 'Light and heavy weapons strike an adjacent target. Ranged strikes from 2 hexes away up to Stamina, and magic up to Magicka. The defensive form strikes nobody.',
  },
  'battle.engage.dice': {
    text: 'An adventurer rolls ready dice that suit the form: at most Magicka of them for magic, and at most Stamina for the rest. The combat die (tenacity, 1, 1, 1, 1, 2) suits all forms except magic. A scenario can define others.',
  },
  'battle.engage.resolve': {
    text: 'The numbers rolled are dealt to the target as one instance of damage, and each tenacity face gives 1 tenacity, to a limit of 5. The dice then go to the track. A defensive number goes to one of four active slots if there is room, and can be exhausted later to take that much off one enemy attack.',
    assumed:
      'An exhausted die joins the track, and several may be spent on one attack. A 0 is not kept. Faces with an effect, and abilities set off by the damage, resolve once the dice are put away.',
  },
  'battle.target.range': {
    text: 'Range is the fewest steps across the map. Units do not lengthen it, but gaps do.',
  },
  'battle.target.sight': {
    text: 'A unit sees everything on its tile and on tiles touching it; nothing blocks the view. A target has to be both seen and in range.',
  },
  'battle.track.queue': {
    text: 'The cooldown track holds up to 13 spent dice, fatigue dice and statuses, in order of arrival. The player orders dice that arrive at once.',
  },
  'battle.track.recover': {
    text: 'Recovery removes Cooldown dice from the head of the track. Spent dice are ready again, and light fatigue and statuses are gone. Overfatigue takes up a place in the count but returns to the tail.',
  },
  'battle.track.overflow': {
    text: 'A die that finds the track full stays out, and turns the last die that is not overfatigue into overfatigue. A rollable die lost either way is gone for the battle.',
    assumed: 'Nothing happens to a track that is all overfatigue, and fatigue dice never run out.',
  },
  'battle.status.hold': {
    text: 'An adventurer has a status while its die is on the track, and gaining it anew sends that die to the tail. Other units keep a status all battle. Bane deals 1 true damage as the turn starts. Daze allows moving or rolling but not both, for one turn. Maim halves the total of combat dice, rounded down, unless the damage is true damage (the option maimedTrueDamage). A quest enemy gains no status from an ability (the option questStatuses).',
    assumed:
      'Daze is shed as the end-of-turn effects begin, and bars even an engage with no dice. A dazed marcher still has to march. Maim halves damage, not the dice kept in slots, and all the dice of a companion or an enemy count as combat dice.',
  },
  'battle.companion.turn': {
    text: 'A companion resolves start effects, may move up to 2 steps, may engage targets of the party’s choice, and resolves end effects. It rolls like an enemy.',
    assumed: 'With no target it does not engage. A scenario may give it another move.',
  },
  'battle.enemy.turn': {
    text: 'An enemy resolves start effects, moves, engages, and resolves end effects.',
    assumed: 'With no target it does not engage.',
  },
  'battle.enemy.approach': {
    text: 'An enemy with a target stands still. Any other walks its move (2 unless given) along a shortest route to the nearest free hex that would give it one, even if it cannot get there this turn. Between equally near hexes its priority decides, and then the party.',
  },
  'battle.enemy.blocked': {
    text: 'An enemy with no way to such a hex singles out the nearest opponent by range, then by priority, then by the party’s choice, and heads for the hex closest to that unit that it could ever walk to. If no opponent could ever be in range, it stays.',
    assumed:
      'Between equally close hexes it takes those with the shortest walk, which may mean staying. An enemy whose Range or Targets is 0 stays.',
  },
  'battle.enemy.march': {
    core,
    text: 'An enemy with a mark advances on it like an AI minion, over any hex and displacing nobody, and then engages. The party loses if one is on its mark at the end check.',
    assumed: 'All of it: marchers are our own addition.',
  },
  'battle.enemy.targets': {
    text: 'An enemy takes as many separate targets as its Targets stat allows: those with the least HP if its priority is weakest, and the most if strongest. Ties go to the party.',
  },
  'battle.enemy.roll': {
    text: 'An enemy rolls once and deals the full total to each target. One with no dice engages all the same, so that its skills take effect.',
    assumed:
      'The faces are 0, 1, 1, 1, 1, 2, unless the scenario gives an enemyDie. All targets are hurt before any of them reacts.',
  },
  'battle.damage.defence': {
    text: 'Each instance of damage is reduced by the Defence stat. True damage cannot be prevented.',
    assumed: 'Defence does not reduce true damage either.',
  },
  'battle.damage.defeat': {
    text: 'At 0 HP a unit is defeated and taken off the map. Healing never takes HP above Health.',
  },
  'battle.ability': {
    text: 'An ability has a timing and an effect, and may have a cost, a number of uses, and a "may".',
    assumed:
      'It fires only while its owner is on the map (or is just being defeated), can pay, and has someone to affect. Its range ignores sight. Fatigue and tenacity have no effect on a unit without a track. A defeated unit does not count as damaged.',
  },
  'battle.skill.arcane': { text: 'Arcane: all damage that it deals is true damage.' },
  'battle.skill.aggressive': {
    text: 'Aggressive: it rolls each die that shows 0 once more.',
    assumed: 'A miss is a 0, and the reroll cannot be declined.',
  },
  'battle.skill.bane': { text: 'Bane: after its engage, its targets gain bane.' },
  'battle.skill.daze': { text: 'Daze: after its engage, its targets gain daze.' },
  'battle.skill.maim': { text: 'Maim: after its engage, its targets gain maim.' },
  'battle.skill.enfeeble': { text: 'Enfeeble N: after its engage, its targets gain N light fatigue.' },
  'battle.skill.recover': {
    text: 'Recover: as its turn starts it heals 1 for every adventurer of the party, the defeated included.',
  },
  'battle.skill.decay': { text: 'Decay: as its turn ends it takes 1 true damage.' },
  'battle.skill.riposte': {
    text: 'Riposte N: once a turn, when it survives damage from an adjacent opponent, it deals N to that opponent.',
  },
  'battle.skill.rush': {
    text: 'Rush: if its move leaves it without a target, it makes a second move in place of an engage.',
  },
  'battle.skill.swift': {
    text: 'Swift: its move equals the round number.',
    assumed: 'It is never more than 10, the limit for any move.',
  },
  'battle.skill.rally': {
    text: 'Rally: if other enemies remain when it is defeated, the reserve that the skill names takes its place.',
  },
  'battle.damage.sum': {
    text: 'A blow starts from its roll or amount. Then come the dealer’s modifiers, prevention, Defence, the target’s modifiers, and last the dealer’s modifiers of the final damage. True damage skips prevention and Defence, but no modifier.',
    assumed:
      'The order is our own. Fatigue, a rule of the table, and what a unit does to itself have no dealer.',
  },
  'battle.damage.bonus': {
    text: 'An adventurer loses bonus HP before HP, but true damage takes only HP. Bonus HP does not count towards weakest or strongest.',
    assumed: 'A blow that takes only bonus HP still counts as damage.',
  },
  'battle.ability.price': {
    text: 'An ability may cost its owner HP, its life, a move or an engage, and does not fire unless that can be paid.',
    assumed:
      'A price in HP is not damage, and must leave at least 1. A move or an engage can be paid only in the unit’s own turn, before it is made. An adventurer who has paid an engage may still engage for light fatigue.',
  },
  'battle.turn.extras': {
    text: 'An effect may grant a further move, engage or turn. An adventurer’s granted engage costs no fatigue. A companion or an enemy takes its grants after its usual steps, moves first.',
    assumed:
      'All of it. A grant made outside the unit’s turn waits for its next, and unused ones lapse as its end-of-turn effects begin. A unit is granted at most one turn in a round, and takes it after its usual one.',
  },
  'battle.move.timings': {
    text: 'Abilities may come before and after each move of an adventurer, and before and after the move step of a companion or an enemy.',
    assumed:
      'The step counts even if the unit stays, but an enemy’s rush is no new step. A restriction on moving is judged as the route is chosen.',
  },
  'battle.move.through': {
    text: 'A unit that may pass through another crosses its hex, but cannot end there. One that may displace another takes its hex, and sends it to the hex that it has just left.',
    assumed: 'Neither crossing a hex nor being displaced counts as entering it.',
  },
  'battle.target.restrictions': {
    text: 'A restriction may forbid a target, or compel one: if any target within reach is compelled, no other may be taken. An enemy takes a preferred target before it applies its priority.',
    assumed:
      'The party may still choose not to engage. An enemy hunts those that it is compelled to target, and nobody that it could not target even from the next hex.',
  },
  'battle.target.noticed': {
    text: 'Abilities set off by targeting, or by being targeted, resolve once all targets are picked and before any dice are chosen.',
    assumed:
      'A target stays one unless it is defeated. If the engage is by then forbidden, or paid as a price, it ends and counts as made.',
  },
  'battle.effect.shove': {
    text: 'A push takes a unit away from the ability’s owner, and a pull towards it, hex by hex for as long as there is room. An ability may name another source. The party picks among equal hexes. The unit enters each of them.',
    assumed:
      'All of it. Several units are moved in the order in which the scenario lists them. One that was walking stops there.',
  },
  'battle.effect.teleport': {
    text: 'A teleport puts a unit on the hex that the ability names, or the nearest free one. With no hex named, the party picks a free one within the ability’s amount of its owner.',
    assumed: 'All of it. It is not entering a hex.',
  },
  'battle.effect.revive': {
    text: 'A defeated unit returns on the free hex nearest to the ability’s owner, with that many HP. An enemy sits the round out.',
    assumed:
      'A companion or an enemy returns without its statuses. Returning is not arriving, and Health does not limit the HP.',
  },
  'battle.effect.move-dice': {
    text: 'An effect may take an adventurer’s dice from the ready ones, the slots or the track, and make them ready, put them on the track, or remove them from the battle.',
    assumed:
      'The party picks the kind of die that goes first. Fatigue and statuses are taken only if the effect names them.',
  },
  'battle.status.shed': {
    text: 'A status that names a timing is shed as the effects of that timing begin.',
    assumed: 'What the status itself does at that timing still resolves.',
  },
  'battle.status.blind': {
    text: 'A blind unit has range 1, counts allies as targets, and may target only the strongest unit next to it. An enemy sheds it on dealing damage.',
    assumed: 'It takes one target at most. If the strongest cannot be targeted, any neighbour may be.',
  },
  'battle.status.fear': {
    text: 'A companion or an enemy with fear has no skills. An adventurer with it may roll only combat dice.',
    assumed: 'Abilities that are not skills still work.',
  },
  'battle.status.stealth': {
    text: 'Only those who stood next to it as this turn began may target it. It is shed on dealing damage.',
    assumed: 'Effects that do not target still reach it.',
  },
  'battle.skill.bladed': {
    text: 'Bladed: it deals 2 more damage to a target next to it.',
    assumed: 'Only in an engage, and even on a roll of 0.',
  },
  'battle.skill.blind': { text: 'Blind: after its engage, its targets gain blind.' },
  'battle.skill.colossal': {
    text: 'Colossal: it arrives with 1 extra HP for each combat die that the adventurers own. Healing still stops at Health.',
    assumed: 'The dice of the defeated count, and dice lost for the battle do not.',
  },
  'battle.skill.cornered': { text: 'Cornered: it arrives with 2 extra HP for each undefeated adventurer.' },
  'battle.skill.detain': {
    text: 'Detain: whoever it targets puts one ready die on the track.',
    assumed: 'The party picks the die, before the roll.',
  },
  'battle.skill.detection': { text: 'Detection: it may target units with stealth.' },
  'battle.skill.dispel': {
    text: 'Dispel: engaged in magic form, it deals its attacker true damage equal to the party’s size, even if that engage defeated it.',
  },
  'battle.skill.disrupt': {
    text: 'Disrupt: whoever it targets moves one die from the active slots to the track.',
    assumed: 'The party picks the die, before the roll.',
  },
  'battle.skill.divert': {
    text: 'Divert: a blow cannot take its last HP, unless it had only 1 before.',
    assumed: 'This holds against true damage too.',
  },
  'battle.skill.dodge': {
    text: 'Dodge: an engage deals it 1 less for each rolled die that dealt no damage.',
  },
  'battle.skill.elusive': {
    text: 'Elusive: during a turn it takes no damage of any kind from a unit that was not next to it as that turn began.',
  },
  'battle.skill.ethereal': {
    text: 'Ethereal: damage from an adventurer who is not in magic form is reduced by the party’s size.',
    assumed: 'So are true damage and damage from abilities.',
  },
  'battle.skill.fumes': { text: 'Fumes: if it survives an engage, the opponent who engaged it gains blind.' },
  'battle.skill.instigate': {
    text: 'Instigate: when it is defeated, a copy of the named reserve arrives on the free hex nearest to each adventurer.',
  },
  'battle.skill.intimidate': {
    text: 'Intimidate: after its engage, each target gains fear, or sheds it if it had it.',
  },
  'battle.skill.motivate': {
    text: 'Motivate: as its turn starts, allies next to it gain 1 tenacity, and opponents next to it lose 1.',
  },
  'battle.skill.necromancy': {
    text: 'Necromancy: as its turn ends, the enemy defeated last returns on the nearest free hex, with HP equal to the party’s size, and sits the round out.',
    assumed: 'Nearest means nearest to the unit with this skill.',
  },
  'battle.skill.necrotic': { text: 'Necrotic: as its turn ends, every unit next to it takes 1 true damage.' },
  'battle.skill.restrain': {
    text: 'Restrain: after its move, each opponent within 3 is pulled one hex nearer, if there is room.',
    assumed: 'It does so even if it stays.',
  },
  'battle.skill.ritual': {
    text: 'Ritual: as its turn ends, its allies in sight heal the number written after the skill.',
  },
  'battle.skill.rot': { text: 'Rot: the adventurer who defeats it gains 1 overfatigue.' },
  'battle.skill.siphon': {
    text: 'Siphon: as its turn ends, it takes 1 HP from every other unit within its range that is not a quest enemy, even beyond its Health.',
    assumed: 'The loss is true damage, needs no sight, and it gains only what was really lost.',
  },
  'battle.skill.stalwart': {
    text: 'Stalwart: it loses at most 1 HP in a turn, even to true damage.',
    assumed: 'The start and the end of a round each count as a turn.',
  },
  'battle.skill.swap': {
    text: 'Swap: it moves as if occupied hexes were free, and each occupant goes to the hex that it has just left.',
  },
  'battle.skill.true-strike': { text: 'True strike: if all its dice show 1, its damage is true damage.' },
  'battle.skill.vindictive': {
    text: 'Vindictive: it rolls one more die for each opposing adventurer.',
    assumed: 'Only those on the map count.',
  },
  'battle.skill.vinesnare': {
    text: 'Vinesnare: after its engage, each target loses one ready combat die for the rest of the battle.',
  },
  'battle.skill.vision': { text: 'Vision: it needs no sight of a target.' },
} satisfies Rules;
