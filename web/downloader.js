// A worker that downloads and compiles the game. Passing on so many bytes would stall the page, above all when they come
// from a cache and so arrive at once. index.html starts it.
"use strict";

/** @type {(cache: RequestCache) => Promise<{module: WebAssembly.Module, bytes: Blob}>} */
async function fetchAndCompile(cache) {
  const response = await fetch("onikiri.wasm", { cache });
  if (!response.ok) throw new Error(`onikiri.wasm: HTTP ${response.status}`);
  const copy = response.clone();
  // The module can be compiled as it arrives only if the server gives its type.
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  const compiling = isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  const [module, bytes] = await Promise.all([compiling, copy.blob()]);
  return { module, bytes };
}

onmessage = ({ data: cache }) => fetchAndCompile(cache).then(postMessage, ({ message }) => postMessage({ failure: message }));
