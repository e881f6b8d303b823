import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { api, client, unwrap } from '../api/client.js';
import type { GameView, Schemas } from '../api/types.js';
import { Avatar } from '../art/avatar.js';
import { withEntropy } from '../fairness/kept.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import type { LiveGame } from './live-game.js';
import { useReservations } from './offers.js';

export const BOT_LEVELS: readonly Schemas['BotLevel'][] = ['random', 'casual', 'strong'];

export function SeatList({ game, view }: { game: LiveGame; view: GameView }): ReactNode {
  const [, navigate] = useLocation();
  const isOpen = view.status === 'open';
  const isHost = isOpen && view.you === 0;
  const kept =
    useReservations(view, game.invite)?.filter(
      ({ status }) => status === 'waiting' || status === 'declined',
    ) ?? [];
  const empty = view.seats.flatMap(({ name }, seat) => (name === null ? [seat] : []));
  const emptyWords = (seat: number): string => {
    const { name, status } = kept[empty.indexOf(seat)] ?? {};
    return name === undefined
      ? t('web.game.freeSeat')
      : t('web.game.keptSeat', { name, hasDeclined: status === 'declined' });
  };
  const free = (seat: number): Promise<GameView> =>
    unwrap(api.DELETE('/v1/games/{id}/seats/{seat}', { params: { path: { id: view.id, seat } } }));
  const addBot = async (bot: Schemas['BotLevel']): Promise<void> =>
    game.accept(await withEntropy((entropy) => client.takeSeat(view.id, { bot, entropy })));

  return (
    <>
      <ol className="ruled">
        {view.seats.map(({ name, bot }, seat) => (
          <li key={seat} className="standing">
            {name === null ? <span className="avatar free" /> : <Avatar seat={seat} bot={bot !== null} />}
            <span className="who">
              <bdi className={name === null ? 'muted' : undefined}>{name ?? emptyWords(seat)}</bdi>
            </span>
            {seat === view.you && <span className="tag">{t('web.common.you')}</span>}
            {seat === 0 && <span className="tag">{t('web.game.host')}</span>}
            {isHost && seat > 0 && name !== null && (
              <ActionButton
                className="small"
                label={t('web.game.remove', { name })}
                action={async () => game.accept(await free(seat))}
                warning={bot ? undefined : t('web.game.removeGuestWarning')}
              >
                {t('web.common.remove')}
              </ActionButton>
            )}
            {isOpen && seat > 0 && seat === view.you && (
              <ActionButton className="small" action={() => free(seat).then(() => navigate('/'))}>
                {t('web.game.leave')}
              </ActionButton>
            )}
          </li>
        ))}
      </ol>
      {isHost && (
        <div className="row">
          {t('web.game.addBot')}
          {BOT_LEVELS.map((level) => (
            <ActionButton
              key={level}
              className="small"
              label={t('web.game.addBotOf', { level })}
              action={() => addBot(level)}
            >
              {t('web.game.botLevel', { level })}
            </ActionButton>
          ))}
        </div>
      )}
    </>
  );
}
