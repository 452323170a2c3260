// Every template.
import { get, may, withQuery } from "../api.js";
import { card, h, table } from "../dom.js";
import { count } from "../format.js";

export async function templates() {
  const rows = (await get("/templates")).map((one) => [
    h("a.document", { href: withQuery("#template", { name: one.name }) }, h("strong", one.name), h("small", one.description)),
    one.version ? `v${one.version}` : h("span.muted", "Unused"),
    ...[one.fields, one.examples, one.validated, one.needs_review].map((n) => count(n)),
  ]);
  const create = may("operate") && h("a.button.primary", { href: "#create" }, "New template");
  return h("div.page", card("Templates", create, table(["Template", "Live", ">Fields", ">Examples", ">Validated", ">To review"], rows)));
}
