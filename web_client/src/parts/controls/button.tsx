import "./controls.css";
import type { ButtonHTMLAttributes, TargetedMouseEvent } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../../lib/classes";
import { toastError } from "../../lib/notices";
import { useTapGuard } from "./tap_guard";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick" | "class"> {
  look?: "primary" | "quiet" | "link" | false;
  large?: boolean;
  class?: string;
  /** Makes it a link. */
  href?: string;
  target?: string;
  download?: string | boolean;
  /** For one that starts something and may appear under a finger that is still tapping. Another string guards it afresh. */
  guarded?: boolean | string;
  /** While a promise is pending, another press does nothing. A refusal is shown as a toast. */
  onClick?: (event: TargetedMouseEvent<HTMLButtonElement>) => unknown;
}

export function Button({ look, large, class: more, guarded = false, onClick, ...rest }: ButtonProps) {
  const isBusy = useRef(false);
  const isGuarding = useTapGuard(guarded);

  function press(event: TargetedMouseEvent<HTMLButtonElement>) {
    // A click from a key or a gamepad has no `detail`, and is meant.
    if (isBusy.current || (isGuarding && event.detail)) return event.preventDefault();
    const result = onClick?.(event);
    if (!(result instanceof Promise)) return;
    isBusy.current = true;
    result.catch(toastError).finally(() => {
      isBusy.current = false;
    });
  }

  const Tag = (rest.href === undefined ? "button" : "a") as "button";
  return (
    <Tag
      type={Tag === "button" ? "button" : undefined}
      class={classes(Tag !== "button" && "button", look, large && "large", more)}
      aria-disabled={isGuarding || undefined}
      onClick={press}
      {...rest}
    />
  );
}
