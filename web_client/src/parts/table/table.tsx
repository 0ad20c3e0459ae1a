import "./table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../lib/classes";
import { t } from "../../lib/messages";
import { Button } from "../controls/button";

const PAGE_MS = 8000;

export interface Column<Row> {
  /** If no column has one, the table has no head. */
  head?: ComponentChildren;
  /** `wide` takes the spare width, and `number` lines digits up at the end. */
  class?: string;
  /** Its cells say whose row it is. */
  namesRow?: boolean;
  cell: (row: Row) => ComponentChildren;
}

export interface TableProps<Row> {
  label: string;
  id?: string;
  class?: string;
  columns: (Column<Row> | false)[];
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  rowClass?: (row: Row) => string | false | undefined;
  /** The rest wait behind a button. */
  most?: number;
  /** If `rows` are only the top of a longer table. */
  total?: number;
  /** Gets the rest of those `total`, when they are asked for. */
  fetchRest?: () => unknown;
  /** For a screen that nobody can touch: pages of `most` rows take turns. */
  turnsPages?: boolean;
  /** Such a row always shows. */
  isOwn?: (row: Row) => boolean;
  /** So do this many on each side of it. */
  neighbours?: number;
  /** Said in place of a table with no rows. */
  empty?: ComponentChildren;
}

export function Table<Row>(props: TableProps<Row>) {
  const { rows, rowKey, rowClass, most = Infinity, isOwn, neighbours = 0, empty } = props;
  const [showsAll, setShowsAll] = useState(false);
  const table = useRef<HTMLTableElement>(null);
  const [turn, setTurn] = useState(0);
  const pages = props.turnsPages ? Math.ceil(rows.length / most) : 0;
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurn((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  function showAll() {
    setShowsAll(true);
    props.fetchRest?.();
    // The button goes, and must not take the focus with it.
    table.current?.focus({ preventScroll: true });
  }
  if (!rows.length) return empty ? <p class="muted">{empty}</p> : null;
  const columns = props.columns.filter((column) => column !== false);
  // A button in place of one or two rows would save nothing.
  const count = (props.fetchRest && props.total) || rows.length;
  const isWhole = showsAll || count <= most + 2;
  const isNearOwn = (i: number) =>
    isOwn && rows.slice(Math.max(0, i - neighbours), i + neighbours + 1).some(isOwn);
  const shown = rows.filter((_, i) =>
    pages ? Math.floor(i / most) === turn % pages : isWhole || i < most || isNearOwn(i),
  );
  return (
    <>
      <table
        ref={table}
        tabIndex={most < count ? -1 : undefined}
        id={props.id}
        class={classes("rows", props.class)}
        aria-label={props.label}
      >
        {columns.some(({ head }) => head) && (
          <thead>
            <tr>
              {columns.map(({ head, class: kind }, index) =>
                head ? (
                  <th key={index} scope="col" class={kind}>
                    {head}
                  </th>
                ) : (
                  <td key={index} class={kind} />
                ),
              )}
            </tr>
          </thead>
        )}
        <tbody>
          {shown.map((row) => (
            <tr key={rowKey(row)} class={classes(rowClass?.(row), isOwn?.(row) && "own")}>
              {columns.map(({ cell, class: kind, namesRow }, index) =>
                namesRow ? (
                  <th key={index} scope="row" class={kind}>
                    {cell(row)}
                  </th>
                ) : (
                  <td key={index} class={kind}>
                    {cell(row)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {pages > 1 && <p class="muted">{t("Page {page} of {pages}", { page: (turn % pages) + 1, pages })}</p>}
      {!pages && !isWhole && shown.length < count && (
        <Button look="link" onClick={showAll}>
          {(props.total ?? 0) > count
            ? t("Show {count} more", { count: rows.length - shown.length })
            : t("Show all {count}", { count })}
        </Button>
      )}
    </>
  );
}
