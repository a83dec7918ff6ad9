import { useEffect, useState } from 'react';
import { useWords } from '../words/words.js';

interface ProgressProps {
  readonly label: string;
  /** By `performance.now()`. */
  readonly since: number;
  /** What has been done since then, and what there was to do. */
  readonly done: number;
  readonly most: number;
  /** It may end before all is done. */
  readonly isBound?: boolean;
  onStop(): void;
}

const SECOND = 1000;
const MOST_SECONDS = 90;

/** A slow bot's first game takes a while, and until it ends only the clock shows that work goes on. */
export function Progress({ label, since, done, most, isBound, onStop }: ProgressProps) {
  const { t, number } = useWords();
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), SECOND);
    return () => clearInterval(timer);
  }, []);
  const said = (seconds: number): string => {
    const [count, unit] = seconds > MOST_SECONDS ? [seconds / 60, 'minute'] : [seconds, 'second'];
    return number(Math.ceil(count), { style: 'unit', unit });
  };
  const taken = Math.max(0, Math.round((now - since) / SECOND));
  const time =
    done > 0 && taken > 0
      ? t(isBound ? 'run.left-at-most' : 'run.left', {
          time: said((taken / done) * Math.max(most - done, 0)),
        })
      : t('run.taken', { time: said(taken) });
  return (
    <div className="run-progress">
      <progress aria-label={label} value={done || undefined} max={most} />
      <span className="muted">
        {label} {time}
      </span>
      <button type="button" onClick={onStop}>
        {t('run.stop')}
      </button>
    </div>
  );
}

export function Failure({ cause }: { cause: string | undefined }) {
  const { t } = useWords();
  return (
    cause !== undefined && (
      <p className="bad-text" role="alert">
        {t('run.failed')} {cause}
      </p>
    )
  );
}
