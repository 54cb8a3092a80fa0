// The names that the checked scripts take from the rest of the page.

/** What the WebAssembly module exports, as far as the checked scripts use it. */
interface Game extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  focus(hasFocus: boolean): void;
  resize(width: number, height: number): void;
  onikiri_most_received_bytes(): number;
  painter_inbox(length: number): number;
  painter_paint(): void;
}

// From miniquad's gl.js.
declare const canvas: HTMLCanvasElement;
declare const gl: WebGLRenderingContext;
declare const GL: { textures: WebGLTexture[] };
declare const wasm_exports: Game;
declare let blocking_event_loop: boolean;
declare function resize(canvas: HTMLCanvasElement, onResize: Game["resize"]): void;

// From index.html.
declare function offerRetry(cause: string, kind?: "download" | "graphics"): Promise<void>;

interface Document {
  getElementById(id: "picker"): HTMLInputElement & { files: FileList };
  getElementById(id: "line" | "paste"): TextDialog;
}

type TextDialog = {
  querySelector(tag: "label"): HTMLLabelElement;
  querySelector(tag: "form"): HTMLFormElement & {
    elements: { field: HTMLInputElement | HTMLTextAreaElement; accept: HTMLButtonElement; refuse: HTMLButtonElement };
  };
} & HTMLDialogElement;

// From page.js.
declare function crash(): void;
declare function nextFrame(): Promise<number>;
