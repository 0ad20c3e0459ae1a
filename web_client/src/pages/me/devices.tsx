import { createRef } from "preact";
import { useState } from "preact/hooks";
import type { DeviceInfo, DeviceList, Link } from "wire";
import { dateAndTime } from "../../lib/dates";
import { dotted, sentences, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { confirmed } from "../../parts/dialog/dialog";
import { Loaded } from "../../parts/shell/problem";
import { RecoveryLink } from "../../parts/sign_in/recovery_link";
import { Table } from "../../parts/table/table";
import { showSignInCode } from "./sign_in_code";
import { change, ownApi } from "./state";

export const devicesCard = createRef<HTMLElement>();

export function Devices({ player }: { player: string }) {
  const list = useLoad<DeviceList>(`/me/devices?as=${player}`);
  const [link, setLink] = useState<Link>();

  async function showLink(path: string) {
    setLink(await ownApi<Link>(path, {}));
    list.refresh();
  }

  async function replaceLink() {
    const { devices } = await ownApi<DeviceList>("/me/devices");
    const warning = sentences(
      t("Every earlier link stops working."),
      devices.some((device) => device.is_link)
        ? t(
            "This device stays signed in. Others that use your first key are signed out, and need the new link.",
          )
        : t("Your devices stay signed in."),
    );
    if (!(await confirmed(t("Replace your recovery link?"), warning, t("Replace")))) return;
    await showLink("/me/recovery/replace");
    toast(t("Replaced. Save the new link."));
  }

  return (
    <section ref={devicesCard} class="card stack">
      <h2>{t("Your devices")}</h2>
      <p class="muted">
        {t(
          "There is no password. To be the same player on another device, add it, or open your recovery link there.",
        )}
      </p>
      <Loaded from={list}>{(shown) => <DeviceTable list={shown} />}</Loaded>
      <div class="row">
        <Button onClick={() => showSignInCode(player).then(list.refresh)}>{t("Add a device")}</Button>
        <Button onClick={() => showLink("/me/recovery")}>{t("Show recovery link")}</Button>
        {list.value?.devices.some((device) => device.has_link) && (
          <Button onClick={replaceLink}>{t("Replace the link")}</Button>
        )}
      </div>
      {link && <RecoveryLink link={link} />}
    </section>
  );
}

function DeviceTable({ list: { devices, this: here } }: { list: DeviceList }) {
  const about = ({ id, label, since, has_link: hasLink }: DeviceInfo) => (
    <div class="two-lines">
      <strong>{label}</strong>
      <span class="muted">
        {dotted(
          id === here && t("This device"),
          since ? t("Added {when}", { when: dateAndTime(since) }) : t("Your first"),
          hasLink && t("Has a recovery link"),
        )}
      </span>
    </div>
  );
  return (
    <Table
      label={t("Your devices")}
      rows={devices}
      rowKey={({ id }) => id}
      columns={[
        { class: "wide", cell: about },
        devices.length > 1 && {
          cell: (device) => (
            <Button onClick={() => signOut(device, device.id === here)}>{t("Sign out")}</Button>
          ),
        },
      ]}
    />
  );
}

async function signOut({ id, label, has_link: hasLink, is_link: isLink }: DeviceInfo, isThis: boolean) {
  const warning = sentences(
    t("It becomes a new player. Your profile stays on your other devices."),
    hasLink && t("Its recovery link stops working, so save a new one from another device."),
    isLink && t("Any device that shares its key is signed out with it."),
  );
  const title = isThis ? t("Sign out this device?") : t("Sign out {label}?", { label });
  if (await confirmed(title, warning, t("Sign out")))
    await change(ownApi(`/me/devices/${id}/sign-out`, {}), t("Signed out."));
}
