// Whether each source drops its pet as often as its rate says.

import { get } from "./api.js";
import { h } from "./dom.js";
import { counted, figure, list } from "./parts.js";

/** @param {SourceAudit} audit */
function verdictOf({ verdict, rolls, rolls_needed }) {
  if (verdict === "too_high") return "That is more than luck can explain.";
  if (verdict === "too_low") return "That is fewer than bad luck can explain.";
  if (verdict === "consistent") return "That is within ordinary luck, and a rate that was halved or doubled would probably have shown.";
  return `It is too early to tell.${rolls_needed === null ? "" : ` That will take about ${counted(rolls_needed - rolls, "more roll")}.`}`;
}

/** @param {SourceAudit} audit */
const isFlagged = (audit) => ["too_high", "too_low"].includes(audit.verdict);

/** @returns {View} */
export function dropsView() {
  return async () => {
    /** @type {{alpha: number, sources: SourceAudit[]}} */
    const { alpha, sources } = await get("v1/audit");
    const flagged = sources.filter(isFlagged);
    const items = [...flagged, ...sources.filter((audit) => !isFlagged(audit))].map((audit) => h("li", { "data-key": audit.source },
      h("div", {}, h("b", {}, audit.source), h("p", {},
        `${counted(audit.rolls, "roll")} gave ${counted(audit.observed, "drop")}, against ${figure(audit.expected)} expected. `,
        h("span", { class: isFlagged(audit) ? "bad" : "faint" }, verdictOf(audit))))));
    const overall = flagged.length > 0
      ? `The drops of ${counted(flagged.length, "source")} do not fit the rate. Fair dice give such an alarm at most ${figure(100 * alpha)}% of the time.`
      : "No source has dropped more or less often than luck can explain.";
    return [h("h1", {}, "Drops"), sources.length > 0 && h("p", {}, overall), h("section", {}, list(items, "No dice have been rolled."))];
  };
}
