import { LIMITS } from '../../../model/limits.js';
import { isRoster, keysOf, shapeOf } from '../../../scenario/shape.js';
import { retitled } from '../edit/follow.js';
import { Keys } from '../edit/form/control.js';
import { useEditing } from '../edit/form/editing.js';
import { Row } from '../edit/form/scalars.js';
import { writtenAt } from '../edit/scenario-text.js';
import { surveyFor } from '../formula/place.js';
import { Field } from '../frame/field.js';
import { useWords } from '../words/words.js';
import { PieceList } from './piece-lists.js';
import { holdsPieces, rostersOf } from './pieces.js';

/** The keys that the reader, the Map page and the Rules tab look after in any rule set. */
const ELSEWHERE = ['format', 'rules', 'names', 'map', 'stepCosts', 'options', 'name', 'description'];
/** Those of the Rules and Check tabs, in a rule set that has formulas. */
const OWN_RULES = ['flow', 'houseRules', 'endings', 'statuses', 'claims', 'rulings'];

export function ScenarioPage() {
  const { t, own } = useWords();
  const { ruleSet, scenario, text, change } = useEditing();
  const shape = shapeOf(ruleSet);
  const skillsKey = surveyFor(ruleSet, scenario)?.dialect.skillsKey;
  const others = [...ELSEWHERE, ...(skillsKey ? [skillsKey, ...OWN_RULES] : [])];
  const keys = keysOf(shape).filter(([key, part]) => !others.includes(key) && !isRoster(part));
  const description = own(scenario.description ?? '');
  const retitle = (key: string, typed: string) =>
    change((source) => retitled(source.text, ruleSet, [key], typed.replace(/\s+/g, ' ').trim() || undefined));
  return (
    <>
      <div className="section">
        <Row label={t('setup.name')} isWide>
          <Field
            aria-label={t('setup.name')}
            value={own(scenario.name ?? '')}
            onCommit={(typed) => retitle('name', typed)}
          />
        </Row>
        <Row label={t('setup.description')} isWide>
          <textarea
            key={description}
            aria-label={t('setup.description')}
            rows={3}
            maxLength={LIMITS.textLength}
            defaultValue={description}
            onBlur={({ target }) => target.value !== description && retitle('description', target.value)}
          />
        </Row>
        <Keys path={[]} keys={keys} isWhole />
      </div>
      {rostersOf(shape, writtenAt(text), [])
        .filter((roster) => !holdsPieces(roster))
        .map((roster) => (
          <PieceList key={roster.key} roster={roster} />
        ))}
    </>
  );
}
