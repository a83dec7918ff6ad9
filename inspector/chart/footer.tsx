import type { ReactNode } from 'react';
import type { ChartState, ChartTransition } from '../../play/chart/graph.js';
import { ownGuards, type Wording } from '../../play/chart/wording.js';
import { Tool } from './icon.js';
import { chartSvg } from './svg.js';
import type { Folding } from './use-folding.js';
import type { Viewport } from './use-viewport.js';

interface FooterProps {
  readonly words: Wording;
  readonly here: ChartState;
  readonly last: ChartTransition | undefined;
  readonly folding: Folding;
  readonly viewport: Viewport;
}

export const ZOOM_STEP = 1.25;

async function download({ ruleSet, language }: Wording): Promise<void> {
  const picture = new Blob([await chartSvg(ruleSet, { language })], { type: 'image/svg+xml' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(picture);
  link.download = `${ruleSet.id}-chart.svg`;
  link.click();
  // Some browsers only start to read it a while after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Where play stands and how it came there, in words; and the tools. */
export function Footer({ words, here, last, folding, viewport }: FooterProps): ReactNode {
  const { texts } = words;
  const why = last && words.trigger(last, ownGuards(last));
  const way = last && `${texts.cameFrom} ${words.fullName(last.source)}${why ? ` (${why})` : ''}`;
  const all = folding.isAllUnfolded ? 'foldAll' : 'unfoldAll';
  return (
    <div className="chart-footer">
      <p className="chart-caption" title={way}>
        <span>
          {texts.now}: <strong>{words.fullName(here)}</strong>
        </span>
        <span>{way}</span>
      </p>
      <fieldset className="chart-tools" aria-label={texts.tools}>
        <Tool
          icon="follow"
          label={texts.follow}
          isPressed={folding.isFollowing}
          onPress={folding.toggleFollowing}
        />
        <Tool icon={all} label={texts[all]} onPress={folding.toggleAll} />
        <Tool icon="unfolded" label={texts.zoomOut} onPress={() => viewport.zoom(1 / ZOOM_STEP)} />
        <Tool icon="folded" label={texts.zoomIn} onPress={() => viewport.zoom(ZOOM_STEP)} />
        <Tool icon="fit" label={texts.fit} isPressed={viewport.isWhole} onPress={viewport.fit} />
        <Tool icon="export" label={texts.export} onPress={() => download(words)} />
      </fieldset>
    </div>
  );
}
