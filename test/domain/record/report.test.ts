import { termsFor, TestMatch } from '../../support/match.js';
import { fixture, judge, playOn, receiptAt, recordOf, SIGNER } from '../../support/records.js';

const record = recordOf(playOn(TestMatch.started(termsFor('ninjan', { seats: 3 }))));
const outcomes = ({ checks }) => checks.map(({ name, outcome }) => `${name} ${outcome}`);
const unproven = (...given: Parameters<typeof judge>) => judge(...given).unproven.join('\n');

describe('a report', () => {
  it('has a check for each thing kept', () => {
    const { commitment } = record.receipt;
    const kept = {
      keys: [SIGNER.publicKey],
      commitment,
      entropy: 'entropy 1',
      receipts: [receiptAt(record, 9)],
    };
    const names = 'commitment chain rules ending receipt kept-key kept-commitment kept-entropy kept-receipt';

    expect(outcomes(judge(record, kept))).toEqual(names.split(' ').map((name) => `${name} passed`));
  });

  it('passes no check that it did not finish', () => {
    const report = judge({ ...record, events: record.events.toSpliced(9, 1) }, { entropy: 'entropy 1' });

    expect(outcomes(report)).toEqual([
      'commitment passed',
      'chain failed',
      'rules skipped',
      'ending skipped',
      'receipt skipped',
      'kept-entropy skipped',
    ]);
    expect(report.unproven).toEqual([]);
  });

  it('does not take a made-up receipt as proof of a rewrite', () => {
    const receipts = [{ ...receiptAt(record, 9), head: '0'.repeat(64) }];

    expect(judge(record, { receipts }).failure?.reason).toContain('proves nothing');
  });

  it('says what no record proves', () => {
    expect(unproven(record)).toMatch(/operator could see every card[^]*do not sign[^]*Names are not signed/);
  });

  it('says that a record is only consistent, until something vouches for its key', () => {
    expect(unproven(record)).toContain('only shown to be consistent');
    expect(unproven(record, { keys: [SIGNER.publicKey] })).not.toContain('consistent');
    expect(unproven(record, { receipts: [receiptAt(record, 2)] })).not.toContain('consistent');
  });

  it('says whose entropy decided the deal', () => {
    expect(unproven(record, { entropy: 'entropy 1' })).toMatch(/event 4.*someone who did not know the seed/);
    expect(unproven(record, { entropy: 'entropy 2' })).toMatch(/event 4.*It is yours/);
    expect(unproven(fixture('ninjan-by-post'))).toContain('It is empty, so the operator could have picked');
  });

  it('says that the host chose the moment of an early start', () => {
    expect(unproven(record)).not.toContain('started early');
    expect(unproven(fixture('ninjan-by-post'))).toContain('started early');
  });

  it('does not count the entropy of a player who left before the start', () => {
    expect(judge(fixture('ninjan-by-post'), { entropy: 'entropy of Zoë' }).failure?.reason).toContain(
      'No seat',
    );
  });

  it('says that a deal was arranged', () => {
    expect(judge(record).arranged).toBe(false);
    expect(judge(fixture('ninjitsu-own-deck')).arranged).toBe(true);
    expect(unproven(fixture('ninjitsu-own-deck'))).toContain('arranged');
  });
});
