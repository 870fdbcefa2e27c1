import type { IncomingMessage } from "node:http";
import { get as request, type RequestOptions } from "node:https";
import { checkServerIdentity } from "node:tls";
import { urlToHttpOptions } from "node:url";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { MEGABYTE } from "../source/store.ts";
import { code } from "../support/wording.ts";
import type { Hosts } from "./hosts.ts";
import { Unavailable } from "./unavailable.ts";

const MOST_REDIRECTS = 5;
const ANSWER_SECONDS = 30;
const ANSWER_SIZE_LIMIT = 20 * MEGABYTE;

export interface Reply {
  /** After redirects. */
  readonly url: URL;
  readonly status: number;
  readonly headers: IncomingMessage["headers"];
  readonly body: string;
}

/** Holds every hop to the host rules. Only a request to a git server may carry the token. */
export async function get(
  address: string,
  hosts: Hosts,
  service: "git" | "registry",
): Promise<Reply> {
  let url = hosts.check(address);
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const reply = await getOnce(url, service === "git" ? hosts.authorizationFor(url) : undefined);
    if (reply.status < 300 || reply.status >= 400 || reply.headers.location === undefined)
      return reply;
    url = hosts.check(reply.headers.location, url);
  }
  throw new Unavailable(`${code(url.host)} redirects too many times`);
}

async function getOnce(url: URL, authorization: string | undefined): Promise<Reply> {
  const signal = AbortSignal.timeout(ANSWER_SECONDS * 1000);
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
      body: await bodyOf(response),
    };
  } catch (error) {
    const cause = error as NodeJS.ErrnoException;
    const reason = signal.aborted
      ? `no answer in ${ANSWER_SECONDS} seconds`
      : code(cause.code ?? cause.message);
    throw new Unavailable(`the request to ${code(url.host)} failed (${reason})`);
  }
}

async function bodyOf(response: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    if ((size += chunk.length) > ANSWER_SIZE_LIMIT)
      throw new Error(`the answer is larger than ${ANSWER_SIZE_LIMIT / MEGABYTE} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
