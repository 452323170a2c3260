// The reviewed documents that spoke for a value, each with the part of its page where the field stood.
import { address, get, withQuery } from "../api.js";
import { fill, h } from "../dom.js";
import { count, shown } from "../format.js";
import { boxStyle } from "./geometry.js";

const [WIDE, LEAD] = [0.7, 0.08]; // the share of the page's width that shows, and how much of that is after the value

export function examplesOf(review, field) {
  const { examples = [] } = review.record.fields[field];
  if (!examples.length) return null;
  const node = h("div.examples");
  const one = (example) =>
    h("div", h("p", h("a", { href: withQuery("#review", { key: example.key }) }, example.name), ": ", h("strong", shown(example.value, review.opened.shapes[field]) || "not stated")), example.index != null && cutOut(example));
  const show = (found) => fill(node, h("h3", `${count(examples.length, "reviewed document")} spoke for it`), found.map(one));
  get("/record/examples", { key: review.key, field }).then(show, (error) => fill(node, h("p.problem", error.message)));
  return node;
}

function cutOut({ key, name, index, aspect, evidence: { box } }) {
  const left = Math.min(1 - WIDE, Math.max(0, Math.min(box[0] - LEAD, box[2] + LEAD - WIDE)));
  const style = { width: `${100 / WIDE}%`, aspectRatio: `1 / ${aspect}`, translate: `${-100 * left}% ${-50 * (box[1] + box[3])}%` };
  const picture = h("img", { src: address("/record/picture", { key, index }), alt: `Where it stood in ${name}`, onerror: () => frame.remove() });
  const frame = h("div.cut-out", h("div", { style }, picture, h("div.marks", h("div.mark.chosen", { style: boxStyle(box) }))));
  return frame;
}
