import "./race.css";
import "./known_watchers";
import { computed } from "@preact/signals";
import { sentences, t } from "../../../lib/messages";
import { useSteady } from "../../../lib/steady";
import { hasFeed, isSolving, type Model } from "../../../net/room_model";
import { billingText } from "../../../parts/chart/billing";
import { EditorView } from "../../../parts/editor/editor";
import { BoardPlace, PlayArea, Verdict } from "../../../parts/editor/play_area";
import { later, teams } from "../chunks";
import { clock, liveShown, mode } from "../state";
import { visibilityText } from "../summary";
import { teammates } from "../teams/teammates";
import { Countdown } from "./countdown";
import { laterIfDue } from "./later_if_due";
import { seat } from "./seat";

/** The countdown, and then one's own board or someone else's. */
export function MainBoard({ model }: { model: Model }) {
  const { drawing } = model;
  const own = isSolving(model) && seat.value;
  const chunk = laterIfDue.value;
  const TeamStrip = own && teammates.value.length > 0 && teams.value?.TeamStrip;
  return (
    <PlayArea>
      {model.room.paused_at ? (
        later.value && <later.value.Paused model={model} />
      ) : own ? (
        <EditorView
          editor={own.editor}
          prompt={chunk?.watchPrompt.value && <chunk.WatchPrompt text={chunk.watchPrompt.value} />}
          underBoard={TeamStrip && <TeamStrip model={model} view={own.editor.view} strokes={own.strokes} />}
        />
      ) : drawing && !isSolving(model) ? (
        later.value && <later.value.Watching model={model} drawing={drawing} />
      ) : (
        <Waiting model={model} />
      )}
    </PlayArea>
  );
}

function Waiting({ model: { room, racers, you } }: { model: Model }) {
  const chart = billingText(room.chart);
  const headStarts = useSteady(
    () => liveShown.value && laterIfDue.value?.waitText(liveShown.value, clock.now()),
    [],
  );
  // The host may have taken the choice to show their board from a racer.
  const exposure = room.options.visibility !== "after" && visibilityText(room.options);
  const advice = racers[you ?? ""] ? exposure || t("Get ready.") : t("You are watching this round.");
  return (
    <>
      <BoardPlace>
        <Countdown />
      </BoardPlace>
      {mode !== "stream" && (
        <Verdict>
          {sentences(
            room.options.rated ? t("{chart}, rated.", { chart }) : t("{chart}.", { chart }),
            headStarts || advice,
          )}
        </Verdict>
      )}
    </>
  );
}

const hasEvents = computed(() => Boolean(liveShown.value && hasFeed(liveShown.value)));

export function Events() {
  const Feed = hasEvents.value && laterIfDue.value?.Feed;
  return Feed ? <Feed /> : null;
}
