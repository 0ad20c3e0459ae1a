// What the page's forms share.

import type { ComponentChildren, TextareaHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { Field } from "../../parts/controls/form";
import { confirmed } from "../../parts/dialog/dialog";
import type { Draft } from "./draft";

interface FoldProps {
  title: string;
  tag?: string | number | false;
  startsOpen?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, tag, startsOpen = false, children }: FoldProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details class="card fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} {(tag || tag === 0) && <span class="tag">{tag}</span>}
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

interface TextAreaProps extends Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, "onChange"> {
  label: string;
  onChange: (text: string) => void;
}

export function TextArea({ label, onChange, ...rest }: TextAreaProps) {
  return (
    <Field label={label}>
      <textarea dir="auto" {...rest} onInput={(event) => onChange(event.currentTarget.value)} />
    </Field>
  );
}

export type Options = [value: string, words: string][];

/**
 * Asks first if another host has changed one of the edited fields meanwhile.
 * @param wordsFor What to say in place of a value that is not for reading.
 */
export async function mayOverwrite<Name extends string>(
  { clashes, saved }: Draft<Name>,
  labels: Record<Name, string>,
  wordsFor: (name: Name, value: string) => string | undefined,
) {
  const theirs = clashes.map((name) => {
    const [label, words] = [labels[name], wordsFor(name, saved[name]) ?? saved[name]];
    return words
      ? t("{label}: “{value}”.", { label, value: isolated(words) })
      : t("{label}: none.", { label });
  });
  const text = sentences(t("While you were editing, another host saved this."), ...theirs);
  return !theirs.length || confirmed(t("Replace their change?"), text, t("Save mine"));
}
