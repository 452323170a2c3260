// Drawing a table: its outline on the pages, and beside them the cells that it gives. Nothing is stored until it is saved.
import { get, post } from "../api.js";
import { ask, button, fill, h, labelled, select } from "../dom.js";
import { count, spoken } from "../format.js";
import { nameInput } from "../screens/definition.js";
import { definitionOf } from "./changing.js";
import { Drawing } from "./drawing.js";
import { Outline } from "./outline.js";

const ROLES = [["item", "Item"], ["other", "Not an item"], ["header", "Header"], ["rest", "Goes on"]];

export const mayOutline = (review, field) => review.opened.shapes[field]?.type === "rows" && !review.record.document.documents && !review.isHeldByOther;

/** With no `field` it makes one. With no `places` it starts from the table that the field was read from. */
export async function outlineTable(review, field, places = []) {
  await review.saveDrafts();
  const found = await post("/record/outline", { key: review.key, field, places });
  const types = field ? [] : (await definitionOf(review)).types.filter((type) => !["rows", "choice"].includes(type));
  review.setPointed(null);
  await new Outlining(review, field, found, types).open();
}

class Outlining {
  #asked = 0;

  constructor(review, field, { outline, columns, indirect }, types) {
    const notes = outline.edges.slice(1).map(() => ({}));
    Object.entries(columns).forEach(([name, number]) => (notes[number - 1].name = name));
    Object.assign(this, { review, field, indirect, types, outline: new Outline(outline, notes) });
    this.drawing = new Drawing(review.viewer.sheets, this.outline, () => this.#refresh());
    [this.cells, this.more, this.sum, this.problem] = [h("div.grid"), h("div.row"), h("span.muted"), h("p.problem", { role: "alert" })];
    this.name = !field && nameInput(["lines", "table"].find((name) => !(name in review.opened.shapes)) ?? "");
  }

  async open() {
    const title = this.field ? `The table of ${spoken(this.field)}` : "New table";
    const hint = "Drag the boundaries on the page. Double-click to split a row there, or with Shift a column. Delete takes the selected boundary away.";
    const save = h("button.primary", this.field ? "Save the table" : "Create field");
    const onsubmit = async (event) => {
      event.preventDefault();
      save.disabled = true;
      await this.#save().then(() => this.node.close(), (error) => error.name === "AbortError" || fill(this.problem, error.message));
      save.disabled = false;
    };
    const footer = h("footer", this.sum, button("Cancel", () => this.node.close()), save);
    const form = h("form", { onsubmit }, h("h2", title), h("small", hint), this.name && labelled("Name", this.name), this.cells, this.more, this.problem, footer);
    const zoom = (sign, name, factor) => button(sign, () => this.drawing.zoomBy(factor), "icon", { "aria-label": name });
    // Escape would otherwise throw a long drawing away.
    const oncancel = (event) => this.isChanged && (event.preventDefault(), fill(this.problem, "It is not saved. Save it, or press Cancel."));
    this.node = h("dialog.outlining", { "aria-label": title, oncancel, onclose: () => this.node.remove() }, h("div.left", this.drawing.node, h("div.zoom", zoom("−", "Zoom out", 0.8), zoom("+", "Zoom in", 1.25))), form);
    await this.#refresh();
    this.isChanged = false;
    document.body.append(this.node);
    this.node.showModal();
    this.drawing.reveal();
  }

  /** Of several answers on their way, only the last is shown. Until then the cells' controls are out of date. */
  async #refresh() {
    const asked = ++this.#asked;
    const focused = this.cells.contains(document.activeElement) && document.activeElement.ariaLabel;
    this.isChanged = this.cells.inert = true;
    try {
      const [given] = await Promise.all([post("/record/outline/cells", { key: this.review.key, outline: this.outline }), this.drawing.draw()]);
      if (asked !== this.#asked) return;
      this.given = given;
      this.#show();
      fill(this.problem);
    } catch (error) {
      if (!this.node.open) throw error;
      fill(this.problem, error.message);
    }
    this.cells.inert = false;
    [...this.cells.querySelectorAll("[aria-label]")].find((node) => focused && node.ariaLabel === focused)?.focus({ preventScroll: true });
  }

  #edit(label, name, work, isPossible = true) {
    const done = async () => (await work(), this.#refresh());
    return button(label, () => done().catch((error) => fill(this.problem, error.message)), "link", { "aria-label": name, disabled: !isPossible });
  }

  #show() {
    const { outline, given, review } = this;
    const rows = outline.rows.map(({ page, index, role }, n) => {
      const { cells, split } = given.rows[n];
      const onchange = ({ target }) => ((page.roles[index] = target.value), this.#refresh());
      const edits = [this.#edit("Split", `Split row ${n + 1}`, () => outline.splitRow(page, index, split), split != null), this.#edit("Join up", `Join row ${n + 1} to the one above`, () => outline.joinRow(page, index), n > 0)];
      return h(`tr.${role}`, h("th", { scope: "row" }, h("div.row", select({ "aria-label": `Row ${n + 1} is`, onchange }, ROLES, role), edits)), cells.map((text) => h("td", text)));
    });
    fill(this.cells, h("table", h("thead", h("tr", h("th", h("span.unseen", "Row")), given.columns.map((column, n) => this.#heading(column, n)))), h("tbody", rows)));
    const [first, last] = [outline.pages[0], outline.pages.at(-1)];
    const goOn = async () => outline.pages.push((await post("/record/outline/next-page", { key: review.key, outline })).pages.at(-1));
    fill(
      this.more,
      this.#edit("Add a row above", null, () => outline.addRow(first, true)),
      this.#edit("Add a row below", null, () => outline.addRow(last, false)),
      last.sheet + 1 < review.viewer.sheets.length && this.#edit("Go on to the next page", null, goOn),
      last !== first && this.#edit("Leave the last page out", null, () => outline.pages.pop()),
    );
    fill(this.sum, count(outline.rows.filter(({ role }, n) => role === "item" && given.rows[n].cells.some(Boolean)).length, "item"));
  }

  #heading(column, n) {
    const { outline } = this;
    const note = outline.notes[n];
    const take = (key) => ({ target }) => {
      if (this.field) outline.notes.filter((other) => other.name === target.value).forEach((other) => delete other.name);
      [note[key], this.isChanged] = [target.value, true];
      if (this.field) this.#refresh();
    };
    const known = this.field && Object.keys(this.review.opened.shapes[this.field].columns).map((name) => [name, spoken(name)]);
    const controls = known
      ? select({ "aria-label": `Column ${n + 1} is`, onchange: take("name") }, [["", "Left out"], ...known], note.name)
      : [h("input", { "aria-label": `Name of column ${n + 1}`, value: note.name ?? column.name, placeholder: "Left out", size: 10, oninput: take("name") }), select({ "aria-label": `Type of column ${n + 1}`, onchange: take("type") }, this.types.map((type) => [type]), note.type ?? column.type)];
    const edits = [this.#edit("Split", `Split column ${n + 1}`, () => outline.splitColumn(n, column.split)), n > 0 && this.#edit("Join left", `Join column ${n + 1} to the one before`, () => outline.joinColumn(n))];
    return h("th", h("div.control", controls, h("div.row", edits)));
  }

  async #save() {
    await this.#refresh();
    return this.field ? this.#correct() : this.#create();
  }

  async #correct() {
    const { review, field, outline } = this;
    const numberOf = (name) => outline.notes.findIndex((note) => note.name === name) + 1 || null;
    const names = Object.keys(review.opened.shapes[field].columns).filter((name) => numberOf(name) || !this.indirect.includes(name));
    const edited = (review.record.fields[field].items ?? []).filter((item) => item.reason).length;
    if (edited) await ask("Read the table again?", h("p", `What was typed into ${count(edited, "row")} gives way to what the page says. Undo brings it back.`), { label: "Read it again" });
    await review.correct({ action: "fix-table", field, columns: Object.fromEntries(names.map((name) => [name, numberOf(name)])), outline });
    await review.select(field);
  }

  async #create() {
    const { review, outline } = this;
    const columns = this.given.columns.map(({ header, name, type }, n) => ({ number: n + 1, label: header, name, type, ...outline.notes[n] })).filter(({ name }) => name.trim());
    const made = post("/record/tables", { key: review.key, name: this.name.value, outline, columns });
    await made.catch(() => {});
    review.take(await get("/record", { key: review.key })); // also after a failure, which may have read it again
    await made;
    await review.select(this.name.value);
  }
}
