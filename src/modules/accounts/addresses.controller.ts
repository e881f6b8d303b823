import { Controller, Delete, Get, Ip, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { type Email, emailSchema, GivenAddress, GivenCode } from './accounts.dto.js';
import { Addresses } from './addresses.js';

@ApiTags('Accounts')
@Controller('v1')
export class AddressesController {
  constructor(private readonly addresses: Addresses) {}

  @Get('me/email')
  @Operation({
    id: 'getEmail',
    summary: 'My mail address',
    description: 'No other player sees it.',
    access: 'account',
    answers: [{ status: 200, description: 'The address, if there is one.', schema: emailSchema }],
  })
  find(@CurrentCaller() caller: Caller): Promise<Email> {
    return this.addresses.find(caller);
  }

  @Put('me/email')
  @Operation({
    id: 'setEmail',
    summary: 'Give a mail address',
    description: 'Mails it a link to confirm with. Until then, the address before stays in use.',
    access: 'account',
    answers: [{ status: 202, description: 'The address waits to be confirmed.', schema: emailSchema }],
    problems: ['mail-not-configured'],
  })
  propose(
    @CurrentCaller() caller: Caller,
    @Body() { address }: GivenAddress,
    @Ip() ip: string,
  ): Promise<Email> {
    return this.addresses.propose(caller, address, ip);
  }

  @Delete('me/email')
  @Operation({
    id: 'removeEmail',
    summary: 'Remove my mail address',
    description: 'Its notices stop, and links that were sent to it no longer work.',
    access: 'account',
    answers: [{ status: 204, description: 'There is no address.' }],
  })
  remove(@CurrentCaller() caller: Caller): Promise<void> {
    return this.addresses.remove(caller);
  }

  @Post('email-confirmations')
  @Operation({
    id: 'confirmEmail',
    summary: 'Confirm a mail address',
    description: 'Takes the code of the mailed link, and starts notices by mail. It signs nobody in.',
    access: 'public',
    answers: [{ status: 200, description: 'The confirmed address.', schema: emailSchema }],
    problems: ['invalid-code'],
  })
  confirm(@Body() { code }: GivenCode): Promise<Email> {
    return this.addresses.confirm(code);
  }

  @Post('sign-in-links')
  @Operation({
    id: 'requestSignInLink',
    summary: 'Ask for a sign-in link by mail',
    description: 'The answer is the same whether or not a player has confirmed the address.',
    access: 'public',
    answers: [{ status: 202, description: 'If the address is known, a link is on its way.' }],
    problems: ['mail-not-configured'],
  })
  requestLink(@Body() { address }: GivenAddress, @Ip() ip: string): Promise<void> {
    return this.addresses.requestSignInLink(address, ip);
  }
}
