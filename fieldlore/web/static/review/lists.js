// Editing a list's items and a table's rows, cell by cell.
import { button, guarded, h } from "../dom.js";
import { NUMERIC, spoken, typed } from "../format.js";

/** A record's decimals are strings, which the server would read by the document's own conventions. */
const exact = (value, shape) => (NUMERIC.includes(shape.type) ? Number(value) : value);
const cellsOf = (row, shape) => Object.fromEntries(Object.entries(row).filter(([, cell]) => cell != null).map(([column, cell]) => [column, exact(cell, shape.columns[column])]));

/** The correction that puts `text` in one cell. Past the last row it adds one; with no column and no text it deletes. */
export function changeOf(field, values, shape, { index, column }, text) {
  if (shape.type === "rows") {
    return { action: "fix-row", field, row: index < values.length ? cellsOf(values[index], shape) : null, value: column ? { [column]: text || null } : null };
  }
  const items = values.map((item) => exact(item, shape));
  items.splice(index, 1, ...(text ? [text] : []));
  return items.length ? { action: "replace", field, value: items } : { action: "absent", field };
}

export function listEditor(review, name, values, shape) {
  const columns = shape.type === "rows" ? Object.keys(shape.columns) : [null];
  const items = review.record.fields[name].items ?? [];
  const cell = (index, column) => {
    const initial = typed(column ? values[index]?.[column] : values[index], shape.columns[column] ?? shape);
    const onfocus = () => review.selectCell({ index, column }, items[index]?.cells?.[column] ?? items[index]?.evidence ?? []);
    const save = guarded(() => review.correct(changeOf(name, values, shape, { index, column }, input.value.trim())));
    const onkeydown = (event) => event.key === "Enter" && input.value !== initial && save();
    const label = `${spoken(column ?? name)} ${index < values.length ? index + 1 : "new"}`;
    const width = Math.max(...values.map((row) => typed(column ? row[column] : row).length), (column ?? "").length, 4);
    const style = column ? { minWidth: `${Math.min(26, width + 3)}ch` } : {};
    const input = h("input", { value: initial, style, "aria-label": label, "data-cell": `${index} ${column}`, placeholder: index === values.length && column === columns[0] && "Add…", onfocus, onkeydown });
    return h("td", input);
  };
  const remove = (index) => button("×", () => review.correct(changeOf(name, values, shape, { index }, "")), "icon", { "aria-label": `Delete ${index + 1}`, title: "Delete" });
  const rows = [...values, null].map((_, index) => h("tr", { title: items[index]?.reason }, h("td", index < values.length && remove(index)), columns.map((column) => cell(index, column))));
  const head = columns[0] && h("thead", h("tr", h("th"), columns.map((column) => h("th", spoken(column)))));
  return [h("div.grid", h("table", head, h("tbody", rows))), h("small", "Pick a cell, then point at the page, or type and press Enter.")];
}
