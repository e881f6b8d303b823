import { Injectable } from '@nestjs/common';
import { playerIdsIn } from '../../domain/match/redact.js';
import { sealerOf } from '../../domain/record/chain.js';
import { RECORD_FORMAT, type RecordedPlayer } from '../../domain/record/format.js';
import type { Attested } from '../../domain/record/receipt.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import type { EventRow } from '../../infra/event-store/event-row.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import { PacedReads } from '../games/paced-reads.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { SigningKeys } from './signing-keys.js';

function eventText({ seq, at, type, data, cause, hash }: EventRow): string {
  const start = `"seq":${seq},"at":"${at.toISOString()}","type":${JSON.stringify(type)},"data":${data}`;
  return `{${start}${cause === null ? '' : `,"cause":${cause}`},"hash":${JSON.stringify(hash)}}`;
}

/** Writes the records of ended games, in pieces and without parsing, so that a large one stalls nobody. */
@Injectable()
export class StoredRecords {
  constructor(
    private readonly reader: EventReader,
    private readonly reads: PacedReads,
    private readonly directory: PlayerDirectory,
    private readonly keys: SigningKeys,
  ) {}

  /** Everyone who ever took a seat, in that order. */
  async players(gameId: string): Promise<RecordedPlayer[]> {
    const ids = [...new Set(playerIdsIn(await this.reader.lobbyEvents(gameId, ['SeatTaken'])))];
    const names = await this.directory.distinctNames(ids);
    return ids.map((id) => ({ id, name: names(id) }));
  }

  /** The JSON list of a game's events. */
  async *events(game: Pick<Attested, 'id' | 'version'>, holder = 'operator'): AsyncGenerator<string> {
    let separator = '[';
    for await (const { rows } of this.reads.slices(holder, game)) {
      yield separator + rows.map(eventText).join(',');
      separator = ',';
    }
    yield ']';
  }

  /** One line of JSON. The caller has made sure that the game has ended. */
  async *record(game: Attested, holder: string): AsyncGenerator<string> {
    const secrets = await this.reader.secrets(game.id);
    if (!secrets) throw new Error(`Game ${game.id} has no seed.`);
    const [receipt, players] = [await this.keys.receiptFor(game), await this.players(game.id)];
    yield `{"format":"${RECORD_FORMAT}","gameId":"${game.id}","seed":"${secrets.seed}","events":`;
    yield* this.events(game, holder);
    yield `,"receipt":${JSON.stringify(receipt)},"players":${JSON.stringify(players)}}\n`;
  }

  /** The record of a game that is known to have ended. It gives nothing for one that is set aside as damaged. */
  async *recordOf(id: string, holder: string): AsyncGenerator<string> {
    const [stored, secrets] = await Promise.all([this.reader.head(id), this.reader.secrets(id)]);
    if (!stored || !secrets) throw new Error(`Game ${id} has lost its head or its seed. Run makimono audit.`);
    if (stored.damage) return;
    const { commitment } = sealerOf(nodePrimitives, id, secrets.seed);
    yield* this.record({ id, version: stored.version, head: stored.head, commitment }, holder);
  }
}
