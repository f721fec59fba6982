// Any mix of clicks, time, pauses, loads, subscriptions, settings, and bots that are late or fail.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { endTurn, replay, restoreGame } from '../../src/index.js';
import { atLeast } from '../support/arbitraries.js';
import { sessions, stepsOf } from '../support/sessions.js';
import { recorded, reused } from '../support/reuse.js';

const [anySession, stepsIn] = [reused(sessions), recorded(stepsOf)];
const afterEveryEvent = (check) =>
  fc.assert(
    fc.asyncProperty(anySession, async (session) => (await stepsIn(session)).forEach(check)),
    atLeast(100),
  );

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

it('flip accepts exactly what is flippable, and otherwise changes nothing', async () => {
  const met = new Set();
  await afterEveryEvent(({ type, value, returned, before, after }) => {
    if (type !== 'click') return;
    expect(returned).toBe(before.flippable.includes(value));
    if (returned) expect(after.revealed.at(-1)).toBe(value);
    else expect(after).toEqual(before);
    met.add(returned);
  });
  expect(met.size).toBe(2);
});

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

it("no bot's answer to an old state touches a new one", async () => {
  const met = new Set();
  await afterEveryEvent(({ type, request, before, after }) => {
    if (type !== 'answer' || !request) return;
    if (before.revision > request.revision) expect(after).toEqual(before);
    met.add(after.revision > before.revision);
  });
  expect(met.size).toBe(2);
});

/** The events that a game's record holds, from its deal. */
function eventsIn(game) {
  return [...replay(game)].slice(1).flatMap((state, at, states) => {
    const [a, b] = state.revealed.map((position) => state.board[position]);
    if (a) return b ? ['flip', a === b ? 'pair' : 'miss'] : ['flip'];
    const skip = states[at - 1]?.phase === 'review' ? [] : ['skip'];
    return state.phase === 'over' ? [...skip, 'end'] : skip;
  });
}

it("the events tally with the game's record, and a load causes none", async () => {
  const met = new Set();
  await afterEveryEvent(({ type, before, after, heard }) => {
    if (type === 'load' || after.game === before.game) expect(heard).toEqual([]);
    else expect([...eventsIn(before.game), ...heard]).toEqual(eventsIn(after.game));
    for (const event of heard) met.add(event);
  });
  expect(met.size).toBe(5);
});

/** Whether a game has had its first move, and not yet the card or the skip that ends it. */
function isUnderWay(game) {
  const hasBegun = game.turns.length > 0 || game.revealed.length > 0 || 'skips' in game;
  return hasBegun && (game.phase === 'review' ? endTurn(game) : game).phase !== 'over';
}

it('the stopwatch gains the time for which a game under way is watched and not paused', async () => {
  const met = new Set();
  await afterEveryEvent(({ type, before, after, states }) => {
    const moments = [before, ...states, after];
    let gained = 0;
    moments.slice(0, -1).forEach(({ game, paused, time }, at) => {
      const isRunning = before.subscribers > 0 && !paused && isUnderWay(game);
      if (isRunning) gained += moments[at + 1].time - time;
    });
    expect(after.elapsedMs).toBe(type === 'load' ? 0 : before.elapsedMs + gained);
    if (type === 'time') met.add(gained > 0);
  });
  expect(met.size).toBe(2);
});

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
