import { test } from "node:test";
import { startFirefox } from "./browsers.js";
import { waitUntilLike } from "./pictures.js";
import { boardAfter, gameFile, inBrowser, LINK } from "./player.js";

const begin = inBrowser(startFirefox);

test("in Firefox it looks as the desktop does", async (t) => {
  const game = gameFile("8 2 16 32/8 64 128 0/16 256 8 32/1024 512 4 2", 14812);
  const player = await (await begin(t)).open({ files: { "games/posed.2048": game, "settings.toml": "" } });
  await player.dragRight();
  await waitUntilLike(player, "glass-card-over");
});

test("in Firefox a link is played, kept and coached, also with no network", async (t) => {
  const { open, host } = await begin(t);
  const player = await open({ suffix: LINK });
  await player.play("LURD");
  await player.waitUntilInstalled();
  host.isDown = true;
  await player.reload();
  await player.waitUntilShowing(boardAfter("LURD"));
  await player.press(/^Hint/);
  await player.find(/Left puts two 4s/);
});
