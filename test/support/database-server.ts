import { execSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { eventually } from './client.js';
import { codeUnder } from './guides.js';
import { freePort, launchProgram } from './programs.js';

// Debian keeps these programs off a user's PATH.
const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
const folders = [...versions.map((version) => join(DEBIAN, version, 'bin')), '/usr/sbin'];
const PATH = [process.env.PATH, ...folders].join(delimiter);

// Neither Postgres nor PgBouncer runs as root.
const USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/**
 * Starts a real Postgres on a free port, by the guide's commands. `env` has what they export, and
 * `run` runs a script as its user, in its folder.
 */
export async function startPostgres() {
  const [HOME, port] = [mkdtempSync(join(tmpdir(), 'memoria-de-baralho-db-')), await freePort()];
  chmodSync(HOME, 0o777);
  const options = { ...USER, cwd: HOME, env: { HOME, PATH } };
  const run = (script) => execSync(`set -e\n${script}`, { ...options, encoding: 'utf8' });
  const commands = [1, 2].map((index) => codeUnder('rooms', 'Setting it up', index)).join('');
  const printed = run(`${commands.replaceAll('5433', port)}\necho $DATABASE_URL $SECRET`);
  const [DATABASE_URL, SECRET] = printed.trim().split(/\s/).slice(-2);

  /** Starts PgBouncer in front of it until the test ends, with its defaults, and gives its URL. */
  async function startPgBouncer(mode) {
    const ownPort = await freePort();
    writeFileSync(join(HOME, 'users.txt'), '"postgres" ""\n');
    const settings = [
      '[databases]',
      `postgres = host=127.0.0.1 port=${port}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${ownPort}`,
      'auth_type = trust',
      'auth_file = users.txt',
      'admin_users = postgres',
      `pool_mode = ${mode}`,
    ];
    writeFileSync(join(HOME, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
    const { complaints } = launchProgram('pgbouncer pgbouncer.ini', options);
    await eventually(complaints).toContain('process up');
    return DATABASE_URL.replace(port, ownPort);
  }

  function stop() {
    run('pg_ctl -D ~/memoria-db -m immediate stop');
    rmSync(HOME, { recursive: true });
  }
  return { env: { DATABASE_URL, SECRET }, run, startPgBouncer, stop };
}
