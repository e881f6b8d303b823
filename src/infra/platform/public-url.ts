import { Inject, Injectable } from '@nestjs/common';
import { SETTINGS, type Settings } from './settings.js';

export function localUrl(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

/** Where people reach the service, for links. It never comes from a request's `Host` header. */
@Injectable()
export class PublicUrl {
  private port: number;

  constructor(@Inject(SETTINGS) private readonly settings: Settings) {
    this.port = settings.PORT;
  }

  listeningOn(port: number): void {
    this.port = port;
  }

  /** `path` begins with a slash. */
  of(path: string): string {
    return (this.settings.PUBLIC_URL ?? localUrl(this.settings.HOST, this.port)) + path;
  }
}
