import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020.js';
import { ROOT } from './store.js';

const text = readFileSync(join(ROOT, 'openapi/openapi.json'), 'utf8');
export const openApi = JSON.parse(text);

/** The document leaves answers open to new fields. The tests close them, to catch undeclared ones. */
const closed = JSON.parse(text, (key, value) => {
  if (key === 'discriminator') return { propertyName: value.propertyName };
  if (value?.discriminator) return { type: 'object', ...value };
  return value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;
});

const ajv = new Ajv({ strict: false, discriminator: true, inlineRefs: false, code: { optimize: false } });
addFormats(ajv);
ajv.addSchema({ components: { schemas: closed.components.schemas } }, 'openapi');

/** Throws unless the value fits the named schema of the committed document. */
export function holdToSchema(name: string, value: unknown) {
  const validate = ajv.getSchema(`openapi#/components/schemas/${name}`)!;
  if (validate(value)) return;
  const faults = JSON.stringify(validate.errors!.slice(0, 4), null, 1);
  throw new Error(`Not a valid ${name}: ${faults}\n${JSON.stringify(value).slice(0, 2000)}`);
}

export const operations = Object.entries<Record<string, Record<string, unknown>>>(openApi.paths)
  .flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      path,
      method: method.toUpperCase(),
      pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]*')}$`),
      operation: operation as typeof openApi,
    })),
  )
  .sort((a, b) => Number(a.path.includes('{')) - Number(b.path.includes('{')));

/** Throws unless the document declares this answer: its status, media type, body and error code. */
export function holdToContract(
  method: string,
  url: string,
  status: number,
  mediaType: string,
  body: unknown,
) {
  const path = url.split('?')[0]!;
  const code = (body as { code?: string } | undefined)?.code;
  const found = operations.find((candidate) => candidate.method === method && candidate.pattern.test(path));
  if (!found || code === 'route-not-found' || code === 'malformed-request')
    return holdToSchema('Problem', body);
  const response = found.operation.responses[status];
  const what = `${method} ${found.path} answered ${status}`;
  if (!response) throw new Error(`${what}, which is not declared: ${JSON.stringify(body)}`);
  if (!response.content && body === undefined) return;
  const content = response.content?.[mediaType];
  if (!content) throw new Error(`${what} as "${mediaType}", which is not declared.`);
  if (status >= 400 && !content.examples[code!]) throw new Error(`${what} with the undeclared code ${code}.`);
  if (/[/+]json$/.test(mediaType)) holdToSchema(content.schema.$ref.split('/').at(-1), body);
}
