import type { Scene } from 'battlechart';
import type { ReactElement } from 'react';
import { detailsOf, headingOf, inPlay } from '../shared/words.js';

export function Roster({ scene, acting }: { readonly scene: Scene; readonly acting?: string }): ReactElement {
  return (
    <ul aria-label="Pieces">
      {inPlay(scene, acting).map((piece) => (
        <li
          key={piece.id}
          className={`side-${scene.sides.indexOf(piece.side ?? '')}`}
          aria-current={piece.id === acting}
        >
          <b>{headingOf(piece)}</b>
          {detailsOf(piece).map((line) => (
            <div key={line}>{line}</div>
          ))}
        </li>
      ))}
    </ul>
  );
}
