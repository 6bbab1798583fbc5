// The real bot, played on the playground's page.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Playground } from "./playground.js";

const CELL = /\b[a-e]\d$/;

/** @param {TestContext} context */
async function startOnAPhone(context) {
  const playground = await Playground.start({ width: 400, height: 800 });
  context.after(() => playground.stop());
  return playground;
}

/**
 * Makes the move that `label` names, as whoever the current board mentions.
 * @param {Playground} playground
 * @param {RegExp} label
 */
async function move(playground, label) {
  const { page } = playground;
  const live = playground
    .messages()
    .filter({ has: page.locator(".row > button:enabled", { hasText: CELL }) });
  const board = page.locator(`#${await live.last().getAttribute("id")}`);
  await playground.actAs("Ann");
  if (!(await board.getAttribute("class"))?.includes("mentioning")) await playground.actAs("Ben");
  await playground.click(board.getByRole("button", { name: label }).first());
  await board.getByRole("button", { name: label }).first().waitFor({ state: "detached" });
}

test("two people fight a battle of Alpha Capella, from the challenge to the reveal", async (context) => {
  const playground = await startOnAPhone(context);
  const { page } = playground;
  await startADuel(playground);

  // Whoever won the toss, the first two moves each end next to an enemy.
  await move(playground, /^c[15]$/);
  await move(playground, /^c[15]$/);
  await move(playground, /⚔️/);

  const played = [];
  for (const name of ["Ann", "Ben"]) {
    await playground.actAs(name);
    await playground.openDms();
    const cards = playground.buttons();
    await cards.first().waitFor();
    assert.equal(await cards.count(), 3);
    played.push((await cards.first().innerText()).replace(/[^A-Za-z ]/g, "").trim());
    await playground.click(cards.first());
  }

  await playground.openThread();
  const reveal = playground.message(/ beats | tie at /);
  await reveal.waitFor();
  const picture = reveal.locator("figure img").first();
  const told = `${await reveal.innerText()} ${await picture.getAttribute("alt")}`;
  for (const card of played) assert.ok(told.includes(card), `${card} is missing from: ${told}`);
  await picture.evaluate((/** @type {HTMLImageElement} */ image) => image.decode());

  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
  assert.equal(await page.locator("#status").textContent(), "");
  assert.deepEqual(playground.errors, []);
});

test("markdown is drawn, and anything else stays text", async (context) => {
  const { page } = await startOnAPhone(context);
  const cases = {
    "**a** *b* `*c*`": "<p><strong>a</strong> <em>b</em> <code>*c*</code></p>",
    "\\*a\\* snake_case_name": "<p>*a* snake_case_name</p>",
    "-# a\n> b\n- c": '<small>a</small><blockquote><p>b\n</p></blockquote><ul><li class="">c</li></ul>',
    "<img src=x>": "<p>&lt;img src=x&gt;</p>",
    "[a](javascript:b)": "<p>[a](javascript:b)</p>",
    "<@7>": '<p><bdi class="mention">@&lt;b&gt;**Ann**</bdi></p>',
  };
  const drawn = await page.evaluate(async (texts) => {
    const { markdown } = await import(`${location.origin}/markdown.js`);
    const view = { users: [{ id: "7", name: "<b>**Ann**" }], bot: {} };
    return texts.map((text) => {
      const holder = document.createElement("div");
      holder.append(...markdown(text, view));
      return holder.getHTML();
    });
  }, Object.keys(cases));
  assert.deepEqual(drawn, Object.values(cases));
});

/**
 * Starts a skirmish between Ann and Ben, and opens its thread.
 * @param {Playground} playground
 */
async function startADuel(playground) {
  await playground.command("/capella new opponent:@Ben map:skirmish");
  await playground.actAs("Ben");
  await playground.click("Accept");
  await playground.openThread();
}

test("a match outlives a restart, a dropped gateway, failing requests and a locked thread", async (context) => {
  const playground = await startOnAPhone(context);
  const { page } = playground;
  assert.equal(await page.locator("#trouble").getAttribute("open"), null);
  await startADuel(playground);

  for (const trouble of ["Restart the bot", "Drop the gateway for 5 s"]) {
    const offline = page.locator("body[data-online=false]").waitFor({ state: "attached" });
    await playground.makeTrouble(trouble);
    await offline;
    await page.locator("body[data-online=true]").waitFor();
    await move(playground, /^c[15]$/);
  }

  await playground.makeTrouble("Fail the next 5 requests");
  await playground.makeTrouble("Lock this thread");
  await playground.openChannel("general");
  await playground.message("thread was locked").waitFor();
  assert.match(playground.binary.log(), /status 503/);
  await move(playground, /⚔️/);

  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
  assert.equal(await page.locator("#status").textContent(), "");
  assert.deepEqual(playground.errors, []);
});

test("a deleted thread's match goes on in its channel, and the second server knows nothing of it", async (context) => {
  const playground = await startOnAPhone(context);
  await startADuel(playground);
  await playground.makeTrouble("Delete this thread");
  await playground.message("thread was deleted").waitFor();

  await playground.openChannel("club");
  await playground.command("/match board match:1");
  await playground.message("no such match").waitFor();

  const referees = playground.page.locator("#channels a", { hasText: "referees" });
  assert.equal(await referees.count(), 0);
  await playground.actAs("Referee");
  assert.equal(await referees.count(), 1);
});

test("/help fits a phone's screen in every language", async (context) => {
  const playground = await startOnAPhone(context);
  for (const [language, heading] of [
    ["English", "referees two"],
    ["Українська", "судить дві"],
    ["Русский", "судит две"],
  ]) {
    await playground.command("/preferences");
    await playground.select(language);
    await playground.command("/help");
    const box = await playground.message(heading).boundingBox();
    assert.ok(box && box.height < 740, `${language}: ${box?.height} px`);
  }
});
