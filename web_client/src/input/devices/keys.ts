// Which keys a press stands for, on any layout.

type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/** In lower case, and the likeliest first. */
export function keysOf({ key, code, shiftKey }: Press) {
  if (/^\p{Nd}$/u.test(key)) return [String(digitValue(key))];
  // The character, not the key's place, so that Dvorak and AZERTY work. Other scripts have only the place.
  const typed = (/^[^\P{L}\p{Script=Latin}]$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();
  // Some layouts have signs or letters in the number row.
  return /^Digit\d$/.test(code) && !shiftKey ? [code.slice(-1), typed] : [typed];
}

/** Unicode has every script's digits in a row, from 0 to 9. */
function digitValue(digit: string) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return before % 10;
}
