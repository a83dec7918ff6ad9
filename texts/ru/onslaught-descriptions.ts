import { keyed } from '../keyed.js';

export const onslaughtDescriptions = keyed({
  description: {
    'One wave: factions send minions and heroes towards their marks, round after round.':
      'Одна волна: раунд за раундом фракции ведут миньонов и героев к своим меткам.',
    'The wave waits to be started.': 'Волна ждёт начала.',
    'One of the scenario’s own endings holds, and names the winner.':
      'Выполнена одна из концовок сценария; она называет победителя.',
    'No faction has a minion left.': 'Ни у одной фракции не осталось миньонов.',
    'A gate has fallen, and the attacker’s team wins.': 'Ворота пали, и команда атаковавшего побеждает.',
    'Three whole rounds have passed with nothing to show.': 'Три полных раунда прошли впустую.',
    'The last round allowed has passed, or the game has met another limit.':
      'Прошёл последний из разрешённых раундов, или игра достигла другого предела.',

    'Each faction takes one turn, in the scenario’s order.':
      'Каждая фракция делает один ход, в порядке сценария.',
    'A new round begins with the first faction.': 'Новый раунд начинает первая фракция.',
    'The wave is over if no minion is left. Otherwise the next faction plays.':
      'Если миньонов не осталось, волна окончена. Иначе ходит следующая фракция.',
    'A wave in which nothing happens any more is called off.':
      'Волну, в которой больше ничего не происходит, прекращают.',
    'One faction takes its whole turn, step by step.': 'Одна фракция проводит весь свой ход, из пяти шагов.',
    'Heroes with nobody left to fight make camp, and talents resolve.':
      'Герои, которым больше не с кем сражаться, садятся у костра; разыгрываются таланты.',
    'If only one team has units in play, its heroes are inactive for the rest of the wave.':
      'Если бойцы в игре остались только у одной команды, её герои бездействуют до конца волны.',
    'Start-of-turn talents resolve, such as healing.':
      'Разыгрываются таланты начала хода, например исцеление.',
    'End-of-turn effects resolve.': 'Разыгрываются эффекты конца хода.',

    'The minions move in one block, with a window for heroes on either side.':
      'Герои идут до или после миньонов, но не между ними.',
    'A hero on top of the stack must come out. Any other may move now, or wait for the minions.':
      'Герой наверху стопки обязан выйти. Остальные герои могут пойти сейчас или пропустить миньонов вперёд.',
    'Every minion takes its move: a player’s nearest to the mark first, the AI’s in the order that the player picks.':
      'Перемещается каждый миньон: у игрока — начиная с ближайшего к метке, у ИИ — в том порядке, какой выберет игрок.',
    'Each hero that has not moved takes its move, though a player’s may stay where it is.':
      'Перемещается каждый герой, который ещё не ходил; герой игрока может и остаться на месте.',
    'One unit takes its move.': 'Перемещается один боец.',
    'Talents timed before the move resolve, such as blink.':
      'Разыгрываются таланты, действующие до перемещения, например скачок.',
    'A minion makes progress if it can, an AI hero halts once it has a target, and a player’s hero goes where it likes.':
      'Миньон по возможности добивается прогресса, герой ИИ останавливается, едва может атаковать, а герой игрока идёт куда хочет.',
    'A minion that blocks an ally, and is blocked by it, changes places with it. Any other unit walks.':
      'Если миньон и его союзник загораживают друг другу путь, они меняются местами. Любой другой боец идёт по маршруту.',
    'The two minions change places, and whatever reacts to either arrival resolves.':
      'Два миньона меняются местами; разыгрывается всё, что вызвано приходом каждого из них.',
    'The unit walks its route, displacing and jumping. Whatever reacts to a step resolves before the next.':
      'Боец идёт по маршруту, тесня других и прыгая через разломы. Всё, что вызвано шагом, разыгрывается до следующего шага.',
    'Talents timed after the move resolve, such as impale, even if the unit stayed.':
      'Разыгрываются таланты, действующие после перемещения, например пронзание, даже если боец остался на месте.',
    'A unit with quick strike may make its attack now, before the spires fire.':
      'Боец с быстрым ударом может атаковать сейчас, до огня шпилей.',

    'Every opposing spire that has a target fires once.':
      'Каждый шпиль противника, у которого есть цель, стреляет один раз.',
    'Opponent by opponent, the owner picks which spire fires next. The player picks for the AI.':
      'Противники стреляют по очереди, и каждый выбирает порядок своих шпилей. За ИИ выбирает игрок.',
    'A player picks any legal target. The AI follows its priority list, and the player breaks its ties.':
      'Игрок выбирает любую допустимую цель. ИИ следует списку приоритетов, а из равных целей за него выбирает игрок.',
    'The spire rolls a die for each attack upgrade.': 'Шпиль бросает по кубику за каждое улучшение атаки.',
    'The target takes the total, and does not retaliate.':
      'Цель получает выпавшую сумму урона и не отвечает.',

    'A player’s units may explore the face-down landmarks next to them.':
      'Бойцы игрока могут исследовать соседние закрытые ориентиры.',
    'Each landmark can be explored once a turn. The AI never explores.':
      'Каждый ориентир можно исследовать раз за ход. ИИ не исследует никогда.',
    'The player has seen its face, and reveals it or leaves it face down.':
      'Игрок посмотрел ориентир и теперь раскрывает его или оставляет закрытым.',

    'The faction’s units attack, one at a time.': 'Бойцы фракции атакуют по одному.',
    'Targets are worked out afresh. When only a player’s heroes have one, they may attack or decline.':
      'Цели определяются заново. Если они остались только у героев игрока, те могут атаковать или отказаться.',
    'The step cannot end yet. The player picks who attacks next, for the AI too.':
      'Закончить шаг пока нельзя. Кто атакует следующим, выбирает игрок, в том числе за ИИ.',
    'One unit attacks one target.': 'Один боец атакует одну цель.',
    'Talents timed on targeting resolve. The attacker then strikes first, unless the target has a quick counter.':
      'Срабатывают таланты выбора цели. Затем первым бьёт атакующий, если только у цели нет быстрого ответа.',
    'The target retaliates if it can.': 'Цель отвечает ударом, если может.',
    'Talents that may take the place of a retaliation resolve, such as riposte.':
      'Срабатывают таланты, которые могут заменить ответный удар, например рипост.',
    'A gate that has fallen ends the wave.': 'Если ворота пали, волна окончена.',
    'Talents timed after the attack resolve, such as leech.':
      'Срабатывают таланты после атаки, например вампиризм.',
    'Talents that may take the place of an attack resolve, such as weak point.':
      'Срабатывают таланты, которые могут заменить атаку, например слабое место.',
    'Abilities timed on targeting resolve before the dice are rolled.':
      'До броска кубиков срабатывают способности выбора цели.',
    'Talents timed after the shot resolve, such as repeater.':
      'Срабатывают таланты после выстрела, например повторный выстрел.',
    'Abilities timed on arriving resolve.': 'Срабатывают способности появления на карте.',
    'The target retaliates first. A defeated attacker deals nothing.':
      'Цель отвечает первой. Поверженный атакующий урона не наносит.',
    'The attacker deals its attack stat, and talents such as splash resolve.':
      'Атакующий наносит урон, равный своей атаке; разыгрываются таланты, например удар по площади.',
    'A unit that survives hits back, once a turn. A gate always does, even as it falls.':
      'Уцелевший боец бьёт в ответ, не чаще раза за ход. Ворота отвечают всегда, даже падая.',
    'A hero that has defeated something may take an upgrade.':
      'Герой, который кого-то поверг, может взять улучшение.',
    'Each opposing gate deals 1 to every unit next to it that did not attack.':
      'Ворота каждого противника наносят 1 урона всем соседним бойцам, которые не атаковали.',
  },
});
