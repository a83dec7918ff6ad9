import { inLanguage } from '../../model/catalogue.js';
import type { ChartTexts } from '../../texts/en/chart.js';
import { CHART_TEXTS } from '../../texts/index.js';

export function chartTexts(language: string): ChartTexts {
  return inLanguage(CHART_TEXTS, language) ?? CHART_TEXTS.en;
}
