import { Injectable } from '@nestjs/common';
import { chooseTerms, decksNamedIn, type TermsRequest } from '../../domain/match/choose-terms.js';
import type { Terms } from '../../domain/match/terms.js';
import { say } from '../../domain/messages/message.js';
import { invalidRequest } from '../../infra/http/problem.js';
import { DeckStore } from '../decks/deck-store.js';
import type { CreateGame } from './lobby.dto.js';

/** A request's fields, which a quick game and a tournament fill in too. */
type Asked = Pick<CreateGame, keyof CreateGame>;

function termsRequest(body: Asked): TermsRequest {
  const { ruleset, seats, visibility, deal, clock, rated, holidays } = body;
  return {
    ruleset,
    rulesVersion: body.rulesVersion ?? undefined,
    matchVersion: body.matchVersion ?? undefined,
    options: body.options ?? {},
    given: {
      seats,
      ...(visibility && { visibility }),
      ...(rated && { rated }),
      ...(holidays === false && { holidays }),
      reserved: [...new Set(body.reserved?.map((id) => id.toLowerCase()))],
      deal: deal?.length ? deal : null,
      clock: clock
        ? {
            startSeconds: clock.startSeconds,
            incrementSeconds: clock.incrementSeconds,
            capSeconds: clock.capSeconds,
            onTimeout: clock.onTimeout,
          }
        : null,
    },
  };
}

/** Turns a request for a game into its terms, with the defaults filled in and the decks in full. */
@Injectable()
export class NewTerms {
  constructor(private readonly store: DeckStore) {}

  async from(body: Asked): Promise<Terms> {
    const request = termsRequest(body);
    const chosen = chooseTerms(request, {
      byName: await this.uploadedDecks(decksNamedIn(request)),
      missing: () => say('lookup.deckOfGame'),
    });
    if ('faults' in chosen) throw invalidRequest(chosen.faults);
    return chosen.terms;
  }

  /** The shipped decks are left out, because each version of the rules has its own. */
  private async uploadedDecks(ids: readonly string[]): Promise<Map<string, object>> {
    const decks = new Map<string, object>();
    for (const id of ids) {
      const known = await this.store.find(id);
      if (known && !known.summary.shipped) decks.set(id, known.deck);
    }
    return decks;
  }
}
