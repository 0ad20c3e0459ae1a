import { useState } from "preact/hooks";
import type { GroupList, GroupTable } from "wire";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { api } from "../../net/api";
import type { Resource } from "../../net/load";
import { goOnce } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { Form, TextField } from "../../parts/controls/form";
import { ensureName } from "../../parts/people/ask_for_name";
import { Name } from "../../parts/people/name";

export function Groups({ groups: { value, refusal } }: { groups: Resource<GroupList> }) {
  const [title, setTitle] = useState("");

  async function create() {
    const isNamed = await ensureName(t("The group's members see this name."));
    return isNamed && `/groups/${(await api<GroupTable>("/groups", { title })).id}`;
  }

  return (
    <section class="card stack">
      <h2>{t("Your groups")}</h2>
      <p class="muted">
        {t(
          "A group gives friends or an office their own table and weekly standings for each of the two dailies.",
        )}
      </p>
      {Object.entries(value?.groups ?? {}).map(([id, name]) => (
        <a key={id} href={`/groups/${id}`}>
          <Name name={name} />
        </a>
      ))}
      {refusal && refusal.code !== "no-identity" && <p class="error">{refusal.message}</p>}
      <Form class="row" onSubmit={() => goOnce(create)}>
        <TextField
          label={t("New group")}
          class="grow"
          required
          maxLength={site.max_name_length}
          value={title}
          onChange={setTitle}
        />
        <Button type="submit">{t("Create")}</Button>
      </Form>
    </section>
  );
}
