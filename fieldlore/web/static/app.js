// The shell: signing in, the bar, and which screen an address means.
import { call, get, listen, may, post, session } from "./api.js";
import { button, dialog, empty, fill, h, labelled } from "./dom.js";
import { review } from "./review/screen.js";
import { create } from "./screens/create.js";
import { inbox } from "./screens/inbox.js";
import { operations } from "./screens/operations.js";
import { template } from "./screens/template.js";
import { templates } from "./screens/templates.js";

const SCREENS = { inbox, review, templates, template, create, operations };
const ROLES = { inbox: "submit", review: "review", templates: "review", template: "review", create: "operate", operations: "operate" };
const TABS = [
  ["inbox", "Inbox", ["inbox", "review"]],
  ["templates", "Templates", ["templates", "template", "create"]],
  ["operations", "Operations", ["operations"]],
];
const [bar, main] = ["bar", "screen"].map((id) => document.getElementById(id));
const brand = () => h("a.brand", { href: "#inbox" }, h("img", { src: "logo.svg", alt: "" }), "Fieldlore");
let leaving = new AbortController();

async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [given, query] = location.hash.slice(1).split("?");
  const name = Object.hasOwn(SCREENS, given) && may(ROLES[given]) ? given : "inbox";
  const tabs = TABS.filter(([to]) => may(ROLES[to]));
  const signOut = button("Sign out", () => call("DELETE", "/session").then(() => location.reload()), "link");
  fill(
    bar,
    brand(),
    h("nav", tabs.map(([to, text, within]) => h("a", { href: `#${to}`, "aria-current": within.includes(name) && "page" }, text))),
    h("div.user", h("span.avatar", session.user.name[0].toUpperCase()), session.user.name, session.user.signed_in ? signOut : button("Rename", askForName, "link")),
  );
  document.querySelectorAll("dialog").forEach((open) => open.close());
  main.ariaBusy = "true";
  const screen = await SCREENS[name](Object.fromEntries(new URLSearchParams(query)), signal).catch(failure);
  if (signal.aborted) return;
  main.ariaBusy = "false";
  fill(main, screen).dispatchEvent(new Event("shown"));
}

/** Where there are no tokens, each browser has a name of its own, so that two are not taken for one person. */
const nameThisBrowser = (name) => call("PUT", "/session/name", undefined, { name });

const askForName = () =>
  dialog("Who is reviewing?", labelled("Name", h("input", { name: "name", value: session.user.name, required: true, maxlength: 60 }), "Corrections made in this browser carry it."), {
    label: "Save",
    submit: async ({ name }) => {
      leaving.abort(); // a hold is given up under the name that took it
      session.user = await nameThisBrowser(name).finally(() => setTimeout(route));
    },
  });

const failure = (error) =>
  h("div.page", h("h1.unseen", "Error"), h("section.card", empty("This could not be shown", error.message, h("div.row", button("Try again", route), h("a.button", { href: "#inbox" }, "Go to the inbox")))));

function signIn() {
  const problem = h("p.problem", { role: "alert" });
  const token = h("input", { type: "password", name: "token", required: true, autocomplete: "current-password" });
  const onsubmit = (event) => {
    event.preventDefault();
    post("/session", { token: token.value.trim() }).then(start, (error) => fill(problem, error.message));
  };
  fill(bar, brand());
  fill(main, h("form.card.sign-in", { onsubmit }, h("h1", "Sign in"), labelled("Token", token, "Your operator gives you this."), problem, h("button.primary", "Sign in")));
  token.focus();
}

async function start(user) {
  session.user = user.signed_in ? user : await nameThisBrowser();
  if (may("review")) listen();
  addEventListener("hashchange", route);
  route();
}

get("/session").then(start, (error) => (error.code === "unauthorized" ? signIn() : fill(main, empty("The workbench could not start", error.message))));
