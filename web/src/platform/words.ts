export function counted(count: number, noun: string): string {
  return `${signed(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

/** With a true minus sign. */
export function signed(value: number): string {
  return String(value).replace('-', '−');
}

export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Keeps a right-to-left name from reordering the words and numbers around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names.map(isolated));
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Isolates the right-to-left names within a sentence from the server. */
export function withNamesIsolated(text: string, seats: readonly { name: string | null }[]): string {
  return seats
    .flatMap(({ name }) => (name && RIGHT_TO_LEFT.test(name) ? [name] : []))
    .reduce((sentence, name) => sentence.split(name).join(isolated(name)), text);
}
