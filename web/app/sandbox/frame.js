// Where a solution runs: in a worker, within a sandboxed frame.
//
// The frame has an origin of its own, so the code reaches neither the page nor its storage. Its
// policy allows no request, and its workers inherit that. All that they need is handed to them.

import { within } from "../within.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** A frame that is silent for this many milliseconds has crashed. */
const PATIENCE = 3000;

export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  /** To a worker that was started ahead of its use. @type {MessagePort | undefined} */
  unusedPort;

  /** @param {Record<string, ArrayBuffer>} files A runtime: `worker.js`, and what that needs. */
  constructor(files) {
    this.files = files;
  }

  /** @param {Record<string, ArrayBuffer>} files */
  static async start(files) {
    const sandbox = new Sandbox(files);
    sandbox.unusedPort = await sandbox.startWorker();
    return sandbox;
  }

  /** The port to a worker that has run nothing. Any other is ended. */
  async newWorker() {
    const port = this.unusedPort ?? (await this.startWorker());
    this.unusedPort = undefined;
    this.frame?.classList.add("in-use");
    return port;
  }

  async startWorker() {
    if (!this.frame) {
      const frame = (this.frame = document.createElement("iframe"));
      frame.sandbox.add("allow-scripts");
      frame.hidden = true;
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${BUILD.frameScript}</script>`;
      await new Promise((resolve) => {
        frame.onload = resolve;
        document.body.append(frame);
      });
    }
    return this.tell(this.files);
  }

  /** Ends the worker. Returns whether the frame was still alive. */
  async endWorker() {
    const answered = new Promise((resolve) => (this.tell(null).onmessage = () => resolve(true)));
    const isAlive = await within(answered, PATIENCE, false);
    if (!isAlive) this.remove();
    return isAlive;
  }

  remove() {
    this.frame?.remove();
    this.frame = undefined;
  }

  /** @param {unknown} files */
  tell(files) {
    const { port1, port2 } = new MessageChannel();
    this.frame?.contentWindow?.postMessage(files, "*", [port2]);
    return port1;
  }
}
