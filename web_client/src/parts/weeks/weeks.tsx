// Weeks and their winners, for the league and for groups.

import "./weeks.css";
import type { LeftOut } from "wire";
import { daysAfter, mondayOf, weekText } from "../../lib/dates";
import { isolated } from "../../lib/format";
import { listed, rich, t } from "../../lib/messages";
import { leftOutText } from "../ranking/left_out";
import { Table, type TableProps } from "../table/table";

export function weekName(day: string, today: string) {
  const [monday, present] = [mondayOf(day), mondayOf(today)];
  if (monday === present) return t("This week");
  return monday === daysAfter(present, -7) ? t("Last week") : weekText(monday, today);
}

/** Who won a day or a week. */
export interface Won {
  when: string;
  href: string;
  winners: string[];
  score: string;
  left_out: LeftOut;
}

export function Winners(props: Pick<TableProps<Won>, "label" | "id" | "rows" | "empty">) {
  return (
    <Table
      {...props}
      class="weeks-won"
      most={10}
      rowKey={({ href }) => href}
      columns={[
        { cell: (won) => <a href={won.href}>{whenText(won)}</a> },
        { class: "wide", cell: winnersText },
        { class: "number muted", cell: ({ winners, score }) => winners.length > 0 && score },
      ]}
    />
  );
}

function whenText({ when, left_out }: Won) {
  if (!leftOutText(left_out)) return when;
  return rich("{when} <small>(changed by an operator)</small>", {
    when,
    small: (words) => <small>{words}</small>,
  });
}

function winnersText({ winners, left_out }: Won) {
  if (winners.length) return <strong>{listed(winners.map(isolated))}</strong>;
  return <span class="muted">{leftOutText(left_out) ? t("No winner") : t("No timed solves")}</span>;
}

interface LastWinnersProps {
  /** The week before the one on show. */
  before: (Pick<Won, "winners" | "left_out"> & { monday: string }) | undefined;
  today: string;
}

/** On a Monday the new week is empty, so it opens with the one that has just ended. */
export function LastWinners({ before, today }: LastWinnersProps) {
  if (before?.monday !== daysAfter(today, -7) || !before.winners.length) return null;
  const values = { names: listed(before.winners.map(isolated)) };
  return (
    <p class="last-winners">
      {leftOutText(before.left_out)
        ? t("{names} won last week, after an operator changed its table.", values)
        : t("{names} won last week.", values)}
    </p>
  );
}
