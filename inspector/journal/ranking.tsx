import type { ReactNode } from 'react';
import type { Entry } from '../../model/journal.js';
import { isList, type Json, type Values } from '../../model/json.js';
import { label } from '../../play/catalogue.js';
import type { RuleSet } from '../../play/rule-set.js';
import { tell } from '../../play/tell.js';
import { Icon } from '../chart/icon.js';
import { journalTexts } from './texts.js';

interface RankingProps {
  readonly ruleSet: RuleSet;
  readonly entry: Entry;
  readonly language: string;
}

interface Removal extends Values {
  readonly rule: string;
}

const listOf = (value: Json | undefined): readonly Json[] => (isList(value) ? value : []);

function isRemoval(value: Json): value is Removal {
  return typeof value === 'object' && value !== null && 'rule' in value && typeof value.rule === 'string';
}

export function removalsOf(entry: Entry): Removal[] {
  return entry.type === 'ranked' ? listOf(entry.removed).filter(isRemoval) : [];
}

/** An automatic choice: its candidates, and what removed each that is not kept. */
export function Ranking({ ruleSet, entry, language }: RankingProps): ReactNode {
  const texts = journalTexts(language);
  const removals = removalsOf(entry);
  return (
    <ul className="journal-ranking" aria-label={texts.candidates}>
      {listOf(entry.candidates).map((id) => {
        const removal = removals.find((one) => one.id === id);
        return (
          <li key={String(id)} className={removal ? 'is-removed' : 'is-kept'}>
            <Icon name={removal ? 'cross' : 'tick'} />
            <span title={removal && label(ruleSet, 'rule', removal.rule, language)}>
              {removal ? tell(ruleSet, { ...removal, type: 'removed' }, language) : `${id} ${texts.kept}`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
