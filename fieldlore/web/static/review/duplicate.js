// A duplicate's original: its pages beside the duplicate's, and the values in which the two differ.
import { get, withQuery } from "../api.js";
import { button, fill, h, table, toast } from "../dom.js";
import { count, shown, spoken, statusBadge } from "../format.js";
import { finish } from "./finishing.js";
import { Viewer } from "./viewer.js";

export const DUPLICATE = "duplicate"; // the check's name

/** Equal for 10 and 10.00. */
function comparable(value, shape) {
  if (Array.isArray(value)) return JSON.stringify(value.map((item) => comparable(item, shape)));
  if (value?.constructor === Object) return JSON.stringify(Object.entries(shape.columns).map(([name, column]) => comparable(value[name], column)));
  return shape.is_numeric && value != null ? String(value).replace(/\.0*$|(\.\d*[1-9])0+$/, "$1") : (value ?? null);
}

export class Original {
  constructor(review) {
    this.review = review;
    this.viewer = new Viewer(() => this.viewer.clearPointing()); // its words are no evidence for this record
    this.viewer.node.setAttribute("aria-label", "The original");
    this.heading = h("header");
    this.node = h("section.original", { hidden: true }, this.heading, this.viewer.node);
  }

  /** Fetches the original whenever the record names another, and marks the selected field in it. */
  async follow() {
    const key = this.review.record.duplicate_of;
    if (key !== this.key) {
      Object.assign(this, { key, opened: null });
      this.node.hidden = true;
      const opened = key && (await get("/record", { key }).catch((error) => toast(error.message, "error")));
      if (!opened || key !== this.key) return;
      await this.viewer.show(opened.documents);
      this.opened = opened;
      this.node.hidden = false;
      fill(this.heading, h("span.muted", "The original"), this.#link(), statusBadge(opened.record.status));
      return this.review.draw();
    }
    const evidence = this.opened?.record.fields[this.review.selected]?.evidence ?? [];
    this.viewer.highlight("selected", evidence.map((piece) => ({ piece, style: "chosen" })));
  }

  card() {
    const { review } = this;
    const check = review.record.checks.find((one) => one.name === DUPLICATE);
    if (!check) return null;
    const reject = () => finish(review, { action: "reject-document", reason: "a duplicate" }, "Rejected");
    const mayDecide = !check.waived_by && !review.isHeldByOther && review.opened.state === "present";
    return h(
      `div.check.duplicate.${check.waived_by ? "waived" : "error"}`,
      h("p", h("strong", "Duplicate"), " of ", this.opened ? this.#link() : review.record.duplicate_of),
      this.opened && this.#differences(),
      check.waived_by && h("small", `Kept by ${check.waived_by}`),
      mayDecide && h("div.row", button("Reject the duplicate", reject, "primary"), button("Keep both", () => review.correct({ action: "waive", check: DUPLICATE }))),
    );
  }

  #link() {
    const { name, attachment } = this.opened.record.document;
    return h("a", { href: withQuery("#review", { key: this.key }) }, attachment ? `${attachment} in ${name}` : name);
  }

  #differences() {
    const [{ record, opened }, first] = [this.review, this.opened.record];
    const differing = Object.entries(opened.shapes).flatMap(([name, shape]) => (comparable(record.values[name], shape) === comparable(first.values[name], shape) ? [] : [name]));
    const text = ({ values, fields }, name) => (values[name] == null ? "None" : opened.shapes[name].type === "rows" ? count(values[name].length, "row") : shown(values[name], opened.shapes[name], fields[name].currency));
    const rows = differing.map((name) => [button(spoken(name), () => this.review.select(name), "link"), text(record, name), text(first, name)]);
    return rows.length ? table(["Differs in", "This one", "The original"], rows) : h("p", "Every value is the same.");
  }
}
