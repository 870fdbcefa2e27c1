/** A client of the module registry protocol. */
import { newest } from "../support/versions.ts";
import { code } from "../support/wording.ts";
import { type Cache, LIFETIMES } from "./cache.ts";
import type { Hosts } from "./hosts.ts";
import { sourceGivenBy } from "./http-fetch.ts";
import { get, type HttpReply } from "./https.ts";
import type { ModuleSource } from "./module-source.ts";
import { Unavailable } from "./unavailable.ts";

export class Registry {
  readonly #origin: string;

  constructor(
    host: string,
    private readonly hosts: Hosts,
    private readonly cache: Cache,
  ) {
    this.#origin = hosts.check(`https://${host}`).origin;
  }

  async newestVersion(name: string, constraint: string): Promise<string> {
    const url = `${await this.endpoint()}${name}/versions`;
    const versions = await this.cache.answer(url, async () => ({
      value: versionsIn(await this.request(url)),
      lifetime: LIFETIMES.moving,
    }));
    const version = newest(versions, constraint);
    if (version !== undefined) return version;
    const wanted = constraint ? `version that matches ${code(constraint)}` : "release of it";
    throw new Unavailable(`the registry has no ${wanted}`);
  }

  async downloadUrl(name: string, version: string): Promise<string> {
    return `${await this.endpoint()}${name}/${version}/download`;
  }

  /** The answer is not cached, because it may be a signed address that soon expires. */
  async sourceAt(downloadUrl: string): Promise<ModuleSource> {
    const reply = await this.request(downloadUrl);
    // OpenTofu's registry answers in the body, and Terraform's in a header.
    const address = field(jsonOf(reply), "location") ?? reply.headers["x-terraform-get"];
    if (typeof address !== "string") throw notARegistry(reply);
    return sourceGivenBy(reply, address);
  }

  private endpoint(): Promise<string> {
    const url = `${this.#origin}/.well-known/terraform.json`;
    return this.cache.answer(url, async () => {
      const reply = await this.request(url);
      const path = field(jsonOf(reply), "modules.v1");
      if (typeof path !== "string") throw notARegistry(reply);
      const value = this.hosts.check(path, reply.url).href.replace(/\/?$/, "/");
      return { value, lifetime: LIFETIMES.released };
    });
  }

  private async request(url: string): Promise<HttpReply> {
    const reply = await get(url, this.hosts, "registry");
    if (reply.status < 300) return reply;
    throw new Unavailable(
      `${code(reply.url.host)} answered with HTTP ${reply.status}${this.tokenAdvice(reply)}`,
    );
  }

  private tokenAdvice({ url, status }: HttpReply): string {
    if (status !== 401 && status !== 403) return "";
    if (this.hosts.authorizationFor(url, "registry")) return ", refusing the token for it";
    const variable = `TF_TOKEN_${url.host.replaceAll("-", "__").replaceAll(".", "_")}`;
    return `; it needs a token in ${code(variable)}, which is never used for a fork`;
  }
}

function versionsIn(reply: HttpReply): string[] {
  const module = field(field(jsonOf(reply), "modules"), 0);
  const versions = field(module, "versions");
  if (!Array.isArray(versions)) throw notARegistry(reply);
  return versions.map((item) => field(item, "version")).filter((item) => typeof item === "string");
}

function notARegistry({ url }: HttpReply): Unavailable {
  return new Unavailable(`${code(url.host)} did not answer as a module registry does`);
}

function jsonOf({ body }: HttpReply): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

function field(json: unknown, key: string | number): unknown {
  return (json as Record<string | number, unknown> | null | undefined)?.[key];
}
