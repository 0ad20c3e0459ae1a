import "./steady.css";
import type { ComponentChildren, HTMLAttributes } from "preact";

interface SteadyProps extends HTMLAttributes<HTMLParagraphElement> {
  /** All that it may come to say. */
  texts: string[];
  children: ComponentChildren;
}

/** A paragraph as tall as its longest text, so that the buttons after it stay under the finger. */
export function Steady({ texts, children, ...rest }: SteadyProps) {
  const longest = texts.reduce((a, b) => (b.length > a.length ? b : a), "");
  return (
    <p {...rest} class="steady" data-longest={longest}>
      <span>{children}</span>
    </p>
  );
}
