// The two ways to draw walls, and the eraser.

import type { Easel } from "wire";
import { geometryOf } from "../../../board/geometry";
import { listed, t } from "../../../lib/messages";
import { Icon } from "../../../parts/controls/icon";
import { type Wall, wallKey } from "../chart";
import { type Picture, pictureOf, placesOf } from "../picture";
import { type BoardTool, draft, edit, picture, type Spot } from "../state";
import { hasWall, toolOf, withoutClue, withRoom, withWalls } from "./changes";
import { images } from "./clue_tools";
import { cellName, clueName, placeName } from "./names";

function sideSpot(easel: Easel, [cell, other]: Wall): Spot {
  const geometry = geometryOf(easel.drawing);
  const side = geometry.sides[cell].find(({ across }) => across?.cell === other);
  return {
    point: geometry.sideMiddle(cell, other),
    side: side && [geometry.vertices[side.from], geometry.vertices[side.to]],
    get name() {
      return placeName(easel, [cell, other]);
    },
  };
}

export function wallTool(easel: Easel): BoardTool {
  const sides = geometryOf(easel.drawing).sides.flatMap((around) =>
    around.flatMap(({ cell, across }): Wall[] => (across && cell < across.cell ? [[cell, across.cell]] : [])),
  );
  const spots = sides.map((side) => sideSpot(easel, side));
  const spotOf = new Map(sides.map(([a, b], spot) => [wallKey(a, b), spot]));
  return {
    id: "wall",
    label: t("Wall"),
    icon: <Icon path="M5 4v8h14v8" />,
    help: t("Tap a side, or drag along the lines. Begin on a wall to take walls away."),
    key: "w",
    spots: () => spots,
    partners: (spot) =>
      images().flatMap((image) => spotOf.get(wallKey(image[sides[spot][0]], image[sides[spot][1]])) ?? []),
    holds: (spot) => (hasWall(draft.peek(), sides[spot]) ? t("a wall") : t("no wall")),
    apply(swept, erases) {
      const chosen = swept.map((spot) => sides[spot]);
      edit((chart) => withWalls(chart, chosen, !erases && !hasWall(chart, chosen[0]), images()));
    },
  };
}

export function roomTool(easel: Easel): BoardTool {
  const { polygons, centres } = geometryOf(easel.drawing);
  const spots = polygons.map(
    (outline, cell): Spot => ({
      point: centres[cell],
      outline,
      get name() {
        return cellName(easel, cell);
      },
    }),
  );
  return {
    id: "room",
    label: t("Room"),
    icon: <Icon path="M4 4h8v8h8v8H4z" />,
    help: t("Drag over some cells to make them one room."),
    key: "o",
    spots: () => spots,
    partners: (cell) => images().map((image) => image[cell]),
    holds(cell) {
      const geometry = geometryOf(pictureOf(easel, draft.peek()).drawing);
      const rooms = geometry.groups(centres.keys());
      const index = rooms.findIndex((room) => room.includes(cell));
      return t("room {number} with {size, plural, one {# cell} other {# cells}}", {
        number: index + 1,
        size: rooms[index].length,
      });
    },
    apply: (cells, erases) => edit((chart) => withRoom(easel, chart, cells, !erases, images())),
  };
}

/** Each clue, and then each wall. */
function erasable({ easel, chart, clues }: Picture): Spot[] {
  const { polygons } = geometryOf(easel.drawing);
  const ofClues = clues.map(({ clue, point, cells }): Spot => {
    const tool = toolOf(easel, clue);
    return {
      point,
      outline: tool?.layer ? undefined : polygons[clue.at],
      get name() {
        return listed([placeName(easel, cells), tool && clueName(easel, tool, clue.values)], "unit");
      },
    };
  });
  // As points, so that a drag across a wall takes it too.
  return [
    ...ofClues,
    ...chart.walls.map((wall) => Object.assign(sideSpot(easel, wall), { side: undefined })),
  ];
}

export const ERASER: BoardTool = {
  id: "erase",
  label: t("Erase"),
  icon: <Icon path="m8 20-5-5L14 4l7 7-9 9zm0-10 7 7m-3 3h9" />,
  help: t("Tap or drag over whatever should go."),
  key: "e",
  spots: erasable,
  apply(swept) {
    const shown = picture.peek();
    if (!shown) return;
    const { easel, clues } = shown;
    const walls = swept.flatMap((spot) =>
      spot < clues.length ? [] : [shown.chart.walls[spot - clues.length]],
    );
    edit((start) =>
      swept.reduce(
        (chart, spot) => {
          const tool = clues[spot] && toolOf(easel, clues[spot].clue);
          const place = tool && placesOf(tool).get(clues[spot].clue.at);
          return place ? withoutClue(easel, chart, tool, place, images()) : chart;
        },
        withWalls(start, walls, false, images()),
      ),
    );
  },
};
