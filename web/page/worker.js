// A worker. It is sent the program, then weights and jobs. It sends each answer, and null at a job's end.

/** @typedef {import("./webgpu/game.js").Thinker} Thinker */

/** @type {Promise<Thinker> | undefined} */
let thinker;

/**
 * @param {{ backend: string, module: WebAssembly.Module }} program
 * @returns {Promise<Thinker>}
 */
async function start({ backend, module }) {
  /** @type {import("./main.js").Bindings} */
  const bindings = await import(`./${backend}/game.js`);
  await bindings.default({ module_or_path: module });
  return new bindings.Thinker();
}

addEventListener("message", async ({ data }) => {
  try {
    thinker ??= start(data);
    // Messages keep their order, since all wait for the one promise.
    const ready = await thinker;
    if (data.weights) ready.supply(data.name, data.weights);
    if (!data.job) return;
    ready.run(data.job, (answer) => postMessage(answer));
    postMessage(null);
  } catch (error) {
    // The page hears of an error only if it is thrown outside a promise.
    reportError(error);
  }
});
