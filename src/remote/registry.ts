import { newest } from "../support/versions.ts";
import { code } from "../support/wording.ts";
import { type Cache, LIFETIMES } from "./cache.ts";
import type { Hosts } from "./hosts.ts";
import { get, type Reply } from "./https.ts";
import { Unavailable } from "./unavailable.ts";

/** A client of the module registry protocol. */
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
    const versions = await this.ask(
      `${await this.endpoint()}${name}/versions`,
      LIFETIMES.moving,
      (reply) => {
        const list = field(field(field(jsonOf(reply), "modules"), 0), "versions");
        return Array.isArray(list)
          ? list
              .map((item) => field(item, "version"))
              .filter((item) => typeof item === "string")
              .join("\n")
          : undefined;
      },
    );
    const version = newest(versions.split("\n"), constraint);
    if (version !== undefined) return version;
    throw new Unavailable(
      `the registry has no ${constraint ? `version that matches ${code(constraint)}` : "release of it"}`,
    );
  }

  /** A module source. Terraform's registry gives it in a header, and OpenTofu's in the body. */
  async locationOf(name: string, version: string): Promise<string> {
    const url = `${await this.endpoint()}${name}/${version}/download`;
    return this.ask(
      url,
      LIFETIMES.released,
      (reply) => field(jsonOf(reply), "location") ?? reply.headers["x-terraform-get"],
    );
  }

  private endpoint(): Promise<string> {
    return this.ask(`${this.#origin}/.well-known/terraform.json`, LIFETIMES.released, (reply) => {
      const path = field(jsonOf(reply), "modules.v1");
      return typeof path === "string"
        ? this.hosts.check(path, reply.url).href.replace(/\/?$/, "/")
        : undefined;
    });
  }

  private ask(url: string, lifetime: number, pick: (reply: Reply) => unknown): Promise<string> {
    return this.cache.answer(url, async () => {
      const reply = await get(url, this.hosts, "registry");
      const host = code(reply.url.host);
      if (reply.status >= 300) throw new Unavailable(`${host} answered with HTTP ${reply.status}`);
      const value = pick(reply);
      if (typeof value !== "string")
        throw new Unavailable(`${host} did not answer as a module registry does`);
      return { value, lifetime };
    });
  }
}

function jsonOf({ body }: Reply): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

function field(json: unknown, key: string | number): unknown {
  return (json as Record<string | number, unknown> | null | undefined)?.[key];
}
