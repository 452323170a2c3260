// One field's card: its value, and when it is selected, its rivals and the reasons.
import { get, may } from "../api.js";
import { button, fill, guarded, h } from "../dom.js";
import { count, sentence, share, shown, spoken } from "../format.js";
import { askToChangeField, askToRemove } from "./changing.js";
import { valueEditor } from "./editor.js";
import { examplesOf } from "./examples.js";
import { Grid } from "./grid.js";
import { outlineTable } from "./outlining.js";

const PLACES = { right: "right of", row: "in the row", below: "below", prose: "after" };
const key = (name) => h("kbd", name);

export const isUnsure = (result) => !result.accepted && !result.minor;
export function rivalsOf({ fields, values }, name) {
  const taken = [values[name], ...(Array.isArray(values[name]) ? values[name] : [])].map((value) => JSON.stringify(value));
  const isOther = (one) => fields[name].status === "conflict" || !taken.includes(JSON.stringify(one.value));
  return fields[name].alternatives.filter((one) => one.value != null && isOther(one));
}

export function fieldCard(review, name) {
  const [result, value, shape] = [review.record.fields[name], review.record.values[name], review.opened.shapes[name]];
  const selected = review.selected === name;
  const style = result.accepted ? "good" : result.minor ? "minor" : "unsure";
  const state = result.reviewer ? `By ${result.reviewer}` : ["conflict", "withheld", "failed"].includes(result.status) ? spoken(result.status) : result.confidence != null && share(result.confidence);
  const text = value == null ? h("span.muted", result.status === "missing" && result.accepted ? "Not stated" : "No value") : shape.type === "rows" ? count(value.length, "row") : shown(value, shape, result.currency);
  const summary = h(
    "button.summary",
    { type: "button", onclick: () => guarded(() => review.select(name))(), ondblclick: () => review.edit(), "aria-expanded": String(selected) },
    h("span.dot", { role: "img", "aria-label": result.accepted ? "Accepted" : "Unsure" }, result.accepted ? "✓" : result.minor ? "–" : "!"),
    h("span.name", { title: shape.description || name }, spoken(name), shape.required && h("b", { title: "Required" }, " *")),
    h("span.state", state),
    h("span.value", text),
  );
  if (!selected) return h(`article.field.${style}`, { "data-field": name }, summary);
  const { card, details, editor, buttons, examples } = openCard(review, name, shape);
  card.className = `field ${style} selected`;
  details.disabled = review.isHeldByOther;
  buttons.firstChild.classList.toggle("primary", !result.accepted);
  buttons.lastChild.hidden = value == null || shape.is_list;
  editor.update();
  fill(details, !result.accepted && h("p.doubt", sentence(result.reason)), pathOf(review, result, shape), editor.node, buttons, result.examples && examples, rivals(review, name, result, shape), mentions(review, name, result, shape), why(review, name, result));
  return fill(card, summary, details);
}

/** The selected card's lasting parts. They stay in the page from one drawing to the next, with their focus and scroll. */
function openCard(review, field, shape) {
  const about = JSON.stringify([field, shape, review.record.template.version]);
  if (review.openCard?.about === about) return review.openCard;
  const say = (action, more) => () => review.correct({ action, field, ...more?.() });
  const buttons = h(
    "div.row",
    button(["Confirm", key("↵")], () => review.confirm()),
    button(["Not stated", key("X")], say("absent")),
    shape.type === "rows" && !review.record.document.documents && button(["Rows and columns", key("D")], () => outlineTable(review, field), "", { title: "Draw their boundaries on the page" }),
    button("Wrong value", say("reject-candidate", () => ({ value: review.record.values[field], exact: true })), "", { title: "Rule this reading out, and try the next" }),
  );
  const editor = shape.is_list ? new Grid(review, field) : valueEditor(review, field);
  return (review.openCard = { about, buttons, editor, examples: examplesOf(review, field), card: h("article", { "data-field": field }), details: h("fieldset.details") });
}

