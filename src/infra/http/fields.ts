import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { type ClassConstructor, Transform, Type } from 'class-transformer';
import { isBoolean, isIn, isObject, IsOptional, isUUID, ValidateBy, ValidateNested } from 'class-validator';
import type { z } from 'zod';
import { withPlainDigits } from '../../domain/digits.js';
import { type Message, say } from '../../domain/messages/message.js';
import { asIssue } from '../../domain/rules/issue-text.js';
import { schemaRef } from './schema-ref.js';

// Each decorator states a DTO's field once, for class-validator and for the OpenAPI document.

interface Field {
  readonly description: string;
  readonly example?: unknown;
  /** An optional field may also be null. */
  readonly optional?: boolean;
}

/** `requirement` is given the field's name, and says what it must be. */
export function rule(
  requirement: (field: string) => Message,
  validate: (value: unknown) => boolean,
): PropertyDecorator {
  return ValidateBy({
    name: requirement('').key,
    validator: { validate, defaultMessage: (about) => asIssue(requirement(about?.property ?? '')) },
  });
}

const IS_OBJECT = rule((field) => say('field.object', { field }), isObject);

export function field(
  { description, example, optional = false }: Field,
  schema: object,
  ...checks: PropertyDecorator[]
): PropertyDecorator {
  const documented = ApiProperty({
    ...schema,
    description,
    example,
    required: !optional,
  });
  return applyDecorators(documented, ...(optional ? [IsOptional()] : []), ...checks);
}

export function fromText(convert: (text: string) => unknown): PropertyDecorator {
  return Transform(({ value }: { value: unknown }) => (typeof value === 'string' ? convert(value) : value));
}

export function IntegerField(
  options: Field & { min: number; max: number; inQuery?: boolean },
): PropertyDecorator {
  const { min, max, inQuery } = options;
  return field(
    options,
    { type: 'integer', minimum: min, maximum: max },
    ...(inQuery
      ? [fromText((text) => (/^\d+$/.test(withPlainDigits(text)) ? Number(withPlainDigits(text)) : text))]
      : []),
    rule(
      (field) => say('field.integer', { field, min, max }),
      (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    ),
  );
}

export function BooleanField(options: Field & { inQuery?: boolean }): PropertyDecorator {
  const convert = fromText((text) => (text === 'true' || text === 'false' ? text === 'true' : text));
  return field(
    options,
    { type: 'boolean' },
    ...(options.inQuery ? [convert] : []),
    rule((field) => say('field.boolean', { field }), isBoolean),
  );
}

export function EnumField(options: Field & { values: readonly string[] }): PropertyDecorator {
  const { values } = options;
  const isListed = rule(
    (field) => say('field.oneOf', { field, values: values.join(', ') }),
    (value) => isIn(value, values),
  );
  return field(options, { type: 'string', enum: [...values] }, isListed);
}

export function IdField(options: Field): PropertyDecorator {
  const isId = rule(
    (field) => say('field.uuid', { field }),
    (value) => isUUID(value, 'loose'),
  );
  return field(
    options,
    { type: 'string', format: 'uuid' },
    fromText((text) => text.toLowerCase()),
    isId,
  );
}

/** Text that is kept exactly as given. Its length counts code points. */
export function TextField(options: Field & { min?: number; max: number }): PropertyDecorator {
  const { min = 0, max } = options;
  return field(
    options,
    { type: 'string', minLength: min || undefined, maxLength: max },
    rule(
      (field) => (min ? say('field.text', { field, min, max }) : say('field.shortText', { field, max })),
      (value) => {
        const length = typeof value === 'string' ? Array.from(value).length : -1;
        return length >= min && length <= max;
      },
    ),
  );
}

const CONTROL_OR_OVERRIDE = /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** Text that other people read. It is trimmed; unless `multiline`, line breaks become spaces. */
export function ShownTextField(options: Field & { max: number; multiline?: boolean }): PropertyDecorator {
  return applyDecorators(
    TextField({ ...options, min: 1 }),
    fromText((text) => {
      const lines = text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').trim();
      return options.multiline ? lines : lines.replace(/[\n\t]+/g, ' ');
    }),
    rule(
      (field) => say('field.controls', { field }),
      (value) => !CONTROL_OR_OVERRIDE.test(String(value)),
    ),
    rule(
      (field) => say('field.invisible', { field }),
      (value) => VISIBLE.test(String(value)),
    ),
  );
}

export function NestedField(options: Field & { dto: ClassConstructor<object> }): PropertyDecorator {
  return field(
    options,
    { type: options.dto },
    IS_OBJECT,
    ValidateNested(),
    Type(() => options.dto),
  );
}

/** An object whose shape the rules own. Whoever uses it checks it against the right ruleset. */
export function RulesField(options: Field & { schema: z.ZodType }): PropertyDecorator {
  return field(options, { allOf: [schemaRef(options.schema)] }, IS_OBJECT);
}
