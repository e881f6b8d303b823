import type { Attachment } from './progress-schemas.js';
import { cardOf, findPlaced, hasLeft, holderOf, type State } from './state.js';
import type { NinjitsuPlay } from './types.js';

/** The next card that stole the same host. While it is there, it decides where the host goes back to. */
export function thiefAbove({ attachments }: State, slot: number): Attachment | undefined {
  const index = attachments.findIndex((attachment) => attachment.slot === slot);
  return attachments
    .slice(index + 1)
    .find(({ host, backTo }) => host === attachments[index]?.host && backTo !== null);
}

/** Ends the attachments whose card or host has left play. The latest goes first. One that follows its host goes after it. */
export function sweepAttachments(play: NinjitsuPlay): void {
  const { state } = play;
  for (let index = state.attachments.length - 1; index >= 0; index--) {
    const attachment = state.attachments[index];
    if (!attachment) continue;
    const { slot, card, host, backTo } = attachment;
    const hostCard = findPlaced(state, host);
    const holder = holderOf(state, slot);
    const isThere = holder >= 0;
    const from = holderOf(state, host);
    const { follows, bound, cards } = cardOf(state, card).attach ?? {};
    const hasHost = hostCard !== undefined && (hostCard.as !== 'secret' || cards === 'secret');
    if (isThere && hasHost && (holder === from || !bound)) {
      if (holder === from || !follows) continue;
      play.emit({ type: 'AttachmentMoved', data: { slot, card, from: holder, to: from } });
      index = state.attachments.length;
      continue;
    }
    const goesBack =
      hasHost && backTo !== null && backTo !== from && !hasLeft(state, backTo) && !thiefAbove(state, slot);
    const returned = goesBack ? { from, to: backTo, card: hostCard.card } : null;
    const discardedBy = isThere ? holder : null;
    play.emit({ type: 'AttachmentEnded', data: { slot, card, host, discardedBy, returned } });
    // The discarded card may have been a host itself.
    index = state.attachments.length;
  }
}
