// Gets frames onto the page: only while something moves, at the device's own pixels, and on a new canvas
// when the old one fails.

import { closeCanvas, finishedDrawing, openCanvas, watchForLoss } from "./canvas.js";

/** @typedef {import("./page.js").Page} Page */

/** Milliseconds to wait after each failure in a row. A driver may need a while after a reset. */
const RETRY_DELAYS = [0, 50, 250, 1000, 3000];
/** A canvas that has lasted this long has ended the run of failures. */
const PROVEN_AFTER = 5000;
/** With the wait for the display, this gives a fading light about 20 frames a second. */
const UNHURRIED_DELAY = 40;
const WARM_UP_PAUSE = 20;
/** Drawing for the moment when it is seen means that the first frame after a key already shows movement. */
const SECONDS_UNTIL_SEEN = 1 / 60;

export class Painter {
  /** @type {import("./canvas.js").Opened | undefined} */
  #opened;
  #openedAt = 0;
  #isWatched = false;
  #failures = 0;
  #frame = 0;
  #timer = 0;
  #background = "";
  /** @type {ResizeObserverSize | undefined} */
  #devicePixels;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @returns {Promise<boolean>} Whether there is a canvas to draw on. */
  async start() {
    try {
      await this.#open();
    } catch (error) {
      this.#giveUp(error);
      return false;
    }
    const observer = new ResizeObserver(([entry]) => {
      this.#devicePixels = entry.devicePixelContentBoxSize?.[0];
      this.#resize();
      // The next animation frame would come after a stretched one had been seen.
      this.drawNow();
    });
    observer.observe(this.page.stage);
    this.#watchScale();
    // A player who acts in the first moments waits for the compiler before the animation, and not within it.
    // WebGPU compiles in another process, and cannot be waited for.
    for (const type of this.page.program.backend === "webgl" ? ["keydown", "pointerdown"] : []) {
      addEventListener(type, () => this.page.tell(() => this.#finishWarmingUp()), { capture: true });
    }
    return true;
  }

  askForFrame() {
    this.#frame ||= requestAnimationFrame(() => this.drawNow());
  }

  drawNow() {
    this.page.tell(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    const opened = this.#opened;
    // With no canvas the frame stays asked for, so that no other is.
    if (!opened) return;
    this.#frame = 0;
    try {
      const next = this.page.game.draw(opened.canvas, SECONDS_UNTIL_SEEN);
      if (next === "at once") this.askForFrame();
      else if (next === "unhurried") this.#timer = setTimeout(() => this.askForFrame(), UNHURRIED_DELAY);
      else this.#warmUp(opened);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      return this.#replace(opened, error);
    }
    if (!this.#isWatched) watchForLoss(opened.element, () => this.#replace(opened, "the context was lost"));
    this.#isWatched = true;
    this.#colorEdges();
  }

  /**
   * Uses the moments of rest to compile what later frames need.
   * @param {import("./canvas.js").Opened} opened
   */
  #warmUp(opened) {
    const timer = setTimeout(async () => {
      await finishedDrawing(opened.element);
      const isStillAtRest = timer === this.#timer && this.#frame === 0 && opened === this.#opened;
      if (isStillAtRest && opened.canvas.warmUpFurther()) this.#warmUp(opened);
    }, WARM_UP_PAUSE);
    this.#timer = timer;
  }

  #finishWarmingUp() {
    while (this.#opened?.canvas.warmUpFurther());
  }

  /** What lies outside the safe area, and a phone's own bars, take the theme's colour. */
  #colorEdges() {
    const background = this.page.game.background();
    if (background === this.#background) return;
    this.#background = background;
    document.documentElement.style.background = background;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  }

  async #open() {
    this.#opened = await openCanvas(this.page.program, this.page.stage);
    const { canvas } = this.#opened;
    this.page.tell((game) => game.warmUpForFirstFrame(canvas));
    [this.#openedAt, this.#isWatched] = [performance.now(), false];
    this.#resize();
  }

  /**
   * @param {import("./canvas.js").Opened} failed
   * @param {unknown} cause
   */
  async #replace(failed, cause) {
    if (failed !== this.#opened) return;
    this.#opened = undefined;
    if (performance.now() - this.#openedAt > PROVEN_AFTER) this.#failures = 0;
    closeCanvas(failed);
    while (this.#failures < RETRY_DELAYS.length) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS[this.#failures++]));
      // A phone takes the context from a page that is out of sight, and would only take the next one too.
      if (document.hidden) await new Promise(requestAnimationFrame);
      try {
        await this.#open();
        return this.drawNow();
      } catch (error) {
        cause = error;
      }
    }
    this.#giveUp(cause);
  }

  /** @param {unknown} cause */
  #giveUp(cause) {
    console.warn(cause);
    if (this.page.program.backend === "webgl") return this.page.stop("cannotDraw");
    location.replace(`?webgl${location.hash}`);
  }

  /** Zooming, or moving to another display, may change the scale and nothing else. */
  #watchScale() {
    const changed = () => {
      this.#resize();
      this.#watchScale();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  #resize() {
    if (!this.#opened) return;
    const { width, height } = this.page.stage.getBoundingClientRect();
    const scale = Math.min(devicePixelRatio, this.#opened.canvas.largestSide() / Math.max(width, height));
    /** @type {(length: number, exact: number | undefined) => number} */
    const pixels = (length, exact) =>
      // The browser's own count knows how it rounded the edges, but may be of another scale than ours.
      exact && scale === devicePixelRatio && Math.abs(exact - length * scale) < 1.5
        ? exact
        : Math.round(length * scale);
    const { inlineSize, blockSize } = this.#devicePixels ?? {};
    this.page.tell((game) => game.resize(pixels(width, inlineSize), pixels(height, blockSize), scale));
  }
}
