// MessagePack for the types that the protocol uses: nil, booleans, numbers, strings, arrays and maps.

const toBytes = new TextEncoder();
const toText = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {unknown} value */
export function encode(value) {
  /** @type {number[]} */
  const bytes = [];
  write(bytes, value);
  return Uint8Array.from(bytes);
}

/**
 * @param {number[]} out
 * @param {unknown} value
 */
function write(out, value) {
  if (value == null) out.push(0xc0);
  else if (typeof value === "boolean") out.push(value ? 0xc3 : 0xc2);
  else if (typeof value === "number") writeNumber(out, value);
  else if (typeof value === "string") {
    const bytes = toBytes.encode(value);
    writeHead(out, bytes.length, 0xa0, 32, 0xda);
    for (const byte of bytes) out.push(byte);
  } else if (Array.isArray(value)) {
    writeHead(out, value.length, 0x90, 16, 0xdc);
    for (const item of value) write(out, item);
  } else {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    writeHead(out, entries.length, 0x80, 16, 0xde);
    for (const item of entries.flat()) write(out, item);
  }
}

/**
 * @param {number[]} out
 * @param {number} value
 */
function writeNumber(out, value) {
  const whole = Number.isSafeInteger(value);
  if (whole && value >= 0 && value < 2 ** 32) return writeHead(out, value, 0, 128, 0xcd);
  const view = new DataView(new ArrayBuffer(8));
  if (whole) view.setBigInt64(0, BigInt(value));
  else view.setFloat64(0, value);
  out.push(whole ? 0xd3 : 0xcb, ...new Uint8Array(view.buffer));
}

/**
 * Writes a count inside the tag if it is below `shortLimit`, and otherwise after it, in 16 or 32 bits.
 * @param {number[]} out
 * @param {number} count
 * @param {number} shortTag
 * @param {number} shortLimit
 * @param {number} tag16
 */
function writeHead(out, count, shortTag, shortLimit, tag16) {
  if (count < shortLimit) out.push(shortTag | count);
  else if (count < 2 ** 16) out.push(tag16, count >> 8, count & 255);
  else out.push(tag16 + 1, count >>> 24, (count >> 16) & 255, (count >> 8) & 255, count & 255);
}

/**
 * @param {ArrayBuffer} buffer
 * @returns {unknown}
 */
export function decode(buffer) {
  const view = new DataView(buffer);
  let position = 0;
  /** @param {number} size */
  const take = (size) => {
    position += size;
    return position - size;
  };
  /** @param {number} power Of two: the size in bytes. */
  const integer = (power, signed = false) => {
    let value = 0n;
    for (let i = 0; i < 2 ** power; i++) value = (value << 8n) | BigInt(view.getUint8(take(1)));
    return Number(signed ? BigInt.asIntN(8 * 2 ** power, value) : value);
  };
  /** @param {number} size */
  const text = (size) => toText.decode(new Uint8Array(buffer, take(size), size));
  /** @param {number} length */
  const array = (length) => Array.from({ length }, read);
  /** @param {number} length */
  const map = (length) => Object.fromEntries(Array.from({ length }, () => [read(), read()]));

  /** @returns {any} */
  function read() {
    const tag = view.getUint8(take(1));
    if (tag < 0x80) return tag;
    if (tag < 0x90) return map(tag & 15);
    if (tag < 0xa0) return array(tag & 15);
    if (tag < 0xc0) return text(tag & 31);
    if (tag >= 0xe0) return tag - 256;
    if (tag === 0xc0) return null;
    if (tag === 0xc2 || tag === 0xc3) return tag === 0xc3;
    if (tag === 0xca) return view.getFloat32(take(4));
    if (tag === 0xcb) return view.getFloat64(take(8));
    if (tag >= 0xcc && tag <= 0xd3) return integer(tag & 3, tag >= 0xd0);
    if (tag >= 0xd9 && tag <= 0xdb) return text(integer(tag - 0xd9));
    if (tag >= 0xdc) return (tag < 0xde ? array : map)(integer(1 + (tag & 1)));
    throw new Error(`MessagePack type ${tag} is not part of the protocol`);
  }
  return read();
}
