import { useState } from 'react';
import { isObject } from '../../../model/json.js';
import type { Path } from '../../../scenario/problem.js';
import { isRoster, type Shape, shapeAt, shapeOf } from '../../../scenario/shape.js';
import { partAt } from '../../../scenario/variants/written.js';
import { Emblem } from '../board/token.js';
import { itemsOf } from '../edit/form/chips.js';
import { aboutKey, keyLabel, starterWords, useEditing } from '../edit/form/editing.js';
import { writtenAt } from '../edit/scenario-text.js';
import { Icon } from '../frame/icon.js';
import { Section } from '../frame/section.js';
import { useWords, type Words } from '../words/words.js';
import { type Added, blankItem, withItem } from './adding.js';
import { hexFirst, holdsPieces, holdsSides, idOf, type Roster, rosterName, rostersOf } from './pieces.js';
import { SheetDialog } from './sheet/sheet-dialog.js';
import { useSetup } from './use-setup.js';

/** What is written of an item, in a line: `A2, health 7, dice 2, enfeeble 1`. */
function summaryOf(item: unknown, shape: Shape, words: Words): string {
  const { word, name, own } = words;
  const label = (key: string): string => keyLabel(words, key).toLowerCase();
  const parts = hexFirst(shape).flatMap(([key, part]): string[] => {
    const value = partAt(item, [key]);
    if (key === 'id' || value === undefined || value === false) return [];
    if (value === true) return [label(key)];
    if (key === 'at') return [String(value)];
    if (part.is === 'keyword') return [word(String(value))];
    if (part.is === 'group') return [`${label(key)} ${summaryOf(value, part, words)}`];
    if (part.is === 'table')
      return Object.entries(Object(value)).map(([stat, figure]) => `${own(stat)} ${figure}`);
    if (part.is !== 'list') return [`${label(key)} ${name(String(value))}`];
    if (isRoster(part) && key !== 'group') return [];
    const names = itemsOf(value).map((one) => {
      const title = isObject(one)
        ? ['id', 'name', 'effect'].map((main) => partAt(one, [main])).find(Boolean)
        : one;
      return (part.item.is === 'keyword' || (part.item.is === 'text' && part.item.definedBy) ? word : name)(
        String(title ?? '…'),
      );
    });
    const isFeatures = key === 'abilities' || (part.item.is === 'text' && part.item.definedBy);
    return isFeatures || names.length === 0 ? names : [`${label(key)} (${names.join(', ')})`];
  });
  return parts.join(', ');
}

/** Opens the form of an item. If it can stand on the map, the next hex that is tapped takes it. */
export function useOpening(): (path: Path | undefined) => void {
  const { ruleSet } = useEditing();
  const { show } = useSetup();
  return (path) => {
    const at = path && [...path, 'at'];
    show({ open: path, awaited: at && shapeAt(ruleSet, at) ? at : undefined, brush: undefined });
  };
}

function AddButton({ roster }: { roster: Roster }) {
  const words = useWords();
  const { t } = words;
  const { ruleSet, change } = useEditing();
  const open = useOpening();
  const { key, items, shape } = roster;
  function add(): void {
    const id = starterWords(words, `new.${key}`) ?? t('setup.new-piece');
    const added = change((source): Added => withItem(source, roster, { ...blankItem(ruleSet, roster), id }));
    if (added) open(added.path);
  }
  const label = rosterName(roster, words);
  return (
    <button
      type="button"
      className="quiet outlined"
      aria-label={t('form.add-to', { label })}
      disabled={items.length >= shape.most}
      onClick={add}
    >
      <Icon name="plus" />
      {t('setup.add')}
    </button>
  );
}

export function PieceList({ roster }: { roster: Roster }) {
  const words = useWords();
  const { scene } = useSetup();
  const open = useOpening();
  const { key, path, shape, items } = roster;
  const isSides = holdsSides(roster);
  return (
    <Section
      title={keyLabel(words, key)}
      hint={items.length === 0 ? aboutKey(words, path) : undefined}
      tools={<AddButton roster={roster} />}
    >
      {items.map((item, i) => {
        const id = idOf(item);
        const side = isSides
          ? scene.sides.find((one) => one === id)
          : scene.pieces.find((one) => one.id === id)?.side;
        return (
          <div key={id} className={isSides ? 'side-card' : undefined}>
            <button
              type="button"
              className="quiet piece-row"
              aria-label={words.t('setup.edit', { label: words.own(id) })}
              onClick={() => open([...path, i])}
            >
              {side !== undefined && holdsPieces(roster) && <Emblem scene={scene} side={side} />}
              <span>
                <b>{words.own(id)}</b> <span className="muted">{summaryOf(item, shape.item, words)}</span>
              </span>
              <Icon name="next" />
            </button>
            {isSides &&
              rostersOf(shape.item, item, [...path, i]).map((inner) => (
                <PieceList key={inner.key} roster={inner} />
              ))}
          </div>
        );
      })}
    </Section>
  );
}

export function PiecesPage() {
  const { t } = useWords();
  const { ruleSet, text } = useEditing();
  const [isImporting, setImporting] = useState(false);
  const rosters = rostersOf(shapeOf(ruleSet), writtenAt(text), []).filter(holdsPieces);
  return (
    <>
      {rosters.map((roster) => (
        <PieceList key={roster.key} roster={roster} />
      ))}
      {rosters.length > 0 && (
        <div className="section">
          <button type="button" className="from-sheet" onClick={() => setImporting(true)}>
            <Icon name="open" />
            {t('sheet.open')}
          </button>
        </div>
      )}
      {isImporting && <SheetDialog onClose={() => setImporting(false)} />}
    </>
  );
}
