// Fetches the coach's weights, each file once, when a job first needs it.

import { WEIGHTS } from "./built.js";

/** @typedef {{ bytes: Uint8Array, filled: number, isWhole: boolean, fetched?: Promise<void> }} Download */

/** A fetch that ends sooner than this many milliseconds is not worth a notice. */
const REPORT_EVERY = 200;

/** @type {Map<string, Download>} */
const downloads = new Map();

/**
 * @param {string[]} names
 * @param {(percent: number | undefined) => void} report Once called, it is called last with no percentage.
 * @returns {Promise<Uint8Array[]>}
 */
export async function fetchWeights(names, report) {
  const wanted = names.map((name) => downloads.get(name) ?? begin(name));
  const coming = wanted.filter((download) => !download.isWhole);
  /** @type {(part: (download: Download) => number) => number} */
  const sum = (part) => coming.reduce((total, download) => total + part(download), 0);
  let hasReported = false;
  const timer = setInterval(() => {
    hasReported = true;
    report(Math.floor((100 * sum(({ filled }) => filled)) / sum(({ bytes }) => bytes.length)));
  }, REPORT_EVERY);
  try {
    await Promise.all(coming.map((download) => download.fetched));
    return wanted.map((download) => download.bytes);
  } finally {
    clearInterval(timer);
    if (hasReported) report(undefined);
  }
}

/**
 * @param {string} name
 * @returns {Download}
 */
function begin(name) {
  /** @type {Download} */
  const download = { bytes: new Uint8Array(WEIGHTS[name].length), filled: 0, isWhole: false };
  downloads.set(name, download);
  download.fetched = fill(download, WEIGHTS[name].path).catch((error) => {
    downloads.delete(name);
    throw error;
  });
  return download;
}

/**
 * @param {Download} download
 * @param {string} path
 */
async function fill(download, path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    download.bytes.set(part.value, download.filled);
    download.filled += part.value.length;
  }
  if (download.filled < download.bytes.length) throw new Error(`${path} is cut short`);
  download.isWhole = true;
}
