// Given to `node --import`: writes the address of each module to a file, as one kind of thread imports it.
import { appendFileSync } from 'node:fs';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const isHook = import.meta.url.endsWith('?hook');
if (!isHook && isMainThread === (process.env.LISTED_THREAD === 'main')) register(`${import.meta.url}?hook`);

export async function resolve(specifier, context, next) {
  const resolved = await next(specifier, context);
  appendFileSync(process.env.LIST_OF_LOADED, `${resolved.url}\n`);
  return resolved;
}
