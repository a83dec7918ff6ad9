import type { Bot } from './bots.js';
import type { Session } from './session.js';
import { tell } from './tell.js';

/** Lets a bot take every decision that is left. */
export function playOut(session: Session, bot: Bot): void {
  for (let event = bot(session.getSnapshot()); event; event = bot(session.getSnapshot())) {
    const refused = session.send(event);
    if (refused)
      throw new Error(
        `A bot chose ${JSON.stringify(event)}, which was refused: ${tell(session.ruleSet, refused)}`,
      );
  }
}
