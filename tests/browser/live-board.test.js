// The real bot, played on the live board.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { LiveBoard, PHONE } from "./live-board.js";
import { Playground } from "./playground.js";
import { behindNginx } from "./proxy.js";

/** Longer than what the page takes for a double tap. */
const PAUSE_MS = 320;

/**
 * @param {TestContext} context
 * @param {string} command
 */
async function start(context, command, device = PHONE) {
  const playground = await Playground.start({ width: 400, height: 800 });
  context.after(() => playground.stop());
  await playground.command(command);
  await playground.openThread();
  return { playground, board: await LiveBoard.open(playground, device) };
}

/**
 * Lines up, and holds until it is a plain move of one's own with at least five figures to go.
 * @param {LiveBoard} board
 */
async function reachATurn(board) {
  while (await board.awaitsMe()) {
    if (
      (await board.points(".skate").count()) &&
      (await board.page.locator("#figures :enabled").count()) === 6
    )
      return;
    await sleep(PAUSE_MS);
    await board.page
      .locator("#buttons button", { hasText: /Line up|Let it|Keep|Freeze|Hold the rest/ })
      .first()
      .click();
    await board.settled();
  }
}

/** @param {LiveBoard} board */
async function assertReplays(board) {
  const { page } = board;
  const ending = await page.locator("#headline").textContent();
  assert.match(ending ?? "", /wins|draw/i);
  await page.getByRole("img", { name: /chart of winning chances/ }).waitFor();
  await page.getByRole("slider").press("Home");
  await page.getByText(/^Step 1 of \d+$/).waitFor();
  await page.locator("#headline", { hasNotText: ending ?? "" }).waitFor();
  await page.getByRole("slider").press("End");
  await page.locator("#headline", { hasText: ending ?? "" }).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.deepEqual(board.errors, []);
}

test("a whole match of hockey is played by touch on a phone", async (context) => {
  const { playground, board } = await start(context, "/hockey new computer:easy period-turns:2");
  const { page } = board;
  await board.awaitsMe();
  const point = (await board.points(".movable").first().boundingBox()) ?? assert.fail();
  assert.equal(Math.round(point.width), 30);
  while (await board.awaitsMe()) {
    const wanted = [
      board.points(".shot.success"),
      board.points(".skate"),
      board.button(/Line up|Take the|Intercept|Keep|Freeze/),
    ];
    const counts = await Promise.all(wanted.map((each) => each.count()));
    const next = wanted[counts.findIndex(Boolean)] ?? board.button("Hold").first();
    if (!counts[0] && !counts[1]) await sleep(PAUSE_MS);
    await board.tap(next.first());
    if (await page.getByRole("dialog").isVisible()) await board.tap(page.locator("dialog button").first());
    await sleep(70);
  }
  await assertReplays(board);
  await playground.buttons("Rematch").waitFor();
  const origin = new URL(page.url()).origin;
  assert.ok([...board.loaded.keys()].every((url) => url.startsWith(origin)));
  const bytes = [...board.loaded.values()].reduce((sum, size) => sum + size);
  assert.ok(bytes > 10_000 && bytes < 150_000, `${bytes} bytes`);
});

test("a whole match of Capella is played on a phone, with a hand and both cards turning over", async (context) => {
  const { playground, board } = await start(context, "/capella new map:skirmish computer:easy");
  const { page } = board;
  let battles = 0;
  for (let turn = 0; await board.awaitsMe(); turn++) {
    const cards = page.locator("button.card");
    await cards.or(board.points()).first().waitFor();
    if (await cards.count()) {
      assert.equal(await cards.count(), 3);
      await board.tap(cards.first());
      await page.locator(".card.turned").nth(1).waitFor();
      battles++;
      continue;
    }
    // An attack, else on towards the other side and back.
    const bold = board.points(":is(.success, .danger)");
    const cells = (await bold.count()) ? bold : board.points();
    assert.match((await cells.first().getAttribute("aria-label")) ?? "", /^[a-g]\d/);
    await board.tap(turn % 8 < 5 ? cells.last() : cells.first());
    if (await page.getByRole("dialog").isVisible()) await board.tap(page.locator("dialog button").first());
    await sleep(PAUSE_MS);
  }
  context.diagnostic(`${battles} battles`);
  await assertReplays(board);
  await playground.buttons("Rematch").waitFor();
});

