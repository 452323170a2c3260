// The row of each lookup table that a record was matched with, and choosing another.
import { get } from "../api.js";
import { button, dialog, fill, h, labelled, table } from "../dom.js";
import { spoken } from "../format.js";

/** The checks that a lookup's own card shows. */
export const isOfLookup = ({ lookups = {} }, check) => Object.keys(lookups).some((name) => check.name === `lookup:${name}`);

export function lookupCards(review) {
  const { lookups = {}, checks } = review.record;
  return Object.entries(lookups).map(([name, found]) => {
    const failed = checks.find((check) => check.name === `lookup:${name}`);
    const waits = failed && !failed.waived_by;
    const cells = Object.entries(found.cells ?? {}).filter(([, texts]) => texts.length);
    const how = found.chosen_by ? `Chosen by ${found.chosen_by}` : failed?.waived_by ? `Waived by ${failed.waived_by}` : found.row && `Matched by ${found.matched_by.map(spoken).join(", ").toLowerCase()}`;
    return h(
      `div.check.lookup.${waits ? "error" : ""}`,
      h(
        "div",
        h("strong", spoken(name)),
        found.row ? h("dl", cells.map(([column, texts]) => [h("dt", column), h("dd", texts.join(", "))])) : h("p", failed?.message ?? `No row of '${found.table}'.`),
        h("small", [how, `${found.table}, version ${found.version}`].filter(Boolean).join(" · ")),
      ),
      !review.isHeldByOther && button(found.row ? "Change row" : "Choose a row", () => askForRow(review, name), waits ? "primary" : ""),
    );
  });
}

async function askForRow(review, lookup) {
  await review.saveDrafts();
  const rows = h("div.lookup-rows");
  const radio = (id, text) => h("label.mention", h("input", { type: "radio", name: "row", value: id, checked: id === review.record.lookups[lookup].row }), text);
  const cell = (row, column) => row.cells[column].map((text) => h(row.agrees.includes(column) ? "div.agrees" : "div", text));
  const search = h("input", { type: "search", oninput: () => draw().catch((error) => fill(rows, h("p.problem", error.message))), onkeydown: (event) => event.key === "Enter" && event.preventDefault() });
  const draw = async (asked = search.value) => {
    const found = await get("/record/lookup", { key: review.key, lookup, search: asked });
    if (asked !== search.value) return; // a later search is on its way
    const [, ...columns] = found.columns;
    const own = [h("em", "This document"), ...columns.map((column) => h("em", (found.stated[column] ?? []).join(", ")))];
    const offered = found.rows.map((row) => [radio(row.id, row.id), ...columns.map((column) => cell(row, column))]);
    fill(rows, table(found.columns.map((column) => ` ${column}`), [own, ...offered]), !offered.length && h("p.muted", asked ? "No row has those words." : "No row comes near. Search for it."), radio("", "None of the table's rows is right"));
  };
  await draw();
  const submit = ({ row }) => {
    if (row === undefined) throw new Error("Pick a row, or say that none is right.");
    return review.correct({ action: "choose-row", lookup, value: row || null });
  };
  dialog(`Choose the ${spoken(lookup).toLowerCase()}`, [labelled("Search the table", search), rows], { label: "Use it", submit }).classList.add("wide");
}
