import { defused } from "../report/log-text.ts";
import type { Finding, Severity } from "../findings/finding.ts";
import { printable } from "../support/wording.ts";

/** The job that the Action runs in. */
export interface Runner {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Default: the Actions toolkit's, which honours the proxy variables. */
  readonly fetch?: typeof fetch;
  /** Writes the line as it is. Use `log`. */
  print(line: string): void;
  annotate(level: Severity, message: string, finding?: Finding): void;
  setOutput(name: string, value: string | number): void;
  addSummary(markdown: string): void;
  sleep(seconds: number): Promise<void>;
}

/** Any text, made fit for the job's log. */
export function logLines(text: string): string {
  return defused(text.split("\n").map(printable).join("\n"));
}

export function log(runner: Runner, text: string): void {
  runner.print(logLines(text));
}
