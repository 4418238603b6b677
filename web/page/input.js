// Passes the keys, the mouse and one finger on to the game.

import { expectPasteEvent } from "./transfer.js";

/** @typedef {import("./page.js").Page} Page */

/** What one notch of a wheel comes to in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 0.25];

/** @param {Page} page */
export function listenToKeys(page) {
  addEventListener("keydown", (event) => {
    if (event.key === "Tab" && page.mirror.isAtEnd(event.shiftKey)) return;
    // A browser's own paste needs no permission, so that key is left to it.
    const isCommandV = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v";
    const isPaste = !event.altKey && (isCommandV || (event.shiftKey && event.key === "Insert"));
    expectPasteEvent(isPaste);
    if (page.tell((game) => game.key(event)) && !isPaste) event.preventDefault();
  });
}

/** @param {Page} page */
export function listenToPointer(page) {
  const { stage } = page;
  /** @type {(type: `pointer${"down" | "move" | "up" | "cancel" | "leave"}`, what?: Parameters<Page["game"]["pointer"]>[0]) => void} */
  const pass = (type, what) =>
    stage.addEventListener(type, (event) => {
      const isOtherButton = event.button > 0;
      if (!event.isPrimary || isOtherButton) return;
      // A drag goes on outside the window.
      if (type === "pointerdown") stage.setPointerCapture(event.pointerId);
      expectPasteEvent(false);
      const { left, top } = stage.getBoundingClientRect();
      page.tell((game) => {
        if (what !== "cancelled" && what !== "left") game.pointerMoved(event.clientX - left, event.clientY - top);
        if (what) game.pointer(what);
      });
    });
  pass("pointermove");
  pass("pointerdown", "pressed");
  pass("pointerup", "released");
  pass("pointercancel", "cancelled");
  pass("pointerleave", "left");
  addEventListener("blur", () => page.tell((game) => game.pointer("cancelled")));

  // A click would take the focus from the mirror.
  stage.addEventListener("mousedown", (event) => {
    event.preventDefault();
    window.focus();
  });
  // Safari scrolls and zooms whatever the style sheet says.
  stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  // A finger that rests before it swipes would open it.
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    // With Ctrl it zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    page.tell((game) => game.wheel(-event.deltaY / NOTCH[event.deltaMode]));
  };
  stage.addEventListener("wheel", wheel, { passive: false });
}
