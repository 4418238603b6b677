import assert from "node:assert/strict";
import { test } from "node:test";
import { boardAfter, dealt, desktop, gameFile, inBrowser, LINK, PHONE, until } from "./player.js";

const begin = inBrowser();
const MOVES = "LDRDLDRULDLDRDRDLULDRDLDRDULDRDL";
const literally = (text) => new RegExp(text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));

for (const size of ["4x4", "3x3", "4x3", "2x4", "5x5"]) {
  test(`on ${size} a seed gives the desktop's game, and the mentor the desktop's hint`, async (t) => {
    const player = await (await begin(t)).open({ files: dealt(size) });
    const moves = MOVES.slice(0, size === "2x4" ? 12 : 24);
    await player.play(moves);
    await player.waitUntilShowing(boardAfter(moves, "--size", size));
    await player.keys("h");
    const hint = JSON.parse(desktop("hint", "--json", "--seed", "7", "--size", size, "--moves", moves));
    await player.find(literally(hint.reasons[hint.best].text));
  });
}

test("a whole game ends in a lesson, a review, statistics and a new game", async (t) => {
  const player = await (await begin(t)).open({ suffix: LINK });
  const moves = "LURD".repeat(90);
  await player.play(moves);
  await player.waitUntilShowing(boardAfter(moves));
  const review = JSON.parse(desktop("review", "--json", "--seed", "7", "--moves", moves));
  await player.press(/^Review/);
  await player.find(new RegExp(`${Math.round(review.accuracy)}\\s?%`));
  await player.keys("Escape", "m");
  await player.press(/^Statistics/);
  await player.find(/^Accuracy.*\d/);
  await player.keys("Escape", "Escape", "Alt+n");
  await player.find(/^Score: 0/);
});

test("the engine is fetched only when it is asked for, with its progress shown", async (t) => {
  const { open, host } = await begin(t);
  const player = await open({ suffix: LINK });
  await player.waitUntilInstalled();
  await player.play(MOVES);
  await player.keys("h");
  await player.find(/^All four moves/);
  assert(!host.requests.some((name) => /4x4.*weights/.test(name)));

  host.holdBack = /4x4.*weights/;
  await player.keys("m");
  await player.press(/^Settings/);
  await player.press(/^Engine/);
  await player.keys("Escape", "Escape");
  await player.find(/^Fetching the coach: (49|50)%/);
  host.holdBack = null;
  await player.waitUntilGone(/^Fetching/);
  const hint = JSON.parse(desktop("hint", "--json", "--coach", "engine", "--seed", "7", "--moves", MOVES));
  await player.find(new RegExp(`^(Best move: )?${hint.best}`, "i"));
});

test("autoplay, a drill and the daily game's par are worked out in workers", async (t) => {
  const player = await (await begin(t)).open({ suffix: LINK });
  await player.waitUntilInstalled();
  let started = 0;
  player.page.on("workercreated", () => started++);
  const sum = async () => (await player.board()).flat().reduce((a, b) => a + b);
  await player.keys("p");
  await until("autoplay's moves", async () => (await sum()) > 20);
  await player.keys("Escape", "m");
  await player.press(/^Practice/);
  await player.press(/^Drills/);
  await player.keys("Enter");
  await until("a drill's board", async () => (await sum()) > 128);
  await player.keys("Escape", "Escape", "Escape", "Escape", "m");
  await player.press(/^Daily/);
  await player.press(/^Play/);
  await player.play("LURD".repeat(150));
  await player.find(/[Pp]ar:? \d/);
  await until("the idle worker to end", () => started >= 2 && player.page.workers().length === 1);
  const before = started;
  await player.keys("Alt+n");
  await player.play("LURD".repeat(150));
  await until("another to take its place", () => started > before);
});

