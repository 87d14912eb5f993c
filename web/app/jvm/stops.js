// The ways in which a program ends that none of its handlers can catch.

export class Halt extends Error {
  /** Where the solution was. @type {number | undefined} */
  line;
}

/** It needs a class or a method that a browser can't give. The message names that. */
export class Lacking extends Halt {}

/** It has called `System.exit`. The message is the code. */
export class Exit extends Halt {}

export class OutOfTime extends Halt {}
