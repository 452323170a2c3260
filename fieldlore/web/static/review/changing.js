// Changing the template from the review screen: a field made by pointing, edited or removed.
import { call, get, post } from "../api.js";
import { dialog, h, labelled, select, tick } from "../dom.js";
import { askToEditField, editorOf, nameInput } from "../screens/definition.js";

export const definitionOf = (review) => get(`/templates/${encodeURIComponent(review.record.template.name)}/definition`);

export async function askForField(review, { text, places }) {
  await review.saveDrafts();
  const [suggested, { types }] = await Promise.all([post("/record/suggestion", { key: review.key, places }), definitionOf(review)]);
  const name = nameInput(suggested.name);
  const oninput = ({ target }) => Object.hasOwn(suggested.names, target.value) && (name.value = suggested.names[target.value]);
  const label = h("input", { name: "label", value: suggested.label, oninput });
  const other = (words) => h("button.link", { type: "button", onclick: () => ((label.value = words), oninput({ target: label })) }, `“${words}”`);
  const others = Object.keys(suggested.names);
  const body = [
    h("p", "Its value here is ", h("strong", text), "."),
    labelled("Name", name),
    labelled("Printed label", label, "The words beside or above the value, if there are any"),
    others.length > 1 && h("div.row", h("small", "Labels near it:"), others.map(other)),
    labelled("Type", select({ name: "type" }, types.filter((type) => !["rows", "choice"].includes(type)).map((type) => [type]), suggested.type)),
    h("div.row", tick("required", "Required"), tick("many", "A list")),
  ];
  const submit = async (form) => {
    const made = post("/record/fields", { ...form, key: review.key, places, required: "required" in form, many: "many" in form });
    await made.catch(() => {});
    review.take(await get("/record", { key: review.key })); // also after a failure, which may have read it again
    await made;
    review.setPointed(null);
    await review.select(form.name);
  };
  dialog("New field", body, { label: "Create field", submit });
}

export async function askToChangeField(review, name) {
  await review.saveDrafts();
  const definition = await definitionOf(review);
  const field = definition.fields.find((one) => one.name === name);
  if (!field) throw new Error("The live version no longer has this field. Read the document again.");
  const send = editorOf(review.record.template.name, definition, async ({ to }) => {
    review.take(await post("/record/replay", undefined, { key: review.key }));
    await review.select(to.name);
  });
  askToEditField(send, definition.types, field);
}

export const askToRemove = (review, field) =>
  dialog(`Remove “${field}”?`, h("p", "New records of this template will no longer have it, which may break a consumer. A rollback brings it back."), {
    label: "Remove",
    style: "danger",
    submit: async () => review.take(await call("DELETE", "/record/fields", { key: review.key, field })),
  });
