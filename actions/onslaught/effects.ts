import { recipientsOf } from '../../guards/effects.js';
import { abilityQuestions, whyAiForgoes } from '../../guards/onslaught/abilities.js';
import { figureCalled, isUnit } from '../../guards/onslaught/figures.js';
import { waveAbilities } from '../../guards/onslaught/in-force.js';
import type { AbilityRules, Effect, Kit, Trigger } from '../../model/ability.js';
import { changed } from '../../model/copying.js';
import { withUnit } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import type { WaveFact, WaveNote } from '../../model/onslaught/entries.js';
import { STOCK_STATUSES } from '../../model/onslaught/statuses.js';
import { EXTRAS, type Figure, type Wave } from '../../model/onslaught/wave.js';
import { onlyRoll } from '../dice.js';
import { stopping } from '../routes.js';
import { type Change, heal, toEach } from '../units.js';
import { dealerOf, defeat, eventful, hurt } from './damage.js';
import { pull, push, teleport } from './placing.js';
import { pay } from './prices.js';
import { shed, statEffects } from './timings.js';
import { removeUpgrade, upgrade } from './upgrades.js';

const { forbids, isStatus, stat } = waveAbilities;

/** An effect on each recipient that it can change. With none, its ability does not fire. */
function onThose(
  isOpen: (game: Wave, figure: Figure, trigger: Trigger) => boolean,
  change: Change<Wave, WaveFact>,
): Effect<Wave> {
  return {
    ...toEach<Wave, WaveFact>((game, note, figure, use) =>
      isOpen(game, figure, use) ? change(game, note, figure, use) : game,
    ),
    applies: (game, trigger) =>
      recipientsOf(game, abilityQuestions, trigger).some((id) => {
        const figure = figureCalled(game, id);
        return figure !== undefined && isOpen(game, figure, trigger);
      }),
  };
}

const canHeal = (game: Wave, figure: Figure): boolean =>
  figure.health > 0 && !(figure.kind === 'gate' && figure.hp === 0) && !forbids(game, figure, 'healing');

function gaining(statusOf: (trigger: Trigger) => string): Effect<Wave> {
  return onThose(
    (game, { statuses }, trigger) =>
      isStatus(game, statusOf(trigger)) && !statuses?.includes(statusOf(trigger)),
    (game, note, figure, use) => {
      const about = { unit: figure.id, status: statusOf(use) };
      const bar = forbids(game, figure, 'status', { status: about.status });
      if (bar) {
        const { rule = use.rule, name: ability } = bar.ability;
        note({ type: 'status-barred', rule, ...about, ability });
        return game;
      }
      note({ type: 'status-gained', rule: use.rule, ...about });
      return withUnit(game, { ...figure, statuses: [...(figure.statuses ?? []), about.status] });
    },
  );
}

function granting(what: 'attack' | 'move', canUse: (figure: Figure) => boolean): Effect<Wave> {
  const key = EXTRAS[what === 'attack' ? 'attacked' : 'moved'];
  return onThose(
    ({ turn }, figure) => turn !== null && canUse(figure),
    (game, note, { id: unit }, { amount, rule }) => {
      const { turn } = game;
      if (!turn || amount === 0) return game;
      note({ type: 'granted', rule, unit, what, amount });
      return changed(game, { turn: { ...turn, [key]: [...(turn[key] ?? []), ...Array(amount).fill(unit)] } });
    },
  );
}

export const STOCK_EFFECTS: Kit<Wave>['effects'] = {
  damage: toEach((game: Wave, note: WaveNote, unit, use) => {
    const { amount, rule, faces, ability } = use;
    return hurt(game, note, unit, { amount, rule, faces, by: dealerOf(use), kind: ability.as ?? 'effect' });
  }),
  heal: onThose(
    (game, figure) => canHeal(game, figure) && figure.hp < stat(game, figure, 'health'),
    (game, note, figure, use) => heal(game, note, figure, use, stat(game, figure, 'health')),
  ),
  teleport,
  upgrade,
  'gain-hp': onThose(canHeal, (game, note, figure, use) => heal(game, note, figure, use, LIMITS.stat)),
  defeat: toEach((game: Wave, note: WaveNote, figure, use) => {
    const by = dealerOf(use);
    return defeat(eventful(game), note, figure, use.rule, by ? { other: by } : {});
  }),
  'gain-status': gaining(({ ability }) => ability.status ?? ''),
  'shed-status': onThose(
    (_, { statuses = [] }, { ability }) => statuses.includes(ability.status ?? ''),
    (game, note, figure, { ability, rule }) => shed(game, note, figure, ability.status ?? '', rule),
  ),
  ...Object.fromEntries(Object.keys(STOCK_STATUSES).map((status) => [status, gaining(() => status)])),
  ...statEffects,
  push,
  pull,
  'extra-attack': granting('attack', (figure) => isUnit(figure) || figure.kind === 'spire'),
  'extra-move': granting('move', isUnit),
  'remove-upgrade': removeUpgrade,
  stop: stopping(abilityQuestions),
  roll: onlyRoll,
};

/** An ability that the AI passes over is dropped from the stack in silence, so its reason is written first. */
export function explainForgone(game: Wave, note: WaveNote): Wave {
  for (const trigger of game.pending) {
    const reason = whyAiForgoes(game, trigger);
    const { name: ability, rule = abilityQuestions.abilityRule } = trigger.ability;
    if (reason) note({ type: 'forgone', rule, reason, unit: trigger.owner, ability });
  }
  return game;
}

export function abilityRules(effects: Kit<Wave>['effects']): AbilityRules<Wave> {
  return { ...abilityQuestions, effects, pay, afterRoll: eventful };
}
