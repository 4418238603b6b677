// The game's loop in a page. It passes events on, does what the game asks for, and sleeps whenever it can.

import * as files from "./files.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { Jobs } from "./jobs.js";
import { Mirror } from "./mirror.js";
import { Navigation, siteAddress } from "./navigation.js";
import { Painter } from "./painter.js";
import { Speaker } from "./speaker.js";
import { byId, watchPreferences } from "./system.js";
import * as transfer from "./transfer.js";

/** @typedef {import("./webgpu/game.js").Game} Game */
/** @typedef {import("./main.js").Program} Program */

export class Page {
  #timer = 0;
  #hasStopped = false;

  /**
   * @param {Program} program
   * @param {Uint8Array} textFont
   * @param {Uint8Array} iconFont
   */
  constructor(program, textFont, iconFont) {
    this.program = program;
    this.stage = byId("stage");
    this.painter = new Painter(this);
    this.jobs = new Jobs(this);
    this.speaker = new Speaker(this);
    this.mirror = new Mirror(this);
    this.navigation = new Navigation(this);
    /** Ask it things directly, but change it only through `tell`. */
    this.game = new program.bindings.Game(this, textFont, iconFont, siteAddress(), "share" in navigator);
  }

  async start() {
    if (!(await this.painter.start())) return;
    this.navigation.start();
    listenToKeys(this);
    listenToPointer(this);
    transfer.listenToDrops(this);
    watchPreferences(() => this.tell((game) => game.readPreferences()));
    this.#watchPresence();
    this.painter.drawNow();
    files.shelveAll();
  }

  /**
   * Every event goes through here, so that whatever it has changed is then drawn, timed and mirrored.
   * @template T
   * @param {(game: Game) => T} event
   * @returns {T | undefined}
   */
  tell(event) {
    if (this.#hasStopped) return undefined;
    try {
      const result = event(this.game);
      this.#followUp();
      return result;
    } catch (error) {
      // A panic leaves the game half changed, so nothing more may be written from it.
      this.stop("crashed");
      throw error;
    }
  }

  /** @param {"crashed" | "cannotDraw"} why */
  stop(why) {
    this.#hasStopped = true;
    const [apology, apologies] = [byId("apology"), this.program.bindings.apologies()];
    Object.assign(apology, { textContent: apologies[why], lang: apologies.language, hidden: false });
    document.documentElement.style.background = "";
    this.stage.hidden = true;
  }

  #followUp() {
    if (this.game.hasChanged()) {
      this.painter.askForFrame();
      this.mirror.updateSoon();
    }
    this.stage.style.cursor = this.game.cursor();
    this.navigation.keepUp();
    this.jobs.dropUnwanted();
    clearTimeout(this.#timer);
    const seconds = this.game.secondsToSleep();
    if (seconds === undefined) return;
    this.#timer = setTimeout(() => this.tell((game) => game.wake()), Math.ceil(1000 * seconds));
  }

  #watchPresence() {
    const focus = async () => {
      // Another tab may have played meanwhile.
      await files.catchUp();
      this.tell((game) => game.setFocus(document.hasFocus() && !document.hidden));
    };
    const leave = () => this.tell((game) => game.hide());
    addEventListener("focus", focus);
    addEventListener("blur", focus);
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) leave();
      focus();
    });
    addEventListener("beforeunload", (event) => {
      leave();
      if (this.tell((game) => game.hasUnsavedPlay())) event.preventDefault();
    });
    if (!document.hasFocus()) focus();
  }

  // The game calls the rest, through `Page` in src/web/services.rs.

  /**
   * @param {number} number
   * @param {Uint8Array} bytes
   * @param {string[]} weights
   * @param {boolean} canWait
   */
  startJob(number, bytes, weights, canWait) {
    queueMicrotask(() => this.jobs.start({ number, bytes, weights: [...new Set(weights)], canWait }));
  }

  /** @param {string} text */
  copy(text) {
    queueMicrotask(() => transfer.copy(this, text));
  }

  paste() {
    queueMicrotask(() => transfer.paste(this));
  }

  /** @param {string} text */
  share(text) {
    queueMicrotask(() => transfer.share(this, text));
  }

  chooseFile() {
    transfer.chooseFile(this);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  saveText(name, text) {
    transfer.save(name, new Blob([text], { type: "application/json" }));
  }

  /**
   * @param {import("./webgpu/game.js").Picture} picture
   * @param {string | undefined} name
   */
  drawPicture(picture, name) {
    queueMicrotask(() => transfer.sharePicture(this, picture, name));
  }

  wakeSpeaker() {
    this.speaker.wake();
  }

  toggleFullScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen?.();
    change?.catch(() => {});
  }
}
