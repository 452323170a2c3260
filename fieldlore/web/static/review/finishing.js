// The last word on a document, going on to the next, and taking a word back.
import { get, onChange, withQuery } from "../api.js";
import { announce, ask, h, toast } from "../dom.js";
import { count, spoken } from "../format.js";
import { openNext } from "../screens/inbox.js";

const TOO_SOON = 800; // milliseconds: a second press within this is not about the next document
const LONGEST_LEARNING = 180000; // milliseconds after an approval in which it may still clear others
let watching = new AbortController();
let [approvedAt, handover] = [-Infinity, null];

export const blocking = (review) => review.record.checks.filter((check) => !check.passed && check.level === "error" && !check.waived_by);

export const skip = async (review) => (await review.saveDrafts(), openNext(review.opened));

/** Until something is done in the document that came next, Undo means the last word on the one before. */
export function takeHandover(review) {
  if (handover?.next === review.key) review.previous = handover.undo;
  handover = null;
}

export async function approve(review) {
  if (review.isApproving || performance.now() - approvedAt < TOO_SOON) return;
  [review.isApproving, approvedAt] = [true, performance.now()];
  try {
    await review.saveDrafts();
    await askAboutWhatFails(review);
    await finish(review, { action: "approve" }, "Approved");
    watchWhatItClears(review.key);
  } catch (error) {
    approvedAt = -Infinity;
    throw error;
  } finally {
    review.isApproving = false;
  }
}

/** Until the next approval. */
function watchWhatItClears(key) {
  watching.abort();
  watching = new AbortController();
  let said = 0;
  const look = async () => {
    const cleared = await get("/record/cleared", { key });
    if (cleared > said) announce(`This review cleared ${count((said = cleared))} more.`);
  };
  onChange(AbortSignal.any([watching.signal, AbortSignal.timeout(LONGEST_LEARNING)]), look);
  look().catch(() => {});
}

async function askAboutWhatFails(review) {
  const line = ({ name, message }) => h("li", name.startsWith("required:") ? [h("strong", spoken(name.slice("required:".length))), " is required, and has no value."] : [h("strong", spoken(name)), ` fails: ${message}`]);
  const failed = blocking(review);
  if (failed.length) await ask("Approve it as it is?", [h("ul", failed.map(line)), h("p", "Approving waives this, in your name.")], { label: "Approve anyway", style: "danger" });
}

export async function finish(review, said, outcome) {
  const [id, about] = [await review.correct(said), `${outcome}: ${review.record.document.name}`];
  if (said.action === "approve" && review.record.status !== "validated") throw new Error("It still needs review: see the fields that are marked.");
  review.discardDrafts();
  const undo = async () => {
    await review.correct({ action: "withdraw", withdraws: id });
    toast(`Undone. No longer ${about[0].toLowerCase()}${about.slice(1)}`);
    location.hash = withQuery("review", { key: review.key });
  };
  toast(about, "good", { label: "Undo", run: undo });
  handover = { undo, next: await openNext(review.opened) };
}

export async function undo(review) {
  await review.turn;
  const { previous, opened } = review;
  review.previous = null;
  if (previous) return previous();
  if (!opened.undoes) throw new Error("You have no correction on this record to undo.");
  await review.correct({ action: "withdraw", withdraws: opened.undoes.id });
  toast(`Undone: ${[opened.undoes.action.replace("-", " "), opened.undoes.field && spoken(opened.undoes.field)].filter(Boolean).join(" ")}`);
}

export async function restore(review) {
  await review.correct({ action: "withdraw", withdraws: review.opened.retracted_by.id });
  if (review.opened.state === "present") toast(`Restored: ${review.record.document.name}`, "good");
}
