import { useRef, useState } from "preact/hooks";
import type { Comment, CommentList } from "wire";
import { t } from "../../lib/messages";
import { toast, toastError } from "../../lib/notices";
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
  const [typed, setTyped] = useState<string | null>(null);
  const [pressed, setPressed] = useState<{ stars: number | null } | null>(null);
  const lastSent = useRef<Promise<unknown>>(Promise.resolve());
  const stars = (pressed ?? yours)?.stars ?? null;
  const text = typed ?? yours?.text ?? "";

  /** One at a time, so that the last press is the one that stands. With nothing left, it is removed. */
  async function save(wanted: Pick<Comment, "stars" | "text">) {
    const path = `/challenges/${challenge}/comments`;
    const isEmpty = !wanted.stars && !wanted.text.trim();
    const send = () =>
      isEmpty && (yours || pressed) ? api<CommentList>(`${path}/delete`, {}) : api<CommentList>(path, wanted);
    const sent = lastSent.current.then(send);
    lastSent.current = sent.catch(() => {});
    onChange(await sent);
    toast(isEmpty ? t("Removed.") : t("Saved."));
  }

  /** Stars are saved as they are pressed, and leave unsent words as they are. */
  function rate(chosen: number | null) {
    const press = { stars: chosen };
    setPressed(press);
    save({ stars: chosen, text: yours?.text ?? "" })
      .catch(toastError)
      .finally(() => setPressed((latest) => (latest === press ? null : latest)));
  }

  async function saveWords(wanted: Pick<Comment, "stars" | "text">) {
    await save(wanted);
    // What was typed while it was on its way stays.
    setTyped((latest) => (latest === typed ? null : latest));
  }

  return (
    <Form class="stack comment-form" onSubmit={() => saveWords({ stars, text })}>
      <StarChooser stars={stars} onChange={rate} />
      <Field label={t("Your comment, which only the maker and other finishers see")}>
        <textarea
          dir="auto"
          rows={2}
          maxLength={MAX_LENGTH}
          value={text}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <div class="row spread">
        <Button type="submit">{yours?.text ? t("Save") : t("Send")}</Button>
        {yours && (
          <Button look="link" onClick={() => saveWords({ stars: null, text: "" })}>
            {t("Remove yours")}
          </Button>
        )}
      </div>
    </Form>
  );
}
