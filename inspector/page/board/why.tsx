import { groundAt } from '../../../pathing/board.js';
import { RuleNote } from '../../chart/rule-note.js';
import { Icon } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import { groundName, groundWords, Swatch } from './ground.js';
import { MARK_SIGN, signsOf } from './markers.js';
import type { Tabletop } from './table.js';
import type { Heat } from './tool.js';
import { piecesOn } from './tool.js';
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
          {scene.ground === 'tiles' ? ground : groundName(words, scene.ground, ground)}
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
}

function Explanation({
  table,
  verdict: { hex, text, rule, refusal },
  heat,
}: WhyProps & { verdict: HexExplanation }) {
  const words = useWords();
  const { t, word, number, ruleSet, language } = words;
  const { scene, board, distances } = table;
  const facts = [
    groundName(words, scene.ground, groundAt(board, hex)),
    ...piecesOn(scene, hex).map((piece) => words.piece(piece)),
    ...(scene.markers ?? []).filter(({ at }) => at === hex).map(({ name }) => word(name)),
    ...(distances && !heat && board.cells.has(hex)
      ? [t('board.distance', { distance: distances.get(hex) ?? null })]
      : []),
    ...(heat ? [`${heat.legend}: ${number(heat.values.get(hex) ?? 0, { maximumFractionDigits: 2 })}`] : []),
  ];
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
        <b>{isJudged ? `${hex}:` : hex}</b> {isJudged && text}{' '}
        <span className="muted">{facts.join(' · ')}</span>
      </p>
      {isJudged && rule ? (
        <RuleNote ruleSet={ruleSet} id={rule} language={language} />
      ) : (
        <Legend table={table} />
      )}
    </>
  );
}

/** The strip under the board. It keeps the last hex that was pointed at, so that a long rule can be read. */
export function Why({ table, verdict, heat, hint }: WhyProps) {
  const { t } = useWords();
  return (
    <section className="why" aria-label={t('panel.why')} aria-live="polite">
      {verdict ? (
        <Explanation table={table} verdict={verdict} heat={heat} />
      ) : (
        <>
          <p className="muted">{heat?.legend ?? hint ?? t('board.hint')}</p>
          <Legend table={table} />
        </>
      )}
    </section>
  );
}
