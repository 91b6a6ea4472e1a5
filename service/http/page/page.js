// The operator's page. Every text from the service is put in as text, never as markup.

/** @typedef {[number, number]} Point */
/** @typedef {{second: number, slowest_tick_ms: number | null, queue_depth: number}} Sample */
/** @typedef {{account: string, at: Point, plane: number, instance: string | number | null,
 *             follower?: {pet: string, at: Point}}} Owner */
/** @typedef {{type: string, seq?: number, account?: string} & Record<string, unknown>} HeelEvent */
/** @typedef {{events: HeelEvent[], missed: boolean,
 *             details: {at: string, world: string, cause: string, delivery: string | null}[]}} EventPage */
/** @typedef {string | number | Node} Cell */

const RECEIPTS_AND_LOSSES = "received,reclaimed,lost,no_room";
const HISTORY_SHOWN = 200;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));
/** @param {number} value */
const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 100 ? 2 : 0 });
/** @param {string} at */
const time = (at) => at.replace("T", " ").replace("Z", "");

/** @param {string} path */
async function get(path) {
  const token = sessionStorage.getItem("token");
  const response = await fetch(path, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    signal: AbortSignal.timeout(10_000),
  });
  element("sign-in").hidden = response.status !== 401;
  const body = await response.json();
  if (!response.ok) throw new Error(response.status === 401 ? "locked" : body.text);
  return body;
}

/** @param {string} tag @param {string} className @param {...(string | Node)} children */
function html(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(string | Node)} children */
function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {string} id @param {string[]} headings @param {Cell[][]} rows @param {string} ifEmpty */
function fillTable(id, headings, rows, ifEmpty) {
  const classes = headings.map((_, column) => (typeof rows[0]?.[column] === "number" ? "number" : ""));
  /** @param {string} tag @param {Cell[]} cells */
  const row = (tag, cells) =>
    html("tr", "", ...cells.map((cell, i) => html(tag, classes[i], typeof cell === "number" ? figure(cell) : cell)));
  const body = rows.length > 0
    ? [row("th", headings), ...rows.map((cells) => row("td", cells))]
    : [html("caption", "none", ifEmpty)];
  // Left alone if it is the same, so that a selection or the focus survives a refresh.
  if (body.map((node) => node.textContent).join("") !== element(id).textContent) element(id).replaceChildren(...body);
}

/** @param {string} id @param {Sample[]} samples @param {(sample: Sample) => number | null} valueOf */
function drawChart(id, samples, valueOf) {
  const [left, right, top, bottom] = [40, 596, 8, 112];
  const end = samples.at(-1)?.second ?? 0;
  const span = Math.min(600, Math.max(60, end - (samples[0]?.second ?? 0)));
  const highest = Math.max(2, ...samples.map((sample) => valueOf(sample) ?? 0));
  const step = 10 ** Math.floor(Math.log10(highest / 2));
  const ceiling = 2 * step * Math.ceil(highest / 2 / step);
  /** @param {number} value */
  const y = (value) => bottom - ((bottom - top) * value) / ceiling;
  // A second with no value breaks the line.
  const path = samples.map((sample, i) => {
    const value = valueOf(sample);
    if (value === null || end - sample.second > span) return "";
    const joined = i > 0 && valueOf(samples[i - 1]) !== null && end - samples[i - 1].second <= span;
    return `${joined ? "L" : "M"}${right - ((right - left) * (end - sample.second)) / span},${y(value)}h0`;
  });
  element(id).replaceChildren(
    ...[0, ceiling / 2, ceiling].flatMap((value) => [
      svg("line", { class: "rule", x1: left, x2: right, y1: y(value), y2: y(value) }),
      svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, figure(value)),
    ]),
    svg("text", { x: left, y: bottom + 15 }, `${span} s ago`),
    svg("text", { x: right, y: bottom + 15, "text-anchor": "end" }, "now"),
    svg("path", { class: "series", d: path.join("") }),
  );
}

/** The owners of the area that is chosen, or else of the fullest. @param {Owner[]} owners */
function chooseArea(owners) {
  /** @type {Map<string, Owner[]>} */
  const areas = new Map();
  for (const owner of owners) {
    const name = `plane ${owner.plane}${owner.instance === null ? "" : `, ${owner.instance}`}`;
    if (!areas.get(name)?.push(owner)) areas.set(name, [owner]);
  }
  const names = [...areas].sort(([, a], [, b]) => b.length - a.length).map(([name]) => name);
  const menu = field("area");
  const chosen = areas.has(menu.value) ? menu.value : names[0];
  if (document.activeElement !== menu) {
    menu.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
  }
  menu.hidden = names.length === 0;
  return areas.get(chosen) ?? [];
}

