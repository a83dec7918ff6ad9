// The order of play, the rules of each phase, and the endings.
import { type FlowStep, houseRuleId } from '../../model/house-rules.js';
import { own, sameJson } from '../../model/json.js';
import { label, stateDescription } from '../../play/catalogue.js';
import { chartMermaid } from '../../play/chart/mermaid.js';
import { type Chapter, OWN_ENDINGS } from '../../play/readings/parts.js';
import { sayEnding, sayFlowStep } from '../../play/sentences/definitions.js';
import { type Block, type RuleEntry, rulesBlock } from './document.js';
import type { Edition } from './edition.js';
import type { ChartPhase } from './phases.js';

function phaseEntry(edition: Edition, { key, name, state }: ChartPhase, step?: FlowStep): RuleEntry {
  const { words, facts, reading } = edition;
  const { ruleSet, language, grammar } = words;
  const rule = houseRuleId(ruleSet.machine.id, name, 'phase');
  const isOwn = Object.hasOwn(ruleSet.rules, rule);
  const hasTerms = [step?.if, step?.for, step?.by].some((term) => term !== undefined);
  const plainly = reading && words.find(`phase.${name}`, facts);
  const told =
    step && (hasTerms || !plainly)
      ? sayFlowStep(grammar, step)
      : (plainly ?? stateDescription(ruleSet, state, language));
  const houseRules = edition.scenario.houseRules?.filter(({ when }) => isOwn && when === name) ?? [];
  const sentences = [
    reading?.idlePhases.includes(name) ? words.say('idle') : told,
    houseRules.length > 0 &&
      words.say('seeHouseRules', { names: houseRules.map((one) => grammar.quoted(one.name)) }),
  ];
  return {
    ...(isOwn && { rule }),
    title: isOwn ? words.own(name) : label(ruleSet, 'state', key, language),
    text: sentences.filter(Boolean).join(' '),
    ...(step?.text && { quote: words.own(step.text) }),
    ...((isOwn || hasTerms) && { house: true }),
  };
}

export function flowBlocks(edition: Edition): Block[] {
  const { words, chart, scenario, reading } = edition;
  const { ruleSet, language } = words;
  // The steps of the flow stand in the chart in their order, between the fixed phases.
  const waiting = reading ? [...(scenario.flow ?? [])] : [];
  const entries = chart.phases.map((phase) =>
    phaseEntry(edition, phase, waiting[0]?.phase === phase.name ? waiting.shift() : undefined),
  );
  const names = chart.phases.map(({ name }) => name);
  const isOwnFlow =
    scenario.flow &&
    !sameJson(
      scenario.flow.map(({ phase }) => phase),
      ruleSet.readings?.flow,
    );
  const opening = [
    words.say(chart.hasPhases ? 'flow' : 'states'),
    new Set(names).size < names.length && words.say('flowAgain'),
    reading && isOwnFlow && words.say('ownFlow'),
  ];
  return [
    { type: 'text', text: opening.filter(Boolean).join(' ') },
    { type: 'rules', ...(chart.hasPhases && { numbered: true }), entries },
    { type: 'chart', mermaid: chartMermaid(ruleSet, { language, overview: true, forPrint: true }) },
  ];
}

/** The rules that the rule set's readings know nothing of. Without readings, that is all of them. */
function furtherRules(edition: Edition): RuleEntry[] {
  const { rules, readings } = edition.words.ruleSet;
  const ofSkills = Object.keys(readings?.skills ?? {}).map((name) => readings?.skillRule(name));
  // Every chart cites the machine's own rules, which a table does without.
  const cited = edition.chart.cited.filter((id) => !id.startsWith('table.') && (!readings || own(rules, id)));
  return [...new Set([...cited, ...Object.keys(rules)])]
    .filter((id) => !own(rules, id)?.house && !own(readings?.catalogue ?? {}, id) && !ofSkills.includes(id))
    .flatMap((id) => edition.rule(id) ?? []);
}

export function chapterBlocks(edition: Edition): Block[] {
  const { words, chart, reading } = edition;
  const placeOf = ({ phases }: Chapter): number =>
    phases ? chart.phases.findIndex(({ name }) => phases.includes(name)) : chart.phases.length;
  const chapters = (reading?.chapters ?? [])
    .filter((chapter) => placeOf(chapter) >= 0)
    .toSorted((a, b) => placeOf(a) - placeOf(b));
  return [
    ...chapters.flatMap(({ key, rules }) => rulesBlock(edition.rules(rules), words.say(`chapter.${key}`))),
    ...rulesBlock(furtherRules(edition), reading && words.say('chapter.further')),
  ];
}

export function endingBlocks(edition: Edition): Block[] {
  const { words, scenario, reading, chart } = edition;
  const { ruleSet, language, grammar } = words;
  if (!reading) {
    const outcomes = ruleSet.outcomes.map((outcome) => words.word(outcome));
    const finals = chart.endings.map(({ key, state }) => ({
      title: label(ruleSet, 'state', key, language),
      text: stateDescription(ruleSet, state, language),
    }));
    return [{ type: 'text', text: words.say('outcomes', { outcomes }) }, ...rulesBlock(finals)];
  }
  const ownEndings = (scenario.endings ?? []).map(
    (ending): RuleEntry => ({
      rule: houseRuleId(ruleSet.machine.id, ending.name),
      title: words.own(ending.name),
      text: sayEnding(grammar, ending),
      ...(ending.text && { quote: words.own(ending.text) }),
      house: true,
    }),
  );
  return rulesBlock(
    Object.entries(reading.endings).flatMap(([id, comesUp]) =>
      id === OWN_ENDINGS ? ownEndings : edition.rules({ [id]: comesUp }),
    ),
  );
}
