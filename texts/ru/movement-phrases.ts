import type * as en from '../en/movement-phrases.js';

export const plainMovementPhrases: Record<keyof typeof en.plainMovementPhrases, string> = {
  'refused.off-map': 'Гекса {hex} нет на карте.',
  'refused.not-adjacent': 'Гекс {hex} не соседствует с предыдущим.',
  'refused.too-many-steps': 'В этом маршруте {steps#шаг,шага,шагов}, а можно не больше {move}.',
  'refused.too-many-points': 'Этот маршрут стоит {steps#очко,очка,очков}, а можно не больше {move}.',
  'refused.only-passes': 'Через гекс {hex} можно пройти, но остановиться на нём нельзя.',
  'refused.displaces-in-passing': 'Бойца на гексе {hex} нельзя потеснить на занятый гекс.',
  'refused.no-route': 'До гекса {hex} не дойти за {move#шаг,шага,шагов|очко,очка,очков}.',
  'refused.unit-in-the-way': 'На гексе {hex} стоит боец, которого нельзя потеснить.',
  'refused.repeated-hex': 'Маршрут уже проходил через гекс {hex}.',
  'refused.no-progress':
    'Здесь нет прогресса (расстояние до метки было {before}, станет {after}), а маршрут в {longest#шаг,шага,шагов|очко,очка,очков} его даёт.',
  'refused.must-advance': 'Стоять нельзя: маршрут в {longest#шаг,шага,шагов|очко,очка,очков} даёт прогресс.',
  'refused.stops-short':
    'Это лишь {steps#шаг,шага,шагов|очко,очка,очков}, а в самом длинном маршруте с прогрессом их {longest}.',
  'refused.not-nearest': 'Отсюда до метки {after}, а после лучшего маршрута ИИ останется {nearest}.',
  'refused.not-longest':
    'Это лишь {steps#шаг,шага,шагов|очко,очка,очков}, а в лучшем маршруте ИИ их {longest}.',
  'refused.not-lateral':
    'Прогресс невозможен, и расстояние до метки должно остаться {before}, а станет {after}.',
  'refused.cut-off': 'Пути к метке нет, поэтому он остаётся на месте.',
  'refused.has-target': 'Цель уже есть, поэтому он остаётся на месте.',
  'refused.must-approach': 'Цели нет, поэтому нужно пройти к ней на {needed#шаг,шага,шагов|очко,очка,очков}.',
  'refused.wrong-length':
    'Для сближения нужно потратить {needed#шаг,шага,шагов|очко,очка,очков}, а не {steps}.',
  'refused.off-course': 'Гекс {hex} не лежит на кратчайшем пути к ближайшему гексу с целью.',
  'refused.wrong-prey':
    'Цель, более подходящая по приоритету, так же близка, как та, к которой ведёт гекс {hex}.',
  'refused.no-prey': 'Ему ни до кого не достать, поэтому он остаётся на месте.',
  'refused.must-close-in': 'До цели не добраться, но приблизиться он обязан.',
  'refused.not-closing-in': 'Это не кратчайший путь туда, где он окажется ближе всего к цели.',
};

export const furtherMovementPhrases: Record<keyof typeof en.furtherMovementPhrases, string> = {
  'refused.barred-terrain': 'Местность гекса {hex} для него непроходима.',
  'refused.obstacle-in-the-way': 'На гексе {hex} стоит шпиль, ориентир или ворота.',
  'refused.ai-must-displace': 'Здесь ИИ обязан потеснить бойца: тогда до метки останется {nearest}.',
  'refused.needless-displacing':
    'Здесь ИИ никого не теснит: лучший такой маршрут кончается не ближе {nearest} от метки.',
  'refused.lateral-displaces': 'В ходе без прогресса нельзя никого теснить.',
  'refused.lateral-jumps': 'В ходе без прогресса нельзя прыгать через разлом.',
  'refused.displaces-from-gate':
    'Шагом из ворот можно потеснить только своего героя, но не бойца на гексе {hex}.',
  'refused.displaces-from-rift': 'Шагом из разлома нельзя потеснить бойца на гексе {hex}.',
  'refused.displacing-ends-nearer':
    'Отсюда до метки {after}, а потеснив бойца, можно подойти на {nearest}: миньон обязан подойти ближе.',
  'refused.displacing-goes-farther':
    'Это лишь {steps#шаг,шага,шагов|очко,очка,очков}, а потеснив бойца, можно потратить {longest}.',
  'refused.could-end-nearer': 'Отсюда до метки {after}, а он обязан подойти как можно ближе, на {nearest}.',
  'refused.rift-occupied': 'На разлом {hex} нельзя ступить, пока там стоит боец.',
  'refused.uses-no-rifts': 'Он не может пользоваться разломами, в том числе разломом {hex}.',
  'refused.must-jump': 'Ступив на разлом {hex}, нужно прыгнуть в другой.',
  'refused.second-jump': 'Прыжок уже сделан, и разлом {hex} закрыт.',
  'refused.no-far-rift': 'Разлом {hex} ведёт лишь туда, где маршрут начался.',
  'refused.ends-on-far-rift': 'Боец ИИ не может остаться на разломе {hex}, в который прыгнул.',
  'refused.ai-must-jump': 'Здесь ИИ обязан прыгнуть: тогда до метки останется {nearest}.',
  'refused.needless-jump':
    'Здесь ИИ не прыгает: лучший маршрут с прыжком кончается не ближе {nearest} от метки.',
  'refused.past-own-gate': 'Войдя в свои ворота, герой останавливается и не идёт на гекс {hex}.',
  'refused.already-in-reach': 'Метка или цель уже в пределах досягаемости, и герой остаётся на месте.',
  'refused.ends-out-of-reach':
    'С гекса {hex} ни до чего не достать, а за {needed#шаг,шага,шагов|очко,очка,очков} можно выйти на цель.',
  'refused.not-shortest': 'Это {steps#шаг,шага,шагов|очко,очка,очков}, а герой выходит на цель за {needed}.',
  'refused.plainer-route': 'Герой так же быстро выходит на цель без этого прыжка или оттеснения.',
  'refused.must-swap':
    'Он и союзный миньон загораживают друг другу путь, поэтому обязаны поменяться местами.',
  'refused.must-deploy': 'Герой наверху стопки обязан выйти, если может.',
};
