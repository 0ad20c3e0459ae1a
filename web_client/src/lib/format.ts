import type { Tally } from "wire";
import { t } from "./messages";

export function clockTime(ms: number) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${padded(minutes, 2)}` : minutes}:${padded(seconds % 60, 2)}`;
}

export function exactTime(ms: number) {
  return `${clockTime(ms)}.${padded(ms % 1000, 3)}`;
}

export function duration(seconds: number) {
  return seconds % 60
    ? t("{seconds, plural, one {# second} other {# seconds}}", { seconds })
    : t("{minutes, plural, one {# minute} other {# minutes}}", { minutes: seconds / 60 });
}

export function tallyText({ filled, gaps, overflow }: Tally) {
  return t("{filled} filled, {gaps, plural, one {# gap} other {# gaps}}, {overflow} over", {
    filled,
    gaps,
    overflow,
  });
}

/** "6x6" or "6x6-4", as the server writes sizes. */
export function sizeText(size: string) {
  const [shape, extra] = size.replace(/(\d)x(\d)/, "$1×$2").split("-");
  return extra ? t("{shape} with {extra}", { shape, extra }) : shape;
}

/** So that a name in a script that may run from right to left does not reorder its sentence. */
export function isolated(name: string | null | undefined) {
  return /^[ -\u052f]*$/.test(name ?? "") ? (name ?? "") : `\u2068${name}\u2069`;
}

/** So that a search for "zoe" finds Zoë. */
export function folded(name: string) {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function padded(number: number, digits: number) {
  return String(number).padStart(digits, "0");
}
