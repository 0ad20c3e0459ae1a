import type { TournamentStatus } from "wire";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { Button } from "../controls/button";
import { confirmed } from "../dialog/dialog";
import type { Follower } from "./follower";

interface HostButtonsProps {
  follower: Follower;
  status: TournamentStatus;
  /** Has the last word before a round starts. */
  mayStart?: () => Promise<boolean>;
  /** On the page to which "Manage" would lead. */
  isManaging?: boolean;
}

/** A host's one next action, and the way to the others. Nothing for anyone else. */
export function HostButtons({ follower, status, mayStart, isManaging }: HostButtonsProps) {
  const { code, phase, round, next_round: next, live, undecided, starts_at: startsAt } = status;
  const running = !status.window && phase === "racing" && round;
  const ahead = !status.window && phase !== "racing" && !status.draw_waits && next;
  if (!status.is_host || (isManaging && !running && !ahead)) return null;

  async function start(number: number) {
    const early = t("It has a start time that is still to come, and some players may not be here yet.");
    if (startsAt && startsAt > status.now && !(await confirmed(t("Start it now?"), early, t("Start now"))))
      return;
    if (!mayStart || (await mayStart())) await follower.act("next", { round: number });
  }

  async function end(number: number, name: string) {
    const warning = sentences(
      live &&
        t("{finished} of {racers, plural, one {# racer} other {# racers}} finished so far.", {
          finished: live.finished,
          racers: live.racers,
        }),
      t("Whoever is still solving gets no time."),
    );
    if (await confirmed(t("End {name}?", { name: isolated(name) }), warning, t("End it")))
      await follower.act("end", { round: number });
  }

  const label = running ? t("End the round") : ahead && t("Start {name}", { name: isolated(ahead.name) });
  return (
    <div class="row host-buttons">
      {label && (
        <Button
          class="grow"
          look={!running && status.players > 0 && "primary"}
          guarded={label}
          onClick={() => (running ? end(running.number, running.name) : ahead && start(ahead.number))}
        >
          {label}
        </Button>
      )}
      {!isManaging && (
        <Button href={`/t/${code}/manage`}>
          {undecided
            ? t("Review {undecided, plural, one {# solve} other {# solves}}", { undecided })
            : t("Manage")}
        </Button>
      )}
    </div>
  );
}
