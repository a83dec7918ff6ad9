import { setDiagnostics } from '@codemirror/lint';
import { openSearchPanel } from '@codemirror/search';
import { Annotation, Compartment, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { Problem } from '../../../scenario/problem.js';
import type { Words } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { Work } from '../work/work.js';
import { completeScenario } from './completion.js';
import { editorFeatures, editorWords } from './extensions.js';
import { changeBetween, spanOf } from './places.js';

/** Typing with no longer a pause than this is undone as one. */
const BURST_MS = 1500;

const FROM_THE_DESK = Annotation.define<true>();
const WORDS = new Compartment();

interface Shown {
  readonly desk: Desk;
  readonly work: Work;
  readonly words: Words;
  readonly listed: readonly Problem[];
}

/** The editor has no history of its own: what is typed goes to the desk, and is undone there. */
function typingTo(desk: Desk): Extension {
  let burst = { last: -Infinity };
  return [
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const [typed] = transactions;
      if (!docChanged || typed?.annotation(FROM_THE_DESK)) return;
      const isAlone = ['input.paste', 'delete.cut', 'input.replace'].some((kind) => typed?.isUserEvent(kind));
      if (isAlone || performance.now() - burst.last > BURST_MS) burst = { last: -Infinity };
      if (!isAlone) burst.last = performance.now();
      desk.type(state.doc.toString(), burst);
    }),
    EditorView.domEventHandlers({
      // The browser's own Undo, from its menu or a phone's keyboard.
      beforeinput({ inputType }) {
        if (inputType === 'historyUndo') desk.undo();
        if (inputType === 'historyRedo') desk.redo();
        return inputType.startsWith('history');
      },
    }),
  ];
}

export function useEditor(box: RefObject<HTMLElement | null>, { desk, work, words, listed }: Shown) {
  const view = useRef<EditorView>(undefined);
  const { text } = work.draft ?? work;
  const severity = work.draft ? 'error' : 'warning';

  useLayoutEffect(() => {
    const { work } = desk.getState();
    const editor = new EditorView({
      parent: box.current ?? undefined,
      doc: (work.draft ?? work).text,
      extensions: [editorFeatures, typingTo(desk), WORDS.of([])],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [box, desk]);

  useLayoutEffect(() => {
    const complete = completeScenario(desk, words);
    view.current?.dispatch({ effects: WORDS.reconfigure(editorWords(words, complete)) });
  }, [desk, words]);

  useLayoutEffect(() => {
    const editor = view.current;
    const { work } = desk.getState();
    // More has been typed since this was drawn.
    if (!editor || (work.draft ?? work).text !== text) return;
    const changes = changeBetween(editor.state.doc.toString(), text);
    if (changes) {
      const anchor = changes.from + editor.state.toText(changes.insert).length;
      editor.dispatch({
        changes,
        selection: { anchor },
        scrollIntoView: true,
        annotations: FROM_THE_DESK.of(true),
      });
    }
    const marks = listed.map(
      (problem) =>
        ({ ...spanOf(editor.state.doc, problem), severity, message: words.problem(problem) }) as const,
    );
    editor.dispatch(setDiagnostics(editor.state, marks));
    // The list of problems may have grown over the line that is being typed.
    if (editor.hasFocus) editor.dispatch({ scrollIntoView: true });
  }, [desk, text, listed, severity, words]);

  return {
    search(): void {
      if (view.current) openSearchPanel(view.current);
    },
    goTo(problem: Problem): void {
      const editor = view.current;
      if (!editor) return;
      const anchor = spanOf(editor.state.doc, problem).from;
      editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
      editor.focus();
    },
  };
}
