import { ninjitsuV2 as ninjitsu } from '../../dist/domain/rules/ninjitsu/ninjitsu.js';

const MIXES = [['academy'], ['academy', 'cuttle']]
  .flatMap((mix) => [mix, mix, mix, mix])
  .concat([['academy', 'night-school', 'harbour']]);

/** The games of Ninjitsu that the nets learn from, each as often as it is to be played. */
export function setupsFor(seatCounts) {
  return seatCounts.flatMap((seats) =>
    MIXES.map((names) => ({
      seats,
      options: ninjitsu.schemas.options.parse({ decks: names }),
      decks: names.map((name) => ninjitsu.decks.shipped.get(name)),
      deal: null,
    })),
  );
}
