/** @import {Picture, Step} from "wire" */
import { SvgBoard } from "../../board/board.js";
import { drop } from "../../board/fall.js";
import { LAYERS } from "../../board/layers.js";
import { describeScene, sceneKey } from "../../board/scene_words.js";
import { sceneOf, scenesOf } from "../../board/scenes.js";
import { StepView } from "../../board/step_view.js";
import { withChanges } from "../../editor/history.js";
import { byId, setText } from "../../lib/dom.js";
import { longest } from "../../ui/step_reader.js";

const LOOKING_MS = 1500;
const MS_A_LETTER = 45;

/**
 * Each picture of the solve: the blank chart, each step's scenes over the marks before it, and the answer.
 * @param {Picture} solved
 * @param {Step[]} steps
 */
function framesOf(solved, steps) {
  let marks = solved.drawing.given;
  const blank = { name: "A blank chart", marks, scene: sceneOf({ reason: "No guessing is ever needed." }) };
  const frames = steps.flatMap((step) => {
    const before = marks;
    marks = withChanges(marks, step.changes);
    return scenesOf(step).map((scene) => ({ name: step.name, marks: before, scene }));
  });
  return [
    blank,
    ...frames,
    { name: "Solved", marks: solved.marks, scene: sceneOf({ reason: "Every rule holds." }) },
  ];
}

/**
 * A solve that can be played, paused and stepped through.
 * @param {Picture} solved
 * @param {Step[]} steps
 */
export function setUpWalkthrough(solved, steps) {
  const view = new SvgBoard(solved.drawing).addLayers(LAYERS);
  const stepView = new StepView(view);
  const frames = framesOf(solved, steps);
  const last = frames.length - 1;
  const slider = byId("step-slider", HTMLInputElement);
  let shown = 0;
  let playing = 0;

  /** @param {number} wanted */
  function show(wanted) {
    shown = Math.max(0, Math.min(wanted, last));
    const { name, marks, scene } = frames[shown];
    view.lift();
    view.show(marks);
    stepView.show(scene);
    if (shown === last && solved.landing) drop(view, solved.landing);
    setText(byId("step-name"), name);
    setText(byId("step-reason"), scene.reason);
    setText(byId("step-key"), sceneKey(scene));
    setText(byId("step-marks"), describeScene(view, scene));
    setText(byId("step-count"), `Step ${shown} of ${last}`);
    slider.value = String(shown);
    // Not `disabled`, which would take the keyboard's focus away.
    byId("step-back").ariaDisabled = String(shown === 0);
    byId("step-on").ariaDisabled = String(shown === last);
  }

  /** @param {number} wanted */
  function pauseAt(wanted) {
    clearTimeout(playing);
    playing = 0;
    setText(byId("play"), "Play");
    show(wanted);
  }

  function playOn() {
    if (shown === last - 1) return pauseAt(last);
    show((shown + 1) % frames.length);
    playing = setTimeout(playOn, LOOKING_MS + MS_A_LETTER * frames[shown].scene.reason.length);
    setText(byId("play"), "Pause");
  }

  byId("play").onclick = () => (playing ? pauseAt(shown) : playOn());
  byId("step-back").onclick = () => pauseAt(shown - 1);
  byId("step-on").onclick = () => pauseAt(shown + 1);
  slider.max = String(last);
  slider.oninput = () => pauseAt(Number(slider.value));
  byId("step-words").dataset.longest = longest(
    frames.map(({ scene }) => `${scene.reason} ${sceneKey(scene)}`),
  );
  byId("lesson-board").append(view.element);
  byId("lesson").hidden = false;
  show(0);
}
