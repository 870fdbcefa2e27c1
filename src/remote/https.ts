/** Makes HTTPS requests within limits of time and size. Each redirect must meet the host rules. */
import type { IncomingMessage } from "node:http";
import { get as request, type RequestOptions } from "node:https";
import { checkServerIdentity } from "node:tls";
import { urlToHttpOptions } from "node:url";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { MEGABYTE } from "../source/store.ts";
import { code } from "../support/wording.ts";
import type { Hosts, RequestKind } from "./hosts.ts";
import { Unavailable } from "./unavailable.ts";

export const MOST_REDIRECTS = 5;

export interface TransferLimits {
  readonly seconds: number;
  readonly bytes: number;
}

const QUERY_LIMITS: TransferLimits = { seconds: 30, bytes: 20 * MEGABYTE };

export interface HttpReply {
  /** The address that answered, after redirects. */
  readonly url: URL;
  readonly status: number;
  readonly headers: IncomingMessage["headers"];
  readonly body: Buffer;
}

/** Each hop carries the token of its own host, so a redirect never takes one elsewhere. */
export async function get(
  address: string,
  hosts: Hosts,
  kind: RequestKind,
  limits = QUERY_LIMITS,
): Promise<HttpReply> {
  let url = hosts.check(address);
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const reply = await getOnce(url, hosts.authorizationFor(url, kind), limits);
    const isRedirect = reply.status >= 300 && reply.status < 400;
    if (!isRedirect || reply.headers.location === undefined) return reply;
    url = hosts.check(reply.headers.location, url);
  }
  throw new Unavailable(`${code(url.host)} redirects too many times`);
}

async function getOnce(
  url: URL,
  authorization: string | undefined,
  limits: TransferLimits,
): Promise<HttpReply> {
  const signal = AbortSignal.timeout(limits.seconds * 1000);
  try {
    const proxy = getProxyForUrl(url.href);
    const options: RequestOptions = {
      agent: proxy ? new HttpsProxyAgent(proxy, { signal }) : undefined,
      headers: { "user-agent": "planahead", ...(authorization && { authorization }) },
      // The proxy agent would check the certificate of a numeric address against "localhost".
      checkServerIdentity: (_, certificate) =>
        checkServerIdentity(urlToHttpOptions(url).hostname ?? "", certificate),
      signal,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url, options, resolve).on("error", reject),
    );
    return {
      url,
      status: response.statusCode ?? 0,
      headers: response.headers,
      body: await bodyOf(response, limits.bytes),
    };
  } catch (error) {
    const cause = error as NodeJS.ErrnoException;
    const reason = signal.aborted
      ? `no answer in ${limits.seconds} seconds`
      : code(cause.code ?? cause.message);
    throw new Unavailable(`the request to ${code(url.host)} failed (${reason})`);
  }
}

async function bodyOf(response: AsyncIterable<Buffer>, sizeLimit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > sizeLimit) throw new Error(`the answer is larger than ${sizeLimit / MEGABYTE} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
