// The sandboxed frame's only script. Each message ends its worker, and one with files starts another.

/** @type {Worker | undefined} */
let worker;
/** @type {string | undefined} */
let address;

onmessage = ({ source, data: files, ports: [port] }) => {
  if (source !== parent) return;
  worker?.terminate();
  if (!files) return port.postMessage("alive");
  address ??= URL.createObjectURL(new Blob([files["worker.js"]], { type: "text/javascript" }));
  worker = new Worker(address);
  worker.postMessage(files, [port]);
};
