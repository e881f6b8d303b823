import './fairness.css';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/types.js';
import type { Fetched } from '../api/use-fetched.js';
import { Dialog } from '../ui/dialog.js';
import { Failure, Loaded } from '../ui/failure.js';
import { Icon } from '../ui/icon.js';
import { type Report, useAudit } from './use-audit.js';

const CHECK_NAMES: Record<Schemas['AuditCheckName'], string> = {
  commitment: 'Seed',
  chain: 'Hash chain',
  rules: 'Rules',
  ending: 'Ending',
  receipt: 'Signature',
  'kept-key': 'Your key',
  'kept-commitment': 'Your commitment',
  'kept-entropy': 'Your entropy',
  'kept-receipt': 'Your receipt',
};

const OUTCOME_ICONS = { passed: 'check', failed: 'cross', skipped: 'dash' } as const;

function summary({ failure, checks }: Report): string {
  return failure
    ? `The record fails at event ${failure.seq}`
    : `Verified here: all ${checks.length} checks passed`;
}

export function AuditReport({ report }: { report: Report }): ReactNode {
  return (
    <div className="stack">
      <p className="verdict" data-valid={report.valid} role={report.valid ? undefined : 'alert'}>
        {summary(report)}
      </p>
      <ul className="checks" aria-label="Checks">
        {report.checks.map(({ name, outcome, text }, index) => (
          <li key={index} data-outcome={outcome}>
            <Icon name={OUTCOME_ICONS[outcome]} label={outcome} />
            <span>
              <b>{CHECK_NAMES[name]}.</b> {text}
            </span>
          </li>
        ))}
      </ul>
      {report.unproven.length > 0 && (
        <>
          <h2 className="minor">What this does not prove</h2>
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

/** The report in a line, which opens the whole of it. */
export function Verdict({ audit: { data: report, error } }: { audit: Fetched<Report> }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!report) return error ? <Failure error={error} /> : <p className="muted">Checking the deal…</p>;
  return (
    <>
      <button className="small verdict" data-valid={report.valid} onClick={() => setOpen(true)}>
        <Icon name={report.valid ? 'shield' : 'warning'} /> {summary(report)}
      </button>
      {isOpen && (
        <Dialog title="Was it fair?" onClose={() => setOpen(false)}>
          <AuditReport report={report} />
        </Dialog>
      )}
    </>
  );
}
