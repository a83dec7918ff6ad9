import type { Path } from '../../../scenario/problem.js';
import { isRoster } from '../../../scenario/shape.js';
import { renamed } from '../edit/follow.js';
import { Keys } from '../edit/form/control.js';
import { keyLabel, useEditing } from '../edit/form/editing.js';
import { Row } from '../edit/form/scalars.js';
import { moveItem, removeAndTidy, setValue, writtenAt } from '../edit/scenario-text.js';
import { isSamePath } from '../edit/trial.js';
import { Field } from '../frame/field.js';
import { IconButton } from '../frame/icon.js';
import { Menu, MenuItem } from '../frame/menu.js';
import { Section } from '../frame/section.js';
import { AbilityList } from '../rules/ability-list.js';
import { useWords } from '../words/words.js';
import { Rejection } from '../work/notice.js';
import { withoutItem } from './actions.js';
import { withCopy, withMoved } from './adding.js';
import { PieceList, useOpening } from './piece-lists.js';
import {
  allRosters,
  hexFirst,
  holdsPieces,
  holdsSides,
  idOf,
  itemAround,
  type Roster,
  rosterName,
  rostersOf,
} from './pieces.js';
import { useSetup } from './use-setup.js';

function Name({ path, id }: { path: Path; id: string }) {
  const { t } = useWords();
  const { change } = useEditing();
  const label = t('form.key.id');
  const rename = (name: string) =>
    change((source) => {
      if (!name) throw new Rejection('form.needed', { values: { label } });
      return renamed(
        source.text,
        source.ruleSet,
        [...path, 'id'],
        name.normalize('NFC').replace(/\s+/g, ' '),
      );
    });
  return (
    <Row label={label}>
      <Field aria-label={label} value={id} onCommit={rename} />
    </Row>
  );
}

/** What is shown in place of an id, in the page's language. */
function ShownAs({ id }: { id: string }) {
  const { t, own, language } = useWords();
  const { text, change } = useEditing();
  const path = ['names', language, id];
  return (
    <Row label={t('setup.shown-as')}>
      <Field
        aria-label={t('setup.shown-as')}
        placeholder={own(id)}
        value={String(writtenAt(text, path) ?? '')}
        onCommit={(name) =>
          change((now) => (name ? setValue(now.text, path, name) : removeAndTidy(now.text, path)))
        }
      />
    </Row>
  );
}

function Tools({ roster, index }: { roster: Roster; index: number }) {
  const words = useWords();
  const { t } = words;
  const { ruleSet, text, change } = useEditing();
  const open = useOpening();
  const { path, items, shape } = roster;
  const around = itemAround(path);
  const owner = allRosters(ruleSet, writtenAt(text)).find((one) => isSamePath(one.path, around.slice(0, -1)));
  // A side's lists are all on the first page, and a group is in its leader's form.
  const back = (): void => open(owner && !holdsSides(owner) ? around : undefined);
  const fellows = allRosters(ruleSet, writtenAt(text)).filter(
    (other) =>
      other.key === roster.key &&
      other.path.length === 3 &&
      path.length === 3 &&
      !isSamePath(other.path, path),
  );
  function move(to: number): void {
    if (change((source) => moveItem(source.text, path, index, to))) open([...path, to]);
  }
  function copy(): void {
    const added = change((source) => withCopy(source, roster, index));
    if (added) open(added.path);
  }
  function handOver(other: Roster): void {
    const added = change((source) => withMoved(source, [...path, index], other));
    if (added) open(added.path);
  }
  function remove(): void {
    const done = change((source) => {
      if (items.length <= shape.least)
        throw new Rejection('setup.too-few', {
          values: { label: keyLabel(words, roster.key), count: shape.least },
        });
      return withoutItem(source, [...path, index]);
    });
    if (done) back();
  }
  return (
    <header className="piece-tools">
      <IconButton icon="back" label={t('setup.back')} onClick={back} />
      <h3>
        {words.own(idOf(items[index]))} <span className="muted">{rosterName(roster, words)}</span>
      </h3>
      <IconButton icon="copy" label={t('setup.copy')} disabled={items.length >= shape.most} onClick={copy} />
      <IconButton icon="trash" label={t('setup.remove')} onClick={remove} />
      <Menu icon="more" label={t('setup.order')}>
        <MenuItem icon="up" disabled={index === 0} onClick={() => move(index - 1)}>
          {t('setup.up')}
        </MenuItem>
        <MenuItem icon="down" disabled={index === items.length - 1} onClick={() => move(index + 1)}>
          {t('setup.down')}
        </MenuItem>
        {holdsPieces(roster) &&
          fellows.map((other) => (
            <MenuItem key={other.owner} icon="next" onClick={() => handOver(other)}>
              {t('setup.hand-over', { label: words.own(other.owner ?? '') })}
            </MenuItem>
          ))}
      </Menu>
    </header>
  );
}

/** The form of a piece, a side or a die. */
export function PieceForm({ path }: { path: Path }) {
  const { ruleSet, text } = useEditing();
  const words = useWords();
  const { desk, work } = useSetup();
  const roster = allRosters(ruleSet, writtenAt(text)).find((one) => isSamePath(one.path, path.slice(0, -1)));
  if (!roster) return null;
  const item = writtenAt(text, path);
  const id = idOf(item);
  const isTranslated = words.own(id) !== id;
  const all = hexFirst(roster.shape.item);
  const keys = all.filter(([key, part]) => key !== 'id' && key !== 'abilities' && !isRoster(part));
  return (
    <>
      <Tools roster={roster} index={Number(path.at(-1))} />
      <div className="section">
        <Name path={path} id={id} />
        {isTranslated && <ShownAs id={id} />}
        <Keys path={path} keys={keys} isWhole={keys.length < 5}>
          {!isTranslated && <ShownAs id={id} />}
        </Keys>
      </div>
      {all.some(([key]) => key === 'abilities') && (
        <Section title={keyLabel(words, 'abilities')}>
          <AbilityList desk={desk} work={work} path={[...path, 'abilities']} />
        </Section>
      )}
      {rostersOf(roster.shape.item, item, path).map((inner) => (
        <PieceList key={inner.key} roster={inner} />
      ))}
    </>
  );
}
