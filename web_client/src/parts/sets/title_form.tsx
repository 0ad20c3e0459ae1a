import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/button";
import { Form, TextField } from "../controls/form";

const LONGEST_TITLE = 80;

interface TitleFormProps {
  label: string;
  /** The words of its button. */
  action: string;
  value: string;
  /** For one that appears in place of the button that opened it. */
  takesFocus?: boolean;
  onChange: (title: string) => void;
  onSubmit: () => unknown;
}

export function TitleForm({ action, takesFocus, onSubmit, ...field }: TitleFormProps) {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) form.current?.querySelector("input")?.focus();
  }, [takesFocus]);
  return (
    <Form ref={form} class="row" onSubmit={onSubmit}>
      <TextField {...field} class="grow" required maxLength={LONGEST_TITLE} />
      <Button type="submit">{action}</Button>
    </Form>
  );
}
