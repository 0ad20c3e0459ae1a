// The picture of a result. Its stones are the same for every chart, so they tell nothing of one.

import type { SharedResult } from "./shared_result";

const [WIDTH, HEIGHT, MARGIN, TEXT_WIDTH, CELL] = [1200, 630, 72, 680, 84];
// It leaves the site, so it follows no theme.
const COLOURS = { paper: "#f3ede1", well: "#e6dcc8", ink: "#23272e", muted: "#655f54", ember: "#b04418" };
const SLATE = ["#667384", "#3b4451", "#1b2027"];
const EMBER = ["#e07a3c", "#b04418", "#6e2a0e"];
/** Each stone is some bars: column, row, width and height, in cells. */
const PILE = [
  [[0, 3, 1, 2]],
  [
    [3, 2, 1, 3],
    [2, 4, 2, 1],
  ],
  [
    [1, 4, 1, 2],
    [0, 5, 2, 1],
  ],
  [[2, 5, 2, 1]],
];
const FALLING_STONE = [
  [0, 0, 2, 1],
  [0, 0, 1, 2],
];

export function drawResult(
  canvas: HTMLCanvasElement,
  { title, day, chart, time, standing, url }: SharedResult,
) {
  [canvas.width, canvas.height] = [WIDTH, HEIGHT];
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  const display = getComputedStyle(document.documentElement).getPropertyValue("--display");
  const write = (text: string, y: number, font: string, colour: string) => {
    pen.font = font;
    pen.fillStyle = colour;
    pen.fillText(text, MARGIN, y, TEXT_WIDTH);
  };
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  write(title, 118, `700 56px ${display}`, COLOURS.ink);
  write(`${chart} · ${day}`, 174, "32px system-ui, sans-serif", COLOURS.muted);
  write(time, 380, `700 190px ${display}`, COLOURS.ink);
  write(standing, 466, "700 50px system-ui, sans-serif", COLOURS.ember);
  write(url.replace(/^https?:\/\//, ""), HEIGHT - MARGIN + 6, "30px system-ui, sans-serif", COLOURS.muted);
  drawPile(pen);
  return canvas;
}

function drawPile(pen: CanvasRenderingContext2D) {
  pen.translate(WIDTH - MARGIN - 4 * CELL + 12, (HEIGHT - 6 * CELL) / 2);
  pen.fillStyle = COLOURS.well;
  pen.beginPath();
  pen.roundRect(-14, -14, 4 * CELL + 28, 6 * CELL + 32, 28);
  pen.fill();
  for (const bars of PILE) drawStone(pen, bars, SLATE);
  pen.translate(1.05 * CELL, 0.4 * CELL);
  pen.rotate(0.12);
  drawStone(pen, FALLING_STONE, EMBER);
}

function drawStone(pen: CanvasRenderingContext2D, bars: number[][], [lit, shade, side]: string[]) {
  const top = CELL * Math.min(...bars.map(([, row]) => row));
  const face = pen.createLinearGradient(0, top, 0, top + 2 * CELL);
  face.addColorStop(0, lit);
  face.addColorStop(1, shade);
  const paint = (fill: string | CanvasGradient, drop: number) => {
    pen.beginPath();
    for (const [x, y, width, height] of bars)
      pen.roundRect(x * CELL + 4, y * CELL + 2 + drop, width * CELL - 8, height * CELL - 10, 18);
    pen.fillStyle = fill;
    pen.fill();
  };
  paint(side, 6);
  paint(face, 0);
}
