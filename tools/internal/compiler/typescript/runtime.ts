// A project gets those of these functions that it calls. No variable here has the name of another function.
// biome-ignore-all lint/suspicious/noExplicitAny: these values have no type in PCL either.
import * as childProcess from "node:child_process";
import * as crypto from "node:crypto";
import * as pulumi from "@pulumi/pulumi";

/** Stops the program where a value is needed. */
export function fail(message: string): never {
  throw new Error(message);
}

/** Stops the program if a value is missing. */
export function required<T>(value: T | null | undefined): T {
  return value ?? fail("a value is null where one is needed");
}

/** Gives the first result that can be computed. */
export function attempt<T>(first: () => T, ...others: (() => T)[]): T {
  try {
    return first();
  } catch (error) {
    if (others.length === 0) {
      throw error;
    }
    return attempt(others[0], ...others.slice(1));
  }
}

/** Reports whether a computation ends without an error. */
export function can(compute: () => unknown): boolean {
  try {
    compute();
    return true;
  } catch {
    return false;
  }
}

/** Reads a value of the configuration that has no type. */
export function jsonOrText(text: string): any {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Reads a list, and stops the program if the index is out of range. */
export function item<T>(list: T[], index: number): T {
  return index in list ? list[index] : fail(`the list has no index ${index}`);
}

/** Reads a map, and stops the program if the key is missing. */
export function at<T>(map: Record<string, T>, key: string): T {
  return Object.hasOwn(map, key) ? map[key] : fail(`the map has no key "${key}"`);
}

/** Reads a map, and gives the fallback if the key is missing. */
export function lookup<T, F>(map: Record<string, T>, key: string, fallback: F): T | F {
  return Object.hasOwn(map, key) ? map[key] : fallback;
}

/** Gives a map's entries in the order of their keys. */
export function sortedEntries<T>(map: Record<string, T>): [string, T][] {
  return Object.entries(map).sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

/** Makes a map with the keys of another. */
export function mapValues<T, U>(
  map: Record<string, T>,
  change: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(sortedEntries(map).map(([key, value]) => [key, change(value, key)]));
}

/** Makes a map, and stops the program if a key comes twice. */
export function mapOf<T>(pairs: (readonly [string, T])[]): Record<string, T> {
  const map = Object.fromEntries(pairs);
  return Object.keys(map).length === pairs.length ? map : fail("two elements have the same key");
}

/** Gathers the values of each key. */
export function groupsOf<T>(pairs: (readonly [string, T])[]): Record<string, T[]> {
  const groups = new Map<string, T[]>(pairs.map(([key]) => [key, []]));
  for (const [key, value] of pairs) {
    groups.get(key)?.push(value);
  }
  return Object.fromEntries(groups);
}

/** Reads a list, and wraps around at both ends. */
export function element<T>(list: T[], index: number): T {
  return item(list, ((index % list.length) + list.length) % list.length);
}

/** Gives a list's only element, or undefined if it is empty. */
export function singleOrNone<T>(list: T[]): T | undefined {
  return list.length > 1 ? fail("the list may have only one element") : list[0];
}

/** Gives the whole numbers from 0 that are below the whole part of a count. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** Counts from one number up or down to another, which it leaves out. */
export function sequence(from: number, to: number): number[] {
  return upTo(Math.abs(to - from)).map((i) => from + i * Math.sign(to - from));
}

/** Splits a text, and with an empty separator gives its code points. */
export function split(text: string, separator: string): string[] {
  return separator === "" ? [...text] : text.split(separator);
}

/** Gives a text's SHA-1 digest in hexadecimal. */
export function sha1(text: string): string {
  return crypto.createHash("sha1").update(text).digest("hex");
}

/** Gives a SHA-256 digest in base 64. */
export function sha256Base64(content: Buffer): string {
  return crypto.createHash("sha256").update(content).digest("base64");
}

/** Encodes a value, with null for what is missing. */
export function toJSON(value: unknown): string {
  return JSON.stringify(value, (_, part) => part ?? null);
}

/** Compares two values, and all their parts. */
export function equal(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") {
    return (a ?? null) === (b ?? null);
  }
  if (a === b || pulumi.Resource.isInstance(a) || Array.isArray(a) !== Array.isArray(b)) {
    return a === b;
  }
  const others = new Map(Object.entries(b));
  const matches = ([key, value]: [string, unknown]) =>
    others.has(key) && equal(value, others.get(key));
  return Object.keys(a).length === others.size && Object.entries(a).every(matches);
}

/** Writes a string, a bool or a number, which gets no exponent. */
export function toText(value: unknown): string {
  if (typeof value === "number") {
    return value.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 21 });
  }
  const isText = typeof value === "string" || typeof value === "boolean";
  return isText ? `${value}` : fail(`${value} is no string`);
}

/** Takes a number, or a string that spells one. */
export function toNumber(value: unknown): number {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && !Number.isNaN(number)
    ? number
    : fail(`${value} is no number`);
}

/** Takes a whole number, or a string that spells one. */
export function toInt(value: unknown): number {
  const number = toNumber(value);
  return Number.isInteger(number) ? number : fail(`${value} is no whole number`);
}

/** Takes a bool, or a string that spells one. */
export function toBool(value: unknown): boolean {
  if (value === true || value === "true" || value === "1") {
    return true;
  }
  return value === false || value === "false" || value === "0"
    ? false
    : fail(`${value} is no bool`);
}

/** Stops the program unless a value is a list. */
export function toList(value: unknown): any[] {
  return Array.isArray(value) ? value : fail(`${value} is no list`);
}

/** Stops the program unless a value is a map or an object. */
export function toMap(value: unknown): Record<string, any> {
  const isMap = typeof value === "object" && value !== null && !Array.isArray(value);
  return isMap ? value : fail(`${value} is no map`);
}

/** Reads a list, a map or an object, and stops the program if the key is missing. */
export function get(collection: unknown, key: unknown): any {
  return Array.isArray(collection)
    ? item(collection, toInt(key))
    : at(toMap(collection), toText(key));
}

/** Gives the indexes of a list, or the sorted keys of a map or an object. */
export function keysOf(collection: unknown): any[] {
  return Array.isArray(collection)
    ? [...collection.keys()]
    : sortedEntries(toMap(collection)).map(([key]) => key);
}

/** Counts the characters of a text. */
export function characters(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}

/** Counts the characters of a text, or the elements of a collection. */
export function lengthOf(value: unknown): number {
  return typeof value === "string" ? characters(value) : keysOf(value).length;
}

/** Gives a list as it is, no element for null, and any other value as the only element. */
export function splat(value: unknown): any[] {
  return Array.isArray(value) ? value : [value].filter((only) => (only ?? null) !== null);
}

/** Gives one key for each resource of a range. That of true is null. */
export function rangeKeys(over: unknown): any[] {
  if (typeof over === "boolean") {
    return over ? [null] : [];
  }
  return typeof over === "number" ? upTo(over) : keysOf(over);
}

/** Gives the value of a range for one of its keys. */
export function rangeValue(over: unknown, key: unknown): any {
  return typeof over === "object" ? get(over, key) : key;
}

/** Gathers resources from any depth. */
export function resourcesIn(...values: unknown[]): pulumi.Resource[] {
  return values.flatMap((value) =>
    pulumi.Resource.isInstance(value) ? [value] : resourcesIn(...Object.values(value ?? {})),
  );
}

/** Runs a hook's command. */
export function runCommand(words: string[]): void {
  childProcess.execFileSync(words[0], words.slice(1));
}
