import type { Session } from 'battlechart';
import type { ReactElement } from 'react';

/** They keep their place at the foot, whatever is asked, so that a second tap lands on the same button. */
export function Controls({ session }: { readonly session: Session }): ReactElement {
  const { dice, outcome } = session.getSnapshot().context;
  return (
    <footer>
      <button type="button" disabled={session.position <= 1} onClick={session.undo}>
        Undo
      </button>
      <button type="button" disabled={session.position === session.steps.length} onClick={session.redo}>
        Redo
      </button>
      <label>
        <input
          type="checkbox"
          checked={dice === 'manual'}
          disabled={outcome !== null}
          onChange={({ target }) =>
            session.send({ type: 'correct', dice: target.checked ? 'manual' : 'seeded' })
          }
        />
        Real dice
      </label>
    </footer>
  );
}
