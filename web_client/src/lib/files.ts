const ADDRESS_KEPT_MS = 60_000;

/** Has the browser download it. */
export function saveFile(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads it only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_KEPT_MS);
}
