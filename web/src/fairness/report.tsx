import './fairness.css';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/types.js';
import type { Fetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/failure.js';
import { Icon } from '../ui/icon.js';
import { Retry } from '../ui/retry.js';
import { type Report, useAudit } from './use-audit.js';

const CHECK_NAMES: Record<Schemas['AuditCheckName'], string> = {
  commitment: t('web.fairness.seed'),
  chain: t('web.fairness.chain'),
  rules: t('web.common.rules'),
  ending: t('web.fairness.ending'),
  receipt: t('web.fairness.signature'),
  'kept-key': t('web.fairness.yourKey'),
  'kept-commitment': t('web.fairness.yourCommitment'),
  'kept-entropy': t('web.fairness.entropy'),
  'kept-receipt': t('web.fairness.yourReceipt'),
};

const OUTCOME_ICONS = { passed: 'check', failed: 'cross', skipped: 'dash' } as const;

function summary({ failure, checks }: Report): string {
  return failure
    ? t('web.fairness.fails', { seq: failure.seq })
    : t('web.fairness.verified', { count: checks.length });
}

export function AuditReport({ report }: { report: Report }): ReactNode {
  return (
    <div className="stack">
      <p className="verdict" data-valid={report.valid} role={report.valid ? undefined : 'alert'}>
        {summary(report)}
      </p>
      <ul className="checks" aria-label={t('web.fairness.checks')}>
        {report.checks.map(({ name, outcome, text }, index) => (
          <li key={index} data-outcome={outcome}>
            <Icon name={OUTCOME_ICONS[outcome]} label={t(`web.fairness.outcome.${outcome}`)} />
            <span>
              <b>{CHECK_NAMES[name]}.</b> {text}
            </span>
          </li>
        ))}
      </ul>
      {report.unproven.length > 0 && (
        <>
          <h2 className="minor">{t('web.fairness.unproven')}</h2>
          <ul className="bullets muted">
            {report.unproven.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

export function GameAudit({ id }: { id: string }): ReactNode {
  return <Loaded from={useAudit(id)}>{(report) => <AuditReport report={report} />}</Loaded>;
}

/** The report in a line, which opens the whole of it. A failure is an alarm. */
export function ReportLine({ report }: { report: Report }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div role={report.valid ? undefined : 'alert'} className={report.valid ? undefined : 'failed-audit'}>
      <button className="small verdict" data-valid={report.valid} onClick={() => setOpen(true)}>
        <Icon name={report.valid ? 'shield' : 'warning'} /> {summary(report)}
      </button>
      {report.failure && <p>{report.failure.reason}</p>}
      {isOpen && (
        <Dialog title={t('web.fairness.wasItFair')} onClose={() => setOpen(false)}>
          <AuditReport report={report} />
        </Dialog>
      )}
    </div>
  );
}

export function Verdict({ audit }: { audit: Fetched<Report> }): ReactNode {
  if (audit.data) return <ReportLine report={audit.data} />;
  if (!audit.error) return <p className="muted awaited-verdict">{t('web.fairness.checking')}</p>;
  return (
    <div className="failed-audit stack">
      <strong>{t('web.fairness.unchecked')}</strong>
      <Retry error={audit.error} onRetry={() => audit.mutate()} />
    </div>
  );
}
