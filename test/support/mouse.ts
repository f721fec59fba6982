/** Presses a card, moves the mouse by 5 px and lets go, as a hasty hand does. */
export async function clickAndSlip(card) {
  const { mouse } = card.page();
  await card.hover({ force: true });
  const { x, y, width, height } = await card.boundingBox();
  await mouse.down();
  await mouse.move(x + width / 2 + 5, y + height / 2 + 5, { steps: 5 });
  await mouse.up();
}
