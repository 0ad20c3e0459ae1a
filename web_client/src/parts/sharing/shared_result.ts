import { t } from "../../lib/messages";

/** A result as others may see it. Nothing in it comes from the chart's clues or its answer. */
export interface SharedResult {
  title: string;
  day: string;
  chart: string;
  time: string;
  standing: string;
  url: string;
  fileName: string;
}

export function resultText({ title, day, chart, time, standing, url }: SharedResult) {
  return t("{title}, {day} ({chart}) 🪨 {time} · {standing} {url}", {
    title,
    day,
    chart,
    time,
    standing,
    url,
  });
}
