import type { TournamentStatus } from "wire";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { site } from "../../lib/site";
import { Button } from "../../parts/controls/button";
import { Form, TextField } from "../../parts/controls/form";
import { confirmed } from "../../parts/dialog/dialog";
import { OnlyHere } from "../../parts/sharing/only_here";
import { share } from "../../parts/sharing/share";
import { HostButtons } from "../../parts/tournament/host_buttons";
import { phaseText, verdictsText, when } from "../../parts/tournament/words";
import type { Desk } from "./desk";
import { Fold } from "./forms";

interface Props {
  desk: Desk;
  status: TournamentStatus;
}

/** How the tournament stands, the host's next action, and the links to hand out. */
export function Running({ desk, status }: Props) {
  const { code, url, you, players, phase } = status;
  return (
    <section class="card stack running" aria-label={t("Running it")}>
      <p role="status">{nowText(status)}</p>
      {you?.room && (
        <Button look="primary" href={`/r/${you.room}`}>
          {t("Go to your race")}
        </Button>
      )}
      <HostButtons follower={desk.follower} status={status} mayStart={() => mayStart(desk)} isManaging />
      <div class="way-in">
        <strong>{`${code.slice(0, 4)} ${code.slice(4)}`}</strong>
        <span class="muted">{url.replace(/^https?:\/\//, "")}</span>
      </div>
      <OnlyHere url={url} />
      <Button look={!players && phase !== "finished" && "primary"} onClick={() => share(url)}>
        {t("Copy the players' link")}
      </Button>
      <div class="row">
        <Button href={`/t/${code}`}>{t("Players' page")}</Button>
        <Button href={`/t/${code}/stage`} target="_blank">
          {t("Stage")}
        </Button>
      </div>
    </section>
  );
}

export function Announce({ desk: { announcement: draft, follower }, status: { announcement } }: Props) {
  async function send() {
    const sent = draft.values;
    await follower.act("announce", sent);
    draft.drop(sent);
    toast(t("Announced."));
  }
  return (
    <Fold title={t("Announce")} startsOpen={draft.isEdited}>
      <Form class="row" onSubmit={send}>
        <TextField
          {...draft.field("text")}
          label={t("To every player and the stage")}
          class="grow"
          required
          maxLength={site.max_chat_length}
        />
        <Button type="submit">{t("Send")}</Button>
      </Form>
      {announcement && <p class="muted">{t("The latest: {text}", { text: isolated(announcement.text) })}</p>}
    </Fold>
  );
}

async function mayStart({ programme, settings, roundDraft }: Desk) {
  const next = programme.value.rounds.find(({ state }) => state === "ahead");
  const loss =
    next && roundDraft(next.key).draft.isEdited
      ? t("Your changes to {name} are not saved, so the round would start without them.", {
          name: isolated(next.name),
        })
      : settings.isEdited &&
        t("Your changes to the settings are not saved, so the round would start without them.");
  return !loss || confirmed(t("Start without saving?"), loss, t("Start anyway"));
}

function nowText(status: TournamentStatus) {
  const { phase, window, round, live, players, starts_at: startsAt, now } = status;
  const [name, next] = [isolated(round?.name), isolated(status.next_round?.name)];
  if (phase === "finished")
    return status.undecided
      ? sentences(verdictsText(status), t("The results are final after that."))
      : t("Finished. The results are on the players' page.");
  if (phase === "between" && status.draw_waits)
    return sentences(verdictsText(status), t("{next} cannot start before that.", { next }));
  if (window || phase === "coming")
    return t(
      "{state}. {players, plural, =0 {Nobody has entered yet.} one {# player so far.} other {# players so far.}}",
      { state: phaseText(status, now), players },
    );
  if (phase === "racing") {
    if (now < (round?.starts_at ?? 0)) return t("{name} is about to start.", { name });
    return live
      ? t("{name}: {finished} of {racers} finished.", { name, finished: live.finished, racers: live.racers })
      : t("{name} is under way.", { name });
  }
  return sentences(
    round?.state === "void" ? t("{name} is void.", { name }) : t("{name} has ended.", { name }),
    startsAt !== null &&
      startsAt > now &&
      t("{next} starts {day, select, today {at} other {on}} {time}.", { next, ...when(startsAt, now) }),
  );
}
