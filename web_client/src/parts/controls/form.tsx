import type { ComponentChildren, FormHTMLAttributes, InputHTMLAttributes, TargetedSubmitEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "../../lib/classes";

interface FormProps extends Omit<FormHTMLAttributes<HTMLFormElement>, "onSubmit"> {
  /** While a promise is pending, another submission does nothing. A refusal is shown under the form. */
  onSubmit: (event: TargetedSubmitEvent<HTMLFormElement>) => unknown;
}

export function Form({ onSubmit, children, ...rest }: FormProps) {
  const isBusy = useRef(false);
  const [error, setError] = useState("");

  async function submit(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    setError("");
    try {
      await onSubmit(event);
    } catch (refusal) {
      setError((refusal as Error).message);
    }
    isBusy.current = false;
  }

  return (
    <form {...rest} onSubmit={submit}>
      {children}
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}

interface Labelled {
  label: ComponentChildren;
  class?: string;
}

/** A label above the control that is its child. */
export function Field({ label, class: more, children }: Labelled & { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class={classes("field", more)}>
      {label}
      {children}
    </label>
  );
}

type TextProps = Labelled & { value: string; onChange: (text: string) => void } & Omit<
    InputHTMLAttributes<HTMLInputElement>,
    "onChange" | "value" | "class"
  >;

/** `onChange` hears every key. */
export function TextField({ label, class: more, onChange, ...rest }: TextProps) {
  return (
    <Field label={label} class={more}>
      <input
        autocomplete="off"
        dir="auto"
        {...(rest as object)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

interface SelectProps<Value> extends Labelled {
  id?: string;
  value: Value;
  options: (readonly [value: Value, words: string])[];
  disabled?: boolean;
  required?: boolean;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number | null>(props: SelectProps<Value>) {
  const { id, value, options, disabled, required, onChange } = props;
  return (
    <Field label={props.label} class={props.class}>
      <select
        id={id}
        value={String(value)}
        disabled={disabled}
        required={required}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([each, words]) => (
          <option key={each} value={String(each)}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface CheckProps extends Labelled {
  id?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, class: more, onChange, ...rest }: CheckProps) {
  return (
    <label class={classes("check", more)}>
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
