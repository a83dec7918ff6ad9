// For a run from source, as in tests: a worker thread does not inherit its parent's TypeScript loader.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
