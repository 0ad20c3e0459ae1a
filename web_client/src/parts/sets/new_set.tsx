import { useState } from "preact/hooks";
import type { SetInfo } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { TitleForm } from "./title_form";

interface NewSetProps {
  /** The ids of those that it begins with. */
  challenges?: string[];
  takesFocus?: boolean;
  onMade: (made: SetInfo) => unknown;
}

export function NewSet({ challenges = [], takesFocus, onMade }: NewSetProps) {
  const [title, setTitle] = useState("");

  async function create() {
    await onMade(await api<SetInfo>("/sets", { title, challenges }));
    setTitle("");
  }

  return (
    <TitleForm
      label={t("Title of a new set")}
      action={t("Make the set")}
      value={title}
      takesFocus={takesFocus}
      onChange={setTitle}
      onSubmit={create}
    />
  );
}
