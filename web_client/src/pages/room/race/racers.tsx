import { computed } from "@preact/signals";
import { t } from "../../../lib/messages";
import { isSolving } from "../../../net/room_model";
import { Rivals } from "../../../parts/race/rivals";
import { Track } from "../../../parts/race/track";
import { clock } from "../state";
import { follow } from "./chosen";
import { followed } from "./followed";
import { Fuse } from "./fuse";
import { race } from "./progress";
import { Spotlight } from "./spotlight";

const hasBoards = computed(() => Object.keys(race.value.boards).length > 0);
/** Those who watch boards have the racers' cards in its place. With open boards, a solver has both. */
export const hasTrack = computed(() => isSolving(race.value) || !hasBoards.value);

function now() {
  return clock.now() - (race.peek().room.delay_ms ?? 0);
}

export function Racers() {
  const cards = hasBoards.value && (
    <Rivals race={race} now={now} followed={followed.value} onFollow={follow} />
  );
  return (
    <>
      <section id="racers" aria-label={t("Racers")}>
        {hasTrack.value ? (
          <Track race={race} now={now}>
            <Spotlight />
            <Fuse />
          </Track>
        ) : (
          cards
        )}
      </section>
      {hasTrack.value && cards}
    </>
  );
}
