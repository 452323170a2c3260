// A replay's preview and its progress.
import { finished, get, may, pause, post, withQuery } from "../api.js";
import { button, card, fill, h, meter, table } from "../dom.js";
import { ago, count, shown, statusBadge } from "../format.js";

const MOST_LISTED = 50;

export function replayCard(path, chosen, live, latest, signal) {
  const body = h("div", h("p.inset.muted", "A replay reads earlier documents again under the live version. Reviewers' decisions stay."));
  const follow = async (replay) => {
    for (;;) {
      const done = replay.changed + replay.unchanged + replay.failed;
      const steer = (action, text) => button(text, async () => follow(await post(`/replays/${replay.id}/${action}`)), "link");
      const state = !replay.pending ? `Finished. Started ${ago(replay.at)}` : replay.cancelled ? "Cancelled" : "Running";
      const tally = `${replay.changed} changed, ${replay.unchanged} unchanged, ${replay.failed} failed, ${replay.pending} to go`;
      const control = replay.pending > 0 && may("operate") && (replay.cancelled ? steer("resume", "Resume") : steer("cancel", "Cancel"));
      fill(body, h("div.inset", meter(done, done + replay.pending), h("p.row", h("strong", `${state}:`), tally, control)));
      if (!replay.pending || replay.cancelled || signal.aborted) return;
      await pause(500);
      replay = await get(`/replays/${replay.id}`);
    }
  };
  const preview = async () => {
    let total = 0;
    const task = await post(`${path}/replay-preview`, undefined, { version: chosen });
    const changes = await finished(task, (now) => fill(body, h("div.inset", meter(now.done, (total = now.total) || 1))));
    const calls = changes.reduce((sum, change) => sum + change.model_calls, 0);
    const summary = `${changes.length} of ${count(total, "record")} would change under version ${chosen}, with ${count(calls, "model call")}.`;
    fill(body, h("p.inset", summary), changes.length > 0 && table(["Document", "Values", "Then"], changes.slice(0, MOST_LISTED).map(row)));
  };
  if (latest?.pending || latest?.changed + latest?.unchanged > 1) follow(latest).catch(() => {});
  const actions = [button(`Preview under version ${chosen}`, preview), button(`Replay under version ${live}`, async () => follow(await post(`${path}/replays`)))];
  return card("Replay", may("operate") && actions, body);
}

function row(change) {
  const values = Object.entries(change.values).map(([field, [before, after]]) => h("div", h("span.muted", `${field}: `), h("del", shown(before)), " ", shown(after) || "none"));
  return [h("a", { href: withQuery("#review", { key: change.key }) }, change.name), values.length ? values : h("span.muted", "Only acceptance or evidence"), statusBadge(change.status[1])];
}
