// The documents of a record: pages with their words, text for formats without pages, and highlights on both.
import { address, get } from "../api.js";
import { empty, fill, h } from "../dom.js";
import { pointOnPage, pointInText } from "./pointing.js";

export const boxStyle = ([left, top, right, bottom]) => ({ left: `${100 * left}%`, top: `${100 * top}%`, width: `${100 * (right - left)}%`, height: `${100 * (bottom - top)}%` });

export class Viewer {
  /** `onPoint` gets `{ text, places, node }`, or null where nothing was picked. */
  constructor(onPoint) {
    this.onPoint = onPoint;
    this.sheets = [];
    this.zoom = 1;
    this.pages = h("div.sheets");
    this.node = h("div.viewer", { tabindex: 0, "aria-label": "The document" }, this.pages);
    this.watcher = new IntersectionObserver((entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => this.#load(entry.target)), { root: this.node, rootMargin: "500px" });
  }

  async show(documents) {
    const layouts = await Promise.all(documents.map((one) => get("/record/layout", { key: one.key }).catch((error) => ({ error }))));
    this.sheets = [];
    const parts = documents.map((one, n) => [
      documents.length > 1 && h("h3.member", h("a", { href: `#review?${new URLSearchParams({ key: one.key })}` }, one.name)),
      layouts[n].error ? h("div.sheet", empty("Nothing to show", layouts[n].error.message)) : this.#sheets(one, layouts[n]),
    ]);
    fill(this.pages, parts);
  }

  #sheets(member, layout) {
    const numbered = layout.pages.filter((page) => page.number).length;
    return layout.pages.map((page, index) => {
      const sheet = { ...page, member, index, marks: h("div.marks") };
      sheet.node = page.number ? h("div.sheet.paged", { style: { aspectRatio: `1 / ${page.aspect}` } }, sheet.marks) : textSheet(sheet);
      this.sheets.push(sheet);
      if (page.number) this.watcher.observe(sheet.node);
      else pointInText(sheet, this.onPoint);
      const caption = [page.part, numbered > 1 && page.number && `Page ${page.number}`].filter(Boolean).join(" · ");
      return [caption && h("div.caption", caption), sheet.node];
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

  /** Each highlight is `{ evidence, style }`. Later ones lie on top. */
  highlight(highlights) {
    for (const sheet of this.sheets) {
      const own = highlights.flatMap(({ evidence, style }) => evidence.filter((piece) => isOn(sheet, piece)).map((piece) => ({ piece, style })));
      if (sheet.number) fill(sheet.marks, own.map(({ piece, style }) => h(`div.mark.${style}`, { style: boxStyle(piece.box) })));
      for (const word of sheet.spans ?? []) {
        word.node.dataset.mark = own.findLast(({ piece }) => piece.chars[0] < word.end && word.start < piece.chars[1])?.style ?? "";
      }
    }
  }

  reveal() {
    const mark = this.node.querySelector(".mark.chosen, [data-mark=chosen]");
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
    if (line.table == null) return blocks.push(h(`p.${line.kind}.${line.gap ? "gap" : ""}`, line.cells.map((cell) => h("span.cell", words(cell)))));
    if (sheet.lines[n - 1]?.table !== line.table) blocks.push(h("table"));
    const width = Math.max(...line.cells.map((cell) => cell[1])) + 1;
    const cells = Array.from({ length: width }, (_, column) => h("td", line.cells.filter((cell) => cell[1] === column).map((cell) => [words(cell), " "])));
    blocks.at(-1).append(h(`tr.${line.kind}`, cells));
  });
  return h("div.sheet.text", blocks);
}
