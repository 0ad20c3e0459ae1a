import "./feed.css";
import { computed, signal, useSignalEffect } from "@preact/signals";
import { clockTime } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { Pebble } from "../../../parts/people/name";
import { inThisTab } from "../../../parts/story/kept_story";
import { RaceStory } from "../../../parts/story/race_story";
import { storyText } from "../../../parts/story/story_line";
import { clock, connection, liveShown } from "../state";
import { race } from "./progress";
import { hasTrack } from "./racers";
import { Spotlight } from "./spotlight";
import { tickingNow } from "./ticks";

const story = new RaceStory(inThisTab);
const lines = signal(story.lines);
// A stall sends nothing, so the story is also looked at every second.
const second = computed(() => Math.floor(tickingNow() / 1000));

/** The newest line is at the top. */
export function Feed() {
  useSignalEffect(() => {
    void second.value;
    // To a page that is cut off, everyone would seem to have stalled.
    if (!liveShown.value || !connection.up.value) return;
    // The room of a solo game knows nothing of those who went before.
    story.follow(liveShown.value.room.solo ? race.value : liveShown.value, clock.now(), race.value);
    lines.value = story.lines;
  });
  return (
    <section id="feed" class="card" aria-labelledby="feed-title">
      <h2 id="feed-title">{t("Events")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll */}
      <ol class="feed" tabIndex={0} data-empty={t("Nothing to tell yet.")}>
        {lines.value.toReversed().map((line) => (
          <li key={line.id} data-kind={line.kind}>
            <span class="time">{clockTime(line.ms)}</span>
            <Pebble player={line.player} />
            <span class="words">
              {storyText(line, (name) => (
                <bdi class="name">{name}</bdi>
              ))}
            </span>
          </li>
        ))}
      </ol>
      {!hasTrack.value && <Spotlight />}
    </section>
  );
}
