import { isIP } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import { type Message, say } from '../../../domain/messages/message.js';
import { Problem } from '../../../infra/http/problem.js';
import { SETTINGS, type Settings } from '../../../infra/platform/settings.js';
import { Resolver } from './resolver.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export function isPublicAddress(text: string): boolean {
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

export type Target = { readonly addresses: readonly string[] } | { readonly refusal: Message };

/** Keeps webhooks out of the operator's own network. */
@Injectable()
export class Targets {
  constructor(
    private readonly resolver: Resolver,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** A connection goes to these addresses and to no other, so a name cannot change between check and use. */
  async find({ hostname }: URL): Promise<Target> {
    const host = hostname.replace(/^\[|\]$/g, '');
    if (this.settings.ALLOW_PRIVATE_WEBHOOKS) {
      const addresses = isIP(host) ? [host] : await this.resolver.fromSystem(host);
      return addresses.length > 0 ? { addresses } : { refusal: say('channel.unresolved', { host }) };
    }
    const local = /(^|\.)localhost\.?$/.test(host);
    const addresses = isIP(host) ? [host] : local ? [] : await this.resolver.fromDns(host);
    if (addresses.length > 0 && addresses.every(isPublicAddress)) return { addresses };
    // One answer for both, so that it does not tell which names the operator's network has.
    return {
      refusal: say('channel.private', { host }),
    };
  }

  async requireAllowed(url: string): Promise<void> {
    const target = await this.find(new URL(url));
    if ('refusal' in target) throw new Problem('target-refused', target.refusal);
  }
}
