import { createHash } from 'node:crypto';
import { Api, type Json, type Player } from './api.js';
import { holdToSchema } from './contract.js';
import { TestStream } from './stream.js';

export const REDIRECT_URI = 'https://app.example/callback';
export const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code';
export const VERIFIER = 'a-verifier-of-forty-three-characters-or-more';

type Form = Record<string, string | undefined>;

const encoded = (form: Form) =>
  new URLSearchParams(
    Object.entries(form).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );

/** An answer of an OAuth endpoint in brief, such as `400 invalid_grant`. */
export const outcome = ({ status, body }: { status: number; body: Json }) =>
  `${status} ${body?.error ?? 'ok'}`;

/** A registered app, which speaks OAuth by hand and holds each answer to the committed OpenAPI file. */
export class TestApp {
  constructor(
    readonly server: { url: string },
    readonly id: string,
    readonly secret?: string,
  ) {}

  static async of(owner: Player, more: object = {}) {
    const app = await owner.ok('POST', '/v1/apps', {
      name: 'Chat bot',
      redirectUris: [REDIRECT_URI],
      ...more,
    });
    return new TestApp(owner.server, app.clientId, app.clientSecret);
  }

  get withoutSecret() {
    return new TestApp(this.server, this.id);
  }

  at(server: { url: string }) {
    return new TestApp(server, this.id, this.secret);
  }

  async post(endpoint: 'token' | 'device' | 'revoke', form: Form, headers: Record<string, string> = {}) {
    const body = encoded({ client_id: this.id, client_secret: this.secret, ...form });
    const response = await fetch(`${this.server.url}/oauth/${endpoint}`, { method: 'POST', body, headers });
    const text = await response.text();
    const answer: Json = text ? JSON.parse(text) : undefined;
    const schema = endpoint === 'token' ? 'OAuthTokens' : 'OAuthDeviceCode';
    if (answer) holdToSchema(response.ok ? schema : 'OAuthError', answer);
    return { status: response.status, headers: response.headers, body: answer };
  }

  /** The query that begins the code grant. */
  request(more: Form = {}) {
    return encoded({
      response_type: 'code',
      client_id: this.id,
      redirect_uri: REDIRECT_URI,
      code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
      code_challenge_method: 'S256',
      scope: 'play',
      ...more,
    }).toString();
  }

  async codeFor(player: Player, scope = 'play') {
    const { redirectTo } = await player.ok('POST', '/v1/me/consents', {
      authorizationRequest: this.request({ scope }),
    });
    return new URL(redirectTo).searchParams.get('code')!;
  }

  exchange(code: string, more: Form = {}) {
    return this.post('token', {
      grant_type: 'authorization_code',
      code,
      code_verifier: VERIFIER,
      redirect_uri: REDIRECT_URI,
      ...more,
    });
  }

  poll({ device_code }: Json) {
    return this.post('token', { grant_type: DEVICE_GRANT, device_code });
  }

  refresh({ refresh_token }: Json, more: Form = {}) {
    return this.post('token', { grant_type: 'refresh_token', refresh_token, ...more });
  }

  async tokensFor(player: Player, scope?: string) {
    return (await this.exchange(await this.codeFor(player, scope))).body;
  }

  with({ access_token }: Json) {
    return new Api(this.server, access_token);
  }

  /** The app as the player, who consents first. */
  async as(player: Player, scope?: string) {
    return this.with(await this.tokensFor(player, scope));
  }

  async asItself() {
    return this.with((await this.post('token', { grant_type: 'client_credentials' })).body);
  }

  async listen() {
    return TestStream.open(await this.asItself(), '/v1/app/stream');
  }

  /** The status that `GET /v1/me` gives each of these access tokens. */
  statusesOf(...tokens: Json[]) {
    return Promise.all(tokens.map(async (each) => (await this.with(each).get('/v1/me')).status));
  }
}
