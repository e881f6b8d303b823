import { say } from '../../domain/messages/message.js';
import { field, fromText, rule } from '../../infra/http/fields.js';

const MAX_URL_LENGTH = 2000;

function isWebUrl(value: unknown): boolean {
  if (typeof value !== 'string' || value.length > MAX_URL_LENGTH) return false;
  return /^https?:\/\/\S+$/i.test(value) && URL.canParse(value);
}

export function UrlField(description: string, optional = false): PropertyDecorator {
  return field(
    { description, optional, example: 'https://example.org/makimono' },
    { type: 'string', maxLength: MAX_URL_LENGTH },
    fromText((text) => text.trim()),
    rule((field) => say('field.url', { field, max: MAX_URL_LENGTH }), isWebUrl),
  );
}
