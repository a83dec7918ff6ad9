import { useMemo } from 'react';
import type { Game } from '../../../model/game.js';
import type { Written } from '../../../model/house-rules.js';
import { isObject } from '../../../model/json.js';
import { sayAbility } from '../../../play/sentences/ability.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { Path } from '../../../scenario/problem.js';
import { flawIn, surveyFor } from '../formula/place.js';
import { membersOf } from '../formula/value.js';
import { useWords } from '../words/words.js';
import { freeName, listAt, pathsIn, valueAt, without, withValue } from './change/data.js';
import { changeRules } from './change/save.js';
import { withoutEmptyPhases } from './change/ties.js';
import { AbilityForm } from './form/ability-form.js';
import { placesOf, started } from './form/fits.js';
import { type Editing, RuleDialog } from './form/rule-dialog.js';
import { AddButton, RuleRow } from './rule-row.js';
import { keyed, useOpened } from './use-opened.js';

/** The abilities of a piece, a skill or a status, or the house rules: `path` leads to their list. */
export function AbilityList({ desk, work, path }: Editing & { readonly path: Path }) {
  const words = useWords();
  const { t, own, language, ruleSet } = words;
  const { scenario } = work.timeline;
  const grammar = new Grammar(ruleSet, language);
  const abilities = listAt(scenario, path).filter((one): one is Written => isObject(one));
  const { opened, open, close } = useOpened(abilities);
  const address = JSON.stringify(path);
  const home = useMemo(
    () => ({ ruleSet, scenario, list: JSON.parse(address) }),
    [ruleSet, scenario, address],
  );
  const isHouse = path[0] === 'houseRules';
  const owner = valueAt(scenario, [...path.slice(0, -1), 'id']);
  const say = (ability: Written): string => sayAbility(grammar, { ...ability, isHouse });
  const phases = surveyFor(ruleSet, scenario)?.dialect.phases ?? [];

  function unitOf(ability: Written, game: Game): string | undefined {
    const place = placesOf(home, ability)(['for']);
    if (!place || !ability.for || flawIn(place, ability.for))
      return typeof owner === 'string' ? owner : undefined;
    // A group holds only pieces that are on the map, so before the start its members may all be waiting.
    const waiting = ruleSet.scene(game).pieces.find(({ at }) => at === null);
    return (membersOf(words, game, ability.for)?.[0] ?? waiting)?.id;
  }

  function fresh(): Written {
    const names = pathsIn(scenario, (_, at) => at.at(-1) === 'name').map((at) => valueAt(scenario, at));
    // An ability of a skill or a status is called by that one's name.
    const name =
      isHouse || owner ? freeName(t(isHouse ? 'rule.new-rule' : 'rule.new-ability'), names) : undefined;
    return started(home, 'timed', { name });
  }

  return (
    <>
      {abilities.length > 0 && (
        <ul className="rule-list">
          {keyed(abilities).map(({ key, item, index }) => (
            <RuleRow
              key={item.name && isHouse ? item.name : key}
              work={work}
              path={[...path, index]}
              name={item.name && own(item.name)}
              text={item.text}
              sentence={say(item)}
              onEdit={() => open(index)}
              onRemove={() =>
                changeRules(desk, withoutEmptyPhases(without(scenario, [...path, index]), phases))
              }
            />
          ))}
        </ul>
      )}
      <AddButton
        label={t(isHouse ? 'rule.add-rule' : 'rule.add-ability')}
        onClick={() => open(abilities.length)}
      />
      {opened && (
        <RuleDialog
          desk={desk}
          work={work}
          title={t(isHouse ? 'rule.house-rule' : 'rule.ability')}
          start={() => opened.item ?? fresh()}
          unitOf={unitOf}
          put={(draft) => withoutEmptyPhases(withValue(scenario, [...path, opened.index], draft), phases)}
          parts={() => [[[...path, opened.index], []]]}
          say={say}
          onClose={close}
        >
          {(draft, change) => <AbilityForm home={home} ability={draft} onChange={change} />}
        </RuleDialog>
      )}
    </>
  );
}
