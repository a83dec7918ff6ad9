import { useSelector } from '@xstate/react';
import { boardChoices, type Choice, choices, describe, describeChoice, type Session } from 'battlechart';
import { type ReactElement, useState } from 'react';
import { roundOf } from '../shared/words.js';
import { Board } from './board.js';
import { Controls } from './controls.js';
import { Journal } from './journal.js';
import { Roster } from './roster.js';

interface Props {
  readonly session: Session;
  readonly notice?: string;
}

/** Routes and places are picked on the board alone. */
const isOnBoard = ({ path, at }: Choice): boolean => path !== undefined || at !== undefined;

/** The screen holds no rule: it shows what `choices` lists, and what the library says of the rest. */
export function Table({ session, notice }: Props): ReactElement {
  const snapshot = useSelector(session, (current) => current);
  const [tap, setTap] = useState<{ snapshot: unknown; hex: string }>();
  const tapped = tap && tap.snapshot === snapshot ? tap.hex : undefined;
  const { ruleSet } = session;
  const question = choices(snapshot);
  const scene = ruleSet.scene(snapshot.context);
  const board = boardChoices(ruleSet, snapshot);
  const refusal = tapped && board.whyNot(tapped);
  const meanings = board.onHex.get(tapped ?? '');
  const journal = session.journal();
  const headline = question ?? journal.findLast(({ type }) => type === 'ended');
  const acting = question?.unit ?? scene.active;

  function tapHex(hex: string): void {
    const [only, another] = board.onHex.get(hex) ?? [];
    if (only && !another) session.send(only);
    else setTap({ snapshot, hex });
  }

  const hint = meanings
    ? `${tapped} means more than one thing.`
    : board.onHex.size > 0 && 'Tap a marked hex.';
  return (
    <>
      <p className="round">{roundOf(scene, snapshot.context.round)}</p>
      <Board {...{ session, scene, acting }} lit={board.onHex} onTap={tapHex} />
      <h2>{headline && describe(headline, 'en', ruleSet)}</h2>
      <p role="status">{refusal ? <b>{describe(refusal, 'en', ruleSet)}</b> : hint}</p>
      <fieldset aria-label="Choices">
        {question &&
          (meanings ?? question.events.filter((event) => !isOnBoard(event))).map((event) => (
            <button type="button" key={JSON.stringify(event)} onClick={() => session.send(event)}>
              {describeChoice(question, event, 'en', ruleSet)}
            </button>
          ))}
        {meanings && (
          <button type="button" className="quiet" onClick={() => setTap(undefined)}>
            Back
          </button>
        )}
      </fieldset>
      <Journal entries={journal} ruleSet={ruleSet} />
      <Roster key={acting} scene={scene} acting={acting} />
      {notice && <p role="alert">{notice}</p>}
      <Controls session={session} />
    </>
  );
}
