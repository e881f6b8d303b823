/** The parameters of a connection, by libpq's names. */
export type Keywords = Readonly<Partial<Record<string, string>>>;

const URL_PARTS = /^postgres(?:ql)?:\/\/(?:([^:/?]*)(?::([^/?]*))?@)?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/is;
const HOST_AND_PORT = /^(?:\[([^\]]+)\]|([^:]*))(?::(\d*))?$/;
const KEYWORD = /\s*(\w+)\s*=\s*(?:'((?:[^'\\]|\\.)*)'|((?:[^\s'\\]|\\.)(?:[^\s\\]|\\.)*|))\s*/gy;

/** A percent sign that starts no escape stands for itself, as in a password that was pasted in. */
function unescaped(text = ''): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}

function queryOf(text: string): [string, string][] {
  return text.split('&').map((pair) => {
    const [name = '', ...rest] = pair.split('=');
    // Programs that build URLs write the spaces of `options` as plus signs.
    const value = name === 'options' ? rest.join('=').replaceAll('+', ' ') : rest.join('=');
    return [unescaped(name), unescaped(value)];
  });
}

function fromUrl([, user, password, hosts = '', dbname, query = '']: RegExpExecArray): Keywords | undefined {
  const places = hosts.split(',').map((place) => HOST_AND_PORT.exec(place));
  if (places.includes(null)) return undefined;
  return {
    user: unescaped(user),
    password: unescaped(password),
    host: places.map((place) => unescaped(place?.[1] ?? place?.[2])).join(),
    port: places.map((place) => place?.[3]).join(),
    dbname: unescaped(dbname),
    ...Object.fromEntries(queryOf(query)),
  };
}

function fromPairs(text: string): Keywords | undefined {
  const pairs = [...text.matchAll(KEYWORD)];
  if (pairs.map(([whole]) => whole).join('') !== text) return undefined;
  return Object.fromEntries(
    pairs.map(([, name = '', quoted, bare = '']) => [name, (quoted ?? bare).replace(/\\(.)/g, '$1')]),
  );
}

/**
 * Reads either of libpq's forms: a URL, or `host=db dbname=cards`. The driver's own parser knows
 * neither the second form nor a list of hosts.
 */
export function parseConnectionString(text: string): Keywords | undefined {
  const parts = URL_PARTS.exec(text);
  const keywords = parts ? fromUrl(parts) : fromPairs(text);
  return keywords && Object.fromEntries(Object.entries(keywords).filter(([, value]) => value !== ''));
}
