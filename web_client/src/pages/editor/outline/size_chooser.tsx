import "./outline.css";
import { useState } from "preact/hooks";
import type { OutlineChoices } from "wire";
import { sizeText } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { Select } from "../../../parts/controls/form";
import { picture } from "../state";
import { refit } from "./frame";
import { reshape } from "./reshaping";
import { unitsText } from "./wording";

/** A pasted chart may be larger. */
const LONGEST_SIDE = 20;

/** For a row. */
export function SizeChooser() {
  const [wanted, setWanted] = useState<string | null>(null);
  if (!picture.value) return null;
  const { size, outline } = picture.value.easel;

  async function choose(to: string) {
    setWanted(to);
    await reshape({ to });
    refit();
    setWanted((latest) => (latest === to ? null : latest));
  }

  if (outline)
    return (
      <Select
        label={t("Size")}
        class="size-chooser"
        value={wanted ?? size}
        options={sizes(size, outline)}
        onChange={choose}
      />
    );
  const [width, height] = (wanted ?? size).split("x").map(Number);
  return (
    <>
      <Select
        label={t("Width")}
        class="grow"
        value={width}
        options={lengths(width, 1)}
        onChange={(to) => choose(`${to}x${height}`)}
      />
      <Select
        label={t("Height")}
        class="grow"
        value={height}
        options={lengths(height, 2)}
        onChange={(to) => choose(`${width}x${to}`)}
      />
    </>
  );
}

function sizes(present: string, { unit, sizes, removable, needed }: OutlineChoices) {
  const regular = sizes.map(({ size, units }): [string, string] => {
    const count = unitsText(unit, units);
    return [size, size.includes(":") ? count : t("{count} ({name})", { count, name: sizeText(size) })];
  });
  if (sizes.some(({ size }) => size === present)) return regular;
  const count = unitsText(unit, removable.length + needed.length);
  const words = present.includes(":")
    ? t("{count} (own outline)", { count })
    : t("{count} ({name})", { count, name: sizeText(present) });
  return [[present, words] as const, ...regular];
}

function lengths(present: number, step: number) {
  const usual = Array.from({ length: (LONGEST_SIDE - 2) / step + 1 }, (_, index) => 2 + index * step);
  return [...new Set([...usual, present])].sort((a, b) => a - b).map((each) => [each, String(each)] as const);
}
