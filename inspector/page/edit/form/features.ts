// The skills or statuses that a piece can be given, each with what it does.
import { splitSkill } from '../../../../model/ability.js';
import type { Definitions, SkillDefinition } from '../../../../model/house-rules.js';
import { own } from '../../../../model/json.js';
import { catalogue } from '../../../../play/catalogue.js';
import { sayDefinition } from '../../../../play/sentences/definitions.js';
import { Grammar } from '../../../../play/sentences/grammar.js';
import type { Path } from '../../../../scenario/problem.js';
import type { Survey } from '../../../../scenario/rules/survey.js';
import { matchWord } from '../../../../scenario/words.js';
import type { Words } from '../../words/words.js';
import { isSamePath } from '../trial.js';

export interface Feature {
  readonly name: string;
  readonly title: string;
  readonly text: string;
  readonly takes?: SkillDefinition['takes'];
  /** A piece of this kind can have it. */
  readonly fits: boolean;
}

/** The path leads to a piece's list of them. The scenario's own come first. */
export function featuresAt(survey: Survey, path: Path, key: string, words: Words): Feature[] {
  const { ruleSet, language } = words;
  const { dialect, scenario, holders, table, statuses, ownSkills } = survey;
  const isSkill = key === dialect.skillsKey;
  const written: Definitions<SkillDefinition> = (isSkill ? ownSkills : scenario.statuses) ?? {};
  const stock: Definitions<SkillDefinition> =
    (isSkill ? dialect.stockSkills : ruleSet.sentences?.statuses) ?? {};
  const kind = holders.find((holder) => isSamePath(holder.path, path.slice(0, -1)))?.kind ?? '';
  const rules = catalogue(ruleSet, language);
  const grammar = new Grammar(ruleSet, language);
  const topic = isSkill ? key.slice(0, -1) : 'status';
  const features = (isSkill ? Object.keys(table) : statuses).map((name): Feature => {
    const mine = own(written, name);
    const definition = mine ?? own(stock, name);
    const rule = mine ? undefined : rules.find(({ id }) => id.endsWith(`.${topic}.${name}`));
    // A rule's text starts with the name, which is the title here.
    const ruleText = rule?.text.replace(/^[^:.]{1,40}: (.)/, (_, first: string) => first.toUpperCase());
    // A skill that gives the status of its own name says what that does too.
    const status = isSkill && !mine ? own(ruleSet.sentences?.statuses ?? {}, name) : undefined;
    const stockText = ruleText && status ? `${ruleText} ${sayDefinition(grammar, status)}` : ruleText;
    return {
      name,
      title: mine ? words.own(name) : words.word(name),
      text: mine?.text
        ? words.own(mine.text)
        : (stockText ?? (definition ? sayDefinition(grammar, definition) : '')),
      takes: isSkill ? own(table, name)?.takes : undefined,
      fits: definition?.only?.includes(kind) ?? true,
    };
  });
  const rank = ({ name }: Feature): number => Number(!own(written, name));
  return features.sort((a, b) => rank(a) - rank(b) || a.title.localeCompare(b.title, language));
}

/** `Enfeeble 2` is the feature `enfeeble`, with 2. */
export function readFeature(written: string, features: readonly Feature[]): [Feature | undefined, string] {
  const names = features.map(({ name }) => name);
  const spaced = matchWord(written, names) ?? written.replace(/(?<=^[a-z-]+)(?=\d+$)/i, ' ');
  const [head, argument] = splitSkill(spaced, Object.fromEntries(names.map((name) => [name, true])));
  return [features.find(({ name }) => name === matchWord(head, names)), argument];
}
