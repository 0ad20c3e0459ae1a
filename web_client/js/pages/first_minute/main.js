/** @import {Guide, GuidedVerdict} from "wire" */
/** @import {Intent} from "../../input/intents.js" */
import { SvgBoard } from "../../board/board.js";
import { drop } from "../../board/fall.js";
import { describeScene } from "../../board/scene_words.js";
import { UNDECIDED } from "../../board/slots.js";
import { StepView } from "../../board/step_view.js";
import { Editor } from "../../editor/editor.js";
import { byId, setText } from "../../lib/dom.js";
import { prefs } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { announce } from "../../ui/announcer.js";
import { catalogue } from "../../ui/catalogue.js";
import { toastError } from "../../ui/dialogs.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { enterRace, enterSolo } from "../../ui/navigate.js";
import { playSound, setUpSound, wakeSound } from "../../ui/sound.js";
import { longest } from "../../ui/step_reader.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";
import { Coach } from "./coach.js";
import { LocalStrokes } from "./local_strokes.js";

const SOLVED = "Every room has its stone, and together they fill the bottom half. Those are all the rules.";

/** @type {(intent: Intent) => boolean} */
let handle = () => false;
setUpSound();
setUpLayout({ handle: (intent) => handle(intent) });
byId("race").onclick = () => enterRace({});
byId("play").onclick = async () => enterSolo({ source: "collection", id: (await catalogue()).charts[0].id });
api("/first-minute").then(begin, showErrorPage);

/** @param {Guide} guide */
function begin(guide) {
  const coach = new Coach(guide);
  const strokes = new LocalStrokes(guide.solved.drawing.given, marked);
  const elements = { toolbar: byId("toolbar"), verdict: byId("verdict") };
  const page = { drop: askForDrop, ready: () => editor.render(), untimed: true };
  const editor = new Editor(elements, guide.solved.drawing, strokes, guide.faults, page);
  const stepView = new StepView(editor.view);

  function askForDrop() {
    check(({ landing }) => {
      editor.showDrop(landing);
      coach.sawDrop(strokes.board.marks);
    });
    return true;
  }

  function marked() {
    advise();
    if (!coach.advice(strokes.board.marks) || strokes.board.marks.includes(UNDECIDED)) return;
    check(({ faults }) => {
      strokes.faults = faults;
    });
  }

  /** @param {(verdict: GuidedVerdict) => void} use Unless the board has changed meanwhile. */
  async function check(use) {
    const { marks } = strokes.board;
    const verdict = await api("/first-minute/check", { marks }).catch(toastError);
    if (!verdict || marks !== strokes.board.marks) return;
    use(verdict);
    advise();
  }

  function advise() {
    const advice = coach.advice(strokes.board.marks);
    if (!advice) return finish(guide);
    const { scene, number, tool, wrong, canHelp } = advice;
    editor.render();
    stepView.show(scene);
    if (byId("task-text").textContent !== scene.reason)
      announce(`${scene.reason} ${describeScene(editor.view, scene)}`);
    setText(byId("task-text"), scene.reason);
    setText(byId("progress"), `${number} of ${guide.tasks.length}, with no clock`);
    byId("task").classList.toggle("wrong", wrong);
    byId("show-me").hidden = !canHelp;
    elements.toolbar.dataset.wanted = tool;
  }

  handle = (intent) => editor.handle(intent);
  byId("show-me").onclick = () => {
    coach.help();
    editor.handle({ type: "back" });
    editor.focus();
    advise();
  };
  byId("task").dataset.longest =
    `${longest(guide.tasks.map((task) => task.text))} ${byId("lift").textContent}`;
  byId("table").append(editor.view.element);
  byId("first-minute").hidden = false;
  editor.focus();
  wakeSound();
  advise();
}

/** @param {Guide} guide */
function finish({ solved: { drawing, marks, landing } }) {
  handle = () => false;
  prefs.save({ guided: true });
  const view = new SvgBoard(drawing);
  view.show(marks);
  byId("table").replaceChildren(view.element);
  if (landing) playSound("drop", drop(view, landing));
  for (const id of ["toolbar", "verdict", "aside", "progress"]) byId(id).hidden = true;
  byId("onward").hidden = false;
  guardAgainstStrayTaps(byId("play"));
  byId("task").className = "";
  setText(byId("title"), "Solved!");
  setText(byId("task-text"), SOLVED);
  announce(SOLVED);
  byId("title").focus();
}
