// Charts that come as files.

/**
 * Throws an error whose message is for the player.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readChartFile(file) {
  return new Promise((resolve, reject) => {
    const limit = Number(document.body.dataset.maxBytes);
    if (file.size > limit) throw new Error(`That file is over the limit of ${limit / 1024} KiB.`);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("That file cannot be read."));
    // A byte order mark overrides the encoding. `file.text()` would ignore it.
    reader.readAsText(file, "utf-8");
  });
}

/**
 * @param {HTMLInputElement} chooser
 * @param {HTMLElement} dropZone
 * @param {(files: File[]) => void} take Gets those that are chosen or dropped.
 * @param {(isOver: boolean) => void} dragged
 */
export function acceptFiles(chooser, dropZone, take, dragged) {
  chooser.onchange = () => {
    take([...(chooser.files ?? [])]);
    chooser.value = "";
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    dropZone.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      dragged(type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}
