// A new kind of document, from one sample.
import { get, pause, post, withQuery } from "../api.js";
import { fill, h, labelled } from "../dom.js";
import { dropZone } from "./uploads.js";

const STEPS = [
  "Upload one sample.",
  "Drag over each value that you want, and name its field.",
  "Review a few more documents.",
  "Propose a version on the template's page, and adopt it.",
];

async function whenRead(key) {
  for (let tries = 0; tries < 400; tries++) {
    if (await get("/record", { key }).catch(() => null)) return;
    await pause(300);
  }
  throw new Error("The template is made, but its sample is still waiting for a worker. It will appear in the inbox.");
}

export async function create() {
  let sample;
  const [problem, submit] = [h("p.problem", { role: "alert" }), h("button.primary", "Create and open the sample")];
  const zone = dropZone("Drop a sample here, or click to choose", "One typical document of the new kind", ([file]) => file && fill(zone.querySelector("strong"), (sample = file).name), false);
  const start = (value, title, text) => h("label.option", h("input", { type: "radio", name: "draft", value, checked: value === "true" }), h("span", h("strong", title), h("small", text)));
  const onsubmit = async (event) => {
    event.preventDefault();
    const details = Object.fromEntries(new FormData(event.target));
    try {
      if (!sample) throw new Error("Choose a sample first.");
      fill(submit, "Reading the sample…").disabled = true;
      const key = `${details.template}/${(await post("/templates", sample, { ...details, name: sample.name })).id}`;
      await whenRead(key);
      location.hash = withQuery("review", { key });
    } catch (error) {
      fill(problem, error.message);
      fill(submit, "Create and open the sample").disabled = false;
    }
  };
  const form = h(
    "form.card.padded",
    { onsubmit },
    h("h1", "New template"),
    h("ol.muted", STEPS.map((step) => h("li", step))),
    h(
      "div.halves",
      labelled("Name", h("input", { name: "template", required: true, placeholder: "delivery-note" }), "Letters, digits and hyphens"),
      labelled("Locale", h("input", { name: "locale", value: navigator.language.split("@")[0].replace("-", "_") }), "How dates and numbers are usually written"),
    ),
    zone,
    h("div.halves", start("true", "Start from a draft", "Fields for the labels and tables in the sample"), start("false", "Start from nothing", "Only the fields that you point at")),
    problem,
    submit,
  );
  return h("div.page.narrow", form);
}
