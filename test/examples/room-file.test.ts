// The server recipe's file, on a fake clock.
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { SOLO, useFakeTime, wait } from '../support/controllers.js';
import { copyOf } from '../support/expectations.js';
import { fresh } from '../support/games.js';
import { host, newFile } from '../support/host.js';
import { watchConsole } from '../support/rooms.js';

useFakeTime();

const hostWith = (options) => host({ reviewMs: 100, turnMs: 1000, ...options });
const expectRejection = (options, code, part) =>
  expect(host(options)).rejects.toMatchObject({ code, message: expect.stringContaining(part) });
const gameIn = (file) => JSON.parse(readFileSync(file)).game;

it('has each move before a player is told of it, and only its owner may read it', async () => {
  const file = newFile();
  const { controller } = await hostWith({ file });
  const agreed = [];
  controller.join(1, () =>
    agreed.push(JSON.stringify(gameIn(file)) === JSON.stringify(controller.getGame())),
  );
  controller.join(0, () => {});
  [0, 1].forEach(controller.flip);
  wait(100 + 1000);
  controller.load(fresh());
  expect(agreed).toEqual(Array(7).fill(true));
  expect(statSync(file).mode & 0o077).toBe(0);
});

it("has the host's own move and rematch while nobody is connected", async () => {
  const file = newFile();
  const { controller } = await hostWith({ file });
  controller.flip(4);
  expect(gameIn(file).revealed).toEqual([4]);
  controller.load(SOLO);
  expect(gameIn(file)).toEqual(SOLO);
});

it('holds no pause, so a restart ends one', async () => {
  const file = newFile();
  const { close, controller } = await hostWith({ file });
  controller.flip(4);
  controller.pause();
  await close();
  const reopened = (await hostWith({ file })).controller;
  expect(reopened.getSnapshot()).toMatchObject({ revealed: [4], paused: false });
});

it.each([
  ['waits again for a leaver whose first turn had not timed out', 999, null],
  ['gives the whole turn again once that turn is skipped', 1100, 1000],
])('makes a restart that %s', async (_, ms, timeLeft) => {
  const file = newFile();
  const { close, controller } = await hostWith({ file });
  controller.join(0, () => {});
  controller.join(1, () => {}).leave();
  [0, 2].forEach(controller.flip);
  wait(100 + ms);
  expect(controller.getSnapshot().deadline).not.toBeNull();
  await close();
  const send = vi.fn();
  (await hostWith({ file })).controller.join(0, send);
  const [{ deadline, now }] = send.mock.lastCall;
  expect(deadline && deadline - now).toBe(timeLeft);
});

it('may fail to be written: that is reported once a move, and the next move saves again', async () => {
  const [file, onError] = [newFile(), vi.fn()];
  const { controller } = await hostWith({ file, onError });
  controller.subscribe(() => {});
  mkdirSync(`${file}.new`);
  [0, 1].forEach(controller.flip);
  wait(100);
  const error = { message: expect.stringContaining(`${file} cannot be written. EISDIR`) };
  expect(onError.mock.calls).toMatchObject(Array(3).fill([error]));
  rmSync(`${file}.new`, { recursive: true });
  controller.flip(2);
  expect(gameIn(file)).toMatchObject({ scores: [50, 0], revealed: [2] });
});

it('is written on closing if the last move could not be saved, and never after that', async () => {
  const [file, onError] = [newFile(), vi.fn()];
  const { close, controller } = await hostWith({ file, onError });
  mkdirSync(`${file}.new`);
  controller.flip(4);
  rmSync(`${file}.new`, { recursive: true });
  await close();
  controller.flip(5);
  expect([gameIn(file).revealed, onError.mock.calls.length]).toEqual([[4], 1]);
});

it('holds close up, and keeps the port from players and a second server, until it is written', async () => {
  const [file, printed, isClosed] = [newFile(), watchConsole(), vi.fn()];
  const { close, controller, url } = await hostWith({ file });
  const port = Number(new URL(url).port);
  mkdirSync(`${file}.new`);
  controller.flip(4);
  const closing = close().then(isClosed);
  await expect(host({ file, port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  await once(connect(port, '127.0.0.1').resume(), 'close');
  expect([isClosed.mock.calls, printed.length]).toEqual([[], 2]);
  rmSync(`${file}.new`, { recursive: true });
  wait(1000);
  await closing;
  expect(gameIn(file).revealed).toEqual([4]);
});

it('is refused at the start if it cannot be written, and is not tried again', async () => {
  const file = join(newFile(), 'room.json');
  await expectRejection({ file }, 'invalid-option', `${file} cannot be written. ENOENT`);
  expect(vi.getTimerCount()).toBe(0);
});

it.each([
  '',
  '{"game":',
  'null',
  '{"game":{}}',
  JSON.stringify({ game: fresh(), tokens: [null, null] }),
])('is named in the error if it cannot be read, and is left as it is: case %#', async (text) => {
  const file = newFile();
  writeFileSync(file, text);
  await expectRejection({ file }, 'invalid-save', file);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

it.each([1, 3])('opens after a rematch for %d, and each seat keeps its token', async (players) => {
  const [file, game] = [newFile(), fresh({ players })];
  const { controller, tokens } = await hostWith({ file });
  const before = [...tokens];
  controller.load(game);
  const reopened = await hostWith({ file });
  expect([reopened.controller.getGame(), reopened.tokens]).toEqual([game, tokens]);
  expect(new Set(tokens).size).toBe(players);
  reopened.controller.load(fresh());
  expect(reopened.tokens).toEqual(before);
});

// The files are what the servers of those releases wrote. They must never be written again.
it.each([
  ['0.3.0', 2],
  ['0.4.0-rematch-for-three', 3],
  ['0.5.0-rematch-for-one', 1],
  ['0.6.0-pictures', 2],
])('opens as %s left it', async (name, players) => {
  const [file, text] = [newFile(), readFileSync(new URL(`rooms/${name}.json`, import.meta.url))];
  const stored = JSON.parse(text);
  writeFileSync(file, text);
  const { controller, tokens } = await hostWith({ file });
  expect(copyOf(controller.getGame())).toEqual(stored.game);
  expect(tokens).toEqual([...stored.tokens, expect.any(String)].slice(0, players));
  expect(JSON.parse(readFileSync(file)).tokens.slice(0, 2)).toEqual(stored.tokens);
});
