export default {
  testMatch: ['<rootDir>/{apps,packages,test}/**/*.test.ts'],
  // These read data that is not part of the project, crash their database, and need Gitea. `.ci/run --release` runs them all.
  testPathIgnorePatterns: ['/node_modules/', '<rootDir>/test/(outside|faults|gitea)/'],
  modulePathIgnorePatterns: ['<rootDir>/examples/', '<rootDir>/dist/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '<rootDir>/test/node_modules/@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript' },
          transform: { useDefineForClassFields: true },
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
  testEnvironment: '<rootDir>/test/support/in-process/environment.js',
  testSequencer: '<rootDir>/test/support/longest-first.js',
  globalSetup: '<rootDir>/test/support/start-temporal.js',
  globalTeardown: '<rootDir>/test/support/stop-temporal.js',
  // A bound on hanging, not a measure of speed.
  testTimeout: 180_000,
  // More than two cores have, since the tests of crashes and deadlines mostly wait.
  maxWorkers: 4,
};
