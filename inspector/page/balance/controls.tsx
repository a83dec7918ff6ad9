import { type ReactNode, useMemo } from 'react';
import { reportCsv } from '../../../analysis/simulation/csv.js';
import { BOT_NAMES } from '../../../play/bot-names.js';
import { download } from '../frame/files.js';
import { useLasting } from '../frame/lasting.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';
import { stemOf } from '../work/file-name.js';
import { type Bench, runsFor, teamsOf, type View } from './bench.js';
import { Failure, Progress } from './progress.js';
import { playedIn } from './study-run.js';

export interface ViewProps extends ScreenProps {
  readonly bench: Bench;
}

const RUNS = [5, 20, 100, 500, 2000, 10_000];

interface PickerProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T | undefined;
  nameOf(option: T): string;
  onChange(option: T): void;
}

export function Picker<T>({ label, options, value, nameOf, onChange }: PickerProps<T>) {
  const pick = (index: number): void => {
    const option = options[index];
    if (option !== undefined) onChange(option);
  };
  return (
    <label>
      <span>{label}</span>
      <select aria-label={label} value={String(value)} onChange={({ target }) => pick(target.selectedIndex)}>
        {options.map((option) => (
          <option key={String(option)} value={String(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ControlsProps extends ViewProps {
  readonly view: View;
  /** Without it, the games cannot be begun. */
  readonly onRun?: () => void;
  /** Further fields. */
  readonly children?: ReactNode;
}

/** Who plays and how many games, and the button that begins them. */
export function Controls({ bench, work, view, children, onRun }: ControlsProps) {
  const { t, name, number } = useWords();
  const { ruleSet, scenario } = work.timeline;
  const [choices] = useLasting(bench.choices);
  const [{ failure }] = useLasting(bench.kept);
  const teams = useMemo(() => teamsOf(ruleSet, [scenario], undefined), [ruleSet, scenario]);
  const sides = teams.flatMap((team) => team.slice(0, 1));
  const bots = { options: BOT_NAMES, nameOf: (bot: (typeof BOT_NAMES)[number]) => t(`player.${bot}`) };
  return (
    <>
      <div className="fields">
        {sides.length > 1 && (
          <Picker
            label={t('balance.side')}
            options={sides}
            value={choices.side}
            nameOf={name}
            onChange={(side) => bench.choose({ side })}
          />
        )}
        {view !== 'ladder' && (
          <Picker
            label={t('balance.bot')}
            {...bots}
            value={choices.bot}
            onChange={(bot) => bench.choose({ bot })}
          />
        )}
        {sides.length > 1 && (
          <Picker
            label={t('balance.rival')}
            {...bots}
            value={choices.rival}
            onChange={(rival) => bench.choose({ rival })}
          />
        )}
        <Picker
          label={t('balance.games')}
          options={RUNS}
          value={runsFor(choices, view)}
          nameOf={number}
          onChange={(runs) => bench.choose({ runs: { ...choices.runs, [view]: runs } })}
        />
        {children}
        <button type="button" className="primary" disabled={!onRun} onClick={onRun}>
          {t('balance.run')}
        </button>
      </div>
      <Failure cause={failure} />
    </>
  );
}

/** How far the games have come, and who played them: the fields above may have been changed since. */
export function RunState({ bench, work, view }: ViewProps & { readonly view: View }) {
  const { t, name } = useWords();
  const run = bench.runs[view];
  const [measure] = useLasting(run.measure);
  if (!measure) return null;
  const { plan, runs, running, study, failure } = measure;
  const played = playedIn(measure);
  const count = t(plan.cells.length > 1 || plan.cells[0]?.vs ? 'balance.progress-each' : 'balance.progress', {
    runs: played,
    count: runs,
  });
  if (running) {
    const { since, from } = running;
    return (
      <Progress
        label={count}
        since={since}
        done={played - from}
        most={runs - from}
        onStop={() => run.stop()}
      />
    );
  }
  const seats = Object.entries(plan.fingerprint.bots).flatMap(([side, played]) => {
    const bot = BOT_NAMES.find((one) => one === played);
    return bot ? [side === '*' ? t(`player.${bot}`) : `${name(side)}: ${t(`player.${bot}`)}`] : [];
  });
  const titles = { file: t('compare.before'), vs: t('compare.after') };
  return (
    <>
      <Failure cause={failure} />
      <div className="line">
        <output className="muted">
          {count} {seats.length > 0 && `${seats.join('; ')}.`}
        </output>
        <button
          type="button"
          className="quiet outlined"
          onClick={() => run.goOn(played < runs ? runs : 2 * runs)}
        >
          {t(played < runs ? 'balance.go-on' : 'balance.double')}
        </button>
        {study && (
          <button
            type="button"
            className="quiet outlined"
            onClick={() => download(`${stemOf(work.name)}.${view}.csv`, reportCsv({ study, titles }))}
          >
            {t('balance.csv')}
          </button>
        )}
      </div>
    </>
  );
}
