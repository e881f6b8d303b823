import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { type ClassConstructor, plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import type { z } from 'zod';
import { idSchema } from '../../domain/match/terms.js';
import { type Message, say } from '../../domain/messages/message.js';
import { faultsOf, pointerTo } from '../../domain/rules/faults.js';
import { messageIn } from '../../domain/rules/issue-text.js';
import { parseInput } from '../../domain/rules/parse-input.js';
import type { Fault } from '../../domain/rules/ruleset.js';
import { checkInput } from './check-input.js';
import type { ProblemCode } from './problem-kinds.js';
import { invalidRequest, Problem } from './problem.js';

const STRIP_UNKNOWN = { whitelist: true, forbidUnknownValues: false };

function faultsIn(errors: readonly ValidationError[], path: readonly string[]): Fault[] {
  return errors.flatMap(({ property, value, constraints = {}, children = [] }) => {
    const here = [...path, property];
    const [broken] = Object.values(constraints);
    if (broken === undefined) return faultsIn(children, here);
    const isUnknown = 'whitelistValidation' in constraints;
    // Generated models write null for each field that they have no value for, so that counts as absent.
    if (isUnknown && value === null) return [];
    const wrong =
      value === undefined
        ? say('field.required', { field: property })
        : (messageIn(broken) ?? say('schema.invalid'));
    return [{ pointer: pointerTo(here), detail: isUnknown ? say('schema.unknownField') : wrong }];
  });
}

/** Turns each body and query into its DTO, or refuses it with a pointer to every fault. */
export class DtoPipe implements PipeTransform {
  /** Most queries are empty, and a DTO's defaults need checking only once. */
  private readonly validWhenEmpty = new Set<unknown>();

  transform(value: unknown = {}, { type, metatype }: ArgumentMetadata): unknown {
    if (!metatype || metatype === Object) return value;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw invalidRequest([{ pointer: '', detail: say('input.notObject') }]);
    }
    const isEmpty = Object.keys(value).length === 0;
    if (isEmpty && this.validWhenEmpty.has(metatype)) return new metatype();
    if (type === 'query') checkInput(value);
    const dto = plainToInstance(metatype as ClassConstructor<object>, { ...value });
    const errors = validateSync(dto, { ...STRIP_UNKNOWN, forbidNonWhitelisted: true });
    if (errors.length > 0) {
      const faults = faultsIn(errors, []);
      if (faults.length > 0) throw invalidRequest(faults);
      validateSync(dto, STRIP_UNKNOWN);
    }
    if (isEmpty) this.validWhenEmpty.add(metatype);
    return dto;
  }
}

/** For a shape that the rules own, and that therefore has a schema and no DTO. */
export function parsed<Value>(schema: z.ZodType<Value>, value: unknown, base = ''): Value {
  const result = parseInput(schema, value);
  if (!result.success) throw invalidRequest(faultsOf(result.error, base));
  return result.data;
}

/** Reads a UUID from a path. What is no UUID names nothing, and gets the same answer as an unknown one. */
export function idPipe(code: ProblemCode, detail: Message): { transform(id: string): string } {
  return {
    transform: (id) => {
      if (!idSchema.safeParse(id).success) throw new Problem(code, detail);
      return id.toLowerCase();
    },
  };
}
