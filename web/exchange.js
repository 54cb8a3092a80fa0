// The browser's side of src/platform/web/exchange.rs: sharing, files, the clipboard and links.
"use strict";

const exchange = {
  /** The parameters of the manifest's `share_target`. */
  SHARED_PARTS: ["title", "text", "url"],
  /** In milliseconds. A browser may ask the player before it reads a download. */
  DOWNLOAD_LIFE: 300000,
  /** @type {string[]} What the game has yet to take. */
  replies: [],
  /** @type {Uint8Array<ArrayBuffer>[]} The contents of the files that the next request names. */
  attached: [],

  /**
   * The game calls these by name. Each but the last answers later, through `reply`.
   * @type {Record<string, (...values: string[]) => string | void>}
   */
  requests: {
    share: (text, ...labels) => void exchange.share(text, exchange.takeFiles(labels)),
    saveFile(...labels) {
      exchange.takeFiles(labels).forEach(exchange.download);
      exchange.reply("saved");
    },
    openFile: () => document.getElementById("picker").click(),
    paste: () => void exchange.paste(),
    editText(title, text, mostCharacters, done, cancel) {
      /** @type {Answer} */
      const answer = (typed) => (typed === null ? exchange.reply("notTyped") : exchange.reply("typed", typed));
      dialogs.askForALine({ title, text, mostCharacters: Number(mostCharacters), done, cancel }, answer);
    },
    stopEditing: () => dialogs.withdraw(),
    /** @returns {string | undefined} */
    nextReply: () => exchange.replies.shift(),
  },

  /** @type {(kind: string, text?: string) => void} */
  reply: (kind, text = "") => void exchange.replies.push(`${kind}:${text}`),

  /** @param {string} text */
  receive: (text) => exchange.reply("received", text),

  /** @param {File} file */
  receiveFile(file) {
    if (file.size > wasm_exports.onikiri_most_received_bytes()) exchange.reply("tooLarge");
    else file.text().then(exchange.receive, () => exchange.reply("unreadable"));
  },

  /** @param {DataTransfer} data What was pasted or dropped. A picture is passed over, for the text that came with it. */
  receiveData(data) {
    const file = [...data.files].find(({ type }) => !type.startsWith("image/"));
    if (file) exchange.receiveFile(file);
    else exchange.receive(data.getData("text/plain"));
  },

  /** Takes a link's code, or what was shared to the page, out of the address, so that a reload does not open it again. */
  receiveAddress() {
    const address = new URL(location.href);
    const parts = exchange.SHARED_PARTS.map((name) => address.searchParams.get(name));
    try {
      parts.push(decodeURIComponent(address.hash.slice(1)));
    } catch {
      // The link was cut in the middle of an escape. The game says what is wrong with the code.
      parts.push(address.hash.slice(1));
    }
    const text = parts.filter(Boolean).join("\n");
    if (!text) return;
    exchange.receive(text);
    exchange.SHARED_PARTS.forEach((name) => address.searchParams.delete(name));
    address.hash = "";
    history.replaceState(history.state, "", address);
  },

  /** @param {string[]} labels Each attached file's name, and then its type. */
  takeFiles: (labels) =>
    exchange.attached.splice(0).map((bytes, index) => new File([bytes], labels[2 * index], { type: labels[2 * index + 1] })),

  /** @type {(text: string, files: File[]) => Promise<void>} */
  async share(text, files) {
    const data = files.length ? { text, files } : { text };
    try {
      if (navigator.canShare?.(data)) return await navigator.share(data);
    } catch (error) {
      const { name } = /** @type {DOMException} */ (error);
      // The player has closed the sheet, or it is still open from the last tap.
      if (name === "AbortError" || name === "InvalidStateError") return;
    }
    // The text goes first, because a download may take the focus, without which the clipboard is refused.
    const copy = async () => navigator.clipboard.writeText(text);
    const outcome = await copy().then(() => "copied", () => "notSaved");
    files.forEach(exchange.download);
    exchange.reply(outcome);
  },

  /** @param {File} file */
  download(file) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), exchange.DOWNLOAD_LIFE);
  },

  async paste() {
    try {
      exchange.receive(await navigator.clipboard.readText());
    } catch {
      dialogs.askForAPaste((text) => text === null || exchange.receive(text));
    }
  },

  /** @param {ClipboardEvent} event */
  onPaste(event) {
    event.stopImmediatePropagation();
    if (event.clipboardData && !dialogs.open) exchange.receiveData(event.clipboardData);
  },

  /** @param {DragEvent} event */
  onDrop(event) {
    event.stopImmediatePropagation();
    event.preventDefault();
    dialogs.cancel();
    if (event.dataTransfer) exchange.receiveData(event.dataTransfer);
  },

  listen() {
    // These are captured and stopped, because gl.js's own listeners read a file of any size, and keep a paste from a field.
    addEventListener("paste", exchange.onPaste, { capture: true });
    addEventListener("drop", exchange.onDrop, { capture: true });
    const picker = document.getElementById("picker");
    picker.addEventListener("change", () => {
      [...picker.files].forEach(exchange.receiveFile);
      // Otherwise choosing the same file again would not be a change.
      picker.value = "";
    });
    addEventListener("hashchange", exchange.receiveAddress);
    exchange.receiveAddress();
  },
};
