// The sandbox's time, which runs ahead of the browser's by whatever was skipped.

let skipped = 0;

/** @param {number} milliseconds */
export function setSkipped(milliseconds) {
  skipped = milliseconds;
}

/** In milliseconds since 1970. */
export function now() {
  return Date.now() + skipped;
}
