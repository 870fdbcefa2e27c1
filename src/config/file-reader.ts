import { NotText, UnreadableFile } from "../source/errors.ts";
import type { Revision } from "../source/revision.ts";
import { SourceFile } from "../source/source-file.ts";
import { readSource } from "../source/text.ts";
import { findSyntaxError } from "../syntax/hcl/authority.ts";
import { parseFile } from "../syntax/parse.ts";
import { DataFiles } from "./data-files.ts";
import type { ConfigFile } from "./module.ts";
import { memo } from "../support/memo.ts";

export interface ReaderOptions {
  /** Has HashiCorp's parser check a file even if ours finds no error. */
  readonly confirms?: (path: string) => boolean;
  /** Another revision's reader, whose files serve for all paths but those that `differ`. */
  readonly shares?: { readonly reader: FileReader; readonly differ: (path: string) => boolean };
  readonly remote?: string;
}

const NOT_PARSED = "this could not be read, though no syntax error was found in it";

/** Parses the HCL files of one revision, each once. */
export class FileReader {
  readonly #files = new Map<string, Promise<ConfigFile | undefined>>();
  readonly #unconfirmed = new Map<string, ConfigFile | undefined>();
  /** How much text is held. */
  size = 0;
  readonly data: DataFiles;

  constructor(
    readonly revision: Revision,
    private readonly options: ReaderOptions = {},
  ) {
    const { shares } = options;
    this.data = shares?.reader.data ?? new DataFiles();
    if (shares)
      this.data.share(revision, { revision: shares.reader.revision, differ: shares.differ });
  }

  /** A reader like this one that holds nothing yet. It may share another reader's files instead. */
  emptied(reader?: FileReader): FileReader {
    const { shares } = this.options;
    const others = shares && reader && { shares: { ...shares, reader } };
    return new FileReader(this.revision, { ...this.options, ...others });
  }

  async readAll(paths: readonly string[]): Promise<ConfigFile[]> {
    this.revision.prefetch(
      paths.filter((path) => !this.#files.has(path) && !this.#sharedReader(path)),
    );
    return (await Promise.all(paths.map((path) => this.read(path)))).filter(
      (file) => file !== undefined,
    );
  }

  read(path: string): Promise<ConfigFile | undefined> {
    return (
      this.#sharedReader(path)?.read(path) ?? memo(this.#files, path, () => this.#confirm(path))
    );
  }

  /** For callers that cannot wait. A file with a syntax error is only marked as skipped. */
  readUnconfirmed(path: string): ConfigFile | undefined {
    const shared = this.#sharedReader(path);
    return shared?.readUnconfirmed(path) ?? memo(this.#unconfirmed, path, () => this.#parse(path));
  }

  #sharedReader(path: string): FileReader | undefined {
    const { shares } = this.options;
    return shares && !shares.differ(path) ? shares.reader : undefined;
  }

  /** Only HashiCorp's parser can declare a syntax error. What ours alone refuses is skipped. */
  async #confirm(path: string): Promise<ConfigFile | undefined> {
    const file = this.readUnconfirmed(path);
    if (!file) return undefined;
    const { source, body, problem } = file;
    const isInDoubt = problem ? problem.message === NOT_PARSED : this.options.confirms?.(path);
    const syntaxError = isInDoubt ? await findSyntaxError(source) : undefined;
    return syntaxError ? { source, body, problem: { kind: "syntax", ...syntaxError } } : file;
  }

  #parse(path: string): ConfigFile | undefined {
    try {
      const source = readSource(this.revision, path, this.options.remote);
      if (!source) return undefined;
      this.size += source.text.length;
      return parsed(source);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      return unreadable(path, error, this.options.remote);
    }
  }
}

function parsed(source: SourceFile): ConfigFile {
  const { body, error } = parseFile(source);
  if (!error) return { source, body };
  return { source, body, problem: { kind: "skipped", span: error.span, message: NOT_PARSED } };
}

function unreadable(path: string, error: UnreadableFile, remote: string | undefined): ConfigFile {
  const source = error instanceof NotText ? error.garbled : new SourceFile(path, "", remote);
  const start = Math.max(0, source.text.indexOf("\ufffd"));
  return {
    source,
    body: { attributes: [], blocks: [] },
    problem: {
      kind: error instanceof NotText ? "encoding" : "skipped",
      span: { file: source, start, end: start },
      message: error.message,
    },
  };
}
