// The seven rules of a room, under any mix of joins, departures, late clicks, rematches, bots, pauses,
// restarts from the last save, a store that is slow or down, and a `send` that fails, flips, leaves
// or closes the room. Half of the rooms have the default `onError`.
import { describe, expect, it } from 'vitest';
import { replay } from '../../src/index.js';
import { forAny } from '../support/cases.js';
import { thenAlso } from '../support/events.js';
import { copyOf } from '../support/expectations.js';
import { range } from '../support/games.js';
import { recorded, reused } from '../support/reuse.js';
import { examples, sessions } from '../support/room-sessions.js';
import { play } from '../support/room-stage.js';

const anySession = reused(sessions);
const stepsOf = recorded(play);
const forAnySession = (cases, check) => forAny(anySession, { examples, cases }, check);
const afterEveryEvent = (check) =>
  forAnySession([], async (session) => (await stepsOf(session)).forEach(check));

/** The store works again. A save that was on its way fails, and nobody moves. */
const RECOVERY = [['pause'], ['store', 'quick'], ['settle', 'reject'], ['time', 30_000]];

/** Who is there, by what the players and the host have done. */
function seatingAt({ game, players, botSeats }) {
  const movers = [...game.turns, ...(game.skips ?? []), ...game.revealed.map(() => game)];
  const seats = range(game.rules.players);
  return {
    present: seats.map((seat) => players.some((player) => player.seat === seat)),
    bots: seats.map((seat) => Boolean(botSeats[seat])),
    moved: seats.map((seat) => movers.some(({ player }) => player === seat)),
  };
}

describe('nothing hidden is sent', () => {
  it('a snapshot is plain JSON that names just the cards and faces that are up', () =>
    afterEveryEvent(({ sent }) => {
      for (const { screen, at } of sent) {
        const game = screen.step === at.snapshot.step ? at.game : [...replay(at.game)][screen.step];
        const up = [...game.revealed, ...game.matched].sort((a, b) => a - b);
        // The deck is the same for every deal.
        const text = JSON.stringify({ ...screen, rules: { ...screen.rules, deck: [] } });
        const named = text.match(/(?<=")([cope][2-7jqka]|face .)(?=")/g) ?? [];
        expect(named).toEqual(up.map((position) => (game.faces ?? game.board)[position]));
        expect(copyOf(screen)).toStrictEqual(screen);
      }
    }));
});

describe('everyone is told', () => {
  it('a player gets each change once and in order: the game, who is there, and what they can flip', () =>
    afterEveryEvent(({ before, after, sent, clicks }) => {
      const told = after.closedAt ?? after;
      const { revision, step } = told.snapshot;
      for (const [index, player] of after.players.entries()) {
        const got = sent.filter((each) => each.player === player).map((s) => s.screen.revision);
        const had = before.screens[before.players.indexOf(player)]?.revision ?? got[0] - 1;
        expect(got).toEqual(range(revision - had).map((count) => had + count + 1));
        expect(after.screens[index]).toMatchObject({ seat: player.seat, step, ...seatingAt(told) });
      }
      for (const { player, at } of sent) expect(at.players).toContain(player);
      for (const { player, screen, loads, position, counted, at } of clicks) {
        const isLatest = loads === at.loads && screen.revision === at.snapshot.revision;
        if (isLatest && at.players.includes(player))
          expect(counted).toBe(screen.flippable.includes(position));
      }
    }));
});

describe('a click counts in its own go only', () => {
  /** A pair that gives another go uses up no turn. A lone player's turn is used at its second card. */
  function turnsUsedIn({ rules, turnsPlayed, matched, pending }) {
    const isFree = rules.extraTurnOnMatch;
    const isEnding = rules.players === 1 && pending && !(isFree && pending.kind === 'pair');
    return turnsPlayed - (isFree ? matched.length / 2 : 0) + (isEnding ? 1 : 0);
  }

  it('it counts exactly if its player is on turn, its go still runs and its card may be shown', () =>
    forAnySession(['prompt', 'late', 'stale'], async (session, meet) => {
      for (const { clicks, sent } of await stepsOf(session))
        for (const { player, position, screen, loads, counted, game, at } of clicks) {
          const now = at.snapshot;
          const isOnTurn = at.players.includes(player) && player.seat === now.player;
          const mayShow = isOnTurn && now.flippable.includes(position);
          const isSameGo = loads === at.loads && turnsUsedIn(screen) === turnsUsedIn(now);
          expect(counted).toBe(mayShow && isSameGo);
          const next = sent.find((each) => each.screen.revision === now.revision + 1);
          if (counted) expect(next.screen.revealed.at(-1)).toBe(position);
          else expect(game).toBe(at.game);
          if (mayShow) meet(counted ? (screen.step === now.step ? 'prompt' : 'late') : 'stale');
        }
    }));
});

