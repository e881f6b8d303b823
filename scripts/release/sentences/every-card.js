const VERBS = ['draw', 'play', 'skip', 'steal', 'move', 'swap', 'discard', 'reveal', 'hide', 'peek', 'take'];
const ZONES = ['secret', 'treasure', 'permanent', 'collection', 'hand', 'discards'];
const COUNTED = ['your-secrets', 'your-treasures', 'your-permanents', 'your-hand', 'opponents-secrets'];
const AMOUNTS = [-2, -1, 0, 1, 2];

/** Every way to take one value for each field. `undefined` leaves the field out. */
function combinations(fields) {
  return Object.entries(fields).reduce(
    (made, [name, values]) =>
      made.flatMap((item) =>
        values.map((value) => (value === undefined ? item : { ...item, [name]: value })),
      ),
    [{}],
  );
}

const orNone = (...values) => [undefined, ...values];

/** The release itself says which cards it takes, so nothing here repeats its refusals. */
function takes({ readDeck }, card, deck = {}) {
  const text = JSON.stringify({ name: 'Own', ...deck, cards: [{ id: 'card', name: 'Card', ...card }] });
  return readDeck(Buffer.from(text)).faults.length === 0;
}

/** Every step that a trap can have, with one small and one larger number where it counts. */
export function everyStep(rules) {
  const widened = (steps, fields) =>
    steps
      .flatMap((step) => combinations(fields).map((more) => ({ ...step, ...more })))
      .filter((step) => takes(rules, { trap: [step] }));
  const reaches = widened(combinations({ do: VERBS, cards: orNone(...ZONES) }), {
    of: orNone('victim', 'opponent', 'anyone', 'opponents', 'everyone'),
    to: orNone('victim', 'opponent'),
  });
  const counted = widened(reaches, { count: orNone(2, 'all') });
  return [
    ...widened(counted, { by: orNone('owner', 'victim', 'chance'), may: orNone(true) }),
    ...widened(counted, { atMost: [1, 3] }),
  ];
}

export const isAction = (rules, step) => takes(rules, { action: [step] });

export const EVERY_ONGOING = [
  ...combinations({ extraDraw: [1, 2] }),
  ...combinations({ bonus: AMOUNTS, per: orNone(...COUNTED) }),
  ...combinations({ target: AMOUNTS }),
  ...combinations({ protects: ['treasure', 'permanent'] }),
  { trapProof: true },
];

/** The arguments of a `card` instruction for every sentence that a card can bear. */
export function everyCard(rules, steps) {
  const keys = combinations({ base: AMOUNTS, plus: [-1, 0, 2], per: COUNTED });
  const twoSteps = [{ do: 'draw' }, { do: 'play', count: 2 }];
  const twoEffects = [{ extraDraw: 1 }, { trapProof: true }];
  const cards = [
    ...combinations({ points: orNone(...AMOUNTS) }),
    { points: 3, action: twoSteps, trap: twoSteps, key: keys[0], chest: twoEffects, permanent: twoEffects },
    ...keys.map((key) => ({ key })),
    ...EVERY_ONGOING.flatMap((effect) => [{ points: 1, chest: [effect] }, { permanent: [effect] }]),
    ...steps.map((step) => (isAction(rules, step) ? { action: [step] } : { trap: [step] })),
  ];
  // A guest's card reads differently only where it names a whole collection.
  const guests = cards.filter((card) => (card.action ?? card.trap)?.[0].cards === 'collection');
  return [...cards.map((card) => [card]), ...guests.map((card) => [card, { guest: true }])].filter((args) =>
    takes(rules, ...args),
  );
}
