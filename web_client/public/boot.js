// Runs before the first paint, and is written for browsers far older than the rest needs.
{
  // The newest things that the pages need: they came with Safari 16, Chrome 110 and Firefox 121.
  const isRecent =
    "CSS" in window &&
    "with" in [] &&
    CSS.supports("container-type", "size") &&
    CSS.supports("selector(:has(a))");
  if (!isRecent) {
    document.getElementById("old-browser").hidden = false;
    // No more of the page is read, so nothing joins a room or starts a clock.
    window.stop();
  }

  const root = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    const theme = root.dataset.theme;
    root.classList.toggle("dark", theme === "dark" || (theme !== "light" && device.matches));
  };
  try {
    root.dataset.theme = JSON.parse(localStorage["stonefall.prefs"]).value.theme;
  } catch (_) {
    // Nothing stored, or storage is blocked: the device's theme applies.
  }
  follow();
  device.addEventListener("change", follow);
  new MutationObserver(follow).observe(root, { attributeFilter: ["data-theme"] });
}
