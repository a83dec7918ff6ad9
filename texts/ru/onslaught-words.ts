import { keyed } from '../keyed.js';

/** The keywords of scenarios and of the board. Those that the journal uses are in the phrasebook. */
export const onslaughtWords = keyed({
  word: {
    onslaught: 'натиск',
    stalemate: 'пат',

    closer: 'чтобы встать ближе',
    'full-move': 'ради полного перемещения',
    'last-resort': 'в крайнем случае',
    friendly: 'свои',
    steps: 'число шагов',
    progress: 'прогресс',
    'any-target': 'любая цель',
    free: 'любой',
    leading: 'сначала ближайшие',
    swap: 'меняются местами',
    stay: 'остаются на месте',

    factions: 'фракции',
    control: 'кто играет',
    player: 'игрок',
    ai: 'ИИ',
    team: 'команда',
    units: 'бойцы',
    kind: 'вид',
    spires: 'шпили',
    landmarks: 'ориентиры',
    revealed: 'раскрыт',
    talents: 'таланты',
    upgrades: 'улучшения',
    capacity: 'предел улучшений',
    group: 'группа',
    spireDie: 'кубик шпилей',
    priorities: 'приоритеты',
    attacks: 'атаки',

    stacked: 'в стопке',
    grouped: 'в группе',
    fortress: 'в крепости',
    inactive: 'у костра',

    'before-move': 'до перемещения',
    'after-move': 'после перемещения',
    attacking: 'при атаке',
    'beside-target': 'соседи цели',
    'newly-adjacent': 'новые соседи',
    teleport: 'телепортация',
    upgrade: 'улучшение',
  },
});
