import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { KINDS } from '../kinds.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { RulesPanel } from '../table/rules-panel.js';
import { ActionButton } from '../ui/action-button.js';
import { Dialog } from '../ui/dialog.js';
import { createGame } from './create-game.js';

function Offer({ kind, canPlay }: { kind: GameKind; canPlay: boolean }): ReactNode {
  const [, navigate] = useLocation();
  const [showsRules, setShowsRules] = useState(false);
  const playBot = async (): Promise<void> => {
    const { id } = await createGame({ ruleset: kind.id, seats: 2 }, 'casual');
    navigate(`/games/${id}`);
  };
  return (
    <section className="panel offer" aria-label={kind.name}>
      <div className="banner">
        <div className="cover">
          <kind.Cover />
        </div>
        <div>
          <h2>{kind.name}</h2>
          <p>{kind.pitch}</p>
        </div>
      </div>
      <div className="row">
        {canPlay && (
          <>
            <ActionButton className="primary" action={playBot}>
              {t('web.lobby.playBot')}
            </ActionButton>
            <Link href={`/new?game=${kind.id}`} className="button">
              {t('web.lobby.withFriends')}
            </Link>
          </>
        )}
        <Link href={`/learn/${kind.id}`} className={canPlay ? 'button' : 'button primary'}>
          {t('web.learn.start')}
        </Link>
        <button className={canPlay ? 'plain' : undefined} onClick={() => setShowsRules(true)}>
          {canPlay ? t('web.common.rules') : t('web.lobby.howToPlay')}
        </button>
      </div>
      {showsRules && (
        <Dialog
          title={t('web.lobby.howToPlayGame', { game: kind.name })}
          onClose={() => setShowsRules(false)}
        >
          <RulesPanel kind={kind} cards={[]} />
        </Dialog>
      )}
    </section>
  );
}

export function QuickPlay({ canPlay }: { canPlay: boolean }): ReactNode {
  return (
    <div className="columns offers">
      {KINDS.map((kind) => (
        <Offer key={kind.id} kind={kind} canPlay={canPlay} />
      ))}
    </div>
  );
}
