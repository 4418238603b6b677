import assert from "node:assert/strict";
import { test } from "node:test";
import { boardAfter, inBrowser, LINK, until } from "./player.js";

const begin = inBrowser();

test("after one visit it starts, plays and gives hints with no network", async (t) => {
  const { open, host } = await begin(t);
  const first = await open();
  await first.waitUntilInstalled();
  await first.page.close();
  host.isDown = true;
  const player = await open({ suffix: `index.html${LINK}` });
  await player.play("LURD");
  await player.waitUntilShowing(boardAfter("LURD"));
  await player.keys("h");
  await player.find(/Left puts two 4s/);

  await player.keys("m");
  await player.press(/^Settings/);
  await player.press(/^Engine/);
  await player.keys("Escape", "Escape");
  await player.find(/^The coach could not be fetched/);
  host.isDown = false;
  await player.page.evaluate(() => dispatchEvent(new Event("online")));
  await until("the engine", () => host.requests.some((name) => name.endsWith("4x4.weights")));
});

test("a new version takes the old one's place, and the game goes on", async (t) => {
  const { open, host } = await begin(t);
  const player = await open({ suffix: LINK });
  await player.waitUntilInstalled();
  await player.play("LURD");
  for (const version of ["second", "third"]) {
    host.requests.length = 0;
    host.rewrite = (name, bytes) => {
      if (name === "index.html") return Buffer.from(String(bytes).replace(/<title>.*</, `<title>${version}<`));
      return name === "offline.js" ? Buffer.from(String(bytes).replace(/(\{FAMILY\})\w+/, `$1${version}`)) : bytes;
    };
    await until(`the ${version} version`, async () => {
      await player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await player.reload();
      return (await player.page.title()) === version;
    });
    await player.waitUntilShowing(boardAfter("LURD"));
    assert(!host.requests.some((name) => name.endsWith(".weights")), "what has not changed is not fetched again");
  }
  assert.equal((await player.page.evaluate(() => caches.keys())).length, 2);
});

test("it can be installed, and asks for nothing but its own files", async (t) => {
  const { open, host } = await begin(t);
  const asked = [];
  const player = await open({ prepare: (page) => page.on("request", (request) => asked.push(request.url())) });
  await player.waitUntilInstalled();
  await player.play("LURD");
  const session = await player.page.createCDPSession();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Each test's profile is a private one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  assert.deepEqual(
    asked.filter((address) => !address.startsWith(host.address)),
    [],
  );
  assert(asked.length > 0 && host.requests.every((request) => request.startsWith("GET ")));
});
