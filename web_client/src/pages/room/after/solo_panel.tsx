// Beside a solo game: what it is, and afterwards where to go next.

import { useEffect } from "preact/hooks";
import type { RoomView, Solo } from "wire";
import { classes } from "../../../lib/classes";
import { sentences, t } from "../../../lib/messages";
import { genreOf } from "../../../lib/site";
import type { Model } from "../../../net/room_model";
import { caveatText } from "../../../parts/chart/billing";
import { Button } from "../../../parts/controls/button";
import { MoreActions } from "../../../parts/results/more_actions";
import { PaceLine, PaceToCome } from "../../../parts/results/pace";
import { enterSolo } from "../../../parts/rules/first_attempt";
import { useFollowedSet } from "../../../parts/sets/followed";
import { SetLine } from "../../../parts/sets/place_in_set";
import { ChallengeButton } from "../../../parts/sharing/challenge_button";
import { copyChart, editorAddress, raceOnChart } from "../../../parts/sharing/share_round";
import { ChallengeResult, isFastest, OwnPlace } from "../challenge/finish";
import { OfferToRate, publishedText } from "../challenge/published";
import { challenge, isChallengeGone, isFieldWhole } from "../challenge/state";
import { fieldText } from "../challenge/words";
import { challengeId, isGuarded } from "../state";
import { DailyFinish } from "./daily_finish";
import { useOwnReview } from "./own_review";
import { SetOnward } from "./set_onward";
import { Shower } from "./shower";
import { type Origin, originOf } from "./solo_origin";
import { endingText, isDaily, runningText } from "./solo_words";
import { finishedLater } from "./unfinished_board";

interface Game {
  room: RoomView;
  solo: Solo;
}

/** The profile began this game so that it could be sent to a friend. */
const IS_FOR_A_FRIEND = location.hash === "#challenge";

export function SoloPanel({ model: { room, you } }: { model: Model }) {
  return room.solo && <Panel room={room} solo={room.solo} you={you} />;
}

function Panel({ room, solo, you }: Game & { you: string | null }) {
  const origin = originOf(room, solo);
  const isOver = room.phase === "finished";
  const time = isOver ? (room.results[0]?.time_ms ?? null) : null;
  const isTimed = time !== null && !solo.practice;
  const { state, doubt } = useOwnReview(room, isTimed && solo.kind !== "endless" && solo.kind !== "own");
  const counts = state === "counted";
  const isRanked = isTimed && isDaily(solo) && (counts || state === "pending");
  const isChallenge = Boolean(challengeId.value);
  const followed = useFollowedSet(challengeId.value);
  const gone = isChallengeGone.value && t("The challenge is gone, or is no longer open to you.");
  const mayChallenge = (counts || state === "pending") && !isGuarded.value;
  const isWin = time !== null && counts && (!isChallenge || gone || isFastest(time, you));

  useEffect(() => {
    if (solo.kind === "unfinished" && solo.key && time !== null) finishedLater.save({ race: solo.key });
  }, [time]);

  return (
    <>
      {isRanked && <DailyFinish solo={solo} time={time} counts={counts} />}
      <section
        id="solo-panel"
        class={classes("stack", isOver && "card", isOver && !isRanked && "over")}
        aria-live="polite"
      >
        <div class="row spread">
          <h2>{origin.title}</h2>
          {isTimed && counts && !isRanked && <OwnPlace />}
        </div>
        {isOver && (
          <>
            <p class="notice">{sentences(endingText(solo, time, counts, isChallenge), gone)}</p>
            <div class="next-steps">
              {followed ? (
                <SetOnward followed={followed} isMain={!isRanked} />
              ) : (
                <Onward room={room} origin={origin} isMain={!isRanked && !IS_FOR_A_FRIEND} />
              )}
              {mayChallenge && (
                <ChallengeButton
                  look={IS_FOR_A_FRIEND && "primary"}
                  at={room}
                  isTimed={isTimed}
                  disabled={!counts}
                />
              )}
            </div>
            <ChallengeResult time={counts ? time : null} you={you} />
            {isTimed && counts && <PaceLine code={room.code} round={room.round} />}
            {!counts && (doubt ? <p>{doubt}</p> : <PaceToCome />)}
            <Actions room={room} solo={solo} />
            {time !== null && <OfferToRate />}
          </>
        )}
        <p class="credit">{origin.credit}</p>
        <p class="muted">{origin.billing}</p>
        <SetLine followed={followed} />
        <p class="notice">
          {!isOver && sentences(caveatText(room.chart), runningText(solo, isChallenge), gone)}
        </p>
        {!isOver && challenge.value && (
          <p class="muted">{fieldText(challenge.value.table.solvers, isFieldWhole.value)}</p>
        )}
        <p class="muted">{publishedText(isOver)}</p>
        {!(isOver && origin.page.href === origin.onward?.href) && (
          <a href={origin.page.href}>{origin.page.name}</a>
        )}
      </section>
      {isWin && <Shower round={room.round} />}
    </>
  );
}

/** @param isMain Not if Share or Challenge is the one clear action. */
function Onward({
  room,
  origin: { onward, next },
  isMain,
}: {
  room: RoomView;
  origin: Origin;
  isMain: boolean;
}) {
  if (onward)
    return (
      <Button look={isMain && "primary"} href={onward.href}>
        {onward.name}
      </Button>
    );
  const { genre, difficulty } = room.chart;
  // A setter's chart may have a size or an outline that we do not generate.
  const size = genreOf(genre)?.sizes.find((each) => each === room.chart.size);
  return (
    <Button
      look={isMain && "primary"}
      guarded
      onClick={() =>
        enterSolo(next ? { source: "collection", id: next.id } : { source: "fresh", genre, size, difficulty })
      }
    >
      {next ? t("Next: {title}", { title: next.title ?? next.id }) : t("A fresh chart")}
    </Button>
  );
}

function Actions({ room, solo }: Game) {
  // A race on a timed daily would spoil it for the guests.
  const mayRace = !isDaily(solo) || solo.practice;
  return (
    <div class="row after">
      <Button look="link" href={`/r/${room.code}/1`}>
        {t("Analysis and replay")}
      </Button>
      {!isGuarded.value && (
        <MoreActions>
          {mayRace && <Button onClick={() => raceOnChart(room)}>{t("Race friends on it")}</Button>}
          <Button onClick={() => copyChart(room)}>{t("Copy the chart")}</Button>
          <Button href={editorAddress(room)}>{t("Open in the editor")}</Button>
        </MoreActions>
      )}
    </div>
  );
}
