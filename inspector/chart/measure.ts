// A picture must come out the same on every machine, so text is measured by a table and not by a font.
// The widths are those of Arial and its kin, in ems, rounded up.

export const FONT = 'Arial, Helvetica, "Liberation Sans", sans-serif';
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 14;

const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ijl'’|]/, 0.23],
  [/[ftI.,:;!/\s]/, 0.28],
  [/[r()г-]/, 0.35],
  [/[ckszvxyзкстух]/, 0.5],
  [/[wмыъ]/, 0.72],
  [/[mM%жфшщюМФЫ]/, 0.84],
  [/[W@ЖШЩЮ—→…]|[\u2e80-\u{10ffff}]/u, 1.05],
  [/\p{Lu}/u, 0.72],
];

/** Bold letters are wider, and so are some of the Cyrillic italics. */
export function widthOf(text: string, isStyled = false): number {
  let ems = 0;
  for (const letter of text) ems += WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 0.565;
  return Math.ceil(ems * FONT_SIZE * (isStyled ? 1.09 : 1));
}

function breakLines(words: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** As few lines as fit the width, and as even as they can be. */
export function wrap(text: string, width: number): string[] {
  const words = text.split(/[^\S\u00a0]+/).filter(Boolean);
  let best = breakLines(words, width);
  for (let narrower = width - 8; best.length > 1 && narrower > 0; narrower -= 8) {
    const lines = breakLines(words, narrower);
    if (lines.length > best.length) break;
    best = lines;
  }
  return best;
}
