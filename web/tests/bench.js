// The site's size, launch and memory. scripts/bench runs this, after building the empty page to compare with.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { startChromium } from "./browsers.js";
import { SITE, startHost, TARGET } from "./host.js";
import { ARROWS, desktop } from "./player.js";

const RUNS = 9;
const megabytes = (bytes) => `${(bytes / 1e6).toPrecision(4)} MB`;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const range = (values) => `${median(values)} ms [${Math.min(...values)}, ${Math.max(...values)}]`;

/** Notes when the first frame that was drawn has been shown. */
function watchFirstFrame() {
  window.firstFrame = new Promise((shown) => {
    const watch = (kind, name, isFrame = () => true) => {
      const real = kind.prototype[name];
      kind.prototype[name] = function (...rest) {
        if (isFrame(...rest)) {
          kind.prototype[name] = real;
          window.fetchedBefore ??= performance.getEntriesByType("resource").map(({ name }) => name);
          const finish = async () => {
            await this.getConfiguration?.().device.queue.onSubmittedWorkDone();
            this.readPixels?.(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
            shown(Math.round(performance.now()));
          };
          queueMicrotask(finish);
        }
        return real.apply(this, rest);
      };
    };
    watch(GPUCanvasContext, "getCurrentTexture");
    watch(
      WebGL2RenderingContext,
      "bindFramebuffer",
      (target, framebuffer) => target === WebGL2RenderingContext.DRAW_FRAMEBUFFER && !framebuffer,
    );
  });
}

async function launch(browser, address) {
  const page = await browser.newPage();
  await page.setViewport({ width: 492, height: 636 });
  await page.evaluateOnNewDocument(watchFirstFrame);
  await page.goto(address);
  const milliseconds = await page.evaluate(() => window.firstFrame);
  const fetched = await page.evaluate(() => window.fetchedBefore);
  // The service worker and the browser's caches finish their work.
  await sleep(1500);
  const memory = await pageMemory(browser);
  await page.close();
  return { milliseconds, fetched, memory };
}

async function sizeAndLaunch(browser, backend, suffix) {
  const [host, empty] = [await startHost(), await startHost(join(TARGET, `tmp/empty-page/${backend}`))];
  host.headers = empty.headers = { "cache-control": "max-age=600" };
  const { fetched } = await launch(browser, host.address + suffix);
  const names = new Set(["index.html", ...fetched.map((address) => address.slice(host.address.length))]);
  const size = [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  const { memory } = await launch(browser, empty.address);
  const [ours, theirs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push((await launch(browser, host.address + suffix)).milliseconds);
    theirs.push((await launch(browser, empty.address)).milliseconds);
  }
  console.log(`${backend}: ${megabytes(size)} gzipped before the first board`);
  console.log(
    `  warm launch ${range(ours)}, empty page ${range(theirs)}: ${(median(ours) / median(theirs)).toFixed(2)}×`,
  );
  console.log(`  memory of the empty page: ${megabytes(memory)}`);
  for (const each of [host, empty]) each.close();
}

/** The PSS of the page's process, which has its workers too. It is the largest of the browser's pages. */
async function pageMemory(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const pss = ({ id }) => 1024 * readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/Pss: *(\d+)/)[1];
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(pss));
}

async function memory(browser, suffix) {
  const host = await startHost();
  const page = await browser.newPage();
  await page.setViewport({ width: 492, height: 636 });
  await page.goto(host.address + suffix);
  await page.waitForSelector("[role=grid]");
  const [figures, collected] = [[], []];
  for (const seed of ["1", "2", "3"]) {
    const folder = join(TARGET, `tmp/bench-games/${seed}`);
    desktop("autoplay", "--games", "1", "--seed", seed, "--max-moves", "1000", "--save", folder);
    const [name] = readdirSync(folder);
    const played = readFileSync(join(folder, name), "utf8");
    const start = desktop("export", "-", "--seed", played.match(/^seed (\d+)/m)[1]);
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, start);
    for (const letter of played.split("\nplay\n")[1].match(/[LURDK]/g))
      await page.keyboard.press(ARROWS[letter] ?? "Enter");
    await page.keyboard.down("Alt");
    await page.keyboard.press("r");
    await page.keyboard.up("Alt");
    await page.waitForSelector("[role=slider]", { timeout: 120_000 });
    figures.push(megabytes(await pageMemory(browser)));
    // A browser collects garbage when it likes, so only this figure can show a leak.
    await sleep(3000);
    await (await page.createCDPSession()).send("HeapProfiler.collectGarbage");
    await sleep(1500);
    collected.push(megabytes(await pageMemory(browser)));
  }
  console.log(`  memory after each of three games of 1,000 moves, each with its review: ${figures.join(", ")}`);
  console.log(`  the same once garbage is collected: ${collected.join(", ")}`);
  await page.close();
  host.close();
}

const browser = await startChromium();
console.log(await browser.version());
for (const [backend, suffix] of Object.entries({ webgpu: "", webgl: "?webgl" })) {
  await sizeAndLaunch(browser, backend, suffix);
  await memory(browser, suffix);
}
await browser.close();
