/** @param {number} ms */
export function clockTime(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${padded(minutes, 2)}` : minutes}:${padded(seconds % 60, 2)}`;
}

/** @param {number} ms */
export function exactTime(ms) {
  return `${clockTime(ms)}.${padded(ms % 1000, 3)}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  return seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {import("wire").Tally} tally */
export function tallyText({ filled, gaps, overflow }) {
  return `${filled} filled, ${counted(gaps, "gap")}, ${overflow} over`;
}

/** @param {string} size */
export function sizeText(size) {
  return size.replace(/(\d)x(\d)/, "$1×$2").replace("-", " with ");
}

/**
 * @param {number} number
 * @param {number} digits
 */
function padded(number, digits) {
  return String(number).padStart(digits, "0");
}

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** @param {string | null | undefined} name So that a right-to-left one does not reorder its sentence. */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/** @param {string} name So that a search for "zoe" finds Zoë. */
export function folded(name) {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
