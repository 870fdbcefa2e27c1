// Follows secrets forward: a text that an operation made from a secret is a secret too.
import type { Span } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import type { Expression } from "../syntax/ast.ts";
import { childrenOf } from "../syntax/walk.ts";
import { elementsOf, isMapping, type Fault, type Value } from "../value/value.ts";
import { secretsSpelledIn } from "./spelled.ts";
import { isReading, scalarText, type Recording, type RecordedStep } from "./recording.ts";
import type { SecretText } from "./secret-text.ts";
import { isData } from "./trace-back.ts";

/** Each symbol is a word of its own, since a secret may have nothing else. */
const WORD = /[\p{L}\p{N}]+|\S/gu;
/** They give a size or a position, which says nothing of the elements. */
const MEASURING = new Set(["length", "index", "range"]);
/** A computed number with fewer digits is more likely an index that equals a secret by chance. */
const FEWEST_DIGITS = 3;
/** A shorter secret is part of many a text by chance. */
const SHORTEST_SEARCHED = 4;

type Words = () => ReadonlySet<string>;

/** Adds to `found` every text in the recording that holds a secret or was made from one. */
export function traceForward(
  recording: Recording,
  passedTexts: ReadonlySet<string>,
  found: SecretText,
): void {
  const trace = new ForwardTrace(passedTexts, found);
  for (const text of recording.texts) trace.readSpelledSecrets(text);
  for (const step of recording.steps) trace.take(step);
}

class ForwardTrace {
  /** For each text that is secret only in part, the words of the rest. Most are never asked for. */
  readonly #publicWords = new Map<string, Words>();
  readonly #spelled = new Map<string, readonly string[]>();
  readonly #containers = new WeakMap<Value, boolean>();

  constructor(
    private readonly passedTexts: ReadonlySet<string>,
    private readonly found: SecretText,
  ) {}

