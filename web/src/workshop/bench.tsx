import { type ReactNode, useMemo, useRef, useState } from 'react';
import { Link } from 'wouter';
import { Failure, Loading } from '../ui/failure.js';
import { Section } from '../ui/section.js';
import { useTitle } from '../ui/use-title.js';
import { keepDraft, type KeptDraft, NEW } from './drafts.js';
import { Editor, type EditorHandle } from './editor.js';
import { Keeping } from './keeping.js';
import { type Company, MixFields } from './mix-fields.js';
import { Proofs } from './proofs.js';
import { Simulator } from './simulator.js';
import { Trial } from './trial.js';
import { useJob } from './use-job.js';
import { t } from './words.js';

const BASE_DECK = 'academy';

/** Where one deck is edited, read, tried and saved. */
export function Bench({ id, draft }: { id: string; draft: KeptDraft }): ReactNode {
  const editor = useRef<EditorHandle>(null);
  const { input, output: inspection, error } = useJob('inspect', draft);
  const [company, setCompany] = useState<Company>({ shipped: id === BASE_DECK ? [] : [BASE_DECK], seats: 2 });
  const [tried, setTried] = useState<string>();
  const deck = inspection?.deck ?? null;
  const mix = useMemo(() => deck && { deck, ...company }, [deck, company]);
  const faults = inspection ? [inspection, ...inspection.cards].flatMap((part) => part.faults) : [];
  const size = deck?.cards.reduce((sum, { copies = 1 }) => sum + copies, 0) ?? 0;
  const title = deck?.name ?? (id === NEW ? t('web.workshop.newDeck') : t('web.ninjitsu.workshop'));
  useTitle(title);
  const isTrying = tried !== undefined && mix !== null;
  return (
    <>
      {isTrying && <Trial mix={mix} card={tried} onLeave={() => setTried(undefined)} />}
      <div className="stack bench" hidden={isTrying}>
        <div className="row spread">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <Link href="/decks">{t('web.workshop.allDecks')}</Link>
        </div>
        <div className="worktop">
          <div className="panel">
            <Editor
              ref={editor}
              draft={draft}
              faultyLines={new Set(faults.map(({ line }) => line))}
              onChange={(text) => keepDraft(id, { ...draft, text, isChanged: true })}
            />
          </div>
          <Section title={t('web.ninjitsu.readCards')}>
            <Failure error={error} />
            {!inspection && !error && <Loading />}
            {inspection && (
              <>
                <p role="status" aria-busy={input !== draft}>
                  {deck
                    ? t('web.workshop.sound', { size })
                    : t('web.workshop.faults', { count: faults.length })}
                </p>
                <Proofs
                  inspection={inspection}
                  onLine={(line) => editor.current?.showLine(line)}
                  onTry={deck ? setTried : undefined}
                />
              </>
            )}
          </Section>
          <Section title={t('web.workshop.keep')}>
            <Keeping
              id={id}
              draft={draft}
              deck={input === draft ? deck : null}
              shipped={company.shipped.filter((each) => each !== id)}
            />
          </Section>
          <Section title={t('web.workshop.tryOut')}>
            <MixFields company={company} onChange={setCompany} />
            <Simulator mix={mix} />
          </Section>
        </div>
      </div>
    </>
  );
}
