import { limitsToFit, type Options, type SavedGame } from '../play/migration.js';

/** The options for a game saved under version 1 of one of our rule sets, given that rule set's own. */
export function versionOne(own: Options): (saved: SavedGame) => Options {
  return (saved) =>
    saved.rulesVersion > 1
      ? {}
      : { ...own, listedRoute: 'first-found', routePauses: 'for-any-ability', ...limitsToFit(saved) };
}
