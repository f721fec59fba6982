import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A bad network on loopback, in front of a server's URL. Each packet takes `delayMs`, both ways. */
export async function proxyTo(url, delayMs) {
  const sockets = new Set();
  let state = 'up';

  function relay(from, to) {
    sockets.add(from);
    const later = (act) => setTimeout(() => state !== 'silent' && act(), delayMs);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => {});
    from.on('close', () => later(() => to.end()));
  }

  const server = createServer((client) => {
    if (state === 'cut') return client.destroy();
    const upstream = connect(new URL(url).port, '127.0.0.1');
    relay(client, upstream);
    relay(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Ends every connection, and refuses new ones. */
    cut,
    /** Loses every packet, and tells neither side. */
    silence: () => void (state = 'silent'),
    /** Sends new connections to another server, as a balancer does in a deploy. */
    pointTo: (next) => void (url = next),
    mend: () => void (state = 'up'),
  };
}
