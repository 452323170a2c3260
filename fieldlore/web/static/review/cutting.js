// Moving a split: which pages of its file a document has.
import { address, get, withQuery } from "../api.js";
import { dialog, fill, h, labelled, toast } from "../dom.js";

export const BOUNDARY = "boundary";
const AROUND = 2; // pages that are shown on either side of the document's ends
const [TRIES, PAUSE] = [40, 250]; // on Kafka, the workers make the new records a moment later

export const pagesOf = ({ pages }) => pages && (pages[0] === pages[1] ? `page ${pages[0]}` : `pages ${pages[0]}–${pages[1]}`);
export const mayCut = ({ record, viewer }) => !record.document.documents && Boolean(record.document.file ? record.document.pages : viewer.sheets.filter((sheet) => sheet.number && !sheet.part).length > 1);

export async function askToCut(review) {
  const { key, record } = review;
  const { count, documents } = await get("/record/cut", { key });
  const [own, unsure] = [record.document.pages ?? [1, count], record.document.unsure_pages ?? []];
  const [strip, pictures] = [h("ol.strip"), new Map()];
  const [first, last] = ["first", "last"].map((name, end) => h("input", { type: "number", name, min: 1, max: count, required: true, value: own[end], oninput: () => draw() }));
  const picture = (page) => pictures.get(page) ?? pictures.set(page, h("img", { src: address("/record/cut/picture", { key, page }), alt: "", loading: "lazy" })).get(page);

  /** A page outside joins the document, and one at its end leaves it. One inside becomes its last. */
  function pick(page) {
    const [from, to] = [first.valueAsNumber, last.valueAsNumber];
    if (page < from) first.value = page;
    else if (page === to && from < to) last.value = page - 1;
    else if (page === from && from < to) first.value = page + 1;
    else last.value = page;
    draw();
    strip.querySelector(`[aria-label="Page ${page}"]`)?.focus();
  }

  function draw() {
    const [from, to] = [first.valueAsNumber, last.valueAsNumber];
    const isShown = (page) => [from, to, ...own, ...unsure].some((near) => Math.abs(page - near) <= AROUND);
    const note = (page) => (unsure.includes(page) ? "may start one" : documents.some((one) => one.pages[0] === page) ? "starts one" : "");
    const pages = Array.from({ length: count }, (_, n) => n + 1).filter(isShown);
    const item = (page, n) =>
      h(
        `li.${n > 0 && pages[n - 1] < page - 1 ? "after-gap" : ""}`,
        h("button", { type: "button", "aria-label": `Page ${page}`, "aria-pressed": String(from <= page && page <= to), onclick: () => pick(page) }, picture(page)),
        h(`small.${unsure.includes(page) ? "doubted" : ""}`, [page, note(page)].filter(Boolean).join(" · ")),
      );
    fill(strip, pages.map(item));
  }

  async function submit() {
    const pages = [first.valueAsNumber, last.valueAsNumber];
    await review.saveDrafts();
    const id = await review.correct({ action: "cut", pages });
    const undo = async () => {
      await review.correct({ action: "withdraw", withdraws: id });
      await openPages(key, own);
    };
    toast(`It is now ${pagesOf({ pages })}.`, "good", { label: "Undo", run: undo });
    await openPages(key, pages);
  }

  draw();
  const body = [h("p", "Click a page to add it or take it away. The documents beside it are read again."), strip, h("div.row", labelled("First page", first), labelled("Last page", last))];
  dialog("Which pages are this document?", body, { label: "Save", submit }).classList.add("wide");
}

async function openPages(key, [first, last]) {
  for (let n = 0; n < TRIES; n++) {
    const found = (await get("/record/cut", { key })).documents.find(({ pages }) => pages[0] === first && pages[1] === last);
    if (found) return void (location.hash = withQuery("review", { key: found.key, pages: `${first}-${last}`, at: Date.now() })); // the same key must open anew
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
  toast("Its pages are still being read. It will be in the inbox.");
}
