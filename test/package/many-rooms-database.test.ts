// What “Many rooms and a database” says of setting a database up, tried with psql and with its server.
import { expect, it, onTestFinished } from 'vitest';
import { eventually } from '../support/client.js';
import { codeUnder } from '../support/guides.js';
import { PAGE, useRoomsApp } from '../support/rooms-app.js';

const app = useRoomsApp();
const psql = (url, sql) => app.postgres.run(`psql '${url}' -qAt -c "${sql}"`).trim();

it("plays and deletes as the role that the page's lines make", async () => {
  const { DATABASE_URL } = app.postgres.env;
  await (await app.start()).stop('SIGTERM');
  psql(DATABASE_URL, codeUnder('rooms', 'A separate role'));
  const env = { DATABASE_URL: DATABASE_URL.replace('postgres@', 'memoria@') };
  const { complaints, newGame, sit } = await app.start({ env });
  const { id, tokens } = await newGame();
  const player = sit(tokens[0]);
  await player.sees({ seat: 0 });
  player.flip(4);
  await eventually(() => app.stored(id)).toMatchObject({ revealed: [4] });
  expect(complaints()).toBe('');
  psql(env.DATABASE_URL, 'DELETE FROM memoria_games');
  await player.is('refused');
});

it("has PgBouncer's open connections take an ALTER ROLE only after RECONNECT", async () => {
  const url = await app.postgres.startPgBouncer('transaction');
  const setTimeLimit = (limit) =>
    app.pool.query(`ALTER ROLE postgres SET statement_timeout = '${limit}'`);
  await setTimeLimit('1min');
  expect(psql(url, 'SHOW statement_timeout')).toBe('1min');
  await setTimeLimit('4s');
  expect(psql(url, 'SHOW statement_timeout')).toBe('1min');
  psql(url.replace(/postgres$/, 'pgbouncer'), 'RECONNECT');
  await eventually(() => psql(url, 'SHOW statement_timeout')).toBe('4s');
});

it("uses TLS with a host's own certificate in psql and in the server, with the page's settings", async () => {
  const url = app.postgres.env.DATABASE_URL.replace('127.0.0.1', 'localhost');
  const reloadAfter = (lines) => app.postgres.run(`cd memoria-db\n${lines}\npg_ctl -D . reload`);
  // From here on, the database refuses a link that has no TLS.
  reloadAfter(`
    openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt 2>&1
    echo 'ssl = on' >> postgresql.conf
    mv pg_hba.conf pg_hba.before
    echo 'hostssl all all all trust' > pg_hba.conf`);
  onTestFinished(() => void reloadAfter('mv pg_hba.before pg_hba.conf'));
  await eventually(() => psql(url, 'SHOW ssl')).toBe('on');

  for (const [settings, cause] of [
    ['', 'no encryption'],
    ['?sslmode=require', 'self-signed certificate'],
  ]) {
    expect(psql(url + settings, 'SELECT 1')).toBe('1');
    const { closed, complaints } = app.launch({ env: { DATABASE_URL: url + settings } });
    expect([await closed, complaints()]).toEqual([[1, null], expect.stringContaining(cause)]);
  }

  const file = `${psql(url, 'SHOW data_directory')}/server.crt`;
  const DATABASE_URL = url + /`(\?sslmode.+?)FILE`/.exec(PAGE)[1] + file;
  expect(psql(DATABASE_URL, 'SELECT 1')).toBe('1');
  const { newGame, complaints } = await app.start({ env: { DATABASE_URL } });
  expect([(await newGame()).tokens.length, complaints()]).toEqual([2, '']);
});
