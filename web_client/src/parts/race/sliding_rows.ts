import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { animate } from "../../lib/motion";

/** Slides a list's rows to their new places whenever `order` changes. A row that is moved keeps the focus. */
export function useSlidingRows(list: RefObject<HTMLElement | null>, order: string) {
  // Measured while rendering, since an effect would come after the move.
  const before = useMemo(() => {
    const rows = [...(list.current?.children ?? [])] as HTMLElement[];
    return {
      focused: document.activeElement,
      rows: rows.map((row) => ({ row, left: row.offsetLeft, top: row.offsetTop, width: row.offsetWidth })),
    };
  }, [order]);

  useLayoutEffect(() => {
    const { focused, rows } = before;
    if (focused instanceof HTMLElement && list.current?.contains(focused))
      focused.focus({ preventScroll: true });
    const moves = rows
      .filter(({ row, width }) => width && row.isConnected)
      .map(({ row, left, top }) => ({ row, x: left - row.offsetLeft, y: top - row.offsetTop }));
    for (const { row, x, y } of moves)
      if (x || y)
        animate(row, { translate: [`${x}px ${y}px`, "0 0"] }, { duration: 350, easing: "ease-out" });
  }, [before]);
}
