import { isList } from '../../model/json.js';
import { because, type Cause, partOf } from '../cause.js';
import { type Document, readDocument } from '../document.js';
import type { ScenarioFormat } from '../format.js';
import { type Flaw, type Problem, pathText, wholeFileProblem } from '../problem.js';
import { placeOf } from './setting-path.js';
import { partAt, startsWith, withPart } from './written.js';

/** Another value for an option or for a unit's stat. */
export interface Setting {
  /** What messages call it, such as `--set miller.health=9`. */
  readonly label: string;
  /** Such as `fatigueAfter`, `options.fatigueAfter` or `miller.health`. */
  readonly name: string;
  /** As it would be written in the file. */
  readonly value: string;
}

/** Reads `NAME=VALUE`. An id may hold a `=`, and so may a value in brackets. */
export function parseSetting(text: string, label = text): Setting | undefined {
  const bracket = /[\]}]\s*$/.test(text) ? text.search(/=\s*[[{]/) : -1;
  const cut = bracket >= 0 ? bracket : text.lastIndexOf('=');
  const name = text.slice(0, Math.max(cut, 0)).trim();
  return name ? { label, name, value: text.slice(cut + 1).trim() } : undefined;
}

function readValue(text: string, now: unknown): { readonly value: unknown } | Cause {
  if (text.trim() === '') return because('setting.empty');
  if (!/^\s*[[{"']/.test(text)) {
    if (!isList(now) || !/^\d+$/.test(text)) return { value: text };
    const list = now.every((item) => typeof item === 'string') && `[${now.join(', ')}]`;
    return because('setting.list', { list });
  }
  const { data, problems } = readDocument(`rules: ${text}`, 'typed');
  return problems[0] ?? { value: partAt(data, ['rules']) };
}

/** The scenario as if its file had this value, or why it has no place for it. */
export function laySetting(scenario: Document, setting: Setting, format: ScenarioFormat): Document | Problem {
  const refusal = (cause: Cause): Problem => ({ ...wholeFileProblem(partOf(cause)), setting: setting.label });
  const place = placeOf(format, scenario.data, setting.name);
  if ('cause' in place) return refusal(place);
  const { path } = place;
  const read = readValue(setting.value, partAt(scenario.data, path));
  if ('cause' in read) return refusal(read);

  function locate(flaw: Flaw, at?: 'key'): Problem {
    if (!startsWith(flaw.path, path)) return scenario.locate(flaw, at);
    const isInside = flaw.path.length > path.length;
    return { ...refusal(flaw), path: isInside ? pathText(flaw.path.slice(path.length - 1)) : '' };
  }

  return { ...scenario, data: withPart(scenario.data, path, read.value), locate };
}
