// A solve, as an operator deals with it.

import { exactTime, isolated } from "../../lib/format";
import { rich, t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { Name } from "../../parts/people/name";
import { Action, type Question } from "./console";

interface Solve {
  code: string;
  round: number;
  player: string;
}

export const REJECTED = t("Rejected. It is in no table or rating.");
export const REPLAYS_COST = t("If you watch a replay, its chart becomes practice for you.");

export function pathOf({ code, round, player }: Solve) {
  return `/solves/${code}/${round}/${player}`;
}

export function solvedIn(name: string, ms: number) {
  return rich("<who></who> in {time}", { who: () => <Name name={name} />, time: exactTime(ms) });
}

export function ReplayLink({ solve }: { solve: Solve }) {
  return (
    <Button href={`/admin${pathOf(solve)}`} target="_blank">
      {t("Replay")}
    </Button>
  );
}

export function Accept({ solve, ask }: { solve: Solve; ask?: Question }) {
  const done = t("Accepted. It counts now.");
  return (
    <Action label={t("Accept")} path={pathOf(solve)} body={{ verdict: "accepted" }} done={done} ask={ask} />
  );
}

export function Reject({ solve, ask }: { solve: Solve; ask?: Question }) {
  return (
    <Action
      label={t("Reject")}
      path={pathOf(solve)}
      body={{ verdict: "rejected" }}
      done={REJECTED}
      ask={ask}
    />
  );
}

/** For a solve that counts now. */
export function beforeRejecting(name: string | null): Question {
  return [
    name ? t("Reject the solve of {name}?", { name: isolated(name) }) : t("Reject the solve of this player?"),
    t("It leaves every table, rating and streak. You can take that back in the queue."),
  ];
}

/** For a solve that was rejected. */
export function beforeAccepting(name: string | null | undefined): Question {
  return [
    name
      ? t("Accept the solve of {name} after all?", { name: isolated(name) })
      : t("Accept the solve of this player after all?"),
    t("It enters its tables, ratings and streaks."),
  ];
}
