// Has each scene's art painted by a web worker. src/platform/web/worker.rs says what the parcels hold.
"use strict";

/** @type {(game: Game, parcel: Uint8Array) => void} */
function deliver(game, parcel) {
  // Making room can grow the memory, which replaces its buffer.
  const start = game.painter_inbox(parcel.length);
  new Uint8Array(game.memory.buffer, start).set(parcel);
}

/**
 * This runs in the worker. It answers with each page's pixels, and then the atlas.
 * @param {MessageEvent<{module: WebAssembly.Module, request: Uint8Array}>} message
 */
function paint({ data: { module, request } }) {
  /** @type {Uint8Array[]} */
  const parcels = [];
  /** @type {(start: number, length: number) => number} */
  const page_send_parcel = (start, length) => parcels.push(new Uint8Array(game.memory.buffer, start, length).slice());
  // Painting calls none of the module's other imports, so each can be an empty function.
  const env = new Proxy({ page_send_parcel }, { get: (given, name) => Reflect.get(given, name) ?? (() => {}) });
  const game = /** @type {Game} */ (new WebAssembly.Instance(module, { env }).exports);
  deliver(game, request);
  game.painter_paint();
  postMessage(parcels, { transfer: parcels.map(({ buffer }) => buffer) });
}

const painter = {
  /** The worker's script is made here, so that no change of scene depends on a download. */
  script: URL.createObjectURL(new Blob([`${deliver}\nonmessage = ${paint}`], { type: "text/javascript" })),
  /** @type {Worker | undefined} It is started ahead of its request, because starting takes a while. */
  worker: undefined,
  /** @type {Promise<void> | undefined} Set while a request is being painted. */
  work: undefined,
  /** @type {Uint8Array[]} The pixels of the pages that are painted and not yet in textures. */
  pages: [],

  prepare() {
    painter.worker = new Worker(painter.script);
    painter.worker.onerror = (event) => {
      event.preventDefault();
      console.warn(event.message);
      // This stores the run's score so far, and stops the sound.
      if (gl) wasm_exports.focus(false);
      crash();
    };
  },

  /** @type {(module: WebAssembly.Module, request: Uint8Array) => void} Must follow `prepare`. */
  start(module, request) {
    const worker = /** @type {Worker} */ (painter.worker);
    worker.postMessage({ module, request });
    painter.work = new Promise((resolve) => {
      worker.onmessage = ({ data: parcels }) => {
        deliver(wasm_exports, parcels.pop());
        painter.pages = parcels;
        // Each worker paints once, because ending it is the only way to give its memory back.
        worker.terminate();
        painter.work = undefined;
        painter.prepare();
        resolve();
      };
    });
  },

  /** @type {(name: number, width: number, height: number) => void} Gives a texture the next page's pixels. */
  fillTexture(name, width, height) {
    const pixels = /** @type {Uint8Array} */ (painter.pages.shift());
    // miniquad remembers what it has bound, so that is put back.
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.bindTexture(gl.TEXTURE_2D, GL.textures[name]);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  },
};
