import type { FinishedRound } from "wire";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { PaceLine } from "../../parts/results/pace";
import { RoundResults } from "../../parts/results/round_results";
import { ChallengeButton } from "../../parts/sharing/challenge_button";
import { share } from "../../parts/sharing/share";
import type { Here } from "./source";
import { TournamentLink } from "./tournament_link";

interface RoundProps {
  here: Here;
  finished: FinishedRound;
}

/** Whether the viewer solved it against the clock. */
export function hasOwnTime({ practice, results, you }: FinishedRound) {
  return !practice && results.some((result) => result.player === you && result.time_ms !== null);
}

export function ResultsCard({ here, finished, isForJudge }: RoundProps & { isForJudge: boolean }) {
  const { you, results, embargoed, managed } = finished;
  const own = results.find(({ player }) => player === you);
  const isTimed = hasOwnTime(finished);
  return (
    <section class="card stack">
      <h2>{t("Results")}</h2>
      <RoundResults round={finished} you={you} isOver run={!isForJudge && `${here.code}/${here.round}`}>
        {isTimed && <PaceLine {...here} />}
      </RoundResults>
      <div id="links" class="row">
        {managed?.kind === "tournament" && <TournamentLink code={managed.key ?? ""} />}
        {!embargoed && results[0]?.status !== "solving" && (
          <Button onClick={() => share(location.href)}>{t("Copy link")}</Button>
        )}
        {own && !own.review_state && !embargoed && <ChallengeButton at={here} isTimed={isTimed} />}
      </div>
    </section>
  );
}

/** The ways to the round's neighbours, and to its room. */
export function Rounds({ here: { code, round }, finished: { rounds, can_join: canJoin } }: RoundProps) {
  if (round === 1 && round >= rounds && !canJoin) return null;
  return (
    <nav class="row" aria-label={t("Rounds")}>
      {round > 1 && (
        <Button href={`/r/${code}/${round - 1}`}>{t("← Round {round}", { round: round - 1 })}</Button>
      )}
      {round < rounds && (
        <Button href={`/r/${code}/${round + 1}`}>{t("Round {round} →", { round: round + 1 })}</Button>
      )}
      {canJoin && <Button href={`/r/${code}`}>{t("Go to the room")}</Button>}
    </nav>
  );
}
