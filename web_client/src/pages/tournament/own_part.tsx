import { useState } from "preact/hooks";
import type { TournamentPage, TournamentStatus, Window } from "wire";
import { duration } from "../../lib/format";
import { t } from "../../lib/messages";
import { toastError } from "../../lib/notices";
import { Button } from "../../parts/controls/button";
import { confirmed } from "../../parts/dialog/dialog";
import { ContestCharts } from "../../parts/tournament/contest_charts";
import { HostButtons } from "../../parts/tournament/host_buttons";
import { SituationCard } from "../../parts/tournament/situation_card";
import {
  attemptOnShow,
  isOpenToNewcomers,
  isStillSolving,
  seatOf,
  takesEntries,
} from "../../parts/tournament/status";
import { Entered, EntryForm } from "./entry";
import { follower } from "./state";

/** The visitor's situation, and all that they can do about it. */
export function OwnPart({ page }: { page: TournamentPage }) {
  const { status, now } = follower;
  // What a press here brings takes the focus, since the button goes.
  const [done, setDone] = useState<"entry" | "start">();
  if (!status) return null;
  const { you, window, why_barred: whyBarred } = status;
  if (status.phase === "finished" && !you && !status.is_host && !whyBarred) return null;
  const presence = takesEntries(status, now) && !whyBarred && you?.entrant.presence;
  const attempt = attemptOnShow(status);
  return (
    <section class="card stack own-part" aria-label={t("Your part")}>
      <SituationCard follower={follower} status={status} />
      {!you && !whyBarred && isOpenToNewcomers(status, now) && (
        <EntryForm page={page} onDone={() => setDone("entry")} />
      )}
      <WayToRound status={status} />
      {window && now >= window.opens_at && presence === "in" && !you?.attempt && (
        <StartClock window={window} onDone={() => setDone("start")} />
      )}
      {presence === "withdrawn" && (
        <Button look="primary" onClick={() => follower.act("enter")}>
          {t("Come back")}
        </Button>
      )}
      {attempt && (
        <ContestCharts
          follower={follower}
          attempt={attempt}
          rounds={page.rounds}
          takesFocus={done === "start"}
        />
      )}
      <HostButtons follower={follower} status={status} />
      {you && presence === "in" && <Entered page={page} you={you} takesFocus={done === "entry"} />}
    </section>
  );
}

function WayToRound({ status }: { status: TournamentStatus }) {
  const { live, round, you } = status;
  if (round?.state !== "racing" || you?.entrant.presence === "removed" || status.why_barred) return null;
  const [seat, heat] = [seatOf(status), live?.ranking[0]?.room ?? round.rooms[0]];
  const isSolving = Boolean(seat) && isStillSolving(status);
  if (!seat && !heat) return null;
  return (
    <Button large look={isSolving && "primary"} href={seat ? `/r/${seat}` : `/r/${heat}/watch`}>
      {isSolving ? t("Go to your race") : t("Watch the round")}
    </Button>
  );
}

function StartClock({ window, onDone }: { window: Window; onDone: () => void }) {
  const [isStarting, setStarting] = useState(false);
  async function start() {
    const terms = t(
      "You have one go, of {length}. The clock cannot be paused, and runs on if you close the page.",
      {
        length: duration(window.duration_s),
      },
    );
    if (!(await confirmed(t("Start your clock?"), terms, t("Start now")))) return;
    setStarting(true);
    await follower.act("start-clock").then(onDone, toastError);
    setStarting(false);
  }
  return (
    <Button look="primary" large guarded disabled={isStarting} onClick={start}>
      {isStarting ? t("Getting the charts…") : t("Start my clock")}
    </Button>
  );
}
