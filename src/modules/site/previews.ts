import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { hasEnded } from '../../domain/match/state.js';
import { say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import { sceneText } from '../../domain/pictures/scene-text.js';
import { rulesetVersions } from '../../domain/rules/catalogue.js';
import { standingsOf } from '../../domain/tournament/standings.js';
import { activePlayers } from '../../domain/tournament/tournament.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { GameLoader } from '../games/game-loader.js';
import { GameScenes } from '../games/game-scenes.js';
import { SharedPictures } from '../pictures/shared-pictures.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { TournamentStore } from '../tournaments/tournament-store.js';

const PAGE = /^\/(?<kind>games|embed|tournaments)\/(?<id>[^/]+)(?<replay>\/replay)?\/?$/;
const MOST_WINNERS = 5;

/** What a link to a page is shown as elsewhere. */
export interface Preview {
  readonly title: string;
  readonly description: string;
  /** With the moment that the link names, and nothing else of its query, which can hold an invite. */
  readonly url: string;
  readonly table?: {
    readonly id: string;
    readonly query: string;
    readonly picture: string;
    readonly text: string;
  };
}

/** It asks as a spectator with no token, and has nothing to say of what is private. */
@Injectable()
export class Previews {
  constructor(
    private readonly games: GameLoader,
    private readonly scenes: GameScenes,
    private readonly pictures: SharedPictures,
    private readonly tournaments: TournamentStore,
    private readonly directory: PlayerDirectory,
    private readonly publicUrl: PublicUrl,
  ) {}

  async of({ pathname, searchParams }: URL, holder: string, speech: Speech): Promise<Preview | undefined> {
    const { kind, id = '', replay } = PAGE.exec(pathname)?.groups ?? {};
    if (!isUUID(id, 'loose')) return undefined;
    if (kind === 'tournaments') return this.ofTournament(id.toLowerCase(), speech);
    const moment = replay || kind === 'embed' ? searchParams : new URLSearchParams();
    return this.ofGame(id.toLowerCase(), replay !== undefined || moment.has('at'), moment, holder, speech);
  }

  private async ofGame(
    id: string,
    asReplay: boolean,
    asked: URLSearchParams,
    holder: string,
    speech: Speech,
  ): Promise<Preview | undefined> {
    const state = (await this.games.current(id))?.state;
    if (!state || state.terms.visibility === 'private') return undefined;
    // A link that people have edited still shows its game.
    const [seq, eyes] = [Number(asked.get('at')), asked.get('as') ?? ''];
    const at = Number.isInteger(seq) && seq >= 1 && seq <= state.version ? seq : undefined;
    const as =
      hasEnded(state) && ['all', ...state.seats.keys()].map(String).includes(eyes) ? eyes : undefined;
    const { scene } = await this.scenes.of(id, null, { at, as }, holder, speech);

    const isReplay = asReplay && hasEnded(state);
    const query = [at && `at=${at}`, as && `as=${as}`].filter(Boolean).join('&');
    const players = scene.seats.filter(({ isFree }) => !isFree).map(({ name }) => name);
    const title =
      players.length > 0 ? say('preview.game', { heading: scene.heading, players }) : scene.heading;
    return {
      title: speech.text(isReplay ? say('preview.replay', { title }) : title),
      description: [scene.stage, scene.status].filter(Boolean).join(' · '),
      url: this.publicUrl.of(isReplay ? `/games/${id}/replay${query && `?${query}`}` : `/games/${id}`),
      table: {
        id,
        query,
        picture: this.pictures.urlOf({ id, at: at ?? state.version, as, language: speech.language }),
        text: sceneText(scene, speech),
      },
    };
  }

  private async ofTournament(id: string, speech: Speech): Promise<Preview | undefined> {
    const tournament = (await this.tournaments.load(id))?.tournament;
    if (!tournament || tournament.terms.game.visibility === 'private') return undefined;
    const { terms, status, rounds } = tournament;
    const first = status === 'finished' ? standingsOf(tournament).filter(({ rank }) => rank === 1) : [];
    const winnerIds = first.slice(0, MOST_WINNERS).map(({ playerId }) => playerId);
    const nameOf = await this.directory.namesOf(winnerIds);
    const description = say('preview.tournament', {
      game: rulesetVersions.get(terms.game.ruleset)?.[0].name ?? terms.game.ruleset,
      count: activePlayers(tournament).length,
      status,
      round: Math.max(1, rounds.length),
      winners: winnerIds.map(nameOf),
    });
    return {
      title: terms.name,
      description: speech.text(description),
      url: this.publicUrl.of(`/tournaments/${id}`),
    };
  }
}
