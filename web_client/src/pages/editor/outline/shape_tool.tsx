// Adds cells beside the board, and removes its own.

import "./outline.css";
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Easel, OutlineUnit } from "wire";
import { distance } from "../../../board/geometry";
import { svg } from "../../../board/svg";
import { t } from "../../../lib/messages";
import { announce } from "../../../lib/notices";
import { Button } from "../../../parts/controls/button";
import { Icon } from "../../../parts/controls/icon";
import { byKeys, swept } from "../canvas/actions";
import { addLayer, addTool, chosenToolId, draftId, type Layer, picture, symmetry } from "../state";
import { addableInFrame, frameOf, refit } from "./frame";
import { reshape } from "./reshaping";
import { unitsText } from "./wording";

const ID = "shape";

type Offered = OutlineUnit & { can: "add" | "remove" | "neither" };

/** Those that have been tapped, until the server has answered. */
const pending = signal<OutlineUnit[]>([]);
const isPressed = computed(() => swept.value.length > 0 && !byKeys.value);

/** In reading order. */
function unitsOf(easel: Easel): Offered[] {
  if (!easel.outline) return [];
  const all = (units: OutlineUnit[], can: Offered["can"]) => units.map((unit) => ({ ...unit, can }));
  const { removable, needed } = easel.outline;
  return [...all(addableInFrame(easel), "add"), ...all(removable, "remove"), ...all(needed, "neither")].sort(
    (a, b) => a.centre[1] - b.centre[1] || a.centre[0] - b.centre[0],
  );
}

const NAMES = {
  add: t("Beside the board, and can be added"),
  remove: t("On the board, and can be removed"),
  neither: t("On the board, and has to stay"),
};

/** A drag adds if it began beside the board, and otherwise removes. */
async function apply(met: number[], erases: boolean) {
  const easel = picture.peek()?.easel;
  if (!easel) return;
  const units = unitsOf(easel);
  const adds = !erases && units[met[0]].can === "add";
  const chosen = met.map((spot) => units[spot]).filter(({ can }) => (can === "add") === adds);
  if (!chosen.length) return;
  pending.value = [...pending.peek(), ...chosen];
  const change = {
    [adds ? "add" : "remove"]: chosen.map(({ centre }) => centre),
    symmetry: symmetry.peek()?.id,
  };
  await reshape(change, fingerLifted);
  pending.value = pending.peek().filter((unit) => !chosen.some((each) => each === unit));
  const outline = picture.peek()?.easel.outline;
  if (outline) announce(unitsText(outline.unit, outline.removable.length + outline.needed.length));
}

/** A new board would end a press that has begun on the old one. */
async function fingerLifted() {
  let stop = () => {};
  await new Promise<void>((lifted) => {
    stop = effect(() => void (isPressed.value || lifted()));
  });
  stop();
}

function MoreRoom() {
  const easel = picture.value?.easel;
  const isCramped = !!easel?.outline && addableInFrame(easel).length < easel.outline.addable.length;
  return (
    <Button class="more-room" disabled={!isCramped} onClick={refit}>
      {t("Make more room")}
    </Button>
  );
}

const Addable: Layer = ({ view, picture: { easel } }) => {
  const isChosen = chosenToolId.value === ID;
  const [frame, waiting] = [isChosen && frameOf(easel), pending.value];
  useLayoutEffect(() => {
    if (!isChosen) return;
    const addable = addableInFrame(easel);
    const group = svg(
      "g",
      { class: "shaping" },
      svg("path", { class: "addable", d: shapes(addable) }),
      svg("path", { class: "plus", d: addable.map(plusIn).join("") }),
      svg("path", { class: "pending", d: shapes(waiting) }),
    );
    view.overlay.prepend(group);
    return () => group.remove();
  }, [view, frame, waiting]);
  return null;
};

function shapes(units: OutlineUnit[]) {
  return units.map(({ polygon }) => `M${polygon.join("L")}Z`).join("");
}

function plusIn({ centre: [x, y], polygon }: OutlineUnit) {
  const arm = 0.2 * distance([x, y], polygon[0]);
  return `M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`;
}

export function addShapeTool() {
  addTool({
    id: ID,
    label: t("Shape"),
    icon: <Icon path="M4 4h8v8h8v8H4zM18 3v6M15 6h6" />,
    help: t("Tap or drag beside the board to add to it, and on the board to remove from it."),
    key: "s",
    spots: ({ easel }) =>
      unitsOf(easel).map(({ centre, polygon, can }) => ({
        point: centre,
        outline: polygon,
        name: NAMES[can],
      })),
    frame: ({ easel }) => frameOf(easel),
    apply,
    Pad: MoreRoom,
  });
  addLayer(Addable);
  effect(() => {
    void [chosenToolId.value, draftId.value];
    refit();
  });
}
