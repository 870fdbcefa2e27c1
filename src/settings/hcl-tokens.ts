const CODE_TOKEN =
  /(?:#|\/\/)[^\r\n]*|\/\*[^]*?(?:\*\/|$)|<<-?([\p{ID_Continue}-]+)\r?(?=\n)|[=!<>]=|=>|\r?\n|["=(){}[\]]/gu;
const QUOTED_TOKEN = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g;
const HEREDOC_TOKEN = /\$\$\{|%%\{|[$%]\{|\n[^\S\n]*([\p{ID_Continue}-]+)(?=[^\S\n]*(?:\n|$))/gu;

export interface Token {
  readonly at: number;
  readonly token: string;
}

/** The brackets (all as "(" and ")"), equals signs, comments and line endings of HCL text, outside strings. The text need not parse. */
export function* hclTokens(text: string): Iterable<Token> {
  // Each is "(" for a bracket, a quote, or a heredoc's closing word.
  const open: string[] = [];
  for (let from = 0; ;) {
    const inside = open.at(-1) ?? "(";
    const pattern = inside === "(" ? CODE_TOKEN : inside === '"' ? QUOTED_TOKEN : HEREDOC_TOKEN;
    pattern.lastIndex = from;
    const match = pattern.exec(text);
    if (!match) return;
    const [token, word] = match;
    from = match.index + token.length;
    if (/^[$%]?[{[(]$/.test(token)) {
      open.push("(");
      yield { at: match.index, token: "(" };
    } else if (inside !== "(") {
      if ((word ?? token) === inside || token === "\n") open.pop();
    } else if (word !== undefined || token === '"') open.push(word ?? token);
    else if (/^[)}\]]/.test(token)) {
      open.pop();
      yield { at: match.index, token: ")" };
    } else yield { at: match.index, token };
  }
}
