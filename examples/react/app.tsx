import { type ReactElement, useSyncExternalStore } from 'react';
import { type Companion, GAMES } from '../shared/companion.js';
import { Table } from './table.js';

export function App({ companion }: { readonly companion: Companion }): ReactElement {
  const { session, notice } = useSyncExternalStore(companion.subscribe, companion.getSnapshot);
  return (
    <main className="screen">
      <header>
        <h1>{session.getSnapshot().context.scenario.name}</h1>
        {Object.entries(GAMES).map(([name, text]) => (
          <button type="button" key={name} onClick={() => companion.begin(text)}>
            New {name}
          </button>
        ))}
      </header>
      <Table session={session} notice={notice} />
    </main>
  );
}
