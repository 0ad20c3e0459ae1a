// The few things that a hand can do to the stage. They fade when it rests.

import { keepAwake } from "../../lib/awake.js";
import { byId } from "../../lib/dom.js";
import { prefs } from "../../lib/storage.js";

const RESTS_AFTER_MS = 3000;

/**
 * @param {boolean} boardsByDefault
 * @param {(wanted: boolean) => void} wantBoards Called at once, and at each change.
 * @param {() => void} skip
 */
export function setUpControls(boardsByDefault, wantBoards, skip) {
  const box = byId("show-boards", HTMLInputElement);
  const show = new URLSearchParams(location.search).get("show");
  box.checked = show ? show === "boards" : boardsByDefault;
  box.onchange = () => {
    history.replaceState(null, "", `?show=${box.checked ? "boards" : "standings"}`);
    wantBoards(box.checked);
  };
  wantBoards(box.checked);

  byId("skip").onclick = skip;
  const fullScreen = byId("full-screen");
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  document.onfullscreenchange = () => {
    fullScreen.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
  };
  addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return;
    // A presenter's clicker sends one of these.
    if (key === "ArrowRight" || key === "PageDown") skip();
    else if (key.toLowerCase() === "f" && !fullScreen.hidden && !prefs.load().noShortcuts) fullScreen.click();
  });

  fadeAtRest();
  keepAwake(true);
}

function fadeAtRest() {
  const { classList } = byId("stage");
  let timer = 0;
  function wake() {
    classList.remove("resting");
    clearTimeout(timer);
    timer = setTimeout(() => classList.add("resting"), RESTS_AFTER_MS);
  }
  for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, wake);
  wake();
}
