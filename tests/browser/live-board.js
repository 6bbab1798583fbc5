// Works the live board in Chromium, for tests and for screenshots.

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */
/** @import { Playground } from "./playground.js" */

/** @type {BrowserContextOptions} */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class LiveBoard {
  /** @type {string[]} Script errors, and whatever the security policy blocked. */
  errors = [];
  /** @type {Map<string, number>} The size of everything that was loaded, by its address. */
  loaded = new Map();

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on(
      "console",
      (line) => /Content Security Policy/.test(line.text()) && this.errors.push(line.text()),
    );
    page.on("response", (it) => this.loaded.set(it.url(), Number(it.headers()["content-length"])));
  }

  /**
   * Asks for a link as the playground's present user, in its open thread, and follows it.
   * @param {Playground} playground
   * @param {BrowserContextOptions} device
   */
  static async open(playground, device = PHONE, label = "Open board") {
    const links = playground.page.locator("article .row > a[target=_blank]");
    const known = await links.count();
    await playground.click(label);
    return LiveBoard.at(playground, (await links.nth(known).getAttribute("href")) ?? "", device);
  }

  /**
   * @param {Playground} playground
   * @param {string} url
   * @param {BrowserContextOptions} device
   */
  static async at(playground, url, device = PHONE) {
    const board = new LiveBoard(await playground.browser.newPage(device));
    board.page.setDefaultTimeout(45_000);
    await board.page.goto(url);
    await board.page
      .locator("body[data-trouble=''], body[data-trouble=live-denied]")
      .waitFor({ state: "attached" });
    return board;
  }

  /**
   * The points that can be tapped.
   * @param {string} kind Such as ".skate" or ".success".
   */
  points(kind = "") {
    return this.page.locator(`#targets button${kind}`);
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name });
  }

  /**
   * Touches it, and waits for the answer.
   * @param {Locator} button
   */
  async tap(button) {
    await button.tap();
    await this.settled();
  }

  settled() {
    return this.page.locator("body:not(.busy)").waitFor();
  }

  /** Waits for one's own move. Returns false once the match is over. */
  async awaitsMe() {
    await this.page.locator("body.awaited, #replay:not([hidden])").first().waitFor();
    return this.page.locator("#replay").isHidden();
  }

  prompt() {
    return this.page.evaluate(() => Number(document.body.dataset.prompt));
  }
}
