import { useState } from 'react';
import { groundAt } from '../../../pathing/board.js';
import { RuleNote } from '../../chart/rule-note.js';
import { Dialog } from '../frame/dialog.js';
import { Icon } from '../frame/icon.js';
import { useWords, type Words } from '../words/words.js';
import { groundName, groundWords, Swatch } from './ground.js';
import { MARK_SIGN, signsOf } from './markers.js';
import type { Tabletop } from './table.js';
import { type Heat, piecesOn } from './tool.js';
import type { HexExplanation } from './verdict.js';

function Legend({ table: { board, scene, mark } }: { table: Tabletop }) {
  const words = useWords();
  const tiles = groundWords(board);
  const signs = [...signsOf(scene)].map(([name, sign]) => [words.word(name), sign?.path]);
  return (
    <ul className="legend">
      {tiles.map((ground) => (
        <li key={ground}>
          <Swatch kind={scene.ground} ground={ground} tiles={tiles} />
          {scene.ground === 'tiles' ? words.own(ground) : groundName(words, scene.ground, ground)}
        </li>
      ))}
      {[...signs, ...(mark ? [[words.t('board.mark'), MARK_SIGN]] : [])].map(([name, path]) => (
        <li key={name}>
          <svg className="swatch" viewBox="-8 -8 16 16" aria-hidden="true">
            <path className="marker" d={path} />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

interface WhyProps {
  readonly table: Tabletop;
  readonly verdict?: HexExplanation;
  readonly heat?: Heat;
  readonly hint?: string;
  /** A strip has no room for a long rule, and so offers it in a window. */
  readonly isStrip: boolean;
}

function factsOf(
  { table: { scene, board, distances }, heat }: WhyProps,
  hex: string,
  words: Words,
): string[] {
  const { t, word, number } = words;
  return [
    groundName(words, scene.ground, groundAt(board, hex)),
    ...piecesOn(scene, hex).map((piece) => words.piece(piece)),
    ...(scene.markers ?? []).filter(({ at }) => at === hex).map(({ name }) => word(name)),
    ...(distances && !heat && board.cells.has(hex)
      ? [t('board.distance', { distance: distances.get(hex) ?? null })]
      : []),
    ...(heat ? [`${heat.legend}: ${number(heat.values.get(hex) ?? 0, { maximumFractionDigits: 2 })}`] : []),
  ];
}

function Explanation(props: WhyProps & { verdict: HexExplanation }) {
  const words = useWords();
  const { t, ruleSet, language } = words;
  const { hex, text, rule, refusal } = props.verdict;
  const { route } = props.table;
  const isJudged = text !== undefined;
  return (
    <>
      <p>
        {isJudged && (
          <span className={`verdict ${refusal ? 'bad' : 'good'}`}>
            <Icon name={refusal ? 'close' : 'check'} />
            {t(refusal ? 'why.refused' : 'why.legal')}
          </span>
        )}{' '}
        <b>{isJudged ? `${route?.join(' → ') ?? hex}:` : hex}</b> {text}{' '}
        {!route && <span className="muted">{factsOf(props, hex, words).join(' · ')}</span>}
      </p>
      {isJudged && rule ? (
        <RuleNote ruleSet={ruleSet} id={rule} language={language} />
      ) : (
        <Legend table={props.table} />
      )}
    </>
  );
}

/** What the rules say of a hex. It keeps the last one that was pointed at, so that its rule can be read. */
export function Why(props: WhyProps) {
  const { t } = useWords();
  const { table, verdict, hint, isStrip } = props;
  const [opened, setOpened] = useState<HexExplanation>();
  return (
    <section className={isStrip ? 'why strip' : 'why'} aria-label={t('panel.why')}>
      <div aria-live="polite">
        {verdict ? (
          <Explanation {...props} verdict={verdict} />
        ) : (
          <>
            {hint && <p className="muted">{hint}</p>}
            <Legend table={table} />
          </>
        )}
      </div>
      {isStrip && verdict?.rule && (
        <button type="button" className="quiet link" onClick={() => setOpened(verdict)}>
          {t('why.rule')}
        </button>
      )}
      {opened && (
        <Dialog title={t('panel.why')} onClose={() => setOpened(undefined)}>
          <Explanation {...props} verdict={opened} />
        </Dialog>
      )}
    </section>
  );
}
