// A browser sends no events for a pad's buttons, so they are compared with the last frame's. src/platform/web/gamepads.rs
// reads the changes.
"use strict";

const gamepads = {
  /** What has changed, where it is not the button with that number in the standard mapping. */
  STICK: -1,
  UNPLUGGED: -2,
  /** Whether a pad has ever been connected. Until then nothing is polled. */
  isWanted: false,
  /** @type {Map<number, {held: boolean[], x: number, y: number}>} The last state of each pad, by its index. */
  known: new Map(),
  /** @type {number[][]} Each is a pad's index, what has changed, two values, and its time. */
  changes: [],

  /** Returns the number of changes. */
  poll() {
    gamepads.changes.length = 0;
    if (!gamepads.isWanted) return 0;
    const pads = navigator.getGamepads();
    for (const index of gamepads.known.keys()) {
      if (pads[index]?.connected) continue;
      gamepads.known.delete(index);
      gamepads.changes.push([index, gamepads.UNPLUGGED, 0, 0, performance.now()]);
    }
    for (const pad of pads) if (pad?.connected && pad.mapping === "standard") gamepads.compare(pad);
    return gamepads.changes.length;
  },

  /** @param {Gamepad} pad */
  compare({ index, buttons, axes: [x, y], timestamp }) {
    const last = gamepads.known.get(index) ?? { held: [], x: 0, y: 0 };
    gamepads.known.set(index, last);
    if (x !== last.x || y !== last.y) gamepads.changes.push([index, gamepads.STICK, (last.x = x), (last.y = y), timestamp]);
    buttons.forEach(({ pressed }, number) => {
      if (pressed === Boolean(last.held[number])) return;
      last.held[number] = pressed;
      gamepads.changes.push([index, number, Number(pressed), 0, timestamp]);
      // Some browsers let a pad's press start the sound, as a touch does.
      if (pressed) dispatchEvent(new Event("padpress"));
    });
  },
};

addEventListener("gamepadconnected", () => (gamepads.isWanted = true));
