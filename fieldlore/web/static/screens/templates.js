// Every template.
import { get, may, withQuery } from "../api.js";
import { card, h, table } from "../dom.js";
import { count } from "../format.js";

export async function templates() {
  const all = await get("/templates");
  const row = (one) => [
    h("a.document", { href: withQuery("#template", { name: one.name }) }, h("strong", one.name), h("small", one.description)),
    one.version ? `v${one.version}` : h("span.muted", "Unused"),
    ...[one.fields, one.examples, one.validated, one.needs_review].map((n) => count(n)),
  ];
  const list = (archived) => table(["Template", "Live", ">Fields", ">Examples", ">Validated", ">To review"], all.filter((one) => one.archived === archived).map(row));
  const create = may("operate") && h("a.button.primary", { href: "#create" }, "New template");
  return h("div.page", h("h1.unseen", "Templates"), card("Templates", create, list(false)), all.some((one) => one.archived) && card("Archived", null, list(true)));
}
