export type Attributes = Record<string, string | number | undefined>;

/** Strings among the children become text, never markup. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string | null | false)[]
) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

/** A path with a piece for each cell or slot, so that a change works out only its own pieces. */
export class PiecedPath {
  readonly element;
  #pieces: string[] = [];

  constructor(name: string) {
    this.element = svg("path", { class: name });
  }

  redraw(places: Iterable<number>, pieceAt: (place: number) => string | false) {
    let hasChanged = false;
    for (const place of places) {
      const piece = pieceAt(place) || "";
      hasChanged ||= piece !== (this.#pieces[place] ?? "");
      this.#pieces[place] = piece;
    }
    if (hasChanged) this.element.setAttribute("d", this.#pieces.join(""));
  }
}

/** A group with at most one child for each place. A child is drawn anew only when its state changes. */
export class PiecedGroup {
  readonly element;
  #pieces = new Map<number, { state: string; child: SVGElement }>();

  constructor(name: string) {
    this.element = svg("g", { class: name });
  }

  /** @param state Says all about the child. An empty one takes it away. */
  redraw(place: number, state: string, draw: () => SVGElement) {
    const old = this.#pieces.get(place);
    if (state === (old?.state ?? "")) return;
    old?.child.remove();
    if (state) this.#pieces.set(place, { state, child: this.element.appendChild(draw()) });
    else this.#pieces.delete(place);
  }
}
