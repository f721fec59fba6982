import type { Game } from 'memoria-de-baralho';
import {
  type Controller,
  type ControllerBot,
  createController,
} from 'memoria-de-baralho/controller';
import { createSolver } from 'memoria-de-baralho/solver';
import { createOpponents } from '../examples/opponents.js';
import { patientBot } from '../examples/perfect-opponent.js';
import { createAdvice } from './advice.js';
import { drawBoard, focusBoard, openBoard } from './board.js';
import { find, ignoreSecondTap } from './dom.js';
import { openEarlier } from './earlier.js';
import { isFinished, type Match, newMatch, stepOf } from './match.js';
import { drawPage, drawProgress, hideLink, type Notice, shareLink } from './page.js';
import { drawReview, openReview } from './review.js';
import { drawScoreboard } from './scoreboard.js';
import {
  chosenPlayers,
  currentSettings,
  openSettings,
  type Players,
  showNames,
} from './settings.js';
import { findMatch, markLatest, saveMatch } from './shelf.js';
import { onOutsideChange } from './storage.js';
import { linkTo, openingMatch, rememberInTab } from './tab.js';
import { wordingFor } from './wording.js';

const PACE = { reviewMs: 1600, botMs: 800 };

openSettings(changeSetting);

const opening = openingMatch();
const notices = new Set<Notice>(opening.notice ? [opening.notice] : []);
// `displaced` is the match that a link or New game has just taken the place of.
let { match, displaced } = opening;
let controller: Controller;
let unsubscribe: (() => void) | undefined;

const solver = createSolver({ onProgress: drawProgress });
const opponents = { ...createOpponents(solver), perfect: patientBot(solver) };
const adviceFor = createAdvice(solver, draw);
const earlier = openEarlier(resume, draw);

function players(): Players {
  return (stepOf(match) > 0 && match.players) || chosenPlayers();
}

/** The name fields are for the game on screen until it is over, and then for the next. */
function fillNames(): void {
  showNames(match.game.phase === 'over' ? chosenPlayers() : players());
}

function draw(): void {
  const settings = currentSettings();
  const [words, snapshot] = [wordingFor(settings.locale, players()), controller.getSnapshot()];
  const advice = adviceFor(match.game, settings.hints === 'on' && snapshot.waitingFor === 'person');
  drawPage(settings, players(), snapshot.result !== null, notices, words);
  drawScoreboard(snapshot, words);
  drawBoard(snapshot, advice.hints, words);
  drawReview(advice.review, snapshot.result, words);
  earlier.draw(settings.locale);
  const hasWayBack = displaced && stepOf(displaced) > 0 && !earlier.isRemoved(displaced);
  find('#way-back').hidden = !hasWayBack || snapshot.step > 0;
}

function botsOf({ opponent }: Players): (ControllerBot | null)[] {
  return opponent === 'person' ? [] : [null, opponents[opponent]];
}

/** Shows a match, under a new controller. The old one stops with its subscription. */
function show(next: Match): void {
  unsubscribe?.();
  match = next;
  // With a seed, two tabs on one match choose the same move. It is not the deal's seed.
  controller = createController(next.game, { ...PACE, bots: botsOf(players()), seed: next.id });
  unsubscribe = controller.subscribe(() => {
    if (controller.getGame() !== match.game) record(controller.getGame());
    draw();
  });
}

/** Takes up what another tab has done in this match. Returns whether it has made a move. */
function catchUp(): boolean {
  const stored = findMatch(match.id);
  if (!stored || stepOf(stored) < stepOf(match)) return false;
  const hasMoved = JSON.stringify(stored.game) !== JSON.stringify(match.game);
  if (hasMoved) show(stored);
  else match = { ...match, players: stored.players };
  rememberInTab(match);
  return hasMoved;
}

function noteStored(isStored: boolean): void {
  if (isStored) notices.delete('unsaved');
  else notices.add('unsaved');
}

function clearOpeningNotice(): void {
  if (opening.notice) notices.delete(opening.notice);
}

function update(changes: Partial<Match>): void {
  match = { ...match, players: players(), ...changes };
  noteStored(saveMatch(match));
  // Saving a finished match may have deleted the oldest.
  if (isFinished(match)) earlier.refresh(match);
}

function record(game: Game): void {
  if (catchUp()) return;
  clearOpeningNotice();
  update({ game, playedAt: Date.now() });
  rememberInTab(match);
  fillNames();
}

function changeSetting(name?: string): void {
  if (stepOf(match) === 0) return show(match);
  // A name can be corrected until the game is over. The opponent stays.
  if ((name === 'firstName' || name === 'secondName') && match.game.phase !== 'over') {
    catchUp();
    update({ players: { ...players(), [name]: chosenPlayers()[name] } });
    fillNames();
  }
  draw();
}

/** Draws again after a change of match, here or in another tab. */
function refresh(): void {
  fillNames();
  earlier.refresh(match);
  draw();
}

function open(next: Match): void {
  rememberInTab(next);
  noteStored(markLatest(next));
  show(next);
  refresh();
}

function switchTo(next: Match): void {
  if (stepOf(match) > 0) displaced = match;
  clearOpeningNotice();
  hideLink();
  open(next);
}

/** Goes back to a match, with any moves that another tab has made in it since. */
function resume(other: Match): void {
  switchTo(findMatch(other.id) ?? other);
  // The button that was pressed has gone.
  focusBoard();
}

openBoard((position) => controller.flip(position));
openReview();
find('#restart').addEventListener('click', () => switchTo(newMatch()));
find('#way-back').addEventListener('click', (click) => {
  ignoreSecondTap(click);
  if (displaced) resume(displaced);
});
find('#share').addEventListener('click', () => void shareLink(linkTo(match)));
onOutsideChange(() => {
  catchUp();
  refresh();
});
open(match);
