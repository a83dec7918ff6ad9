import { LIMITS } from '../../../model/limits.js';
import { TERRAIN_WORDS } from '../../../pathing/board.js';
import { shapeAt } from '../../../scenario/shape.js';
import { Swatch } from '../board/ground.js';
import { useEditing, withValue } from '../edit/form/editing.js';
import { Row, Stepper } from '../edit/form/scalars.js';
import { sizeOf } from '../edit/map-text.js';
import { writtenAt } from '../edit/scenario-text.js';
import { Field } from '../frame/field.js';
import { Section } from '../frame/section.js';
import { useWords } from '../words/words.js';
import { Rejection } from '../work/notice.js';
import { resized, withTileRenamed } from './actions.js';
import { NewTile, useGrounds } from './brushes.js';
import { useSetup } from './use-setup.js';

const COSTS = 'stepCosts';

function StepCost({ ground, name }: { ground: string; name: string }) {
  const { t } = useWords();
  const { ruleSet, text, change } = useEditing();
  const { scene } = useSetup();
  const shape = shapeAt(ruleSet, [COSTS, ground]);
  if (shape?.is !== 'number') return null;
  // A terrain may be written as its letter or as its name.
  const keys = scene.ground === 'terrain' ? [TERRAIN_WORDS[ground] ?? ground, ground] : [ground];
  const path = [COSTS, keys.find((key) => writtenAt(text, [COSTS, key]) !== undefined) ?? keys[0] ?? ground];
  const label = t('setup.cost-of', { label: name });
  return (
    <Stepper
      label={label}
      value={writtenAt(text, path) ?? 1}
      least={shape.least}
      most={shape.most}
      onSet={(cost) => change((source) => withValue(source, path, cost === 1 ? undefined : cost, label))}
    />
  );
}

export function MapPage() {
  const { t } = useWords();
  const { ruleSet, scenario, change } = useEditing();
  const { scene, view, show } = useSetup();
  const { isTiled, used, tiles, nameOf } = useGrounds();
  const size = sizeOf(scenario.map);
  function rename(ground: string, typed: string): void {
    if (change((source) => withTileRenamed(source, ground, typed)) && view.brush === ground)
      show({ brush: undefined });
  }
  return (
    <>
      <Section title={t('setup.size')} hint={t('setup.size-help')}>
        {(['columns', 'rows'] as const).map((key) => {
          const label = t(`setup.${key}`);
          const set = (count?: number) =>
            change((source) => {
              if (!count || !Number.isInteger(count) || count < 1 || count > LIMITS.mapSide)
                throw new Rejection('setup.bad-size', { values: { most: LIMITS.mapSide } });
              return resized(source, { ...size, [key]: count });
            });
          return (
            <Row key={key} label={label}>
              <Stepper label={label} value={size[key]} least={1} most={LIMITS.mapSide} onSet={set} />
            </Row>
          );
        })}
      </Section>
      <Section
        title={t(isTiled ? 'setup.tiles' : 'setup.terrain')}
        hint={shapeAt(ruleSet, [COSTS]) && t('setup.cost-help')}
        tools={isTiled && <NewTile className="quiet outlined" />}
      >
        {used.map((ground) => (
          <div key={ground} className="ground-row">
            <Swatch kind={scene.ground} ground={ground} tiles={tiles} />
            {isTiled ? (
              <Field
                aria-label={t('setup.name-of', { label: nameOf(ground) })}
                value={ground}
                onCommit={(typed) => rename(ground, typed)}
              />
            ) : (
              <span>{nameOf(ground)}</span>
            )}
            {isTiled && nameOf(ground) !== ground && <span className="muted">{nameOf(ground)}</span>}
            <StepCost ground={ground} name={nameOf(ground)} />
          </div>
        ))}
      </Section>
    </>
  );
}
