import { z } from 'zod';
import { NOT_MODIFIED } from '../../infra/http/etag.js';
import { Operation, type OperationSpec } from '../../infra/http/operation.js';
import { MEDIA_TYPES } from './painter.js';

const FORMS = {
  png: { mediaType: MEDIA_TYPES.png, schema: z.string().meta({ id: 'Png', format: 'binary' }) },
  svg: { mediaType: MEDIA_TYPES.svg, schema: z.string().meta({ id: 'Svg' }) },
  txt: { mediaType: 'text/plain', schema: z.string().meta({ id: 'TableText' }) },
};

/** Documents one form of a picture. Each form is an operation of its own, named by its ending. */
export function PictureOperation(
  form: keyof typeof FORMS,
  spec: Omit<OperationSpec, 'answers'>,
): MethodDecorator {
  return Operation({
    ...spec,
    answers: [{ status: 200, description: 'The picture.', ...FORMS[form] }, NOT_MODIFIED],
  });
}
