// The review screen: the document on the left, the record on the right.
import { call, get, may, onChange, post, withQuery } from "../api.js";
import { button, empty, fill, guarded, h, toast } from "../dom.js";
import { count, shown, spoken, statusBadge } from "../format.js";
import { askToCut, BOUNDARY, mayCut, pagesOf } from "./cutting.js";
import { askToMove, askToReject, askToWaive, showHistory, showKeys } from "./dialogs.js";
import { DUPLICATE, Original } from "./duplicate.js";
import { fieldCard, isUnsure } from "./fields.js";
import { approve, restore, skip, takeHandover, undo } from "./finishing.js";
import { press, shortcutsOf } from "./keys.js";
import { isOfLookup, lookupCards } from "./lookups.js";
import { mayAddField, popoverOf } from "./popover.js";
import { Review } from "./state.js";
import { Viewer } from "./viewer.js";

const RENEW_HOLD = 30000;

export async function review({ key }, signal) {
  const viewer = new Viewer((pointed) => state.setPointed(pointed));
  const state = new Review(await get("/record", { key }), viewer);
  takeHandover(state);
  await Promise.all([viewer.show(state.opened.documents), state.hold()]);
  const [bar, notices, list, foot, popover] = [h("header.review-bar"), h("div.notices"), h("div.fields"), h("footer"), popoverOf(state)];
  const original = new Original(state);
  const screen = h("div.review", bar, h("div.left", viewer.node, original.node, tools(viewer, original.viewer)), h("section.panel", { "aria-label": "The record" }, notices, list, foot), popover.node);
  let [newer, scrolledTo] = [null, null];
  state.draw = () => {
    if (newer?.record.revision <= state.record.revision) newer = null;
    fill(bar, heading(state));
    fill(notices, noticesOf(state, newer));
    original.follow();
    fill(list, original.card(), checks(state), lookupCards(state), cards(state));
    fill(foot, footer(state));
    screen.classList.toggle("wide", Object.keys(state.opened.shapes[state.selected]?.columns ?? {}).length > 2);
    if (scrolledTo !== state.selected) list.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
    scrolledTo = state.selected;
  };
  state.drawPointed = popover.draw;
  state.draw();
  state.highlightAll();
  viewer.node.addEventListener("scroll", popover.place);
  addEventListener("resize", popover.place, { signal });
  document.getElementById("screen").addEventListener("shown", () => viewer.reveal(), { once: true, signal });
  addEventListener("keydown", guarded((event) => press(event, state)), { signal });
  onChange(signal, async () => {
    const latest = await state.inTurn(() => get("/record", { key }));
    if (latest.record.revision > state.record.revision) fill(notices, noticesOf(state, (newer = latest)));
  });
  const timer = setInterval(() => state.hold().catch(() => {}), RENEW_HOLD);
  const release = () => (clearInterval(timer), call("DELETE", "/record/hold", { key }).catch(() => {}));
  const back = { label: "Go back", run: () => (location.hash = withQuery("review", { key })) };
  const leave = () => (release(), state.turn.then(() => state.drafts.size && toast(`What you typed in ${state.record.document.name} is not saved yet.`, "error", back)));
  addEventListener("pagehide", release, { signal });
  signal.aborted ? release() : signal.addEventListener("abort", leave);
  return screen;
}

const tools = (viewer, beside) =>
  h(
    "div.zoom",
    button("↻", () => viewer.turnPage(), "icon", { "aria-label": "Rotate the page", title: "Rotate the page (T)", hidden: !viewer.sheets.some((sheet) => sheet.number) }),
    button("−", () => [viewer, beside].forEach((one) => one.zoomBy(0.8)), "icon", { "aria-label": "Zoom out" }),
    button("+", () => [viewer, beside].forEach((one) => one.zoomBy(1.25)), "icon", { "aria-label": "Zoom in" }),
  );

