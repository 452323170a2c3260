// One template: its versions, a proposal's report, what it has learned, and replay.
import { call, finished, get, may, post, withQuery } from "../api.js";
import { button, card, dialog, empty, fill, h, table, toast } from "../dom.js";
import { ago, count, share, spoken } from "../format.js";
import { learningCurve, legend, touchlessLine } from "./charts.js";
import { checksCard, editorOf, fieldsCard } from "./definition.js";
import { replayCard } from "./replay.js";
import { reportCard } from "./report.js";

const MOST_NEXT = 5;
const STYLES = { live: "good", qualified: "held", refused: "bad" };

export async function template({ name }, signal) {
  const [page, path] = [h("div.page"), `/templates/${encodeURIComponent(name)}`];
  const draw = async (wanted) => {
    const [detail, definition, layouts, queue] = await Promise.all([get(path), get(`${path}/definition`), get(`${path}/layouts`), get("/records", { template: name, status: "open", limit: MOST_NEXT })]);
    const { overview } = detail;
    const versions = new Map(overview.history.filter(({ event }) => !event.endsWith("archived")).map((event) => [event.version, event]));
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
    const send = may("operate") && name !== "unclassified" && editorOf(name, definition, () => (toast("A version with that change is live. A replay applies it to earlier documents.", "good"), draw()));
    const setArchived = (method) => call(method, `${path}/archive`).then(() => draw(number));
    const archive = () =>
      dialog(`Archive “${name}”?`, h("p", "It is no longer offered or chosen by content, and its records leave the queue. Nothing is deleted, and you can restore it."), { label: "Archive", submit: () => setArchived("PUT") });
    const facts = `Version ${overview.version} is live · ${count(overview.examples, "example")} · ${count(overview.pending_corrections, "pending correction")}`;
    fill(
      page,
      h(
        "header.title",
        h("div", h("h1", name, " ", definition.archived && h("span.badge", "Archived")), h("p.muted", detail.description && `${detail.description} · `, facts)),
        h(
          "div.row",
          h("a.button", { href: withQuery("#inbox", { template: name }) }, "Documents"),
          send && (definition.archived ? button("Restore", () => setArchived("DELETE")) : button("Archive", archive)),
          may("operate") && [button("Roll back", rollBack, "", { disabled: versions.size < 2 }), button("Propose a version", propose, overview.pending_corrections ? "primary" : "")],
        ),
      ),
      h(
        "div.columns",
        h("div.stack", reportCard(name, number, chosen, number === overview.version, adopt), replayCard(path, number, overview.version, detail.replay, signal), layoutsCard(layouts), fieldsCard(definition, overview.fields, send), checksCard(definition, send)),
        h("div.stack", versionsCard(versions, overview.version, number, draw), touchlessCard(layouts.over_time, queue.items), curveCard(detail.curve)),
      ),
    );
  };
  await draw();
  return page;
}

function versionsCard(versions, live, chosen, choose) {
  const rows = [...versions.values()].sort((a, b) => b.version - a.version);
  const state = ({ version, event }) => (version === live ? "live" : ["adopted", "rolled-back"].includes(event) ? "was live" : event === "proposed" ? "untested" : event);
  const row = (one) =>
    button([h("strong", `Version ${one.version}`), h(`span.badge.${STYLES[state(one)] ?? ""}`, spoken(state(one))), h("span.muted", ago(`${one.at}Z`))], () => choose(one.version), "version", {
      "aria-current": one.version === chosen && "true",
    });
  return card("Versions", null, h("div.versions", rows.map(row)));
}

function layoutsCard({ known, summary }) {
  const rows = known.map((one) => [h("span.document", h("strong", `Like ${one.like}`), h("small", one.layout)), count(one.examples), count(one.documents), share(one.touchless), count(one.waiting), count(one.drifted)]);
  const none = empty("No layout is known yet", "A version remembers the layout of each document that was reviewed before it was proposed.");
  const more = summary.layouts > known.length && `${count(summary.layouts - known.length)} more are not listed. `;
  const waiting = summary.new_layout > 0 && `Waiting with no known layout: ${count(summary.new_layout, "record")}, in ${count(summary.new_layout_groups, "group")}.`;
  return card(
    "Layouts",
    summary.touchless != null && h("span.muted", `${share(summary.touchless)} touchless lately`),
    known.length ? table(["Layout", ">Reviewed", ">Documents", ">Touchless", ">Waiting", ">Drifted"], rows) : none,
    (more || waiting) && h("p.tally.muted", more, waiting),
  );
}

/** The queue's leaders each stand for a group of lookalikes, so their review raises the share most. */
function touchlessCard(batches, waiting) {
  const next = waiting.filter((one) => one.leads > 0).map((one) => [h("a.document", { href: withQuery("#review", { key: one.key }) }, one.name), count(one.leads)]);
  const chart = batches.length > 1 ? touchlessLine(batches) : empty("Too few documents", "From ten on, this shows the share that nobody had to open.");
  return card("Touchless", null, chart, next.length > 0 && table(["Review next", ">Waiting like it"], next));
}

const curveCard = (points) =>
  card(
    "Learning curve",
    points.length > 0 && legend([["accent", "Right"], ["good", "Accepted"]]),
    points.length ? learningCurve(points) : empty("No curve yet", "Each proposal adds a point, once two documents are reviewed."),
  );
