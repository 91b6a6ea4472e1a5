// Tells an event in words.

import { counted, figure, petName } from "./parts.js";

/** These only carry out what a neighbouring event tells, so they are shown faintly. */
const MINOR = ["message", "room_message", "say", "acknowledged", "logged_in", "status", "command", "roster", "stock", "battle_turn"];

/** @type {Record<string, string>} */
const DESTINATIONS = {
  follower: "It came out as a follower.",
  backpack: "It went into the backpack.",
  bank: "It went into the bank.",
  probita: "It went to Probita's.",
  floor: "It fell to the floor.",
};

/** @type {Record<string, string>} */
const SHOP_LOSSES = {
  replaced: "was replaced by another pet",
  released: "was released",
  unpaid: "was taken back, as its price was never paid",
  guest: "left when its guest logged out",
};

/** @param {HistoryEntry} entry @param {string} pet */
function tellReceipt({ event, cause }, pet) {
  const odds = typeof event.one_in === "number" ? `, at 1 in ${figure(event.one_in)}` : "";
  const how = event.again || cause === "login" ? `Was given ${pet} again, as the save lacked it.`
    : event.source ? `Got ${pet} from ${event.source}${odds}.`
    : cause === "buy" ? `Bought ${pet}.`
    : cause === "staff" || cause === "grant" ? `Was given ${pet}.`
    : `Got ${pet}.`;
  return `${how} ${DESTINATIONS[String(event.to)] ?? ""}`.trim();
}

/** @param {HistoryEntry} entry @param {string} pet @param {World} world */
function tellLoss({ event, previous, cause }, pet, world) {
  if (event.why) return `Lost ${pet}, which ${SHOP_LOSSES[String(event.why)]}.`;
  if (cause === "release") return `Released ${pet}.`;
  if (cause === "destroy") return `The copy of ${pet} is gone.`;
  if (cause === "bounce" && event.reclaimable) return `The game could not hand over ${pet} or take its price, so it waits at Probita's.`;
  const wasCarried = previous?.type === "take_item" && previous.item === event.item;
  const how = cause === "death" ? `Died with ${pet} ${wasCarried ? "in the backpack" : "out"}.`
    : cause === "login" ? `Logged in with a save that no longer had ${pet}.`
    : `Lost ${pet}.`;
  const price = world.prices?.reclaim ? counted(world.prices.reclaim, "coin") : "nothing";
  return `${how} ${event.reclaimable ? `It can be reclaimed for ${price}.` : "It was not insured, and is gone."}`;
}

/** @param {Action} action @param {string} pet @param {number | null} [row] Of a cancel. */
export function actionPhrase(action, pet, row) {
  if (action === "erase") return "erase the account";
  if (action === "rollback") return "roll the account back to its save";
  return action === "cancel" ? `cancel row ${row}` : `${action} ${pet}`;
}

/** A number that is no item is one of an account's pets. @param {Context} context @param {unknown} pet */
export function thePet(context, pet) {
  const name = petName(context, typeof pet === "string" && /^\d+$/.test(pet) ? Number(pet) : pet);
  return !name.startsWith("item ") ? `the ${name.replace(/^(an?|the) /i, "")}` : typeof pet === "number" ? name : `pet ${pet}`;
}

/** @param {HeelEvent} event @param {string} pet */
function tellStaffAction(event, pet) {
  const asked = `${event.by} asked to ${actionPhrase(/** @type {Action} */ (event.action), pet)}: “${event.reason}”`;
  return `${asked}. ${event.refusal ? `It was refused. ${event.refusal}` : event.waits ? "It waits for a copy to take." : "It was done."}`;
}