test("a strict game's clock runs, and goes on through a reload", async (t) => {
  const player = await (await begin(t)).open();
  await player.keys("m");
  await player.press(/^Strict/);
  await player.keys("Escape");
  await player.play("LURD");
  await player.find(/0:0[2-9]/);
  await player.reload();
  await player.find(/0:(0[3-9]|[1-5]\d)/);
  await player.keys("h");
  await player.find(/strict game/i, ({ role }) => role === "alert");
});

test("on a phone swipes move tiles and never the page, and Back closes one panel at a time", async (t) => {
  const player = await (await begin(t)).open({ suffix: LINK, viewport: PHONE });
  for (const move of "LURD") await player.swipe(move);
  await player.waitUntilShowing(boardAfter("LURD"));
  assert.deepEqual(await player.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);

  const back = () => player.page.evaluate(() => history.back());
  const dialogs = async () => (await player.elements()).filter(({ role }) => role === "dialog").map(({ name }) => name);
  const waitForDialog = (name) => until(name, async () => String(await dialogs()) === name);
  await player.press(/^Menu/);
  await player.press(/^Statistics/);
  await waitForDialog("Statistics");
  await back();
  await waitForDialog("Menu");
  await back();
  await waitForDialog("");

  // A panel that is closed another way leaves no step in the history.
  await player.press(/^Menu/);
  await player.press(/^Close/);
  await waitForDialog("");
  await until("the history", () => player.page.evaluate(() => history.state === null));
});

test("a phone's notch and bar are kept clear", async (t) => {
  const prepare = async (page) => {
    const session = await page.createCDPSession();
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  };
  const player = await (await begin(t)).open({ suffix: LINK, viewport: PHONE, prepare });
  const place = await player.page.$eval("canvas", (canvas) => [canvas.getBoundingClientRect().y, canvas.height]);
  assert.deepEqual(place, [47, 2 * (800 - 47 - 34)]);
  await player.press(/^Menu/);
  await player.find(/^Statistics/);
});

test("a screen reader gets the grid, the controls and each move, and can press and focus", async (t) => {
  const { page } = await (await begin(t)).open({ files: { "games/a.2048": gameFile("2 2 0/0 0 0/0 0 8") } });
  const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
  const nodes = flat(await page.accessibility.snapshot({ interestingOnly: false }));
  const named = (role) => nodes.filter((node) => node.role === role).map((node) => node.name);
  assert.deepEqual([named("grid").length, named("row").length, named("gridcell").length], [1, 3, 9]);
  assert.match(named("gridcell")[8], /^8/);
  assert.deepEqual(named("button"), ["Undo", "Hint", "New game", "Menu"]);

  await page.keyboard.press("ArrowLeft");
  await until("the announcement", () => page.$eval("[role=status]", (status) => /4/.test(status.textContent)));
  await page.$eval("[aria-label=Menu]", (button) => button.click());
  await page.waitForSelector("[role=dialog][aria-modal=true] :focus");
  await page.$eval("[aria-label=Settings]", (button) => button.focus());
  await page.keyboard.press("Enter");
  await page.waitForSelector("[role=dialog][aria-label=Settings] [role=radio][aria-checked=true]");
});

test("Tab leads through the controls and then out of the page", async (t) => {
  const { page } = await (await begin(t)).open({ files: dealt("4x4") });
  await page.evaluate(() => addEventListener("keydown", (event) => Object.assign(window, { lastKey: event })));
  const visited = [];
  await until("the way out", async () => {
    await page.keyboard.press("Tab");
    if (!(await page.evaluate(() => window.lastKey.defaultPrevented))) return true;
    await page.evaluate(() => new Promise((done) => setTimeout(done, 200)));
    visited.push(await page.evaluate(() => document.activeElement.ariaLabel));
  });
  assert.deepEqual(visited.slice(-3), ["Hint", "New game", "Menu"]);
});

test("it speaks the browser's language", async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "languages", { value: ["ru-RU"] }));
  const player = await (await begin(t)).open({ prepare });
  await player.find(/^Меню/);
  assert.equal(await player.page.$eval("html", (html) => html.lang), "ru");
});
