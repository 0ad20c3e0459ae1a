import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { api, Refusal } from "../../net/api";
import { TextField } from "../controls/form";

export async function ownName() {
  return (await api<{ name: string | null }>("/me/name")).name;
}

export type NameDraft = ReturnType<typeof nameDraft>;

/** The player's name in a form. The profile is the truth, since another device may change it. */
export function nameDraft() {
  const text = signal("");
  let saved = "";
  const draft = {
    text,
    /** The profile has been read, and has no name. */
    isNameless: signal(false),
    get isEdited() {
      return text.value !== saved;
    },
    /** The profile's name, which takes the place of whatever was typed. */
    show(name: string | null) {
      text.value = saved = name ?? "";
    },
    /** Shows the profile's name, unless the player has typed another. */
    async refresh() {
      const name = (await ownName().catch(() => saved)) ?? "";
      if (!draft.isEdited) text.value = name;
      saved = name;
      draft.isNameless.value = !name;
    },
    /** The name to submit. It is refused if the one on show has since been deleted. */
    async read() {
      await draft.refresh();
      if (!text.value) throw new Refusal("bad-message", t("Enter a name."));
      return text.value;
    },
  };
  return draft;
}

export function useNameDraft() {
  return useMemo(nameDraft, []);
}

interface NameFieldProps {
  draft: NameDraft;
  label?: string;
  id?: string;
  autofocus?: boolean;
}

/** It fills itself from the profile, at first and whenever the window gets the focus. */
export function NameField({ draft, label = t("Name"), ...rest }: NameFieldProps) {
  useEffect(() => {
    draft.refresh();
    addEventListener("focus", draft.refresh);
    return () => removeEventListener("focus", draft.refresh);
  }, [draft]);
  return (
    <TextField
      {...rest}
      label={label}
      class="grow"
      required
      maxLength={site.max_name_length}
      value={draft.text.value}
      onChange={(text) => {
        draft.text.value = text;
      }}
    />
  );
}