test("a turn goes from the page to Discord and back, and outlasts a restart", async (context) => {
  const { playground, board } = await start(context, "/hockey new computer:easy");
  const waiting = board.page.locator("#figures :enabled");
  await reachATurn(board);
  await board.tap(board.points(".skate:not(.success)").first());
  await playground.click("Continue here");
  await playground.click("✋");
  await waiting.nth(4).waitFor({ state: "detached" });

  await playground.makeTrouble("Restart the bot");
  await board.page.getByText("No connection").waitFor();
  const prompt = await board.prompt();
  await board.points(".skate").first().tap();
  await board.page.getByText("nothing was played").waitFor();
  await board.page.locator("body[data-trouble='']").waitFor();
  assert.equal(await board.prompt(), prompt);
  await board.tap(board.button("Take back"));
  assert.equal(await waiting.count(), 5);
  assert.deepEqual(board.errors, []);
});

test("a figure is dragged to line up, and a turn is played by keyboard on a wide screen", async (context) => {
  const { board } = await start(context, "/hockey new computer:easy", {
    viewport: { width: 1280, height: 800 },
  });
  const { page } = board;
  await board.awaitsMe();
  await board.button(/^k1[24]: \w+ 1$/).hover();
  await page.mouse.down();
  await board
    .button(/^m13|^m12|^m14/)
    .first()
    .hover();
  await page.mouse.up();
  await board.button(/^m1\d: \w+ 1$/).waitFor();
  await reachATurn(board);

  const prompt = await board.prompt();
  await page.locator("#board").focus();
  await page.keyboard.press("Tab");
  assert.match((await page.locator(":focus").getAttribute("aria-label")) ?? "", /\b[a-m]\d+\b/);
  await board.points(".skate:not(.success)").first().focus();
  await page.locator("#forecast polyline").first().waitFor({ state: "attached" });
  await page.keyboard.press("Enter");
  await page.locator(`body[data-prompt="${prompt + 1}"] #targets :focus`).waitFor();
  assert.deepEqual(board.errors, []);
});

test("the page works behind nginx under a path, as the manual sets it up", async (context) => {
  const { playground, board } = await start(context, "/capella new computer:easy");
  const link = new URL(board.page.url());
  const proxy = await behindNginx(link.host);
  context.after(proxy.stop);
  const proxied = await LiveBoard.at(playground, `${proxy.url}${link.hash}`);
  await proxied.awaitsMe();
  const prompt = await proxied.prompt();
  await proxied.tap(proxied.points().first());
  await board.page.waitForFunction((old) => Number(document.body.dataset.prompt) > old, prompt);

  const stranger = await LiveBoard.at(playground, `${proxy.url}#wrong`, { ...PHONE, locale: "uk" });
  await stranger.page.getByText("Це посилання не діє").waitFor();
  assert.ok(await stranger.page.locator("#match").isHidden());
  assert.doesNotMatch(proxy.log(), new RegExp(link.hash.slice(1)));
  assert.match(proxy.log(), /GET \/faceoff\/main.js/);
});

test("a set is uploaded on the page, reported on, and played on the live board", async (context) => {
  const playground = await Playground.start({ width: 400, height: 800 });
  context.after(() => playground.stop());
  await playground.actAs("Moderator");
  await playground.commandWithFile(
    "/workshop add",
    fileURLToPath(new URL("../cases/small-set.toml", import.meta.url)),
  );
  await playground
    .message("Is it fair?")
    .getByRole("img", { name: /Where battles happen: d\d/ })
    .waitFor();
  await playground.command("/capella new computer:easy set:deep *red*");
  await playground.openThread();
  const board = await LiveBoard.open(playground, PHONE);
  await board.awaitsMe();
  const [cards, prompt] = [board.page.locator("button.card"), await board.prompt()];
  await board.tap(cards.or(board.points()).first());
  await board.page.locator(`body:not([data-prompt="${prompt}"])`).waitFor();
  assert.equal(await board.page.locator(".cell:not(.target)").count(), 8);
  assert.deepEqual([...playground.errors, ...board.errors], []);
});
