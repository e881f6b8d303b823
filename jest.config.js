import { availableParallelism } from 'node:os';

const esmOnly = [
  '@nestjs',
  '@noble',
  'canonicalize',
  'content-disposition',
  'cookie',
  'path-to-regexp',
  'uuid',
];

export default {
  roots: ['<rootDir>/test', '<rootDir>/src'],
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  testTimeout: 120_000,
  // Most tests wait for a server in another process, so Jest's usual spare core would lie idle.
  maxWorkers: Math.min(availableParallelism(), 6),
  transform: {
    '\\.[jt]s$': [
      '@swc/jest',
      {
        swcrc: false,
        module: { type: 'commonjs' },
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      },
    ],
  },
  transformIgnorePatterns: [`node_modules/(?!.*(${esmOnly.join('|')}))`],
  moduleNameMapper: {
    '^canonicalize$': '<rootDir>/node_modules/canonicalize/lib/canonicalize.js',
    '^(\\.{1,2}/.*)\\.js$': '$1',
    '^(@prisma/client/runtime/.*)\\.mjs$': '$1.js',
  },
};