describe('the clock starts when everyone is there, and then waits for nobody', () => {
  const isFull = ({ present, bots, moved }) =>
    present.every((isPresent, seat) => isPresent || bots[seat] || moved[seat]);
  const ONE_STAYS = [
    ['bots', []],
    ['resume'],
    ['join', { seat: 0, habit: 'draws', after: 0 }],
    ['time', 10_000],
  ];

  it('a player sees no countdown until the room has been full, and then one on every turn to the end', () =>
    forAnySession(['filling', 'full', 'deserted'], async (session, meet) => {
      const steps = await play(thenAlso(session, ...ONE_STAYS));
      let hasBeenFull = false;
      for (const { type, before, after, sent } of steps) {
        if (after.loads !== before.loads) hasBeenFull = false;
        const { deadline, step } = before.snapshot;
        for (const { screen } of sent) {
          hasBeenFull ||= isFull(screen);
          if (screen.waitingFor !== 'person' || screen.paused) continue;
          expect(screen.deadline !== null).toBe(hasBeenFull);
          // Coming and going buys no time.
          if (['join', 'leave'].includes(type) && deadline && screen.step === step)
            expect(screen.deadline).toBe(deadline);
          meet(isFull(screen) ? 'full' : hasBeenFull ? 'deserted' : 'filling');
        }
        hasBeenFull ||= isFull(seatingAt(after));
        if (after.players.length === 0) expect(after.snapshot.deadline).toBeNull();
      }
      const { before, after } = steps.at(-1);
      if (!hasBeenFull) expect(after.game.skips).toEqual(before.game.skips);
      else if (!after.closedAt) expect(after.game.phase).toBe('over');
    }));
});

describe('every move is saved', () => {
  it('the store is offered each game, one at a time, and has the latest within 30 s of an outage', () =>
    forAnySession(['unsaved after the outage'], async (session, meet) => {
      const steps = await play(thenAlso(session, ...RECOVERY));
      let offered = steps[0].before.stored;
      for (const { type, before, after, saves, sent } of steps) {
        expect(saves.filter(({ overlaps }) => overlaps)).toEqual([]);
        offered = type === 'restart' ? after.stored : (saves.at(-1)?.game ?? offered);
        if (!after.isSaving) expect(offered).toBe(after.game);
        // A store that answers at once has a move before any player does.
        for (const { at } of sent.filter(({ at }) => at.game !== before.game))
          if (at.store === 'quick' && !at.isSaving) expect(at.stored).toBe(at.game);
      }
      const { before, after } = steps.at(-1);
      expect(after.stored).toBe(after.game);
      if (before.stored !== before.game) meet('unsaved after the outage');
    }));
});

describe('a closed room is still', () => {
  it('nothing more is played or told, and close resolves just when the game is stored', () =>
    forAnySession(['close waits'], async (session, meet) => {
      let hasResolved = false;
      for (const step of await play(thenAlso(session, ['close'], ...RECOVERY))) {
        const { type, before, after, sent, saves, resolved } = step;
        if (type === 'restart') hasResolved = false;
        if (!after.closedAt) continue;
        const { game, snapshot } = after.closedAt;
        expect(after.game).toBe(game);
        expect(sent.filter(({ screen }) => screen.revision > snapshot.revision)).toEqual([]);
        if (before.closedAt) expect(sent).toEqual([]);
        if (hasResolved) expect(saves).toEqual([]);
        hasResolved ||= resolved.length > 0;
        if (hasResolved)
          expect([after.stored, after.isSaving, after.timers]).toEqual([game, false, 0]);
        else meet('close waits');
      }
      expect(hasResolved).toBe(true);
    }));

  it('the first join or load after close is reported, and no other', () =>
    forAnySession(
      ['join first', 'join later', 'load first', 'load later'],
      async (session, meet) => {
        let hasCome = false;
        for (const { type, tooLate, refusals } of await stepsOf(session)) {
          if (type === 'restart') hasCome = false;
          expect(refusals).toHaveLength(tooLate.length > 0 && !hasCome ? 1 : 0);
          for (const call of tooLate) meet(`${call} ${hasCome ? 'later' : 'first'}`);
          hasCome ||= tooLate.length > 0;
        }
      },
    ));
});

describe('one failure stays in its place', () => {
  const screensIn = (steps) =>
    steps.map(({ sent }) => sent.map(({ screen }) => JSON.stringify({ ...screen, stamp: '' })));

  // If an error reached a caller, `play` would throw it. Vitest fails on a rejection that is not handled.
  it('each error is reported once, and the players see what they would have seen without it', () =>
    forAnySession(['own onError', 'default onError'], async (session, meet) => {
      // A restart goes back to the last save, which is older if the store has failed.
      const events = session.events.filter(({ type }) => type !== 'restart');
      const steps = await play({ ...session, events });
      const withNoFailure = await play({ ...session, events }, { isFaultless: true });
      expect(screensIn(steps)).toEqual(screensIn(withNoFailure));
      for (const { thrown, reported } of steps) {
        expect(reported.map(String).sort()).toEqual(thrown.map(String).sort());
        if (thrown.length > 0) meet(session.hasOnError ? 'own onError' : 'default onError');
      }
    }));
});
