// Works out which release of a provider a root uses, and whether what we know applies to it.
import { newest, providerConstraint, satisfies } from "../support/versions.ts";
import type { ProviderUse } from "./schema.ts";

/** This stands for the highest major, minor or patch number that will ever be released. */
const LAST = 9999;
const LATEST = `${LAST}.0.0`;

/**
 * The locked release, or else a stand-in for the newest that the constraint allows, which is what
 * `init` would choose.
 */
export function releaseInUse({ version, constraint = "" }: ProviderUse): string {
  if (version !== undefined) return version.replace(/[-+].*/, "");
  const candidates = (constraint.match(/\d+(\.\d+){0,2}/g) ?? []).flatMap((bound) => {
    const [major = 0, minor = 0, patch = 0] = bound.split(".").map(Number);
    return [
      [major, LAST, LAST],
      [major, minor, LAST],
      [major, minor, patch],
      [major, minor, patch - 1],
      [major, minor - 1, LAST],
      [major - 1, LAST, LAST],
    ].map((numbers) => numbers.join("."));
  });
  return newest([LATEST, ...candidates], providerConstraint(constraint)) ?? LATEST;
}

export function holdsFor(release: string, { versions }: { readonly versions?: string }): boolean {
  return versions === undefined || satisfies(release, versions);
}

export function majorOf(release: string): number {
  return parseInt(release);
}

/**
 * Whether what was seen on one release can be trusted for the release in use. Providers change
 * their schemas, and what their lists do, between major versions.
 */
export function isNear(release: string, seenOn: string): boolean {
  return release === LATEST || majorOf(release) === majorOf(seenOn);
}
