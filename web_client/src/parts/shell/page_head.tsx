import "./page_head.css";
import type { ComponentChildren } from "preact";

interface PageHeadProps {
  /** Each part of the site has its own hue. */
  part: "race" | "daily" | "tournaments" | "solo" | "league" | "profile" | "learn";
  title: ComponentChildren;
  children?: ComponentChildren;
}

export function PageHead({ part, title, children }: PageHeadProps) {
  return (
    <header class="page-head" data-part={part}>
      <h1 tabIndex={-1}>{title}</h1>
      {children}
    </header>
  );
}
