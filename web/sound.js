// Passes cues to the mixer in mixer.js.
"use strict";

/** The game's clips are made at this rate. */
const newAudioContext = () => new AudioContext({ sampleRate: 48_000, latencyHint: "interactive" });

const sound = {
  /** A running context whose clock stands still for this many milliseconds is taken to be dead. */
  LONGEST_STANDSTILL: 1000,
  /** In milliseconds. */
  LONGEST_WARM_UP: 500,
  /** @type {AudioContext | undefined} */
  context: undefined,
  /** @type {Uint8Array[]} The game's WebAssembly, as bytes: Safari cannot send a compiled module to a worklet. */
  chunks: [],
  /** @type {AudioWorkletNode | undefined} Set only once the sounds are synthesised, so that cues do not pile up. */
  mixer: undefined,
  volumes: [0, 0],
  isAwake: true,
  /** The context's time when it was last seen to be alive, and the page's time then. */
  lastAlive: { contextTime: 0, pageTime: 0 },

  listen() {
    // A browser makes no sound until it has been touched.
    const onTouch = () => {
      sound.open();
      if (sound.checkClock() > sound.LONGEST_STANDSTILL) sound.replaceContext().catch(console.warn);
      sound.follow();
    };
    ["touchend", "mousedown", "keydown", "padpress"].forEach((type) => addEventListener(type, onTouch, { capture: true }));
  },

  /** Making a context takes a while, so it is put off until the title is shown or the page is touched. */
  open() {
    if (sound.context) return;
    sound.context = newAudioContext();
    setInterval(sound.checkClock, sound.LONGEST_STANDSTILL / 4);
  },

  /**
   * A first context blocks until the browser's own sound has started, and listing the devices starts that without
   * blocking. The list itself is not needed, and a browser may refuse it or hold it back.
   */
  warmUp: () =>
    new Promise((resolve) => {
      navigator.mediaDevices?.enumerateDevices().then(resolve, resolve);
      setTimeout(resolve, sound.LONGEST_WARM_UP);
    }),

  /** @param {Uint8Array[]} chunks */
  async load(chunks) {
    sound.chunks = chunks;
    if (!sound.context) await sound.warmUp();
    sound.open();
    if (!sound.isAwake) sound.follow();
    await sound.startMixer();
  },

  /**
   * Returns the milliseconds for which the context's clock has stood still when it should have run. After an iPhone has
   * been locked, a context can say that it is running and never play again (WebKit bug 263627).
   */
  checkClock() {
    const [contextTime, pageTime] = [sound.context.currentTime, performance.now()];
    // The clock also stands still while the mixer synthesises the sounds.
    const shouldRun = sound.mixer && sound.context.state === "running";
    if (!shouldRun || contextTime !== sound.lastAlive.contextTime) sound.lastAlive = { contextTime, pageTime };
    return pageTime - sound.lastAlive.pageTime;
  },

  async replaceContext() {
    sound.context.close().catch(console.warn);
    Object.assign(sound, { context: newAudioContext(), mixer: undefined });
    await sound.startMixer();
  },

  async startMixer() {
    await sound.context.audioWorklet.addModule("mixer.js");
    const mixer = new AudioWorkletNode(sound.context, "mixer", { numberOfInputs: 0, outputChannelCount: [2] });
    mixer.connect(sound.context.destination);
    // The bytes are handed over, because copying them would stall the page. They come back for any later mixer.
    mixer.port.postMessage(sound.chunks, [...new Set(sound.chunks.map(({ buffer }) => buffer))]);
    const { data: bytes } = await new Promise((resolve) => (mixer.port.onmessage = resolve));
    sound.chunks = [bytes];
    mixer.port.postMessage({ volumes: sound.volumes });
    sound.mixer = mixer;
  },

  /** @param {Uint8Array} cue */
  play(cue) {
    if (sound.context?.state === "running") sound.mixer?.port.postMessage({ cue });
  },

  /** @param {...number} volumes The volume of the music, and then of the effects. */
  setVolumes(...volumes) {
    if (volumes.some((volume, bus) => volume !== sound.volumes[bus])) sound.mixer?.port.postMessage({ volumes });
    sound.volumes = volumes;
  },

  /** Seconds from mixing a sample to hearing it. Safari before 18.4 has no `outputLatency`. */
  delay() {
    return (sound.context?.baseLatency ?? 0) + (sound.context?.outputLatency ?? 0);
  },

  /** @param {number} awake */
  setAwake(awake) {
    if (sound.isAwake === Boolean(awake)) return;
    sound.isAwake = Boolean(awake);
    sound.follow();
  },

  follow() {
    (sound.isAwake ? sound.context?.resume() : sound.context?.suspend())?.catch(console.warn);
  },
};
