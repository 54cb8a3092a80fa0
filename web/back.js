// Passes the browser's Back to the game. Away from the title screen, the page keeps a few entries (steps) of its own in
// the browser's history, so that Back moves between them and does not leave.
//
// Chrome's Back skips all of a page's steps if one was added with no touch since the last Back. So after a Back, the
// page does not add the step again. It goes forward to the existing step, which needs no touch.
"use strict";

const back = {
  /** One step is not enough, because Back can be pressed again before a busy page has gone forward. */
  STEPS: 8,
  step: 0,
  /** Whether the history has all the steps, behind the present one or ahead of it. */
  hasSteps: false,
  /**
   * The number of steps by which the page has asked to move, until that move is done. A second move meanwhile would add
   * to the first, and overshoot.
   */
  move: 0,

  /** @param {(event: Event) => void} onBack */
  listen(onBack) {
    const presentStep = () => history.state?.step ?? 0;
    addEventListener("popstate", (event) => {
      // Following a link to a fragment of this page also sends this event.
      const wasPressed = presentStep() < back.step && back.move >= 0 && !location.hash;
      Object.assign(back, { step: presentStep(), move: 0 });
      if (wasPressed) onBack(event);
    });
    // Going to another address drops the steps that were ahead.
    const startAfresh = () => Object.assign(back, { step: presentStep(), hasSteps: false, move: 0 });
    addEventListener("pageshow", startAfresh);
    addEventListener("hashchange", startAfresh);
    startAfresh();
  },

  /** @param {number} isCaught Given every frame. If 0, the page goes to its first step, from which Back leaves. */
  setCaught(isCaught) {
    const wanted = isCaught ? back.STEPS : 0;
    if (back.move || back.step === wanted) return;
    if (isCaught && !back.hasSteps) {
      while (back.step < wanted) history.pushState({ step: ++back.step }, "");
      back.hasSteps = true;
    } else {
      back.move = wanted - back.step;
      history.go(back.move);
    }
  },
};
