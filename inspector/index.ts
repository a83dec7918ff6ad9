export { chartSvg } from './chart/svg.js';
export { type MountedInspector, type MountOptions, mountInspector } from './mount.js';
export {
  type Viewer,
  type Watch,
  type WatchSocket,
  watchWithStately,
  watchWithXStateInspect,
} from './watch/index.js';
