// The HTTP API and its event stream. Everything that the page does goes through here.

export const session = { user: null };
export const may = (role) => ["submit", "review", "operate"].indexOf(session.user.role) >= ["submit", "review", "operate"].indexOf(role);

export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export const address = (path, query) => withQuery(`api${path}`, query);

/** `body` is a file or JSON. A failure is an Error with the server's `code`. */
export async function call(method, path, query, body) {
  const content = body instanceof Blob || body === undefined ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(address(path, query), { method, keepalive: method === "DELETE", ...content }).catch(() => {
    throw new Error("The server does not answer. Is `fieldlore serve` still running?");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw Object.assign(new Error(answer?.error?.message ?? `The server answered ${response.status}.`), { code: answer?.error?.code });
  return answer;
}

export const get = (path, query) => call("GET", path, query);
export const post = (path, body, query) => call("POST", path, query, body);
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function finished(task, onProgress = () => {}) {
  while (task.state === "running") {
    await pause(250);
    onProgress((task = await get(`/tasks/${task.id}`)));
  }
  if (task.error) throw new Error(task.error.message);
  return task.result;
}

/** Fires `step` and `changed`. The stream is open only while the tab shows, as browsers allow few at once. */
export const live = new EventTarget();

export function listen() {
  let source, seen;
  const follow = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(address("/events", { after: seen }));
    source.onerror = ({ target }) => target.readyState === EventSource.CLOSED && get("/session").catch((error) => error.code === "unauthorized" && location.reload()); // signed out in another tab
    for (const name of ["start", "step", "changed"]) {
      source.addEventListener(name, (event) => {
        seen = event.lastEventId;
        live.dispatchEvent(new CustomEvent(name === "start" ? "changed" : name, { detail: JSON.parse(event.data) }));
      });
    }
  };
  document.addEventListener("visibilitychange", follow);
  follow();
}

/** Runs `work` when records change, at most once a second, until the screen is left. */
export function onChange(signal, work) {
  let timer;
  const soon = () => (timer ??= setTimeout(() => ((timer = null), signal.aborted || work().catch(() => {})), 600));
  live.addEventListener("changed", soon, { signal });
}
