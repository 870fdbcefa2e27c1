import type { Rule } from "../rule.ts";
import { findEmptiedLists, type EmptiedListsEvidence } from "./emptied-lists.ts";

export const listNotCleared: Rule<EmptiedListsEvidence> = {
  id: "list-not-cleared",
  summary: "An edit meant to empty a collection will not empty it",
  inChange: findEmptiedLists,
  loadFixes: async () => (await import("../../fixes/lists/emptied-lists.ts")).emptiedListFixes,
};
