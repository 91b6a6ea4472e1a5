import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./served.js";

const HOSTILE = "<img src=x onerror=alert(1)>";

async function browse(t, heel) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-quic"] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("dialog", () => troubles.push("a dialog"));
  page.on("request", (request) => request.url().startsWith(heel.url) || troubles.push(request.url()));
  await page.goto(heel.url);
  return { page, troubles };
}

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor({ state: "attached" });

test("the page shows a live world, and names stay text", async (t) => {
  const heel = await serve(t);
  const { page, troubles } = await browse(t, heel);
  await shows(page, "#map", "No one is on the map.");

  const join = (account, pet) => [{ type: "login" }, { type: "grant", pet }].map((request) => ({ account, ...request }));
  const tick = (number, players, requests) =>
    heel.fetch("/v1/tick", { tick: number, players, requests: requests.map((request, i) => ({ id: `${number}-${i}`, ...request })) });
  await tick(1, ["ada", HOSTILE].map((account, x) => ({ account, x, y: 5, plane: 0, free_slots: 5 })), [
    ...join("ada", "beaver"), ...join(HOSTILE, "heron"),
    { account: "ada", type: "yield", source: "woodcutting/teak", level: 99, count: 1234 },
  ]);
  await shows(page, "#map .follower", "ada's beaver");
  await shows(page, "#drops tr", /woodcutting\/teak1,234/);
  assert.equal(await page.locator("#map circle").count(), 2);
  assert.match(await page.locator("#tick-time .series").getAttribute("d"), /^M[\d.]+,[\d.]+/);

  await heel.fetch("/v1/requests", [{ account: "ada", type: "talk" }, { account: "ada", type: "talk" }]);
  await page.locator('#queue-depth .series[d*=",8h0"]').waitFor({ state: "attached" }); // two is the chart's top
  await tick(2, [{ account: "ada", x: 9 }], [{ account: HOSTILE, type: "death" }]);
  await shows(page, "#map circle", "ada (9,5)");
  await page.locator("#recent tr", { hasText: "lostheron" }).getByRole("button", { name: HOSTILE }).click();
  await shows(page, "#history tr", "deathlost");
  await shows(page, "#pets", "No pets.");

  await page.getByLabel("Account").fill("ada");
  await page.getByRole("button", { name: "Look up" }).click();
  await shows(page, "#pets tr", "beaverfollowing");
  await page.getByLabel("Account").fill("nobody");
  await page.keyboard.press("Enter");
  await shows(page, "#account-note", "no account called");
  assert.equal(await page.locator("img").count(), 0);

  await heel.stop();
  await shows(page, "#health", "heel does not answer");
  assert.equal(await page.locator("main.stale").count(), 1);
  assert.deepEqual(troubles, []);
});

test("with a token, the page asks for it", async (t) => {
  const heel = await serve(t, { token: "a-token-for-the-test" });
  const { page } = await browse(t, heel);
  await shows(page, "#health", "locked");
  await page.getByLabel("asks for its token").fill("a-token-for-the-test");
  await page.keyboard.press("Enter");
  await shows(page, "#health", "running");
  assert.ok(await page.locator("#sign-in").isHidden());
});

test("a page of another origin can neither post nor read", async (t) => {
  const heel = await serve(t);
  const elsewhere = createServer((_, response) => response.end("<p>elsewhere"));
  await new Promise((listening) => elsewhere.listen(0, "127.0.0.1", listening));
  const { page } = await browse(t, { url: `http://127.0.0.1:${elsewhere.address().port}` });
  t.after(() => elsewhere.close());
  const outcomes = await page.evaluate((url) => Promise.all([
    fetch(`${url}/v1/world`),
    fetch(`${url}/v1/tick`, { method: "POST", mode: "no-cors", body: '{"tick":1}' }),
    fetch(`${url}/v1/tick`, { method: "POST", headers: { "Content-Type": "application/json" }, body: '{"tick":1}' }),
  ].map((attempt) => attempt.then((response) => response.text(), () => ""))), heel.url);
  assert.deepEqual(outcomes, ["", "", ""]);
  assert.equal((await (await heel.fetch("/v1/world")).json()).tick, null);
});
