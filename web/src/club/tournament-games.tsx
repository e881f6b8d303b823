import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { api, at, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { useFetched } from '../api/use-fetched.js';
import { numeral } from '../platform/numbers.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { Dialog } from '../ui/dialog.js';
import { Choice, Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Section } from '../ui/section.js';
import { points } from './figures.js';
import { Paged } from './paged.js';
import type { TournamentProps } from './tournament-props.js';

type Game = Schemas['TournamentGame'];

const PATH = '/v1/tournaments/{id}/games';

function Ruling({ id, game }: { id: string; game: Game }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const rule = async (entries: Entries): Promise<void> => {
    const body = {
      gameId: game.id,
      points: game.names.map((_, seat) => entries.number(`seat-${seat}`)),
      reason: entries.text('reason'),
    };
    await unwrap(api.POST('/v1/tournaments/{id}/rulings', { ...at(id), body }));
    setOpen(false);
  };
  return (
    <>
      <button className="small" onClick={() => setOpen(true)}>
        {t('web.tournament.rule')}
      </button>
      {isOpen && (
        <Dialog title={t('web.tournament.rule')} onClose={() => setOpen(false)}>
          <Form submit={t('web.settings.save')} onSubmit={rule}>
            <p className="muted">{t('web.tournament.ruleHow')}</p>
            {game.names.map((name, seat) => (
              <Input
                key={seat}
                label={name}
                name={`seat-${seat}`}
                inputMode="decimal"
                required
                defaultValue={points(game.points?.[seat] ?? 0)}
              />
            ))}
            <Input label={t('web.tournament.reason')} name="reason" required autoComplete="off" />
          </Form>
        </Dialog>
      )}
    </>
  );
}

function GameEntry({ game, tournament, isOrganiser }: TournamentProps & { game: Game }): ReactNode {
  const isOwn = game.reserved.includes(useStore(session)?.id ?? '');
  const isAhead = isOwn && game.points === null;
  return (
    <li className="entry">
      <div>
        <ul className="scores">
          {game.names.map((name, seat) => (
            <li key={seat}>
              <bdi>{name}</bdi> {game.points && <b>{points(game.points[seat] ?? 0)}</b>}
            </li>
          ))}
        </ul>
        {game.ruling && <small>{t('web.tournament.ruled', { reason: game.ruling.reason })}</small>}
      </div>
      {(isOwn || isOrganiser || tournament.visibility !== 'private') && (
        <Link href={`/games/${game.id}`} className={isAhead ? 'button small primary' : 'button small'}>
          {isAhead ? t('web.tournament.toTable') : t('web.tournament.game', { status: game.status })}
        </Link>
      )}
      {isOrganiser && game.points && <Ruling id={tournament.id} game={game} />}
    </li>
  );
}

function Games({ games, ...props }: TournamentProps & { games: readonly Game[] }): ReactNode {
  return (
    <ul className="ruled">
      {games.map((game) => (
        <GameEntry key={game.id} game={game} {...props} />
      ))}
    </ul>
  );
}

/** Those of the player's games that have not ended. */
export function OwnGames(props: TournamentProps): ReactNode {
  const { id, version, entered, status } = props.tournament;
  const params = { path: { id }, query: { player: useStore(session)?.id, limit: 100 } };
  const { data } = useFetched(
    entered && status === 'running' ? ['tournament', id, 'own', version] : null,
    () => unwrap(api.GET(PATH, { params })),
    { keepPreviousData: true },
  );
  const games = data?.items.filter((game) => game.points === null) ?? [];
  if (games.length === 0 || status !== 'running') return null;
  return (
    <Section title={t('web.tournament.yourGames')}>
      <Games games={games} {...props} />
    </Section>
  );
}

export function Rounds(props: TournamentProps): ReactNode {
  const { id, version, round: latest } = props.tournament;
  const [chosen, setChosen] = useState<number>();
  const round = chosen ?? latest;
  const rounds = Array.from({ length: latest }, (_, index) => [index + 1, numeral(index + 1)] as const);
  return (
    <Section title={t('web.club.games')}>
      {latest > 1 && (
        <Choice label={t('web.tournament.round')} options={rounds} value={round} onChange={setChosen} />
      )}
      <Paged
        name={['tournament', id, 'games', round, version]}
        page={(after?: number) =>
          unwrap(api.GET(PATH, { params: { path: { id }, query: { round, after, limit: 20 } } }))
        }
        empty={t('web.common.loading')}
      >
        {(games) => <Games games={games} {...props} />}
      </Paged>
    </Section>
  );
}
