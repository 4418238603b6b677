// The player's files, kept in the browser. A file is a string with a letter for each byte.
//
// Only localStorage can be written before a key's event is over, so every write goes there. But it holds
// just a few megabytes, so the start of a long file is later moved to the shelf, which has far more room.
// A file is then what is on the shelf, followed by what is still here.

import * as shelf from "./shelf.js";

/**
 * `birth` changes only when a file is replaced. Until then it only grows, so `birth` and a length tell its bytes.
 * @typedef {{ birth: number, shelved: number, rest: string }} Entry
 */

const PREFIX = "glass2048/";
/** It changes whenever any tab has put something on the shelf. */
const REVISION = "glass2048 shelf";
/** Those that grow. Another tab cannot read a shelved file at once, and must never miss the records. */
const MAY_BE_SHELVED = /^(games\/|practice\/log|cache)/;

/** @type {Map<string, shelf.Shelved>} */
let shelved = new Map();
/** @type {string | null} */
let revisionRead = null;
/** @type {Set<string>} */
const written = new Set();
let isShelving = false;
let hasAskedToBeKept = false;

/** At launch. Browsers write localStorage to disk late, so after a crash the shelf may be ahead of it. */
export async function load() {
  await readShelf();
  for (const [name, { birth, text }] of shelved) {
    const entry = entryOf(name) ?? { birth: 0, shelved: 0, rest: "" };
    const isAhead = birth === entry.birth ? text.length > entry.shelved + entry.rest.length : birth > entry.birth;
    if (isAhead) attempt(() => put(name, { birth, shelved: text.length, rest: "" }));
  }
  addEventListener("storage", ({ key }) => key === REVISION && catchUp());
}

/** Takes in what other tabs have shelved. */
export async function catchUp() {
  if (revisionRead !== stored(REVISION)) await readShelf();
}

/** @returns {string[]} */
export function names() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/**
 * @param {string} name
 * @returns {Uint32Array | undefined}
 */
export function stamp(name) {
  const entry = entryOf(name);
  return entry && Uint32Array.of(entry.shelved + entry.rest.length, entry.birth);
}

/**
 * @param {string} name
 * @param {number} start
 * @param {number} end
 * @returns {string}
 */
export function read(name, start, end) {
  const entry = entryOf(name);
  if (!entry) throw new DOMException(name, "NotFoundError");
  const rest = entry.rest.slice(Math.max(0, start - entry.shelved), Math.max(0, end - entry.shelved));
  if (start >= entry.shelved) return rest;
  const first = shelved.get(name);
  if (first?.birth !== entry.birth || first.text.length < entry.shelved) {
    throw new DOMException(name, "NotReadableError");
  }
  return first.text.slice(start, Math.min(end, entry.shelved)) + rest;
}

/**
 * @param {string} name
 * @param {string} letters
 */
export function append(name, letters) {
  const entry = entryOf(name);
  if (entry) write(name, { ...entry, rest: entry.rest + letters });
  else replace(name, letters);
}

/**
 * @param {string} name
 * @param {string} letters
 */
export function replace(name, letters) {
  const before = Math.max(entryOf(name)?.birth ?? 0, shelved.get(name)?.birth ?? 0);
  write(name, { birth: Math.max(Date.now(), before + 1), shelved: 0, rest: letters });
}

/** @param {string} name */
export function remove(name) {
  localStorage.removeItem(PREFIX + name);
  shelved.delete(name);
  shelf.remove(name).catch(() => {});
}

/** A second after a write. A long file waits longer, since shelving writes all of it. */
export function sync() {
  shelve([...written], (entry) => Math.min(Math.max(2000, entry.shelved / 8), 200_000));
  written.clear();
}

/** At launch, and when localStorage is full. */
export function shelveAll() {
  shelve(names(), () => 300);
}

/**
 * @param {string[]} candidates
 * @param {(entry: Entry) => number} leastLength Of the part that is not yet on the shelf.
 */
async function shelve(candidates, leastLength) {
  if (isShelving) return;
  /** @type {Map<string, shelf.Shelved>} */
  const files = new Map();
  for (const name of candidates.filter((name) => MAY_BE_SHELVED.test(name))) {
    const entry = entryOf(name);
    if (!entry || entry.rest.length < leastLength(entry)) continue;
    attempt(() => files.set(name, { birth: entry.birth, text: read(name, 0, Infinity) }));
  }
  if (files.size === 0) return;
  askToBeKept();
  isShelving = true;
  try {
    await shelf.putAll(files);
    for (const [name, file] of files) letGo(name, file);
    const wasUpToDate = revisionRead === stored(REVISION);
    localStorage.setItem(REVISION, `${Date.now()} ${Math.random()}`);
    if (wasUpToDate) revisionRead = stored(REVISION);
  } catch {
    // The files stay whole in localStorage, and the player is told if that fills.
  }
  isShelving = false;
}

/**
 * Frees the room of what is now safe on the shelf. The file may have changed meanwhile.
 * @param {string} name
 * @param {shelf.Shelved} file
 */
function letGo(name, file) {
  const [entry, length] = [entryOf(name), file.text.length];
  if (entry?.birth !== file.birth || entry.shelved > length) return;
  shelved.set(name, file);
  put(name, { birth: entry.birth, shelved: length, rest: entry.rest.slice(length - entry.shelved) });
}

/** Some browsers ask the player, so this waits until there is a game worth keeping. */
function askToBeKept() {
  if (!hasAskedToBeKept) navigator.storage?.persist?.().catch(() => {});
  hasAskedToBeKept = true;
}

async function readShelf() {
  const revision = stored(REVISION);
  try {
    const found = await shelf.readAll();
    [shelved, revisionRead] = [found, revision];
  } catch {
    // The game says so of each file that it then cannot read, and writes over none of them.
  }
}

/**
 * @param {string} name
 * @param {Entry} entry
 */
function write(name, entry) {
  try {
    put(name, entry);
    written.add(name);
  } catch (error) {
    // That may make room for the next try.
    shelveAll();
    throw error;
  }
}

/**
 * @param {string} name
 * @param {Entry} entry
 */
function put(name, { birth, shelved, rest }) {
  localStorage.setItem(PREFIX + name, `${birth} ${shelved}\n${rest}`);
}

/**
 * @param {string} name
 * @returns {Entry | undefined}
 */
function entryOf(name) {
  const value = stored(PREFIX + name);
  if (value === null) return undefined;
  const [heading = "", birth = 0, shelved = 0] = /^(\d+) (\d+)\n/.exec(value) ?? [];
  return { birth: Number(birth), shelved: Number(shelved), rest: value.slice(heading.length) };
}

/**
 * @param {string} key
 * @returns {string | null}
 */
function stored(key) {
  return attempt(() => localStorage.getItem(key)) ?? null;
}

/**
 * Where storage is refused, even naming localStorage throws.
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
