// Says how the world is, and what to do about it.

import { hasToken } from "./api.js";
import { element, h, patch } from "./dom.js";
import { counted } from "./parts.js";

/** @param {World} world */
function firstTick(world) {
  const [path, body] = world.clock ? ["v1/players", '{"players":[]}'] : ["v1/tick", '{"tick":0}'];
  const token = hasToken() ? ' -H "Authorization: Bearer $HEEL_TOKEN"' : "";
  return [h("p", {}, "No game has called this world yet. Start your game server, or try it by hand:"),
    h("pre", {}, `curl ${new URL(path, location.href)}${token} -H 'Content-Type: application/json' -d '${body}'`)];
}

/** @param {number} seconds */
const duration = (seconds) =>
  (seconds < 120 ? counted(seconds, "second") : seconds < 7200 ? counted(Math.floor(seconds / 60), "minute") : counted(Math.floor(seconds / 3600), "hour"));

/** @param {string} label @param {"good" | "warn" | "bad"} tone @param {...Child} advice */
export function showState(label, tone, ...advice) {
  patch(element("state"), [label]);
  element("state").className = tone;
  patch(element("advice"), advice);
}

/** @param {Context} context */
export function showWorld({ world, status }) {
  patch(element("world"), [`${world.world} · ${world.rules}`]);
  const rewound = status.rewinds > 0 &&
    "The database has gone back since heel started. Staff actions and gifts from just before that may have to be sent again.";
  switch (status.state) {
    case "waiting": return showState("Waiting for a first tick", "warn", ...firstTick(world));
    case "running": return showState("Running", "good", rewound);
    case "silent": return showState("The game is silent", "warn",
      `heel has not heard from the game for at least ${duration(status.silent_seconds)}, so players who seem online may have left.`);
    case "failing": return showState("Ticks are failing", "bad", "The last tick failed, and changed nothing. heel's log has the cause.");
    case "database_down": return showState("The database is down", "bad", "heel tries again every second. Until then, pets stand still.");
    case "rewound": return showState("The database was rewound", "bad",
      "It has gone back to an older state. The game has to start a new run, and each save then brings its pets back.");
  }
}
