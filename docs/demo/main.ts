import { canReveal, endTurn, type Game, observe, reveal, view } from 'memoria-de-baralho';
import type { Level } from '../examples/opponents.js';
import { startAdviser } from './adviser.js';
import { drawBoard, openBoard } from './board.js';
import { find } from './dom.js';
import { linkTo, type Match, newMatch, openMatch, saveMatch } from './match.js';
import { drawLink, drawPage, drawProgress, type Notice } from './page.js';
import { drawReview } from './review.js';
import { drawScoreboard } from './scoreboard.js';
import { currentSettings, openSettings } from './settings.js';
import { wordingFor } from './wording.js';
import type { Answers } from './worker.js';

const FLIP_BACK_MS = 1600;
const BOT_PAUSE_MS = 800;

const opened = openMatch();
let match = opened.match;
let notice: Notice | undefined = opened.damaged ? 'damaged' : undefined;
let wantsHints = false;
// What has been worked out for the present state. Each state gets a new object, so a timer or an
// answer that was meant for an earlier one can tell that it is stale.
let advice: Partial<Answers> = {};

const ask = startAdviser(drawProgress, () => {
  notice = 'solverFailed';
  drawProgress(1);
  draw();
});

function botOnTurn(): Level | undefined {
  const { opponent } = currentSettings();
  return opponent !== 'person' && match.game.player === 1 ? opponent : undefined;
}

function draw(): void {
  const settings = currentSettings();
  const [words, table] = [wordingFor(settings), view(match.game)];
  drawPage(settings, notice, words);
  drawScoreboard(table, match.game.turns.at(-1), words);
  drawBoard(table, !botOnTurn(), advice.hints, words);
  drawReview(advice.review, table.result, words);
  find('#hints').setAttribute('aria-pressed', String(wantsHints));
}

/** Shows the present state, and sets going whatever follows from it without a click. */
function refresh(): void {
  const own: Partial<Answers> = (advice = {});
  const { game } = match;
  const level = botOnTurn();
  const later = (ms: number, next: () => Game): void => {
    setTimeout(() => advice === own && move(next()), ms);
  };
  const learn = (answer: Partial<Answers>): void => {
    Object.assign(own, answer);
    draw();
  };

  if (game.phase === 'over') ask({ type: 'review', game }, (review) => learn({ review }));
  else if (game.phase === 'review') later(FLIP_BACK_MS, () => endTurn(game));
  else if (level) {
    ask({ type: 'move', level, observation: observe(game) }, (position) =>
      later(BOT_PAUSE_MS, () => reveal(game, position)),
    );
  } else if (wantsHints) {
    ask({ type: 'hints', observation: observe(game) }, (hints) => learn({ hints }));
  }
  draw();
}

function enter(next: Match): void {
  match = next;
  if (!saveMatch(match)) notice ??= 'unsaved';
  refresh();
}

function move(game: Game): void {
  if (notice === 'damaged') notice = undefined;
  enter({ ...match, game });
}

openSettings(refresh);
openBoard((position) => {
  if (!botOnTurn() && canReveal(match.game, position)) move(reveal(match.game, position));
});
find('#restart').addEventListener('click', () => {
  notice = undefined;
  drawLink(undefined);
  enter(newMatch());
});
find('#hints').addEventListener('click', () => {
  wantsHints = !wantsHints;
  refresh();
});
find('#share').addEventListener('click', () => drawLink(linkTo(match)));
enter(match);
