import type { TournamentStatus } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { goOnce } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { confirmed } from "../../parts/dialog/dialog";
import type { Desk } from "./desk";

/** Copying, finishing early and deleting. */
export function Endings({
  desk: { path, programme, follower },
  status,
}: {
  desk: Desk;
  status: TournamentStatus;
}) {
  const { rounds, has_begun: hasBegun, is_organiser: isOrganiser } = programme.value;
  const { phase, window, players, now } = status;
  const ahead = rounds.filter(({ state }) => state === "ahead");

  async function copy() {
    const hasUnseen = ahead.some((each) => each.chart.source !== "fresh" && !each.supplied_by_you);
    const warning = t("A copy holds the charts that other hosts chose, so you will not score on those here.");
    if (hasUnseen && !(await confirmed(t("Make a copy?"), warning, t("Copy it")))) return false;
    return `/t/${(await api<{ code: string }>(`${path}/copy`, {})).code}/manage?copy`;
  }

  async function finish() {
    const agreed = window
      ? confirmed(
          t("Close the contest?"),
          t("Nobody else can start. Running clocks go on to their end."),
          t("Close it"),
        )
      : confirmed(
          t("Finish early?"),
          t("That skips {count, plural, one {# round} other {# rounds}}, and the table stands as it is.", {
            count: ahead.length,
          }),
          t("Finish"),
        );
    if (await agreed) await follower.act("finish");
  }

  async function remove() {
    const loss = players
      ? t(
          "Its programme goes with {players, plural, one {# entry} other {# entries}}, and its link stops working.",
          { players },
        )
      : t("Its programme goes, and its link stops working.");
    if (!(await confirmed(t("Delete the tournament?"), loss, t("Delete it")))) return false;
    await api(`${path}/delete`, {});
    return "/tournaments";
  }

  return (
    <div class="row endings">
      <Button look="link" onClick={() => goOnce(copy)}>
        {t("Make a copy")}
      </Button>
      {(window ? hasBegun && now < window.closes_at : phase === "between") && (
        <Button look="link" onClick={finish}>
          {window ? t("Close it now") : t("Finish early")}
        </Button>
      )}
      {isOrganiser && !hasBegun && (
        <Button look="link" onClick={() => goOnce(remove)}>
          {t("Delete")}
        </Button>
      )}
    </div>
  );
}
