import { api, at, randomHex, unwrap } from '../api/client.js';
import type { GameView } from '../api/types.js';
import { latest, Saved } from '../platform/saved.js';
import type { Kept } from '../worker/jobs.js';

export const kept = new Saved<Record<string, Kept>>('kept', {});

function amend({ id, commitment }: GameView, change: (before: Kept) => Partial<Kept>): void {
  const before = kept.get()[id] ?? { commitment, entropies: [], receipts: [] };
  kept.set(latest({ ...kept.get(), [id]: { ...before, ...change(before) } }));
}

export function keepCommitment(view: GameView): void {
  if (!(view.id in kept.get())) amend(view, () => ({}));
}

/** Makes a request that fills a seat, with fresh entropy, and keeps that. */
export async function withEntropy(request: (entropy: string) => Promise<GameView>): Promise<GameView> {
  const entropy = randomHex();
  const view = await request(entropy);
  amend(view, ({ entropies }) => ({ entropies: [...entropies, entropy] }));
  return view;
}

export async function keepReceipt(view: GameView): Promise<void> {
  const receipt = await unwrap(api.GET('/v1/games/{id}/receipt', at(view.id)));
  amend(view, ({ receipts }) =>
    receipts.some(({ version }) => version >= receipt.version)
      ? {}
      : { receipts: [...receipts.slice(0, 1), receipt] },
  );
}
