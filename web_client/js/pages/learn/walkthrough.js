/** @import {Picture, Step} from "wire" */
import { SvgBoard } from "../../board/board.js";
import { drop } from "../../board/fall.js";
import { Highlight } from "../../board/highlight.js";
import { LAYERS } from "../../board/layers.js";
import { UNDECIDED } from "../../board/slots.js";
import { withChanges } from "../../editor/history.js";
import { describeRings } from "../../editor/ring_words.js";
import { byId, setText } from "../../lib/dom.js";

const STEP_MS = 2600;

/**
 * A solve that can be played, paused and stepped through.
 * @param {Picture} solved
 * @param {Step[]} steps
 */
export function setUpWalkthrough(solved, steps) {
  byId("lesson").hidden = false;
  const view = new SvgBoard(solved.drawing).addLayers(LAYERS);
  const highlight = new Highlight(view);
  byId("lesson-board").append(view.element);
  // Scene 0 is the blank chart, then comes a scene for each step, and then the drop.
  const lastScene = steps.length + 1;
  let scene = 0;
  let playing = 0;

  /** @param {number} wanted */
  function show(wanted) {
    scene = wanted;
    const step = steps[scene - 1];
    const blank = solved.marks.map(() => UNDECIDED);
    view.lift();
    view.show(
      withChanges(
        blank,
        steps.slice(0, scene).flatMap((done) => done.changes),
      ),
    );
    highlight.showStep(step ?? null);
    if (scene === lastScene && solved.landing) drop(view, solved.landing);
    const [title, words] = scene
      ? ["Solved", "Every rule holds."]
      : ["A blank chart", "No guessing is ever needed."];
    setText(byId("step-name"), step?.name ?? title);
    setText(byId("step-reason"), step?.reason ?? words);
    setText(byId("step-marks"), describeRings(view, step?.changes ?? []));
    setText(byId("step-count"), `Step ${scene} of ${lastScene}`);
    byId("step-back", HTMLButtonElement).disabled = scene === 0;
    byId("step-on", HTMLButtonElement).disabled = scene === lastScene;
    if (scene === lastScene) pause();
  }

  function pause() {
    clearInterval(playing);
    playing = 0;
    setText(byId("play"), "Play");
  }

  function play() {
    playing = setInterval(() => show(scene + 1), STEP_MS);
    setText(byId("play"), "Pause");
    show((scene + 1) % (lastScene + 1));
  }

  /** @param {number} by */
  function stepBy(by) {
    pause();
    show(scene + by);
  }

  byId("play").onclick = () => (playing ? pause() : play());
  byId("step-back").onclick = () => stepBy(-1);
  byId("step-on").onclick = () => stepBy(1);
  show(0);
}
