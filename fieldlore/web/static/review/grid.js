// Editing a list's items and a table's rows. A row is saved when the focus leaves it, or with Enter.
import { button, fill, guarded, h } from "../dom.js";
import { count, sentence, spoken, typed } from "../format.js";
import { NEW_ROW } from "./drafts.js";
import { readingLine } from "./editor.js";

const BATCH = 100; // rows are drawn this many at a time, as they are scrolled to
const WIDEST = 28; // characters

/** Rows are kept by id and changed in place, so that the scroll position, the focus and typed text outlast a save. */
export class Grid {
  #rows = new Map();
  #limit = BATCH;

  constructor(review, field) {
    const shape = review.opened.shapes[field];
    const isFilled = (column) => (review.record.values[field] ?? []).some((row) => row[column] != null);
    const columns = shape.type === "rows" ? Object.keys(shape.columns).sort((a, b) => isFilled(b) - isFilled(a)) : [undefined]; // empty ones last
    Object.assign(this, { review, field, shape, columns });
    this.wereUnsure = new Set(Object.keys(this.#doubts)); // they come first, and stay there once they are mended
    this.reading = readingLine(review, "Pick a cell, then point at the page, or type and press Enter.");
    [this.body, this.note, this.why] = [h("tbody"), h("small"), h("p.doubt", { hidden: true })];
    this.offer = h("p.notice", { role: "status", hidden: true });
    this.adding = this.#row(NEW_ROW);
    const heading = (column) => h(`th.${this.#shapeOf(column).is_numeric ? "figure" : ""}`, { style: { minWidth: `${this.#width(column)}ch` } }, spoken(column ?? field));
    const table = h("table", h("thead", h("tr", h("th", "#"), this.columns.map(heading), h("th", h("span.unseen", "Delete")))), this.body, h("tfoot", this.adding.node));
    const onscroll = ({ target }) => target.scrollTop + 2 * target.clientHeight > target.scrollHeight && this.#drawMore();
    this.node = h("div.table-editor", this.offer, this.note, h("div.grid", { onscroll }, table), this.why, this.reading.node);
  }

  get #doubts() {
    return this.review.opened.unsure_cells[this.field] ?? {};
  }

  #shapeOf(column) {
    return this.shape.columns[column] ?? this.shape;
  }

  #width(column) {
    const lengths = (this.review.record.values[this.field] ?? []).slice(0, BATCH).map((row) => typed(column ? row[column] : row).length);
    return Math.min(WIDEST, Math.max(6, ...lengths)) + 4;
  }

  update() {
    const { values, fields } = this.review.record;
    const all = (fields[this.field].items ?? []).map((item, index) => ({ item, index, value: values[this.field][index] }));
    all.sort((a, b) => this.wereUnsure.has(b.item.id) - this.wereUnsure.has(a.item.id));
    const drawn = all.slice(0, this.#limit);
    const gone = [...this.#rows.values()].find((row) => row.node.contains(document.activeElement) && !all.some(({ item }) => item.id === row.id));
    const heir = gone?.node.nextElementSibling ?? gone?.node.previousElementSibling;
    this.#rows = new Map(drawn.map(({ item }) => [item.id, this.#rows.get(item.id) ?? this.#row(item.id)]));
    drawn.forEach((one) => this.#show(this.#rows.get(one.item.id), one));
    this.#show(this.adding, {});
    fill(this.body, [...this.#rows.values()].map((row) => row.node));
    heir?.querySelector("button").focus({ preventScroll: true });
    const left = Object.keys(this.#doubts).length;
    fill(this.note, left > 0 && `${count(left, "unsure row")}, shown first`);
    const offer = this.review.offer?.said.field === this.field && this.review.offer;
    fill(this.offer, offer && [h("span", `${count(offer.rows, "more row")} read in the same way.`), button("Change only mine", () => this.review.declineOffer(), "link")]).hidden = !offer;
    this.hasMore = all.length > drawn.length;
    this.#explain();
  }

  #drawMore() {
    if (!this.hasMore) return;
    this.#limit += BATCH;
    this.update();
  }

  #row(id) {
    const { review, field } = this;
    const save = guarded(() => review.saveDrafts({ field, row: id }));
    const row = { id, number: h("th", { scope: "row" }), inputs: this.columns.map((column) => this.#input({ field, row: id, column }, save)) };
    // Not `button`, which is disabled while it works and would lose the focus.
    const remove = guarded(() => review.deleteRow(field, id));
    row.remove = id !== NEW_ROW && h("button.icon", { type: "button", title: "Delete: it is not an item", onclick: () => remove() }, "×");
    const hasLeft = (event) => !row.node.contains(event.relatedTarget) && document.hasFocus() && !document.querySelector("dialog[open]");
    row.node = h("tr", { onfocusout: (event) => hasLeft(event) && save() }, row.number, row.inputs.map((input) => h("td", input)), h("td", row.remove));
    return row;
  }

  #input(cell, save) {
    const { review } = this;
    const onfocus = () => {
      review.selectCell(cell);
      this.node.querySelector(".current")?.classList.remove("current");
      input.classList.add("current");
      if (cell.row !== NEW_ROW) input.scrollIntoView({ block: "nearest", inline: "nearest" }); // out from under the fixed rows
      this.#explain();
    };
    const oninput = () => {
      review.drafts.set(cell, input.value, input.defaultValue);
      input.classList.toggle("draft", input.value !== input.defaultValue);
      this.reading.follow(cell);
    };
    const onkeydown = (event) => (event.key === "Enter" ? save() : this.#step(event, cell));
    const placeholder = cell.row === NEW_ROW && cell.column === this.columns[0] && "Add…";
    const input = h(`input.${this.#shapeOf(cell.column).is_numeric ? "figure" : ""}`, { size: 1, placeholder, autocomplete: "off", onfocus, oninput, onkeydown });
    return Object.assign(input, { cell });
  }

  #step(event, { column }) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const rows = [...this.#rows.values(), this.adding];
    rows[rows.findIndex((row) => row.node.contains(event.target)) + by]?.inputs[this.columns.indexOf(column)].select();
  }

  #show(row, { item, index, value }) {
    const [doubts, number, current] = [this.#doubts[row.id] ?? {}, item ? String(index + 1) : "new", this.review.cell];
    row.number.textContent = item ? number : "+";
    row.node.classList.toggle("unsure", "" in doubts);
    row.node.title = item?.reason ?? "";
    if (row.remove) row.remove.ariaLabel = `Delete ${number}`;
    for (const input of row.inputs) {
      const { column } = input.cell;
      const [stored, draft] = [typed(column ? value?.[column] : value, this.#shapeOf(column)), this.review.drafts.get(input.cell)];
      Object.assign(input, { value: draft ?? stored, defaultValue: stored, ariaLabel: `${spoken(column ?? this.field)} ${number}` });
      input.classList.toggle("draft", draft !== undefined);
      input.classList.toggle("unsure", column in doubts);
      input.classList.toggle("current", current?.row === row.id && current.column === column);
    }
  }

  #explain() {
    const { cell } = this.review;
    const doubts = this.#doubts[cell?.row] ?? {};
    const reason = doubts[cell?.column] ?? doubts[""];
    fill(this.why, sentence(reason)).hidden = !reason;
    this.reading.follow(cell ?? {});
  }
}
