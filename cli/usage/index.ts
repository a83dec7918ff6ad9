// The arguments and the help of every command. A command's own code is loaded only when it is run.
import { GAME_COMMANDS } from './games.js';
import { NEW_COMMANDS } from './new.js';
import { PAGE_COMMANDS } from './pages.js';
import { RULINGS_COMMANDS } from './rulings.js';
import { SIMULATE_COMMANDS } from './simulate.js';
import { VERIFY_COMMANDS } from './verify.js';

export const COMMANDS = [
  ...NEW_COMMANDS,
  ...GAME_COMMANDS,
  ...PAGE_COMMANDS,
  ...VERIFY_COMMANDS,
  ...RULINGS_COMMANDS,
  ...SIMULATE_COMMANDS,
];
