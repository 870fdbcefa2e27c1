// Nested blocks have no names, so this works out which old block each edited one used to be.
import { settingsOf, type BlockOrObject } from "../../eval/resources/members.ts";

/** Beyond this many edited blocks of one type, comparing each with each would cost too much. */
const MOST_EDITED_BLOCKS = 50;

export interface EditedBlock {
  readonly then: BlockOrObject;
  readonly now: BlockOrObject;
}

interface Contents {
  readonly container: BlockOrObject;
  /** Equal for blocks that say the same. */
  readonly text: string;
  /** Its settings, apart from the one that is being compared. */
  readonly others: readonly string[];
}

function contentsOf(container: BlockOrObject, compared: string): Contents {
  const settings = settingsOf(container);
  const others = settings.filter((setting) => !setting.startsWith(`${compared}=`));
  return { container, text: settings.join(), others };
}

/** The blocks that have no exact copy on the other side. */
function unmatched(blocks: readonly Contents[], otherSide: readonly Contents[]): Contents[] {
  const texts = new Set(otherSide.map(({ text }) => text));
  return blocks.filter(({ text }) => !texts.has(text));
}

/** The candidate that shares most settings with a block, if it shares more than half. */
function mostSimilar({ others }: Contents, candidates: readonly Contents[]): Contents | undefined {
  if (candidates.length > MOST_EDITED_BLOCKS) return undefined;
  const shared = (candidate: Contents): number =>
    candidate.others.filter((setting) => others.includes(setting)).length;
  return candidates
    .filter((candidate) => shared(candidate) * 2 > others.length || others.length === 0)
    .sort((a, b) => shared(b) - shared(a))[0];
}

/** Pairs each edited block with the old one most like it, apart from the member `compared`. */
export function editedBlocks(
  olds: readonly BlockOrObject[],
  news: readonly BlockOrObject[],
  compared: string,
): EditedBlock[] {
  const [then] = olds;
  const [now] = news;
  if (then && now && olds.length === 1 && news.length === 1) return [{ then, now }];

  const before = olds.map((container) => contentsOf(container, compared));
  const after = news.map((container) => contentsOf(container, compared));
  const removed = unmatched(before, after);
  const byOtherSettings = new Map(removed.map((old) => [old.others.join(), old]));
  return unmatched(after, before).flatMap((added) => {
    const old = byOtherSettings.get(added.others.join()) ?? mostSimilar(added, removed);
    return old ? [{ then: old.container, now: added.container }] : [];
  });
}
