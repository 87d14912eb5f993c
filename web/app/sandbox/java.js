// Runs Java that has been compiled to class files, on the machine in ../jvm.

import { unpack } from "../jvm/archive.js";
import { Harness } from "../jvm/harness.js";
import { Machine } from "../jvm/machine.js";
import { YARDSTICKS } from "./pace.js";
import { Meter, serve } from "./serve.js";

serve((files) => {
  const machine = new Machine(unpack(files["library.classes"]));
  const harness = new Harness(machine);
  const meter = new Meter();
  // The harness keeps the time itself.
  machine.onPrint = (length) => (meter.bytes += length);
  return {
    load: ({ bytes }) => harness.load(bytes),
    ask: ({ request, limit }) => harness.ask(request, limit),
    printed: ({ request, limit }) => meter.measure(limit, () => harness.ask(request, limit)),
  };
}, YARDSTICKS.java);
