import { nameIn } from '../model/names.js';
import { label } from '../play/catalogue.js';
import type { Session } from '../play/session.js';
import { type Line, story } from '../play/story.js';
import { said } from './say.js';
import { print, printJson, type Span, type Stream } from './terminal.js';

export interface JournalOptions {
  readonly json?: boolean;
  readonly cite?: boolean;
  readonly lang: string;
}

function storyLines(lines: readonly Line[], cite = false): Span[][] {
  return lines.flatMap(({ depth, text, entry }) => {
    const isHeading = depth === 0 || !entry;
    const line: Span[] = ['  '.repeat(depth), isHeading ? ['bold', text] : text];
    const cited: Span[] = cite && entry ? [...line, ['dim', `  [${entry.rule}]`]] : line;
    return depth === 0 ? [[], cited] : [cited];
  });
}

export function printJournal(out: Stream, session: Session, { json, cite, lang }: JournalOptions): void {
  if (json) {
    printJson(out, session.journal());
    return;
  }
  const { scenario, seed } = session.record();
  const title: Span[] = [
    ['bold', nameIn(scenario, scenario.name ?? scenario.rules, lang)],
    ` (${said('game.of', { rules: lang === 'en' ? scenario.rules : label(session.ruleSet, 'word', scenario.rules, lang), seed })})`,
  ];
  print(out, [title, ...storyLines(story(session.ruleSet, session.journal(), lang), cite)]);
}
