import { ApiError } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { commaListed, isolated, t } from '../platform/words.js';

/** The server's words for these speak of ids, fields or decisions. */
const BY_CODE: Partial<Record<string, string>> = {
  'invite-required': t('web.fault.invite'),
  'game-not-found': t('web.fault.noGame'),
  'wrong-decision': t('web.fault.movedOn'),
  'not-your-turn': t('web.fault.movedOn'),
  'unexpected-answer': t('web.fault.oddAnswer'),
  'body-too-large': t('web.fault.tooLarge'),
};

function faultWords({ pointer, detail, message }: Schemas['Fault']): string {
  const { key = '', params = {} } = message ?? {};
  const [min, max] = [Number(params.min), Number(params.max)];
  switch (key) {
    case 'field.text':
      return min > 0 ? t('web.fault.length', { min, max }) : t('web.fault.tooLong', { max });
    case 'field.shortText':
      return t('web.fault.tooLong', { max });
    case 'field.integer':
      return t('web.fault.wholeNumber', { min, max });
    case 'field.required':
    case 'field.invisible':
      return t('web.fault.blank');
    case 'field.controls':
      return t('web.fault.controls');
    case 'field.address':
      return t('web.fault.address');
    case 'field.url':
      return t('web.fault.url');
    case 'field.chatId':
      return t('web.fault.chatId');
    case 'field.deal':
      return t('web.fault.deal', { max });
  }
  if (pointer.endsWith('/decks') && key === 'schema.listTooShort') return t('web.fault.noDeck');
  if (pointer.endsWith('/decks') && key === 'schema.listTooLong')
    return t('web.fault.manyDecks', { max: Number(params.limit) });
  return /^(field|schema)\./.test(key) ? t('web.fault.other') : detail;
}

type DeckFault = Pick<Schemas['Fault'], 'line' | 'card' | 'field' | 'detail'>;

export function deckFaultWords({ line, card, field, detail }: DeckFault): string {
  const where = [card, field].flatMap((part) => (part ? [isolated(part)] : []));
  const text = where.length > 0 ? t('web.text.headed', { head: commaListed(where), text: detail }) : detail;
  return line ? t('web.ui.line', { line, detail: text }) : text;
}

/** A refusal for a person: a sentence and, for an uploaded deck, the faults of its lines. */
export function plainWords(error: Error): { sentence: string; lines: string[] } {
  if (!(error instanceof ApiError)) return { sentence: error.message, lines: [] };
  const { code, errors, message } = error;
  if (code === 'invalid-request' || code === 'invalid-terms') {
    const sentences = [...new Set(errors.map(faultWords))];
    return { sentence: sentences[0] ?? t('web.fault.other'), lines: sentences.slice(1) };
  }
  if (code === 'invalid-deck')
    return { sentence: t('web.fault.deck', { count: errors.length }), lines: errors.map(deckFaultWords) };
  const lines = errors.map(({ detail }) => detail).filter((detail) => !message.includes(detail));
  return { sentence: BY_CODE[code] ?? message, lines };
}
