import { EntropyField } from '../games/lobby.dto.js';

export class AskForRematch {
  @EntropyField
  entropy?: string | null;
}
