// Any mix of clicks, time, pauses, loads, subscriptions, settings, and bots that are late or fail.
import { expect, it } from 'vitest';
import { endTurn, replay, restoreGame } from '../../src/index.js';
import { forAny } from '../support/cases.js';
import { examples, sessions, stepsOf } from '../support/sessions.js';
import { recorded, reused } from '../support/reuse.js';

const [anySession, stepsIn] = [reused(sessions), recorded(stepsOf)];
const afterEveryEvent = (check, cases) =>
  forAny(anySession, { examples, cases }, async (session, meet) => {
    for (const step of await stepsIn(session)) check(step, meet);
  });

it('at most one timer runs: the one for the deadline, and none when paused or unsubscribed', () =>
  afterEveryEvent(({ after }) => {
    expect(after.timers).toBe(after.deadline === null ? 0 : 1);
    if (after.paused || after.subscribers === 0) expect(after.timers).toBe(0);
  }));

it('the game is always one that restoreGame accepts', () =>
  afterEveryEvent(({ before, after: { game } }) => {
    const text = JSON.stringify(game);
    if (game !== before.game) expect(JSON.stringify(restoreGame(text))).toBe(text);
  }));

it('flip accepts exactly what is flippable, and otherwise changes nothing', () =>
  afterEveryEvent(
    ({ type, value, returned, before, after }, meet) => {
      if (type !== 'click') return;
      expect(returned).toBe(before.flippable.includes(value));
      if (returned) expect(after.revealed.at(-1)).toBe(value);
      else expect(after).toEqual(before);
      meet(returned ? 'accepted' : 'refused');
    },
    ['accepted', 'refused'],
  ));

it('no timer from an old state touches a new one: time changes nothing before the deadline', () =>
  afterEveryEvent(({ type, before, after }) => {
    const isDue = before.deadline !== null && after.time >= before.deadline;
    if (type === 'time') expect(after.revision > before.revision).toBe(isDue);
  }));

it('a load starts its wait afresh', () =>
  afterEveryEvent(({ type, after, pace }) => {
    if (type !== 'load' || after.subscribers === 0) return;
    const { previewMs: preview, turnMs: person, botMs: bot } = pace;
    const review = after.pending?.kind === 'pair' ? pace.pairMs : pace.reviewMs;
    const ms = { preview, person, bot, review, nothing: null }[after.waitingFor];
    expect(after.deadline).toBe(ms === null ? null : after.time + ms);
  }));

it("no bot's answer to an old state touches a new one", () =>
  afterEveryEvent(
    ({ type, request, before, after }, meet) => {
      if (type !== 'answer' || !request) return;
      if (before.revision > request.revision) expect(after).toEqual(before);
      meet(after.revision > before.revision ? 'heard' : 'dropped');
    },
    ['heard', 'dropped'],
  ));

/** The events that a game's record holds, from its deal. */
function eventsIn(game) {
  return [...replay(game)].slice(1).flatMap((state, at, states) => {
    const [a, b] = state.revealed.map((position) => state.board[position]);
    if (a) return b ? ['flip', a === b ? 'pair' : 'miss'] : ['flip'];
    const skip = states[at - 1]?.phase === 'review' ? [] : ['skip'];
    return state.phase === 'over' ? [...skip, 'end'] : skip;
  });
}

it("the events tally with the game's record, and a load causes none", () =>
  afterEveryEvent(
    ({ type, before, after, heard }, meet) => {
      if (type === 'load' || after.game === before.game) expect(heard).toEqual([]);
      else expect([...eventsIn(before.game), ...heard]).toEqual(eventsIn(after.game));
      for (const event of heard) meet(event);
    },
    ['flip', 'pair', 'miss', 'skip', 'end'],
  ));

/** Whether a game has had its first move, and not yet the card or the skip that ends it. */
function isUnderWay(game) {
  const hasBegun = game.turns.length > 0 || game.revealed.length > 0 || 'skips' in game;
  return hasBegun && (game.phase === 'review' ? endTurn(game) : game).phase !== 'over';
}

it('the stopwatch gains the time for which a game under way is watched and not paused', () =>
  afterEveryEvent(
    ({ type, before, after, states }, meet) => {
      const moments = [before, ...states, after];
      let gained = 0;
      moments.slice(0, -1).forEach(({ game, paused, time }, at) => {
        const isRunning = before.subscribers > 0 && !paused && isUnderWay(game);
        if (isRunning) gained += moments[at + 1].time - time;
      });
      expect(after.elapsedMs).toBe(type === 'load' ? 0 : before.elapsedMs + gained);
      if (type === 'time') meet(gained > 0 ? 'running' : 'standing');
    },
    ['running', 'standing'],
  ));

it('subscribers who leave and come back within one task change nothing', () =>
  afterEveryEvent(({ type, before, after }) => {
    if (type === 'resubscribe') expect(after).toEqual(before);
  }));

it('while nobody is subscribed, only a click or a load changes the game', () =>
  afterEveryEvent(({ type, before, after }) => {
    const isByHand = type === 'click' || type === 'load';
    if (after.subscribers === 0 && !isByHand) expect(after.game).toBe(before.game);
  }));

it('the revision never falls', () =>
  afterEveryEvent(({ before, after }) => {
    expect(after.revision).toBeGreaterThanOrEqual(before.revision);
  }));
