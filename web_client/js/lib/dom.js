/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | false} Child Strings become text, never markup. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [kind]
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {E} */ (element);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {...Child} children
 */
export function button(attributes, action, ...children) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.onclick = action;
  return element;
}

/** @param {string} name */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

/**
 * Leaves equal text alone, so that screen readers do not read it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Keeps a container's children in step with items, reusing elements so that focus and animations survive.
 * @template Item
 * @param {Element} container
 * @param {(key: string) => {element: Element, update: (item: Item) => void}} create
 * @returns {(items: [string, Item][]) => void}
 */
export function keyedList(container, create) {
  /** @type {Map<string, ReturnType<typeof create>>} */
  const rows = new Map();
  return (items) => {
    const wanted = new Map(items);
    for (const [key, row] of rows) {
      if (!wanted.has(key)) {
        row.element.remove();
        rows.delete(key);
      }
    }
    let next = container.firstElementChild;
    for (const [key, item] of items) {
      const row = rows.get(key) ?? create(key);
      rows.set(key, row);
      if (row.element === next) next = next.nextElementSibling;
      else container.insertBefore(row.element, next);
      row.update(item);
    }
  };
}

/**
 * Replaces a list's rows if they differ. A link that had the keyboard's focus keeps it.
 * @param {Element} list
 * @param {Element[]} rows With no handlers of their own, since equal old rows may stay.
 */
export function setRows(list, rows) {
  const old = list.children;
  if (rows.length === old.length && rows.every((row, i) => row.isEqualNode(old[i]))) return;
  const links = () => [...list.querySelectorAll("a")];
  const focused = links().find((link) => link === document.activeElement);
  list.replaceChildren(...rows);
  links()
    .find((link) => link.href === focused?.href)
    ?.focus({ preventScroll: true });
}

// An exact parabola, so that stones that fall together never pass through each other.
export const FALLING = "cubic-bezier(0.333, 0, 0.667, 0.333)";

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Plays an animation, or goes straight to its end for those who ask for less motion.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} options
 */
export function animate(element, frames, options) {
  return element.animate(frames, prefersStillness() ? { ...options, duration: 0, delay: 0 } : options);
}
