import type * as en from '../../en/problems/replays.js';

export const replayProblems: typeof en.replayProblems = {
  'replay.refused': 'его запрещает правило «{rule:rule}»: {refusal:refusal}',
  'replay.differs': 'он разрешён, но за ним следует не то, что в записи',
  'replay.outcome': 'по записи игра {saved}, а на деле {now}',
  'replay.running': 'ещё идёт',
  'replay.ended': 'окончена ({outcome:word})',
  'replay.version': '{cause} (запись сделана в версии правил {saved}, а сейчас версия {version})',
};
