import { digitLayer } from "./digits.js";
import { lineLayer } from "./lines.js";
import { traceLayer } from "./trace.js";

/** What some genres draw besides shading. */
export const LAYERS = [traceLayer, lineLayer, digitLayer];
