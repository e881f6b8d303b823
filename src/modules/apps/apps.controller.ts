import { Controller, Delete, Get, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Body } from '../../infra/http/request-input.js';
import {
  type App,
  appPageSchema,
  appSchema,
  ChangeApp,
  CreateApp,
  DOCUMENTED_CLIENT_ID,
  type NewApp,
  newAppSchema,
  OwnAppId,
} from './apps.dto.js';
import { Apps } from './apps.js';

@ApiTags('Apps')
@Controller('v1/apps')
export class AppsController {
  constructor(private readonly apps: Apps) {}

  @Get()
  @Operation({
    id: 'listApps',
    summary: 'List the apps that I own',
    description: 'All of them, newest first.',
    access: 'account',
    answers: [{ status: 200, description: 'The apps, without their secrets.', schema: appPageSchema }],
  })
  list(@CurrentCaller() caller: Caller): Promise<Page<App>> {
    return this.apps.list(caller);
  }

  @Post()
  @Operation({
    id: 'createApp',
    summary: 'Register an app',
    description:
      'An OAuth client, which players can let in. Only the secret’s hash is stored, so a retry makes another app.',
    access: 'account',
    answers: [{ status: 201, description: 'The new app.', schema: newAppSchema }],
    problems: ['too-many-apps'],
  })
  create(@CurrentCaller() caller: Caller, @Body() body: CreateApp): Promise<NewApp> {
    return this.apps.create(caller, body);
  }

  @Patch(':clientId')
  @DOCUMENTED_CLIENT_ID
  @Operation({
    id: 'changeApp',
    summary: 'Change an app',
    description: 'What is left out stays as it is.',
    access: 'account',
    answers: [{ status: 200, description: 'The app.', schema: appSchema }],
    problems: ['app-not-found'],
  })
  change(@CurrentCaller() caller: Caller, @OwnAppId() id: string, @Body() body: ChangeApp): Promise<App> {
    return this.apps.change(caller, id, body);
  }

  @Post(':clientId/secret')
  @DOCUMENTED_CLIENT_ID
  @Operation({
    id: 'replaceAppSecret',
    summary: 'Replace an app’s secret',
    description: 'The old one stops working, and so do the app’s own tokens. Its players stay signed in.',
    access: 'account',
    answers: [{ status: 201, description: 'The app, with its new secret.', schema: newAppSchema }],
    problems: ['app-not-found'],
  })
  replaceSecret(@CurrentCaller() caller: Caller, @OwnAppId() id: string): Promise<NewApp> {
    return this.apps.replaceSecret(caller, id);
  }

  @Delete(':clientId')
  @DOCUMENTED_CLIENT_ID
  @Operation({
    id: 'deleteApp',
    summary: 'Delete an app',
    description: 'Every consent to it ends, with its tokens, streams and channels.',
    access: 'account',
    answers: [{ status: 204, description: 'No instance takes its tokens any more.' }],
    problems: ['app-not-found'],
  })
  remove(@CurrentCaller() caller: Caller, @OwnAppId() id: string): Promise<void> {
    return this.apps.remove(caller, id);
  }
}
