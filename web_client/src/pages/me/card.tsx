import type { ComponentChildren } from "preact";
import type { Resource } from "../../net/load";

interface CardProps<Value> {
  title: string;
  link?: ComponentChildren;
  from: Resource<Value>;
  children: (value: Value) => ComponentChildren;
}

/** There is no card until it has something to show, or a refusal to tell of. */
export function Card<Value>({ title, link, from: { value, refusal }, children }: CardProps<Value>) {
  const inside = value === undefined ? refusal && <p class="muted">{refusal.message}</p> : children(value);
  if (!inside) return null;
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{title}</h2>
        {link}
      </div>
      {inside}
    </section>
  );
}
