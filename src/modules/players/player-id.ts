import { Param } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { say } from '../../domain/messages/message.js';
import { Problem } from '../../infra/http/problem.js';
import { idPipe } from '../../infra/http/validation.js';

const NOT_FOUND = say('lookup.player');

export function playerNotFound(): Problem {
  return new Problem('player-not-found', NOT_FOUND);
}

/** A player's id, from the path parameter of this name. */
export function PlayerId(name: string): ParameterDecorator {
  return (target, key = '', index) => {
    Param(name, idPipe('player-not-found', NOT_FOUND))(target, key, index);
    const documented = ApiParam({ name, description: 'The player’s id.', format: 'uuid', type: String });
    documented(target, key, Object.getOwnPropertyDescriptor(target, key) ?? {});
  };
}