function heading(state) {
  const { document, template, revision, status, layout } = state.record;
  const caseLink = document.case && !document.documents && h("a", { href: withQuery("#review", { key: `${template.name}#${document.case}` }) }, `case ${document.case}`);
  const facts = [h("a", { href: withQuery("#template", { name: template.name }) }, `${template.name} v${template.version}`), document.attachment, document.file && pagesOf(document), `revision ${revision}`, !document.id.startsWith((document.file ?? document).sha256) && `id ${document.id}`, layout && (layout.id ? `layout ${layout.id}` : "new layout"), caseLink];
  const disabled = state.isHeldByOther || state.opened.state !== "present";
  return [
    h("a.button.icon", { href: "#inbox", "aria-label": "Back to the inbox" }, "←"),
    h("h1", document.name),
    statusBadge(state.opened.state === "present" ? status : "retracted"),
    state.record.audit && h("span.badge", "Audit"),
    h("span.facts", facts.filter(Boolean).map((fact) => h("span", fact))),
    h(
      "div.row",
      button("Undo", () => undo(state), "", { disabled: !state.previous && (!state.opened.undo || state.isHeldByOther) }),
      button("History", () => showHistory(state)),
      mayCut(state) && button("Pages", () => askToCut(state), "", { disabled }),
      !document.documents && button("Move", () => askToMove(state), "", { disabled }),
      button("Reject", () => askToReject(state), "", { disabled }),
      button("?", () => showKeys(shortcutsOf(state)), "icon", { "aria-label": "Keyboard shortcuts" }),
    ),
  ];
}

function noticesOf(state, newer) {
  const notice = (text, label, work) => h("p.notice", h("span", text), label && button(label, work, "link"));
  const showNewer = async () => {
    if (newer.record.document.sha256 !== state.record.document.sha256) await state.viewer.show(newer.documents);
    state.take(newer);
  };
  const by = state.opened.retracted_by;
  const retraction = by ? `${by.by} ${by.action === "move" ? "moved" : "rejected"} this document${by.reason && `: ${by.reason}`}.` : "This record was retracted.";
  return [
    state.isHeldByOther && notice(`${state.opened.held_by} is reviewing this document.`, "Take over", () => state.hold(true)),
    newer && notice("This record has changed since you opened it.", "Show it", showNewer),
    state.opened.is_outdated && notice("Another version of the template is live now.", "Read again", async () => state.take(await post("/record/replay", undefined, { key: state.key }))),
    state.opened.state === "retracted" && notice(retraction, by && "Restore", () => restore(state)),
  ];
}

function checks(state) {
  const { shapes, gaps } = state.opened;
  const failed = state.record.checks.filter((check) => !check.passed && !check.name.startsWith("required:") && check.name !== DUPLICATE && !isOfLookup(state.record, check));
  const link = ([field, value]) => shapes[field] && button(`${spoken(field)} ${shapes[field].is_list ? "" : shown(value, shapes[field])}`, () => state.select(field), "link");
  const figure = (value) => shown(value, { type: "money" });
  const gap = ({ sides, values, difference }) => h("p.gap", h("strong", `Off by ${figure(difference)}`), `: ${sides[0]} is ${figure(values[0])}, and ${sides[1]} is ${figure(values[1])}.`);
  const isWaivable = (check) => check.level === "error" && !check.waived_by && state.order.length > 0 && !state.isHeldByOther;
  return failed.map((check) =>
    h(
      `div.check.${check.waived_by ? "waived" : check.level}`,
      h("div", h("strong", spoken(check.name.replace(/^lookup:/, "").replace(":", ": "))), h("p", check.message), gaps[check.name] && gap(gaps[check.name]), Object.entries(check.values ?? {}).map(link)),
      check.waived_by ? h("small", `Waived by ${check.waived_by}`) : isWaivable(check) && check.name === BOUNDARY ? button("Settle", () => askToCut(state)) : isWaivable(check) && button("Waive", () => askToWaive(state, check)),
    ),
  );
}

function cards(state) {
  const { error, template } = state.record;
  if (error) return empty("This document could not be read", error.message, h("span.badge.bad", error.code));
  if (template.name === "unclassified") return empty("Which template is it?", may("operate") ? "Move it to one, or make a new template." : "Move it to one.", button("Move", () => askToMove(state), "primary"));
  if (!state.order.length) return mayAddField(state) ? empty("Point at a value", "Click a word or drag over several, and choose New field. Drag over a table, and choose New table.") : empty("No fields yet", "An operator has yet to add them.");
  const groups = [["Needs your eye", true], ["Read", false]].map(([title, unsure]) => [title, state.order.filter((name) => state.wereUnsure.has(name) === unsure)]);
  return groups.map(([title, names]) => names.length > 0 && [h("h2", title, h("span", String(names.length))), names.map((name) => fieldCard(state, name))]);
}

function footer(state) {
  const left = state.order.filter((name) => isUnsure(state.record.fields[name])).length;
  const mayApprove = state.order.length > 0 && state.opened.state === "present" && !state.isHeldByOther;
  return [
    h("span.muted", left ? `${count(left, "field")} unsure` : state.order.length > 0 && "No field is unsure"),
    button(["Skip", h("kbd", "N")], () => skip(state)),
    button(["Approve", h("kbd", "A")], () => approve(state), "primary", { disabled: !mayApprove }),
  ];
}
