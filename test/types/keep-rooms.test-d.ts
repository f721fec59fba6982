import { expectTypeOf, it } from 'vitest';
import type { Keeper } from '../../docs/examples/rooms/keep-rooms.js';

declare const rooms: Keeper;

it("gives a task a room with no close, and gives back the task's own type", () => {
  const flipped = rooms.use('id', async (room) => {
    expectTypeOf(room).not.toHaveProperty('close');
    return room.flip(0);
  });
  expectTypeOf(flipped).toEqualTypeOf<Promise<boolean>>();
});
