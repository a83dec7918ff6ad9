/** A scenario or a record, as its file has it. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** What the `inspect` command writes into the page. */
export interface PageData {
  /** The file to open on. Without one, the first sample. */
  readonly file?: TextFile;
  readonly samples: readonly TextFile[];
  /** The sets of house rules that come with the package. */
  readonly variants?: readonly TextFile[];
  /** The page is served, and hears of changes to the file at `CHANGES_PATH`. */
  readonly watching?: boolean;
}

export const CHANGES_PATH = '/changes';

/** What the server tells a page that is watching. */
export type Change =
  | { readonly type: 'file'; readonly file: TextFile }
  | { readonly type: 'unreadable'; readonly lines: readonly string[] }
  | { readonly type: 'rules' };

/** What a module of `--rules` may import from the page, which has one copy of each. */
export const SHARED_MODULES = [
  'battlechart',
  'battlechart/kit',
  'battlechart/pathing',
  'battlechart/analysis',
  'xstate',
] as const;

/** The global function that the page's script defines, to be called with the module of `--rules`, if any. */
export const START = 'startBattlechart';
