// The canvas's WebGL context and its size, where gl.js's own handling of them is not enough.
"use strict";

const graphics = {
  /** In milliseconds. */
  LONGEST_WARM_UP: 2000,
  EXTENSIONS: ["OES_vertex_array_object", "ANGLE_instanced_arrays"],

  /**
   * Resolves once the browser's own graphics have started. A first context blocks until then, which can take half a
   * second, so a worker makes one and throws it away. A browser that cannot do so only waits in `open` instead.
   */
  async warmUp() {
    // A context that ended with its worker would be destroyed later, and hold up the page's own.
    const script = `new OffscreenCanvas(1, 1).getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
      postMessage(null);`;
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    await new Promise((resolve) => {
      worker.onmessage = resolve;
      worker.onerror = (event) => resolve(event.preventDefault());
      setTimeout(resolve, graphics.LONGEST_WARM_UP);
    });
    worker.terminate();
  },

  /**
   * Must be done before the game starts. gl.js then gets this context, because a canvas only ever has one. The context,
   * each extension and the game's shader all wait for the browser's graphics, so each gets a frame of its own.
   */
  async open() {
    // gl.js reports its troubles through alerts.
    window.alert = (words) => console.warn(words);
    // Resizing a canvas that has a context waits for the browser's graphics too.
    [canvas.width, canvas.height] = graphics.sizeOnScreen();
    // The game draws opaque frames of smooth-edged sprites in order, so these buffers would only cost time and memory.
    const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false, stencil: false });
    if (!context) throw new Error("There is no WebGL.");
    canvas.addEventListener("webglcontextlost", graphics.onLost);
    canvas.addEventListener("webglcontextrestored", () => location.reload());
    for (const extension of graphics.EXTENSIONS) {
      await nextFrame();
      if (!context.getExtension(extension)) throw new Error(`There is no ${extension}.`);
    }
    await nextFrame();
    return context;
  },

  /**
   * gl.js asks for five more extensions, each of which would stall the page. The game uses none of them, so gl.js is given
   * an empty object for each.
   * @param {{getExtension(name: string): ?object}} context
   */
  startTheGame(context) {
    const getExtension = context.getExtension.bind(context);
    context.getExtension = (name) => (graphics.EXTENSIONS.includes(name) ? getExtension(name) : {});
    wasm_exports.main();
    Reflect.deleteProperty(context, "getExtension");
  },

  /** Must be called once the game has started. */
  watch() {
    // gl.js follows only the window's resize event, which an iPhone sends before a rotation has settled.
    new ResizeObserver(graphics.fit).observe(canvas);
  },

  /** In pixels. */
  sizeOnScreen: () => [canvas.clientWidth, canvas.clientHeight].map((side) => Math.floor(side * devicePixelRatio)),

  fit() {
    const [width, height] = graphics.sizeOnScreen();
    if (!canvas.isConnected || gl.isContextLost() || (width === canvas.width && height === canvas.height)) return;
    resize(canvas, wasm_exports.resize);
    // Observers run after the frame has been drawn and a resize clears it, so the screen would otherwise flash black.
    wasm_exports.frame();
  },

  /** @param {Event} event */
  onLost(event) {
    // This lets the browser restore the context, but it may never do so.
    event.preventDefault();
    if (gl) wasm_exports.focus(false);
    // This stops gl.js from asking for more frames.
    blocking_event_loop = true;
    offerRetry("WebGL context lost", "graphics").then(() => location.reload());
  },
};
