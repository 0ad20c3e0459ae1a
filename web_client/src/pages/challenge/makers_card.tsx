import { useState } from "preact/hooks";
import type { LinkInfo } from "wire";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api } from "../../net/api";
import { goOnce } from "../../net/navigate";
import { CreditFields, type Credits, creditsOf } from "../../parts/chart/credit_fields";
import { Button } from "../../parts/controls/button";
import { Form } from "../../parts/controls/form";
import { confirmed } from "../../parts/dialog/dialog";
import { Address } from "../../parts/sharing/address";

/** What a link's maker has: its address, its title and author, and its removal. */
export function MakersCard({ link, onChange }: { link: LinkInfo; onChange: (link: LinkInfo) => void }) {
  const [edited, setEdited] = useState<Credits | null>(null);
  const credits = edited ?? creditsOf(link.chart);

  async function save() {
    const { title, author } = credits;
    onChange(await api(`/links/${link.id}`, { title: title || null, author: author || null }));
    setEdited(null);
    toast(t("Saved."));
  }

  async function remove() {
    const warning = t("It stops working for everyone, and its table of times goes for good.");
    if (await confirmed(t("Remove the link?"), warning, t("Remove")))
      goOnce(() => api(`/links/${link.id}/delete`, {}).then(() => "/me"));
  }

  return (
    <section class="card stack">
      <h2>{t("Your link")}</h2>
      <p class="muted">
        {t(
          "Whoever opens it plays this chart, and sees the table. It lasts until you remove it or delete your profile.",
        )}
      </p>
      <Address url={link.url} label={t("Link to this chart")} action={t("Copy link")} />
      <Form class="stack" onSubmit={save}>
        <CreditFields value={credits} onChange={setEdited} />
        <div class="row spread">
          <Button type="submit">{t("Save")}</Button>
          <Button look="link" onClick={remove}>
            {t("Remove the link")}
          </Button>
        </div>
      </Form>
    </section>
  );
}
