// The open record, what is selected in it, and each correction that a reviewer can make. It calls `draw` after a change.
import { call, get, post, session } from "../api.js";
import { clickEnded, toast } from "../dom.js";
import { isUnsure, rivalsOf } from "./fields.js";
import { correctionFor, Drafts, interpret, NEW_ROW, shapeOf } from "./drafts.js";

const styled = (evidence, style) => (evidence ?? []).map((piece) => ({ piece, style: style === "chosen" && piece.role === "scale" ? "rival" : style }));

/** Where one corrected row had the others read in the same way: how many of them changed, and what was said. */
function offerIn(before, after, said, correction) {
  if (said.action !== "fix-row" || (said.value == null && !said.places)) return null;
  const known = new Set((before.values[said.field] ?? []).map((row) => JSON.stringify(row)));
  const rows = (after.values[said.field] ?? []).filter((row) => !known.has(JSON.stringify(row))).length - 1;
  return rows > 0 ? { rows, said, correction } : null;
}

export class Review {
  constructor(opened, viewer) {
    Object.assign(this, { key: opened.key, viewer, drafts: Drafts.of(opened.key), order: [], wereUnsure: new Set(), selected: null, cell: null, pointed: null });
    Object.assign(this, { draw: () => {}, drawPointed: () => {}, turn: Promise.resolve() });
    this.take(opened);
    this.selected = this.drafts.among()[0]?.field ?? this.order[0] ?? null;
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
    if (!this.#has(this.cell)) this.cell = null;
    this.drafts.drop(this.drafts.among().filter((draft) => !this.#has(draft)));
    this.draw();
    this.highlightAll();
  }

  #itemAt({ field, row }) {
    return this.record.fields[field]?.items?.find((item) => item.id === row);
  }

  #has(cell) {
    return Boolean(cell && this.order.includes(cell.field) && (!cell.row || cell.row === NEW_ROW || this.#itemAt(cell)));
  }

  async select(name) {
    if (name !== this.selected && this.drafts.size) await this.saveDrafts();
    if (name !== this.selected) Object.assign(this, { selected: name, cell: null });
    this.draw();
    this.drawPointed();
    this.highlight(null, !this.pointed);
  }

  step(by) {
    return this.select(this.order[Math.min(this.order.length - 1, Math.max(0, this.order.indexOf(this.selected) + by))] ?? null);
  }

  selectCell(cell) {
    this.cell = cell;
    this.drawPointed();
    this.highlight();
  }

  highlightAll() {
    this.viewer.highlight("all", Object.values(this.record.fields).flatMap((result) => styled(result.evidence, result.accepted ? "good" : "unsure")));
    this.highlight(null, false);
  }

  /** Marks that evidence, or else that of the selected cell or field. */
  highlight(evidence = null, reveal = true) {
    const [result, item] = [this.record.fields[this.selected], this.cell && this.#itemAt(this.cell)];
    const own = evidence ?? (this.cell ? (item?.cells?.[this.cell.column] ?? item?.evidence) : result?.evidence);
    this.viewer.highlight("selected", [...(result?.alternatives ?? []).flatMap((one) => styled(one.evidence, "rival")), ...styled(own, "chosen")]);
    if (reveal) this.viewer.reveal();
  }

  edit() {
    const card = document.querySelector(".field.selected");
    (card?.querySelector("input.current") ?? card?.querySelector("input.unsure") ?? card?.querySelector("input"))?.select();
  }

  /** One at a time, each on the revision that is showing by then, so that quick keys never race. */
  inTurn(work) {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }

  /** Resolves to the correction's id. What was typed in the place that it settles is dropped. */
  correct(said) {
    const within = said.row_id ? { field: said.field, row: said.row_id, ...(said.column && { column: said.column }) } : { field: said.field };
    return this.inTurn(() => this.#send(said, this.drafts.among(within)));
  }

  /** Saves what is typed, a correction for each value or row. It throws at the first that cannot be, which stays typed. */
  saveDrafts(within = {}) {
    return this.inTurn(async () => {
      for (let first; (first = this.drafts.among(within)[0]); ) {
        const drafts = this.drafts.among({ field: first.field, row: first.row });
        await this.#send(await correctionFor(this, drafts), drafts);
      }
    });
  }

  discardDrafts(within) {
    this.drafts.drop(this.drafts.among(within));
    this.draw();
  }

  async #send(said, drafts) {
    try {
      const { correction, outcome, opened } = await post("/corrections", { key: this.key, revision: this.record.revision, ...said });
      await clickEnded;
      this.drafts.drop(drafts);
      this.previous = null;
      this.offer = offerIn(this.record, opened.record, said, correction);
      if (said.row_id === NEW_ROW && this.cell?.row === NEW_ROW && !document.activeElement.cell) {
        this.cell = { ...this.cell, row: opened.record.fields[said.field].items?.at(-1)?.id }; // pointing goes on in the row just made
      }
      this.take(opened);
      if (outcome === "unlocated") toast("Saved on your word. It is not in the document, so it teaches nothing.");
      if (outcome === "queued") toast("Sent. No worker has applied it yet.");
      return correction;
    } catch (error) {
      if (["stale", "held"].includes(error.code)) this.take(await get("/record", { key: this.key }));
      throw error;
    }
  }

  async confirm() {
    if (this.pointed) return this.usePointed();
    const field = this.selected;
    if (!field) return;
    await this.saveDrafts();
    if (!this.record.fields[field].reviewer || !this.record.fields[field].accepted) await this.correct({ action: "confirm", field });
    const later = this.order.slice(this.order.indexOf(field) + 1);
    await this.select(later.find((name) => isUnsure(this.record.fields[name])) ?? later[0] ?? field);
  }

  useRival(number) {
    const [field, rival] = [this.selected, rivalsOf(this.record, this.selected)[number]];
    if (rival) return this.correct(rival.id ? { action: "restore", field, observations: [rival.id] } : { action: "replace", field, value: rival.value, exact: true });
  }

  deleteRow(field, row) {
    return this.inTurn(() => this.#itemAt({ field, row }) && this.#send({ action: "fix-row", field, row_id: row }, [])); // a double click deletes one
  }

  async declineOffer() {
    const { said, correction } = this.offer;
    await this.correct({ action: "withdraw", withdraws: correction });
    await this.correct({ ...said, alone: true });
  }

  setPointed(pointed) {
    this.pointed = pointed;
    if (!pointed) this.viewer.clearPointing();
    this.drawPointed();
  }

  /** The cell that pointed words would go to: with none picked in a list, a new row. */
  get target() {
    const shape = this.opened.shapes[this.selected];
    return shape && (this.cell ?? { field: this.selected, ...(shape.is_list && { row: NEW_ROW, column: Object.keys(shape.columns)[0] }) });
  }

  /** A case has no pages of its own, so there the words are read in their document, and go as a value. */
  async usePointed() {
    const { pointed } = this;
    await this.turn; // the row that was left for the page is saved first
    const { field, row, column } = this.target ?? {};
    if (!field) throw new Error("Select a field first.");
    let given = { places: pointed.places, column };
    if (this.record.document.documents) {
      const [{ value }] = (await interpret(pointed.key, this.target, { places: pointed.places })).meanings;
      given = { value: column ? { [column]: value } : value, exact: shapeOf(this.opened.shapes, this.target).is_numeric };
    }
    await this.correct(row ? { action: "fix-row", field, row_id: row, ...given } : { action: "replace", field, ...given });
    if (this.pointed === pointed) this.setPointed(null);
  }

  async hold(takeOver = false) {
    const { held_by: holder } = await call("PUT", "/record/hold", { key: this.key, take_over: takeOver });
    if (holder !== this.opened.held_by) (this.opened.held_by = holder), this.draw();
  }
}
