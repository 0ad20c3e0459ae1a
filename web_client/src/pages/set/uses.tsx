import type { SetInfo, TournamentMade } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { enterRoom, goOnce } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { confirmed } from "../../parts/dialog/dialog";
import { change, listingOf, PATH } from "./state";

/** What its maker can turn a set into. */
export function Uses({ set: { charts, contest } }: { set: SetInfo }) {
  const closed = charts.filter((chart) => chart.is_closed).length;

  async function reopen() {
    const warning = t("Anyone with a link can then solve them before they count, with hints too.");
    if (await confirmed(t("Open the charts now?"), warning, t("Open them"))) await change("/reopen");
  }

  return (
    <section class="card stack">
      <h2>{t("Race it")}</h2>
      {closed > 0 && (
        <div>
          <p class="notice">
            {t(
              "{closed, plural, one {# chart is} other {# charts are}} reserved for a contest or a daily, and closed to everyone else until that is over.",
              { closed },
            )}
          </p>
          <Button look="link" onClick={reopen}>
            {t("Open them now")}
          </Button>
        </div>
      )}
      {contest ? (
        <>
          <Button href={`/t/${contest}/manage`}>{t("Manage its contest")}</Button>
          <p class="muted">
            {t("The contest has its own copies. A change to the set, or a correction, does not reach them.")}
          </p>
        </>
      ) : (
        closed === 0 && <Offers tried={charts.filter(({ id }) => listingOf(id)?.attempts).length} />
      )}
      {contest && closed === 0 && <Series />}
    </section>
  );
}

function Offers({ tried }: { tried: number }) {
  const contest = () =>
    goOnce(async () => `/t/${(await api<TournamentMade>(`${PATH}/contest`, {})).code}/manage`);
  return (
    <>
      <Series />
      <Button onClick={contest}>{t("Make a contest")}</Button>
      <p class="muted">
        {t(
          "It runs for a week, which you can change. Until it is over, the charts are closed to others at their own links, and in blogs.",
        )}
      </p>
      <p class="notice">
        {tried > 0 &&
          t("Others have already tried {tried} of these charts, and could enter with a head start.", {
            tried,
          })}
      </p>
    </>
  );
}

function Series() {
  return (
    <>
      <Button onClick={() => enterRoom(`${PATH}/series`, {}, "#new")}>{t("Race it as a series")}</Button>
      <p class="muted">
        {t("A room with a round for each chart, in this order. The charts' own links stay open.")}
      </p>
    </>
  );
}
