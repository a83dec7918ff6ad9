import type { ChartTexts } from '../../texts/en/chart.js';
import { CHART_TEXTS } from '../../texts/index.js';
import { type HasTexts, textsOf } from '../topics.js';

export function chartTexts(language: string, rules?: HasTexts): ChartTexts {
  return textsOf('chart', CHART_TEXTS, language, rules);
}
