// The few things that a hand can do to the stage. They fade when it rests.

import { signal } from "@preact/signals";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { prefs } from "../../lib/storage";
import { Button } from "../../parts/controls/button";
import { Check } from "../../parts/controls/form";
import { showBoards, skip, withBoards } from "./state";

const RESTS_AFTER_MS = 3000;

export const isResting = signal(false);
const isFullScreen = signal(false);

export function Controls() {
  return (
    <nav id="stage-controls" class="card" aria-label={t("Stage")}>
      <Check label={t("Show boards")} checked={withBoards.value} onChange={showBoards} />
      <Button onClick={skip}>{t("Next view")}</Button>
      {document.fullscreenEnabled && (
        <Button onClick={toggleFullScreen}>
          {isFullScreen.value ? t("Leave full screen") : t("Full screen")}
        </Button>
      )}
      <Button href={site.page.path}>{t("Leave the stage")}</Button>
    </nav>
  );
}

function toggleFullScreen() {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

addEventListener("fullscreenchange", () => {
  isFullScreen.value = Boolean(document.fullscreenElement);
});

addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey) return;
  // A presenter's clicker sends one of these.
  if (key === "ArrowRight" || key === "PageDown") skip();
  else if (key.toLowerCase() === "f" && document.fullscreenEnabled && !prefs.load().noShortcuts)
    toggleFullScreen();
});

let timer = 0;

function wake() {
  isResting.value = false;
  clearTimeout(timer);
  timer = setTimeout(() => (isResting.value = true), RESTS_AFTER_MS);
}

for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, wake);
wake();
