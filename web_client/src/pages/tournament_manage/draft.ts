import { effect, signal } from "@preact/signals";
import { stored } from "../../lib/storage";

/** By the fields' names. A ticked box is "on". */
export type Values<Name extends string> = Record<Name, string>;
export type Edits<Name extends string> = Partial<Values<Name>>;

/**
 * What a host has typed into a form and not saved. It outlives a reload, and news from the server changes only
 * the fields that the host has left alone.
 */
export class Draft<Name extends string> {
  readonly #saved: () => Values<Name>;
  readonly #place;
  /** `began` is what the server had when each edit began. */
  readonly #state;

  /**
   * @param name Its place in the browser's storage.
   * @param saved What the server has. It may read signals.
   */
  constructor(name: string, saved: () => Values<Name>) {
    this.#saved = saved;
    this.#place = stored<{ edits: Edits<Name>; began: Edits<Name> }>("localStorage", `draft.${name}`, {
      edits: {},
      began: {},
    });
    this.#state = signal(this.#place.load());
    // An edit that the server has caught up with is over, and must not come back at its next change.
    effect(() => {
      const [{ edits, began }, now] = [this.#state.peek(), saved()];
      if (namesIn(edits).some((each) => edits[each] === now[each])) this.#keep(edits, began);
    });
  }

  get saved() {
    return this.#saved();
  }

  get edits() {
    return this.#state.value.edits;
  }

  get values(): Values<Name> {
    return { ...this.saved, ...this.edits };
  }

  get isEdited() {
    return namesIn(this.edits).length > 0;
  }

  /** The edited fields that another host has changed meanwhile. */
  get clashes() {
    const [{ edits, began }, saved] = [this.#state.value, this.saved];
    return namesIn(edits).filter((name) => (began[name] ?? saved[name]) !== saved[name]);
  }

  enter(values: Edits<Name>) {
    const { edits, began } = this.#state.peek();
    this.#keep({ ...edits, ...values }, { ...this.saved, ...began });
  }

  /** The props of a control. */
  field(name: Name) {
    return {
      value: this.values[name],
      onChange: (value: string) => this.enter({ [name]: value } as Edits<Name>),
    };
  }

  /** @param sent Edits that are now saved, or by default all. Whatever was typed since stays. */
  drop(sent = this.edits) {
    const [edits, began] = [{ ...this.edits }, { ...this.#state.peek().began }];
    for (const name of namesIn(sent)) {
      if (edits[name] === sent[name]) delete edits[name];
      began[name] = this.saved[name];
    }
    this.#keep(edits, began);
  }

  #keep(edits: Edits<Name>, began: Edits<Name>) {
    const saved = this.saved;
    const names = namesIn(edits).filter((name) => edits[name] !== saved[name]);
    const only = (all: Edits<Name>) =>
      Object.fromEntries(names.map((name) => [name, all[name]])) as Edits<Name>;
    const state = { edits: only(edits), began: only(began) };
    this.#state.value = state;
    if (names.length) this.#place.save(state);
    else this.#place.remove();
  }
}

function namesIn<Name extends string>(edits: Edits<Name>) {
  return Object.keys(edits) as Name[];
}
