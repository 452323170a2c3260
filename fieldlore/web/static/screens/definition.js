// Changing a template's fields, columns and checks. Each change is a new live version, which a rollback takes back.
import { post } from "../api.js";
import { button, card, dialog, empty, h, labelled, select, table, tick } from "../dom.js";
import { count } from "../format.js";

const PLACES = { right: "right of", row: "in the row", below: "below", prose: "after", alone: "under" };
const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);

export const nameInput = (value) => h("input", { name: "name", value, required: true, title: "Letters, digits, dots and underscores" });

/** Returns the function that sends an edit, and then calls `done`. */
export const editorOf = (template, { version }, done) => async (kind, edit) => {
  await post(`/templates/${encodeURIComponent(template)}/${kind}-edits`, { version, ...edit });
  await done(edit);
};

/** With no `field` it adds one. With `table`, the field is one of its columns. */
export function askToEditField(send, types, field, table) {
  const { name, type = "text", description = "", required, many, labels = [], choices = [] } = field ?? {};
  const noun = table ? "column" : "field";
  const listed = labelled("Choices", h("textarea", { name: "choices", rows: 3 }, choices.join("\n")), "One on each line");
  const onchange = ({ target }) => (listed.hidden = target.value !== "choice");
  onchange({ target: { value: type } });
  const offered = types.filter((one) => (one === "rows") === (type === "rows")).map((one) => [one]);
  const body = [
    labelled("Name", nameInput(name), field && "Corrections follow a new name. Consumers see the new key."),
    labelled("Type", select({ name: "type", onchange }, offered, type), field && "After a new type, reviewed values are kept, and go back to review."),
    listed,
    labelled("Printed labels", h("textarea", { name: "labels", rows: 2 }, labels.join("\n")), "One on each line"),
    labelled("Description", h("input", { name: "description", value: description })),
    h("div.row", tick("required", "Required", required), !table && type !== "rows" && tick("many", "A list", many)),
  ];
  const submit = (form) => send("field", { name, table, to: { ...form, labels: lines(form.labels), choices: lines(form.choices), required: "required" in form, many: "many" in form } });
  dialog(field ? `Edit the ${noun} “${name}”` : `New ${noun}`, body, { label: "Save", submit });
}

function askToEditCheck(send, check) {
  const body = [
    labelled("Name", h("input", { name: "name", value: check?.name, required: true })),
    labelled("Holds", h("input", { name: "holds", value: check?.holds, required: true }), "Such as total == sum(lines.amount)"),
    labelled("If it fails", select({ name: "level" }, [["error", "Send the record to review"], ["warning", "Only warn"]], check?.level)),
    labelled("Message", h("input", { name: "message", value: check?.message })),
  ];
  dialog(check ? `Edit the check “${check.name}”` : "New check", body, { label: "Save", submit: (to) => send("check", { name: check?.name, to }) });
}

const askToDelete = (send, kind, name, table) =>
  dialog(`Delete “${name}”?`, h("p", "New records will no longer have it, which may break a consumer. Its corrections are kept, and a rollback brings it back."), {
    label: "Delete",
    style: "danger",
    submit: () => send(kind, { name, table, to: null }),
  });

const actions = (name, edit, remove, ...more) => h("div.row.actions", more, button("Edit", edit, "link", { "aria-label": `Edit ${name}` }), button("Delete", remove, "link", { "aria-label": `Delete ${name}` }));

/** `send` is false for someone who may only look. */
export function fieldsCard({ fields, columns, types }, learned, send) {
  const variant = (one) => h("span.chip", { title: count(one.corrections.length, "correction") }, `${PLACES[one.relation]} “${one.texts[0]}”`, h("b", String(one.corrections.length)));
  const row = (field, table) => {
    const { variants = [], pending } = (!table && learned[field.name]) || {};
    const addColumn = !table && field.name in columns && button("Add a column", () => askToEditField(send, types, null, field.name), "link");
    return [
      h(`span.document.${table ? "nested" : ""}`, h("strong", field.name), h("small", field.type, field.many && ", a list", field.required && ", required")),
      variants.length ? h("div.chips", variants.map(variant)) : h("span.muted", field.labels.slice(0, 4).join(", ") || "–"),
      pending?.positive + pending?.negative ? h("span", { title: "For, and against" }, `+${pending.positive} −${pending.negative}`) : "–",
      ...(send ? [actions(table ? `${table}.${field.name}` : field.name, () => askToEditField(send, types, field, table), () => askToDelete(send, "field", field.name, table), addColumn)] : []),
    ];
  };
  const rows = fields.flatMap((field) => [row(field), ...(columns[field.name] ?? []).map((column) => row(column, field.name))]);
  const none = empty("No fields yet", send ? "Open a document and point at a value." : "An operator has yet to add them.");
  return card("Fields", send && button("Add a field", () => askToEditField(send, types)), rows.length ? table(["Field", "Variants or labels", ">Pending examples", ...(send ? [">"] : [])], rows) : none);
}

export function checksCard({ checks }, send) {
  const rows = checks.map((check) => [
    h("span.document", h("strong", check.name), h("small", check.level)),
    h("code", check.holds),
    ...(send ? [actions(check.name, () => askToEditCheck(send, check), () => askToDelete(send, "check", check.name))] : []),
  ]);
  const body = rows.length ? table(["Check", "Holds", ...(send ? [">"] : [])], rows) : empty("No checks", "A check, such as a sum, sends a record that breaks it to review.");
  return card("Checks", send && button("Add a check", () => askToEditCheck(send)), body);
}
