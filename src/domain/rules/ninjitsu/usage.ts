import type { StoredEvent } from './events.js';

/** What happened to the copies of one card, over many games. */
export interface Usage {
  drawn: number;
  action: number;
  treasure: number;
  secret: number;
  permanent: number;
  reaction: number;
  curse: number;
  stolen: number;
  sprung: number;
  discarded: number;
  /** Each seat that played the card in a game counts once. */
  players: number;
  /** The wins of those seats, a shared win counting as its share. */
  wins: number;
}

const PLAYED = {
  ActionPlayed: 'action',
  TreasurePlayed: 'treasure',
  SecretPlayed: 'secret',
  PermanentPlayed: 'permanent',
  ReactionPlayed: 'reaction',
  CursePlayed: 'curse',
} as const;

export class UsageTally {
  private readonly usages = new Map<string, Usage>();

  of(card: string): Usage {
    const usage = this.usages.get(card) ?? {
      ...{ drawn: 0, action: 0, treasure: 0, secret: 0, permanent: 0, reaction: 0, curse: 0 },
      ...{ stolen: 0, sprung: 0, discarded: 0, players: 0, wins: 0 },
    };
    this.usages.set(card, usage);
    return usage;
  }

  addGame(events: readonly StoredEvent[], winners: readonly number[]): void {
    const players = new Map<string, Set<number>>();
    for (const event of events) {
      switch (event.type) {
        case 'CardsDealt':
          for (const card of event.data.cards) this.of(card).drawn++;
          break;
        case 'CardDrawn':
          this.of(event.data.card).drawn++;
          break;
        case 'ActionPlayed':
        case 'TreasurePlayed':
        case 'SecretPlayed':
        case 'ReactionPlayed':
        case 'CursePlayed':
        case 'PermanentPlayed': {
          const { card, seat } = event.data;
          this.of(card)[PLAYED[event.type]]++;
          players.set(card, (players.get(card) ?? new Set<number>()).add(seat));
          break;
        }
        case 'SecretStolen':
        case 'CardStolen':
          this.of(event.data.card).stolen++;
          break;
        case 'TrapTriggered':
          this.of(event.data.card).sprung++;
          break;
        case 'CardDiscarded':
          this.of(event.data.card).discarded++;
          break;
        default:
      }
    }
    for (const [card, seats] of players) {
      this.of(card).players += seats.size;
      this.of(card).wins += winners.filter((seat) => seats.has(seat)).length / winners.length;
    }
  }
}
