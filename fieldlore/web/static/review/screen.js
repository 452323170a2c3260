// The review screen: the document on the left, the record on the right.
import { call, get, may, onChange, post, withQuery } from "../api.js";
import { button, empty, fill, guarded, h } from "../dom.js";
import { count, shown, spoken, statusBadge } from "../format.js";
import { askForField, askToMove, askToReject, askToWaive, showHistory, showKeys } from "./dialogs.js";
import { fieldCard, isUnsure } from "./fields.js";
import { Review } from "./state.js";
import { Viewer } from "./viewer.js";

const RENEW_HOLD = 30000;

export async function review({ key }, signal) {
  const viewer = new Viewer((pointed) => state.setPointed(pointed));
  const state = new Review(await get("/record", { key }), viewer);
  await Promise.all([viewer.show(state.opened.documents), state.hold()]);
  const [bar, notices, list, foot, popover] = [h("header.review-bar"), h("div.notices"), h("div.fields"), h("footer"), h("div.popover", { hidden: true })];
  const shortcuts = shortcutsOf(state);
  let newer = null;
  state.draw = () => {
    if (newer?.record.revision <= state.record.revision) newer = null;
    fill(bar, heading(state, shortcuts));
    fill(notices, noticesOf(state, newer));
    fill(list, checks(state), cards(state));
    fill(foot, footer(state));
    list.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
  };
  state.drawPointed = () => place(popover, state);
  state.draw();
  viewer.node.addEventListener("scroll", state.drawPointed);
  document.getElementById("screen").addEventListener("shown", () => state.highlight(), { once: true, signal });
  addEventListener("keydown", guarded((event) => press(event, shortcuts, state)), { signal });
  onChange(signal, async () => {
    const latest = await state.inTurn(() => get("/record", { key }));
    if (latest.record.revision > state.record.revision) fill(notices, noticesOf(state, (newer = latest)));
  });
  const timer = setInterval(() => state.hold().catch(() => {}), RENEW_HOLD);
  const release = () => (clearInterval(timer), call("DELETE", "/record/hold", { key }).catch(() => {}));
  addEventListener("pagehide", release, { signal });
  signal.aborted ? release() : signal.addEventListener("abort", release);
  const zoom = h("div.zoom", button("−", () => viewer.zoomBy(0.8), "icon", { "aria-label": "Zoom out" }), button("+", () => viewer.zoomBy(1.25), "icon", { "aria-label": "Zoom in" }));
  return h("div.review", bar, h("div.left", viewer.node, zoom), h("aside.panel", notices, list, foot), popover);
}

const shortcutsOf = (state) => [
  ["↓", "Next field (or J)", ["ArrowDown", "j"], () => state.step(1)],
  ["↑", "Previous field (or K)", ["ArrowUp", "k"], () => state.step(-1)],
  ["↵", "Confirm and go on, or use the words that you pointed at", ["Enter"], () => state.confirm()],
  ["E", "Type the value; Tab moves between cells", ["e"], () => state.edit()],
  ["X", "The document does not state it", ["x"], () => state.selected && state.correct({ action: "absent", field: state.selected })],
  ["1–9", "Use that alternative", [..."123456789"], (key) => state.selected && state.useRival(key - 1)],
  ["W", "Waive the first failed check", ["w"], () => blocking(state).slice(0, 1).forEach((check) => askToWaive(state, check))],
  ["U", "Undo", ["u"], () => state.undo()],
  ["A", "Approve, and open the next document", ["a"], () => state.finish({ action: "approve" }, "Approved")],
  ["R", "Reject the document", ["r"], () => askToReject(state)],
  ["M", "Move it to another template", ["m"], () => askToMove(state)],
  ["N", "Skip to the next document", ["n"], () => state.skip()],
  ["H", "History", ["h"], () => showHistory(state)],
  ["+ −", "Zoom", ["+", "=", "-"], (key) => state.viewer.zoomBy(key === "-" ? 0.8 : 1.25)],
  ["?", "This list", ["?"], () => showKeys(shortcutsOf(state))],
];

function press(event, shortcuts, state) {
  if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return document.activeElement?.blur(), state.setPointed(null);
  const hasOwnEnter = event.key === "Enter" && event.target.matches("a, summary, button:not(.summary)");
  if (hasOwnEnter || event.target.matches("input:not([type=checkbox]), select")) return;
  const shortcut = shortcuts.find(([, , keys]) => keys.includes(event.key));
  if (!shortcut || (event.repeat && !["↓", "↑"].includes(shortcut[0]))) return;
  event.preventDefault();
  return shortcut[3](event.key);
}

const blocking = (state) => state.record.checks.filter((check) => !check.passed && check.level === "error" && !check.waived_by);

