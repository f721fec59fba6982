// Other code for the last block of “Many rooms and a database”, which looks a token up in the
// database. A row holds the JSON of a seat, so it can hold one that is wrong.
await pool.query('CREATE TABLE IF NOT EXISTS seats (token text PRIMARY KEY, found text)');

export async function findSeat(token: string): Promise<Seat | undefined> {
  if (token === 'rejects') throw new GameError('invalid-option', 'The lookup has failed.');
  const { rows } = await pool.query('SELECT found FROM seats WHERE token = $1', [token]);
  return rows[0] && JSON.parse(rows[0].found);
}

io.listen(Number(process.env.PORT)).httpServer.on('listening', () => console.log('Listening.'));
io.engine.on('connection', (link) => link.on('close', () => console.log('A link has closed.')));
