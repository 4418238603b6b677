// The address and the Back button. Each open panel or mode has an entry in the browser's history.

/** @typedef {import("./page.js").Page} Page */

/** @returns {string} The address to give a friend. */
export function siteAddress() {
  return location.origin + location.pathname.replace(/index\.html$/, "");
}

export class Navigation {
  /** Until the browser has gone where it was sent, its history must be left alone. */
  #isBusy = true;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  start() {
    addEventListener("popstate", () => this.#arrive());
    this.#arrive();
  }

  /** Brings the history level with what is open. */
  keepUp() {
    if (this.#isBusy) return;
    const depth = this.page.game.depth();
    for (let next = depthInHistory() + 1; next <= depth; next++) history.pushState({ depth: next }, "");
    this.#isBusy = depth < depthInHistory();
    if (this.#isBusy) history.go(depth - depthInHistory());
  }

  #arrive() {
    const wasSent = this.#isBusy;
    const code = location.hash.slice(1);
    this.#isBusy = true;
    this.page.tell((game) => {
      for (let open = game.depth(); !wasSent && open > depthInHistory(); open--) game.back();
      if (code) {
        game.followLink(unescaped(code));
        // The game is saved now, and a reload must go on with it even if another has been begun since.
        history.replaceState(history.state, "", location.pathname + location.search);
      }
      this.#isBusy = false;
    });
  }
}

/** @returns {number} */
function depthInHistory() {
  return history.state?.depth ?? 0;
}

/**
 * Chat programs escape a code's slashes. Unlike `decodeURIComponent`, this does not throw on a broken escape.
 * @param {string} code
 * @returns {string}
 */
function unescaped(code) {
  const query = new URLSearchParams(`code=${code.replaceAll("&", "%26")}`);
  return query.get("code") ?? "";
}
