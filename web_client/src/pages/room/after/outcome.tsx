import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { sentences, t } from "../../../lib/messages";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { MoreActions } from "../../../parts/results/more_actions";
import { PaceLine, PaceToCome } from "../../../parts/results/pace";
import { RoundResults } from "../../../parts/results/round_results";
import { ChallengeButton } from "../../../parts/sharing/challenge_button";
import { raceResult } from "../../../parts/sharing/race_result";
import { copyChart, editorAddress } from "../../../parts/sharing/share_round";
import { shareResult } from "../../../parts/sharing/share_sheet";
import { mode, rematch } from "../state";
import { useKeepGroup } from "./keep_group";
import { LookBack } from "./look_back";
import { ratingText, stretchText, verdictOf, whatComesNext } from "./outcome_words";
import { useOwnReview } from "./own_review";
import { BackToQueue } from "./quick_race";
import { Rating } from "./rating_change";
import { Reactions } from "./reactions";
import { Shower } from "./shower";
import { FinishBoard, hasUnfinishedBoard } from "./unfinished_board";

const IS_OVERLAY = mode === "stream";
/** So that your own row is on a phone's screen. Nobody can press an overlay. */
export const TABLE_LENGTH = { most: 6, turnsPages: IS_OVERLAY };

interface OutcomeProps {
  /** The round on show. */
  race: Model;
  /** May be a round further, if someone has asked for a rematch. */
  latest: Model;
  /** False while others, in other rooms, may still have to solve the chart. */
  isRecordOpen: boolean;
  /** From the tournament that runs this room. */
  disqualified?: string[];
}

/** The results, from the moment that this viewer's own race is over. */
export function Outcome({ race, latest, isRecordOpen, disqualified }: OutcomeProps) {
  const { room, racers, you } = race;
  const own = racers[you ?? ""];
  const [isOver, isSolved] = [room.phase === "finished", own?.status === "solved"];
  const ownResult = room.results.find(({ player }) => player === you);
  const isRated = Boolean(ownResult?.rated);
  const review = useOwnReview(room, isOver && isSolved && (isRated || Boolean(room.managed?.examined)));
  const counts = isSolved && review.state === "counted";
  const mayKnowChart = isRecordOpen && (isOver || (isSolved && !room.options.rated));
  // A contestant may look over their own run, but gets its analysis only once they know the answer.
  const isOwnRun = !isRecordOpen && isOver && own && room.managed?.waits_for_absent;
  const canRematch = isOver && Boolean(latest.me) && !room.managed;
  const { title, isWin } = verdictOf(race);
  const isWatchedWin = isOver && !own && room.results.some(({ time_ms }) => time_ms !== null);
  const group = useKeepGroup(race, isOver && !IS_OVERLAY);

  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (own && !document.activeElement?.matches("input")) card.current?.focus({ preventScroll: true });
  }, [canRematch]);

  const hint = sentences(
    room.results.some(({ player }) => disqualified?.includes(player)) &&
      t(
        "A disqualified player's result does not count. The tournament's standings are worked out without it.",
      ),
    isOver ? stretchText(race) : whatComesNext(race),
    isOver &&
      (isRated && review.doubt
        ? sentences(review.doubt, t("Only a solve that counts moves your rating."))
        : ratingText(race)),
  );

  return (
    <section
      ref={card}
      id="outcome"
      class={classes("card stack", isWin && "won")}
      tabIndex={-1}
      aria-labelledby="outcome-title"
    >
      <h2 id="outcome-title">{title}</h2>
      <div class="next-steps">
        {room.managed?.kind === "quick" && !IS_OVERLAY && <BackToQueue model={race} />}
        {canRematch && (
          <Button id="rematch" look="primary" large guarded onClick={rematch}>
            {room.series && room.series.played < room.series.rounds ? t("Next round") : t("Rematch")}
          </Button>
        )}
        {group.button}
        {isOver && isRecordOpen && !IS_OVERLAY && hasUnfinishedBoard(race) && <FinishBoard model={race} />}
      </div>
      {latest.me && latest.room.round > room.round && (
        <p class="notice">{t("The next round is open, and others are waiting.")}</p>
      )}
      {isOver && isRated && <Rating key={review.state} room={room} />}
      {!isOver && isSolved && latest.me && room.options.chat && !IS_OVERLAY && <Reactions model={race} />}
      <RoundResults
        round={{ ...room, teams: room.options.teams }}
        you={you}
        isOver={isOver}
        run={isOver && `${room.code}/${room.round}`}
        disqualified={disqualified}
        {...TABLE_LENGTH}
      >
        {review.state === "pending" && <PaceToCome />}
        {counts && mayKnowChart && <PaceLine code={room.code} round={room.round} />}
      </RoundResults>
      {group.note}
      <p id="outcome-hint" class="muted">
        {hint}
      </p>
      {(isOver ? isRecordOpen || isOwnRun : mayKnowChart) && !IS_OVERLAY && (
        <div id="outcome-links" class="row after">
          {isOver && isRecordOpen && <LookBack race={race} />}
          {isOver && isRecordOpen && counts && ownResult && !disqualified?.includes(ownResult.player) && (
            <Button onClick={() => shareResult(raceResult(room, ownResult))}>{t("Share")}</Button>
          )}
          {isOver && isRecordOpen && (counts || !isSolved) && <ChallengeButton at={room} isTimed={counts} />}
          {isOver && (
            <Button look="link" href={`/r/${room.code}/${room.round}`} target="_blank">
              {isOwnRun && !isSolved ? t("Replay") : t("Analysis")}
            </Button>
          )}
          {isRecordOpen && (
            <MoreActions>
              <Button onClick={() => copyChart(room)}>{t("Copy the chart")}</Button>
              <Button href={editorAddress(room)}>{t("Open in the editor")}</Button>
            </MoreActions>
          )}
        </div>
      )}
      {(isWin || isWatchedWin) && <Shower round={room.round} />}
    </section>
  );
}
