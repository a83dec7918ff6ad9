import type { Game } from '../../model/game.js';
import type { Scene } from '../../model/scene.js';
import type { Hex } from '../../pathing/hex.js';
import { stepsBetween } from '../../pathing/range.js';
import { type Mobility, mobility } from '../../play/mobility.js';
import type { RuleSet } from '../../play/rule-set.js';
import { Session } from '../../play/session.js';
import { tell } from '../../play/tell.js';
import { hint, quote } from '../../scenario/words.js';
import { drawBoard } from '../board.js';
import { forEachFile, loadChanges, loadScenario } from '../load.js';
import type { RulesOption, VariantOptions } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { Failure, print, printJson, type Span, type Terminal } from '../terminal.js';

export interface MovesOptions extends RulesOption, VariantOptions {
  readonly unit: string;
  readonly json?: boolean;
}

/** Hexes that are refused for the same reason share a line. */
function refusalLines(ruleSet: RuleSet, answer: Mobility, hexes: readonly Hex[]): Span[][] {
  const groups = new Map<string, { rule: string; hexes: Hex[] }>();
  for (const hex of hexes) {
    const refused = answer.whyNot(hex);
    if (!refused) continue;
    const group = groups.get(tell(ruleSet, refused)) ?? { rule: refused.rule, hexes: [] };
    groups.set(tell(ruleSet, refused), { ...group, hexes: [...group.hexes, hex] });
  }
  return [...groups].map(([why, group]) => [
    `  ${group.hexes.join(', ')}: ${why}`,
    ['dim', `  [${group.rule}]`],
  ]);
}

function report(ruleSet: RuleSet, file: string, unit: string, scene: Scene, answer: Mobility): Span[][] {
  const { mover, moves, distances, rule } = answer;
  const distance = (hex: Hex): string => (distances ? `, ${distances.get(hex) ?? '∞'} from the mark` : '');
  const refused = mover.board.hexes.filter(
    (hex) =>
      hex !== mover.from &&
      stepsBetween(mover.board, hex, mover.from) <= mover.move &&
      moves.every(({ to }) => to !== hex),
  );
  const staying = answer.whyNot(mover.from);
  const mark = 'mark' in mover ? ` on ${mover.mark}` : '';
  return [
    [
      [
        'bold',
        `${file}: ${unit} is on ${mover.from}${distance(mover.from)}${mark}, and has move ${mover.move}.`,
      ],
    ],
    [],
    ...drawBoard(scene, answer, unit, new Set(refused)),
    [['dim', `    @ the unit   [ ] legal   × refused${mark && '   * its mark'}`]],
    [],
    [moves.length > 0 ? 'It may move to:' : 'It has no move.', ['dim', `  [${rule}]`]],
    ...moves.map(({ to, path }) => [`  ${to}, by ${[mover.from, ...path].join(' → ')}${distance(to)}`]),
    staying ? [tell(ruleSet, staying), ['dim', `  [${staying.rule}]`]] : ['It may stay.'],
    ...(refused.length > 0 ? [[], ['It may not end on:'], ...refusalLines(ruleSet, answer, refused)] : []),
    [],
  ];
}

export async function showMoves(
  files: readonly string[],
  options: MovesOptions,
  { out }: Terminal,
): Promise<void> {
  const ruleSets = await loadRuleSets(options.rules);
  const unit = options.unit.trim().normalize('NFC');
  const changes = await loadChanges(options, ruleSets);
  await forEachFile(files, async (file) => {
    const { ruleSet, scenario } = await loadScenario(file, ruleSets, { changes });
    const game: Game = new Session(ruleSet, { scenario }).getSnapshot().context;
    const scene = ruleSet.scene(game);
    const ids = scene.pieces.map(({ id }) => id);
    if (!ids.includes(unit))
      throw new Failure(`${file}: there is no unit ${quote(unit)}; ${hint(unit, ids)}`);
    const answer = mobility(ruleSet, game, unit);
    if ('reason' in answer)
      throw new Failure(`${file}: ${quote(unit)} has no move: ${tell(ruleSet, answer)}`);
    const moves = answer.moves.map(({ to, path }) => ({ to, path }));
    if (options.json) printJson(out, [{ unit, mayStay: answer.mayStay, moves }]);
    else print(out, report(ruleSet, file, unit, scene, answer));
  });
}
