import {
  ClockField,
  EntropyField,
  type NewClock,
  RatedField,
  RulesetField,
  SeatsField,
} from '../games/lobby.dto.js';

export class FindQuickGame {
  @RulesetField
  ruleset!: string;

  @SeatsField
  seats!: number;

  @ClockField
  clock?: NewClock | null;

  @RatedField
  rated?: boolean | null;

  @EntropyField
  entropy?: string | null;
}
