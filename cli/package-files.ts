import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ROOT = dirname(createRequire(import.meta.url).resolve('battlechart/package.json'));

/** The path of something that the package ships, in a checkout and in `node_modules` alike. */
export const shipped = (path: string): string => join(ROOT, path);
