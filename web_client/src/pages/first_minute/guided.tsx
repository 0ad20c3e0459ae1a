import { useLayoutEffect } from "preact/hooks";
import { describeScene } from "../../board/scene_words";
import { sentences, t } from "../../lib/messages";
import { announce } from "../../lib/notices";
import { prefs } from "../../lib/storage";
import { useScene } from "../../parts/board/overlays";
import { Steady } from "../../parts/board/steady";
import { Button } from "../../parts/controls/button";
import { EditorView } from "../../parts/editor/editor";
import { PlayArea } from "../../parts/editor/play_area";
import type { Advice } from "./coach";
import type { Lesson } from "./lesson";

/** A task, and the board to do it on. */
export function Guided({ lesson, advice }: { lesson: Lesson; advice: Advice }) {
  const { editor, guide } = lesson;
  const { scene, number, tool, isWrong, canHelp } = advice;
  const lift = t("Touch the board to lift the stones.");
  // Where the page fills the rest, that task never comes.
  const due = guide.tasks.filter((task) => task.tool !== "fill" || !prefs.load().fillsRest);
  useScene(editor.view, scene);
  useLayoutEffect(() => announce(sentences(scene.reason, describeScene(editor.view, scene))), [scene.reason]);
  return (
    <>
      <section class="card guide guiding">
        <h1>{t("Your first minute")}</h1>
        <span class="muted progress">
          {t("{number} of {total}, with no clock", { number, total: Math.max(number, due.length) })}
        </span>
        <Steady
          id="task"
          data-wrong={isWrong || undefined}
          texts={guide.tasks.map(({ text }) => sentences(text, lift))}
        >
          {sentences(scene.reason, editor.state.isDropped.value && lift)}
        </Steady>
        <div class="aside">
          <Button look="link" href="/solo">
            {t("Skip")}
          </Button>
          {canHelp && (
            <Button look="link" onClick={() => lesson.help()}>
              {t("Show me")}
            </Button>
          )}
        </div>
      </section>
      <PlayArea>
        <EditorView editor={editor} wanted={tool} />
      </PlayArea>
    </>
  );
}
