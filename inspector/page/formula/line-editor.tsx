import { acceptCompletion, autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { Compartment, EditorState } from '@codemirror/state';
import { Decoration, EditorView, keymap, placeholder as showing } from '@codemirror/view';
import { useEffect, useLayoutEffect, useRef } from 'react';

interface LineEditorProps {
  readonly value: string;
  readonly placeholder: string;
  readonly labelId: string;
  readonly noteId: string;
  /** The offset at which a fault starts. */
  readonly faultAt?: number;
  readonly complete: CompletionSource;
  onChange(text: string): void;
}

const shown = new Compartment();
const FAULT = Decoration.mark({ class: 'formula-fault' });

/** The word at the offset, or the last character if the fault is that the text ends there. */
function faultIn(text: string, offset: number) {
  const from = Math.min(offset, text.length - 1);
  const word = /^("[^"]*"?|[\p{L}\p{N}_]+|.)/u.exec(text.slice(from))?.[0] ?? '';
  return Decoration.set(word ? FAULT.range(from, from + word.length) : []);
}

/** A text of one line, which wraps. Enter submits the form that it is in, as in any other field. */
export function LineEditor(props: LineEditorProps) {
  const { value, placeholder, labelId, noteId, faultAt } = props;
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });

  useEffect(() => {
    const submit = ({ dom }: EditorView): boolean => {
      dom.closest('form')?.requestSubmit();
      return true;
    };
    const editor = new EditorView({
      parent: box.current ?? undefined,
      doc: latest.current.value,
      extensions: [
        history(),
        autocompletion({ override: [(context) => latest.current.complete(context)], icons: false }),
        keymap.of([
          { key: 'Enter', run: submit, shift: submit },
          { key: 'Tab', run: acceptCompletion },
          ...standardKeymap,
          ...historyKeymap,
        ]),
        EditorView.lineWrapping,
        EditorView.clipboardInputFilter.of((text) => text.trim().replace(/\s*[\r\n]\s*/g, ' ')),
        EditorState.changeFilter.of(({ newDoc }) => newDoc.lines === 1),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== latest.current.value)
            latest.current.onChange(state.doc.toString());
        }),
        shown.of([]),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    const editor = view.current;
    const isNew = editor?.state.doc.toString() !== value;
    editor?.dispatch({
      ...(isNew && { changes: { from: 0, to: editor.state.doc.length, insert: value }, filter: false }),
      effects: shown.reconfigure([
        placeholder ? showing(placeholder) : [],
        faultAt === undefined ? [] : EditorView.decorations.of(faultIn(value, faultAt)),
        EditorView.contentAttributes.of({
          'aria-labelledby': labelId,
          'aria-describedby': noteId,
          'aria-invalid': String(faultAt !== undefined),
          'aria-multiline': 'false',
        }),
      ]),
    });
  }, [value, placeholder, labelId, noteId, faultAt]);

  return <div className="formula-line" ref={box} />;
}
