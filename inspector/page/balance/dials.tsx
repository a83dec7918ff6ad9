import { IconButton } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import { Picker } from './controls.js';
import { keyInWords, valueInWords } from './setting-words.js';
import { type Dial, dialFor, type Sweepable } from './sweep-settings.js';

/** The first value of a piece or of the options. Health is what a designer most often tunes. */
export function firstOf(settings: readonly Sweepable[]): Sweepable | undefined {
  return settings.find(({ key }) => key === 'health') ?? settings[0];
}

interface DialProps {
  readonly dial: Dial;
  readonly setting: Sweepable;
  /** What it may be changed to. */
  readonly settings: readonly Sweepable[];
  readonly legend: string;
  onChange(dial: Dial): void;
  onRemove?(): void;
}

/** The options are listed like one more piece, with an id that no piece can have. */
const ownerOf = ({ piece }: Sweepable): string => piece?.id ?? '';

export function DialFields({ dial, setting, settings, legend, onChange, onRemove }: DialProps) {
  const words = useWords();
  const { t } = words;
  const ownedBy = (owner: string): Sweepable[] => settings.filter((one) => ownerOf(one) === owner);
  const named = (name: string): Sweepable => settings.find((one) => one.name === name) ?? setting;
  const changeOwner = (owner: string): void => {
    const next = ownedBy(owner).find(({ key }) => key === setting.key) ?? firstOf(ownedBy(owner));
    if (next) onChange(dialFor(next));
  };
  return (
    <fieldset className="fields" aria-label={legend}>
      <Picker
        label={t('sweep.owner')}
        options={[...new Set(settings.map(ownerOf))]}
        value={ownerOf(setting)}
        nameOf={(owner) => {
          const piece = ownedBy(owner)[0]?.piece;
          return piece ? words.piece(piece) : t('sweep.options');
        }}
        onChange={changeOwner}
      />
      <Picker
        label={t('sweep.setting')}
        options={ownedBy(ownerOf(setting)).map(({ name }) => name)}
        value={setting.name}
        nameOf={(name) => keyInWords(named(name).key, !setting.piece, words)}
        onChange={(name) => onChange(dialFor(named(name)))}
      />
      {setting.values ? (
        <span className="muted all-values">
          {setting.values.map((value) => valueInWords(value, words)).join(', ')}
        </span>
      ) : (
        (['from', 'to', 'step'] as const).map((key) => (
          <label key={key} className="bound">
            <span>{t(`sweep.${key}`)}</span>
            <input
              type="number"
              value={dial[key]}
              min={key === 'step' ? 1 : setting.least}
              max={setting.most}
              onChange={({ target }) => onChange({ ...dial, [key]: target.value })}
            />
          </label>
        ))
      )}
      {onRemove && <IconButton icon="close" label={t('sweep.remove')} onClick={onRemove} />}
    </fieldset>
  );
}
