// The documents of a record: pages with their words, text for formats without pages, and highlights on both.
import { address, get } from "../api.js";
import { empty, fill, h } from "../dom.js";
import { boxStyle, turn } from "./geometry.js";
import { pointOnPage, pointInText } from "./pointing.js";

export class Viewer {
  /** `onPoint` gets `{ key, text, places, node, isBlock }`, or null where nothing was picked. A block has several lines. */
  constructor(onPoint) {
    this.onPoint = onPoint;
    this.sheets = [];
    this.zoom = 1;
    this.pages = h("div.sheets");
    this.node = h("div.viewer", { tabindex: 0, role: "region", "aria-label": "The document" }, this.pages);
    this.watcher = new IntersectionObserver((entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => this.#load(entry.target)), { root: this.node, rootMargin: "500px" });
  }

  async show(documents) {
    const layouts = await Promise.all(documents.map((one) => get("/record/layout", { key: one.key }).catch((error) => ({ error }))));
    this.sheets = [];
    const parts = documents.map((one, n) => [
      documents.length > 1 && h("h2.member", h("a", { href: `#review?${new URLSearchParams({ key: one.key })}` }, one.name)),
      layouts[n].error ? h("div.sheet", empty("Nothing to show", layouts[n].error.message)) : this.#sheets(one, layouts[n]),
    ]);
    fill(this.pages, parts);
  }

  #sheets(member, layout) {
    const numbered = layout.pages.filter((page) => page.number).length;
    return layout.pages.map((page, index) => {
      const sheet = { ...page, member, index, layers: page.number ? { all: h("div"), selected: h("div") } : { all: new Map(), selected: new Map() } };
      sheet.node = page.number ? h("div.sheet.paged", h("div.marks", Object.values(sheet.layers))) : textSheet(sheet);
      sheet.frame = page.number ? h("div.frame", sheet.node) : sheet.node;
      if (page.number) turn(sheet, 0);
      this.sheets.push(sheet);
      if (page.number) this.watcher.observe(sheet.node);
      else pointInText(sheet, this.onPoint);
      const caption = [page.part, numbered > 1 && page.number && `Page ${page.number}`].filter(Boolean).join(" · ");
      return [caption && h("div.caption", caption), sheet.frame];
    });
  }

  async #load(node) {
    this.watcher.unobserve(node);
    const sheet = this.sheets.find((one) => one.node === node);
    if (!sheet) return;
    const query = { key: sheet.member.key, index: sheet.index };
    const words = get("/record/words", query).catch(() => []);
    const setInType = async () => picture.replaceWith(...(await words).map(([text, ...box]) => h("span.set", { style: { ...boxStyle(box), fontSize: `${80 * sheet.aspect * (box[3] - box[1])}cqw` } }, text)));
    const picture = h("img", { src: address("/record/picture", query), alt: `Page ${sheet.number}`, draggable: "false", onerror: setInType });
    node.prepend(picture);
    sheet.words = await words;
    pointOnPage(sheet, this.onPoint);
    node.classList.add("ready");
  }

  /** Replaces one layer: "all", or "selected", which lies on top. Each highlight is `{ piece, style }`. */
  highlight(layer, highlights) {
    for (const sheet of this.sheets) {
      const own = highlights.filter(({ piece }) => isOn(sheet, piece));
      if (sheet.number) fill(sheet.layers[layer], own.map(({ piece, style }) => h(`div.mark.${style}`, { style: boxStyle(piece.box) })));
      else markWords(sheet, layer, own);
    }
  }

  /** The page that is nearest to the middle of the view. */
  turnPage() {
    const { top, height } = this.node.getBoundingClientRect();
    const away = ({ frame }) => Math.max(frame.getBoundingClientRect().top - (top + height / 2), top + height / 2 - frame.getBoundingClientRect().bottom);
    const [sheet] = this.sheets.filter((one) => one.number).sort((a, b) => away(a) - away(b));
    if (!sheet) return;
    turn(sheet, sheet.turns + 1);
    sheet.frame.scrollIntoView({ block: "nearest" });
  }

  /** Scrolls to the chosen value or, where there is none, to a rival. */
  reveal() {
    const first = (style) => this.node.querySelector(`.mark.${style}, [data-mark=${style}]`);
    const mark = first("chosen") ?? first("rival");
    const [inner, outer] = [mark?.getBoundingClientRect(), this.node.getBoundingClientRect()];
    if (mark && (inner.top < outer.top + 60 || inner.bottom > outer.bottom - 60 || inner.right > outer.right || inner.left < outer.left)) {
      mark.scrollIntoView({ block: "center", inline: "nearest", behavior: Math.abs(inner.top) < 2 * outer.height ? "smooth" : "instant" });
    }
  }

  zoomBy(factor) {
    const place = this.node.scrollTop / this.node.scrollHeight;
    this.zoom = Math.min(3, Math.max(0.5, this.zoom * factor));
    this.pages.style.setProperty("--zoom", this.zoom);
    this.node.scrollTop = place * this.node.scrollHeight;
  }

  clearPointing() {
    this.node.querySelectorAll(".picked").forEach((node) => (node.matches(".mark") ? node.remove() : node.classList.remove("picked")));
  }
}

const isOn = (sheet, piece) =>
  (!piece.document || piece.document === sheet.member.id) && (sheet.number ? piece.page === sheet.number && (piece.part ?? "") === sheet.part : Boolean(piece.chars));

/** Touches only the words that the layer had or gets, which are few among those of a long table. */
function markWords(sheet, layer, highlights) {
  const [before, marked] = [sheet.layers[layer], new Map()];
  for (const { piece, style } of highlights) {
    for (let n = firstEndingAfter(sheet.spans, piece.chars[0]); sheet.spans[n]?.start < piece.chars[1]; n++) marked.set(sheet.spans[n], style);
  }
  const { all, selected } = Object.assign(sheet.layers, { [layer]: marked });
  for (const word of [...before.keys(), ...marked.keys()]) {
    word.node.dataset.mark = selected.get(word) === "chosen" ? "chosen" : (all.get(word) ?? selected.get(word) ?? "");
  }
}

function firstEndingAfter(words, position) {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    words[middle].end > position ? (high = middle) : (low = middle + 1);
  }
  return low;
}

function textSheet(sheet) {
  sheet.spans = [];
  const words = ([start, , text]) => {
    let position = start;
    return text.split(" ").map((word, n) => {
      const letters = [...word].length; // the server counts characters, not UTF-16 units
      const node = h("span.word", word);
      sheet.spans.push({ node, text: word, start: position, end: position + letters });
      position += letters + 1;
      return [n > 0 && " ", node];
    });
  };
  const blocks = [];
  sheet.lines.forEach((line, n) => {
    if (line.table == null || line.path) return blocks.push(h(`p.${line.kind}.${line.gap ? "gap" : ""}`, { title: line.path || null }, line.cells.map((cell) => h("span.cell", words(cell)))));
    if (sheet.lines[n - 1]?.table !== line.table) blocks.push(h("table"));
    const width = Math.max(...line.cells.map((cell) => cell[1])) + 1;
    const cells = Array.from({ length: width }, (_, column) => h("td", line.cells.filter((cell) => cell[1] === column).map((cell) => [words(cell), " "])));
    blocks.at(-1).append(h(`tr.${line.kind}`, cells));
  });
  return h("div.sheet.text", blocks);
}
