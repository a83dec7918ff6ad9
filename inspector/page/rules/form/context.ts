import { createContext, useContext } from 'react';
import type { Game } from '../../../../model/game.js';
import { must } from '../../../../model/json.js';
import type { Flaw, Path } from '../../../../scenario/problem.js';

/** What every field of a rule's form shares. Its paths start from the rule. */
export interface Form {
  readonly draft: unknown;
  readonly flaws: readonly Flaw[];
  readonly warnings: readonly Flaw[];
  /** The designer has tried to save, so what is still empty is a fault too. */
  readonly isInsistent: boolean;
  readonly game: Game;
  /** The unit for which values are shown at first. */
  readonly unit?: string;
  set(keys: Path, value: unknown): void;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  return must(useContext(FormContext), 'the form of a rule');
}
