import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SITE } from "./host.js";
import { areAlike, reference, waitUntilLike } from "./pictures.js";
import { boardAfter, desktop, gameFile, inBrowser, LINK, until } from "./player.js";

const begin = inBrowser();
const MIDGAME = gameFile("0 0 2 0/4 2 0 0/8 16 32 64/1024 512 256 128", 14812);
const NEARLY_OVER = gameFile("8 2 16 32/8 64 128 0/16 256 8 32/1024 512 4 2", 14812);
const EVERY_TILE = gameFile(
  "2 4 8 16 32/1024 512 256 128 64/2048 4096 8192 16384 32768/1048576 524288 262144 131072 65536/1073741824 1099511627776 0 0 0",
);
const stored = (game, settings = "") => ({ "games/posed.2048": game, "settings.toml": settings });

for (const [backend, suffix] of Object.entries({ webgpu: "", webgl: "?webgl" })) {
  test(`${backend}: it looks as the desktop does, through resizes, zoom and rotation`, async (t) => {
    const { open, host } = await begin(t);
    const player = await open({ suffix, files: stored(MIDGAME, 'theme = "dark"') });
    assert.deepEqual(
      new Set(host.requests.filter((name) => name.endsWith(".wasm")).map((name) => name.split("/")[1])),
      new Set([backend]),
    );
    for (const [name, width, height, deviceScaleFactor] of [
      ["scale-1", 492, 636, 1],
      ["scale-1.5", 492, 636, 1.5],
      ["tall", 420, 900, 1],
      ["wide-smallest", 560, 400, 1],
    ]) {
      await player.page.setViewport({ width, height, deviceScaleFactor });
      await waitUntilLike(player, name);
    }
  });

  test(`${backend}: glass, its blur and the other themes look as on the desktop`, async (t) => {
    const { open } = await begin(t);
    const viewport = { width: 492, height: 636, deviceScaleFactor: 2 };
    await waitUntilLike(await open({ suffix, files: stored(MIDGAME), viewport }), "glass-play");

    const loser = await (await begin(t)).open({ suffix, files: stored(NEARLY_OVER) });
    await loser.dragRight();
    await waitUntilLike(loser, "glass-card-over");

    const follower = await (await begin(t)).open({ suffix, files: { "games/posed.2048": EVERY_TILE } });
    await waitUntilLike(follower, "glass-tiles");
    const session = await follower.page.createCDPSession();
    for (const [name, value, theme] of [
      ["prefers-color-scheme", "light", "light"],
      ["prefers-contrast", "more", "contrast"],
    ]) {
      await session.send("Emulation.setEmulatedMedia", { features: [{ name, value }] });
      await waitUntilLike(follower, `${theme}-tiles`);
    }
    assert(!areAlike(reference("card-over"), reference("card-mid-zoom")), "the comparison must see a difference");
  });

  test(`${backend}: a lost context is replaced, even while nothing moves`, async (t) => {
    const player = await (await begin(t)).open({ suffix, files: stored(MIDGAME, 'theme = "dark"') });
    for (let loss = 0; loss < 2; loss++) {
      await player.page.$eval("canvas", (canvas) => {
        canvas.id = "lost";
        canvas.getContext("webgpu")?.getConfiguration().device.destroy();
        canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context").loseContext();
      });
      await player.page.waitForSelector("canvas:not(#lost)");
      await waitUntilLike(player, "scale-1");
    }
  });

  test(`${backend}: at rest it asks for no frame and sets no timer, and its sound is closed`, async (t) => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        window.calls = 0;
        for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
          const real = window[name];
          window[name] = (work, ...rest) => real(() => work(window.calls++), ...rest);
        }
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
          window.sound = { context: this.context, peak: Math.max(...this.buffer.getChannelData(0).map(Math.abs)) };
          start.call(this, when);
        };
      });
    const player = await (await begin(t)).open({ suffix: suffix + LINK, prepare });
    await player.play("LUR");
    await player.waitUntilShowing(boardAfter("LUR"));
    await until("silence", async () => {
      const before = await player.page.evaluate(() => window.calls);
      await sleep(2500);
      return before > 0 && before === (await player.page.evaluate(() => window.calls));
    });
    const [state, peak] = await player.page.evaluate(() => [window.sound.context.state, window.sound.peak]);
    assert(state === "suspended" && peak > 0.001 && peak < 1, `${state} ${peak}`);
  });

  test(`${backend}: the shared picture is the desktop's`, async (t) => {
    const { open, folder } = await begin(t);
    const player = await open({ suffix, files: stored(NEARLY_OVER) });
    await player.play("R");
    await player.press(/^Share/);
    await player.press(/^Save picture/);
    const name = await until("the download", () => readdirSync(folder).find((name) => name.endsWith(".png")));
    await player.find(/^Saved as glass2048-4x4-1024/);
    const game = await player.page.evaluate(() => localStorage["glass2048/games/posed.2048"].replace(/.*\n/, ""));
    writeFileSync(join(folder, "game.2048"), game);
    desktop("share", join(folder, "desktop.png"), join(folder, "game.2048"));
    assert(areAlike(readFileSync(join(folder, name)), readFileSync(join(folder, "desktop.png"))));
  });
}

test("the cut-down fonts have every letter of every language, and the menu's signs and icons", async (t) => {
  const page = join(
    SITE,
    readdirSync(SITE).find((name) => name.startsWith("page-")),
  );
  for (const name of readdirSync(page).filter((name) => name.endsWith(".ftl"))) {
    const glyphs = execFileSync("hb-shape", [
      join(page, "text.ttf"),
      "--text-file",
      join(page, name),
      "--no-glyph-names",
    ]);
    assert.doesNotMatch(String(glyphs), /[[|]0=/, name);
  }
  const files = stored(MIDGAME, 'theme = "dark"\nlanguage = "fr"');
  const player = await (await begin(t)).open({ files, viewport: { width: 300, height: 400 } });
  await player.press(/^Menu/);
  await player.page.mouse.move(0, 0);
  await waitUntilLike(player, "fr-menu");
});

test("if WebGPU gives no device it goes on with WebGL2, and keeps the link", async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error("no device"));
    });
  const player = await (await begin(t)).open({ suffix: LINK, prepare });
  await player.find(/21,172/);
  assert(player.page.url().endsWith("?webgl"));
});

test("with neither backend the page says so, in the browser's language", async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      delete Navigator.prototype.gpu;
      HTMLCanvasElement.prototype.getContext = () => null;
      Object.defineProperty(navigator, "languages", { value: ["tlh", "es-MX"] });
    });
  const { page } = await (await begin(t)).open({ prepare, waits: false });
  await page.waitForSelector("#apology", { visible: true });
  assert.match(await page.$eval("#apology", (words) => words.textContent), /^Este navegador .* WebGPU o WebGL2/);
});
