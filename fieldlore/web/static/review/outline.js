// A table's outline, and the edits of it. Columns and rows are counted from 0, and a row within its page.

const NARROWEST = 1; // points between two boundaries

/** Moves one of some rising edges, no further than to its neighbours. */
export function moveEdge(edges, index, to) {
  edges[index] = Math.min((edges[index + 1] ?? Infinity) - NARROWEST, Math.max((edges[index - 1] ?? -Infinity) + NARROWEST, to));
}

export class Outline {
  /** `notes` has what was said of each column, and follows it through splits and joins. */
  constructor({ edges, pages }, notes) {
    Object.assign(this, { edges, pages, notes });
  }

  toJSON() {
    return { edges: this.edges, pages: this.pages };
  }

  get rows() {
    return this.pages.flatMap((page) => page.roles.map((role, index) => ({ page, index, role })));
  }

  splitColumn(index, at) {
    this.edges.splice(index + 1, 0, at ?? (this.edges[index] + this.edges[index + 1]) / 2);
    this.notes.splice(index + 1, 0, {});
  }

  /** With the one before it. */
  joinColumn(index) {
    this.edges.splice(index, 1);
    this.notes.splice(index - 1, 2, { ...this.notes[index], ...this.notes[index - 1] });
  }

  /** What is cut from a header is taken for the first item. */
  splitRow(page, index, at) {
    page.edges.splice(index + 1, 0, at);
    page.roles.splice(index + 1, 0, page.roles[index] === "other" ? "other" : "item");
  }

  /** With the one above it, which may be on the page before. */
  joinRow(page, index) {
    if (index === 0) return void (page.roles[0] = "rest");
    const [above, own] = page.roles.slice(index - 1, index + 1);
    page.edges.splice(index, 1);
    page.roles.splice(index - 1, 2, above === "other" ? own : above);
  }

  /** One more row, as high as its neighbour. */
  addRow(page, isAbove) {
    const { edges, roles } = page;
    if (isAbove) edges.unshift(2 * edges[0] - edges[1]), roles.unshift(roles.includes("header") ? "other" : "header");
    else edges.push(2 * edges.at(-1) - edges.at(-2)), roles.push("item");
  }
}
