// The page's two dialogs, which bring up the system's keyboard. Only the canvas passes keys to the game, and it cannot
// have the focus while one is open. A player's text is only ever a field's value, and never markup.
"use strict";

/** @typedef {(text: ?string) => void} Answer The text is null if the player cancels. */

const dialogs = {
  /** @type {?{dialog: TextDialog, answer: Answer}} */
  open: null,

  /**
   * @param {{title: string, text: string, mostCharacters: number, done: string, cancel: string}} question
   * @param {Answer} answer
   */
  askForALine({ title, text, mostCharacters, done, cancel }, answer) {
    const dialog = document.getElementById("line");
    const { field, accept, refuse } = dialog.querySelector("form").elements;
    dialog.querySelector("label").textContent = title;
    accept.textContent = done;
    refuse.textContent = cancel;
    field.maxLength = mostCharacters;
    dialogs.show(dialog, text, answer);
  },

  /** @param {Answer} answer */
  askForAPaste: (answer) => dialogs.show(document.getElementById("paste"), "", answer),

  /** @type {(dialog: TextDialog, text: string, answer: Answer) => void} */
  show(dialog, text, answer) {
    dialogs.withdraw();
    const form = dialog.querySelector("form");
    const { field, refuse } = form.elements;
    form.onsubmit = (event) => {
      event.preventDefault();
      dialogs.finish(field.value);
    };
    refuse.onclick = dialog.oncancel = dialogs.cancel;
    // A browser may close a dialog with no `cancel` event.
    dialog.onclose = () => dialogs.open?.dialog === dialog && !dialog.open && dialogs.cancel();
    dialogs.open = { dialog, answer };
    field.value = text;
    dialog.showModal();
    field.focus();
    field.select();
  },

  cancel: () => dialogs.finish(null),

  /** @param {?string} text */
  finish(text) {
    dialogs.open?.answer(text);
    dialogs.withdraw();
  },

  /** Closes the open dialog with no answer. */
  withdraw() {
    dialogs.open?.dialog.close();
    dialogs.open = null;
    canvas.focus();
  },
};
