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

/** A browser repaints all that lies under a path that has changed, so none spans a large board. */
const PIECES_A_PATH = 250;

/** A drawing with a piece of path for each cell, so that a change works out only its own pieces. */
export class PiecedPath {
  readonly element = svg("g");
  #name;
  #bands: { path: SVGPathElement; pieces: string[] }[] = [];

  constructor(name: string) {
    this.#name = name;
  }

  redraw(cells: Iterable<number>, pieceAt: (cell: number) => string | false) {
    const changed = new Set<number>();
    for (const cell of cells) {
      const [band, place] = [Math.floor(cell / PIECES_A_PATH), cell % PIECES_A_PATH];
      this.#bands[band] ??= {
        path: this.element.appendChild(svg("path", { class: this.#name, d: "" })),
        pieces: [],
      };
      const [{ pieces }, piece] = [this.#bands[band], pieceAt(cell) || ""];
      if (piece !== (pieces[place] ?? "")) changed.add(band);
      pieces[place] = piece;
    }
    for (const band of changed) this.#bands[band].path.setAttribute("d", this.#bands[band].pieces.join(""));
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
