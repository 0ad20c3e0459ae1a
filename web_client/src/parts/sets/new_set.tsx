import { useState } from "preact/hooks";
import type { SetInfo } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { Button } from "../controls/button";
import { Form, TextField } from "../controls/form";

export const LONGEST_TITLE = 80;

interface NewSetProps {
  /** The ids of those that it begins with. */
  challenges?: string[];
  onMade: (made: SetInfo) => unknown;
}

export function NewSet({ challenges = [], onMade }: NewSetProps) {
  const [title, setTitle] = useState("");

  async function create() {
    await onMade(await api<SetInfo>("/sets", { title, challenges }));
    setTitle("");
  }

  return (
    <Form class="row" onSubmit={create}>
      <TextField
        label={t("Title of a new set")}
        class="grow"
        required
        maxLength={LONGEST_TITLE}
        value={title}
        onChange={setTitle}
      />
      <Button type="submit">{t("Make the set")}</Button>
    </Form>
  );
}
