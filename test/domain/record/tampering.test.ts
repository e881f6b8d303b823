import { nodePrimitives } from '../../../src/infra/platform/node-primitives.js';
import { RULESETS } from '../../support/games.js';
import { termsFor, TestMatch } from '../../support/match.js';
import {
  judge,
  OTHER_SIGNER,
  playOn,
  receiptAt,
  recordOf,
  resealed,
  SIGNER,
  verdict,
} from '../../support/records.js';

describe.each(RULESETS)('a record of %s', (ruleset) => {
  const terms = termsFor(ruleset, { seats: 3 });
  const match = playOn(TestMatch.started(terms));
  const genuine = recordOf(match);
  const last = genuine.events.length;
  const everySeq = genuine.events.map(({ seq }) => seq);
  /** The lobby, the deal, the first moves and the end. */
  const sampled = everySeq.filter((seq) => seq <= 14 || seq >= last - 2);
  const shuffleSeq = genuine.events.find(({ data }) => data.stream === 0).seq;
  const seqOf = (type) => genuine.events.find((event) => event.type === type).seq;
  const moveSeqs = genuine.events.filter(({ cause }) => cause?.command.type === 'move').map(({ seq }) => seq);

  function changed(change) {
    const record = recordOf(match);
    change(record.events, record);
    return record;
  }

  it('is valid as it was made', () => {
    expect(verdict(genuine)).toBe('valid');
    expect(resealed(genuine)).toEqual(genuine);
  });

  describe('is caught at the very event', () => {
    it('that was changed, in any of its fields', () => {
      const changes = [
        (event) => (event.data.extra = 1),
        (event) => (event.at = '2027-01-01T00:00:00.001Z'),
        (event) => (event.type += 's'),
        (event) => (event.hash = '0'.repeat(64)),
        (event) => (event.seq += 1),
        (event) => (event.note = 'unsigned'),
        (event) => (event.cause = event.cause ? undefined : genuine.events[0].cause),
      ];
      for (const seq of sampled) {
        const record = changed((events) => changes[seq % changes.length]!(events[seq - 1]));
        expect(verdict(record)).toBe(`chain at ${seq}`);
      }
    });

    it('that was dropped', () => {
      for (const seq of sampled) {
        const check = seq === 1 ? 'commitment' : seq === last ? 'ending' : 'chain';
        expect(verdict(changed((events) => events.splice(seq - 1, 1)))).toBe(`${check} at ${seq}`);
      }
    });

    it('that was added', () => {
      for (const seq of sampled) {
        const record = changed((events) => events.splice(seq, 0, { ...events[seq - 1], seq: seq + 1 }));
        expect(verdict(record)).toBe(`chain at ${seq + 1}`);
      }
    });

    it('that changed places with the next, renumbered or not', () => {
      for (const seq of sampled.slice(1, -1)) {
        const record = changed((events) => {
          events.splice(seq - 1, 2, events[seq], events[seq - 1]);
          if (seq % 2) events.forEach((event, index) => (event.seq = index + 1));
        });
        expect(verdict(record)).toBe(`chain at ${seq}`);
      }
    });

    it('where it was cut off, though its receipt is genuine', () => {
      for (const seq of sampled.slice(0, -1)) {
        const record = { ...genuine, events: genuine.events.slice(0, seq), receipt: receiptAt(genuine, seq) };
        expect(verdict(record)).toBe(`ending at ${seq + 1}`);
      }
    });

    it('whose entropy was changed', () => {
      const record = changed(([, , seating]) => (seating.data.entropy = seating.cause.command.entropy = 'x'));

      expect(verdict(record)).toBe('chain at 3');
      expect(verdict(resealed(record))).toBe(`rules at ${shuffleSeq}`);
    });
  });

  it('is caught with another seed, or another id', () => {
    expect(verdict({ ...genuine, seed: 'ab'.repeat(32) })).toBe('commitment at 1');
    expect(verdict(resealed({ ...genuine, seed: 'ab'.repeat(32) }))).toBe('commitment at 1');
    expect(verdict({ ...genuine, gameId: genuine.players[0].id })).toBe('chain at 1');
  });

  it.each([
    ['a wrong signature', { ...genuine.receipt, signature: SIGNER.sign('something else') }],
    ['a signature by another key', { ...genuine.receipt, publicKey: OTHER_SIGNER.publicKey }],
    ['a receipt for an earlier event', receiptAt(genuine, last - 1)],
    ['a receipt for another game', receiptAt({ ...genuine, gameId: genuine.players[0].id }, last)],
    ['no receipt', undefined],
  ])('is caught with %s', (_, receipt) => {
    expect(verdict({ ...genuine, receipt })).toBe(`receipt at ${last}`);
  });

  describe('that was hashed and signed again is caught', () => {
    const forged = (change) => judge(resealed(changed(change)));
    const failure = (seq, reason) => ({ seq, reason: expect.stringContaining(reason) });

    it('with a card that the seat did not hold', () => {
      const { seq, cause } = genuine.events.find((event) => event.cause?.command.move?.card);
      const { seat, move } = cause.command;
      const [card, hands] = [
        move.card,
        TestMatch.started(terms)
          .view('all')
          .table.seats.map(({ hand }) => hand),
      ];
      const foreign = hands.flat().find((each) => !hands[seat].includes(each));
      const played = JSON.parse(JSON.stringify(genuine.events[seq - 1]).replaceAll(card, foreign));

      expect(forged((events) => (events[seq - 1] = played)).failure).toEqual(failure(seq, 'do not allow'));
    });

    it('with a move by someone else than the seat’s player', () => {
      const seq = moveSeqs[5];
      const other = genuine.players.find(({ id }) => id !== genuine.events[seq - 1].cause.playerId);
      const asBot = (event) => (event.cause = { by: 'bot', command: event.cause.command });

      expect(forged((events) => (events[seq - 1].cause.playerId = other.id)).failure).toEqual(
        failure(seq, 'not yours'),
      );
      expect(forged((events) => asBot(events[seq - 1])).failure).toEqual(failure(seq, 'has no bot'));
    });

    it('with a stacked shuffle', () => {
      const stack = ({ cards, piles }) => (cards ?? piles).reverse();

      expect(forged((events) => stack(events[shuffleSeq - 1].data)).failure).toEqual(
        failure(shuffleSeq, '/0 the rules give'),
      );
    });

    it('with a wrong score', () => {
      expect(forged((events) => events.at(-1).data.scores[1]++).failure).toEqual(
        failure(last, '/data/scores/1'),
      );
    });

    it('with time that runs backwards', () => {
      const seq = moveSeqs[3];

      expect(forged((events) => (events[seq - 1].at = '2026-01-01T00:00:00.000Z')).failure).toEqual(
        failure(seq, '/at'),
      );
    });

    it('with an event that no command gave, or a move after the end', () => {
      const [seq, ending] = [moveSeqs[3], genuine.events.at(-1)];

      expect(forged((events) => events.splice(seq - 1, Infinity, ending)).failure).toEqual(
        failure(seq, 'No command'),
      );
      expect(forged((events) => events.push(events[seq - 1])).failure).toEqual(
        failure(last + 1, 'is finished'),
      );
    });
  });

  describe('that was rewritten consistently is valid, until it meets', () => {
    it('a receipt from after the fork', () => {
      const rewritten = recordOf(playOn(playOn(TestMatch.started(terms), 1, 5), 'other moves'));
      const fork = everySeq.find((seq) => rewritten.events[seq - 1].hash !== genuine.events[seq - 1].hash);

      expect(verdict(rewritten, { receipts: [receiptAt(genuine, fork - 1)] })).toBe('valid');
      expect(verdict(rewritten, { receipts: [receiptAt(genuine, last), receiptAt(genuine, fork)] })).toBe(
        `kept-receipt at ${fork}`,
      );
    });

    it('a receipt for an event that it lacks', () => {
      const shortened = playOn(TestMatch.started(terms), 1, 5);
      shortened.run({ by: 'operator', command: { type: 'cancel' } });

      expect(verdict(recordOf(shortened))).toBe('valid');
      expect(verdict(recordOf(shortened), { receipts: [genuine.receipt] })).toBe(`kept-receipt at ${last}`);
    });

    it('the entropy that it dropped', () => {
      const redealt = new TestMatch(terms);
      redealt.join(1);
      redealt.by(2, { type: 'join', entropy: 'chosen by the operator', bot: null });
      const record = recordOf(playOn(redealt));

      expect(verdict(record, { entropy: 'entropy 1' })).toBe('valid');
      expect(verdict(record, { entropy: 'entropy 2' })).toBe(`kept-entropy at ${seqOf('GameStarted')}`);
    });

    it('the commitment to the first seed', () => {
      const reseeded = recordOf(playOn(TestMatch.started(terms, 'another seed')));

      expect(verdict(reseeded)).toBe('valid');
      expect(verdict(reseeded, { commitment: nodePrimitives.sha256(genuine.seed) })).toBe(
        'kept-commitment at 1',
      );
      expect(verdict(reseeded, { receipts: [receiptAt(genuine, 2)] })).toBe('kept-receipt at 2');
    });

    it('the server’s real key', () => {
      const record = { ...genuine, receipt: receiptAt(genuine, last, OTHER_SIGNER) };

      expect(verdict(record, { keys: [SIGNER.publicKey, OTHER_SIGNER.publicKey] })).toBe('valid');
      expect(verdict(record, { keys: [SIGNER.publicKey] })).toBe(`kept-key at ${last}`);
    });
  });
});

describe('a changed deck', () => {
  const match = playOn(TestMatch.started(termsFor('ninjitsu')));
  function withDeck(change) {
    const record = recordOf(match);
    const [{ data, cause }] = record.events;
    for (const { decks } of [data, cause.command.terms]) change(decks[0]);
    return record;
  }

  it('breaks the chain at its first event', () => {
    expect(verdict(withDeck((deck) => deck.cards[0].points++))).toBe('chain at 1');
  });

  it('gives another shuffle, if it is hashed again', () => {
    const { seq } = match.events.find(({ type }) => type === 'DeckShuffled')!;

    expect(verdict(resealed(withDeck((deck) => deck.cards.pop())))).toBe(`rules at ${seq}`);
  });

  it('is pointed out, and contradicts a receipt, even if the game stays the same', () => {
    const record = resealed(withDeck((deck) => (deck.cards[0].name = 'Renamed')));

    expect(judge(record).unproven).toContainEqual(
      expect.stringContaining('not the one that this release ships'),
    );
    expect(verdict(record, { receipts: [receiptAt(recordOf(match), 2)] })).toBe('kept-receipt at 2');
  });
});
