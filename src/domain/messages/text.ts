/** A key of the catalogues, with the values that it takes. It is plain data, but for a `Date`. */
export interface Message {
  readonly key: string;
  readonly params?: Readonly<Record<string, Parameter>> | undefined;
  readonly isConstant?: true;
}

/** A string is somebody's own text, such as a name, and stays as it is in every language. */
export type Text = Message | string;

/** What stands in a sentence as words. A list is joined by "and", and a date is a moment in UTC. */
export type Words = Text | readonly Text[] | Date;

/** What a message chooses one of its forms by. */
export type Choice = string | number | boolean;

export type Parameter = Words | Choice;

/** ICU messages, by key. */
export type Catalogue = Readonly<Record<string, string>>;
