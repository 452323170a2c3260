// What can be done with the words that were pointed at, beside them.
import { may } from "../api.js";
import { button, fill, h } from "../dom.js";
import { shown, spoken } from "../format.js";
import { askForField } from "./changing.js";
import { interpret, NEW_ROW, shapeOf } from "./drafts.js";
import { mayOutline, outlineTable } from "./outlining.js";

export const mayAddField = ({ record }) => may("operate") && !record.document.documents && record.template.name !== "unclassified";

/** Returns `{ node, draw, place }`. It shows the value that the words would give, where that is not just their text. */
export function popoverOf(state) {
  const node = h("div.popover", { hidden: true, role: "group", "aria-label": "The words that you pointed at" });
  const place = () => {
    if (!state.pointed) return;
    const { left, bottom } = state.pointed.node.getBoundingClientRect();
    const within = (wanted, room) => `${Math.max(8, Math.min(wanted, room - 8))}px`;
    Object.assign(node.style, { left: within(left - 40, innerWidth - node.offsetWidth), top: within(bottom + 10, innerHeight - node.offsetHeight) });
  };
  const draw = async () => {
    const { pointed, target } = state;
    node.hidden = !pointed;
    if (!pointed) return;
    const reading = h("span.reading");
    const row = target?.row && (target.row === NEW_ROW ? " in a new row" : ` in row ${state.record.fields[target.field].items.findIndex((item) => item.id === target.row) + 1}`);
    fill(
      node,
      h("q", pointed.text),
      reading,
      target && !state.isHeldByOther && button([`Use as ${spoken(target.column ?? target.field)}${row ?? ""}`, h("kbd", "↵")], () => state.usePointed(), "primary"),
      pointed.isBlock && mayOutline(state, state.selected) && button(`Use as the table of ${spoken(state.selected)}`, () => outlineTable(state, state.selected, pointed.places)),
      mayAddField(state) && button("New field", () => askForField(state, pointed), target ? "" : "primary"),
      pointed.isBlock && mayAddField(state) && button("New table", () => outlineTable(state, null, pointed.places)),
    );
    place();
    if (!target) return;
    const shape = shapeOf(state.opened.shapes, target);
    const value = await interpret(pointed.key, target, { places: pointed.places }).then(({ meanings }) => shown(meanings[0].value, shape), () => null);
    if (value !== pointed.text) fill(reading, value == null ? `cannot be read as ${shape.type}` : ["reads as ", h("strong", value)]), place();
  };
  return { node, draw, place };
}
