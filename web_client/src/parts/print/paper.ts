export type Paper = "a4" | "letter";

const LETTER_REGIONS = "US CA MX PR PH CL CO VE CR GT NI PA SV DO BZ".split(" ");

/** The paper that is usual where a locale is spoken. One that names no region gets A4. */
export function usualPaper(locale: string): Paper {
  const region = /-([a-z]{2})(?:-|$)/i.exec(locale.split(/-[ux]-/i)[0])?.[1] ?? "";
  return LETTER_REGIONS.includes(region.toUpperCase()) ? "letter" : "a4";
}
