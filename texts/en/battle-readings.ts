// A battle's rules as one scenario plays them. texts/en/rulebook.ts explains the keys.
import { keyed } from '../keyed.js';

export const battleReadings = {
  flow: 'Each round has these phases, in this order. A defeated unit takes no turn.',
  reserves: 'These wait off the map until a rule brings in a copy of one.',
  track: 'on the track: {track}',
  'die.forms': '{forms}[; after it strikes, its number may wait in an active slot{slots:if}]',
  'die.enemy': 'enemies, companions, and abilities that roll',
  'phase.start-of-round': 'The counter rises, start-of-round abilities resolve, and then comes any fatigue.',
  'phase.adventurers': 'Each adventurer takes a turn, clockwise from the first player.',
  'phase.companions': 'Each companion takes a turn, in the order that the party chooses.',
  'phase.enemies':
    'Each enemy takes a turn, [quest enemies first, and {quests:if}]higher levels before lower.',
  'phase.end-of-round': 'End-of-round abilities resolve, and then the end of the battle is checked.',
  ...keyed({
    chapter: {
      'start-of-round': 'The start of a round',
      turns: 'Who goes next',
      adventurers: 'The adventurers’ turns',
      companions: 'The companions’ turns',
      enemies: 'The enemies’ turns',
      blows: 'Targets and damage',
      track: 'The cooldown track',
    },
    title: {
      'battle.setup.tokens': 'Tokens',
      'battle.effect.arrive': 'Arriving',
      'battle.end.check': 'When to check',
      'battle.end.marcher': 'A marcher on its mark',
      'battle.end.objective': 'Objective',
    },
    rule: {
      'battle.setup.seats': 'The adventurers sit clockwise in this order, from the first player: {seats}.',
      'battle.setup.deploy':
        '[Adventurers without a hex choose free hexes of the entrance tile, {entrance}, in turn order. {adventurersDeploy:if}][Companions without a hex then take free hexes of {entrance}, in the order that the party chooses. One with no room waits off the map.{companionsDeploy:if}]',
      'battle.setup.tokens':
        'A token lies on each of these tiles: {tokens}. An adventurer collects it by entering its tile, or by starting there.',
      'move.occupied':
        'A unit closes its hex. Another can enter it only with an ability that lets it displace that unit or pass through it.',
      'move.pass':
        'A unit that may pass through another enters its hex at the usual cost, but cannot finish there.',
      'move.displace':
        'A unit whose ability lets it displace another swaps places with that unit, and then carries on.',
      'move.distance':
        'To measure distance, count the shortest way to the mark as if no units were on the map. If there is no way, the distance is infinite.',
      'move.full':
        'If an enemy with a mark can make progress it has to, by a route with as many steps as any route with progress has.',
      'move.ai-nearest':
        'Of its routes with progress, an enemy with a mark keeps the longest, and of those the ones that finish closest. The party settles any tie.',
      'move.lateral':
        'An enemy that has no way to make progress may stand still, or shift within its move to a hex just as far from its mark. It may never finish farther off.',
      'move.triggers':
        'Whatever reacts to a unit entering a hex does so at each hex along a route, and also when the unit is displaced or teleported there.',
      'move.cost':
        'A unit’s move is a number of points, and entering a hex costs what the table of step costs says. It cannot take a step that it cannot pay for in full. Wherever a rule counts the steps of a move, count points: the shortest route is the cheapest. Range and sight ignore costs.',
      'battle.round.counter':
        'The round counter begins on {counter}. From the second round on, it goes up by 1 as the round starts.',
      'battle.fatigue.round':
        'The counter goes no further than {face}, its fatigue face. A round with that face showing is a fatigue round, and effects count it as round {face}.',
      'battle.fatigue.relief':
        'Lowering the counter off the fatigue face ends the fatigue rounds until it climbs back. The face counts as {face} however long it has shown. The counter rises again next round, even from 1.',
      'battle.fatigue.damage':
        'In a fatigue round each undefeated adventurer adds an overfatigue die to their track, then takes as much true damage as there are overfatigue dice on it.',
      'battle.round.turns':
        'Where the order of play has units take their turns together, each of them takes one turn. If it names a number, the unit with the highest goes next. The party orders equals.',
      'battle.round.companions': 'The party decides afresh each time in what order its companions go.',
      'battle.companion.late-deploy':
        'On its turn a waiting companion has to deploy on a free entrance hex of the party’s choice, and then plays that turn. With the entrance full, it tries again on its next turn.',
      'battle.round.enemies':
        '[Quest enemies go before all others. {quests:if}]Higher levels go before lower, and the party orders equals afresh each time.[ An enemy that arrives before or during this phase acts in it, unless a lower level has already begun.{newcomers:if}]',
      'battle.round.end-effects': 'End-of-round abilities resolve once all the other phases are over.',
      'battle.engage.dice':
        'An adventurer rolls ready dice that suit the form, as the table of dice shows: at most Magicka of them for magic, and at most Stamina for the rest.',
      'battle.companion.turn':
        'A companion resolves start effects, may walk up to its Move, may engage targets of the party’s choice, and resolves end effects. It rolls its dice once, and deals the full total to each target.',
      'battle.enemy.approach':
        'An enemy with a target stands still. Any other walks its Move along a shortest route to the nearest free hex that would give it one, even if it cannot get there this turn. Between equally near hexes its priority decides, and then the party.',
      'battle.enemy.march':
        'An enemy with a mark must end its move nearer to the mark if it can, and then engages. It visits no hex twice. It takes the longest such route, and of those one that ends nearest; the party settles ties. If it cannot get nearer, it may stand still or shift to a hex just as far. Count the distance as if no units were on the map.',
      'battle.ability': 'An ability resolves at its timing. Unless it is optional, it has to.',
      'battle.effects.order':
        'One effect resolves fully, with all that it sets off, before the next. The players put effects of the same timing in order.',
      'battle.effect.arrive':
        'A copy of a reserve arrives on the hex that the rule names, or else on the free hex nearest to that hex or to whoever brings it in. With no free hex it does not arrive. {lowerNewcomers}',
      'battle.status.hold':
        'An adventurer has a status while its die is on the track, and gaining it anew sends that die to the tail. Other units keep a status until a rule ends it.[ {questStatuses}{quests:if}]',
      'battle.status.bane': 'It takes 1 true damage as its turn starts.',
      'battle.status.daze': 'For one turn it may move or roll, but not both.',
      'battle.status.maim': 'The total of its combat dice is halved, rounded down. {maimedTrueDamage}',
      'battle.end.check':
        '{endCheck} The checks run in the order below, and the first that holds ends the battle.[ The round limit and the offer to retreat come only at the end of a round.{endsAfterTurn:if}]',
      'battle.end.marcher': 'The party loses if an enemy with a mark stands on it.',
      'battle.end.objective':
        '[The party wins if the map is clear of enemies.{conquer:if}][The party wins if these enemies are gone: {eliminate}.][ A reserve is gone once a copy of it has arrived and none is left.{eliminatesReserve:if}][The party wins once {survive#round has,rounds have} been played.][ This is checked only at the end of a round.{survivalWaits:if}][The party wins once it has collected {survey#token,tokens}.][The party wins if it retreats with at least {uncover#token,tokens}.]',
      'battle.end.round-limit': 'A battle that has not ended after round {roundLimit} is unfinished.',
      'battle.end.retreat':
        'At the end of a round, if no check has ended the battle, the party may end it by retreating, wherever its units stand. It cannot retreat at any other time.',
    },
    assumed: {
      'battle.setup.deploy': 'Deploying on a hex is not entering it.',
      'move.pass':
        'An enemy whose move would run out on such a hex stops at the last hex before it on which it can stand.',
      'move.displace': '',
      'move.distance': '',
      'move.ai-nearest': 'Steps count for more than closeness.',
      'move.lateral': 'An enemy with no way to its mark at all cannot shift.',
      'move.cost':
        'An enemy walks any one of its cheapest routes as far as its points allow, and stays only if it cannot set out on any of them.',
      'battle.round.enemies': '[Quest enemies are ordered by level among themselves.{quests:if}]',
      'battle.turn.engage': '{dicelessEngage}',
      'battle.companion.turn': 'With no target it does not engage.',
      'battle.enemy.roll': 'All targets are hurt before any of them reacts.',
      'battle.damage.sum':
        'Fatigue, a house rule that no unit has, and what a unit does to itself have no dealer.',
      'battle.status.hold': '',
      'battle.status.daze':
        'It is shed as the end-of-turn effects begin, and bars even an engage with no dice.[ A dazed enemy with a mark still has to march.{marchers:if}]',
      'battle.status.maim':
        'This halves damage, not the dice kept in slots. All the dice of a companion or an enemy count as combat dice.',
      'battle.end.defeat': '[Units that have yet to act still play out that round.{endsAfterRound:if}]',
      'battle.end.objective': '',
    },
    option: {
      fatigueAfter: 'Fatigue comes once the round counter has passed {fatigueAfter}.',
      turnLimit:
        'The game stops, unfinished, if a unit begins more than {turnLimit#engage,engages} in one turn.',
      'endCheck.round': 'The end of the battle is checked only at the end of a round, after its abilities.',
      'endCheck.turn': 'The end of the battle is checked after every turn, and at the end of each round.',
      'maimedTrueDamage.whole': 'True damage is not halved.',
      'maimedTrueDamage.halved': 'True damage is halved like any other.',
      'questStatuses.immune': 'A quest enemy gains no status from an ability.',
      'questStatuses.gained': 'A quest enemy gains statuses like any other unit.',
      'lowerNewcomers.act':
        'An enemy brought in by one that arrived in the same round waits for the next round, unless it is of a lower level.',
      'lowerNewcomers.wait':
        'An enemy brought in by one that arrived in the same round always waits for the next round.',
      'dicelessEngage.legal': 'An engage with no dice is allowed only where it would set an ability off.',
      'dicelessEngage.refused': 'An engage with no dice is never allowed.',
    },
  }),
};
