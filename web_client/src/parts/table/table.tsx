import "./table.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../lib/classes";
import { t } from "../../lib/messages";
import { Button } from "../controls/button";

export interface Column<Row> {
  /** If no column has one, the table has no head. */
  head?: ComponentChildren;
  /** `wide` takes the spare width, and `number` lines digits up at the end. */
  class?: string;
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
  /** Such a row always shows. */
  isOwn?: (row: Row) => boolean;
  /** Said in place of a table with no rows. */
  empty?: ComponentChildren;
}

export function Table<Row>(props: TableProps<Row>) {
  const { rows, rowKey, rowClass, most = Infinity, isOwn, empty } = props;
  const [showsAll, setShowsAll] = useState(false);
  if (!rows.length) return empty ? <p class="muted">{empty}</p> : null;
  const columns = props.columns.filter((column) => column !== false);
  // A button in place of one or two rows would save nothing.
  const shown =
    showsAll || rows.length <= most + 2 ? rows : rows.filter((row, i) => i < most || isOwn?.(row));
  return (
    <>
      <table id={props.id} class={classes("rows", props.class)} aria-label={props.label}>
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
              {columns.map(({ cell, class: kind }, index) => (
                <td key={index} class={kind}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rows.length && (
        <Button look="link" onClick={() => setShowsAll(true)}>
          {t("Show all {count}", { count: rows.length })}
        </Button>
      )}
    </>
  );
}
