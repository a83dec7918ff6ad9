import type { Scenario } from '../../model/game.js';
import type { HasReadings } from '../../play/readings/parts.js';
import type { RuleSet } from '../../play/rule-set.js';
import { ruleSetFor } from '../../scenario/format.js';
import { Edition } from './edition.js';
import { machineOf } from './phases.js';
import { rostersOf } from './set-up.js';
import { Words } from './words.js';

/** A scenario's rules as far as its face-up pieces show them, with the set-up that they were read from. */
export function openEdition(ruleSet: RuleSet, scenario: Scenario, language: string) {
  const playing: RuleSet & HasReadings = ruleSetFor(ruleSet, scenario);
  const words = new Words(playing, language);
  const machine = machineOf(playing);
  const scene = playing.scene(machine.rulebook.setUp({ scenario }));
  const rosters = rostersOf(words, scenario, scene);
  const sheets = rosters.flatMap((roster) => roster.sheets);
  const edition = new Edition(
    words,
    scenario,
    sheets.filter(({ isFaceDown }) => !isFaceDown),
  );
  return { playing, machine, words, scene, rosters, sheets, edition };
}
