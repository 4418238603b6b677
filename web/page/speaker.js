// Plays the game's sounds. The device is open only while there is something to play.

/** @typedef {import("./page.js").Page} Page */

/** Seconds from asking for a buffer to its start, so that the one before stops exactly there. */
const LEAD = 0.02;
/** This outlasts the longest sound, and spares steady play from opening the device for each move. */
const STAYS_OPEN = 1500;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {{ source: AudioBufferSourceNode, began: number } | undefined} */
  #playing;
  #playTimer = 0;
  #restTimer = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** A browser opens the device only while it handles a key or a touch, so this much cannot wait. */
  wake() {
    if (!window.AudioContext) return;
    const context = this.#context ?? new AudioContext();
    this.#context = context;
    // Many computers have no sound, so a failure is not worth a notice.
    context.resume().catch(() => {});
    this.#playTimer ||= setTimeout(() => this.#play(context));
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#rest(context), STAYS_OPEN);
  }

  /** @param {AudioContext} context */
  #play(context) {
    this.#playTimer = 0;
    const [rate, began] = [context.sampleRate, context.currentTime + LEAD];
    const played = this.#playing && Math.round((began - this.#playing.began) * rate);
    const samples = this.page.tell((game) => game.nextSound(rate, played)) ?? new Float32Array();
    const buffer = context.createBuffer(1, samples.length + 1, rate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(began);
    this.#playing?.source.stop(began);
    this.#playing = { source, began };
  }

  /** @param {AudioContext} context */
  #rest(context) {
    this.#playing?.source.stop();
    this.#playing = undefined;
    context.suspend().catch(() => {});
  }
}
