import { ChartView } from '../../chart/chart-view.js';
import { useTabletop } from '../board/table.js';
import { OptionsForm } from '../edit/forms.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';

export function RulesScreen({ desk, work }: ScreenProps) {
  const { t, language, ruleSet } = useWords();
  const table = useTabletop(desk, work, true);
  return (
    <div className="two-columns">
      <section className="panel area-side" aria-label={t('panel.chart')}>
        <ChartView
          ruleSet={ruleSet}
          snapshot={table.frame.snapshot}
          transitions={table.frame.transitions}
          language={language}
        />
      </section>
      <OptionsForm table={table} />
    </div>
  );
}
