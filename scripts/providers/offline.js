// Runs real providers with made-up credentials, in a network namespace that holds only a stand-in
// for their APIs.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";

const GUID = "00000000-0000-0000-0000-000000000001";

/** Starts the running script again with no network, unless that has been done. */
export function leaveNetwork() {
  if (process.env.PROVIDERS_OFFLINE) {
    execFileSync("ip", ["link", "set", "lo", "up"]);
    return;
  }
  const command = [
    "--map-root-user",
    "--net",
    process.execPath,
    ...process.execArgv,
    ...process.argv.slice(1),
  ];
  process.exit(
    spawnSync("unshare", command, {
      stdio: "inherit",
      env: { ...process.env, PROVIDERS_OFFLINE: "1" },
    }).status ?? 1,
  );
}

/** Finds provider programs in folders laid out as `HOST/NAMESPACE/NAME/VERSION/PLATFORM`. */
export function providersIn(folders) {
  return folders.flatMap((folder) =>
    fs
      .readdirSync(folder, { recursive: true })
      .filter((file) => path.basename(file).startsWith("terraform-provider-"))
      .map((file) => {
        const [, namespace, name, version] = file.split(path.sep);
        return {
          source: `${namespace}/${name}`,
          name,
          version,
          binary: path.resolve(folder, file),
        };
      }),
  );
}

/** Gives Azure's providers a token. Other requests fail at once, so nothing is retried. */
async function startFakeApi() {
  const jwtPart = (object) => Buffer.from(JSON.stringify(object)).toString("base64url");
  const token = {
    access_token: `${jwtPart({})}.${jwtPart({ oid: GUID, tid: GUID, appid: GUID })}.x`,
    expires_in: 86400,
    token_type: "Bearer",
  };
  const server = http.createServer((request, response) =>
    request.url.startsWith("/token")
      ? response.end(JSON.stringify(token))
      : response.writeHead(400).end("{}"),
  );
  server.on("connect", (_, socket) =>
    socket.on("error", () => {}).end("HTTP/1.1 400 Bad Request\r\n\r\n"),
  );
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Returns a root folder, the environment and the `provider` block settings for an offline run. */
export async function offlineSetting(providers) {
  const url = await startFakeApi();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "providers-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  const overrides = providers
    .map(({ source, binary }) => `"${source}" = "${path.dirname(binary)}"\n`)
    .join("");
  fs.writeFileSync(
    path.join(folder, "cli.tfrc"),
    `disable_checkpoint = true\nprovider_installation {\ndev_overrides {\n${overrides}}\n}\n`,
  );
  const azure = {
    use_cli: false,
    use_msi: true,
    msi_endpoint: `${url}/token`,
    tenant_id: GUID,
    client_id: GUID,
  };
  return {
    folder,
    env: {
      HOME: folder,
      TMPDIR: folder,
      TF_CLI_CONFIG_FILE: path.join(folder, "cli.tfrc"),
      HTTPS_PROXY: url,
      HTTP_PROXY: url,
      AWS_ENDPOINT_URL: url,
      AWS_EC2_METADATA_DISABLED: "true",
      GCE_METADATA_HOST: new URL(url).host,
      ARM_PROVIDER_ENHANCED_VALIDATION: "false",
    },
    settings: {
      aws: {
        region: "us-east-1",
        access_key: "x",
        secret_key: "x",
        max_retries: 1,
        skip_credentials_validation: true,
        skip_requesting_account_id: true,
        skip_metadata_api_check: "true",
      },
      azuread: azure,
      azurerm: { ...azure, subscription_id: GUID, resource_provider_registrations: "none" },
      github: { base_url: `${url}/` },
      google: {
        access_token: "x",
        project: "sample-project",
        region: "us-central1",
        zone: "us-central1-a",
      },
      kubernetes: { host: url },
    },
  };
}
