// Building the page. Text only ever becomes text nodes, so nothing from a document is read as markup.

const SVG = new Set(["svg", "g", "line", "rect", "circle", "polyline", "text", "title", "image"]);

/** `h("button.primary", { onclick }, "Save")`. Children may be nested lists; false and null are skipped. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(node.style, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

/** Children that the node has already are left in place, so that they keep their focus and their scroll position. */
export function fill(node, ...children) {
  const given = children.flat(Infinity).filter((child) => child !== false && child != null && child !== "");
  const wanted = given.map((child) => (child instanceof Node ? child : new Text(child)));
  const kept = new Set(wanted);
  [...node.childNodes].forEach((child) => kept.has(child) || child.remove());
  let next = node.firstChild;
  for (const child of wanted) child === next ? (next = next.nextSibling) : node.insertBefore(child, next);
  return node;
}

const LONGEST_CLICK = 1000; // milliseconds

/** Settles once a click that has begun has landed. Drawing before that would replace the button under the pointer. */
export let clickEnded = Promise.resolve();
addEventListener("pointerdown", () => (clickEnded = new Promise((resolve) => (setTimeout(resolve, LONGEST_CLICK), addEventListener("pointerup", () => setTimeout(resolve), { once: true })))), true);

export function toast(message, kind = "info", action = null) {
  const node = h(`div.toast.${kind}`, h("span", message), action && h("button.link", { onclick: guarded(() => (node.remove(), action.run())) }, action.label));
  fill(document.getElementById("toasts"), node);
  setTimeout(() => node.remove(), kind === "error" || action ? 9000 : 4000);
}

/** News that stands above the toast, and leaves that and its action in place. */
export function announce(message) {
  const node = h("div.toast.good.news", message);
  document.querySelector(".toast.news")?.remove();
  document.getElementById("toasts").prepend(node);
  setTimeout(() => node.remove(), 9000);
}

/** A handler that shows its failure, and keeps its button from being pressed twice. */
export const guarded = (work) => async (event) => {
  const button = event?.currentTarget instanceof HTMLButtonElement ? event.currentTarget : {};
  button.disabled = true;
  try {
    return await work(event);
  } catch (error) {
    if (error.name !== "AbortError") toast(error.message, "error");
  } finally {
    button.disabled = false;
  }
};

export const button = (label, work, style = "", properties = {}) => h(`button.${style}`, { type: "button", onclick: guarded(work), ...properties }, label);

/** `submit` gets the form's values. The dialog stays open, with the message, if it throws. */
export function dialog(title, body, { label, submit, style = "primary" } = {}) {
  const problem = h("p.problem", { role: "alert" });
  const confirm = submit && h(`button.${style}`, label);
  const onsubmit = async (event) => {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await submit(Object.fromEntries(new FormData(event.target)));
      node.close();
    } catch (error) {
      fill(problem, error.message);
      confirm.disabled = false;
    }
  };
  const footer = h("footer", button(submit ? "Cancel" : "Close", () => node.close()), confirm);
  const node = h("dialog", { onclose: () => node.remove(), "aria-label": title }, h("form", { onsubmit }, h("h2", title), body, problem, footer));
  document.body.append(node);
  node.showModal();
  return node;
}

/** Resolves to the form's values. If the reviewer cancels, it throws what `guarded` takes for that, and so ends the action. */
export const ask = (title, body, options) =>
  new Promise((resolve, reject) => {
    let answer;
    const node = dialog(title, body, { ...options, submit: (form) => (answer = form) });
    node.addEventListener("close", () => (answer ? resolve(answer) : reject(new DOMException("Cancelled", "AbortError"))));
  });

export const tick = (name, text, checked = false) => h("label.mention", h("input", { type: "checkbox", name, checked }), text);

export const labelled = (text, control, hint) => h("label.control", h("span", text), control, hint && h("small", hint));

export const select = (properties, options, chosen) =>
  h("select", properties, options.map(([value, text]) => h("option", { value, selected: value === chosen }, text ?? value)));

export const empty = (title, text, ...more) => h("div.empty", h("h2", title), h("p", text), more);

export const card = (title, actions, ...body) => h("section.card", h("header", h("h2", title), h("div.row", actions)), body);

/** A heading that starts with ">" is of a column of figures. */
export function table(headings, rows) {
  const align = (index) => (headings[index].startsWith(">") ? ".figure" : "");
  const head = h("thead", h("tr", headings.map((text, index) => h(`th${align(index)}`, text.replace(">", "") || h("span.unseen", "Actions")))));
  const body = h("tbody", rows.map((cells) => h("tr", cells.map((cell, index) => h(`td${align(index)}`, [cell])))));
  return h("div.scrolls", { tabindex: 0 }, h("table", head, body));
}

export const meter = (done, total) => h("div.meter", { role: "progressbar", "aria-label": "Progress", "aria-valuenow": done, "aria-valuemax": total }, h("div", { style: { width: `${total ? (100 * done) / total : 100}%` } }));
