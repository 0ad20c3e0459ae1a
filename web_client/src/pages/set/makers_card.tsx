import { useState } from "preact/hooks";
import type { SetInfo } from "wire";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api } from "../../net/api";
import { goOnce } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { confirmed } from "../../parts/dialog/dialog";
import { PrintButton } from "../../parts/print/print";
import { TitleForm } from "../../parts/sets/title_form";
import { Address } from "../../parts/sharing/address";
import { change, PATH } from "./state";

export function MakersCard({ set }: { set: SetInfo }) {
  const [edited, setEdited] = useState<string | null>(null);
  const title = edited ?? set.title;

  async function rename() {
    await change("", { title });
    setEdited(null);
    toast(t("Saved."));
  }

  return (
    <section class="card stack">
      <h2>{t("Send it to solvers")}</h2>
      <p class="muted">{t("Whoever has the link sees this list, and each chart only once they start it.")}</p>
      <Address url={set.url} label={t("Link to this set")} action={t("Copy link")} />
      <TitleForm
        label={t("Title")}
        action={t("Rename")}
        value={title}
        onChange={setEdited}
        onSubmit={rename}
      />
      <div class="row spread">
        {set.charts.length > 0 && <PrintButton of={{ set: set.id }}>{t("Print a booklet")}</PrintButton>}
        <DeleteSet path={PATH} thenTo="/me" />
      </div>
    </section>
  );
}

export function DeleteSet({ path, thenTo }: { path: string; thenTo: string }) {
  async function remove() {
    const warning = t("Its link stops working. Its charts stay, each with its own link and table.");
    if (await confirmed(t("Delete the set?"), warning, t("Delete")))
      goOnce(() => api(`${path}/delete`, {}).then(() => thenTo));
  }

  return (
    <Button look="link" onClick={remove}>
      {t("Delete the set")}
    </Button>
  );
}
