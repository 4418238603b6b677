// Compares what a tab shows with the desktop's pictures.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { ROOT, TARGET } from "./host.js";
import { until } from "./player.js";

/** The references were drawn by another driver, which rounds otherwise. */
const LEEWAY = 10;
const MOST_PIXELS = 30;

export function reference(name) {
  return readFileSync(join(ROOT, `tests/references/${name}.png`));
}

export function differingPixels(...files) {
  const [a, b] = files.map((file) => PNG.sync.read(Buffer.from(file)));
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > LEEWAY)) count++;
  }
  return count;
}

export function areAlike(a, b) {
  return differingPixels(a, b) <= MOST_PIXELS;
}

export async function waitUntilLike(player, name) {
  let shot;
  const leaveEvidence = () => {
    const path = join(TARGET, `tmp/screenshots/web-${name}.new.png`);
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(path, shot);
    return `${name}: ${differingPixels(shot, reference(name))} pixels differ in ${path}`;
  };
  await until(leaveEvidence, async () => {
    shot = await player.page.screenshot({ captureBeyondViewport: false });
    return areAlike(shot, reference(name));
  });
}
