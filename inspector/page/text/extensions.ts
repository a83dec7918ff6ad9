import { acceptCompletion, autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, nextDiagnostic } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Words } from '../words/words.js';

/** The colours are in text.css, which has both themes. */
const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, class: 'yaml-key' },
  { tag: [tags.string, tags.special(tags.string)], class: 'yaml-quoted' },
  { tag: tags.comment, class: 'yaml-comment' },
  { tag: [tags.punctuation, tags.meta], class: 'yaml-sign' },
  { tag: [tags.labelName, tags.typeName], class: 'yaml-anchor' },
]);

/** CodeMirror's own phrases, by the key of each in the page's texts. */
const PHRASES = [
  ['Find', 'find'],
  ['Replace', 'replace-with'],
  ['next', 'next'],
  ['previous', 'previous'],
  ['match case', 'case'],
  ['regexp', 'pattern'],
  ['by word', 'word'],
  ['replace', 'replace'],
  ['replace all', 'replace-all'],
  ['close', 'close'],
  ['current match', 'match'],
  ['on line', 'on-line'],
  ['replaced $ matches', 'replaced'],
  ['replaced match on line $', 'replaced-on-line'],
  ['Go to line', 'go-to-line'],
  ['go', 'go'],
  ['Completions', 'completions'],
  ['Control character', 'control'],
  ['Selection deleted', 'deleted'],
] as const;

export const editorFeatures: Extension = [
  yaml(),
  syntaxHighlighting(COLOURS),
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  lintGutter(),
  bracketMatching(),
  search({ top: true }),
  EditorView.lineWrapping,
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    { key: 'F8', run: nextDiagnostic },
    ...searchKeymap,
    ...defaultKeymap,
  ]),
];

/** The part that depends on the page's language. */
export function editorWords({ t }: Words, complete: CompletionSource): Extension {
  return [
    EditorState.phrases.of(
      Object.fromEntries(PHRASES.map(([phrase, key]) => [phrase, t(`text.editor.${key}`)])),
    ),
    EditorView.contentAttributes.of({ 'aria-label': t('text.title') }),
    autocompletion({ override: [complete], icons: false }),
  ];
}
