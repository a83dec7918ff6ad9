import { useEffect } from 'react';
import { Icon, IconButton } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { DeskState } from '../work/desk-state.js';
import { isBotsTurn } from '../work/time.js';

const STRIDES = ['round', 'decision', 'microstep'] as const;
const SPEEDS = [1, 2, 4, 8, 20];
const NORMAL_SPEED = 2;

interface TimeBarProps {
  readonly desk: Desk;
  readonly state: DeskState;
  readonly speed: number;
  onSpeed(speed: number): void;
}

export function TimeBar({ desk, state: { work, running, isThinking }, speed, onSpeed }: TimeBarProps) {
  const { t, number } = useWords();
  const { timeline, at } = work;
  const isRunning = isThinking || running === 'game' || (running === 'bots' && isBotsTurn(work));
  const isOver = at === timeline.end && !timeline.questionAt(at);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => desk.play.tick(), 1000 / speed);
    return () => clearInterval(timer);
  }, [desk, isRunning, speed]);
  const position = t('time.position', {
    step: timeline.frame(at).step,
    count: timeline.frame(timeline.end).step,
  });

  return (
    <footer className="time-bar" role="toolbar" aria-label={t('panel.time')}>
      <IconButton
        icon="start"
        label={t('time.start')}
        disabled={at === 0}
        onClick={() => desk.play.goTo(0)}
      />
      {STRIDES.map((stride) => (
        <button
          key={stride}
          type="button"
          aria-label={t(`time.back-${stride}`)}
          title={t(`time.back-${stride}`)}
          disabled={at === 0}
          onClick={() => desk.play.back(stride)}
        >
          <Icon name="back" />
          {t(`time.${stride}`)}
        </button>
      ))}
      <button
        type="button"
        className="primary run"
        aria-label={t(isRunning ? 'time.pause' : 'time.play')}
        title={isRunning ? t('time.pause') : `${t('time.play')}. ${t('time.bot-help')}`}
        disabled={isOver}
        onClick={() => desk.play.run(isRunning ? 'nothing' : 'game')}
      >
        <Icon name={isRunning ? 'pause' : 'play'} />
      </button>
      {STRIDES.toReversed().map((stride) => (
        <button
          key={stride}
          type="button"
          aria-label={t(`time.next-${stride}`)}
          title={`${t(`time.next-${stride}`)}. ${t('time.bot-help')}`}
          disabled={isOver}
          onClick={() => desk.play.forward(stride)}
        >
          {t(`time.${stride}`)}
          <Icon name="next" />
        </button>
      ))}
      <IconButton
        icon="end"
        label={t('time.end')}
        disabled={at === timeline.end}
        onClick={() => desk.play.goTo(timeline.end)}
      />
      <span className="scrubber">
        <input
          type="range"
          aria-label={t('time.moment')}
          aria-valuetext={position}
          min={0}
          max={timeline.end}
          value={at}
          onChange={({ target }) => desk.play.goTo(target.valueAsNumber)}
        />
        <output aria-live="off">{position}</output>
        <select
          aria-label={t('time.speed')}
          title={t('time.speed')}
          value={speed}
          onChange={({ target }) => onSpeed(Number(target.value))}
        >
          {SPEEDS.map((one) => (
            <option key={one} value={one}>
              {number(one / NORMAL_SPEED)}×
            </option>
          ))}
        </select>
      </span>
    </footer>
  );
}
