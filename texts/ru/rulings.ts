import type * as en from '../en/rulings.js';

export const rulingTexts: Record<keyof typeof en.rulingTexts, string> = {
  refused: '«{event}» — нельзя[, по правилу «{rule}»].',
  accepted: '«{event}» — можно.',
  ends: '{unit} может закончить движение на: {hexes}.',
  'ends.none': '{unit}: идти некуда.',
  stays: 'Остаться на месте можно.',
  'stays.not': 'Остаться на месте нельзя.',
  standing: '{unit} стоит на {at}.',
  barred: '{hex} — {why}',
  outcome: 'Игра окончена: {outcome}[, побеждает {winner}][, по правилу «{rule}»].',
  'outcome.none': 'Игра продолжается.',
  asked: 'Игра спрашивает[ (решает {by})]: «{question}»[ (правило «{rule}»)]',
  'asked.kind': '{kind}[, для {unit}]',
  targets: 'Допустимые цели: {units}.',
  'targets.none': 'Целей на выбор нет.',
  nobody: 'никто',
  'journal.turn-started': 'Ходят: {units}.',
  'journal.moved': 'Двигаются: {units}.',
  'journal.displaced': 'Вытесняются: {units}.',
  'journal.attacked': 'Атакуют: {units}.',
  'journal.damaged': 'Получают урон: {units}.',
  'journal.healed': 'Лечатся: {units}.',
  'journal.defeated': 'Выбывают: {units}.',

  step: 'Шаг {step}, {event}, разрешён.',
  'step.refused': 'Шаг {step}, {event}, отклонён. {why}',
  'step.made':
    'Шаг {step}, {event}, игра уже сделала сама: другого выбора не было. Такие шаги в списке не пишут.',
  'step.unanswered':
    'В списке шагов нет ответа на то, что игра теперь здесь спрашивает. Без изменений она спрашивает: «{question}»',
  choices: 'Варианты: {events}[ и ещё {more}].',

  'change.house': 'домашнее правило «{name}»',
  'change.ending': 'условие конца игры «{name}»',
  'change.definition': 'новое определение «{name}»',
  'change.option': 'настройка {name}: {value}',
  'change.key': 'изменение {name}',
  'change.none': 'не в изменениях: без них ответ тоже другой',
  gone: 'Больше не происходит: {entry}',

  'label.answer': 'Прежний ответ',
  'label.expected': 'Ожидалось',
  'label.now': 'Теперь',
  'label.rule': 'Решает правило',
  'label.journal': 'Журнал',
  'label.change': 'Причина',
  'label.before': 'Игры расходятся. Было',
  'label.after': 'Стало',
  'label.waiting': 'В этот момент',

  'summary.hold': 'Решений в силе: {held} из {count}.',
  'summary.differ': 'Изменилось: {count}.',
  'summary.unread': 'Не удалось проверить файлов: {count}.',
  'passed.other-rules':
    'Пропущено: {count#файл,файла,файлов} для «{rules}», так как изменения относятся к другим правилам.',
  'passed.no-rulings': 'Пропущено: {count#файл,файла,файлов} без решений.',
};
