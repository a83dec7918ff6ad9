import { keyed } from '../keyed.js';

export const battleDescriptions = keyed({
  description: {
    'Abilities that come before the move resolve.': 'Разыгрываются способности, идущие перед перемещением.',
    'Abilities that come after the move resolve.': 'Разыгрываются способности, идущие после перемещения.',
    'It takes the further moves, and then the further engages, that it was granted.':
      'Он совершает полученные дополнительные перемещения, а затем дополнительные схватки.',
    'Abilities that the choice of targets set off resolve.':
      'Разыгрываются способности, вызванные выбором целей.',
    'A restriction such as daze may forbid the engage.':
      'Схватку может запретить ограничение, например оглушение.',
    'A party fights enemies, round after round, until the battle ends.':
      'Отряд сражается с врагами раунд за раундом, пока битва не закончится.',
    'The battle waits to be started.': 'Битва ждёт начала.',
    'The party takes its places.': 'Отряд занимает места.',
    'Adventurers in turn order, and then companions, pick free entrance hexes.':
      'Персонажи в порядке хода, а за ними компаньоны выбирают свободные гексы участка входа.',
    'Start-of-battle abilities resolve.': 'Разыгрываются способности начала битвы.',
    'The objective is met.': 'Задача выполнена.',
    'Every adventurer has fallen, or a marcher has reached its mark.':
      'Все персонажи пали, или враг на марше дошёл до своей метки.',
    'The party has withdrawn.': 'Отряд отступил.',
    'The last round allowed has passed, or the game has met another limit.':
      'Прошёл последний из разрешённых раундов, или игра достигла другого предела.',

    'The phases of the flow, between the start and the end of the round.':
      'Фазы по порядку, между началом и концом раунда.',
    'Units of every kind take their turns, the highest number first.':
      'Ходят бойцы всех видов, начиная с наибольшего числа.',
    'The party orders units whose numbers are equal.': 'Порядок бойцов с равными числами выбирает отряд.',
    'Each kind of unit takes its turn in its own way.': 'Каждый вид бойцов ходит по своим правилам.',
    'The counter rises, abilities resolve, and fatigue bites.':
      'Счётчик растёт, разыгрываются способности, даёт о себе знать усталость.',
    'The round counter rises by 1, except in the first round.':
      'Счётчик раундов растёт на 1 в каждом раунде, кроме первого.',
    'Start-of-round abilities resolve. One that lowers the counter can put fatigue off.':
      'Разыгрываются способности начала раунда. Та, что уменьшает счётчик, может отсрочить усталость.',
    'The counter shows the fatigue face.': 'На счётчике грань усталости.',
    'Each adventurer gains overfatigue, and takes 1 true damage for each on its track.':
      'Каждый персонаж получает переутомление, а затем по 1 чистого урона за каждое переутомление на своей шкале.',
    'Abilities that the damage set off resolve.': 'Разыгрываются способности, вызванные этим уроном.',
    'Abilities resolve, and only then is the end of the battle checked.':
      'Разыгрываются способности, и лишь затем проверяется, не окончена ли битва.',
    'End-of-round abilities resolve.': 'Разыгрываются способности конца раунда.',
    'The first of these that holds ends the battle.': 'Первое же выполненное условие заканчивает битву.',
    'The party may retreat, now and at no other moment.': 'Отряд может отступить — сейчас и только сейчас.',
    'A party that was sent to uncover tokens wins by leaving with them.':
      'Отряд, посланный добыть жетоны, побеждает, если уходит с ними.',

    'Start-of-turn effects resolve, bane among them.':
      'Разыгрываются эффекты начала хода, в том числе порча.',
    'Daze is shed, and end-of-turn effects resolve.':
      'Снимается оглушение, и разыгрываются эффекты конца хода.',
    'The unit walks its route. Whatever reacts to a step resolves before the next.':
      'Боец идёт по маршруту. Всё, что вызвано шагом, разыгрывается до следующего шага.',
    'The dice are rolled once, for all targets.': 'Кубики бросают один раз на все цели.',
    'Every target is dealt the whole sum.': 'Каждой цели наносится вся выпавшая сумма.',
    'Abilities that the roll set off resolve, such as riposte and rally.':
      'Разыгрываются способности, вызванные броском, например ответный удар и подмога.',
    'After-engage abilities resolve, such as bane and enfeeble.':
      'Разыгрываются способности, действующие после схватки, например порча и изнурение.',

    'Adventurers take their turns from the first player, clockwise.':
      'Персонажи ходят по часовой стрелке, начиная с первого игрока.',
    'The turn passes to the next undefeated adventurer.':
      'Ход переходит к следующему неповерженному персонажу.',
    'Start effects, recovery, any number of actions, end effects.':
      'Эффекты начала хода, восстановление, сколько угодно действий, эффекты конца хода.',
    'As many dice as the Cooldown stat leave the head of the track.':
      'С начала шкалы снимается столько кубиков, каково Восстановление персонажа.',
    'Move, engage, use an ability, or end the turn.':
      'Переместиться, вступить в схватку, применить способность или завершить ход.',
    'The ability is paid for, and resolves.': 'Способность оплачена и разыгрывается.',
    'The adventurer has picked a form; now the target, the dice and the roll.':
      'Персонаж выбрал форму боя; дальше — цель, кубики и бросок.',
    'From the second engage of a turn on, the adventurer pays 1 light fatigue.':
      'Первая схватка за ход бесплатна. Каждая следующая стоит 1 лёгкую усталость.',
    'At most one target, within the form’s reach and in sight.':
      'Не больше одной цели: видимой и досягаемой для выбранной формы боя.',
    'Ready dice that suit the form, up to Stamina, or Magicka for magic.':
      'Готовые кубики, подходящие к форме боя: не больше Выносливости, а для магии — Запаса магии.',
    'The numbers are one instance of damage. Tenacity faces give tenacity.':
      'Выпавшие числа наносят урон одним ударом. Грани упорства дают упорство.',
    'Defensive dice that show a number go to the free active slots.':
      'Кубики обороны, на которых выпало число, ложатся в свободные активные ячейки.',
    'The rolled dice join the cooldown track, in the player’s order.':
      'Брошенные кубики ложатся на шкалу восстановления в том порядке, какой выберет игрок.',

    'Companions take their turns in the order that the party chooses.':
      'Компаньоны ходят в том порядке, какой выберет отряд.',
    'The party picks a companion that has not had its turn.':
      'Отряд выбирает компаньона, который ещё не ходил.',
    'A waiting companion must deploy if an entrance hex is free, and otherwise waits on.':
      'Ждущий компаньон обязан выйти, если на участке входа есть свободный гекс, а иначе ждёт дальше.',
    'Start effects, an optional move, an optional engage, end effects.':
      'Эффекты начала хода, по желанию перемещение и схватка, эффекты конца хода.',
    'The companion may move, up to 2 steps unless its stat says otherwise.':
      'Компаньон может переместиться: до 2 шагов, если ему не задано другое движение.',
    'The companion may engage targets that the party picks.':
      'Компаньон может вступить в схватку с целями, которые выберет отряд.',
    'Up to its Targets stat, in range and in sight.':
      'Видимые цели в пределах дальности, не больше, чем позволяет характеристика «Цели».',
    'With no target there is no engage.': 'Без цели схватки нет.',

    'Quest enemies take their turns first, and then the rest from the highest level down.':
      'Сначала ходят сюжетные враги, затем остальные — от высшего уровня к низшему.',
    'The party orders enemies of equal level.': 'Порядок врагов одного уровня выбирает отряд.',
    'Start effects, move, engage, end effects.':
      'Эффекты начала хода, перемещение, схватка, эффекты конца хода.',
    'A marcher advances on its mark. Any other enemy hunts.':
      'Враг на марше идёт к своей метке. Остальные охотятся.',
    'A hunter that can already target someone stays.':
      'Охотник, у которого уже есть цель, остаётся на месте.',
    'It moves as far as it can with progress, and ends as near as it can.':
      'Он выбирает самый длинный маршрут с прогрессом и подходит к метке как можно ближе.',
    'It heads for the nearest hex from which it has a target, or else closes in.':
      'Он идёт к ближайшему гексу, с которого у него будет цель, а если пути нет — просто сближается.',
    'It engages if it has a target, unless a restriction such as daze forbids it.':
      'Если цель есть, он вступает в схватку — если этого не запрещает ограничение, например оглушение.',
    'With no target it moves again, and does not engage.':
      'Не найдя цели, он перемещается ещё раз и в схватку не вступает.',
    'The second move follows the same rules as the first.':
      'Второе перемещение идёт по тем же правилам, что и первое.',
    'The enemy picks targets by its priority, and rolls once.':
      'Враг выбирает цели по своему приоритету и делает один бросок.',
    'Weakest or strongest first, up to its Targets stat. The party breaks ties.':
      'Сначала слабейшие или сильнейшие, не больше, чем позволяет характеристика «Цели». Из равных выбирает отряд.',
    'An adventurer may exhaust a die in an active slot to prevent that much.':
      'Персонаж может потратить кубик из активной ячейки и предотвратить столько урона, сколько на нём выпало.',
  },
});
