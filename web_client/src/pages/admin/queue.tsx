import type { ComponentChildren } from "preact";
import type { HeldSolve, HeldSolves, OpenReport, OpenReports } from "wire";
import { dateAndTime } from "../../lib/dates";
import { exactTime } from "../../lib/format";
import { dotted, listed, sentences, t } from "../../lib/messages";
import { billingText } from "../../parts/chart/billing";
import { Name } from "../../parts/people/name";
import { LAPSE_DAYS } from "../../parts/ranking/review";
import { Loaded } from "../../parts/shell/problem";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import { Action, Card, useConsole } from "./console";
import { NO_NAME, PlayerButton, REMOVING_A_NAME, sanctionText } from "./sanctions";
import {
  Accept,
  beforeAccepting,
  beforeRejecting,
  pathOf,
  REJECTED,
  REPLAYS_COST,
  Reject,
  ReplayLink,
  solvedIn,
} from "./solves";

const REASONS: Record<string, string | undefined> = {
  offensive: t("offensive"),
  spam: t("spam"),
  impersonation: t("impersonation"),
  cheating: t("cheating"),
  other: t("other"),
};

export function Queue() {
  const [reports, held] = [useConsole<OpenReports>("/reports"), useConsole<HeldSolves>("/held")];
  const rejected = held.value?.rejected ?? [];
  return (
    <>
      <Card title={t("Reports")}>
        <Loaded from={reports}>
          {({ count, oldest }) => (
            <>
              <p class="muted">{oldestText(oldest.length, count)}</p>
              <WorkList
                id="reports"
                label={t("Reports")}
                items={oldest}
                itemKey={({ report }) => report.id}
                empty={t("Nothing has been reported.")}
              >
                {(open) => <ReportRow {...open} />}
              </WorkList>
            </>
          )}
        </Loaded>
      </Card>
      <Card title={t("Held solves")}>
        <Loaded from={held}>
          {({ count, oldest }) => (
            <>
              {count > 0 && (
                <p class="muted">
                  {sentences(
                    oldestText(oldest.length, count),
                    t("One that is not accepted within {days} days is rejected.", { days: LAPSE_DAYS }),
                    REPLAYS_COST,
                  )}
                </p>
              )}
              <WorkList
                label={t("Held solves")}
                items={oldest}
                itemKey={pathOf}
                empty={t("No solve is waiting.")}
              >
                {(solve) => (
                  <SolveRow solve={solve}>
                    <Accept solve={solve} />
                    <Reject solve={solve} />
                  </SolveRow>
                )}
              </WorkList>
            </>
          )}
        </Loaded>
      </Card>
      {rejected.length > 0 && (
        <Card title={t("Rejected lately")}>
          <WorkList label={t("Rejected lately")} items={rejected} itemKey={pathOf}>
            {(solve) => (
              <SolveRow solve={solve}>
                <Accept solve={solve} ask={beforeAccepting(solve.name)} />
              </SolveRow>
            )}
          </WorkList>
        </Card>
      )}
    </>
  );
}

function oldestText(shown: number, count: number) {
  return count > shown && t("These are the oldest {shown} of {count}.", { shown, count });
}

/** Its children are the verdicts on offer. */
function SolveRow({ solve, children }: { solve: HeldSolve; children: ComponentChildren }) {
  return (
    <WorkRow
      actions={
        <>
          <ReplayLink solve={solve} />
          {children}
          <PlayerButton player={solve.player} />
        </>
      }
    >
      <p>{solvedIn(solve.name, solve.time_ms)}</p>
      <p>{solve.reason}</p>
      <p class="muted">{dotted(occasionText(solve), billingText(solve.chart), dateAndTime(solve.at))}</p>
    </WorkRow>
  );
}

function occasionText({ kind, key }: HeldSolve) {
  const occasions: Record<string, string | undefined> = {
    race: dotted(t("A rated race"), key),
    daily: t("The daily of {key}", { key }),
    variety: t("The variety daily of {key}", { key }),
    collection: t("The collection's chart {key}", { key }),
    link: t("The challenge {key}", { key }),
    ghost: t("The challenge {key}", { key }),
    tournament: t("The tournament {key}", { key }),
  };
  return occasions[kind] ?? dotted(kind, key);
}

function ReportRow({ report: { id, at, evidence, reasons }, about }: OpenReport) {
  const { kind, player, text, code, round, time_ms: time, counts, challenge } = evidence;
  const closing = (action: string) => ({ path: `/reports/${id}`, body: { action } });
  const what = {
    name: t("The name"),
    line: t("A chat line in room {code}", { code: code ?? "" }),
    comment: t("A comment on the challenge {challenge}", { challenge: challenge ?? "" }),
    set: <a href={`/set/${code}`}>{t("A set")}</a>,
    result: t("A result in room {code}", { code: code ?? "" }),
  };
  const why = Object.entries(reasons).map(([each, count]) =>
    t("{count, plural, =1 {{reason}} other {{reason} ×#}}", { reason: REASONS[each] ?? each, count }),
  );
  return (
    <WorkRow
      actions={
        <>
          {code && round ? <ReplayLink solve={{ code, round, player }} /> : null}
          {counts && (
            <Action
              label={t("Reject the solve")}
              {...closing("reject")}
              done={REJECTED}
              ask={beforeRejecting(about.name)}
            />
          )}
          {kind === "line" && (
            <Action label={t("Delete the line")} {...closing("delete-line")} done={t("Deleted.")} />
          )}
          {kind === "comment" && (
            <Action label={t("Delete the comment")} {...closing("delete-comment")} done={t("Deleted.")} />
          )}
          {kind === "set" && (
            <Action label={t("Delete the set")} {...closing("delete-set")} done={t("Deleted.")} />
          )}
          {kind === "name" && (
            <Action
              label={t("Remove the name")}
              {...closing("remove-name")}
              done={t("Removed.")}
              ask={REMOVING_A_NAME}
            />
          )}
          <PlayerButton player={player} />
          <Action label={t("Dismiss")} {...closing("dismiss")} done={t("Dismissed.")} />
        </>
      }
    >
      <p>
        <Name name={about.name ?? NO_NAME} /> <span class="muted">{what[kind]}</span>
      </p>
      <blockquote>
        <bdi>{typeof time === "number" ? exactTime(time) : text}</bdi>
      </blockquote>
      <p class="muted">
        {dotted(
          t("Reported as {reasons}", { reasons: listed(why, "unit") }),
          dateAndTime(at),
          ...about.sanctions.map(sanctionText),
        )}
      </p>
    </WorkRow>
  );
}
