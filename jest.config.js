import { availableParallelism } from 'node:os';

const esmOnly = [
  '@formatjs',
  '@nestjs',
  '@noble',
  'canonicalize',
  'content-disposition',
  'cookie',
  'intl-messageformat',
  'jose',
  'oauth4webapi',
  'openid-client',
  'path-to-regexp',
  'uuid',
];

export default {
  roots: ['<rootDir>/test', '<rootDir>/src'],
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  testEnvironment: '<rootDir>/test/support/worker/environment.js',
  // Reading a global in Jest's sandbox is a call into C++, which slows the rules and the bots severalfold.
  sandboxInjectedGlobals: [
    ...['Math', 'Object', 'Array', 'JSON', 'Number', 'String', 'Boolean', 'BigInt', 'Map', 'Set', 'WeakMap'],
    ...['Symbol', 'Reflect', 'RegExp', 'Date', 'Error', 'Promise', 'Uint8Array', 'Infinity'],
  ],
  testSequencer: '<rootDir>/test/support/sequencer.js',
  testTimeout: 120_000,
  // A test and its server take turns, and some wait for a timer, so it takes an extra worker to fill the cores.
  maxWorkers: Math.min(availableParallelism() + 1, 6),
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
