// Each player has a colour and an emblem.

/** Those of palette.css. */
export const TINTS = 8;
// Each is its corners, as pairs of digits on a grid from 0 to 8.
const EMBLEMS = [
  "2060828668280602",
  "408808",
  "11717717",
  "40844804",
  "305053838555583835050333",
  "008048",
  "40538365784618250333",
  "008054880834",
  "004380854805",
  "003035858808",
  "022042608264866846280624",
  "605383283505",
];
const LOOKS = 96;

const looks: Map<string, number> = new Map();

/** Call it before drawing people who are seen together. Those with no `look` from the server get a free one. */
export function assignLooks(people: { id: string; look?: number | null }[]) {
  for (const { id, look } of people) if (look != null) looks.set(id, look);
  const taken = new Set(people.map(({ id }) => looks.get(id)));
  let free = 0;
  for (const { id } of people) {
    if (looks.has(id) || id.startsWith("bot-")) continue;
    while (taken.has(free)) free++;
    looks.set(id, free++);
  }
}

/** A style with `--tint` and `--emblem`, a clip path. No two of 96 looks have both in common. */
export function tintOf(player: string) {
  const look = lookOf(player);
  const emblem = EMBLEMS[(look + Math.floor(look / 24)) % EMBLEMS.length];
  const corners = emblem.replace(/(.)(.)/g, (_, x, y) => `,${x * 12.5}% ${y * 12.5}%`);
  return { "--tint": `var(--tint-${look % TINTS})`, "--emblem": `polygon(${corners.slice(1)})` };
}

/** Computers count from the far end. Outside a room, a look follows from the player's id. */
export function lookOf(player: string) {
  const [, level, twin] = player.match(/^bot-(\d)(.?)/) ?? [];
  if (level) return LOOKS - Number(level) - 5 * (Number.parseInt(twin || "a", 36) - 10);
  return (looks.get(player) ?? [...player].reduce((sum, sign) => sum + sign.charCodeAt(0), 0)) % LOOKS;
}
