export type { WatchSocket } from './links.js';
export { watchWithStately } from './stately.js';
export type { Viewer, Watch } from './watch.js';
export { watchWithXStateInspect } from './xstate-inspect.js';