/** @type {Record<string, (event: HeelEvent, pet: string, cause: string) => string>} */
const SENTENCES = {
  give_item: (_, pet, cause) => (cause === "pick_up" ? `Picked up ${pet}.` : `The game was told to add ${pet}.`),
  take_item: (_, pet, cause) =>
    (cause === "drop" ? `Put ${pet} down.` : cause === "destroy" ? `Destroyed ${pet}.` : `The game was told to remove ${pet}.`),
  charge: (event) => `Was charged ${counted(Number(event.coins), "coin")}.`,
  pay: (event) => `Was paid ${counted(Number(event.coins), "coin")}.`,
  duplicate: (_, pet) => `Would have got ${pet}, but had it already.`,
  no_room: (event, pet) => `Had no room for ${pet}. ${event.reclaimable ? "It waits at Probita's, for nothing." : "It is gone."}`,
  insured: (_, pet) => `Insured ${pet}.`,
  reclaimed: (_, pet, cause) => (cause !== "reclaim" ? `Got ${pet} back from staff.` : `Reclaimed ${pet} from Probita.`),
  adopted: (_, pet) => `Logged in with ${pet} in the save, so it now counts as held.`,
  removed: (_, pet) => `Logged in without ${pet}, which the game has removed, as in a trade.`,
  revoked: (_, pet) => `Staff took ${pet} away.`,
  staff_action: tellStaffAction,
  not_in_claims: (_, pet) => `Has ${pet}, for which this world knows no follower.`,
  restored: () => "The pets were set to those in the game's save.",
  save_too_old: () => "Logged in with a save that is older than the events which heel can replay.",
  evicted: () => "Was taken out of this world.",
  logged_in: (event) => (event.warning ? `Logged in, but ${event.warning}.` : "Logged in."),
  acknowledged: (_, __, cause) => `The game's report of a ${cause} was taken in.`,
  refused: (event, _, cause) => `Asked to ${cause.replaceAll("_", " ")}, and was refused: “${event.text}”`,
  message: (event) => `Was told: “${event.text}”`,
  room_message: (event) => `Those nearby were told: “${event.text}”`,
  say: (event) => `The ${event.speaker} said: “${event.text}”`,
  pet_left: (_, pet) => `Saw ${pet} wander off.`,
  pet_returned: (_, pet) => `Saw ${pet} come back.`,
  renamed: (event, pet) => (event.name ? `Named ${pet} “${event.name}”.` : `Cleared the name of ${pet}.`),
  item_dropped: (_, pet) => `Left ${pet} on the floor.`,
  item_removed: () => "An item left the floor.",
  summoned: (_, pet) => `Summoned ${pet}.`,
  dismissed: (_, pet) => `Dismissed ${pet}.`,
  put_away: (event, pet) => (event.defeated ? `Saw ${pet} defeated.` : `Put ${pet} away.`),
  tamed: (event, pet) => `Tamed ${pet}, of level ${event.level}.`,
  broke_free: (_, pet) => `Failed to tame ${pet}.`,
  levelled: (event, pet) => `Raised ${pet} to level ${event.level}.`,
  evolved: (event, pet) => `Saw a ${event.from} evolve into ${pet}.`,
  egg_laid: (_, pet) => `Got an egg of ${pet}.`,
  hatched: (_, pet) => `Hatched ${pet}.`,
  mounted: (_, pet) => `Mounted ${pet}.`,
  dismounted: (_, pet) => `Got off ${pet}.`,
  battle_started: () => "Began a pet battle.",
  battle_ended: (event) => `Ended a pet battle: ${event.result}.`,
};

/** For the many kinds of event that never move a pet. @param {HeelEvent} event */
function tellPlainly(event) {
  const fields = Object.entries(event).filter(([name, value]) =>
    typeof value !== "object" && !["seq", "type", "account", "request", "durable", "rests_on"].includes(name));
  const words = `${event.type}${fields.map(([name, value], i) => `${i === 0 ? ":" : ","} ${name} ${value}`).join("")}`;
  return `Event ${words.replaceAll("_", " ")}.`;
}

/** @param {HistoryEntry} entry @param {Context} context */
export function tell(entry, context) {
  const { event, cause } = entry;
  const pet = thePet(context, event.pet ?? event.item);
  if (event.type === "received") return tellReceipt(entry, pet);
  if (event.type === "lost") return tellLoss(entry, pet, context.world);
  return SENTENCES[event.type]?.(event, pet, cause) ?? tellPlainly(event);
}

/** The class that its sentence is shown with. @param {HistoryEntry} entry */
export function toneOf({ event, cause }) {
  const movesItem = ["give_item", "take_item"].includes(event.type);
  if (["received", "reclaimed", "adopted"].includes(event.type)) return "good";
  if (cause === "destroy") return movesItem ? "bad" : "faint";
  if (["lost", "no_room", "revoked", "removed"].includes(event.type)) return "bad";
  return MINOR.includes(event.type) || (movesItem && !["pick_up", "drop"].includes(cause)) ? "faint" : "";
}
