// A battle's pieces and dice, as a rulebook lists them.
import {
  type AdventurerSheet,
  type BattleScenario,
  COMBAT_DIE,
  type DieSheet,
  diceOf,
  type EnemySheet,
  type FighterSheet,
  LIGHT_FATIGUE,
  OVERFATIGUE,
} from '../../model/battle/scenario.js';
import { LIMITS } from '../../model/limits.js';
import type { DieInPlay, Phrasing, PieceSheet, Roster } from '../../play/readings/parts.js';
import { healthCell, notesCell } from '../sheets.js';

const dieName = (id: string, words: Phrasing): string =>
  id === COMBAT_DIE.id ? words.word(id) : words.own(id);

function adventurerSheet(scenario: BattleScenario, sheet: AdventurerSheet, words: Phrasing): PieceSheet {
  const { stamina, magicka, cooldown, defence, tenacity, bonusHp, dice, track } = sheet;
  const isFatigue = (item: string): boolean => item === LIGHT_FATIGUE || item === OVERFATIGUE;
  const isOwn = (item: string): boolean =>
    dice.includes(item) || Object.hasOwn(scenario.statuses ?? {}, item);
  const owned = [...new Set(dice)].map(
    (id) => `${dice.filter((other) => other === id).length}\u00a0×\u00a0${dieName(id, words)}`,
  );
  return {
    ...sheet,
    statuses: track.filter((item) => !dice.includes(item) && !isFatigue(item)),
    cells: {
      health: healthCell(sheet, words),
      stamina,
      magicka,
      cooldown,
      defence: defence || undefined,
      dice: owned.join(', '),
      notes: notesCell(sheet, words, [
        tenacity > 0 && `${words.word('tenacity')} ${tenacity}`,
        Boolean(bonusHp) && `${words.word('bonus-hp')} ${bonusHp}`,
        track.length > 0 &&
          words.say('track', {
            track: track.map((item) => (isOwn(item) ? dieName(item, words) : words.word(item))),
          }),
      ]),
    },
  };
}

function fighterSheet(sheet: FighterSheet & Partial<EnemySheet>, words: Phrasing): PieceSheet {
  const { level, dice, move, range, targets, defence, priority, quest = false, mark } = sheet;
  return {
    ...sheet,
    cells: {
      level,
      health: healthCell(sheet, words),
      dice,
      move,
      range,
      targets: targets === LIMITS.stat ? words.word('all') : targets,
      defence: defence || undefined,
      priority: priority && words.word(priority),
      notes: notesCell(sheet, words, [
        quest && words.word('quest'),
        mark !== undefined && `${words.word('mark')} ${mark}`,
      ]),
    },
  };
}

export function battleRosters(scenario: BattleScenario, words: Phrasing): Roster[] {
  const fighters = (['companions', 'enemies', 'reserves'] as const).map((key) => ({
    title: words.word(key),
    ...(key === 'reserves' && scenario.reserves.length > 0 && { text: words.say('reserves') }),
    sheets: scenario[key].map((sheet) => fighterSheet(sheet, words)),
  }));
  const sheets = scenario.adventurers.map((sheet) => adventurerSheet(scenario, sheet, words));
  return [{ title: words.word('adventurers'), sheets }, ...fighters];
}

function dieInPlay({ id, forms, faces, slots }: DieSheet, words: Phrasing): DieInPlay {
  return {
    name: dieName(id, words),
    faces: faces.map((face) => {
      if (typeof face === 'object') return [face.value, words.own(face.name)].filter(Boolean).join(' + ');
      return typeof face === 'number' ? String(face) : words.word(face);
    }),
    use: words.say('die.forms', { forms: forms.map((form) => words.word(form)), slots }),
    effects: faces.filter((face) => typeof face === 'object'),
  };
}

export function battleDice(scenario: BattleScenario, words: Phrasing): DieInPlay[] {
  const owned = new Set(scenario.adventurers.flatMap(({ dice }) => dice));
  return [
    ...[...owned]
      .flatMap((id) => diceOf(scenario).find((die) => die.id === id) ?? [])
      .map((die) => dieInPlay(die, words)),
    { name: words.word('enemyDie'), faces: scenario.enemyDie.map(String), use: words.say('die.enemy') },
  ];
}
