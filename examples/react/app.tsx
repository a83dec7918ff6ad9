import { type ReactElement, useEffect, useState } from 'react';
import { GAMES, newGame, resume, save } from './games.js';
import { Table } from './table.js';

export function App(): ReactElement {
  const [{ session, notice }, setOpened] = useState(resume);
  const [games, setGames] = useState(0);

  useEffect(() => {
    save(session);
    return session.subscribe(() => save(session)).unsubscribe;
  }, [session]);

  function open(text: string): void {
    setOpened(newGame(text, session.getSnapshot().context.dice));
    setGames(games + 1);
  }

  return (
    <main>
      <nav>
        {Object.entries(GAMES).map(([name, text]) => (
          <button type="button" key={name} onClick={() => open(text)}>
            New {name}
          </button>
        ))}
      </nav>
      {notice && <p role="alert">{notice}</p>}
      <Table key={games} session={session} />
    </main>
  );
}
