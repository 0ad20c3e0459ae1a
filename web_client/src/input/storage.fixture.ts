/** For unit tests. As the browser's, whose keys are its own properties. */
export function emptyStorage() {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Reflect.set(items, key, value),
    removeItem: (key: string) => delete items[key],
  });
  return items;
}