/** @param {{owners: Owner[], left_out: number}} map */
function drawMap(map) {
  const owners = chooseArea(map.owners);
  element("map-note").textContent = map.left_out > 0 ? `(${figure(map.left_out)} not shown)` : "";
  if (owners.length === 0) {
    element("map").replaceChildren(svg("text", { x: 300, y: 150, "text-anchor": "middle" }, "No one is on the map."));
    return;
  }
  const points = owners.flatMap((owner) => (owner.follower ? [owner.at, owner.follower.at] : [owner.at]));
  const [west, east, south, north] = [0, 1].flatMap((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const scale = Math.min(520 / Math.max(east - west, 20), 250 / Math.max(north - south, 10));
  /** North is up. @param {Point} point */
  const onScreen = ([x, y]) => [300 + scale * (x - (west + east) / 2), 145 - scale * (y - (south + north) / 2)];
  const radius = owners.length > 200 ? 2 : 4;
  const marks = owners.flatMap(({ account, at, follower }) => {
    const [x, y] = onScreen(at);
    const dot = svg("circle", { class: "owner", cx: x, cy: y, r: radius }, svg("title", {}, `${account} (${at})`));
    dot.addEventListener("click", () => showAccount(account));
    const label = owners.length <= 30 ? [svg("text", { x: x + 7, y: y - 5 }, account)] : [];
    if (!follower) return [dot, ...label];
    const [fx, fy] = onScreen(follower.at);
    const diamond = `M${fx},${fy - radius}l${radius},${radius}l${-radius},${radius}l${-radius},${-radius}z`;
    return [
      svg("line", { class: "lead", x1: x, y1: y, x2: fx, y2: fy }),
      dot,
      svg("path", { class: "follower", d: diamond }, svg("title", {}, `${account}'s ${follower.pet}`)),
      ...label,
    ];
  });
  const bounds = `x ${figure(west)} to ${figure(east)}, y ${figure(south)} to ${figure(north)}`;
  element("map").replaceChildren(...marks, svg("text", { x: 0, y: 296 }, bounds));
}

/** @param {Record<string, unknown>} record @param {string[]} shownElsewhere */
function particulars(record, shownElsewhere) {
  return Object.entries(record)
    .filter(([name]) => !["seq", "type", "account", "request", "durable", ...shownElsewhere].includes(name))
    .map(([name, value]) => `${name} ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(", ");
}

/** @param {string} name */
async function showAccount(name) {
  field("account").value = name;
  try {
    const path = `v1/accounts/${encodeURIComponent(name)}`;
    /** @type {{seq: number, online_in: string | null, pet_insured?: string[], pets: {pet: string, state: string}[]}} */
    const account = await get(path);
    const after = Math.max(0, account.seq - HISTORY_SHOWN);
    /** @type {EventPage} */
    const page = await get(`${path}/events?after=${after}&details=true`);
    element("account-note").textContent = [
      account.online_in === null ? "offline" : `online in ${account.online_in}`,
      ...(after > 0 ? [`the last ${HISTORY_SHOWN} events; heel db history has the rest`] : []),
      ...(page.missed ? ["some events have been pruned"] : []),
    ].join(" · ");
    fillTable("pets", ["pet", "state", ""], account.pets.map((pet) => [
      pet.pet, pet.state, particulars(pet, ["pet", "state"]) + (account.pet_insured?.includes(pet.pet) ? ", insured" : ""),
    ]), "No pets.");
    fillTable("history", ["seq", "time (UTC)", "request", "event", "what", "in the save"], page.events.map((event, i) => {
      const { at, cause, delivery } = page.details[i];
      return [event.seq ?? 0, time(at), cause, event.type, particulars(event, []), delivery ?? ""];
    }).reverse(), "No events.");
  } catch (error) {
    element("account-note").textContent = /** @type {Error} */ (error).message;
    element("pets").replaceChildren();
    element("history").replaceChildren();
  }
}

async function refreshWorld() {
  const [world, status] = await Promise.all([get("v1/world"), get("v1/status")]);
  document.title = `heel: ${world.world}`;
  element("world").textContent = `${world.world} · ${world.rules}`;
  const figures = {
    tick: world.tick ?? 0, online: world.online, followers: status.followers,
    "waiting for login": status.waiting_for_login, ...(world.clock ? { overruns: status.overruns } : {}),
  };
  element("figures").replaceChildren(...Object.entries(figures).map(
    ([name, value]) => html("div", "", html("dt", "", name), html("dd", "", figure(value)))));
  drawChart("tick-time", status.samples, (sample) => sample.slowest_tick_ms);
  drawChart("queue-depth", status.samples, (sample) => sample.queue_depth);
  if (!status.database_up) throw new Error("the database cannot be reached");
  drawMap(await get("v1/map"));
}

async function refreshRecords() {
  /** @type {EventPage} */
  const recent = await get(`v1/events?latest=${RECEIPTS_AND_LOSSES}&limit=50&details=true`);
  fillTable("recent", ["time (UTC)", "account", "event", "pet", "by"], recent.events.map((event, i) => {
    const link = html("button", "", event.account ?? "");
    link.addEventListener("click", () => showAccount(event.account ?? ""));
    const what = html("span", ["lost", "no_room"].includes(event.type) ? "bad" : "", event.type);
    return [time(recent.details[i].at), link, what, String(event.pet), recent.details[i].cause];
  }).reverse(), "None lately.");

  /** @type {{sources: {source: string, rolls: number, expected: number, observed: number, verdict: string}[]}} */
  const audit = await get("v1/audit");
  fillTable("drops", ["source", "rolls", "expected", "observed", "verdict"], audit.sources.map((row) => [
    row.source, row.rolls, row.expected, row.observed,
    html("span", ["too_high", "too_low"].includes(row.verdict) ? "bad" : "", row.verdict.replace("too_few", "needs more rolls").replace("_", " ")),
  ]), "No dice have been rolled.");
}

let failure = "";

/** What could not be refreshed is dimmed, so that old figures do not pass for new. @param {number} round */
async function refresh(round) {
  try {
    if (!document.hidden) {
      await refreshWorld();
      if (round % 3 === 0 || failure) await refreshRecords();
      failure = "";
    }
  } catch (error) {
    failure = error instanceof Error && error.name === "Error" ? error.message : "heel does not answer";
  }
  Object.assign(element("health"), { textContent: failure || "running", className: failure ? "bad" : "" });
  document.querySelector("main")?.classList.toggle("stale", failure !== "");
  setTimeout(refresh, 1000, round + 1);
}

element("look-up").addEventListener("submit", (event) => {
  event.preventDefault();
  showAccount(field("account").value);
});
element("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", field("token").value.trim());
  field("token").value = "";
});
refresh(0);
