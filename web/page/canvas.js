// A canvas with a device of its own. One whose context is lost is never mended: a new one takes its place.

/** @typedef {import("./main.js").Program} Program */
/** @typedef {{ element: HTMLCanvasElement, canvas: import("./webgpu/game.js").Canvas }} Opened */

let lastHandle = 0;

/**
 * @param {Program} program
 * @param {HTMLElement} parent wgpu finds the element only if it is in the page.
 * @returns {Promise<Opened>}
 */
export async function openCanvas(program, parent) {
  const element = document.createElement("canvas");
  const handle = ++lastHandle;
  element.dataset.rawHandle = String(handle);
  element.ariaHidden = "true";
  parent.prepend(element);
  try {
    return { element, canvas: await program.bindings.Canvas.open(handle) };
  } catch (error) {
    element.remove();
    throw error;
  }
}

/**
 * A browser allows only a few contexts at once, so this does not wait for the garbage collector.
 * @param {Opened} opened
 */
export function closeCanvas({ element, canvas }) {
  element.remove();
  canvas.free();
  deviceOf(element)?.destroy();
  element.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
}

/**
 * It must have shown a frame.
 * @param {HTMLCanvasElement} element
 * @param {() => void} lost
 */
export function watchForLoss(element, lost) {
  element.addEventListener("webglcontextlost", lost);
  deviceOf(element)?.lost.then(lost);
}

/**
 * Only WebGPU can tell. On WebGL2 it ends at once.
 * @param {HTMLCanvasElement} element
 */
export async function finishedDrawing(element) {
  const queue = deviceOf(element)?.queue;
  await queue?.onSubmittedWorkDone().catch(() => {});
}

/**
 * @param {HTMLCanvasElement} element
 * @returns {GPUDevice | undefined}
 */
function deviceOf(element) {
  const context = /** @type {GPUCanvasContext | null} */ (element.getContext("webgpu"));
  return context?.getConfiguration?.()?.device;
}
