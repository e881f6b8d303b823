// Every event of every game passes through here. The `canonicalize` package, to which the tests
// hold this, took a quarter of the verifier's time.

// eslint-disable-next-line no-control-regex -- these are what JSON escapes
const NEEDS_CARE = /["\\\u0000-\u001f\ud800-\udfff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;
/** Up to this many, sorting by insertion is quicker than `sort`. */
const FEW_KEYS = 12;

function quoted(text: string): string {
  if (!NEEDS_CARE.test(text)) return `"${text}"`;
  if (LONE_SURROGATE.test(text)) throw new TypeError('A lone surrogate has no canonical form.');
  return JSON.stringify(text);
}

/** The same few keys come in every event. */
const labels = new Map<string, string>();
const MAX_LABELS = 1000;
const MAX_LABEL_LENGTH = 40;

function labelOf(key: string): string {
  let label = labels.get(key);
  if (label === undefined) {
    // Joining makes one flat string, which is quicker to copy than the pieces that `+` would leave.
    label = [quoted(key), ':'].join('');
    if (labels.size < MAX_LABELS && key.length <= MAX_LABEL_LENGTH) labels.set(key, label);
  }
  return label;
}

/** By UTF-16 code units. */
function sortedKeys(object: object): string[] {
  const keys = Object.keys(object);
  if (keys.length > FEW_KEYS) return keys.sort();
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next] as string;
    let place = next;
    for (; place > 0 && (keys[place - 1] as string) > key; place--) keys[place] = keys[place - 1] as string;
    keys[place] = key;
  }
  return keys;
}

function listText(list: readonly unknown[]): string {
  let text = '[';
  for (let index = 0; index < list.length; index++) {
    text += index === 0 ? valueText(list[index]) : `,${valueText(list[index])}`;
  }
  return `${text}]`;
}

function objectText(object: Readonly<Record<string, unknown>>): string {
  let text = '';
  for (const key of sortedKeys(object)) {
    const value = object[key];
    if (value !== undefined)
      text = (text === '' ? labelOf(key) : `${text},${labelOf(key)}`) + valueText(value);
  }
  return `{${text}}`;
}

function valueText(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? listText(value) : objectText(value as Record<string, unknown>);
  }
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return String(value);
  throw new TypeError(`This ${typeof value} has no canonical form.`);
}

/** RFC 8785 canonical JSON of plain data. A field that is undefined is left out. */
export function canonicalJson(value: object): string {
  return valueText(value);
}
