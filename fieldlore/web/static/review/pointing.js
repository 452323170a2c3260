// Clicking a word, or dragging over several.
import { h } from "../dom.js";
import { boxStyle, pointerOn } from "./geometry.js";

const SLACK = 0.003; // of the page, around a word that is clicked

/** `begin` gets the press, and returns `{ move, finish }`. */
export function dragging(node, begin) {
  node.addEventListener("pointerdown", (down) => {
    if (down.button !== 0) return;
    down.preventDefault();
    document.activeElement?.blur();
    const { move, finish } = begin(down);
    const ending = new AbortController();
    move(down);
    addEventListener("pointermove", move, { signal: ending.signal });
    addEventListener("pointerup", () => (ending.abort(), finish()), { signal: ending.signal });
  });
}

export function pointOnPage(sheet, onPoint) {
  const at = (event) => pointerOn(sheet, event);
  const under = ([x, y]) => sheet.words.find(([, l, t, r, b]) => l - SLACK <= x && x <= r + SLACK && t - SLACK <= y && y <= b + SLACK);
  const touched = ([left, top, right, bottom]) =>
    sheet.words.filter(([, l, t, r, b]) => Math.min(r, right) - Math.max(l, left) > 0.2 * (r - l) && top < b - 0.25 * (b - t) && t + 0.25 * (b - t) < bottom);
  const hover = h("div.mark.hover", { hidden: true });
  sheet.node.append(hover);
  sheet.node.addEventListener("pointerleave", () => (hover.hidden = true));
  sheet.node.addEventListener("pointermove", (event) => {
    const word = under(at(event));
    hover.hidden = !word || event.buttons > 0;
    if (word) Object.assign(hover.style, boxStyle(word.slice(1)));
  });
  dragging(sheet.node, (down) => {
    onPoint(null);
    const [origin, band] = [at(down), sheet.node.appendChild(h("div.band"))];
    let [words, marks] = [[], []];
    const move = (event) => {
      const [x, y] = at(event);
      const box = [Math.min(x, origin[0]), Math.min(y, origin[1]), Math.max(x, origin[0]), Math.max(y, origin[1])];
      Object.assign(band.style, boxStyle(box));
      words = touched(box).length ? touched(box) : [under(origin)].filter(Boolean);
      marks.forEach((mark) => mark.remove());
      marks = words.map((word) => sheet.node.appendChild(h("div.mark.picked", { style: boxStyle(word.slice(1)) })));
    };
    const finish = () => {
      band.remove();
      if (!words.length) return;
      const edge = (pick, n) => pick(...words.map((word) => word[n]));
      const box = [edge(Math.min, 1), edge(Math.min, 2), edge(Math.max, 3), edge(Math.max, 4)];
      onPoint({ key: sheet.member.key, text: words.map(([text]) => text).join(" "), places: [{ page: sheet.number, part: sheet.part, box }], node: marks.at(-1), isBlock: edge(Math.max, 2) >= edge(Math.min, 4) - SLACK });
    };
    return { move, finish };
  });
}

export function pointInText(sheet, onPoint) {
  const indexOf = (event) => sheet.spans.findIndex((word) => word.node === event.target);
  dragging(sheet.node, (down) => {
    onPoint(null);
    let [first, words] = [indexOf(down), []];
    const move = (event) => {
      const last = indexOf(event);
      if (last < 0) return;
      if (first < 0) first = last;
      words.forEach((word) => word.node.classList.remove("picked"));
      words = sheet.spans.slice(Math.min(first, last), Math.max(first, last) + 1);
      words.forEach((word) => word.node.classList.add("picked"));
    };
    const finish = () => {
      if (!words.length) return;
      const text = words.map((word) => word.text).join(" ");
      const stray = /[,;]$|\p{Ll}{4}\.$/u.test(text) ? 1 : 0; // the sentence's own punctuation
      onPoint({ key: sheet.member.key, text: text.slice(0, text.length - stray), places: [{ chars: [words[0].start, words.at(-1).end - stray] }], node: words.at(-1).node, isBlock: words[0].node.closest("p, tr") !== words.at(-1).node.closest("p, tr") });
    };
    return { move, finish };
  });
}
