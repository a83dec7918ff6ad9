import { useEffect, useState } from 'react';
import { useWords } from '../words/words.js';

interface TimeTakenProps {
  /** By `performance.now()`. */
  readonly since: number;
  readonly played: number;
  readonly runs: number;
}

const SECOND = 1000;
const MOST_SECONDS = 90;

/** A slow bot's first game takes a while, and until it ends only the clock shows that work goes on. */
export function TimeTaken({ since, played, runs }: TimeTakenProps) {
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
  const left =
    played > 0 && taken > 0 && t('balance.left', { time: said((taken / played) * (runs - played)) });
  return (
    <p className="muted">
      {t('balance.playing', { game: played + 1, time: said(taken) })} {left}
    </p>
  );
}
