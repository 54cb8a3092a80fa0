// Has each scene's art painted by a web worker. src/platform/web/worker.rs says what the parcels hold.
"use strict";

/** @type {(game: WebAssembly.Exports, parcel: Uint8Array) => void} */
function deliver(game, parcel) {
  // Making room can grow the memory, which replaces its buffer.
  const start = game.painter_inbox(parcel.length);
  new Uint8Array(game.memory.buffer, start).set(parcel);
}

/** This runs in the worker. Its last message is null. */
function paint({ data: { module, request } }) {
  const page_send_parcel = (start, length) => {
    const parcel = new Uint8Array(game.memory.buffer, start, length).slice();
    postMessage(parcel, [parcel.buffer]);
  };
  // Painting calls none of the module's other imports, so each can be an empty function.
  const env = new Proxy({ page_send_parcel }, { get: (given, name) => given[name] ?? (() => {}) });
  const game = new WebAssembly.Instance(module, { env }).exports;
  deliver(game, request);
  game.painter_paint();
  postMessage(null);
}

const painter = {
  /** The worker's script is made here, so that no change of scene depends on a download. */
  script: URL.createObjectURL(new Blob([`${deliver}\nonmessage = ${paint}`], { type: "text/javascript" })),
  /** @type {Worker | undefined} It is started ahead of its request, because starting takes a while. */
  worker: undefined,
  /** @type {Promise<void> | undefined} Set while a request is being painted. */
  work: undefined,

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

  /** @type {(module: WebAssembly.Module, request: Uint8Array) => void} */
  start(module, request) {
    painter.worker.postMessage({ module, request });
    painter.work = new Promise((resolve) => {
      painter.worker.onmessage = ({ data: parcel }) => {
        if (parcel) return deliver(wasm_exports, parcel);
        // Each worker paints once, because ending it is the only way to give its memory back.
        painter.worker.terminate();
        painter.work = undefined;
        painter.prepare();
        resolve();
      };
    });
  },
};
