import { Injectable } from '@nestjs/common';
import { invalidRequest } from '../http/problem.js';
import { parsed } from '../http/validation.js';
import { defaultTerms } from '../match/default-terms.js';
import type { Terms } from '../match/terms.js';
import { currentRulesets } from '../rules/catalogue.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { CreateGame } from './lobby.dto.js';

/** Turns a request for a game into its terms, with the defaults filled in and the decks in full. */
@Injectable()
export class NewTerms {
  async from(request: CreateGame): Promise<Terms> {
    const ruleset = currentRulesets.get(request.ruleset);
    if (!ruleset) throw invalidRequest([{ pointer: '/ruleset', detail: 'No such ruleset.' }]);
    const defaults = defaultTerms(
      ruleset,
      parsed(ruleset.schemas.options, request.options ?? {}, '/options'),
    );
    const { seats, clock } = request;
    return {
      ...defaults,
      seats,
      visibility: request.visibility ?? defaults.visibility,
      decks: await this.decks(ruleset, defaults.options),
      deal: request.deal?.length ? request.deal : null,
      clock: clock
        ? {
            startSeconds: clock.startSeconds,
            incrementSeconds: clock.incrementSeconds,
            capSeconds: clock.capSeconds,
            onTimeout: clock.onTimeout,
          }
        : null,
    };
  }

  private decks({ decks }: Ruleset, options: object): Promise<object[]> {
    const found = (decks?.named(options) ?? []).map((id, index) => {
      const deck = decks?.shipped.get(id);
      if (!deck)
        throw invalidRequest([{ pointer: `/options/decks/${index}`, detail: 'No deck has this id.' }]);
      return deck;
    });
    return Promise.resolve(found);
  }
}
