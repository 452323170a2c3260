// The review screen's keyboard.
import { askToCut, mayCut } from "./cutting.js";
import { askToMove, askToReject, askToWaive, showHistory, showKeys } from "./dialogs.js";
import { approve, blocking, skip, undo } from "./finishing.js";
import { mayOutline, outlineTable } from "./outlining.js";

export const shortcutsOf = (state) => [
  ["↓", "Next field (or J)", ["arrowdown", "j"], () => state.step(1)],
  ["↑", "Previous field (or K)", ["arrowup", "k"], () => state.step(-1)],
  ["↵", "Confirm and go on, or use the words that you pointed at", ["enter"], () => state.confirm()],
  ["E", "Type the value; Tab and the arrows move between cells", ["e"], () => state.edit()],
  ["Esc", "Discard what is typed or pointed at", [], null],
  ["X", "The document does not state it", ["x"], () => state.selected && state.correct({ action: "absent", field: state.selected })],
  ["1–9", "Use that alternative", [..."123456789"], (key) => state.selected && state.useRival(key - 1)],
  ["D", "Draw the selected table's rows and columns", ["d"], () => mayOutline(state, state.selected) && outlineTable(state, state.selected)],
  ["W", "Waive the first failed check", ["w"], () => blocking(state).slice(0, 1).forEach((check) => askToWaive(state, check))],
  ["U", "Undo", ["u"], () => undo(state)],
  ["A", "Approve, and open the next document", ["a"], () => approve(state)],
  ["R", "Reject the document", ["r"], () => askToReject(state)],
  ["M", "Move it to another template", ["m"], () => askToMove(state)],
  ["P", "Say which pages of its file it has", ["p"], () => mayCut(state) && askToCut(state)],
  ["N", "Skip to the next document", ["n"], () => skip(state)],
  ["H", "History", ["h"], () => showHistory(state)],
  ["+ −", "Zoom", ["+", "=", "-"], (key) => state.viewer.zoomBy(key === "-" ? 0.8 : 1.25)],
  ["T", "Turn the page a quarter", ["t"], () => state.viewer.turnPage()],
  ["?", "This list", ["?"], () => showKeys(shortcutsOf(state))],
];

export function press(event, state) {
  if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase(); // whatever Caps Lock says
  if (key === "escape") {
    if (!state.pointed) state.discardDrafts(event.target.cell);
    document.activeElement?.blur();
    return state.setPointed(null);
  }
  const hasOwnEnter = key === "enter" && event.target.matches("a, summary, button:not(.summary)");
  if (hasOwnEnter || event.target.matches("input:not([type=checkbox]), select")) return;
  const shortcut = shortcutsOf(state).find(([, , keys]) => keys.includes(key));
  if (!shortcut || (event.repeat && !["↓", "↑"].includes(shortcut[0]))) return;
  event.preventDefault();
  return shortcut[3](key);
}
