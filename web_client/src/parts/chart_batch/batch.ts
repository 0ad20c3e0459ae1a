import { signal } from "@preact/signals";
import type { OwnChart } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import type { Refusal } from "../../net/api";
import { readChartFile } from "../chart/chart_files";
import { confirmed } from "../dialog/dialog";

const BY_NAME = new Intl.Collator([], { numeric: true });

/** Hands one text to the server, which parts it. Fails with a refusal. */
type Add = (chart: OwnChart) => Promise<{ added: number; skipped?: string[] }>;

/**
 * Takes several charts at once: pasted links or texts, and chosen or dropped files. Files go one by one in the
 * order of their names, so a bad one is named and holds up no other.
 */
export class ChartBatch {
  /** What has been pasted. */
  readonly text: { value: string };
  /** Whether its fold is open. Files open it, since they may be dropped outside it. */
  readonly isOpen;
  readonly status = signal("");
  readonly errors = signal<string[]>([]);
  readonly skipped = signal<string[]>([]);
  readonly waiting = signal(0);
  readonly #add: Add;
  #queue = Promise.resolve();

  constructor(text: { value: string }, add: Add) {
    this.text = text;
    this.isOpen = signal(Boolean(text.value));
    this.#add = add;
  }

  takePasted() {
    if (!this.waiting.value) this.#take([null]);
  }

  takeFiles = (files: File[]) => {
    this.isOpen.value = true;
    this.#take([...files].sort((one, other) => BY_NAME.compare(one.name, other.name)));
  };

  /** Null is what was pasted. */
  #take(sources: (File | null)[]) {
    this.waiting.value++;
    this.#queue = this.#queue.then(async () => {
      let added = 0;
      [this.errors.value, this.skipped.value] = [[], []];
      for (const source of sources) added += await this.#offer(source);
      this.status.value = added ? t("Added {added, plural, one {# chart} other {# charts}}.", { added }) : "";
      this.waiting.value--;
    });
  }

  async #offer(source: File | null) {
    const file = source && isolated(source.name);
    const named = (why: string) => (file ? t("{file}: {why}", { file, why }) : why);
    this.status.value = file ? t("Checking {file}…", { file }) : t("Checking the charts…");
    try {
      const sent = source ? await readChartFile(source) : this.text.value;
      const { added, skipped = [] } = await offerChart(sent, this.#add);
      // More may have been pasted meanwhile.
      if (!source) this.text.value = this.text.value.replace(sent, "").trim();
      this.skipped.value = [...this.skipped.value, ...skipped.map(named)];
      return added;
    } catch (refusal) {
      this.errors.value = [...this.errors.value, named((refusal as Error).message)];
      return 0;
    }
  }
}

/** Asks before a chart with a variant's rules is used under the standard ones. */
export async function offerChart<Answer>(text: string, use: (chart: OwnChart) => Promise<Answer>) {
  try {
    return await use({ source: "text", text });
  } catch (refusal) {
    const { code, message } = refusal as Refusal;
    if (
      code !== "variant-rules" ||
      !(await confirmed(t("Use the standard rules?"), message, t("Use it anyway")))
    )
      throw refusal;
    return use({ source: "text", text, accept_variant: true });
  }
}
