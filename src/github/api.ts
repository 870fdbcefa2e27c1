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

/** `unsure`: GitHub broke off, and may have done what was asked all the same. */
type FailureKind = "denied" | "missing" | "invalid" | "limited" | "unsure";

export interface Purpose {
  /** Completes "could not ...". */
  readonly to: string;
  readonly needs: Permission;
  /** Sending it twice would show twice, so an `unsure` failure is left to the caller. */
  readonly once?: boolean;
}

export class ApiFailure extends UserError {
  constructor(
    readonly kind: FailureKind,
    { to, needs }: Purpose,
    answer: string,
  ) {
    const mayLackPermission = kind === "denied" || kind === "missing";
    const cause = mayLackPermission
      ? `the token needs \`${needs}\`; `
      : kind === "limited"
        ? "a rate limit was reached; "
        : "";
    super(`could not ${to}: ${cause}GitHub answered ${code(answer, 300)}`);
  }
}

/** For `catch`: gives undefined for the expected kinds of failure. */
export function ignoring(...kinds: readonly FailureKind[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof ApiFailure && kinds.includes(error.kind)) return undefined;
    throw error;
  };
}

/** What Octokit's REST and GraphQL errors carry. */
interface OctokitError extends Error {
  readonly status?: number;
  readonly response?: { readonly headers?: Headers };
  readonly headers?: Headers;
  readonly errors?: readonly { readonly type?: string }[];
}
type Headers = Readonly<Record<string, string | undefined>>;

/** One repository's API. Octokit's retry plugin is no use here: it repeats a post that may have gone through. */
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
    // The toolkit's transport honours the runner's proxy settings. Octokit's own log would print a server's text raw.
    const request = runner.fetch ? { fetch: runner.fetch } : defaults.request;
    this.#octokit = new Octokit({
      auth: token,
      baseUrl: runner.env.GITHUB_API_URL ?? defaults.baseUrl,
      userAgent: "planahead",
      request,
      log: SILENT,
    });
    this.#octokit.hook.before("request", (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
    });
  }

  async rest<T>(
    purpose: Purpose,
    send: (rest: Octokit["rest"], repository: Api["repository"]) => Promise<{ data: T }>,
  ): Promise<T> {
    return (await this.retrying(purpose, () => send(this.#octokit.rest, this.repository))).data;
  }

  graphql<T>(purpose: Purpose, document: string, variables: Record<string, unknown>): Promise<T> {
    return this.retrying(purpose, () => this.#octokit.graphql<T>(document, variables));
  }

  private async retrying<T>(purpose: Purpose, send: () => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await send();
      } catch (thrown) {
        const error = thrown as OctokitError;
        const kind = kindOf(error);
        const wait =
          kind === "limited"
            ? secondsUntilAllowed(error, attempt)
            : kind === "unsure" && !purpose.once
              ? attempt ** 2
              : Infinity;
        if (attempt === ATTEMPTS || wait > LONGEST_WAIT_SECONDS)
          throw new ApiFailure(kind, purpose, answerOf(error));
        log(this.runner, `Trying again in ${wait} s to ${purpose.to}: ${code(answerOf(error))}`);
        await this.runner.sleep(wait);
      }
    }
  }
}

function kindOf(error: OctokitError): FailureKind {
  const { status, errors, message } = error;
  const types = errors?.map(({ type }) => type) ?? [];
  const mayBeLimited = status === 403 || status === 422 || errors !== undefined;
  if (status === 429 || types.includes("RATE_LIMITED")) return "limited";
  if (mayBeLimited && /rate limit|abuse detection|submitted too quickly/i.test(message))
    return "limited";
  if (status === 403 && headersOf(error)["retry-after"] !== undefined) return "limited";
  if (
    status === 401 ||
    status === 403 ||
    types.includes("FORBIDDEN") ||
    types.includes("INSUFFICIENT_SCOPES")
  )
    return "denied";
  if (status === 404 || types.includes("NOT_FOUND")) return "missing";
  return (status !== undefined && status < 500) || types.includes("UNPROCESSABLE")
    ? "invalid"
    : "unsure";
}

function secondsUntilAllowed(error: OctokitError, attempt: number): number {
  const headers = headersOf(error);
  const untilReset =
    headers["x-ratelimit-remaining"] === "0"
      ? Number(headers["x-ratelimit-reset"]) - Date.now() / 1000
      : NaN;
  const stated = [Number(headers["retry-after"]), Math.max(Math.ceil(untilReset), 0) + 1].find(
    Number.isFinite,
  );
  return stated ?? 60 * 2 ** (attempt - 1);
}

function headersOf({ headers, response }: OctokitError): Headers {
  return headers ?? response?.headers ?? {};
}

function answerOf({ status, message, response }: OctokitError): string {
  const reason = message
    .replace(/^Request failed due to following response errors:\s+- /, "")
    .replace(/ - https:\S+$/, "");
  return status !== undefined && response ? `${status} ${reason}` : reason;
}
