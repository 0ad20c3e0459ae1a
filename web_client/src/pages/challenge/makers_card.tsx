import { useState } from "preact/hooks";
import type { ChallengeInfo } from "wire";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api } from "../../net/api";
import { goOnce } from "../../net/navigate";
import { CreditFields, type Credits, creditsOf } from "../../parts/chart/credit_fields";
import { Button } from "../../parts/controls/button";
import { Form } from "../../parts/controls/form";
import { confirmed } from "../../parts/dialog/dialog";
import { PrintButton } from "../../parts/print/print";
import { AddToSet } from "../../parts/sets/add_to_set";
import { Address } from "../../parts/sharing/address";

interface Props {
  challenge: ChallengeInfo;
  onChange: (challenge: ChallengeInfo) => void;
}

/** What a challenge's maker has: its address, its uses, its title and author, and its removal. */
export function MakersCard({ challenge, onChange }: Props) {
  const { id, url, chart, sender, published, is_closed: isClosed } = challenge;
  const [edited, setEdited] = useState<Credits | null>(null);
  const credits = edited ?? creditsOf(chart);

  async function save() {
    const { title, author } = credits;
    onChange(await api(`/challenges/${id}`, { title: title || null, author: author || null }));
    setEdited(null);
    toast(t("Saved."));
  }

  async function remove() {
    const warning =
      published?.id === id
        ? t("It stops working for everyone. Its times, ratings and comments go for good.")
        : t("It stops working for everyone, and its table of times goes for good.");
    if (await confirmed(t("Remove the challenge?"), warning, t("Remove")))
      goOnce(() => api(`/challenges/${id}/delete`, {}).then(() => "/me"));
  }

  return (
    <section class="card stack">
      <h2>{t("Send it to friends")}</h2>
      {isClosed ? (
        <p class="notice">
          {t("It is reserved for a contest or a daily. Until that is over, this link opens only for you.")}
        </p>
      ) : (
        <p class="muted">{t("Whoever opens it races those who went before, and sees the table.")}</p>
      )}
      <Address url={url} label={t("Link to this challenge")} action={t("Copy link")} />
      {published?.id === id && (
        <div class="row uses">
          <Button href={`/editor?challenge=${id}`}>{t("Correct it")}</Button>
          <AddToSet challenge={id} />
          <PrintButton of={{ challenge: id }} />
        </div>
      )}
      <Form class="stack" onSubmit={save}>
        {!sender && <CreditFields value={credits} onChange={setEdited} />}
        <div class="row spread">
          {!sender && <Button type="submit">{t("Save")}</Button>}
          <Button look="link" onClick={remove}>
            {t("Remove the challenge")}
          </Button>
        </div>
      </Form>
    </section>
  );
}
