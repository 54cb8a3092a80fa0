// Runs the mixer of src/platform/web/sound.rs on the audio thread.

registerProcessor("mixer", class extends AudioWorkletProcessor {
  constructor() {
    super();
    this.port.onmessage = ({ data: bytes }) => this.load(bytes);
  }

  /** @param {ArrayBuffer} bytes */
  load(bytes) {
    // The mixer calls none of the module's imports, so each can be an empty function.
    const nothing = new Proxy({}, { get: () => () => {} });
    this.game = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: nothing }).exports;
    const inbox = this.game.mixer_inbox();
    this.port.onmessage = ({ data: { cue, volumes } }) => {
      if (volumes) return this.game.mixer_set_volumes(...volumes);
      new Uint8Array(this.game.memory.buffer, inbox).set(cue);
      this.game.mixer_play();
    };
    this.port.postMessage("ready");
  }

  /** @type {(inputs: Float32Array[][], outputs: Float32Array[][]) => boolean} */
  process(_, [[left, right]]) {
    if (!this.game) return true;
    const start = this.game.mixer_render();
    const block = new Float32Array(this.game.memory.buffer, start, 2 * left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = block[2 * frame];
      right[frame] = block[2 * frame + 1];
    }
    return true;
  }
});
