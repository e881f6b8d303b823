import type { ReactNode } from 'react';
import {
  groupAttributes,
  pathAttributes,
  textAttributes,
} from '../../../src/domain/pictures/art/attributes.js';
import type { Shape } from '../../../src/domain/pictures/art/shapes.js';

/** The drawings that the server's pictures are made of too. */
export function Shapes({ of }: { of: readonly Shape[] }): ReactNode {
  return of.map((shape, index) => {
    if ('path' in shape) return <path key={index} {...pathAttributes(shape)} />;
    if ('text' in shape)
      return (
        <text key={index} {...textAttributes(shape)}>
          {shape.text}
        </text>
      );
    return (
      <g key={index} {...groupAttributes(shape)}>
        <Shapes of={shape.shapes} />
      </g>
    );
  });
}
