import type { PrismaPGlite } from 'pglite-prisma-adapter';

export type PrismaAdapter = Awaited<ReturnType<PrismaPGlite['connect']>>;

/** What the embedded database's thread can be asked. */
export interface Calls {
  rows(text: string, parameters: readonly unknown[]): Promise<unknown[]>;
  script(text: string): Promise<void>;
  prismaQuery: PrismaAdapter['queryRaw'];
  prismaExecute: PrismaAdapter['executeRaw'];
  close(): Promise<void>;
}

export interface Call {
  readonly name: keyof Calls;
  readonly args: unknown[];
}

export type Answer =
  | { readonly crash: string }
  | { readonly result: unknown }
  | { readonly error: { readonly message: string } & Record<string, unknown> };
