// Small charts, as SVG.
import { h } from "../dom.js";

const [LEFT, TOP, BOTTOM] = [40, 10, 34];

function frame(width, height, most, unit, label, ...marks) {
  const y = (value) => TOP + (height - TOP - BOTTOM) * (1 - value / most);
  const grid = [0, most / 2, most].map((value) => [
    h("line.rule", { x1: LEFT, x2: width, y1: y(value), y2: y(value) }),
    h("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, `${value}${unit}`),
  ]);
  return h("svg.chart", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, grid, marks.map((mark) => mark(y)));
}

export const legend = (entries) => h("div.legend", entries.map(([style, text]) => h(`span.${style}`, text)));

export function learningCurve(points) {
  const [width, height] = [440, 220];
  const most = Math.max(1, ...points.map((point) => point.examples));
  const x = (point) => LEFT + 12 + ((width - LEFT - 30) * point.examples) / most;
  const series = (key, style) => (y) =>
    h(
      `g.${style}`,
      h("polyline", { points: points.map((point) => `${x(point)},${y(point[key])}`).join(" ") }),
      points.map((point) => h("circle", { cx: x(point), cy: y(point[key]), r: 4 }, h("title", `v${point.version}: ${point[key]}%`))),
    );
  const axis = (y) => [
    points.map((point) => h("text", { x: x(point), y: y(0) + 16, "text-anchor": "middle" }, String(point.examples))),
    h("text", { x: (width + LEFT) / 2, y: height - 3, "text-anchor": "middle" }, "reviewed documents"),
  ];
  return frame(width, height, 100, "%", "Learning curve", axis, series("accepted", "good"), series("right", "accent"));
}

export function touchlessLine(batches) {
  const [width, height] = [440, 180];
  const x = (index) => LEFT + 12 + ((width - LEFT - 30) * index) / (batches.length - 1);
  const when = ({ until }) => new Date(until).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const line = (y) =>
    h(
      "g.good",
      h("polyline", { points: batches.map((one, n) => `${x(n)},${y(100 * one.touchless)}`).join(" ") }),
      batches.map((one, n) => h("circle", { cx: x(n), cy: y(100 * one.touchless), r: 4 }, h("title", `${Math.round(100 * one.touchless)}% of ${one.documents}, until ${when(one)}`))),
    );
  const axis = (y) => [h("text", { x: LEFT, y: y(0) + 18 }, when(batches[0])), h("text", { x: width, y: y(0) + 18, "text-anchor": "end" }, when(batches.at(-1)))];
  return frame(width, height, 100, "%", "The touchless share over time", axis, line);
}

export function hourlyBars(hours) {
  const [width, height] = [720, 200];
  const tallest = Math.max(2, ...hours.map((hour) => hour.validated + hour.needs_review + hour.failed));
  const step = (width - LEFT) / hours.length;
  const bars = (y) =>
    hours.map((hour, index) => {
      let below = 0;
      const time = new Date(hour.hour).toLocaleTimeString(undefined, { hour: "2-digit", minute: "2-digit", hour12: false });
      const parts = Object.entries({ validated: "good", needs_review: "unsure", failed: "bad" }).map(([status, style]) => {
        const place = { x: LEFT + index * step + 3, width: step - 6, y: y((below += hour[status])), height: y(0) - y(hour[status]) };
        return h(`rect.${style}`, place, h("title", `${time}: ${hour[status]} ${status.replace("_", " ")}`));
      });
      return [parts, index % 4 === 2 && h("text", { x: LEFT + (index + 0.5) * step, y: y(0) + 18, "text-anchor": "middle" }, time)];
    });
  return frame(width, height, tallest + (tallest % 2), "", "New records in each hour", bars);
}
