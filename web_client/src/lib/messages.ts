// Every sentence goes through `t` or `rich`, as a plain string in ICU's message format.

import type { GetICUArgs } from "@schummar/icu-type-parser";
import format, { type FormatOptions, type FormatValues } from "icu-minify/format";
import type { ComponentChildren } from "preact";

export const LANGUAGE = "en";

type Values<Message extends string> = GetICUArgs<
  Message,
  { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: Date }
>;
type Tags<Message extends string> = Message extends `${string}</${infer Tag}>${infer Rest}`
  ? Record<Tag, (inside: ComponentChildren) => ComponentChildren> & Tags<Rest>
  : unknown;
type IfAny<Given> = keyof Given extends never ? [] : [values: Given];

const numbers = new Intl.NumberFormat(LANGUAGE);
const plurals = new Intl.PluralRules(LANGUAGE);
const lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: (...args) => new Intl.DateTimeFormat(...args),
    getNumberFormat: (locale, options) => (options ? new Intl.NumberFormat(locale, options) : numbers),
    getPluralRules: (locale, options) =>
      options?.type === "ordinal" ? new Intl.PluralRules(locale, options) : plurals,
  },
};

/** `t("{count, plural, one {# gap} other {# gaps}}", { count })` */
export function t<Message extends string>(message: Message, ...[values]: IfAny<Values<Message>>): string {
  return format(message, LANGUAGE, values as FormatValues<string>, OPTIONS) as string;
}

/** A sentence with elements in it: `rich("See <a>the rules</a>.", { a: (words) => <a href="…">{words}</a> })` */
export function rich<Message extends string>(
  message: Message,
  values: Values<Message> & Tags<Message>,
): ComponentChildren {
  return format(message, LANGUAGE, values as FormatValues<ComponentChildren>, OPTIONS);
}

/** "Ana, Ben and Cy". With "unit", facts side by side: "6×6, easy". What is missing is left out. */
export function listed(
  items: (string | false | null | undefined)[],
  type: Intl.ListFormatType = "conjunction",
) {
  lists[type] ??= new Intl.ListFormat("en-GB", { type, style: type === "unit" ? "short" : "long" });
  return lists[type].format(items.filter((item): item is string => Boolean(item)));
}

/** Whole sentences, one after another. What is missing is left out. */
export function sentences(...each: (string | false | null | undefined)[]) {
  return each.filter(Boolean).join(" ");
}

/** Facts side by side, which may have commas of their own. What is missing is left out. */
export function dotted(...facts: (string | false | null | undefined)[]) {
  return facts.filter(Boolean).join(" · ");
}
