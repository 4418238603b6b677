import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./host.js";
import { boardAfter, dealt, desktop, inBrowser, LINK, until } from "./player.js";

const begin = inBrowser();
const LONG = "LDRD".repeat(70);

/** How many letters of games are in localStorage itself. */
const unshelved = ({ page }) =>
  page.evaluate(
    () =>
      Object.entries(localStorage)
        .flatMap(([key, text]) => (/games\//.test(key) ? text : []))
        .join("").length,
  );

const gamesIn = (folder) => JSON.parse(desktop("games", "--json", "--data-dir", folder));

/** Leaves room for so many letters in localStorage. */
function fill({ page }, room) {
  return page.evaluate((room) => {
    let length = 0;
    for (let step = 1 << 23; step >= 1; step /= 2) {
      try {
        localStorage.other = "x".repeat(length + step);
        length += step;
      } catch {}
    }
    localStorage.other = "x".repeat(length - room);
  }, room);
}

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

test("what the first release of the site stored opens whole", async (t) => {
  const stored = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/browser-storage-1.json"), "utf8"));
  const putBack = async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    const request = indexedDB.open("glass2048", 1);
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore("files");
      for (const [name, file] of Object.entries(stored.indexedDB)) files.put(file, name);
    };
    await new Promise((opened) => request.addEventListener("success", opened));
    request.result.close();
  };
  const { open, host } = await begin(t);
  const prepare = async (page) => {
    await page.goto(`${host.origin}/blank`);
    await page.evaluate(putBack, stored);
  };
  const player = await open({ prepare });
  await player.waitUntilShowing(boardAfter(`${LONG}UL`, "--size", "6"));
});

test("two tabs take up each other's moves, also of a game that is partly on the shelf", async (t) => {
  const { open, folder } = await begin(t);
  const [second, first] = [await open({ files: dealt("6x6") }), await open()];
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
  assert.equal(gamesIn(await carryToDesktop(first, folder)).length, 1);
});

test("when localStorage falls behind the shelf, as after a power cut, the shelved moves come back", async (t) => {
  const player = await (await begin(t)).open({ files: dealt("6x6") });
  await player.play("L");
  const early = await player.page.evaluate(() => localStorage["glass2048/games/dealt.2048"]);
  await player.play(LONG);
  await player.reload();
  await until("the shelf", async () => (await unshelved(player)) < 400);
  const { length } = await player.page.evaluate(
    () => /\n(.*)/s.exec(localStorage["glass2048/games/dealt.2048"])[1].match(/^[LURD] /gm) ?? [],
  );
  await player.page.evaluate((early) => localStorage.setItem("glass2048/games/dealt.2048", early), early);
  await player.reload();
  const shown = () => player.board().then((board) => board.flat().reduce((a, b) => a + b));
  const whole = boardAfter(`L${LONG}`, "--size", "6")
    .flat()
    .reduce((a, b) => a + b);
  // Only the few moves that had not reached the shelf are gone, and each added at most 4.
  assert((await shown()) >= whole - 4 * length);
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
  await fill(player, 0);
  await player.play("LURDLU");
  await player.find(/^Not saving: this site's storage in the browser is full/);
  const asksBeforeLeaving = () =>
    player.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert(await asksBeforeLeaving());
  await player.page.evaluate(() => localStorage.removeItem("other"));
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

test("a desktop's backup that is larger than localStorage's room comes over whole, and outlives localStorage", async (t) => {
  const { open, folder } = await begin(t);
  const [games, count] = [join(folder, "old/games"), 60];
  mkdirSync(games, { recursive: true });
  const game = desktop("export", "-", "--seed", "7", "--size", "8", "--moves", "LDRD".repeat(1000));
  for (let number = 0; number < count; number++) {
    writeFileSync(join(games, `${number}.2048`), game.replace(/^id .*/m, `id ${String(number).padStart(16, "0")}`));
  }
  desktop("backup", join(folder, "old.json"), "--data-dir", join(folder, "old"));
  const player = await open();
  await fill(player, 100_000);
  await player.openFile(join(folder, "old.json"));
  const kept = () =>
    player.page.evaluate(() => Object.keys(localStorage).filter((key) => /games\/8x8/.test(key)).length);
  await until("every game", async () => (await kept()) === count && (await unshelved(player)) < 5000);
  await player.page.goto("about:blank");
  const later = await open({ files: {}, prepare: (page) => page.evaluate(() => localStorage.clear()) });
  assert.equal(gamesIn(await carryToDesktop(later, folder)).length, count);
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
