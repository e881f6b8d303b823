import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { PublicUrl } from '../../../infra/platform/public-url.js';
import { SETTINGS, type Settings } from '../../../infra/platform/settings.js';

/** The URL by which OAuth clients know this server. */
@Injectable()
export class Issuer {
  constructor(
    private readonly publicUrl: PublicUrl,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /**
   * A client refuses an issuer that is not the URL that it was given, so without `PUBLIC_URL` it is the
   * request's own. That goes back to its sender alone, in answers that are neither stored nor cached.
   */
  of({ protocol, host }: FastifyRequest): string {
    const asked = `${protocol}://${host}`;
    const isUsable = /^https?:\/\/[\w.:[\]-]+$/.test(asked) && URL.canParse(asked);
    return this.settings.PUBLIC_URL === undefined && isUsable ? new URL(asked).origin : this.publicUrl.of('');
  }
}
