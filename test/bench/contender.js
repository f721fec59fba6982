// One contender's process: it takes the games, answers with its scores, then times rounds on request.
import { perSecond } from './report.js';

const { play } = await import(`./contenders/${process.argv[2]}.js`);
let games;
let next = 0;

process.on('message', (message) => {
  if (message.games) {
    games = message.games;
    process.send(games.map((game) => play(game)));
  } else {
    process.send(perSecond(() => play(games[next++ % games.length]), message.duration));
  }
});
process.send('ready');
