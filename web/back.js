// Makes the browser's Back the game's own, by keeping a few steps of history behind it while it is off its title.
//
// Chrome's Back skips all of a page's steps once one has been added with no touch since the last Back. So a step that
// Back has used is never added again: the page goes forward over it, which needs no touch.
"use strict";

const back = {
  /** More than one, because Back can be pressed again before a busy page has gone forward. */
  STEPS: 8,
  step: 0,
  /** Whether the history has all the steps, behind the present one or ahead of it. */
  hasSteps: false,
  /** The page's own move through the history, until it arrives. Two at once would add up, and overshoot. */
  move: 0,

  /** @param {(event: Event) => void} onBack */
  listen(onBack) {
    const presentStep = () => history.state?.step ?? 0;
    addEventListener("popstate", (event) => {
      const wasPressed = presentStep() < back.step && back.move >= 0;
      Object.assign(back, { step: presentStep(), move: 0 });
      if (wasPressed) onBack(event);
    });
    // Going to another address drops the steps that were ahead.
    const startAfresh = () => Object.assign(back, { step: presentStep(), hasSteps: false, move: 0 });
    addEventListener("pageshow", startAfresh);
    addEventListener("hashchange", startAfresh);
    startAfresh();
  },

  /** @param {number} isCaught In each frame. If not, the page goes to its first step, from which Back leaves. */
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
