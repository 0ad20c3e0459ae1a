import "./work_list.css";
import { type ComponentChildren, Fragment } from "preact";

interface WorkListProps<Item> {
  label: string;
  id?: string;
  items: readonly Item[];
  itemKey: (item: Item) => string | number;
  /** Said in place of an empty list. */
  empty?: string;
  /** A long one scrolls, and does not push away what follows it. */
  scrolls?: boolean;
  /** Gives a `WorkRow`. */
  children: (item: Item) => ComponentChildren;
}

/** Things to deal with. Unlike a table's cells, a row's buttons go under its words where both do not fit. */
export function WorkList<Item>({ label, id, items, itemKey, empty, scrolls, children }: WorkListProps<Item>) {
  if (!items.length) return empty ? <p class="muted">{empty}</p> : null;
  return (
    <ul
      id={id}
      class={scrolls ? "work scrolls" : "work"}
      aria-label={label}
      tabIndex={scrolls ? 0 : undefined}
    >
      {items.map((item, place) => (
        // A row that slides under the pointer is made anew, so that its guarded buttons are on guard again.
        <Fragment key={`${place} ${itemKey(item)}`}>{children(item)}</Fragment>
      ))}
    </ul>
  );
}

export function WorkRow({ actions, children }: { actions?: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <div class="work-words">{children}</div>
      <div class="row">{actions}</div>
    </li>
  );
}
