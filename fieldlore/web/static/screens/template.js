// One template: its versions, a proposal's report, what it has learned, and replay.
import { finished, get, may, post, withQuery } from "../api.js";
import { button, card, dialog, empty, fill, h, table, toast } from "../dom.js";
import { ago, count, shown, spoken } from "../format.js";
import { learningCurve, legend } from "./charts.js";
import { replayCard } from "./replay.js";

const TALLIES = ["right", "wrong", "missed", "wrongly_merged", "to_review"];
const PLACES = { right: "right of", row: "in the row", below: "below", prose: "after", alone: "under" };
const STYLES = { live: "good", qualified: "held", refused: "bad" };

export async function template({ name }, signal) {
  const [page, path] = [h("div.page"), `/templates/${encodeURIComponent(name)}`];
  const draw = async (wanted) => {
    const detail = await get(path);
    const { overview } = detail;
    const versions = new Map(overview.history.map((event) => [event.version, event]));
    const number = wanted ?? Math.max(...versions.keys());
    const chosen = await get(`${path}/versions/${number}`);
    const adopt = async (force) => {
      toast(`Version ${(await post(`${path}/adoption`, { version: number, force })).live} is live. A replay applies it to earlier documents.`, "good");
      await draw(number);
    };
    const propose = async (event) => {
      fill(event.currentTarget, "Learning…");
      await finished(await post(`${path}/proposals`)).finally(() => draw());
    };
    const rollBack = async () => (toast(`Version ${(await post(`${path}/rollback`)).live} is live again.`, "good"), draw());
    const facts = `Version ${overview.version} is live · ${count(overview.examples, "example")} · ${count(overview.pending_corrections, "pending correction")}`;
    fill(
      page,
      h(
        "header.title",
        h("div", h("h1", name), h("p.muted", detail.description && `${detail.description} · `, facts)),
        h(
          "div.row",
          h("a.button", { href: withQuery("#inbox", { template: name }) }, "Documents"),
          may("operate") && [button("Roll back", rollBack, "", { disabled: versions.size < 2 }), button("Propose a version", propose, overview.pending_corrections ? "primary" : "")],
        ),
      ),
      h(
        "div.columns",
        h("div.stack", reportCard(name, number, chosen, number === overview.version, adopt), replayCard(path, number, overview.version, detail.replay, signal), fieldsCard(overview.fields)),
        h("div.stack", versionsCard(versions, overview.version, number, draw), curveCard(detail.curve)),
      ),
    );
  };
  await draw();
  return page;
}

function versionsCard(versions, live, chosen, choose) {
  const rows = [...versions.values()].sort((a, b) => b.version - a.version);
  const state = ({ version, event }) => (version === live ? "live" : ["adopted", "rolled-back"].includes(event) ? "was live" : event);
  const row = (one) =>
    button([h("strong", `Version ${one.version}`), h(`span.badge.${STYLES[state(one)] ?? ""}`, spoken(state(one))), h("span.muted", ago(`${one.at}Z`))], () => choose(one.version), "version", {
      "aria-current": one.version === chosen && "true",
    });
  return card("Versions", null, h("div.versions", rows.map(row)));
}

const curveCard = (points) =>
  card(
    "Learning curve",
    points.length > 0 && legend([["accent", "Right"], ["good", "Accepted"]]),
    points.length ? learningCurve(points) : empty("No curve yet", "Each proposal adds a point, once two documents are reviewed."),
  );

function reportCard(name, number, { report, changes }, isLive, adopt) {
  const force = () =>
    dialog("Adopt a version that does worse?", h("p", report.verdict), { label: "Adopt anyway", style: "danger", submit: () => adopt(true) });
  const refused = report?.outcome === "refused";
  const action = !isLive && may("operate") && button(refused ? "Adopt anyway" : `Adopt version ${number}`, refused ? force : () => adopt(false), refused ? "" : "primary");
  const moved = (before, after, key) =>
    before === after ? h("span.muted", String(after)) : h(`span.${after > before === (key === "right") ? "better" : "worse"}`, `${before} → ${after}`);
  const tallies = Object.entries(report?.fields ?? {}).map(([field, one]) => [field, ...TALLIES.map((key) => moved(one.live[key], one.proposed[key], key))]);
  const regressions = (report?.regressions ?? []).map((one) => [
    h("a", { href: withQuery("#review", { key: `${name}/${one.document}` }) }, one.name),
    one.field,
    ...[one.expected, one.live, one.proposed].map((value) => shown(value) || "–"),
  ]);
  const notes = [...changes.map(([text, breaks]) => h("li", text, breaks && h("span.badge.bad", "Breaks consumers"))), ...(report?.notes ?? []).map((note) => h("li.muted", note))];
  return card(
    `Version ${number}`,
    action,
    report
      ? h(`p.verdict.${refused ? "bad" : report.qualified ? "good" : "unsure"}`, h("strong", refused ? "Refused. " : report.qualified ? "Qualified. " : "Untested. "), report.verdict)
      : !changes.length && empty("Nothing learned yet", "Correct or approve a few documents, and then propose a version."),
    tallies.length > 0 && table(["Field", ...TALLIES.map((key) => `>${spoken(key)}`)], tallies),
    regressions.length > 0 && [h("h3.inset", "Got worse"), table(["Document", "Field", "Reviewed", "Live", "Proposed"], regressions)],
    notes.length > 0 && h("details.inset", { open: !report }, h("summary", `What changed (${notes.length})`), h("ul", notes)),
  );
}

function fieldsCard(fields) {
  const variant = (one) => h("span.chip", { title: count(one.corrections.length, "correction") }, `${PLACES[one.relation]} “${one.texts[0]}”`, h("b", String(one.corrections.length)));
  const rows = Object.entries(fields).map(([name, one]) => [
    h("span.document", h("strong", name), h("small", one.type, one.required && ", required")),
    one.variants.length ? h("div.chips", one.variants.map(variant)) : h("span.muted", one.vocabulary.length ? "The template's own labels" : "None"),
    one.pending.positive + one.pending.negative ? h("span", { title: "For, and against" }, `+${one.pending.positive} −${one.pending.negative}`) : "–",
  ]);
  return card("Fields", null, rows.length ? table(["Field", "Variants", ">Pending examples"], rows) : empty("No fields yet", "Open a document and point at a value."));
}
