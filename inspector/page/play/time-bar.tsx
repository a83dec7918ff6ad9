import { useEffect } from 'react';
import { Icon, IconButton, type IconName } from '../frame/icon.js';
import { Menu, MenuItem } from '../frame/menu.js';
import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { DeskState } from '../work/desk-state.js';
import { isRunning } from '../work/time.js';

const STRIDES = ['round', 'decision', 'microstep'] as const;
const SPEEDS = [1, 2, 4, 8, 20];
const NORMAL_SPEED = 2;

const ICONS: Readonly<Record<(typeof STRIDES)[number], readonly [back: IconName, next: IconName]>> = {
  round: ['back-thrice', 'next-thrice'],
  decision: ['back-twice', 'next-twice'],
  microstep: ['back', 'next'],
};

interface TimeBarProps {
  readonly desk: Desk;
  readonly state: DeskState;
  readonly speed: number;
  onSpeed(speed: number): void;
}

export function TimeBar({ desk: { play }, state, speed, onSpeed }: TimeBarProps) {
  const { t, number } = useWords();
  const { timeline, at } = state.work;
  const isGoing = isRunning(state);
  const [isFirst, isLast] = [at === 0, at === timeline.end];
  const isOver = isLast && timeline.frame(at).snapshot.status !== 'active';
  useEffect(() => {
    if (!isGoing) return;
    const timer = setInterval(() => play.tick(), 1000 / speed);
    return () => clearInterval(timer);
  }, [play, isGoing, speed]);
  const position = t('time.position', {
    step: timeline.frame(at).step,
    count: timeline.frame(timeline.end).step,
  });

  return (
    <footer className="time-bar" role="toolbar" aria-label={t('panel.time')}>
      <span className="far">
        <IconButton icon="start" label={t('time.start')} disabled={isFirst} onClick={() => play.goTo(0)} />
      </span>
      {STRIDES.map((stride) => (
        <button
          key={stride}
          type="button"
          className={`quiet stride ${stride}`}
          aria-label={t(`time.back-${stride}`)}
          title={t(`time.back-${stride}`)}
          disabled={isFirst}
          onClick={() => play.back(stride)}
        >
          <Icon name={ICONS[stride][0]} />
          <span>{t(`time.${stride}`)}</span>
        </button>
      ))}
      <button
        type="button"
        className="run"
        aria-label={t(isGoing ? 'time.pause' : 'time.play')}
        title={isGoing ? t('time.pause') : `${t('time.play')}. ${t('time.bot-help')}`}
        disabled={isOver}
        onClick={() => play.toggleRunning()}
      >
        <Icon name={isGoing ? 'pause' : 'play'} />
      </button>
      {STRIDES.toReversed().map((stride) => (
        <button
          key={stride}
          type="button"
          className={`quiet stride forward ${stride}`}
          aria-label={t(`time.next-${stride}`)}
          title={`${t(`time.next-${stride}`)}. ${t('time.bot-help')}`}
          disabled={isOver}
          onClick={() => play.forward(stride)}
        >
          <Icon name={ICONS[stride][1]} />
          <span>{t(`time.${stride}`)}</span>
        </button>
      ))}
      <span className="far">
        <IconButton
          icon="end"
          label={t('time.end')}
          disabled={isLast}
          onClick={() => play.goTo(timeline.end)}
        />
      </span>
      <input
        type="range"
        aria-label={t('time.moment')}
        aria-valuetext={position}
        min={0}
        max={timeline.end}
        value={at}
        onChange={({ target }) => play.goTo(target.valueAsNumber)}
      />
      <output aria-live="off">{position}</output>
      <Menu icon="more" label={t('time.more')}>
        <MenuItem icon="start" disabled={isFirst} onClick={() => play.goTo(0)}>
          {t('time.start')}
        </MenuItem>
        <MenuItem icon="end" disabled={isLast} onClick={() => play.goTo(timeline.end)}>
          {t('time.end')}
        </MenuItem>
        <label>
          {t('time.speed')}
          <select value={speed} onChange={({ target }) => onSpeed(Number(target.value))}>
            {SPEEDS.map((one) => (
              <option key={one} value={one}>
                {number(one / NORMAL_SPEED)}×
              </option>
            ))}
          </select>
        </label>
      </Menu>
    </footer>
  );
}
