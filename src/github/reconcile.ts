import { posix } from "node:path";
import { bySeverity, groupByCause, type Group } from "../report/markdown-finding.ts";
import type { Finding } from "../findings/finding.ts";
import type { Post } from "./conversation.ts";
import { shortHash } from "./marker.ts";
import { ruleWithId } from "../rules/index.ts";

/** What brings a pull request's comments into line with the findings. Each finding is in one place only. */
export interface Plan {
  readonly create: readonly Group[];
  /** Past the cap: left to the summary. */
  readonly overflow: readonly Group[];
  readonly keep: readonly { readonly post: Post; readonly findings: Group }[];
  /** `repeated`: two runs posted at once, and an earlier post has its findings. */
  readonly retire: readonly { readonly post: Post; readonly reason: "fixed" | "repeated" }[];
}

/** A person's words are never overwritten, and a thread that a person resolved is left as it is. */
export function mayRewrite(post: Post): boolean {
  return !post.isEditedByOthers && !post.thread?.isResolved;
}

/** A retired post marks no findings, so one that comes back gets a new comment, and its author a notification. */
export function reconcile(
  findings: readonly Finding[],
  posts: readonly Post[],
  maxComments: number,
): Plan {
  const byId = new Map(findings.map((finding) => [shortHash(finding.fingerprint), finding]));
  const homes = new Map<Finding, Post>();
  for (const post of posts) {
    for (const finding of post.marker.findings.flatMap((id) => byId.get(id) ?? []))
      if (!homes.has(finding)) homes.set(finding, post);
  }

  const groups = groupByCause(findings).map((group) => {
    const host = group
      .map((finding) => homes.get(finding))
      .find((post) => post && mayRewrite(post));
    if (host) for (const finding of group) homes.set(finding, homes.get(finding) ?? host);
    const homeless = group.filter((finding) => !homes.has(finding));
    return { severity: group[0].severity, isNew: homeless.length === group.length, homeless };
  });
  // What is already posted counts towards the cap, so that a second run adds nothing.
  groups.sort(
    (first, second) => bySeverity(first, second) || Number(first.isNew) - Number(second.isNew),
  );
  const unposted = (part: typeof groups): Group[] =>
    groupByCause(part.flatMap(({ homeless }) => homeless));

  const held = new Map<Post, [Finding, ...Finding[]]>();
  for (const finding of findings.toSorted(bySeverity)) {
    const post = homes.get(finding);
    if (post && !held.get(post)?.push(finding)) held.set(post, [finding]);
  }
  // While a file does not parse, little is known of its module's findings. A review's body does not tell where its own were.
  const broken = new Set(
    findings
      .filter(({ rule }) => ruleWithId(rule)?.hidesOtherFindings)
      .map(({ file }) => posix.dirname(file)),
  );
  const retire = posts
    .filter((post) => post.marker.findings.length > 0 && !held.has(post))
    .flatMap((post): Plan["retire"] => {
      if (post.marker.findings.some((id) => byId.has(id))) return [{ post, reason: "repeated" }];
      return (post.thread ? broken.has(posix.dirname(post.thread.path)) : broken.size > 0)
        ? []
        : [{ post, reason: "fixed" }];
    });

  return {
    create: unposted(groups.slice(0, maxComments)),
    overflow: unposted(groups.slice(maxComments)),
    keep: [...held].map(([post, kept]) => ({ post, findings: kept })),
    retire,
  };
}
