import { type ReactNode, useState } from 'react';
import { randomHex } from '../api/client.js';
import type { Replay } from '../api/types.js';
import { useAction } from '../api/use-action.js';
import { AuditReport, ReportLine } from '../fairness/report.js';
import { audit, type Report } from '../fairness/use-audit.js';
import { t } from '../platform/words.js';
import { Failure, Loading } from '../ui/failure.js';
import { FileButton } from '../ui/fields.js';
import { Sheet } from '../ui/sheet.js';
import { runJob } from '../worker/rules-worker.js';
import { wholeReplay } from './pages.js';
import { type Source, Viewer } from './viewer.js';

interface Opened {
  readonly source: Source;
  readonly report: Report;
  /** Only a valid record can be replayed. */
  readonly replay: Replay | undefined;
}

async function open(file: File): Promise<Opened> {
  const source: Source = {
    key: randomHex(),
    isLinkable: false,
    load: (as, after) =>
      runJob('replay', { file, after, as: as === 'all' || as === 'spectator' ? as : Number(as) }),
    review: () => runJob('review', { file }),
    record: () => Promise.resolve(file),
  };
  const report = await audit(file);
  return { source, report, replay: report.valid ? await wholeReplay(source.load, 'all') : undefined };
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
        verdict={<ReportLine report={opened.report} />}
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
