import { BoardPanel } from '../board/board-panel.js';
import { useTabletop } from '../board/table.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';
import { BalancePanel } from './balance-panel.js';
import { useBalance } from './use-balance.js';

export function BalanceScreen({ desk, work, onMode }: ScreenProps) {
  const { t } = useWords();
  const table = useTabletop(desk, work, true);
  const balance = useBalance(work.timeline);
  const heat = balance.heat && {
    values: balance.heat.values,
    legend: t('balance.heat-legend', { name: t(`balance.heat-${balance.heat.kind}`) }),
  };
  return (
    <div className="two-columns">
      <BoardPanel table={table} heat={heat} />
      <BalancePanel
        balance={balance}
        onOpen={(seed, bot) => {
          desk.play.openSimulated(seed, bot);
          onMode('play');
        }}
      />
    </div>
  );
}
