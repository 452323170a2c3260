// Uploads, and the review queue.
import { call, get, may, onChange, post, withQuery } from "../api.js";
import { button, empty, fill, guarded, h, labelled, select, table } from "../dom.js";
import { ago, count, statusBadge } from "../format.js";
import { dropZone, progress, upload } from "./uploads.js";

const PAGE = 25;
const STATUSES = [["open", "To review"], ["validated", "Validated"], ["failed", "Failed"], ["retracted", "Rejected"], ["", "All"]];
const ORDERS = [["worth", "Teaches most first"], ["newest", "Newest first"], ["oldest", "Oldest first"]];

/** Kept while documents are open, so that "next" stays within it. */
export const filter = { status: "open", template: "", q: "", order: "worth", offset: 0 };

const MOST_PASSED = 1000;
const passed = []; // the key and revision of each record left behind, so that skipping does not go round in twos

/** Holds and opens the first record in the queue that no colleague has, and resolves to its key. */
export async function openNext(left) {
  const from = location.hash;
  left ? passed.push([left.key, left.record.revision]) : passed.splice(0);
  const { key } = await post("/records/next", { template: filter.template, q: filter.q, order: filter.order, skip: Object.fromEntries(passed.slice(-MOST_PASSED)) });
  if (location.hash !== from) return key && void call("DELETE", "/record/hold", { key }); // the reviewer has gone elsewhere meanwhile
  if (!key) passed.splice(0);
  location.hash = key ? withQuery("review", { key }) : "inbox";
  return key;
}

export async function inbox(query, signal) {
  const templates = await get("/templates");
  const names = templates.filter((one) => !one.archived).map((one) => [one.name]);
  const archived = templates.filter((one) => one.archived).map((one) => [one.name, `${one.name} (archived)`]);
  if (query.template || query.status) Object.assign(filter, { template: "", status: "open", q: "", offset: 0 }, query);
  const chosen = select({ name: "template" }, [["", "Choose by content"], ...names], query.template);
  const caseId = h("input", { name: "case", placeholder: "Optional" });
  const zone = dropZone("Drop documents here, or click to choose", "PDF, scans, photos, Word, Excel, HTML, text and e-mail", (files) =>
    upload(files, { template: chosen.value, case: caseId.value.trim() }),
  );
  const intake = h("section.card", h("div.intake", zone, labelled("Template", chosen), labelled("Case", caseId)), progress(signal));
  return h("div.page", h("h1.unseen", "Inbox"), intake, may("review") && (await queue([...names, ...archived], signal)));
}

async function queue(names, signal) {
  const [tabs, body] = [h("div.tabs", { role: "tablist" }), h("div")];
  let asked = 0;
  const load = async () => {
    const turn = ++asked;
    const page = await get("/records", { ...filter, limit: PAGE });
    if (turn !== asked) return;
    if (!page.items.length && filter.offset) return change({});
    fill(tabs, STATUSES.map(([status, text]) => button(text, () => change({ status }), "", { role: "tab", "aria-selected": String(status === filter.status) })));
    fill(body, page.total ? [table(["Document", "Template", "Status", ">Unsure", "Updated"], page.items.map(row)), pager(page.total)] : nothing());
  };
  const change = (news) => (Object.assign(filter, { offset: 0 }, news), load());
  const pager = (total) =>
    h(
      "footer.pager",
      h("span.muted", `${filter.offset + 1}–${Math.min(total, filter.offset + PAGE)} of ${count(total)}`),
      button("Previous", () => change({ offset: filter.offset - PAGE }), "", { disabled: !filter.offset }),
      button("Next", () => change({ offset: filter.offset + PAGE }), "", { disabled: filter.offset + PAGE >= total }),
    );
  const sets = (name) => guarded((event) => change({ [name]: event.target.value }));
  await load();
  onChange(signal, load);
  const controls = h(
    "div.row",
    h("input", { type: "search", placeholder: "Search by id, name or value", "aria-label": "Search", value: filter.q, oninput: sets("q") }),
    select({ "aria-label": "Only this template", onchange: sets("template") }, [["", "All templates"], ...names, ["unclassified"]], filter.template),
    select({ "aria-label": "Order", onchange: sets("order") }, ORDERS, filter.order),
    button("Start reviewing", () => openNext(), "primary"),
  );
  return h("section.card.queue", h("header", tabs, controls), body);
}

const row = (item) => [
  h("a.document", { href: withQuery("#review", { key: item.key }) }, h("strong", item.name), h("small", item.preview.join(" · ") || "No values")),
  [item.template, h("span.muted", ` v${item.version}`)],
  h("div.row", statusBadge(item.state === "present" ? item.status : item.state), item.audit && h("span.badge", "Audit"), item.leads > 1 && h("span.badge", `1 of ${count(item.leads)} alike`), item.held_by && h("span.badge.held", `With ${item.held_by}`)),
  item.unsure ? count(item.unsure, "field") : "–",
  h("span.muted", { title: item.updated_at }, ago(item.updated_at)),
];

function nothing() {
  if (filter.q) return empty("Nothing matches", `No ${filter.status ? "such " : ""}record has “${filter.q}” in its id, name or values.${filter.status ? " Try All." : ""}`);
  if (filter.status === "retracted") return empty("Nothing was rejected", "Rejected and moved documents are kept here, and can be restored.");
  if (filter.status === "open") return empty("Nothing to review", "Documents that Fieldlore is unsure of will wait here. Drop some above.");
  return empty("No records here", "Drop documents above, or publish them to Kafka.");
}
