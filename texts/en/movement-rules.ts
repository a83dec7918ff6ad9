import type { Rules } from '../../model/catalogue.js';

export const movementRules = {
  'move.route': {
    text: 'A unit travels from hex to touching hex, never off the map, and pays one point of its move for each step.',
  },
  'move.cost': {
    text: "With `stepCosts`, entering a hex costs the points given for its word on the map, and 1 if none are. A unit's move is a number of points, and it cannot take a step that it cannot pay for in full. Wherever a movement rule counts steps, it counts points: a minion spends as many as it can while making progress, and the shortest route or the nearest hex is the cheapest. A rift jump is free. Range and sight ignore costs.",
    assumed:
      "Distance to the mark is the cheapest cost of the hexes entered on the way, the mark's own included. An enemy walks any one of its cheapest routes as far as its points allow, and stays only if it cannot set out on any of them.",
  },
  'move.pass': {
    text: 'A unit that may pass through a unit, spire, landmark or gate enters its hex at the usual cost, if it can cross the ground, but cannot finish there. Distance to the mark is counted through whatever it may pass.',
    assumed:
      'A unit that gives way to it is displaced as usual, but never by a step off a hex that is only being passed. A rift cannot be passed in this way. An enemy whose move would run out on such a hex stops at the last hex before it on which it can stand.',
  },
  'move.terrain': {
    text: 'Ground gets harder in this order: path, plains, forest, mountain, water. A unit may cross ground up to its allowance, which is path unless it says otherwise. Flying is no help here.',
  },
  'move.occupied': {
    text: 'Units, spires, landmarks and gates close their hexes. The only ways in are to displace a unit, to pass through where that is allowed, to use a rift, or to bring a hero home through its gate.',
    core: true,
  },
  'move.no-repeat': {
    text: 'No hex may be visited twice in one move, and the starting hex counts as visited. Detours, even away from the mark, are fine.',
    core: true,
  },
  'move.distance': {
    text: 'To measure distance, count the shortest way to the mark as if no units were on the map, going round spires, landmarks, rifts, gates and ground that the unit cannot cross. What is on the first and last hex does not matter. A unit in a stack counts from its gate. If there is no way, the distance is infinite.',
    assumed: 'The count never uses a rift jump.',
    core: true,
  },
  'move.progress': {
    text: 'Progress means finishing at least one hex closer to the mark than the unit started.',
    core: true,
  },
  'move.full': {
    text: 'If a minion can make progress it has to, by a route with as many steps as any route with progress has. Any progress outranks more steps, and more steps outrank more progress. A minion that must finish as close as it can first drops every route that finishes farther off.',
    core: true,
  },
  'move.player-choice': {
    text: 'Among the longest routes with progress, a player picks freely for their own minion: it does not have to finish as close as it could.',
    core: true,
  },
  'move.ai-nearest': {
    text: 'Of its routes with progress, an AI minion keeps the longest, and of those the ones that finish closest (with `aiPriority: progress`, closest first and then longest). It does this once without displacing and once with. It displaces only if that finishes closer or is its only progress, even at the cost of steps. The player settles any tie.',
    assumed: 'By default, steps count for more than closeness.',
    core: true,
  },
  'move.lateral': {
    text: 'A minion that has no way to make progress may stand still, or shift within its move to a hex just as far from the mark, as the player likes. It may never finish farther off.',
    assumed:
      'Such a shift cannot displace or jump, and a minion with no way to the mark at all cannot make one.',
    core: true,
  },
  'move.displace': {
    text: "A mover may swap places with a unit that gives way to it, whatever the ground, and then carry on. Flying units give way to everyone, and heroes to their own faction's minions. With `displaceMinions: friendly`, so do that faction's other minions.",
    assumed:
      "The `friendly` option. Leaving a gate, only the faction's own hero can be displaced, and it goes back into the fortress. Nobody is displaced by a step onto or off a rift.",
    core: true,
  },
  'move.displace-duty': {
    text: "For a player's minion, find the full move without displacing, and again with displacing allowed. If only displacing makes progress, it must displace. Otherwise the `displacement` option rules: with `closer`, it must take a full move that finishes closer than any could without displacing, if there is one, and otherwise may take either kind; with `full-move`, only the second kind is legal; with `last-resort`, both are.",
    assumed: "The `closer` and `last-resort` readings; `full-move` is the publisher's.",
    core: true,
  },
  'move.rift': {
    text: 'A face-up landmark with riftwalk is a rift. A unit may step onto a vacant one on any ground, and must then jump for free to another, defeating whoever stands there, before it spends its remaining steps. Both rifts are then visited. There is one jump to a move, so a rift is closed once the unit has jumped or has no unvisited rift to jump to. Some units may not use rifts at all.',
    assumed:
      "A rift with no partner is an ordinary path hex. A player's minion treats routes with a jump like all others. A unit that starts on a rift does not jump from it.",
    core: true,
  },
  'move.rift-ai': {
    text: 'An AI unit ignores every route that finishes on the rift it jumped to. It compares its best route with a jump and its best without, and jumps only if that finishes closer or is its only progress, even at the cost of steps.',
    core: true,
  },
  'move.hero': {
    text: "A player's hero moves as the player likes, up to its move, or not at all. It may finish on its own gate, on any ground, and so return to the fortress.",
    assumed: 'A hero that returns stays inside until the wave is over.',
  },
  'move.ai-hero': {
    text: 'An AI hero wants a hex from which the mark is within its range in a straight line, or from which it has something to attack as things stand (with `aiHeroStops: mark`, only the first). If it is on such a hex of the map, it stays. If it can get to one, it takes the fewest steps, avoiding first a jump and then displacing. Failing that, it moves like an AI minion.',
    assumed: 'The `aiHeroStops` option.',
    core: true,
  },
  'move.hero-deploys': {
    text: 'A hero at the top of the stack has to come out if it has any legal route, even one without progress. It waits only when it has none.',
    assumed: 'It does not matter which way the route leads.',
    core: true,
  },
  'move.triggers': {
    text: 'Whatever reacts to a unit entering a hex does so at each hex along a route, and also when the unit is displaced, teleported or carried there by a rift.',
    assumed:
      'A unit that is defeated on its way goes no farther. These effects are ignored in deciding which routes are legal.',
    core: true,
  },
} satisfies Rules;
