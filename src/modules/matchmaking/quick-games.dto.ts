import { PickType } from '@nestjs/swagger';
import { CreateGame } from '../games/lobby.dto.js';

export class FindQuickGame extends PickType(CreateGame, ['ruleset', 'seats', 'clock', 'rated', 'entropy']) {}
