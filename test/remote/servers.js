import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { createGunzip } from "node:zlib";
import { onTestFinished } from "vitest";

export function makeCertificate(folder) {
  const keyFile = join(folder, "key.pem");
  const file = join(folder, "certificate.pem");
  const key = [
    "-newkey",
    "ec",
    "-pkeyopt",
    "ec_paramgen_curve:prime256v1",
    "-nodes",
    "-keyout",
    keyFile,
  ];
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  execFileSync("openssl", ["req", "-x509", ...key, ...subject, "-days", "2", "-out", file], {
    stdio: "pipe",
  });
  return { file, key: readFileSync(keyFile), cert: readFileSync(file) };
}

/** Listens on loopback for one test, and returns the host and port. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `127.0.0.1:${server.address().port}`;
}

/**
 * Serves a git repository at /org/repo.git, and whatever a test puts in `routes` as
 * `{ status, headers, json, body }`. A test can set `refusal` to answer a request with a status.
 */
export async function startServer({ key, cert }, repository) {
  const server = { routes: {}, requests: [], refusal: () => undefined };
  const host = await listen(
    createServer({ key, cert }, (request, response) => {
      const [path, query] = request.url.split("?");
      const seen = { path, query, authorization: request.headers.authorization };
      server.requests.push(seen);
      const refusal = server.refusal(seen);
      const { status = 200, headers, json, body } = server.routes[path] ?? { status: 404 };
      if (refusal) response.writeHead(refusal).end();
      else if (path.startsWith("/org/repo.git/")) uploadPack(repository, request, response);
      else response.writeHead(status, headers).end(body ?? JSON.stringify(json));
    }),
  );
  return Object.assign(server, { host, source: `git::https://${host}/org/repo.git` });
}

function uploadPack(repository, request, response) {
  const isAdvertisement = request.method === "GET";
  response.writeHead(200, {
    "content-type": `application/x-git-upload-pack-${isAdvertisement ? "advertisement" : "result"}`,
  });
  const args = [
    "upload-pack",
    "--stateless-rpc",
    ...(isAdvertisement ? ["--advertise-refs"] : []),
    repository,
  ];
  const git = spawn("git", args, {
    env: { ...process.env, GIT_PROTOCOL: "version=2" },
    stdio: ["pipe", "pipe", "ignore"],
  });
  (request.headers["content-encoding"] === "gzip" ? request.pipe(createGunzip()) : request).pipe(
    git.stdin,
  );
  git.stdout.pipe(response);
}
