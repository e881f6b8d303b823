import { Inject, Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import type { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { networkOf } from '../players/allowances.js';
import { ADDRESS, ROUTE_POLICIES, TOKEN } from './policies.js';
import { isOver, rateLimited, showTallies } from './rate-answers.js';
import { RateCounter, type Tally } from './rate-counter.js';

/** The pool's own queue is bounded in time alone, and whoever joined it now would only time out. */
const MAX_BACKLOG = 1000;

/** A load balancer must always learn the truth. */
function isProbe(request: FastifyRequest): boolean {
  return request.routeOptions.url?.startsWith('/health/') ?? false;
}

/** Turns requests away before their bodies are read. Each instance counts by itself, with no query. */
@Injectable()
export class RequestLimits {
  private readonly byAddress = new RateCounter(ADDRESS);
  private readonly byToken = new RateCounter(TOKEN);
  private readonly byRoute = new Map<string, RateCounter>();
  private readonly addressTallies = new WeakMap<FastifyRequest, Tally>();

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    for (const policy of ROUTE_POLICIES) {
      const counter = new RateCounter(policy);
      for (const route of policy.routes) this.byRoute.set(route, counter);
    }
  }

  /** Call it before the access policy is added, so that a flood of wrong tokens reaches no database. */
  guard(fastify: FastifyInstance): void {
    fastify.addHook('onRequest', (request, _reply, done) => done(this.shed(request)));
    if (!this.settings.RATE_LIMITS) return;
    fastify.addHook('onRequest', (request, reply, done) => done(this.countAddress(request, reply)));
    fastify.addHook('preParsing', (request, reply, _body, done) => done(this.countCaller(request, reply)));
  }

  /** A request on a socket counts as one over HTTP does. Throws if it is refused. */
  countMessage(network: string, caller: Caller | null): void {
    if (this.database.backlog >= MAX_BACKLOG) throw new Overloaded();
    if (!this.settings.RATE_LIMITS) return;
    const now = this.clock.now();
    const address = this.byAddress.count(network, now);
    if (isOver(address)) throw rateLimited(address, now);
    const token = caller && this.byToken.count(caller.tokenId, now);
    if (!token || !isOver(token)) return;
    for (const tally of [address, token]) tally.used--;
    throw rateLimited(token, now);
  }

  private shed(request: FastifyRequest): Overloaded | undefined {
    return this.database.backlog >= MAX_BACKLOG && !isProbe(request) ? new Overloaded() : undefined;
  }

  private countAddress(request: FastifyRequest, reply: FastifyReply): Problem | undefined {
    if (isProbe(request)) return undefined;
    const now = this.clock.now();
    const tally = this.byAddress.count(networkOf(request.ip), now);
    this.addressTallies.set(request, tally);
    showTallies(reply, [tally], now);
    return isOver(tally) ? rateLimited(tally, now) : undefined;
  }

  private countCaller(request: FastifyRequest, reply: FastifyReply): Problem | null {
    const address = this.addressTallies.get(request);
    if (!address) return null;
    const { caller, method, routeOptions } = request;
    const now = this.clock.now();
    const route = this.byRoute.get(`${method === 'HEAD' ? 'GET' : method} ${routeOptions.url ?? ''}`);
    const own: Tally[] = [];
    if (caller) own.push(this.byToken.count(caller.tokenId, now));
    if (route) own.push(route.count(caller?.playerId ?? networkOf(request.ip), now));

    const [longest] = own.filter(isOver).sort((a, b) => b.resetsAt - a.resetsAt);
    const tallies = [address, ...own];
    // A refusal costs nothing, or one runaway script would use up the quota of a whole classroom.
    if (longest) for (const tally of tallies) tally.used--;
    showTallies(reply, tallies, now);
    return longest ? rateLimited(longest, now) : null;
  }
}
