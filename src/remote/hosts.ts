/** Decides where requests may go, and with which token. A pull request chooses the addresses. */
import { code } from "../support/wording.ts";
import { PUBLIC_REGISTRIES } from "./module-source.ts";
import type { FetchOptions } from "./options.ts";
import { Unavailable } from "./unavailable.ts";

/** What a request is for. A download that a module call names directly is `anonymous`. */
export type RequestKind = "git" | "registry" | "anonymous";

const HCP_REGISTRY = "https://app.terraform.io";
const HCP_ARCHIVES = "https://archivist.terraform.io";

export class Hosts {
  readonly #allowed: Set<string | undefined>;

  constructor(private readonly options: FetchOptions) {
    const hosts = [
      "github.com",
      ...Object.values(PUBLIC_REGISTRIES),
      ...options.allowedHosts,
      ...Object.keys(options.registryTokens ?? {}),
      options.server?.url ?? "",
    ];
    this.#allowed = new Set(hosts.map(originOf));
    if (this.#allowed.has(HCP_REGISTRY)) this.#allowed.add(HCP_ARCHIVES);
  }

  /** The address as a URL, if a request may go there. */
  check(address: string, base?: URL): URL {
    if (!URL.canParse(address, base?.href)) throw new Unavailable("its address is not a valid URL");
    const url = new URL(address, base);
    if (url.protocol !== "https:")
      throw new Unavailable(`modules are fetched only over HTTPS, not ${code(url.protocol)}`);
    if (!this.#allowed.has(url.origin))
      throw new Unavailable(`${code(url.host)} is not an allowed host for modules`);
    url.username = "";
    url.password = "";
    return url;
  }

  /** The value of the `Authorization` header, if there is a token for this very host and port. */
  authorizationFor(url: URL, kind: RequestKind): string | undefined {
    const { server, registryTokens } = this.options;
    if (kind === "registry") {
      const token = registryTokens?.[url.origin];
      return token === undefined ? undefined : `Bearer ${token}`;
    }
    if (kind !== "git" || !server?.token || originOf(server.url) !== url.origin) return undefined;
    return `Basic ${Buffer.from(`x-access-token:${server.token}`).toString("base64")}`;
  }
}

function originOf(host: string): string | undefined {
  const url = host.includes("://") ? host : `https://${host}`;
  return URL.canParse(url) ? new URL(url).origin : undefined;
}
