// The open record, what is selected in it, and each thing that a reviewer can do. It calls `draw` after a change.
import { call, get, post, session, withQuery } from "../api.js";
import { toast } from "../dom.js";
import { typed } from "../format.js";
import { openNext } from "../screens/inbox.js";
import { askToRemove } from "./dialogs.js";
import { isUnsure, rivalsOf } from "./fields.js";
import { changeOf } from "./lists.js";

const passed = []; // left behind by "skip", so that it does not go round in twos

export class Review {
  constructor(opened, viewer) {
    Object.assign(this, { key: opened.key, viewer, order: [], wereUnsure: new Set(), selected: null, cell: null, pointed: null, draw: () => {}, turn: Promise.resolve() });
    this.take(opened);
    this.selected = this.order[0] ?? null;
  }

  get record() {
    return this.opened.record;
  }

  get isHeldByOther() {
    return ![null, session.user.name].includes(this.opened.held_by);
  }

  /** Unsure fields come first, and none changes place while the record is open. */
  take(opened) {
    this.opened = opened;
    const { fields, error } = opened.record;
    const added = error ? [] : Object.keys(fields).filter((name) => !this.order.includes(name));
    added.filter((name) => isUnsure(fields[name])).forEach((name) => this.wereUnsure.add(name));
    this.order = [...this.order.filter((name) => name in fields), ...added].sort((a, b) => this.wereUnsure.has(b) - this.wereUnsure.has(a));
    if (!this.order.includes(this.selected)) this.selected = null;
    this.draw();
    this.highlight(null, false);
  }

  select(name) {
    if (name !== this.selected) Object.assign(this, { selected: name, cell: null });
    this.draw();
    this.drawPointed?.();
    this.highlight(null, !this.pointed);
  }

  step(by) {
    this.select(this.order[Math.min(this.order.length - 1, Math.max(0, this.order.indexOf(this.selected) + by))] ?? null);
  }

  selectCell(cell, evidence) {
    this.cell = cell;
    this.highlight(evidence);
  }

  highlight(evidence = null, reveal = true) {
    const all = Object.values(this.record.fields).map((result) => ({ evidence: result.evidence, style: result.accepted ? "good" : "unsure" }));
    const result = this.record.fields[this.selected];
    const rivals = (result?.alternatives ?? []).map((one) => ({ evidence: one.evidence ?? [], style: "rival" }));
    const own = (evidence ?? result?.evidence ?? []).map((piece) => ({ evidence: [piece], style: piece.role === "scale" ? "rival" : "chosen" }));
    this.viewer.highlight([...rivals, ...all, ...own]);
    if (reveal) this.viewer.reveal();
  }

  edit() {
    document.querySelector(".field.selected .details input")?.select();
  }

  /** One at a time, each on the revision that is showing by then, so that quick keys never race. */
  inTurn(work) {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }

  correct(said) {
    return this.inTurn(async () => {
      try {
        const { outcome, opened } = await post("/corrections", { key: this.key, revision: this.record.revision, ...said });
        this.setPointed(null);
        document.activeElement?.blur();
        this.take(opened);
        if (outcome === "unlocated") toast("Saved on your word. It is not in the document, so it teaches nothing.");
        if (outcome === "queued") toast("Sent. No worker has applied it yet.");
      } catch (error) {
        if (["stale", "held"].includes(error.code)) this.take(await get("/record", { key: this.key }));
        throw error;
      }
    });
  }

  async confirm() {
    if (this.pointed) return this.usePointed();
    const field = this.selected;
    if (!field) return;
    if (!this.record.fields[field].reviewer || !this.record.fields[field].accepted) await this.correct({ action: "confirm", field });
    const later = this.order.slice(this.order.indexOf(field) + 1);
    this.select(later.find((name) => isUnsure(this.record.fields[name])) ?? later[0] ?? field);
  }

  useRival(number) {
    const [field, rival] = [this.selected, rivalsOf(this.record, this.selected)[number]];
    if (!rival) return;
    const value = typeof rival.value === "object" ? rival.value : typed(rival.value, this.opened.shapes[field]);
    return this.correct(rival.id ? { action: "restore", field, observations: [rival.id] } : { action: "replace", field, value });
  }

  setPointed(pointed) {
    this.pointed = pointed;
    if (!pointed) this.viewer.clearPointing();
    this.drawPointed?.();
  }

  /** A case has no pages of its own, so there the words go as typed. */
  usePointed() {
    const [field, { text, places }] = [this.selected, this.pointed];
    const [shape, values] = [this.opened.shapes[field], this.record.values[field] ?? []];
    if (!shape) throw new Error("Select a field on the right first.");
    if (!shape.is_list) return this.correct({ action: "replace", field, ...(this.record.document.documents ? { value: text } : { places }) });
    return this.correct(changeOf(field, values, shape, this.cell ?? { index: values.length, column: Object.keys(shape.columns)[0] }, text));
  }

  async undo() {
    await this.turn;
    if (!this.opened.undo) throw new Error("You have no correction on this record to undo.");
    await this.correct({ action: "withdraw", withdraws: this.opened.undo });
    toast("Undone.");
  }

  /** The last word on a document, and on to the next. */
  async finish(said, outcome) {
    await this.correct(said);
    const lacking = said.action === "approve" && this.record.status !== "validated";
    if (lacking) throw new Error("It still needs review: see the fields marked on the right.");
    const back = async () => (await this.undo(), (location.hash = withQuery("review", { key: this.key })));
    toast(`${outcome}: ${this.record.document.name}`, "good", { label: "Undo", run: back });
    await this.skip();
  }

  skip() {
    passed.push(this.key);
    return openNext(passed).then(() => location.hash === "#inbox" && passed.splice(0));
  }

  async hold(takeOver = false) {
    const { held_by: holder } = await call("PUT", "/record/hold", { key: this.key, take_over: takeOver });
    if (holder !== this.opened.held_by) (this.opened.held_by = holder), this.draw();
  }

  removeField(name) {
    askToRemove(this, name);
  }
}
