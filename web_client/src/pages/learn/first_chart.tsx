import { useEffect } from "preact/hooks";
import type { CollectionProgress } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { enterSolo, FIRST_ATTEMPT_TERMS, isNew } from "../../parts/rules/first_attempt";

/** The way into a genre's first chart, with its terms unless they are known not to apply. */
export function FirstChart({ id }: { id: string }) {
  const collection = useLoad<CollectionProgress>("/collection");
  const progress = collection.value?.charts[id];
  // The Back button may bring the page out of the browser's cache, after the chart has been begun.
  useEffect(() => {
    const refresh = (event: PageTransitionEvent) => event.persisted && collection.refresh();
    addEventListener("pageshow", refresh);
    return () => removeEventListener("pageshow", refresh);
  }, [collection]);
  const hasTerms = !progress || isNew(progress);
  return (
    <div class="stack">
      {hasTerms && <p id="terms">{FIRST_ATTEMPT_TERMS}</p>}
      <Button
        look="primary"
        large
        aria-describedby={hasTerms ? "terms" : undefined}
        onClick={() => enterSolo({ source: "collection", id }, { termsShown: true })}
      >
        {t("Try the first chart")}
      </Button>
    </div>
  );
}
