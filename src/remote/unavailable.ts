/** The message is Markdown, and completes "the module was not read: ...". */
export class Unavailable extends Error {}
