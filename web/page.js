// The browser's side of src/platform/web/page.rs. miniquad's gl.js supplies `canvas`, `importObject`, `wasm_memory`,
// `wasm_exports` and `dpi_scale`, and passes on the frames and the input. index.html supplies `offerRetry`,
// `fetchTheGame` and `firstDownload`.
"use strict";

/** The functions that the game can call by name. Each takes strings, and returns a string or null. */
const answers = {
  language: () => navigator.language,
  browser: () => navigator.userAgent,
  read: (key) => localStorage.getItem(key),
  write: (key, text) => {
    localStorage.setItem(key, text);
    persistence ??= navigator.storage?.persist?.().catch(console.warn);
    return "";
  },
  remove: (key) => localStorage.removeItem(key) ?? "",
  list: () => Object.keys(localStorage).sort().join("\n"),
};

/** The title has settled once both have passed. The frames count on a device that draws slowly. */
const SETTLING = { milliseconds: 400, frames: 8 };

/** The request that the browser never clear the storage. It is made once the game has stored something. */
let persistence;
let answer = new Uint8Array();
let eventTime = 0;
let isKeptWide = 0;
let insets = [0, 0, 0, 0];

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** @type {(start: number, length: number) => Uint8Array} */
const memory = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);

/** @type {(start: number, length: number) => number} */
function ask(start, length) {
  const [name, ...values] = JSON.parse(new TextDecoder().decode(memory(start, length)));
  try {
    const text = answers[name](...values);
    answer = new TextEncoder().encode(text ?? "");
    return text === null ? -1 : answer.length;
  } catch {
    // The storage is full or forbidden. The game tells the player so.
    return -1;
  }
}

/** @param {number} isWanted */
function keepWide(isWanted) {
  if (isWanted === isKeptWide) return;
  isKeptWide = isWanted;
  // Most browsers refuse, and the game then asks the player to turn the screen.
  const change = async () => (isWanted ? screen.orientation.lock("landscape") : screen.orientation.unlock());
  change().catch(() => {});
}

function measureInsets() {
  const style = getComputedStyle(document.getElementById("insets"));
  insets = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom].map(parseFloat);
}

/** @param {string} words */
function giveUp(words) {
  document.getElementById("message").append(words);
  document.body.classList.remove("loading");
  canvas.remove();
}

/** A tap then reloads the page, because an installed page has no reload button. */
function crash() {
  if (!canvas.isConnected) return;
  giveUp("Onikiri has stopped. Your scores are safe. Tap to start it again.");
  addEventListener("click", () => location.reload());
}

/** Returns the compiled module and its bytes. After each failure it offers Retry and tries again. */
async function download() {
  // A retry must not be answered by a bad copy in the browser's cache.
  for (let attempt = firstDownload; ; attempt = fetchTheGame("reload")) {
    try {
      return await attempt;
    } catch ({ message }) {
      await offerRetry(message);
    }
  }
}

/** Shows the icon in place of the game's frames until the title's art is painted, which leaves the CPU to the painter. */
async function awaitTheTitle() {
  blocking_event_loop = true;
  await painter.work;
  if (!canvas.isConnected || gl.isContextLost()) return;
  blocking_event_loop = false;
  importObject.env.sapp_schedule_update();
  document.body.classList.remove("loading");
  // The canvas could not take the keyboard focus while it was hidden.
  canvas.focus();
}

/** Starts the game as far as it can go without WebGL. Returns the module's bytes. */
async function loadTheGame() {
  const { module, chunks } = await download();
  importObject.env.page_send_parcel = (start, length) => painter.start(module, memory(start, length).slice());
  add_missing_functions_stabs(module);
  wasm_exports = (await WebAssembly.instantiate(module, importObject)).exports;
  wasm_memory = wasm_exports.memory;
  // Turning a phone by half a turn moves the notch but causes no resize, so the insets are watched separately.
  new ResizeObserver(measureInsets).observe(document.getElementById("insets"), { box: "border-box" });
  addEventListener("orientationchange", measureInsets);
  measureInsets();
  wasm_exports.onikiri_prepare(...graphics.sizeOnScreen(), devicePixelRatio);
  return chunks;
}

async function start() {
  if (!globalThis.WebAssembly) throw new Error("There is no WebAssembly.");
  Object.assign(importObject.env, {
    page_now: () => performance.now(),
    page_event_time: () => eventTime,
    page_inset: (edge) => insets[edge] * devicePixelRatio,
    page_today: () => {
      const now = new Date();
      return 10000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate();
    },
    page_entropy: Math.random,
    page_can_vibrate: () => "vibrate" in navigator,
    page_vibrate: (milliseconds) => navigator.vibrate?.(milliseconds),
    page_set_volumes: sound.setVolumes,
    page_set_awake: sound.setAwake,
    page_sound_delay: sound.delay,
    page_poll_gamepads: gamepads.poll,
    page_gamepad_change: (index, field) => gamepads.changes[index][field],
    page_catch_back: back.setCaught,
    page_keep_wide: keepWide,
    page_play: (start, length) => sound.play(memory(start, length).slice()),
    page_is_painting: () => Boolean(painter.work),
    page_fill_texture: painter.fillTexture,
    page_has_reply: () => exchange.replies.length > 0,
    page_attach: (start, length) => exchange.attached.push(memory(start, length).slice()),
    page_ask: ask,
    page_take_answer: (start, length) => memory(start, length).set(answer),
  });
  Object.assign(answers, exchange.requests);
  painter.prepare();
  const [chunks] = await Promise.all([loadTheGame(), graphics.warmUp()]);
  graphics.startTheGame(await graphics.open());

  // gl.js drops an event's timestamp, so it is recorded here before the event reaches the canvas.
  const timed = ["touchstart", "touchmove", "touchend", "touchcancel", "mousedown", "mousemove", "mouseup", "wheel", "keydown", "keyup"];
  timed.forEach((type) => addEventListener(type, (event) => (eventTime = event.timeStamp), { capture: true }));
  // gl.js misses a tab that is hidden without ever having had the focus, as on a phone.
  document.addEventListener("visibilitychange", () => wasm_exports.focus(!document.hidden));
  addEventListener("pagehide", () => wasm_exports.focus(false));
  graphics.watch();
  sound.listen();
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  exchange.listen();
  back.listen((event) => {
    if (dialogs.open) return dialogs.cancel();
    eventTime = event.timeStamp;
    wasm_exports.key_down(into_sapp_keycode("Escape"), 0, false);
  });
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash());

  await awaitTheTitle();
  // The rest would slow the title's first frames. The game still runs if either part fails, and both need HTTPS.
  const end = performance.now() + SETTLING.milliseconds;
  for (let frames = 0; frames < SETTLING.frames || performance.now() < end; frames++) await nextFrame();
  sound.load(chunks).catch(console.warn);
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

if (hasEveryScript) start().catch(({ message }) => giveUp(`Onikiri needs WebGL and WebAssembly. (${message})`));
