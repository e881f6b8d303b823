import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './store.js';
import { worker } from './worker.js';

/** An OpenAPI file, as what answers are held to. */
export class Contract {
  readonly document;
  readonly operations;
  private readonly validatorOf;

  /** A document leaves answers open to new fields. `closed` closes them, to catch undeclared ones. */
  constructor(file: string, { closed = false } = {}) {
    const document = (this.document = JSON.parse(readFileSync(file, 'utf8')));
    this.validatorOf = worker.validatorsOf(file, closed);
    this.operations = Object.entries<Record<string, Record<string, unknown>>>(document.paths)
      .flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, operation]) => ({
          path,
          method: method.toUpperCase(),
          pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]*')}$`),
          operation: operation as typeof document,
        })),
      )
      .sort((a, b) => Number(a.path.includes('{')) - Number(b.path.includes('{')));
  }

  /** Throws unless the value fits the named schema. */
  holdToSchema(name: string, value: unknown) {
    const validate = this.validatorOf(name);
    if (validate(value)) return;
    const faults = JSON.stringify(validate.errors!.slice(0, 4), null, 1);
    throw new Error(`Not a valid ${name}: ${faults}\n${JSON.stringify(value).slice(0, 2000)}`);
  }

  /** Throws unless the document declares this answer: its status, media type, body and error code. */
  holdToAnswer(method: string, url: string, status: number, mediaType: string, body: unknown) {
    const path = url.split('?')[0]!;
    const code = (body as { code?: string } | undefined)?.code;
    const found = this.operations.find(
      (candidate) => candidate.method === method && candidate.pattern.test(path),
    );
    if (!found || ['route-not-found', 'method-not-allowed', 'malformed-request'].includes(code!))
      return this.holdToSchema('Problem', body);
    const response = found.operation.responses[status];
    const what = `${method} ${found.path} answered ${status}`;
    if (!response) throw new Error(`${what}, which is not declared: ${JSON.stringify(body)}`);
    if (!response.content && body === undefined) return;
    const content = response.content?.[mediaType];
    if (!content) throw new Error(`${what} as "${mediaType}", which is not declared.`);
    if (status >= 400 && !content.examples[code!])
      throw new Error(`${what} with the undeclared code ${code}.`);
    if (/[/+]json$/.test(mediaType)) this.holdToSchema(content.schema.$ref.split('/').at(-1), body);
  }
}

/** The committed document. */
const present = new Contract(join(ROOT, 'openapi/openapi.json'), { closed: true });
export const { document: openApi, operations } = present;
export const holdToSchema = present.holdToSchema.bind(present);
export const holdToContract = present.holdToAnswer.bind(present);
