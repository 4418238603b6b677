// What comes in and goes out by the player's hand: the clipboard, the share sheet, and files.

import { closeCanvas, openCanvas } from "./canvas.js";

/** @typedef {import("./page.js").Page} Page */
/** @typedef {import("./webgpu/game.js").Picture} Picture */

/** Enough to tell what kind of file is too large. */
const START_OF_FILE = 1 << 20;

let willGetPasteEvent = false;

/** @param {boolean} isComing */
export function expectPasteEvent(isComing) {
  willGetPasteEvent = isComing;
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function copy(page, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    page.tell((game) => game.cannotCopy());
  }
}

/** @param {Page} page */
export async function paste(page) {
  /** @type {Promise<string | undefined> | undefined} */
  const reading = willGetPasteEvent
    ? new Promise((resolve) => {
        addEventListener("paste", (event) => resolve(event.clipboardData?.getData("text/plain")), { once: true });
      })
    : navigator.clipboard?.readText().catch(() => undefined);
  const text = await reading;
  page.tell((game) => game.pasted(text || undefined));
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function share(page, text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const hasChangedTheirMind = error instanceof DOMException && error.name === "AbortError";
    if (!hasChangedTheirMind) page.tell((game) => game.cannotShare());
  }
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function save(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/**
 * @param {Page} page
 * @param {Picture} picture
 * @param {string | undefined} name With none, it is copied.
 */
export async function sharePicture(page, picture, name) {
  /** @type {string | undefined} */
  let failure;
  try {
    const png = draw(page, picture);
    if (name) save(name, await png);
    // Safari takes it only during the click, so it is handed a promise.
    else await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
  } catch (error) {
    failure = error instanceof Error ? error.message : String(error);
  }
  page.tell((game) => game.pictureEnded(name, failure));
}

/**
 * @param {Page} page
 * @param {Picture} picture
 * @returns {Promise<Blob>}
 */
async function draw(page, picture) {
  const unseen = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  const opened = await openCanvas(page.program, unseen);
  try {
    page.game.drawPicture(picture, opened.canvas);
    /** @type {Blob | null} */
    const png = await new Promise((resolve) => opened.element.toBlob(resolve));
    if (!png) throw new Error("the canvas is empty");
    return png;
  } finally {
    closeCanvas(opened);
    unseen.remove();
  }
}

/** @param {Page} page */
export function chooseFile(page) {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.addEventListener("change", () => open(page, chooser.files?.[0]));
  chooser.click();
}

/** @param {Page} page */
export function listenToDrops(page) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    // The browser would leave the game to show the file.
    event.preventDefault();
    const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text/plain")];
    if (file) open(page, file);
    else if (text) page.tell((game) => game.pasted(text));
  });
}

/**
 * @param {Page} page
 * @param {File | undefined} file
 */
async function open(page, file) {
  if (!file) return;
  const part = file.size > page.program.bindings.Game.fileLimit() ? file.slice(0, START_OF_FILE) : file;
  const buffer = await part.arrayBuffer().catch(() => undefined);
  page.tell((game) => game.openFile(file.name, file.size, buffer && new Uint8Array(buffer)));
}
