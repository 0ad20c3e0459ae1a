import "./first_minute.css";
import { computed } from "@preact/signals";
import type { Guide } from "wire";
import { setUpSound, wakeSound } from "../../lib/sound";
import { load } from "../../net/load";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Guided } from "./guided";
import { Lesson } from "./lesson";
import { Solved } from "./solved";

const guide = load<Guide>("/first-minute");
const lesson = computed(() => guide.value && new Lesson(guide.value));

function Step() {
  const now = lesson.value;
  if (!now) return null;
  const advice = now.advice.value;
  return advice ? <Guided lesson={now} advice={advice} /> : <Solved picture={now.guide.solved} />;
}

setUpSound();
wakeSound();
showPage(
  () => (
    <Loaded from={guide} isPage>
      {() => (
        <main id="first-minute">
          <Step />
        </main>
      )}
    </Loaded>
  ),
  {
    hasBoard: true,
    handle: (intent) => Boolean(lesson.value?.advice.value && lesson.value.editor.handle(intent)),
  },
);
