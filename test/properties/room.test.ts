// The six rules of a room, under any mix of joins, departures, late clicks, rematches for other
// numbers of players, bots, pauses, restarts from the last save, and saves that are slow or fail.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRoom } from '../../src/controller/index.js';
import { atLeast } from '../support/arbitraries.js';
import { copyOf } from '../support/expectations.js';
import { fresh, range } from '../support/games.js';
import { sessions, TURN_MS, withSession } from '../support/room-sessions.js';
import { recorded, reused } from '../support/reuse.js';

const anySession = reused(sessions);
const stepsOf = recorded((session) => withSession(session, (steps) => steps));
const forAnySession = (check) => fc.assert(fc.asyncProperty(anySession, check), atLeast(100));
const afterEveryEvent = (check) =>
  forAnySession(async (session) => (await stepsOf(session)).forEach(check));
const afterAnySession = (check) => forAnySession((session) => withSession(session, check));

const seatsOf = ({ rules }) => range(rules.players);
const isConnected = ({ players }, seat) => players.some((player) => player.seat === seat);
const hasMoved = ({ game }, seat) =>
  [...game.turns, ...(game.skips ?? []), ...game.revealed.map(() => game)].some(
    ({ player }) => player === seat,
  );

describe('nothing hidden is sent', () => {
  it('a snapshot is plain JSON that names just the cards and faces that are up', () =>
    afterEveryEvent(({ sent }) => {
      for (const { screen, game } of sent) {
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
  it('each connection has the latest snapshot, with its own seat and who is present', () =>
    afterEveryEvent(({ after }) => {
      const present = seatsOf(after).map((seat) => isConnected(after, seat));
      const bots = seatsOf(after).map((seat) => Boolean(after.botSeats[seat]));
      const moved = seatsOf(after).map((seat) => hasMoved(after, seat));
      for (const [at, { seat }] of after.players.entries()) {
        const screen = after.screens[at];
        const told = [screen.revision, screen.seat, screen.present, screen.bots, screen.moved];
        expect(told).toEqual([after.revision, seat, present, bots, moved]);
      }
    }));

  it('a connection misses no snapshot and gets none twice, and one that has left gets none', () =>
    afterEveryEvent(({ type, before, after, sent }) => {
      expect(sent.filter(({ player }) => !after.players.includes(player))).toEqual([]);
      if (type === 'restart') return;
      const made = range(after.revision - before.revision).map((at) => before.revision + at + 1);
      for (const player of after.players.filter((each) => before.players.includes(each))) {
        const own = sent.filter((each) => each.player === player);
        expect(own.map(({ screen }) => screen.revision)).toEqual(made);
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

  it('it counts exactly if its player is on turn, its go still runs and its card may be shown', async () => {
    const met = new Set();
    await afterEveryEvent(({ click, before, after }) => {
      if (!click) return;
      const { player, position, screen, loads, counted } = click;
      const isOnTurn = before.players.includes(player) && player.seat === before.player;
      const isSameGo = loads === before.loads && turnsUsedIn(screen) === turnsUsedIn(before);
      if (isOnTurn && before.flippable.includes(position)) {
        expect(counted).toBe(isSameGo);
        met.add(screen.revision === before.revision ? 'prompt' : counted ? 'late' : 'stale');
      } else {
        expect(counted).toBe(false);
      }
      if (counted) expect(after.revealed.at(-1)).toBe(position);
      else expect(after.game).toBe(before.game);
    });
    expect(met.size).toBe(3);
  });

  it('whatever the network brings for a stamp or a position, flip does not throw', () => {
    fc.assert(
      fc.property(fc.anything(), fc.anything(), (stamp, position) => {
        let screen;
        const { flip } = createRoom(fresh()).join(0, (snapshot) => (screen = snapshot));
        expect(flip(stamp, 0)).toBe(false);
        expect(flip(screen.stamp, position)).toBe(screen.revealed.length === 1);
      }),
    );
  });
});

describe('the clock waits for a player who has never come, and for nobody else', () => {
  const isKnown = (room, seat) => room.botSeats[seat] || hasMoved(room, seat);

  it("a person's turn is timed exactly if each seat has a bot, is connected or has moved", async () => {
    const met = new Set();
    await afterEveryEvent(({ after }) => {
      if (after.waitingFor !== 'person' || after.paused || after.players.length === 0) return;
      const away = seatsOf(after).filter((seat) => !isConnected(after, seat));
      const isTimed = away.every((seat) => isKnown(after, seat));
      expect(after.deadline !== null).toBe(isTimed);
      if (away.length > 0) met.add(isTimed);
    });
    expect(met.size).toBe(2);
  });

  it('no timer runs while nobody is connected', () =>
    afterEveryEvent(({ after }) => {
      if (after.players.length === 0) expect([after.deadline, after.timers]).toEqual([null, 0]);
    }));

  it('once everyone has moved, leaving and coming back buys no time', () =>
    afterEveryEvent(({ type, before, after }) => {
      const isWatched = before.players.length > 0 && after.players.length > 0;
      const isTimed = seatsOf(before).every((seat) => isKnown(before, seat));
      if (['join', 'leave'].includes(type) && isWatched && isTimed)
        expect(after.deadline).toBe(before.deadline);
    }));

  it('a game in which everyone has moved and somebody stays connected always ends', async () => {
    let played = 0;
    await afterAnySession(async (_, { happen, look }) => {
      if (!seatsOf(look()).every((seat) => hasMoved(look(), seat))) return;
      if (look().players.length === 0) await happen('join', 0);
      await happen('resume');
      if (look().phase !== 'over') played++;
      // A game has at most 15 turns, and each has at most three waits.
      for (let wait = 0; wait < 45 && look().phase !== 'over'; wait++)
        await happen('time', TURN_MS);
      expect(look().phase).toBe('over');
    });
    expect(played).toBeGreaterThan(0);
  });
});

describe('the game is saved before it is shown', () => {
  it('a game goes to save before any player is sent it, unless an earlier save is still running', () =>
    afterEveryEvent(({ sent }) => {
      for (const { game, lastSaved, isSaving } of sent)
        expect(isSaving || lastSaved === game).toBe(true);
    }));

  it('saves never overlap, and the next one gets the latest game as soon as it may', () =>
    afterEveryEvent(({ type, before, after, saves }) => {
      expect(saves.filter(({ overlaps }) => overlaps)).toEqual([]);
      if (type === 'settle' || !after.isSaving) expect(after.lastSaved).toBe(after.game);
      if (after.game === before.lastSaved) expect(saves).toEqual([]);
    }));

  it('each save that fails is reported once, and pauses nothing', () =>
    afterEveryEvent(({ type, value, before, after, saves, errors }) => {
      const rejected = type === 'settle' && value === 'reject' && before.isSaving ? 1 : 0;
      expect(errors).toHaveLength(saves.filter(({ fails }) => fails).length + rejected);
      if (errors.length > 0 && !before.paused) expect(after.paused).toBe(false);
    }));
});

describe('a closed room is still', () => {
  it('nothing more is played or sent', () =>
    fc.assert(
      fc.asyncProperty(sessions, fc.nat(), (session, cut) => {
        const at = cut % (session.events.length + 1);
        const later = session.events.slice(at).filter(({ type }) => type !== 'restart');
        return withSession({ ...session, events: session.events.slice(0, at) }, async (_, room) => {
          const { game } = room.look();
          void room.close();
          for (const { type, value } of [{ type: 'resume' }, ...later]) {
            const { after, sent } = await room.happen(type, value);
            expect([after.game === game, after.deadline, sent]).toEqual([true, null, []]);
          }
        });
      }),
    ));

  it('close resolves when the latest game is stored, though the last save failed', () =>
    afterAnySession(async (_, { close, happen, look }) => {
      let isClosed = false;
      await happen('saving', 'slow');
      void close().then(() => (isClosed = true));
      await happen('settle', 'reject');
      await happen('time', 0);
      for (let saves = 0; saves < 2 && look().isSaving; saves++) {
        expect(isClosed).toBe(false);
        await happen('settle', 'resolve');
      }
      await happen('time', 0);
      expect([isClosed, look().stored]).toEqual([true, look().game]);
    }));
});
