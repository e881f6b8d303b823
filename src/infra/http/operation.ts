import { applyDecorators, HttpCode } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import {
  ApiExtension,
  ApiHeader,
  ApiOperation,
  ApiResponse,
  type ApiResponseNoStatusOptions,
  ApiSecurity,
} from '@nestjs/swagger';
import type { z } from 'zod';
import type { Access } from './access.js';
import type { Upload } from './body-parser.js';
import type { ErrorForm } from './problem.js';
import type { ProblemCode } from './problem-kinds.js';
import { unreadParts } from './request-input.js';
import { schemaRef } from './schema-ref.js';

export interface Answer {
  readonly status: number;
  readonly description: string;
  readonly schema?: z.ZodType;
  /** `application/json` if left out. */
  readonly mediaType?: string;
  /** Another form that the client can ask for. */
  readonly alternative?: { readonly mediaType: string; readonly schema: z.ZodType };
  readonly headers?: ApiResponseNoStatusOptions['headers'];
}

export interface OperationSpec {
  /** The `operationId`, which generated clients name their methods after. */
  readonly id: string;
  readonly summary: string;
  readonly description: string;
  readonly access: Access;
  /** The first is the usual one. */
  readonly answers: readonly [Answer, ...Answer[]];
  /** Besides those that the route's access, parameters and body imply. */
  readonly problems?: readonly ProblemCode[];
  /** Documents `Idempotency-Key`. The handler calls `Idempotency.once`. */
  readonly idempotent?: boolean;
  readonly upload?: Upload;
  /** For a route whose protocol has errors of its own, which it then lists among its `answers`. */
  readonly errorForm?: ErrorForm;
}

export const ACCESS_EXTENSION = 'x-access';
export const PROBLEMS_EXTENSION = 'x-problems';

const IDEMPOTENCY_KEY = ApiHeader({
  name: 'Idempotency-Key',
  required: false,
  description: 'Makes a retry safe: for 24 hours, the same request with this key gets the first answer.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
});

function response({
  status,
  description,
  schema,
  headers,
  alternative,
  mediaType = 'application/json',
}: Answer): MethodDecorator {
  return ApiResponse({
    status,
    description,
    headers,
    content: schema && {
      [mediaType]: { schema: schemaRef(schema) },
      ...(alternative && { [alternative.mediaType]: { schema: schemaRef(alternative.schema) } }),
    },
  });
}

/** States a route's access policy and all that the OpenAPI document says of it. */
export function Operation(spec: OperationSpec): MethodDecorator {
  const { id, summary, description, access, answers, problems = [], idempotent, upload, errorForm } = spec;
  const keyProblems: ProblemCode[] = idempotent ? ['idempotency-key-in-use', 'idempotency-key-reused'] : [];
  const routeConfig: MethodDecorator = (controller, method, descriptor) =>
    RouteConfig({
      access,
      upload,
      errorForm,
      unread: unreadParts(controller, method),
    })(controller, method, descriptor);
  return applyDecorators(
    routeConfig,
    HttpCode(answers[0].status),
    ApiOperation({ operationId: id, summary, description }),
    ApiExtension(ACCESS_EXTENSION, access),
    ApiExtension(PROBLEMS_EXTENSION, [...problems, ...keyProblems]),
    ...(access === 'public' ? [] : [ApiSecurity('token')]),
    ...(idempotent ? [IDEMPOTENCY_KEY] : []),
    ...answers.map(response),
  );
}
