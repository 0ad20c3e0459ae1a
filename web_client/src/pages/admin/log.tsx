import { useState } from "preact/hooks";
import type { ConsoleLog, ConsoleSessions, LogLine } from "wire";
import { dateAndTime } from "../../lib/dates";
import { isolated } from "../../lib/format";
import { dotted, rich, t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { Name } from "../../parts/people/name";
import { Loaded } from "../../parts/shell/problem";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import { Action, Card, type Question, useConsole } from "./console";
import { Accept, beforeAccepting } from "./solves";

const ENDING: Question = [
  t("End this session?"),
  t("Coming back takes a new link from the server's command line."),
];

export function Log() {
  const [before, setBefore] = useState("");
  const [open, log] = [useConsole<ConsoleSessions>("/sessions"), useConsole<ConsoleLog>(`/log${before}`)];
  return (
    <>
      <Card title={t("Who is in")}>
        <Loaded from={open}>{(sessions) => <Sessions {...sessions} />}</Loaded>
      </Card>
      <Card title={t("What operators did")}>
        <Loaded from={log}>
          {({ page: { lines, earlier } }) => (
            <>
              <WorkList
                label={t("What operators did")}
                items={lines}
                itemKey={({ at }) => at}
                empty={t("Nothing has been done yet.")}
              >
                {logRow}
              </WorkList>
              {Boolean(before || earlier) && (
                <div class="row">
                  {before && <Button onClick={() => setBefore("")}>{t("Latest")}</Button>}
                  {Boolean(earlier) && (
                    <Button onClick={() => setBefore(`/${earlier}`)}>{t("Earlier")}</Button>
                  )}
                </div>
              )}
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}

function Sessions({ yours, sessions }: ConsoleSessions) {
  return (
    <WorkList label={t("Who is in")} items={sessions} itemKey={({ id }) => id}>
      {({ id, name, began_at: began, ends_at: ends }) => (
        <WorkRow
          actions={
            <Action
              label={id === yours ? t("Sign out") : t("Revoke")}
              path={`/sessions/${id}/revoke`}
              ask={ENDING}
              done={t("The session has ended.")}
            />
          }
        >
          <p>
            <Name name={name} /> {id === yours && <span class="tag">{t("You")}</span>}
          </p>
          <p class="muted">
            {t("From {began} until {ends}", { began: dateAndTime(began), ends: dateAndTime(ends) })}
          </p>
        </WorkRow>
      )}
    </WorkList>
  );
}

function logRow({ at, by, did, player, player_name: name, rejected }: LogLine) {
  // The queue lists only the latest rejections, and the log has them all.
  return (
    <WorkRow
      actions={rejected && player && <Accept solve={{ ...rejected, player }} ask={beforeAccepting(name)} />}
    >
      <p>
        {player && name
          ? rich("{did}: <who></who>", { did: isolated(did), who: () => <Name name={name} /> })
          : isolated(did)}
      </p>
      <p class="muted">{dotted(isolated(by), dateAndTime(at), player && t("player {player}", { player }))}</p>
    </WorkRow>
  );
}
