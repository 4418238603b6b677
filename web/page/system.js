// What the browser asks for: its languages, its theme, and whether to reduce motion.

/** @type {Record<string, string>} */
const WISHES = {
  contrast: "(prefers-contrast: more), (forced-colors: active)",
  light: "(prefers-color-scheme: light)",
  stillness: "(prefers-reduced-motion: reduce)",
};

/** @returns {string[]} */
export function languages() {
  return [...navigator.languages];
}

/**
 * @param {string} wish
 * @returns {boolean}
 */
export function prefers(wish) {
  return matchMedia(WISHES[wish]).matches;
}

/** @param {() => void} changed */
export function watchPreferences(changed) {
  addEventListener("languagechange", changed);
  for (const query of Object.values(WISHES)) matchMedia(query).addEventListener("change", changed);
}

/**
 * @param {string} id One that index.html has.
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
