// What a reviewer has typed and not yet saved, and how it becomes a correction once its reading is certain.
import { post } from "../api.js";
import { ask, h } from "../dom.js";
import { shown, spoken } from "../format.js";

export const NEW_ROW = "new";
const unsaved = new Map(); // by record, so that typed text is still there when the reviewer comes back

addEventListener("beforeunload", (event) => [...unsaved.values()].some((drafts) => drafts.size) && event.preventDefault());

/** A cell is `{ field, row, column }`: a single value has no row, and a list's item has no column. */
export class Drafts {
  #cells = new Map();

  static of(key) {
    return unsaved.get(key) ?? unsaved.set(key, new Drafts()).get(key);
  }

  get size() {
    return this.#cells.size;
  }

  get(cell) {
    return this.#cells.get(nameOf(cell))?.text;
  }

  /** Text that is back at what the record has is no draft. */
  set(cell, text, stored) {
    text === stored ? this.#cells.delete(nameOf(cell)) : this.#cells.set(nameOf(cell), { ...cell, text });
  }

  /** Those that agree with each key of `within`. */
  among(within = {}) {
    return [...this.#cells.values()].filter((draft) => Object.entries(within).every(([key, value]) => draft[key] === value));
  }

  /** One that was typed on meanwhile stays. */
  drop(drafts) {
    drafts.filter((draft) => this.#cells.get(nameOf(draft)) === draft).forEach((draft) => this.#cells.delete(nameOf(draft)));
  }
}

const nameOf = ({ field, row, column }) => JSON.stringify([field, row, column]);

export const shapeOf = (shapes, { field, column }) => shapes[field]?.columns[column] ?? shapes[field];

export const interpret = (key, { field, column }, given) => post("/record/interpretation", { key, field, column, ...given });

/** The correction that saves the drafts of one value or one row. It asks about each that may mean several things. */
export async function correctionFor({ key, opened }, drafts) {
  const [{ field, row }, values] = [drafts[0], []];
  for (const draft of drafts) values.push(draft.text.trim() ? await meaningOf(key, draft, shapeOf(opened.shapes, draft)) : null);
  if (!row) return values[0] == null ? { action: "absent", field } : { action: "replace", field, value: values[0], exact: true };
  const value = drafts[0].column ? Object.fromEntries(drafts.map(({ column }, n) => [column, values[n]])) : values[0];
  return { action: "fix-row", field, row_id: row, value, exact: true };
}

/** Where there is no doubt, text other than a figure goes as it was typed. */
async function meaningOf(key, draft, shape) {
  const { meanings, is_sure: isSure } = await interpret(key, draft, { text: draft.text }).catch((error) => {
    throw new Error(`${spoken(draft.column ?? draft.field)}: ${error.message} Nothing is saved; Escape discards it.`);
  });
  if (isSure) return shape.is_numeric ? meanings[0].value : draft.text;
  const option = ({ value, is_printed: isPrinted }, n) =>
    h("label.option", h("input", { type: "radio", name: "meaning", value: n, required: true }), h("span", h("strong", inWords(value, shape)), h("small", isPrinted ? "The document has this" : "Not in the document")));
  const { meaning } = await ask(`What does “${draft.text.trim()}” mean?`, meanings.map(option), { label: "Save" });
  return meanings[meaning].value;
}

/** A reading in a form that has no second reading: separators are what was in doubt. */
export function inWords(value, shape) {
  if (shape.type === "date") return new Date(value).toLocaleDateString(undefined, { dateStyle: "long", timeZone: "UTC" });
  if (!shape.is_numeric || shape.type === "percent") return shown(value, shape);
  const rounded = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long", maximumSignificantDigits: 3 }).format(value);
  const isPlain = Math.abs(value) < 1000 && !/\.\d{3}$/.test(value);
  return `${shown(value, { ...shape, type: "money" })}${isPlain ? "" : ` (about ${rounded})`}`;
}
