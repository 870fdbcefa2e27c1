import { withoutWorkflowCommands } from "../report/log-text.ts";
import type { Finding, Severity } from "../findings/finding.ts";
import { printable } from "../support/wording.ts";

/** What the Action needs from GitHub's runner. */
export interface Runner {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The folder that holds `action.yml`. */
  readonly actionFolder: string;
  /** The default is the Actions toolkit's, which honours the proxy variables. */
  readonly fetch?: typeof fetch;
  /** Writes the line as it is. Call `log` instead, which escapes it. */
  print(line: string): void;
  annotate(level: Severity, message: string, finding?: Finding): void;
  setOutput(name: string, value: string | number): void;
  addSummary(markdown: string): void;
  sleep(seconds: number): Promise<void>;
}

/** Escapes text so that it cannot issue a workflow command from the job's log. */
export function logLines(text: string): string {
  return withoutWorkflowCommands(text.split("\n").map(printable).join("\n"));
}

export function log(runner: Runner, text: string): void {
  runner.print(logLines(text));
}
