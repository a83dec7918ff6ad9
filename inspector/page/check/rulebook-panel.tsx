import { useEffect, useRef, useState } from 'react';
import { rulebookHtml } from '../../../analysis/rulebook/html.js';
import { rulebook } from '../../../analysis/rulebook/rulebook.js';
import { messageOf } from '../../../analysis/running/trial.js';
import { chartSvg } from '../../chart/svg.js';
import { Failure } from '../balance/progress.js';
import { Dialog } from '../frame/dialog.js';
import { download } from '../frame/files.js';
import { Panel } from '../frame/panel.js';
import { useWords } from '../words/words.js';
import { stemOf } from '../work/file-name.js';
import type { Timeline } from '../work/timeline.js';
import type { Work } from '../work/work.js';

async function pageOf({ ruleSet, scenario }: Timeline, language: string): Promise<string> {
  const chart = await chartSvg(ruleSet, { language, overview: true, forPrint: true });
  return rulebookHtml(rulebook(ruleSet, scenario, { language }), { chart });
}

function Rulebook({ work: { name, timeline }, onClose }: { work: Work; onClose(): void }) {
  const { t, language } = useWords();
  const paper = useRef<HTMLIFrameElement>(null);
  const [{ html, failure }, setMade] = useState<{ html?: string; failure?: string }>({});
  useEffect(() => {
    pageOf(timeline, language).then(
      (html) => setMade({ html }),
      (error) => setMade({ failure: messageOf(error) }),
    );
  }, [timeline, language]);
  const actions = html && (
    <>
      <button type="button" onClick={() => download(`${stemOf(name)}.rulebook.html`, html)}>
        {t('rulebook.save')}
      </button>
      <button type="button" className="primary" onClick={() => paper.current?.contentWindow?.print()}>
        {t('rulebook.print')}
      </button>
    </>
  );
  return (
    <Dialog title={t('rulebook.title')} isWide actions={actions} onClose={onClose}>
      <Failure cause={failure} />
      <iframe
        ref={paper}
        className="paper"
        title={t('rulebook.title')}
        sandbox="allow-same-origin allow-modals"
        srcDoc={html}
      />
    </Dialog>
  );
}

export function RulebookPanel({ work }: { work: Work }) {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  const open = (
    <button type="button" onClick={() => setOpen(true)}>
      {t('rulebook.open')}
    </button>
  );
  return (
    <Panel area="rulebook" title={t('rulebook.title')} tools={open}>
      <p className="muted">{t('rulebook.intro')}</p>
      {isOpen && <Rulebook work={work} onClose={() => setOpen(false)} />}
    </Panel>
  );
}
