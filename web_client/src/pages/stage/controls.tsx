// What a hand can do to the stage. It is out of sight while the hand rests.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { rich, t } from "../../lib/messages";
import { site } from "../../lib/site";
import { Button } from "../../parts/controls/button";
import { Check } from "../../parts/controls/form";
import { clearBoards, explained, nextStep, onAir, pinned, unpinAll } from "./commentary";
import { CLICKER_KEYS, onKey, toggleFullScreen } from "./keys";
import { nib } from "./pen";
import { showBoards, skip, withBoards } from "./state";

const RESTS_AFTER_MS = 3000;

export const isResting = signal(true);
const isFullScreen = signal(false);

export function Controls() {
  return (
    <nav id="stage-controls" class="card" aria-label={t("Stage")}>
      {onAir.value && <CommentatorsTools />}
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

function CommentatorsTools() {
  const step = explained.value;
  const k = (key: ComponentChildren) => <kbd>{key}</kbd>;
  return (
    <>
      <p id="stage-help">
        {nib.value === null
          ? rich(
              "Pin: click a racer, or <k>1</k>–<k>9</k>. Draw: drag on a board, or <k>D</k>. Next step: <k>N</k>. Other board: <k>B</k>. Clear: <k>C</k>.",
              { k },
            )
          : rich(
              "Arrows move the pen, and draw with <k>Shift</k>. <k>Enter</k> rings a cell. <k>Esc</k> puts the pen down.",
              { k },
            )}
      </p>
      <Button onClick={() => nextStep()}>
        {!step ? t("Next step") : step.part + 1 < step.parts ? t("Next part") : t("Hide the step")}
      </Button>
      <Button onClick={clearBoards}>{t("Clear")}</Button>
      <Button aria-disabled={!pinned.value.length} onClick={unpinAll}>
        {t("Unpin all")}
      </Button>
    </>
  );
}

addEventListener("fullscreenchange", () => {
  isFullScreen.value = Boolean(document.fullscreenElement);
});

let timer = 0;

function wake() {
  isResting.value = false;
  clearTimeout(timer);
  timer = setTimeout(() => (isResting.value = true), RESTS_AFTER_MS);
}

for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, wake);
addEventListener("keydown", (event) => {
  if (!CLICKER_KEYS.includes(event.key)) wake();
  onKey(event);
});
