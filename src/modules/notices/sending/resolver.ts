import { lookup, Resolver as DnsResolver } from 'node:dns/promises';

/** The addresses of a name; none if it cannot be resolved. */
export class Resolver {
  private readonly dns = new DnsResolver({ timeout: 2000, tries: 2 });

  /** Node has two threads for the system's look-ups, which a slow name would take from everyone. */
  async fromDns(hostname: string): Promise<string[]> {
    const answers = await Promise.allSettled([this.dns.resolve4(hostname), this.dns.resolve6(hostname)]);
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  }

  /** It knows the hosts file and local names too. */
  async fromSystem(hostname: string): Promise<string[]> {
    return (await lookup(hostname, { all: true }).catch(() => [])).map(({ address }) => address);
  }
}
