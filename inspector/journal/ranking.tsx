import type { ReactNode } from 'react';
import { type CommonFields, isOfType } from '../../model/entries.js';
import type { Entry } from '../../model/journal.js';
import { isList } from '../../model/json.js';
import { label } from '../../play/catalogue.js';
import type { RuleSet } from '../../play/rule-set.js';
import { nameOf, tell } from '../../play/tell.js';
import { Icon } from '../chart/icon.js';
import { journalTexts } from './texts.js';

interface RankingProps {
  readonly ruleSet: RuleSet;
  readonly ranking: CommonFields['ranked'];
  readonly language: string;
}

/** A rule set of one's own may have an entry of this name that is something else. */
export function rankingIn(entry: Entry): CommonFields['ranked'] | undefined {
  return isOfType(entry, 'ranked') && isList(entry.candidates) && isList(entry.removed) ? entry : undefined;
}

/** An automatic choice: its candidates, and what removed each that is not kept. */
export function Ranking({ ruleSet, ranking, language }: RankingProps): ReactNode {
  const texts = journalTexts(language, ruleSet);
  return (
    <ul className="journal-ranking" aria-label={texts.candidates}>
      {ranking.candidates.map((id) => {
        const removal = ranking.removed.find((one) => one.id === id);
        return (
          <li key={id} className={removal ? 'is-removed' : 'is-kept'}>
            <Icon name={removal ? 'cross' : 'tick'} />
            <span title={removal && label(ruleSet, 'rule', removal.rule, language)}>
              {removal
                ? tell(ruleSet, { ...removal, type: 'removed' }, language)
                : `${nameOf(ruleSet, id, language)} ${texts.kept}`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
