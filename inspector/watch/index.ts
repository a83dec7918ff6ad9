export type { WatchSocket } from './connections.js';
export { watchWithStately } from './stately.js';
export type { Viewer, Watch } from './watch.js';
export { watchWithXStateInspect } from './xstate-inspect.js';
