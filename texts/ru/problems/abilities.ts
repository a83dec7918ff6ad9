import type * as en from '../../en/problems/abilities.js';

export const abilityProblems: typeof en.abilityProblems = {
  'effect.no-into': 'ни один эффект этих правил не принимает "into"',
  'otherwise.price': 'или { hp: 2 }',
  'cost.twice': 'перенесите эту цену в "pay", к остальным',
  'effects.beside': 'раз есть "effects", этому ключу место внутри списка',
  'effects.first-if':
    'у первого эффекта не может быть своего "if"; поставьте его рядом с "effects", где он решает за все эффекты, или напишите две способности',
  'misfit.ability': 'способность',
  misfit: '{why}, поэтому для {them} {what} никогда не сработает',
  'place.timing': 'в момент {when}',
  'place.no-for': '{place} в домашнем правиле без "for"',
  'when.always': 'всегда действуют только модификаторы и ограничения; эффекту нужен момент срабатывания',
  'key.of-modifier': '"{key}" бывает только у модификатора, то есть вместе с "modify"',
  'no-owner.pay':
    'это домашнее правило не принадлежит ни одному бойцу, который мог бы заплатить; укажите "for"',
  'ai-if.no-may': '"aiIf" ничего не значит без "may: true"',
  'passive.modifier': 'у модификатора',
  'passive.restriction': 'у ограничения',
  'passive.timing': '{what} нет момента срабатывания: действие длится, пока выполняется "if"',
  'passive.effect': '{what} не может быть ещё и эффекта; напишите две способности',
  'passive.both': 'в одной способности не может быть сразу {effect} и {key}; напишите две',
  'passive.key': '{what} не бывает ключа "{key}"',
  'modifier.no-change': 'модификатору нужен один из ключей: set, add, atMost или atLeast',
  'place.passive': 'при "{effect}: {what}"',
  'place.passive.no-for': 'при "{effect}: {what}" в домашнем правиле с "to" и без "for"',
  'place.for': 'в "for"',
  'for.not-house-rule':
    '"for" бывает только у домашнего правила; на кого действует способность, говорит "to"',
  'no-owner.range':
    'это домашнее правило не принадлежит ни одному бойцу, от которого можно мерить; укажите "for" или напишите "within" в "to"',
  'to.timing': 'для "{to}" нужен момент {timings}',
  'effect.needs': 'для {effect} нужен ключ "{key}"',
  'effect.no-use': '{effect} не использует "{key}"',
  'no-owner.to':
    'это домашнее правило не принадлежит ни одному бойцу, поэтому укажите в "to", на кого оно действует, или в "for", у кого оно есть',
  'no-owner.from':
    'это домашнее правило не принадлежит ни одному бойцу, от которого отсчитывается {effect}; укажите "for"',
  'stat.use-modify': 'чтобы изменить {stat}, используйте "modify", например в состоянии',
  'stat.give': 'дайте какому-нибудь бойцу "stats: { {stat}: 0 }"',
  'stat.unknown': 'ни у одного бойца в "stats" нет {stat}; {hint}',
  'effect.is-status': '{effect} — уже состояние, поэтому ключ "status" не нужен',
  'amount.and-dice': 'величину дают кубики, поэтому уберите "amount" или "dice"',
  'ai-picks.no-pick': '"aiPicks" ничего не значит без "pick: true"',
  'idle.dice': '{effect} его не использует; чтобы проверить бросок, возьмите эффект roll',
  'idle.unused': '{effect} его не использует',
  idle: 'ключ "{key}" здесь ничего не меняет: {why}',
  'idle.range': 'он сужает "to", а там только сам владелец',
  'idle.grouping': 'группы проверяются при чтении файла',
  'idle.ai-if': 'в битве за всех бойцов отвечает отряд; используйте "if"',
  'idle.ai-picks': 'в битве за всех бойцов выбирает отряд; сузьте "to"',
  'never.house-rule': 'это домашнее правило никогда не сработает: {why}',
};
