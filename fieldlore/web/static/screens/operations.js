// Throughput, lag, the share that needs no review, spend, dead letters and export.
import { address, get, post, withQuery } from "../api.js";
import { button, card, empty, fill, h, table, toast } from "../dom.js";
import { ago, count, share, spoken } from "../format.js";
import { hourlyBars, legend } from "./charts.js";

const MOST_FAILED = 10;
const tile = (title, figure, note) => h("section.card.tile", h("span.muted", title), h("strong", figure), h("small", note));
const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

export async function operations(_, signal) {
  const [page, lag] = [h("div.page"), h("div", h("p.inset.muted", "Asking…"))];
  const draw = async () => {
    const { templates, hours, spend, dead_letters: letters, dead_letter_count: buried } = await get("/operations");
    const failed = await get("/records", { status: "failed", order: "newest", limit: MOST_FAILED });
    const arrived = sum(hours, "validated") + sum(hours, "needs_review") + sum(hours, "failed");
    const retry = (id) => async () => (await post(`/dead-letters/${encodeURIComponent(id)}/retry`), toast("Sent again.", "good"), draw());
    const letterRows = Object.entries(letters).map(([id, one]) => [
      h("span.document", h("strong", one.key ?? "No key"), h("small", `${one.stage} · ${ago(one.at)}`)),
      [h("span.badge.bad", spoken(one.code)), " ", one.cause],
      button("Retry", retry(id)),
    ]);
    fill(
      page,
      h("h1.unseen", "Operations"),
      h(
        "div.tiles",
        tile("New records", count(arrived), "in the last 24 hours"),
        tile("Needed no review", share(arrived ? sum(hours, "validated") / arrived : null), "of those"),
        tile("Waiting for review", count(sum(templates, "needs_review")), `and ${count(sum(templates, "failed"))} unreadable`),
        tile("Model tokens", count(spend.tokens_in_last_day), spend.model || spend.calls ? `in 24 hours; ${count(spend.tokens)} in ${count(spend.calls, "call")} ever` : "No model is set"),
      ),
      h("div.columns", card("Throughput", legend([["good", "No review"], ["unsure", "To review"], ["bad", "Failed"]]), hourlyBars(hours)), card("Lag", null, lag)),
      card("Templates", null, templates.length ? table(["Template", ">Validated", ">To review", ">Failed", ">No review, lately", ">Audited right", ">Export"], templates.map(templateRow)) : empty("No records yet", "Drop documents in the inbox.")),
      failedCard(failed),
      card(`Dead letters${buried ? ` (${count(buried)})` : ""}`, null, buried ? table(["Event", "Cause", ">"], letterRows) : empty("None is waiting", "Events on Kafka that cannot be processed, and webhooks that could not be delivered, land here, with their cause.")),
    );
    get("/operations/lag").then(
      (stages) => fill(lag, stages ? h("dl.lag", Object.entries(stages).map(([stage, n]) => h("div", h("dt", spoken(stage)), h("dd", count(n))))) : empty("Embedded", "Without Kafka, no stage has a backlog.")),
      (error) => fill(lag, h("p.inset.problem", error.message)),
    );
  };
  await draw();
  const timer = setInterval(() => draw().catch(() => {}), 5000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return page;
}

function failedCard({ total, items }) {
  const rows = items.map((one) => [h("a.document", { href: withQuery("#review", { key: one.key }) }, h("strong", one.name), h("small", `${one.template} · ${ago(one.updated_at)}`)), one.preview.join(" ")]);
  const all = total > items.length && h("a.button", { href: withQuery("#inbox", { status: "failed" }) }, "Show all");
  return card(`Failed documents${total ? ` (${count(total)})` : ""}`, all, total ? table(["Document", "Cause"], rows) : empty("None has failed", "Documents that cannot be read are listed here, with their cause."));
}

function templateRow(one) {
  const records = (status, n) => (n ? h("a", { href: withQuery("#inbox", { template: one.template, status }) }, count(n)) : "0");
  const file = (format) => h("a", { href: address(`/templates/${encodeURIComponent(one.template)}/export`, { format }), download: true }, format.toUpperCase());
  return [
    h("a", { href: withQuery("#template", { name: one.template }) }, one.template),
    records("validated", one.validated),
    records("open", one.needs_review),
    records("failed", one.failed),
    [one.drift && h("span.badge.bad", `Drift, from ${share(one.earlier_rate)}`), " ", share(one.acceptance_rate)],
    one.audited_precision == null ? "–" : `${one.audited_precision}%`,
    h("span.exports", ["xlsx", "csv", "parquet", "jsonl"].map(file)),
  ];
}
