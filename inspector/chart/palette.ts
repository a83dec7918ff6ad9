/** The tokens of theme.css that the chart is drawn in, light and dark. A file has no theme.css to ask. */
export const COLOURS = {
  panel: ['#fffefb', '#1a2028'],
  raised: ['#f5f3ee', '#242c37'],
  border: ['#d9d5ca', '#364150'],
  'border-strong': ['#858b94', '#7c8999'],
  text: ['#20262e', '#e7ebf0'],
  muted: ['#59626e', '#a3aebb'],
  accent: ['#1d5fc2', '#82b4ff'],
  'accent-soft': ['#e3edfc', '#1d3250'],
  phase: ['#33475f', '#3d5573'],
  'on-phase': ['#ffffff', '#f4f7fb'],
  heading: ['#e7e3d8', '#303b49'],
} as const;

export type Colour = keyof typeof COLOURS;

export type Paint = (colour: Colour) => string;
