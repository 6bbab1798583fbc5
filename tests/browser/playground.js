// Starts `faceoff playground` and works its page in Chromium, for tests and for screenshots.

/** @import { Browser, Locator, Page } from "playwright-core" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const PATIENCE_MS = 45_000;
const DEBUG_BUILD = fileURLToPath(new URL("../../target/debug/faceoff", import.meta.url));

function findChromium() {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names
    .flatMap((name) => directories.map((directory) => join(directory, name)))
    .find(existsSync);
  if (!found) throw new Error(`None of ${names.join(", ")} is on PATH.`);
  return found;
}

/** Runs the binary named by FACEOFF_BIN, or else the debug build, until it prints its address. */
async function startBinary() {
  const child = spawn(process.env.FACEOFF_BIN ?? DEBUG_BUILD, ["playground", "--port", "0"], { env: {} });
  process.once("exit", () => child.kill());
  let log = "";
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => (log += chunk));
    child.stdout.on("data", (chunk) => {
      const found = /http:\/\/127\.0\.0\.1:\d+\//.exec((log += chunk));
      if (found) resolve(found[0]);
    });
    child.once("error", reject).once("exit", () => reject(new Error(`faceoff playground ended:\n${log}`)));
    setTimeout(
      () => reject(new Error(`faceoff playground printed no address:\n${log}`)),
      PATIENCE_MS,
    ).unref();
  });
  return { child, url, log: () => log };
}

export class Playground {
  /** @type {string[]} Script errors on the page, and whatever its security policy blocked. */
  errors = [];

  /**
   * @param {Awaited<ReturnType<typeof startBinary>>} binary
   * @param {Browser} browser
   * @param {Page} page
   */
  constructor(binary, browser, page) {
    this.binary = binary;
    this.browser = browser;
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on(
      "console",
      (line) => /Content Security Policy/.test(line.text()) && this.errors.push(line.text()),
    );
  }

  /** Resolves once the bot is online. */
  static async start({ width = 1100, height = 900, scale = 1 } = {}) {
    const executablePath = findChromium();
    const binary = await startBinary();
    const browser = await chromium.launch({ executablePath }).catch((error) => {
      binary.child.kill();
      throw error;
    });
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale });
    const playground = new Playground(binary, browser, page);
    try {
      await page.goto(binary.url);
      await page.locator("body[data-online=true]").waitFor();
    } catch (cause) {
      await playground.stop();
      throw new Error(`The bot did not come online:\n${binary.log()}`, { cause });
    }
    return playground;
  }

  async stop() {
    await this.browser.close();
    if (this.binary.child.kill()) await once(this.binary.child, "exit");
  }

  /** @param {string} name Such as "Ben" or "Moderator". */
  async actAs(name) {
    await this.page.getByLabel("Playing as").selectOption({ label: name });
    await this.#arrive();
  }

  /** @param {string} name */
  openChannel(name) {
    return this.#open(this.page.locator("#channels a.text", { hasText: name }));
  }

  /** Opens the last thread in the list, as soon as there is one. */
  openThread() {
    return this.#open(this.page.locator("#channels a.thread").last());
  }

  openDms() {
    return this.#open(this.page.locator("#channels a.dm"));
  }

  /** @param {string} line Such as "/capella new opponent:@Ben". */
  async command(line) {
    await this.page.getByLabel("Command").fill(line);
    await this.page.getByRole("button", { name: "Send", exact: true }).click();
    await this.#acknowledged();
  }

  /**
   * @param {string} line Such as "/workshop add".
   * @param {string} path
   */
  async commandWithFile(line, path) {
    await this.page.getByLabel("Command").fill(`${line} `);
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByRole("button", { name: "Attach a file" }).click();
    await (await chooser).setFiles(path);
    await this.page.waitForFunction(() =>
      [...document.querySelectorAll("input")].some(({ value }) => value.includes(" file:")),
    );
    await this.command(await this.page.getByLabel("Command").inputValue());
  }

  /** The messages in the open channel, oldest first. */
  messages() {
    return this.page.locator("article");
  }

  /** @param {string | RegExp} text */
  message(text) {
    return this.messages().filter({ hasText: text }).last();
  }

  /**
   * The enabled buttons in messages whose emoji and label contain `text`.
   * @param {string | RegExp} text
   */
  buttons(text = "") {
    return this.page.locator("article .row > button:enabled", { hasText: text });
  }

  /** @param {string | RegExp | Locator} button Given a text, the newest button that has it. */
  async click(button) {
    await (
      typeof button === "string" || button instanceof RegExp ? this.buttons(button).last() : button
    ).click();
    await this.#acknowledged();
  }

  /** @param {string[]} labels Options of the newest menu that has the first of them. */
  async select(...labels) {
    const option = (/** @type {string} */ label) => this.page.locator(".options > *", { hasText: label });
    const menu = this.page.locator(".menu", { has: option(labels[0]) }).last();
    await menu.locator("summary").click();
    for (const label of labels) await menu.locator(option(label)).first().click();
    const done = menu.locator("footer button");
    if (await done.isVisible()) await done.click();
    await this.#acknowledged();
  }

  /** @param {string} label Of a button in the trouble panel. */
  async makeTrouble(label) {
    await this.#showSidebar();
    const closed = this.page.locator("#trouble:not([open]) summary");
    if (await closed.count()) await closed.click();
    await this.page.getByRole("button", { name: label }).click();
    await this.page.locator("body:not(.drawer-open)").waitFor();
  }

  /** @param {string} path */
  async screenshot(path) {
    await this.page.waitForFunction(() => [...document.images].every((image) => image.complete));
    await this.page.screenshot({ path });
  }

  async #showSidebar() {
    const drawer = this.page.locator("#drawer");
    if (await drawer.isVisible()) await drawer.click();
  }

  /** @param {Locator} entry */
  async #open(entry) {
    await this.#showSidebar();
    await entry.click();
    await this.#arrive();
  }

  async #arrive() {
    await this.page.waitForFunction(() => document.body.dataset.place === location.hash);
  }

  async #acknowledged() {
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
    const failure = (await this.page.locator(".failure").allTextContents()).join("");
    if (failure) throw new Error(`${failure}\n${this.binary.log()}`);
  }
}
