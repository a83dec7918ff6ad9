import type { Path } from '../../../scenario/problem.js';
import { shapeAt } from '../../../scenario/shape.js';
import { ChartView } from '../../chart/chart-view.js';
import { ReviewLine } from '../check/marks.js';
import { surveyFor } from '../formula/place.js';
import { classes } from '../frame/classes.js';
import { Lasting, useLasting } from '../frame/lasting.js';
import type { ScreenProps } from '../frame/screen.js';
import { Section } from '../frame/section.js';
import { Segments } from '../frame/segments.js';
import { useWords } from '../words/words.js';
import { AbilityList } from './ability-list.js';
import { listAt, pathsIn, valueAt } from './change/data.js';
import { Definitions } from './definitions.js';
import { Endings } from './endings.js';
import { FlowPanel } from './flow-panel.js';
import type { Editing } from './form/rule-dialog.js';
import { Options } from './options.js';
import { VariantMenu } from './variant-menu.js';

const VIEWS = ['own', 'options'] as const;
const VIEW = new Lasting<(typeof VIEWS)[number]>('own');

/** Where a rule set has no other rules to write, the pieces that have no abilities yet are listed too. */
function PiecesAbilities({ listsAll, ...editing }: Editing & { readonly listsAll: boolean }) {
  const { t, own, ruleSet } = useWords();
  const { scenario } = editing.work.timeline;
  const lists = pathsIn(scenario, (value) => typeof valueAt(value, ['id']) === 'string')
    .map((path): Path => [...path, 'abilities'])
    .filter(
      (path) => shapeAt(ruleSet, [...path, 0, 'effect']) && (listsAll || listAt(scenario, path).length > 0),
    );
  if (lists.length === 0) return null;
  return (
    <Section title={t('rule.of-pieces')}>
      {lists.map((path) => {
        const name = own(String(valueAt(scenario, [...path.slice(0, -1), 'id'])));
        return (
          <section key={path.join()} aria-label={name}>
            <h4>{name}</h4>
            <div className="rule-abilities">
              <AbilityList {...editing} path={path} />
            </div>
          </section>
        );
      })}
    </Section>
  );
}

export function RulesScreen({ desk, work, onMode }: ScreenProps) {
  const { t, language, ruleSet } = useWords();
  const [view, setView] = useLasting(VIEW);
  const { timeline } = work;
  // At the start the chart shows all its phases, and later only those round the action.
  const { snapshot } = timeline.frame(0);
  const survey = surveyFor(ruleSet, timeline.scenario);
  const editing = { desk, work };

  return (
    <div className={classes('rules-screen', { 'with-flow': survey !== undefined })}>
      {survey && <FlowPanel {...editing} survey={survey} />}
      <section className="panel area-chart" aria-label={t('panel.chart')}>
        <ChartView ruleSet={ruleSet} snapshot={snapshot} language={language} />
      </section>
      <section className="panel area-rules" aria-label={t('rule.view.own')}>
        <div className="rules-head">
          <Segments
            label={t('rule.view')}
            options={VIEWS}
            value={view}
            nameOf={(one) => t(`rule.view.${one}`)}
            onChange={setView}
          />
          <VariantMenu {...editing} />
        </div>
        <ReviewLine onOpen={() => onMode('check')} />
        <div className="panel-body">
          {view === 'options' && <Options {...editing} />}
          {view === 'own' && survey && (
            <>
              <Section title={t('rule.house-rules')} hint={t('rule.house-rules-hint')}>
                <AbilityList {...editing} path={['houseRules']} />
              </Section>
              <Endings {...editing} survey={survey} />
              <Definitions {...editing} survey={survey} of={survey.dialect.skillsKey} />
              <Definitions {...editing} survey={survey} of="statuses" />
            </>
          )}
          {view === 'own' && <PiecesAbilities {...editing} listsAll={!survey} />}
        </div>
      </section>
    </div>
  );
}
