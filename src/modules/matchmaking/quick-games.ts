import { Injectable } from '@nestjs/common';
import { requirePlayable } from '../../domain/match/decide/create.js';
import { playerIdsIn } from '../../domain/match/redact.js';
import { Refusal } from '../../domain/match/refusal.js';
import { seatOfPlayer } from '../../domain/match/state.js';
import { termsFaults } from '../../domain/match/terms-faults.js';
import type { Terms } from '../../domain/match/terms.js';
import { matchVersions } from '../../domain/match/versions.js';
import type { View } from '../../domain/match/view-schema.js';
import { canonicalJson } from '../../domain/record/canonical.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import type { Caller } from '../../infra/http/access.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { sha256Hex } from '../../infra/platform/secrets.js';
import { SetsByKey } from '../../infra/platform/sets-by-key.js';
import { DealSource } from '../games/deal-source.js';
import { GameCommands } from '../games/game-commands.js';
import { GameIndex } from '../games/game-index.js';
import { GameViews } from '../games/game-views.js';
import type { Game } from '../games/game.js';
import { LobbyService } from '../games/lobby.service.js';
import { NewTerms } from '../games/new-terms.js';
import { Blocks } from '../players/blocks.js';
import type { FindQuickGame } from './quick-games.dto.js';
import { QuickPools } from './quick-pools.js';
import { hasRoomFor, mayFit } from './quick-terms.js';

const MAX_WAITING = 2000;
const NOBODY: ReadonlySet<string> = new Set();

interface Seeker {
  readonly caller: Caller;
  readonly entropy: string;
  resolve(game: Game): void;
  reject(error: unknown): void;
}

/** Seats those who want a game with anybody. Those who ask while others are being seated are seated together. */
@Injectable()
export class QuickGames {
  private readonly waiting = new Map<string, Seeker[]>();

  constructor(
    private readonly pools: QuickPools,
    private readonly newTerms: NewTerms,
    private readonly deals: DealSource,
    private readonly index: GameIndex,
    private readonly commands: GameCommands,
    private readonly lobby: LobbyService,
    private readonly views: GameViews,
    private readonly reader: EventReader,
    private readonly blocks: Blocks,
  ) {}

  /** `triedAt` is when an earlier attempt at this request began, whose outcome is unknown. */
  async find(
    caller: Caller,
    { ruleset, seats, clock, rated, entropy }: FindQuickGame,
    triedAt?: number,
  ): Promise<View> {
    const terms = await this.newTerms.from({
      ruleset,
      seats,
      clock,
      rated,
      visibility: 'public',
      matchVersion: matchVersions.length,
    });
    requirePlayable(termsFaults(terms));
    const earlier = triedAt === undefined ? undefined : await this.joinedSince(caller, terms, triedAt);
    return this.views.afterCommand(earlier ?? (await this.enqueue(terms, caller, entropy ?? '')), caller);
  }

  private enqueue(terms: Terms, caller: Caller, entropy: string): Promise<Game> {
    const key = sha256Hex(canonicalJson(terms));
    const seekers = this.waiting.get(key) ?? [];
    if (seekers.length >= MAX_WAITING) throw new Overloaded();
    const seated = new Promise<Game>((resolve, reject) => seekers.push({ caller, entropy, resolve, reject }));
    if (!this.waiting.has(key)) {
      this.waiting.set(key, seekers);
      void this.serve(key, terms, seekers);
    }
    return seated;
  }

  private async serve(key: string, terms: Terms, seekers: Seeker[]): Promise<void> {
    while (seekers.length > 0) {
      let batch: Seeker[] | undefined;
      try {
        await this.pools.holding(key, () => this.seatAll(terms, (batch = seekers.splice(0))));
      } catch (error) {
        for (const seeker of batch ?? seekers.splice(0)) seeker.reject(error);
      }
    }
    this.waiting.delete(key);
  }

  private async seatAll(terms: Terms, seekers: readonly Seeker[]): Promise<void> {
    const foes = new SetsByKey<string>();
    for (const { playerId, blockedId } of await this.blocks.touching(
      seekers.map(({ caller }) => caller.playerId),
    )) {
      foes.add(playerId, blockedId);
      foes.add(blockedId, playerId);
    }
    const foesOf = ({ caller }: Seeker): ReadonlySet<string> => foes.get(caller.playerId) ?? NOBODY;
    const open = await this.index.openPublicGames(terms.ruleset, (summary) => mayFit(summary, terms));
    // Those who are hard to seat go first, so that the others fill the tables which they have to open.
    for (const seeker of seekers.toSorted((a, b) => foesOf(b).size - foesOf(a).size)) {
      await this.seat(terms, open, seeker, foesOf(seeker)).then(
        (game) => seeker.resolve(game),
        (error: unknown) => seeker.reject(error),
      );
    }
  }

  /** Keeps `open` up to date for the next seeker: by game, oldest first, who sits there. */
  private async seat(
    terms: Terms,
    open: Map<string, string[]>,
    { caller, entropy }: Seeker,
    foes: ReadonlySet<string>,
  ): Promise<Game> {
    const { playerId } = caller;
    const own = [...open].filter(([, seated]) => seated.includes(playerId));
    for (const [id] of [...own, ...open]) {
      const game = await this.tryToJoin(id, playerId, entropy, foes);
      if (game?.state.status !== 'open') open.delete(id);
      if (!game || seatOfPlayer(game.state, playerId) === null) continue;
      open.get(id)?.push(playerId);
      return game;
    }
    const game = await this.lobby.open(this.deals.gameId(), caller, terms, entropy, null);
    open.set(game.state.id, [playerId]);
    return game;
  }

  /** Undefined if the game takes nobody. */
  private tryToJoin(
    id: string,
    playerId: string,
    entropy: string,
    foes: ReadonlySet<string>,
  ): Promise<Game | undefined> {
    return this.commands
      .submit(id, ({ state }, now) =>
        seatOfPlayer(state, playerId) === null && hasRoomFor(state, playerId, foes, now)
          ? { by: 'player', playerId, command: { type: 'join', entropy, bot: null } }
          : null,
      )
      .catch((error: unknown) => {
        if (error instanceof Refusal) return undefined;
        throw error;
      });
  }

  private async joinedSince(caller: Caller, terms: Terms, since: number): Promise<Game | undefined> {
    const games = await this.index.summariesOf(await this.index.activeGameIds(caller.playerId));
    for (const { gameId: id, ruleset, visibility, summary } of games) {
      if (ruleset !== terms.ruleset || visibility !== 'public' || !mayFit(summary, terms)) continue;
      const seatings = (await this.reader.lobbyEvents(id, ['SeatTaken'])).filter(
        ({ at }) => Date.parse(at) >= since,
      );
      if (playerIdsIn(seatings).includes(caller.playerId)) return this.views.visible(id, caller);
    }
    return undefined;
  }
}
