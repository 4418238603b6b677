// Starts the browsers that are on the PATH, with no display.

import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";

function find(...names) {
  const found = execFileSync("sh", ["-c", 'for name; do command -v "$name"; done; true', "sh", ...names]);
  const [path] = found.toString().split("\n");
  if (!path) throw new Error(`none of ${names.join(", ")} is on the PATH`);
  return path;
}

/** Both backends draw on SwiftShader. With fewer of these flags, WebGPU loses its device. */
export function startChromium() {
  const args = [
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-webgpu-adapter=swiftshader",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-component-update",
  ];
  // As root it will not start in its sandbox.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: find("chromium", "chromium-browser", "google-chrome"), args });
}

/** It has WebGL2 only with a display, which scripts/test-web gives it. */
export function startFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: find("firefox-esr", "firefox"),
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
}
