/** An SVG element as data, so that the file and the page are drawn by the same code. */
export interface Shape {
  readonly tag: string;
  /** Named as React names them: `strokeWidth`, `className`. */
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly children: readonly (Shape | string)[];
}

export function shape(tag: string, attributes: Shape['attributes'], ...children: (Shape | string)[]): Shape {
  return { tag, attributes, children };
}

export const rounded = (value: number): number => Math.round(value * 10) / 10;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** XML has no way to write these, not even as entities. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function escaped(text: string): string {
  return text
    .replace(/\s/g, ' ')
    .replace(UNWRITABLE, '\ufffd')
    .replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);
}

function attributeName(name: string): string {
  if (name === 'className') return 'class';
  return name === 'viewBox' ? name : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function toXml({ tag, attributes, children }: Shape): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined
      ? ''
      : ` ${attributeName(name)}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  const content = children.map((child) => (typeof child === 'string' ? escaped(child) : toXml(child)));
  const gap = tag === 'svg' ? '\n' : '';
  const opening = `<${tag}${written.join('')}`;
  return content.length > 0 ? `${opening}>${gap}${content.join(gap)}${gap}</${tag}>` : `${opening}/>`;
}
