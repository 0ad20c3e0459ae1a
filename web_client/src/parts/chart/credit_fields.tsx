import type { Billing } from "wire";
import { t } from "../../lib/messages";
import { TextField } from "../controls/form";

const MAX_LENGTH = 80;

export interface Credits {
  title: string;
  author: string;
}

export function creditsOf({ title, author }: Pick<Billing, "title" | "author"> = {}): Credits {
  return { title: title ?? "", author: author ?? "" };
}

/** The fields for a chart's title and author, side by side. */
export function CreditFields({ value, onChange }: { value: Credits; onChange: (credits: Credits) => void }) {
  const field = (name: keyof Credits, label: string) => (
    <TextField
      label={label}
      class="grow"
      maxLength={MAX_LENGTH}
      value={value[name]}
      onChange={(text) => onChange({ ...value, [name]: text })}
    />
  );
  return (
    <div class="row">
      {field("title", t("Title"))}
      {field("author", t("Author"))}
    </div>
  );
}
