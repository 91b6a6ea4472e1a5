// The world's figures, and charts of the last ten minutes.

import { h } from "./dom.js";
import { figure, section } from "./parts.js";

/** A second with no value breaks the line. @param {string} title @param {Sample[]} samples @param {(sample: Sample) => number | null} valueOf */
function chart(title, samples, valueOf) {
  const end = samples.at(-1)?.second ?? 0;
  const recent = samples.filter((sample) => end - sample.second <= 600);
  const span = Math.max(60, end - (recent[0]?.second ?? end));
  const values = recent.map(valueOf);
  if (values.every((value) => value === null)) return section(title, h("p", { class: "faint" }, "There has been no tick lately."));
  const highest = Math.max(...values.map((value) => value ?? 0));
  const path = values.map((value, i) => (value === null ? ""
    : `${i > 0 && values[i - 1] !== null ? "L" : "M"}${span - (end - recent[i].second)},${100 - (100 * value) / (highest || 1)}h0`));
  return section(title, h("small", {}, `The highest is ${figure(highest)}.`),
    h("svg", { class: "chart", viewBox: `0 0 ${span} 100`, preserveAspectRatio: "none", role: "img", "aria-label": title }, h("path", { d: path.join("") })),
    h("small", { class: "axis" }, h("span", {}, `${span} s ago`), h("span", {}, "now")));
}

/** @returns {View} */
export function healthView() {
  return async ({ world, status }) => {
    const figures = {
      Tick: world.tick, Online: world.online, Followers: status.followers, "Due in the queue": status.queue_depth,
      "Waiting for a login": status.waiting_for_login, ...(world.clock && { Overruns: status.overruns }),
    };
    return [
      h("h1", {}, "Health"),
      h("section", {}, h("dl", {}, ...Object.entries(figures).map(([name, value]) =>
        h("div", {}, h("dt", {}, name), h("dd", {}, value === null ? "none" : figure(value)))))),
      chart("The slowest tick of each second, in ms", status.samples, (sample) => sample.slowest_tick_ms),
      chart("Rows due in the queue", status.samples, (sample) => sample.queue_depth),
    ];
  };
}
