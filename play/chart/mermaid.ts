import type { RuleSet } from '../rule-set.js';
import { type ChartState, type ChartTransition, holdsPhases, pathFromRoot, readGraph } from './graph.js';
import { ownGuards, Wording } from './wording.js';

export interface PictureOptions {
  readonly language?: string;
  /** Folds the phases, and whatever else holds none. */
  readonly overview?: boolean;
  /** For a rulebook. An SVG is then always light and has no tooltips, and Mermaid shows only the ways between states. */
  readonly forPrint?: boolean;
}

/** Mermaid reads markup, Markdown and its own syntax within a label, so all but plain words go as entities. */
function asText(text: string): string {
  const plain = text.replace(/\s+/g, ' ').trim();
  // Its reader takes "direction" and a heading for a command, wherever on a line they stand.
  return plain.replace(
    /[^\p{L}\p{N} ,’()/-]|(?<!\p{L})-|(?<=direction) /giu,
    (mark) => `#${/\p{Cc}|\p{Cs}/u.test(mark) ? 0xfffd : mark.codePointAt(0)};`,
  );
}

/** The rule set's machine as a Mermaid `stateDiagram-v2`, with every transition and its whole guard. */
export function chartMermaid(ruleSet: RuleSet, options: PictureOptions = {}): string {
  const { language = 'en', overview = false, forPrint = false } = options;
  const { root, transitions } = readGraph(ruleSet.machine);
  const words = new Wording(ruleSet, language);
  const isFolded = (state: ChartState): boolean => state.isResolving || (overview && !holdsPhases(state));
  const shown = (state: ChartState): ChartState => pathFromRoot(state).find(isFolded) ?? state;
  const idOf = (state: ChartState): string => `s${shown(state).id}`;

  const tell = (transition: ChartTransition): string => {
    const { source, guards, event, actions } = transition;
    const branches = source.transitions.filter((other) => other.event === undefined);
    const order =
      !event && branches.length > 1 && shown(source) === source
        ? `(${branches.indexOf(transition) + 1})`
        : '';
    const trigger = source.parent
      ? words.trigger(transition, guards)
      : `${words.texts.anyTime}: ${words.trigger(transition)}`;
    return asText([`${order} ${trigger}`.trim(), words.actions(actions)].filter(Boolean).join(' / '));
  };
  // Mermaid draws one loop to a state at most, so loops are lines within it.
  const isLoop = ({ source, target = source }: ChartTransition): boolean => target === source;

  const declare = (state: ChartState): string[] => {
    const id = idOf(state);
    const head = `state "${asText(words.state(state))}" as ${id}`;
    const entry = asText(words.actions(state.entry));
    const notes = forPrint
      ? []
      : [
          ...(entry ? [`${asText(`${words.texts.onEntering}:`)} ${entry}`] : []),
          ...(state.isResolving ? [asText(words.actions(['resolveEffect']))] : []),
          ...state.transitions.filter(isLoop).map(tell),
        ];
    if (state.children.length === 0 || isFolded(state)) {
      return [head, ...notes.map((note) => `${id} : ${note}`), ...(state.isFinal ? [`${id} --> [*]`] : [])];
    }
    const title = [asText(words.state(state)), ...notes].join(' · ');
    return [`state "${title}" as ${id} {`, ...contents(state).map((line) => `  ${line}`), '}'];
  };
  const contents = ({ children }: ChartState): string[] => [
    ...children.flatMap(declare),
    ...children.flatMap((child) => (child.isInitial ? `[*] --> ${idOf(child)}` : [])),
  ];

  // At the top level, since a state belongs to the last block that names it.
  const ways = transitions.flatMap((transition) => {
    const { source, target = source } = transition;
    const [from, to] = [shown(source), shown(target)];
    return source.parent && target.parent && from !== to ? [{ from, to, transition }] : [];
  });
  /** All the ways between two states as one. The way on from a folded state to the next needs no words. */
  const summary = (from: ChartState, to: ChartState): string => {
    const siblings = from.parent?.children ?? [];
    if (isFolded(from) && from.children.length > 0 && to === siblings[siblings.indexOf(from) + 1]) return '';
    const triggers = ways
      .filter((way) => way.from === from && way.to === to)
      .map(({ transition }) => words.trigger(transition, ownGuards(transition)));
    return asText([...new Set(triggers)].filter(Boolean).join(` ${words.texts.or} `));
  };
  const drawn = ways.map(({ from, to, transition }) => {
    const text = forPrint ? summary(from, to) : tell(transition);
    return `${idOf(from)} --> ${idOf(to)}${text && ` : ${text}`}`;
  });
  const arrows = forPrint ? new Set(drawn) : drawn;
  const anyTime = forPrint ? [] : root.transitions.map((transition) => `s0 : ${tell(transition)}`);
  const heading = anyTime.length > 0 ? [`state "${asText(words.state(root))}" as s0`, ...anyTime] : [];
  const lines = [...heading, ...contents(root), ...arrows];
  return `${['stateDiagram-v2', ...lines.map((line) => `  ${line}`)].join('\n')}\n`;
}
