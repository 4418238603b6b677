import assert from "node:assert/strict";
import { test } from "node:test";
import { boardAfter, inBrowser, LINK, until } from "./player.js";

const begin = inBrowser();

test("a link opens its deal with the score to beat, and a reload or a second visit goes on with it", async (t) => {
  const { open } = await begin(t);
  const player = await open({ suffix: `#${encodeURIComponent(LINK.slice(1))}).` });
  await player.find(/21,172/);
  await player.play("LURD");
  await player.reload();
  await player.waitUntilShowing(boardAfter("LURD"));
  await player.page.close();
  await (await open({ suffix: LINK })).waitUntilShowing(boardAfter("LURD"));
});

test("a link is followed in a tab that is open already, and a bad one gets a notice in plain text", async (t) => {
  const player = await (await begin(t)).open();
  const follow = (hash) => player.page.evaluate((hash) => location.assign(hash), hash);
  await player.keys("m");
  await follow(LINK);
  await player.waitUntilShowing(boardAfter(""));
  for (const [hash, quoted] of [
    ["#<img src=x>%E0%A4%A", /<img src=x>/],
    [LINK.slice(0, -1), /cut short.*glass2048\/4x4/],
  ]) {
    await follow(hash);
    await player.find(quoted);
  }
  assert.equal(await player.page.$("img"), null);
  await player.waitUntilShowing(boardAfter(""));
});

test("a result goes to the share sheet, or else the clipboard, as a link that can be pasted too", async (t) => {
  const { open, host, profile } = await begin(t);
  await profile.overridePermissions(host.origin, ["clipboard-read", "clipboard-sanitized-write"]);
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      navigator.share = async ({ text }) => Object.assign(window, { shared: text });
    });
  const player = await open({ suffix: LINK, prepare });
  await player.play("LURD".repeat(90));
  await player.press(/^Share/);
  await player.find(/^Copy text/);
  await player.press(/^Share$/);
  const shared = await until("the sheet", () => player.page.evaluate(() => window.shared));
  assert(shared.trimEnd().split("\n").at(-1).startsWith(`${host.address}#glass2048/4x4/7/`), shared);

  await player.press(/^Copy picture/);
  await player.find(/picture is on the clipboard/);
  await player.press(/^Copy text/);
  await until(
    "the clipboard",
    async () => shared === (await player.page.evaluate(() => navigator.clipboard.readText())),
  );
  await player.keys("Escape", "Control+v");
  await player.waitUntilShowing(boardAfter(""));
});
