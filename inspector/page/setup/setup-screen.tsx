import { useEffect, useRef } from 'react';
import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import type { Path } from '../../../scenario/problem.js';
import { BoardPanel } from '../board/board-panel.js';
import { useTabletop } from '../board/table.js';
import { type BoardTool, piecesOn } from '../board/tool.js';
import { EditingContext, keyLabel } from '../edit/form/editing.js';
import { writtenAt } from '../edit/scenario-text.js';
import { surveyFor } from '../formula/place.js';
import { Lasting, useLasting } from '../frame/lasting.js';
import type { ScreenProps } from '../frame/screen.js';
import { Segments } from '../frame/segments.js';
import { useWords } from '../words/words.js';
import { painted, placed } from './actions.js';
import { Brushes } from './brushes.js';
import { FaceEffect } from './face-effect.js';
import { MapPage } from './map-page.js';
import { PieceForm } from './piece-form.js';
import { PiecesPage } from './piece-lists.js';
import { idOf, itemAround, pathOfPiece, pieceIdAt } from './pieces.js';
import { ScenarioPage } from './scenario-page.js';
import { changer, PAGES, SetupContext, sourceOf, useSetup, type View } from './use-setup.js';
import { Warnings } from './warnings.js';

const VIEW = new Lasting<{ readonly of?: string; readonly view: View }>({ view: { page: 'pieces' } });

function Side() {
  const { t } = useWords();
  const { view, show } = useSetup();
  const { page, open } = view;
  const Page = { pieces: PiecesPage, map: MapPage, scenario: ScenarioPage }[page];
  return (
    <section className="panel area-setup" aria-label={t('setup.panel')}>
      <header>
        <Segments
          label={t('setup.panel')}
          options={PAGES}
          value={page}
          nameOf={(one) => t(`setup.page.${one}`)}
          onChange={(one) => show({ page: one, open: undefined, awaited: undefined, brush: undefined })}
        />
      </header>
      <div className="panel-body" key={open?.join() ?? page}>
        {open ? <PieceForm path={open} /> : <Page />}
      </div>
      <Warnings />
    </section>
  );
}

export function SetupScreen({ desk, state, work }: ScreenProps) {
  const words = useWords();
  const { t } = words;
  const table = useTabletop(desk, work, true);
  const root = useRef<HTMLDivElement>(null);
  const source = sourceOf(work);
  const { ruleSet, scenario, text } = source;
  const change = changer(desk, words);

  const [kept, keep] = useLasting(VIEW);
  const last: View = kept.of === state.id ? kept.view : { page: 'pieces' };
  // An undo may have taken away the piece whose form was open.
  const isGone = last.open && writtenAt(text, last.open) === undefined;
  const view = isGone ? { ...last, open: undefined, awaited: undefined } : last;
  const { open, awaited, brush } = view;
  const show = (part: Partial<View>): void => keep({ of: state.id, view: { ...view, ...part } });

  const selected = open && pieceIdAt(table.scene, scenario, open);
  const { hold } = table;
  useEffect(() => {
    if (table.selected !== selected) hold({ selected });
  }, [table.selected, selected, hold]);

  function awaitHex(path: Path | undefined): void {
    show({ awaited: path, brush: undefined });
    // On a phone the board may have scrolled away.
    if (path) root.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }
  function drop({ id }: Piece, to: Hex): void {
    const path = pathOfPiece(ruleSet, scenario, id);
    if (!path) desk.tell({ tone: 'bad', key: 'notice.not-in-scenario' });
    else if (change((now) => placed(now, [...path, 'at'], to)))
      show({ page: 'pieces', open: itemAround(path), awaited: undefined });
  }
  function pick(hex: Hex): void {
    const [piece] = piecesOn(table.scene, hex);
    const path = piece && pathOfPiece(ruleSet, scenario, piece.id);
    if (awaited && (!path || awaited.at(-1) !== 'at')) {
      if (change((now) => placed(now, awaited, hex))) show({ awaited: undefined });
    } else if (path) {
      const isAgain = awaited?.join() === [...path, 'at'].join();
      show({ page: 'pieces', open: itemAround(path), awaited: isAgain ? undefined : [...path, 'at'] });
    }
  }
  const cancel = (): void => show({ brush: undefined, awaited: undefined });
  const tool: BoardTool =
    brush === undefined
      ? { pick, drop, cancel }
      : { paint: (hex, stroke) => void change((now) => painted(now, hex, brush), stroke), cancel };

  const EffectField = surveyFor(source.ruleSet, source.scenario) && FaceEffect;

  function hint(): string {
    if (!awaited) return t(brush === undefined ? 'setup.hint.move' : 'setup.hint.paint');
    const id = idOf(writtenAt(text, awaited.slice(0, -1)));
    const key = String(awaited.findLast((step) => typeof step === 'string' && step !== 'at'));
    return t('setup.hint.place', {
      label: id && awaited.at(-1) === 'at' ? words.own(id) : keyLabel(words, key),
    });
  }

  return (
    <SetupContext value={{ desk, work, scene: table.scene, view, show }}>
      <EditingContext value={{ ...source, change, awaited, awaitHex, EffectField }}>
        <div ref={root} className={`setup on-${view.page}`}>
          <BoardPanel table={table} tool={tool} toolbar={<Brushes />} hint={hint()} />
          <Side />
        </div>
      </EditingContext>
    </SetupContext>
  );
}
