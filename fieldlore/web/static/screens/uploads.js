// Dropping files, and following each through the stages.
import { live, may, post, withQuery } from "../api.js";
import { fill, h } from "../dom.js";
import { spoken, statusBadge } from "../format.js";

const STAGES = ["parse", "retrieve", "extract", "coalesce", "validate"];
const uploads = new Map();
const changes = new EventTarget();

function update(id, news) {
  uploads.set(id, { attempts: [], ...uploads.get(id), ...news });
  changes.dispatchEvent(new Event("change"));
}

live.addEventListener("step", ({ detail: step }) => {
  if (step.stage === "model") update(step.upload, { name: step.name, attempts: [...(uploads.get(step.upload)?.attempts ?? []), step.detail] });
  else update(step.upload, step);
});

export function dropZone(title, hint, onFiles, multiple = true) {
  const picked = () => (onFiles([...input.files]), (input.value = ""));
  const input = h("input.unseen", { type: "file", multiple, onchange: picked });
  const over = (state) => (event) => (event.preventDefault(), zone.classList.toggle("over", state));
  const ondrop = (event) => (over(false)(event), onFiles([...event.dataTransfer.files]));
  const zone = h("label.drop", { ondragover: over(true), ondragleave: over(false), ondrop }, input, h("strong", title), h("small", hint));
  return zone;
}

export async function upload(files, details) {
  for (const file of files) {
    const sending = Symbol();
    update(sending, { name: file.name, stage: "sending" });
    try {
      const accepted = await post("/documents", file, { name: file.name, ...details });
      uploads.delete(sending);
      update(accepted.upload, uploads.get(accepted.upload) ?? { name: file.name, stage: "queued" });
    } catch (error) {
      update(sending, { stage: "refused", detail: error.message });
    }
  }
}

const urgency = ({ stage }) => ({ refused: 3, waiting: 3, queued: 1, sending: 1, done: 0 })[stage] ?? 2;

function row(one) {
  const reached = one.stage === "done" ? STAGES.length : STAGES.indexOf(one.stage);
  const hasRecord = one.stage === "done" && !/^(dead letter|split into)/.test(one.detail);
  const steps = h("ol.steps", STAGES.map((stage, index) => h(`li.${index < reached ? "past" : index === reached ? "now" : ""}`, spoken(stage))));
  const outcome = { done: one.detail?.startsWith("split into") ? h("span.badge", spoken(one.detail)) : statusBadge(one.detail ?? ""), queued: h("span.badge", may("review") ? "Queued" : "Submitted"), sending: h("span.badge", "Sending") };
  return h(
    "li.upload",
    hasRecord ? h("a.name", { href: withQuery("#review", { key: one.key }) }, one.name) : h("span.name", one.name),
    ["refused", "waiting"].includes(one.stage) ? h("span.problem", one.detail) : may("review") && steps,
    h("span.outcome", outcome[one.stage]),
    one.attempts.length > 0 && h("small.attempts", `Model: ${one.attempts.slice(-3).join(" · ")}`),
  );
}

export function progress(signal) {
  const list = h("ul.uploads", { tabindex: 0, "aria-label": "Uploads" });
  const [total, rows] = [h("p.tally.muted"), new WeakMap()]; // an upload that has not changed keeps its row
  const draw = () => {
    const all = [...uploads.values()].reverse();
    const busy = all.filter((one) => !["done", "refused"].includes(one.stage)).length;
    const ordered = all.sort((a, b) => urgency(b) - urgency(a));
    fill(list, ordered.map((one) => rows.get(one) ?? rows.set(one, row(one)).get(one))).hidden = !all.length;
    fill(total, `${all.length} uploads, ${busy} still on their way`).hidden = all.length < 2;
  };
  changes.addEventListener("change", draw, { signal });
  draw();
  return [list, total];
}
