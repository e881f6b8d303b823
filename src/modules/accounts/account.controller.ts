import { Controller, Delete, Ip, Post } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import {
  CreatePairingCode,
  newRecoveryCodeSchema,
  type PairingCode,
  pairingCodeSchema,
  type RecoveryCode,
  type SignedIn,
  signedInSchema,
  SignIn,
} from './accounts.dto.js';
import { Removals } from './removals.js';
import { SignIns } from './sign-ins.js';

@ApiTags('Accounts')
@Controller('v1')
export class AccountController {
  constructor(
    private readonly signIns: SignIns,
    private readonly removals: Removals,
  ) {}

  @Post('sign-ins')
  @Operation({
    id: 'signIn',
    summary: 'Sign in with a code',
    description:
      'Takes a recovery code, a pairing code, or the code of a link from mail or from the operator. All but the recovery code work once.',
    access: 'public',
    answers: [
      {
        status: 201,
        description: 'The player, with a new token of scope `account`, or as a pairing code says.',
        schema: signedInSchema,
      },
    ],
    problems: ['invalid-code', 'banned', 'too-many-tokens'],
  })
  signIn(@Body() body: SignIn, @Ip() ip: string): Promise<SignedIn> {
    return this.signIns.signIn(body, ip);
  }

  @Post('me/pairing-code')
  @ApiBody({ type: CreatePairingCode, required: false })
  @Operation({
    id: 'createPairingCode',
    summary: 'Get a code for another device',
    description:
      'It is short enough to type, lasts ten minutes, and replaces the one before. For a program, ask for less than `account`.',
    access: 'account',
    answers: [{ status: 201, description: 'The code.', schema: pairingCodeSchema }],
  })
  pairingCode(@CurrentCaller() caller: Caller, @Body() body: CreatePairingCode): Promise<PairingCode> {
    return this.signIns.pairingCode(caller, body);
  }

  @Post('me/recovery-code')
  @Operation({
    id: 'replaceRecoveryCode',
    summary: 'Replace my recovery code',
    description: 'The old one stops working.',
    access: 'account',
    answers: [{ status: 201, description: 'The new code.', schema: newRecoveryCodeSchema }],
  })
  recoveryCode(@CurrentCaller() caller: Caller): Promise<RecoveryCode> {
    return this.signIns.recoveryCode(caller);
  }

  @Delete('me')
  @Operation({
    id: 'eraseMe',
    summary: 'Erase my account',
    description:
      'For good. Running games are resigned and open ones left. The name, address, tokens, channels and chat go; records stay, and still verify.',
    access: 'account',
    answers: [{ status: 204, description: 'The account is gone.' }],
  })
  erase(@CurrentCaller() caller: Caller): Promise<void> {
    return this.removals.erase(caller.playerId);
  }
}
