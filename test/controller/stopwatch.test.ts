import { expect, it, vi } from 'vitest';
import { running, SOLO, useFakeTime, wait } from '../support/controllers.js';
import { flip, fresh } from '../support/games.js';

useFakeTime();

it('reads 5000 after six flips a second apart that clear the board', () => {
  const { flip, getElapsedMs, now } = running(SOLO, { previewMs: 500 });
  for (const position of [0, 3, 1, 4, 2, 5]) {
    wait(1000);
    flip(position);
  }
  wait(9000);
  expect([now().phase, getElapsedMs()]).toEqual(['over', 5000]);
});

it('starts with a first skip, and stops at the skip that ends the game', () => {
  const { getElapsedMs } = running(fresh(), { turnMs: 100 });
  wait(5000);
  expect(getElapsedMs()).toBe(900);
});

it('stands still in a pause, and while nobody is subscribed', () => {
  const { getElapsedMs, pause, resume, stop } = running(flip(fresh(), 0));
  for (const act of [pause, resume, stop]) {
    wait(100);
    act();
  }
  wait(100);
  expect(getElapsedMs()).toBe(200);
});

it('goes on from elapsedMs, which a load sets to 0 and configure sets again', () => {
  const { configure, getElapsedMs, load } = running(flip(fresh(), 0), { elapsedMs: 7000 });
  const readings = [
    () => configure({ botMs: 1 }),
    () => load(flip(fresh(), 0)),
    () => configure({ elapsedMs: 50 }),
  ].map((act) => {
    wait(100);
    act();
    wait(1);
    return getElapsedMs();
  });
  expect(readings).toEqual([7101, 1, 51]);
});

it("never goes back with the system's clock", () => {
  const { getElapsedMs } = running(flip(fresh(), 0));
  wait(3000);
  expect(getElapsedMs()).toBe(3000);
  vi.setSystemTime(-3_600_000);
  expect(getElapsedMs()).toBe(3000);
  wait(1000);
  expect(getElapsedMs()).toBe(4000);
});

it("counts a device's sleep, unless the game is paused", () => {
  const { getElapsedMs, pause } = running(flip(fresh(), 0));
  vi.setSystemTime(3_600_000);
  pause();
  vi.setSystemTime(7_200_000);
  expect(getElapsedMs()).toBe(3_600_000);
});
