// Plays a short story against a running heel, crash included. Usage: node main.js [URL]
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Game } from "./game.js";
import { connect } from "./heel.js";
import { Saves } from "./saves.js";

const BEAVER = 13322;
const folder = mkdtempSync(join(tmpdir(), "heel-example-"));
// Its save goes with the folder, so each telling has a player of its own.
const account = `ada-${folder.slice(-6)}`;
const ownToken = existsSync("heel-data/token") ? readFileSync("heel-data/token", "utf8").trim() : undefined;
const send = connect(process.argv[2] ?? "http://127.0.0.1:7337", process.env.HEEL_TOKEN ?? ownToken);
const boot = (): Game => new Game(send, new Saves(folder), (_, text) => console.log(`    "${text}"`));

async function step(game: Game, story: string): Promise<void> {
  console.log(story);
  await game.tick();
  const following = [...game.followers.values()].map(({ npc, x, y }) => `NPC ${npc} at (${x}, ${y})`);
  console.log(`    backpack: [${game.players.get(account)?.save.backpack}], following: [${following}]`);
}

try {
  let game = boot();
  const ada = game.logIn(account, 3200, 3200);
  game.ask({ account, type: "grant", pet: "beaver" });
  await step(game, `${account} logs in, and is given a Beaver.`);
  ada.x += 1;
  await step(game, "She walks a step.");

  game = boot();
  game.logIn(account, 3200, 3200);
  await step(game, "The game crashes before it has saved her. She logs in again.");
  game.ask({ account, type: "pick_up" });
  await step(game, "She picks it up.");
  game.ask({ account, type: "drop", item: BEAVER });
  game.ask({ account, type: "drop", item: BEAVER });
  await step(game, "She drops it twice in one tick.");
} finally {
  rmSync(folder, { recursive: true });
}
