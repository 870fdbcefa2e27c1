import type { Rule } from "../rule.ts";
import { findEmptiedLists, type EmptiedListsEvidence } from "./emptied-lists.ts";

export const emptyListAllowsAll: Rule<EmptiedListsEvidence> = {
  id: "empty-list-allows-all",
  summary: "An emptied list means everything",
  inChange: findEmptiedLists,
};
