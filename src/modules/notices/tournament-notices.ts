import { Injectable } from '@nestjs/common';
import { playerName, type PlayerNames } from '../../domain/match/names.js';
import { say, type Text } from '../../domain/messages/message.js';
import type { TournamentEvent } from '../../domain/tournament/events.js';
import { standingsOf } from '../../domain/tournament/standings.js';
import type { Tournament } from '../../domain/tournament/tournament.js';
import type { Tables } from '../../infra/database/database.js';
import { Clock } from '../../infra/platform/clock.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { PlayersService } from '../players/players.service.js';
import { withPoints } from '../tournaments/narration.js';
import { TournamentStore } from '../tournaments/tournament-store.js';
import { type Audience, audiencesOf } from './audiences.js';
import { isGroups, KEEP_GROUP_CHANNEL_MS } from './channel-rows.js';
import { DeliveryQueue, type DueDelivery } from './delivery-queue.js';
import type { Notice } from './notice.js';
import type { PlannedNotice } from './planning.js';
import { withoutEchoes } from './same-place.js';
import { wants } from './topics.js';

const MAX_LINES = 10;

interface Words {
  readonly title: Text;
  readonly lines: readonly Text[];
}

/** A pairing is told by its game. This is the rest: a round or a bye, a removal, and the end. */
function planFor(
  audience: Audience,
  { rounds }: Tournament,
  event: TournamentEvent,
): Omit<PlannedNotice, 'leadMs'>[] {
  const isOwn = (playerId: string | null | undefined): boolean =>
    !isGroups(audience) && playerId === audience.playerId;
  if (event.type === 'Finished' || event.type === 'Cancelled')
    return [{ key: 'ended', type: 'tournament.ended' }];
  if (event.type === 'Withdrew' && isOwn(event.data.playerId) && event.data.reason !== 'withdrew')
    return [{ key: 'out', type: 'tournament.out' }];
  if (event.type !== 'GamesOpened' || !(isGroups(audience) || isOwn(rounds[event.data.round - 1]?.bye)))
    return [];
  return [{ key: `round ${event.data.round}`, type: 'tournament.round' }];
}

function concerned({ entrants, rounds }: Tournament, { type, data }: TournamentEvent): string[] {
  if (type === 'Finished' || type === 'Cancelled')
    return [...entrants].flatMap(([id, out]) => (out === 'removed' ? [] : id));
  if (type === 'Withdrew') return [data.playerId];
  return type === 'GamesOpened' ? [rounds[data.round - 1]?.bye ?? []].flat() : [];
}

/** `reader` is null for the club's channel. The answer is null if it is no longer news. */
function wordsOf(
  tournament: Tournament,
  { type, occasion }: DueDelivery,
  reader: string | null,
  nameOf: PlayerNames,
): Words | null {
  const { terms, status, rounds, entrants } = tournament;
  const named = (id: string): Text => playerName(nameOf(id));
  const about = { name: terms.name, player: reader ? named(reader) : '' };
  if (type === 'tournament.out')
    return {
      title: say('notice.out', { ...about, absent: entrants.get(reader ?? '') === 'absent' }),
      lines: [],
    };
  if (type === 'tournament.round') {
    const round = rounds.at(-1);
    if (!round || status !== 'running' || occasion.split(' ')[1] !== String(round.round)) return null;
    if (reader) return { title: say('notice.bye', { ...about, round: round.round }), lines: [] };
    const tables = round.games.length > MAX_LINES ? [] : round.games;
    return {
      title: say('notice.round', { name: terms.name, round: round.round }),
      lines: tables.map(({ players }, index) =>
        say('notice.table', { table: index + 1, players: players.map(named) }),
      ),
    };
  }
  if (status === 'cancelled')
    return { title: say('notice.tournamentCancelled', { name: terms.name }), lines: [] };
  const standings = standingsOf(tournament);
  const own = standings.find(({ playerId }) => playerId === reader);
  const winners = standings
    .slice(0, MAX_LINES)
    .flatMap(({ rank, playerId }) => (rank === 1 ? named(playerId) : []));
  return {
    title: own
      ? say('notice.standing', { ...about, rank: own.rank, count: standings.length })
      : say('notice.winners', { name: terms.name, winners }),
    lines: standings
      .slice(0, MAX_LINES)
      .map(({ rank, playerId, points }) =>
        say('notice.place', { rank, score: withPoints(named(playerId), points) }),
      ),
  };
}

/** The notices that are about a tournament as a whole. They are queued in the transaction of its events. */
@Injectable()
export class TournamentNotices {
  constructor(
    private readonly clock: Clock,
    private readonly store: TournamentStore,
    private readonly queue: DeliveryQueue,
    private readonly directory: PlayerDirectory,
    private readonly players: PlayersService,
    private readonly publicUrl: PublicUrl,
  ) {
    store.onAppend(async (tables, tournament, events) => {
      for (const event of events) await this.plan(tables, tournament, event);
    });
  }

  /** Null if there is nothing to tell any more. */
  async compose(audience: Audience, delivery: DueDelivery): Promise<Notice | null> {
    const tournament = (await this.store.load(delivery.gameId))?.tournament;
    if (!tournament || !wants(audience, delivery.type)) return null;
    const { id, terms, status, rounds, version, entrants } = tournament;
    const reader = isGroups(audience) ? null : audience.playerId;
    const [names, speech] = [
      await this.directory.distinctNames([...entrants.keys()]),
      await this.players.speechFor(audience.playerId),
    ];
    const words = wordsOf(tournament, delivery, reader, names);
    if (!words) return null;
    const [{ type }, at] = [delivery, delivery.createdAt.toISOString()];
    const data = {
      language: speech.language,
      title: speech.text(words.title),
      url: this.publicUrl.of(`/tournaments/${id}`),
      players: reader ? [{ seat: null, playerId: reader, name: names(reader), deadline: null }] : [],
      game: null,
      tournament: { id, name: terms.name, status, round: rounds.length },
      events: words.lines.map((line) => ({ seq: version, at, type, text: speech.text(line) })),
      earlierEvents: 0,
      receipt: null,
    };
    return { type, timestamp: at, data };
  }

  private async plan(tables: Tables, tournament: Tournament, event: TournamentEvent): Promise<void> {
    const isEnd = event.type === 'Finished' || event.type === 'Cancelled';
    if (!isEnd && event.type !== 'Withdrew' && event.type !== 'GamesOpened') return;
    const audiences = await audiencesOf(tables, [tournament.id], concerned(tournament, event));
    const plans = audiences.map((audience): [Audience, PlannedNotice[]] => {
      const whose = audience.forConsent ? ` for ${audience.forConsent}` : '';
      const wanted = planFor(audience, tournament, event).filter(({ type }) => wants(audience, type));
      return [audience, wanted.map(({ key, type }) => ({ key: key + whose, type, leadMs: 0 }))];
    });
    await this.queue.add(tables, tournament.id, withoutEchoes(new Map(plans)));
    const expiresAt = new Date(this.clock.now() + KEEP_GROUP_CHANNEL_MS);
    if (isEnd)
      await tables.channel.updateMany({ where: { tournamentId: tournament.id }, data: { expiresAt } });
  }
}
