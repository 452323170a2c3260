// Places on a page, in fractions of the page as the server gives it, however it is turned on the screen.

export const boxStyle = ([left, top, right, bottom]) => ({ left: `${100 * left}%`, top: `${100 * top}%`, width: `${100 * (right - left)}%`, height: `${100 * (bottom - top)}%` });

/** Where on the page a pointer is. `sheet.turns` counts quarter turns, clockwise. */
export function pointerOn(sheet, event) {
  const frame = sheet.node.getBoundingClientRect();
  const [across, down] = [(event.clientX - frame.left) / frame.width, (event.clientY - frame.top) / frame.height];
  return [[across, down], [down, 1 - across], [1 - across, 1 - down], [1 - down, across]][sheet.turns];
}

/** Turns the page within its frame, which takes the shape that the page then has. */
export function turn(sheet, turns) {
  sheet.turns = turns % 4;
  const isSideways = sheet.turns % 2 === 1;
  sheet.frame.style.aspectRatio = isSideways ? `${sheet.aspect} / 1` : `1 / ${sheet.aspect}`;
  Object.assign(sheet.node.style, { width: `${isSideways ? 100 / sheet.aspect : 100}%`, aspectRatio: `1 / ${sheet.aspect}`, rotate: `${90 * sheet.turns}deg` });
}