/** Where in the file's XML or JSON the value stands. */
function pathOf(review, result, shape) {
  const piece = !shape.is_list && result.evidence.find((one) => one.path);
  return piece && h("button.path", { type: "button", title: "Show it in the data", onclick: () => review.highlight(result.evidence) }, piece.part && h("span.muted", `${piece.part} `), piece.path.split(/(?=\/)/).map((step) => [step, h("wbr")]));
}

function rivals(review, name, result, shape) {
  const row = (one, n) =>
    h(
      "li",
      // Not on entering, which also fires when the list opens under a resting pointer.
      { onpointermove: () => review.highlight(one.evidence, false), onpointerleave: () => review.highlight(null, false) },
      h("button.rival", { type: "button", title: "Show it on the page", onclick: () => review.highlight(one.evidence) }, h("strong", shown(one.value, shape, one.currency)), h("small", sentence(one.reason))),
      button([shape.is_list && one.id ? "Restore" : "Use", n < 9 && key(String(n + 1))], () => review.useRival(n)),
    );
  const found = rivalsOf(review.record, name);
  return found.length > 0 && [h("h3", result.status === "conflict" ? "In conflict with" : "Also considered"), h("ul.rivals", found.map(row))];
}

function mentions(review, name, result, shape) {
  const seen = result.observations ?? [];
  if (seen.length < 2 || shape.type === "rows") return null;
  const boxes = seen.map((one) => h("input", { type: "checkbox", value: one.id }));
  const apply = (action, fewest) => () => {
    const observations = boxes.filter((box) => box.checked).map((box) => box.value);
    if (observations.length < fewest) throw new Error(`Tick at least ${count(fewest, "mention")} first.`);
    return review.correct({ action, field: name, observations });
  };
  return h(
    "details",
    { open: result.status === "conflict" },
    h("summary", count(seen.length, "mention")),
    seen.map((one, n) => h("label.mention", { onclick: () => review.highlight(one.evidence) }, boxes[n], one.text)),
    (result.merges ?? []).map((reason) => h("small", sentence(reason))),
    h("div.row", button("Merge", apply("merge", 2), "", { title: "They are one value" }), button("Split off", apply("split", 1), "", { title: "They are not the same as the others" })),
  );
}

function why(review, name, result) {
  const [around, nearest] = [result.neighbourhood ?? {}, h("dd.muted", "Looking…")];
  const pages = [...new Set(result.evidence.map((piece) => piece.page).filter(Boolean))];
  const facts = [
    ["Reason", result.accepted && sentence(result.reason)],
    ["Label", around.label && `${PLACES[around.relation] ?? ""} “${around.label}”`],
    ["Section", around.heading],
    ["Read by", result.origin && `${result.origin}${pages.length ? `, on page ${pages.join(", ")}` : ""}`],
    ["Year before", result.previous && shown(result.previous.value, review.opened.shapes[name], result.currency)],
    ["Signals", Object.entries(result.signals ?? {}).map(([signal, score]) => `${signal} ${score.toFixed(2)}`).join(", ")],
  ].filter(([, text]) => text);
  const pattern = (one) => h("div", `${share(one.similarity)} “${one.pattern}” `, h("span.muted", one.corrections ? count(one.corrections, "correction") : "template"));
  const ontoggle = async ({ target }) => {
    review.explains = target.open;
    if (!target.open) return;
    const found = await get("/record/nearest", { key: review.key, field: name }).catch(() => []);
    fill(nearest, found.length ? found.map(pattern) : "None").className = "";
  };
  return h(
    "details.why",
    { ontoggle, open: review.explains },
    h("summary", "Why this value"),
    h("dl", facts.map(([term, text]) => [h("dt", term), h("dd", text)]), h("dt", "Nearest"), nearest),
    may("operate") && !review.record.document.documents && h("div.row", button("Edit this field", () => askToChangeField(review, name), "link"), button("Remove it from the template", () => askToRemove(review, name), "link")),
  );
}
