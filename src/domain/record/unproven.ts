import { sameJson } from '../json.js';
import { rulesetOf } from '../match/state.js';
import { type Evidence, lastingSeatings, type Proven } from './evidence.js';

function aboutTheDeal({ state, events }: Proven, { entropy }: Evidence): string[] {
  const last = lastingSeatings(events).at(-1);
  if (!state.position || !last) return [];
  const arranged = state.terms.deal ? ['The deal was arranged: the host chose its first cards.'] : [];
  const decides = `The last entropy, in event ${last.seq}, decides the deal`;
  if (last.entropy === '')
    return [...arranged, `${decides}. It is empty, so the operator could have picked the deal.`];
  const fair =
    last.entropy === entropy
      ? 'It is yours, so the shuffle was fair unless the operator could guess it.'
      : 'The shuffle was fair only if it came from someone who did not know the seed.';
  return [...arranged, `${decides}. ${fair}`];
}

function aboutTheStart({ events }: Proven): string[] {
  if (events.find(({ type }) => type === 'GameStarted')?.cause?.command.type !== 'start') return [];
  return ['The host started early. A host who knew the seed could have waited for a deal that suited them.'];
}

/** A later release may ship other cards under a name, so this is no failure. */
function aboutTheDecks({ state }: Proven): string[] {
  const { decks } = rulesetOf(state);
  return (decks?.named(state.terms.options) ?? []).flatMap((id, index) => {
    const shipped = decks?.shipped.get(id);
    const same = !shipped || sameJson(shipped, state.terms.decks[index]);
    return same ? [] : [`The deck that the record calls "${id}" is not the one that this release ships.`];
  });
}

function aboutTrust({ receipt }: Proven, { keys = [], receipts = [] }: Evidence): string[] {
  if (keys.length > 0 || receipts.some((kept) => kept.publicKey === receipt.publicKey)) return [];
  const what = receipts.length > 0 ? 'What follows your receipt' : 'The record';
  return [
    `${what} is only shown to be consistent: nothing that you gave vouches for its key, ${receipt.publicKey}.`,
  ];
}

/** What a valid record still leaves to trust. */
export function unproven(proven: Proven, evidence: Evidence): string[] {
  return [
    ...aboutTheDeal(proven, evidence),
    ...aboutTheStart(proven),
    ...aboutTheDecks(proven),
    'The operator could see every card, and could have told someone.',
    'Players do not sign their moves, so only a player can tell that a move in their name was not theirs.',
    'Names are not signed, and times are the server’s word.',
    ...aboutTrust(proven, evidence),
  ];
}
