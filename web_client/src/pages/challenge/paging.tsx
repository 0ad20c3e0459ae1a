// A long list, of which the server sends a page at a time.

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";

const PAGE = 10;

/** A page stays until the next has come. */
export function usePages<List extends { count: number }>(path: string, topic: string[], query = "") {
  const [skip, setSkip] = useState(0);
  const page = useLoad<List>(`${path}?skip=${skip}${query}`, { topic });
  const last = useRef<List | undefined>(undefined);
  last.current = page.value ?? last.current;
  const count = last.current?.count ?? 0;
  useEffect(() => {
    if (skip >= count) setSkip(0);
  }, [skip, count]);
  const turner = count > PAGE && (
    <div class="row spread">
      <Button disabled={!skip} onClick={() => setSkip(skip - PAGE)}>
        {t("Newer")}
      </Button>
      <span class="muted" role="status">
        {t("{from}–{to} of {count}", { from: skip + 1, to: Math.min(skip + PAGE, count), count })}
      </span>
      <Button disabled={skip + PAGE >= count} onClick={() => setSkip(skip + PAGE)}>
        {t("Older")}
      </Button>
    </div>
  );
  return {
    list: { ...page, value: last.current },
    turner,
    /** Takes the first page, as a POST answers with it. */
    showFirst: (first: List) => (skip ? setSkip(0) : page.set(first)),
  };
}
