import { holdsPhases, isGroup, readGraph } from '../../play/chart/graph.js';
import type { PictureOptions } from '../../play/chart/mermaid.js';
import { Wording } from '../../play/chart/wording.js';
import type { RuleSet } from '../../play/rule-set.js';
import type { ChartTexts } from '../../texts/en/chart.js';
import { diagramOf, INDENT, type TextLine } from './diagram.js';
import { drawArrow, drawBackground, drawBox, drawLabel, drawText } from './draw.js';
import { type Layout, layOut } from './layout.js';
import { FONT, FONT_SIZE, LINE_HEIGHT, wrap } from './measure.js';
import { COLOURS, type Paint } from './palette.js';
import { type Shape, shape, toXml } from './shape.js';

const MARGIN = 12;
const LEAST_WIDTH = 320;

// The light colours are plain attributes, which any drawing program reads. A browser swaps them in the dark.
const paint: Paint = (colour) => COLOURS[colour][0];
const DARK = Object.values(COLOURS)
  .map(([light, dark]) => `[fill='${light}']{fill:${dark}}[stroke='${light}']{stroke:${dark}}`)
  .join('');

/** Explains the badges that the picture uses. */
function legend({ boxes, arrows }: Layout, texts: ChartTexts, width: number): TextLine[] {
  const lines = [...boxes.flatMap(({ box }) => box.notes), ...arrows.flatMap(({ arrow }) => arrow.label)];
  const badges = [...boxes.flatMap(({ box }) => box.badges), ...lines.map(({ badge }) => badge)];
  const keys: Omit<TextLine, 'indent'>[] = [
    { badge: 'asks', style: 'event', text: texts.keyAsks },
    { order: 1, style: 'guard', text: texts.keyGuard },
    { badge: 'resolving', style: 'guard', text: texts.keyResolving },
    { badge: 'loop', style: 'guard', text: texts.keyLoop },
    { badge: 'jump', style: 'guard', text: texts.keyJump },
    { badge: 'folded', style: 'guard', text: texts.keyFolded },
  ];
  const used = keys.filter(({ badge }) =>
    badge ? badges.includes(badge) : lines.some(({ order }) => order),
  );
  return used.flatMap((key) =>
    wrap(key.text, width - INDENT).map((text, i) => ({
      ...(i === 0 ? key : { style: key.style }),
      text,
      indent: INDENT,
    })),
  );
}

/** The rule set's machine as a picture that needs nothing else. The same machine gives the same text. */
export async function chartSvg(ruleSet: RuleSet, options: PictureOptions = {}): Promise<string> {
  const { language = 'en', overview = false, forPrint = false } = options;
  const graph = readGraph(ruleSet.machine);
  const words = new Wording(ruleSet, language);
  const layout = await layOut(
    diagramOf(graph, words, {
      isUnfolded: (state) => (overview ? holdsPhases(state) : isGroup(state)),
      isBrief: false,
    }),
  );
  const inner = Math.max(layout.width, LEAST_WIDTH);
  const keys = legend(layout, words.texts, inner - MARGIN);
  const keyHeight = LINE_HEIGHT + 3;
  const [width, height] = [inner + 2 * MARGIN, layout.height + keys.length * keyHeight + 3 * MARGIN];
  const corner = { x: -MARGIN, y: -MARGIN };
  const onScreen = (part: Shape): Shape[] => (forPrint ? [] : [part]);
  const picture = shape(
    'svg',
    {
      xmlns: forPrint ? undefined : 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `${corner.x} ${corner.y} ${width} ${height}`,
      role: 'img',
      lang: language,
      fontFamily: FONT,
      fontSize: FONT_SIZE,
    },
    shape('title', {}, `${words.texts.chart}: ${words.state(graph.root)}`),
    ...onScreen(shape('style', {}, `@media (prefers-color-scheme:dark){${DARK}}`)),
    shape('rect', { ...corner, width, height, rx: MARGIN, fill: paint('panel') }),
    ...layout.boxes.flatMap((placed) => drawBackground(placed, paint)),
    ...layout.arrows.map((placed) => shape('g', {}, ...drawArrow(placed, paint))),
    ...layout.boxes.map((placed) =>
      shape(
        'g',
        {},
        ...onScreen(shape('title', {}, words.description(placed.box.state))),
        ...drawBox(placed, paint),
      ),
    ),
    ...layout.arrows.flatMap((placed) => (placed.label ? shape('g', {}, ...drawLabel(placed, paint)) : [])),
    ...keys.map((key, i) =>
      shape('g', {}, ...drawText([key], { x: MARGIN, y: layout.height + MARGIN + i * keyHeight }, paint)),
    ),
  );
  return `${toXml(picture)}\n`;
}
