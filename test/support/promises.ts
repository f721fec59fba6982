/** Lets the promises that are ready run, and no timer. */
export async function letPromisesRun() {
  for (let ticks = 0; ticks < 20; ticks++) await null;
}
