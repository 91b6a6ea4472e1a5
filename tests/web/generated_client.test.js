import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import { serve } from "./served.js";

/** Compiles a game's source against the types generated from a served world, and returns the compiler's errors. */
async function compile(heel, source) {
  const description = await (await heel.fetch("/openapi.json")).json();
  writeFileSync(join(heel.folder, "heel.ts"), astToString(await openapiTS(description)));
  const game = join(heel.folder, "game.ts");
  writeFileSync(game, `import type { components } from "./heel";
    export type Request = components["schemas"]["Request"];
    export type Event = components["schemas"]["Event"];
    ${source}`);
  const program = ts.createProgram([game], { strict: true, noEmit: true, skipLibCheck: true, types: [], lib: ["lib.es5.d.ts"] });
  return ts.getPreEmitDiagnostics(program).map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
}

// Each @ts-expect-error is an error itself unless the next line fails to compile.
const games = {
  osrs: `
    export const good: Request[] = [{ id: 1, account: "a", type: "yield", source: "woodcutting/teak", level: 99 },
      { id: 2, type: "kill", npc: 239, damage: [{ account: "a", amount: 5 }] }];
    // @ts-expect-error
    export const noItem: Request = { id: 3, account: "a", type: "drop" };
    export function price(event: Event): number {
      // @ts-expect-error
      if (event.type === "message") return event.coins;
      return event.type === "charge" ? event.coins : 0;
    }`,
  shop: `
    export const good: Request = { id: 1, account: "a", type: "login", guest: true };
    // @ts-expect-error
    export const ofOtherRules: Request = { id: 2, account: "a", type: "pick_up" };
    export const prices = (event: Event): number[] => (event.type === "stock" ? event.pets.map((pet) => pet.price) : []);`,
  minis: `
    // @ts-expect-error
    export const unknownHandler: Request = { id: 1, account: "a", type: "kill", claimed_by: "dragon" };
    export const beacon = (event: Event): string => (event.type === "item_dropped" ? event.beacon : "");`,
  taming: `
    // @ts-expect-error
    export const wrongKind: Request = { id: 1, account: "a", type: "summon", pet_id: "one" };
    export const level = (event: Event): number => (event.type === "battle_started" ? event.teams[0][0].level : 0);`,
};

for (const [rules, source] of Object.entries(games)) {
  test(`a client generated for ${rules} tells requests and events apart by type`, async (t) => {
    assert.deepEqual(await compile(await serve(t, { worldFile: `examples/${rules}/world.yaml` }), source), []);
  });
}
