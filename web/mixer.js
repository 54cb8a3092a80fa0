// Runs the mixer of src/platform/web/sound.rs on the audio thread.

registerProcessor("mixer", class extends AudioWorkletProcessor {
  constructor() {
    super();
    this.port.onmessage = ({ data: chunks }) => this.load(chunks);
  }

  /** @param {Uint8Array[]} chunks The module's bytes, which are sent back in one piece once the sounds are ready. */
  load(chunks) {
    const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
    let start = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, start);
      start += chunk.length;
    }
    // The mixer calls none of the module's imports, so each can be an empty function.
    const nothing = new Proxy({}, { get: () => () => {} });
    this.game = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: nothing }).exports;
    const inbox = this.game.mixer_inbox();
    this.port.onmessage = ({ data: { cue, volumes } }) => {
      if (volumes) return this.game.mixer_set_volumes(...volumes);
      new Uint8Array(this.game.memory.buffer, inbox).set(cue);
      this.game.mixer_play();
    };
    this.port.postMessage(bytes, [bytes.buffer]);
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
