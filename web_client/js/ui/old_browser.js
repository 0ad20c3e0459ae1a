// Written for browsers far older than the rest needs. It runs before the page's own script is reached.
{
  // The newest things that the pages need: they came with Safari 16, Chrome 110 and Firefox 121.
  const isRecent =
    "CSS" in window &&
    "with" in [] &&
    CSS.supports("container-type", "size") &&
    CSS.supports("selector(:has(a))");
  const notice = document.getElementById("old-browser");
  if (notice && !isRecent) {
    notice.hidden = false;
    // No more of the page is read, so nothing joins a room or starts a clock.
    window.stop();
  }
}
