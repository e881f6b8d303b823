import { say, type Text } from '../../domain/messages/message.js';
import { SpokenError } from '../../domain/messages/spoken-error.js';

/** A reason is stored with its game in English, also by earlier releases. */
function reasonText(reason: string): Text {
  if (reason === 'it has no events') return say('trouble.noEvents');
  const [, seq, how] = /^event (\d+) (is missing|cannot be folded)$/.exec(reason) ?? [];
  if (!seq) return reason;
  return say(how === 'is missing' ? 'trouble.eventMissing' : 'trouble.eventBroken', { seq: Number(seq) });
}

/** A game whose stored events cannot be folded. `reason` names no card, so anyone may be told it. */
export class DamagedGame extends SpokenError {
  constructor(
    readonly gameId: string,
    readonly reason: string,
    options?: ErrorOptions,
  ) {
    super(say('trouble.damaged', { id: gameId, reason: reasonText(reason) }), options);
  }
}
