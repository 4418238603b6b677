// A player at a tab. They use real keys and touches, and read the screen as a screen reader does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startChromium } from "./browsers.js";
import { startHost, TARGET } from "./host.js";

export const PHONE = { width: 390, height: 800, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const LINK = "#glass2048/4x4/7/21172/8b34";
export const ARROWS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };
const PATIENCE = 60_000;

/** What the desktop's program prints. */
export function desktop(...words) {
  return execFileSync(join(TARGET, "debug/glass2048"), words, { maxBuffer: 1 << 28 }).toString();
}

export function boardAfter(moves, ...options) {
  return JSON.parse(desktop("show", "--json", "--seed", "7", "--moves", moves, ...options)).board;
}

export function gameFile(board, score = 0) {
  const rows = board.split("/");
  const size = `${rows.length}x${rows[0].split(" ").length}`;
  return `glass2048 game 4\nsize ${size}\nseed 0\nboard ${board}\nscore ${score}\norigin typed\nplay\n`;
}

/** The files of a game on seed 7 that has yet to be played. */
export function dealt(size) {
  return {
    "games/dealt.2048": `glass2048 game 4\nsize ${size}\nseed 7\norigin seed\nplay\n`,
    "records.txt": "glass2048 records 2\nlast dealt\nend\n",
  };
}

export async function until(what, look) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${typeof what === "function" ? await what() : what}`);
}

/** Returns what gives each test a host, and a profile with nothing stored. */
export function inBrowser(start = startChromium) {
  let browser;
  before(async () => {
    browser = await start();
  });
  after(() => browser.close());
  return async (test) => {
    mkdirSync(join(TARGET, "tmp"), { recursive: true });
    const folder = mkdtempSync(join(TARGET, "tmp/web-"));
    const downloadBehavior = start === startChromium ? { policy: "allow", downloadPath: folder } : undefined;
    const [host, profile] = [await startHost(), await browser.createBrowserContext({ downloadBehavior })];
    const errors = [];
    test.after(async () => {
      await profile.close();
      host.close();
      rmSync(folder, { recursive: true });
      assert.deepEqual(errors, []);
    });
    const open = (options) => Player.open(profile, host, errors, { isChromium: start === startChromium, ...options });
    return { host, profile, folder, open };
  };
}

class Player {
  /** `files` are stored before the page first loads, and `prepare` may set the tab up further. */
  static async open(profile, host, errors, options) {
    const { suffix = "", viewport = { width: 492, height: 636 }, files, prepare, waits = true } = options;
    const page = await profile.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("dialog", (dialog) => dialog.accept());
    await page.setViewport(viewport);
    if (options.isChromium) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    if (files) {
      await page.goto(`${host.origin}/blank`);
      await page.evaluate((files) => {
        for (const [name, text] of Object.entries(files)) localStorage[`glass2048/${name}`] = `1 0\n${text}`;
      }, files);
    }
    await prepare?.(page);
    await page.goto(host.address + suffix);
    const player = Object.assign(new Player(), { page });
    if (waits) await player.waitForBoard();
    return player;
  }

  waitForBoard() {
    return this.page.waitForSelector("[role=grid]", { timeout: PATIENCE });
  }

  async reload() {
    await this.page.reload();
    await this.waitForBoard();
  }

  async play(moves) {
    for (const move of moves) await this.page.keyboard.press(ARROWS[move]);
  }

  /** As in `keys("Control+z", "h")`. */
  async keys(...chords) {
    for (const keys of chords.map((chord) => chord.split("+"))) {
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
  }

  async swipe(move) {
    const { x, y } = await this.middleOf(/^Board/);
    const [right, down] = { L: [-1, 0], R: [1, 0], U: [0, -1], D: [0, 1] }[move];
    await this.page.touchscreen.touchStart(x, y);
    for (const step of [40, 80, 120]) await this.page.touchscreen.touchMove(x + right * step, y + down * step);
    await this.page.touchscreen.touchEnd();
  }

  /** With the mouse, which unlike a key brings up no focus ring. */
  async dragRight() {
    const { x, y } = await this.middleOf(/^Board/);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + 120, y);
    await this.page.mouse.up();
    await this.page.mouse.move(1, 1);
  }

  /** The mirror's elements, in reading order. */
  elements() {
    return this.page.$$eval("#mirror div", (elements) =>
      elements.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const name = element.getAttribute("aria-label") ?? element.textContent;
        const takesFocus = element.hasAttribute("tabindex");
        return { name, role: element.getAttribute("role"), takesFocus, x: x + width / 2, y: y + height / 2 };
      }),
    );
  }

  async find(pattern, isWanted = () => true) {
    const names = async () => (await this.elements()).map(({ name }) => name).join(" | ");
    const look = async () => (await this.elements()).findLast((each) => pattern.test(each.name) && isWanted(each));
    return until(async () => `${pattern} among ${await names()}`, look);
  }

  async waitUntilGone(pattern) {
    await until(`${pattern} to go`, async () => !(await this.elements()).some(({ name }) => pattern.test(name)));
  }

  middleOf(pattern) {
    return this.find(pattern, ({ takesFocus }) => takesFocus);
  }

  /** By touch on a phone. It waits first, since a sheet that has only just appeared takes no press. */
  async press(pattern) {
    await this.middleOf(pattern);
    await sleep(500);
    const { x, y } = await this.middleOf(pattern);
    await (this.page.viewport().hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  board() {
    return this.page.$$eval("[role=grid] [role=row]", (rows) =>
      rows.map((row) => [...row.children].map((cell) => Number.parseInt(cell.textContent, 10) || 0)),
    );
  }

  async waitUntilShowing(board) {
    const shown = async () => JSON.stringify(await this.board());
    await until(
      async () => `${JSON.stringify(board)} in place of ${await shown()}`,
      async () => (await shown()) === JSON.stringify(board),
    );
  }

  async openFile(path) {
    await this.keys("m");
    await this.press(/^Games/);
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.press(/^Open a file/)]);
    await chooser.accept([path]);
  }

  waitUntilInstalled() {
    return until("the service worker", () => this.page.evaluate(() => navigator.serviceWorker.controller !== null));
  }
}
