import type { SourceFile } from "../../source/source-file.ts";
import type { Attribute, Block, Body, Expression } from "../ast.ts";
import { BodyBuilder } from "../body-builder.ts";
import { attempt, Doubt, MAX_DOUBTS, type Reading } from "../parse-error.ts";
import { checkNesting } from "../limits.ts";
import { lowerLine } from "./lower-line.ts";
import { Outline } from "./outline.ts";

export function parseNative(file: SourceFile): Reading {
  return new NativeReader(new Outline(file)).readFile();
}

/** Nests a file's lines into blocks. */
class NativeReader {
  private readonly doubts: Doubt[] = [];

  constructor(private readonly outline: Outline) {}

  readFile(): Reading {
    const { outline, doubts } = this;
    const body = new BodyBuilder();
    while (outline.offset < outline.file.text.length && doubts.length < MAX_DOUBTS) {
      const outOfStep = attempt(() => this.readItem(outline.nextLine(), body, 0));
      if (outOfStep) {
        doubts.push(outOfStep);
        outline.offset = nextBlockStart(outline.file.text, outOfStep.span.end);
      }
    }
    return { body: body.finish(), doubts };
  }

  /** Adds the item that begins with this line, if all of it is sound. Throws only if brackets or quotes are out of step. */
  private readItem(line: string, parent: BodyBuilder, depth: number): void {
    if (line === "") return;
    checkNesting(depth);
    const { outline, doubts } = this;
    const doubtsBefore = doubts.length;
    const opensBlock = line.endsWith("{");
    let item = attempt(() => lowerLine(outline, opensBlock ? `${line}}` : line, depth));
    if (item instanceof Doubt) this.note(item);
    if (opensBlock) item = this.readBlock(item, outline.startOf(line.length - 1), depth);
    if (item instanceof Doubt || doubts.length > doubtsBefore) return;
    const repeat = parent.add(item);
    if (repeat) this.note(repeat);
  }

  private note(doubt: Doubt): void {
    if (this.doubts.length === MAX_DOUBTS) throw doubt;
    this.doubts.push(doubt);
  }

  private readBlock(
    header: Attribute | Block | Doubt,
    brace: number,
    depth: number,
  ): Attribute | Block | Doubt {
    const { attributes, blocks } = this.readBody(brace, depth + 1);
    if (!("labels" in header)) return header;
    const { file, start, type, labels, headerEnd } = header;
    return { file, start, end: this.outline.endOf(1), type, labels, headerEnd, attributes, blocks };
  }

  private readBody(brace: number, depth: number): Body {
    const { outline } = this;
    const body = new BodyBuilder();
    for (let line = outline.nextLine(); line !== "}"; line = outline.nextLine()) {
      if (line === "")
        throw new Doubt(
          { file: outline.file, start: brace, end: brace + 1 },
          "a block is not closed",
        );
      this.readItem(line, body, depth);
    }
    return body.finish();
  }
}

/** Once brackets or quotes are out of step, the best guess is the next unindented header of a top-level block. */
function nextBlockStart(text: string, from: number): number {
  const header =
    /\n(?:(?:resource|data|module|variable|output|provider) "|(?:locals|terraform|moved|import) \{)/g;
  header.lastIndex = from;
  return header.exec(text)?.index ?? text.length;
}

function parseWhole(file: SourceFile, form: "expression" | "template"): Expression | undefined {
  const outline = new Outline(file);
  const item = attempt(() => lowerLine(outline, outline.wholeText(form), 0));
  return "value" in item ? item.value : undefined;
}

/** Undefined unless the whole text is one expression. */
export function parseExpression(file: SourceFile): Expression | undefined {
  return parseWhole(file, "expression");
}

/** Undefined unless the whole text is a template, as `templatefile` reads it. */
export function parseTemplate(file: SourceFile): Expression | undefined {
  return parseWhole(file, "template");
}
