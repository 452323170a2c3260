// What the review screen asks before it acts, and what it shows on request.
import { get } from "../api.js";
import { dialog, h, labelled, select, table } from "../dom.js";
import { ago, shown, spoken, statusBadge } from "../format.js";
import { finish } from "./finishing.js";

const reason = () => labelled("Reason", h("input", { name: "reason", placeholder: "Optional" }));

export const askToReject = (review) =>
  dialog("Reject this document?", [h("p", "Its record is retracted, and it teaches nothing. You can restore it from the inbox, under Rejected."), reason()], {
    label: "Reject",
    style: "danger",
    submit: (form) => finish(review, { action: "reject-document", ...form }, "Rejected"),
  });

export async function askToMove(review) {
  const others = (await get("/templates")).filter((one) => !one.archived && one.name !== review.record.template.name).map((one) => [one.name]);
  dialog("Move to another template", labelled("Template", select({ name: "to_template" }, others)), {
    label: "Move",
    submit: (form) => finish(review, { action: "move", ...form }, `Moved to ${form.to_template}`),
  });
}

export const askToWaive = (review, check) =>
  dialog(`Waive “${check.name}”?`, [h("p", check.message), reason()], { label: "Waive", submit: (form) => review.correct({ action: "waive", check: check.name, ...form }) });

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
