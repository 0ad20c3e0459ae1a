import "./results.css";
import { type ComponentChildren, toChildArray } from "preact";
import { t } from "../../lib/messages";

/** Folds away the actions that few people want, so that the next step stands out. */
export function MoreActions({ children }: { children: ComponentChildren }) {
  if (!toChildArray(children).length) return null;
  return (
    <details class="more">
      <summary>{t("More")}</summary>
      <div class="row">{children}</div>
    </details>
  );
}
