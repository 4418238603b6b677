// Launches the game: chooses a backend, fetches what the first board needs, and hands over to the page.

import * as files from "./files.js";
import { byId } from "./system.js";

/** @typedef {typeof import("./webgpu/game.js")} Bindings */
/** @typedef {{ backend: "webgpu" | "webgl", bindings: Bindings, module: WebAssembly.Module }} Program */

/** @returns {Promise<Program>} */
async function loadProgram() {
  const mayUseWebGpu = !new URLSearchParams(location.search).has("webgl");
  const adapter = mayUseWebGpu && (await navigator.gpu?.requestAdapter().catch(() => null));
  const backend = adapter ? "webgpu" : "webgl";
  /** @type {[Bindings, WebAssembly.Module]} */
  const [bindings, module] = await Promise.all([
    import(`./${backend}/game.js`),
    // Compiling as it streams would need the host to name its type rightly.
    fetchBytes(`${backend}/game_bg.wasm`).then(WebAssembly.compile),
  ]);
  await bindings.default({ module_or_path: module });
  return { backend, bindings, module };
}

/**
 * @param {string} path
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function fetchBytes(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

try {
  const fetching = Promise.all([fetchBytes("text.ttf"), fetchBytes("icons.ttf"), fetchBytes("en.ftl")]);
  // The page's own scripts are asked for here, so that nothing above has to wait for them.
  const loading = Promise.all([loadProgram(), fetching, import("./page.js"), files.load()]);
  const [program, [textFont, iconFont, english], { Page }] = await loading;
  /** @type {(code: string) => Promise<void>} */
  const fetchLanguage = async (code) => {
    const bytes = code === "en" ? english : await fetchBytes(`${code}.ftl`);
    program.bindings.supplyLanguage(code, new TextDecoder().decode(bytes));
  };
  const [language, ...others] = program.bindings.languagesToFetch();
  await Promise.all(["en", language].map(fetchLanguage));
  const page = new Page(program, textFont, iconFont);
  await page.start();

  await Promise.allSettled(others.map(fetchLanguage));
  page.tell((game) => game.readPreferences());
  // Without it the game only needs the network to start.
  navigator.serviceWorker?.register(`offline.js?backend=${program.backend}`).catch(() => {});
} catch (error) {
  byId("apology").hidden = false;
  console.error(error);
}
