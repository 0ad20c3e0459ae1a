// Loaded before the first paint, so that a chosen theme never flashes the other one.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["stonefall.prefs"]).value.theme;
} catch {
  // Nothing stored, or storage is blocked: the device's theme applies.
}
