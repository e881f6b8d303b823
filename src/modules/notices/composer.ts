import { Injectable } from '@nestjs/common';
import { namesOf } from '../../domain/match/names.js';
import { playerIdsIn, seenEvent } from '../../domain/match/redact.js';
import { playerIdsOf, waitingFor } from '../../domain/match/state.js';
import { say } from '../../domain/messages/message.js';
import { isoTime } from '../../domain/time.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { Clock } from '../../infra/platform/clock.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { GameIndex } from '../games/game-index.js';
import type { Game } from '../games/game.js';
import { SharedPictures } from '../pictures/shared-pictures.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { PlayersService } from '../players/players.service.js';
import { SigningKeys } from '../replays/signing-keys.js';
import type { ChannelRow } from './channel-rows.js';
import type { DueDelivery } from './delivery-queue.js';
import { type Notice, TEST_NOTICE } from './notice.js';
import { deadlineOf, type Occasion } from './occasions.js';
import { titleOf } from './titles.js';

const MAX_EVENTS = 60;

type Addressee = Notice['data']['players'][number];

/** Writes notices. Whoever they are for, they hold only what a spectator sees, in the language of the channel's owner. */
@Injectable()
export class Composer {
  constructor(
    private readonly clock: Clock,
    private readonly reader: EventReader,
    private readonly games: GameIndex,
    private readonly directory: PlayerDirectory,
    private readonly players: PlayersService,
    private readonly keys: SigningKeys,
    private readonly pictures: SharedPictures,
    private readonly publicUrl: PublicUrl,
  ) {}

  async aboutGame(
    { state, title }: Game,
    channel: ChannelRow,
    occasion: Occasion,
    due: DueDelivery,
  ): Promise<Notice> {
    const { id, terms, status, version, result } = state;
    const { seats } = occasion;
    const since = Math.max(1, Math.min(version, ...seats.map((seat) => state.seats[seat]?.lastMoveSeq ?? 0)));
    const first = Math.max(since, version - MAX_EVENTS + 1);
    // Who has come since is no business of a guest who was sent away.
    const isOut = occasion.type === 'game.removed';
    const isShown = !isOut && terms.visibility !== 'private';
    const events = isOut ? [] : await this.reader.events(id, first - 1, version - first + 1);
    const speech = await this.players.speechFor(channel.playerId);
    const named = [...playerIdsOf(state), ...playerIdsIn(events), ...terms.reserved];
    const names = namesOf(state, await this.directory.distinctNames(named), speech);
    const headline = titleOf(due.type, occasion, state, names, this.clock.now());
    const label = title ?? ((await this.games.hasLookalike(state)) ? `#${id.slice(-4)}` : null);
    const players = seats.map((seat): Addressee => {
      const deadline = deadlineOf(state, seat);
      const playerId = state.seats[seat]?.playerId ?? '';
      return {
        seat,
        playerId,
        name: speech.text(names.seat(seat)),
        deadline: deadline === null ? null : isoTime(deadline),
      };
    });
    return {
      type: due.type,
      timestamp: due.createdAt.toISOString(),
      data: {
        language: speech.language,
        title: speech.text(label === null ? headline : say('notice.labelled', { headline, label })),
        url: this.publicUrl.of(`/games/${id}`),
        players: players.length > 0 ? players : [await this.owner(channel)],
        game: { id, ruleset: terms.ruleset, status, version, waitingFor: waitingFor(state), result },
        ...(isShown && { picture: this.pictures.urlOf({ id, at: version, language: speech.language }) }),
        events: events.map((event) => {
          const { seq, at, type, text } = seenEvent(state, event, 'spectator', names);
          return { seq, at, type, text };
        }),
        earlierEvents: isOut ? 0 : first - since,
        receipt: await this.keys.receiptFor(state),
      },
    };
  }

  async test(channel: ChannelRow): Promise<Notice> {
    const [owner, speech] = [await this.owner(channel), await this.players.speechFor(channel.playerId)];
    return {
      type: TEST_NOTICE,
      timestamp: isoTime(this.clock.now()),
      data: {
        language: speech.language,
        title: speech.text(say('notice.test', { player: owner.name })),
        url: this.publicUrl.of('/'),
        players: [owner],
        game: null,
        events: [],
        earlierEvents: 0,
        receipt: null,
      },
    };
  }

  private async owner({ playerId }: ChannelRow): Promise<Addressee> {
    const name = (await this.directory.namesOf([playerId]))(playerId);
    return { seat: null, playerId, name, deadline: null };
  }
}
