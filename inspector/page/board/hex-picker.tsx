import { useMemo } from 'react';
import { boardOf, type Game } from '../../../model/game.js';
import type { Hex } from '../../../pathing/hex.js';
import { useWords } from '../words/words.js';
import { boxOf, extentOf, outline, placedAt, RADIUS } from './geometry.js';
import { Ground, Names, TileNames } from './ground.js';

const RING = outline(RADIUS - 4);

interface HexPickerProps {
  readonly game: Game;
  readonly chosen: readonly unknown[];
  onPick(hex: Hex): void;
}

/** The bare map, for a form that covers the board. The keyboard uses the field beside it. */
export function HexPicker({ game, chosen, onPick }: HexPickerProps) {
  const { ruleSet } = useWords();
  const board = boardOf(game);
  const scene = useMemo(() => ruleSet.scene(game), [ruleSet, game]);
  const box = useMemo(() => boxOf(extentOf(board.hexes, false)), [board]);
  return (
    <div className="hex-picker">
      <svg
        viewBox={box.join(' ')}
        width={box[2]}
        aria-hidden="true"
        onClick={({ target }) => {
          const hex = target instanceof Element && target.closest('[data-hex]')?.getAttribute('data-hex');
          if (hex) onPick(hex);
        }}
      >
        <Ground board={board} kind={scene.ground} places={board.hexes} />
        <g className="over">
          {board.hexes
            .filter((hex) => chosen.includes(hex))
            .map((hex) => (
              <polygon key={hex} className="picked-hex" points={RING} transform={placedAt(hex)} />
            ))}
          <Names places={board.hexes} />
          {scene.ground === 'tiles' && <TileNames board={board} scene={scene} />}
        </g>
      </svg>
    </div>
  );
}
