import "./step_reader.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Step } from "wire";
import type { SvgBoard } from "../../board/board";
import { describeScene, sceneKey } from "../../board/scene_words";
import { type Scene, scenesOf } from "../../board/scenes";
import { sentences, t } from "../../lib/messages";
import { Button } from "../controls/button";
import { Icon } from "../controls/icon";
import { useScene } from "./overlays";
import { Steady } from "./steady";

interface StepReaderProps {
  /** With the marks from which the step is taken. */
  view: SvgBoard;
  step: Step;
  /** Go above the sentence. */
  children?: ComponentChildren;
}

/** Draws a step on a board, and gives its sentence, with buttons to go through its chain if it has one. */
export function StepReader({ view, step, children }: StepReaderProps) {
  const scenes = useMemo(() => scenesOf(step), [step]);
  const [read, setRead] = useState({ step, part: 0 });
  const part = read.step === step ? read.part : 0;
  // It goes round, so that no button is ever disabled under the focus.
  const move = (by: number) => setRead({ step, part: (part + by + scenes.length) % scenes.length });
  useScene(view, scenes[part]);
  return (
    <div class="step-reader">
      {children}
      <SceneText view={view} scene={scenes[part]} among={scenes} isLive />
      {scenes.length > 1 && (
        <div class="row">
          <Button aria-label={t("Previous part")} onClick={() => move(-1)}>
            <Icon path="m15 5-7 7 7 7" />
          </Button>
          <span class="muted">{t("{part} of {parts}", { part: part + 1, parts: scenes.length })}</span>
          <Button aria-label={t("Next part")} onClick={() => move(1)}>
            <Icon path="m9 5 7 7-7 7" />
          </Button>
        </div>
      )}
    </div>
  );
}

interface SceneTextProps {
  view: SvgBoard;
  scene: Scene;
  among: Scene[];
  isLive?: boolean;
}

/** A scene's sentence and key, and its picture in words. */
export function SceneText({ view, scene, among, isLive }: SceneTextProps) {
  const texts = among.map((each) => sentences(each.reason, sceneKey(each)));
  return (
    <Steady texts={texts} aria-live={isLive ? "polite" : undefined} aria-atomic={isLive}>
      <span class="reason">{scene.reason}</span> <span class="muted">{sceneKey(scene)}</span>{" "}
      <span class="unseen">{describeScene(view, scene)}</span>
    </Steady>
  );
}
