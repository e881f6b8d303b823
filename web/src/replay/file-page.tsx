import { type ReactNode, useState } from 'react';
import { randomHex } from '../api/client.js';
import type { Replay } from '../api/types.js';
import { useAction } from '../api/use-action.js';
import { runJob } from '../fairness/jobs.js';
import { AuditReport } from '../fairness/report.js';
import { audit, type Report } from '../fairness/use-audit.js';
import { t } from '../platform/words.js';
import { Failure, Loading } from '../ui/failure.js';
import { FileButton } from '../ui/fields.js';
import { Sheet } from '../ui/sheet.js';
import { type PageLoader, wholeReplay } from './pages.js';
import { Viewer } from './viewer.js';

interface Opened {
  readonly source: string;
  readonly report: Report;
  readonly load: PageLoader;
  /** Only a valid record can be replayed. */
  readonly replay: Replay | undefined;
}

async function open(file: File): Promise<Opened> {
  const load: PageLoader = (as, after) =>
    runJob('replay', { file, after, as: as === 'all' || as === 'spectator' ? as : Number(as) });
  const report = await audit(file);
  return {
    source: randomHex(),
    report,
    load,
    replay: report.valid ? await wholeReplay(load, 'all') : undefined,
  };
}

export function FilePage(): ReactNode {
  const [opened, setOpened] = useState<Opened>();
  const { busy, error, run } = useAction();
  const onFile = (file: File): void => {
    setOpened(undefined);
    run(async () => setOpened(await open(file)));
  };

  if (opened?.replay) {
    return (
      <Viewer
        source={opened.source}
        replay={opened.replay}
        load={opened.load}
        fairness={<AuditReport report={opened.report} />}
      >
        <button className="small" onClick={() => setOpened(undefined)}>
          {t('web.replay.openAnother')}
        </button>
      </Viewer>
    );
  }
  return (
    <Sheet title={t('web.common.openRecord')}>
      <p>{t('web.replay.aboutRecords')}</p>
      <FileButton accept=".json,.txt,application/json" onFile={onFile}>
        {t('web.replay.chooseFile')}
      </FileButton>
      {busy && <Loading>{t('web.replay.checking')}</Loading>}
      <Failure error={error} />
      {opened && <AuditReport report={opened.report} />}
    </Sheet>
  );
}