  readSpelledSecrets(text: string): void {
    const secrets = secretsSpelledIn(text);
    if (secrets.length === 0) return;
    this.#spelled.set(text, secrets);
    if (this.found.strings.has(text)) return;
    for (const secret of secrets) this.found.strings.add(secret);
    this.#publicWords.set(
      text,
      once(() => withoutWordsOf(secrets, wordsIn(text))),
    );
  }

  take(step: RecordedStep): void {
    const { node, value, operands } = step;
    if (node.kind === "call" && MEASURING.has(node.name)) return;
    const tree = decodedTree(step);
    // What a file spells out is judged by its place in the file.
    if (tree && tree.file.path !== "") return;
    if (tree && this.found.files.has(tree.file)) this.#hideTemplateOf(step);

    if (this.found.nodes.has(node) && scalarText(value) !== undefined) {
      for (const text of step.newTexts) this.#addWhollySecret(text);
      return;
    }
    if (!operands.some((operand) => this.#holdsSecret(operand.value))) return;
    if (value.kind === "error") this.#takeFailure(value.fault, operands);
    else if (node.kind === "template" && value.kind === "string") this.#takeTemplate(step);
    else this.#takeComputed(step, tree);
  }

  /** What is made of the public parts of its operands alone stays public. */
  #takeComputed({ operands, newTexts }: RecordedStep, tree: Span | undefined): void {
    // A decoded text's overwritten entries are in its tree alone.
    const texts = [...newTexts, ...(isData(tree) ? literalsIn(tree) : [])];
    const publicWords = operands.flatMap(({ value }) => this.#publicWordsOf(value) ?? []);
    const isPublic = (word: string): boolean => publicWords.some((words) => words().has(word));
    for (const text of new Set(texts)) if (!everyWord(text, isPublic)) this.found.strings.add(text);
  }

  /** A secret that is read as a template may be quoted as the name of a variable. */
  #takeFailure(fault: Fault, [template]: RecordedStep["operands"]): void {
    const isSecret = template !== undefined && this.#holdsSecret(template.value);
    if (isSecret && fault.kind === "missingTemplateVariable") this.found.strings.add(fault.name);
  }

  #addWhollySecret(text: string): void {
    this.found.strings.add(text);
    this.#publicWords.delete(text);
  }

  #takeTemplate({ operands, newTexts }: RecordedStep): void {
    const values = operands.map(({ value }) => value);
    const parts = values.map((it) => (this.#holdsSecret(it) ? " " : (scalarText(it) ?? "")));
    const inherited = values.flatMap((it) => this.#publicWordsOf(it) ?? []);
    for (const text of newTexts) {
      if (this.found.strings.has(text)) continue;
      this.found.strings.add(text);
      const words = (): ReadonlySet<string> =>
        withoutWordsOf(this.#spelled.get(text) ?? [], [
          ...wordsIn(parts.join("")),
          ...inherited.flatMap((it) => [...it()]),
        ]);
      this.#publicWords.set(text, once(words));
    }
  }

  /** Computed text has no lines of its own, so its secrets may be on any line of its template. */
  #hideTemplateOf({ operands }: RecordedStep): void {
    const template = operands[0]?.value.origin;
    if (template) this.found.addSpan(template);
  }

  #publicWordsOf(value: Value): Words | undefined {
    return this.#publicWords.get(scalarText(value) ?? "");
  }

  #holdsSecret(value: Value): boolean {
    const text = scalarText(value);
    if (text !== undefined) return this.#isSecretScalar(value, text);
    return memo(this.#containers, value, () => {
      const keys = isMapping(value) ? [...value.entries.keys()] : [];
      if (keys.some((key) => this.found.strings.has(key))) return true;
      return elementsOf(value).some((element) => this.#holdsSecret(element));
    });
  }

  /** No step shows how such a text was made, so it is searched. */
  #isPassedWithSecret(text: string): boolean {
    if (!this.passedTexts.has(text)) return false;
    const isInText = (secret: string): boolean =>
      text.includes(secret) || text.includes(JSON.stringify(secret).slice(1, -1));
    return [...this.found.strings].some((it) => it.length >= SHORTEST_SEARCHED && isInText(it));
  }

  #isSecretScalar({ kind, origin }: Value, text: string): boolean {
    const { nodes, files, strings } = this.found;
    if (this.#publicWords.has(text) || this.#isPassedWithSecret(text)) return true;
    if (isData(origin) && nodes.has(origin)) return true;
    // A literal in the repository that only happens to equal a secret is none.
    if (isData(origin) && origin.file.path !== "" && origin.file.remote === undefined) return false;
    const isWholeFile = origin !== undefined && !("kind" in origin);
    if (isWholeFile && files.has(origin.file)) return true;
    return strings.has(text) && (kind === "string" || text.length >= FEWEST_DIGITS);
  }
}

function decodedTree({ node, value }: RecordedStep): Span | undefined {
  return isReading(node) && node.name.endsWith("decode") ? value.origin : undefined;
}

function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** It stops at the first word that fails, which in a long secret is mostly the very first. */
function everyWord(text: string, test: (word: string) => boolean): boolean {
  for (const [word] of text.matchAll(WORD)) if (!test(word)) return false;
  return true;
}

function withoutWordsOf(secrets: readonly string[], words: readonly string[]): Set<string> {
  const rest = new Set(words);
  for (const word of secrets.flatMap(wordsIn)) rest.delete(word);
  return rest;
}

function once(make: Words): Words {
  let words: ReadonlySet<string> | undefined;
  return () => (words ??= make());
}

function literalsIn(tree: Expression): string[] {
  // YAML aliases share nodes, which a set visits once.
  const nodes = new Set([tree]);
  const texts: string[] = [];
  for (const node of nodes) {
    const scalar = node.kind === "literal" ? node.value : null;
    if (typeof scalar === "string" || typeof scalar === "number") texts.push(String(scalar));
    for (const child of childrenOf(node)) nodes.add(child);
  }
  return texts;
}
