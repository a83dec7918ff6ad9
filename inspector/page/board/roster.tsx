import { useEffect, useRef } from 'react';
import type { Piece } from '../../../model/scene.js';
import { BOT_NAMES } from '../../../play/bot-names.js';
import { classes } from '../frame/classes.js';
import { deciders } from '../play/deciders.js';
import { useWords } from '../words/words.js';
import type { Tabletop } from './table.js';
import { Emblem } from './token.js';

function Row({ row: { name, items, size } }: { row: NonNullable<Piece['rows']>[number] }) {
  const { word, name: nameOrWord } = useWords();
  const chips = items.map((item, i) => ({ key: `${i} ${item}`, text: nameOrWord(item) }));
  return (
    <span className="row">
      <span className="muted">
        {word(name)}
        {size !== undefined && ` ${items.length}/${size}`}
      </span>
      {chips.map(({ key, text }) => (
        <span key={key} className="chip">
          {text}
        </span>
      ))}
    </span>
  );
}

function PieceCard({ table, piece }: { table: Tabletop; piece: Piece }) {
  const words = useWords();
  const { t, word } = words;
  const { scene, selected, noted, subject, hold } = table;
  const { id, kind, at, hp, health, stats = {}, modified = {}, tags = [], rows = [] } = piece;
  const isOpen = id === subject?.id || id === noted;
  const card = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // Only the list scrolls: `scrollIntoView` would move a tablet's whole page.
    const [element, list] = [card.current, card.current?.closest('.roster')];
    if (!isOpen || !element || !list) return;
    const lowest = element.offsetTop + element.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), element.offsetTop);
  }, [isOpen]);
  const place = (scene.stacks?.find(({ units }) => units.includes(id))?.units.indexOf(id) ?? -1) + 1;
  const where =
    place > 0 ? t('roster.stacked', { place }) : (at ?? word(hp === 0 ? 'defeated' : (tags[0] ?? '')));
  return (
    <button
      ref={card}
      type="button"
      className={classes('card', { active: id === scene.active, fallen: hp === 0 })}
      aria-pressed={id === selected}
      aria-current={id === scene.active}
      onClick={() => hold({ selected: id === selected ? undefined : id, route: undefined })}
    >
      <span className="card-head">
        <b>{words.piece(piece, 'short')}</b> <span className="muted">{where}</span>{' '}
        {hp !== undefined && (
          <span className="hp" title={t('roster.health', { hp, health: health ?? hp })}>
            {hp}
            {health !== undefined && <span className="muted">/{health}</span>}
          </span>
        )}
      </span>
      {isOpen && (
        <span className="muted">
          {[
            word(kind),
            ...Object.entries(stats).map(
              ([name, value]) =>
                `${word(name)}\u00a0${value}${Object.hasOwn(modified, name) ? `→${modified[name]}` : ''}`,
            ),
            ...tags.map(word),
          ].join(', ')}
        </span>
      )}
      {rows
        .filter(({ items, size }) =>
          isOpen ? items.length > 0 || size : items.length > 0 && (size || hp === undefined),
        )
        .map((row) => (
          <Row key={row.name} row={row} />
        ))}
    </button>
  );
}

function Player({ table: { desk, work }, side }: { table: Tabletop; side: string }) {
  const words = useWords();
  const bot = work.bots.get(side);
  return (
    <select
      className="quiet"
      aria-label={words.t('player.label', { side: words.name(side) })}
      title={bot && words.t(`bot.${bot}`)}
      value={bot ?? ''}
      onChange={({ target }) => desk.play.handOver(side, BOT_NAMES[target.selectedIndex - 1])}
    >
      <option value="">{words.t('player.you')}</option>
      {BOT_NAMES.map((name) => (
        <option key={name} value={name} title={words.t(`bot.${name}`)}>
          {words.t(`player.${name}`)}
        </option>
      ))}
    </select>
  );
}

/** Every piece by side, with its health and tracks, and who plays each side. */
export function Roster({ table }: { table: Tabletop }) {
  const words = useWords();
  const { scene, work, question } = table;
  const scouted = deciders(work.timeline);
  const players = new Set([
    ...scouted,
    ...work.bots.keys(),
    ...(question && question.kind !== 'start' && !question.chance ? [question.by] : []),
  ]);
  const sides = [...new Set([...scene.sides, ...players, ...scene.pieces.map(({ side }) => side)])];
  return (
    <section className="panel roster" aria-label={words.t('panel.pieces')}>
      {sides.map((side) => (
        <div key={side ?? ''}>
          <header>
            {(side === null || scene.sides.includes(side)) && <Emblem scene={scene} side={side} />}
            <h3 className={side === scene.active ? 'active' : undefined}>
              {side === null ? words.t('roster.neutral') : words.name(side)}
            </h3>
            {side !== null && players.has(side) && <Player table={table} side={side} />}
          </header>
          {scene.pieces.map(
            (piece) => piece.side === side && <PieceCard key={piece.id} table={table} piece={piece} />,
          )}
        </div>
      ))}
    </section>
  );
}
