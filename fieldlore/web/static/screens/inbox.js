// Uploads, and the review queue.
import { get, may, onChange, session, withQuery } from "../api.js";
import { button, empty, fill, guarded, h, labelled, select, table } from "../dom.js";
import { ago, count, statusBadge } from "../format.js";
import { dropZone, progress, upload } from "./uploads.js";

const PAGE = 25;
const STATUSES = [["open", "To review"], ["validated", "Validated"], ["failed", "Failed"], ["", "All"]];
const ORDERS = [["worth", "Teaches most first"], ["newest", "Newest first"], ["oldest", "Oldest first"]];

/** Kept while documents are open, so that "next" stays within it. */
export const filter = { status: "open", template: "", q: "", order: "worth", offset: 0 };

/** Opens the first record in the queue that no colleague holds. */
export async function openNext(skipped = []) {
  const from = location.hash;
  const { items } = await get("/records", { ...filter, status: "open", offset: 0, limit: 100 });
  if (location.hash !== from) return; // the reviewer has gone elsewhere meanwhile
  const next = items.find((item) => !skipped.includes(item.key) && [null, session.user.name].includes(item.held_by));
  location.hash = next ? withQuery("review", { key: next.key }) : "inbox";
}

export async function inbox(query, signal) {
  const names = (await get("/templates")).map((one) => [one.name]);
  if (query.template || query.status) Object.assign(filter, { template: "", status: "open", q: "", offset: 0 }, query);
  const chosen = select({ name: "template" }, [["", "Choose by content"], ...names], query.template);
  const caseId = h("input", { name: "case", placeholder: "Optional" });
  const zone = dropZone("Drop documents here, or click to choose", "PDF, scans, photos, Word, Excel, HTML, text and e-mail", (files) =>
    upload(files, { template: chosen.value, case: caseId.value.trim() }),
  );
  const intake = h("section.card", h("div.intake", zone, labelled("Template", chosen), labelled("Case", caseId)), progress(signal));
  return h("div.page", intake, may("review") && (await queue(names, signal)));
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
  h("div.row", statusBadge(item.status), item.audit && h("span.badge", "Audit"), item.held_by && h("span.badge.held", `With ${item.held_by}`)),
  item.unsure ? count(item.unsure, "field") : "–",
  h("span.muted", { title: item.updated_at }, ago(item.updated_at)),
];

function nothing() {
  if (filter.q) return empty("Nothing matches", `No ${filter.status ? "such " : ""}record has “${filter.q}” in its id, name or values.${filter.status ? " Try All." : ""}`);
  if (filter.status === "open") return empty("Nothing to review", "Documents that Fieldlore is unsure of will wait here. Drop some above.");
  return empty("No records here", "Drop documents above, or publish them to Kafka.");
}
