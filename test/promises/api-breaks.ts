import { exactForm } from '../../scripts/openapi/exact-form.js';
import type { Json } from '../support/api.js';
import { SchemaBreaks } from './schema-breaks.js';

const ACCESS_BY_STRICTNESS = ['public', 'optional', 'read', 'play', 'notices', 'account', 'app'];

/** Each entry of `before` must be in `after`, and is then compared with it. */
function kept(before: Json, after: Json, where: string, compare: Compare = () => []): string[] {
  return Object.entries(before ?? {}).flatMap(([key, old]) =>
    after?.[key] ? compare(old, after[key], `${where} ${key}`) : [`${where} ${key} is gone`],
  );
}

type Compare = (before: Json, after: Json, where: string) => string[];

const parametersOf = ({ parameters = [] }: Json) =>
  Object.fromEntries(parameters.map((parameter: Json) => [`${parameter.in}:${parameter.name}`, parameter]));

/** All that a client written against the old OpenAPI document could trip over in the new one. */
export function apiBreaks(oldFile: Json, newFile: Json): string[] {
  const [oldDocument, newDocument] = [exactForm(oldFile), exactForm(newFile)];
  const requests = new SchemaBreaks(oldDocument, newDocument, 'request');
  const answers = new SchemaBreaks(oldDocument, newDocument, 'answer');
  const sent: Compare = (before, after, where) =>
    requests.between(before.schema ?? {}, after.schema ?? {}, where);

  const answer: Compare = (before, after, where) => [
    ...kept(before.headers, after.headers, `${where} header`),
    ...kept(before.content, after.content, where, (old, now, at) => [
      ...answers.between(old.schema ?? {}, now.schema ?? {}, at),
      // The examples of a problem are its codes.
      ...(at.endsWith('problem+json') ? kept(old.examples, now.examples, `${where} code`) : []),
    ]),
  ];

  const operation: Compare = (before, after, where) => {
    const [olds, news] = [parametersOf(before), parametersOf(after)];
    const strictness = (of: Json) => ACCESS_BY_STRICTNESS.indexOf(of['x-access']);
    const demanded = Object.keys(news).filter((name) => news[name].required && !olds[name]?.required);
    if (after.requestBody?.required && !before.requestBody?.required) demanded.push('a body');
    return [
      ...(before.operationId === after.operationId ? [] : [`${where} has another operationId`]),
      ...(strictness(after) > strictness(before) ? [`${where} has stricter access`] : []),
      ...demanded.map((name) => `${where} now requires ${name}`),
      ...kept(olds, news, where, sent),
      ...kept(before.requestBody?.content, after.requestBody?.content, `${where} body`, sent),
      ...kept(before.responses, after.responses, where, answer),
    ];
  };

  const route: Compare = (before, after, where) => kept(before, after, where, operation);
  const breaks = [
    ...kept(oldDocument.paths, newDocument.paths, 'route', route),
    ...kept(oldDocument.webhooks, newDocument.webhooks, 'webhook', (before, after, where) =>
      answer(before.post.requestBody, after.post.requestBody, where),
    ),
    ...kept(oldDocument.components.schemas, newDocument.components.schemas, 'schema'),
  ];
  return [...new Set(breaks)];
}
