import { useState } from "preact/hooks";
import type { Attempt, AttemptList, ListedAttempt } from "wire";
import { momentText } from "../../lib/dates";
import { exactTime } from "../../lib/format";
import { lazy } from "../../lib/lazy";
import { dotted, t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { Name } from "../../parts/people/name";
import { REVIEW_LABELS } from "../../parts/ranking/review";
import { unfinishedText } from "../../parts/ranking/unfinished";
import { Loaded } from "../../parts/shell/problem";
import { Table } from "../../parts/table/table";
import { usePages } from "./paging";
import { type RevisionChoice, RevisionChooser } from "./revision_chooser";

const heat = lazy(() => import("./stalls"));

/** For the maker: every attempt at a revision, and where they stalled. */
export function AttemptsCard({ present, ...choice }: RevisionChoice & { present: number }) {
  const revision = choice.earlier ?? present;
  return (
    <section id="attempts" class="card stack">
      <div class="row spread">
        <h2>{t("Attempts")}</h2>
        <span class="muted">{t("Only you see this list.")}</span>
      </div>
      <RevisionChooser label={t("Each revision has its own attempts")} {...choice} />
      <Attempts key={revision} id={choice.challenge.id} revision={revision} isCorrected={present > 1} />
    </section>
  );
}

function Attempts({ id, revision, isCorrected }: { id: string; revision: number; isCorrected: boolean }) {
  const topics = [`attempts:${id}`, "me"];
  const { list, turner } = usePages<AttemptList>(
    `/challenges/${id}/attempts`,
    topics,
    `&revision=${revision}`,
  );
  const [showsHeat, setShowsHeat] = useState(false);
  const Stalls = showsHeat && heat.value?.Stalls;
  return (
    <Loaded from={list}>
      {({ count, attempts, withheld }) => (
        <>
          <p class="notice">{count > 0 && withheld}</p>
          <Table
            label={t("Attempts")}
            rows={attempts}
            rowKey={({ code }) => code}
            empty={
              isCorrected
                ? t("Nobody has tried this revision.")
                : t("Each attempt appears here as it begins, with its replay, finished or not.")
            }
            columns={[
              { class: "wide", namesRow: true, cell: (row) => <Solver {...row} /> },
              { class: "number", cell: ({ attempt }) => endText(attempt) },
              !withheld && {
                cell: ({ code, name }) => (
                  <a href={`/r/${code}/1`} aria-label={t("Replay of {name}", { name })}>
                    {t("Replay")}
                  </a>
                ),
              },
            ]}
          />
          {turner}
          {count > 0 &&
            !withheld &&
            (Stalls ? (
              <Stalls id={id} revision={revision} />
            ) : (
              <Button onClick={() => setShowsHeat(true)}>{t("Show where they stalled")}</Button>
            ))}
        </>
      )}
    </Loaded>
  );
}

function Solver({ name, attempt: { player, at, why_practice: why, review_state: review } }: ListedAttempt) {
  return (
    <span class="entrant">
      <Name name={name} subject={{ player }} />
      <span class="muted detail">
        {dotted(
          momentText(at, Date.now()),
          why && (why === "hint" ? t("With a hint") : t("Practice")),
          review && REVIEW_LABELS[review],
        )}
      </span>
    </span>
  );
}

function endText({ status = "solving", time_ms: time, progress }: Attempt) {
  if (typeof time === "number") return exactTime(time);
  return status === "solving" ? t("Not finished") : unfinishedText({ status, progress });
}
