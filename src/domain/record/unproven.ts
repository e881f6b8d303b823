import { sameJson } from '../json.js';
import { rulesetOf } from '../match/state.js';
import { type Message, say } from '../messages/message.js';
import { type Evidence, lastingSeatings, type Proven } from './evidence.js';

function aboutTheDeal({ state, events }: Proven, { entropy }: Evidence): Message[] {
  const last = lastingSeatings(events).at(-1);
  if (!state.position || !last) return [];
  const arranged = state.terms.deal ? [say('unproven.arranged')] : [];
  const { seq } = last;
  if (last.entropy === '') return [...arranged, say('unproven.emptyEntropy', { seq })];
  return [
    ...arranged,
    say(last.entropy === entropy ? 'unproven.yourEntropy' : 'unproven.otherEntropy', { seq }),
  ];
}

function aboutTheAbsent({ events }: Proven): Message[] {
  return events.flatMap(({ cause }) =>
    cause?.command.type === 'seat-absent' ? say('unproven.absent', { seat: cause.command.seat }) : [],
  );
}

function aboutTheStart({ events }: Proven): Message[] {
  if (events.find(({ type }) => type === 'GameStarted')?.cause?.command.type !== 'start') return [];
  return [say('unproven.earlyStart')];
}

/** A later release may ship other cards under a name, so this is no failure. */
function aboutTheDecks({ state }: Proven): Message[] {
  const { decks } = rulesetOf(state);
  return (decks?.named(state.terms.options) ?? []).flatMap((id, index) => {
    const shipped = decks?.shipped.get(id);
    const same = !shipped || sameJson(shipped, state.terms.decks[index]);
    return same ? [] : [say('unproven.otherDeck', { id })];
  });
}

function aboutTrust({ receipt }: Proven, { keys = [], receipts = [] }: Evidence): Message[] {
  if (keys.length > 0 || receipts.some((kept) => kept.publicKey === receipt.publicKey)) return [];
  return [say('unproven.key', { afterReceipt: receipts.length > 0, key: receipt.publicKey })];
}

/** What a valid record still leaves to trust. */
export function unproven(proven: Proven, evidence: Evidence): Message[] {
  return [
    ...aboutTheDeal(proven, evidence),
    ...aboutTheAbsent(proven),
    ...aboutTheStart(proven),
    ...aboutTheDecks(proven),
    say('unproven.operator'),
    say('unproven.moves'),
    say('unproven.names'),
    ...aboutTrust(proven, evidence),
  ];
}
