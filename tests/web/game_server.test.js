import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BACKPACK_SLOTS, Game } from "../../build/web/examples/game-server/game.js";
import { connect } from "../../build/web/examples/game-server/heel.js";
import { Saves } from "../../build/web/examples/game-server/saves.js";
import { serve } from "./served.js";

const BEAVER = 13322;

test("the example game server", async (t) => {
  const heel = await serve(t);
  const saves = new Saves(heel.folder);
  const boot = () => new Game(connect(heel.url), saves);
  const stored = async (account) => (await heel.fetch(`/v1/accounts/${account}`)).json();
  async function withBeaver(account) {
    const game = boot();
    const player = game.logIn(account, 10, 10);
    game.ask({ account, type: "grant", pet: "beaver" });
    await game.tick();
    return { game, player };
  }

  await t.test("tells its story", () => {
    const story = execFileSync("node", ["build/web/examples/game-server/main.js", heel.url], { encoding: "utf8" });
    assert.match(story, /logs in again\.\n +"You have a funny feeling.*\n +backpack: \[\], following: \[NPC 6724/);
    assert.match(story, /backpack: \[\], following: \[NPC 6724 at \(3200, 3200\)\]\n$/);
  });

  await t.test("waits out a kill -9 of heel, and resyncs", async () => {
    const { game, player } = await withBeaver("patient");
    await heel.stop("SIGKILL");
    await Promise.all([game.tick(), heel.start()]);
    game.ask({ account: "patient", type: "pick_up" });
    await game.tick();
    assert.deepEqual(player.save.backpack, [BEAVER]);
    assert.equal(game.followers.size, 0);
  });

  await t.test("bounces a gift into a backpack that filled up meanwhile, across a crash", async () => {
    const { game, player } = await withBeaver("hoarder");
    game.ask({ account: "hoarder", type: "pick_up" });
    const answered = game.tick();
    player.save.backpack = Array(BACKPACK_SLOTS).fill(1511);
    await answered;
    saves.store("hoarder", player.save);

    const next = boot();
    const { save } = next.logIn("hoarder", 10, 10);
    await next.tick();
    assert.equal((await stored("hoarder")).pets[0].state, "reclaimable");
    save.backpack = [];
    next.ask({ account: "hoarder", type: "reclaim", pet: "beaver" });
    await next.tick();
    assert.deepEqual([save.backpack, save.coins, save.pending], [[BEAVER], 2_000_000, []]);
  });

  await t.test("gets no insurance for a charge that it could not pay", async () => {
    const { game, player } = await withBeaver("spender");
    game.ask({ account: "spender", type: "insure", pet: "beaver" });
    const answered = game.tick();
    player.save.coins = 0;
    await answered;
    await game.tick();
    assert.deepEqual([(await stored("spender")).pet_insured, player.save.coins], [[], 0]);
  });

  await t.test("tells of a death that only a save has seen", async () => {
    const { game, player } = await withBeaver("mortal");
    game.die(player);
    saves.store("mortal", player.save);
    const next = boot();
    const { save } = next.logIn("mortal", 10, 10);
    await next.tick();
    assert.deepEqual([(await stored("mortal")).pets, save.pending], [[], []]);
  });

  await t.test("plays on when heel's database is deleted", async () => {
    const { game, player } = await withBeaver("survivor");
    await heel.stop("SIGTERM");
    rmSync(join(heel.folder, "data"), { recursive: true });
    await heel.start();
    game.ask({ account: "survivor", type: "pick_up" });
    await game.tick();
    assert.deepEqual([player.save.backpack, (await stored("survivor")).pets[0].state], [[BEAVER], "held"]);
  });

  await t.test("undoes a click whose player left before the reply", async () => {
    const { game, player } = await withBeaver("hasty");
    game.ask({ account: "hasty", type: "pick_up" });
    const answered = game.tick();
    game.logOut(player);
    const again = game.logIn("hasty", 10, 10);
    await answered;
    await game.tick();
    assert.deepEqual([again.save.backpack, (await stored("hasty")).pet_out], [[], "beaver"]);
  });

  await t.test("keeps one pet when its item is traded while a drop is under way", async () => {
    const { game, player } = await withBeaver("giver");
    const taker = game.logIn("taker", 10, 10);
    game.ask({ account: "giver", type: "pick_up" });
    await game.tick();
    game.ask({ account: "giver", type: "drop", item: BEAVER });
    const answered = game.tick();
    game.trade(player, taker, 0);
    await answered;
    await game.tick();
    assert.deepEqual([(await stored("giver")).pets, (await stored("taker")).pets.length], [[], 1]);
  });
});
