// Typing a single value, and the line that says how what is typed will be read.
import { fill, guarded, h } from "../dom.js";
import { typed } from "../format.js";
import { inWords, interpret, shapeOf } from "./drafts.js";

const PAUSE = 150; // milliseconds after the last key

/** `follow(cell)` shows the reading of that cell's draft, or `hint` where it has none. */
export function readingLine(review, hint = "") {
  const node = h("small.reading", { role: "status" }, hint);
  let timer;
  const follow = (cell) => {
    clearTimeout(timer);
    const text = review.drafts.get(cell);
    if (!text?.trim()) return fill(node, hint);
    const describe = ({ meanings, is_sure: isSure }) => {
      const readings = meanings.map(({ value }) => inWords(value, shapeOf(review.opened.shapes, cell)));
      return isSure ? ["Will be saved as ", h("strong", readings[0]), !meanings[0].is_printed && ", which is not in the document"] : `May be ${readings.join(" or ")}. You will be asked.`;
    };
    timer = setTimeout(async () => {
      const said = await interpret(review.key, cell, { text }).then(describe, (error) => error.message);
      if (review.drafts.get(cell) === text) fill(node, said);
    }, PAUSE);
  };
  return { node, follow };
}

/** Returns `{ node, update }`. The input stays in the page while its field is selected, and so keeps its focus. */
export function valueEditor(review, field) {
  const [cell, shape, reading] = [{ field }, review.opened.shapes[field], readingLine(review)];
  const stored = () => typed(review.record.values[field], shape);
  const choices = shape.type === "boolean" ? ["Yes", "No"] : shape.choices;
  const oninput = () => (review.drafts.set(cell, input.value, stored()), reading.follow(cell));
  const input = h("input", { oninput, placeholder: "Point at the page, or type it (E)", "aria-label": `Value of ${field}`, list: choices.length > 0 && "choices", autocomplete: "off" });
  const save = guarded(async () => {
    await (review.drafts.get(cell) === undefined ? review.confirm() : review.saveDrafts());
    input.blur();
  });
  const onsubmit = (event) => (event.preventDefault(), save());
  const update = () => {
    input.value = review.drafts.get(cell) ?? stored();
    reading.follow(cell);
  };
  return { update, node: h("form.editor", { onsubmit }, input, h("button", "Save"), reading.node, h("datalist", { id: "choices" }, choices.map((choice) => h("option", { value: choice })))) };
}
