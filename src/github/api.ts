// Calls GitHub's REST and GraphQL APIs, retries what is safe to retry, and words the failures.
import { defaults } from "@actions/github/lib/utils";
import { Octokit } from "@octokit/rest";
import { UserError } from "../source/errors.ts";
import { code } from "../support/wording.ts";
import { log, type Runner } from "./runner.ts";

const ATTEMPTS = 4;
const LONGEST_WAIT_SECONDS = 300;
const REQUEST_TIMEOUT_MS = 60_000;

const ignore = (): void => undefined;
const SILENT = { debug: ignore, info: ignore, warn: ignore, error: ignore };

export type Permission =
  `${"contents" | "pull-requests" | "checks"}: ${"read" | "write"}` | "metadata: read";

/** A failure is `unsure` if GitHub broke off, and may have done what was asked all the same. */
type FailureKind = "denied" | "missing" | "invalid" | "limited" | "unsure";

/** GitHub answers 404 as well as 403 to a token that lacks a permission. */
const PERMISSION_FAILURES: readonly FailureKind[] = ["denied", "missing"];

export interface RequestPurpose {
  /** Completes "could not ...". */
  readonly to: string;
  readonly needs: Permission;
  /** If set, the request is not repeated after an `unsure` failure, which the caller handles. */
  readonly once?: boolean;
}

export class ApiFailure extends UserError {
  constructor(
    readonly kind: FailureKind,
    { to, needs }: RequestPurpose,
    answer: string,
  ) {
    super(`could not ${to}: ${likelyCause(kind, needs)}GitHub answered ${code(answer, 300)}`);
  }

  get mayLackPermission(): boolean {
    return PERMISSION_FAILURES.includes(this.kind);
  }
}

function likelyCause(kind: FailureKind, needs: Permission): string {
  if (PERMISSION_FAILURES.includes(kind)) return `the token needs \`${needs}\`; `;
  return kind === "limited" ? "a rate limit was reached; " : "";
}

/** Makes a `catch` handler that turns the given kinds of failure into undefined. */
export function ignoring(...kinds: readonly FailureKind[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof ApiFailure && kinds.includes(error.kind)) return undefined;
    throw error;
  };
}

/** Splits items among requests that each take at most `size`. */
export function inBatches<T>(items: readonly T[], size: number): T[][] {
  const batches: T[][] = [];
  for (let start = 0; start < items.length; start += size)
    batches.push(items.slice(start, start + size));
  return batches;
}

/** What Octokit's REST and GraphQL errors carry. */
interface OctokitError extends Error {
  readonly status?: number;
  readonly response?: { readonly headers?: ResponseHeaders };
  readonly headers?: ResponseHeaders;
  readonly errors?: readonly { readonly type?: string }[];
}
type ResponseHeaders = Readonly<Record<string, string | undefined>>;

/** Octokit's retry plugin is not used, because it repeats a post that may have gone through. */
export class Api {
  readonly repository: { readonly owner: string; readonly repo: string };
  readonly #octokit: Octokit;

  constructor(
    private readonly runner: Runner,
    token: string,
    fullName: string,
  ) {
    const [owner = "", repo = ""] = fullName.split("/");
    this.repository = { owner, repo };
    // The toolkit's transport honours the runner's proxy settings.
    const request = runner.fetch ? { fetch: runner.fetch } : defaults.request;
    this.#octokit = new Octokit({
      auth: token,
      baseUrl: runner.env.GITHUB_API_URL ?? defaults.baseUrl,
      userAgent: "planahead",
      request,
      // Octokit's own log would print a server's text unescaped.
      log: SILENT,
    });
    this.#octokit.hook.before("request", (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
    });
  }

  async rest<T>(
    purpose: RequestPurpose,
    send: (rest: Octokit["rest"], repository: Api["repository"]) => Promise<{ data: T }>,
  ): Promise<T> {
    return (await this.retrying(purpose, () => send(this.#octokit.rest, this.repository))).data;
  }

  graphql<T>(
    purpose: RequestPurpose,
    document: string,
    variables: Record<string, unknown>,
  ): Promise<T> {
    return this.retrying(purpose, () => this.#octokit.graphql<T>(document, variables));
  }

  private async retrying<T>(purpose: RequestPurpose, send: () => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await send();
      } catch (thrown) {
        const error = thrown as OctokitError;
        const kind = kindOf(error);
        const wait = kind === "limited" ? secondsUntilAllowed(error, attempt) : attempt ** 2;
        const mayRetry = kind === "limited" || (kind === "unsure" && !purpose.once);
        if (!mayRetry || attempt === ATTEMPTS || wait > LONGEST_WAIT_SECONDS)
          throw new ApiFailure(kind, purpose, answerOf(error));
        log(this.runner, `Trying again in ${wait} s to ${purpose.to}: ${code(answerOf(error))}`);
        await this.runner.sleep(wait);
      }
    }
  }
}

function kindOf(error: OctokitError): FailureKind {
  const { status } = error;
  if (isRateLimit(error)) return "limited";
  if (status === 401 || status === 403) return "denied";
  if (hasType(error, "FORBIDDEN") || hasType(error, "INSUFFICIENT_SCOPES")) return "denied";
  if (status === 404 || hasType(error, "NOT_FOUND")) return "missing";
  if ((status !== undefined && status < 500) || hasType(error, "UNPROCESSABLE")) return "invalid";
  return "unsure";
}

function isRateLimit(error: OctokitError): boolean {
  const { status, errors, message } = error;
  if (status === 429 || hasType(error, "RATE_LIMITED")) return true;
  if (status === 403 && headersOf(error)["retry-after"] !== undefined) return true;
  // A secondary limit can be told from other refusals only by its words.
  const isRefusal = status === 403 || status === 422 || errors !== undefined;
  return isRefusal && /rate limit|abuse detection|submitted too quickly/i.test(message);
}

/** GraphQL reports a failure with status 200 and a list of typed errors. */
function hasType({ errors = [] }: OctokitError, type: string): boolean {
  return errors.some((error) => error.type === type);
}

function secondsUntilAllowed(error: OctokitError, attempt: number): number {
  const headers = headersOf(error);
  const retryAfter = Number(headers["retry-after"]);
  if (Number.isFinite(retryAfter)) return retryAfter;

  const reset = Number(headers["x-ratelimit-reset"]);
  if (headers["x-ratelimit-remaining"] === "0" && Number.isFinite(reset))
    return Math.max(Math.ceil(reset - Date.now() / 1000), 0) + 1;
  return 60 * 2 ** (attempt - 1);
}

function headersOf({ headers, response }: OctokitError): ResponseHeaders {
  return headers ?? response?.headers ?? {};
}

function answerOf({ status, message, response }: OctokitError): string {
  const reason = message
    .replace(/^Request failed due to following response errors:\s+- /, "")
    .replace(/ - https:\S+$/, "");
  return status !== undefined && response ? `${status} ${reason}` : reason;
}
