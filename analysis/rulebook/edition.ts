// One scenario's rules, as far as some of its pieces show them.
import type { HouseScenario } from '../../model/house-rules.js';
import { own, type Values } from '../../model/json.js';
import { type CatalogueEntry, catalogue } from '../../play/catalogue.js';
import type { Contents, DieInPlay, PieceSheet, Reading } from '../../play/readings/parts.js';
import type { RuleEntry } from './document.js';
import { type InUse, inUse } from './in-use.js';
import { optionFacts } from './options.js';
import { type ChartOutline, outlineOf } from './phases.js';
import { capitalised, type Words } from './words.js';

export class Edition {
  readonly words: Words;
  readonly scenario: HouseScenario;
  readonly sheets: readonly PieceSheet[];
  readonly dice: readonly DieInPlay[];
  readonly chart: ChartOutline;
  readonly inUse: InUse;
  /** A rule set without readings has none. */
  readonly reading?: Reading;
  readonly facts: Values;
  private readonly catalogue: ReadonlyMap<string, CatalogueEntry>;

  constructor(words: Words, scenario: HouseScenario, sheets: readonly PieceSheet[]) {
    const { ruleSet, language } = words;
    this.words = words;
    this.scenario = scenario;
    this.sheets = sheets;
    this.dice = ruleSet.readings?.dice(scenario, words) ?? [];
    this.chart = outlineOf(ruleSet);
    const faces = this.dice.flatMap(({ effects = [] }) => effects);
    this.inUse = inUse(
      ruleSet,
      scenario,
      sheets,
      faces,
      this.chart.phases.map(({ name }) => name),
    );
    this.reading = ruleSet.readings?.read(scenario, this.inUse, words);
    this.facts = { ...optionFacts(words, scenario), ...this.reading?.facts };
    this.catalogue = new Map(catalogue(ruleSet, language).map((entry) => [entry.id, entry]));
  }

  /** A reading of the stock words would hide what a designer's code has put in their place. */
  private isReworded(id: string): boolean {
    const { rules, readings } = this.words.ruleSet;
    const stock = own(readings?.catalogue ?? {}, id);
    return stock !== undefined && stock.text !== own(rules, id)?.text;
  }

  private withoutProvenance(note = ''): string {
    return note.startsWith(this.words.say('wholly')) ? note.replace(/^[^.]*\.\s*/, '') : note;
  }

  /** The `title`, `rule` or `assumed` part of a rule, if this scenario has its own reading of it. */
  read(part: string, id: string): string | undefined {
    return this.isReworded(id) ? undefined : this.words.find(`${part}.${id}`, this.facts);
  }

  /** A rule as this scenario plays it. Nothing, if there are no words for it. */
  rule(id: string, name?: string): RuleEntry | undefined {
    const known = this.catalogue.get(id);
    const read = (part: string) => this.read(part, id);
    const text = read('rule') ?? known?.text;
    if (text === undefined) return undefined;
    const title = name ?? read('title') ?? known?.title ?? id;
    const note = read('assumed') ?? this.withoutProvenance(known?.assumed);
    // The catalogue begins a skill's text with its name.
    const rest = text.startsWith(`${title}: `) ? capitalised(text.slice(title.length + 2)) : text;
    return { ...(known && { rule: id }), title, text: rest, ...(note && { note }) };
  }

  rules(contents: Contents): RuleEntry[] {
    return Object.keys(contents).flatMap((id) => (contents[id] && this.rule(id)) || []);
  }
}
