import { useSelector } from '@xstate/react';
import { boardChoices, type Choice, choices, describe, describeChoice, type Session } from 'battlechart';
import { type ReactElement, useState } from 'react';
import { Board } from './board.js';
import { Journal } from './journal.js';

/** The screen holds no rule: it shows what `choices` lists, and what the library says of the rest. */
export function Table({ session }: { readonly session: Session }): ReactElement {
  const snapshot = useSelector(session, (current) => current);
  const [tap, setTap] = useState<{ snapshot: unknown; hex: string }>();
  const tapped = tap?.snapshot === snapshot ? tap.hex : undefined;
  const question = choices(snapshot);
  const board = boardChoices(session.ruleSet, snapshot);
  const refusal = tapped && board.whyNot(tapped);
  const isManual = snapshot.context.dice === 'manual';
  const journal = session.journal();
  const ending = journal.findLast(({ type }) => type === 'ended');

  // Routes and places are picked on the board. A hex that means several things shows them as buttons.
  const isOnBoard = ({ path, at }: Choice): boolean => path !== undefined || at !== undefined;
  const buttons = [
    ...(board.onHex.get(tapped ?? '') ?? []).filter(isOnBoard),
    ...(question?.events ?? []).filter((event) => !isOnBoard(event)),
  ];

  function tapHex(hex: string): void {
    const [only, another] = board.onHex.get(hex) ?? [];
    if (only && !another) session.send(only);
    else setTap({ snapshot, hex });
  }

  return (
    <>
      <h1>
        {snapshot.context.scenario.name}{' '}
        <small>{snapshot.context.round > 0 ? `Round ${snapshot.context.round}` : 'Set-up'}</small>
      </h1>
      <Board session={session} lit={board.onHex} onTap={tapHex} />
      <h2>{question ? describe(question) : ending && describe(ending)}</h2>
      <p role="status">
        {refusal ? <b>{describe(refusal)}</b> : board.onHex.size > 0 && 'Tap a marked hex.'}
      </p>
      <fieldset aria-label="Choices">
        {question &&
          buttons.map((event) => (
            <button type="button" key={JSON.stringify(event)} onClick={() => session.send(event)}>
              {describeChoice(question, event)}
            </button>
          ))}
      </fieldset>
      <nav>
        <button type="button" disabled={session.position <= 1} onClick={() => session.undo()}>
          Undo
        </button>
        <button
          type="button"
          disabled={session.position === session.steps.length}
          onClick={() => session.redo()}
        >
          Redo
        </button>
        <label>
          <input
            type="checkbox"
            checked={isManual}
            disabled={!question}
            onChange={() => session.send({ type: 'correct', dice: isManual ? 'seeded' : 'manual' })}
          />
          Real dice
        </label>
      </nav>
      <Journal entries={journal} />
    </>
  );
}
