// Every limit on the work that fixes do, and on the size of what they write.

/** A proof may plan a root again, so these four keep the cost in step with the root's size. */
export const MOST_FIXED_IN_A_ROOT = 40;

export const MOST_APPLIED_IN_A_ROOT = 500;

export const MOST_PROPOSALS = 8;

export const MOST_FIXES = 3;

/** How many roots are planned to offer a fix that changes a value and needs a choice. */
export const MOST_ROOTS_FOR_A_CHOICE = 5;

/** How many iterations or instances a proposer looks at. The proof looks at all of them. */
export const MOST_INSTANCES = 64;

/** The same for nested loops, taken together. */
export const MOST_NESTED_INSTANCES = MOST_INSTANCES * 4;

/** How many expressions the fixes for one unknown `count` or `for_each` may look up. */
export const MOST_VISITS = 1000;

/** How far a value is followed back to where it is written, and into nested templates. */
export const DEEPEST_ORIGIN = 12;

export const DEEPEST_TEMPLATE = 5;

/** How many attributes are tried as additions to a key that repeats. */
export const MOST_KEY_PARTS = 12;

/** How many `moved` blocks a fix may write in the root module, and below one block. */
export const MOST_MOVES_IN_ROOT = 20;

export const MOST_MOVES_BELOW_BLOCK = 100;
