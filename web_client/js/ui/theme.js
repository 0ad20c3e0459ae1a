// Loaded before the first paint, so that a chosen theme never flashes the other one.
{
  const root = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    const { theme = "auto" } = root.dataset;
    root.classList.toggle("dark", theme === "dark" || (theme !== "light" && device.matches));
  };
  try {
    root.dataset.theme = JSON.parse(localStorage["stonefall.prefs"]).value.theme;
  } catch {
    // Nothing stored, or storage is blocked: the device's theme applies.
  }
  follow();
  device.addEventListener("change", follow);
  new MutationObserver(follow).observe(root, { attributeFilter: ["data-theme"] });
}
