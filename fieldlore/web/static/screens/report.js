// One version of a template: how it did against the live one, what it changes, and adopting it.
import { may, withQuery } from "../api.js";
import { button, card, dialog, empty, h, table } from "../dom.js";
import { shown, spoken } from "../format.js";

const OUTCOMES = { qualified: "good", refused: "bad", untested: "unsure" };
const COUNTS = {
  right: (tally) => tally.right,
  wrong: (tally) => tally.wrong,
  missed: (tally) => tally.missed - tally.mistaken, // where a wrong value stands in its place, that is one error
  wrongly_merged: (tally) => tally.wrongly_merged,
  to_review: (tally) => tally.to_review,
};
const change = ([text, breaks]) => h("li", text, " ", breaks && h("span.badge.bad", "Breaks consumers"));

export function reportCard(name, number, { report, changes, undoes }, isLive, adopt) {
  const moved = (before, after, key) => (before === after ? h("span.muted", String(after)) : h(`span.${after > before === (key === "right") ? "better" : "worse"}`, `${before} → ${after}`));
  const tallies = Object.entries(report?.fields ?? {}).map(([field, one]) => [field, ...Object.entries(COUNTS).map(([key, of]) => moved(of(one.live), of(one.proposed), key))]);
  const regressions = (report?.regressions ?? []).map((one) => [
    h("a", { href: withQuery("#review", { key: `${name}/${one.document}` }) }, one.name),
    one.field,
    ...[one.expected, one.live, one.proposed].map((value) => shown(value) || "–"),
  ]);
  const notes = [...changes.map(change), ...(report?.notes ?? []).map((note) => h("li.muted", note))];
  const [outcome, verdict] = report ? [report.outcome, report.verdict] : ["untested", "It was made by an edit, and has not been tried on reviewed documents. A proposal does that."];
  const undone = undoes.length > 0 && [h("p", h("strong", "The template has been edited since. "), "Adopting this version would undo that:"), h("ul", undoes.map(change))];
  return card(
    `Version ${number}`,
    !isLive && may("operate") && adoptButton(number, outcome === "refused" && verdict, undone, adopt),
    report || changes.length ? h(`p.verdict.${OUTCOMES[outcome]}`, h("strong", `${spoken(outcome)}. `), verdict) : empty("Nothing learned yet", "Correct or approve a few documents, and a version can be proposed."),
    undone && h("div.verdict.bad", undone),
    tallies.length > 0 && table(["Field", ...Object.keys(COUNTS).map((key) => `>${spoken(key)}`)], tallies),
    regressions.length > 0 && [h("h3.inset", "Got worse"), table(["Document", "Field", "Reviewed", "Live", "Proposed"], regressions)],
    notes.length > 0 && h("details.inset", { open: !report }, h("summary", `What changed (${notes.length})`), h("ul", notes)),
  );
}

function adoptButton(number, refusal, undone, adopt) {
  if (!refusal && !undone) return button(`Adopt version ${number}`, () => adopt(false), "primary");
  const title = refusal ? "Adopt a version that does worse?" : "Undo the later edits?";
  const reasons = () => [refusal && h("p", refusal), undone && undone.map((node) => node.cloneNode(true))];
  return button("Adopt anyway", () => dialog(title, reasons(), { label: "Adopt anyway", style: "danger", submit: () => adopt(true) }));
}
