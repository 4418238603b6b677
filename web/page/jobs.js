// Runs the game's jobs in workers. A worker starts with its first job.

import { fetchWeights } from "./weights.js";

/** @typedef {import("./page.js").Page} Page */
/** @typedef {{ number: number, bytes: Uint8Array, weights: string[], canWait: boolean }} Job */
/** @typedef {Job & { files: Uint8Array[] }} ReadyJob */

/** A job that is no longer wanted gets this long to end by itself. A new worker costs about as much. */
const GRACE = 250;
/** A worker takes some 15 MB. The one that nobody waits for is ended once it has been idle this long. */
const LINGER = 1000;

export class Jobs {
  /** @type {Set<Job>} Those whose weights could not be fetched. */
  #stranded = new Set();

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    // Work that nobody waits for has a worker of its own, so that it never stands before a hint.
    this.urgent = new Queue(page, { keepsWorker: true });
    this.patient = new Queue(page, { keepsWorker: false });
    // A host that failed sends no word when it is back, and a timer would never let the page rest.
    for (const type of ["online", "keyup", "pointerup"]) {
      addEventListener(type, () => {
        for (const job of [...this.#stranded]) this.start(job, true);
      });
    }
  }

  /**
   * @param {Job} job
   * @param {boolean} isRetry The player has been told of its failure already.
   */
  async start(job, isRetry = false) {
    this.#stranded.delete(job);
    const isWatched = () => !job.canWait && this.page.game.wantsJob(job.number);
    /** @type {(percent: number | undefined) => void} */
    const report = (percent) => {
      if (isWatched() || percent === undefined) this.page.tell((game) => game.fetching(percent));
    };
    try {
      const files = await fetchWeights(job.weights, report);
      (job.canWait ? this.patient : this.urgent).add({ ...job, files });
    } catch {
      this.#stranded.add(job);
      if (isWatched() && !isRetry) this.page.tell((game) => game.cannotFetch());
    }
  }

  dropUnwanted() {
    for (const job of this.#stranded) {
      if (this.page.game.wantsJob(job.number)) continue;
      this.#stranded.delete(job);
      this.page.game.jobEnded(job.number);
    }
    this.urgent.dropUnwanted();
    this.patient.dropUnwanted();
  }
}

class Queue {
  /** @type {ReadyJob[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Set<string>} The weights that this worker has been given. */
  #supplied = new Set();
  #graceTimer = 0;
  #idleTimer = 0;

  /**
   * @param {Page} page
   * @param {{ keepsWorker: boolean }} options
   */
  constructor(page, { keepsWorker }) {
    this.page = page;
    this.keepsWorker = keepsWorker;
  }

  /** @param {ReadyJob} job */
  add(job) {
    clearTimeout(this.#idleTimer);
    this.#waiting.push(job);
    this.#runNext();
  }

  /** A worker hears nothing while it works, so the only way to stop a job is to end the worker. */
  dropUnwanted() {
    if (!this.#running || this.page.game.wantsJob(this.#running.number)) return;
    this.#graceTimer ||= setTimeout(() => this.#endWorker(), GRACE);
  }

  #runNext() {
    const job = this.#running ? undefined : this.#waiting.shift();
    if (!job) return;
    this.#running = job;
    if (!this.page.game.wantsJob(job.number)) return this.#endJob();
    const worker = this.#worker ?? this.#startWorker();
    job.weights.forEach((name, index) => {
      if (!this.#supplied.has(name)) worker.postMessage({ name, weights: job.files[index] });
      this.#supplied.add(name);
    });
    worker.postMessage({ job: job.bytes });
  }

  /** @returns {Worker} */
  #startWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const { backend, module } = this.page.program;
    worker.postMessage({ backend, module });
    worker.addEventListener("message", ({ data: answer }) => {
      const number = this.#running?.number;
      if (worker !== this.#worker || number === undefined) return;
      if (answer) this.page.tell((game) => game.jobAnswered(number, answer));
      else this.#endJob();
    });
    worker.addEventListener("error", () => {
      if (worker !== this.#worker) return;
      this.#endWorker();
      this.page.tell((game) => game.cannotFetch());
    });
    this.#worker = worker;
    return worker;
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#supplied.clear();
    this.#endJob();
  }

  #endJob() {
    clearTimeout(this.#graceTimer);
    this.#graceTimer = 0;
    if (this.#running) this.page.game.jobEnded(this.#running.number);
    this.#running = undefined;
    this.#runNext();
    clearTimeout(this.#idleTimer);
    // With no service worker, the next one's scripts might not be had.
    const canBeReplaced = !this.keepsWorker && navigator.serviceWorker?.controller;
    if (this.#running || !this.#worker || !canBeReplaced) return;
    this.#idleTimer = setTimeout(() => this.#endWorker(), LINGER);
  }
}
