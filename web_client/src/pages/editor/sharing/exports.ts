// The draft as a file, a picture or a link.

import type { ChartToExport, ExportedChart } from "wire";
import { saveFile } from "../../../lib/files";
import { t } from "../../../lib/messages";
import { api } from "../../../net/api";
import { share } from "../../../parts/sharing/share";
import { sentText } from "../sending";
import { draft, text } from "../state";

const PNG_SCALE = 3;
/** A phone's canvas can be little larger. */
const LONGEST_PNG_SIDE = 4000;
const SVG = "image/svg+xml";

async function exported(form: ChartToExport["form"]) {
  return (await api<ExportedChart>("/editor/export", { text: sentText.peek(), form })).text;
}

function fileName(ending: string) {
  const { title = "", genre } = draft.peek();
  const words = title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [genre];
  return `${words.join("-")}.${ending}`;
}

/** Offline, or with a fault in it, the draft is saved as it stands, and the editor opens that again. */
export async function saveChartFile() {
  const [name, plain] = [fileName("json"), text.peek()];
  saveFile(new File([await exported("file").catch(() => plain)], name, { type: "application/json" }));
}

export async function saveSvg() {
  const name = fileName("svg");
  saveFile(new File([await exported("svg")], name, { type: SVG }));
}

export async function savePng() {
  const [name, image] = [fileName("png"), new Image()];
  image.src = URL.createObjectURL(new Blob([await exported("svg")], { type: SVG }));
  const png = await image
    .decode()
    .then(() => painted(image))
    .catch(() => null);
  URL.revokeObjectURL(image.src);
  if (!png) throw new Error(t("This browser could not make a PNG. Save the SVG instead."));
  saveFile(new File([png], name, { type: png.type }));
}

function painted(image: HTMLImageElement) {
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.round(scale * image.width), Math.round(scale * image.height)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  // The title is black, and a chat or a blog may be too.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
}

export function copyLink() {
  return share(exported("link"));
}
