import { isObject, own } from '../model/json.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of that path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function causeOf(error: unknown): string {
  const known = isObject(error) ? own(CAUSES, String(error.code)) : undefined;
  return known ?? (error instanceof Error ? error.message : String(error));
}
