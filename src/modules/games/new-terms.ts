import { Injectable } from '@nestjs/common';
import { defaultTerms } from '../../domain/match/default-terms.js';
import type { Terms } from '../../domain/match/terms.js';
import { currentRulesets } from '../../domain/rules/catalogue.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { invalidRequest } from '../../infra/http/problem.js';
import { parsed } from '../../infra/http/validation.js';
import { DeckStore } from '../decks/deck-store.js';
import type { CreateGame } from './lobby.dto.js';

/** Turns a request for a game into its terms, with the defaults filled in and the decks in full. */
@Injectable()
export class NewTerms {
  constructor(private readonly store: DeckStore) {}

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

  private async decks({ decks }: Ruleset, options: object): Promise<object[]> {
    const found = await Promise.all((decks?.named(options) ?? []).map((id) => this.store.find(id)));
    const detail = 'No deck has this id. GET /v1/decks lists them.';
    const faults = found.flatMap((known, index) =>
      known ? [] : { pointer: `/options/decks/${index}`, detail },
    );
    if (faults.length > 0) throw invalidRequest(faults);
    return found.flatMap((known) => known?.deck ?? []);
  }
}