function heading(state, shortcuts) {
  const { document, template, revision, status } = state.record;
  const caseLink = document.case && !document.documents && h("a", { href: withQuery("#review", { key: `${template.name}#${document.case}` }) }, `case ${document.case}`);
  const facts = [h("a", { href: withQuery("#template", { name: template.name }) }, `${template.name} v${template.version}`), `revision ${revision}`, document.id !== document.sha256 && `id ${document.id}`, caseLink];
  return [
    h("a.button.icon", { href: "#inbox", "aria-label": "Back to the inbox" }, "←"),
    h("h1", document.name),
    statusBadge(state.opened.state === "present" ? status : "retracted"),
    state.record.audit && h("span.badge", "Audit"),
    h("span.facts", facts.filter(Boolean).map((fact) => h("span", fact))),
    h(
      "div.row",
      button("Undo", () => state.undo(), "", { disabled: !state.opened.undo }),
      button("History", () => showHistory(state)),
      !document.documents && button("Move", () => askToMove(state)),
      button("Reject", () => askToReject(state)),
      button("?", () => showKeys(shortcuts), "icon", { "aria-label": "Keyboard shortcuts" }),
    ),
  ];
}

function noticesOf(state, newer) {
  const notice = (text, label, work) => h("p.notice", h("span", text), label && button(label, work, "link"));
  const showNewer = async () => {
    if (newer.record.document.sha256 !== state.record.document.sha256) await state.viewer.show(newer.documents);
    state.take(newer);
  };
  return [
    state.isHeldByOther && notice(`${state.opened.held_by} is reviewing this document.`, "Take over", () => state.hold(true)),
    newer && notice("This record has changed since you opened it.", "Show it", showNewer),
    state.opened.is_outdated && notice("Another version of the template is live now.", "Read again", async () => state.take(await post("/record/replay", undefined, { key: state.key }))),
    state.opened.state === "retracted" && notice("This document was rejected or moved."),
  ];
}

function checks(state) {
  const failed = state.record.checks.filter((check) => !check.passed && !check.name.startsWith("required:"));
  const values = (check) => Object.entries(check.values ?? {}).filter(([field]) => state.opened.shapes[field]?.is_list === false);
  const isWaivable = (check) => check.level === "error" && !check.waived_by && state.order.length > 0;
  return failed.map((check) =>
    h(
      `div.check.${check.waived_by ? "waived" : check.level}`,
      h("div", h("strong", spoken(check.name)), h("p", check.message), values(check).map(([field, value]) => button(`${spoken(field)} ${shown(value, state.opened.shapes[field])}`, () => state.select(field), "link"))),
      check.waived_by ? h("small", `Waived by ${check.waived_by}`) : isWaivable(check) && button("Waive", () => askToWaive(state, check)),
    ),
  );
}

function cards(state) {
  if (state.record.error) return empty("This document could not be read", state.record.error.message, h("span.badge.bad", state.record.error.code));
  if (!state.order.length && state.record.template.name === "unclassified") return empty("Which template is it?", "Move it to one, or make a new template.", button("Move", () => askToMove(state), "primary"));
  if (!state.order.length) return empty("Point at a value", "Click a word on the left, or drag over several, and choose New field.");
  const groups = [["Needs your eye", true], ["Read", false]].map(([title, unsure]) => [title, state.order.filter((name) => state.wereUnsure.has(name) === unsure)]);
  return groups.map(([title, names]) => names.length > 0 && [h("h2", title, h("span", String(names.length))), names.map((name) => fieldCard(state, name))]);
}

function footer(state) {
  const left = state.order.filter((name) => isUnsure(state.record.fields[name])).length;
  const mayApprove = state.order.length > 0 && state.opened.state === "present" && !state.isHeldByOther;
  return [
    h("span.muted", left ? `${count(left, "field")} unsure` : state.order.length > 0 && "No field is unsure"),
    button(["Skip", h("kbd", "N")], () => state.skip()),
    button(["Approve", h("kbd", "A")], () => state.finish({ action: "approve" }, "Approved"), "primary", { disabled: !mayApprove }),
  ];
}

function place(popover, state) {
  const { pointed, selected, cell, record } = state;
  popover.hidden = !pointed;
  if (!pointed) return;
  const mayAdd = may("operate") && !record.document.documents && record.template.name !== "unclassified";
  fill(
    popover,
    h("q", pointed.text),
    selected && button([`Use as ${spoken(cell?.column ?? selected)}`, h("kbd", "↵")], () => state.usePointed(), "primary"),
    mayAdd && button("New field", () => askForField(state, pointed), selected ? "" : "primary"),
  );
  const { left, bottom } = pointed.node.getBoundingClientRect();
  const within = (wanted, room) => `${Math.max(8, Math.min(wanted, room - 8))}px`;
  Object.assign(popover.style, { left: within(left - 40, innerWidth - popover.offsetWidth), top: within(bottom + 10, innerHeight - popover.offsetHeight) });
}
