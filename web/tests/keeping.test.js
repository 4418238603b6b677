import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { boardAfter, desktop, inBrowser, LINK, until } from "./player.js";

const begin = inBrowser();
const LONG = "LDRD".repeat(70);
const wide = { "games/wide.2048": "glass2048 game 4\nsize 6x6\nseed 7\norigin seed\nplay\n" };

/** How many letters of games are in localStorage itself. */
const unshelved = ({ page }) =>
  page.evaluate(
    () =>
      Object.entries(localStorage)
        .flatMap(([key, text]) => (/games\//.test(key) ? text : []))
        .join("").length,
  );

/** Backs up, and returns the folder in which the desktop has restored that. */
async function carryToDesktop(player, folder) {
  await player.keys("m");
  await player.press(/^Games/);
  await player.press(/^Back up/);
  const name = await until("the download", () => readdirSync(folder).find((name) => /^glass2048-.*json$/.test(name)));
  desktop("restore", join(folder, name), "--data-dir", join(folder, "desktop"));
  return join(folder, "desktop");
}

test("each move survives a reload, a closed tab and a crash that follow it at once", async (t) => {
  const { open } = await begin(t);
  let player = await open({ suffix: LINK });
  await player.page.evaluate(() => addEventListener("keydown", () => location.reload()));
  await Promise.all([player.page.waitForNavigation(), player.play("L")]);
  await player.waitUntilShowing(boardAfter("L"));
  await player.play("U");
  await player.page.close();
  player = await open();
  await player.waitUntilShowing(boardAfter("LU"));
  await player.play("R");
  const session = await player.page.createCDPSession();
  await Promise.race([
    session.send("Page.crash").catch(() => {}),
    new Promise((end) => player.page.once("error", end)),
  ]);
  await (await open()).waitUntilShowing(boardAfter("LUR"));
});

test("two tabs take up each other's moves, also of a game that is partly on the shelf", async (t) => {
  const { open, folder } = await begin(t);
  const [second, first] = [await open({ files: wide }), await open()];
  await first.play(LONG);
  await until("the shelf", async () => (await unshelved(first)) < 2000);
  await first.play("U");
  await second.page.bringToFront();
  await second.waitUntilShowing(boardAfter(`${LONG}U`, "--size", "6"));
  await second.play("LD");
  await first.page.bringToFront();
  await first.waitUntilShowing(boardAfter(`${LONG}ULD`, "--size", "6"));
  await first.reload();
  await first.waitUntilShowing(boardAfter(`${LONG}ULD`, "--size", "6"));
  assert.equal(readdirSync(join(await carryToDesktop(first, folder), "games")).length, 1);
});

test("two tabs that both move from one position lose neither line", async (t) => {
  const { open, folder } = await begin(t);
  const first = await open({ suffix: LINK });
  await first.play("L");
  const second = await open();
  await second.play("U");
  await first.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" })));
  const games = join(await carryToDesktop(second, folder), "games");
  const boards = readdirSync(games).map((name) =>
    String(JSON.parse(desktop("show", "--json", join(games, name))).board),
  );
  assert.deepEqual(boards.sort(), [String(boardAfter("LU")), String(boardAfter("LR"))].sort());
});

test("full storage gets Not saving, and saving catches up when there is room", async (t) => {
  const player = await (await begin(t)).open({ suffix: LINK });
  await player.page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1; size /= 2) {
      try {
        localStorage[`other ${count++}`] = "x".repeat(size);
      } catch {}
    }
  });
  await player.play("LURDLU");
  await player.find(/^Not saving: this site's storage in the browser is full/);
  const asksBeforeLeaving = () =>
    player.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert(await asksBeforeLeaving());
  await player.page.evaluate(() => localStorage.removeItem("other 1"));
  await player.waitUntilGone(/^Not saving/);
  assert(!(await asksBeforeLeaving()));
  await player.reload();
  await player.waitUntilShowing(boardAfter("LURDLU"));
});

test("refused storage gets Not saving, and a backup still has the game", async (t) => {
  const { open, folder } = await begin(t);
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      const get = () => {
        throw new DOMException("refused", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    });
  const player = await open({ suffix: LINK, prepare });
  await player.play("LURD");
  await player.find(/^Not saving/, ({ role }) => role === "button");
  const shown = JSON.parse(desktop("show", "--json", "--data-dir", await carryToDesktop(player, folder)));
  assert.deepEqual(shown.board, boardAfter("LURD"));
});

test("a desktop's backup that is larger than localStorage comes over whole, and outlives localStorage", async (t) => {
  const { open, folder } = await begin(t);
  const [games, count] = [join(folder, "old/games"), 60];
  mkdirSync(games, { recursive: true });
  const game = desktop("export", "-", "--seed", "7", "--size", "8", "--moves", "LDRD".repeat(25_000));
  for (let number = 0; number < count; number++) {
    writeFileSync(join(games, `${number}.2048`), game.replace(/^id .*/m, `id ${String(number).padStart(16, "0")}`));
  }
  desktop("backup", join(folder, "old.json"), "--data-dir", join(folder, "old"));
  const player = await open();
  await player.openFile(join(folder, "old.json"));
  const kept = () =>
    player.page.evaluate(() => Object.keys(localStorage).filter((key) => /games\/8x8/.test(key)).length);
  await until("every game", async () => (await kept()) === count && (await unshelved(player)) < 5000);
  await player.page.goto("about:blank");
  const later = await open({ files: {}, prepare: (page) => page.evaluate(() => localStorage.clear()) });
  assert.equal(readdirSync(join(await carryToDesktop(later, folder), "games")).length, count);
});

test("a dropped file opens, and a bad one is named", async (t) => {
  const player = await (await begin(t)).open();
  const drop = (name, text) =>
    player.page.evaluate(
      (name, text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      name,
      text,
    );
  await drop("game.2048", desktop("export", "-", "--seed", "7", "--moves", "LURD"));
  await player.waitUntilShowing(boardAfter("LURD"));
  await drop("<b>notes.txt", "nothing to see");
  await player.find(/^Cannot open that: <b>notes.txt/);
});
