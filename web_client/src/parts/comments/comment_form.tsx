import { useState } from "preact/hooks";
import type { Comment, CommentList } from "wire";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api } from "../../net/api";
import { Button } from "../controls/button";
import { Field, Form } from "../controls/form";
import { StarChooser } from "./stars";

const MAX_LENGTH = 500;

interface Props {
  challenge: string;
  yours: Comment | null;
  onChange: (comments: CommentList) => void;
}

/** A finisher's one rating and comment. */
export function CommentForm({ challenge, yours, onChange }: Props) {
  const [edited, setEdited] = useState<Pick<Comment, "stars" | "text"> | null>(null);
  const { stars, text } = edited ?? yours ?? { stars: null, text: "" };

  async function send(tail: string, body: object, done: string) {
    onChange(await api(`/challenges/${challenge}/comments${tail}`, body));
    // What was typed while it was on its way stays.
    setEdited((latest) => (latest === edited ? null : latest));
    toast(done);
  }

  return (
    <Form class="stack comment-form" onSubmit={() => send("", { stars, text }, t("Saved."))}>
      <StarChooser stars={stars} onChange={(chosen) => setEdited({ stars: chosen, text })} />
      <Field label={t("Your comment")}>
        <textarea
          dir="auto"
          rows={2}
          maxLength={MAX_LENGTH}
          placeholder={t("Only the maker and other finishers see this.")}
          value={text}
          onInput={(event) => setEdited({ stars, text: event.currentTarget.value })}
        />
      </Field>
      <div class="row spread">
        <Button type="submit">{yours ? t("Save") : t("Send")}</Button>
        {yours && (
          <Button look="link" onClick={() => send("/delete", {}, t("Removed."))}>
            {t("Remove yours")}
          </Button>
        )}
      </div>
    </Form>
  );
}
