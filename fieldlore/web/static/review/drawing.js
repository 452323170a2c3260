// The pages of an outline, set upright, with boundaries that are dragged or moved with the arrow keys.
import { address, get } from "../api.js";
import { fill, h } from "../dom.js";
import { moveEdge } from "./outline.js";
import { dragging } from "./pointing.js";

const MARGIN = 12; // points around a text that has no page
const STEP = 2; // points for an arrow key

export class Drawing {
  #pages = new Map();

  /** `changed` is called when a boundary has come to rest. */
  constructor(sheets, outline, changed) {
    Object.assign(this, { sheets, outline, changed });
    this.holder = h("div.sheets");
    this.node = h("div.viewer.drawing", { tabindex: 0, role: "region", "aria-label": "The table's outline" }, this.holder);
  }

  async draw() {
    const pages = await Promise.all(this.outline.pages.map(({ sheet }) => this.#pages.get(sheet) ?? this.#pages.set(sheet, this.#page(sheet)).get(sheet)));
    const focused = document.activeElement.ariaLabel;
    pages.forEach((page, n) => this.outline.pages[n] && this.#mark(page, this.outline.pages[n]));
    fill(this.holder, pages.map((page) => page.node));
    if (focused && document.activeElement === document.body) [...this.node.querySelectorAll(".edge")].find((edge) => edge.ariaLabel === focused)?.focus({ preventScroll: true });
  }

  zoomBy(factor) {
    this.holder.style.setProperty("--zoom", (this.zoom = Math.min(3, Math.max(0.5, (this.zoom ?? 1) * factor))));
    this.reveal();
  }

  reveal() {
    this.node.querySelector(".row-band")?.scrollIntoView({ block: "center" });
  }

  async #page(index) {
    const { member, number, upright: { width, height, to_display: [a, b, c, d, e, f] } } = this.sheets[index];
    const query = { key: member.key, index };
    const words = await get("/record/words", { ...query, upright: true });
    const set = ([text, left, top, right, bottom]) => h("text", { x: left, y: bottom - 0.2 * (bottom - top), "font-size": 0.85 * (bottom - top), textLength: right - left, lengthAdjust: "spacingAndGlyphs" }, text);
    const [type, marks] = [h("g.type", { "aria-hidden": "true" }, !number && words.map(set)), h("g")];
    const upright = String(new DOMMatrix([a, d, b, e, c, f]).inverse());
    const picture = number && h("image", { href: address("/record/picture", query), width: 1, height: 1, preserveAspectRatio: "none", transform: upright, onerror: () => fill(type, words.map(set)) });
    const box = number ? [0, 0, width, height] : [-MARGIN, -MARGIN, words.reduce((most, word) => Math.max(most, word[3]), width) + 2 * MARGIN, height + 2 * MARGIN];
    const isMirrored = Boolean(number) && a * e < b * d; // a page that is read from the right
    const node = h("svg.sheet", { viewBox: box.join(" "), role: "group", "aria-label": `Page ${number ?? 1}`, style: { scale: isMirrored ? "-1 1" : "" } }, picture, type, marks);
    const at = (event) => {
      const shown = node.getBoundingClientRect();
      const across = (event.clientX - shown.left) / shown.width;
      return [box[0] + box[2] * (isMirrored ? 1 - across : across), box[1] + (box[3] * (event.clientY - shown.top)) / shown.height];
    };
    node.addEventListener("dblclick", (event) => this.#splitAt(index, at(event), event.shiftKey));
    return { node, marks, at, number, isMirrored };
  }

  #splitAt(sheet, [x, y], isColumn) {
    const page = this.outline.pages.find((one) => one.sheet === sheet);
    const [column, row] = [[this.outline.edges, x], [page.edges, y]].map(([edges, at]) => edges.findIndex((edge, n) => edge + 1 < at && at < edges[n + 1] - 1));
    if (column < 0 || row < 0) return;
    isColumn ? this.outline.splitColumn(column, x) : this.outline.splitRow(page, row, y);
    this.changed();
  }

  #mark(drawn, page) {
    const { outline } = this;
    const [left, right, top, bottom] = [outline.edges[0], outline.edges.at(-1), page.edges[0], page.edges.at(-1)];
    const band = (role, n) => h(`rect.row-band.${role}`, { x: left, y: page.edges[n], width: right - left, height: page.edges[n + 1] - page.edges[n] });
    const where = outline.pages.length > 1 ? ` on page ${drawn.number}` : "";
    const rows = page.edges.map((y, n) => this.#edge(drawn, page.edges, n, 1, `Row boundary ${n + 1}${where}`, { x1: left, x2: right, y1: y, y2: y }, () => outline.joinRow(page, n)));
    const columns = outline.edges.map((x, n) => this.#edge(drawn, outline.edges, n, 0, `Column boundary ${n + 1}${where}`, { x1: x, x2: x, y1: top, y2: bottom }, () => outline.joinColumn(n)));
    fill(drawn.marks, page.roles.map(band), rows, columns);
  }

  /** `axis` is 0 for a boundary between columns. Only an inner one can be taken away. */
  #edge(drawn, edges, index, axis, label, ends, join) {
    const onkeydown = (event) => {
      const by = [{ ArrowLeft: -1, ArrowRight: 1 }, { ArrowUp: -1, ArrowDown: 1 }][axis][event.key];
      if (by) moveEdge(edges, index, edges[index] + by * STEP * (drawn.isMirrored && !axis ? -1 : 1));
      else if (["Delete", "Backspace"].includes(event.key) && index > 0 && index < edges.length - 1) join();
      else return;
      event.preventDefault();
      this.changed();
    };
    const about = { role: "separator", tabindex: 0, "aria-label": label, "aria-orientation": axis ? "horizontal" : "vertical", "aria-valuenow": Math.round(edges[index]), onkeydown };
    const node = h(`g.edge.${axis ? "across" : "down"}`, about, h("line.grip", ends), h("line", ends));
    dragging(node, (down) => {
      const [from, grabbed] = [edges[index], drawn.at(down)[axis]];
      node.focus({ preventScroll: true });
      const move = (event) => {
        moveEdge(edges, index, from + drawn.at(event)[axis] - grabbed);
        node.setAttribute("transform", axis ? `translate(0 ${edges[index] - from})` : `translate(${edges[index] - from})`);
      };
      return { move, finish: () => edges[index] !== from && this.changed() };
    });
    return node;
  }
}
