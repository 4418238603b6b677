// Keeps an unseen element for each thing on screen, which is what a screen reader reads and presses.

import { byId } from "./system.js";

/** @typedef {import("./page.js").Page} Page */
/**
 * As src/web/aria.rs writes them.
 * @typedef {{ id: string, attributes: Record<string, string>, text: string | null, place: number[], children: string[] }} Described
 * @typedef {{ language: string, children: string[], elements: Described[], focus: string | null, spoken: { id: string, words: string } | null }} Description
 */

/** It waits for the frame that answers a key, and quick changes share one update. */
const DELAY = 30;

export class Mirror {
  /** @type {Map<string, { element: HTMLElement, shown: string }>} */
  #mirrored = new Map();
  #root = byId("mirror");
  #timer = 0;
  #lastSpoken = "";
  /** @type {HTMLElement | undefined} */
  #focused;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {(event: Event, isPressed: boolean) => void} */
    const assist = ({ target }, isPressed) => {
      const id = target instanceof HTMLElement && target.dataset.id;
      if (id && (isPressed || target !== this.#focused)) page.tell((game) => game.assist(BigInt(id), isPressed));
    };
    this.#root.addEventListener("click", (event) => assist(event, true));
    this.#root.addEventListener("focusin", (event) => assist(event, false));
  }

  updateSoon() {
    this.#timer ||= setTimeout(() => {
      const json = this.page.tell((game) => game.describe());
      this.#timer = 0;
      if (json) this.#update(JSON.parse(json));
    }, DELAY);
  }

  /**
   * Whether Tab should now lead on to the browser's own controls. A panel keeps it until it is closed.
   * @param {boolean} isBackward
   * @returns {boolean}
   */
  isAtEnd(isBackward) {
    const focused = document.activeElement;
    const hasPanel = this.#root.querySelector("[aria-modal]") !== null;
    const stops = [...this.#root.querySelectorAll("[tabindex]:not([role=gridcell])")];
    const isBehindTheGame = this.#timer !== 0;
    if (hasPanel || isBehindTheGame) return false;
    return isBackward ? focused === this.#root || stops[0]?.contains(focused) : focused === stops.at(-1);
  }

  /** @param {Description} description */
  #update({ language, children, elements, focus, spoken }) {
    document.documentElement.lang = language;
    const described = new Map(elements.map((element) => [element.id, element]));
    for (const [id, { element }] of this.#mirrored) {
      if (described.has(id)) continue;
      element.remove();
      this.#mirrored.delete(id);
    }
    this.#fill(this.#root, children, [0, 0], described);

    const focused = this.#mirrored.get(focus ?? "")?.element ?? this.#root;
    const hasMoved = focused !== this.#focused || document.activeElement === document.body;
    this.#focused = focused;
    if (hasMoved) focused.focus({ preventScroll: true });

    if (spoken && spoken.id !== this.#lastSpoken) {
      this.#lastSpoken = spoken.id;
      // A new element, so that the same words twice are spoken twice.
      byId("spoken").replaceChildren(Object.assign(document.createElement("div"), { textContent: spoken.words }));
    }
  }

  /**
   * Moves no element that is already in its place, since a screen reader would lose its own.
   * @param {HTMLElement} parent
   * @param {string[]} ids
   * @param {number[]} corner The parent's.
   * @param {Map<string, Described>} described
   */
  #fill(parent, ids, corner, described) {
    const children = ids.flatMap((id) => described.get(id) ?? []);
    children.forEach((child, index) => {
      const element = this.#elementFor(child, corner);
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
      this.#fill(element, child.children, child.place, described);
    });
  }

  /**
   * @param {Described} described
   * @param {number[]} corner
   * @returns {HTMLElement}
   */
  #elementFor({ id, attributes, text, place: [x, y, width, height] }, corner) {
    const { element, shown } = this.#mirrored.get(id) ?? { element: document.createElement("div"), shown: "" };
    const lengths = [x - corner[0], y - corner[1], width, height].map((length) => `${length / devicePixelRatio}px`);
    const wanted = JSON.stringify([attributes, text, lengths]);
    if (wanted === shown) return element;
    this.#mirrored.set(id, { element, shown: wanted });

    for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.dataset.id = id;
    Object.assign(element.style, { left: lengths[0], top: lengths[1], width: lengths[2], height: lengths[3] });
    if (element.textContent !== text && text !== null) element.textContent = text;
    return element;
  }
}
