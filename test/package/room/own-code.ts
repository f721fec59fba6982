// An app's own code, which the test puts below the blocks of “Many rooms and a database”. A token
// here is just an id and a seat.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const server = createServer(async ({ url = '' }, response) => {
  response.end(url === '/' ? await newGame() : await rematch(url.slice(1)));
});
const io = new Server(server);
io.on('connection', async (socket) => {
  const [id = '', seat] = String(socket.handshake.auth.token).split(' ');
  console.log(`Seat ${seat} has come.`);
  socket.on('disconnect', () => console.log(`Seat ${seat} has gone.`));
  await serve(socket, id, Number(seat));
  console.log(`Seat ${seat} is served.`);
});
server.listen(0, '127.0.0.1', () => console.log(JSON.stringify(server.address())));
