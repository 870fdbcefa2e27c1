import type { Span } from "../../source/source-file.ts";
import { identityOf } from "../../value/identity.ts";
import { opaqueFrom } from "../../value/opaque.ts";
import { ANY, mapOf } from "../../value/type.ts";
import { passedThrough, unknownFrom } from "../../value/unknown.ts";
import {
  mayHoldUnknown,
  object,
  ownMarks,
  tuple,
  withMarks,
  type Opaque,
  type Value,
} from "../../value/value.ts";
import { KEYS_ARE_NAMED } from "./elements.ts";
import type { Plan } from "../plan.ts";

interface CollectedEntry<Source> {
  readonly value: Value;
  readonly source: Source;
}

/** Builds an object from keys that may be known, unknown or opaque, and tells when one repeats. */
export class KeyCollector<Source> {
  readonly #entries = new Map<string, CollectedEntry<Source>>();
  readonly #unknownKeys: Value[] = [];
  readonly #opaqueKeys: Opaque[] = [];
  #marks = 0;

  constructor(private readonly plan: Plan) {}

  /** The key must be converted to a string already. Returns the entry that this one replaces. */
  add(key: Value, keySpan: Span, value: Value, source: Source): CollectedEntry<Source> | undefined {
    this.#marks |= ownMarks(key);
    if (key.kind === "unknown") {
      this.#unknownKeys.push(passedThrough(key, "key", keySpan, ""));
      return undefined;
    }
    if (key.kind === "opaque") this.#opaqueKeys.push(key);
    // Two keys that may hold an unknown can look alike and still differ.
    const text =
      key.kind === "string"
        ? key.value
        : identityOf(key) + (mayHoldUnknown(key) ? String(this.#entries.size) : "");
    const earlier = this.#entries.get(text);
    this.#entries.set(text, { value, source });
    return earlier;
  }

  finish(
    origin: Span | undefined,
    valueOf = (entry: CollectedEntry<Source>): Value => entry.value,
  ): Value {
    if (this.#unknownKeys.length > 0)
      return withMarks(unknownFrom(ANY, this.#unknownKeys), this.#marks);
    const entries = new Map<string, Value>();
    for (const [text, entry] of this.#entries) entries.set(text, valueOf(entry));
    const known = object(entries, origin);
    const subject = this.#opaqueKeys.find(mayHoldUnknown) ?? this.#opaqueKeys[0];
    const isSettled =
      !subject || (this.plan.assumed.has(KEYS_ARE_NAMED) && !mayHoldUnknown(subject));
    const result = isSettled
      ? known
      : opaqueFrom(
          mapOf(ANY),
          { kind: "object", opaqueKeys: tuple(this.#opaqueKeys), entries: known },
          {
            kind: "name",
            subject,
          },
        );
    return withMarks(result, this.#marks);
  }
}
