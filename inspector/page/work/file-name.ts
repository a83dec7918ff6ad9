import type { Scenario } from '../../../model/game.js';
import { isUnmended } from './unmended.js';
import type { Work } from './work.js';

const LONGEST = 60;

export const stemOf = (name: string): string => name.replace(/(\.record)?\.\w+$/, '');

/** In the title's own script, and with nothing that a file system refuses. */
export function fileNameFor(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['scenario'];
  return `${[...words.join('-')].slice(0, LONGEST).join('')}.yaml`;
}

/** A file keeps the name that it came with, until its scenario is renamed. */
export function nameAfterEdit(work: Work, { name }: Scenario): string {
  const isRenamed = name !== undefined && name !== work.timeline.scenario.name && !isUnmended(work);
  return isRenamed ? fileNameFor(name) : work.name;
}
