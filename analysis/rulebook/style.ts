/** It names no size of paper, so that the printer's own, A4 or Letter, is used. */
export const STYLE = `
@page { margin: 14mm 14mm 16mm; @bottom-center { content: counter(page); font: 8pt Arial, sans-serif; } }
:root { color-scheme: only light; }
body { margin: 0 auto; color: #111; background: #fff; overflow-wrap: break-word;
  font: 9.5pt/1.35 Georgia, "Liberation Serif", "DejaVu Serif", serif; }
@media screen { body { max-width: 52rem; padding: 1.5rem; font-size: 12pt; } }
h1, h2, h3, table, b, .house, svg { font-family: Arial, Helvetica, "Liberation Sans", sans-serif; }
h1 { font-size: 2.2em; line-height: 1.1; margin: 0 0 .2em; }
h2 { font-size: 1.35em; margin: 1em 0 .4em; padding-bottom: .1em; border-bottom: 1.2pt solid #33475f; color: #33475f; }
h3 { font-size: 1.08em; margin: .8em 0 .25em; color: #33475f; }
h2, h3, h3 + p { break-after: avoid; }
p, li { margin: 0 0 .4em; orphans: 2; widows: 2; }
li, tr, figure { break-inside: avoid; }
ul, ol { margin: 0; padding: 0; }
ul { list-style: none; }
ol { padding-left: 1.7em; }
b { font-size: .94em; }
i, header p { color: #444; }
.house { font-size: .75em; padding: 0 .35em; border: .6pt solid #111; border-radius: .3em; white-space: nowrap; }
.overruled { padding-left: .6em; border-left: 2.5pt solid #111; }
table { border-collapse: collapse; font-size: .88em; margin: 0 0 .5em; }
th, td { padding: .2em .9em .2em 0; text-align: left; vertical-align: top; border-bottom: .5pt solid #bbb; }
th { border-bottom-color: #111; vertical-align: bottom; }
td.long { overflow-wrap: anywhere; min-width: 6em; }
figure { margin: .4em 0; text-align: center; }
svg { max-width: 100%; height: auto; }
.map svg { max-height: 170mm; text-anchor: middle; }
.map path { stroke: #555; }
.map .hex { font-size: 9px; fill: #555; }
.map .ground { font-size: 9px; fill: #555; font-style: italic; }
.map .piece { font-size: 10px; font-weight: bold; }
.chart svg { max-height: 190mm; }
#face-down { break-before: page; }
@media print, (min-width: 44rem) {
  #rules > div, #skills > div, #statuses > div, #abilities > div, #rulings > div { columns: 2; column-gap: 7mm; }
  #rules > div > h3:first-child { margin-top: 0; }
  #flow, #options { break-inside: avoid; }
  #flow > div { display: grid; grid-template: auto 1fr / minmax(0, 4fr) minmax(0, 7fr); column-gap: 6mm; }
  .chart { grid-area: 1 / 2 / 3; }
}
`;
