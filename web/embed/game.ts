// The embedded viewer's requests. None has a token: the page never reads what the browser has stored.

const WAIT_SECONDS = 25;

export interface Progress {
  readonly version: number;
  readonly status: string;
}

export interface Frame {
  readonly picture: string;
  readonly description: string;
  readonly caption: string;
}

export class Game {
  constructor(
    private readonly id: string,
    private readonly eyes: string | null,
  ) {}

  /** With `newerThan`, the answer waits for the next move. */
  async progress(newerThan?: number): Promise<Progress> {
    const response = await this.get('', newerThan === undefined ? {} : { newerThan, wait: WAIT_SECONDS });
    return (await response.json()) as Progress;
  }

  async frame(at: number): Promise<Frame> {
    const image = Object.assign(new Image(), { src: this.url('/picture.svg', { at }) });
    const [text, events] = await Promise.all([
      this.get('/picture.txt', { at }),
      this.get('/events', { after: at - 1, limit: 1 }),
      image.decode(),
    ]);
    const { items } = (await events.json()) as { items: { text: string }[] };
    return { picture: image.src, description: await text.text(), caption: items[0]?.text ?? '' };
  }

  private url(path: string, query: Record<string, number>): string {
    const parameters = new URLSearchParams({ lang: document.documentElement.lang });
    for (const [name, value] of Object.entries(query)) parameters.set(name, String(value));
    if (this.eyes) parameters.set('as', this.eyes);
    return `/v1/games/${this.id}${path}?${parameters}`;
  }

  private async get(path: string, query: Record<string, number>): Promise<Response> {
    const response = await fetch(this.url(path, query), { credentials: 'omit' });
    if (!response.ok) throw new Error(response.statusText, { cause: response.status });
    return response;
  }
}
