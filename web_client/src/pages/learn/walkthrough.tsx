import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Picture, Step } from "wire";
import { t } from "../../lib/messages";
import { BoardElement, useBoard } from "../../parts/board/board";
import { useLanding, useScene } from "../../parts/board/overlays";
import { SceneText } from "../../parts/board/step_reader";
import { Button } from "../../parts/controls/button";
import { framesOf } from "./frames";

const LOOKING_MS = 1500;
const MS_A_LETTER = 45;

/** A solve that can be played, paused and stepped through. */
export function Walkthrough({ solved, steps }: { solved: Picture; steps: Step[] }) {
  const frames = useMemo(() => framesOf(solved, steps), [solved, steps]);
  const last = frames.length - 1;
  const [{ shown, isPlaying }, setPlace] = useState({ shown: 0, isPlaying: false });
  const { name, marks, scene } = frames[shown];
  const view = useBoard(solved.drawing, marks);
  useScene(view, scene);
  useLanding(view, shown === last ? solved.landing : null);

  const pauseAt = (wanted: number) =>
    setPlace({ shown: Math.max(0, Math.min(wanted, last)), isPlaying: false });
  const playOn = () => setPlace({ shown: (shown + 1) % frames.length, isPlaying: shown + 1 !== last });
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(playOn, LOOKING_MS + MS_A_LETTER * scene.reason.length);
    return () => clearTimeout(timer);
  }, [shown, isPlaying]);

  return (
    <section id="lesson" class="card lesson" aria-labelledby="lesson-title">
      <h2 id="lesson-title">{t("Watch a solve")}</h2>
      <BoardElement view={view} />
      <div class="stack">
        <div role="status">
          <h3>{name}</h3>
          <SceneText view={view} scene={scene} among={frames.map((frame) => frame.scene)} />
        </div>
        {/* Not `disabled`, which would take the keyboard's focus away. */}
        <div class="row">
          <Button aria-disabled={shown === 0} onClick={() => pauseAt(shown - 1)}>
            {t("Back")}
          </Button>
          <Button look="primary" class="grow" onClick={isPlaying ? () => pauseAt(shown) : playOn}>
            {isPlaying ? t("Pause") : t("Play")}
          </Button>
          <Button aria-disabled={shown === last} onClick={() => pauseAt(shown + 1)}>
            {t("Next")}
          </Button>
        </div>
        <label class="scrubber muted">
          {t("Step {shown} of {last}", { shown, last })}
          <input
            type="range"
            min={0}
            max={last}
            value={shown}
            onInput={(event) => pauseAt(event.currentTarget.valueAsNumber)}
          />
        </label>
      </div>
    </section>
  );
}
