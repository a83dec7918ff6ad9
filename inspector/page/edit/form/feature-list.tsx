import { useMemo, useState } from 'react';
import type { Survey } from '../../../../scenario/rules/survey.js';
import { fold } from '../../../../scenario/words.js';
import { Dialog } from '../../frame/dialog.js';
import { Icon, IconButton } from '../../frame/icon.js';
import { useWords } from '../../words/words.js';
import { itemsOf, numbered } from './chips.js';
import type { ControlProps } from './editing.js';
import { type Feature, featuresAt, readFeature } from './features.js';
import { Stepper } from './scalars.js';

interface PickerProps {
  readonly title: string;
  readonly features: readonly Feature[];
  readonly hasUnits: boolean;
  onPick(feature: Feature): void;
  onClose(): void;
}

function Picker({ title, features, hasUnits, onPick, onClose }: PickerProps) {
  const { t } = useWords();
  const [sought, setSought] = useState('');
  const found = features.filter(({ name, title, text }) => fold(name + title + text).includes(fold(sought)));
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="picker">
        <input
          type="search"
          aria-label={t('form.search')}
          placeholder={t('form.search')}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        {found.map((feature) => {
          const lacksUnit = feature.takes === 'unit' && !hasUnits;
          return (
            <button
              key={feature.name}
              type="button"
              className="quiet offer"
              disabled={lacksUnit}
              onClick={() => onPick(feature)}
            >
              <b>{feature.title}</b> <span className="muted">{feature.text}</span>
              {lacksUnit && <span>{t('form.needs-reserve')}</span>}
            </button>
          );
        })}
        {found.length === 0 && <p className="muted">{t('form.nothing-found')}</p>}
      </div>
    </Dialog>
  );
}

/** A piece's skills or statuses. `definedBy` is the key under which a scenario defines its own. */
export function FeatureList(props: ControlProps & { readonly survey: Survey; readonly definedBy: string }) {
  const { path, value, label, survey, definedBy, onSet } = props;
  const words = useWords();
  const { t } = words;
  const [isPicking, setPicking] = useState(false);
  const place = JSON.stringify(path);
  const features = useMemo(
    () => featuresAt(survey, JSON.parse(place), definedBy, words),
    [survey, place, definedBy, words],
  );
  const items = itemsOf(value).map(String);
  const held = items.map((item) => readFeature(item, features));
  const units = survey.reserves ?? [];
  function pick({ name, takes }: Feature): void {
    setPicking(false);
    onSet([...items, takes ? `${name} ${takes === 'unit' ? units[0] : 1}` : name]);
  }
  return (
    <div className="features">
      {numbered(held).map(({ item: [feature, argument], i }) => {
        const title = feature?.title ?? items[i] ?? '';
        const give = (next: unknown): void => onSet(items.with(i, `${feature?.name} ${next ?? 1}`));
        return (
          <div key={i} className="feature">
            <p>
              <b>{title}</b> <span className="muted">{feature?.text}</span>
            </p>
            {feature?.takes === 'number' && (
              <Stepper isBare label={title} value={argument} least={0} onSet={give} />
            )}
            {feature?.takes === 'unit' && (
              <select aria-label={title} value={argument} onChange={({ target }) => give(target.value)}>
                {units.map((unit) => (
                  <option key={unit} value={unit}>
                    {words.own(unit)}
                  </option>
                ))}
              </select>
            )}
            <IconButton
              icon="close"
              label={t('form.remove', { label: title })}
              onClick={() => onSet(items.toSpliced(i, 1))}
            />
          </div>
        );
      })}
      <button
        type="button"
        className="quiet outlined"
        aria-label={t('form.add-to', { label })}
        onClick={() => setPicking(true)}
      >
        <Icon name="plus" />
        {t('form.add')}
      </button>
      {isPicking && (
        <Picker
          title={label}
          features={features.filter((one) => one.fits && !held.some(([feature]) => feature === one))}
          hasUnits={units.length > 0}
          onPick={pick}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
