import { linkBuild } from './linked-build.js';

function sayWhatIsSkipped() {
  if (!process.env.CI && (process.platform !== 'linux' || process.getuid() !== 0))
    console.log('\nThe tests of a full disk are skipped: they mount one, which takes root on Linux.');
  if (process.env.TEST_DATABASE_URL) return;
  if (process.env.CI) throw new Error('In CI, TEST_DATABASE_URL must name a PostgreSQL server. See .ci/run.');
  console.log(
    '\nTEST_DATABASE_URL is not set: the end-to-end tests use the embedded database, ' +
      'and those that need a PostgreSQL server are skipped.',
  );
}

export default async function setUp() {
  sayWhatIsSkipped();
  process.env.TEST_LINKED_BUILD = await linkBuild();
}
