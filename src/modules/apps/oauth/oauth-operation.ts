import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { z } from 'zod';
import { type Answer, Operation, type OperationSpec } from '../../../infra/http/operation.js';
import { schemaRef } from '../../../infra/http/schema-ref.js';
import { inOAuthForm, oauthErrorSchema } from './errors.js';
import { FORM, FORM_TYPE } from './parameters.js';

interface OAuthSpec extends Pick<OperationSpec, 'id' | 'summary' | 'description'> {
  readonly answer: Answer;
  /** The body, for a POST. */
  readonly form?: z.ZodType;
}

const failure = (status: number, description: string): Answer => ({
  status,
  description,
  schema: oauthErrorSchema,
});

const WRONG_CLIENT = failure(401, '`invalid_client`: the app is unknown, or its secret is wrong or missing.');
const FAILURES = [
  failure(400, 'The request is refused, and `error` says why.'),
  failure(429, '`temporarily_unavailable`: too many requests. Wait for `Retry-After`.'),
  failure(
    503,
    '`temporarily_unavailable`: the service is busy, or its database is away. Wait for `Retry-After`.',
  ),
];

/** An `Operation` that takes OAuth's forms, and fails in OAuth's words. */
export function OAuthOperation({ answer, form, ...spec }: OAuthSpec): MethodDecorator {
  const common = { ...spec, access: 'public', errorForm: inOAuthForm } as const;
  if (!form) return Operation({ ...common, answers: [answer, ...FAILURES] });
  return applyDecorators(
    ApiConsumes(FORM_TYPE),
    ApiBody({ schema: schemaRef(form) }),
    Operation({ ...common, answers: [answer, WRONG_CLIENT, ...FAILURES], upload: FORM }),
  );
}
