import { useState } from "preact/hooks";
import type { GroupTable } from "wire";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { api } from "../../net/api";
import { goOnce } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { Form, TextField } from "../../parts/controls/form";
import { ensureName } from "../../parts/people/ask_for_name";

export function NewGroup() {
  const [title, setTitle] = useState("");

  async function create() {
    const isNamed = await ensureName(t("The group's members see this name."));
    return isNamed && `/groups/${(await api<GroupTable>("/groups", { title })).id}`;
  }

  return (
    <section id="new-group" class="card stack">
      <h2>{t("Start a group")}</h2>
      <p class="muted">
        {t("A group gives friends or an office one link, a room to race in, a chart each week and a table.")}
      </p>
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
