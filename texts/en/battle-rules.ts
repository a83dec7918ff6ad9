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
    text: 'The party wins when its objective holds. Conquer: the map is clear of enemies. Eliminate: the named ones are gone. Survive: that many rounds have been played. Survey: that many tokens are collected, each by an adventurer entering its tile. Uncover: the party retreats with that many tokens.',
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
} satisfies Rules;
