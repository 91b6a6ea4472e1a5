// The first view: the players that match the search box, or else those who are online.

import { get, queryOf } from "./api.js";
import { element, h } from "./dom.js";
import { accountList, addressOf, counted, section } from "./parts.js";

const ONLINE_SHOWN = 20;

/** @param {URLSearchParams} parameters @returns {View} */
export function searchView(parameters) {
  const search = parameters.get("q");
  return async ({ world }) => {
    /** @type {{accounts: Match[]}} */
    const { accounts } = await get("v1/accounts", { search });
    const more = world.online - ONLINE_SHOWN;
    return [h("h1", {}, "Players"), search !== null
      ? section("Matches", accountList(accounts, `No name or id begins like “${search}”. An account exists once it has logged in.`))
      : section("Online now", accountList(accounts.slice(0, ONLINE_SHOWN), "No one is online. The search also finds players who are offline."),
        more > 0 && h("p", { class: "faint" }, `Use the search to find the ${counted(more, "other")}.`))];
  };
}

export function watchSearchBox() {
  const box = /** @type {HTMLInputElement} */ (element("query"));
  box.addEventListener("input", () => {
    const address = `#/${queryOf({ q: box.value.trim() || null })}`;
    // Only the first letter makes an entry in the browser's history.
    if (location.hash.startsWith("#/?")) location.replace(address);
    else location.assign(address);
  });
  element("search").addEventListener("submit", async (event) => {
    event.preventDefault();
    const search = box.value;
    /** @type {{accounts: Match[]}} */
    const { accounts } = await get("v1/accounts", { search }).catch(() => ({ accounts: [] }));
    if (accounts.length > 0 && box.value === search) location.assign(addressOf(accounts[0].account));
  });
}
