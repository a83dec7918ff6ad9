import type { Bot } from './bots.js';
import { describe } from './describe.js';
import type { Session } from './session.js';

/** Lets a bot take every decision that is left. */
export function playOut(session: Session, bot: Bot): void {
  for (let event = bot(session.getSnapshot()); event; event = bot(session.getSnapshot())) {
    const refused = session.send(event);
    if (refused)
      throw new Error(`A bot chose ${JSON.stringify(event)}, which was refused: ${describe(refused)}`);
  }
}
