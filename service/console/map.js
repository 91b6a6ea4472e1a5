// Where the players are, one area at a time.

import { get, queryOf } from "./api.js";
import { h, patch } from "./dom.js";
import { MapCanvas } from "./map_canvas.js";
import { accountLink, counted, figure, petName } from "./parts.js";

const NAMES_LAST_MS = 10_000;

/** @param {Owner} owner */
const areaOf = ({ plane, instance }) => `plane ${plane}${instance === null ? "" : `, ${instance}`}`;
/** @param {Record<string, string>} parameters */
const openMap = (parameters) => location.assign(`#/map${queryOf(parameters)}`);

/** The canvas outlasts its views, so that it keeps its zoom when another player is picked. */
const canvas = new MapCanvas((account) => openMap({ account }));
/** Moving the canvas into a new section at each refresh would take its focus away. */
const frame = h("section", { "data-key": "map" });

/** The fullest first. @param {Owner[]} owners */
function areasOf(owners) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const owner of owners) counts.set(areaOf(owner), (counts.get(areaOf(owner)) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** @param {Event} event */
function find(event) {
  event.preventDefault();
  const typed = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
  openMap({ find: typed });
}

/** The account that a typed name means. One that is online comes first. @param {string} search */
async function lookUp(search) {
  /** @type {{accounts: Match[]}} */
  const { accounts } = await get("v1/accounts", { search });
  return (accounts.find((match) => match.online_in !== null) ?? accounts[0])?.account ?? search;
}

/** @param {[string, number][]} areas @param {string} chosen */
const controls = (areas, chosen) => h("form", { class: "row", onsubmit: find },
  h("input", { name: "name", "aria-label": "Find on the map", placeholder: "Name or id", required: true, autocomplete: "off" }),
  h("button", {}, "Find"),
  h("button", { type: "button", onclick: () => canvas.zoom(2) }, "Zoom in"),
  h("button", { type: "button", onclick: () => canvas.zoom(0.5) }, "Zoom out"),
  h("button", { type: "button", onclick: () => canvas.showEveryone() }, "Show everyone"),
  areas.length > 1 && h("select", {
    "aria-label": "Area",
    onchange: (event) => openMap({ area: /** @type {HTMLSelectElement} */ (event.target).value }),
  }, ...areas.map(([area]) => h("option", { "data-key": area, selected: area === chosen }, area))));

/** @param {Named} who @param {Owner | undefined} owner @param {Context} context */
const caption = (who, owner, context) => h("p", { id: "found" }, accountLink(who), !owner ? " is not on this world's map."
  : ` is at ${owner.at.join(", ")} on ${areaOf(owner)}, with ${owner.follower ? petName(context, owner.follower.pet) : "no follower"}.`);

/** @param {URLSearchParams} parameters @returns {View} */
export function mapView(parameters) {
  const typed = parameters.get("find");
  let account = parameters.get("account");
  /** @type {Map<string, string | null>} */
  let names = new Map();
  let namesReadAt = -Infinity;
  if ((account ?? typed) === null || canvas.followed === null) canvas.showEveryone();
  canvas.followed = account;
  return async (context) => {
    if (account === null && typed !== null) canvas.followed = account = await lookUp(typed);
    if (performance.now() > namesReadAt + NAMES_LAST_MS) {
      /** @type {{accounts: Match[]}} */
      const { accounts } = await get("v1/accounts");
      names = new Map(accounts.map((match) => [match.account, match.display_name]));
      namesReadAt = performance.now();
    }
    /** @type {{owners: Owner[], left_out: number}} */
    const { owners, left_out } = await get("v1/map");
    const found = owners.find((owner) => owner.account === account);
    const areas = areasOf(owners);
    const area = found ? areaOf(found) : (areas.find(([name]) => name === parameters.get("area")) ?? areas[0])?.[0];
    canvas.marks = owners.filter((owner) => areaOf(owner) === area).map((owner) => ({ ...owner, name: names.get(owner.account) ?? owner.account }));
    canvas.draw();
    const legend = `There ${canvas.marks.length === 1 ? "is" : "are"} ${counted(canvas.marks.length, "player")} on ${area}. ` +
      `A dot is a player, and a ring is a follower. Zoom in to see names.${left_out > 0 ? ` Another ${figure(left_out)} are left out.` : ""}`;
    patch(frame, [
      controls(areas, area),
      account !== null && caption({ account, display_name: names.get(account) ?? null }, found, context),
      owners.length > 0 && canvas.element,
      h("p", { class: "faint", "data-key": "legend" }, owners.length > 0 ? legend : "No one is on the map."),
    ]);
    return [h("h1", {}, "Map"), frame];
  };
}
