import type { Summary } from '../../../analysis/simulation/index.js';
import type { Bots } from '../../../play/seating.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';
import { Histogram, PERCENT, ShareBar } from './plots.js';

const MOST_CRASHES = 5;

interface ResultsProps {
  readonly summary: Summary;
  onOpen(seed: number): void;
}

export function openSimulated({ desk, onMode }: ScreenProps, seed: number, bots: Bots): void {
  desk.play.openSimulated(seed, bots);
  onMode('play');
}

export function Crashes({ summary: { crashed, crashes } }: Pick<ResultsProps, 'summary'>) {
  const { t } = useWords();
  return (
    crashed > 0 && (
      <div className="bad-text" role="alert">
        {t('balance.crashed', { count: crashed })}
        {crashes.slice(0, MOST_CRASHES).map(({ seed, error }) => (
          <p key={seed}>
            {t('balance.seed', { seed })} {error}
          </p>
        ))}
      </div>
    )
  );
}

export function Outcomes({ summary, onOpen }: ResultsProps) {
  const { t, word, name } = useWords();
  const opener = (seed: number | undefined) => (seed === undefined ? undefined : () => onOpen(seed));
  return (
    <>
      <Crashes summary={summary} />
      <div className="shares">
        {summary.outcomes.map((one) => (
          <ShareBar key={one.outcome} name={word(one.outcome)} share={one} onClick={opener(one.seed)} />
        ))}
        {summary.winners.map((one) => (
          <ShareBar
            key={one.winner}
            name={t('balance.wins', { side: name(one.winner) })}
            share={one}
            onClick={opener(one.seed)}
          />
        ))}
      </div>
    </>
  );
}

export function Lengths({ summary, onOpen }: ResultsProps) {
  const { t, number } = useWords();
  const { fatigue, lengths, rounds } = summary;
  return (
    <>
      <h3>
        {t('balance.lengths')}{' '}
        <span className="muted">{t('balance.mean', { mean: number(rounds.mean) })}</span>
      </h3>
      <Histogram lengths={lengths} onOpen={onOpen} />
      {fatigue && <p>{t('balance.fatigue', { share: number(fatigue.share, PERCENT) })}</p>}
      <div className="line">
        <span className="muted">{t('balance.open')}</span>
        {(['shortest', 'longest', 'closest'] as const).map((key) => {
          const game = summary[key];
          return (
            game && (
              <button key={key} type="button" onClick={() => onOpen(game.seed)}>
                {t(`balance.${key}`)}
              </button>
            )
          );
        })}
      </div>
    </>
  );
}
