import { useState } from 'react';
import { type Summary, summarise } from '../../../analysis/simulation/index.js';
import { BOT_NAMES, type BotName } from '../../../play/bot-names.js';
import { Panel } from '../frame/panel.js';
import { useWords } from '../words/words.js';
import { isSlow } from '../worker/puzzle.js';
import { Histogram, PERCENT, ShareBar } from './plots.js';
import { TimeTaken } from './time-taken.js';
import { type Balance, HEAT_KINDS } from './use-balance.js';

const FEWEST_RUNS = 20;
const USUAL_RUNS = 500;
const RUNS = [FEWEST_RUNS, 100, USUAL_RUNS, 2000, 10_000];
const MOST_CRASHES = 5;

interface ResultsProps {
  readonly balance: Balance;
  readonly summary: Summary;
  onOpen(seed: number): void;
}

function Units({ units }: Pick<Summary, 'units'>) {
  const { t, number, piece } = useWords();
  const oneDigit = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (
    <table>
      <thead>
        <tr>
          {(['unit', 'survival', 'dealt', 'taken'] as const).map((key) => (
            <th key={key} scope="col">
              {t(`balance.${key}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {units.map(({ id, side, kind, survival, dealt, taken }) => (
          <tr key={id}>
            <th scope="row">{piece({ id, side, kind })}</th>
            <td>{number(survival.share, PERCENT)}</td>
            <td>{number(dealt, oneDigit)}</td>
            <td>{number(taken, oneDigit)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Results({ balance: { order, heatKind, showHeat }, summary, onOpen }: ResultsProps) {
  const { t, word, name, number } = useWords();
  const { outcomes, winners, fatigue, lengths, rounds, units } = summary;
  return (
    <>
      <h3>{t('balance.outcomes')}</h3>
      <div className="shares">
        {outcomes.map((one) => (
          <ShareBar key={one.outcome} name={word(one.outcome)} share={one} onOpen={onOpen} />
        ))}
        {winners.map((one) => (
          <ShareBar
            key={one.winner}
            name={t('balance.wins', { side: name(one.winner) })}
            share={one}
            onOpen={onOpen}
          />
        ))}
      </div>
      <p className="muted">{t('balance.interval')}</p>
      {order?.bot === 'greedy' && <p>{t('balance.greedy')}</p>}
      <h3>
        {t('balance.lengths')}{' '}
        <span className="muted">{t('balance.mean', { mean: number(rounds.mean) })}</span>
      </h3>
      <Histogram lengths={lengths} onOpen={onOpen} />
      {fatigue && <p>{t('balance.fatigue', { share: number(fatigue.share, PERCENT) })}</p>}
      <div className="line">
        <h3>{t('balance.open')}</h3>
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
      <div className="line">
        <h3>{t('balance.heat')}</h3>
        <span className="segments">
          {[...HEAT_KINDS, undefined].map((kind) => (
            <button
              key={kind ?? ''}
              type="button"
              aria-pressed={kind === heatKind}
              onClick={() => showHeat(kind)}
            >
              {t(`balance.heat-${kind ?? 'none'}`)}
            </button>
          ))}
        </span>
      </div>
      <Units units={units} />
    </>
  );
}

export function BalancePanel({
  balance,
  onOpen,
}: {
  balance: Balance;
  onOpen(seed: number, bot: BotName): void;
}) {
  const { t, number, ruleSet } = useWords();
  const { order, totals, isRunning, failure, since } = balance;
  const [chosenRuns, setRuns] = useState(order?.runs);
  const [bot, setBot] = useState(order?.bot ?? 'greedy');
  const runs = chosenRuns ?? (isSlow(bot) ? FEWEST_RUNS : USUAL_RUNS);
  const summary = summarise(ruleSet, totals);
  const progress = order && (
    <output className="muted" aria-live="off">
      {t('balance.progress', { runs: totals.runs, count: order.runs })}
    </output>
  );
  return (
    <Panel area="side" title={t('mode.balance')} tools={progress}>
      <div className="balance">
        <div className="line">
          <label htmlFor="runs">{t('balance.games')}</label>
          <select id="runs" value={runs} onChange={({ target }) => setRuns(Number(target.value))}>
            {RUNS.map((count) => (
              <option key={count} value={count}>
                {number(count)}
              </option>
            ))}
          </select>
          <select
            aria-label={t('balance.bot')}
            value={bot}
            onChange={({ target }) => setBot(BOT_NAMES[target.selectedIndex] ?? bot)}
          >
            {BOT_NAMES.map((name) => (
              <option key={name} value={name}>
                {t(`player.${name}`)}
              </option>
            ))}
          </select>
          <button
            type="button"
            className="primary"
            onClick={() => (isRunning ? balance.stop() : balance.run(runs, bot))}
          >
            {t(isRunning ? 'balance.stop' : 'balance.run')}
          </button>
          {isRunning && (
            <progress aria-label={t('balance.games')} value={totals.runs || undefined} max={order?.runs} />
          )}
        </div>
        <p className="muted">{t(`bot.${bot}`)}</p>
        {order && isRunning && <TimeTaken since={since} played={totals.runs} runs={order.runs} />}
        {failure !== undefined && (
          <p className="bad-text" role="alert">
            {t('balance.failed', { cause: failure })}
          </p>
        )}
        {summary.crashed > 0 && (
          <div className="bad-text" role="alert">
            {t('balance.crashed', { count: summary.crashed })}
            {summary.crashes.slice(0, MOST_CRASHES).map(({ seed, error }) => (
              <p key={seed}>
                {t('ask.seed')} {seed}: {error}
              </p>
            ))}
          </div>
        )}
        {order && summary.finished > 0 ? (
          <Results balance={balance} summary={summary} onOpen={(seed) => onOpen(seed, order.bot)} />
        ) : (
          <p className="muted">{t('balance.intro')}</p>
        )}
      </div>
    </Panel>
  );
}
