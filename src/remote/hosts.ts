import { code } from "../support/wording.ts";
import { PUBLIC_REGISTRIES } from "./module-source.ts";
import type { FetchOptions } from "./options.ts";
import { Unavailable } from "./unavailable.ts";

/** Where requests may go, and which of them carry the token. A pull request chooses the addresses. */
export class Hosts {
  readonly #allowed: ReadonlySet<string | undefined>;

  constructor(private readonly options: FetchOptions) {
    const hosts = [
      "github.com",
      ...Object.values(PUBLIC_REGISTRIES),
      ...options.allowedHosts,
      options.server?.url ?? "",
    ];
    this.#allowed = new Set(hosts.map(originOf));
  }

  check(address: string, base?: URL): URL {
    if (!URL.canParse(address, base?.href)) throw new Unavailable("its address is not a valid URL");
    const url = new URL(address, base);
    if (url.protocol !== "https:")
      throw new Unavailable(`modules are fetched only over HTTPS, not ${code(url.protocol)}`);
    if (!this.#allowed.has(url.origin))
      throw new Unavailable(`${code(url.host)} is not an allowed host for modules`);
    return url;
  }

  /** The value of the `Authorization` header for a git request. */
  authorizationFor(url: URL): string | undefined {
    const { server } = this.options;
    if (!server?.token || originOf(server.url) !== url.origin) return undefined;
    return `Basic ${Buffer.from(`x-access-token:${server.token}`).toString("base64")}`;
  }
}

function originOf(host: string): string | undefined {
  const url = host.includes("://") ? host : `https://${host}`;
  return URL.canParse(url) ? new URL(url).origin : undefined;
}
