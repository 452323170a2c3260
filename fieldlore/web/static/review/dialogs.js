// What the review screen asks before it acts, and what it shows on request.
import { call, get, post } from "../api.js";
import { dialog, h, labelled, select, table } from "../dom.js";
import { ago, shown, spoken, statusBadge } from "../format.js";

const TYPES = "text identifier integer number money percent date time duration boolean person-name organization postal-address email phone iban vat-id currency".split(" ");
const reason = () => labelled("Reason", h("input", { name: "reason", placeholder: "Optional" }));
const tick = (name, text) => h("label.mention", h("input", { type: "checkbox", name }), text);

export const askToReject = (review) =>
  dialog("Reject this document?", [h("p", "Its record is retracted, and it teaches nothing. You can undo this."), reason()], {
    label: "Reject",
    style: "danger",
    submit: (form) => review.finish({ action: "reject-document", ...form }, "Rejected"),
  });

export async function askToMove(review) {
  const others = (await get("/templates")).map((one) => [one.name]).filter(([name]) => name !== review.record.template.name);
  dialog("Move to another template", labelled("Template", select({ name: "to_template" }, others)), {
    label: "Move",
    submit: (form) => review.finish({ action: "move", ...form }, `Moved to ${form.to_template}`),
  });
}

export const askToWaive = (review, check) =>
  dialog(`Waive “${check.name}”?`, [h("p", check.message), reason()], { label: "Waive", submit: (form) => review.correct({ action: "waive", check: check.name, ...form }) });

export async function askForField(review, { text, places }) {
  const suggested = await post("/record/suggestion", { key: review.key, places });
  const body = [
    h("p", "Its value here is ", h("strong", text), "."),
    h("div.halves", labelled("Name", h("input", { name: "name", value: suggested.name, required: true, pattern: "[\\p{L}_][\\p{L}\\d_.]*", title: "Letters, digits, dots and underscores" })), labelled("Type", select({ name: "type" }, TYPES.map((type) => [type]), suggested.type))),
    labelled("Printed label", h("input", { name: "label", value: suggested.label }), "The words beside or above the value, if there are any"),
    h("div.row", tick("required", "Required"), tick("many", "A list")),
  ];
  const submit = async (form) => {
    review.take((await post("/record/fields", { ...form, key: review.key, places, required: "required" in form, many: "many" in form })).opened);
    review.setPointed(null);
    review.select(form.name);
  };
  dialog("New field", body, { label: "Create field", submit });
}

export const askToRemove = (review, field) =>
  dialog(`Remove “${field}”?`, h("p", "New records of this template will no longer have it, which may break a consumer. A rollback brings it back."), {
    label: "Remove",
    style: "danger",
    submit: async () => review.take(await call("DELETE", "/record/fields", { key: review.key, field })),
  });

export async function showHistory(review) {
  const { revisions, corrections, withdrawn, attempts } = await get("/record/history", { key: review.key });
  const changed = (one) => (one.revision === 1 ? "First reading" : Object.entries(one.changed).map(([field, value]) => h("div", h("span.muted", `${field}: `), shown(value) || "none")));
  const said = (one) => h(withdrawn.includes(one.event_id) ? "del" : "span", [spoken(one.action), one.field, one.check, one.to_template, shown(one.value), one.reason && `(${one.reason})`].filter(Boolean).join(" "));
  const section = (title, headings, rows) => rows.length > 0 && [h("h3", title), table(headings, rows)];
  dialog("History", [
    section("Revisions", ["#", "Version", "Status", "Changed"], revisions.map((one) => [String(one.revision), `v${one.version}`, statusBadge(one.state === "present" ? one.status : one.state), changed(one)])),
    section("Corrections", ["When", "Who", "What"], corrections.map((one) => [ago(one.at), one.author.name, said(one)])),
    section("A model's attempts", ["Specialist", "Model", "Outcome"], attempts.map((one) => [`${one.specialist} ${one.number}`, one.model, Object.values(one.problems ?? {}).join(" ") || "Passed"])),
  ]).classList.add("wide");
}

export const showKeys = (shortcuts) => dialog("Keyboard", h("dl.keys", shortcuts.map(([keys, text]) => [h("dt", h("kbd", keys)), h("dd", text)])));
