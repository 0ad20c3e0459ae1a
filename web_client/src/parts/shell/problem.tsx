// What a page says when it cannot go on, or has to wait.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../lib/messages";
import type { Resource } from "../../net/load";
import { Button } from "../controls/button";
import { PlayedBefore } from "../sign_in/played_before";
import { PageHead } from "./page_head";

const HEADINGS: Record<string, string | undefined> = {
  "not-found": t("Nothing here"),
  "no-identity": t("A cookie is needed"),
  "signed-out": t("Signed out"),
  removed: t("You are not in this room"),
  banned: t("You are banned"),
  limit: t("No room for you yet"),
  "wrong-phase": t("Not yet"),
  "bad-version": t("This page is out of date"),
};

interface ProblemProps {
  refusal: { code: string; message: string };
  children?: ComponentChildren;
}

/** Stands in for a whole page. */
export function Problem({ refusal: { code, message }, children }: ProblemProps) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.querySelector("h1")?.focus(), []);
  return (
    <main ref={card} class="narrow card stack">
      <PageHead part="race" title={HEADINGS[code] ?? t("That did not work")} />
      <p>{message}</p>
      {children}
      {code !== "not-found" && code !== "removed" && (
        <Button onClick={() => location.reload()}>{t("Try again")}</Button>
      )}
      <Button look="primary" href="/">
        {t("Go to the home page")}
      </Button>
      {/* What is for members only is not found by a member in another browser, such as a chat app's. */}
      {code === "not-found" && <PlayedBefore />}
    </main>
  );
}

interface LoadedProps<Value> {
  from: Resource<Value>;
  /** The page is nothing without it, so a refusal takes the page's place. */
  isPage?: boolean;
  children: (value: Value) => ComponentChildren;
}

/** Shows its children once the data is there, or else why it is not. */
export function Loaded<Value>({ from: { value, refusal }, isPage, children }: LoadedProps<Value>) {
  if (value !== undefined) return children(value);
  if (!refusal) return null;
  return isPage ? (
    <Problem refusal={refusal} />
  ) : (
    <p class="error" role="alert">
      {refusal.message}
    </p>
  );
}
