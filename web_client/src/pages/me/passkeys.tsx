import type { PasskeyInfo, PasskeyList, Profile } from "wire";
import { dateAndTime } from "../../lib/dates";
import { dotted, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { confirmed } from "../../parts/dialog/dialog";
import { addPasskey, takesPasskeys } from "../../parts/sign_in/passkeys";
import { Table } from "../../parts/table/table";
import { ownApi } from "./state";

export function Passkeys({ own }: { own: Profile }) {
  const list = useLoad<PasskeyList>(`/me/passkeys?as=${own.id}`);
  if (!list.value) return null;
  const { origin, passkeys } = list.value;
  const canAdd = takesPasskeys(list.value);
  // Someone who has just lost their player would add one to the empty profile, where they meant to use one.
  const isEmpty = !own.name && !own.games;
  if ((!canAdd || isEmpty) && !passkeys.length) return null;

  async function add() {
    list.set(await addPasskey(ownApi));
    toast(t("Passkey added."));
  }

  async function remove({ id }: PasskeyInfo) {
    const warning = t("It will no longer bring you back. Devices that have used it stay signed in.");
    if (!(await confirmed(t("Remove this passkey?"), warning, t("Remove")))) return;
    list.set(await ownApi(`/me/passkeys/${id}/remove`, {}));
    toast(t("Passkey removed."));
  }

  const about = ({ label, host, added_at: added, used_at: used }: PasskeyInfo) => (
    <div class="two-lines">
      <strong>{label}</strong>
      <span class="muted">
        {dotted(
          t("Added {when}", { when: dateAndTime(added) }),
          used !== null && t("Last used {when}", { when: dateAndTime(used) }),
          !(origin && new URL(origin).hostname === host) && t("Made for this site's old address"),
        )}
      </span>
    </div>
  );
  return (
    <section class="card stack">
      <h2>{t("Your passkeys")}</h2>
      <p class="muted">
        {t(
          "A passkey brings you back after a browser is cleared, or on a new device. Your phone or password manager keeps it.",
        )}
      </p>
      {passkeys.length > 0 && (
        <Table
          label={t("Your passkeys")}
          rows={passkeys}
          rowKey={({ id }) => id}
          columns={[
            { class: "wide", cell: about },
            { cell: (passkey) => <Button onClick={() => remove(passkey)}>{t("Remove")}</Button> },
          ]}
        />
      )}
      {canAdd && (
        <div class="row">
          <Button look={!passkeys.length && "primary"} onClick={add}>
            {t("Add a passkey")}
          </Button>
        </div>
      )}
    </section>
  );
}
