/// <reference path="./mount-css.d.ts" />

import { createRoot } from 'react-dom/client';
import type { AnyActorRef } from 'xstate';
import { isRuleSet, type RuleSet } from '../play/rule-set.js';
import { type LightSession, Session, sessionOf } from '../play/session.js';
import { STOCK_RULE_SETS } from '../rulesets/stock.js';
import { ruleSetFor } from '../scenario/format.js';
import { ChartView } from './chart/chart-view.js';
import { PlayedScenario } from './chart/rule-note.js';
import { JournalView } from './journal/journal-view.js';
import styles from './mount.css?inline';
import { type ShownGame, watchActor, watchSession } from './mount-source.js';

export interface MountOptions {
  /** The app's own actor, or a `Session`. A session's actor stands for the session. */
  readonly actor: AnyActorRef | LightSession;
  /** Only needed for an actor of a rule set of your own, or of an extended one. */
  readonly ruleSet?: RuleSet;
  /** A language's code. The default is `en`. */
  readonly language?: string;
  /** Follows the system, unless given. */
  readonly theme?: 'light' | 'dark';
}

export interface MountedInspector {
  /** Takes the inspector down, and stops listening. The game goes on. */
  unmount(): void;
}

function ruleSetOf({ actor, ruleSet }: MountOptions): RuleSet {
  const id: unknown = actor?.getSnapshot?.().machine?.id;
  if (typeof id !== 'string') {
    throw new TypeError('mountInspector needs { actor }: an actor of a Battlechart machine, or a Session');
  }
  const own = actor instanceof Session && isRuleSet(actor.ruleSet) ? actor.ruleSet : undefined;
  const found = ruleSet ?? own ?? STOCK_RULE_SETS.find((one) => one.id === id);
  if (!found) throw new TypeError(`mountInspector does not know the machine "${id}"; pass its { ruleSet }`);
  if (found.machine.id === id) return ruleSetFor(found, actor.getSnapshot().context?.scenario);
  throw new TypeError(`mountInspector got the rule set "${found.id}", but the actor runs "${id}"`);
}

/**
 * Shows a live game's chart and journal in `element`, which it fills. It only watches, and sends no event.
 * It lives in a shadow root, so it takes no styles from the page and gives it none.
 */
export function mountInspector(element: Element, options: MountOptions): MountedInspector {
  if (element?.nodeType !== 1) throw new TypeError(`mountInspector needs an element, but got ${element}`);
  const { language, theme } = options;
  // Undo replaces a session's actor, so the one that was given would go silent.
  const actor = sessionOf(options.actor) ?? options.actor;
  const ruleSet = ruleSetOf({ ...options, actor });
  const page = element.ownerDocument;
  const host = page.createElement('battlechart-inspector');
  if (theme) host.dataset.theme = theme;
  const shadow = host.attachShadow({ mode: 'open' });
  // Unlike a <style>, a constructed sheet passes a strict content security policy.
  const sheet = new (page.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(styles);
  shadow.adoptedStyleSheets = [sheet];
  element.append(host);

  const root = createRoot(shadow);
  const show = ({ snapshot, transitions, entries, current }: ShownGame): void =>
    root.render(
      <div className="mount-frame">
        <div className="mount-panels">
          <PlayedScenario value={snapshot.context?.scenario}>
            <ChartView {...{ ruleSet, language, snapshot, transitions }} />
            <JournalView {...{ ruleSet, language, entries, current }} />
          </PlayedScenario>
        </div>
      </div>,
    );
  const stop = actor instanceof Session ? watchSession(actor, show) : watchActor(actor, show);
  return {
    unmount() {
      stop();
      root.unmount();
      host.remove();
    },
  };
}
