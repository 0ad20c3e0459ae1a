// The sheet in which a player is given a sanction.

import { useState } from "preact/hooks";
import type { PlayerFile, PlayerFiles, Sanction } from "wire";
import { dateAndTime } from "../../lib/dates";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { Select, TextField } from "../../parts/controls/form";
import { openDialog } from "../../parts/dialog/dialog";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import { Action, type Question, Sheet, WorkButton } from "./console";

export const NO_NAME = t("No name");
export const REMOVING_A_NAME: Question = [
  t("Remove this name?"),
  t("It becomes Anonymous everywhere, and their chat goes too."),
];
const DISQUALIFYING: Question = [
  t("Disqualify this player?"),
  t("They leave every table, past and future, until you lift it. Each table that this changes says so."),
];
const LIFTS = {
  ban: t("Lift the ban"),
  mute: t("Lift the mute"),
  lock: t("Lift the lock"),
  disqualification: t("Lift the disqualification"),
};
const TERMS: [hours: number | null, words: string][] = [
  [1, t("An hour")],
  [24, t("A day")],
  [168, t("A week")],
  [720, t("30 days")],
  [null, t("For good")],
];

export async function find(text: string) {
  return (await api<PlayerFiles>(`/admin/people?find=${encodeURIComponent(text)}`)).people;
}

export function sanctionText({ kind, until, reason }: Sanction) {
  const state = until
    ? t("{kind, select, ban {Banned} mute {Muted} lock {Name locked} other {Disqualified}} until {time}", {
        kind,
        time: dateAndTime(until),
      })
    : t("{kind, select, ban {Banned} mute {Muted} lock {Name locked} other {Disqualified}} for good", {
        kind,
      });
  return reason ? t("{state}: {reason}", { state, reason: isolated(reason) }) : state;
}

export function Lift({ sanction: { player, kind }, after }: { sanction: Sanction; after?: () => void }) {
  return (
    <Action
      label={LIFTS[kind]}
      path={`/people/${player}/lift`}
      body={{ kind }}
      done={t("Lifted.")}
      after={after}
    />
  );
}

export function PlayerButton({ player }: { player: string }) {
  async function open() {
    const [file] = await find(player);
    if (file?.player !== player) throw new Error(t("That player has been deleted."));
    openDialog((close) => <PlayerSheet file={file} close={close} />);
  }
  return <WorkButton label={t("Mute, ban…")} work={open} />;
}

function PlayerSheet({ file: { player, name, sanctions }, close }: { file: PlayerFile; close: () => void }) {
  const [hours, setHours] = useState<number | null>(24);
  const [reason, setReason] = useState("");
  const imposing = { path: `/people/${player}/impose`, after: close };
  const measure = (what: object) => ({ ...imposing, body: { ...what, hours, reason } });
  return (
    <Sheet title={name ?? NO_NAME} onClose={close}>
      <p class="muted">{t("Player {player}", { player })}</p>
      <WorkList label={t("Sanctions")} items={sanctions} itemKey={({ kind }) => kind}>
        {(sanction) => (
          <WorkRow actions={<Lift sanction={sanction} after={close} />}>{sanctionText(sanction)}</WorkRow>
        )}
      </WorkList>
      <Select label={t("How long")} value={hours} options={TERMS} onChange={setHours} />
      <TextField
        label={t("A reason to tell them, if you like")}
        maxLength={200}
        value={reason}
        onChange={setReason}
      />
      <div class="row">
        <Action label={t("Mute")} {...measure({ kind: "mute" })} done={t("Muted.")} />
        <Action label={t("Ban")} {...measure({ kind: "ban" })} done={t("Banned.")} />
        <Action label={t("Lock the name")} {...measure({ kind: "lock" })} done={t("The name is locked.")} />
        <Action
          label={t("Lock to Anonymous")}
          {...measure({ kind: "lock", anonymous: true })}
          ask={REMOVING_A_NAME}
          done={t("The name is removed and locked.")}
        />
      </div>
      <p class="muted">
        {t("A ban hides their name, and leaves their places as they are. To take a cheat out of the tables:")}
      </p>
      <div class="row">
        <Action
          label={t("Disqualify")}
          {...imposing}
          body={{ kind: "disqualification" }}
          ask={DISQUALIFYING}
          done={t("Disqualified.")}
        />
      </div>
    </Sheet>
  );
}
