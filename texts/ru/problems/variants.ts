import type * as en from '../../en/problems/variants.js';

export const variantProblems: typeof en.variantProblems = {
  'variant.unless': 'если этого нет в самом сценарии: {cause}',
  'not-a-variant': 'здесь ожидается набор домашних правил с такими ключами, как rules и houseRules',
  'variant.scenario-key':
    'ключу {key} место в сценарии; в наборе домашних правил бывают только правила: {list}',
  'variant.no-such-key': 'в правилах {id} такого ключа нет; {hint}',
  'variant.alone':
    'это набор домашних правил, в нём нет ни карты, ни бойцов; укажите сценарий и добавьте "--with {file}"',
  'setting.unit': '{name} — это боец; укажите и один из его показателей, например "{unit}.health"',
  'setting.or-stat': '{cause}; показатель бойца пишется как БОЕЦ.ПОКАЗАТЕЛЬ',
  'setting.no-stat': 'у {id} нет показателя {name}; {hint}',
  'setting.empty': 'после "=" нет значения',
  'setting.list':
    'это список, а не число[, и сейчас он такой: {list}]; напишите весь список в квадратных скобках',
  'variant.the-scenario': 'этот сценарий',
  'variant.other-rules': 'эти домашние правила — для {rules}, а {file} играется по правилам {id}',
  'variant.twice': 'этот набор домашних правил указан дважды и учитывается один раз',
  'variant.with': '{cause} (вместе с {labels})',
  'variant.over': '{cause} (при наложении на {file})',
  'variant.laid': 'вместе с {labels}',
  'variant.sound': 'набор домашних правил для {rules}; чтобы проверить его со сценарием, используйте --with',
};
