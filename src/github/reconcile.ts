// Compares a run's findings with the earlier comments, and plans what to post, edit and retire.
import { posix } from "node:path";
import { isShownInline, type Finding } from "../findings/finding.ts";
import { bySeverity, groupByCause, type Group } from "../report/groups.ts";
import { ruleWithId } from "../rules/index.ts";
import type { Post } from "./conversation.ts";
import { shortHash } from "./marker.ts";

/** A finding is in one list at most. Notices and groups past `max-comments` are in none. */
export interface CommentPlan {
  readonly create: readonly Group[];
  readonly keep: readonly KeptPost[];
  readonly retire: readonly RetiredPost[];
}

interface KeptPost {
  readonly post: Post;
  readonly findings: Group;
}

export interface RetiredPost {
  readonly post: Post;
  /** A post is `repeated` if two runs posted at once, and an earlier post has its findings. */
  readonly reason: "fixed" | "repeated";
}

/** A person's words are never overwritten, and a thread that a person resolved is left alone. */
export function mayRewrite(post: Post): boolean {
  return !post.isEditedByOthers && !post.thread?.isResolved;
}

/**
 * A retired post marks no findings, so a finding that comes back gets a new comment. A notice gets
 * no comment of its own, but keeps one that it has.
 */
export function reconcile(
  findings: readonly Finding[],
  posts: readonly Post[],
  maxComments: number,
): CommentPlan {
  const groups = groupByCause(findings);
  const byId = new Map(findings.map((finding) => [shortHash(finding.fingerprint), finding]));
  const postOf = earliestPosts(byId, posts);
  for (const group of groups) joinPostOfCause(group, postOf);

  // Groups that are already posted count towards the cap first, so that a second run adds nothing.
  const isNew = (group: Group): boolean => !group.some((finding) => postOf.has(finding));
  const ranked = groups.toSorted(
    (first, second) =>
      bySeverity(first[0], second[0]) || Number(isNew(first)) - Number(isNew(second)),
  );
  const unposted = (some: readonly Group[]): Group[] =>
    groupByCause(some.flat().filter((finding) => !postOf.has(finding))).filter(([first]) =>
      isShownInline(first),
    );

  const keep = keptPosts(findings, postOf);
  const kept = new Set(postOf.values());
  const obsolete = posts.filter((post) => post.marker.findings.length > 0 && !kept.has(post));
  return {
    create: unposted(ranked.slice(0, maxComments)),
    keep,
    retire: retiredPosts(obsolete, byId),
  };
}

/** Maps each finding to the first post that marks it. */
function earliestPosts(
  byId: ReadonlyMap<string, Finding>,
  posts: readonly Post[],
): Map<Finding, Post> {
  const postOf = new Map<Finding, Post>();
  for (const post of posts) {
    for (const id of post.marker.findings) {
      const finding = byId.get(id);
      if (finding && !postOf.has(finding)) postOf.set(finding, post);
    }
  }
  return postOf;
}

/** Adds a group's new findings to a post that already covers their cause, if it can be edited. */
function joinPostOfCause(group: Group, postOf: Map<Finding, Post>): void {
  const post = group.flatMap((finding) => postOf.get(finding) ?? []).find(mayRewrite);
  if (!post) return;
  for (const finding of group) {
    if (!postOf.has(finding)) postOf.set(finding, post);
  }
}

function keptPosts(findings: readonly Finding[], postOf: ReadonlyMap<Finding, Post>): KeptPost[] {
  const groups = new Map<Post, [Finding, ...Finding[]]>();
  for (const finding of findings.toSorted(bySeverity)) {
    const post = postOf.get(finding);
    if (!post) continue;
    const group = groups.get(post);
    if (group) group.push(finding);
    else groups.set(post, [finding]);
  }
  return [...groups].map(([post, group]) => ({ post, findings: group }));
}

function retiredPosts(
  obsolete: readonly Post[],
  byId: ReadonlyMap<string, Finding>,
): RetiredPost[] {
  const hiding = [...byId.values()].filter(({ rule }) => ruleWithId(rule)?.hidesOtherFindings);
  const brokenFolders = new Set(hiding.map(({ file }) => posix.dirname(file)));
  return obsolete.flatMap((post): RetiredPost[] => {
    if (post.marker.findings.some((id) => byId.has(id))) return [{ post, reason: "repeated" }];
    return mayBeHidden(post, brokenFolders) ? [] : [{ post, reason: "fixed" }];
  });
}

/** A syntax error hides its module's findings. A review's body may be about any module. */
function mayBeHidden({ thread }: Post, brokenFolders: ReadonlySet<string>): boolean {
  return thread ? brokenFolders.has(posix.dirname(thread.path)) : brokenFolders.size > 0;
}
