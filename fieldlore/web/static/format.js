// Values, names and times as a person reads them.
import { h } from "./dom.js";

const STATUSES = { validated: ["good", "Validated"], needs_review: ["unsure", "Needs review"], failed: ["bad", "Failed"] };

export const count = (n, noun) => `${n.toLocaleString()}${noun ? ` ${noun}${n === 1 ? "" : "s"}` : ""}`;
export const share = (fraction) => (fraction == null ? "–" : `${Math.round(100 * fraction)}%`);
export const spoken = (name) => name.replace(/[._-]+/g, " ").replace(/^./, (first) => first.toUpperCase());
export const sentence = (text) => text && text.replace(/^./, (first) => first.toUpperCase()).replace(/([^.?])$/, "$1.");
export const statusBadge = (status) => h(`span.badge.${STATUSES[status]?.[0] ?? "bad"}`, STATUSES[status]?.[1] ?? spoken(status));

/** As a reviewer would type it. */
export function typed(value, shape) {
  if (value == null) return "";
  if (shape?.type === "percent") return `${Number((100 * value).toPrecision(12))}%`;
  return typeof value === "boolean" ? (value ? "Yes" : "No") : String(value);
}

export function shown(value, shape, currency) {
  if (Array.isArray(value)) return value.map((item) => shown(item, shape, currency)).join("; ");
  if (value && typeof value === "object") {
    const cells = Object.entries(value).filter(([, cell]) => cell != null);
    return cells.map(([column, cell]) => shown(cell, shape?.columns[column])).join(" · ");
  }
  if (shape?.type !== "money" || value == null || Number.isNaN(Number(value))) return typed(value, shape);
  const digits = Math.min(20, String(value).split(".")[1]?.length ?? 0);
  const money = currency ? { style: "currency", currency } : {};
  return new Intl.NumberFormat(undefined, { ...money, minimumFractionDigits: digits, maximumFractionDigits: digits }).format(value);
}

export function ago(moment) {
  const minutes = Math.round((Date.now() - new Date(moment)) / 60000);
  if (minutes < 1) return "just now";
  if (minutes < 24 * 60) return minutes < 60 ? `${minutes} min ago` : `${Math.round(minutes / 60)} h ago`;
  return new Date(moment).toLocaleDateString(undefined, { dateStyle: "medium" });
}
