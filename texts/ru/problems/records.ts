import type * as en from '../../en/problems/records.js';

export const recordProblems: typeof en.recordProblems = {
  'json.cut-short': 'здесь текст обрывается',
  'json.invalid': 'это не запись партии, или она повреждена: ошибка в записи JSON: {cause}',
  'json.keys': 'этих ключей больше предела, равного {limit}',
  'json.key': 'ожидается ключ в двойных кавычках',
  'json.colon': 'ожидается ":"',
  'json.comma': 'ожидается "," или "{close}"',
  'json.extra-comma': 'после этой запятой ничего нет; уберите её',
  'json.deep': 'вложенность здесь глубже предела: {limit#уровень,уровня,уровней}',
  'json.stray': 'этого здесь быть не может',
  'json.after-end': 'после последней скобки ничего быть не должно',
  'record.brackets': 'в записи больше списков и групп ключей, чем позволяет предел: {limit}',
  'record.values': 'не считая шагов, в записи больше предела: {limit#значение,значения,значений}',
  'record.large': 'запись больше предела в 64 МБ',
  'record.not-one': 'это не запись партии: в ней нет ключа "record"',
  'record.rule-set': 'набор правил {record} неизвестен; {hint}',
  'record.differs': 'повтор расходится с записью на шаге {step}{event}: {cause}',
  'record.not-a-variant': 'это запись партии, а не набор домашних правил',
  'record.not-a-scenario': 'это запись партии, а не сценарий; попробуйте "battlechart replay"',
  'record.earlier':
    'Запись {file} сделана в версии правил {saved}, а сейчас версия {version}. Партия повторяется так, как была сыграна, с такими вариантами правил: {options}.',
  'game.of': '{rules}, зерно {seed}',
};
