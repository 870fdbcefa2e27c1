import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// node_modules/semver/internal/debug.js
var require_debug = __commonJS({
  "node_modules/semver/internal/debug.js"(exports, module) {
    "use strict";
    var debug = typeof process === "object" && process.env && process.env.NODE_DEBUG && /\bsemver\b/i.test(process.env.NODE_DEBUG) ? (...args) => console.error("SEMVER", ...args) : () => {
    };
    module.exports = debug;
  }
});

// node_modules/semver/internal/constants.js
var require_constants = __commonJS({
  "node_modules/semver/internal/constants.js"(exports, module) {
    "use strict";
    var SEMVER_SPEC_VERSION = "2.0.0";
    var MAX_LENGTH = 256;
    var MAX_SAFE_INTEGER = Number.MAX_SAFE_INTEGER || /* istanbul ignore next */
    9007199254740991;
    var MAX_SAFE_COMPONENT_LENGTH = 16;
    var MAX_SAFE_BUILD_LENGTH = MAX_LENGTH - 6;
    var WHITESPACE_CHARACTERS = [
      "	",
      "\n",
      "\v",
      "\f",
      "\r",
      " ",
      "\xA0",
      "\u1680",
      "\u2000",
      "\u2001",
      "\u2002",
      "\u2003",
      "\u2004",
      "\u2005",
      "\u2006",
      "\u2007",
      "\u2008",
      "\u2009",
      "\u200A",
      "\u2028",
      "\u2029",
      "\u202F",
      "\u205F",
      "\u3000",
      "\uFEFF"
    ];
    var RELEASE_TYPES = [
      "major",
      "premajor",
      "minor",
      "preminor",
      "patch",
      "prepatch",
      "prerelease"
    ];
    module.exports = {
      MAX_LENGTH,
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_SAFE_INTEGER,
      WHITESPACE_CHARACTERS,
      RELEASE_TYPES,
      SEMVER_SPEC_VERSION,
      FLAG_INCLUDE_PRERELEASE: 1,
      FLAG_LOOSE: 2
    };
  }
});

// node_modules/semver/internal/re.js
var require_re = __commonJS({
  "node_modules/semver/internal/re.js"(exports, module) {
    "use strict";
    var {
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_LENGTH
    } = require_constants();
    var debug = require_debug();
    exports = module.exports = {};
    var re = exports.re = [];
    var safeRe = exports.safeRe = [];
    var src = exports.src = [];
    var safeSrc = exports.safeSrc = [];
    var t = exports.t = {};
    var R = 0;
    var LETTERDASHNUMBER = "[a-zA-Z0-9-]";
    var safeRegexReplacements = [
      ["\\s", 1],
      ["\\d", MAX_LENGTH],
      [LETTERDASHNUMBER, MAX_SAFE_BUILD_LENGTH]
    ];
    var makeSafeRegex = (value) => {
      for (const [token, max] of safeRegexReplacements) {
        value = value.split(`${token}*`).join(`${token}{0,${max}}`).split(`${token}+`).join(`${token}{1,${max}}`);
      }
      return value;
    };
    var createToken = (name, value, isGlobal) => {
      const safe = makeSafeRegex(value);
      const index3 = R++;
      debug(name, index3, value);
      t[name] = index3;
      src[index3] = value;
      safeSrc[index3] = safe;
      re[index3] = new RegExp(value, isGlobal ? "g" : void 0);
      safeRe[index3] = new RegExp(safe, isGlobal ? "g" : void 0);
    };
    createToken("NUMERICIDENTIFIER", "0|[1-9]\\d*");
    createToken("NUMERICIDENTIFIERLOOSE", "\\d+");
    createToken("NONNUMERICIDENTIFIER", `\\d*[a-zA-Z-]${LETTERDASHNUMBER}*`);
    createToken("MAINVERSION", `(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})`);
    createToken("MAINVERSIONLOOSE", `(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASEIDENTIFIER", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIER]})`);
    createToken("PRERELEASEIDENTIFIERLOOSE", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASE", `(?:-(${src[t.PRERELEASEIDENTIFIER]}(?:\\.${src[t.PRERELEASEIDENTIFIER]})*))`);
    createToken("PRERELEASELOOSE", `(?:-?(${src[t.PRERELEASEIDENTIFIERLOOSE]}(?:\\.${src[t.PRERELEASEIDENTIFIERLOOSE]})*))`);
    createToken("BUILDIDENTIFIER", `${LETTERDASHNUMBER}+`);
    createToken("BUILD", `(?:\\+(${src[t.BUILDIDENTIFIER]}(?:\\.${src[t.BUILDIDENTIFIER]})*))`);
    createToken("FULLPLAIN", `v?${src[t.MAINVERSION]}${src[t.PRERELEASE]}?${src[t.BUILD]}?`);
    createToken("FULL", `^${src[t.FULLPLAIN]}$`);
    createToken("LOOSEPLAIN", `[v=\\s]*${src[t.MAINVERSIONLOOSE]}${src[t.PRERELEASELOOSE]}?${src[t.BUILD]}?`);
    createToken("LOOSE", `^${src[t.LOOSEPLAIN]}$`);
    createToken("GTLT", "((?:<|>)?=?)");
    createToken("XRANGEIDENTIFIERLOOSE", `${src[t.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`);
    createToken("XRANGEIDENTIFIER", `${src[t.NUMERICIDENTIFIER]}|x|X|\\*`);
    createToken("XRANGEPLAIN", `[v=\\s]*(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:${src[t.PRERELEASE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGEPLAINLOOSE", `[v=\\s]*(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:${src[t.PRERELEASELOOSE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAIN]}$`);
    createToken("XRANGELOOSE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COERCEPLAIN", `${"(^|[^\\d])(\\d{1,"}${MAX_SAFE_COMPONENT_LENGTH}})(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?`);
    createToken("COERCE", `${src[t.COERCEPLAIN]}(?:$|[^\\d])`);
    createToken("COERCEFULL", src[t.COERCEPLAIN] + `(?:${src[t.PRERELEASE]})?(?:${src[t.BUILD]})?(?:$|[^\\d])`);
    createToken("COERCERTL", src[t.COERCE], true);
    createToken("COERCERTLFULL", src[t.COERCEFULL], true);
    createToken("LONETILDE", "(?:~>?)");
    createToken("TILDETRIM", `(\\s*)${src[t.LONETILDE]}\\s+`, true);
    exports.tildeTrimReplace = "$1~";
    createToken("TILDE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAIN]}$`);
    createToken("TILDELOOSE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("LONECARET", "(?:\\^)");
    createToken("CARETTRIM", `(\\s*)${src[t.LONECARET]}\\s+`, true);
    exports.caretTrimReplace = "$1^";
    createToken("CARET", `^${src[t.LONECARET]}${src[t.XRANGEPLAIN]}$`);
    createToken("CARETLOOSE", `^${src[t.LONECARET]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COMPARATORLOOSE", `^${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]})$|^$`);
    createToken("COMPARATOR", `^${src[t.GTLT]}\\s*(${src[t.FULLPLAIN]})$|^$`);
    createToken("COMPARATORTRIM", `(\\s*)${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]}|${src[t.XRANGEPLAIN]})`, true);
    exports.comparatorTrimReplace = "$1$2$3";
    createToken("HYPHENRANGE", `^\\s*(${src[t.XRANGEPLAIN]})\\s+-\\s+(${src[t.XRANGEPLAIN]})\\s*$`);
    createToken("HYPHENRANGELOOSE", `^\\s*(${src[t.XRANGEPLAINLOOSE]})\\s+-\\s+(${src[t.XRANGEPLAINLOOSE]})\\s*$`);
    createToken("STAR", "(<|>)?=?\\s*\\*");
    createToken("GTE0", "^\\s*>=\\s*0\\.0\\.0\\s*$");
    createToken("GTE0PRE", "^\\s*>=\\s*0\\.0\\.0-0\\s*$");
  }
});

// node_modules/semver/internal/parse-options.js
var require_parse_options = __commonJS({
  "node_modules/semver/internal/parse-options.js"(exports, module) {
    "use strict";
    var looseOption = Object.freeze({ loose: true });
    var emptyOpts = Object.freeze({});
    var parseOptions = (options) => {
      if (!options) {
        return emptyOpts;
      }
      if (typeof options !== "object") {
        return looseOption;
      }
      return options;
    };
    module.exports = parseOptions;
  }
});

// node_modules/semver/internal/identifiers.js
var require_identifiers = __commonJS({
  "node_modules/semver/internal/identifiers.js"(exports, module) {
    "use strict";
    var numeric = /^[0-9]+$/;
    var compareIdentifiers = (a, b) => {
      if (typeof a === "number" && typeof b === "number") {
        return a === b ? 0 : a < b ? -1 : 1;
      }
      const anum = numeric.test(a);
      const bnum = numeric.test(b);
      if (anum && bnum) {
        a = +a;
        b = +b;
      }
      return a === b ? 0 : anum && !bnum ? -1 : bnum && !anum ? 1 : a < b ? -1 : 1;
    };
    var rcompareIdentifiers = (a, b) => compareIdentifiers(b, a);
    module.exports = {
      compareIdentifiers,
      rcompareIdentifiers
    };
  }
});

// node_modules/semver/classes/semver.js
var require_semver = __commonJS({
  "node_modules/semver/classes/semver.js"(exports, module) {
    "use strict";
    var debug = require_debug();
    var { MAX_LENGTH, MAX_SAFE_INTEGER } = require_constants();
    var { safeRe: re, t } = require_re();
    var parseOptions = require_parse_options();
    var { compareIdentifiers } = require_identifiers();
    var isPrereleaseIdentifier = (prerelease, identifier) => {
      const identifiers = identifier.split(".");
      if (identifiers.length > prerelease.length) {
        return false;
      }
      for (let i = 0; i < identifiers.length; i++) {
        if (compareIdentifiers(prerelease[i], identifiers[i]) !== 0) {
          return false;
        }
      }
      return true;
    };
    var SemVer = class _SemVer {
      constructor(version, options) {
        options = parseOptions(options);
        if (version instanceof _SemVer) {
          if (version.loose === !!options.loose && version.includePrerelease === !!options.includePrerelease) {
            return version;
          } else {
            version = version.version;
          }
        } else if (typeof version !== "string") {
          throw new TypeError(`Invalid version. Must be a string. Got type "${typeof version}".`);
        }
        if (version.length > MAX_LENGTH) {
          throw new TypeError(
            `version is longer than ${MAX_LENGTH} characters`
          );
        }
        debug("SemVer", version, options);
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        const m = version.trim().match(options.loose ? re[t.LOOSE] : re[t.FULL]);
        if (!m) {
          throw new TypeError(`Invalid Version: ${version}`);
        }
        this.raw = version;
        this.major = +m[1];
        this.minor = +m[2];
        this.patch = +m[3];
        if (this.major > MAX_SAFE_INTEGER || this.major < 0) {
          throw new TypeError("Invalid major version");
        }
        if (this.minor > MAX_SAFE_INTEGER || this.minor < 0) {
          throw new TypeError("Invalid minor version");
        }
        if (this.patch > MAX_SAFE_INTEGER || this.patch < 0) {
          throw new TypeError("Invalid patch version");
        }
        if (!m[4]) {
          this.prerelease = [];
        } else {
          this.prerelease = m[4].split(".").map((id) => {
            if (/^[0-9]+$/.test(id)) {
              const num = +id;
              if (num >= 0 && num < MAX_SAFE_INTEGER) {
                return num;
              }
            }
            return id;
          });
        }
        this.build = m[5] ? m[5].split(".") : [];
        this.format();
      }
      format() {
        this.version = `${this.major}.${this.minor}.${this.patch}`;
        if (this.prerelease.length) {
          this.version += `-${this.prerelease.join(".")}`;
        }
        return this.version;
      }
      toString() {
        return this.version;
      }
      compare(other) {
        debug("SemVer.compare", this.version, this.options, other);
        if (!(other instanceof _SemVer)) {
          if (typeof other === "string" && other === this.version) {
            return 0;
          }
          other = new _SemVer(other, this.options);
        }
        if (other.version === this.version) {
          return 0;
        }
        return this.compareMain(other) || this.comparePre(other);
      }
      compareMain(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.major < other.major) {
          return -1;
        }
        if (this.major > other.major) {
          return 1;
        }
        if (this.minor < other.minor) {
          return -1;
        }
        if (this.minor > other.minor) {
          return 1;
        }
        if (this.patch < other.patch) {
          return -1;
        }
        if (this.patch > other.patch) {
          return 1;
        }
        return 0;
      }
      comparePre(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.prerelease.length && !other.prerelease.length) {
          return -1;
        } else if (!this.prerelease.length && other.prerelease.length) {
          return 1;
        } else if (!this.prerelease.length && !other.prerelease.length) {
          return 0;
        }
        let i = 0;
        do {
          const a = this.prerelease[i];
          const b = other.prerelease[i];
          debug("prerelease compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      compareBuild(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        let i = 0;
        do {
          const a = this.build[i];
          const b = other.build[i];
          debug("build compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      // preminor will bump the version up to the next minor release, and immediately
      // down to pre-release. premajor and prepatch work the same way.
      inc(release, identifier, identifierBase) {
        if (release.startsWith("pre")) {
          if (!identifier && identifierBase === false) {
            throw new Error("invalid increment argument: identifier is empty");
          }
          if (identifier) {
            const match = `-${identifier}`.match(this.options.loose ? re[t.PRERELEASELOOSE] : re[t.PRERELEASE]);
            if (!match || match[1] !== identifier) {
              throw new Error(`invalid identifier: ${identifier}`);
            }
          }
        }
        switch (release) {
          case "premajor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor = 0;
            this.major++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "preminor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "prepatch":
            this.prerelease.length = 0;
            this.inc("patch", identifier, identifierBase);
            this.inc("pre", identifier, identifierBase);
            break;
          // If the input is a non-prerelease version, this acts the same as
          // prepatch.
          case "prerelease":
            if (this.prerelease.length === 0) {
              this.inc("patch", identifier, identifierBase);
            }
            this.inc("pre", identifier, identifierBase);
            break;
          case "release":
            if (this.prerelease.length === 0) {
              throw new Error(`version ${this.raw} is not a prerelease`);
            }
            this.prerelease.length = 0;
            break;
          case "major":
            if (this.minor !== 0 || this.patch !== 0 || this.prerelease.length === 0) {
              this.major++;
            }
            this.minor = 0;
            this.patch = 0;
            this.prerelease = [];
            break;
          case "minor":
            if (this.patch !== 0 || this.prerelease.length === 0) {
              this.minor++;
            }
            this.patch = 0;
            this.prerelease = [];
            break;
          case "patch":
            if (this.prerelease.length === 0) {
              this.patch++;
            }
            this.prerelease = [];
            break;
          // This probably shouldn't be used publicly.
          // 1.0.0 'pre' would become 1.0.0-0 which is the wrong direction.
          case "pre": {
            const base = Number(identifierBase) ? 1 : 0;
            if (this.prerelease.length === 0) {
              this.prerelease = [base];
            } else {
              let i = this.prerelease.length;
              while (--i >= 0) {
                if (typeof this.prerelease[i] === "number") {
                  this.prerelease[i]++;
                  i = -2;
                }
              }
              if (i === -1) {
                if (identifier === this.prerelease.join(".") && identifierBase === false) {
                  throw new Error("invalid increment argument: identifier already exists");
                }
                this.prerelease.push(base);
              }
            }
            if (identifier) {
              let prerelease = [identifier, base];
              if (identifierBase === false) {
                prerelease = [identifier];
              }
              if (isPrereleaseIdentifier(this.prerelease, identifier)) {
                const prereleaseBase = this.prerelease[identifier.split(".").length];
                if (isNaN(prereleaseBase)) {
                  this.prerelease = prerelease;
                }
              } else {
                this.prerelease = prerelease;
              }
            }
            break;
          }
          default:
            throw new Error(`invalid increment argument: ${release}`);
        }
        this.raw = this.format();
        if (this.build.length) {
          this.raw += `+${this.build.join(".")}`;
        }
        return this;
      }
    };
    module.exports = SemVer;
  }
});

// node_modules/semver/functions/parse.js
var require_parse = __commonJS({
  "node_modules/semver/functions/parse.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse2 = (version, options, throwErrors = false) => {
      if (version instanceof SemVer) {
        return version;
      }
      try {
        return new SemVer(version, options);
      } catch (er) {
        if (!throwErrors) {
          return null;
        }
        throw er;
      }
    };
    module.exports = parse2;
  }
});

// src/terminal/check.ts
import { readFileSync as readFileSync6 } from "node:fs";
import { relative as relative3 } from "node:path";

// src/report/log-text.ts
function withoutWorkflowCommands(text) {
  return text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
}
function jsonText(value) {
  return `${JSON.stringify(value, void 0, 2).replaceAll("##[", "##\\u005b")}
`;
}

// src/report/markdown-finding.ts
import { posix } from "node:path";

// src/support/wording.ts
var LONGEST_SPAN = 120;
function printable(text) {
  return text.replace(
    /(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function backticksBeyond(text, least) {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((longest, run2) => Math.max(longest, run2.length + 1), least));
}
function onOneLine(text) {
  return text.replace(/\s+/g, (space) => space.includes("\n") ? " " : space);
}
function shortened(text, longest) {
  if (text.length <= longest) return text;
  const characters = Array.from(text);
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}\u2026` : text;
}
function code(text, longest = LONGEST_SPAN) {
  const start = onOneLine(text.slice(0, longest * 20));
  const shown = printable(shortened(start, longest)) || " ";
  const ticks = backticksBeyond(shown, 1);
  return ticks.length > 1 ? `${ticks} ${shown} ${ticks}` : `\`${shown}\``;
}
function term(text) {
  return `\`${code(text)}\``;
}
function fenced(text, language) {
  const ticks = backticksBeyond(text, 3);
  return `${ticks}${language}
${text}${text === "" ? "" : "\n"}${ticks}`;
}
function listed(items, most = 4) {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1) ?? ""}`;
}
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

// src/findings/finding.ts
var SEVERITIES = ["error", "warning", "notice"];
var rankOf = (severity) => SEVERITIES.indexOf(severity);
var isShownInline = ({ severity }) => severity !== "notice";
var FAIL_LEVELS = ["error", "warning", "never"];
function failsOn(level, { severity }) {
  return level !== "never" && rankOf(severity) <= rankOf(level);
}
var WithheldEdits = class {
  #edits;
  constructor(edits) {
    this.#edits = edits;
  }
  reveal() {
    return this.#edits;
  }
};
function editsToApply(fix) {
  return fix.withheld?.reveal() ?? fix.edits;
}

// src/support/group-by.ts
function groupBy(items, keyOf4) {
  const groups = /* @__PURE__ */ new Map();
  for (const item2 of items) {
    const key = keyOf4(item2);
    const group = groups.get(key);
    if (group) group.push(item2);
    else groups.set(key, [item2]);
  }
  return groups;
}
function distinctBy(items, keyOf4) {
  return [...groupBy(items, keyOf4).values()].map(([first]) => first);
}
var distinct = (items) => [...new Set(items)];

// src/report/groups.ts
function bySeverity(first, second) {
  return rankOf(first.severity) - rankOf(second.severity);
}
function groupByCause(findings) {
  return [...groupBy(findings.toSorted(bySeverity), ({ causeId }) => causeId).values()];
}
var MOST_EXPLAINED_SIBLINGS = 3;
function moreAbout(sibling, first, siblingCount) {
  if (sibling.rule !== first.rule) return [sibling.explanation, sibling.advice];
  const isExplained = siblingCount <= MOST_EXPLAINED_SIBLINGS && sibling.explanation !== first.explanation;
  return isExplained ? [sibling.explanation] : [];
}

// src/report/home.ts
function ruleUrl(rule, { docsUrl }) {
  return `${docsUrl}/rules/${rule}.md`;
}

// src/report/markdown-finding.ts
var MOST_TRACE_STEPS = 12;
var MOST_LISTED_SIBLINGS = 50;
var BADGES = { error: "\u274C", warning: "\u26A0\uFE0F", notice: "\u2139\uFE0F" };
function encodePath(path) {
  return path.split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
function renderLine(place, links) {
  const label2 = code(`${place.file}:${place.line}`, 200);
  return links?.lineUrl ? `[${label2}](${links.lineUrl(place)})` : label2;
}
function renderGroup([finding2, ...siblings], { links, atOwnLine, fixes }) {
  return paragraphs(
    headline(finding2, atOwnLine ? "" : `${renderLine(finding2, links)}: `, links),
    finding2.explanation,
    renderTrace(finding2, links),
    renderScope(finding2),
    finding2.advice,
    fixes ?? paragraphs(...finding2.fixes.map((fix, position) => describeFix(fix, position > 0))),
    renderSiblings(finding2, siblings, links)
  );
}
function renderBrief([finding2, ...siblings], links) {
  const more = siblings.length > 0 ? ` (and ${siblings.length} more with the same cause)` : "";
  const brief = headline(finding2, `${renderLine(finding2, links)}: `, links) + more;
  return [brief, holdsIn(finding2)].filter(Boolean).join(" \xB7 ");
}
function holdsIn({ environments }) {
  return environments.length > 0 ? `It holds in ${listed(environments.map((name) => code(name)))}.` : "";
}
function describeFix({ title, safe, effect }, isAlternative) {
  const kind = safe ? "Safe fix" : "Fix";
  const label2 = isAlternative ? "Or" : kind;
  return `**${label2}:** ${title.replace(/\.$/, "")}. ${effect}`;
}
function paragraphs(...texts) {
  return texts.filter(Boolean).join("\n\n");
}
function folded(label2, content) {
  return `<details><summary>${label2}</summary>

${content}

</details>`;
}
function headline({ severity, title, rule }, place, links) {
  const ruleName = links?.home ? `[${code(rule)}](${ruleUrl(rule, links.home)})` : code(rule);
  return `${BADGES[severity]} ${place}**${title}** \xB7 ${severity} ${ruleName}`;
}
function renderTrace({ trace }, links) {
  const steps = trace.map((step) => `${renderLine(step, links)}: ${step.note}`);
  if (steps.length > MOST_TRACE_STEPS) {
    const omitted = steps.length - MOST_TRACE_STEPS + 1;
    steps.splice(MOST_TRACE_STEPS / 2, omitted, `\u2026 ${omitted} more steps \u2026`);
  }
  return steps.map((step, position) => `${position + 1}. ${step}`).join("\n");
}
function renderScope({ roots, environments, file, trace }) {
  const shownFolders = [file, ...trace.map((step) => step.file)].map((path) => posix.dirname(path));
  const names = (items) => listed(items.map((item2) => item2 === "." ? "the repository's top" : code(item2)));
  const parts = [
    roots.some((root) => !shownFolders.includes(root)) ? `from ${names(roots)}` : "",
    environments.length > 0 ? `with ${names(environments)}` : ""
  ].filter(Boolean);
  return parts.length > 0 ? `This happens when planning ${parts.join(" ")}.` : "";
}
function renderSiblings(first, siblings, links) {
  if (siblings.length === 0) return "";
  const items = siblings.slice(0, MOST_LISTED_SIBLINGS).map((sibling) => {
    const more = moreAbout(sibling, first, siblings.length);
    const text = paragraphs(renderBrief([sibling], links), ...more);
    return `- ${text.replace(/\n(?=.)/g, "\n  ")}`;
  });
  if (siblings.length > items.length) items.push(`- and ${siblings.length - items.length} more`);
  return `**With the same cause:**

${items.join("\n")}`;
}

// src/report/json.ts
function published(finding2) {
  const { title, explanation, advice, environments } = finding2;
  const fixes = finding2.fixes.map((fix) => ({ ...fix, withheld: void 0 }));
  const verdict2 = [`${title}.`, explanation, holdsIn(finding2)].filter(Boolean).join(" ");
  const message = `${verdict2}

${advice}`;
  return {
    rule: finding2.rule,
    severity: finding2.severity,
    file: finding2.file,
    line: finding2.line,
    column: finding2.column,
    endLine: finding2.endLine,
    endColumn: finding2.endColumn,
    message,
    fingerprint: finding2.fingerprint,
    trace: finding2.trace,
    fixes,
    roots: finding2.roots,
    environments
  };
}
function renderJson({ findings, skipped }) {
  return jsonText({ findings: findings.map(published), skipped });
}

// src/report/markdown.ts
var SEPARATOR = "\n\n---\n\n";
var ROOM_FOR_A_TAIL = 100;
function renderMarkdown(report, links, mostBytes = Infinity) {
  const notes = (items) => fit(
    items.map((item2) => [`- ${renderLine(item2, links)}: ${item2.text}`]),
    "\n",
    mostBytes / 10
  );
  const waivers = notes(report.waivers.map((waiver) => ({ ...waiver, text: waiver.note })));
  const skipped = notes(report.skipped.map((part) => ({ ...part, text: part.reason })));
  const heading = paragraphs(
    `## planahead: ${verdict(report)}`,
    report.roots.length > 0 && `Checked ${plural(report.roots.length, "root module")}.`
  );
  const ending = paragraphs(
    waivers && `### Suppressions and settings that this change adds

${waivers}`,
    skipped && folded(`${plural(report.skipped.length, "part")} not checked`, skipped)
  );
  const groups = groupByCause(report.findings).map(
    (group) => [renderGroup(group, { links }), renderBrief(group, links)]
  );
  const room = mostBytes - Buffer.byteLength(heading + ending) - ROOM_FOR_A_TAIL;
  return `${paragraphs(heading, fit(groups, SEPARATOR, room), ending)}
`;
}
function verdict({ findings, roots }) {
  if (findings.length > 0) return tally(findings);
  return roots.length > 0 ? "no findings" : "no Terraform to check";
}
function tally(findings) {
  return listed(
    SEVERITIES.flatMap((severity) => {
      const count = findings.filter((finding2) => finding2.severity === severity).length;
      return count > 0 ? [plural(count, severity)] : [];
    })
  );
}
function fit(items, separator, mostBytes) {
  let room = mostBytes - ROOM_FOR_A_TAIL;
  const take = (bytes) => {
    if (bytes > room) return false;
    room -= bytes;
    return true;
  };
  const named2 = items.filter(([full, brief = full]) => take(Buffer.byteLength(brief + separator)));
  const texts = named2.map(
    ([full, brief = full]) => take(Buffer.byteLength(full) - Buffer.byteLength(brief)) ? full : brief
  );
  const omitted = items.length - named2.length;
  return paragraphs(
    texts.join(separator),
    omitted > 0 && `There is no room here for ${omitted} more. The JSON report has them all.`
  );
}

// src/report/text.ts
import { styleText } from "node:util";

// src/report/wrap.ts
function wrap(markdown, width) {
  let isInBlock = false;
  return markdown.split("\n").flatMap((paragraph) => {
    const isFence = /^`{3,}\w*$/.test(paragraph);
    if (isFence) {
      isInBlock = !isInBlock;
      return [];
    }
    return isInBlock ? [paragraph] : wrapParagraph(paragraph, width);
  });
}
var WORD = /(?:(`+).*?\1(?!`)|\S)+/g;
function wrapParagraph(paragraph, width) {
  const rows = [];
  let row = "";
  for (const [word] of paragraph.matchAll(WORD)) {
    if (row === "") {
      row = word;
    } else if (row.length + word.length < width) {
      row += ` ${word}`;
    } else {
      rows.push(row);
      row = word;
    }
  }
  return [...rows, row];
}

// src/report/text.ts
var COLOURS = { error: "red", warning: "yellow", notice: "blue" };
var FEW_SKIPPED = 5;
var MOST_LINES = 4;
var LONGEST_LINE = 200;
var SHOWN_BEFORE_COLUMN = 20;
var ZERO_WIDTH = new RegExp("\\p{M}|\\p{Cf}", "gu");
var WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\uff01-\uff60]/gu;
function renderText(report, options) {
  const paint = (style, text) => options.colour ? styleText(style, text, { validateStream: false }) : text;
  const showSkipped = options.showSkipped || report.skipped.length <= FEW_SKIPPED;
  const skipped = showSkipped ? report.skipped.map(
    ({ file, line, reason: reason2 }) => `${paint("dim", "skipped")} ${printable(file)}:${line}: ${reason2}`
  ) : [];
  const parts = [
    ...inReportOrder(report.findings).map((group) => renderGroup2(group, options, paint)),
    skipped.join("\n"),
    summary(report, showSkipped)
  ];
  return withoutWorkflowCommands(`${parts.filter((part) => part !== "").join("\n\n")}
`);
}
function inReportOrder(findings) {
  const byFirst = new Map(groupByCause(findings).map((group) => [group[0], group]));
  return findings.map((it) => byFirst.get(it)).filter((group) => group !== void 0);
}
function summary({ findings, skipped, roots }, showSkipped) {
  const found = findings.length === 0 ? "No findings" : tally(findings);
  const checked = `${found} in ${plural(roots.length, "root module")}.`;
  if (skipped.length === 0) return checked;
  const hint = showSkipped ? "" : "; --skipped lists them";
  return `${checked} ${plural(skipped.length, "part")} could not be checked${hint}.`;
}
function howToApply({ safe, needsChoice }) {
  if (needsChoice) return "yours to choose";
  return safe ? "planahead fix" : "planahead fix --unsafe";
}
function renderGroup2([finding2, ...siblings], options, paint) {
  const { severity, rule, file, line, column, trace, fixes, environments } = finding2;
  const prose = (label2, text) => wrap(text, options.width - 8).map(
    (row, at) => `  ${paint("bold", (at === 0 ? label2 : "").padEnd(6))}${row}`.trimEnd()
  );
  const heading = paint([COLOURS[severity], "bold"], `${severity}[${rule}]`);
  const where = environments.length > 0 ? ` It holds in ${listed(environments.map(printable))}.` : "";
  return [
    `${heading}: ${paint("bold", finding2.title)}`,
    `  ${paint("dim", "-->")} ${printable(file)}:${line}:${column}`,
    ...excerpt(finding2, options, paint),
    ...prose("why:", finding2.explanation + where),
    ...trace.map(
      (step, at) => `        ${at + 1}. ${paint("cyan", `${printable(step.file)}:${step.line}`)} ${step.note}`
    ),
    ...prose("help:", finding2.advice),
    ...fixes.slice(0, 1).flatMap((fix) => prose("fix:", `${fix.title} (${howToApply(fix)})`)),
    ...siblings.length > 0 ? prose("also:", "With the same cause:") : [],
    ...siblings.flatMap((sibling) => [
      `        ${siblingLine(sibling, finding2, paint)}`,
      ...moreAbout(sibling, finding2, siblings.length).flatMap((text) => wrap(text, options.width - 10)).map((row) => `          ${row}`.trimEnd())
    ])
  ].join("\n");
}
function siblingLine(sibling, first, paint) {
  const { severity, rule, file, line, column, title } = sibling;
  const isAlike = severity === first.severity && rule === first.rule;
  return [
    paint("cyan", `${printable(file)}:${line}:${column}`),
    !isAlike && `${paint(COLOURS[severity], `${severity}[${rule}]`)}:`,
    (!isAlike || title !== first.title) && title
  ].filter(Boolean).join(" ");
}
function excerpt({ file, line, column, endLine, endColumn, severity, mayQuoteLines }, { sourceOf: sourceOf2 }, paint) {
  const source = mayQuoteLines ? sourceOf2(file) : void 0;
  if (!source) return [];
  const last = Math.min(endLine, line + MOST_LINES - 1);
  const gutter = (label2) => paint("dim", `${label2.padStart(String(last).length + 2)} |`);
  const shown = (characters) => printable(characters.join("")).replaceAll("	", "  ");
  const cells = (characters) => Array.from(shown(characters).replace(ZERO_WIDTH, "").replace(WIDE, "  ")).length;
  const rows = [];
  for (let number3 = line; number3 <= last; number3++) {
    const cut = number3 === line && column > LONGEST_LINE / 2 ? column - SHOWN_BEFORE_COLUMN : 0;
    const characters = Array.from(source.lineText(number3)).slice(cut, cut + LONGEST_LINE);
    rows.push(`${gutter(String(number3))} ${shown(characters)}`.trimEnd());
    if (number3 > line) continue;
    const before = characters.slice(0, column - 1 - cut);
    const marked = characters.slice(
      column - 1 - cut,
      line === endLine ? endColumn - 1 - cut : void 0
    );
    const carets = paint(COLOURS[severity], "^".repeat(Math.max(1, cells(marked))));
    rows.push(`${gutter("")} ${" ".repeat(cells(before))}${carets}`);
  }
  return last < endLine ? [...rows, `${gutter("")} \u2026`] : rows;
}

// src/run/report-paths.ts
function withPaths(report, rewrite) {
  const moved = (located) => ({
    ...located,
    file: rewrite(located.file)
  });
  return {
    ...report,
    findings: report.findings.map((finding2) => ({
      ...moved(finding2),
      trace: finding2.trace.map(moved),
      fixes: finding2.fixes.map((fix) => ({ ...fix, edits: fix.edits.map(moved) })),
      roots: finding2.roots.map(rewrite)
    })),
    skipped: report.skipped.map(moved),
    waivers: report.waivers.map(moved)
  };
}

// src/analysis/findings.ts
import { createHash } from "node:crypto";

// src/source/source-file.ts
var SourceFile = class {
  constructor(path, text, remote) {
    this.path = path;
    this.text = text;
    this.remote = remote;
  }
  path;
  text;
  remote;
  #lineStarts;
  /** Whether its lines end in a bare CR, as YAML allows. To git, such a file is a single line. */
  get hasBareCrEndings() {
    return !this.text.includes("\n") && this.text.includes("\r");
  }
  positionAt(offset) {
    const line = this.lineAt(offset);
    return { line, column: Array.from(this.text.slice(this.offsetAt(line, 1), offset)).length + 1 };
  }
  lineAt(offset) {
    const starts = this.lineStarts();
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = low + high + 1 >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low + 1;
  }
  offsetAt(line, column) {
    let offset = this.lineStarts()[line - 1] ?? this.text.length;
    for (let passed = 1; passed < column; passed++)
      offset += (this.text.codePointAt(offset) ?? 0) > 65535 ? 2 : 1;
    return offset;
  }
  /** The text of a line, without its ending. */
  lineText(line) {
    return this.text.slice(this.offsetAt(line, 1), this.offsetAt(line + 1, 1)).replace(/(?:\r?\n|\r)$/, "");
  }
  lineStarts() {
    if (this.#lineStarts) return this.#lineStarts;
    const ending = this.hasBareCrEndings ? "\r" : "\n";
    const starts = [0];
    for (let at = this.text.indexOf(ending); at >= 0; at = this.text.indexOf(ending, at + 1))
      starts.push(at + 1);
    this.#lineStarts = starts;
    return starts;
  }
};
function locate({ file, start, end }) {
  const last = file.positionAt(end);
  return { file: file.path, ...file.positionAt(start), endLine: last.line, endColumn: last.column };
}
function textOf({ file, start, end }) {
  return file.text.slice(start, end);
}
function contains(outer, inner) {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}
var withoutSpaces = (span) => textOf(span).replace(/\s/g, "");
var startOf = (file) => ({ file, start: 0, end: 0 });

// src/value/limits.ts
var LimitExceeded = class extends Error {
};
var FileRefused = class extends LimitExceeded {
};
var HEAVIEST_VALUE = 2e6;
function checkWeight(weight) {
  if (weight > HEAVIEST_VALUE)
    throw new LimitExceeded(
      "it makes a value of more than 2 million elements or 32 million characters"
    );
  return weight;
}

// src/support/memo.ts
function memo(store, key, make) {
  const known = store.get(key);
  if (known !== void 0 || store.has(key)) return known;
  const made = make();
  store.set(key, made);
  return made;
}

// src/value/type.ts
var ANY = { kind: "any" };
var STRING = { kind: "string" };
var NUMBER = { kind: "number" };
var BOOL = { kind: "bool" };
var listOf = (element) => ({ kind: "list", element });
var setOf = (element) => ({ kind: "set", element });
var mapOf = (element) => ({ kind: "map", element });
var tupleOf = (elements) => ({ kind: "tuple", elements });
var objectOf = (attributes) => ({
  kind: "object",
  attributes: new Map(attributes)
});
function isCollectionType(type) {
  return type.kind === "list" || type.kind === "set" || type.kind === "map";
}
function isPrimitiveType(type) {
  return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}
function isSequenceType(type) {
  return type.kind === "list" || type.kind === "set" || type.kind === "tuple";
}
function isMappingType(type) {
  return type.kind === "map" || type.kind === "object";
}
function innerTypes(type) {
  if (isCollectionType(type)) return [type.element];
  if (type.kind === "tuple") return type.elements;
  return type.kind === "object" ? [...type.attributes.values()] : [];
}
var objectsWithAny = /* @__PURE__ */ new WeakMap();
function hasAny(type) {
  if (isCollectionType(type)) return hasAny(type.element);
  if (type.kind === "tuple") return type.elements.some(hasAny);
  if (type.kind !== "object") return type.kind === "any";
  return memo(objectsWithAny, type, () => innerTypes(type).some(hasAny));
}
var requiredObjects = /* @__PURE__ */ new WeakMap();
function withoutOptional(type) {
  if (isCollectionType(type)) {
    const element = withoutOptional(type.element);
    return element === type.element ? type : { kind: type.kind, element };
  }
  if (type.kind === "tuple") return tupleOf(type.elements.map(withoutOptional));
  if (type.kind !== "object" || !type.optional) return type;
  return memo(
    requiredObjects,
    type,
    () => objectOf([...type.attributes].map(([name, inner]) => [name, withoutOptional(inner)]))
  );
}
function matches(a, b, anyFits) {
  if (a === b || anyFits && b?.kind === "any") return true;
  if (a.kind !== b?.kind) return false;
  if (isCollectionType(a)) return matches(a.element, b.element, anyFits);
  if (a.kind === "tuple") {
    const { elements } = b;
    return a.elements.length === elements.length && a.elements.every((element, index3) => matches(element, elements[index3], anyFits));
  }
  if (a.kind !== "object") return true;
  const { attributes } = b;
  if (a.attributes.size !== attributes.size) return false;
  for (const [name, type] of a.attributes)
    if (!matches(type, attributes.get(name), anyFits)) return false;
  return true;
}
var sameType = (a, b) => matches(a, b, false);
var conforms = (type, pattern) => matches(type, pattern, true);
function describeType(type) {
  if (!isCollectionType(type) || type.element.kind === "any") return type.kind;
  return `${type.kind} of ${type.element.kind}s`;
}
function elementType(type) {
  return isCollectionType(type) ? type.element : ANY;
}

// src/value/value.ts
var SENSITIVE = 1;
var EPHEMERAL = 2;
var MARKS = SENSITIVE | EPHEMERAL;
var DEEP_MARK_SHIFT = 2;
var HAS_UNKNOWN = 16;
var HAS_OPAQUE = 32;
var MAY_HIDE_UNKNOWN = 64;
var LOOSELY_TYPED = 128;
var FRACTIONAL = 256;
var INHERITED = MARKS << DEEP_MARK_SHIFT | HAS_UNKNOWN | HAS_OPAQUE | MAY_HIDE_UNKNOWN;
function string(value, origin) {
  return { kind: "string", flags: 0, weight: checkWeight(1 + (value.length >> 4)), origin, value };
}
function normalized(value, origin) {
  checkWeight(value.length >> 4);
  return string(value.normalize("NFC"), origin);
}
var number = (value, origin) => ({
  kind: "number",
  flags: 0,
  weight: 1,
  origin,
  value
});
var bool = (value, origin) => ({
  kind: "bool",
  flags: 0,
  weight: 1,
  origin,
  value
});
var nullOf = (type, origin) => ({
  kind: "null",
  flags: 0,
  weight: 1,
  origin,
  type
});
var failure = (fault) => ({
  kind: "error",
  flags: 0,
  weight: 1,
  origin: void 0,
  fault,
  node: void 0,
  others: []
});
var error = (reason2) => failure({ kind: "refused", reason: reason2, args: [] });
function sequence(kind, element, items, origin) {
  let flags = 0;
  let weight = 1;
  for (const item2 of items) {
    flags |= item2.flags;
    weight += item2.weight;
  }
  return {
    kind,
    flags: flags & INHERITED,
    weight: checkWeight(weight),
    origin,
    element,
    items,
    cachedType: void 0,
    cachedHash: 0
  };
}
function mapping(kind, element, entries, origin) {
  let flags = 0;
  let weight = 1;
  for (const item2 of entries.values()) {
    flags |= item2.flags;
    weight += item2.weight;
  }
  return {
    kind,
    flags: flags & INHERITED,
    weight: checkWeight(weight),
    origin,
    element,
    entries,
    cachedType: void 0,
    cachedHash: 0
  };
}
var tuple = (items, origin) => sequence("tuple", ANY, items, origin);
var list = (element, items) => sequence("list", element, items);
var object = (entries, origin) => mapping("object", ANY, entries, origin);
var map = (element, entries) => mapping("map", element, entries);
var isSequence = (value) => value.kind === "tuple" || value.kind === "list" || value.kind === "set";
var isMapping = (value) => value.kind === "object" || value.kind === "map";
var hasUnknown = (value) => (value.flags & HAS_UNKNOWN) !== 0;
var hasOpaque = (value) => (value.flags & HAS_OPAQUE) !== 0;
var mayHoldUnknown = (value) => (value.flags & (HAS_UNKNOWN | MAY_HIDE_UNKNOWN)) !== 0;
var isConcrete = (value) => (value.flags & (HAS_UNKNOWN | HAS_OPAQUE)) === 0;
var ownMarks = (value) => value.flags & MARKS;
var deepMarks = (value) => value.flags >> DEEP_MARK_SHIFT & MARKS;
var allMarks = (values) => values.reduce((marks, value) => marks | deepMarks(value), 0);
function withMarks(value, marks) {
  return marks === 0 || (value.flags & marks) === marks ? value : { ...value, flags: value.flags | marks | marks << DEEP_MARK_SHIFT };
}
var looselyTyped = (value) => ({
  ...value,
  flags: value.flags | LOOSELY_TYPED
});
function withoutMarks(value, marks) {
  const inner = allMarks(elementsOf(value)) << DEEP_MARK_SHIFT;
  return { ...value, flags: value.flags & ~(marks | marks << DEEP_MARK_SHIFT) | inner };
}
function elementsOf(value) {
  if (isSequence(value)) return value.items;
  return isMapping(value) ? [...value.entries.values()] : [];
}
function compareStrings(a, b) {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
function sortedEntries(value) {
  return [...value.entries].sort((a, b) => compareStrings(a[0], b[0]));
}
function kindOf(value) {
  if (value.kind === "null" || value.kind === "unknown" || value.kind === "opaque")
    return value.type.kind;
  return value.kind === "error" ? "any" : value.kind;
}
function typeOf(value) {
  switch (value.kind) {
    case "string":
      return STRING;
    case "number":
      return NUMBER;
    case "bool":
      return BOOL;
    case "null":
    case "unknown":
    case "opaque":
      return value.type;
    case "error":
      return ANY;
    default:
      return value.cachedType ??= containerType(value);
  }
}
function containerType(value) {
  if (value.kind === "tuple") return { kind: "tuple", elements: value.items.map(typeOf) };
  if (value.kind !== "object") return { kind: value.kind, element: value.element };
  const attributes = /* @__PURE__ */ new Map();
  for (const [name, item2] of value.entries) attributes.set(name, typeOf(item2));
  return { kind: "object", attributes };
}
var knownString = (value) => value?.kind === "string" ? value.value : void 0;

// src/syntax/walk.ts
function someChild(expression2, test) {
  switch (expression2.kind) {
    case "literal":
    case "longNumber":
    case "variable":
    case "splatItem":
      return false;
    case "template":
      return expression2.parts.some(test);
    case "templateLoop":
      return test(expression2.loop);
    case "wrapped":
      return test(expression2.inner);
    case "tuple":
      return expression2.items.some(test);
    case "object":
      return expression2.entries.some(({ key, value }) => test(key) || test(value));
    case "attribute":
      return test(expression2.source);
    case "index":
      return test(expression2.source) || test(expression2.key);
    case "splat":
      return test(expression2.source) || test(expression2.each);
    case "call":
      return expression2.args.some(test);
    case "unary":
      return test(expression2.operand);
    case "binary":
      return test(expression2.left) || test(expression2.right);
    case "conditional":
      return test(expression2.condition) || test(expression2.whenTrue) || test(expression2.whenFalse);
    case "for":
      return someChildOfFor(expression2, test);
  }
}
function someChildOfFor(loop, test) {
  if (test(loop.collection)) return true;
  if (loop.key && test(loop.key)) return true;
  if (test(loop.value)) return true;
  return loop.filter !== void 0 && test(loop.filter);
}
function childrenOf(expression2) {
  const children = [];
  someChild(expression2, (child) => {
    children.push(child);
    return false;
  });
  return children;
}
function someExpression(expression2, test) {
  const within2 = (node) => test(node) || someChild(node, within2);
  return within2(expression2);
}
function walk(expression2, visit) {
  someExpression(expression2, (node) => {
    visit(node);
    return false;
  });
}
function allAttributes(body) {
  return body.blocks.length === 0 ? body.attributes : [...body.attributes, ...body.blocks.flatMap(allAttributes)];
}
function attributeAround(body, span) {
  for (const attribute4 of body.attributes) if (contains(attribute4, span)) return attribute4;
  for (const block3 of body.blocks) {
    const attribute4 = attributeAround(block3, span);
    if (attribute4) return attribute4;
  }
  return void 0;
}
var MOST_SEARCHED = 24;
var indexes = /* @__PURE__ */ new WeakMap();
function attributeNamed({ attributes }, name) {
  if (attributes.length <= MOST_SEARCHED) return attributes.find((it) => it.name === name);
  return memo(indexes, attributes, () => indexByName(attributes)).get(name);
}
function indexByName(attributes) {
  return new Map(attributes.toReversed().map((it) => [it.name, it]));
}
function unwrap(expression2) {
  return expression2.kind === "wrapped" ? unwrap(expression2.inner) : expression2;
}
function literalString(expression2) {
  const inner = expression2 && unwrap(expression2);
  return inner?.kind === "literal" && typeof inner.value === "string" ? inner.value : void 0;
}
function fieldOf(node, key) {
  if (node?.kind !== "object") return void 0;
  return node.entries.findLast((entry) => scalarText(entry.key) === key)?.value;
}
function scalarText(node) {
  return node?.kind === "literal" && node.value !== null ? String(node.value) : void 0;
}
function usesName(expression2, name) {
  return expression2 !== void 0 && someExpression(expression2, (node) => node.kind === "variable" && node.name === name);
}
var isCallOf = (node, ...names) => node?.kind === "call" && names.includes(node.name);
var compactText = (node) => withoutSpaces(unwrap(node));

// src/config/references.ts
function referenceAt(expression2) {
  if (expression2.kind !== "attribute") return void 0;
  const { source, name } = expression2;
  if (source.kind === "variable")
    return isTwoPartPrefix(source.name) ? void 0 : `${source.name}.${name}`;
  if (source.kind !== "attribute" || source.source.kind !== "variable") return void 0;
  return isTwoPartPrefix(source.source.name) ? `${source.source.name}.${source.name}.${name}` : void 0;
}
var isTwoPartPrefix = (name) => name === "data" || name === "ephemeral";
function isReferenceTo(expression2, address) {
  return referenceAt(unwrap(expression2)) === address;
}
var referencesByExpression = /* @__PURE__ */ new WeakMap();
function referencesIn(expression2) {
  if (expression2.kind === "literal") return [];
  return memo(referencesByExpression, expression2, () => {
    const references = [];
    walk(expression2, (node) => {
      const address = referenceAt(node);
      if (address !== void 0) references.push({ address, node });
    });
    return references;
  });
}
function referencesInBody(body) {
  return allAttributes(body).flatMap((attribute4) => referencesIn(attribute4.value));
}
function mentions(expression2, address) {
  return referencesIn(expression2).some((reference) => reference.address === address);
}
function addressOf(expression2) {
  const node = unwrap(expression2);
  if (node.kind === "variable") return node.name;
  if (node.kind === "literal") return typeof node.value === "string" ? node.value : void 0;
  if (node.kind !== "attribute" && node.kind !== "index") return void 0;
  const start = addressOf(node.source);
  if (start === void 0) return void 0;
  if (node.kind === "attribute") return `${start}.${node.name}`;
  return `${start}[${node.key.kind === "literal" ? JSON.stringify(node.key.value) : "*"}]`;
}
function withoutKeys(address) {
  return address.replace(/\[("(?:[^"\\]|\\.)*"|[^\]]*)\]/g, "");
}
function withLocals(expression2, { locals }) {
  const expressions = /* @__PURE__ */ new Set([expression2]);
  for (const each of expressions) {
    for (const { address } of referencesIn(each)) {
      const local = address.startsWith("local.") && locals.get(address.slice("local.".length));
      if (local) expressions.add(local.value);
    }
  }
  return [...expressions];
}
function declaredAddresses(module) {
  const scopedReads = module.blocks.filter(({ type }) => type === "check").flatMap(({ blocks }) => blocks.filter(({ type }) => type === "data"));
  return /* @__PURE__ */ new Set([
    ...[...module.variables.keys()].map((name) => `var.${name}`),
    ...[...module.locals.keys()].map((name) => `local.${name}`),
    ...[...module.calls.values()].map(({ address }) => address),
    ...module.resources.keys(),
    ...scopedReads.map(({ labels }) => ["data", ...labels].join("."))
  ]);
}

// src/eval/resources/moves.ts
var LONGEST_MOVE_CHAIN = 50;
var STEP = /(module\.[^.[]+|(?:data\.)?[^.[]+\.[^.[]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?(?:\.|$)/gy;
function stepsOf(address) {
  const steps = [];
  for (let match = STEP.exec(address); match; match = STEP.exec(address))
    steps.push({ name: match[1] ?? "", suffix: match[2] ?? "" });
  return steps;
}
function addressFrom(steps) {
  return steps.map(({ name, suffix }) => name + suffix).join(".");
}
function addressIn(block3, name) {
  const attribute4 = attributeNamed(block3, name);
  return attribute4 && addressOf(attribute4.value);
}
var movesByModule = /* @__PURE__ */ new WeakMap();
function movesOf(module) {
  return memo(movesByModule, module, () => {
    const moves = { backward: /* @__PURE__ */ new Map(), forward: /* @__PURE__ */ new Map() };
    for (const block3 of module.blocks.filter(({ type }) => type === "moved")) {
      const from = addressIn(block3, "from");
      const to = addressIn(block3, "to");
      if (from === void 0 || to === void 0) continue;
      moves.backward.set(to, from);
      moves.forward.set(from, to);
    }
    return moves;
  });
}
function modulesAlong({ root, targets }, steps) {
  const modules = [root];
  for (const { name } of steps.slice(0, -1)) {
    const call2 = modules.at(-1)?.calls.get(name.slice("module.".length));
    const target = call2 && targets.get(call2);
    if (typeof target !== "object") break;
    modules.push(target);
  }
  return modules;
}
function movedWithin(moves, steps) {
  const address = addressFrom(steps);
  const results = [];
  for (const [at, { suffix }] of steps.entries()) {
    const instance = addressFrom(steps.slice(0, at + 1));
    const block3 = instance.slice(0, instance.length - suffix.length);
    const otherBlock = suffix === "" ? void 0 : moves.get(block3);
    if (otherBlock !== void 0 && !otherBlock.endsWith("]"))
      results.push(otherBlock + address.slice(block3.length));
    const otherInstance = moves.get(instance);
    if (otherInstance !== void 0) results.push(otherInstance + address.slice(instance.length));
  }
  return results.reverse();
}
var configurationsWithMoves = /* @__PURE__ */ new WeakMap();
function hasMoves(configuration) {
  return memo(
    configurationsWithMoves,
    configuration,
    () => configuration.modules.some((module) => movesOf(module).forward.size > 0)
  );
}
function movedAddresses(configuration, start, direction) {
  if (!hasMoves(configuration)) return [start];
  const addresses = /* @__PURE__ */ new Set([start]);
  for (const address of addresses) {
    if (addresses.size > LONGEST_MOVE_CHAIN) break;
    const steps = stepsOf(address);
    for (const [depth, module] of modulesAlong(configuration, steps).entries()) {
      const prefix = depth === 0 ? "" : `${addressFrom(steps.slice(0, depth))}.`;
      for (const moved of movedWithin(movesOf(module)[direction], steps.slice(depth)))
        addresses.add(prefix + moved);
    }
  }
  return [...addresses];
}
function isNamedByMove(configuration, steps) {
  const blockSteps = steps.map(
    (step, at) => at === steps.length - 1 ? { name: step.name, suffix: "" } : step
  );
  return modulesAlong(configuration, steps).some((module, depth) => {
    const block3 = addressFrom(blockSteps.slice(depth));
    const ends = [...movesOf(module).forward].flat();
    return ends.some((end) => end === block3 || end.startsWith(`${block3}[`));
  });
}
var hasOpaqueKey = (address) => /\[(\*|"[<#])/.test(address);

// src/analysis/new-findings.ts
var MOST_FORMER_NAMES = 50;
function fullAddress({ scope, address }) {
  return scope?.caller ? `${scope.path}.${address}` : address;
}
function formerNames(name, top, targets, changes) {
  const names = /* @__PURE__ */ new Set([name]);
  const replace2 = (whole, start, by) => {
    if (`${whole}.`.startsWith(`${start}.`) && names.size < MOST_FORMER_NAMES)
      names.add(by + whole.slice(start.length));
  };
  const inTop = (path) => path.replace(`${top.folder}/`, "");
  for (const { path, previousPath } of changes) {
    if (previousPath === void 0) continue;
    replace2(name, path, previousPath);
    replace2(name, inTop(path), inTop(previousPath));
  }
  for (const current of names) {
    for (const { module, prefix } of modulesAlong2(current, top, targets)) {
      for (const [to, from] of movesOf(module).backward)
        replace2(current, prefix + withoutKeys(to), prefix + withoutKeys(from));
    }
  }
  return [...names];
}
function* modulesAlong2(address, top, targets) {
  let module = top;
  let prefix = "";
  while (typeof module === "object") {
    yield { module, prefix };
    const name = /^module\.([^.]+)\./.exec(address.slice(prefix.length))?.[1];
    const call2 = module.calls.get(name ?? "");
    if (!call2) return;
    module = targets.get(call2);
    prefix += `${call2.address}.`;
  }
}
function causesAmong(findings, place, namesOf3) {
  const addresses = namesOf3(fullAddress(place));
  const atPlace = findings.filter(
    (it) => it.rule === place.rule && addresses.includes(fullAddress(it))
  );
  return new Set(atPlace.flatMap(({ causes }) => causes));
}
var keyOf = (rule, address, cause) => JSON.stringify([rule, address, cause]);
var placeOf = ({ span }) => `${span.file.path} ${span.start}`;
var lineOf = ({ span }) => textOf(span).split("\n", 1)[0] ?? "";
function newOrWorse(findings, before, namesOf3) {
  const byKey = /* @__PURE__ */ new Map();
  for (const finding2 of before) {
    for (const cause of finding2.causes)
      memo(byKey, keyOf(finding2.rule, fullAddress(finding2), cause), () => []).push(finding2);
  }
  const successors = /* @__PURE__ */ new Map();
  const wasThere = (finding2, cause) => {
    const keys2 = namesOf3(fullAddress(finding2)).flatMap(
      (address) => namesOf3(cause).map((name) => keyOf(finding2.rule, address, name))
    );
    const key = keyOf(finding2.rule, fullAddress(finding2), cause);
    const isFree = (old2) => (successors.get(key + placeOf(old2)) ?? placeOf(finding2)) === placeOf(finding2);
    const candidates = keys2.flatMap((it) => byKey.get(it) ?? []).filter((old2) => rankOf(old2.severity) <= rankOf(finding2.severity) && isFree(old2));
    const old = candidates.find((it) => lineOf(it) === lineOf(finding2)) ?? candidates[0];
    if (old) successors.set(key + placeOf(old), placeOf(finding2));
    return old !== void 0;
  };
  const oldLines = new Set(before.map(lineOf));
  const isRewritten = (finding2) => Number(!oldLines.has(lineOf(finding2)));
  const added = new Set(
    findings.toSorted((a, b) => isRewritten(a) - isRewritten(b)).filter((finding2) => finding2.causes.some((cause) => !wasThere(finding2, cause)))
  );
  return findings.filter((finding2) => added.has(finding2));
}

// src/analysis/findings.ts
var digest = (...parts) => createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
function withoutRepeats(trace) {
  return distinctBy(trace, ({ span, note }) => `${span.start} ${note}`);
}
function sharedCauseId({ culprit, sharedCause }, head) {
  if (culprit) return digest(head.realPath(culprit.file.path), culprit.start);
  return sharedCause === void 0 ? void 0 : digest(sharedCause);
}
function toFinding(found, fixes, settings, head) {
  const { rule, span, title, explanation, advice, planner } = found;
  const chosen = settings.severityOf(rule);
  const fingerprint = digest(
    rule,
    found.formerHome,
    fullAddress(found),
    found.causes.toSorted()[0]
  );
  return {
    rule,
    severity: chosen === void 0 || chosen === "off" ? found.severity : chosen,
    ...locate(span),
    title,
    explanation,
    advice,
    fingerprint,
    causeId: sharedCauseId(found, head) ?? fingerprint,
    trace: withoutRepeats(found.trace).map((step) => ({ ...locate(step.span), note: step.note })),
    fixes,
    roots: [found.home],
    environments: planner ? [planner.deployment.name] : [],
    mayQuoteLines: false
  };
}
function toSkipped({ span, note }) {
  return { file: span.file.path, line: span.file.lineAt(span.start), reason: note };
}
var byPlace = (a, b) => compareStrings(a.file, b.file) || a.line - b.line || a.column - b.column;
function mergeFindings(all) {
  const sorted = all.toSorted(
    (a, b) => byPlace(a, b) || compareStrings(a.rule, b.rule) || rankOf(a.severity) - rankOf(b.severity) || compareStrings(a.roots.join(), b.roots.join())
  );
  return withUniqueFingerprints(groupRepeats(withoutOutranked(sorted)).map(mergeGroup));
}
function withoutOutranked(findings) {
  const placeOf6 = ({ rule, file, line, column }) => JSON.stringify([rule, file, line, column]);
  const failing = new Set(findings.filter(({ severity }) => severity !== "notice").map(placeOf6));
  return findings.filter((it) => it.severity !== "notice" || !failing.has(placeOf6(it)));
}
function groupRepeats(findings) {
  const groups = [];
  const byKey = /* @__PURE__ */ new Map();
  for (const finding2 of findings) {
    const { rule, file, line, column, explanation, fingerprint, causeId } = finding2;
    const keys2 = [explanation, fingerprint, causeId].map(
      (what) => JSON.stringify([rule, file, line, column, what])
    );
    let group = keys2.map((key) => byKey.get(key)).find((it) => it !== void 0);
    if (group) {
      group.push(finding2);
    } else {
      group = [finding2];
      groups.push(group);
    }
    for (const key of keys2) byKey.set(key, group);
  }
  return groups;
}
var distinctSorted = (names) => [...new Set(names)].sort(compareStrings);
function mergeGroup(group) {
  const environments = distinctSorted(group.flatMap((finding2) => finding2.environments));
  const hasNamedEnvironment = environments.some((name) => name !== "");
  return {
    ...group[0],
    fixes: group[0].fixes.map((fix) => withRootsLeft(fix, group)),
    roots: distinctSorted(group.flatMap((finding2) => finding2.roots)),
    environments: hasNamedEnvironment ? environments.map((name) => name || "default") : []
  };
}
function withRootsLeft(fix, [first, ...others]) {
  const editsOf = (it) => JSON.stringify(it.edits);
  const roots = others.filter(({ fixes }) => fixes.length > 0 && !fixes.some((it) => editsOf(it) === editsOf(fix))).flatMap((finding2) => finding2.roots).filter((root) => !first.roots.includes(root));
  if (roots.length === 0) return fix;
  const names = listed(distinctSorted(roots).map((root) => code(root)));
  return { ...fix, effect: `${fix.effect} ${names} may need a further fix.` };
}
function withUniqueFingerprints(findings) {
  const uses = /* @__PURE__ */ new Map();
  return findings.map((finding2) => {
    const earlierUses = uses.get(finding2.fingerprint) ?? 0;
    uses.set(finding2.fingerprint, earlierUses + 1);
    if (earlierUses === 0) return finding2;
    const fingerprint = digest(finding2.fingerprint, earlierUses);
    const isOwnCause = finding2.causeId === finding2.fingerprint;
    return { ...finding2, fingerprint, causeId: isOwnCause ? fingerprint : finding2.causeId };
  });
}
function mergeSkipped(all) {
  const distinct2 = new Map(all.map((skipped) => [JSON.stringify(skipped), skipped]));
  return [...distinct2.values()].sort(
    (a, b) => compareStrings(a.file, b.file) || a.line - b.line || compareStrings(a.reason, b.reason)
  );
}

// src/config/affected.ts
import { posix as posix4 } from "node:path";

// src/config/file-names.ts
import { posix as posix2 } from "node:path";
var LOCK_FILE = ".terraform.lock.hcl";
var OPENTOFU_VERSION_FILE = ".opentofu-version";
var VENDOR_FILE = "Terrafile";
var isConfigFile = (path) => /(^|\/)[^./#][^/]*\.(tf|tofu)(\.json)?$/.test(path);
var isTofuFile = (path) => /\.tofu(\.json)?$/.test(path);
var isOverrideFile = (path) => /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(path);
var isVariableFile = (path) => /\.tfvars(\.json)?$/.test(path);
var isAutoLoaded = (path) => /((^|\/)terraform|\.auto)\.tfvars(\.json)?$/.test(path);
var isLocalSource = (source) => /^\.\.?([/\\]|$)/.test(source);
function resolvePath(folder, path) {
  const resolved2 = posix2.join(folder, path.replaceAll("\\", "/"), ".");
  return resolved2 === ".." || resolved2.startsWith("../") ? void 0 : resolved2;
}
function isWithin(path, folder) {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
var isHcl = ({ path }) => (isConfigFile(path) || isVariableFile(path) || path.endsWith(".hcl")) && !path.endsWith(".json");

// src/config/layout.ts
import { posix as posix3 } from "node:path";

// src/source/errors.ts
var UserError = class extends Error {
};
var UnreadableFile = class extends Error {
};
var NotText = class extends UnreadableFile {
  /** `garbled` has U+FFFD for each bad sequence. */
  constructor(garbled) {
    super("the file is not UTF-8 text; save it as UTF-8");
    this.garbled = garbled;
  }
  garbled;
};
var OUT_OF_MEMORY = /out of memory|allocation failed|(not|cannot) allocate/i;
function expectedFailure(error2) {
  if (error2 instanceof UserError) return error2.message;
  if (!(error2 instanceof Error)) return void 0;
  if ("syscall" in error2) return printable(error2.message);
  if (OUT_OF_MEMORY.test(error2.message))
    return `there is not enough memory (${printable(error2.message)})`;
  return void 0;
}

// src/config/scan.ts
var EXIT = /["'/\s]\.\.(?:\/\.\.)*(?:["']|\/(?<start>[^/"'$%*?{[\s]*)(?=(?:[^"\n]*(?<extension>\.(?:json|ya?ml))")?))|(?:dirname|split|regex|replace|trimsuffix)\([^\n]{0,40}?(?:abspath|path\.cwd)|dirname\(path\./g;
var COMPUTED_EXIT = /abspath|path\.cwd|dirname\(/;
var LOCAL_SOURCE = /source"?\s*[=:]\s*"(?<local>\.[^"\n]*)"/g;
var LANDMARK = new RegExp(
  [
    LOCAL_SOURCE,
    /(?<remote>\bmodule\s+"[^"\n]*"\s*\{)(?![^}]{0,400}?source\s*=\s*"\.)/,
    /\bvariable\s+"?(?<variable>[\w-]+)"?\s*\{/,
    /(?<backend>backend\s+"[\w-]+"|\bcloud)\s*\{/,
    /file(?:set|exists|md5|base64|(?:base64)?sha\d+)?\((?=(?<literal>\s*"(?:\$\{path\.\w+\})?[^"$\n]*")?)(?=(?:.{0,200}?(?<ending>\.\w+)")?)/
  ].map(({ source }) => source).join("|"),
  "g"
);
var decoder = new TextDecoder();
function textAt(revision, path) {
  try {
    return decoder.decode(revision.read(path));
  } catch (error2) {
    if (error2 instanceof UnreadableFile) return "";
    throw error2;
  }
}
function exitOf({ start = "", extension = "" }) {
  return { start, extension };
}
function exitsIn(text) {
  if (!text.includes("..") && !COMPUTED_EXIT.test(text)) return [];
  return [...text.matchAll(EXIT)].map(({ groups = {} }) => exitOf(groups));
}
function scanFile(revision, path) {
  const text = textAt(revision, path);
  const scan = {
    size: text.length,
    sources: [],
    variables: [],
    exits: [],
    extensionsRead: [],
    hasBackend: false,
    readsFiles: false,
    computesPaths: false
  };
  if (isVariableFile(path)) {
    const variables = path.endsWith(".json") ? Object.keys(jsonObject(text)) : assignedIn(text);
    return { ...scan, variables, exits: exitsIn(text) };
  }
  for (const { groups = {} } of text.matchAll(LANDMARK)) addLandmark(scan, groups);
  scan.exits = exitsIn(scan.sources.length > 0 ? text.replace(LOCAL_SOURCE, "") : text);
  if (!path.endsWith(".json")) return scan;
  const { variable, module } = jsonObject(text);
  const computesPaths2 = scan.computesPaths || module !== void 0;
  return { ...scan, variables: Object.keys(variable ?? {}), computesPaths: computesPaths2 };
}
function addLandmark(scan, landmark) {
  const { local, remote, variable, backend, literal: literal2, ending } = landmark;
  if (variable !== void 0) scan.variables.push(variable);
  else if (local !== void 0) scan.sources.push(local);
  else if (remote !== void 0) scan.computesPaths = true;
  else if (backend !== void 0) scan.hasBackend = true;
  else {
    scan.readsFiles = true;
    scan.computesPaths ||= literal2 === void 0;
    if (ending !== void 0) scan.extensionsRead.push(ending);
  }
}
function assignedIn(text) {
  const assignments = [...text.matchAll(/^([ \t]*)([A-Za-z_][\w-]*)[ \t]*=/gm)];
  return assignments.filter(([, indentation]) => indentation === assignments[0]?.[1]).map(([, , name = ""]) => name);
}
function jsonObject(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

// src/config/layout.ts
function scanLayout(revision, paths, shares) {
  const folders = /* @__PURE__ */ new Map();
  const folderAt = (path) => memo(folders, path, () => emptyFolder(path));
  const configFiles = paths.filter(isConfigFile);
  const variableFiles = paths.filter(isVariableFile);
  for (const path of configFiles) folderAt(posix3.dirname(path)).files.push(path);
  markLinked(folders, revision, shares?.layout);
  for (const path of variableFiles)
    (ownerOf(path, folders) ?? folderAt(posix3.dirname(path))).variableFiles.push(path);
  const isUnscanned = (path) => shares?.differ(path) ?? true;
  revision.prefetch([...configFiles, ...variableFiles].filter(isUnscanned));
  for (const folder of folders.values()) {
    const shared2 = shares?.layout.get(folder.path)?.scans;
    for (const path of [...folder.files, ...folder.variableFiles]) {
      const known = isUnscanned(path) ? void 0 : shared2?.get(path);
      folder.scans.set(path, known ?? scanFile(revision, path));
    }
    link(folder, folders, revision);
  }
  return folders;
}
function markLinked(folders, revision, head) {
  const links = head ? [] : revision.links();
  const targets = new Set(links.map((link2) => revision.realPath(link2)));
  for (const folder of folders.values()) {
    folder.isLinkedFrom = head?.get(folder.path)?.isLinkedFrom ?? folder.files.every((path) => targets.has(path));
  }
}
function isFragment(folder) {
  if (!folder.isLinkedFrom || folder.callers.size > 0) return false;
  const hasOwnValues = folder.variableFiles.some((path) => posix3.dirname(path) === folder.path);
  return !hasOwnValues && !anyScan(folder, ({ hasBackend: hasBackend2 }) => hasBackend2);
}
function emptyFolder(path) {
  return {
    path,
    files: [],
    variableFiles: [],
    scans: /* @__PURE__ */ new Map(),
    sources: /* @__PURE__ */ new Set(),
    callees: /* @__PURE__ */ new Set(),
    callers: /* @__PURE__ */ new Set()
  };
}
function configFilesIn(revision, folder) {
  return revision.list(folder).filter(({ name, isFolder }) => !isFolder && isConfigFile(name)).map(({ name }) => posix3.join(folder, name));
}
function link(folder, folders, revision) {
  for (const source of [...folder.scans.values()].flatMap(({ sources }) => sources)) {
    const written2 = resolvePath(folder.path, source);
    if (written2 === void 0 || folder.sources.has(written2)) continue;
    folder.sources.add(written2);
    const path = folders.has(written2) ? written2 : revision.realPath(written2);
    if (!folders.has(path) && !path.includes(".terraform/")) {
      const files = configFilesIn(revision, path);
      if (files.length > 0) folders.set(path, { ...emptyFolder(path), files });
    }
    const callee = folders.get(path);
    if (!callee || callee === folder) continue;
    folder.callees.add(callee);
    callee.callers.add(folder);
  }
}
function anyScan(folder, test) {
  return [...folder.scans.values()].some(test);
}
function ancestorsOf(folder) {
  return folder === "." ? [folder] : [folder, ...ancestorsOf(posix3.dirname(folder))];
}
function ownerOf(path, layout) {
  return ancestorsOf(posix3.dirname(path)).map((folder) => layout.get(folder)).find((folder) => folder !== void 0 && folder.files.length > 0);
}
function closure(start, direction) {
  const reached = new Set(start);
  for (const folder of reached) for (const next of folder[direction]) reached.add(next);
  return reached;
}

// src/config/affected.ts
function changedPaths(changes) {
  return new Set(
    changes.flatMap(
      ({ path, previousPath }) => previousPath === void 0 ? [path] : [path, previousPath]
    )
  );
}
function withAliases(paths, revision) {
  const given = [...paths];
  const real = [...given, ...given.map((path) => revision.realPath(path))];
  const aliases = revision.links().flatMap((link2) => {
    const target = revision.realPath(link2);
    return real.filter((path) => isWithin(path, target)).map((path) => posix4.join(link2, posix4.relative(`/${target}`, `/${path}`)));
  });
  return /* @__PURE__ */ new Set([...given, ...aliases]);
}
function foldersLoading(layout, paths) {
  const isLoaded = (path) => isConfigFile(path) || posix4.basename(path) === LOCK_FILE;
  const holders = new Set([...paths].filter(isLoaded).map((path) => posix4.dirname(path)));
  const others = [...paths].filter((path) => !isLoaded(path));
  const vendoring = others.filter((path) => posix4.basename(path) === VENDOR_FILE);
  const leadsThroughChange = (source) => holders.has(source) || others.some((path) => isWithin(source, path)) || !layout.has(source) && vendoring.some((path) => isWithin(source, posix4.dirname(path)));
  const versionFiles = others.filter((path) => posix4.basename(path) === OPENTOFU_VERSION_FILE);
  const isToolChosenAnew = (folder) => versionFiles.some((path) => isWithin(folder, posix4.dirname(path)));
  const changed = [...layout.values()].filter(
    ({ path, sources }) => holders.has(path) || isToolChosenAnew(path) || [...sources].some(leadsThroughChange)
  );
  return closure(changed, "callers");
}
function folderAtBase(folder, changes, base, head) {
  if (configFilesIn(base, folder.path).length > 0) return folder.path;
  const own = /* @__PURE__ */ new Set([...folder.files, ...folder.variableFiles]);
  const former = changes.flatMap(
    ({ path, previousPath }) => previousPath !== void 0 && own.has(path) && posix4.dirname(path) === folder.path ? [posix4.dirname(previousPath)] : []
  );
  const gone = former.filter((path) => !head.has(path));
  const votes = (path) => gone.filter((other) => other === path).length;
  return [...new Set(gone)].sort((a, b) => votes(b) - votes(a))[0] ?? folder.path;
}

// src/analysis/job.ts
var isInPlan = ({ planner }) => planner !== void 0;
function pathAtBase(path, changes) {
  return changes.find((change) => change.path === path)?.previousPath ?? path;
}
function withModified(changes, paths) {
  const unlisted = [...paths].filter((path) => !changes.some((change) => change.path === path));
  return [...changes, ...unlisted.map((path) => ({ status: "modified", path }))];
}
function jobFor(root, layout, base) {
  const formerFolder2 = base ? folderAtBase(root, base.changes, base.revision, layout) : root.path;
  return { folder: root.path, formerFolder: formerFolder2 };
}

// src/value/unknown.ts
var NOTHING_CERTAIN = {};
var NOT_NULL = { notNull: true };
function unknown(type, cause, refinement = NOTHING_CERTAIN) {
  let kept = refinement;
  if (type.kind === "any") kept = refinement.incomplete ? { incomplete: true } : NOTHING_CERTAIN;
  return {
    kind: "unknown",
    flags: HAS_UNKNOWN,
    weight: 1,
    origin: void 0,
    type,
    cause,
    refinement: kept
  };
}
function refined(type, cause, refinement) {
  const { notNull: notNull2, min, max } = refinement;
  if (!notNull2 || min === void 0 || min !== max) return unknown(type, cause, refinement);
  if (type.kind === "number") return number(min);
  if (!isCollectionType(type)) return unknown(type, cause, refinement);
  if (type.kind === "map")
    return min === 0 ? map(type.element, /* @__PURE__ */ new Map()) : unknown(type, cause, refinement);
  if (type.kind === "set" && min > 1) return unknown(type, cause, refinement);
  const element = unknown(
    type.element,
    cause,
    refinement.incomplete ? { incomplete: true } : void 0
  );
  return sequence(type.kind, type.element, Array(min).fill(element));
}
function causeOf(values) {
  const causes = /* @__PURE__ */ new Set();
  const collect = (value) => {
    if (value.kind === "unknown") causes.add(value.cause);
    else if (hasUnknown(value)) elementsOf(value).forEach(collect);
  };
  values.forEach(collect);
  const [first] = causes;
  return first && causes.size === 1 ? first : { kind: "join", causes: [...causes] };
}
function unknownFrom(type, inputs, refinement = NOTHING_CERTAIN) {
  return refined(type, causeOf(inputs), refinement);
}
function derivedUnknown(type, inputs, refinement = NOTHING_CERTAIN) {
  return unknownFrom(
    type,
    inputs,
    inputs.some(hasDoubtfulType) ? { ...refinement, incomplete: true } : refinement
  );
}
function withCause({ flags, origin, type, refinement }, cause) {
  return { kind: "unknown", flags, weight: 1, origin, type, cause, refinement };
}
function passedThrough(value, kind, span, subject) {
  const pass = (inner) => {
    if (!hasUnknown(inner)) return inner;
    if (inner.kind === "unknown")
      return withCause(inner, { kind, span, subject, from: inner.cause });
    if (isSequence(inner)) return { ...inner, items: inner.items.map(pass) };
    if (!isMapping(inner)) return inner;
    const entries = /* @__PURE__ */ new Map();
    for (const [name, item2] of inner.entries) entries.set(name, pass(item2));
    return { ...inner, entries };
  };
  return pass(value);
}
function hasDoubtfulType(value) {
  if (value.kind === "unknown") return value.refinement.incomplete === true;
  return hasOpaque(value) || (value.flags & LOOSELY_TYPED) !== 0 || hasUnknown(value) && elementsOf(value).some(hasDoubtfulType);
}

// src/value/fault.ts
var missingKey = (collection, key) => failure({ kind: "missingKey", collection, key });
function nullUsed(use, value, node) {
  return { ...failure({ kind: "null", use, value }), node };
}
function underKey(error2, key) {
  const { fault } = error2;
  if (key === void 0 || fault.kind !== "mismatch" && fault.kind !== "missingAttribute")
    return error2;
  return { ...error2, fault: { ...fault, path: [key, ...fault.path] } };
}
var allErrors = (error2) => [error2, ...error2.others];
function bothErrors(first, second) {
  if (!first) return second;
  const places2 = new Set(allErrors(first).map(({ node }) => node));
  const added = allErrors(second).filter(({ node }) => node && !places2.has(node));
  return added.length === 0 ? first : { ...first, others: [...first.others, ...added] };
}
function isCertain({ fault }) {
  switch (fault.kind) {
    case "possible":
      return false;
    case "refused":
      return fault.args.every(hasExactTypeThroughout);
    case "missingKey":
      return hasExactType(fault.collection);
    case "notCollection":
    case "mismatch":
      return hasExactType(fault.value);
    default:
      return true;
  }
}
function hasExactType(value) {
  if (value.kind === "unknown") return !hasDoubtfulType(value);
  if (value.kind !== "opaque") return true;
  const { operation, type } = value;
  if (operation.kind === "index" || operation.kind === "element")
    return type.kind !== "any" && hasExactTypeThroughout(operation.collection);
  return operation.kind === "symbol" ? type.kind !== "any" : isPrimitiveType(type);
}
function hasExactTypeThroughout(value) {
  if (isConcrete(value)) return true;
  return hasExactType(value) && elementsOf(value).every(hasExactTypeThroughout);
}

// src/value/operation.ts
var NAMES = {
  not: "!",
  conditional: "?",
  template: "template",
  index: "[]",
  splat: "[*]",
  key: "key",
  element: "element",
  listFor: "for",
  objectFor: "keyed by",
  filteredFor: "filtered",
  object: "keyed by",
  instances: "instances",
  unreadOutput: "output of",
  file: "file"
};
function nameOf(operation) {
  if ("name" in operation) return operation.name;
  return operation.kind === "binary" ? operation.operator : NAMES[operation.kind];
}
function operandsOf(operation) {
  switch (operation.kind) {
    case "symbol":
      return [];
    case "derived":
      return operation.dependencies;
    case "call":
      return operation.args;
    case "not":
      return [operation.operand];
    case "binary":
      return [operation.left, operation.right];
    case "conditional":
      return [operation.condition, operation.whenTrue, operation.whenFalse];
    case "template":
      return operation.parts;
    case "unreadOutput":
      return [string(operation.module), string(operation.output)];
    case "file":
      return operation.candidates ? [operation.path, operation.candidates] : [operation.path];
    default:
      return operandsOfCollectionOperation(operation);
  }
}
function operandsOfCollectionOperation(operation) {
  switch (operation.kind) {
    case "index":
      return [operation.collection, operation.key];
    case "splat":
      return operation.each ? [operation.source, operation.each] : [operation.source];
    case "key":
    case "element":
      return [operation.collection];
    case "listFor":
    case "objectFor":
      return [operation.key, operation.value, operation.collection, operation.filter];
    case "filteredFor":
      return [
        operation.certain,
        ...operation.uncertain.flatMap(({ filter, key, value }) => [filter, key, value])
      ];
    case "object":
      return [operation.opaqueKeys, operation.entries];
    case "instances":
      return [operation.repetition, string(operation.address), operation.samples];
  }
}

// src/value/opaque.ts
function opaque(type, name) {
  return opaqueFrom(type, { kind: "symbol", name });
}
function unevaluated(type, name) {
  return opaqueFrom(type, { kind: "symbol", name, isUnevaluated: true });
}
function opaqueFrom(type, operation, split) {
  const flags = operandsOf(operation).some(mayHoldUnknown) ? HAS_OPAQUE | MAY_HIDE_UNKNOWN : HAS_OPAQUE;
  return {
    kind: "opaque",
    flags,
    weight: 1,
    origin: void 0,
    type,
    operation,
    split,
    cachedHash: 0
  };
}
function opaqueCall(type, name, args, split) {
  return opaqueFrom(type, { kind: "call", name, args }, split);
}
function opaqueDerived(type, name, dependencies, split) {
  return opaqueFrom(type, { kind: "derived", name, dependencies }, split);
}
function writtenAs({ flags, type, operation, split, cachedHash }, origin) {
  return { kind: "opaque", flags, weight: 1, origin, type, operation, split, cachedHash };
}
function possiblyUnknown(value) {
  return { ...value, flags: value.flags | MAY_HIDE_UNKNOWN };
}
function isNeverNull({ operation }) {
  if (operation.kind === "call") return operation.name === "length" || operation.name === "can";
  return operation.kind === "binary" || operation.kind === "not" || operation.kind === "template";
}

// src/value/number.ts
var DECIMAL = /^[+-]?(\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;
var FINEST_FRACTION = 1024;
var LARGEST_WITH_FRACTION = 2 ** 30;
function parseNumber(text) {
  const digits = DECIMAL.exec(text)?.[1]?.replace(".", "").replace(/^0+/, "");
  if (digits === void 0) return void 0;
  const value = Number(text);
  const fits3 = digits.length <= 15 || !text.includes(".") && Number.isSafeInteger(value);
  return fits3 && Number.isFinite(value) ? number(value) : opaqueCall(NUMBER, "tonumber", [string(text)]);
}
function isExact(value) {
  return Number.isSafeInteger(value) || Math.abs(value) < LARGEST_WITH_FRACTION && Number.isInteger(value * FINEST_FRACTION);
}
function numberIfExact(result, operation) {
  const hasExactOperands = operandsOf(operation).every(
    (operand2) => operand2.kind !== "number" || isExact(operand2.value)
  );
  return hasExactOperands && isExact(result) ? number(result) : roundedNumber(result, operation);
}
function roundedNumber(estimate, operation) {
  const value = opaqueFrom(NUMBER, operation);
  if (operation.kind === "binary" && operation.operator === "%") return value;
  const operands = operandsOf(operation).flatMap((it) => it.kind === "number" ? it.value : []);
  const isClose = [estimate, ...operands].every((it) => Math.abs(it) < LARGEST_WITH_FRACTION);
  const isFarFromWhole = Math.abs(estimate - Math.round(estimate)) > 1 / FINEST_FRACTION;
  return isClose && isFarFromWhole ? { ...value, flags: value.flags | FRACTIONAL } : value;
}
function isFractional(value) {
  return value.kind === "number" ? !Number.isInteger(value.value) : (value.flags & FRACTIONAL) !== 0;
}

// src/value/cause.ts
function isSource(cause) {
  return cause.kind === "computed" || cause.kind === "guessed" || cause.kind === "impure";
}
function chainsOf(cause) {
  const chains = [];
  const seen = /* @__PURE__ */ new Set();
  const pending = [[cause, void 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [current, path] = next;
    if (seen.has(current)) continue;
    seen.add(current);
    if (current.kind === "join") {
      for (const inner of current.causes.toReversed()) pending.push([inner, path]);
    } else if (isSource(current)) {
      const steps = [];
      for (let link2 = path; link2; link2 = link2.next) steps.push(link2.step);
      chains.push({ source: current, steps });
    } else {
      pending.push([current.from, { step: current, next: path }]);
    }
  }
  return chains;
}
function sourceAddress(source) {
  return [source.module, source.subject, source.attribute].filter(Boolean).join(".");
}

// src/value/identity.ts
var LOW = 2 ** 32;
var WHOLE = 2 ** 52;
function finish(first, second) {
  const low = Math.imul(first ^ first >>> 16, 2246822507) ^ Math.imul(second ^ second >>> 13, 3266489909);
  const high = Math.imul(second ^ second >>> 16, 2146121005) ^ Math.imul(low ^ low >>> 15, 2221713035);
  return (high >>> 12) * LOW + (low >>> 0) || 1;
}
function hashText(text, seed) {
  let first = seed;
  let second = ~seed;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    first = Math.imul(first ^ unit, 2654435761);
    second = Math.imul((second ^ unit) + (first >>> 15), 1597334677);
  }
  return finish(first, second);
}
function combine(a, b) {
  const first = Math.imul(a ^ a >>> 15, 2654435761) + Math.imul(b / LOW | 0, 668265263);
  return finish(
    first ^ b,
    Math.imul(b ^ b >>> 14, 1597334677) + Math.imul(a / LOW | 0, 374761393) + first
  );
}
var joinHashes = /* @__PURE__ */ new WeakMap();
function hashCause(start) {
  let cause = start;
  while ("from" in cause) cause = cause.from;
  if (isSource(cause)) return hashText(sourceAddress(cause), 1);
  const { causes } = cause;
  return memo(
    joinHashes,
    cause,
    () => [...new Set(causes.map(hashCause))].reduce((sum2, hash) => (sum2 + hash) % WHOLE, 0)
  );
}
function hashAll(seed, values) {
  let hash = seed;
  for (const value of values) hash = combine(hash, hashOf(value));
  return hash;
}
function hashOf(value) {
  switch (value.kind) {
    case "string":
      return hashText(value.value, 2);
    case "number":
    case "bool":
      return hashText(String(value.value), 3);
    case "null":
    case "error":
      return hashText(value.kind, 4);
    case "unknown":
      return hashCause(value.cause);
    case "opaque":
      return value.cachedHash ||= hashAll(
        hashText(nameOf(value.operation), 5),
        operandsOf(value.operation)
      );
    default:
      return value.cachedHash ||= "items" in value ? hashAll(6, value.items) : hashEntries(value);
  }
}
function hashEntries({ entries }) {
  let sum2 = 7;
  for (const [key, item2] of entries) sum2 = (sum2 + combine(hashText(key, 2), hashOf(item2))) % WHOLE;
  return sum2;
}
function identityOf(value) {
  if (value.kind === "string") return JSON.stringify(value.value);
  if (value.kind === "number" || value.kind === "bool") return String(value.value);
  return value.kind === "opaque" && operandsOf(value.operation).length === 0 ? `<${nameOf(value.operation)}>` : `#${hashOf(value).toString(36)}`;
}

// src/value/set.ts
var RANK = { opaque: 1, unknown: 2, null: 3 };
var orderingTexts = /* @__PURE__ */ new WeakMap();
function orderingText(value) {
  if (isSequence(value) || isMapping(value))
    return memo(orderingTexts, value, () => containerOrderingText(value));
  if (value.kind === "bool") return value.value ? "T" : "F";
  if (value.kind === "null") return "~";
  return value.kind === "unknown" ? "?" : identityOf(value);
}
function containerOrderingText(value) {
  const label2 = (name) => value.kind === "map" ? `${JSON.stringify(name)}:` : "";
  const parts = isSequence(value) ? value.items.map(orderingText) : sortedEntries(value).map(([name, item2]) => label2(name) + orderingText(item2));
  const text = parts.map((part) => `${part};`).join("");
  if (value.kind === "map") return `{${text}}`;
  return value.kind === "list" || value.kind === "set" ? `[${text}]` : `<${text}>`;
}
function compareElements(a, b) {
  const first = RANK[a.kind] ?? 0;
  const second = RANK[b.kind] ?? 0;
  if (first > 0 || second > 0) return first - second;
  if (a.kind === "string" && b.kind === "string") return compareStrings(a.value, b.value);
  if (a.kind === "number" && b.kind === "number") return a.value - b.value;
  return compareStrings(orderingText(a), orderingText(b));
}
function set(element, items, origin) {
  const seen = /* @__PURE__ */ new Map();
  const collisions = [];
  const kept = items.filter((item2) => {
    if (hasUnknown(item2)) return true;
    const identity2 = identityOf(item2);
    const earlier = seen.get(identity2);
    if (earlier) collisions.push({ key: item2, earlier, later: item2 });
    else seen.set(identity2, item2);
    return !earlier;
  });
  const result = withMarks(
    sequence("set", element, kept.sort(compareElements), origin),
    allMarks(items)
  );
  return collisions.length > 0 ? { ...result, collisions } : result;
}
function hasUnknownLength(value) {
  return value.kind === "set" && value.items.length > 1 && hasUnknown(value);
}
function hasOpaqueLength(value) {
  return value.kind === "set" && value.items.length > 1 && hasOpaque(value);
}

// src/value/unify.ts
var PREFERRED = [
  "string",
  "number",
  "bool",
  "list",
  "tuple",
  "set",
  "map",
  "object",
  "any"
];
var MOST_CANDIDATES = 16;
function unify(types) {
  const [first] = types;
  if (!first) return ANY;
  if (types.every((type) => sameType(first, type))) return first;
  const kinds = new Set(types.map((type) => type.kind));
  const hasUntyped = kinds.delete("any");
  if (kinds.size === 1 && !types.some(isPrimitiveType))
    return hasUntyped ? ANY : unifyOneKind(first.kind, types);
  if (kinds.has("object") && kinds.has("tuple")) return void 0;
  if (kinds.size !== 2 || hasUntyped) return mostGeneral(types);
  return unifyMixed(types, "list", "tuple") ?? unifyMixed(types, "map", "object") ?? mostGeneral(types);
}
function unifyOneKind(kind, types) {
  if (kind === "list" || kind === "set" || kind === "map") return collectionOf(kind, types);
  return kind === "object" ? unifyObjects(types) : unifyTuples(types);
}
function collectionOf(kind, types) {
  const inner = types.flatMap(innerTypes);
  const element = unify(inner);
  if (!element || kind === "list" && element.kind === "any" && types.some(isMixedTuple))
    return void 0;
  return { kind, element };
}
function isMixedTuple(type) {
  return type.kind === "tuple" && unify(type.elements)?.kind === "any" && type.elements.some((element) => element.kind !== "any");
}
function unifyMixed(types, kind, written2) {
  if (!types.every((type) => type.kind === kind || type.kind === written2)) return void 0;
  const literals = types.filter((type) => type.kind === written2);
  const collection = literals.some((type) => innerTypes(type).length > 0) ? collectionOf(kind, literals) : void 0;
  return collection && unify([collection, ...types.filter((type) => type.kind === kind)]);
}
function byPreference(a, b) {
  if (a.kind === b.kind && isCollectionType(a)) return byPreference(a.element, elementType(b));
  return PREFERRED.indexOf(a.kind) - PREFERRED.indexOf(b.kind);
}
function mostGeneral(types) {
  for (const kind of PREFERRED) {
    const candidates = types.filter((type) => type.kind === kind).sort(byPreference);
    const found = candidates.slice(0, MOST_CANDIDATES).find((candidate) => types.every((type) => convertType(type, candidate)));
    if (found) return found;
  }
  return void 0;
}
function unifyObjects(types) {
  const objects = types.filter((type) => type.kind === "object");
  const names = [...objects[0]?.attributes.keys() ?? []];
  const alike = objects.every(
    ({ attributes: attributes2 }) => attributes2.size === names.length && names.every((name) => attributes2.has(name))
  );
  if (!alike) return collectionOf("map", types);
  const attributes = [];
  for (const name of names) {
    const unified = unify(objects.map((type) => type.attributes.get(name) ?? ANY));
    if (!unified) return void 0;
    attributes.push([name, unified]);
  }
  return objectOf(attributes);
}
function unifyTuples(types) {
  const rows = types.map(innerTypes);
  const [first = []] = rows;
  if (rows.some((row) => row.length !== first.length)) return collectionOf("list", types);
  const elements = first.map((_, index3) => unify(rows.map((row) => row[index3] ?? ANY)));
  return elements.every((element) => element !== void 0) ? tupleOf(elements) : void 0;
}
function convertType(from, target) {
  if (target.kind === "any") return from;
  if (from.kind === "any" || from === target) return withoutOptional(target);
  if (isCollectionType(target)) return convertCollectionType(from, target);
  if (target.kind === "tuple") return convertTupleType(from, target);
  if (target.kind === "object") return convertObjectType(from, target);
  if (from.kind === target.kind) return target;
  const involvesString = from.kind === "string" || target.kind === "string";
  return isPrimitiveType(from) && involvesString ? target : void 0;
}
function convertCollectionType(from, target) {
  const hasRightShape = target.kind === "map" ? isMappingType(from) : isSequenceType(from);
  if (!hasRightShape) return void 0;
  const inner = innerTypes(from).map((type) => convertType(type, target.element));
  if (!inner.every((type) => type !== void 0)) return void 0;
  if (inner.length === 0 || !hasAny(target.element)) return withoutOptional(target);
  const element = unify(inner);
  return element && { kind: target.kind, element };
}
function convertTupleType(from, target) {
  if (from.kind !== "tuple" || from.elements.length !== target.elements.length) return void 0;
  const elements = from.elements.map(
    (type, index3) => convertType(type, target.elements[index3] ?? ANY)
  );
  return elements.every((type) => type !== void 0) ? tupleOf(elements) : void 0;
}
function convertObjectType(from, target) {
  if (from.kind !== "object" && from.kind !== "map") return void 0;
  const attributes = [];
  for (const [name, wanted] of target.attributes) {
    const given = from.kind === "object" ? from.attributes.get(name) : from.element;
    const mayBeAbsent = target.optional?.has(name) && (!given || from.kind === "map");
    const type = (given && convertType(given, wanted)) ?? (mayBeAbsent && withoutOptional(wanted));
    if (!type) return void 0;
    attributes.push([name, type]);
  }
  return objectOf(attributes);
}

// src/value/convert.ts
var BOOLEANS = /* @__PURE__ */ new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false]
]);
function formatNumber(value) {
  const plain = String(value);
  return plain.includes("e") ? value.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 17 }) : plain;
}
function convert(value, target) {
  if (target.kind === "any" || value.kind === "error") return value;
  if (value.kind === target.kind && isPrimitiveType(target)) return value;
  if (value.kind === target.kind && isCollectionType(target) && alreadyHolds(value, target.element))
    return value;
  return withMarks(convertUnmarked(value, target), ownMarks(value));
}
function alreadyHolds(value, element) {
  return "element" in value && !hasAny(value.element) && (element.kind === "any" || sameType(value.element, element) && isPrimitiveType(element));
}
function mismatch(value, target) {
  return failure({ kind: "mismatch", path: [], value, target });
}
function convertUnmarked(value, target) {
  switch (value.kind) {
    case "null":
    case "opaque":
    case "unknown":
      return convertByType(value, target);
    case "string":
      return parseString(value, target);
    case "number":
      return target.kind === "string" ? string(formatNumber(value.value), value.origin) : mismatch(value, target);
    case "bool":
      return target.kind === "string" ? string(String(value.value), value.origin) : mismatch(value, target);
    default:
      return keepingCollisions(value, convertContainer(value, target));
  }
}
function convertByType(value, target) {
  const type = convertType(value.type, target);
  if (type && value.kind === "unknown")
    return refined(type, value.cause, convertRefinement(value, type));
  if (type) return type === value.type ? value : { ...value, type };
  return value.kind === "opaque" && mayHoldUnknown(value) ? { ...value, type: target } : mismatch(value, target);
}
function parseString(text, target) {
  const { value, origin } = text;
  const truth = BOOLEANS.get(value);
  if (target.kind === "bool" && truth !== void 0) return bool(truth, origin);
  const parsed2 = target.kind === "number" ? parseNumber(value) : void 0;
  return parsed2 ? { ...parsed2, origin } : mismatch(text, target);
}
function keepingCollisions({ collisions }, converted) {
  if (!collisions || !(isSequence(converted) || isMapping(converted))) return converted;
  return { ...converted, collisions: [...collisions, ...converted.collisions ?? []] };
}
function convertContainer(value, target) {
  if (isSequence(value) && (target.kind === "list" || target.kind === "set"))
    return toListOrSet(value, target.kind, target.element);
  if (value.kind === "tuple" && target.kind === "tuple") return toTuple(value, target);
  if (isMapping(value) && target.kind === "map") return toMap(value, target);
  return isMapping(value) && target.kind === "object" ? toObject(value, target) : mismatch(value, target);
}
function convertEach(items, target, keyAt) {
  const converted = [];
  for (const item2 of items) {
    const result = convert(item2, target);
    if (result.kind === "error") return underKey(result, keyAt?.(converted.length));
    converted.push(result);
  }
  return converted;
}
function convertElements(source, kind, target) {
  const items = isSequence(source) ? convertEach(source.items, target, (position) => position) : convertEach(source.entries.values(), target, (at) => [...source.entries.keys()][at]);
  if (!Array.isArray(items)) return items;
  if (items.length === 0 || !hasAny(target))
    return { element: target.kind === "any" ? source.element : withoutOptional(target), items };
  const unified = unifyElements(source, items, kind, target);
  if (unified) return unified;
  return hasDoubtfulType(source) ? { element: ANY, items } : mixedElements();
}
var mixedElements = () => error("all elements must have the same type");
function unifyElements(source, items, kind, target) {
  const element = target.kind === "any" ? commonType(source, items) : target;
  if (!element) return void 0;
  const converted = element === target ? items : convertEach(items, element);
  if (!Array.isArray(converted)) return void 0;
  const alike = ofOneType(converted);
  if (alike && !hasAny(element) || !unifiesAgain(source, kind, element)) return alike;
  const common = unify(converted.map(typeOf));
  const again = common && convertEach(converted, common);
  return Array.isArray(again) ? ofOneType(again) : void 0;
}
function commonType(source, items) {
  const types = items.map(typeOf);
  const common = unify(types);
  const isPartlyTyped = common?.kind === "any" && types.some((type) => type.kind !== "any");
  return isPartlyTyped && source.kind === "tuple" ? void 0 : common;
}
function unifiesAgain(source, kind, element) {
  if (kind === "map") return isCollectionType(element) || element.kind === "object";
  return kind === "list" && source.kind === "tuple";
}
function ofOneType(items) {
  const types = items.map(typeOf);
  const element = types.find((type) => type.kind !== "any") ?? ANY;
  if (!types.every((type) => type.kind === "any" || sameType(type, element))) return void 0;
  return {
    element,
    items: items.map(
      (item2, index3) => types[index3]?.kind === "any" ? convert(item2, element) : item2
    )
  };
}
var plainIfNull = (value) => value.kind === "null" ? nullOf(value.type, value.origin) : value;
function toListOrSet(value, kind, target) {
  const keepsType = kind === "list" && hasUnknownLength(value) && !hasDoubtfulType(value);
  if (keepsType && convertType(value.element, target))
    return unknownFrom({ kind, element: value.element }, [value]);
  const converted = convertElements(value, kind, target);
  if ("kind" in converted) return converted;
  const { element, items } = converted;
  if (kind === "set") return set(element, items.map(plainIfNull), value.origin);
  if (hasUnknownLength(value)) return unknownFrom({ kind, element }, [value]);
  return hasOpaqueLength(value) ? opaqueCall({ kind, element }, "tolist", [value]) : sequence(kind, element, items, value.origin);
}
function toMap(value, target) {
  const converted = convertElements(value, "map", target.element);
  if ("kind" in converted) return converted;
  const keys2 = [...value.entries.keys()];
  return mapping(
    "map",
    converted.element,
    new Map(converted.items.map((item2, index3) => [keys2[index3] ?? "", item2])),
    value.origin
  );
}
function toTuple(value, target) {
  if (value.items.length !== target.elements.length) return mismatch(value, target);
  const items = value.items.map((item2, index3) => convert(item2, target.elements[index3] ?? ANY));
  const failed = items.find((item2) => item2.kind === "error");
  return failed ? underKey(failed, items.indexOf(failed)) : tuple(items, value.origin);
}
function toObject(value, target) {
  const entries = /* @__PURE__ */ new Map();
  for (const [name, type] of target.attributes) {
    const given = value.entries.get(name);
    if (!given && !target.optional?.has(name))
      return failure({ kind: "missingAttribute", path: [], value, name });
    const converted = given ? convert(given, type) : nullOf(withoutOptional(type));
    if (converted.kind === "error") return underKey(converted, name);
    entries.set(
      name,
      converted.kind === "null" && ownMarks(converted) && !sameType(typeOf(value), target) ? plainIfNull(converted) : converted
    );
  }
  return object(entries, value.origin);
}
function convertRefinement({ type, refinement }, target) {
  if (type.kind === target.kind && (type.kind !== "set" || sameType(type, target)))
    return refinement;
  const { notNull: notNull2, incomplete } = refinement;
  if (!isCollectionType(target) || type.kind === "any") return { notNull: notNull2, incomplete };
  const exact = isCollectionType(type) ? void 0 : innerTypes(type).length;
  const min = exact ?? refinement.min;
  const max = exact ?? refinement.max;
  return {
    notNull: notNull2,
    incomplete,
    min: target.kind === "set" && min !== void 0 ? Math.min(min, 1) : min,
    max
  };
}

// src/value/describe.ts
var LONGEST = 100;
var HIDDEN = "a hidden value";
var HIDDEN_PART = "(hidden)";
var UNKNOWN_PART = "(known after apply)";
var OPAQUE_PART = "(not known here)";
var PLACEHOLDER_PARTS = [HIDDEN_PART, UNKNOWN_PART, OPAQUE_PART];
function describeValue(value) {
  return ownMarks(value) !== 0 ? HIDDEN : code(written(value), LONGEST);
}
function written(value) {
  if (ownMarks(value) !== 0) return HIDDEN_PART;
  switch (value.kind) {
    case "string":
      return JSON.stringify(value.value.slice(0, LONGEST * 2));
    case "number":
      return formatNumber(value.value);
    case "bool":
      return String(value.value);
    case "null":
    case "error":
      return value.kind;
    case "unknown":
      return UNKNOWN_PART;
    case "opaque":
      return value.origin ? textOf(value.origin) : OPAQUE_PART;
    default:
      return isSequence(value) ? `[${joinUntilFull(value.items, written)}]` : writtenMapping(value);
  }
}
function writtenMapping(value) {
  if (value.entries.size === 0) return "{}";
  const entry = ([key, item2]) => {
    const name = /^[\p{L}_][\p{L}\d_-]*$/u.test(key) ? key : JSON.stringify(key);
    return `${name} = ${written(item2)}`;
  };
  return `{ ${joinUntilFull(sortedEntries(value), entry)} }`;
}
function joinUntilFull(items, write) {
  let text = "";
  for (const item2 of items)
    if (text.length <= LONGEST) text += (text === "" ? "" : ", ") + write(item2);
  return text;
}

// src/secrets/names.ts
var SECRET_WORD = /(?:passw(?:or)?d|passphrase|secret|token|credential|(?:private|api|access|account|signing|license|encryption|master|auth|shared) ?key|connection ?string|webhook ur[li]|\b(?:pass|pwd|psk|pat|creds))s?\b/g;
var FACT = /\b(?:name|namespace|arn|id|identifier|description|type|version|ttl|expiry|expires|expiration|lifetime|duration|validity|timeout|age|days|hours|minutes|seconds|length|size|count|limit|path|file|filename|url|uri|endpoint|ref|prefix|suffix|policy|policies|rotation|enabled|region|location|tag|label|permission|scope|algorithm|format|manager|store|engine|spec|pattern|provider|header|unit|mode|audience|issuer)s?$/;
var DESCRIPTION = /\b(?:name|namespace|arn|id|description|type|version|ttl|days|length|path|prefix|region|tag|chart)s?$/;
var ADDRESS = /\b(?:url|uri|endpoint)s?$/;
var QUALIFIER = /^(?:max|min|num|number|enable|create|use|has|is|require|manage|allow)\b|\bhttp tokens$/;
var SETTING = /\b(?:env|environment|stage|workspace|project|app|application|service|cluster|domain|host|hostname|address|port|user|username|database|db|zone|account|bucket)s?$/;
var LONGEST_NAME = 200;
function wordsOf(name) {
  return name.slice(-LONGEST_NAME).replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().replace(/[^a-z]+/g, " ").trim();
}
function afterSecretWord(words2) {
  if (words2.search(SECRET_WORD) < 0) return void 0;
  const last = [...words2.matchAll(SECRET_WORD)].at(-1);
  return last && words2.slice(last.index + last[0].length);
}
var verdicts = /* @__PURE__ */ new Map();
var MOST_VERDICTS = 5e4;
function isSecretName(name) {
  if (verdicts.size > MOST_VERDICTS) verdicts.clear();
  return memo(verdicts, name, () => {
    const words2 = wordsOf(name);
    const rest = afterSecretWord(words2);
    return rest !== void 0 && !FACT.test(rest) && !QUALIFIER.test(words2);
  });
}
function isFactName(name) {
  const words2 = wordsOf(name);
  return afterSecretWord(words2) === void 0 ? DESCRIPTION.test(words2) : !isSecretName(name);
}
function isPublicName(name) {
  const words2 = wordsOf(name);
  return !isSecretName(name) && !ADDRESS.test(words2) && (FACT.test(words2) || SETTING.test(words2));
}
var VALUE_KEY = /^(?:v|val|\w*values?)$/i;
function isValueKey(key) {
  return VALUE_KEY.test(key);
}
function mayBeSecretEntry(key) {
  return isSecretName(key) || isValueKey(key);
}
function isSecretEntry(key, siblingTextsOf) {
  if (isSecretName(key)) return true;
  if (!isValueKey(key)) return false;
  return siblingTextsOf(key).some((text) => !text.includes(" ") && isSecretName(text));
}

// src/secrets/spelled.ts
var ASSIGNMENT = /(?<![\w.-])([\w.-]{3,80})(?:["']?[ \t]{0,80}=(?![=>])[ \t]{0,80}|["'][ \t]{0,80}:[ \t]{0,80}|:[ \t]{1,80})(?="([^"\n]+)"|'([^'\n]+)'|([^\s"',;&]+))/g;
var CREDENTIALS = [
  // A URL has a password, a token in place of a user, or a signature.
  /:\/\/[^\s:/@"]{0,80}:([^\s/@"]{1,200})@/g,
  /https:\/\/([\w-]{20,200})@/g,
  /[?&](?:sshkey|sig|(?:x-\w+-)?signature)=([^\s"'&]+)/gi,
  /\b(?:Bearer|Basic) (?=[a-zA-Z]*[\d._+/=-])([\w.~+/=-]{8,})/g,
  // These are the tokens of GitHub, GitLab and Slack.
  /\b((?:gh[pousr]_|github_pat_|glpat-|xox[abp]-)[\w-]{20,})/g
];
var NO_LITERAL = /^(?:[$%]\{|\(hidden\)|[{[(<|>]|[a-z_][\w-]*(?:\.[a-z_]|\(|\[)|(?:true|false|null|string|number|bool|any|yes|no|on|off|\d{1,3})$)/;
var LOOP_VARIABLE = /\s=\s*[a-z_]\w{0,2}$/;
var ARTICLE = /^(?:an?|the)$/i;
function isBareLiteral(start, word) {
  return !NO_LITERAL.test(word) && !ARTICLE.test(word) && !LOOP_VARIABLE.test(start + word);
}
function secretsSpelledIn(text) {
  const found = [];
  for (const pattern of CREDENTIALS) {
    if (text.search(pattern) < 0) continue;
    for (const [, secret = ""] of text.matchAll(pattern))
      if (!secret.startsWith("$")) found.push(secret);
  }
  for (const match of text.matchAll(ASSIGNMENT)) {
    const [start, name = "", doubleQuoted, singleQuoted, bare = ""] = match;
    const quoted2 = doubleQuoted ?? singleQuoted;
    const isLiteral2 = quoted2 === void 0 ? isBareLiteral(start, bare) : !/^\$\{[^}]*\}$/.test(quoted2);
    if (isLiteral2 && isSecretName(name)) found.push(quoted2 ?? bare);
  }
  return found;
}

// src/secrets/redactor.ts
import { posix as posix5 } from "node:path";

// src/secrets/secret-text.ts
var FEWEST_DIGITS = 5;
function isPunctuation(text) {
  return !/[\p{L}\p{N}]|\S{4}/u.test(text);
}
var SecretText = class {
  /** The expressions whose whole value is secret. */
  nodes = /* @__PURE__ */ new Set();
  /** No line that one of these touches may be shown. */
  spans = [];
  /** The files that hold one of the spans. */
  files = /* @__PURE__ */ new Set();
  strings = /* @__PURE__ */ new Set();
  addAll({ nodes, spans, strings }) {
    for (const node of nodes) this.nodes.add(node);
    for (const span of spans) this.addSpan(span);
    for (const text of strings) this.strings.add(text);
  }
  addSpan(span) {
    this.spans.push(span);
    this.files.add(span.file);
  }
  /** Returns whether the string or number could tell a reader anything. */
  addScalar(scalar, demand) {
    const text = String(scalar);
    if (text.trim() === "" || text === "true" || text === "false") return false;
    const isSmallNumber = typeof scalar === "number" && text.length < FEWEST_DIGITS;
    if (isSmallNumber && (demand.isByName || demand.mayBePublic)) return false;
    this.strings.add(text);
    return true;
  }
  addLiteral(node, demand) {
    const scalar = node.kind === "literal" ? node.value : textOf(node);
    if (scalar === null || typeof scalar === "boolean" || !this.addScalar(scalar, demand)) return;
    this.nodes.add(node);
    this.addSpan(node);
    this.strings.add(textOf(node).replace(/^"(.*)"$/s, "$1"));
  }
};

// src/secrets/redactor.ts
var CODE = /(?<!`)(`+)(?!`)([^]*?)(?<!`)\1(?!`)/g;
var ELLIPSIS = "\u2026";
var NAME_CHARACTER = /[\p{L}\p{N}_.-]/u;
var EMPTY = /^\s*(?:\{\}|\[\])?\s*$/;
function isTerm(ticks, content) {
  return ticks.length === 2 && !content.startsWith(" ");
}
function isDistinctive(secret) {
  if (secret.length >= 24) return true;
  const isOrdinary = /^[a-z_./ -]*$|^[A-Z]?[a-z]*$/.test(secret);
  return secret.length >= 6 && !isOrdinary;
}
function standsAlone(secret, before, after) {
  if (isPunctuation(secret))
    return /^$|["']$|\w(?:=|: )$/.test(before.slice(-3)) && /^(?:$|["'\s,;&])/.test(after);
  const isIndex = /^\d{1,3}$/.test(secret) && before.endsWith("[") && after.startsWith("]");
  return !isIndex && !NAME_CHARACTER.test(before.slice(-1) + after.charAt(0));
}
function sharedFolderLength(one2, other) {
  return Math.max(one2.slice(0, sharedLength(one2, other)).lastIndexOf("/"), 0);
}
function sharedLength(one2, other) {
  let length = 0;
  while (length < one2.length && one2[length] === other[length]) length++;
  return length;
}
function spellingsOf(secret) {
  const escaped = JSON.stringify(secret).slice(1, -1);
  const onOneLine2 = secret.replace(/\s+/g, (space) => space.includes("\n") ? " " : space);
  const inHcl = escaped.replace(/([$%])\{/g, "$1$1{");
  const inShell = escaped.replaceAll("'", "'\\''");
  const asPath = posix5.normalize(secret).replace(/^(?:\.\.\/)+(?=.)/, "");
  const spellings = /* @__PURE__ */ new Set([secret, onOneLine2, escaped, inHcl, inShell, asPath]);
  return Array.from(spellings, (it) => printable(it).trim());
}
var Redactor = class _Redactor {
  constructor(secrets) {
    this.secrets = secrets;
  }
  secrets;
  /** Each plan gives the same reasons for skipping, and many reasons have the same spans. */
  #shown = /* @__PURE__ */ new Map();
  #sorted;
  /**
   * Sorted, so that those which a text starts with can be found by bisection. A message with no code
   * span never needs them.
   */
  get #spellings() {
    if (this.#sorted) return this.#sorted;
    const telling = [...new Set(this.secrets)].filter((secret) => !EMPTY.test(secret));
    return this.#sorted = [...new Set(telling.flatMap(spellingsOf))].sort();
  }
  /**
   * Markdown, with each secret in its code spans and blocks replaced. Terms become plain spans.
   * `file` is printed beside the message, so a path that starts with its folders keeps them.
   */
  message(markdown, file = "") {
    return markdown.replace(CODE, (whole, ticks, content) => {
      if (isTerm(ticks, content)) return `\`${content}\``;
      const publicLength = sharedFolderLength(content, file);
      const shown = memo(
        this.#shown,
        `${publicLength} ${content}`,
        () => this.#withoutSecrets(content, publicLength)
      );
      if (shown === content) return whole;
      if (content.includes("\n")) return ticks + shown + ticks;
      return shown.trim() === HIDDEN_PART ? HIDDEN : code(shown.trim(), content.length * 10);
    });
  }
  /** Whether text that a fix writes holds a secret. */
  findsIn(text) {
    return this.#withoutSecrets(text) !== text;
  }
  /** Whether a line holds a secret that could not be there by chance. */
  findsCopyIn(line) {
    for (let at = 0; at < line.length; at++)
      if ([...this.#prefixesOf(line.slice(at))].some(isDistinctive)) return true;
    return false;
  }
  #withoutSecrets(text, publicLength = 0) {
    const shown = this.#withoutKnownSecrets(text, publicLength);
    const spelled = new _Redactor(secretsSpelledIn(shown));
    return spelled.#withoutKnownSecrets(shown).replaceAll(`"${HIDDEN_PART}"`, HIDDEN_PART);
  }
  /** A secret stays only if all of it lies in the text's public start. */
  #withoutKnownSecrets(text, publicLength = 0) {
    if (this.#spellings.length === 0) return text;
    let shown = "";
    for (let at = 0; at < text.length; ) {
      const length = this.#secretAt(text, at);
      if (length > 0 && at + length > publicLength) {
        shown += HIDDEN_PART;
        at += length;
        continue;
      }
      const kept = PLACEHOLDER_PARTS.find((it) => text.startsWith(it, at)) ?? text.charAt(at);
      shown += kept;
      at += kept.length;
    }
    return shown;
  }
  /** The length of the longest secret that starts at an offset, or 0. */
  #secretAt(text, at) {
    const startsWord = !NAME_CHARACTER.test(text.charAt(at - 1));
    const rest = text.slice(at);
    if (this.#isShortenedSecret(rest, startsWord)) return rest.trimEnd().length;
    for (const secret of this.#prefixesOf(rest)) {
      if (isDistinctive(secret)) return secret.length;
      if (standsAlone(secret, text.slice(0, at), rest.slice(secret.length))) return secret.length;
    }
    return 0;
  }
  #isShortenedSecret(rest, startsWord) {
    const trimmed3 = rest.trimEnd();
    if (!trimmed3.endsWith(ELLIPSIS) || trimmed3 === ELLIPSIS) return false;
    const start = trimmed3.slice(0, -ELLIPSIS.length);
    const next = this.#spellings[this.#countBefore(start)];
    return next?.startsWith(start) === true && (startsWord || isDistinctive(start));
  }
  /** The secrets that a text starts with, longest first. */
  *#prefixesOf(text) {
    for (let start = text; start !== ""; ) {
      const position = this.#countBefore(start);
      if (this.#spellings[position] === start) yield start;
      const before = this.#spellings[position - 1] ?? "";
      start = start.slice(0, sharedLength(before, start));
    }
  }
  #countBefore(text) {
    let low = 0;
    let high = this.#spellings.length;
    while (low < high) {
      const middle = low + high >> 1;
      if ((this.#spellings[middle] ?? "") < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
};

// src/secrets/gate.ts
var AFTER_NOUN = new RegExp(`(?<=\\b(?:key|string|number|instance|file) )${HIDDEN}`, "g");
var Gate = class {
  /** All paths are real paths in `head`. */
  constructor(roots, head) {
    this.roots = roots;
    this.head = head;
  }
  roots;
  head;
  #redactorsByFile = /* @__PURE__ */ new Map();
  #redactorsByRoots = /* @__PURE__ */ new Map();
  #lineTests = /* @__PURE__ */ new Map();
  finding(finding2) {
    const { file, line, endLine, refusals } = finding2;
    return {
      ...finding2,
      title: capitalised(this.#message(finding2.title, file)),
      explanation: capitalised(this.#message(finding2.explanation, file)),
      advice: this.#message(finding2.advice, file),
      trace: finding2.trace.map((step) => ({ ...step, note: this.#message(step.note, file) })),
      fixes: finding2.fixes.map((fix) => this.#fix(fix, file)),
      ...refusals && { refusals: refusals.map((text) => this.#message(text, file)) },
      mayQuoteLines: this.mayShowLines(file, line, endLine)
    };
  }
  skipped(skipped) {
    return { ...skipped, reason: this.#message(skipped.reason, skipped.file) };
  }
  /** A suppression's reason is free text, and may repeat a secret of any root that reads it. */
  waiver(waiver) {
    const redactor = this.#redactorOf(({ lines }) => lines.has(waiver.file));
    return { ...waiver, note: redactor.message(waiver.note) };
  }
  mayShowLines(path, first, last) {
    const mayShowLine = memo(this.#lineTests, path, () => this.#lineTestFor(path));
    for (let line = first; line <= last; line++) if (!mayShowLine(line)) return false;
    return true;
  }
  #lineTestFor(path) {
    const secretLines = this.roots.flatMap(({ lines }) => lines.get(path) ?? []);
    if (secretLines.length === 0) return () => false;
    const source = new SourceFile(path, new TextDecoder().decode(this.head.read(path)));
    const verdicts6 = /* @__PURE__ */ new Map();
    return (line) => memo(verdicts6, line, () => {
      if (secretLines.some((lines) => lines.has(line))) return false;
      const text = source.lineText(line);
      return secretsSpelledIn(text).length === 0 && !this.#redactorFor(path).findsCopyIn(text);
    });
  }
  #message(markdown, file) {
    return this.#redactorFor(file).message(markdown, file).replace(AFTER_NOUN, code(HIDDEN_PART));
  }
  #fix(fix, file) {
    const title = this.#message(fix.title, file);
    const effect = this.#message(fix.effect, file);
    if (this.#mayShowEdits(fix.edits, file)) return { ...fix, title, effect };
    return { ...fix, title, effect, edits: [], withheld: new WithheldEdits(fix.edits) };
  }
  /** A suggestion shows whole lines, from a file's first edit to its last. */
  #mayShowEdits(edits, reportedIn) {
    const redactor = this.#redactorFor(reportedIn);
    return edits.every((edit, at) => {
      const { file, line, text } = edit;
      const previous = edits[at - 1];
      const first = previous?.file === file ? previous.endLine : line;
      return this.mayShowLines(file, first, lastLineOf(edit)) && !redactor.findsIn(text);
    });
  }
  /** What one root keeps secret stays so where another reports on the same file. */
  #redactorFor(file) {
    return memo(
      this.#redactorsByFile,
      file,
      () => this.#redactorOf(({ reportedFiles }) => reportedFiles.has(file))
    );
  }
  #redactorOf(isChosen) {
    return memo(this.#redactorsByRoots, this.roots.map(isChosen).join(), () => {
      const secrets = this.roots.filter(isChosen).flatMap(({ strings }) => [...strings]);
      return new Redactor(secrets);
    });
  }
};
function lastLineOf({ line, endLine, endColumn }) {
  return endColumn === 1 && endLine > line ? endLine - 1 : endLine;
}
function capitalised(sentence) {
  return sentence.replace(/^a hidden/, "A hidden");
}

// src/source/text.ts
import { isUtf8 } from "node:buffer";
var ENCRYPTED_OR_LFS = /^(\0GITCRYPT|U2FsdGVk|\$ANSIBLE_VAULT|-----BEGIN (PGP MESSAGE|AGE)|\{\s*"data": "ENC\[|version https:\/\/git-lfs)/;
var decoder2 = new TextDecoder();
function readSource(revision, path, remote) {
  const bytes = revision.read(path);
  if (!bytes) return void 0;
  if (ENCRYPTED_OR_LFS.test(Buffer.from(bytes.subarray(0, 64)).toString("latin1")))
    throw new UnreadableFile("the file is encrypted, or kept in Git LFS");
  if (!isUtf8(bytes)) throw new NotText(new SourceFile(path, decoder2.decode(bytes), remote));
  return new SourceFile(path, decoder2.decode(bytes), remote);
}

// src/settings/settings.ts
var SETTINGS_FILE = ".planahead.yml";
function nameOf2({ files, workspace }) {
  return [files.join(" + "), workspace && `workspace ${workspace}`].filter(Boolean).join(", ");
}
var DEFAULTS = {
  severityOf: () => void 0,
  ignores: () => false,
  deploymentsOf: () => void 0
};
async function loadSettings(revision) {
  const file = readSettingsFile(revision);
  if (!file) return DEFAULTS;
  const [{ parseSettings }, { settingsFrom }] = await Promise.all([
    import("./settings-file-PZ35EEEV.js"),
    import("./matching-7R7Y7DY7.js")
  ]);
  return settingsFrom(parseSettings(file));
}
function readSettingsFile(revision) {
  try {
    return readSource(revision, SETTINGS_FILE);
  } catch (error2) {
    throw error2 instanceof UnreadableFile ? new UserError(`${SETTINGS_FILE}: ${error2.message}`) : error2;
  }
}

// src/syntax/hcl/lexer.ts
var SYMBOLS = [
  "...",
  "::",
  "=>",
  "==",
  "!=",
  "<=",
  ">=",
  "&&",
  "||",
  "(",
  ")",
  "[",
  "]",
  "=",
  ",",
  ".",
  ":",
  "?",
  "!",
  "<",
  ">",
  "+",
  "-",
  "*",
  "/",
  "%"
];
var NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
var NUMBER2 = /\d+(?:\.*(?:[eE][-+]?)?\d+)*/y;
var HEREDOC_START = /<<-?([\p{ID_Start}_][\p{ID_Continue}-]*)\r?\n/uy;
var QUOTED_TEXT = /[^"\\$%\r\n]*/y;
var UNQUOTED_TEXT = /[^$%\n]*/y;
var SYMBOLS_BY_FIRST_CODE = Array.from(
  { length: 128 },
  (_, code2) => SYMBOLS.filter((symbol) => symbol.charCodeAt(0) === code2)
);
var SPACE = 32;
var TAB = 9;
function isSpace(code2) {
  return code2 === SPACE || code2 === TAB;
}
var Lexer = class _Lexer {
  constructor(text, offset = 0) {
    this.text = text;
    this.end = offset;
  }
  text;
  /** The current token is held in these fields, which saves making an object for each. */
  type = "newline";
  start = 0;
  end;
  mode = "code";
  outerModes = [];
  heredocMarkers = [];
  static ofTemplateFile(text) {
    const lexer = new _Lexer(text);
    lexer.mode = "templateFile";
    return lexer;
  }
  /** Whether the next token is part of a template, or of the code inside one. */
  get isInTemplate() {
    return this.mode !== "code" || this.outerModes.includes("sequence");
  }
  next() {
    const { mode } = this;
    if (mode === "quoted") return this.readQuoted();
    if (mode === "heredoc" || mode === "templateFile") return this.readLines(mode);
    return this.readCode();
  }
  token(type, start, end) {
    this.type = type;
    this.start = start;
    this.end = end;
    return type;
  }
  open(mode, type, start, end) {
    this.outerModes.push(this.mode);
    this.mode = mode;
    return this.token(type, start, end);
  }
  close(type, start, end) {
    if (this.mode === "heredoc") this.heredocMarkers.pop();
    this.mode = this.outerModes.pop() ?? "code";
    return this.token(type, start, end);
  }
  /** Where a match that begins at `start` ends, or `start` if there is none. */
  matchEnd(pattern, start) {
    pattern.lastIndex = start;
    return pattern.test(this.text) ? pattern.lastIndex : start;
  }
  /** Where the line's ending begins, or the end of the text. */
  lineEnd(from) {
    const end = this.text.indexOf("\n", from);
    if (end < 0) return this.text.length;
    return end > from && this.text[end - 1] === "\r" ? end - 1 : end;
  }
  readCode() {
    const { text } = this;
    let start = this.end;
    while (start < text.length && isSpace(text.charCodeAt(start))) start++;
    if (start === text.length) return this.token("end", start, start);
    switch (text[start]) {
      case "\n":
        return this.token("newline", start, start + 1);
      case '"':
        return this.open("quoted", "quote", start, start + 1);
      case "{":
        return this.open("code", "{", start, start + 1);
      case "}":
        return this.close(this.mode === "sequence" ? "sequenceEnd" : "}", start, start + 1);
      case "#":
        return this.token("comment", start, this.lineEnd(start));
      case "/":
        return this.readSlash(start);
      default:
        return this.readHeredocStart(start) ?? this.readSymbol(start) ?? this.readOther(start);
    }
  }
  readSymbol(start) {
    const candidates = SYMBOLS_BY_FIRST_CODE[this.text.charCodeAt(start)];
    const symbol = candidates?.find((candidate) => this.text.startsWith(candidate, start));
    return symbol && this.token(symbol, start, start + symbol.length);
  }
  readOther(start) {
    const { text } = this;
    const nameEnd = this.matchEnd(NAME, start);
    if (nameEnd > start) return this.token("name", start, nameEnd);
    const numberEnd = this.matchEnd(NUMBER2, start);
    if (numberEnd > start) return this.token("number", start, numberEnd);
    if (text.startsWith("\r\n", start)) return this.token("newline", start, start + 2);
    if (text.startsWith("~}", start) && this.mode === "sequence") {
      return this.close("sequenceEnd", start, start + 2);
    }
    return this.token("invalid", start, start + 1);
  }
  readSlash(start) {
    const { text } = this;
    if (text[start + 1] === "/") return this.token("comment", start, this.lineEnd(start));
    if (text[start + 1] !== "*") return this.token("/", start, start + 1);
    const end = text.indexOf("*/", start + 2);
    if (end < 0) return this.token("unclosed", start, text.length);
    return this.token("comment", start, end + 2);
  }
  readHeredocStart(start) {
    if (this.text[start] !== "<") return void 0;
    HEREDOC_START.lastIndex = start;
    const marker = HEREDOC_START.exec(this.text)?.[1];
    if (marker === void 0) return void 0;
    this.heredocMarkers.push(marker);
    return this.open("heredoc", "heredoc", start, HEREDOC_START.lastIndex);
  }
  readQuoted() {
    const { text } = this;
    for (let at = this.end; ; at += this.textLength(at)) {
      at = this.matchEnd(QUOTED_TEXT, at);
      const character = text[at];
      if (character === '"') return this.close("templateEnd", at, at + 1);
      if (character === void 0 || character === "\n" || character === "\r") {
        return this.close("unclosed", at, at);
      }
      if (character === "\\") {
        if (text[at + 1] === '"' || text[at + 1] === "\\") at++;
      } else if (text[at + 1] === "{") {
        return this.openSequence(at);
      }
    }
  }
  readLines(mode) {
    const { text } = this;
    for (let at = this.end; at < text.length; at += this.textLength(at)) {
      if (mode === "heredoc" && this.isClosingMarker(at)) {
        return this.close("templateEnd", at, this.lineEnd(at));
      }
      at = this.matchEnd(UNQUOTED_TEXT, at);
      if (text[at] !== "\n" && text[at + 1] === "{") return this.openSequence(at);
    }
    return this.close(mode === "heredoc" ? "unclosed" : "templateEnd", text.length, text.length);
  }
  /** The marker must stand alone on a line, and that line must have an ending. */
  isClosingMarker(at) {
    if (this.text[at - 1] !== "\n") return false;
    const end = this.lineEnd(at);
    return end < this.text.length && this.text.slice(at, end).trim() === this.heredocMarkers.at(-1);
  }
  /** The escapes `$${` and `%%{` are passed whole, so that they open no sequence. */
  textLength(at) {
    return this.text.startsWith("$${", at) || this.text.startsWith("%%{", at) ? 3 : 1;
  }
  openSequence(start) {
    const type = this.text[start] === "$" ? "${" : "%{";
    const length = this.text[start + 2] === "~" ? 3 : 2;
    return this.open("sequence", type, start, start + length);
  }
};
function hclComments(text) {
  const comments = [];
  const lexer = new Lexer(text);
  while (lexer.next() !== "end") {
    if (lexer.type === "comment") comments.push({ start: lexer.start, end: lexer.end });
  }
  return comments;
}

// src/syntax/parse-error.ts
var MAX_PARSE_ERRORS = 20;
var ParseError = class extends Error {
  constructor(span, message) {
    super(message);
    this.span = span;
  }
  span;
};
function attempt(parse2) {
  try {
    return parse2();
  } catch (error2) {
    if (error2 instanceof ParseError) return error2;
    throw error2;
  }
}

// src/syntax/yaml/scalar-text.ts
var BLOCK_WORD_END = /[ \t\r\n]|:(?![^ \t\r\n])|$/g;
var FLOW_WORD_END = /[ \t\r\n,?[\]{}]|:(?![^ \t\r\n])|$/g;
var BLANKS = /[ \t\r\n]*/y;
var SPACES = / */y;
var REST_OF_LINE = /[^\r\n]*/y;
var LINE_BREAK = /\r\n?|\n/y;
var DOCUMENT_MARKER = /(?<=[\r\n])(?:---|\.\.\.)(?![^ \t\r\n])/y;
var BLOCK_HEADER = /[|>]([-+][1-9]?|[1-9][-+]?|)[ \t]*(#[^\r\n]*)?(?![^\r\n])/y;
var ESCAPE_OR_BLANKS = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[\r\n][ \t\r\n]*|[^])|[ \t\r\n]+/g;
var ESCAPED = {
  0: "\0",
  a: "\x07",
  b: "\b",
  t: "	",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
  e: "\x1B",
  N: "\x85",
  _: "\xA0",
  L: "\u2028",
  P: "\u2029",
  "	": "	",
  " ": " ",
  '"': '"',
  "'": "'",
  "/": "/",
  "\\": "\\"
};
function errorAt(file, start, message) {
  return new ParseError({ file, start, end: start + 1 }, message);
}
function skip(pattern, text, start) {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}
function countLineBreaks(text) {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}
function foldBlanks(blanks) {
  const breaks = countLineBreaks(blanks);
  if (breaks === 0) return blanks;
  return breaks === 1 ? " " : "\n".repeat(breaks - 1);
}
function foldLines(text) {
  return /[\r\n]/.test(text) ? text.replace(/[ \t\r\n]+/g, foldBlanks) : text;
}
function plainScalar(file, start, indent) {
  const { text } = file;
  if ("%@`".includes(text.charAt(start))) throw errorAt(file, start, "This value needs quotes.");
  const wordEnd = indent === void 0 ? FLOW_WORD_END : BLOCK_WORD_END;
  let end = start;
  let next = start;
  do {
    wordEnd.lastIndex = next;
    const stop = wordEnd.exec(text)?.index ?? text.length;
    if (stop === next) break;
    end = stop;
    next = skip(BLANKS, text, end);
  } while (next > end && continuesPlain(text, end, next, indent ?? -1));
  return { value: foldLines(text.slice(start, end)), end };
}
function continuesPlain(text, end, next, indent) {
  if (text[next] === "#") return false;
  let lineStart = next;
  while (text[lineStart - 1] === " " || text[lineStart - 1] === "	") lineStart--;
  if (lineStart === end) return true;
  const column = skip(SPACES, text, lineStart) - lineStart;
  return column > indent && skip(DOCUMENT_MARKER, text, next) === next;
}
function quotedScalar(file, start) {
  const { text } = file;
  const quote2 = text[start];
  const escape = quote2 === '"' ? "\\" : "''";
  let at = start + 1;
  for (; at < text.length; at++) {
    if (text[at] === escape[0] && text.startsWith(escape, at)) at++;
    else if (text[at] === quote2) break;
  }
  if (at >= text.length) throw errorAt(file, start, "A quote is not closed.");
  const content = text.slice(start + 1, at);
  if (quote2 === "'") return { value: foldLines(content).replaceAll("''", "'"), end: at + 1 };
  if (!content.includes("\\")) return { value: foldLines(content), end: at + 1 };
  const value = content.replace(ESCAPE_OR_BLANKS, (match, offset) => {
    const meaning = match.startsWith("\\") ? unescape(match.slice(1)) : foldBlanks(match);
    if (meaning === void 0) throw errorAt(file, start + 1 + offset, "Invalid escape sequence.");
    return meaning;
  });
  return { value, end: at + 1 };
}
function unescape(escape) {
  if (/^[\r\n]/.test(escape)) return "\n".repeat(countLineBreaks(escape) - 1);
  if (escape.length === 1) return ESCAPED[escape];
  const point = parseInt(escape.slice(1), 16);
  const isCharacter = point < 55296 || point > 57343 && point <= 1114111;
  return isCharacter ? String.fromCodePoint(point) : void 0;
}
function blockScalar(file, start, parentIndent, onComment) {
  const { text } = file;
  BLOCK_HEADER.lastIndex = start;
  const header = BLOCK_HEADER.exec(text);
  if (!header) throw errorAt(file, start, "A block scalar must begin on the next line.");
  const [{ length }, indicators = "", comment] = header;
  const headerEnd = start + length;
  if (comment) onComment?.({ start: headerEnd - comment.length, end: headerEnd });
  const statedIndent = Number(indicators.replace(/[-+]/, ""));
  const indent = statedIndent > 0 ? Math.max(parentIndent, 0) + statedIndent : Math.max(firstIndent(text, headerEnd), parentIndent + 1, 1);
  const { lines, end, trailingBreaks } = blockLines(text, headerEnd, indent);
  const content = text[start] === ">" ? foldBlock(lines) : lines.join("\n");
  if (indicators.includes("-")) return { value: content, end };
  if (indicators.includes("+")) return { value: content + "\n".repeat(trailingBreaks), end };
  return { value: content !== "" && trailingBreaks > 0 ? `${content}
` : content, end };
}
function firstIndent(text, headerEnd) {
  let most = 0;
  let at = headerEnd;
  while (text[at] === "\n" || text[at] === "\r") {
    const lineStart = at + 1;
    at = skip(SPACES, text, lineStart);
    most = Math.max(most, at - lineStart);
  }
  return most;
}
function blockLines(text, headerEnd, indent) {
  const lines = [];
  let end = headerEnd;
  let trailingBreaks = -1;
  let filledLines = 0;
  for (let at = headerEnd; at < text.length; ) {
    const lineStart = skip(LINE_BREAK, text, at);
    trailingBreaks++;
    at = skip(REST_OF_LINE, text, lineStart);
    const spacesEnd = skip(SPACES, text, lineStart);
    if (spacesEnd < at && spacesEnd - lineStart < indent) break;
    lines.push(text.slice(lineStart + indent, at));
    if (at > lineStart + indent) {
      end = at;
      trailingBreaks = 0;
      filledLines = lines.length;
    }
  }
  return { lines: lines.slice(0, filledLines), end, trailingBreaks: Math.max(trailingBreaks, 0) };
}
function foldBlock(lines) {
  const isText = (line) => /^[^ \t]/.test(line);
  const parts = [];
  let previous = "";
  let breaks = "";
  for (const line of lines) {
    if (line !== "") {
      parts.push(isText(previous) && isText(line) ? foldBlanks(breaks) : breaks, line);
      previous = line;
      breaks = "";
    }
    breaks += "\n";
  }
  return parts.join("");
}

// src/syntax/yaml/lexer.ts
var REST_OF_LINE2 = /[^\r\n]*/y;
var DOCUMENT_MARKER2 = /(?:---|\.\.\.)(?![^ \t\r\n])/y;
var ANCHOR = /[&*][\w-]+(?![^ \t\r\n?:,\]}%@`])/y;
var TAG = /![^ \t\r\n]*/y;
var BLANK = /[ \t\r\n]|$/y;
var YamlLexer = class {
  constructor(file, onComment) {
    this.file = file;
    this.onComment = onComment;
  }
  file;
  onComment;
  offset = 0;
  lineStart = 0;
  startsLine = true;
  /** How many brackets are open. */
  flowLevel = 0;
  /** The column of the innermost block collection. Its scalars' lines are indented further. */
  indent = -1;
  /** The column at which a mapping begins if a `:` follows. */
  keyColumn = 0;
  mayStartKey = true;
  next() {
    this.skipBlanks();
    const { offset: start, startsLine } = this;
    const column = start - this.lineStart;
    if (startsLine || this.mayStartKey) this.keyColumn = column;
    const isIndented = startsLine && this.flowLevel === 0 && start < this.file.text.length;
    const hasIllegalTab = isIndented && this.file.text.slice(this.lineStart, start).includes("	");
    const type = this.typeAt(start, column);
    const { value, end } = this.read(type, start);
    this.track(type, column);
    this.offset = end;
    this.startsLine = false;
    return { type, start, end, value, column, startsLine, hasIllegalTab };
  }
  skipBlanks() {
    const { text } = this.file;
    for (; ; ) {
      const character = text[this.offset];
      if (character === "#") {
        const { end } = this.match(REST_OF_LINE2, this.offset);
        this.onComment?.({ start: this.offset, end });
        this.offset = end;
      } else if (character === "\n" || character === "\r") {
        this.lineStart = ++this.offset;
        this.startsLine = true;
      } else if (character === " " || character === "	") {
        this.offset++;
      } else {
        return;
      }
    }
  }
  typeAt(start, column) {
    const { text } = this.file;
    const character = text[start];
    if (character === void 0) return "end";
    if (column === 0 && character === "%") return "directive";
    if (column === 0 && this.matches(DOCUMENT_MARKER2, start))
      return character === "-" ? "---" : "...";
    if (character === "-" || character === "?" || character === ":") {
      return this.isIndicator(character, start) ? character : "plain";
    }
    return TYPE_BY_FIRST_CHARACTER.get(character) ?? "plain";
  }
  /** These characters can also begin a plain scalar, as in `-1`. */
  isIndicator(character, start) {
    return this.matches(BLANK, start + 1) || this.flowLevel > 0 && character !== "-";
  }
  read(type, start) {
    const { file } = this;
    switch (type) {
      case "plain":
        return plainScalar(file, start, this.flowLevel > 0 ? void 0 : this.indent);
      case "quoted":
        return quotedScalar(file, start);
      case "literal":
      case "folded":
        if (this.flowLevel > 0) throw this.error(start, "A block scalar cannot be in brackets.");
        return blockScalar(file, start, this.indent, this.onComment);
      case "anchor":
      case "alias":
        return this.match(ANCHOR, start);
      case "tag":
        return this.match(TAG, start);
      case "directive":
        return this.match(REST_OF_LINE2, start);
      case "end":
        return { value: "", end: start };
      default:
        return { value: type, end: start + type.length };
    }
  }
  /** Follows the brackets and the indentation, which decide where later scalars end. */
  track(type, column) {
    if (type === "[" || type === "{") this.flowLevel++;
    if (type === "]" || type === "}") this.flowLevel--;
    if (type === "---") this.indent = -1;
    this.mayStartKey = type === "-" || type === "?" || type === ":";
    if (this.mayStartKey && this.flowLevel === 0) {
      this.indent = type === ":" ? this.keyColumn : column;
    }
  }
  matches(pattern, start) {
    pattern.lastIndex = start;
    return pattern.test(this.file.text);
  }
  match(pattern, start) {
    if (!this.matches(pattern, start)) throw this.error(start, "Invalid anchor name.");
    return { value: this.file.text.slice(start, pattern.lastIndex), end: pattern.lastIndex };
  }
  error(start, message) {
    return new ParseError({ file: this.file, start, end: start + 1 }, message);
  }
};
var TYPE_BY_FIRST_CHARACTER = /* @__PURE__ */ new Map([
  ["[", "["],
  ["]", "]"],
  ["{", "{"],
  ["}", "}"],
  [",", ","],
  ['"', "quoted"],
  ["'", "quoted"],
  ["|", "literal"],
  [">", "folded"],
  ["&", "anchor"],
  ["*", "alias"],
  ["!", "tag"]
]);
function yamlComments(text) {
  const comments = [];
  const lexer = new YamlLexer(new SourceFile("", text), (comment) => comments.push(comment));
  attempt(() => {
    let token = lexer.next();
    while (token.type !== "end") token = lexer.next();
  });
  return comments;
}

// src/settings/suppressions.ts
var MARKER = "planahead-ignore:";
var HCL_FILE = /\.(tf|tofu|tfvars|hcl)$/;
var YAML_FILE = /\.ya?ml$/;
var knownSuppressions = /* @__PURE__ */ new WeakMap();
var knownLastLines = /* @__PURE__ */ new WeakMap();
function isSuppressed(file, body, rule, line) {
  return suppressionsIn(file).some(
    ({ rules, target }) => target <= line && rules.includes(rule) && covers(file, body, target, line)
  );
}
function canHoldSuppressions(path) {
  return HCL_FILE.test(path) || YAML_FILE.test(path);
}
function suppressionsIn(file) {
  return memo(
    knownSuppressions,
    file,
    () => canHoldSuppressions(file.path) && file.text.includes(MARKER) ? findSuppressions(file) : []
  );
}
function findSuppressions(file) {
  const comments = YAML_FILE.test(file.path) ? yamlComments(file.text) : hclComments(file.text);
  const lineComments = comments.filter(({ start }) => !file.text.startsWith("/*", start));
  const suppressions = [];
  let below = { start: -1, target: 0 };
  for (const { start, end } of lineComments.reverse()) {
    const line = file.lineAt(start);
    let target = line;
    if (file.text.slice(file.offsetAt(line, 1), start).trim() === "") {
      const next = nextWord(file.text, end);
      target = next === below.start ? below.target : file.lineAt(next);
    }
    below = { start, target };
    const request = parseRequest(file.text.slice(start, end));
    if (request) suppressions.push({ line, target, ...request });
  }
  return suppressions.reverse();
}
function parseRequest(comment) {
  const request = /(?:#|\/\/)\s*planahead-ignore:(.*)/.exec(comment)?.[1];
  if (request === void 0) return void 0;
  const [beforeReason = "", ...reason2] = request.split("--");
  const [names = ""] = beforeReason.split(/#|\/\//, 1);
  const rules = names.split(",").map((name) => name.trim()).filter((name) => name !== "");
  return { rules, reason: reason2.join("--").trim() };
}
function nextWord(text, offset) {
  const word = /\S/g;
  word.lastIndex = offset;
  return word.exec(text)?.index ?? text.length;
}
function covers(file, body, target, line) {
  if (line === target) return true;
  if (YAML_FILE.test(file.path)) return isNestedUnder(file, target, line);
  if (!body) return false;
  const lastLine = memo(knownLastLines, body, () => lastLines(body)).get(target);
  return line <= (lastLine ?? target);
}
function lastLines(top) {
  const lines = /* @__PURE__ */ new Map();
  const add = ({ file, start, end }) => {
    const line = file.lineAt(start);
    lines.set(line, Math.max(lines.get(line) ?? line, file.lineAt(end - 1)));
  };
  const visit = ({ attributes, blocks }) => {
    [...attributes, ...blocks].forEach(add);
    blocks.forEach(visit);
    for (const { value } of attributes) {
      walk(value, (expression2) => {
        if (expression2.kind === "object") expression2.entries.forEach(add);
        if (expression2.kind === "tuple") expression2.items.forEach(add);
        if (expression2.kind === "call") expression2.args.forEach(add);
      });
    }
  };
  visit(top);
  return lines;
}
function isNestedUnder(file, target, line) {
  const depthOf = (text) => text.search(/\S/) + (/^\s*-(\s|$)/.test(text) ? 0.5 : 0);
  const depth = depthOf(file.lineText(target));
  for (let next = target + 1; next <= line; next++) {
    const text = file.lineText(next);
    if (!/^\s*(#|$)/.test(text) && depthOf(text) <= depth) return false;
  }
  return true;
}

// src/settings/waivers.ts
async function addedWaivers(base, head, changes) {
  const files = changes.filter(
    ({ status, path }) => status !== "removed" && canHoldSuppressions(path)
  );
  head.prefetch(files.map(({ path }) => path));
  const marked = files.map(({ path, previousPath = path }) => ({ previousPath, comments: commentsIn(head, path) })).filter(({ comments: comments2 }) => comments2.length > 0);
  base.prefetch(marked.map(({ previousPath }) => previousPath));
  const comments = marked.flatMap(
    ({ previousPath, comments: comments2 }) => without(comments2, commentsIn(base, previousPath))
  );
  return [...await settingChanges(base, head, changes), ...comments].map(
    ({ file, line, note }) => ({ file, line, note })
  );
}
function commentsIn(revision, path) {
  try {
    const file = readSource(revision, path);
    if (!file) return [];
    return suppressionsIn(file).filter(({ rules }) => rules.length > 0).map(({ line, target, rules, reason: reason2 }) => ({
      file: path,
      line,
      note: `Suppresses ${listed(
        rules.map((rule) => code(rule)),
        rules.length
      )}${reason2 ? `: ${code(reason2)}` : ", with no reason given"}`,
      // The identity includes the code, so moving a comment to another block counts as adding
      // one.
      identity: JSON.stringify([
        rules.toSorted(),
        file.lineText(target).replace(/(#|\/\/)\s*planahead-ignore:.*|\s/g, "")
      ])
    }));
  } catch (error2) {
    if (error2 instanceof UnreadableFile) return [];
    throw error2;
  }
}
async function settingChanges(base, head, changes) {
  const names = [SETTINGS_FILE, head.realPath(SETTINGS_FILE)];
  const isChanged = changes.some(
    ({ path, previousPath = path }) => names.includes(path) || names.includes(previousPath)
  );
  if (!isChanged) return [];
  const [before, after] = await Promise.all([settingsIn(base), settingsIn(head)]);
  if (after instanceof UserError) throw after;
  const old = before instanceof UserError ? [] : before;
  const removed = without(old, after).map(({ note }) => ({
    file: SETTINGS_FILE,
    line: 1,
    note: `No longer ${note}`
  }));
  return [
    ...without(after, old).map((setting) => ({ ...setting, note: `Now ${setting.note}` })),
    ...removed
  ];
}
async function settingsIn(revision) {
  const { parseSettings } = await import("./settings-file-PZ35EEEV.js");
  const statement = (line, note, ...written2) => ({
    file: SETTINGS_FILE,
    line,
    note,
    identity: JSON.stringify(written2)
  });
  try {
    const file = readSettingsFile(revision);
    if (!file) return [];
    const { rules, ignore, varFiles } = parseSettings(file);
    return [
      ...rules.map(
        ({ line, rule, severity }) => statement(line, `sets ${code(rule)} to ${code(severity)}`, rule, severity)
      ),
      ...ignore.map(({ line, pattern }) => statement(line, `ignores ${code(pattern)}`, pattern)),
      ...varFiles.map(({ line, root, deployments }) => {
        const files = listed(deployments.map((deployment) => code(nameOf2(deployment)))) || "no variable files";
        return statement(line, `checks ${code(root)} with ${files}`, root, deployments);
      })
    ];
  } catch (error2) {
    if (error2 instanceof UserError) return error2;
    throw error2;
  }
}
function without(statements, others) {
  const counts = /* @__PURE__ */ new Map();
  for (const { identity: identity2 } of others) counts.set(identity2, (counts.get(identity2) ?? 0) + 1);
  return statements.filter(({ identity: identity2 }) => {
    const left = counts.get(identity2) ?? 0;
    counts.set(identity2, left - 1);
    return left <= 0;
  });
}

// src/source/repository.ts
import { existsSync as existsSync3 } from "node:fs";
import { dirname, join as join3, resolve as resolve2 } from "node:path";

// src/source/git.ts
import { execFile, spawnSync } from "node:child_process";

// src/source/store.ts
var MEGABYTE = 1024 * 1024;
var FILE_SIZE_LIMIT = 5 * MEGABYTE;
var PACKAGE_SIZE_LIMIT = 200 * MEGABYTE;
var FORBIDDEN_NAME = process.platform === "win32" ? /^(\.git[. ]*|git~\d+)$|[\\:\0]/i : /^\.git$|\0/i;
function tooLarge(sizeLimit) {
  return new UnreadableFile(`the file is larger than the limit of ${sizeLimit / MEGABYTE} MB`);
}
function isForbiddenName(name) {
  return FORBIDDEN_NAME.test(name);
}
function childOf(folder, name) {
  return folder === "." ? name : `${folder}/${name}`;
}
function splitPath(path) {
  const slash = path.lastIndexOf("/");
  return [slash < 0 ? "." : path.slice(0, slash), path.slice(slash + 1)];
}
var WORKING_FOLDERS = [".terraform", ".terragrunt-cache", ".terragrunt-stack"];
var IN_WORKING_FOLDER = new RegExp(`(^|/)(${WORKING_FOLDERS.join("|").replaceAll(".", "\\.")})/`);
function isInWorkingFolder(path) {
  return IN_WORKING_FOLDER.test(path);
}

// src/source/git.ts
var OUTPUT_LIMIT = 64 * MEGABYTE;
var SAFE_CONFIG = {
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "false",
  "protocol.ext.allow": "never",
  "gc.auto": "0",
  "maintenance.auto": "false",
  "fetch.recurseSubmodules": "no"
};
var REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|PREFIX)$/;
function git(folder, args, options = {}) {
  const { output, failure: failure2 } = run(folder, args, options);
  if (failure2) throw failure2;
  return output;
}
function askGit(folder, args, options = {}) {
  const { output, failure: failure2 } = run(folder, args, options);
  return failure2 ? void 0 : output.toString().replace(/\n$/, "");
}
function gitAsync(folder, args, options = {}) {
  return new Promise((resolve5, reject) => {
    const settings = {
      env: environment(options),
      maxBuffer: options.outputLimit ?? OUTPUT_LIMIT,
      signal: options.signal
    };
    const child = execFile(
      "git",
      commandLine(folder, args, options),
      settings,
      (error2, output, messages) => {
        if (error2) reject(failureOf(args, messages, error2));
        else resolve5(output);
      }
    );
    child.stdin?.on("error", () => void 0).end(options.input);
  });
}
function records(output) {
  return output.toString().split("\0").slice(0, -1);
}
function run(folder, args, options) {
  const settings = {
    env: environment(options),
    input: options.input,
    maxBuffer: options.outputLimit ?? OUTPUT_LIMIT
  };
  const result = spawnSync("git", commandLine(folder, args, options), settings);
  if (result.status === 0) return { output: result.stdout };
  const messages = result.status === null ? "" : result.stderr.toString();
  return { output: result.stdout, failure: failureOf(args, messages, result.error) };
}
function commandLine(folder, args, { config, operands }) {
  const settings = Object.keys({ ...SAFE_CONFIG, ...config }).map(
    (key, position) => `--config-env=${key}=PLANAHEAD_GIT_${position}`
  );
  return [
    "-C",
    folder,
    "--literal-pathspecs",
    ...settings,
    ...args,
    ...operands ? ["--end-of-options", ...operands] : []
  ];
}
function environment({ config, env }) {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
  const settings = Object.values({ ...SAFE_CONFIG, ...config }).map(
    (value, position) => [`PLANAHEAD_GIT_${position}`, value]
  );
  return {
    ...Object.fromEntries([...inherited, ...settings]),
    GIT_TERMINAL_PROMPT: "0",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_FLUSH: "0",
    LC_ALL: "C",
    ...env
  };
}
function failureOf(args, messages, error2) {
  if (error2?.code === "ENOENT")
    return new UserError("git is needed for this, and is not installed");
  const failed = `git ${args[0] ?? ""} failed`;
  if (error2?.code === "ENOBUFS")
    return new UserError(`${failed}: the repository has too many files`);
  const fatalMessage = /^(?:fatal|error): (.*)/m.exec(messages)?.[1];
  const firstMessage = /\S.*/.exec(messages)?.[0];
  const systemError = typeof error2?.code === "string" ? error2.code : void 0;
  const reason2 = fatalMessage ?? firstMessage ?? systemError ?? "it gave no reason";
  const withoutPasswords = reason2.replace(/(?<=:\/\/)[^/\s]*@/g, "");
  return new UserError(`${failed}: ${printable(withoutPasswords)}`);
}

// src/source/changes.ts
import { cpSync, existsSync as existsSync2, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2, resolve } from "node:path";

// src/source/submodules.ts
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
var SUBMODULE_MODE = "160000";
function submoduleCheckout(top, path) {
  if (path.split("/").includes("..") || !existsSync(join(top, path, ".git"))) return void 0;
  const folder = join(realpathSync(top), path);
  return realpathSync(folder) === folder ? folder : void 0;
}
function hasCommit(repository, commit) {
  return askGit(repository, ["cat-file", "-e"], { operands: [commit] }) !== void 0;
}
function submodulePaths(top) {
  if (!existsSync(join(top, ".gitmodules"))) return [];
  return records(git(top, ["ls-files", "-z", "--stage"])).filter((record) => record.startsWith(SUBMODULE_MODE)).map((record) => record.slice(record.indexOf("	") + 1));
}
function pinnedCommit(top, commit, path) {
  const record = git(top, ["ls-tree", "-z"], { operands: [commit, path] }).toString();
  return /^160000 commit (\w+)/.exec(record)?.[1];
}

// src/source/working-tree.ts
var LIST_FILES = [
  "ls-files",
  "-z",
  "-t",
  "--cached",
  "--others",
  "--exclude-standard",
  ...WORKING_FOLDERS.map((name) => `--exclude=${name}/`)
];
var UNTRACKED_TAG = "? ";
var listings = /* @__PURE__ */ new WeakMap();
function workingTreeAt(address) {
  return memo(listings, address, () => {
    const tracked = /* @__PURE__ */ new Set();
    const untracked = [];
    for (const record of records(git(address.top, LIST_FILES))) {
      const path = record.slice(UNTRACKED_TAG.length);
      if (record.startsWith(UNTRACKED_TAG)) untracked.push(path);
      else tracked.add(path);
    }
    return { tracked: [...tracked], untracked };
  });
}

// src/source/changes.ts
var DIFF = [
  "diff",
  "--raw",
  "-z",
  "--find-renames",
  "--no-relative",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=dirty"
];
var STATUSES = {
  A: "added",
  D: "removed",
  R: "renamed"
};
function changesBetween(base, head) {
  if (base.kind !== "git") throw new Error("The base of a comparison must be a commit");
  const changes = head.kind === "git" ? diff(base.repository, [base.commit, head.commit], { env: base.env }) : changesWithSubmodules(head, base.commit, base.env);
  return changes.sort((one2, other) => one2.path < other.path ? -1 : 1);
}
function changesWithSubmodules(head, commit, env) {
  let changes = workingTreeChanges(head, commit, { env, config: withoutFilters(head.top) });
  for (const path of submodulePaths(head.top)) {
    const ownChange = changes.find((change) => change.path === path && change.isSubmodule);
    const inside = changesInSubmodule(head, commit, path, ownChange?.previousPath ?? path);
    if (inside) changes = [...changes.filter((change) => change !== ownChange), ...inside];
  }
  return changes;
}
function changesInSubmodule(head, baseCommit, path, basePath) {
  const top = submoduleCheckout(head.top, path);
  if (top === void 0) return void 0;
  const pinned = pinnedCommit(head.top, baseCommit, basePath);
  if (pinned !== void 0 && !hasCommit(top, pinned)) return void 0;
  const changes = changesWithSubmodules({ ...head, top }, pinned ?? emptyTree(top));
  return changes.map((change) => ({
    ...change,
    path: `${path}/${change.path}`,
    ...change.previousPath && { previousPath: `${basePath}/${change.previousPath}` }
  }));
}
function emptyTree(repository) {
  return git(repository, ["hash-object", "-t", "tree", "--stdin"], { input: "" }).toString().trim();
}
function workingTreeChanges(head, commit, options) {
  const { top, hidesUntracked } = head;
  const tracked = diff(top, [commit], options);
  if (hidesUntracked) return tracked;
  const untracked = workingTreeAt(head).untracked.filter((path) => !path.endsWith("/"));
  if (untracked.length > 0 && tracked.some(({ status }) => status === "removed"))
    return diffAsIfAdded(top, commit, untracked, options);
  return [...tracked, ...untracked.map((path) => ({ status: "added", path }))];
}
function diffAsIfAdded(top, commit, paths, options) {
  const scratch = makeTemporaryFolder();
  try {
    const env = { ...options.env, GIT_INDEX_FILE: join2(scratch, "index") };
    const answers = git(top, ["rev-parse", "--git-path", "index", "--verify"], {
      operands: [commit]
    });
    const [index3 = "", id = ""] = answers.toString().split("\n");
    if (existsSync2(resolve(top, index3)))
      cpSync(resolve(top, index3), env.GIT_INDEX_FILE, { preserveTimestamps: true });
    const input = paths.map((path) => `100644 ${id}	${path}\0`).join("");
    git(top, ["update-index", "--no-split-index", "-z", "--index-info"], {
      ...options,
      env,
      input
    });
    return diff(top, [commit], { ...options, env });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
function makeTemporaryFolder() {
  try {
    return mkdtempSync(join2(tmpdir(), "planahead-"));
  } catch (error2) {
    const cause = error2.code ?? "unknown cause";
    throw new UserError(`the temporary folder "${printable(tmpdir())}" cannot be used (${cause})`);
  }
}
function withoutFilters(top) {
  const keys2 = askGit(top, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]);
  return Object.fromEntries(records(keys2 ?? "").map((key) => [key, ""]));
}
function diff(folder, commits, options) {
  const fields = records(git(folder, DIFF, { ...options, operands: [...commits, "--"] })).reverse();
  const changes = [];
  for (let header = fields.pop(); header !== void 0; header = fields.pop()) {
    const [, newMode, , , letters = ""] = header.split(" ");
    const status = STATUSES[letters.charAt(0)] ?? "modified";
    const previousPath = status === "renamed" ? fields.pop() : void 0;
    changes.push({
      status,
      path: fields.pop() ?? "",
      ...previousPath !== void 0 && { previousPath },
      ...newMode === SUBMODULE_MODE && { isSubmodule: true }
    });
  }
  return changes;
}

// src/source/repository.ts
function findTop(folder) {
  for (let candidate = resolve2(folder); ; candidate = dirname(candidate)) {
    if (existsSync3(join3(candidate, ".git"))) return candidate;
    if (candidate === dirname(candidate)) return resolve2(folder);
  }
}
function commitOf(top, ref) {
  return askGit(top, ["rev-parse", "--verify"], { operands: [`${ref}^{commit}`] });
}
function mergeBase(top, ref, head = "HEAD") {
  const name = `"${printable(ref)}"`;
  if (!existsSync3(join3(top, ".git")))
    throw new UserError(
      `cannot compare with ${name}: ${printable(top)} is not in a git repository`
    );
  const base = askGit(top, ["merge-base"], { operands: [ref, head] });
  if (base !== void 0) return base;
  const isShallow2 = git(top, ["rev-parse", "--is-shallow-repository"]).toString().trim() === "true";
  if (commitOf(top, ref) === void 0) {
    const where = isShallow2 ? " in this shallow clone" : "";
    throw new UserError(`unknown ref ${name}: there is no such branch, tag or commit${where}`);
  }
  const advice = isShallow2 ? ' in this shallow clone; run "git fetch --unshallow" first' : "";
  throw new UserError(`${name} and ${printable(head)} have no commit in common${advice}`);
}

// src/run/named-var-files.ts
async function requireNamedVarFiles({
  request,
  head,
  selection,
  options,
  analyser: { inventory }
}) {
  if (options.varFiles.length > 0) return;
  const settings = request.settingsFrom === "base" ? await loadSettings(head) : options.settings;
  for (const folder of inventory.layout.values()) {
    const isChecked = folder.files.some(
      (path) => selection.coversFile(path) && !settings.ignores(path)
    );
    if (!inventory.isRoot(folder) || !isChecked) continue;
    const deployments = settings.deploymentsOf(folder.path, inventory.repository.files);
    if (deployments?.length === 0) {
      throw new UserError(
        `${SETTINGS_FILE}: no variable file matches the patterns for the root "${printable(folder.path)}"`
      );
    }
    const missing = deployments?.flatMap(({ files }) => files).find((path) => !exists(head, path));
    if (missing === void 0) continue;
    throw new UserError(
      `${SETTINGS_FILE}: there is no variable file "${printable(missing)}" for the root "${printable(folder.path)}"`
    );
  }
}
function exists(revision, path) {
  try {
    return revision.read(path) !== void 0;
  } catch (error2) {
    if (error2 instanceof UnreadableFile) return true;
    throw error2;
  }
}

// src/run/pool.ts
import { Worker } from "node:worker_threads";

// src/support/assets.ts
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
function assetPath(name) {
  const relative4 = false ? `../../${name.replace(/^[^/]+/, (first) => ORIGINS[first] ?? first)}` : name;
  return fileURLToPath(new URL(".", import.meta.url)) + relative4;
}
var libraries = /* @__PURE__ */ new Map();
function requireLibrary(name) {
  return memo(libraries, name, () => {
    const location = false ? name : assetPath(`libraries/${name}.cjs`);
    return createRequire(import.meta.url)(location);
  });
}

// src/run/pool.ts
async function takeJobs(session, { jobs, next }, done) {
  for (; ; ) {
    const index3 = Atomics.add(next, 0, 1);
    const job = jobs[index3];
    if (!job) return;
    done(index3, await session.run(job));
  }
}
async function tuneForThreads() {
  const later = process.versions.node.startsWith("20.") ? "--interrupt-budget=600000" : "--invocation-count-for-turbofan=12000";
  (await import("node:v8")).setFlagsFromString(
    `--no-turbo-inlining ${later} --max-semi-space-size=16 --heap-growing-percent=60`
  );
}
async function runJobs(session, jobs, threads, progress) {
  const { request, base } = session;
  const { layout } = session.analyser.inventory.repository;
  const input = {
    request,
    changes: base?.changes ?? [],
    layout,
    jobs,
    next: new Int32Array(new SharedArrayBuffer(4))
  };
  if (threads > 1 && jobs.length > 1) await tuneForThreads();
  const workers = Array.from(
    { length: Math.min(threads, jobs.length) - 1 },
    () => new Worker(assetPath("worker.js"), { workerData: input })
  );
  const results = [];
  let left = jobs.length;
  try {
    await new Promise((resolve5, reject) => {
      const done = (index3, result) => {
        results[index3] = result;
        progress();
        if (--left === 0) resolve5();
      };
      for (const worker of workers) {
        worker.on("error", reject);
        worker.on(
          "message",
          (message) => "userError" in message ? reject(new UserError(message.userError)) : done(message.index, message.result)
        );
      }
      if (left === 0) resolve5();
      takeJobs(session, input, done).catch(reject);
    });
  } finally {
    for (const worker of workers) void worker.terminate();
  }
  return results;
}

// src/run/prefetch.ts
import { posix as posix16 } from "node:path";

// src/config/data-readers.ts
import { posix as posix6 } from "node:path";
var DECODED = /\.(json|ya?ml|csv|txt)$/;
var OPEN_LISTING = /fileset\((?![^\n]*?,\s*"[^"\n]*\.(\w+|\{[\w,]+\})"\s*\))/;
var DataReaders = class {
  constructor(revision, layout, textsOf2) {
    this.revision = revision;
    this.layout = layout;
    this.textsOf = textsOf2;
  }
  revision;
  layout;
  textsOf;
  #texts = /* @__PURE__ */ new Map();
  /** For each extension, whether each file's text can give it. Many roots share those files. */
  #mayEndWith = /* @__PURE__ */ new Map();
  #decodedUnder;
  /** The folders that may read one of the files, themselves or in a module that they call. */
  of(paths) {
    if (paths.length === 0) return [];
    const readers = [...this.layout.values()].filter(
      (folder) => anyScan(folder, ({ readsFiles: readsFiles2, computesPaths: computesPaths2 }) => readsFiles2 || computesPaths2)
    );
    const candidates = [...closure(readers, "callers")];
    if (!paths.every(isConfigFile))
      this.revision.prefetch(candidates.flatMap((folder) => this.#decodedBy(folder)));
    return candidates.filter((folder) => this.#mayRead(folder, paths));
  }
  #mayRead(root, paths) {
    const tree = [...closure([root], "callees")];
    const configFiles = tree.flatMap(({ files: files2 }) => files2);
    const written2 = tree.flatMap(({ scans }) => [...scans.values()].flatMap(({ exits: exits2 }) => exits2));
    const isReadAt = (path, exits2, texts2) => isInReach(path, tree, exits2) && this.#mayEndLike(path, texts2);
    if (paths.some((path) => isReadAt(path, written2, configFiles))) return true;
    const dataFiles = paths.filter((path) => !isConfigFile(path));
    if (dataFiles.length === 0 || !tree.some(computesPaths)) return false;
    const { files, values } = this.textsOf(root);
    const inputs = [...files, ...tree.flatMap((folder) => this.#decodedBy(folder, true))];
    const texts = [...inputs.map((path) => this.#text(path)), ...values.map((it) => `"${it}"`)];
    const exits = [...written2, ...texts.flatMap(exitsIn)];
    const isNamed = (path) => values.some((value) => value.endsWith(posix6.basename(path)));
    return dataFiles.some(
      (path) => isNamed(path) || isReadAt(path, exits, [...configFiles, ...inputs])
    );
  }
  /** Whether a path that is made of these files' text can have the same extension as this one. */
  #mayEndLike(path, files) {
    const extension = /\.(\w+)$/.exec(path)?.[1];
    if (extension === void 0 || DECODED.test(path) && !isVariableFile(path)) return true;
    const ending = isVariableFile(path) ? "tfvars" : extension;
    const inString = new RegExp(`[."]${ending}(\\.json)?"|[{,]${ending}[,}]`);
    const inData = new RegExp(`\\.${ending}\\b`);
    const verdicts6 = memo(this.#mayEndWith, ending, () => /* @__PURE__ */ new Map());
    return files.some(
      (file) => memo(verdicts6, file, () => {
        const text = this.#text(file);
        return (DECODED.test(file) ? inData : inString).test(text) || OPEN_LISTING.test(text);
      })
    );
  }
  /** The files under a folder that it may decode and take paths from. */
  #decodedBy(folder, isPathComputed = computesPaths(folder)) {
    if (!isPathComputed || !anyScan(folder, ({ readsFiles: readsFiles2 }) => readsFiles2)) return [];
    this.#decodedUnder ??= this.#indexDecoded();
    return this.#decodedUnder.get(folder.path) ?? [];
  }
  #indexDecoded() {
    const index3 = /* @__PURE__ */ new Map();
    for (const path of this.revision.files().filter((file) => DECODED.test(file))) {
      const owner = ancestorsOf(posix6.dirname(path)).find((it) => this.layout.has(it));
      if (owner !== void 0) memo(index3, owner, () => []).push(path);
    }
    return index3;
  }
  #text(path) {
    return memo(this.#texts, path, () => textAt(this.revision, path));
  }
};
var computesPaths = (folder) => anyScan(folder, (scan) => scan.computesPaths);
function isInReach(path, tree, exits) {
  if (tree.some((folder) => isWithin(path, folder.path))) return true;
  const above = tree.flatMap((folder) => ancestorsOf(folder.path));
  const rests = [...new Set(above)].filter((folder) => isWithin(path, folder)).map((folder) => folder === "." ? path : path.slice(folder.length + 1));
  return exits.some(
    ({ start, extension }) => path.endsWith(extension) && rests.some((rest) => rest.startsWith(start))
  );
}

// src/run/unread-paths.ts
import { posix as posix15 } from "node:path";

// src/config/overrides.ts
function identity(block3) {
  const alias = block3.type === "provider" ? literalString(attributeNamed(block3, "alias")?.value) : void 0;
  return JSON.stringify([block3.type, block3.labels, alias]);
}
function nestedType(block3) {
  return block3.type === "dynamic" ? block3.labels[0] ?? "" : block3.type;
}
function merge(original, override) {
  const replaced = /* @__PURE__ */ new Set([
    ...override.attributes.map(({ name }) => name),
    ...override.blocks.map(nestedType)
  ]);
  const lifecycle = original.blocks.find((block3) => block3.type === "lifecycle");
  return {
    ...original,
    attributes: [
      ...original.attributes.filter(({ name }) => !replaced.has(name)),
      ...override.attributes
    ],
    blocks: [
      ...original.blocks.filter((block3) => !replaced.has(nestedType(block3))),
      ...override.blocks.map(
        (block3) => lifecycle && block3.type === "lifecycle" ? merge(lifecycle, block3) : block3
      )
    ]
  };
}
function applyOverrides(originals, overrides) {
  if (overrides.length === 0) return originals;
  const blocks = [...originals];
  const positions = new Map(originals.map((block3, position) => [identity(block3), position]));
  for (const override of overrides) {
    const position = override.labels.length > 0 ? positions.get(identity(override)) : void 0;
    const original = position === void 0 ? void 0 : blocks[position];
    if (position === void 0 || !original) blocks.push(override);
    else blocks[position] = merge(original, override);
  }
  return blocks;
}

// src/config/module.ts
var CALL_ARGUMENTS = /* @__PURE__ */ new Set([
  "source",
  "version",
  "count",
  "for_each",
  "providers",
  "depends_on"
]);
var MODES = /* @__PURE__ */ new Map([
  ["resource", "managed"],
  ["data", "data"],
  ["ephemeral", "ephemeral"]
]);
function assembleModule(place, files) {
  const blocksOf = (overriding) => files.filter((file) => isOverrideFile(file.source.path) === overriding).flatMap((file) => file.body.blocks);
  const blocks = applyOverrides(blocksOf(false), blocksOf(true));
  const ofType = (type) => blocks.filter((block3) => block3.type === type);
  const byLabel = (type) => new Map(ofType(type).map((block3) => [block3.labels[0] ?? "", block3]));
  const settings = ofType("terraform");
  const requirements = settings.flatMap((block3) => block3.blocks).filter((block3) => block3.type === "required_providers");
  return {
    ...place,
    files,
    blocks,
    variables: byLabel("variable"),
    outputs: byLabel("output"),
    locals: new Map(
      ofType("locals").flatMap((block3) => block3.attributes).map((attribute4) => [attribute4.name, attribute4])
    ),
    resources: new Map(blocks.flatMap(resourcesIn).map((resource) => [resource.address, resource])),
    calls: new Map(
      [...byLabel("module")].map(([name, block3]) => [
        name,
        { name, address: `module.${name}`, block: block3 }
      ])
    ),
    providers: new Map(
      requirements.flatMap((block3) => block3.attributes).map((attribute4) => [attribute4.name, requirementOf(attribute4)])
    ),
    requiredVersions: requiredVersionsOf(files)
  };
}
function requiredVersionsOf(files) {
  const constraintsIn = ({ body }) => body.blocks.filter(({ type }) => type === "terraform").flatMap((block3) => stringAttribute(block3, "required_version") ?? []);
  const override = files.findLast(
    (file) => isOverrideFile(file.source.path) && constraintsIn(file).length > 0
  );
  return override ? constraintsIn(override) : files.flatMap(constraintsIn);
}
function resourcesIn(block3) {
  const mode = MODES.get(block3.type);
  const [type, name] = block3.labels;
  if (!mode || type === void 0 || name === void 0) return [];
  return [{ mode, type, address: `${mode === "managed" ? "" : `${mode}.`}${type}.${name}`, block: block3 }];
}
function requirementOf(attribute4) {
  const value = unwrap(attribute4.value);
  if (value.kind !== "object") return { constraint: literalString(value) };
  const field = (name) => literalString(value.entries.find(({ key }) => literalString(key) === name)?.value);
  return { source: field("source"), constraint: field("version") };
}
function stringAttribute(body, name) {
  return literalString(attributeNamed(body, name)?.value);
}
function lifecycleAttribute(block3, name) {
  const lifecycle = block3.blocks.find((inner) => inner.type === "lifecycle");
  return lifecycle && attributeNamed(lifecycle, name);
}
function headerOf(block3) {
  return { file: block3.file, start: block3.start, end: block3.headerEnd };
}
function skippedFile(source, message, span = startOf(source)) {
  return {
    source,
    body: { attributes: [], blocks: [] },
    problem: { kind: "skipped", span, message }
  };
}

// src/syntax/literals.ts
var EXACT_DIGITS = 15;
function literal({ file, start, end }, value) {
  return { kind: "literal", file, start, end, value };
}
function normalised(text) {
  if (!/[\u0300-\uffff]/.test(text)) return text;
  return text.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD").normalize("NFC");
}
function numberLiteral(span, decimal) {
  const value = Number(decimal);
  const isShort = decimal.length <= EXACT_DIGITS && !/e/i.test(decimal);
  if (isShort || isExact2(value, decimal)) return literal(span, value);
  return { kind: "longNumber", file: span.file, start: span.start, end: span.end };
}
function isExact2(value, decimal) {
  return Number.isFinite(value) && significantDigits(decimal) === significantDigits(String(value));
}
function significantDigits(decimal) {
  return /[1-9](?:\d*[1-9])?/.exec(decimal.replace(/e.*|\./gi, ""))?.[0] ?? "";
}

// src/eval/root-inputs.ts
var WORKSPACE_NAMES = /* @__PURE__ */ new Set([
  "terraform.workspace",
  "tofu.workspace",
  "terraform.env"
]);
var WORKSPACE_SYMBOL = "terraform.workspace";
function assignmentOf({ layers }, name) {
  const layer = layers.findLast((it) => it.assignments.has(name) || it.isIncomplete);
  return layer && (layer.assignments.get(name) ?? "unreadable");
}

// src/eval/dependencies.ts
function* upstreamOf(start, attributes) {
  const seen = /* @__PURE__ */ new Map();
  const queue = [];
  const add = (scope, attribute4) => {
    const known = memo(seen, scope, () => /* @__PURE__ */ new Set());
    if (!attribute4 || known.has(attribute4)) return;
    known.add(attribute4);
    queue.push([scope, attribute4]);
  };
  for (const attribute4 of attributes) add(start, attribute4);
  for (const [scope, attribute4] of queue) {
    const named2 = [];
    for (const { address } of referencesIn(attribute4.value)) {
      const name = address.slice(address.indexOf(".") + 1);
      const resource = scope.module.resources.get(address);
      if (resource) {
        named2.push(resource);
        for (const inner of allAttributes(resource.block)) add(scope, inner);
      } else if (address.startsWith("module.")) {
        const call2 = scope.module.calls.get(name);
        for (const repeater of call2 ? repeaters(call2.block) : []) add(scope, repeater);
      } else if (address.startsWith("local.")) add(scope, scope.module.locals.get(name));
      else if (address.startsWith("var.")) addVariableSources(scope, name, add);
    }
    for (const [child, output] of outputsRead(attribute4.value, scope)) add(child, output);
    yield { scope, attribute: attribute4, named: named2 };
  }
}
function addVariableSources(scope, name, add) {
  const { caller } = scope;
  const given = caller && attributeNamed(caller.call.block, name);
  if (given) {
    for (const attribute4 of [given, ...repeaters(caller.call.block)]) add(caller.scope, attribute4);
    return;
  }
  for (const attribute4 of scope.module.variables.get(name)?.attributes ?? [])
    if (attribute4.name === "default" || attribute4.name === "type") add(scope, attribute4);
  const assignment2 = caller ? void 0 : assignmentOf(scope.plan.inputs.deployment, name);
  if (typeof assignment2 !== "object" || assignment2.kind === "text") return;
  if (assignment2.kind === "attribute") add(scope, assignment2.attribute);
  else for (const span of placesOf(assignment2)) add(scope, asArgument(name, span));
}
function placesOf({ value, span, sources }) {
  const places2 = [span, value.origin, ...sources?.() ?? []];
  return places2.filter((place) => place !== void 0);
}
function asArgument(name, span) {
  const { file, start, end } = span;
  return { file, start, end, name, value: literal(span, null) };
}
function variableSource(scope, name) {
  const { caller } = scope;
  const argument = caller && attributeNamed(caller.call.block, name);
  if (argument) return { scope: caller.scope, span: argument, expression: argument.value };
  const assignment2 = caller ? void 0 : assignmentOf(scope.plan.inputs.deployment, name);
  if (assignment2 === void 0) {
    const variable = scope.module.variables.get(name);
    const fallback = variable && attributeNamed(variable, "default");
    return fallback && { scope, span: fallback, expression: fallback.value };
  }
  if (assignment2 === "unreadable" || assignment2.kind === "text") return void 0;
  return { scope, span: assignment2.kind === "attribute" ? assignment2.attribute : assignment2.span };
}
var repeaters = (block3) => block3.attributes.filter(({ name }) => name === "count" || name === "for_each");
function outputsRead(expression2, scope) {
  const calls = referencesIn(expression2).flatMap(
    ({ address }) => address.startsWith("module.") ? scope.module.calls.get(address.slice("module.".length)) ?? [] : []
  );
  if (calls.length === 0) return [];
  const names = /* @__PURE__ */ new Set();
  walk(expression2, (node) => {
    if (node.kind === "attribute") names.add(node.name);
  });
  return calls.flatMap((call2) => scope.children(call2)).flatMap((child) => {
    const outputs = [...child.module.outputs];
    const read2 = outputs.filter(([name]) => names.has(name));
    return (read2.length > 0 ? read2 : outputs).map(
      ([, block3]) => [child, attributeNamed(block3, "value")]
    );
  });
}
function resourcesNamedIn(block3, scope) {
  return referencesInBody(block3).flatMap(({ address, node }) => {
    const resource = scope.module.resources.get(address);
    return resource ? [{ resource, node }] : [];
  });
}

// src/rules/places.ts
function blockAddress({ type, labels }) {
  if (type === "resource") return labels.join(".");
  if (type === "variable") return ["var", ...labels].join(".");
  return [type === "locals" ? "local" : type, ...labels].join(".");
}
function placeIn(module, span) {
  const block3 = module.files.find(({ source }) => source === span.file)?.body.blocks.find((it) => contains(it, span));
  const attribute4 = block3 && allAttributes(block3).find((it) => contains(it, span));
  return {
    attribute: attribute4,
    address: block3 && attribute4 ? `${blockAddress(block3)}.${attribute4.name}` : ""
  };
}
function quote(span, longest) {
  return code(textOf(span), longest);
}
function writtenAt(value, note) {
  return value.origin ? [{ span: value.origin, note }] : [];
}
var isInRepository = ({ file }) => file.remote === void 0;
function conditionOf({ condition }) {
  return condition ? [`${quote(condition.span, 60)} is ${String(condition.holds)}`] : [];
}
function onlyWhen(conditions) {
  return conditions.length === 0 ? "" : ` This happens when ${conditions.join(" and ")}.`;
}
function howToWaive(rule, place = "the line") {
  return `put ${term(`# planahead-ignore: ${rule} -- reason`)} above ${place}`;
}

// src/analysis/placement.ts
var MOST_UPSTREAM = 2e3;
function inputsOf(finding2) {
  const { scope, attribute: attribute4, block: block3 } = finding2;
  if (!scope || !attribute4) return [];
  const owner = block3 ?? scope.module.blocks.find((it) => contains(it, attribute4));
  return [
    [scope, [attribute4, ...owner ? repeaters(owner) : []]],
    ...scope.callers.map((it) => [it.scope, repeaters(it.call.block)])
  ];
}
function upstream(finding2, test) {
  let visited = 0;
  for (const [start, attributes] of inputsOf(finding2)) {
    for (const dependency of upstreamOf(start, attributes)) {
      const found = dependency.attribute;
      const { module } = dependency.scope;
      if (test(found))
        return { ...found, name: placeIn(module, found).address || `var.${found.name}` };
      if (++visited > MOST_UPSTREAM) return void 0;
    }
  }
  return void 0;
}
function inRepository(finding2, rootSource) {
  const call2 = finding2.scope?.callers.findLast((caller) => isInRepository(caller.call.block))?.call.block;
  const isRemote = (span2) => !isInRepository(span2) && span2.file.path !== "";
  const where = (span2) => `${code(`${span2.file.path}:${locate(span2).line}`)} of ${code(span2.file.remote ?? "")}`;
  let { span, trace, explanation } = finding2;
  if (!isInRepository(span)) {
    const source = call2 ? headerOf(call2) : rootSource;
    if (!source) return void 0;
    const isInput = (it) => call2 ? contains(call2, it) : isInRepository(it);
    const argument = trace.findLast((step) => isInput(step.span))?.span ?? upstream(finding2, isInput);
    if (isRemote(span))
      explanation = `The fault shows inside the module, at ${where(span)}. ${explanation}`;
    span = argument ?? source;
  }
  trace = trace.flatMap((step, at) => {
    if (!isRemote(step.span)) return isInRepository(step.span) ? [step] : [];
    const nearest2 = trace.slice(at).find((it) => isInRepository(it.span))?.span ?? span;
    return [{ span: nearest2, note: `at ${where(step.span)}: ${step.note}` }];
  });
  return { ...finding2, span, trace, explanation };
}
function blamingEdit(finding2, isEdited) {
  if (!finding2.culprit || isEdited(finding2.culprit)) return finding2;
  return { ...finding2, culprit: upstream(finding2, isEdited)?.value ?? finding2.culprit };
}
function withEdit(finding2, isEdited) {
  const { span, trace } = finding2;
  const edited = trace.find((step) => isEdited(step.span) && !contains(step.span, span));
  if (edited && edited === trace[0]) return finding2;
  if (edited) return startingAt(edited.span, "this change leads to it", finding2);
  if ([finding2, ...trace].some((it) => isEdited(it.span))) return finding2;
  const versions = finding2.scope?.callers.flatMap(
    ({ call: call2 }) => call2.block.attributes.filter(({ name }) => name === "source" || name === "version")
  );
  const edit = upstream(finding2, isEdited) ?? versions?.find(isEdited);
  if (!edit) return finding2;
  return startingAt(edit, `this change to ${term(edit.name)} leads to it`, finding2);
}
function startingAt(span, note, finding2) {
  return { ...finding2, trace: [{ span, note }, ...finding2.trace] };
}

// src/analysis/reportable.ts
function reportable(findings, files, settings, rootSource) {
  if (findings.length === 0) return [];
  const bodies = new Map(files.map(({ source, body }) => [source, body]));
  const isSilenced = ({ rule, span, trace }) => {
    if (settings.severityOf(rule) === "off" || settings.ignores(span.file.path)) return true;
    return [span, ...trace.map((step) => step.span)].some(
      ({ file, start }) => isSuppressed(file, bodies.get(file), rule, file.lineAt(start))
    );
  };
  return findings.flatMap((finding2) => inRepository(finding2, generatorOf(finding2, files) ?? rootSource) ?? []).filter((finding2) => !isSilenced(finding2));
}
function generatorOf({ scope, span }, files) {
  const { file } = scope?.calls[0]?.block ?? span;
  return files.find(({ source }) => source === file)?.generatedAt;
}

// src/deployments/finders.ts
var ATMOS_FILE = /(^|\/)\.?atmos\.ya?ml$/;
var FINDERS = [
  {
    marker: /(^|\/)terragrunt(\.hcl|\.hcl\.json|\.stack\.hcl)$/,
    async open(repository) {
      const { TerragruntFinder } = await import("./finder-2YTRMNHF.js");
      return new TerragruntFinder(repository);
    }
  },
  {
    marker: ATMOS_FILE,
    async open(repository) {
      const { AtmosFinder } = await import("./finder-ZTIDTMIF.js");
      const settingsFiles = repository.files.filter((path) => ATMOS_FILE.test(path));
      return new AtmosFinder(repository, settingsFiles);
    }
  }
];

// src/deployments/inventory.ts
import { posix as posix13 } from "node:path";

// src/eval/expressions/file-paths.ts
import { posix as posix8 } from "node:path";

// src/config/data-files.ts
import { posix as posix7 } from "node:path";
var COMPUTED = "computed text";
var MOST_LISTED = 1e5;
var DataFiles = class {
  #files = /* @__PURE__ */ new WeakMap();
  #listings = /* @__PURE__ */ new WeakMap();
  #refusals = /* @__PURE__ */ new WeakMap();
  #texts = /* @__PURE__ */ new Map();
  #shares = /* @__PURE__ */ new WeakMap();
  /** How much text is held. */
  size = 0;
  /** From now on, what is read and decoded for another revision serves this one too. */
  share(revision, shares) {
    this.#shares.set(revision, shares);
  }
  file(revision, path, remote) {
    const files = memo(this.#files, revision, () => /* @__PURE__ */ new Map());
    try {
      return memo(files, path, () => this.#read(revision, path, remote));
    } catch (error2) {
      if (error2 instanceof UnreadableFile) this.refusalsIn(revision).set(path, error2.message);
      throw error2;
    }
  }
  /** Why each file that was asked for and could not be read was refused, by path. */
  refusalsIn(revision) {
    return memo(this.#refusals, revision, () => /* @__PURE__ */ new Map());
  }
  computed(text) {
    return memo(this.#texts, text, () => this.#held(new SourceFile("", text, COMPUTED)));
  }
  /** The files under a folder, so many levels down, relative to it. */
  filesUnder(revision, top, levels) {
    const listings2 = memo(this.#listings, revision, () => /* @__PURE__ */ new Map());
    return memo(listings2, `${levels} ${top}`, () => listFiles(revision, top, levels));
  }
  #read(revision, path, remote) {
    const shares = this.#shares.get(revision);
    const isShared2 = shares && !shares.differ(revision.realPath(path)) && !shares.differ(path) && hasFile(revision, path);
    const shared2 = isShared2 ? this.file(shares.revision, path, remote) : void 0;
    return shared2 ?? this.#held(readSource(revision, path, remote));
  }
  #held(file) {
    this.size += file?.text.length ?? 0;
    return file;
  }
};
function hasFile(revision, path) {
  const wanted = posix7.basename(path);
  return revision.list(posix7.dirname(path)).some(({ name, isFolder }) => !isFolder && name === wanted);
}
function listFiles(revision, top, levels) {
  const folders = [{ path: "", level: 1 }];
  const files = [];
  for (const { path, level } of folders) {
    for (const { name, isFolder } of revision.list(posix7.join(top, path, "."))) {
      if (!isFolder) files.push(path + name);
      else if (level < levels) folders.push({ path: `${path}${name}/`, level: level + 1 });
    }
    if (files.length + folders.length > MOST_LISTED)
      throw new UnreadableFile(`the folder has more than ${MOST_LISTED} entries`);
  }
  return files;
}

// src/eval/expressions/file-paths.ts
var CHECKOUT = "/checkout";
var PACKAGES = ".terraform/modules/";
var modulePaths = /* @__PURE__ */ new WeakMap();
function modulePath({ module, plan }) {
  const { configuration } = plan.inputs;
  const known = memo(modulePaths, configuration, () => /* @__PURE__ */ new Map());
  return memo(known, module, () => pathFromRoot(module, configuration));
}
function pathFromRoot(module, { root, modules }) {
  if (module.remote === void 0)
    return posix8.relative(`/${root.folder}`, `/${module.folder}`) || ".";
  return posix8.join(
    PACKAGES,
    String(modules.findIndex(({ remote }) => remote === module.remote)),
    module.folder
  );
}
var filePlaces = /* @__PURE__ */ new WeakMap();
function locateFile(given, scope) {
  const { configuration } = scope.plan.inputs;
  const known = memo(filePlaces, configuration, () => /* @__PURE__ */ new Map());
  const place = memo(known, given, () => locateInModules(given, configuration));
  const copied = place && copiedOver(place, scope);
  return copied && exists2(copied) ? copied : place;
}
function copiedOver({ path, remote }, { plan }) {
  const { configuration, deployment } = plan.inputs;
  const { root } = configuration;
  const { copiedFolder } = deployment;
  if (!copiedFolder || remote !== root.remote || !isWithin(path, root.folder)) return void 0;
  const { revision, folder } = copiedFolder;
  return { revision, path: posix8.join(folder, posix8.relative(`/${root.folder}`, `/${path}`)) };
}
function exists2({ revision, path }) {
  return hasFile(revision, path);
}
function locateInModules(given, { root, modules }) {
  if (given.startsWith("~")) return void 0;
  const absolute = posix8.resolve(CHECKOUT, root.folder, given);
  const [number3, ...inPackage] = absolute.split(PACKAGES)[1]?.split("/") ?? [];
  const place = number3 === void 0 ? root : modules[Number(number3)];
  const path = resolvePath(
    ".",
    number3 === void 0 ? posix8.relative(CHECKOUT, absolute) : inPackage.join("/")
  );
  return place && path !== void 0 ? { revision: place.revision, remote: place.remote, path } : void 0;
}

// src/deployments/declarations.ts
function readsAny({ reads }, paths) {
  return [...reads].some((read2) => {
    if (!read2.endsWith("/")) return paths.has(read2);
    return [...paths].some((path) => read2 === "./" || path.startsWith(read2));
  });
}
var Declarations = class _Declarations {
  constructor(revision, finders, byEntry) {
    this.revision = revision;
    this.finders = finders;
    this.byEntry = byEntry;
    this.all = [...byEntry.values()].flatMap(({ deployments }) => deployments);
    const added = this.all.flatMap(({ addedFiles = [] }) => addedFiles);
    this.#added = distinctBy(added, ({ source }) => source);
    this.#copied = new Set(
      this.#added.flatMap(({ source }) => source.remote === void 0 ? source.path : [])
    );
    for (const { deployments, reads } of byEntry.values()) {
      for (const path of reads) this.#reads.add(path);
      for (const deployment of deployments) {
        memo(this.#byRoot, deployment.root, () => []).push(deployment);
        const ofRoot = memo(this.#readsByRoot, deployment.root, () => /* @__PURE__ */ new Set());
        for (const path of reads) ofRoot.add(path);
      }
    }
  }
  revision;
  finders;
  byEntry;
  all;
  #byRoot = /* @__PURE__ */ new Map();
  #readsByRoot = /* @__PURE__ */ new Map();
  #reads = /* @__PURE__ */ new Set();
  #added;
  #copied;
  #addedNames;
  static async find(repository, shares) {
    const inUse = FINDERS.filter(({ marker }) => repository.files.some((it) => marker.test(it)));
    const finders = await Promise.all(inUse.map(({ open: open2 }) => open2(repository)));
    const byEntry = /* @__PURE__ */ new Map();
    for (const finder of finders) {
      for (const entry of finder.entries) {
        const known = shares?.declarations.byEntry.get(entry);
        const holds2 = shares && known && !readsAny(known, shares.changed);
        byEntry.set(entry, holds2 ? known : await finder.read(entry));
      }
    }
    return new _Declarations(repository.reader.revision, finders, byEntry);
  }
  of(root) {
    return this.#byRoot.get(root) ?? [];
  }
  /** The paths that were read or looked for to find a root's deployments. */
  readsOf(root) {
    return [...this.#readsByRoot.get(root) ?? []].filter((path) => !path.endsWith("/"));
  }
  /** The deployments that were found by reading one of these paths. */
  reading(paths) {
    return [...this.byEntry.values()].filter((declared) => readsAny(declared, paths)).flatMap(({ deployments }) => deployments);
  }
  /** Whether one of these paths was read or looked for, even by a file that declares nothing. */
  dependOnAny(paths) {
    return [...this.byEntry.values()].some((declared) => readsAny(declared, paths));
  }
  /** Whether there are files and each is copied into a root, so that their folder is no root. */
  copiesAll(paths) {
    return paths.length > 0 && paths.every((path) => this.#copied.has(path));
  }
  /** The addresses that are declared in the files which are added to root modules. */
  get addedNames() {
    const place = { revision: this.revision, folder: "." };
    this.#addedNames ??= declaredAddresses(assembleModule(place, this.#added));
    return this.#addedNames;
  }
  hasRead(path) {
    return this.#reads.has(path);
  }
  /** Whether a file is one of a tool's that declares deployments. */
  owns(path) {
    return this.finders.some((finder) => finder.owns(path));
  }
};

// src/deployments/variable-files/file-set.ts
function pathsIn({ files }) {
  return files.filter((file) => typeof file === "string");
}

// src/deployments/variable-files/grouping.ts
import { posix as posix12 } from "node:path";

// src/deployments/variable-files/layering.ts
import { posix as posix10 } from "node:path";

// src/deployments/variable-files/naming.ts
import { posix as posix9 } from "node:path";
var words = (list2) => new RegExp(`(^|[/._-])(${list2})([/._-]|\\d|$)`, "i");
var STAGE = words(
  "dev|devel|development|test|testing|tst|qa|uat|sit|int|integration|stage|staging|stg|pre-?prod|preproduction|non-?prod|prod|prd|production|live|sandbox|sbx|demo|perf|preview|review|dr"
);
var NOT_FOR_USE = /(^|[._-])(example|sample|template|tmpl|tpl|dist)$|^(example|sample|template)\./i;
var FOLDER_NOT_FOR_USE = /(^|\/)_?(examples?|samples?|templates?|tests|testdata|fixtures)(\/|$)/i;
var SHARED = /^[\d_-]*(common|shared|globals?|defaults?|base|all)([._-](vars|variables|values))?$/i;
var SECRETS = /^\.?(secrets?|credentials|creds|sensitive)$/i;
var CONTAINER = new RegExp(
  String.raw`^\.?(envs?|environments?|(tf|env)?[_-]?vars|variables|values|conf|configs?|params|` + "parameters|settings|stages|workspaces?|inputs|deployments?|projects|accounts|regions|tenants|customers|clusters|sites)$",
  "i"
);
var BACKEND_SETTINGS = new Set(
  `bucket key region prefix encrypt dynamodb_table use_lockfile kms_key_id profile role_arn acl
  workspace_key_prefix resource_group_name storage_account_name container_name subscription_id
  tenant_id use_azuread_auth use_oidc impersonate_service_account`.split(/\s+/)
);
function stemOf(path) {
  return posix9.basename(path).replace(/(\.auto)?\.tfvars(\.json)?$/, "");
}
var isStageName = (name) => STAGE.test(name);
var isSharedName = (name) => SHARED.test(name);
var isSecretsName = (name) => SECRETS.test(name);
var isContainerName = (name) => CONTAINER.test(name);
var isExampleFolder = (path) => FOLDER_NOT_FOR_USE.test(path);
function isExample(path, top) {
  const below = posix9.relative(`/${top}`, `/${posix9.dirname(path)}`);
  return NOT_FOR_USE.test(stemOf(path)) || isExampleFolder(below);
}
function isBackendFile(path, names) {
  if (names.length === 0) return stemOf(path) === "backend";
  const settings = names.filter((name) => BACKEND_SETTINGS.has(name));
  if (/backend|tfstate|remote[_-]?state/i.test(path.split("/").slice(-2).join("/")))
    return settings.length * 2 >= names.length;
  const namesState = names.includes("key") || names.includes("prefix");
  return names.length > 1 && settings.length === names.length && namesState;
}

// src/deployments/variable-files/layering.ts
function areAlternatives(a, b) {
  const names = new Set(a.flatMap((file) => file.names));
  const others = b.flatMap((file) => file.names);
  const common = others.filter((name) => names.has(name)).length;
  return common > 0 && common * 2 >= Math.min(names.size, others.length);
}
function layeringOf(groups, root) {
  const byFolder2 = groupBy(groups, ({ folder }) => folder);
  const outside = groups.filter(({ folder }) => !isWithin(folder, root));
  const namedForOwnFolder = groupBy(
    groups.filter((group) => isNamedForFolderOf(group, group)),
    ({ folder }) => folder
  );
  const layersOf = /* @__PURE__ */ new Map();
  const mayBeLayers = /* @__PURE__ */ new Set();
  for (const group of groups) {
    const outerFolders = ancestorsOf(group.folder).slice(1);
    const candidates = /* @__PURE__ */ new Set([
      ...isWithin(group.folder, root) ? outside : [],
      ...outerFolders.flatMap((folder) => byFolder2.get(folder) ?? []),
      ...namedForOwnFolder.get(group.folder) ?? []
    ]);
    layersOf.set(
      group,
      [...candidates].filter((it) => isLayerOf(it, group, root))
    );
    for (const candidate of candidates)
      if (liesAbove(candidate, group, root)) mayBeLayers.add(candidate);
  }
  return { layersOf, mayBeLayers };
}
function isLayerOf(layer, group, root) {
  const isForAllRoots = !isWithin(layer.folder, root) && isWithin(group.folder, root);
  if (isForAllRoots && isSameEnvironment(layer, group)) return true;
  if (!liesAbove(layer, group, root)) return false;
  if (!areAlternatives(layer.files, group.files)) return true;
  const isForFolder = isNamedForFolderOf(layer, group) || layer.isAlone && isOwnFolder(layer, root);
  return isForFolder && !overridesAll(group, layer);
}
function liesAbove(layer, group, root) {
  if (layer === group || !isWithin(group.folder, layer.folder)) return false;
  if (layer.folder === group.folder) {
    const stem = stemOf(group.name);
    const isRegion = !isStageName(stem) && !stem.startsWith(stemOf(layer.name)) && !isNamedForFolderOf(group, layer);
    return isRegion && isOwnFolder(layer, root) && isNamedForFolderOf(layer, group);
  }
  if (isNamedForFolderOf(layer, group) || isSameEnvironment(layer, group)) return true;
  if (layer.files.every(({ path }) => isAutoLoaded(path))) return true;
  return isOwnFolder(layer, root) && !isStageName(stemOf(layer.name));
}
function isNamedForFolderOf(layer, { folder }) {
  const stem = stemOf(layer.name);
  if (isWithin(folder, posix10.join(layer.folder, stem))) return true;
  return posix10.basename(layer.folder) === stem && !isContainerName(stem);
}
function isOwnFolder({ folder }, root) {
  return folder !== root && !isContainerName(posix10.basename(folder));
}
function isSameEnvironment(a, b) {
  return environmentOf(a) !== "" && environmentOf(a) === environmentOf(b);
}
function environmentOf({ name }) {
  return name.split("/").map(stemOf).filter(isStageName).join("/");
}
function overridesAll(group, layer) {
  const overridden = new Set(group.files.flatMap(({ names }) => names));
  return layer.files.every(({ names }) => names.every((name) => overridden.has(name)));
}

// src/deployments/variable-files/matching.ts
import { posix as posix11 } from "node:path";
var MOST_IN_SMALL_FILE = 3;
var declarations = /* @__PURE__ */ new WeakMap();
function declaredIn(folder) {
  return memo(
    declarations,
    folder,
    () => new Set(folder.files.flatMap((path) => folder.scans.get(path)?.variables ?? []))
  );
}
function variablesInCommon({ names }, root) {
  return names.filter((name) => declaredIn(root).has(name)).length;
}
function fits(file, root) {
  const shared2 = variablesInCommon(file, root);
  return shared2 > 0 && shared2 * 2 >= Math.min(file.names.length, declaredIn(root).size);
}
function isShared(path) {
  return isSharedName(stemOf(path)) || isSharedName(posix11.basename(posix11.dirname(path)));
}
function matchVariableFiles(layout, isTaken) {
  const byRoot = /* @__PURE__ */ new Map();
  const unused = /* @__PURE__ */ new Set();
  const roots = [...layout.values()].filter(looksLikeRoot);
  for (const owner of layout.values()) {
    const files = owner.variableFiles.filter((path) => !isTaken(path) && !isLoadedBy(owner, path)).map((path) => ({ path, names: owner.scans.get(path)?.variables ?? [] }));
    for (const file of files) {
      if (isUnused(file, owner)) {
        unused.add(file.path);
        continue;
      }
      for (const { path } of rootsFor(file, owner, files, roots))
        memo(byRoot, path, () => []).push(file);
    }
  }
  for (const root of roots) {
    const files = withoutStrays(byRoot.get(root.path) ?? [], root);
    const isMeant = (file) => !isShared(file.path) || fits(file, root);
    if (files.some(isMeant)) byRoot.set(root.path, files);
    else byRoot.delete(root.path);
  }
  return { byRoot, unused };
}
function withoutStrays(files, root) {
  const own = files.filter(({ path }) => isWithin(path, root.path) && !isShared(path));
  const mostSet = Math.max(0, ...own.map((file) => variablesInCommon(file, root)));
  const isSmall = ({ names }) => names.length <= MOST_IN_SMALL_FILE && names.length * 2 < mostSet;
  return files.filter((file) => !isSmall(file) || isRelated(file.path, root));
}
function isRelated(path, root) {
  if (isWithin(path, root.path) || isWithin(root.path, posix11.dirname(path))) return true;
  if (isShared(path) || isNamedAfter(path, root)) return true;
  const names = path.split("/").slice(-3).map(stemOf);
  return names.some((name) => isStageName(name) || isContainerName(name));
}
function isLoadedBy(owner, path) {
  return owner.files.length > 0 && isAutoLoaded(path) && posix11.dirname(path) === owner.path;
}
function isUnused(file, owner) {
  if (isExample(file.path, owner.files.length > 0 ? owner.path : ".")) return true;
  const isDeclared2 = file.names.length > 1 && variablesInCommon(file, owner) === file.names.length;
  return isBackendFile(file.path, file.names) && (!isDeclared2 || /backend/i.test(file.path));
}
function looksLikeRoot(folder) {
  if (folder.files.length === 0 || isFragment(folder) || isExampleFolder(folder.path)) return false;
  if (anyScan(folder, ({ hasBackend: hasBackend2 }) => hasBackend2)) return true;
  return folder.callers.size === 0 && !/(^|\/)_?modules\//.test(folder.path);
}
function rootsFor(file, owner, siblings, roots) {
  const named2 = roots.filter((root) => isNamedAfter(file.path, root));
  const namedRoots = named2.filter(
    (root) => file.names.length === 0 || variablesInCommon(file, root) > 0
  );
  const isForInnerRoot = posix11.dirname(file.path) !== owner.path && namedRoots.some((root) => root !== owner && isWithin(root.path, owner.path));
  const suitsOwner = file.names.length === 0 || fits(file, owner);
  if (hasWholeModule(owner) && suitsOwner && !isForInnerRoot) {
    const inner = isShared(file.path) ? roots.filter((it) => isWithin(it.path, owner.path)) : [];
    return [.../* @__PURE__ */ new Set([owner, ...inner.filter((root) => variablesInCommon(file, root) > 0)])];
  }
  if (namedRoots.length > 0) return nearest(file.path, namedRoots);
  if (isShared(file.path)) return roots.filter((root) => variablesInCommon(file, root) > 0);
  return fittingRoots(file, owner, siblings, roots);
}
var hasWholeModule = (owner) => owner.files.length > 0 && !isFragment(owner);
function fittingRoots(file, owner, siblings, roots) {
  const isInRoot = hasWholeModule(owner);
  const isOwn = isInRoot && variablesInCommon(file, owner) > 0 && siblings.some((it) => fits(it, owner));
  const fitting = roots.filter((it) => fits(file, it) && (!isOwn || isWithin(it.path, owner.path)));
  if (fitting.length > 0) return withoutOthersRoots(file, siblings, nearest(file.path, fitting));
  if (isInRoot) return variablesInCommon(file, owner) > 0 ? [owner] : [];
  if (file.names.length > 0) return [];
  const beside = roots.filter((root) => siblings.some((sibling) => fits(sibling, root)));
  return nearest(file.path, beside);
}
function withoutOthersRoots(file, siblings, roots) {
  const declaresAll = (root, it) => variablesInCommon(it, root) === it.names.length;
  const exact = roots.filter((root) => declaresAll(root, file));
  if (exact.length === 0 || isStageName(stemOf(file.path))) return [...roots];
  const hasOwnFile = (root) => siblings.some((it) => declaresAll(root, it) && !exact.some((other) => declaresAll(other, it)));
  return roots.filter((root) => !hasOwnFile(root));
}
function isNamedAfter(path, root) {
  const name = posix11.basename(root.path);
  if (!path.includes(name)) return false;
  const folders = posix11.relative(`/${root.path}`, `/${posix11.dirname(path)}`).split("/");
  const stem = stemOf(path);
  if (folders.includes(name) || stem === name) return true;
  return ["-", "_", "."].some((it) => stem.startsWith(name + it) || stem.endsWith(it + name));
}
function nearest(path, roots) {
  const exact = roots.filter((root) => posix11.basename(root.path) === stemOf(path));
  const candidates = exact.length > 0 ? exact : roots;
  for (const folder of ancestorsOf(posix11.dirname(path))) {
    const under = candidates.filter((root) => ancestorsOf(root.path).includes(folder));
    if (under.length > 0) return under;
  }
  return [];
}

// src/deployments/variable-files/grouping.ts
function groupVariableFiles(root, files) {
  const folders = groupBy(files, folderOf);
  const isForAll = (file) => {
    const beside = folders.get(folderOf(file)) ?? [];
    return isShared(file.path) || isBaseOfFolder(file, beside) || holdsSecretsOfAll(file, beside, files, root);
  };
  const kinds = groupBy(files, isForAll);
  const shared2 = kinds.get(true) ?? [];
  const groups = byFolder(kinds.get(false) ?? []).flatMap((inFolder) => groupsIn(inFolder, root));
  if (groups.length === 0) return sharedOnly(shared2, root);
  const { layersOf, mayBeLayers } = layeringOf(groups, root);
  const layers = new Set([...layersOf.values()].flat());
  const leaves = groups.filter((group) => !layers.has(group));
  return leaves.map((leaf) => {
    const below = [
      ...shared2.filter((file) => isSharedWith(file, leaf, root)),
      ...(layersOf.get(leaf) ?? []).flatMap((layer) => layer.files)
    ];
    return { ...fileSet(leaf, outermostFirst(below, root)), mayBeOnlyLayer: mayBeLayers.has(leaf) };
  });
}
function fileSet({ name, files }, below) {
  const own = files.map(({ path }) => path);
  return {
    name,
    source: "variable files",
    definedIn: own,
    files: [...below.map(({ path }) => path), ...own]
  };
}
var folderOf = ({ path }) => posix12.dirname(path);
function byFolder(files) {
  return [...groupBy(files, folderOf).values()];
}
function isBaseOfFolder(file, beside) {
  return isAutoLoaded(file.path) && beside.some(({ path }) => !isAutoLoaded(path) && !isShared(path));
}
function holdsSecretsOfAll(file, beside, files, root) {
  if (!isSecretsName(stemOf(file.path))) return false;
  const folder = folderOf(file);
  if (isOneEnvironment(beside, folder, root)) return false;
  const others = files.filter((it) => it !== file && isWithin(it.path, folder));
  return others.length > 0 && !areAlternatives([file], others);
}
function additionsAmong(files) {
  const byStem = groupBy(files, ({ path }) => stemOf(path));
  const additions = /* @__PURE__ */ new Map();
  for (const file of files) {
    const parts = stemOf(file.path).split(/[._-]/);
    if (parts.length === 1) continue;
    const ends = /* @__PURE__ */ new Set([...parts.slice(0, 1), ...parts.slice(-1)]);
    for (const main of [...ends].flatMap((stem) => byStem.get(stem) ?? []))
      if (!areAlternatives([main], [file])) memo(additions, main, () => []).push(file);
  }
  return additions;
}
function groupsIn(files, root) {
  const folder = folderOf(files[0]);
  if (files.length > 1 && isOneEnvironment(files, folder, root))
    return [{ name: folder, folder, files, isAlone: true }];
  const additions = additionsAmong(files);
  const added = new Set([...additions.values()].flat());
  const mains = files.filter((file) => !added.has(file));
  return mains.map((main) => ({
    name: main.path,
    folder,
    files: [main, ...additions.get(main) ?? []],
    isAlone: mains.length === 1
  }));
}
function isOneEnvironment(files, folder, root) {
  if (files.every(({ path }) => isAutoLoaded(path))) return true;
  if (folder === root || isContainerName(posix12.basename(folder))) return false;
  const stages = files.filter(({ path }) => isStageName(stemOf(path)));
  if (stages.length > 1 && !isStageName(posix12.basename(folder))) return false;
  return files.every((a) => files.every((b) => a === b || !areAlternatives([a], [b])));
}
function scopeOf(file) {
  const folder = folderOf(file);
  const isInOwnFolder = isSharedName(posix12.basename(folder));
  return isInOwnFolder ? posix12.dirname(folder) : folder;
}
function isSharedWith(file, { folder }, root) {
  return isWithin(folder, scopeOf(file)) || isWithin(root, scopeOf(file));
}
function outermostFirst(files, root) {
  const depthOf = (file) => scopeOf(file) === "." ? 0 : scopeOf(file).split("/").length;
  const isOwn = (file) => Number(isWithin(file.path, root));
  return files.toSorted((a, b) => isOwn(a) - isOwn(b) || depthOf(a) - depthOf(b));
}
function sharedOnly(shared2, root) {
  const groups = byFolder(shared2).map((files) => ({
    name: files[0].path,
    folder: folderOf(files[0]),
    files,
    isAlone: true
  }));
  const below = (group) => shared2.filter((file) => !group.files.includes(file) && isSharedWith(file, group, root));
  const isLayer = (group) => groups.some((other) => below(other).some((file) => group.files.includes(file)));
  const leaves = groups.filter((group) => !isLayer(group));
  return (leaves.length > 0 ? leaves : groups.slice(-1)).map(
    (leaf) => fileSet(leaf, outermostFirst(below(leaf), root))
  );
}

// src/deployments/inventory.ts
var ATLANTIS_FILE = "atlantis.yaml";
var Inventory = class _Inventory {
  constructor(repository, given, declarations2, atlantis, matches3) {
    this.repository = repository;
    this.given = given;
    this.declarations = declarations2;
    this.atlantis = atlantis;
    const layout = new Map(repository.layout);
    for (const { root } of declarations2.all) memo(layout, root, () => emptyFolder(root));
    this.layout = layout;
    this.revision = repository.reader.revision;
    this.#matches = matches3 ?? matchVariableFiles(layout, (path) => declarations2.hasRead(path));
    this.#dataReaders = new DataReaders(this.revision, layout, (root) => this.#textsOf(root));
  }
  repository;
  given;
  declarations;
  atlantis;
  /** It also has a folder for each deployment whose module is not in the repository. */
  layout;
  revision;
  #fileSets = /* @__PURE__ */ new Map();
  #dataReaders;
  #matches;
  #inFileSets;
  static async take(repository, given, shares) {
    const declarations2 = await Declarations.find(repository, shares);
    const atlantis = repository.files.includes(ATLANTIS_FILE) ? (await import("./atlantis-G24MLDK5.js")).atlantisProjects(repository.reader.revision, ATLANTIS_FILE) : /* @__PURE__ */ new Map();
    return new _Inventory(repository, given, declarations2, atlantis);
  }
  /** The inventory of the same files, once some of them have another text. */
  async afterEdit(repository, changed) {
    const { given, declarations: declarations2 } = this;
    const isForTerraform = (path) => isConfigFile(path) || isVariableFile(path);
    if ([...changed].every(isForTerraform) && !declarations2.dependOnAny(changed))
      return new _Inventory(repository, given, declarations2, this.atlantis, this.#matches);
    return _Inventory.take(repository, given, { declarations: declarations2, changed });
  }
  /** A folder of variable files alone is a root only to have the text of unmatched ones checked. */
  isRoot(folder) {
    const { path, files, variableFiles } = folder;
    if (this.declarations.of(path).length > 0) return true;
    if (this.atlantis.has(path) && files.length > 0) return true;
    if (this.declarations.copiesAll(files)) return false;
    if (files.length === 0 || isFragment(folder)) return this.#keepsUnmatched(folder);
    return folder.callers.size === 0 || anyScan(folder, ({ hasBackend: hasBackend2 }) => hasBackend2) || variableFiles.some((file) => !this.#matches.unused.has(file));
  }
  /** Whether a folder has a backend, or another tool plans it. */
  isDeployed(folder) {
    const hasBackend2 = anyScan(folder, (scan) => scan.hasBackend);
    return hasBackend2 || this.declarations.of(folder.path).length > 0;
  }
  /** A root's deployments that are made of variable files. If it has any, it has no others. */
  fileSetsOf(root) {
    return memo(this.#fileSets, root, () => {
      if (!this.layout.get(root)?.files.length) return [];
      const named2 = this.#named(root);
      if (named2) return named2;
      if (this.declarations.of(root).length > 0) return [];
      return this.atlantis.get(root) ?? groupVariableFiles(root, this.#matches.byRoot.get(root) ?? []);
    });
  }
  /** The roots that may read one of these files in any way, and the modules on the way to them. */
  readersOf(paths) {
    const names = withAliases(paths, this.revision);
    return /* @__PURE__ */ new Set([...this.codeReadersOf(names), ...this.inputReadersOf(names)]);
  }
  /** The folders in whose modules one of these files is configuration, or may be data. */
  codeReadersOf(paths) {
    return /* @__PURE__ */ new Set([...foldersLoading(this.layout, paths), ...this.#dataReaders.of([...paths])]);
  }
  /** The roots that take the values of a deployment from one of these files, or check its text. */
  inputReadersOf(paths) {
    const declared = new Set(this.declarations.reading(paths).map(({ root }) => root));
    const owners = new Set(
      [...paths].filter(isVariableFile).map((path) => this.#ownerOf(path)?.path)
    );
    const takesFile = (root) => this.fileSetsOf(root).some((set2) => pathsIn(set2).some((path) => paths.has(path)));
    return [...this.layout.values()].filter(
      (folder) => (declared.has(folder.path) || owners.has(folder.path) || takesFile(folder.path)) && this.isRoot(folder)
    );
  }
  /** Whether a file is meant to give values, and gives none to any deployment. */
  feedsNothing(path) {
    if (!isVariableFile(path) && !this.declarations.owns(path)) return false;
    const names = withAliases([path], this.revision);
    if ([...names].some((name) => this.#isInput(name))) return false;
    if (!isVariableFile(path)) return true;
    if (this.given.varFiles.length > 0 || this.#matches.unused.has(path)) return false;
    return this.#dataReaders.of([...names]).length === 0;
  }
  /** Whether a variable file is an example, or holds backend settings. */
  isExample(path) {
    return this.#matches.unused.has(path) && !this.#isInput(path);
  }
  #isInput(path) {
    if (this.declarations.hasRead(path)) return true;
    if (isAutoLoaded(path) && this.layout.get(posix13.dirname(path))?.files.length) return true;
    this.#inFileSets ??= new Set(
      [...this.layout.keys()].flatMap((root) => this.fileSetsOf(root).flatMap(pathsIn))
    );
    return this.#inFileSets.has(path);
  }
  #keepsUnmatched({ files, variableFiles }) {
    return files.length === 0 && variableFiles.some((path) => !this.#isInput(path));
  }
  #ownerOf(path) {
    return ownerOf(path, this.layout) ?? this.layout.get(posix13.dirname(path));
  }
  #named(root) {
    const { varFiles, settings } = this.given;
    const files = varFiles.map((file) => typeof file === "string" ? file : file.source.path);
    if (varFiles.length > 0)
      return [{ name: nameOf2({ files }), source: "command line", definedIn: [], files: varFiles }];
    return settings.deploymentsOf(root, this.repository.files)?.map(({ files: files2, workspace }) => ({
      name: nameOf2({ files: files2, workspace }),
      source: "settings",
      definedIn: files2.slice(-1),
      files: files2,
      ...workspace !== void 0 && { workspace: { name: workspace, evidence: "stated" } }
    }));
  }
  #textsOf({ path, variableFiles }) {
    const declared = this.declarations.readsOf(path);
    return {
      files: [...variableFiles, ...this.fileSetsOf(path).flatMap(pathsIn), ...declared],
      // An absolute path leads out of the root as `../` does.
      values: [...this.given.vars.values()].map(({ text }) => text).concat(this.#textsGiven(path)).map((text) => text.replace(CHECKOUT, ".."))
    };
  }
  /** The strings that other tools pass to a root. */
  #textsGiven(root) {
    return this.declarations.of(root).flatMap(({ layers }) => layers.flatMap(({ assignments }) => [...assignments.values()])).flatMap((assignment2) => "value" in assignment2 ? stringsIn(assignment2.value) : []);
  }
};
function stringsIn(value) {
  return value.kind === "string" ? [value.value] : elementsOf(value).flatMap(stringsIn);
}

// src/deployments/layers.ts
import { posix as posix14 } from "node:path";
var PLACEHOLDER = /\{\{|\{%|<%|#\{|=\s*(\$[{(A-Z]|%\{|<[\w -]+>|__\w+__|@\w+@)|^\s*[$%]\{/m;
var EXAMPLE_FOLDER = /(^|\/)_?(examples?|samples?)\//i;
var FILL_ME_IN = /^(|<[^<>]*>|todo|tbd|change[_-]?me|replace[_-]?me|x{3,})$/i;
var NAMED_GAP = /<([A-Z]{3,}|[\dA-Za-z]+[_-][\w-]+)>/;
var PROSE_OR_PATTERN = /[\s(]/;
function autoLoadedIn(revision, folder) {
  const paths = revision.list(folder).map(({ name }) => posix14.join(folder, name)).filter(isAutoLoaded);
  const comesLast = (path) => /\.auto\.tfvars(\.json)?$/.test(path);
  return [...paths.filter((path) => !comesLast(path)), ...paths.filter(comesLast)];
}
async function readVariableFiles(reader, paths) {
  return (await reader.readAll(paths)).map((file) => {
    const { source, body } = file;
    const isEncrypted = body.attributes.some(({ name }) => name === "sops") && source.text.includes("ENC[");
    return isEncrypted ? skippedFile(source, "the file is encrypted with SOPS") : file;
  });
}
function isTemplate({ source, problem }) {
  return problem?.kind === "syntax" && PLACEHOLDER.test(source.text);
}
function isOldTerragruntFile({ source, problem }) {
  return problem?.kind === "syntax" && /^terragrunt\s*=\s*\{/m.test(source.text);
}
function layerOf(file) {
  if (isBlankForm(file)) return { assignments: /* @__PURE__ */ new Map(), isIncomplete: true };
  const gaps = gapsIn(file);
  const given = file.body.attributes.filter((attribute4) => !gaps.includes(attribute4));
  return {
    assignments: new Map(
      given.map((attribute4) => [attribute4.name, { kind: "attribute", attribute: attribute4 }])
    ),
    isIncomplete: file.problem !== void 0 || gaps.length > 0
  };
}
function gapsIn({ source, body }) {
  const isExample2 = EXAMPLE_FOLDER.test(source.path);
  const isGap = (part) => {
    const text = literalString(part);
    if (text === void 0) return false;
    if (isExample2 && FILL_ME_IN.test(text)) return true;
    return NAMED_GAP.test(text) && !PROSE_OR_PATTERN.test(text);
  };
  const gaps = body.attributes.filter(({ value }) => {
    const parts = value.kind === "tuple" ? value.items : [value];
    return parts.length > 0 && parts.every(isGap);
  });
  return gaps.length > 1 ? gaps : [];
}
function isBlankForm({ body }) {
  const blanks = body.attributes.filter(({ value }) => literalString(value) === "");
  if (blanks.length < 2) return false;
  const hasText = (node) => Boolean(literalString(node));
  return !body.attributes.some(({ value }) => someExpression(value, hasText));
}

// src/rules/not-checked.ts
var notCheckedRule = {
  id: "not-checked",
  summary: "Part of a change could not be checked"
};
function finding(span, address, cause, wording3) {
  return { ...wording3, rule: notCheckedRule.id, span, address, causes: [cause], trace: [] };
}
var startOf2 = (path) => ({ file: new SourceFile(path, ""), start: 0, end: 0 });
var IGNORE = `list it under ${term("ignore")} in ${term(".planahead.yml")}`;
var notChecked = {
  unreadFile: (path, reason2) => ({
    ...finding(startOf2(path), path, "unread", {
      severity: "warning",
      title: "This change was not checked",
      explanation: `It could not be read: ${reason2}.`,
      advice: `Review it by hand. If it will never be readable, ${IGNORE}.`
    })
  }),
  unusedFile: (path) => ({
    ...finding(startOf2(path), path, "unused", {
      severity: "warning",
      title: "This change was not checked",
      explanation: "The file feeds no deployment that planahead could find.",
      advice: `${term("planahead deployments")} lists those that were found. If a pipeline passes this file to Terraform, name it under ${term("var-files")}; if nothing uses it, delete it or ${IGNORE}.`
    })
  }),
  limit: (span, reason2) => finding(span, span.file.path, reason2, {
    severity: "warning",
    title: "Checking stopped here",
    explanation: `This ran into one of planahead's limits: ${reason2}. What depends on it was not checked.`,
    advice: "Read the plan for this part, or split it into smaller values or root modules."
  }),
  bump: ({ span, note }) => finding(span, textOf(span), "bump", {
    severity: "notice",
    title: "This change of version was not checked",
    explanation: `Only the new version is at hand: ${note}.`,
    advice: "Let planahead fetch remote modules, so that it can read both versions.",
    sharedCause: "bump"
  }),
  unreadModule: (span, name, reason2) => finding(span, name, "module", {
    severity: "notice",
    title: `What this change does inside ${code(name)} was not checked`,
    explanation: `planahead cannot see inside it, because ${reason2}.`,
    advice: "Make the module readable, or read the plan for this part.",
    sharedCause: `unread module: ${reason2}`
  })
};

// src/run/unread-paths.ts
function isReadByName(path) {
  return isConfigFile(path) || isVariableFile(path) || declaresDeployments(path);
}
function declaresDeployments(path) {
  return path === ATLANTIS_FILE || FINDERS.some(({ marker }) => marker.test(path));
}
function unreadSettings(files, head) {
  const settings = files.filter((path) => /\.ya?ml$/.test(path) && declaresDeployments(path));
  return settings.flatMap((file) => {
    try {
      readSource(head, file);
      return [];
    } catch (error2) {
      if (!(error2 instanceof UnreadableFile)) throw error2;
      return [{ file, line: 1, reason: error2.message }];
    }
  });
}
function unreadPaths({ head, base, selection, options, analyser }) {
  const changes = base?.changes ?? [];
  const changed = new Set(changes.map(({ path }) => path));
  const folders = new Set([...selection.folders].map(({ path }) => path));
  const isRelevant = (path) => !base || changed.has(path) || folders.has(posix15.dirname(path));
  const links = head.omissions().filter(({ path }) => isReadByName(path) && isRelevant(path)).map(({ path, what }) => ({ file: path, line: 1, reason: `the file is ${what}` }));
  const submodules = changes.filter(({ isSubmodule }) => isSubmodule).map(({ path }) => ({
    file: path,
    line: 1,
    reason: "this git submodule changed, and its commits are not at hand to be compared"
  }));
  const settings = unreadSettings(analyser.inventory.repository.files, head);
  return [...links, ...submodules, ...settings].filter(
    ({ file }) => !options.settings.ignores(file)
  );
}
async function uncheckedFiles(session) {
  const { head, base, analyser, options } = session;
  const { inventory } = analyser;
  const changed = (base?.changes ?? []).filter(({ status }) => status !== "removed").map(({ path }) => path);
  const isCalled = (path) => [...inventory.layout.values()].some(
    ({ sources }) => [...sources].some((source) => isWithin(source, path))
  );
  const bearsOnTerraform = (path) => isReadByName(path) || isCalled(path);
  const unread = unreadPaths(session).filter(({ file }) => changed.includes(file) && bearsOnTerraform(file)).map(({ file, reason: reason2 }) => notChecked.unreadFile(file, reason2));
  const unused = await analyser.head.loader.reader.readAll(
    changed.filter((path) => isVariableFile(path) && inventory.feedsNothing(path))
  );
  const paths = [
    ...unused.filter((file) => !isTemplate(file)).map(({ source }) => source.path),
    ...changed.filter((path) => !isVariableFile(path) && inventory.feedsNothing(path))
  ];
  const findings = [...unread, ...paths.map(notChecked.unusedFile)];
  return reportable(findings, [], options.settings).map((finding2) => {
    const home = posix15.dirname(finding2.span.file.path);
    return toFinding({ ...finding2, home, formerHome: home }, [], options.settings, head);
  });
}

// src/run/prefetch.ts
var LIKELY_READ = /\.(json|ya?ml|csv|txt|tpl|tftpl|tmpl|hcl)$/;
function isReadFirst(path) {
  if (isInWorkingFolder(path)) return false;
  return isReadByName(path) || path === SETTINGS_FILE || path.endsWith(".hcl");
}
function prefetchInputs({ request, head, base, selection }) {
  if (selection.folders.size === 0) return;
  const trees = [...closure(selection.folders, "callees")];
  const paths = new Set(trees.map(({ path }) => path));
  const readers = trees.filter((folder) => anyScan(folder, ({ readsFiles: readsFiles2 }) => readsFiles2));
  const scans = readers.flatMap((folder) => [...folder.scans.values()]);
  const exits = scans.flatMap((scan) => scan.exits).filter(({ start }) => start !== "");
  const written2 = new Set(scans.flatMap(({ extensionsRead }) => extensionsRead));
  const isLikely2 = (path) => LIKELY_READ.test(path) || written2.has(posix16.extname(path));
  const isNear2 = (path) => isLikely2(path) && (paths.has(posix16.dirname(path)) || isInReach(path, readers, exits));
  if (request.head.kind === "git") head.prefetch(head.files().filter(isNear2));
  base?.revision.prefetch(
    [...changedPaths(base.changes)].filter(
      (path) => isConfigFile(path) || isVariableFile(path) || isNear2(path)
    )
  );
}

// src/support/versions.ts
var import_parse = __toESM(require_parse(), 1);
var CONDITION = /^(=|!=|>=|<=|>|<|~>|)\s*v?(\d+(?:\.\d+){0,2})([-+][\w.+-]+)?$/;
function satisfies(version, constraint) {
  return newest([version], constraint) !== void 0;
}
function newest(versions, constraint) {
  const conditions = constraint.trim() === "" ? [] : constraint.split(",").map(parseCondition);
  if (!conditions.every((condition) => condition !== void 0)) return void 0;
  const isExact3 = conditions.some(({ operator }) => operator === "=");
  let best;
  for (const text of versions) {
    const version = parseCondition(text)?.bound;
    if (!version || version.prerelease.length > 0 && !isExact3) continue;
    if (!conditions.every((condition) => holds(version, condition))) continue;
    if (!best || version.compare(best.version) > 0) best = { text, version };
  }
  return best?.text;
}
function providerConstraint(constraint) {
  return constraint.replace(/(~>\s*v?\d+)(?=\s*(?:,|$))/g, "$1.0");
}
function parseCondition(text) {
  const [, operator = "", digits, suffix = ""] = CONDITION.exec(text.trim()) ?? [];
  if (digits === void 0) return void 0;
  const numbers = digits.split(".").map(Number);
  const bound = (0, import_parse.default)([...numbers, 0, 0].slice(0, 3).join(".") + suffix);
  return bound ? { operator: operator || "=", bound, precision: numbers.length } : void 0;
}
function holds(version, { operator, bound, precision }) {
  const order = version.compare(bound);
  if (operator === "~>") {
    if (precision >= 2 && version.major !== bound.major) return false;
    if (precision >= 3 && version.minor !== bound.minor) return false;
    return order >= 0;
  }
  if (operator === "!=") return order !== 0;
  if (order === 0) return operator.includes("=");
  return operator.includes(order < 0 ? "<" : ">");
}

// src/config/tool.ts
var NEWEST_MINOR = { terraform: 15, opentofu: 11 };
function parseToolChoice(text) {
  const [, name, version] = /^(terraform|opentofu|tofu)(?:@(\d+\.\d+(?:\.\d+)?))?$/.exec(text) ?? [];
  if (!name)
    throw new UserError(
      `unknown tool "${printable(text)}": use terraform or opentofu, with an optional version such as opentofu@1.9`
    );
  return { name: name === "terraform" ? name : "opentofu", version };
}
var releases = /* @__PURE__ */ new Map();
function toolFor({ name, version }, constraints2) {
  const constraint = [...new Set(constraints2)].join(",");
  const release = version ?? memo(releases, `${name} ${constraint}`, () => newestAllowed(name, constraint));
  const since = (terraform, opentofu) => {
    const first = name === "terraform" ? terraform : opentofu;
    return first !== void 0 && (release === void 0 || satisfies(release, `>= ${first}`));
  };
  return {
    name,
    command: name === "terraform" ? name : "tofu",
    refines: since("1.6", "0"),
    shortCircuits: since("1.12", "1.10"),
    marksBothBranches: since("1.10", "1.11"),
    refusesEmptySetOfNonStrings: since(void 0, "1.11"),
    checksKeysOfUnknownObjects: since("1.13", void 0),
    hasModelledValidation: since("1.3", "0"),
    typesResourcesInValidation: since("1.15", void 0),
    hasExclude: since(void 0, "1.9"),
    hasMovedBlocks: since("1.1", "0"),
    isLegacy: !since("0.12", "0")
  };
}
function asReadBy(tool, file) {
  if (!tool.isLegacy || file.problem?.kind !== "syntax") return file;
  const message = "it is written for Terraform 0.11, whose syntax planahead reads only in part";
  return { ...file, problem: { kind: "skipped", span: file.problem.span, message } };
}
function newestAllowed(name, constraint) {
  if (!/[<~]|(^|,)\s*[=v\d]/.test(constraint)) return void 0;
  const minors = Array.from({ length: NEWEST_MINOR[name] + 1 }, (_, minor) => [
    `0.${minor}.99`,
    `1.${minor}.0`,
    `1.${minor}.99`
  ]);
  return newest([...minors.flat(), ...constraint.match(/\d+\.\d+\.\d+/g) ?? []], constraint);
}

// src/analysis/counterparts.ts
import { posix as posix17 } from "node:path";
var pathsOf = ({ inputFiles }) => inputFiles.map(({ source }) => source.path);
var withoutExtension = (name) => name.replace(/\.tfvars(\.json)?/, "");
var isDeclared = ({ source }) => source === "terragrunt" || source === "atmos";
function deploymentAtBase(deployment, siblings, former, changes) {
  const { name, workspace } = deployment;
  const namesake = former.find((it) => it.name === name);
  if (namesake && namesake.workspace?.name === workspace?.name) return namesake;
  const ownFiles = deployment.definedIn.map((path) => pathAtBase(path, changes));
  const allFiles = pathsOf(deployment).map((path) => pathAtBase(path, changes));
  const hasSameFiles = (it) => pathsOf(it).join() === allFiles.join();
  const isDefinedAlike = (it) => it.source !== "atlantis" && it.definedIn.some((path) => ownFiles.includes(path));
  const isGone = (it) => !siblings.some((sibling) => sibling.name === it.name);
  const alike = former.filter(
    (it) => isDefinedAlike(it) || !isDeclared(deployment) && hasSameFiles(it)
  );
  const respelled = former.filter((it) => withoutExtension(it.name) === withoutExtension(name));
  const renamed = [...alike, ...respelled].find(
    (it) => isGone(it) && it.workspace?.name === workspace?.name
  );
  const unlisted = alike.find(
    (it) => !isDeclared(it) && (it.workspace?.evidence ?? "compared") === "compared"
  );
  const found = namesake ?? renamed ?? unlisted;
  if (!found || found.workspace?.name === workspace?.name) return found;
  const isMoved = found.workspace?.evidence === "stated" && workspace?.evidence === "stated";
  return isMoved ? void 0 : { ...found, workspace };
}
function hasSameInputs(deployment, former) {
  if (isDeclared(deployment)) return deployment === former;
  const { inputFiles } = deployment;
  const textsIn = ({ layers }) => layers.flatMap(({ assignments }) => [...assignments]).flatMap(([name, it]) => it.kind === "text" ? [name, it.text.text] : []);
  return textsIn(deployment).join("\n") === textsIn(former).join("\n") && inputFiles.length === former.inputFiles.length && inputFiles.every(({ source }, at) => source === former.inputFiles[at]?.source);
}
function formerFolder(module, formerPaths, head, base) {
  if (module.files.length === 0 || holdsConfiguration(base, module.folder)) return module.folder;
  const folders = formerPaths.map((path) => posix17.dirname(path));
  return folders.find((folder) => !holdsConfiguration(head, folder)) ?? module.folder;
}
function holdsConfiguration(revision, folder) {
  return configFilesIn(revision, folder).length > 0;
}

// src/analysis/revision-diff.ts
import { posix as posix18 } from "node:path";
var RevisionDiff = class {
  constructor(head, base, changes) {
    this.head = head;
    this.base = base;
    this.changes = changes;
    this.paths = changedPaths(changes);
  }
  head;
  base;
  changes;
  paths;
  #baseTexts = /* @__PURE__ */ new Map();
  #pathsWithAliases;
  #mayRedirectPaths;
  #mayDropSuppression;
  /** The changed paths, and those that lead to the same files through links. */
  get pathsWithAliases() {
    return this.#pathsWithAliases ??= [...withAliases(this.paths, this.head)];
  }
  /** Whether a link has changed, or a `.gitignore`, which tells what files a pipeline supplies. */
  get mayRedirectPaths() {
    return this.#mayRedirectPaths ??= [...this.paths].some((path) => posix18.basename(path) === ".gitignore") || this.head.links().some((link2) => this.paths.has(link2));
  }
  /** Whether a changed file had a suppression comment, which may no longer cover what it did. */
  get mayDropSuppression() {
    const { base, changes } = this;
    const hadSuppression = (path) => {
      const text = base && canHoldSuppressions(path) && textAtBase(path, { revision: base, changes });
      return !!text && suppressionsIn(new SourceFile(path, text)).length > 0;
    };
    return this.#mayDropSuppression ??= changes.some(({ path }) => hadSuppression(path));
  }
  /** Whether a file has changed, or the one that it links to. */
  changesFile(path) {
    return this.paths.has(path) || this.paths.has(this.head.realPath(path));
  }
  /** Whether a span's text is nowhere in its file at the base. */
  edits(span) {
    const { base } = this;
    const { path } = span.file;
    if (!base || !isInRepository(span) || !this.changesFile(path)) return false;
    return !memo(
      this.#baseTexts,
      path,
      () => textAtBase(path, { revision: base, changes: this.changes })
    ).includes(textOf(span));
  }
};
function textAtBase(path, { revision, changes }) {
  try {
    return readSource(revision, pathAtBase(path, changes))?.text ?? "";
  } catch (error2) {
    if (error2 instanceof UnreadableFile) return "";
    throw error2;
  }
}

// src/analysis/missing-settings.ts
var MOST_READS = 5;
function missingKeyOf(fault) {
  if (fault?.kind === "everyAttempt") return missingKeyOf(fault.inner.fault);
  if (fault?.kind !== "missingKey") return void 0;
  const { collection, key } = fault;
  return isMapping(collection) && key.kind === "string" ? { collection, key: key.value } : void 0;
}
function standsFor(key, { name }) {
  const inWords = (text) => `-${text.toLowerCase().replace(/[_.]/g, "-")}-`;
  return inWords(name).includes(inWords(key));
}
function lacksOwnEntry({ fault, planner }) {
  const missing = missingKeyOf(fault);
  const workspace = planner?.deployment.workspace;
  return missing !== void 0 && workspace !== void 0 && standsFor(missing.key, workspace);
}
function withoutRepeatedReads(found) {
  const reads = found.filter((it) => it.culprit && lacksOwnEntry(it));
  const byEntry = groupBy(
    reads,
    ({ planner, culprit }) => JSON.stringify([planner?.deployment.name, culprit?.file.path, culprit?.start])
  );
  const repeats = new Set(
    [...byEntry.values()].flatMap((group) => group.length > MOST_READS ? group.slice(1) : [])
  );
  return found.filter((it) => !repeats.has(it));
}

// src/syntax/body-builder.ts
var NONE = [];
var FEW = 16;
var BodyBuilder = class {
  attributes = [];
  blocks = [];
  names;
  /** Throws a `ParseError` if the item repeats an argument. */
  add(item2) {
    if ("type" in item2) {
      this.blocks.push(item2);
      return;
    }
    if (this.hasAttribute(item2.name)) {
      throw new ParseError(item2, "Duplicate argument: Each argument may be set only once.");
    }
    this.names?.add(item2.name);
    this.attributes.push(item2);
  }
  finish() {
    return { attributes: trimmed(this.attributes), blocks: trimmed(this.blocks) };
  }
  hasAttribute(name) {
    if (this.attributes.length < FEW) return this.attributes.some((other) => other.name === name);
    this.names ??= new Set(this.attributes.map((other) => other.name));
    return this.names.has(name);
  }
};
function trimmed(items) {
  return items.length === 0 ? NONE : items.slice();
}

// src/syntax/json/block-schema.ts
var META_ARGUMENTS = ["provider", "depends_on"];
var VARIABLE_FILE = { literal: "all" };
var PROVIDER_BLOCK = { blocks: ["dynamic"], open: true };
var CONFIGURATION_FILE = {
  blocks: [
    "terraform",
    "provider",
    "variable",
    "locals",
    "output",
    "module",
    "resource",
    "data",
    "ephemeral",
    "action",
    "check",
    "moved",
    "import",
    "removed"
  ]
};
var BLOCKS = {
  terraform: {
    blocks: ["required_providers", "backend", "cloud", "provider_meta"],
    literal: "all"
  },
  required_providers: { literal: "all" },
  backend: { labels: 1, literal: "all" },
  cloud: { blocks: ["workspaces"], literal: "all" },
  workspaces: { literal: "all" },
  provider_meta: { labels: 1, literal: "all" },
  provider: { labels: 1, blocks: ["dynamic"], open: true },
  variable: {
    labels: 1,
    blocks: ["validation"],
    bare: ["type"],
    literal: ["default", "description"]
  },
  output: {
    labels: 1,
    blocks: ["precondition"],
    bare: ["depends_on", "type"],
    literal: ["description"]
  },
  module: { labels: 1, blocks: ["lifecycle"], bare: ["depends_on", "providers"] },
  resource: {
    labels: 2,
    blocks: ["lifecycle", "connection", "provisioner", "dynamic"],
    bare: META_ARGUMENTS,
    open: true
  },
  data: { labels: 2, blocks: ["lifecycle", "dynamic"], bare: META_ARGUMENTS, open: true },
  ephemeral: { labels: 2, blocks: ["lifecycle", "dynamic"], bare: META_ARGUMENTS, open: true },
  action: { labels: 2, blocks: ["config"], bare: META_ARGUMENTS },
  config: { blocks: ["dynamic"], open: true },
  check: { labels: 1, blocks: ["data", "assert"] },
  moved: { bare: ["from", "to"] },
  import: { bare: ["to", "provider"] },
  removed: { blocks: ["lifecycle", "connection", "provisioner"], bare: ["from"] },
  lifecycle: {
    blocks: ["precondition", "postcondition", "action_trigger"],
    bare: ["ignore_changes", "replace_triggered_by"]
  },
  action_trigger: { bare: ["events", "actions"] },
  provisioner: { labels: 1, blocks: ["connection", "dynamic"], bare: ["when", "on_failure"] },
  dynamic: { labels: 1, blocks: ["content"], bare: ["iterator"] },
  content: { blocks: ["dynamic"], open: true }
};

// src/syntax/limits.ts
var MAX_NESTING = 256;
var MAX_ARGUMENT_TOKENS = 5e5;
var MAX_WRITTEN_VALUES = 1e6;
var MAX_ALIASED_VALUES = 1e6;
var MAX_HCL2JSON_WORDS = 1e5;
function checkNesting(depth) {
  if (depth > MAX_NESTING) {
    throw new UnreadableFile(`it is nested more than ${MAX_NESTING} levels deep`);
  }
}
function checkWrittenValues(count) {
  if (count > MAX_WRITTEN_VALUES) {
    throw new UnreadableFile(`it has more than ${MAX_WRITTEN_VALUES} keys and values`);
  }
}

// src/syntax/hcl/template-text.ts
var ESCAPED2 = {
  "\\n": "\n",
  "\\r": "\r",
  "\\t": "	",
  '\\"': '"',
  "\\\\": "\\",
  "$${": "${",
  "%%{": "%{"
};
function quotedText(file, start, end) {
  const text = file.text.slice(start, end);
  if (!/[\u0300-\uffff\\{]/.test(text)) return text;
  return normalised(
    text.replace(/\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])|\$\$\{|%%\{/g, (escape, at) => {
      const known = ESCAPED2[escape];
      if (known !== void 0) return known;
      const point = parseInt(escape.slice(2), 16);
      if (point < 55296 || point > 57343 && point <= 1114111)
        return String.fromCodePoint(point);
      throw new ParseError(
        { file, start: start + at, end: start + at + escape.length },
        "Invalid escape sequence."
      );
    })
  );
}
function templateTexts(file, gaps, form) {
  const { text } = file;
  const pieces = gaps.map(({ start, end }, position) => {
    const lines = form === "quoted" ? [quotedText(file, start, end)] : linesOf(text.slice(start, end), form !== "file");
    if (position > 0 && text[start - 2] === "~") lines[0] = lines[0]?.trimStart() ?? "";
    if (position < gaps.length - 1 && text[end + 2] === "~")
      lines.push(lines.pop()?.trimEnd() ?? "");
    return lines;
  });
  if (form === "indentedHeredoc") unindent(pieces);
  return pieces.map((lines) => normalised(lines.join("")));
}
function linesOf(raw, isHeredoc) {
  const text = (isHeredoc ? raw.replaceAll("\r\n", "\n") : raw).replace(/([$%])\1\{/g, "$1{");
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function unindent(pieces) {
  const indented = [];
  let least = Infinity;
  let atLineStart = true;
  for (const lines of pieces) {
    for (const [position, line] of lines.entries()) {
      const indent = line.length - line.trimStart().length;
      const endsLine = line.endsWith("\n");
      if (atLineStart && !(endsLine && indent === line.length)) {
        least = Math.min(least, indent);
        indented.push([lines, position]);
      }
      atLineStart = endsLine;
    }
    const sequenceStartsLine = atLineStart && lines !== pieces.at(-1);
    if (sequenceStartsLine) return;
  }
  for (const [lines, position] of indented) lines[position] = lines[position]?.slice(least) ?? "";
}

// src/syntax/hcl/template-parser.ts
function quotedTemplate(tokens, expression2) {
  const { file, start } = tokens;
  tokens.advance();
  if (!tokens.accept("templateEnd")) {
    return template(tokens, expression2, "quoted", { start, end: start + 1 });
  }
  const end = tokens.previousEnd;
  return { kind: "literal", file, start, end, value: quotedText(file, start + 1, end - 1) };
}
function heredoc(tokens, expression2) {
  const { start, end } = tokens;
  const form = tokens.text.startsWith("<<-") ? "indentedHeredoc" : "heredoc";
  tokens.advance();
  return template(tokens, expression2, form, { start, end });
}
function templateFile(tokens, expression2) {
  return template(tokens, expression2, "file", { start: 0, end: 0 });
}
function forClause(tokens, expression2) {
  const firstName = tokens.expectName();
  const keyName = tokens.accept(",") ? firstName : void 0;
  const valueName = keyName === void 0 ? firstName : tokens.expectName();
  if (!tokens.acceptKeyword("in")) throw tokens.error("Expected in.");
  return { keyName, valueName, collection: expression2(tokens) };
}
function template(tokens, expression2, form, opening) {
  const sequences = [];
  const gaps = [{ start: opening.end, end: tokens.start }];
  while (tokens.is("${") || tokens.is("%{")) {
    sequences.push(sequence2(tokens, expression2));
    gaps.push({ start: tokens.previousEnd, end: tokens.start });
  }
  const { file } = tokens;
  const { start } = opening;
  const end = tokens.start + tokens.text.trimEnd().length;
  tokens.expect("templateEnd");
  const texts = templateTexts(file, gaps, form);
  const [first] = sequences;
  if (!first) return literal({ file, start, end }, texts.join(""));
  const hasText = gaps.some((gap) => gap.start < gap.end);
  if (first.content.kind === "interpolation" && sequences.length === 1 && !hasText) {
    return { kind: "wrapped", file, start, end, inner: first.content.value };
  }
  const parts = new DirectiveNester({ file, start, end }, sequences, gaps, texts).allParts();
  return { kind: "template", file, start, end, parts };
}
function sequence2(tokens, expression2) {
  const { file, start, type } = tokens;
  tokens.openBracket();
  const content = type === "${" ? { kind: "interpolation", value: expression2(tokens) } : directive(tokens, expression2);
  tokens.closeBracket("sequenceEnd");
  return { file, start, end: tokens.previousEnd, content };
}
function directive(tokens, expression2) {
  const kind = tokens.expectName();
  if (kind === "if") return { kind, condition: expression2(tokens) };
  if (kind === "for") return { kind, clause: forClause(tokens, expression2) };
  if (kind === "else" || kind === "endif" || kind === "endfor") return { kind };
  throw tokens.error("Unknown template directive.");
}
var DirectiveNester = class {
  constructor(whole, sequences, gaps, texts) {
    this.whole = whole;
    this.sequences = sequences;
    this.gaps = gaps;
    this.texts = texts;
  }
  whole;
  sequences;
  gaps;
  texts;
  position = 0;
  allParts() {
    const parts = this.parts(0);
    const stray = this.sequences[this.position];
    if (stray) throw new ParseError(stray, `Unexpected ${stray.content.kind} directive.`);
    return parts;
  }
  /** Stops at the end of the template, or before an `else`, `endif` or `endfor`. */
  parts(depth) {
    checkNesting(depth);
    const parts = [];
    for (; ; ) {
      const gap = this.gaps[this.position];
      const text = this.texts[this.position];
      if (gap && text) parts.push(literal({ file: this.whole.file, ...gap }, text));
      const next = this.sequences[this.position];
      const part = next && this.part(next, depth);
      if (!part) return trimmed(parts);
      parts.push(part);
    }
  }
  part(opening, depth) {
    const { content } = opening;
    if (content.kind === "if") return this.ifDirective(opening, content.condition, depth);
    if (content.kind === "for") return this.forDirective(opening, content.clause, depth);
    if (content.kind !== "interpolation") return void 0;
    this.position++;
    return content.value;
  }
  ifDirective(opening, condition, depth) {
    const whenTrue = this.branchAfter(opening, depth);
    const next = this.sequences[this.position];
    const elseBranch = next?.content.kind === "else" ? this.branchAfter(next, depth) : void 0;
    const span = this.close(opening, "endif");
    const whenFalse = elseBranch ?? { kind: "template", ...span, start: span.end, parts: [] };
    return { kind: "conditional", ...span, condition, whenTrue, whenFalse };
  }
  forDirective(opening, clause, depth) {
    const value = this.branchAfter(opening, depth);
    const span = this.close(opening, "endfor");
    const loop = {
      kind: "for",
      ...span,
      ...clause,
      key: void 0,
      value,
      filter: void 0,
      grouped: false
    };
    return { kind: "templateLoop", ...span, loop };
  }
  branchAfter({ file, end: start }, depth) {
    this.position++;
    const parts = this.parts(depth + 1);
    const end = this.sequences[this.position]?.start ?? this.whole.end;
    return { kind: "template", file, start, end, parts };
  }
  /** Consumes the closing directive, and returns the span from the opening one to it. */
  close(opening, kind) {
    const closing = this.sequences[this.position++];
    if (closing?.content.kind !== kind) throw new ParseError(opening, `Expected ${kind}.`);
    return { file: opening.file, start: opening.start, end: closing.end };
  }
};

// src/syntax/hcl/expression-parser.ts
var OPERATORS = [
  ["||"],
  ["&&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"]
];
var PRECEDENCE = new Map(
  OPERATORS.flatMap((operators, level) => operators.map((operator) => [operator, level]))
);
function expression(tokens) {
  tokens.descend();
  const first = binary(tokens, 0);
  const result = tokens.accept("?") ? conditional(tokens, first) : first;
  tokens.ascend();
  return result;
}
function conditional(tokens, condition) {
  const whenTrue = expression(tokens);
  tokens.expect(":");
  const whenFalse = expression(tokens);
  const { file, start } = condition;
  return { kind: "conditional", file, start, end: whenFalse.end, condition, whenTrue, whenFalse };
}
function binary(tokens, lowest) {
  let left = unary(tokens);
  for (; ; ) {
    const precedence = PRECEDENCE.get(tokens.type);
    if (precedence === void 0 || precedence < lowest) return left;
    const operator = tokens.type;
    tokens.advance();
    const right = binary(tokens, precedence + 1);
    const { file, start } = left;
    left = { kind: "binary", file, start, end: right.end, operator, left, right };
  }
}
function unary(tokens) {
  const { file, start, type: operator } = tokens;
  if (operator !== "!" && operator !== "-") return traversal(tokens, term2(tokens));
  tokens.advance();
  tokens.descend();
  const operand2 = unary(tokens);
  tokens.ascend();
  return { kind: "unary", file, start, end: operand2.end, operator, operand: operand2 };
}
function traversal(tokens, source) {
  for (; ; ) {
    const { start } = tokens;
    if (tokens.is("[")) {
      tokens.openBracket();
      source = tokens.accept("*") ? fullSplat(tokens, source, start) : index(tokens, source);
    } else if (tokens.accept(".")) {
      source = tokens.accept("*") ? attributeSplat(tokens, source, start) : dotStep(tokens, source);
    } else {
      return source;
    }
  }
}
function index(tokens, source) {
  const key = expression(tokens);
  tokens.closeBracket("]");
  const { file, start } = source;
  return { kind: "index", file, start, end: tokens.previousEnd, source, key };
}
function dotStep(tokens, source) {
  const { file, start } = source;
  const { end } = tokens;
  if (!tokens.is("number")) {
    return { kind: "attribute", file, start, end, source, name: tokens.expectName() };
  }
  if (tokens.text.includes(".")) throw tokens.error("Legacy indexes cannot be chained.");
  return { kind: "index", file, start, end, source, key: number2(tokens) };
}
function fullSplat(tokens, source, markerStart) {
  tokens.closeBracket("]");
  tokens.descend();
  const each = traversal(tokens, { kind: "splatItem", ...tokens.spanFrom(markerStart) });
  tokens.ascend();
  return { kind: "splat", file: source.file, start: source.start, end: each.end, source, each };
}
function attributeSplat(tokens, source, markerStart) {
  let each = { kind: "splatItem", ...tokens.spanFrom(markerStart) };
  while (tokens.accept(".")) each = dotStep(tokens, each);
  return { kind: "splat", file: source.file, start: source.start, end: each.end, source, each };
}
function term2(tokens) {
  switch (tokens.type) {
    case "name":
      return namedTerm(tokens);
    case "number":
      return number2(tokens);
    case "quote":
      return quotedTemplate(tokens, expression);
    case "heredoc":
      return heredoc(tokens, expression);
    case "(":
      return parenthesised(tokens);
    case "[":
      return tuple2(tokens);
    case "{":
      return object2(tokens);
    default:
      throw tokens.error("Expected an expression.");
  }
}
function namedTerm(tokens) {
  const { file, start, end } = tokens;
  const name = tokens.expectName();
  if (tokens.is("(") || tokens.is("::")) return call(tokens, start, name);
  if (name === "null") return literal({ file, start, end }, null);
  if (name === "true" || name === "false") return literal({ file, start, end }, name === "true");
  return { kind: "variable", file, start, end, name };
}
function call(tokens, start, firstName) {
  let name = firstName;
  while (tokens.accept("::")) name += `::${tokens.expectName()}`;
  if (!tokens.is("(")) throw tokens.error("Only a function has a namespace.");
  tokens.openBracket();
  const args = expressionList(tokens, ")");
  const spread = tokens.accept("...");
  tokens.closeBracket(")");
  return { kind: "call", file: tokens.file, start, end: tokens.previousEnd, name, args, spread };
}
function expressionList(tokens, closer) {
  const items = [];
  while (!tokens.is(closer)) {
    items.push(expression(tokens));
    if (!tokens.accept(",")) break;
  }
  return trimmed(items);
}
function number2(tokens) {
  const { start, text } = tokens;
  if (Number.isNaN(Number(text))) throw tokens.error("Invalid number.");
  tokens.advance();
  return numberLiteral(tokens.spanFrom(start), text);
}
function parenthesised(tokens) {
  const { file, start } = tokens;
  tokens.openBracket();
  const inner = expression(tokens);
  tokens.closeBracket(")");
  return { kind: "wrapped", file, start, end: tokens.previousEnd, inner };
}
function tuple2(tokens) {
  const { file, start } = tokens;
  tokens.openBracket();
  if (tokens.acceptKeyword("for")) return forExpression(tokens, start, "]");
  const items = expressionList(tokens, "]");
  tokens.closeBracket("]");
  return { kind: "tuple", file, start, end: tokens.previousEnd, items };
}
function object2(tokens) {
  const { file, start } = tokens;
  tokens.openBracket();
  if (tokens.acceptKeyword("for")) return forExpression(tokens, start, "}");
  tokens.keepNewlines();
  const entries = [];
  while (!tokens.is("}")) {
    entries.push(objectEntry(tokens));
    if (!tokens.accept(",") && !tokens.is("newline")) break;
    tokens.skipNewlines();
  }
  tokens.closeBracket("}");
  return { kind: "object", file, start, end: tokens.previousEnd, entries: trimmed(entries) };
}
function objectEntry(tokens) {
  const key = objectKey(tokens);
  if (!tokens.accept(":")) tokens.expect("=");
  const value = expression(tokens);
  return { file: tokens.file, start: key.start, end: value.end, key, value };
}
function objectKey(tokens) {
  const { type, end, text } = tokens;
  const key = expression(tokens);
  return type === "name" && key.end === end ? literal(key, normalised(text)) : key;
}
function forExpression(tokens, start, closer) {
  const clause = forClause(tokens, expression);
  tokens.expect(":");
  const key = closer === "}" ? expression(tokens) : void 0;
  if (key) tokens.expect("=>");
  const value = expression(tokens);
  const grouped = key !== void 0 && tokens.accept("...");
  const filter = tokens.acceptKeyword("if") ? expression(tokens) : void 0;
  tokens.closeBracket(closer);
  return { kind: "for", ...tokens.spanFrom(start), ...clause, key, value, filter, grouped };
}

// src/syntax/hcl/recovery.ts
var CLOSER_OF = {
  "(": ")",
  "[": "]",
  "{": "}",
  "${": "sequenceEnd",
  "%{": "sequenceEnd",
  quote: "templateEnd",
  heredoc: "templateEnd"
};
var CLOSERS = new Set(Object.values(CLOSER_OF));
var TOP_LEVEL_HEADER = /\n(?:(?:resource|data|module|variable|output|provider) "|(?:locals|terraform|moved|import) \{)/g;
function offsetAfterBrokenItem(text, start) {
  const lexer = new Lexer(text, start);
  const open2 = [];
  for (let type = lexer.next(); type !== "end" && type !== "unclosed"; type = lexer.next()) {
    const closer = CLOSER_OF[type];
    if (closer) {
      open2.push({ closer, start: lexer.start });
    } else if (open2.length === 0 && (type === "newline" || type === "}")) {
      return lexer.end;
    } else if (CLOSERS.has(type) && open2.pop()?.closer !== type) {
      return nextTopLevelHeader(text, lexer.end);
    }
  }
  return nextTopLevelHeader(text, open2.at(-1)?.start ?? lexer.start);
}
function nextTopLevelHeader(text, from) {
  TOP_LEVEL_HEADER.lastIndex = from;
  return TOP_LEVEL_HEADER.exec(text)?.index ?? text.length;
}

// src/syntax/hcl/token-stream.ts
var TokenStream = class {
  constructor(file, lexer, newlines) {
    this.file = file;
    this.lexer = lexer;
    this.keepsNewlines = [newlines === "keepNewlines"];
    this.advance();
  }
  file;
  lexer;
  /** Where the last token that was consumed ends. */
  previousEnd = 0;
  /** How many tokens the current argument has had. */
  count = 0;
  /** How many blocks and expressions the parser is inside. */
  depth = 0;
  /** For each open bracket, whether a line break in it is a token. */
  keepsNewlines;
  get type() {
    return this.lexer.type;
  }
  get start() {
    return this.lexer.start;
  }
  get end() {
    return this.lexer.end;
  }
  get text() {
    return this.file.text.slice(this.start, this.end);
  }
  is(type) {
    return this.lexer.type === type;
  }
  isKeyword(keyword) {
    return this.is("name") && this.text === keyword;
  }
  advance() {
    if (!this.is("newline") && ++this.count > MAX_ARGUMENT_TOKENS) {
      throw new UnreadableFile(`one of its arguments has more than ${MAX_ARGUMENT_TOKENS} tokens`);
    }
    this.previousEnd = this.end;
    let type = this.lexer.next();
    while (type === "comment" || type === "newline" && !this.keepsNewlines.at(-1)) {
      type = this.lexer.next();
    }
  }
  /** Consumes the current token if it is of this type. */
  accept(type) {
    if (!this.is(type)) return false;
    this.advance();
    return true;
  }
  acceptKeyword(keyword) {
    return this.isKeyword(keyword) && this.accept("name");
  }
  expect(type) {
    if (!this.accept(type)) throw this.error(`Expected ${type}.`);
  }
  expectName() {
    const name = this.text;
    this.expect("name");
    return name;
  }
  skipNewlines() {
    while (this.is("newline")) this.advance();
  }
  /** Consumes an opening bracket, after which line breaks are skipped. */
  openBracket() {
    this.keepsNewlines.push(false);
    this.advance();
  }
  /** Makes line breaks count from here to the end of the innermost bracket. */
  keepNewlines() {
    this.keepsNewlines[this.keepsNewlines.length - 1] = true;
  }
  closeBracket(type) {
    this.keepsNewlines.pop();
    this.expect(type);
  }
  /** Guards each recursion of the parser, so that no input can overflow the stack. */
  descend() {
    checkNesting(++this.depth);
  }
  ascend() {
    this.depth--;
  }
  /** The span from `start` to the end of the last token that was consumed. */
  spanFrom(start) {
    return { file: this.file, start, end: this.previousEnd };
  }
  error(message) {
    return new ParseError({ file: this.file, start: this.start, end: this.end }, message);
  }
};

// src/syntax/hcl/parser.ts
function parseHcl(file) {
  const body = new BodyBuilder();
  const errors = [];
  let tokens = new TokenStream(file, new Lexer(file.text), "keepNewlines");
  while (errors.length < MAX_PARSE_ERRORS) {
    tokens.skipNewlines();
    if (tokens.is("end")) break;
    const { start } = tokens;
    const result = attempt(() => body.add(item(tokens)));
    if (result instanceof ParseError) {
      errors.push(result);
      const lexer = new Lexer(file.text, offsetAfterBrokenItem(file.text, start));
      tokens = new TokenStream(file, lexer, "keepNewlines");
    }
  }
  return { body: body.finish(), errors };
}
function parseExpression(file) {
  return parseWhole(file, new Lexer(file.text), expression);
}
function parseTemplate(file) {
  const lexer = Lexer.ofTemplateFile(file.text);
  return parseWhole(file, lexer, (tokens) => templateFile(tokens, expression));
}
function parseWhole(file, lexer, production) {
  const tokens = new TokenStream(file, lexer, "skipNewlines");
  const result = attempt(() => production(tokens));
  if (result instanceof ParseError || !tokens.is("end")) return void 0;
  checkHeight(result, tokens);
  return result;
}
function item(tokens) {
  tokens.count = 0;
  const { start } = tokens;
  const name = tokens.expectName();
  const parsed2 = tokens.is("=") ? attribute(tokens, start, name) : block(tokens, start, name);
  if (!tokens.is("end")) tokens.expect("newline");
  return parsed2;
}
function attribute(tokens, start, name) {
  tokens.expect("=");
  const value = expression(tokens);
  checkHeight(value, tokens);
  return { file: tokens.file, start, end: value.end, name, value };
}
function block(tokens, start, type) {
  const labels = [];
  while (!tokens.is("{")) labels.push(label(tokens));
  const headerEnd = tokens.previousEnd;
  tokens.expect("{");
  tokens.descend();
  const { attributes, blocks } = tokens.is("newline") ? blockBody(tokens) : oneLineBody(tokens);
  tokens.ascend();
  tokens.expect("}");
  const { file, previousEnd: end } = tokens;
  return { file, start, end, type, labels: trimmed(labels), headerEnd, attributes, blocks };
}
function label(tokens) {
  const { start } = tokens;
  if (!tokens.accept("quote")) return tokens.expectName();
  tokens.expect("templateEnd");
  return quotedText(tokens.file, start + 1, tokens.previousEnd - 1);
}
function blockBody(tokens) {
  const body = new BodyBuilder();
  tokens.skipNewlines();
  while (!tokens.is("}")) {
    body.add(item(tokens));
    tokens.skipNewlines();
  }
  return body.finish();
}
function oneLineBody(tokens) {
  const body = new BodyBuilder();
  const { start } = tokens;
  if (!tokens.is("}")) body.add(attribute(tokens, start, tokens.expectName()));
  return body.finish();
}
function checkHeight(root, tokens) {
  const visit = (node, depth) => {
    checkNesting(depth);
    for (const child of childrenOf(node)) visit(child, depth + 1);
  };
  if (tokens.depth + tokens.count > MAX_NESTING) visit(root, tokens.depth + 1);
}

// src/syntax/json/strings.ts
var InvalidTemplate = class extends ParseError {
};
function withParsedStrings(value, form) {
  if (value.kind === "tuple")
    return { ...value, items: value.items.map((item2) => withParsedStrings(item2, form)) };
  if (value.kind === "object") {
    const entries = value.entries.map((entry) => ({
      ...entry,
      key: withParsedStrings(entry.key, "template"),
      value: withParsedStrings(entry.value, form)
    }));
    return { ...value, entries };
  }
  const needsParsing = value.kind === "literal" && typeof value.value === "string" && (form === "bare" || /[$%]\{/.test(value.value));
  return needsParsing ? parseString2(value, form) : value;
}
function parseString2(string2, form) {
  const written2 = textOf(string2);
  const content = new SourceFile(string2.file.path, JSON.parse(written2));
  const bare = form === "bare" ? parseExpression(content) : void 0;
  const expression2 = bare ?? parseTemplate(content);
  if (!expression2) throw new InvalidTemplate(string2, "Invalid template.");
  const offsets = writtenOffsets(written2, string2.start);
  const move = (span) => Object.assign(span, { file: string2.file, start: offsets[span.start], end: offsets[span.end] });
  walk(expression2, (node) => {
    move(node);
    if (node.kind === "object") node.entries.forEach(move);
  });
  return bare ?? { ...expression2, start: string2.start, end: string2.end };
}
function writtenOffsets(written2, start) {
  const offsets = [];
  for (let at = 1; at < written2.length; at++) {
    offsets.push(start + at);
    if (written2[at] === "\\") at += written2[at + 1] === "u" ? "u0000".length : 1;
  }
  return offsets;
}

// src/syntax/json/values.ts
function readJson(file) {
  const spanAt = (start, length) => ({ file, start, end: start + length });
  const values = [];
  const open2 = [];
  let count = 0;
  const begin = (start) => {
    checkWrittenValues(++count);
    open2.push({ start, firstValue: values.length });
    checkNesting(open2.length);
  };
  const close = (offset) => {
    const { start, firstValue } = open2.pop() ?? { start: 0, firstValue: 0 };
    return [{ file, start, end: offset + 1 }, values.splice(firstValue)];
  };
  const addScalar = (value, offset, length) => {
    checkWrittenValues(++count);
    const span = spanAt(offset, length);
    if (typeof value === "number")
      values.push(numberLiteral(span, file.text.slice(span.start, span.end)));
    else values.push(literal(span, typeof value === "string" ? normalised(value) : value));
  };
  const { printParseErrorCode, visit } = requireLibrary("jsonc-parser");
  visit(
    file.text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectProperty: addScalar,
      onLiteralValue: addScalar,
      onArrayEnd(offset) {
        const [{ start, end }, items] = close(offset);
        values.push({ kind: "tuple", file, start, end, items });
      },
      onObjectEnd(offset) {
        const [{ start, end }, keysAndValues] = close(offset);
        values.push({ kind: "object", file, start, end, entries: paired(keysAndValues) });
      },
      onError(code2, offset, length) {
        const problem = printParseErrorCode(code2).replace(/\B[A-Z]/g, " $&").toLowerCase();
        throw new ParseError(spanAt(offset, length), `Invalid JSON: ${problem}.`);
      }
    },
    { disallowComments: true }
  );
  return values[0] ?? literal(spanAt(0, 0), null);
}
function paired(keysAndValues) {
  const entries = [];
  let key;
  for (const value of keysAndValues) {
    if (key) entries.push({ file: key.file, start: key.start, end: value.end, key, value });
    key = key ? void 0 : value;
  }
  return trimmed(entries);
}

// src/syntax/json/parser.ts
function isJson(file) {
  return file.path.endsWith(".json");
}
function parseJson(file) {
  const schema = /\.(?:tf|tofu)\.json$/.test(file.path) ? CONFIGURATION_FILE : VARIABLE_FILE;
  const body = new BodyBuilder();
  const items = attempt(() => itemsOf(readJson(file), schema));
  if (items instanceof ParseError) return { body: body.finish(), errors: [items] };
  const errors = [];
  for (const item2 of items) {
    const result = attempt(() => body.add(bodyItem(item2, schema)));
    if (result instanceof ParseError) errors.push(result);
    if (errors.length === MAX_PARSE_ERRORS) break;
  }
  return { body: body.finish(), errors };
}
function nameOf3(entry) {
  return literalString(entry.key) ?? "";
}
function isNull(value) {
  return value.kind === "literal" && value.value === null;
}
function entriesOf(value) {
  if (isNull(value)) return [];
  return (value.kind === "tuple" ? value.items : [value]).flatMap((object3) => {
    if (object3.kind === "object") return object3.entries;
    throw new ParseError(object3, "Incorrect JSON value type: A JSON object is required here.");
  });
}
function itemsOf(content, schema) {
  const entries = entriesOf(content).filter((entry) => nameOf3(entry) !== "//");
  const repeated = schema.open ? repeatedNames(entries) : void 0;
  return entries.flatMap((entry) => {
    const type = nameOf3(entry);
    if (schema.blocks?.includes(type)) return headersOf(type, BLOCKS[type]?.labels ?? 0, [], entry);
    return repeated?.has(type) && holdsObjects(entry.value) ? headersOf(type, 0, [], entry) : [entry];
  });
}
function repeatedNames(entries) {
  const seen = /* @__PURE__ */ new Set();
  const repeated = /* @__PURE__ */ new Set();
  for (const name of entries.map(nameOf3)) {
    if (seen.has(name)) repeated.add(name);
    seen.add(name);
  }
  return repeated;
}
function holdsObjects(value) {
  return value.kind === "object" || value.kind === "tuple" && value.items.every(({ kind }) => kind === "object");
}
function headersOf(type, labelCount, labels, entry) {
  const { file, key, value } = entry;
  if (labels.length < labelCount)
    return entriesOf(value).flatMap(
      (inner) => headersOf(type, labelCount, [...labels, nameOf3(inner)], inner)
    );
  if (isNull(value)) return [];
  if (value.kind !== "tuple") {
    const { start, end } = entry;
    return [{ file, start, end, type, labels, headerEnd: key.end, content: value }];
  }
  return value.items.map((content) => ({
    file,
    start: content.start,
    end: content.end,
    type,
    labels,
    headerEnd: content.start + 1,
    content
  }));
}
function bodyItem(item2, parent) {
  return "key" in item2 ? attribute2(item2, parent) : block2(item2, parent);
}
function attribute2(entry, parent) {
  const { file, start, end, value } = entry;
  const name = nameOf3(entry);
  if (parent.literal === "all" || parent.literal?.includes(name)) {
    return { file, start, end, name, value };
  }
  const form = parent.bare?.includes(name) ? "bare" : "template";
  return { file, start, end, name, value: withParsedStrings(value, form) };
}
function block2(header, parent) {
  const { file, start, end, type, labels, headerEnd } = header;
  const schema = parent.blocks?.includes(type) ? BLOCKS[type] ?? {} : PROVIDER_BLOCK;
  const body = new BodyBuilder();
  for (const item2 of itemsOf(header.content, schema)) body.add(bodyItem(item2, schema));
  return { file, start, end, type, labels, headerEnd, ...body.finish() };
}

// src/config/old-syntax.ts
var verdicts2 = /* @__PURE__ */ new WeakMap();
function isWrittenFor011(module) {
  return memo(verdicts2, module, () => {
    const blocks = module.blocks.filter(({ file }) => !isJson(file));
    const values = blocks.flatMap(allAttributes).map(({ value }) => value);
    if (values.some(hasBareExpression)) return false;
    return values.some(({ kind }) => kind === "wrapped") || blocks.some((block3) => block3.type === "variable" && attributeNamed(block3, "type"));
  });
}
function hasBareExpression(node) {
  if (node.kind === "tuple") return node.items.some(hasBareExpression);
  if (node.kind === "object") return node.entries.some(({ value }) => hasBareExpression(value));
  if (node.kind === "wrapped") return node.file.text[node.start] === "(";
  return !["literal", "longNumber", "template", "unary"].includes(node.kind);
}

// src/config/provider-use.ts
var verdicts3 = /* @__PURE__ */ new WeakMap();
function isProviderUsed(provider, module, configuration) {
  const known = memo(verdicts3, configuration, () => /* @__PURE__ */ new Map());
  return memo(known, provider, () => hasUser(provider, module, configuration));
}
function hasUser(provider, module, { targets }) {
  const [name = ""] = provider.labels;
  const alias = stringAttribute(provider, "alias");
  const seen = /* @__PURE__ */ new Set();
  const uses = (user, address) => {
    const visit = JSON.stringify([user.remote, user.folder, address]);
    if (seen.has(visit)) return false;
    seen.add(visit);
    if (providersNamedIn(user).has(address)) return true;
    return [...user.calls.values()].some((call2) => {
      const target = targets.get(call2);
      if (typeof target !== "object") return false;
      return namesInCallee(call2.block, address).some((inner) => uses(target, inner));
    });
  };
  return uses(module, alias === void 0 ? name : `${name}.${alias}`);
}
var namedByModule = /* @__PURE__ */ new WeakMap();
function providersNamedIn(module) {
  return memo(namedByModule, module, () => {
    const addresses = new Set([...module.resources.values()].map(providerAddressOf));
    return new Set([...addresses].map(withoutKeys));
  });
}
function providerAddressOf({ block: block3, type }) {
  const chosen = attributeNamed(block3, "provider");
  return (chosen && addressOf(chosen.value)) ?? type.replace(/_.*/s, "");
}
function namesInCallee(call2, address) {
  const passed = attributeNamed(call2, "providers")?.value;
  if (passed?.kind !== "object") return address.includes(".") ? [] : [address];
  return passed.entries.filter(({ value }) => withoutKeys(addressOf(value) ?? "") === address).flatMap(({ key }) => addressOf(key) ?? []);
}

// src/config/whole-module.ts
var CONFIG_TEMPLATE = /\.(tf|tofu)\.(jinja2?|j2|te?mpl|tpl|tftpl|template|erb|mustache|hbs|in|example|sample|dist)$/;
var verdicts4 = /* @__PURE__ */ new WeakMap();
function isWhollyRead(module) {
  return memo(verdicts4, module, () => {
    const { files, folder, revision, remote } = module;
    if (files.some(({ problem }) => problem)) return false;
    if (revision.list(folder).some(({ name }) => CONFIG_TEMPLATE.test(name))) return false;
    return remote !== void 0 || !revision.hasOmissionIn(folder);
  });
}

// src/analysis/reach/declarations.ts
var EVERY_OUTPUT = "*";
var AWAITED = "(resources)";
var UNEVALUATED = /* @__PURE__ */ new Set(["terraform", "moved", "removed"]);
var LISTS_OF_ADDRESSES = /* @__PURE__ */ new Set(["depends_on", "replace_triggered_by"]);
var declarationsByBlock = /* @__PURE__ */ new WeakMap();
var declarationsByModule = /* @__PURE__ */ new WeakMap();
var readersByModule = /* @__PURE__ */ new WeakMap();
function declarationsOf(module) {
  return memo(
    declarationsByModule,
    module,
    () => module.blocks.flatMap((block3) => memo(declarationsByBlock, block3, () => declarationsIn(block3)))
  );
}
function declarationsIn(written2) {
  if (UNEVALUATED.has(written2.type)) return [];
  if (written2.type === "locals") {
    return written2.attributes.map((it) => ({
      address: `local.${it.name}`,
      block: { ...written2, file: it.file, start: it.start, end: it.end, attributes: [it] },
      text: textOf(it),
      written: written2
    }));
  }
  const overriding = [...written2.attributes, ...written2.blocks].filter(
    ({ file }) => file !== written2.file
  );
  const text = [written2, ...overriding].map(textOf).join("\n");
  return [{ address: blockAddress(written2), block: written2, text, written: written2 }];
}
function calledBy({ block: block3 }, module, { targets }) {
  const call2 = block3.type === "module" ? module.calls.get(block3.labels[0] ?? "") : void 0;
  const target = call2 && targets.get(call2);
  return typeof target === "object" ? target : void 0;
}
var callersByConfiguration = /* @__PURE__ */ new WeakMap();
function callersIn(configuration) {
  return memo(callersByConfiguration, configuration, () => {
    const calls = configuration.modules.flatMap(
      (parent) => [...parent.calls.values()].map((call2) => ({ parent, call: call2 }))
    );
    return groupBy(calls, ({ call: call2 }) => configuration.targets.get(call2));
  });
}
function readersOf(address, module) {
  return memo(readersByModule, module, () => indexReaders(module)).get(address) ?? [];
}
function indexReaders(module) {
  const readers = /* @__PURE__ */ new Map();
  for (const declaration of declarationsOf(module)) {
    for (const attribute4 of allAttributes(declaration.block)) {
      if (attribute4.value.kind === "literal") continue;
      const reader = { declaration, attribute: attribute4 };
      for (const address of addressesReadBy(attribute4))
        memo(readers, address, () => []).push(reader);
    }
  }
  return readers;
}
function addressesReadBy({ name, value }) {
  if (LISTS_OF_ADDRESSES.has(name) && value.kind === "tuple")
    return /* @__PURE__ */ new Set([...value.items.flatMap(addressesAwaitedBy), ...addressesIn(value)]);
  return addressesIn(value);
}
function addressesAwaitedBy(entry) {
  const address = stepsOf(addressOf(entry) ?? "")[0]?.name;
  return address === void 0 ? [] : [address, `${address}.${AWAITED}`];
}
function addressesIn(expression2) {
  const addresses = /* @__PURE__ */ new Set();
  const membersRead = /* @__PURE__ */ new Map();
  walk(expression2, (node) => {
    const address = referenceAt(node);
    if (address === void 0) {
      noteMemberRead(node, membersRead);
      return;
    }
    addresses.add(address);
    if (address.startsWith("module."))
      addresses.add(`${address}.${membersRead.get(node) ?? EVERY_OUTPUT}`);
  });
  return addresses;
}
function noteMemberRead(node, membersRead) {
  if (node.kind === "attribute") {
    const { source, name } = node;
    membersRead.set(source.kind === "index" ? source.source : source, name);
  } else if (node.kind === "splat") {
    const { source, each } = node;
    if (each.kind === "attribute" && each.source.kind === "splatItem")
      membersRead.set(source, each.name);
  }
}

// src/analysis/reach/file-readers.ts
import { posix as posix19 } from "node:path";
var FILE_FUNCTION = /^(core::)?(file|template)/;
var FILE_CALL = /(file\w*|templatestring)\s*\(/;
var callsByDeclaration = /* @__PURE__ */ new WeakMap();
function fileCallsIn(declaration) {
  return memo(callsByDeclaration, declaration, () => {
    if (!FILE_CALL.test(declaration.text)) return [];
    const calls = [];
    for (const { value } of allAttributes(declaration.block)) {
      walk(value, (node) => {
        if (node.kind === "call" && FILE_FUNCTION.test(node.name)) calls.push(node);
      });
    }
    return calls;
  });
}
function readsFiles(declaration) {
  return fileCallsIn(declaration).length > 0;
}
function mayRead(declaration, module, paths) {
  return fileCallsIn(declaration).some((call2) => {
    const ending = endingOf(call2);
    if (ending !== "" && paths.some((path) => path.endsWith(ending))) return true;
    if (paths.every((path) => isConfigFile(path) || isVariableFile(path))) return false;
    return ending === "" || mayReadInTemplate(call2, module);
  });
}
function endingOf({ name, args }) {
  const argument = name.endsWith("fileset") ? args[1] : args[0];
  const path = argument && unwrap(argument);
  const written2 = literalString(path?.kind === "template" ? path.parts.at(-1) : path) ?? "";
  return written2.split(/[/*?\]}\\]/).at(-1) ?? "";
}
function mayReadInTemplate({ name, args: [argument] }, module) {
  if (!name.includes("template")) return false;
  const [start, rest, ...others] = argument?.kind === "template" ? argument.parts : [];
  const written2 = literalString(rest);
  const isInModule = start && isReferenceTo(start, "path.module") && others.length === 0;
  if (!isInModule || written2 === void 0) return true;
  const path = resolvePath(module.folder, posix19.join(".", written2));
  return path === void 0 || FILE_CALL.test(textAt(module.revision, path));
}

// src/analysis/reach/reach.ts
var MOST_FINDINGS = 200;
var places = /* @__PURE__ */ new WeakMap();
function placeOf2(module, address = "") {
  const known = memo(places, module, () => /* @__PURE__ */ new Map());
  return memo(known, address, () => [module.remote ?? "", module.folder, address].join("\n"));
}
function addPlace(reach, module, address) {
  reach.add(placeOf2(module)).add(placeOf2(module, address));
}
function unionOf(one2, other) {
  if (!one2 || !other) return void 0;
  const union = /* @__PURE__ */ new Set([...one2, ...other]);
  return union.size === one2.size ? one2 : union;
}
function intersectionOf(one2, other) {
  return new Set([...one2].filter((place) => other.has(place)));
}
function reachedIn(module, reach) {
  if (!reach.has(placeOf2(module))) return [];
  return declarationsOf(module).filter(({ address }) => reach.has(placeOf2(module, address)));
}
function focusOn(reach, configuration) {
  if (!reach) return void 0;
  const callers = callersIn(configuration);
  const entered = new Set(configuration.modules.filter((module) => reach.has(placeOf2(module))));
  const focus = /* @__PURE__ */ new Set();
  for (const module of entered) {
    for (const { written: written2, block: block3 } of reachedIn(module, reach)) {
      focus.add(written2);
      if (written2.type === "locals") for (const local of block3.attributes) focus.add(local);
    }
    for (const { parent, call: call2 } of callers.get(module) ?? []) {
      focus.add(call2.block);
      entered.add(parent);
    }
  }
  return focus;
}
function reachOfFindings(findings, configuration) {
  if (findings.length > MOST_FINDINGS) return void 0;
  const reach = /* @__PURE__ */ new Set();
  for (const finding2 of findings) {
    const holders = declarationsHolding(finding2, configuration);
    if (holders.length === 0) return void 0;
    for (const { module, declaration } of holders) {
      addPlace(reach, module, declaration.address);
      const child = calledBy(declaration, module, configuration);
      if (child) for (const name of child.variables.keys()) addPlace(reach, child, `var.${name}`);
    }
  }
  return reach;
}
function declarationsHolding({ span, attribute: attribute4, block: block3, trace, scope }, { modules }) {
  const spans = [span, (scope ? attribute4 : trace[0]?.span) ?? span];
  const files = new Set([block3 ?? span, ...spans].map(({ file }) => file));
  const isOverride = [...files].some(({ path }) => isOverrideFile(path));
  const holdsSpan = (part) => spans.some((it) => contains(part, it));
  const holds2 = ({ block: own }) => own === block3 || holdsSpan(own) || isOverride && own.attributes.some(holdsSpan);
  return modules.filter((module) => module.files.some(({ source }) => files.has(source))).flatMap(
    (module) => declarationsOf(module).filter(holds2).map((declaration) => ({ module, declaration }))
  );
}

// src/analysis/reach/search.ts
var ReachSearch = class {
  constructor(configuration, plans = "all") {
    this.configuration = configuration;
    this.plans = plans;
  }
  configuration;
  plans;
  #reach = /* @__PURE__ */ new Set();
  #followed = /* @__PURE__ */ new Map();
  #readers = /* @__PURE__ */ new Set();
  #entered = /* @__PURE__ */ new Set();
  #awaited = /* @__PURE__ */ new Set();
  #deferred = /* @__PURE__ */ new Set();
  /** Has a declaration checked, without taking its value to differ. */
  include(module, address) {
    addPlace(this.#reach, module, address);
  }
  includeCallsOf(module) {
    for (const { parent, call: call2 } of this.#callersOf(module)) this.include(parent, call2.address);
  }
  /**
   * Adds a declaration whose value may differ. Of a module call, only `argument` may, if it is
   * given.
   */
  add(module, declaration, argument) {
    const { address, block: block3 } = declaration;
    this.include(module, address);
    if (block3.type === "resource" || block3.type === "module") this.#changeResourcesOf(module);
    if (block3.type === "output") {
      this.#changeOutput(module, block3.labels[0] ?? "");
      return;
    }
    const child = calledBy(declaration, module, this.configuration);
    const isInput = argument && block3.attributes.includes(argument) && !CALL_ARGUMENTS.has(argument.name);
    if (child && isInput) {
      this.follow(module, `${address}.${AWAITED}`);
      this.changeVariable(child, argument.name);
      return;
    }
    if (child && argument?.name === "depends_on") {
      this.follow(module, `${address}.${AWAITED}`);
      this.#deferReadsIn(child);
      return;
    }
    this.follow(module, address);
    if (child) this.enter(child);
  }
  changeVariable(module, name) {
    this.include(module, `var.${name}`);
    this.follow(module, `var.${name}`);
  }
  /** Adds all of a module, and of those that it calls. */
  enter(module) {
    if (this.#entered.has(module)) return;
    this.#entered.add(module);
    this.includeCallsOf(module);
    for (const { parent, call: call2 } of this.#callersOf(module)) this.follow(parent, call2.address);
    for (const declaration of declarationsOf(module)) this.add(module, declaration);
  }
  /** Adds all that reads an address. */
  follow(module, address) {
    memo(this.#followed, placeOf2(module, address), () => ({ module, address }));
  }
  finish() {
    for (const { module, address } of this.#followed.values()) {
      if (this.#entered.has(module)) continue;
      for (const reader of readersOf(address, module)) this.#addReader(module, reader);
    }
    return this.#reach;
  }
  #addReader(module, reader) {
    if (this.#readers.has(reader)) return;
    this.#readers.add(reader);
    if (this.plans === "all" || !isDependsOn(reader))
      this.add(module, reader.declaration, reader.attribute);
  }
  #changeOutput(module, name) {
    for (const { parent, call: call2 } of this.#callersOf(module)) {
      this.follow(parent, `${call2.address}.${name}`);
      this.follow(parent, `${call2.address}.${EVERY_OUTPUT}`);
    }
  }
  /** A data source that depends on a call is deferred by a change to any resource under it. */
  #changeResourcesOf(module) {
    if (this.#awaited.has(module)) return;
    this.#awaited.add(module);
    for (const { parent, call: call2 } of this.#callersOf(module)) {
      this.follow(parent, `${call2.address}.${AWAITED}`);
      this.#changeResourcesOf(parent);
    }
  }
  /** All that the `depends_on` of a call decides is when the data sources under it are read. */
  #deferReadsIn(module) {
    if (this.#deferred.has(module)) return;
    this.#deferred.add(module);
    for (const declaration of declarationsOf(module)) {
      const { type } = declaration.block;
      if (type === "data" || type === "ephemeral") this.add(module, declaration);
      const child = calledBy(declaration, module, this.configuration);
      if (child) this.#deferReadsIn(child);
    }
  }
  #callersOf(module) {
    return callersIn(this.configuration).get(module) ?? [];
  }
};
function isDependsOn({ declaration: { block: block3 }, attribute: attribute4 }) {
  return block3.type !== "locals" && attributeNamed(block3, "depends_on") === attribute4;
}

// src/analysis/reach/difference.ts
var reaches = /* @__PURE__ */ new WeakMap();
var NAMING_BLOCKS = /* @__PURE__ */ new Set(["moved", "removed", "import"]);
function reachBetween(one2, other, readsDifference, plans = "all") {
  const inputs = inputsThatDiffer(one2, other);
  const search = (own, theirs) => new DifferenceSearch(own, theirs, plans).reach(inputs, readsDifference);
  const searchBoth = () => {
    const reach = search(one2.configuration, other.configuration);
    if (one2.configuration === other.configuration) return reach;
    return /* @__PURE__ */ new Set([...reach, ...search(other.configuration, one2.configuration)]);
  };
  if (readsDifference) return searchBoth();
  const byOther = memo(reaches, one2.configuration, () => /* @__PURE__ */ new WeakMap());
  const byInputs = memo(byOther, other.configuration, () => /* @__PURE__ */ new Map());
  return memo(byInputs, JSON.stringify([inputs, plans]), searchBoth);
}
function inputsThatDiffer(one2, other) {
  const roots = /* @__PURE__ */ new Set([one2.configuration.root, other.configuration.root]);
  const names = [...roots].flatMap(({ variables }) => [...variables.keys()]);
  return {
    settings: settingsOf(one2) !== settingsOf(other),
    variables: [...new Set(names)].filter((name) => givenTo(name, one2) !== givenTo(name, other)),
    workspace: one2.deployment.workspace?.name !== other.deployment.workspace?.name,
    files: filesOf(one2) !== filesOf(other)
  };
}
function givenTo(name, { deployment }) {
  const assignment2 = assignmentOf(deployment, name);
  if (typeof assignment2 !== "object") return assignment2;
  if (assignment2.kind === "attribute") return `attribute ${textOf(assignment2.attribute.value)}`;
  if (assignment2.kind === "text") return `text ${assignment2.text.text}`;
  return `${assignment2.kind} ${hashOf(assignment2.value)}`;
}
var DifferenceSearch = class {
  constructor(own, other, plans) {
    this.own = own;
    this.other = other;
    this.#search = new ReachSearch(own, plans);
  }
  own;
  other;
  #search;
  reach(inputs, readsDifference) {
    const { own, other } = this;
    if (inputs.settings) this.#search.enter(own.root);
    this.#followInputs(inputs);
    if (own !== other) this.#compareModules();
    if (inputs.files) this.#addAll(readsFiles);
    if (readsDifference) this.#addAll(readsDifference);
    return this.#search.finish();
  }
  #addAll(differs) {
    for (const module of this.own.modules) {
      for (const declaration of declarationsOf(module))
        if (differs(declaration, module)) this.#search.add(module, declaration);
    }
  }
  #followInputs({ variables, workspace }) {
    const { root, modules } = this.own;
    for (const name of variables)
      if (root.variables.has(name)) this.#search.changeVariable(root, name);
    if (!workspace) return;
    for (const module of modules)
      for (const name of WORKSPACE_NAMES) this.#search.follow(module, name);
  }
  #compareModules() {
    const twins = new Map(this.other.modules.map((it) => [placeOf2(it), it]));
    for (const module of this.own.modules) {
      const twin = twins.get(placeOf2(module));
      if (!twin) {
        this.#search.enter(module);
        continue;
      }
      this.#compareUses(module, twin);
      if (hasSameText(module, twin)) continue;
      if (natureOf(module) !== natureOf(twin)) this.#search.enter(module);
      this.#compareDeclarations(module, twin);
      this.#compareNamingBlocks(module, twin);
    }
  }
  /** The same text can call another module, or configure a provider that has come into use. */
  #compareUses(module, twin) {
    const configuration = this.own;
    const theirs = this.other;
    for (const declaration of declarationsOf(module)) {
      const { block: block3, address } = declaration;
      if (block3.type === "module") {
        if (targetOf(declaration, module, configuration) !== targetOf(declaration, twin, theirs))
          this.#search.add(module, declaration);
      } else if (block3.type === "provider") {
        if (isProviderUsed(block3, module, configuration) !== isProviderUsed(block3, twin, theirs))
          this.#search.include(module, address);
      }
    }
  }
  #compareDeclarations(module, twin) {
    const twins = groupBy(declarationsOf(twin), ({ address }) => address);
    for (const declaration of declarationsOf(module)) {
      const { address, block: block3, text } = declaration;
      const namesakes = twins.get(address) ?? [];
      if (namesakes.some((it) => it.text === text)) continue;
      if (block3.type === "variable") this.#search.includeCallsOf(module);
      const former = namesakes[0]?.block;
      if (block3.type !== "module" || !former || nestedTextOf(block3) !== nestedTextOf(former)) {
        this.#search.add(module, declaration);
        continue;
      }
      this.#search.include(module, address);
      for (const argument of argumentsThatDiffer(block3, former))
        this.#search.add(module, declaration, argument);
    }
  }
  /** A `moved`, `removed` or `import` block changes what becomes of the blocks that it names. */
  #compareNamingBlocks(module, twin) {
    const namingBlocks = ({ blocks }) => blocks.filter(({ type }) => NAMING_BLOCKS.has(type));
    const known = new Set(namingBlocks(twin).map(textOf));
    const ends = namingBlocks(module).filter((block3) => !known.has(textOf(block3))).flatMap((block3) => [addressIn(block3, "from"), addressIn(block3, "to")]);
    const named2 = new Set(ends.flatMap((address = "") => stepsOf(address)[0]?.name ?? []));
    for (const address of named2) this.#search.include(module, address);
    for (const declaration of declarationsOf(module))
      if (named2.has(declaration.address)) this.#search.add(module, declaration);
  }
};
function settingsOf({ configuration, deployment }) {
  const { root, tool, lockedVersions } = configuration;
  const { declaredElsewhere = [] } = deployment;
  return JSON.stringify([placeOf2(root), tool, [...lockedVersions], [...declaredElsewhere]]);
}
function filesOf({ deployment: { copiedFolder, mayMakeFiles } }) {
  return JSON.stringify([copiedFolder?.folder, mayMakeFiles]);
}
function natureOf(module) {
  return JSON.stringify([[...module.providers], isWhollyRead(module), isWrittenFor011(module)]);
}
function hasSameText(one2, other) {
  return one2.files.length === other.files.length && one2.files.every(({ source }, at) => source.text === other.files[at]?.source.text);
}
function targetOf(call2, module, configuration) {
  const target = calledBy(call2, module, configuration);
  return target ? placeOf2(target) : "";
}
var nestedTextOf = ({ blocks }) => blocks.map(textOf).join("\n");
function argumentsThatDiffer(call2, other) {
  return call2.attributes.filter(({ name, value }) => {
    const twin = attributeNamed(other, name);
    return !twin || textOf(twin.value) !== textOf(value);
  });
}

// src/value/equality.ts
function equals(a, b) {
  if (a.kind === "opaque") return equalsOpaque(a, b);
  if (b.kind === "opaque") return equalsOpaque(b, a);
  if (a.kind === "unknown") return equalsUnknown(a, b);
  if (b.kind === "unknown") return equalsUnknown(b, a);
  if (a.kind === "null" || b.kind === "null") return bool(a.kind === b.kind);
  if (isSequence(a) || isMapping(a)) return equalsContainer(a, b);
  return bool("value" in a && "value" in b && a.value === b.value);
}
function equalsContainer(a, b) {
  if ((a.flags | b.flags) & LOOSELY_TYPED) return opaqueEquality(a, b);
  if (a.kind !== b.kind) return bool(false);
  if (isConcrete(a) && isConcrete(b))
    return bool(sameType(typeOf(a), typeOf(b)) && identityOf(a) === identityOf(b));
  if (hasUntypedPart(a) || hasUntypedPart(b)) return equalsPartlyTyped(a, b);
  if (!sameType(typeOf(a), typeOf(b))) return bool(false);
  if (a.kind === "set") return equalsSet(a, b);
  if (elementsOf(a).length !== elementsOf(b).length) return bool(false);
  return isMapping(a) && isMapping(b) ? equalsMapping(a, b) : equalsInOrder(a, b);
}
function equalsPartlyTyped(a, b) {
  if (hasDoubtfulType(a) || hasDoubtfulType(b)) return opaqueEquality(a, b);
  const mayMatch = conforms(typeOf(a), typeOf(b)) || conforms(typeOf(b), typeOf(a));
  return mayMatch ? undecided(a, b) : bool(false);
}
function equalsInOrder(a, b) {
  const others = elementsOf(b);
  for (const [index3, item2] of elementsOf(a).entries()) {
    const same = equals(item2, others[index3] ?? item2);
    if (same.kind === "opaque") return opaqueEquality(a, b);
    if (same.kind !== "bool" || !same.value) return same;
  }
  return bool(true);
}
function equalsMapping(a, b) {
  const answers = [...a.entries].map(([name, item2]) => {
    const other = b.entries.get(name);
    return other ? equals(item2, other) : bool(false);
  });
  const differs = answers.some((answer) => answer.kind === "bool" && !answer.value);
  if (answers.some(hasOpaque) || differs && answers.some(hasUnknown)) return opaqueEquality(a, b);
  return answers.some(hasUnknown) ? unknownFrom(BOOL, answers, NOT_NULL) : bool(!differs);
}
function equalsSet(a, b) {
  if ([a, b].some((side) => elementsOf(side).some((item2) => item2.kind === "unknown")))
    return undecided(a, b);
  return hasUnknown(a) || hasUnknown(b) ? bool(false) : undecided(a, b);
}
function hasUntypedPart(value) {
  if (value.kind === "unknown" || value.kind === "opaque") return hasAny(value.type);
  return !isConcrete(value) && elementsOf(value).some(hasUntypedPart);
}
function undecided(a, b) {
  return hasUnknown(a) || hasUnknown(b) ? unknownFrom(BOOL, [a, b], NOT_NULL) : opaqueEquality(a, b);
}
function equalsOpaque(subject, other) {
  if (other.kind === "null" && isNeverNull(subject)) return bool(false);
  const isComparable = other.kind === "unknown" && (other.type.kind === "any" || isPrimitiveType(other.type) && other.type.kind === subject.type.kind);
  if (isComparable && !other.refinement.notNull && !other.refinement.incomplete)
    return undecided(subject, other);
  return opaqueEquality(
    subject,
    other,
    isConcrete(other) ? { kind: "equality", subject, other } : void 0
  );
}
function equalsUnknown(subject, other) {
  if (other.kind === "unknown") return undecided(subject, other);
  if (rulesOut(subject, other)) return bool(false);
  return subject.refinement.incomplete || hasOpaque(other) ? opaqueEquality(subject, other) : undecided(subject, other);
}
function rulesOut({ type, refinement }, known) {
  if (known.kind === "null") return refinement.notNull === true;
  if (type.kind === "any") return false;
  const knownType = typeOf(known);
  if (type.kind !== knownType.kind) return true;
  if (!conforms(knownType, type)) return !refinement.incomplete && !hasDoubtfulType(known);
  if (known.kind === "string") return !known.value.startsWith(refinement.prefix ?? "");
  return known.kind !== "bool" && isOutOfBounds(known, refinement);
}
function isOutOfBounds(known, { min = -Infinity, max = Infinity }) {
  const size = known.kind === "number" ? known.value : elementsOf(known).length;
  const smallest = known.kind === "set" && !isConcrete(known) ? 1 : size;
  return size < min || smallest > max;
}
function opaqueEquality(left, right, split) {
  return opaqueFrom(BOOL, { kind: "binary", operator: "==", left, right }, split);
}

// src/eval/expressions/elements.ts
var KEYS_ARE_NAMED = -1;
function pairsOf(collection) {
  if (isMapping(collection))
    return sortedEntries(collection).map(([key, value]) => [string(key), value]);
  if (!isSequence(collection)) return [];
  return collection.items.map((item2, index3) => [
    collection.kind === "set" ? item2 : number(index3),
    item2
  ]);
}
function symbolicPair(collection, keyed) {
  const { type } = collection;
  const split = { kind: "elements", subject: collection, keyed };
  const element = opaqueFrom(elementType(type), { kind: "element", collection }, split);
  if (type.kind === "set") return [element, element];
  return [opaqueFrom(keyType(type), { kind: "key", collection }, split), element];
}
function keyType(collection) {
  if (collection.kind === "any") return ANY;
  return isMappingType(collection) ? STRING : NUMBER;
}
function representativeElement(collection) {
  const { type } = collection;
  return withMarks(
    opaque(elementType(type), `element of ${identityOf(collection)}`),
    ownMarks(collection)
  );
}
function keyText(key, plan, always = false) {
  const text = convert(key, STRING);
  if (text.kind === "string") return text.value;
  return text.kind === "opaque" && (always || plan.assumed.has(KEYS_ARE_NAMED)) ? identityOf(text) : void 0;
}

// src/eval/search/assumptions.ts
function nextAssumptions(plan, split, values = []) {
  const seen = /* @__PURE__ */ new Set();
  const inAny = (candidates) => {
    const opaques = candidates.filter(hasOpaque);
    for (const value of [
      ...opaques.filter(mayHoldUnknown),
      ...opaques.filter((it) => !mayHoldUnknown(it))
    ]) {
      const parts = value.kind === "opaque" ? value.operation : value;
      if (seen.has(parts)) continue;
      seen.add(parts);
      const found = value.kind === "opaque" ? (value.split && forSplit(value.split)) ?? inAny(operandsOf(value.operation)) : inAny(elementsOf(value));
      if (found) return found;
    }
    return void 0;
  };
  const forSplit = (wanted) => {
    const earlier = wanted.kind === "name" && !mayHoldUnknown(wanted.subject) ? void 0 : inAny([wanted.subject]);
    const own = earlier ?? alternatives(wanted, plan);
    return own.length > 0 && (earlier || own.every(({ symbol }) => !plan.assumed.has(symbol))) ? own : void 0;
  };
  return (split && forSplit(split)) ?? inAny(values) ?? [];
}
function nextChoices(plan, values) {
  const next = nextAssumptions(plan, void 0, values);
  return next.every(
    ({ symbol, value }) => symbol !== KEYS_ARE_NAMED && !isSequence(value) && !isMapping(value)
  ) ? next : [];
}
function alternatives(split, plan) {
  const { subject } = split;
  const name = subject.origin ? textOf(subject.origin) : nameOf(subject.operation);
  const assume = (value, claim, symbol = hashOf(subject)) => ({
    symbol,
    value,
    text: `${code(name, 60)} ${claim}`
  });
  switch (split.kind) {
    case "truth":
      return [assume(bool(true), "is true"), assume(bool(false), "is false")];
    case "count":
      return [assume(number(1), "is 1"), assume(number(0), "is 0")];
    case "name":
      return [{ symbol: KEYS_ARE_NAMED, value: bool(true), text: "" }];
    case "equality": {
      const shown = describeValue(split.other);
      return [
        assume(split.other, `is ${shown}`),
        assume(bool(false), `is not ${shown}`, hashOf(equals(subject, split.other)))
      ];
    }
    case "key": {
      const keys2 = [...split.keys.entries].sort(([, a], [, b]) => Number(mayHoldUnknown(b)) - Number(mayHoldUnknown(a))).map(([key]) => string(key));
      return keys2.filter((key) => !plan.assumed.has(hashOf(equals(subject, key)))).map((key) => assume(key, `is ${describeValue(key)}`));
    }
    case "elements":
      if (subject.type.kind === "object") {
        const attributes = [...subject.type.attributes].map(
          ([key, type]) => [
            key,
            opaqueFrom(type, { kind: "index", collection: subject, key: string(key) })
          ]
        );
        return [{ symbol: hashOf(subject), value: object(new Map(attributes)), text: "" }];
      }
      return subject.type.kind === "tuple" ? [] : [
        assume(
          collectionLike(subject, split.keyed, [representativeElement(subject)]),
          "is not empty"
        ),
        assume(collectionLike(subject, split.keyed, []), "is empty")
      ];
  }
}
function collectionLike(subject, keyed, elements) {
  const { type } = subject;
  const entries = new Map(
    elements.map((element) => [`<key ${hashOf(subject).toString(36).slice(0, 5)}>`, element])
  );
  if (!isCollectionType(type))
    return keyed || isMappingType(type) ? object(entries) : tuple(elements);
  if (type.kind === "map")
    return type.element === ANY ? object(entries) : map(type.element, entries);
  return type.kind === "set" ? set(type.element, elements) : list(type.element, elements);
}

// src/eval/search/paths.ts
function assumingAll(start, assumptions) {
  return assumptions.reduce((plan, assumption) => plan.assuming(assumption), start);
}
function searchPaths(start, { order, mostPlans, mostSteps }, visit) {
  const tree = { assumptions: [], branches: [] };
  const pending = [tree];
  let isComplete = true;
  let visited = 0;
  for (let path = pending.shift(); path; path = pending.shift()) {
    if (visited++ > mostPlans) return { tree, isComplete: false };
    const { assumptions } = path;
    const plan = assumingAll(start, assumptions);
    const run2 = () => visit(plan, assumptions);
    path.visit = path === tree ? run2() : plan.inputs.budget.exploring(mostSteps, run2);
    if (!path.visit) {
      isComplete = false;
      continue;
    }
    path.branches = path.visit.next.map((next) => ({
      assumptions: [...assumptions, next],
      branches: []
    }));
    const reachable = path.branches.slice(0, mostPlans + 1);
    if (order === "depthFirst") pending.unshift(...reachable);
    else pending.push(...reachable);
  }
  return { tree, isComplete };
}

// src/eval/validation-values.ts
function validationValue(type, name, block3, scope) {
  if (!scope.plan.inputs.configuration.tool.hasModelledValidation)
    return opaque(type, scope.prefix + name);
  const span = headerOf(block3);
  return unknown(type, {
    kind: "computed",
    span,
    subject: name,
    attribute: "",
    module: scope.path
  });
}
function validatedResource({ address, block: block3 }, scope) {
  const { typesResourcesInValidation } = scope.plan.inputs.configuration.tool;
  if (typesResourcesInValidation && !scope.expansion(block3).repetition) return void 0;
  return validationValue(ANY, address, block3, scope);
}
function validatedInstances(call2, scope) {
  const mode = scope.expansion(call2.block).repetition?.mode;
  if (mode !== "count" && mode !== "for_each") return void 0;
  const target = scope.plan.inputs.configuration.targets.get(call2);
  if (typeof target !== "object" || !hasOnlyUntypedOutputs(target)) return void 0;
  const instance = objectOf([...target.outputs.keys()].map((name) => [name, ANY]));
  const type = mode === "count" ? listOf(instance) : mapOf(instance);
  return validationValue(type, call2.address, call2.block, scope);
}
function hasOnlyUntypedOutputs(module) {
  return isWhollyRead(module) && [...module.outputs.values()].every((output) => !attributeNamed(output, "type"));
}

// src/eval/resources/expansion.ts
function instanceWith(expansion, suffix) {
  expansion.bySuffix ??= new Map(
    expansion.instances.map((instance) => [instance.suffix, instance])
  );
  return expansion.bySuffix.get(suffix);
}
var KNOWN = { kind: "known" };
var UNKNOWN = { kind: "unknown" };
var invalid = (problem) => ({ kind: "invalid", problem });
function repeatingAttribute(block3) {
  return attributeNamed(block3, "count") ?? attributeNamed(block3, "for_each") ?? lifecycleAttribute(block3, "enabled");
}
function expand(block3, scope) {
  const attribute4 = repeatingAttribute(block3);
  if (!attribute4)
    return { repetition: void 0, instances: [{ suffix: "", key: void 0, value: void 0 }] };
  const mode = attribute4.name;
  let value = scope.argument(attribute4);
  if (scope.plan.inputs.isValidation) return validatedExpansion(mode, attribute4, block3, scope);
  if (mode !== "for_each") value = convert(value, mode === "count" ? NUMBER : BOOL);
  const size = value.kind === "number" ? Math.max(value.value, 0) : elementsOf(value).length;
  if (!scope.admits(size, attribute4))
    value = unevaluated(typeOf(value), `${scope.prefix}${mode}@${attribute4.start}`);
  const verdict2 = mode === "for_each" ? judgeForEach(value, block3, scope) : judgeCount(value);
  const repetition = { mode, attribute: attribute4, value, verdict: verdict2 };
  return {
    repetition,
    instances: verdict2.kind === "known" || verdict2.kind === "opaque" ? instancesOf(repetition, scope) : []
  };
}
function validatedExpansion(mode, attribute4, block3, scope) {
  const name = `${mode}@${attribute4.file.path}:${attribute4.start}`;
  const part = (type, suffix) => (
    // The keys of an `import` may be of any type.
    block3.type === "import" ? opaque(ANY, `${scope.prefix}${name} ${suffix}`) : validationValue(type, `${name} ${suffix}`, block3, scope)
  );
  const key = part(mode === "count" ? NUMBER : STRING, "key");
  const verdict2 = { kind: "opaque", split: void 0 };
  return {
    repetition: { mode, attribute: attribute4, value: opaque(ANY, scope.prefix + name), verdict: verdict2 },
    instances: [{ suffix: "[*]", key, value: part(ANY, "value") }]
  };
}
function instancesOf({ mode, value }, scope) {
  if (mode === "enabled")
    return value.kind === "bool" && !value.value ? [] : [{ suffix: "", key: void 0, value: void 0 }];
  if (mode === "count") {
    const length = value.kind === "number" ? value.value : 1;
    return Array.from({ length }, (_, index3) => ({
      suffix: `[${index3}]`,
      key: number(index3),
      value: void 0
    }));
  }
  return (value.kind === "opaque" ? [symbolicPair(value, true)] : pairsOf(value)).map(
    ([key, element]) => {
      const text = value.kind === "opaque" ? "*" : JSON.stringify(keyText(key, scope.plan, true));
      return { suffix: `[${text}]`, key, value: element };
    }
  );
}
function judgeCount(value) {
  if (value.kind === "unknown") return UNKNOWN;
  if (value.kind === "opaque")
    return {
      kind: "opaque",
      split: { kind: value.type.kind === "bool" ? "truth" : "count", subject: value }
    };
  return value.kind === "bool" || value.kind === "number" && Number.isInteger(value.value) && value.value >= 0 ? KNOWN : invalid("other");
}
function judgeForEach(value, block3, scope) {
  const isImport = block3.type === "import";
  if (ownMarks(value) & SENSITIVE) return invalid("sensitive");
  if (ownMarks(value) & EPHEMERAL && block3.type !== "ephemeral") return invalid("ephemeral");
  if (value.kind === "null") return invalid("null");
  if (value.kind === "unknown") return UNKNOWN;
  const problem = problemOfType(typeOf(value), isImport);
  if (problem && !(value.flags & LOOSELY_TYPED)) return invalid(problem);
  if (value.kind === "opaque")
    return { kind: "opaque", split: { kind: "elements", subject: value, keyed: true } };
  return judgeKnownForEach(value, isImport, scope);
}
function judgeKnownForEach(value, isImport, scope) {
  const { tool } = scope.plan.inputs.configuration;
  const needsKnownElements = value.kind === "set" || isImport && tool.name === "terraform";
  if (needsKnownElements && hasUnknown(value)) return UNKNOWN;
  if (isImport || isMapping(value)) return KNOWN;
  if (value.kind === "set") return judgeSet(value.items, value.element, tool, scope);
  return value.kind === "list" || value.kind === "tuple" ? KNOWN : invalid("other");
}
function problemOfType({ kind }, isImport) {
  if (kind === "list" || kind === "tuple") return isImport ? void 0 : "sequence";
  return kind === "string" || kind === "number" || kind === "bool" ? "primitive" : void 0;
}
function judgeSet(items, element, tool, scope) {
  const holdsOthers = element.kind !== "string" && element.kind !== "any";
  const mayConvert = items.some((item2) => item2.kind === "opaque") && (element.kind === "number" || element.kind === "bool");
  if (holdsOthers && !mayConvert && (items.length > 0 || tool.refusesEmptySetOfNonStrings))
    return invalid("nonStrings");
  if (items.some((item2) => item2.kind === "null")) return invalid("nullElement");
  const subject = items.find((item2) => hasOpaque(item2) && keyText(item2, scope.plan) === void 0);
  return subject?.kind === "opaque" ? { kind: "opaque", split: { kind: "name", subject } } : KNOWN;
}
function describeKind(value) {
  return value.kind === "tuple" ? "list" : describeType(typeOf(value));
}

// src/eval/resources/lookup.ts
var IMPLIED_MOVES = /* @__PURE__ */ new Map([
  ["", "[0]"],
  ["[0]", ""]
]);
var OPAQUE_KEY = /^\[(\*|"[<#])/;
function modeOf(suffix) {
  if (suffix === "") return "enabled";
  return /^\[\d/.test(suffix) ? "count" : "for_each";
}
function instanceAt(expansion, suffix) {
  const found = instanceWith(expansion, suffix);
  const { repetition, instances } = expansion;
  if (found || repetition?.mode !== modeOf(suffix)) return found;
  const mayMatch = OPAQUE_KEY.test(suffix) && instances.length > 0;
  return repetition.verdict.kind !== "known" || mayMatch ? "unsure" : void 0;
}
function instanceIn({ scope, block: block3 }, steps, impliedBy) {
  const suffix = steps.at(-1)?.suffix ?? "";
  const expansion = scope.expansion(block3);
  const found = instanceAt(expansion, suffix);
  const implied = IMPLIED_MOVES.get(suffix);
  if (found || implied === void 0 || !impliedBy) return found;
  if (block3.type === "module" && impliedBy.tool.name === "terraform") return void 0;
  const moved = instanceAt(expansion, implied);
  return moved && isNamedByMove(impliedBy, steps) ? void 0 : moved;
}
function blockAt(plan, address, impliedBy) {
  const steps = stepsOf(address);
  let scope = plan.root;
  for (const [at, { name }] of steps.entries()) {
    const call2 = scope.module.calls.get(name.replace(/^module\./, ""));
    const block3 = (scope.module.resources.get(name) ?? call2)?.block;
    if (!block3) return scope.module.files.some((file) => file.problem) ? "unsure" : void 0;
    if (!call2 || at === steps.length - 1) return { scope, block: block3 };
    const instance = instanceIn({ scope, block: block3 }, steps.slice(0, at + 1), impliedBy);
    if (typeof instance !== "object") return instance;
    const child = scope.child(call2, instance);
    if (!child) return "unsure";
    scope = child;
  }
  return void 0;
}
function resourceAt(plan, address, impliedBy) {
  const found = blockAt(plan, address, impliedBy);
  if (typeof found !== "object") return found;
  const { scope } = found;
  const steps = stepsOf(address).slice(0, scope.calls.length + 1);
  const resource = scope.module.resources.get(steps.at(-1)?.name ?? "");
  if (!resource) return void 0;
  const instance = instanceIn(found, steps, impliedBy);
  return typeof instance === "object" ? scope.resource(resource, instance) : instance;
}
function instanceOfBlockAt(plan, address, impliedBy) {
  const found = blockAt(plan, address, impliedBy);
  return typeof found === "object" ? instanceIn(found, stepsOf(address), impliedBy) : found;
}

// src/eval/resources/history.ts
var TRIGGERS = /* @__PURE__ */ new Set(["keepers", "triggers", "triggers_replace"]);
var isTrigger = (argument) => TRIGGERS.has(argument);
function formerBlock(scope, address, base) {
  const { configuration } = scope.plan.inputs;
  return movedAddresses(configuration, scope.prefix + address, "backward").map((former, at) => blockAt(base, former, at === 0 ? configuration : void 0)).find((found) => typeof found === "object");
}
function predecessorOf(instance, base) {
  const { configuration } = instance.scope.plan.inputs;
  for (const address of movedAddresses(configuration, instance.address, "backward")) {
    const found = resourceAt(
      base,
      address,
      address === instance.address ? configuration : void 0
    );
    if (found) return found;
  }
  return void 0;
}
function successorOf(former, head) {
  const { configuration } = head.inputs;
  let isUnsure = false;
  for (const address of movedAddresses(configuration, former.address, "forward")) {
    const found = resourceAt(head, address, address === former.address ? configuration : void 0);
    const occupant = typeof found === "object" ? predecessorOf(found, former.scope.plan) : found;
    if (occupant === former) return found;
    isUnsure ||= occupant === "unsure";
  }
  return isUnsure ? "unsure" : void 0;
}
function ignoresChangesTo({ resource }, path) {
  const attribute4 = lifecycleAttribute(resource.block, "ignore_changes");
  if (!attribute4) return false;
  const value = unwrap(attribute4.value);
  const ignored = (value.kind === "tuple" ? value.items : [value]).map(
    (item2) => addressOf(item2) ?? ""
  );
  return ignored.some(
    (it) => it === "all" || it === "*" || !it.endsWith('"]') && `${path}.`.startsWith(`${withoutKeys(it).replace(/\.\d+/g, "")}.`)
  );
}
function isImported({ scope, address }) {
  return scope.plan.root.module.blocks.some((block3) => {
    const to = block3.type === "import" ? addressIn(block3, "to") : void 0;
    return to === address || to !== void 0 && hasOpaqueKey(to + address) && withoutKeys(to) === withoutKeys(address);
  });
}
function certainlyDiffer(now, then) {
  if (isConcrete(now) && isConcrete(then)) return identityOf(now) !== identityOf(then);
  if (!isMapping(now) || !isMapping(then)) return false;
  const differs = (name) => certainlyDiffer(now.entries.get(name) ?? nullOf(ANY), then.entries.get(name) ?? nullOf(ANY));
  return [...now.entries.keys(), ...then.entries.keys()].some(differs);
}
function triggersOf({ scope, resource }) {
  const triggers = lifecycleAttribute(resource.block, "replace_triggered_by")?.value;
  return (triggers?.kind === "tuple" ? triggers.items : []).flatMap((item2) => {
    const address = (addressOf(item2) ?? "").replace(/\.id$/, "");
    const trigger = scope.module.resources.get(withoutKeys(address));
    if (!trigger) return [];
    return scope.instancesOf(trigger).filter(({ body }) => body.name === address || trigger.address === address);
  });
}
function actionAfter(base, instance) {
  const before = base ? predecessorOf(instance, base) : "unsure";
  if (!before) return isImported(instance) ? "kept" : "created";
  const replacing = instance.resource.block.attributes.filter(
    ({ name }) => instance.schema?.replacedBy.has(name) && !ignoresChangesTo(instance, name)
  );
  const isReplaced = replacing.some((attribute4) => {
    const now = instance.body.valueOf(attribute4);
    if (hasUnknown(now)) return true;
    const then = before === "unsure" ? now : before.body.argument(attribute4.name) ?? nullOf(ANY);
    const areSet = now.kind !== "null" && then.kind !== "null";
    const type = instance.schema?.attributes.get(attribute4.name)?.type ?? ANY;
    return (areSet || isTrigger(attribute4.name)) && certainlyDiffer(convert(now, type), convert(then, type));
  });
  return isReplaced || triggersOf(instance).some(({ action }) => action === "replaced") ? "replaced" : "kept";
}

// src/eval/context.ts
var SPLAT_ITEM = "*";
function bind({ scope, instance, bindings }, name, value) {
  return { scope, instance, bindings: { name, value, outer: bindings } };
}
function boundValue(context, name) {
  let binding = context.bindings;
  while (binding && binding.name !== name) binding = binding.outer;
  return binding?.value;
}

// src/value/functions/arguments.ts
var A_STRING = { type: STRING };
var A_NUMBER = { type: NUMBER };
var AN_INTEGER = { type: NUMBER, whole: true };
var A_SEQUENCE = { type: ANY, takes: "shape", collection: "sequence" };
var ANYTHING = { type: ANY, takes: "anything", nullable: true };
var STRINGS = listOf(STRING);
var ABSENT = nullOf(ANY);
var textOf2 = (value) => value?.kind === "string" ? value.value : "";
var numberOf = (value) => value?.kind === "number" ? value.value : 0;
var stringList = (texts) => list(
  STRING,
  texts.map((text) => normalized(text))
);
var holdsNull = (value) => elementsOf(value).some((item2) => item2.kind === "null");
function mayBeSequence(value) {
  return (value.kind === "unknown" || value.kind === "opaque") && (value.type.kind === "any" || isSequenceType(value.type));
}
function onStrings(count, compute) {
  return {
    params: Array(count).fill(A_STRING),
    returns: STRING,
    run: (args) => {
      const result = compute(...args.map(textOf2));
      return typeof result === "string" ? normalized(result) : result;
    }
  };
}
function testOfStrings(test) {
  return {
    params: [A_STRING, A_STRING],
    returns: BOOL,
    run: ([first, second]) => {
      const result = test(textOf2(first), textOf2(second));
      return result === void 0 ? error("the arguments are not valid") : bool(result);
    }
  };
}
var splitOnElements = (subject, keyed) => ({
  kind: "elements",
  subject,
  keyed
});
function unsettled(type, name, args, reason2) {
  return reason2.kind === "opaque" ? opaqueCall(type, name, args, reason2.split) : unknownFrom(type, [reason2], NOT_NULL);
}
function hasMixedTypes(values) {
  if (!values.some(hasUnknown) || values.some(hasDoubtfulType)) return false;
  const [first = ANY, ...others] = values.map(typeOf);
  return others.some((type) => !sameType(type, first));
}

// src/eval/expressions/reference.ts
import { posix as posix20 } from "node:path";
var NAMESPACES = /* @__PURE__ */ new Set(["var", "local", "each", "count", "path", "terraform", "tofu"]);
function evaluateReference(node, context) {
  const { scope } = context;
  const start = startOf3(node);
  if (start.kind !== "variable" || boundValue(context, start.name)) return void 0;
  if (NAMESPACES.has(start.name)) {
    const isWholeName = node.kind === "attribute" && node.source === start;
    return isWholeName ? namedValue(start.name, node.name, context) : void 0;
  }
  const address = referenceAt(node);
  if (address === void 0)
    return node.kind === "attribute" ? readMember(node, context) : readInstances(node, context);
  const referent = referentAt(address, scope, node);
  if (!referent) return scope.undeclared(address);
  return referent.validated ?? allInstances(referent, scope, referent.whole);
}
function startOf3(node) {
  let start = node.source;
  for (let steps = 0; steps < 3 && (start.kind === "attribute" || start.kind === "index"); steps++)
    start = start.source;
  return start;
}
function referentOf(reference, scope, node) {
  const address = referenceAt(reference);
  return address === void 0 ? void 0 : referentAt(address, scope, node);
}
var hasInstanceKeys = ({ repetition }) => repetition?.mode === "count" || repetition?.mode === "for_each";
function missingInstance({ address, block: block3 }, key) {
  return failure({ kind: "missingInstance", address, block: block3, key });
}
function readInstances(node, context) {
  const { scope } = context;
  const referent = referentOf(node.source, scope, node);
  if (!referent) return void 0;
  const expansion = scope.expansion(referent.block);
  if (referent.validated && hasInstanceKeys(expansion)) return void 0;
  if (node.kind === "splat")
    return expansion.repetition?.mode === "count" ? splatOver(referent, node, context) : void 0;
  if (hasInstanceKeys(expansion))
    return oneInstance(referent, evaluate(node.key, context), scope, referent.whole);
  const isPosition = node.key.kind === "literal" && typeof node.key.value === "number";
  return isPosition ? missingInstance(referent, evaluate(node.key, context)) : void 0;
}
function readMember(node, context) {
  const { scope } = context;
  const { source } = node;
  const isIndexed2 = source.kind === "index";
  const referent = referentOf(isIndexed2 ? source.source : source, scope, node);
  if (!referent) return void 0;
  const expansion = scope.expansion(referent.block);
  if (!isIndexed2 && expansion.repetition?.mode === "count") return missingInstance(referent);
  if (referent.validated || isIndexed2 !== hasInstanceKeys(expansion)) return void 0;
  const member = (instance) => referent.member(instance, node.name);
  if (isIndexed2) return oneInstance(referent, evaluate(source.key, context), scope, member);
  return expansion.instances.length === 0 ? void 0 : allInstances(referent, scope, member);
}
function workspaceOf({ deployment: { workspace }, opaqueInputs }) {
  const isKnown = workspace && opaqueInputs !== "workspace";
  return isKnown ? string(workspace.name) : opaque(STRING, WORKSPACE_SYMBOL);
}
function namedValue(namespace, name, { scope, instance }) {
  if (namespace === "var") return scope.variable(name);
  if (namespace === "local") return scope.local(name);
  const address = `${namespace}.${name}`;
  if (WORKSPACE_NAMES.has(address)) return workspaceOf(scope.plan.inputs);
  switch (address) {
    case "count.index":
    case "each.key":
      return instance?.key ?? scope.undeclared(address);
    case "each.value":
      return instance?.value ?? scope.undeclared(address);
    case "path.module":
      return string(modulePath(scope));
    case "path.root":
      return string(".");
    case "path.cwd":
      return string(posix20.join(CHECKOUT, scope.plan.root.module.folder));
    default:
      return scope.undeclared(address);
  }
}
function referentAt(address, scope, node) {
  const resource = scope.module.resources.get(address);
  if (resource) return resourceReferent(resource, scope, node);
  const call2 = address.startsWith("module.") ? scope.module.calls.get(address.slice("module.".length)) : void 0;
  return call2 && moduleReferent(call2, scope);
}
function resourceReferent(resource, scope, node) {
  const { address, block: block3 } = resource;
  return {
    address,
    block: block3,
    member: (instance, name) => passedThrough(
      scope.resource(resource, instance).attribute(name),
      "reference",
      node,
      `${address}.${name}`
    ),
    whole: (instance) => passedThrough(scope.resource(resource, instance).whole(), "reference", node, address),
    validated: scope.plan.inputs.isValidation ? validatedResource(resource, scope) : void 0
  };
}
function moduleReferent(call2, scope) {
  const { isValidation } = scope.plan.inputs;
  const member = (instance, name) => {
    const child = scope.child(call2, instance);
    if (child && !child.module.outputs.has(name) && isWhollyRead(child.module)) {
      const outputs = [...child.module.outputs.keys()];
      return failure({ kind: "missingOutput", address: call2.address, name, outputs });
    }
    if (child && !isValidation) return child.output(name);
    if (child && hasOnlyUntypedOutputs(child.module))
      return validationValue(ANY, `${call2.address}.${name}`, call2.block, scope);
    const module = scope.prefix + call2.address + instance.suffix;
    return opaqueFrom(ANY, { kind: "unreadOutput", module, output: name });
  };
  const whole = (instance) => {
    const child = scope.child(call2, instance);
    if (!child || !isWhollyRead(child.module) || isValidation)
      return scope.undeclared(call2.address + instance.suffix);
    return object(
      new Map([...child.module.outputs.keys()].map((name) => [name, child.output(name)]))
    );
  };
  const validated = isValidation ? validatedInstances(call2, scope) : void 0;
  return { address: call2.address, block: call2.block, member, whole, validated };
}
function withoutKnownInstances(referent, scope, read2, key) {
  const { repetition, instances } = scope.expansion(referent.block);
  if (!repetition || repetition.verdict.kind === "known") return void 0;
  if (repetition.verdict.kind !== "opaque") return scope.undeclared(referent.address);
  const samples = instances.map(read2).filter((sample) => sample.kind !== "error");
  const address = scope.prefix + referent.address;
  const { split } = repetition.verdict;
  if (key || repetition.mode === "enabled") {
    const dependencies = [repetition.value, string(address), tuple(samples)];
    if (key) dependencies.push(key);
    return opaqueDerived(typeOf(samples[0] ?? tuple([])), "instance", dependencies, split);
  }
  return opaqueFrom(
    repetition.mode === "count" ? listOf(ANY) : mapOf(ANY),
    { kind: "instances", repetition: repetition.value, address, samples: tuple(samples) },
    split
  );
}
function allInstances(referent, scope, read2) {
  const opaqueResult = withoutKnownInstances(referent, scope, read2);
  if (opaqueResult) return opaqueResult;
  const { repetition, instances } = scope.expansion(referent.block);
  scope.plan.inputs.budget.spend(instances.length);
  const values = instances.map(read2);
  if (repetition?.mode === "count") return firstError(values) ?? tuple(values);
  if (repetition?.mode !== "for_each") return values[0] ?? nullOf(ANY);
  return object(
    new Map(
      values.map((value, at) => [
        keyText(instances[at]?.key ?? value, scope.plan, true) ?? "",
        value
      ])
    )
  );
}
function oneInstance(referent, given, scope, read2) {
  const key = convert(given, STRING);
  if (key.kind === "error") return key;
  if (key.kind === "null") return nullUsed("key", key);
  if (key.kind === "unknown") return unknownFrom(ANY, [key]);
  const opaqueResult = withoutKnownInstances(referent, scope, read2, key);
  if (opaqueResult) return opaqueResult;
  const expansion = scope.expansion(referent.block);
  const text = keyText(key, scope.plan, true) ?? "";
  const found = instanceWith(
    expansion,
    `[${expansion.repetition?.mode === "count" ? text : JSON.stringify(text)}]`
  );
  if (found) return read2(found);
  if (key.kind !== "opaque") return missingInstance(referent, given);
  const all = allInstances(referent, scope, read2);
  return opaqueFrom(
    ANY,
    { kind: "index", collection: all, key },
    all.kind === "object" ? { kind: "key", subject: key, keys: all } : { kind: "count", subject: key }
  );
}
function splatOver(referent, node, context) {
  let first = node.each;
  while ((first.kind === "attribute" || first.kind === "index" || first.kind === "splat") && first.source.kind !== "splatItem")
    first = first.source;
  if (first.kind !== "attribute") return void 0;
  const { name } = first;
  return allInstances(referent, context.scope, (instance) => {
    const member = referent.member(instance, name);
    if (member.kind === "error") return member;
    return evaluate(node.each, bind(context, SPLAT_ITEM, object(/* @__PURE__ */ new Map([[name, member]]))));
  });
}

// src/eval/expressions/traversal.ts
function evaluateTraversal(node, context) {
  if (node.kind === "splatItem")
    return boundValue(context, SPLAT_ITEM) ?? error("there is no splat here");
  if (node.kind === "variable") return valueOfName(node, context);
  const referred = referredValue(node, context);
  if (referred) return referred;
  const source = evaluate(node.source, context);
  return source.kind === "error" ? source : applyStep(node, source, context);
}
function applyStep(node, source, context) {
  if (node.kind === "splat") return withMarks(splat(source, node.each, context), ownMarks(source));
  if (node.kind === "index") {
    const ignoresType = source.kind === "unknown" && source.type.kind === "object" && !context.scope.plan.inputs.configuration.tool.checksKeysOfUnknownObjects;
    return index2(ignoresType ? { ...source, type: ANY } : source, evaluate(node.key, context));
  }
  const attribute4 = isMapping(source) ? source.entries.get(node.name) : void 0;
  if (attribute4) return withMarks(attribute4, ownMarks(source));
  return source.kind !== "null" && isSequenceType({ kind: kindOf(source) }) ? failure({ kind: "notCollection", use: "attribute", value: source }) : index2(source, string(node.name));
}
function valueOfName(node, context) {
  const value = boundValue(context, node.name) ?? context.scope.dialect?.reference(node, context);
  return value ?? error("a name is not defined");
}
function referredValue(node, context) {
  const { dialect } = context.scope;
  return dialect ? dialect.reference(node, context) : evaluateReference(node, context);
}
function index2(collection, given) {
  const takesKeyMarks = ownMarks(given) !== 0 && collection.kind !== "unknown" && given.kind !== "unknown" && !["object", "any"].includes(kindOf(collection)) && !(collection.kind === "opaque" && hasAny(collection.type));
  return withMarks(
    select(collection, given),
    ownMarks(collection) | (takesKeyMarks ? ownMarks(given) : 0)
  );
}
var unknownsAmong = (...values) => values.filter((value) => value.kind === "unknown");
function select(collection, given) {
  if (given.kind === "error") return given;
  if (collection.kind === "null") return nullUsed("read", collection);
  if (given.kind === "null") return nullUsed("key", given);
  const found = knownElement(collection, given);
  if (found) return found;
  if (given.kind === "unknown" && given.type.kind === "any")
    return unknownFrom(ANY, unknownsAmong(collection, given));
  const type = typeOf(collection);
  if (type.kind === "set" || isPrimitiveType(type))
    return failure({ kind: "notCollection", use: "index", value: collection });
  return selectByType(collection, type, given);
}
function knownElement(collection, key) {
  if (isMapping(collection) && key.kind === "string") {
    return collection.entries.get(key.value) ?? collection.absent?.(key.value) ?? missingKey(collection, key);
  }
  if (collection.kind !== "list" && collection.kind !== "tuple") return void 0;
  if (key.kind !== "number") return isFractional(key) ? missingKey(collection, key) : void 0;
  return collection.items[key.value] ?? missingKey(collection, key);
}
function selectByType(collection, type, given) {
  const key = convert(given, keyType(type));
  if (key.kind === "error") return missingKey(collection, given);
  const found = knownElement(collection, key);
  if (found) return found;
  const element = typeAtKey(type, key);
  if (!element) return missingKey(collection, key);
  if (collection.kind !== "unknown" && given.kind !== "unknown")
    return opaqueFrom(element, { kind: "index", collection, key }, splitOnIndex(collection, key));
  return unknownFrom(element, unknownsAmong(collection, given), {
    incomplete: element.kind === "any" && hasDoubtfulType(collection)
  });
}
function splitOnIndex(collection, key) {
  if (key.kind !== "opaque") return void 0;
  if (isMapping(collection)) return { kind: "key", subject: key, keys: collection };
  return isSequence(collection) ? { kind: "count", subject: key } : void 0;
}
function typeAtKey(type, key) {
  if (isCollectionType(type)) return type.element;
  if (type.kind === "object" && key.kind === "string") return type.attributes.get(key.value);
  return type.kind === "tuple" && key.kind === "number" ? type.elements[key.value] : ANY;
}
function splat(source, each, context) {
  const apply = (item2) => evaluate(each, bind(context, SPLAT_ITEM, item2));
  if (source.kind === "null")
    return isSequenceType(source.type) ? nullUsed("loop", source) : tuple([]);
  if (source.kind === "opaque") return splatOpaque(source, apply);
  if (source.kind === "unknown" && (isSequenceType(source.type) || !source.refinement.notNull))
    return splatUnknown(source, apply);
  const items = (isSequence(source) ? source.items : [source]).map(apply);
  const failed = firstError(items);
  if (failed) return failed;
  if (source.kind !== "list" && source.kind !== "set") return tuple(items);
  const sample = items[0] ?? apply(opaque(source.element, "element"));
  return list(typeOf(sample), items);
}
function splatOpaque(source, apply) {
  const { type } = source;
  const element = isSequenceType(type) ? symbolicPair(source, false)[1] : opaqueFrom(type, { kind: "element", collection: source });
  const each = apply(element);
  if (each.kind === "error") return failure({ kind: "possible" });
  const split = mayBeSequence(source) ? splitOnElements(source, false) : void 0;
  return opaqueFrom(listOf(typeOf(each)), { kind: "splat", source, each }, split);
}
function splatUnknown(source, apply) {
  const { type, cause, refinement } = source;
  const typeFor = (element) => typeOf(apply(unknown(element, cause)));
  if (type.kind === "tuple")
    return unknownFrom(tupleOf(type.elements.map(typeFor)), [source], NOT_NULL);
  if (type.kind === "list" || type.kind === "set")
    return refined(listOf(typeFor(type.element)), cause, { ...refinement, notNull: true });
  return refinement.incomplete ? opaqueFrom(listOf(ANY), { kind: "splat", source }) : unknown(ANY, cause);
}

// src/eval/budget.ts
var MOST_STEPS_FOR_ONE_VALUE = 4e6;
var MOST_STEPS_FOR_A_PLAN = 3e7;
var MOST_INSTANCES = 1e5;
var MOST_MODULE_INSTANCES = 2e4;
var DEEPEST_EVALUATION = 700;
var Budget = class {
  depth = 0;
  #steps = 0;
  #explored = 0;
  #allowance = MOST_STEPS_FOR_ONE_VALUE;
  spend(steps) {
    if ((this.#allowance -= steps) < 0)
      throw new LimitExceeded("it takes more than 4 million steps to evaluate");
    if ((this.#steps += steps) > MOST_STEPS_FOR_A_PLAN)
      throw new LimitExceeded("the deployment takes more than 30 million steps to evaluate");
  }
  /** Runs work on an assumed path, unless those have had `mostSteps` and a tenth of all others. */
  exploring(mostSteps, work) {
    const before = this.#steps;
    if (this.#explored > mostSteps + (before - this.#explored) / 10) return void 0;
    const result = work();
    this.#explored += this.#steps - before;
    return result;
  }
  /** Runs work with an allowance of its own. */
  separately(work) {
    const allowance = this.#allowance;
    const depth = this.depth;
    this.#allowance = MOST_STEPS_FOR_ONE_VALUE;
    try {
      return work();
    } finally {
      this.#allowance = allowance;
      this.depth = depth;
    }
  }
};

// src/support/spelling.ts
var LONGEST_NAME2 = 200;
var MOST_CANDIDATES2 = 1e4;
var snakeCased = (name) => name.toLowerCase().replaceAll("-", "_");
var sortedWords = (name) => name.split("_").sort().join();
function nearestName(name, candidates) {
  if (name.length > LONGEST_NAME2 || candidates.length > MOST_CANDIDATES2) return void 0;
  const { distance } = requireLibrary("fastest-levenshtein");
  const mostEdits = Math.min(2, Math.floor(name.length / 3));
  const wanted = snakeCased(name);
  const wantedWords = sortedWords(wanted);
  const distanceTo = (candidate) => {
    const other = snakeCased(candidate);
    const hasSameWords = other.length === wanted.length && sortedWords(other) === wantedWords;
    return hasSameWords ? 0 : distance(wanted, other);
  };
  const [best, next] = candidates.filter(
    (candidate) => candidate !== name && Math.abs(candidate.length - name.length) <= mostEdits
  ).map((candidate) => ({ candidate, edits: distanceTo(candidate) })).filter(({ edits }) => edits <= mostEdits).sort((a, b) => a.edits - b.edits);
  return best?.edits === next?.edits ? void 0 : best?.candidate;
}

// src/value/functions/call.ts
function callFunction(name, spec, given, context) {
  const checked = checkArguments(spec, given);
  if ("kind" in checked) return checked;
  const { args, unknowns, isOpaque, marks } = checked;
  if (unknowns.length === 0 && !isOpaque) {
    const result = hasFraction(spec, args) ? error("a whole number is required") : spec.run?.(args, context);
    if (result) return spec.ownMarks ? result : withMarks(result, marks);
  }
  const type = checked.hasUntypedUnknown ? ANY : returnType(spec, args);
  if (!type) return error("an argument has the wrong type, or is out of range");
  if (unknowns.length > 0) return unknownResult(spec, type, checked);
  return withMarks(
    opaqueCall(type, name, args, checked.split),
    spec.ownMarks ? allMarks(args) : marks
  );
}
function parameterAt(spec, index3) {
  return spec.params[index3] ?? spec.variadic;
}
function checkArguments(spec, given) {
  if (given.length < spec.params.length) return error("there are too few arguments");
  const checked = {
    args: [],
    unknowns: [],
    isOpaque: false,
    hasUntypedUnknown: false,
    marks: 0,
    split: void 0
  };
  for (const value of given) {
    const parameter = parameterAt(spec, checked.args.length);
    if (!parameter) return error("there are too many arguments");
    const argument = convert(value, parameter.type);
    if (argument.kind === "error") return argument;
    if (argument.kind === "unknown" && value.kind === "set" && !conforms(argument.type, parameter.type))
      return error("a set that holds unknown values is not converted to a list of another type");
    if (argument.kind === "null" && !parameter.nullable && !checked.hasUntypedUnknown)
      return error("an argument is null");
    addArgument(checked, argument, parameter);
  }
  return checked;
}
function addArgument(checked, argument, parameter) {
  checked.args.push(argument);
  checked.marks |= parameter.shallowMarks ? ownMarks(argument) : deepMarks(argument);
  if (parameter.takes === "anything") return;
  if (parameter.whole && isFractional(argument)) return;
  const needsShapeOnly = parameter.takes === "shape";
  if (needsShapeOnly ? argument.kind === "unknown" : hasUnknown(argument))
    checked.unknowns.push(argument);
  checked.isOpaque ||= needsShapeOnly ? argument.kind === "opaque" : hasOpaque(argument);
  checked.hasUntypedUnknown ||= argument.kind === "unknown" && argument.type.kind === "any";
  checked.split ??= splitOnArgument(argument, parameter);
}
function returnType({ returns }, args) {
  return typeof returns === "function" ? returns(args) : returns;
}
function unknownResult(spec, type, { args, unknowns }) {
  const marked = args.filter((_, index3) => !parameterAt(spec, index3)?.shallowMarks);
  const incomplete = type.kind === "any" && args.some(hasDoubtfulType);
  return withMarks(
    unknownFrom(type, unknowns, { notNull: !spec.mayReturnNull, incomplete }),
    allMarks(marked)
  );
}
function hasFraction(spec, args) {
  return args.some((value, index3) => parameterAt(spec, index3)?.whole && isFractional(value));
}
function splitOnArgument(subject, { collection }) {
  if (subject.kind !== "opaque") return void 0;
  if (!collection && !isSequenceType(subject.type) && !isMappingType(subject.type))
    return void 0;
  return {
    kind: "elements",
    subject,
    keyed: collection === "mapping" || isMappingType(subject.type)
  };
}

// src/value/functions/conversions.ts
function onAnything(returns, run2) {
  return {
    params: [ANYTHING],
    returns,
    ownMarks: true,
    run: ([value = ABSENT], tool) => run2(value, tool)
  };
}
function conversion(type) {
  return onAnything(type, (value, tool) => {
    const converted = convert(value, type);
    if (value.kind !== "unknown" || converted.kind === "error") return converted;
    return withMarks(unknownFrom(type, [value]), tool.name === "terraform" ? ownMarks(value) : 0);
  });
}
function mapElements(value, change) {
  if (isSequence(value))
    return withMarks(
      sequence(value.kind, value.element, value.items.map(change), value.origin),
      ownMarks(value)
    );
  if (!isMapping(value)) return value;
  const entries = new Map([...value.entries].map(([name, item2]) => [name, change(item2)]));
  return withMarks(mapping(value.kind, value.element, entries, value.origin), ownMarks(value));
}
function ephemeralAsNull(value, tool) {
  const marks = ownMarks(value) & ~EPHEMERAL;
  if (ownMarks(value) & EPHEMERAL) return withMarks(nullOf(typeOf(value)), marks);
  if (value.kind === "unknown" && tool.name === "opentofu")
    return withMarks(unknownFrom(value.type, [value]), marks);
  if (!(deepMarks(value) & EPHEMERAL)) return value;
  return mapElements(value, (item2) => ephemeralAsNull(item2, tool));
}
function whollyNonSensitive(value) {
  return withoutMarks(
    deepMarks(value) & SENSITIVE ? mapElements(value, whollyNonSensitive) : value,
    SENSITIVE
  );
}
function isSensitive(value, tool) {
  if (value.kind === "unknown" && !tool.marksBothBranches) return void 0;
  if (value.kind === "unknown" && tool.name === "opentofu")
    return unknownFrom(BOOL, [value], NOT_NULL);
  if (ownMarks(value) & SENSITIVE) return bool(true);
  if (value.kind === "unknown") return unknownFrom(BOOL, [value]);
  return value.kind === "opaque" ? void 0 : bool(false);
}
var conversionFunctions = () => ({
  ephemeralasnull: onAnything(ANY, ephemeralAsNull),
  issensitive: onAnything(BOOL, isSensitive),
  nonsensitive: onAnything(
    ANY,
    (value) => value.kind === "set" ? whollyNonSensitive(value) : withoutMarks(value, SENSITIVE)
  ),
  sensitive: onAnything(ANY, (value) => withMarks(value, SENSITIVE)),
  tobool: conversion(BOOL),
  tolist: conversion(listOf(ANY)),
  tomap: conversion(mapOf(ANY)),
  tonumber: conversion(NUMBER),
  toset: conversion(setOf(ANY)),
  tostring: conversion(STRING)
});

// src/value/functions/dates.ts
var TIMESTAMP = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
var DURATION_PART = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h)/gy;
var SECONDS_IN = { h: 3600, m: 60, s: 1, ms: 1e-3, ns: 1e-9 };
var LONGEST_DURATION = 2 ** 63 / 1e9;
var MONTHS = "January February March April May June July August September October November December";
var DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";
var notTimestamp = () => error("an RFC 3339 timestamp is required");
function parseMoment(value) {
  const [, local = "", fraction = "0", zone = ""] = TIMESTAMP.exec(textOf2(value)) ?? [];
  const clock = /* @__PURE__ */ new Date(`${local}Z`);
  if (Number.isNaN(Date.parse(local + zone)) || !clock.toISOString().startsWith(local))
    return void 0;
  return { clock, fraction: Number(fraction), zone: zone.endsWith("00:00") ? "Z" : zone };
}
function parseSeconds(text) {
  const unsigned = text.replace(/^[+-]/, "");
  const parts = [...unsigned.matchAll(DURATION_PART)];
  if (unsigned !== "0" && (unsigned === "" || parts.map(([part]) => part).join("") !== unsigned))
    return void 0;
  const seconds = parts.reduce(
    (total, [, amount, unit = ""]) => total + Number(amount) * (SECONDS_IN[unit] ?? 1e-6),
    0
  );
  if (seconds > LONGEST_DURATION) return void 0;
  return text.startsWith("-") ? -seconds : seconds;
}
function dateFields({ clock, zone }) {
  const month = MONTHS.split(" ")[clock.getUTCMonth()];
  const day = DAYS.split(" ")[clock.getUTCDay()];
  const year = clock.toISOString().slice(0, 4);
  const hour = clock.getUTCHours();
  const offset = zone === "Z" ? "+00:00" : zone;
  const numbers = {
    M: clock.getUTCMonth() + 1,
    D: clock.getUTCDate(),
    h: hour,
    H: hour % 12 || 12,
    m: clock.getUTCMinutes(),
    s: clock.getUTCSeconds()
  };
  const fields = new Map(
    Object.entries({
      YYYY: year,
      YY: year.slice(2),
      MMMM: month,
      MMM: month?.slice(0, 3),
      EEEE: day,
      EEE: day?.slice(0, 3),
      AA: hour < 12 ? "AM" : "PM",
      aa: hour < 12 ? "am" : "pm",
      Z: zone,
      ZZZ: zone === "Z" ? "UTC" : offset.replace(":", ""),
      ZZZZ: offset.replace(":", ""),
      ZZZZZ: offset
    })
  );
  for (const [letter, value] of Object.entries(numbers))
    fields.set(letter, String(value)).set(letter + letter, String(value).padStart(2, "0"));
  return fields;
}
function formatDate([layout, time]) {
  const moment = parseMoment(time);
  if (!moment) return notTimestamp();
  const fields = dateFields(moment).set("''", "'");
  const parts = Array.from(
    textOf2(layout).matchAll(/''|'((?:[^']|'')*)'|([a-zA-Z'])\2*|[^a-zA-Z']+/g),
    ([token, literal2, letter]) => {
      return literal2?.replaceAll("''", "'") ?? fields.get(token) ?? (letter ? void 0 : token);
    }
  );
  return parts.includes(void 0) ? error("the date format is not valid") : normalized(parts.join(""));
}
function timeAdd([time, duration]) {
  const moment = parseMoment(time);
  const seconds = parseSeconds(textOf2(duration));
  if (!moment) return notTimestamp();
  if (seconds === void 0) return error("the duration is not valid");
  const later = new Date(
    moment.clock.getTime() + 1e3 * Math.floor(Number((moment.fraction + seconds).toFixed(9)))
  ).toISOString();
  return /^\d/.test(later) ? string(later.slice(0, 19) + moment.zone) : void 0;
}
function timeCompare(args) {
  const [first, second] = args.map(parseMoment);
  if (!first || !second) return notTimestamp();
  const instant = ({ clock, zone }) => Date.parse(clock.toISOString().slice(0, 19) + zone);
  return number(Math.sign(instant(first) - instant(second) || first.fraction - second.fraction));
}
var dateFunctions = () => ({
  formatdate: { params: [A_STRING, A_STRING], returns: STRING, run: formatDate },
  plantimestamp: { params: [], returns: STRING },
  timeadd: { params: [A_STRING, A_STRING], returns: STRING, run: timeAdd },
  timecmp: { params: [A_STRING, A_STRING], returns: NUMBER, run: timeCompare }
});

// src/value/functions/encodings.ts
import { isUtf8 as isUtf82 } from "node:buffer";

// src/value/functions/json.ts
function quoted(text) {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function toJson(value) {
  if (isSequence(value)) return `[${value.items.map(toJson).join()}]`;
  if (isMapping(value))
    return `{${sortedEntries(value).map(([name, item2]) => `${quoted(name)}:${toJson(item2)}`).join()}}`;
  if (value.kind === "string") return quoted(value.value);
  if (value.kind === "number") return formatNumber(value.value);
  return value.kind === "bool" ? String(value.value) : "null";
}

// src/value/functions/encodings.ts
var PLAIN_YAML = /^[!-~]{0,100}$/;
function jsonOpening(type) {
  if (type.kind === "string") return '"';
  if (isMappingType(type)) return "{";
  return isSequenceType(type) ? "[" : "";
}
function jsonEncode([value = ABSENT]) {
  if (!hasUnknown(value)) return hasOpaque(value) ? void 0 : normalized(toJson(value));
  const { notNull: notNull2, incomplete } = value.kind === "unknown" ? value.refinement : NOT_NULL;
  return unknownFrom(STRING, [value], {
    notNull: true,
    prefix: notNull2 ? jsonOpening(typeOf(value)) : "",
    incomplete
  });
}
function isPlainYaml(value) {
  if (isMapping(value))
    return [...value.entries].every(([name, item2]) => PLAIN_YAML.test(name) && isPlainYaml(item2));
  if (isSequence(value)) return value.items.every(isPlainYaml);
  return value.kind === "string" ? PLAIN_YAML.test(value.value) : value.kind !== "number" || !String(value.value).includes("e");
}
function toData(value) {
  if (isMapping(value))
    return new Map(sortedEntries(value).map(([name, item2]) => [name, toData(item2)]));
  if (isSequence(value)) return value.items.map(toData);
  return "value" in value ? value.value : null;
}
function yamlEncode([value = ABSENT]) {
  if (hasUnknown(value)) return unknownFrom(STRING, [value]);
  if (hasOpaque(value) || !(isMapping(value) || isSequence(value) || value.kind === "string") || !isPlainYaml(value))
    return void 0;
  const { stringify } = requireLibrary("yaml");
  return normalized(
    stringify(toData(value), {
      defaultStringType: "QUOTE_DOUBLE",
      defaultKeyType: "QUOTE_DOUBLE",
      indentSeq: false,
      lineWidth: 0
    })
  );
}
function lineOfFile(text, line) {
  const origin = text?.origin;
  if (origin?.start !== 0 || origin.end !== origin.file.text.length) return void 0;
  const { file } = origin;
  const start = file.offsetAt(line, 1);
  return { file, start, end: start + file.lineText(line).length };
}
function csvDecode([text]) {
  const { parse: parse2, CsvError } = requireLibrary("csv-parse/sync");
  checkWeight(textOf2(text).length / 4);
  try {
    const lastLines2 = [];
    const [header, ...rows] = parse2(textOf2(text).replaceAll("\r\n", "\n"), {
      skip_empty_lines: true,
      record_delimiter: "\n",
      on_record: (record, { lines }) => {
        lastLines2.push(lines);
        return record;
      }
    });
    if (!header || new Set(header).size < header.length)
      return error("the header line is missing, or repeats a name");
    const records2 = rows.map((row, at) => {
      const origin = lineOfFile(text, lastLines2[at + 1] ?? 1);
      const cells = header.map(
        (name, index3) => [name, normalized(row[index3] ?? "", origin)]
      );
      return object(new Map(cells), origin);
    });
    return list(objectOf(header.map((name) => [name, STRING])), records2);
  } catch (problem) {
    if (problem instanceof CsvError) return error("the CSV is not valid");
    throw problem;
  }
}
function fromBase64(text) {
  const compact = text.replace(/[\r\n]/g, "");
  return compact.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(compact) ? Buffer.from(compact, "base64") : void 0;
}
function base64Decode([text = ABSENT], tool) {
  if (text.kind === "unknown")
    return withMarks(
      unknownFrom(STRING, [text], NOT_NULL),
      tool.name === "terraform" ? ownMarks(text) : 0
    );
  if (text.kind !== "string") return void 0;
  const bytes = fromBase64(text.value);
  return bytes && isUtf82(bytes) ? withMarks(normalized(bytes.toString()), ownMarks(text)) : error("the text is not Base64 of UTF-8");
}
function urlEncode(text) {
  const escaped = (character) => Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
  return text.replace(/[^\w.~ -]+/g, escaped).replaceAll(" ", "+");
}
function urlDecode([text]) {
  if (/%(?![0-9a-f]{2})/i.test(textOf2(text))) return error("an escape is not valid");
  const bytes = Buffer.from(
    Buffer.from(textOf2(text).replaceAll("+", " ")).toString("latin1").replace(/%../g, unescape2),
    "latin1"
  );
  return isUtf82(bytes) ? normalized(bytes.toString()) : void 0;
}
var unescape2 = (escape) => String.fromCharCode(parseInt(escape.slice(1), 16));
var ENCODINGS = /* @__PURE__ */ new Map([
  ["UTF-8", "utf8"],
  ["UTF-16LE", "utf16le"]
]);
function textEncode([text, name]) {
  const encoding = ENCODINGS.get(textOf2(name).toUpperCase());
  return encoding && normalized(Buffer.from(textOf2(text), encoding).toString("base64"));
}
function textDecode([text, name]) {
  const bytes = fromBase64(textOf2(text));
  const encoding = ENCODINGS.get(textOf2(name).toUpperCase());
  if (!bytes) return error("the text is not Base64");
  const decoded = encoding && bytes.toString(encoding);
  return decoded !== void 0 && Buffer.from(decoded, encoding).equals(bytes) && !/[\p{Cs}\ufffd]/u.test(decoded) ? normalized(decoded) : void 0;
}
var encodingFunctions = () => ({
  base64decode: {
    params: [{ ...A_STRING, takes: "anything" }],
    returns: STRING,
    ownMarks: true,
    run: base64Decode
  },
  base64encode: onStrings(1, (text) => Buffer.from(text).toString("base64")),
  base64gunzip: { params: [A_STRING], returns: STRING },
  base64gzip: { params: [A_STRING], returns: STRING },
  csvdecode: {
    params: [A_STRING],
    returns: ([text]) => text?.kind === "opaque" ? listOf(ANY) : ANY,
    run: csvDecode
  },
  jsonencode: { params: [ANYTHING], returns: STRING, run: jsonEncode },
  "provider::terraform::decode_tfvars": { params: [A_STRING], returns: ANY },
  "provider::terraform::encode_expr": { params: [{ type: ANY, nullable: true }], returns: STRING },
  "provider::terraform::encode_tfvars": { params: [{ type: ANY }], returns: STRING },
  textdecodebase64: { params: [A_STRING, A_STRING], returns: STRING, run: textDecode },
  textencodebase64: { params: [A_STRING, A_STRING], returns: STRING, run: textEncode },
  urldecode: { params: [A_STRING], returns: STRING, run: urlDecode },
  urlencode: onStrings(1, urlEncode),
  yamlencode: { params: [ANYTHING], returns: STRING, run: yamlEncode }
});

// src/value/text.ts
var ONE_UNIT_EACH = /^[\t\n -~]*$/;
var SAFE_ENDING = /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/;
var SEGMENTED_AT_ONCE = 512;
var segmenter;
function graphemes(text) {
  if (ONE_UNIT_EACH.test(text)) return text;
  segmenter ??= new Intl.Segmenter("en");
  const found = [];
  for (let at = 0; at < text.length; ) {
    const end = at + SEGMENTED_AT_ONCE + ((text.codePointAt(at + SEGMENTED_AT_ONCE - 1) ?? 0) > 65535 ? 1 : 0);
    const piece = Array.from(segmenter.segment(text.slice(at, end)), ({ segment }) => segment);
    if (end < text.length && piece.length > 1) piece.pop();
    for (const segment of piece) at += segment.length;
    found.push(...piece);
  }
  return found;
}
function sliceGraphemes(text, start, end) {
  const part = graphemes(text).slice(start, end);
  return typeof part === "string" ? part : part.join("");
}
function safePrefix(text) {
  return SAFE_ENDING.test(text) ? text : sliceGraphemes(text, 0, -1);
}

// src/value/length.ts
function lengthOf(value) {
  if (value.kind === "string") return number(graphemes(value.value).length);
  if (hasUnknownLength(value) && isSequence(value))
    return derivedUnknown(NUMBER, [value], { notNull: true, min: 1, max: value.items.length });
  if (hasOpaqueLength(value)) return opaqueCall(NUMBER, "length", [value]);
  if (isSequence(value)) return number(value.items.length);
  if (isMapping(value)) return number(value.entries.size);
  if (value.kind !== "unknown" && value.kind !== "opaque") return hasNoLength();
  if (value.type.kind === "number" || value.type.kind === "bool") return hasNoLength();
  return value.kind === "opaque" ? lengthOfOpaque(value) : lengthOfUnknown(value);
}
var hasNoLength = () => error("a string or a collection is required");
function lengthOfOpaque(subject) {
  if (subject.type.kind === "string") return opaqueCall(NUMBER, "length", [subject]);
  const keyed = isMappingType(subject.type);
  return opaqueCall(NUMBER, "length", [subject], { kind: "elements", subject, keyed });
}
function lengthOfUnknown(value) {
  const { type } = value;
  if (type.kind === "tuple" || type.kind === "object") return number(innerTypes(type).length);
  if (type.kind === "any") return derivedUnknown(NUMBER, [value], NOT_NULL);
  const { prefix = "", min = graphemes(prefix).length, max } = value.refinement;
  return derivedUnknown(NUMBER, [value], { notNull: true, min, max });
}

// src/value/functions/format-number.ts
var BASES = {
  b: [2, "0b"],
  o: [8, "0"],
  d: [10, ""],
  x: [16, "0x"],
  X: [16, "0X"]
};
var TRUSTED_DIGITS = 15;
var isIntegerVerb = (letter) => letter in BASES;
function integerDigits(size, letter, precision) {
  const [radix, prefix] = BASES[letter] ?? [10, ""];
  const digits = size === 0 && precision === 0 ? "" : BigInt(formatNumber(size)).toString(radix).padStart(precision ?? 0, "0");
  return { prefix, digits: letter === "X" ? digits.toUpperCase() : digits };
}
var withLongExponent = (text) => text.replace(/e([+-])(\d)$/, "e$10$2");
function general(size, precision) {
  const rounded = precision === void 0 ? size : Number(size.toPrecision(precision || 1));
  const scientific = rounded.toExponential();
  const exponent = Number(scientific.split("e")[1]);
  return exponent < -4 || exponent >= (precision === void 0 ? 6 : precision || 1) ? withLongExponent(scientific) : formatNumber(rounded);
}
function fractionDigits(size, letter, precision) {
  const style = letter.toLowerCase();
  const cased = (text) => letter === style ? text : text.toUpperCase();
  if (style === "g" && precision === void 0) return cased(general(size, void 0));
  const places2 = precision ?? 6;
  const [mantissa = "", exponent = "0"] = size.toExponential().replace(".", "").split("e");
  let kept = style === "g" ? places2 || 1 : places2 + 1;
  if (style === "f") kept += Number(exponent);
  if (kept > TRUSTED_DIGITS || places2 > 100 || mantissa.length === kept + 1 && mantissa.endsWith("5"))
    return void 0;
  if (style === "f") return size.toFixed(places2);
  return cased(
    style === "e" ? withLongExponent(size.toExponential(places2)) : general(size, places2)
  );
}

// src/value/functions/format.ts
var VERB = /%(?:%|([-+# 0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z])?)/g;
function padded(text, { flags, width }) {
  const padding = (flags.includes("0") ? "0" : " ").repeat(
    width && Math.max(0, width - graphemes(text).length)
  );
  return flags.includes("-") ? text + padding : padding + text;
}
function signOf(value, flags) {
  if (value < 0) return "-";
  if (flags.includes("+")) return "+";
  return flags.includes(" ") ? " " : "";
}
function formatNumeric(value, { flags, width, precision, letter }) {
  const whole = isIntegerVerb(letter);
  if (whole && !Number.isInteger(value)) return error("a whole number is required");
  const { prefix, digits } = whole ? integerDigits(Math.abs(value), letter, precision) : { prefix: "", digits: fractionDigits(Math.abs(value), letter, precision) };
  if (!digits) return digits;
  const lead = signOf(value, flags) + (flags.includes("#") ? prefix : "");
  const zeros = flags.includes("0") && !(whole && (precision !== void 0 || flags.includes("-")));
  if (zeros) return lead + digits.padStart(width - lead.length, "0");
  return flags.includes("-") ? (lead + digits).padEnd(width) : (lead + digits).padStart(width);
}
function defaultFormat(value, flags) {
  if (flags.includes("#")) return toJson(value);
  if (value.kind === "string") return value.value;
  if (value.kind !== "number") return toJson(value);
  return signOf(value.value, "") + (fractionDigits(Math.abs(value.value), "g", void 0) ?? "");
}
function typeForVerb(letter) {
  if (letter === "t") return BOOL;
  if (letter === "s" || letter === "q") return STRING;
  return "bdoxXeEfgG".includes(letter) ? NUMBER : void 0;
}
function formatOne(value, verb) {
  const { flags, precision, letter } = verb;
  if (letter === "v") return padded(defaultFormat(value, flags), verb);
  const type = typeForVerb(letter);
  if (value.kind === "null" || !type) return error("a verb cannot format its value");
  const converted = convert(value, type);
  if (converted.kind === "bool") return String(converted.value);
  if (converted.kind === "number") return formatNumeric(converted.value, verb);
  if (converted.kind !== "string") return converted.kind === "error" ? converted : void 0;
  const text = precision ? sliceGraphemes(converted.value, 0, precision) : converted.value;
  return padded(letter === "q" ? quoted(text) : text, verb);
}
function formatted(template2, values) {
  let result = "";
  let copied = 0;
  let next = 1;
  let highest = 0;
  for (const match of template2.matchAll(VERB)) {
    const [whole, flags = "", width, precision, position, letter] = match;
    const { index: index3 } = match;
    result += template2.slice(copied, index3);
    copied = index3 + whole.length;
    if (whole === "%%") {
      result += "%";
      continue;
    }
    next = position ? Number(position) : next;
    highest = Math.max(highest, next);
    const value = values[next++ - 1];
    if (!letter || !value)
      return error(letter ? "not enough arguments for the format" : "the format is not valid");
    const verb = {
      flags,
      letter,
      width: Number(width ?? 0),
      precision: precision === void 0 ? void 0 : Number(precision)
    };
    checkWeight((result.length + verb.width + (verb.precision ?? 0)) / 16);
    const part = formatOne(value, verb);
    if (typeof part !== "string") return part;
    result += part;
  }
  return highest < values.length ? error("too many arguments for the format") : normalized(result + template2.slice(copied));
}
function format([template2 = ABSENT, ...values]) {
  const text = textOf2(template2);
  if (values.some(hasUnknown)) {
    const prefix = safePrefix(text.slice(0, Math.max(0, text.indexOf("%"))));
    return unknownFrom(STRING, [template2, ...values.filter(hasUnknown)], {
      notNull: true,
      prefix,
      incomplete: template2.kind === "opaque"
    });
  }
  return template2.kind === "opaque" || values.some(hasOpaque) ? void 0 : formatted(text, values);
}
function formatList(args) {
  const [template2 = ABSENT, ...values] = args;
  const lengths = values.filter(isSequence).map(lengthOf);
  const counts = new Set(
    lengths.flatMap((length) => length.kind === "number" ? length.value : [])
  );
  if (counts.size > 1) return error("the lists have different lengths");
  const open2 = [
    ...values.filter(mayBeSequence),
    ...lengths.filter((length) => length.kind !== "number")
  ];
  const unknowns = open2.filter(
    (value) => value.kind === "unknown" && !(value.type.kind === "any" && value.refinement.incomplete)
  );
  if (unknowns.length > 0) return unknownFrom(STRINGS, unknowns, NOT_NULL);
  const opaqueList = values.filter(mayBeSequence).find((value) => value.kind === "opaque");
  if (open2.length > 0)
    return opaqueCall(
      STRINGS,
      "formatlist",
      args,
      opaqueList && splitOnElements(opaqueList, false)
    );
  const [count = 1] = counts;
  const items = [];
  let weight = 0;
  for (let index3 = 0; index3 < count; index3++) {
    const row = values.map((value) => isSequence(value) ? value.items[index3] ?? ABSENT : value);
    const item2 = row.some(hasUnknown) ? unknownFrom(STRING, row.filter(hasUnknown), NOT_NULL) : format([template2, ...row]) ?? opaqueCall(STRING, "format", [template2, ...row]);
    if (item2.kind === "error") return item2;
    weight = checkWeight(weight + item2.weight);
    items.push(item2);
  }
  return list(STRING, items);
}
function withTemplate(returns, run2) {
  return {
    params: [{ ...A_STRING, takes: "anything" }],
    variadic: ANYTHING,
    returns,
    run: (args) => args[0]?.kind === "unknown" ? unknownFrom(returns, args.filter(hasUnknown), NOT_NULL) : run2(args)
  };
}
var formatFunctions = () => ({
  format: withTemplate(STRING, format),
  formatlist: withTemplate(STRINGS, formatList)
});

// src/value/functions/hashes.ts
import { createHash as createHash2 } from "node:crypto";
var NAME_SPACES = /* @__PURE__ */ new Map([
  ["dns", 0],
  ["url", 1],
  ["oid", 2],
  ["x500", 4]
]);
function digest2(algorithm, encoding) {
  return onStrings(1, (text) => createHash2(algorithm).update(text).digest(encoding));
}
function uuidV5(space, name) {
  const digit = NAME_SPACES.get(space);
  const hex = digit === void 0 ? space.replace(/^urn:uuid:|[-{}]/gi, "") : `6ba7b81${digit}9dad11d180b400c04fd430c8`;
  if (!/^[0-9a-f]{32}$/i.test(hex)) return error("the name space is not valid");
  const bytes = createHash2("sha1").update(hex, "hex").update(name).digest();
  bytes.writeUInt8(bytes.readUInt8(6) & 15 | 80, 6);
  bytes.writeUInt8(bytes.readUInt8(8) & 63 | 128, 8);
  return bytes.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
var hashFunctions = () => ({
  base64sha256: digest2("sha256", "base64"),
  base64sha512: digest2("sha512", "base64"),
  md5: digest2("md5", "hex"),
  rsadecrypt: { params: [A_STRING, A_STRING], returns: STRING },
  sha1: digest2("sha1", "hex"),
  sha256: digest2("sha256", "hex"),
  sha512: digest2("sha512", "hex"),
  uuidv5: onStrings(2, uuidV5)
});

// src/value/functions/mappings.ts
var A_MAPPING = {
  type: ANY,
  takes: "shape",
  collection: "mapping",
  shallowMarks: true
};
var notMapping = () => error("a map or an object is required");
var mayBeMapping = (type) => isMappingType(type) || type.kind === "any";
var namesOf = (type) => [...type.attributes.keys()].sort(compareStrings);
function keys(args) {
  const [source = ABSENT] = args;
  if (isMapping(source)) {
    const names = sortedEntries(source).map(([name]) => string(name));
    return source.kind === "map" ? list(STRING, names) : tuple(names);
  }
  const type = typeOf(source);
  if (!mayBeMapping(type)) return notMapping();
  if (source.kind === "opaque")
    return opaqueCall(STRINGS, "keys", args, splitOnElements(source, true));
  if (type.kind === "object") return tuple(namesOf(type).map((name) => string(name)));
  return type.kind === "map" ? unknownFrom(STRINGS, args, NOT_NULL) : derivedUnknown(ANY, args);
}
function lookup(args, tool) {
  const [source = ABSENT, key = ABSENT, given] = args;
  const sourceType = typeOf(source);
  if (args.length > 3) return error("there are too many arguments");
  if (!mayBeMapping(sourceType)) return notMapping();
  const fallback = given && sourceType.kind === "map" ? convert(given, sourceType.element) : given;
  if (fallback?.kind === "error") return fallback;
  const marks = ownMarks(source) | ownMarks(key);
  const missing = fallback ?? missingKey(source, key);
  if (isMapping(source) && key.kind === "string")
    return withMarks(source.entries.get(key.value) ?? missing, marks);
  const type = lookupType(sourceType, key, fallback);
  return type ? undecidedLookup(type, args, marks, tool) : missing;
}
function lookupType(source, key, fallback) {
  if (source.kind !== "object" || key.kind !== "string") return elementType(source);
  return source.attributes.get(key.value) ?? (fallback && typeOf(fallback));
}
function undecidedLookup(type, args, marks, tool) {
  const [source = ABSENT, key = ABSENT] = args;
  const unknowns = [source, key].filter((arg) => arg.kind === "unknown");
  if (unknowns.length > 0) {
    const incomplete = type.kind === "any" && hasDoubtfulType(source);
    return withMarks(
      unknownFrom(type, unknowns, { incomplete }),
      tool.name === "terraform" ? marks : 0
    );
  }
  if (!isMapping(source) || key.kind !== "opaque")
    return withMarks(opaqueCall(type, "lookup", args), marks);
  return withMarks(
    opaqueCall(type, "lookup", args, { kind: "key", subject: key, keys: source }),
    marks
  );
}
function mergedType(args) {
  const types = args.map(typeOf);
  const [first = ANY] = types;
  if (types.every((type) => sameType(first, type))) return first;
  const attributes = /* @__PURE__ */ new Map();
  for (const arg of args) {
    const type = typeOf(arg);
    if (type.kind === "any" || type.kind === "map" && !isMapping(arg) && arg.kind !== "null")
      return ANY;
    if (isMapping(arg)) for (const [name, item2] of arg.entries) attributes.set(name, typeOf(item2));
    else if (type.kind === "object" && arg.kind !== "null")
      for (const [name, inner] of type.attributes) attributes.set(name, inner);
  }
  return objectOf(attributes);
}
function typeOfMerge(args) {
  const firstOther = args.map(typeOf).find((type2) => !isMappingType(type2));
  if (firstOther && firstOther.kind !== "any") return void 0;
  const type = mergedType(args);
  return type.kind === "map" || args.every((arg) => arg.kind !== "opaque") ? type : mapOf(ANY);
}
function merge2(args) {
  const isMergeable = (arg) => isMapping(arg) || arg.kind === "null" && mayBeMapping(arg.type);
  if (!args.every(isMergeable)) return notMapping();
  const entries = /* @__PURE__ */ new Map();
  for (const arg of args)
    if (isMapping(arg)) for (const [name, item2] of arg.entries) entries.set(name, item2);
  const type = args.length > 0 && args.every((arg) => arg.kind !== "object" && typeOf(arg).kind === "map") ? mergedType(args) : ANY;
  return type.kind === "map" ? map(type.element, entries) : object(entries);
}
function zip(names, items, kind, element) {
  if (names.length !== items.length) return error("there must be as many keys as values");
  if (names.some((name) => name.kind !== "string")) return error("every key must be a string");
  return mapping(kind, element, new Map(items.map((item2, index3) => [textOf2(names[index3]), item2])));
}
function zipType([names = ABSENT, items = ABSENT]) {
  const type = typeOf(items);
  if (type.kind === "list") return mapOf(type.element);
  if (type.kind !== "tuple" && type.kind !== "any") return void 0;
  if (type.kind === "tuple" && isConcrete(names))
    return objectOf(
      elementsOf(names).map((name, index3) => [textOf2(name), type.elements[index3] ?? ANY])
    );
  return items.kind === "unknown" || names.kind === "unknown" || elementsOf(names).some((name) => name.kind === "unknown") ? ANY : mapOf(ANY);
}
function transpose([source = ABSENT]) {
  const owners = /* @__PURE__ */ new Map();
  for (const [name, items] of isMapping(source) ? sortedEntries(source) : []) {
    if (items.kind === "null" || holdsNull(items)) return error("a list or a string is null");
    checkWeight(elementsOf(items).length * (name.length >> 4));
    for (const item2 of elementsOf(items).map(textOf2))
      memo(owners, item2, () => []).push(string(name));
  }
  return map(STRINGS, new Map([...owners].map(([item2, names]) => [item2, list(STRING, names)])));
}
var mappingFunctions = () => ({
  keys: { params: [{ ...A_MAPPING, takes: "anything" }], returns: STRINGS, run: keys },
  lookup: {
    params: [
      { type: ANY, takes: "anything" },
      { type: STRING, takes: "anything" }
    ],
    variadic: ANYTHING,
    returns: ANY,
    ownMarks: true,
    run: lookup
  },
  map: {
    params: [],
    variadic: ANYTHING,
    returns: mapOf(ANY),
    run: (args) => {
      const names = args.filter((_, index3) => index3 % 2 === 0);
      if (names.some((name) => name.kind === "unknown"))
        return unknownFrom(mapOf(ANY), names, NOT_NULL);
      return names.every(isConcrete) ? zip(
        names.map((name) => convert(name, STRING)),
        args.filter((_, index3) => index3 % 2 === 1),
        "object",
        ANY
      ) : void 0;
    }
  },
  merge: {
    params: [],
    variadic: { ...A_MAPPING, nullable: true },
    returns: typeOfMerge,
    run: merge2
  },
  transpose: { params: [{ type: mapOf(STRINGS) }], returns: mapOf(STRINGS), run: transpose },
  values: {
    params: [A_MAPPING],
    returns: ([source = ABSENT]) => {
      const type = typeOf(source);
      if (type.kind === "object")
        return tupleOf(namesOf(type).map((name) => type.attributes.get(name) ?? ANY));
      return type.kind === "map" || type.kind === "any" ? listOf(elementType(type)) : void 0;
    },
    run: ([source = ABSENT]) => {
      if (!isMapping(source)) return notMapping();
      return sequence(
        source.kind === "map" ? "list" : "tuple",
        source.element,
        sortedEntries(source).map(([, item2]) => item2)
      );
    }
  },
  zipmap: {
    params: [
      { type: STRINGS, takes: "shape", shallowMarks: true },
      { ...A_SEQUENCE, shallowMarks: true }
    ],
    returns: zipType,
    run: (args) => {
      const [names = ABSENT, items = ABSENT] = args;
      if (items.kind !== "list" && items.kind !== "tuple")
        return error("the values must be a list or a tuple");
      if (hasUnknown(names)) return unknownFrom(zipType(args) ?? ANY, [names], NOT_NULL);
      if (hasOpaque(names)) return void 0;
      return withMarks(
        zip(
          elementsOf(names),
          items.items,
          items.kind === "list" ? "map" : "object",
          items.element
        ),
        deepMarks(names)
      );
    }
  }
});

// src/value/functions/networks.ts
var library = () => requireLibrary("ipaddr.js");
var notNetwork = () => error("the CIDR prefix is not valid");
var sizeOf = (bits) => 1n << BigInt(bits);
function parseNetwork(text) {
  const [, written2, length] = /^(\d+\.\d+\.\d+\.\d+|[0-9a-f]{0,4}:[0-9a-f:.]{1,50})\/(\d+)$/i.exec(text) ?? [];
  const address = written2?.includes(":") ? written2 : written2?.split(".").map(Number).join(".");
  if (!address || !library().isValid(address)) return void 0;
  const bytes = Buffer.from(library().parse(address).toByteArray());
  const bits = bytes.length * 8;
  const prefix = Number(length);
  const value = BigInt(`0x${bytes.toString("hex")}`);
  return prefix > bits ? void 0 : { first: value - value % sizeOf(bits - prefix), prefix, bits };
}
function formatAddress(value, bits) {
  const address = library().fromByteArray([
    ...Buffer.from(value.toString(16).padStart(bits / 4, "0"), "hex")
  ]);
  return "toRFC5952String" in address ? address.toRFC5952String() : address.toString();
}
function host([text, position]) {
  const network = parseNetwork(textOf2(text));
  if (!network) return notNetwork();
  const size = sizeOf(network.bits - network.prefix);
  const index3 = BigInt(numberOf(position));
  if (index3 >= size || index3 < -size) return error("the prefix has no room for that host");
  return string(formatAddress(network.first + (index3 + size) % size, network.bits));
}
function subnet([text, extension, position]) {
  const network = parseNetwork(textOf2(text));
  if (!network) return notNetwork();
  const extra = numberOf(extension);
  const index3 = BigInt(numberOf(position));
  if (extra < 0 || index3 < 0) return void 0;
  const prefix = network.prefix + extra;
  if (prefix > network.bits || index3 >= sizeOf(extra))
    return error("the prefix has no room for that subnet");
  return string(
    `${formatAddress(network.first + index3 * sizeOf(network.bits - prefix), network.bits)}/${prefix}`
  );
}
function subnets([text, ...extensions]) {
  const network = parseNetwork(textOf2(text));
  if (!network) return notNetwork();
  const found = [];
  let free = network.first;
  for (const extra of extensions.map(numberOf)) {
    const prefix = network.prefix + extra;
    if (extra < 1 || prefix > network.bits)
      return error("the prefix cannot be extended by that many bits");
    const size = sizeOf(network.bits - prefix);
    const start = (free + size - 1n) / size * size;
    free = start + size;
    if (free > network.first + sizeOf(network.bits - network.prefix))
      return error("the prefix has no room for these subnets");
    found.push(`${formatAddress(start, network.bits)}/${prefix}`);
  }
  return stringList(found);
}
function contains2(outerText, innerText) {
  const outer = parseNetwork(outerText);
  const inner = outer && parseNetwork(innerText.includes("/") ? innerText : `${innerText}/${outer.bits}`);
  if (!outer || inner?.bits !== outer.bits) return void 0;
  return inner.prefix >= outer.prefix && inner.first >= outer.first && inner.first < outer.first + sizeOf(outer.bits - outer.prefix);
}
var networkFunctions = () => ({
  cidrcontains: testOfStrings(contains2),
  cidrhost: { params: [A_STRING, AN_INTEGER], returns: STRING, run: host },
  cidrnetmask: onStrings(1, (text) => {
    const network = parseNetwork(text);
    return network?.bits === 32 ? formatAddress(sizeOf(32) - sizeOf(32 - network.prefix), 32) : notNetwork();
  }),
  cidrsubnet: { params: [A_STRING, AN_INTEGER, AN_INTEGER], returns: STRING, run: subnet },
  cidrsubnets: { params: [A_STRING], variadic: AN_INTEGER, returns: STRINGS, run: subnets }
});

// src/value/functions/numbers.ts
var DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
function unary2(compute, parameter) {
  return {
    params: [parameter],
    returns: NUMBER,
    run: ([value]) => number(compute(numberOf(value)) || 0)
  };
}
function rounding(round) {
  return {
    params: [{ ...A_NUMBER, takes: "anything" }],
    returns: NUMBER,
    run: ([value = ABSENT]) => {
      if (value.kind === "unknown") return unknownFrom(NUMBER, [value], NOT_NULL);
      if (value.kind !== "opaque") return number(round(numberOf(value)) || 0);
      const { operation } = value;
      if (operation.kind !== "binary" || operation.operator !== "/") return void 0;
      const dividend = numberOf(operation.left);
      const divisor = numberOf(operation.right);
      const areWhole = [dividend, divisor].every((it) => it !== 0 && Number.isSafeInteger(it));
      return areWhole ? number(round(dividend / divisor) || 0) : void 0;
    }
  };
}
function extreme(beats) {
  return {
    params: [A_NUMBER],
    variadic: A_NUMBER,
    returns: NUMBER,
    run: (args) => args.reduce((best, next) => beats(numberOf(next), numberOf(best)) ? next : best)
  };
}
function transcendental(name, compute) {
  return {
    params: [A_NUMBER, A_NUMBER],
    returns: NUMBER,
    run: (args) => numberIfExact(compute(numberOf(args[0]), numberOf(args[1])), { kind: "call", name, args })
  };
}
function parseInteger(args) {
  const text = textOf2(args[0]);
  const base = numberOf(args[1]);
  const digits = (base <= 36 ? text.toLowerCase() : text).replace(/^[+-]/, "");
  if (args[0]?.kind !== "string" || base < 2 || base > DIGITS.length || digits === "")
    return error("a string and a base from 2 to 62 are required");
  let value = 0;
  for (const character of digits) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0 || digit >= base) return error("the string is not a number in that base");
    value = value * base + digit;
  }
  return Number.isSafeInteger(value) ? number(text.startsWith("-") ? -value || 0 : value) : void 0;
}
function sum([source = ABSENT]) {
  if (!isSequence(source) || source.items.length === 0)
    return error("a list or a set with some numbers in it is required");
  let total = 0;
  let isRounded = false;
  for (const item2 of source.items) {
    const term3 = convert(item2, NUMBER);
    if (term3.kind === "error" || term3.kind === "null") return error("only numbers can be summed");
    if (term3.kind !== "number") return void 0;
    total += term3.value;
    isRounded ||= !isExact(term3.value) || !isExact(total);
  }
  if (!isRounded) return number(total);
  return roundedNumber(total, { kind: "call", name: "sum", args: source.items });
}
var numberFunctions = () => ({
  abs: unary2(Math.abs, { ...A_NUMBER, shallowMarks: true }),
  ceil: rounding(Math.ceil),
  floor: rounding(Math.floor),
  log: transcendental("log", (value, base) => Math.log(value) / Math.log(base)),
  max: extreme((a, b) => a > b),
  min: extreme((a, b) => a < b),
  parseint: {
    params: [{ type: ANY }, AN_INTEGER],
    returns: ([text = ABSENT]) => ["string", "any"].includes(typeOf(text).kind) ? NUMBER : void 0,
    run: parseInteger
  },
  pow: transcendental("pow", Math.pow),
  signum: unary2(Math.sign, AN_INTEGER),
  sum: { params: [{ type: ANY, collection: "sequence" }], returns: NUMBER, run: sum }
});

// src/value/functions/strings.ts
import { posix as posix21 } from "node:path";
var isSpace2 = (character) => new RegExp("\\p{White_Space}", "u").test(character);
function joined(parts, separator) {
  checkWeight(parts.reduce((length, part) => length + part.length + separator.length, 0) / 16);
  return parts.join(separator);
}
function splitText(text, separator) {
  const parts = separator === "" ? Array.from(text.slice(0, 2 * HEAVIEST_VALUE + 2)) : text.split(separator, HEAVIEST_VALUE + 1);
  checkWeight(parts.length);
  return parts;
}
function trimmedEnd(text, drops) {
  let end = text.length;
  while (end > 0) {
    const width = (text.codePointAt(end - 2) ?? 0) > 65535 ? 2 : 1;
    if (!drops(text.slice(end - width, end))) break;
    end -= width;
  }
  return text.slice(0, end);
}
function trimmed2(text, drops) {
  let start = 0;
  for (const character of text) {
    if (!drops(character)) break;
    start += character.length;
  }
  return trimmedEnd(text.slice(start), drops);
}
function recased(text, change) {
  return text.replace(/[ -~]+|[^]/gu, (part) => {
    const changed = change(part);
    if (changed.length === part.length) return changed;
    return part === "\u0130" ? "i" : part;
  });
}
var upper = (text) => recased(text, (part) => part.toUpperCase());
function substring([source, ...numbers]) {
  const [offset = 0, length = 0] = numbers.map(numberOf);
  const text = textOf2(source);
  const start = offset < 0 ? Math.max(0, graphemes(text).length + offset) : offset;
  return normalized(
    sliceGraphemes(
      text,
      start,
      length < 0 || length === 0 && offset < 0 ? void 0 : start + length
    )
  );
}
function startsWith([source = ABSENT, wanted]) {
  const start = textOf2(wanted);
  if (source.kind !== "unknown")
    return source.kind === "string" ? bool(source.value.startsWith(start)) : void 0;
  const { prefix = "", incomplete } = source.refinement;
  if (prefix.startsWith(start)) return bool(true);
  if (prefix.length >= start.length) return bool(false);
  return incomplete ? void 0 : unknownFrom(BOOL, [source], NOT_NULL);
}
var stringFunctions = () => ({
  basename: onStrings(1, (path) => posix21.basename(path) || (path === "" ? "." : "/")),
  chomp: onStrings(
    1,
    (text) => trimmedEnd(text, (character) => character === "\n" || character === "\r")
  ),
  dirname: onStrings(
    1,
    (path) => posix21.normalize(path.slice(0, path.lastIndexOf("/") + 1)).replace(/(?<=.)\/$/s, "")
  ),
  endswith: testOfStrings((text, end) => text.endsWith(end)),
  indent: {
    params: [AN_INTEGER, A_STRING],
    returns: STRING,
    run: ([spaces, text]) => {
      if (numberOf(spaces) < 0) return error("the number of spaces is negative");
      checkWeight(numberOf(spaces) / 16);
      return normalized(joined(splitText(textOf2(text), "\n"), `
${" ".repeat(numberOf(spaces))}`));
    }
  },
  join: {
    params: [A_STRING, { type: STRINGS }],
    variadic: { type: STRINGS },
    returns: STRING,
    run: ([separator, ...lists]) => {
      return lists.some(holdsNull) ? error("a null cannot be joined") : normalized(joined(lists.flatMap(elementsOf).map(textOf2), textOf2(separator)));
    }
  },
  lower: onStrings(1, (text) => recased(text, (part) => part.toLowerCase())),
  split: {
    params: [A_STRING, A_STRING],
    returns: STRINGS,
    run: ([separator, text]) => stringList(splitText(textOf2(text), textOf2(separator)))
  },
  startswith: {
    params: [{ ...A_STRING, takes: "anything" }, A_STRING],
    returns: BOOL,
    run: startsWith
  },
  strcontains: { ...testOfStrings((text, part) => text.includes(part)), mayReturnNull: true },
  strrev: onStrings(1, (text) => Array.from(graphemes(text)).reverse().join("")),
  substr: { params: [A_STRING, AN_INTEGER, AN_INTEGER], returns: STRING, run: substring },
  title: onStrings(
    1,
    (text) => text.replace(new RegExp("(?<=^|[^\\w\\P{ASCII}]|\\p{White_Space})\\p{Ll}", "gu"), upper)
  ),
  trim: onStrings(2, (text, characters) => {
    const unwanted = new Set(characters);
    return trimmed2(text, (character) => unwanted.has(character));
  }),
  trimprefix: onStrings(
    2,
    (text, start) => text.startsWith(start) ? text.slice(start.length) : text
  ),
  trimspace: onStrings(1, (text) => trimmed2(text, isSpace2)),
  trimsuffix: onStrings(
    2,
    (text, end) => text.endsWith(end) ? text.slice(0, text.length - end.length) : text
  ),
  upper: onStrings(1, upper)
});

// src/value/functions/patterns.ts
var MOST_CACHED = 500;
var LONGEST_PATTERN = 1e4;
var MOST_STEPS = 5e7;
var compiled = /* @__PURE__ */ new Map();
var invalid2 = () => error("the pattern is not valid");
function compile(source) {
  if (compiled.has(source)) return compiled.get(source);
  if (source.length > LONGEST_PATTERN)
    throw new LimitExceeded("it has a regular expression of more than 10,000 characters");
  if (compiled.size >= MOST_CACHED) compiled.clear();
  const { RE2JS, RE2JSException } = requireLibrary("re2js");
  try {
    const program = RE2JS.compile(source);
    compiled.set(source, { program, names: new Map(Object.entries(program.namedGroups())) });
  } catch (problem) {
    if (!(problem instanceof RE2JSException)) throw problem;
    compiled.set(source, void 0);
  }
  return compiled.get(source);
}
function* matches2({ program }, text) {
  const matcher = program.matcher(text);
  let steps = 0;
  let previousEnd = -1;
  for (let found = 0; ; found++) {
    steps += (found === 0 ? program.programSize() : 1) * (text.length - previousEnd);
    if (steps > MOST_STEPS)
      throw new LimitExceeded("its regular expression takes more than 50 million steps");
    if (!matcher.find()) return;
    const start = matcher.start();
    const end = matcher.end();
    if (end > start || start !== previousEnd && (text.codePointAt(start - 1) ?? 0) <= 65535)
      yield matcher;
    previousEnd = end;
  }
}
function matchType(pattern) {
  if (!pattern) return void 0;
  const groups = pattern.program.groupCount();
  if (pattern.names.size === 0)
    return groups === 0 ? STRING : tupleOf(Array(groups).fill(STRING));
  return pattern.names.size === groups ? objectOf([...pattern.names.keys()].map((name) => [name, STRING])) : void 0;
}
function matchValue({ program, names }, match) {
  const group = (index3) => {
    const text = match.group(index3);
    return text === null ? nullOf(STRING) : normalized(text);
  };
  if (names.size > 0)
    return object(new Map([...names].map(([name, index3]) => [name, group(index3)])));
  return program.groupCount() === 0 ? group(0) : tuple(Array.from({ length: program.groupCount() }, (_, index3) => group(index3 + 1)));
}
var typeFromPattern = (source) => source?.kind === "string" ? matchType(compile(source.value)) : ANY;
function expanded(template2, { program, names }, match, spend) {
  return spend(template2).replace(
    /\$(?:\$|(\w+)|\{(\w+)\})/g,
    (_, bare, braced) => {
      const name = bare ?? braced;
      if (name === void 0) return "$";
      const index3 = /^(0|[1-9]\d*)$/.test(name) ? Number(name) : names.get(name) ?? Infinity;
      return spend((index3 <= program.groupCount() ? match.group(index3) : null) ?? "");
    }
  );
}
function replace(text, sought, replacement) {
  if (sought === "") return joined(["", ...splitText(text, ""), ""], replacement);
  if (sought.length < 2 || !sought.startsWith("/") || !sought.endsWith("/"))
    return joined(splitText(text, sought), replacement);
  const pattern = compile(sought.slice(1, -1));
  if (!pattern) return invalid2();
  let result = "";
  let copied = 0;
  let added = 0;
  const spend = (part) => {
    checkWeight((added += part.length) / 16);
    return part;
  };
  for (const match of matches2(pattern, text)) {
    result += text.slice(copied, match.start()) + expanded(replacement, pattern, match, spend);
    copied = match.end();
  }
  return result + text.slice(copied);
}
var patternFunctions = () => ({
  regex: {
    params: [A_STRING, A_STRING],
    returns: ([source]) => typeFromPattern(source),
    run: ([source, text]) => {
      const pattern = compile(textOf2(source));
      if (!pattern || !matchType(pattern)) return invalid2();
      const [match] = matches2(pattern, textOf2(text));
      return match ? matchValue(pattern, match) : error("the pattern did not match");
    }
  },
  regexall: {
    params: [A_STRING, A_STRING],
    returns: ([source]) => {
      const type = typeFromPattern(source);
      return type && listOf(type);
    },
    run: ([source, text]) => {
      const pattern = compile(textOf2(source));
      const type = matchType(pattern);
      return pattern && type ? list(
        type,
        Array.from(matches2(pattern, textOf2(text)), (match) => matchValue(pattern, match))
      ) : invalid2();
    }
  },
  replace: onStrings(3, replace)
});

// src/value/functions/searches.ts
var CONDITIONS = { type: listOf(BOOL), takes: "shape" };
var SOME_LIST = { type: listOf(ANY), takes: "shape" };
var isTrue = (value) => value.kind === "bool" && value.value;
function undecidedBy(answer, name, args) {
  return answer.kind === "opaque" ? opaqueCall(BOOL, name, args, answer.split ?? { kind: "truth", subject: answer }) : unknownFrom(BOOL, [answer], NOT_NULL);
}
function anyOf(answers, name, args) {
  if (answers.some(isTrue)) return bool(true);
  const opaqueAnswer = answers.find((answer) => answer.kind === "opaque");
  if (opaqueAnswer) return undecidedBy(opaqueAnswer, name, args);
  return answers.some(hasUnknown) ? unknownFrom(BOOL, answers, NOT_NULL) : bool(false);
}
function allTrue(args) {
  const pending = elementsOf(args[0] ?? ABSENT).filter((item2) => !isTrue(item2));
  const [first] = pending;
  if (!first) return bool(true);
  const decisive = pending.find((item2) => item2.kind !== "opaque");
  return decisive && isConcrete(decisive) ? bool(false) : undecidedBy(first, "alltrue", args);
}
function blankOf(value) {
  if (!isNeverNull(value)) return nullOf(ANY);
  const { operation } = value;
  return operation.kind === "template" && operation.parts.every((part) => textOf2(part) === "") ? string("") : void 0;
}
var isNullOrEmpty = (value) => value.kind === "null" || value.kind === "string" && value.value === "";
function coalesce(args) {
  const type = unify(args.map(typeOf)) ?? (args.some(hasOpaque) ? ANY : void 0);
  if (!type) return error("all arguments must have the same type");
  for (const [index3, given] of args.entries()) {
    const arg = convert(given, type);
    if (arg.kind === "error" && !args.some(hasDoubtfulType)) continue;
    if (arg.kind === "unknown")
      return unknownFrom(type, [arg], {
        notNull: true,
        incomplete: type.kind === "any" && args.some(hasDoubtfulType)
      });
    if (arg.kind === "opaque") {
      const blank = index3 === args.length - 1 ? void 0 : blankOf(arg);
      return blank ? opaqueCall(type, "coalesce", args, { kind: "equality", subject: arg, other: blank }) : arg;
    }
    if (!isNullOrEmpty(arg))
      return type.kind === "any" && args.some(hasOpaque) ? looselyTyped(arg) : arg;
  }
  return error("every argument is null or empty");
}
function indexOf(args) {
  const [source = ABSENT, wanted = ABSENT] = args;
  if (source.kind !== "list" && source.kind !== "tuple")
    return error("a list or a tuple is required");
  for (const [index3, item2] of source.items.entries()) {
    const same = equals(item2, wanted);
    if (same.kind !== "bool") return unsettled(NUMBER, "index", args, same);
    if (same.value) return number(index3);
  }
  return error("the item was not found");
}
function matchKeys(args) {
  const [values = ABSENT, ...given] = args;
  const type = unify(given.map(typeOf));
  if (!type) return error("the keys and the search set must have the same type");
  const [keys2 = ABSENT, wanted = ABSENT] = given.map((arg) => convert(arg, type));
  const items = elementsOf(values);
  const names = elementsOf(keys2);
  const element = elementType(typeOf(values));
  if (items.length !== names.length) return error("there must be as many keys as values");
  if (elementsOf(wanted).length === 0) return list(element, []);
  if (hasUnknown(values) || hasUnknown(keys2))
    return unknownFrom(listOf(element), [values, keys2], NOT_NULL);
  if (hasOpaque(keys2) || hasOpaque(wanted)) return void 0;
  const sought = [...elementsOf(wanted).entries()];
  const open2 = sought.filter(([, item2]) => hasUnknown(item2));
  const positions = new Map(
    sought.filter(([, item2]) => !hasUnknown(item2)).map(([at, item2]) => [identityOf(item2), at]).reverse()
  );
  checkWeight(open2.length * names.length);
  const found = names.map((name) => positions.get(identityOf(name)) ?? Infinity);
  const answers = names.flatMap(
    (name, index3) => open2.filter(([at]) => at < (found[index3] ?? 0)).map(([, item2]) => equals(name, item2))
  );
  if (answers.some(hasUnknown)) return list(element, []);
  return answers.some(hasOpaque) ? void 0 : list(
    element,
    items.filter((_, index3) => found[index3] !== Infinity)
  );
}
var searchFunctions = () => ({
  alltrue: { params: [CONDITIONS], returns: BOOL, run: allTrue },
  anytrue: {
    params: [CONDITIONS],
    returns: BOOL,
    run: (args) => anyOf(elementsOf(args[0] ?? ABSENT), "anytrue", args)
  },
  coalesce: { params: [ANYTHING], variadic: ANYTHING, returns: ANY, run: coalesce },
  contains: {
    params: [A_SEQUENCE, { type: ANY, takes: "shape" }],
    returns: BOOL,
    run: (args) => {
      const [source = ABSENT, wanted = ABSENT] = args;
      if (!isSequence(source)) return error("a list, a set or a tuple is required");
      return anyOf(
        source.items.map((item2) => equals(wanted, item2)),
        "contains",
        args
      );
    }
  },
  index: { params: [A_SEQUENCE, { type: ANY, takes: "shape" }], returns: NUMBER, run: indexOf },
  length: {
    params: [{ type: ANY, takes: "anything", shallowMarks: true }],
    returns: NUMBER,
    run: ([source = ABSENT]) => lengthOf(source)
  },
  matchkeys: {
    params: [SOME_LIST, SOME_LIST, SOME_LIST],
    returns: ([values = ABSENT]) => isSequenceType(typeOf(values)) ? typeOf(values) : void 0,
    run: matchKeys
  }
});

// src/value/functions/sequences.ts
var LONGEST_RANGE = 1024;
var PASSED_THROUGH = { ...A_SEQUENCE, shallowMarks: true };
var SOME_LIST2 = listOf(ANY);
var isOrdered = (type) => type.kind === "list" || type.kind === "tuple";
var isUntypedOpaque = (value) => value.kind === "opaque" && value.type.kind === "any";
var notOrdered = () => error("a list or a tuple is required");
function commonListType(args) {
  return args.every((arg) => typeOf(arg).kind === "list") ? unify(args.map(typeOf)) : void 0;
}
function concatType(args) {
  const firstUnknown = args.findIndex((arg) => arg.kind === "unknown" && arg.type.kind === "list");
  const checked = firstUnknown < 0 ? args : args.slice(0, firstUnknown);
  if (!checked.every((arg) => isOrdered(typeOf(arg)) || isUntypedOpaque(arg))) return void 0;
  const common = commonListType(args);
  if (common) return common;
  const parts = args.map(
    (arg) => arg.kind === "list" ? tupleOf(arg.items.map(typeOf)) : typeOf(arg)
  );
  if (parts.every((part) => part.kind === "tuple"))
    return tupleOf(parts.flatMap((part) => part.elements));
  return args.some((arg) => arg.kind === "unknown") && !args.some(isUntypedOpaque) ? ANY : SOME_LIST2;
}
function concat(args) {
  if (!args.every((arg) => arg.kind === "list" || arg.kind === "tuple")) return notOrdered();
  checkWeight(args.reduce((weight, arg) => weight + arg.weight, 0));
  const common = commonListType(args);
  if (!common) return tuple(args.flatMap(elementsOf));
  const converted = args.map((arg) => convert(arg, common));
  const failed = converted.find((arg) => arg.kind === "error");
  if (failed) return failed;
  const items = converted.flatMap(elementsOf);
  const isMixed = hasAny(common) && hasMixedTypes(items.filter((it) => kindOf(it) !== "any"));
  return isMixed ? mixedElements() : list(elementType(common), items);
}
function flatten(args) {
  const [root = ABSENT] = args;
  if (!isSequence(root) && hasUnknown(root)) return unknownFrom(ANY, args);
  if (!isSequence(root)) return error("only lists, sets and tuples can be flattened");
  const leaves = [];
  const unknowns = [];
  const undecided2 = [];
  let split;
  let marks = 0;
  const visit = (value) => {
    const isMarkedUntyped = value.kind === "unknown" && value.type.kind === "any" && ownMarks(value) !== 0;
    if (isMarkedUntyped || !(isSequence(value) || mayBeSequence(value))) {
      leaves.push(value);
      return;
    }
    marks |= ownMarks(value);
    if (value.kind === "unknown")
      (value.type.kind === "any" && value.refinement.incomplete ? undecided2 : unknowns).push(value);
    else if (hasUnknownLength(value)) unknowns.push(value);
    else if (value.kind === "opaque" || hasOpaqueLength(value)) undecided2.push(value);
    else elementsOf(value).forEach(visit);
    if (value.kind === "opaque") split ??= splitOnElements(value, false);
  };
  visit(root);
  if (unknowns.length > 0) return withMarks(unknownFrom(ANY, unknowns), marks);
  if (undecided2.length === 0) return withMarks(tuple(leaves), marks);
  const result = opaqueCall(SOME_LIST2, "flatten", args, split);
  return withMarks(hasUnknown(root) ? possiblyUnknown(result) : result, marks);
}
var wrapped = (index3, length) => (index3 % length + length) % length;
function elementTypeAt([source = ABSENT, index3]) {
  const type = typeOf(source);
  if (type.kind === "tuple")
    return index3?.kind === "number" ? type.elements[wrapped(index3.value, type.elements.length)] : ANY;
  return type.kind === "list" || type.kind === "any" ? elementType(type) : void 0;
}
function mayBeInRange(source, start, end) {
  const from = start?.kind === "number" ? start.value : 0;
  const to = end?.kind === "number" ? end.value : Infinity;
  const type = typeOf(source);
  let length = Infinity;
  if (type.kind === "tuple") length = type.elements.length;
  if (source.kind === "list") length = source.items.length;
  if ([start, end].some((bound) => bound && isFractional(bound))) return false;
  return from >= 0 && from <= Math.min(to, length) && (to <= length || to === Infinity);
}
function sliceType([source = ABSENT, start = ABSENT, end = ABSENT]) {
  if (!mayBeInRange(source, start, end)) return void 0;
  const type = typeOf(source);
  if (type.kind === "list") return type;
  if (type.kind === "any") return SOME_LIST2;
  if (type.kind !== "tuple") return void 0;
  if (start.kind === "number" && end.kind === "number")
    return tupleOf(type.elements.slice(start.value, end.value));
  return start.kind === "unknown" || end.kind === "unknown" ? ANY : SOME_LIST2;
}
function range(args) {
  const numbers = args.map(numberOf);
  if (numbers.length > 3) return error("range takes at most three arguments");
  const [start = 0, end = 0, step = end < start ? -1 : 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  if (![start, end, step].every(isExact)) return void 0;
  if (step < 0 ? end > start : end < start) return error("the step leads away from the end");
  const length = start === end ? 0 : Math.ceil((end - start) / step);
  if (length > LONGEST_RANGE) return error(`more than ${LONGEST_RANGE} values were generated`);
  return list(
    NUMBER,
    Array.from({ length }, (_, index3) => number(start + index3 * step))
  );
}
function sort([source = ABSENT]) {
  if (source.kind === "unknown")
    return unknownFrom(STRINGS, [source], { ...source.refinement, notNull: true });
  if (source.kind === "opaque")
    return opaqueCall(STRINGS, "sort", [source], splitOnElements(source, false));
  const items = elementsOf(source);
  if (hasUnknown(source))
    return unknownFrom(STRINGS, [source], { notNull: true, min: items.length, max: items.length });
  if (holdsNull(source)) return error("a null string cannot be sorted");
  if (!hasOpaque(source) || items.length === 1)
    return list(
      STRING,
      items.toSorted((a, b) => compareStrings(textOf2(a), textOf2(b)))
    );
  return list(
    STRING,
    items.map((_, index3) => opaqueCall(STRING, "sort", [source, number(index3)]))
  );
}
function one(args) {
  const [source = ABSENT] = args;
  if (!isSequence(source)) return error("a list, a set or a tuple is required");
  const length = lengthOf(source);
  if (length.kind !== "number")
    return length.kind === "opaque" ? unsettled(source.element, "one", args, length) : unknownFrom(source.element, [source]);
  return length.value > 1 ? error("there is more than one element") : source.items[0] ?? nullOf(source.element);
}
function coalesceList(args) {
  const types = args.map(typeOf);
  const firstUnknown = args.findIndex((arg) => arg.kind === "unknown");
  const checked = firstUnknown < 0 ? args : args.slice(0, firstUnknown);
  if (!checked.every((arg) => isOrdered(typeOf(arg)) || isUntypedOpaque(arg))) return notOrdered();
  for (const arg of args) {
    if (arg.kind === "unknown") return unknownFrom(ANY, [arg]);
    if (arg.kind === "opaque") {
      return opaqueCall(
        types.every((type) => type.kind === "list") ? unify(types) ?? SOME_LIST2 : SOME_LIST2,
        "coalescelist",
        args,
        splitOnElements(arg, false)
      );
    }
    if (elementsOf(arg).length > 0) return arg;
  }
  return error("every list is empty");
}
var sequenceFunctions = () => ({
  chunklist: {
    params: [{ ...PASSED_THROUGH, type: SOME_LIST2 }, AN_INTEGER],
    returns: ([source = ABSENT]) => listOf(typeOf(source)),
    run: ([source = ABSENT, size]) => {
      const items = elementsOf(source);
      const type = typeOf(source);
      if (numberOf(size) < 0) return error("the size is negative");
      const step = numberOf(size) || items.length;
      const length = items.length && Math.ceil(items.length / step);
      return list(
        type,
        Array.from(
          { length },
          (_, index3) => list(elementType(type), items.slice(index3 * step, (index3 + 1) * step))
        )
      );
    }
  },
  coalescelist: { params: [ANYTHING], variadic: ANYTHING, returns: SOME_LIST2, run: coalesceList },
  compact: {
    params: [{ type: STRINGS }],
    returns: STRINGS,
    run: ([source = ABSENT]) => list(
      STRING,
      elementsOf(source).filter((item2) => textOf2(item2) !== "")
    )
  },
  concat: { params: [PASSED_THROUGH], variadic: PASSED_THROUGH, returns: concatType, run: concat },
  distinct: {
    params: [{ type: SOME_LIST2 }],
    returns: ([source = ABSENT]) => typeOf(source),
    run: ([source = ABSENT]) => {
      const seen = /* @__PURE__ */ new Set();
      return list(
        elementType(typeOf(source)),
        elementsOf(source).filter((item2) => seen.size < seen.add(identityOf(item2)).size)
      );
    }
  },
  element: {
    params: [PASSED_THROUGH, AN_INTEGER],
    returns: elementTypeAt,
    mayReturnNull: true,
    run: ([source = ABSENT, index3]) => {
      if (source.kind !== "list" && source.kind !== "tuple") return notOrdered();
      return source.items[wrapped(numberOf(index3), source.items.length)] ?? error("the list is empty");
    }
  },
  flatten: {
    params: [PASSED_THROUGH],
    returns: ([source]) => source?.kind === "opaque" ? SOME_LIST2 : ANY,
    run: flatten
  },
  list: {
    params: [],
    variadic: { ...ANYTHING, shallowMarks: true },
    returns: SOME_LIST2,
    run: (args) => tuple(args)
  },
  one: {
    params: [A_SEQUENCE],
    mayReturnNull: true,
    returns: ([source = ABSENT]) => {
      const type = typeOf(source);
      if (type.kind === "tuple")
        return type.elements.length > 1 ? void 0 : type.elements[0] ?? ANY;
      return isSequenceType(type) || type.kind === "any" ? elementType(type) : void 0;
    },
    run: one
  },
  range: { params: [A_NUMBER], variadic: A_NUMBER, returns: listOf(NUMBER), run: range },
  reverse: {
    params: [PASSED_THROUGH],
    returns: ([source = ABSENT]) => {
      const type = typeOf(source);
      if (type.kind === "tuple") return tupleOf(type.elements.toReversed());
      return isSequenceType(type) || type.kind === "any" ? listOf(elementType(type)) : void 0;
    },
    run: ([source = ABSENT]) => {
      if (!isSequence(source)) return notOrdered();
      return hasOpaqueLength(source) ? void 0 : sequence(
        source.kind === "tuple" ? "tuple" : "list",
        source.element,
        source.items.toReversed()
      );
    }
  },
  slice: {
    params: [PASSED_THROUGH, AN_INTEGER, AN_INTEGER],
    returns: sliceType,
    run: ([source = ABSENT, ...bounds]) => {
      if (source.kind !== "list" && source.kind !== "tuple") return notOrdered();
      const [start = 0, end = 0] = bounds.map(numberOf);
      if (start < 0 || start > end || end > source.items.length)
        return error("the slice is out of range");
      return sequence(source.kind, source.element, source.items.slice(start, end));
    }
  },
  sort: { params: [{ type: STRINGS, takes: "anything" }], returns: STRINGS, run: sort }
});

// src/value/functions/sets.ts
var A_SET = { type: setOf(ANY) };
var A_FACTOR = { type: ANY, takes: "anything" };
var LONGEST_BOUNDED_FACTOR = 1024;
var LONGEST_BOUNDED_PRODUCT = 2048;
function commonSetType(args) {
  const typed = args.filter(
    (arg) => !(arg.kind === "set" && arg.items.length === 0 && arg.element.kind === "any")
  );
  const element = unify(typed.map((arg) => elementType(typeOf(arg)))) ?? (args.some(hasOpaque) ? ANY : void 0);
  return element && setOf(element);
}
function setOperation(parameter, combine2) {
  return {
    params: [parameter],
    variadic: parameter,
    returns: commonSetType,
    run: (args) => {
      const type = commonSetType(args);
      if (!type) return error("the sets must have the same type of element");
      const sets = args.map((arg) => convert(arg, type));
      const failed = sets.find((item2) => item2.kind === "error");
      if (failed) return failed;
      if (hasMixedTypes(sets)) return error("the sets must have the same type of element");
      return { ...set(elementType(type), combine2(sets.map(elementsOf))), collisions: void 0 };
    }
  };
}
function keepWhere(present) {
  return (sets) => sets.reduce((kept, other) => {
    const identities = new Set(other.map(identityOf));
    return kept.filter((item2) => identities.has(identityOf(item2)) === present);
  });
}
function columnType(factor) {
  if (factor.kind === "tuple") return unify(factor.elements);
  return isSequenceType(factor) || factor.kind === "any" ? elementType(factor) : void 0;
}
function productType(args) {
  const types = args.map(typeOf);
  const columns = types.map(columnType);
  if (!columns.every((column) => column !== void 0)) return void 0;
  return (types.some((type) => type.kind === "set") ? setOf : listOf)(tupleOf(columns));
}
function mostElements(factor) {
  const length = lengthOf(factor);
  return length.kind === "number" ? length.value : (factor.kind === "unknown" ? factor.refinement.max : void 0) ?? Infinity;
}
function unknownProduct(type, args) {
  let max = 1;
  for (const bound of args.map(mostElements)) {
    max *= bound;
    if (bound > LONGEST_BOUNDED_FACTOR || max > LONGEST_BOUNDED_PRODUCT)
      return derivedUnknown(type, args, NOT_NULL);
  }
  return derivedUnknown(type, args, { notNull: true, min: Math.min(max, 1), max });
}
function product(args) {
  if (args.some((arg) => arg.kind === "unknown" && arg.type.kind === "any"))
    return unknownFrom(ANY, args);
  return withMarks(
    productOfTyped(args),
    args.reduce((marks, arg) => marks | ownMarks(arg), 0)
  );
}
function productOfTyped(args) {
  const type = productType(args);
  if (type?.element.kind !== "tuple")
    return error("lists or sets are required, each with one type of element");
  const lengths = args.map(lengthOf);
  if (args.some((arg) => arg.kind === "unknown") || lengths.some(hasUnknown))
    return unknownProduct(type, args);
  const opaqueFactor = args.find((arg) => arg.kind === "opaque");
  if (opaqueFactor || lengths.some(hasOpaque))
    return opaqueCall(
      type,
      "setproduct",
      args,
      opaqueFactor && splitOnElements(opaqueFactor, false)
    );
  const total = lengths.reduce((count, length) => count * numberOf(length), 1);
  checkWeight(total * (args.length + 1));
  const columns = type.element.elements.map(
    (column, index3) => elementsOf(args[index3] ?? ABSENT).map((item2) => convert(item2, column))
  );
  const failure2 = columns.flat().find((item2) => item2.kind === "error");
  if (failure2) return failure2;
  if (total > 0 && columns.some(hasMixedTypes)) return error("all rows must have the same type");
  const rows = Array.from({ length: total }, (_, position) => {
    let stride = total;
    return tuple(
      columns.map((column) => {
        stride /= column.length;
        return column[Math.floor(position / stride) % column.length] ?? ABSENT;
      })
    );
  });
  return type.kind === "set" ? { ...set(type.element, rows), collisions: void 0 } : list(type.element, rows);
}
var setFunctions = () => ({
  setintersection: setOperation(A_SET, keepWhere(true)),
  setproduct: {
    params: [A_FACTOR, A_FACTOR],
    variadic: A_FACTOR,
    returns: productType,
    ownMarks: true,
    run: product
  },
  setsubtract: {
    ...setOperation(A_SET, keepWhere(false)),
    params: [A_SET, A_SET],
    variadic: void 0
  },
  setunion: setOperation({ ...A_SET, takes: "shape" }, (sets) => sets.flat())
});

// src/value/functions/index.ts
var FAMILIES = [
  conversionFunctions,
  dateFunctions,
  encodingFunctions,
  formatFunctions,
  hashFunctions,
  mappingFunctions,
  networkFunctions,
  numberFunctions,
  patternFunctions,
  searchFunctions,
  sequenceFunctions,
  setFunctions,
  stringFunctions
];
var table;
function builtins() {
  return table ??= new Map(FAMILIES.flatMap((family) => Object.entries(family())));
}
var builtinNames = () => [...builtins().keys()];
function builtinFunction(name) {
  return builtins().get(name.startsWith("core::") ? name.slice("core::".length) : name);
}

// src/eval/expressions/file-functions.ts
import { posix as posix26 } from "node:path";

// src/eval/expressions/missing-files.ts
import { posix as posix25 } from "node:path";

// src/config/ignored-files.ts
import { posix as posix22 } from "node:path";
var CONFIGURATION_PATTERN = /^[^#!].*\.(tf|tofu)(\.json)?$/;
var DECLARES_NOTHING = /override\.|backend|^(providers?|versions)\./;
var ignoreFiles = /* @__PURE__ */ new WeakMap();
function ignoreFileIn(revision, folder) {
  const byFolder2 = memo(ignoreFiles, revision, () => /* @__PURE__ */ new Map());
  return memo(byFolder2, folder, () => {
    const bytes = revision.read(posix22.join(folder, ".gitignore"));
    if (!bytes) return void 0;
    const text = new TextDecoder().decode(bytes);
    const ignore = requireLibrary("ignore");
    return {
      patterns: text.split("\n").map((line) => line.trim()),
      rules: ignore({ allowRelativePaths: true }).add(text)
    };
  });
}
function isIgnored(revision, path) {
  const names = path.split("/");
  for (let depth = names.length - 1; depth >= 0; depth--) {
    const file = ignoreFileIn(revision, names.slice(0, depth).join("/"));
    const verdict2 = file?.rules.test(names.slice(depth).join("/"));
    if (verdict2?.ignored || verdict2?.unignored) return verdict2.ignored;
  }
  return false;
}
function mayGainIgnoredFile({ revision, folder }) {
  const steps = folder.split("/");
  const upwards = ["", ...steps.map((_, depth) => steps.slice(0, depth + 1).join("/"))];
  const present = new Set(revision.list(folder).map(({ name }) => name));
  return upwards.flatMap((it) => ignoreFileIn(revision, it)?.patterns ?? []).filter((pattern) => CONFIGURATION_PATTERN.test(pattern)).map((pattern) => posix22.basename(pattern).replaceAll("*", "any")).filter((name) => !DECLARES_NOTHING.test(name) && !present.has(name)).some((name) => isIgnored(revision, posix22.join(folder, name)));
}

// src/config/module-purpose.ts
import { posix as posix23 } from "node:path";
var MODULE_CALL = /^\s*module\s+"/m;
var LIBRARY_FOLDER = /(^|[/_-])modules(\/|$)/;
function isMeantToBeCalled({ folder, revision, blocks }) {
  const isRoot = blocks.some(
    (block3) => block3.type === "provider" || block3.blocks.some(({ type }) => type === "backend")
  );
  if (isRoot) return false;
  if (LIBRARY_FOLDER.test(folder)) return true;
  if (revision.list(folder).some(({ name }) => name === "examples")) return true;
  const readme = revision.read(posix23.join(folder, "README.md"));
  return MODULE_CALL.test(new TextDecoder().decode(readme));
}

// src/eval/expressions/pipeline-files.ts
import { posix as posix24 } from "node:path";
var WORKFLOW_FOLDERS = [".github/workflows", ".circleci", ".buildkite"];
var SCRIPT = /^(GNUmakefile|Makefile|[Jj]ustfile|Jenkinsfile|(Taskfile|\.gitlab-ci|atlantis|azure-pipelines|buildspec|cloudbuild)\.ya?ml)$|\.(sh|ps1)$/;
var LISTED_PATH = /^\s*- ["']?([\w./-]+)["']?\s*$/;
var textsByFolder = /* @__PURE__ */ new WeakMap();
function scriptsIn(revision, folder) {
  const byFolder2 = memo(textsByFolder, revision, () => /* @__PURE__ */ new Map());
  return memo(byFolder2, folder, () => {
    const paths = revision.list(folder).filter(({ name }) => WORKFLOW_FOLDERS.includes(folder) || SCRIPT.test(name)).map(({ name }) => posix24.join(folder, name));
    revision.prefetch(paths);
    return paths.map((path) => new TextDecoder().decode(revision.read(path)));
  });
}
function isNamedByPipeline(name, revision, root) {
  return [...WORKFLOW_FOLDERS, ...ancestorsOf(root)].flatMap((folder) => scriptsIn(revision, folder)).flatMap((text) => text.includes(name) ? text.split("\n") : []).some((line) => line.includes(name) && !listsCommittedFile(line, revision));
}
function listsCommittedFile(line, revision) {
  const path = LISTED_PATH.exec(line)?.[1];
  return path !== void 0 && revision.files().includes(path);
}

// src/eval/expressions/missing-files.ts
var BUILT_FILE = /\.(zip|jar|war|whl|tar|t?gz|bz2|xz|exe|wasm|bin)$|[.-](generated|rendered)\./i;
var BUILD_FOLDER = /(^|\/)[._]?(dist|builds?|target|out|outputs?|bin|artifacts?|generated|rendered|node_modules|vendor|tmp|temp|cache|terraform\.d)\//i;
var CREDENTIAL = /\.(pem|key|pub|crt|cer|pfx|p12|jks|env|lic)$|(^|\/)(id_\w+|\.ssh\/.*|kubeconfig[^/]*)$|(credential|secret|account|token|key)[^/]*\.(json|txt|ya?ml)$/i;
var SAMPLE_WORD = /[._-](example|sample|template|dist|enc|encrypted|gpg|age)(?=\.|$)/i;
var WRITTEN_PATH = /* @__PURE__ */ new Map([
  ["local_file", "filename"],
  ["local_sensitive_file", "filename"],
  ["archive_file", "output_path"]
]);
function mayBeSupplied(place, scope) {
  const { revision, remote, path } = place;
  if (remote !== void 0 || isMadeByOtherTool(path, scope)) return true;
  const { folder } = scope.plan.root.module;
  const name = posix25.basename(path);
  const fromRoot = posix25.relative(`/${folder}`, `/${path}`);
  return BUILT_FILE.test(fromRoot) || BUILD_FOLDER.test(fromRoot) || CREDENTIAL.test(fromRoot) || hasSample(place) || mayBeInOtherCheckout(place, folder) || revision.omissions().some((omission) => isWithin(path, omission.path)) || isIgnored(revision, path) || !name.includes("*") && isNamedByPipeline(name, revision, folder) || isWrittenByConfiguration(path, scope);
}
function isMadeByOtherTool(path, { plan, module }) {
  const isModulesOwn = isWithin(path, module.folder) && !isWithin(path, plan.root.module.folder);
  return plan.inputs.deployment.mayMakeFiles === true && !isModulesOwn;
}
function mayBeCallersFile(call2, { plan }) {
  return !mentions(call2, "path.module") && isMeantToBeCalled(plan.root.module);
}
function mayBeInOtherCheckout({ revision, path }, root) {
  const [top, ...below] = path.split("/");
  if (below.length < 2 || isWithin(path, root)) return false;
  return !revision.list(".").some(({ name }) => name === top);
}
function hasSample({ revision, path }) {
  const wanted = posix25.basename(path);
  return revision.list(posix25.dirname(path)).some(({ name }) => name !== wanted && name.replace(SAMPLE_WORD, "") === wanted);
}
var writersByConfiguration = /* @__PURE__ */ new WeakMap();
function isWrittenByConfiguration(path, scope) {
  const name = posix25.basename(path);
  const { configuration } = scope.plan.inputs;
  const writers = memo(
    writersByConfiguration,
    configuration,
    () => configuration.modules.flatMap(writingBlocks).map(textOf)
  );
  if (writers.some((text) => text.includes(name))) return true;
  return scope.withCallers.some(
    (outer) => [...outer.module.resources.values()].some((resource) => mayWrite(resource, outer, path))
  );
}
function writingBlocks({ resources }) {
  return [...resources.values()].flatMap(
    (resource) => pathArgumentOf(resource) || resource.type === "external" ? resource.block : resource.block.blocks.filter(({ type }) => type === "provisioner")
  );
}
function pathArgumentOf({ mode, type }) {
  return mode === "data" && type !== "archive_file" ? void 0 : WRITTEN_PATH.get(type);
}
function mayWrite(resource, scope, path) {
  const argument = pathArgumentOf(resource);
  if (argument === void 0) return false;
  return scope.instancesOf(resource).some(({ body }) => {
    const written2 = body.argument(argument);
    return written2?.kind !== "string" || locateFile(written2.value, scope)?.path === path;
  });
}

// src/eval/expressions/file-functions.ts
var MOST_STARS = 6;
var DEEPEST_FOLDER = 32;
function onStrings2(count, returns, run2) {
  return { params: Array.from({ length: count }, () => ({ type: STRING })), returns, run: run2 };
}
function readable(work) {
  try {
    return work();
  } catch (problem) {
    throw problem instanceof UnreadableFile ? new FileRefused(`what it reads was refused: ${problem.message}`) : problem;
  }
}
function missingFile(given, { context, node }) {
  const { scope } = context;
  const place = scope.plan.inputs.certainOnly ? locateFile(textOf2(given), scope) : void 0;
  if (!given || !place || exists2(place)) return void 0;
  if (mayBeCallersFile(node, scope) || mayDiffer(place, scope)) return void 0;
  return failure({ kind: "missingFile", path: place.path, given });
}
function mayDiffer(place, scope) {
  return scope.plan.inputs.certainOnly === true && readable(() => mayBeSupplied(place, scope));
}
function readFile(given, { context, node }) {
  const place = locateFile(textOf2(given), context.scope);
  const unread = (reason2) => context.scope.plan.pendingEvents.push({ kind: "unread", node, reason: reason2 });
  if (!place) {
    unread(`${describeValue(given ?? nullOf(ANY))} is outside the repository`);
    return void 0;
  }
  const source = readable(
    () => context.scope.plan.inputs.configuration.data.file(place.revision, place.path, place.remote)
  );
  if (!source)
    unread(
      `there is no file ${given && deepMarks(given) !== 0 ? "at that path" : code(place.path)}`
    );
  return source;
}
var fileContents = /* @__PURE__ */ new WeakMap();
function contentsOf(path, site) {
  const missing = missingFile(path, site);
  if (missing) return missing;
  const source = readFile(path, site);
  if (!source) return opaqueFrom(STRING, { kind: "file", path });
  return memo(fileContents, source, () => ({
    ...normalized(source.text),
    origin: { file: source, start: 0, end: source.text.length }
  }));
}
function filesChosenBy(path, site) {
  const parts = path.operation.kind === "template" ? path.operation.parts : [];
  const [subject, ...others] = parts.filter((part) => part.kind !== "string");
  const [before = "", after = ""] = parts.map((part) => part.kind === "string" ? part.value : "\0").join("").split("\0");
  const folder = before.slice(0, before.lastIndexOf("/") + 1);
  const place = locateFile(folder || ".", site.context.scope);
  if (subject?.kind !== "opaque" || others.length > 0 || !place || after === "")
    return opaqueFrom(STRING, { kind: "file", path });
  const { data } = site.context.scope.plan.inputs.configuration;
  const names = readable(() => data.filesUnder(place.revision, place.path, after.split("/").length)).map((name) => folder + name).filter(
    (name) => name.startsWith(before) && name.endsWith(after) && name.length > before.length + after.length
  );
  site.context.scope.plan.inputs.budget.spend(names.length);
  const keys2 = object(
    new Map(
      names.map((name) => [
        name.slice(before.length, -after.length),
        contentsOf(string(name), site)
      ])
    )
  );
  return opaqueFrom(
    STRING,
    { kind: "file", path, candidates: keys2 },
    { kind: "key", subject, keys: keys2 }
  );
}
function onText(returns, known, opaque2) {
  return {
    params: [{ type: STRING, takes: "anything" }],
    returns,
    run: ([text], site) => {
      if (text?.kind === "unknown") return unknownFrom(returns, [text], NOT_NULL);
      return text?.kind === "opaque" ? opaque2(text, site) : known(text, site);
    }
  };
}
function fileExists(args, { context }) {
  const place = locateFile(textOf2(args[0]), context.scope);
  if (place && exists2(place)) return bool(true);
  return !place || mayDiffer(place, context.scope) ? opaqueCall(BOOL, "fileexists", args) : bool(false);
}
function fileSet2(args, { context }) {
  const pattern = posix26.normalize(textOf2(args[1]));
  const steps = pattern.split("/");
  const firstWildcard = steps.findIndex((step) => /[*?[{\\]/.test(step));
  const fixed = steps.slice(0, Math.max(0, firstWildcard)).join("/");
  const place = locateFile(posix26.join(textOf2(args[0]), fixed), context.scope);
  if (!place || pattern.split(/\*+/).length > MOST_STARS + 1)
    return opaqueCall(setOf(STRING), "fileset", args);
  const rest = pattern.slice(fixed.length).replace(/^\//, "");
  if (mayDiffer({ ...place, path: posix26.join(place.path, rest) }, context.scope))
    return opaqueCall(setOf(STRING), "fileset", args);
  const { configuration, budget } = context.scope.plan.inputs;
  const { data } = configuration;
  const levels = rest.includes("**") ? DEEPEST_FOLDER : rest.split("/").length;
  const listings2 = [place, copiedOver(place, context.scope)].filter((folder) => folder !== void 0).map((folder) => readable(() => data.filesUnder(folder.revision, folder.path, levels)));
  for (const listing of listings2) budget.spend(listing.length);
  const paths = listings2.flatMap((listing) => matching(listing, rest));
  return set(
    STRING,
    paths.map((path) => normalized(posix26.join(fixed, path)))
  );
}
var matchesByListing = /* @__PURE__ */ new WeakMap();
function matching(listing, pattern) {
  const known = memo(matchesByListing, listing, () => /* @__PURE__ */ new Map());
  return memo(known, pattern, () => {
    const picomatch = requireLibrary("picomatch/posix.js");
    const matches3 = picomatch(pattern.replace(/[()+|$]/g, "\\$&"), {
      dot: true,
      noextglob: true,
      nonegate: true
    });
    return listing.filter((path) => matches3(path));
  });
}
var DIGESTS = [
  "filebase64",
  "filebase64sha256",
  "filebase64sha512",
  "filemd5",
  "filesha1",
  "filesha256",
  "filesha512"
];
var DIGEST = {
  params: [{ type: STRING }],
  returns: STRING,
  run: ([path], site) => missingFile(path, site)
};
var FILE_FUNCTIONS = new Map([
  ["file", onText(STRING, contentsOf, filesChosenBy)],
  ["fileexists", onStrings2(1, BOOL, fileExists)],
  ["fileset", onStrings2(2, setOf(STRING), fileSet2)],
  [
    "abspath",
    onStrings2(
      1,
      STRING,
      ([path], { context }) => string(posix26.resolve(CHECKOUT, context.scope.plan.root.module.folder, textOf2(path)))
    )
  ],
  [
    "pathexpand",
    onStrings2(
      1,
      STRING,
      (args) => textOf2(args[0]).startsWith("~") ? opaqueCall(STRING, "pathexpand", args) : string(textOf2(args[0]))
    )
  ],
  ...DIGESTS.map((name) => [name, DIGEST])
]);

// src/eval/type-constraint.ts
var KEYWORDS = /* @__PURE__ */ new Map([
  ["string", STRING],
  ["number", NUMBER],
  ["bool", BOOL],
  ["list", listOf(ANY)],
  ["map", mapOf(ANY)]
]);
var constraints = /* @__PURE__ */ new WeakMap();
function constraintOf(expression2, context) {
  return memo(constraints, expression2, () => read(unwrap(expression2), context));
}
function read(node, context) {
  if (node.kind !== "call") return readKeyword(node);
  const [argument] = node.args;
  if (!argument) return { type: ANY };
  if (node.name === "list" || node.name === "set" || node.name === "map") {
    const element = read(argument, context);
    const type = { kind: node.name, element: element.type };
    return mayAddDefaults(element) ? { type, element } : { type };
  }
  if (node.name === "tuple" && argument.kind === "tuple") {
    const elements = argument.items.map((item2) => read(item2, context));
    return {
      type: tupleOf(elements.map(({ type }) => type)),
      members: new Map(elements.map((element, position) => [String(position), element]))
    };
  }
  return node.name === "object" && argument.kind === "object" ? readObject(argument, context) : { type: ANY };
}
function mayAddDefaults({ element, members }) {
  return element !== void 0 || members !== void 0;
}
function readKeyword(node) {
  const keyword = node.kind === "variable" ? node.name : literalString(node);
  return { type: KEYWORDS.get(keyword ?? "") ?? ANY };
}
function readObject(argument, context) {
  const attributes = /* @__PURE__ */ new Map();
  const defaults = /* @__PURE__ */ new Map();
  const optional = /* @__PURE__ */ new Set();
  for (const { key, value } of argument.entries) {
    const name = literalString(key) ?? "";
    const [type2 = value, fallback] = value.kind === "call" && value.name === "optional" ? value.args : [];
    const constraint = read(type2, context);
    attributes.set(name, constraint);
    if (type2 !== value) optional.add(name);
    const converted = fallback && convert(evaluate(fallback, context), constraint.type);
    if (converted && converted.kind !== "error") defaults.set(name, converted);
  }
  const type = {
    kind: "object",
    attributes: new Map([...attributes].map(([name, inner]) => [name, inner.type])),
    optional
  };
  const hasDefaults = defaults.size > 0 || [...attributes.values()].some(mayAddDefaults);
  return hasDefaults ? { type, defaults, members: attributes } : { type };
}
function notNull(value) {
  return withMarks(
    refined(value.type, value.cause, { ...value.refinement, notNull: true }),
    ownMarks(value)
  );
}
function applyDefaults(value, constraint) {
  if (!constraint || !mayAddDefaults(constraint)) return value;
  const inner = (key) => constraint.element ?? constraint.members?.get(String(key));
  if (isSequence(value)) {
    const items = value.items.map((item2, position) => applyDefaults(item2, inner(position)));
    return withMarks(sequence(value.kind, value.element, items, value.origin), ownMarks(value));
  }
  if (!isMapping(value)) return value;
  const entries = new Map(value.entries);
  for (const [name, fallback] of constraint.defaults ?? []) {
    const given = entries.get(name);
    if (!given || given.kind === "null") entries.set(name, fallback);
    else if (given.kind === "unknown" && fallback.kind !== "null")
      entries.set(name, notNull(given));
  }
  for (const [name, item2] of entries) entries.set(name, applyDefaults(item2, inner(name)));
  return withMarks(
    { ...mapping("object", ANY, entries, value.origin), collisions: value.collisions },
    ownMarks(value)
  );
}

// src/syntax/yaml/anchors.ts
var Anchors = class {
  /** An anchor is undefined while its own value is being read. */
  anchors = /* @__PURE__ */ new Map();
  written = 0;
  copied = 0;
  deepest = 0;
  countWritten(depth) {
    checkWrittenValues(++this.written);
    this.reach(depth);
  }
  countCopies(count) {
    this.copied += count;
    if (this.copied > MAX_ALIASED_VALUES) {
      throw new UnreadableFile(`its aliases stand for more than ${MAX_ALIASED_VALUES} values`);
    }
  }
  define(name, depth, parseValue) {
    const sizeBefore = this.written + this.copied;
    const deepestBefore = this.deepest;
    this.anchors.set(name, void 0);
    this.deepest = depth;
    const value = parseValue();
    const size = this.written + this.copied - sizeBefore;
    this.anchors.set(name, { value, size, height: this.deepest - depth });
    this.reach(deepestBefore);
    return value;
  }
  resolve(name, span, depth) {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      throw new ParseError(span, "An alias must come after the whole of its anchor's value.");
    }
    this.countCopies(anchor.size);
    this.reach(depth + anchor.height);
    return anchor.value;
  }
  reach(depth) {
    checkNesting(depth);
    this.deepest = Math.max(this.deepest, depth);
  }
};

// src/syntax/yaml/scalars.ts
var TRUE = /^(?:[yY]|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
var FALSE = /^(?:[nN]|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
var NULL = /^(?:|~|null|Null|NULL)$/;
var DECIMAL2 = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;
var OCTAL_OR_HEX = /^0(?:o[0-7]+|x[\da-fA-F]+)$/;
var INFINITY = /^[-+]?\.(?:inf|Inf|INF)$/;
var NOT_A_NUMBER = /^\.(?:nan|NaN|NAN)$/;
var TIMESTAMP2 = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[-+]\d\d:\d\d)?)?$/;
var BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
var TAGS = ["str", "binary", "null", "bool", "int", "float", "timestamp"];
function yamlScalar(span, text, isQuoted, tag) {
  if (tag !== void 0 && !TAGS.includes(tag)) throw new ParseError(span, "Unsupported tag.");
  if (tag === "binary" && !isBase64(text.replace(/[\r\n]/g, "")))
    throw new ParseError(span, "Invalid base64.");
  if (isQuoted || tag === "str" || tag === "binary") return literal(span, normalised(text));
  if (tag === "null") return literal(span, null);
  const [type, value] = resolve3(span, text);
  if (tag !== void 0 && (tag === "int" ? "float" : tag) !== type)
    throw new ParseError(span, `The value does not fit its tag, !!${tag}.`);
  return value;
}
function spellsNull(text) {
  return NULL.test(text);
}
function isBase64(text) {
  return text.length % 4 === 0 && BASE64.test(text);
}
function resolve3(span, text) {
  if (spellsNull(text)) return ["null", literal(span, null)];
  if (TRUE.test(text) || FALSE.test(text)) return ["bool", literal(span, TRUE.test(text))];
  if (DECIMAL2.test(text)) return ["float", numberLiteral(span, text)];
  if (INFINITY.test(text))
    return ["float", literal(span, text.startsWith("-") ? -Infinity : Infinity)];
  if (NOT_A_NUMBER.test(text)) throw new ParseError(span, "NaN is not supported.");
  if (OCTAL_OR_HEX.test(text)) {
    if (BigInt(text) >= 2n ** 64n) throw new ParseError(span, "The number is too large.");
    return ["float", numberLiteral(span, BigInt(text).toString())];
  }
  const time = timestamp(text);
  return time === void 0 ? ["str", literal(span, normalised(text))] : ["timestamp", literal(span, time)];
}
function timestamp(text) {
  const [, year, month, day, separator = " ", hour, minute, second, zone] = TIMESTAMP2.exec(text) ?? [];
  if (year === void 0 || separator.startsWith(" ") !== (zone === void 0)) return void 0;
  const padded2 = (...fields) => fields.map((field = "0") => field.padStart(2, "0"));
  const local = `${padded2(year, month, day).join("-")}T${padded2(hour, minute, second).join(":")}`;
  const date = /* @__PURE__ */ new Date(`${local}Z`);
  if (Number.isNaN(date.getTime()) || !date.toISOString().startsWith(local)) return void 0;
  return local + (zone === void 0 || zone.endsWith("00:00") ? "Z" : zone);
}
function asKey(key, span) {
  if (key.kind === "longNumber") return { ...key, start: span.start, end: span.end };
  if (key.kind === "literal" && key.value !== null) return asString(key, span);
  throw new ParseError(span, "Only strings are allowed as mapping keys.");
}
function asString(scalar, span) {
  if (scalar.kind !== "literal" || scalar.value === null) return scalar;
  const text = String(scalar.value);
  const staysNumber = typeof scalar.value === "number" && text.includes("e");
  return literal(span, staysNumber ? scalar.value : text);
}

// src/syntax/yaml/token-stream.ts
var MAX_PROPERTIES = 2;
var YamlTokenStream = class {
  constructor(file) {
    this.file = file;
    this.lexer = new YamlLexer(file);
    this.current = this.lexer.next();
  }
  file;
  current;
  /** Where the last token that was consumed ends. */
  previousEnd = 0;
  lexer;
  ahead = [];
  is(type) {
    return this.current.type === type;
  }
  take() {
    const token = this.current;
    if (token.hasIllegalTab) throw this.error("Tabs are not allowed as indentation.");
    this.previousEnd = token.end;
    this.current = this.ahead.shift() ?? this.lexer.next();
    return token;
  }
  accept(type) {
    if (!this.is(type)) return false;
    this.take();
    return true;
  }
  expect(type) {
    if (!this.accept(type)) throw this.error(`Expected "${type}".`);
  }
  startsLineAt(column) {
    return this.current.startsLine && this.current.column === column;
  }
  /** Whether a mapping's entry begins here: a `?`, or a key and its `:` on one line. */
  isAtKey() {
    if (this.is("?")) return true;
    let distance = 0;
    let key = this.current;
    while (distance < MAX_PROPERTIES && (key.type === "anchor" || key.type === "tag")) {
      key = this.peek(++distance);
      if (key.startsLine) return false;
    }
    if (key.type !== "plain" && key.type !== "quoted" && key.type !== "alias") return false;
    const colon = this.peek(distance + 1);
    return colon.type === ":" && !/[\r\n]/.test(this.file.text.slice(key.start, colon.start));
  }
  /** The span from `start` to the end of the last token that was consumed. */
  spanFrom(start) {
    return { file: this.file, start, end: this.previousEnd };
  }
  error(message) {
    const { start, end } = this.current;
    return new ParseError({ file: this.file, start, end }, message);
  }
  peek(distance) {
    while (this.ahead.length < distance) this.ahead.push(this.lexer.next());
    return this.ahead[distance - 1] ?? this.current;
  }
};

// src/syntax/yaml/parser.ts
var DOCUMENT = { indent: -1, blocks: "laterLine", inMapping: false };
var INLINE = { indent: -1, blocks: "none", inMapping: false };
var SCALARS = /* @__PURE__ */ new Set(["plain", "quoted", "literal", "folded"]);
function readYaml(file) {
  return new YamlParser(new YamlTokenStream(file)).document();
}
var YamlParser = class {
  constructor(tokens) {
    this.tokens = tokens;
  }
  tokens;
  anchors = new Anchors();
  depth = 0;
  document() {
    const { tokens } = this;
    if (tokens.is("end")) throw tokens.error("There is no YAML document.");
    if (tokens.is("directive")) this.directives();
    else tokens.accept("---");
    const value = this.node(DOCUMENT);
    while (tokens.is("...")) tokens.take();
    if (tokens.is("---")) throw tokens.error("Only one YAML document is allowed.");
    if (!tokens.is("end")) throw tokens.error("This is out of place; check its indentation.");
    return value;
  }
  directives() {
    const { tokens } = this;
    while (tokens.is("directive")) {
      const isKnown = /^%(?:YAML\s+1\.1(?!\S)|TAG\s)/.test(tokens.current.value);
      if (!isKnown) throw tokens.error("Only %YAML 1.1 is allowed.");
      tokens.take();
    }
    tokens.expect("---");
  }
  /** A value, with the anchor and the tag that it may have. */
  node(place) {
    const { tokens, anchors, depth } = this;
    let anchor;
    let tag;
    while ((tokens.is("anchor") || tokens.is("tag")) && this.isOwnProperty(place)) {
      if (tokens.is("anchor") && anchor === void 0) anchor = tokens.take().value.slice(1);
      else if (tokens.is("tag") && tag === void 0) tag = shortTag(tokens.take().value);
      else throw tokens.error("A value can have only one anchor and one tag.");
    }
    if (anchor === void 0) return this.content(place, tag);
    return anchors.define(anchor, depth, () => this.content(place, tag));
  }
  /** In `&a key: value`, the anchor is the key's and not the mapping's. */
  isOwnProperty(place) {
    return this.isInside(place) && !(this.mayStartBlock(place) && this.tokens.isAtKey());
  }
  /** Whether the next token is indented enough to belong to the node. */
  isInside({ indent, inMapping }) {
    const { type, startsLine, column } = this.tokens.current;
    if (!startsLine || column > indent) return true;
    if (column < indent) return false;
    return type === "literal" || type === "folded" || type === "-" && inMapping;
  }
  mayStartBlock({ blocks }) {
    return blocks === "sameLine" || blocks === "laterLine" && this.tokens.current.startsLine;
  }
  content(place, tag) {
    const { tokens, anchors } = this;
    const isInside = this.isInside(place);
    anchors.countWritten(this.depth);
    this.depth++;
    const collection = isInside ? this.collection(place) : void 0;
    this.depth--;
    if (collection) return withTag(collection, tag);
    if (isInside && SCALARS.has(tokens.current.type)) return this.scalar(tag);
    if (isInside && tokens.is("alias")) {
      const { start, value } = tokens.take();
      return anchors.resolve(value.slice(1), tokens.spanFrom(start), this.depth);
    }
    return this.omittedValue(tag);
  }
  scalar(tag) {
    const { type, start, value } = this.tokens.take();
    const span = this.tokens.spanFrom(start);
    if (type === "folded") return asString(yamlScalar(span, value, false, tag), span);
    const isString = type === "quoted" || type === "literal" && !spellsNull(value);
    return yamlScalar(span, value, isString, tag);
  }
  omittedValue(tag) {
    return yamlScalar(this.tokens.spanFrom(this.tokens.previousEnd), "", false, tag);
  }
  collection(place) {
    const { tokens } = this;
    if (tokens.is("[")) return this.flowSequence();
    if (tokens.is("{")) return this.flowMapping();
    if (!this.mayStartBlock(place)) return void 0;
    if (tokens.is("-")) return this.blockSequence();
    return tokens.isAtKey() ? this.blockMapping() : void 0;
  }
  blockSequence() {
    const { tokens } = this;
    const { start, column } = tokens.current;
    const place = { indent: column, blocks: "sameLine", inMapping: false };
    const items = [];
    do {
      tokens.take();
      items.push(this.node(place));
    } while (tokens.startsLineAt(column) && tokens.is("-"));
    return this.tuple(start, items);
  }
  blockMapping() {
    const { tokens } = this;
    const { start, column } = tokens.current;
    const afterKey = { indent: column, blocks: "laterLine", inMapping: true };
    const afterIndicator = { indent: column, blocks: "sameLine", inMapping: true };
    const entries = [];
    do {
      const isExplicit = tokens.accept("?");
      const key = this.key(isExplicit ? afterIndicator : INLINE);
      const hasValue = (!isExplicit || tokens.startsLineAt(column)) && tokens.accept(":");
      const valuePlace = isExplicit ? afterIndicator : afterKey;
      this.addEntry(entries, key, hasValue ? valuePlace : void 0);
    } while (tokens.startsLineAt(column) && tokens.isAtKey());
    return this.object(start, entries);
  }
  flowSequence() {
    const { tokens } = this;
    const { start } = tokens.take();
    const items = [];
    while (!tokens.is("]")) {
      if (tokens.is(",")) throw tokens.error("Expected a value.");
      items.push(tokens.isAtKey() ? this.flowPair() : this.node(INLINE));
      if (!tokens.accept(",")) break;
    }
    tokens.expect("]");
    return this.tuple(start, items);
  }
  /** `[a: 1]` holds a mapping with one entry. */
  flowPair() {
    const { start } = this.tokens.current;
    const entries = [];
    this.anchors.countWritten(this.depth);
    this.depth++;
    this.flowEntry(entries);
    this.depth--;
    return this.object(start, entries);
  }
  flowMapping() {
    const { tokens } = this;
    const { start } = tokens.take();
    const entries = [];
    while (!tokens.is("}")) {
      this.flowEntry(entries);
      if (!tokens.accept(",")) break;
    }
    tokens.expect("}");
    return this.object(start, entries);
  }
  flowEntry(entries) {
    this.tokens.accept("?");
    const key = this.key(INLINE);
    this.addEntry(entries, key, this.tokens.accept(":") ? INLINE : void 0);
  }
  key(place) {
    const { tokens } = this;
    const { start } = tokens.current;
    const key = this.node(place);
    return asKey(key, key.start < start ? tokens.spanFrom(start) : key);
  }
  /** Parses the key's value, if it has one. The key `<<` adds the entries of its value instead. */
  addEntry(entries, key, valuePlace) {
    const { tokens } = this;
    const { file, start } = key;
    if (!valuePlace) this.anchors.countWritten(this.depth);
    const value = valuePlace ? this.node(valuePlace) : this.omittedValue();
    if (key.kind !== "literal" || key.value !== "<<") {
      entries.push({ file, start, end: tokens.previousEnd, key, value });
      return;
    }
    const merged = tokens.spanFrom(start);
    for (const entry of this.entriesToMerge(value, merged)) entries.push({ ...entry, merged });
  }
  entriesToMerge(value, merge3) {
    if (value.kind !== "object")
      throw new ParseError(merge3, "Only a single mapping can be merged.");
    const isAlias = value.start < merge3.start;
    if (!isAlias) {
      this.anchors.countCopies(value.entries.length);
      return value.entries;
    }
    const byKey = /* @__PURE__ */ new Map();
    for (const entry of value.entries) {
      byKey.set(entry.key.kind === "literal" ? entry.key.value : entry, entry);
    }
    return byKey.values();
  }
  tuple(start, items) {
    const { file, previousEnd: end } = this.tokens;
    return { kind: "tuple", file, start, end, items: trimmed(items) };
  }
  object(start, entries) {
    const { file, previousEnd: end } = this.tokens;
    return { kind: "object", file, start, end, entries: trimmed(entries) };
  }
};
function shortTag(written2) {
  return written2.replace(/^!!(.+)$|^!<tag:yaml\.org,2002:(.+)>$/, "$1$2");
}
function withTag(collection, tag) {
  const expected = collection.kind === "object" ? "map" : "seq";
  if (tag !== void 0 && tag !== expected) throw new ParseError(collection, "Unsupported tag.");
  return collection;
}

// src/syntax/data.ts
function parseJsonData(file) {
  return parseData(file, readJson);
}
function parseYamlData(file) {
  return parseData(file, readYaml);
}
function parseData(file, read2) {
  const result = attempt(() => read2(file));
  if (!(result instanceof ParseError)) return result;
  return { kind: "invalid", span: result.span, message: result.message };
}

// src/syntax/free-names.ts
function freeNames(expression2, bound = []) {
  const found = [];
  const visit = (node, names, steps) => {
    if (node.kind === "variable") {
      if (!names.includes(node.name)) found.push({ variable: node, steps });
    } else if (node.kind === "attribute") {
      visit(node.source, names, [node, ...steps]);
    } else if (node.kind === "for") {
      const inner = [...names, node.valueName, node.keyName ?? node.valueName];
      for (const child of childrenOf(node))
        visit(child, child === node.collection ? names : inner, []);
    } else if (node.kind !== "literal") {
      for (const child of childrenOf(node)) visit(child, names, []);
    }
  };
  visit(expression2, bound, []);
  return found;
}

// src/syntax/parse.ts
function parseFile(file) {
  const { body, errors } = isJson(file) ? parseJson(file) : parseHcl(file);
  const [error2] = errors;
  return error2 ? { body, error: error2 } : { body };
}

// src/eval/expressions/literal.ts
var constants = /* @__PURE__ */ new WeakMap();
function constantOf(node) {
  return memo(constants, node, () => {
    const steps = stepsInside(node);
    return steps === void 0 ? void 0 : { value: dataValue(node), steps };
  });
}
function stepsInside(node) {
  if (node.kind === "literal") return 0;
  const parts = valuesInside(node);
  if (!parts) return void 0;
  let steps = parts.length;
  for (const part of parts) {
    const inner = stepsInside(part);
    if (inner === void 0) return void 0;
    steps += inner;
  }
  return steps;
}
function valuesInside(node) {
  if (node.kind === "tuple") return node.items;
  if (node.kind !== "object") return void 0;
  const hasPlainKeys = node.entries.every(
    ({ key }) => key.kind === "literal" && typeof key.value === "string"
  );
  return hasPlainKeys ? node.entries.map(({ value }) => value) : void 0;
}
function dataValue(node) {
  if (node.kind === "tuple") return tuple(node.items.map(dataValue), node);
  if (node.kind === "object")
    return object(
      new Map(
        node.entries.map(({ key, value: value2 }) => [literalString(key) ?? textOf(key), dataValue(value2)])
      ),
      node
    );
  if (node.kind !== "literal") return opaque(NUMBER, textOf(node));
  const { value } = node;
  if (typeof value === "string") return string(value, node);
  if (typeof value === "number") return number(value, node);
  return value === null ? nullOf(ANY, node) : bool(value, node);
}

// src/eval/expressions/parsing-functions.ts
var templates = /* @__PURE__ */ new WeakMap();
function templateIn(source) {
  return memo(templates, source, () => {
    const body = readable(() => parseTemplate(source));
    return body && { body, variables: freeNames(body).map(({ variable }) => variable) };
  });
}
function render(source, args, { context }) {
  const { scope } = context;
  const template2 = source && templateIn(source);
  const given = args[1];
  if (source && !template2 && scope.plan.inputs.certainOnly)
    return error("the template has a syntax error");
  if (!template2) return opaqueCall(STRING, "template file", args);
  if (!given || !isMapping(given)) return error("a template's variables must be a map");
  const lacking = template2.variables.find(({ name }) => !given.entries.has(name));
  if (lacking)
    return failure({ kind: "missingTemplateVariable", span: lacking, name: lacking.name, given });
  const result = evaluate(
    template2.body,
    [...given.entries].reduce((inner, [name, value]) => bind(inner, name, value), scope.context)
  );
  return result.kind === "error" ? failure({ kind: "inTemplate", inner: result }) : result;
}
function templateFunction(run2) {
  return { params: [{ type: STRING }, { type: ANY, takes: "shape" }], returns: STRING, run: run2 };
}
function renderFile(args, site) {
  return missingFile(args[0], site) ?? render(readFile(args[0], site), args, site);
}
function sourceOf(text, { context }) {
  const origin = text?.origin;
  const isWholeFile = origin?.start === 0 && origin.end === origin.file.text.length && (fileContents.get(origin.file)?.value ?? origin.file.text) === textOf2(text);
  return isWholeFile ? origin.file : context.scope.plan.inputs.configuration.data.computed(textOf2(text));
}
function decoder3(parse2) {
  const results = /* @__PURE__ */ new WeakMap();
  const decode = (text, site) => {
    const { context, node } = site;
    const source = sourceOf(text, site);
    const { plan } = context.scope;
    const { tree, value } = memo(results, source, () => {
      const parsed2 = readable(() => parse2(source));
      return {
        tree: parsed2,
        value: parsed2.kind === "invalid" ? failure({ kind: "undecodable", span: parsed2.span, reason: parsed2.message }) : dataValue(parsed2)
      };
    });
    if (!plan.decoded.has(source)) plan.inputs.budget.spend(source.text.length >> 4);
    if (tree.kind !== "invalid")
      plan.decoded.set(source, {
        tree,
        call: node,
        template: text.origin
      });
    return value;
  };
  return onText(ANY, decode, ({ operation }, site) => {
    for (const text of operation.kind === "file" && operation.candidates ? elementsOf(operation.candidates) : [])
      if (text.kind === "string") decode(text, site);
    return void 0;
  });
}
var PARSING_FUNCTIONS = /* @__PURE__ */ new Map([
  ["templatefile", templateFunction(renderFile)],
  ["templatestring", templateFunction((args, site) => render(sourceOf(args[0], site), args, site))],
  ["jsondecode", decoder3(parseJsonData)],
  ["yamldecode", decoder3(parseYamlData)]
]);

// src/eval/expressions/try.ts
function evaluateTry(node, context) {
  const { candidates, lastError } = possibleResults(node, context);
  const [first] = candidates;
  if (!first)
    return lastError ? failure({ kind: "everyAttempt", inner: lastError }) : error("there are too few arguments");
  if (hasUnknown(first)) return unknown(ANY, causeOf([first]));
  if (first.kind !== "opaque") return first;
  return opaqueCall(sharedType(first.type, candidates), "try", candidates);
}
function evaluateCan(node, context) {
  const [first] = possibleResults(node, context).candidates;
  if (!first) return bool(false);
  if (hasUnknown(first)) return unknown(BOOL, causeOf([first]));
  return hasOpaque(first) ? opaqueCall(BOOL, "can", [first]) : bool(true);
}
function possibleResults(node, context) {
  const { configuration, certainOnly } = context.scope.plan.inputs;
  const { refines } = configuration.tool;
  const candidates = [];
  let lastError;
  for (const argument of node.args) {
    const referred = refines ? void 0 : unknownReferredTo(argument, context);
    const value = referred ?? evaluateWithoutEvents(argument, context);
    if (value.kind === "error") {
      lastError = value;
      continue;
    }
    const candidate = certainOnly && mayHideError(argument, value) ? opaqueCall(ANY, "try", [value]) : value;
    candidates.push(candidate);
    if (candidate.kind !== "opaque") break;
  }
  return { candidates, lastError };
}
function mayHideError(argument, value) {
  const isRead2 = ["variable", "attribute", "index"].includes(unwrap(argument).kind);
  return !isRead2 && value.kind !== "opaque" && hasOpaque(value) && !hasUnknown(value);
}
function sharedType(first, candidates) {
  const areAlike = candidates.every((it) => kindOf(it) === first.kind && !hasUnknown(it));
  if (!areAlike || first.kind === "object") return ANY;
  return first.kind === "tuple" ? listOf(ANY) : first;
}
var isPlainReference = (node) => node.kind === "variable" || (node.kind === "attribute" || node.kind === "index" && node.key.kind === "literal") && isPlainReference(node.source);
function unknownReferredTo(node, context) {
  if (!isPlainReference(node))
    return childrenOf(node).map((child) => unknownReferredTo(child, context)).find((value2) => value2 !== void 0);
  const value = evaluateWithoutEvents(node, context);
  return hasUnknown(value) ? value : void 0;
}

// src/eval/expressions/call.ts
var IMPURE = /* @__PURE__ */ new Set(["timestamp", "uuid", "bcrypt"]);
var CORE = "core::";
var SPREAD_RESULTS = /* @__PURE__ */ new Map([
  ["merge", mapOf(ANY)],
  ["concat", listOf(ANY)]
]);
function evaluateCall(node, context) {
  const name = node.name.startsWith(CORE) ? node.name.slice(CORE.length) : node.name;
  const result = callByName(name, node, context);
  return result.kind === "unknown" && result.type.kind !== "string" ? passedThrough(result, "call", node, name) : result;
}
function callByName(name, node, context) {
  if (name === "try") return evaluateTry(node, context);
  if (name === "can") return evaluateCan(node, context);
  if (name === "convert") return convertToWrittenType(node, context);
  const args = node.args.map((argument) => evaluate(argument, context));
  const isSpreadUnknown = node.spread && args.at(-1)?.kind === "unknown";
  const failed = isSpreadUnknown ? void 0 : firstError(args);
  if (failed) return failed;
  if (IMPURE.has(name) && !context.scope.dialect) {
    const source = {
      kind: "impure",
      span: node,
      subject: `${name}()`,
      attribute: "",
      module: context.scope.path
    };
    return withMarks(unknown(STRING, source, NOT_NULL), allMarks(args));
  }
  const spread = node.spread ? args.pop() : void 0;
  if (!spread) return callWithValues(name, node, args, context);
  if (!isSequence(spread)) return undecidedSpread(name, args, spread);
  const items = spread.items.map((item2) => withMarks(item2, ownMarks(spread)));
  const result = callWithValues(name, node, args.concat(items), context);
  return name === "merge" ? withCollisions(result, lostInSpread(spread.items, node)) : result;
}
function undecidedSpread(name, args, spread) {
  if (spread.kind === "unknown" && mayBeSequence(spread)) return unknownFrom(ANY, [spread]);
  if (spread.kind !== "opaque") return error("only a list can be spread");
  return opaqueCall(
    SPREAD_RESULTS.get(name) ?? ANY,
    `${name}...`,
    [...args, spread],
    splitOnElements(spread, false)
  );
}
function callWithValues(name, node, args, context) {
  const { plan } = context.scope;
  const result = runFunction(name, node, args, context);
  plan.inputs.budget.spend(stepsToMake(result));
  if (result.kind === "error" && name.endsWith("decode") && args[0]?.origin?.start === 0) {
    const reason2 = `${code(args[0].origin.file.path)} is not in the form that ${code(name)} reads`;
    plan.pendingEvents.push({ kind: "unread", node, reason: reason2 });
  }
  if (plan.inputs.recordsCall(node)) plan.pendingEvents.push({ kind: "call", node, args });
  if (result.kind === "error" && result.fault.kind === "refused")
    return failure({ ...result.fault, args });
  if (name === "zipmap" && isMapping(result)) noteZipmapCollisions(node, args, context);
  return name === "merge" ? withCollisions(result, args.flatMap(collisionsOf)) : result;
}
function runFunction(name, node, args, context) {
  const inDialect = context.scope.dialect?.call(node, args, context);
  if (inDialect) return inDialect;
  const builtin = builtinFunction(name);
  if (builtin)
    return callFunction(name, builtin, args, context.scope.plan.inputs.configuration.tool);
  const withContext = FILE_FUNCTIONS.get(name) ?? PARSING_FUNCTIONS.get(name);
  if (withContext) return callFunction(name, withContext, args, { context, node });
  const nearest2 = context.scope.plan.inputs.certainOnly ? misspeltFunction(name) : void 0;
  if (nearest2) return failure({ kind: "unknownFunction", nearest: nearest2 });
  return withMarks(opaqueCall(ANY, name, args), allMarks(args));
}
function misspeltFunction(name) {
  if (name.includes("::")) return void 0;
  const others = [...FILE_FUNCTIONS.keys(), ...PARSING_FUNCTIONS.keys(), ...IMPURE];
  return nearestName(name, [...builtinNames(), ...others]);
}
function collisionsOf(value) {
  return (isMapping(value) ? value.collisions : void 0) ?? [];
}
function withCollisions(merged, added) {
  if (!isMapping(merged) || added.length === 0) return merged;
  return { ...merged, collisions: [...collisionsOf(merged), ...added] };
}
function convertToWrittenType({ args: [given, type] }, context) {
  if (!given || !type) return error("there are too few arguments");
  const constraint = constraintOf(type, context);
  return convert(applyDefaults(evaluate(given, context), constraint), constraint.type);
}
function stepsToMake(value) {
  if (isSequence(value)) return value.items.length >> 2;
  return (isMapping(value) ? value.entries.size : value.weight) >> 2;
}
function noteZipmapCollisions(node, [keys2, values], context) {
  const seen = /* @__PURE__ */ new Map();
  if (!keys2 || !values) return;
  const items = elementsOf(values);
  for (const [position, given] of elementsOf(keys2).entries()) {
    const key = withMarks(convert(given, STRING), ownMarks(keys2));
    const later = items[position];
    if (key.kind !== "string" || !later) continue;
    const earlier = seen.get(key.value);
    if (earlier)
      context.scope.plan.pendingEvents.push({
        kind: "zipmap",
        node,
        collision: { key, earlier, later }
      });
    seen.set(key.value, later);
  }
}
function lostInSpread(maps, merge3) {
  const seen = /* @__PURE__ */ new Map();
  const lost = [];
  for (const map2 of maps.filter(isMapping)) {
    for (const [key, later] of map2.entries) {
      const earlier = seen.get(key);
      if (earlier && identityOf(earlier) !== identityOf(later))
        lost.push({ key: withMarks(string(key), ownMarks(map2)), earlier, later, merge: merge3 });
      seen.set(key, later);
    }
  }
  return lost;
}

// src/eval/expressions/conditional.ts
function evaluateConditional(node, context) {
  const given = evaluate(node.condition, context);
  const condition = given.kind === "unknown" ? given : convert(given, BOOL);
  if (condition.kind === "opaque") return withOpaqueCondition(node, condition, context);
  if (condition.kind === "unknown")
    return withUnknownCondition(
      condition,
      evaluateForType(node.whenTrue, context),
      evaluateForType(node.whenFalse, context)
    );
  if (condition.kind === "bool") return withKnownCondition(node, condition, context);
  return condition.kind === "error" ? condition : nullUsed("condition", condition, node.condition);
}
function withKnownCondition(node, condition, context) {
  const chosen = evaluate(condition.value ? node.whenTrue : node.whenFalse, context);
  if (chosen.kind === "error") return chosen;
  const other = evaluateForType(condition.value ? node.whenFalse : node.whenTrue, context);
  const { marksBothBranches } = context.scope.plan.inputs.configuration.tool;
  const marks = ownMarks(condition) | (marksBothBranches ? ownMarks(other) : 0);
  return withMarks(convertBranch(chosen, resultType(chosen, other)), marks);
}
function convertBranch(chosen, type) {
  if (!type) {
    const mayChangeShape = isSequence(chosen) || isMapping(chosen) || chosen.kind === "opaque";
    return mayChangeShape ? looselyTyped(chosen) : chosen;
  }
  const converted = sameType(type, typeOf(chosen)) ? chosen : convert(chosen, type);
  return converted.kind === "error" ? chosen : converted;
}
function evaluateForType(expression2, context) {
  const value = evaluateWithoutEvents(expression2, context);
  if (value.kind !== "error") return value;
  const node = unwrap(expression2);
  switch (node.kind) {
    case "tuple":
      return tuple(node.items.map((item2) => evaluateForType(item2, context)));
    case "template":
      return opaque(STRING, "failed");
    case "unary":
    case "binary":
      return opaque("+-*/%".includes(node.operator) ? NUMBER : BOOL, "failed");
    default:
      return withoutMarks(value, MARKS);
  }
}
function resultType(a, b) {
  const first = typeOf(a);
  const second = typeOf(b);
  const isUnsure = (value, other) => (value.flags & LOOSELY_TYPED) !== 0 || value.kind === "unknown" && value.type.kind === "any" && value.refinement.incomplete === true || // An opaque list may really be a tuple, which gives way to a set where a list would not.
  value.kind === "opaque" && (value.type.kind === "any" || other.kind === "set" && value.type.kind === "list" && hasAny(value.type));
  if (isUnsure(a, second) || isUnsure(b, first)) return void 0;
  if (a.kind === "null" && first.kind === "any") return second;
  if (b.kind === "null" && second.kind === "any") return first;
  return first.kind === "any" || second.kind === "any" ? ANY : unify([first, second]) ?? ANY;
}
function withOpaqueCondition(node, condition, context) {
  const { pendingEvents } = context.scope.plan;
  const branch = (expression2, holds2) => {
    const before = pendingEvents.length;
    const value = evaluate(expression2, context);
    for (const event of pendingEvents.splice(before))
      pendingEvents.push({ condition: { span: node.condition, holds: holds2 }, ...event });
    return value;
  };
  const a = branch(node.whenTrue, true);
  const b = branch(node.whenFalse, false);
  if (a.kind === "error" && b.kind === "error") return failure({ kind: "possible" });
  const type = resultType(a, b);
  const isSameEitherWay = isConcrete(a) && isConcrete(b) && sameType(typeOf(a), typeOf(b)) && identityOf(a) === identityOf(b);
  const result = isSameEitherWay ? a : opaqueFrom(
    type ?? ANY,
    { kind: "conditional", condition, whenTrue: a, whenFalse: b },
    { kind: "truth", subject: condition }
  );
  return withMarks(result, ownMarks(condition) | ownMarks(a) & ownMarks(b));
}
function withUnknownCondition(condition, a, b) {
  const type = resultType(a, b);
  const marks = ownMarks(condition) | ownMarks(a) | ownMarks(b);
  if (a.kind === "null" && b.kind === "null") return withMarks(nullOf(type ?? ANY), marks);
  const split = splitOnBounds(a, b) ?? splitOnBounds(b, a);
  if (split)
    return withMarks(opaqueDerived(type ?? ANY, "either", [condition, a, b], split), marks);
  const incomplete = [a, b].some(hasDoubtfulType);
  const notNull2 = [a, b].every(
    (value) => value.kind === "unknown" ? value.refinement.notNull : !["null", "error", "opaque"].includes(value.kind)
  );
  const [first, second] = sameType(typeOf(a), typeOf(b)) ? [boundsOf(a), boundsOf(b)] : [];
  const bounds = first && second ? { min: Math.min(first.min, second.min), max: Math.max(first.max, second.max) } : {};
  const refinement = { notNull: notNull2, incomplete, ...bounds };
  return withMarks(refined(type ?? ANY, condition.cause, refinement), marks);
}
function splitOnBounds(subject, other) {
  const type = typeOf(other);
  if (subject.kind !== "opaque" || other.kind === "unknown" || other.kind === "null")
    return void 0;
  if (subject.type.kind !== "any" && subject.type.kind !== type.kind) return void 0;
  if (type.kind === "number") return { kind: "count", subject };
  if (!isCollectionType(type)) return void 0;
  const mostElements2 = { list: Infinity, set: 1, map: 0 }[type.kind];
  if (elementsOf(other).length > mostElements2) return void 0;
  return { kind: "elements", subject, keyed: type.kind === "map" };
}
function boundsOf(value) {
  const type = typeOf(value);
  if (type.kind !== "number" && !isCollectionType(type)) return void 0;
  if (value.kind === "number") return { min: value.value, max: value.value };
  if (value.kind === "unknown")
    return {
      min: value.refinement.min ?? (type.kind === "number" ? -Infinity : 0),
      max: value.refinement.max ?? Infinity
    };
  if (value.kind === "null" || value.kind === "opaque") return void 0;
  const { length } = elementsOf(value);
  return hasUnknownLength(value) || hasOpaqueLength(value) ? void 0 : { min: length, max: length };
}

// src/eval/expressions/key-collector.ts
var KeyCollector = class {
  constructor(plan) {
    this.plan = plan;
  }
  plan;
  #entries = /* @__PURE__ */ new Map();
  #unknownKeys = [];
  #opaqueKeys = [];
  #marks = 0;
  /** The key must be converted to a string already. Returns the entry that this one replaces. */
  add(key, keySpan, value, source) {
    this.#marks |= ownMarks(key);
    if (key.kind === "unknown") {
      this.#unknownKeys.push(passedThrough(key, "key", keySpan, ""));
      return void 0;
    }
    if (key.kind === "opaque") this.#opaqueKeys.push(key);
    const text = key.kind === "string" ? key.value : identityOf(key) + (mayHoldUnknown(key) ? String(this.#entries.size) : "");
    const earlier = this.#entries.get(text);
    this.#entries.set(text, { value, source });
    return earlier;
  }
  finish(origin, valueOf = (entry) => entry.value) {
    if (this.#unknownKeys.length > 0)
      return withMarks(unknownFrom(ANY, this.#unknownKeys), this.#marks);
    const entries = /* @__PURE__ */ new Map();
    for (const [text, entry] of this.#entries) entries.set(text, valueOf(entry));
    const known = object(entries, origin);
    const subject = this.#opaqueKeys.find(mayHoldUnknown) ?? this.#opaqueKeys[0];
    const isSettled = !subject || this.plan.assumed.has(KEYS_ARE_NAMED) && !mayHoldUnknown(subject);
    const result = isSettled ? known : opaqueFrom(
      mapOf(ANY),
      { kind: "object", opaqueKeys: tuple(this.#opaqueKeys), entries: known },
      {
        kind: "name",
        subject
      }
    );
    return withMarks(result, this.#marks);
  }
};

// src/eval/expressions/for.ts
var KEPT = bool(true);
function evaluateFor(node, context) {
  const collection = evaluate(node.collection, context);
  if (collection.kind === "error") return collection;
  if (collection.kind === "null") return nullUsed("loop", collection, node.collection);
  if (isPrimitiveType({ kind: kindOf(collection) }))
    return failure({ kind: "notCollection", use: "loop", value: collection });
  if (collection.kind === "unknown") return overUnknown(node, collection, context);
  if (collection.kind === "opaque")
    return withMarks(overOpaque(node, collection, context), ownMarks(collection));
  const loop = new KnownLoop(node, context);
  for (const pair of pairsOf(collection)) loop.iterate(pair);
  const result = withMarks(loop.finish(), ownMarks(collection));
  const collisions = collisionsThatMatter(node, collection, context);
  return collisions && (isMapping(result) || isSequence(result)) ? { ...result, collisions } : result;
}
function collisionsThatMatter(node, collection, context) {
  if (!isMapping(collection)) return void 0;
  const outcome2 = (pair) => {
    const { key, value } = speculate(node, bindElement(node, context, pair));
    return identityOf(tuple([key, value]));
  };
  return collection.collisions?.filter(
    ({ key, earlier, later }) => outcome2([key, earlier]) !== outcome2([key, later])
  );
}
function mayCollide({ key, keyName, grouped }) {
  if (!key || grouped) return false;
  const node = unwrap(key);
  const varying = node.kind === "template" ? node.parts.filter((part) => part.kind !== "literal") : [node];
  return varying.length !== 1 || varying[0]?.kind !== "variable" || varying[0].name !== keyName;
}
function bindElement(node, context, [key, element]) {
  return bind(
    node.keyName === void 0 ? context : bind(context, node.keyName, key),
    node.valueName,
    element
  );
}
var KnownLoop = class {
  constructor(node, context) {
    this.node = node;
    this.context = context;
    this.#entries = new KeyCollector(context.scope.plan);
  }
  node;
  context;
  /** The result so far is in `#items` for a list, and in `#entries` for an object. */
  #items = [];
  #entries;
  #kept = [];
  #unknownFilters = [];
  #uncertain = [];
  #split;
  #failure;
  #marks = 0;
  #hasUnknownKey = false;
  iterate(pair) {
    const { node } = this;
    const inner = bindElement(node, this.context, pair);
    const given = node.filter ? evaluate(node.filter, inner) : KEPT;
    const filter = convert(given, BOOL);
    this.#marks |= ownMarks(filter);
    if (filter.kind === "unknown") {
      this.#unknownFilters.push(passedThrough(filter, "filter", node.filter ?? node, ""));
    } else if (filter.kind === "opaque") {
      this.#split ??= { kind: "truth", subject: filter };
      this.#uncertain.push({ filter, ...speculate(node, inner) });
    } else if (filter.kind !== "bool") {
      this.#refuse(given, "condition", node.filter);
    } else if (filter.value) {
      this.#kept.push(pair);
      if (node.key) this.#addEntry(node.key, pair[1], inner);
      else this.#addItem(evaluate(node.value, inner));
    }
  }
  finish() {
    if (this.#failure) return this.#failure;
    const { key, grouped } = this.node;
    const certain = key ? this.#entries.finish(
      void 0,
      ({ value, source }) => grouped ? tuple(source.group) : value
    ) : tuple(this.#items);
    if (certain.kind === "unknown" || this.#unknownFilters.length > 0) {
      const unknowns = this.#unknownFilters.concat(certain.kind === "unknown" ? certain : []);
      return withMarks(unknownFrom(ANY, unknowns), this.#marks | ownMarks(certain));
    }
    if (!this.#split) return withMarks(certain, this.#marks);
    const operation = { kind: "filteredFor", certain, uncertain: this.#uncertain };
    return withMarks(
      opaqueFrom(key ? mapOf(ANY) : listOf(ANY), operation, this.#split),
      this.#marks
    );
  }
  #addItem(value) {
    if (value.kind === "error") this.#failure = bothErrors(this.#failure, value);
    else this.#items.push(value);
  }
  #addEntry(keyNode, element, inner) {
    const { node } = this;
    const given = evaluate(keyNode, inner);
    const key = given.kind === "unknown" ? given : convert(given, STRING);
    this.#hasUnknownKey ||= key.kind === "unknown";
    const value = key.kind === "unknown" ? key : evaluate(node.value, inner);
    if (key.kind === "error" || key.kind === "null") {
      this.#refuse(given, "key", keyNode);
      return;
    }
    if (value.kind === "error") {
      this.#failure = bothErrors(this.#failure, value);
      return;
    }
    const source = { element, group: [value] };
    const earlier = this.#entries.add(key, keyNode, value, source)?.source;
    if (!earlier) return;
    if (node.grouped) {
      source.group = earlier.group;
      source.group.push(value);
      return;
    }
    const collision = { key, earlier: earlier.element, later: element };
    inner.scope.plan.pendingEvents.push({ kind: "forKey", node, collision, elements: this.#kept });
    this.#failure ??= error("two elements give the same key");
  }
  /** Once the result is unknown, Terraform no longer minds a filter or a key of the wrong type. */
  #refuse(given, use, part) {
    if (given.kind === "error") this.#failure ??= given;
    else if (this.#unknownFilters.length === 0 && !this.#hasUnknownKey)
      this.#failure ??= given.kind === "null" ? nullUsed(use, given, part) : error(`a ${use} has the wrong type`);
  }
};
function speculate(node, inner) {
  const valueOf = (part) => {
    const value = part && evaluateWithoutEvents(part, inner);
    return !value || value.kind === "error" ? nullOf(ANY) : value;
  };
  return { key: valueOf(node.key), value: valueOf(node.value) };
}
function overUnknown(node, collection, context) {
  const result = unknownFrom(ANY, [collection]);
  if (collection.type.kind === "any") return result;
  const filter = node.filter ? evaluateWithoutEvents(node.filter, bindElement(node, context, [result, result])) : KEPT;
  return withMarks(result, ownMarks(collection) | ownMarks(filter));
}
function overOpaque(node, collection, context) {
  const keyed = node.keyName !== void 0;
  const inner = bindElement(node, context, symbolicPair(collection, keyed));
  const filter = node.filter ? evaluate(node.filter, inner) : KEPT;
  const { key, value } = speculate(node, inner);
  if (mayCollide(node))
    context.scope.plan.pendingEvents.push({ kind: "opaqueKeys", node, collection });
  return opaqueFrom(
    node.key ? mapOf(ANY) : listOf(ANY),
    { kind: node.key ? "objectFor" : "listFor", collection, filter, key, value },
    {
      kind: "elements",
      subject: collection,
      keyed
    }
  );
}

// src/eval/expressions/operators.ts
var ARITHMETIC = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => b === 0 ? a : a % b
};
function operand(expression2, type, context) {
  const value = convert(evaluate(expression2, context), type);
  return value.kind === "null" ? nullUsed("operand", value, expression2) : value;
}
function evaluateUnary(node, context) {
  const value = operand(node.operand, node.operator === "!" ? BOOL : NUMBER, context);
  const result = node.operator === "!" ? not(value) : negate(value);
  return result.kind === "unknown" ? result : withMarks(result, allMarks([value]));
}
function evaluateBinary(node, context) {
  const { operator } = node;
  if (operator === "&&" || operator === "||") return evaluateLogical(node, context);
  const isEquality = operator === "==" || operator === "!=";
  const left = isEquality ? evaluate(node.left, context) : operand(node.left, NUMBER, context);
  const right = isEquality ? evaluate(node.right, context) : operand(node.right, NUMBER, context);
  const failure2 = firstError([left, right]);
  if (failure2) return failure2;
  const marks = allMarks([left, right]);
  if (operator in ARITHMETIC) return withMarks(calculate(operator, left, right), marks);
  const result = isEquality ? equals(left, right) : compare(operator, left, right);
  const traced = result.kind === "unknown" ? passedThrough(result, "test", node, textOf(node)) : result;
  return withMarks(operator === "!=" ? not(traced) : traced, marks);
}
function negate(value) {
  return value.kind === "number" ? number(0 - value.value) : calculate("-", number(0), value);
}
function not(value) {
  if (value.kind === "bool") return bool(!value.value);
  if (value.kind === "opaque")
    return opaqueFrom(BOOL, { kind: "not", operand: value }, { kind: "truth", subject: value });
  return value.kind === "unknown" ? unknownFrom(BOOL, [value], NOT_NULL) : value;
}
function evaluateLogical(node, context) {
  const { operator } = node;
  const { shortCircuits } = context.scope.plan.inputs.configuration.tool;
  const settles = (value) => shortCircuits && isDecisive(operator, value);
  const left = convert(evaluate(node.left, context), BOOL);
  const evaluateRight = left.kind === "bool" && !settles(left) ? evaluate : evaluateWithoutEvents;
  const right = convert(evaluateRight(node.right, context), BOOL);
  const result = settles(left) || settles(right) ? bool(operator === "||") : combineLogical(operator, left, right, shortCircuits);
  return result.kind === "error" ? result : withMarks(result, allMarks([left, right]));
}
function isDecisive(operator, value) {
  if (value.kind === "null") return operator === "&&";
  return value.kind === "bool" && value.value === (operator === "||");
}
function combineLogical(operator, left, right, shortCircuits) {
  const operands = [left, right];
  const subject = operands.find((value) => value.kind === "opaque");
  const isUnknown2 = operands.some((value) => value.kind === "unknown");
  if (subject && (shortCircuits || !isUnknown2))
    return opaqueFrom(BOOL, { kind: "binary", operator, left, right }, { kind: "truth", subject });
  const nullOperand = operands.find((value) => value.kind === "null");
  const failure2 = firstError(operands) ?? (nullOperand && nullUsed("operand", nullOperand));
  const mayYetSettle = shortCircuits && isUnknown2 && left.kind !== "error";
  if (failure2 && !mayYetSettle) return failure2;
  if (isUnknown2) return unknownFrom(BOOL, operands, NOT_NULL);
  const isTrue2 = (value) => value.kind === "bool" && value.value;
  return bool(operator === "||" ? operands.some(isTrue2) : operands.every(isTrue2));
}
function calculate(operator, a, b) {
  if (a.kind === "error" || b.kind === "error") return a.kind === "error" ? a : b;
  if (a.kind === "unknown" || b.kind === "unknown") return unknownFrom(NUMBER, [a, b], NOT_NULL);
  const operation = { kind: "binary", operator, left: a, right: b };
  const compute = ARITHMETIC[operator];
  if (!compute || a.kind !== "number" || b.kind !== "number") return opaqueFrom(NUMBER, operation);
  return numberIfExact(compute(a.value, b.value) + 0, operation);
}
function compare(operator, left, right) {
  const [low, high] = operator.startsWith("<") ? [left, right] : [right, left];
  if (low.kind === "number" && high.kind === "number")
    return bool(low.value < high.value || operator.endsWith("=") && low.value === high.value);
  const a = rangeOf(low);
  const b = rangeOf(high);
  if (a.max < b.min) return bool(true);
  if (a.min > b.max) return bool(false);
  const unknowns = [left, right].filter((value) => value.kind === "unknown");
  const isBounded = unknowns.some(
    ({ refinement }) => refinement.min !== void 0 || refinement.max !== void 0
  );
  const mayBeSettled = unknowns.some(({ refinement }) => refinement.incomplete) || isBounded && (left.kind === "opaque" || right.kind === "opaque");
  return unknowns.length > 0 && !mayBeSettled ? unknownFrom(BOOL, unknowns, NOT_NULL) : opaqueFrom(BOOL, { kind: "binary", operator, left, right });
}
function rangeOf(value) {
  if (value.kind === "number") return { min: value.value, max: value.value };
  const { min = -Infinity, max = Infinity } = value.kind === "unknown" ? value.refinement : {};
  return { min, max };
}

// src/eval/expressions/template.ts
var LONGEST_PREFIX = 128;
function evaluateTemplate(node, context) {
  return join4(
    node.parts.map((part) => {
      const value = evaluate(part, context);
      return value.kind === "null" ? nullUsed("template", value, part) : value;
    }),
    node
  );
}
function evaluateTemplateLoop(node, context) {
  const iterations = evaluate(node.loop, context);
  if (iterations.kind === "error") return iterations;
  if (hasUnknown(iterations))
    return withMarks(
      unknown(STRING, causeOf([iterations])),
      iterations.kind === "unknown" ? 0 : ownMarks(iterations)
    );
  return withMarks(
    isSequence(iterations) ? join4(iterations.items, node) : opaqueFrom(STRING, { kind: "template", parts: [iterations] }),
    ownMarks(iterations)
  );
}
function asText(part) {
  if (part.kind === "null") return nullUsed("template", part);
  return part.kind === "unknown" ? part : convert(part, STRING);
}
function undecidedText(parts, start, next) {
  if (!parts.some(hasUnknown)) return opaqueFrom(STRING, { kind: "template", parts });
  return unknown(STRING, causeOf(parts), {
    notNull: true,
    prefix: safePrefix(start.slice(0, LONGEST_PREFIX)),
    // Text that goes on with something opaque may have a longer known prefix than we see.
    incomplete: next.kind === "opaque"
  });
}
function join4(values, origin) {
  const parts = values.map(asText);
  const failure2 = firstError(parts);
  if (failure2) return failure2;
  let text = "";
  for (const part of parts) {
    if (part.kind !== "string") return withMarks(undecidedText(parts, text, part), allMarks(parts));
    checkWeight(text.length + part.value.length >> 4);
    text += part.value;
  }
  return withMarks(normalized(text, origin), allMarks(parts));
}

// src/eval/expressions/evaluate.ts
function evaluate(expression2, context) {
  const { plan } = context.scope;
  const { budget, configuration } = plan.inputs;
  budget.spend(1);
  if (++budget.depth > DEEPEST_EVALUATION)
    throw new LimitExceeded(`it depends on a chain of more than ${DEEPEST_EVALUATION} expressions`);
  const value = evaluateByKind(expression2, context);
  budget.depth--;
  plan.observe?.(expression2, value, budget.depth);
  if (value.kind === "error") return value.node ? value : placed(value, expression2, context);
  if (value.kind === "opaque")
    return plan.resolve(expression2.kind === "wrapped" ? value : writtenAs(value, expression2));
  return value.kind === "unknown" && !configuration.tool.refines ? { ...value, refinement: { incomplete: value.refinement.incomplete } } : value;
}
function placed(error2, node, { scope }) {
  if (!scope.plan.inputs.certainOnly || isCertain(error2)) return { ...error2, node };
  return opaque(ANY, `${scope.prefix}${node.file.path}@${node.start}`);
}
function evaluateWithoutEvents(expression2, context) {
  const { pendingEvents } = context.scope.plan;
  const before = pendingEvents.length;
  const value = evaluate(expression2, context);
  if (pendingEvents.length > before) pendingEvents.length = before;
  return value;
}
function evaluateByKind(expression2, context) {
  switch (expression2.kind) {
    case "literal":
    case "longNumber":
      return dataValue(expression2);
    case "template":
      return evaluateTemplate(expression2, context);
    case "templateLoop":
      return evaluateTemplateLoop(expression2, context);
    case "wrapped":
      return evaluate(expression2.inner, context);
    case "tuple":
      return constantValue(expression2, context) ?? evaluateTuple(expression2, context);
    case "object":
      return constantValue(expression2, context) ?? evaluateObject(expression2, context);
    case "call":
      return evaluateCall(expression2, context);
    case "unary":
      return evaluateUnary(expression2, context);
    case "binary":
      return evaluateBinary(expression2, context);
    case "conditional":
      return evaluateConditional(expression2, context);
    case "for":
      return evaluateFor(expression2, context);
    default:
      return evaluateTraversal(expression2, context);
  }
}
function firstError(values) {
  let first;
  for (const value of values) if (value.kind === "error") first = bothErrors(first, value);
  return first;
}
function constantValue(node, { scope }) {
  const constant = constantOf(node);
  if (constant) scope.plan.inputs.budget.spend(constant.steps);
  return constant?.value;
}
function evaluateTuple(node, context) {
  const items = node.items.map((item2) => evaluate(item2, context));
  return firstError(items) ?? tuple(items, node);
}
function evaluateObject(node, context) {
  const { plan } = context.scope;
  if (node.entries.every(({ key }) => key.kind === "literal"))
    return withLiteralKeys(node, context);
  const collector = new KeyCollector(plan);
  let failure2;
  for (const entry of node.entries) {
    const key = convert(evaluate(entry.key, context), STRING);
    const value = evaluate(entry.value, context);
    failure2 ??= key.kind === "null" ? nullUsed("key", key, entry.key) : firstError([key, value]);
    if (failure2) continue;
    const earlier = collector.add(key, entry.key, value, entry);
    if (earlier && (entry.key.kind !== "literal" || earlier.source.key.kind !== "literal")) {
      plan.pendingEvents.push({
        kind: "objectKey",
        node,
        entries: [earlier.source, entry],
        collision: { key, earlier: earlier.value, later: value }
      });
    }
  }
  const result = failure2 ?? collector.finish(node);
  return result.kind === "unknown" ? withoutMarks(result, MARKS) : result;
}
function withLiteralKeys(node, context) {
  const entries = /* @__PURE__ */ new Map();
  let failure2;
  for (const entry of node.entries) {
    const key = convert(dataValue(entry.key), STRING);
    const value = evaluate(entry.value, context);
    if (value.kind === "error") failure2 = bothErrors(failure2, value);
    else if (key.kind === "string") entries.set(key.value, value);
    else failure2 ??= nullUsed("key", key, entry.key);
  }
  return failure2 ?? object(entries, node);
}

// src/config/loader.ts
import { posix as posix27 } from "node:path";

// src/syntax/hcl/authority.ts
var NAME2 = "\0";
var DIAGNOSTIC = /\0:(\d+),(\d+)-(?:(\d+),)?(\d+): ([^]*?)(?= \0:[\d,-]+: |\]$)/g;
var PREAMBLE = "stop-after-parsing = 0\n".repeat(2);
var PREAMBLE_LINES = 2;
var segmenter2;
async function startAuthority() {
  (await import("./hcl2json-BABDKHYU.js")).ensureStarted();
}
async function findSyntaxError(file) {
  if (isJson(file)) return findJsonError(file);
  if (isTooLong(file.text)) return void 0;
  const { errorReport } = await import("./hcl2json-BABDKHYU.js");
  const report = errorReport(NAME2, PREAMBLE + file.text) ?? "";
  const [first] = diagnosticsIn(report).filter(({ line }) => line > 0).sort((a, b) => a.line - b.line || a.column - b.column);
  if (!first) return void 0;
  return {
    span: {
      file,
      start: offsetOf(file, first.line, first.column),
      end: offsetOf(file, first.endLine, first.endColumn)
    },
    message: first.text.replace("; ", ": ").replace(/\0:(\d+),[\d,-]*\d/g, (_, line) => `line ${fileLine(line)}`).replace(/\s*\n\s*/g, " ")
  };
}
function diagnosticsIn(report) {
  return Array.from(report.matchAll(DIAGNOSTIC), (match) => {
    const [, line, column, endLine = line, endColumn, text = ""] = match;
    return {
      line: fileLine(line),
      column: Number(column),
      endLine: fileLine(endLine),
      endColumn: Number(endColumn),
      text
    };
  });
}
function isTooLong(text) {
  const word = /\w+|[^ ]/g;
  let count = 0;
  while (count <= MAX_HCL2JSON_WORDS && word.test(text)) count++;
  return count > MAX_HCL2JSON_WORDS;
}
function fileLine(reported) {
  return Number(reported) - PREAMBLE_LINES;
}
function offsetOf(file, line, column) {
  const text = file.lineText(line);
  let offset = 0;
  for (let passed = 1; passed < column && offset < text.length; passed++)
    offset += clusterLength(text.slice(offset, offset + 32));
  return file.offsetAt(line, 1) + offset;
}
function clusterLength(text) {
  if (/^[ -~]{2}/.test(text)) return 1;
  segmenter2 ??= new Intl.Segmenter();
  return segmenter2.segment(text).containing(0)?.segment.length ?? 1;
}
function findJsonError(file) {
  try {
    const first = parseJson(file).errors.find((error2) => !(error2 instanceof InvalidTemplate));
    return first && { span: first.span, message: first.message };
  } catch (error2) {
    if (error2 instanceof UnreadableFile) return void 0;
    throw error2;
  }
}

// src/config/file-reader.ts
var NOT_PARSED = "this could not be read, though no syntax error was found in it";
var FileReader = class _FileReader {
  constructor(revision, options = {}) {
    this.revision = revision;
    this.options = options;
    const { shares } = options;
    this.data = shares?.reader.data ?? new DataFiles();
    if (shares)
      this.data.share(revision, { revision: shares.reader.revision, differ: shares.differ });
  }
  revision;
  options;
  #files = /* @__PURE__ */ new Map();
  #unconfirmed = /* @__PURE__ */ new Map();
  /** How much text is held. */
  size = 0;
  data;
  /** A reader like this one that holds nothing yet. It may share another reader's files instead. */
  emptied(reader) {
    const { shares } = this.options;
    const others = shares && reader && { shares: { ...shares, reader } };
    return new _FileReader(this.revision, { ...this.options, ...others });
  }
  async readAll(paths) {
    this.revision.prefetch(
      paths.filter((path) => !this.#files.has(path) && !this.#sharedReader(path))
    );
    return (await Promise.all(paths.map((path) => this.read(path)))).filter(
      (file) => file !== void 0
    );
  }
  read(path) {
    return this.#sharedReader(path)?.read(path) ?? memo(this.#files, path, () => this.#confirm(path));
  }
  /** For callers that cannot wait. A file with a syntax error is only marked as skipped. */
  readUnconfirmed(path) {
    const shared2 = this.#sharedReader(path);
    return shared2?.readUnconfirmed(path) ?? memo(this.#unconfirmed, path, () => this.#parse(path));
  }
  #sharedReader(path) {
    const { shares } = this.options;
    return shares && !shares.differ(path) ? shares.reader : void 0;
  }
  /** Only HashiCorp's parser can declare a syntax error. What ours alone refuses is skipped. */
  async #confirm(path) {
    const file = this.readUnconfirmed(path);
    if (!file) return void 0;
    const { source, body, problem } = file;
    const isInDoubt = problem ? problem.message === NOT_PARSED : this.options.confirms?.(path);
    const syntaxError2 = isInDoubt ? await findSyntaxError(source) : void 0;
    return syntaxError2 ? { source, body, problem: { kind: "syntax", ...syntaxError2 } } : file;
  }
  #parse(path) {
    try {
      const source = readSource(this.revision, path, this.options.remote);
      if (!source) return void 0;
      this.size += source.text.length;
      return parsed(source);
    } catch (error2) {
      if (!(error2 instanceof UnreadableFile)) throw error2;
      return unreadable(path, error2, this.options.remote);
    }
  }
};
function parsed(source) {
  const { body, error: error2 } = parseFile(source);
  if (!error2) return { source, body };
  return { source, body, problem: { kind: "skipped", span: error2.span, message: NOT_PARSED } };
}
function unreadable(path, error2, remote) {
  const source = error2 instanceof NotText ? error2.garbled : new SourceFile(path, "", remote);
  const start = Math.max(0, source.text.indexOf("\uFFFD"));
  return {
    source,
    body: { attributes: [], blocks: [] },
    problem: {
      kind: error2 instanceof NotText ? "encoding" : "skipped",
      span: { file: source, start, end: start },
      message: error2.message
    }
  };
}

// src/config/loader.ts
var DEEPEST_CALL = 32;
var Loader = class {
  constructor(reader, options) {
    this.reader = reader;
    this.options = options;
  }
  reader;
  options;
  #modules = /* @__PURE__ */ new Map();
  #versionFiles = /* @__PURE__ */ new Map();
  #plain = /* @__PURE__ */ new Map();
  #withStandIns = /* @__PURE__ */ new WeakMap();
  /** The deployments of a root that add nothing to it share one configuration. */
  configuration(folder, options = {}) {
    const { externalModule, addedFiles = [], standIn } = options;
    if (externalModule || addedFiles.length > 0) return this.#load(folder, options);
    const known = standIn ? memo(this.#withStandIns, standIn, () => /* @__PURE__ */ new Map()) : this.#plain;
    return memo(known, folder, () => this.#load(folder, options));
  }
  /** The root module, or why it cannot be read. */
  async #root(folder, { externalModule }) {
    if (!externalModule) return this.module({ revision: this.reader.revision, folder });
    const { source, version } = externalModule;
    if (source === void 0) return "its source could not be worked out";
    const tool = await this.#toolName(folder, []);
    return this.#remote({ source, version, root: folder, key: "", tool });
  }
  async #load(folder, options) {
    const { addedFiles = [], standIn } = options;
    const read2 = await this.#root(folder, options);
    const root = typeof read2 === "string" ? assembleModule({ revision: this.reader.revision, folder }, []) : withAddedFiles(read2, addedFiles);
    const modules = /* @__PURE__ */ new Set([root]);
    const targets = /* @__PURE__ */ new Map();
    let level = [{ module: root, keys: [] }];
    while (level.length > 0) {
      const calls = level.flatMap(
        ({ module, keys: keys2 }) => [...module.calls.values()].map((call2) => ({ module, call: call2, keys: [...keys2, call2.name] }))
      );
      const tool2 = await this.#toolName(folder, modules);
      const loaded = await Promise.all(
        calls.map(async (it) => ({
          ...it,
          target: await this.#target(it.module, it.call, it.keys, { root, folder, tool: tool2 })
        }))
      );
      level = [];
      for (const { module, call: call2, keys: keys2, target: own } of loaded) {
        const target = typeof own === "string" ? standIn?.(module, call2) ?? own : own;
        targets.set(call2, target);
        if (typeof target === "string" || modules.has(target)) continue;
        modules.add(target);
        level.push({ module: target, keys: keys2 });
      }
    }
    const tool = toolFor(
      { ...this.options.tool, name: await this.#toolName(folder, modules) },
      [...modules].flatMap((module) => module.requiredVersions)
    );
    return {
      root,
      ...typeof read2 === "string" && { whyUnread: read2 },
      modules: [...modules],
      targets,
      tool,
      data: this.reader.data,
      lockedVersions: await this.#lockedVersions(folder)
    };
  }
  /** Unless the user chose, a `.tofu`, lock or version file can show that it is OpenTofu. */
  async #toolName(folder, modules) {
    if (this.options.tool) return this.options.tool.name;
    const lock = await this.reader.read(posix27.join(folder, LOCK_FILE));
    const hasVersionFile = (it) => memo(
      this.#versionFiles,
      it,
      () => textAt(this.reader.revision, posix27.join(it, OPENTOFU_VERSION_FILE)) !== ""
    );
    const isOpenTofu = [...modules].some(({ files }) => files.some(({ source }) => isTofuFile(source.path))) || lock?.body.blocks.some(({ labels }) => labels[0]?.startsWith("registry.opentofu.org/")) || ancestorsOf(folder).some(hasVersionFile);
    return isOpenTofu ? "opentofu" : "terraform";
  }
  /** The module that a call leads to, or why it is unread. `keys` name the calls from the root. */
  async #target(caller, call2, keys2, top) {
    const source = stringAttribute(call2.block, "source");
    if (source === void 0) return "its source is not a literal string";
    if (keys2.length > DEEPEST_CALL) return `modules are nested more than ${DEEPEST_CALL} deep`;
    const from = { root: top.folder, tool: top.tool };
    if (!isLocalSource(source)) {
      const version = stringAttribute(call2.block, "version");
      return this.#remote({ ...from, source, version, key: keys2.join(".") });
    }
    const folder = resolvePath(caller.folder, source);
    if (folder === void 0) return `${code(source)} is outside the repository`;
    const module = await this.module({ revision: caller.revision, folder, remote: caller.remote });
    if (module.files.length > 0) return module;
    const vendored = caller.remote === void 0 && (await import("./vendored-LPEN3JUF.js")).vendoredAt(folder, top.root);
    if (vendored) return this.#remote({ ...from, ...vendored }, vendored.folder);
    const omission = caller.revision.omissions().find(({ path }) => isWithin(folder, path));
    if (omission) return `${code(omission.path)} is ${omission.what}`;
    return `${code(source)} holds no configuration files`;
  }
  /** A module of a remote package: the one that the source names, or the one in `folder`. */
  async #remote(call2, folder) {
    const found = await this.options.locateRemote(call2);
    if ("reason" in found) return found.reason;
    const { revision, address: remote } = found;
    const module = await this.module({ revision, folder: folder ?? found.folder, remote });
    return module.files.length > 0 ? module : `${code(call2.source)} holds no configuration files`;
  }
  module(place) {
    return memo(this.#modules, `${place.remote ?? ""}
${place.folder}`, () => this.#read(place));
  }
  async #read(place) {
    const names = place.revision.list(place.folder).filter(({ name, isFolder }) => !isFolder && isConfigFile(name)).map(({ name }) => name);
    const hidden = new Set(
      names.filter(isTofuFile).map(
        (name) => this.options.tool?.name === "terraform" ? name : name.replace(/\.tofu(\.json)?$/, ".tf$1")
      )
    );
    const reader = place.remote === void 0 ? this.reader : new FileReader(place.revision, { remote: place.remote });
    return assembleModule(
      place,
      await reader.readAll(
        names.filter((name) => !hidden.has(name)).map((name) => posix27.join(place.folder, name))
      )
    );
  }
  async #lockedVersions(folder) {
    const lock = await this.reader.read(posix27.join(folder, LOCK_FILE));
    return new Map(
      (lock?.body.blocks ?? []).flatMap((block3) => {
        const version = stringAttribute(block3, "version");
        return version === void 0 ? [] : [[providerKey(block3.labels[0] ?? ""), version]];
      })
    );
  }
};
function withAddedFiles(module, added) {
  if (added.length === 0) return module;
  const byName = new Map(module.files.map((file) => [posix27.basename(file.source.path), file]));
  for (const file of added) byName.set(file.name, file);
  return assembleModule(module, [...byName.values()]);
}
function providerKey(source) {
  return source.toLowerCase().split("/").slice(-2).join("/");
}

// src/eval/resources/certain-values.ts
var PLAIN_TEXT = /^[a-z\d]([a-z\d_./:-]*[a-z\d])?$/;
var IDENTIFIERS = /* @__PURE__ */ new Set(["id", "arn"]);
function certainObject({ address }) {
  return opaque(mapOf(ANY), address);
}
function validatedTerraformData(owner, name) {
  if (owner.resource.type !== "terraform_data") return void 0;
  if (name === "output") return unknown(ANY, owner.asSource("computed", name));
  return name === "id" ? unknown(STRING, owner.asSource("computed", name)) : void 0;
}
function certainAttribute(owner, name) {
  const builtIn = validatedTerraformData(owner, name);
  if (builtIn) return builtIn;
  const unsure = (type) => opaque(type, `${owner.address}.${name}`);
  const schema = isConfigured(owner, name) ? owner.schema?.attributes.get(name) : void 0;
  const given = schema && owner.body.argument(name);
  if (!schema || !given) return unsure(IDENTIFIERS.has(name) ? STRING : ANY);
  const value = convert(given, schema.type);
  const marks = ownMarks(value) | (schema.sensitive ? SENSITIVE : 0);
  if (isKept(value)) return withMarks(value, marks);
  if (!isPrimitiveType(elementType(schema.type))) return unsure(ANY);
  const kept = (item2, key) => isKept(item2) ? item2 : opaque(ANY, `${owner.address}.${name}[${key}]`);
  if (value.kind === "list") return withMarks(list(value.element, value.items.map(kept)), marks);
  if (!isMapping(value) || schema.computed) return unsure(ANY);
  const entries = new Map([...value.entries].map(([key, item2]) => [key, kept(item2, key)]));
  return withMarks(map(value.element, entries), marks);
}
function isKept(value) {
  if (value.kind === "string") return PLAIN_TEXT.test(value.value);
  return value.kind === "number" || value.kind === "bool";
}
function isConfigured({ resource, scope }, name) {
  const { mode, block: block3 } = resource;
  if (mode !== "managed" || scope.plan.inputs.isValidation || !attributeNamed(block3, name))
    return false;
  const ignored = lifecycleAttribute(block3, "ignore_changes");
  if (!ignored) return true;
  return ignored.value.kind === "tuple" && !someExpression(
    ignored.value,
    (node) => node.kind === "literal" || node.kind === "variable" && node.name === name
  );
}

// src/eval/resources/deferral.ts
function deferralOf({ scope, resource, body }) {
  const because = (kind, span, values) => values.filter(mayHoldUnknown).map(
    (value) => hasUnknown(value) ? unknown(ANY, { kind, span, subject: resource.address, from: causeOf([value]) }) : value
  );
  const { block: block3 } = resource;
  const hasConditions = block3.blocks.some(
    (inner) => inner.type === "lifecycle" && inner.blocks.length > 0
  );
  const dependsOn = attributeNamed(block3, "depends_on");
  let reasons = because("deferred", headerOf(block3), argumentsOf(body));
  if (!reasons.some(hasUnknown)) {
    reasons = reasons.concat(
      dependsOn ? because("dependsOn", dependsOn, awaitedChanges(dependsOn, scope, false)) : [],
      resourcesNamedIn(block3, scope).flatMap(
        (named2) => because("deferred", named2.node, changeTo(named2.resource, scope))
      ),
      hasConditions ? because("deferred", headerOf(block3), upstreamChanges(scope, allAttributes(block3))) : [],
      scope.callers.flatMap((caller) => {
        const attribute4 = attributeNamed(caller.call.block, "depends_on");
        return attribute4 ? because("dependsOn", attribute4, awaitedChanges(attribute4, caller.scope, true)) : [];
      })
    );
  }
  if (reasons.some(hasUnknown)) return unknown(ANY, causeOf(reasons));
  return reasons.length > 0 ? opaqueDerived(ANY, "deferral", reasons) : nullOf(ANY);
}
function argumentsOf(body) {
  const own = body.block.attributes.filter(({ name }) => !META_ARGUMENTS2.has(name)).map((attribute4) => body.valueOf(attribute4));
  return own.concat(
    body.blockTypes.flatMap((type) => {
      const { bodies, possible, undecided: undecided2 } = body.blocks(type);
      return [
        ...bodies.flatMap(argumentsOf),
        ...undecided2.map((it) => opaqueOrUnknown(it, possible.flatMap(argumentsOf)))
      ];
    })
  );
}
function opaqueOrUnknown(collection, contents) {
  if (collection.kind !== "opaque") return collection;
  return opaqueDerived(ANY, "blocks", [collection, ...contents], {
    kind: "elements",
    subject: collection,
    keyed: true
  });
}
function changeTo(resource, scope) {
  const changed = resource.mode === "managed" ? scope.instancesOf(resource).find(({ action }) => action !== "kept") : void 0;
  return changed ? [ifExpanded(resource.block, scope, unknown(ANY, changed.asSource("computed", "")))] : [];
}
function ifExpanded(block3, scope, change) {
  const { repetition } = scope.expansion(block3);
  return repetition?.verdict.kind === "opaque" ? possiblyUnknown(opaqueDerived(ANY, "change", [repetition.value], repetition.verdict.split)) : change;
}
var awaitedIn = () => /* @__PURE__ */ new Map();
function awaitedChanges(dependsOn, scope, withUpstream) {
  const entries = dependsOn.value.kind === "tuple" ? dependsOn.value.items : [];
  return memo(
    memo(scope.plan.answer(awaitedIn), scope, () => /* @__PURE__ */ new Map()),
    dependsOn,
    () => entries.flatMap((entry) => changesAwaitedBy(entry, scope, withUpstream))
  );
}
function changesAwaitedBy(entry, scope, withUpstream) {
  const steps = withoutKeys(addressOf(entry) ?? "").split(".");
  const andUpstream = (direct, attributes) => direct.some(hasUnknown) ? direct : [...direct, ...upstreamChanges(scope, attributes)];
  const call2 = steps[0] === "module" ? scope.module.calls.get(steps[1] ?? "") : void 0;
  if (call2) return andUpstream(changesInCall(call2.name, scope), call2.block.attributes);
  const resource = scope.module.resources.get(
    steps.slice(0, steps[0] === "data" ? 3 : 2).join(".")
  );
  if (!resource) return [];
  return andUpstream(changeTo(resource, scope), withUpstream ? allAttributes(resource.block) : []);
}
function changesInCall(name, scope) {
  const call2 = scope.module.calls.get(name);
  const changes = (call2 ? scope.children(call2) : []).flatMap((child) => [
    ...[...child.module.resources.values()].flatMap((resource) => changeTo(resource, child)),
    ...[...child.module.calls.keys()].flatMap((inner) => changesInCall(inner, child))
  ]);
  return call2 ? changes.map((change) => ifExpanded(call2.block, scope, change)) : [];
}
function upstreamChanges(scope, attributes) {
  return [...upstreamOf(scope, attributes)].flatMap(
    (it) => it.named.flatMap((resource) => changeTo(resource, it.scope))
  );
}

// src/providers/schema.ts
function memberAt(block3, path) {
  let inside = block3;
  let member;
  for (const name of path.split(".")) {
    member = inside?.attributes.get(name) ?? inside?.blocks.get(name);
    inside = member && innerBlock(member);
  }
  return member;
}
function typeAt(block3, path) {
  const member = memberAt(block3, path);
  if (member) return "type" in member ? member.type : void 0;
  const dot = path.lastIndexOf(".");
  if (dot < 0) return void 0;
  const outer = typeAt(block3, path.slice(0, dot));
  if (!outer) return void 0;
  const holder = isSequenceType(outer) ? elementType(outer) : outer;
  return holder.kind === "object" ? holder.attributes.get(path.slice(dot + 1)) : ANY;
}
function innerBlock(member) {
  return "block" in member ? member.block : member.nested?.block;
}

// src/eval/resources/computed.ts
function computedValue(place, name, type) {
  const { owner, path } = place;
  if (owner.resource.mode === "data") return readValue(place, name, type);
  if (owner.action === "kept") return opaqueMember(place, name, type);
  const source = owner.asSource("computed", path + name);
  if (owner.resource.type === "terraform_data") return terraformData(place, name, source);
  const planned = owner.schema?.planned(path + name);
  if (!planned) return unknown(type, source);
  const inputs = planned.from.map((argument) => owner.body.argument(argument) ?? nullOf(ANY));
  if (planned.needsSet && inputs.some((input) => input.kind === "null"))
    return unknown(type, source);
  if (owner.resource.type === "aws_acm_certificate" && name === "domain_validation_options")
    return validationOptions(place, inputs, type, source);
  return inputs.some(hasUnknown) ? unknownFrom(type, inputs) : opaqueDerived(type, `${owner.address}.${path}${name}`, inputs);
}
function guessedValue(place, name) {
  const type = /(^|_)(id|arn|name|ip|address|url|uri|endpoint|email|key|fqdn|link)$/.test(name) ? STRING : ANY;
  if (place.owner.resource.mode === "data") return readValue(place, name, type);
  return place.owner.action === "kept" ? opaqueMember(place, name, type) : unknown(type, place.owner.asSource("guessed", name));
}
function readValue(place, name, type) {
  const { deferral, address, schema } = place.owner;
  if (deferral.kind === "unknown")
    return schema || type !== ANY ? unknown(type, deferral.cause) : unknown(type, deferral.cause, { incomplete: true });
  return mayHoldUnknown(deferral) ? opaqueDerived(type, `${address}.${place.path}${name}`, [deferral]) : opaqueMember(place, name, type);
}
function terraformData({ body }, name, source) {
  if (name === "id") return unknown(STRING, source, NOT_NULL);
  const input = body.argument("input") ?? nullOf(ANY);
  return input.kind === "null" ? input : unknown(typeOf(input), source, input.kind === "opaque" ? { incomplete: true } : void 0);
}
function validationOptions(place, [domain, others], type, source) {
  if (domain?.kind === "unknown") return unknownFrom(type, [domain]);
  const method = place.body.argument("validation_method");
  if (!method || method.kind === "string" && method.value !== "DNS") return unknown(type, source);
  const element = isCollectionType(type) ? type.element : ANY;
  if (!domain || !others || element.kind !== "object" || others.kind === "opaque" || mayHoldUnknown(others))
    return opaqueMember(place, source.attribute, type);
  const names = set(STRING, [domain, ...elementsOf(others)]).items;
  const optionFor = (name) => object(
    new Map(
      [...element.attributes].map(([field, it]) => [
        field,
        field === "domain_name" ? name : unknown(it, source)
      ])
    )
  );
  return set(element, names.map(optionFor));
}

// src/eval/resources/planned-values.ts
var MOST_WHOLE_INSTANCES = 3e3;
var STEPS_FOR_A_MEMBER = 100;
function opaqueMember({ owner, body }, name, type) {
  return opaque(type, `${owner.scope.prefix}${body.name}.${name}`);
}
var mentionsIn = () => /* @__PURE__ */ new Map();
function membersOf(schema, { scope }) {
  const all = () => [...schema.attributes.keys(), ...schema.blocks.keys()];
  if (scope.plan.instanceCount <= MOST_WHOLE_INSTANCES) return all();
  const { configuration, budget } = scope.plan.inputs;
  const isNamed = (name) => configuration.modules.some(
    ({ files }) => files.some(({ source }) => source.text.includes(name))
  );
  const names = memo(
    scope.plan.answer(mentionsIn),
    schema,
    () => all().filter((name) => name === "id" || isNamed(name))
  );
  budget.spend(names.length * STEPS_FOR_A_MEMBER);
  return names;
}
function plannedObject(place, member = (name) => plannedMember(place, name)) {
  const { body, schema, path } = place;
  const written2 = [
    ...body.block.attributes.map(({ name }) => name).filter((name) => path !== "" || !META_ARGUMENTS2.has(name)),
    ...body.blockTypes
  ];
  if (path === "") written2.unshift("id");
  const names = schema ? membersOf(schema, place.owner) : written2;
  return { ...object(new Map(names.map((name) => [name, member(name)]))), absent: member };
}
function plannedMember(place, name) {
  const { body, schema } = place;
  const attribute4 = schema?.attributes.get(name);
  const nested = schema?.blocks.get(name);
  if (body.blocks(name).written.length > 0) return plannedBlocks(place, name, attribute4 ?? nested);
  const written2 = attributeNamed(body.block, name);
  const given = written2 && body.valueOf(written2);
  const value = written2 && given && given.kind !== "null" ? passedThrough(
    configuredValue(place, name, given, attribute4),
    "configured",
    written2,
    `${place.owner.resource.address}.${place.path}${name}`
  ) : unsetValue(place, name, attribute4);
  const planned = place.owner.schema?.mayConfuseSets ? listOrSet(place, name, value) : value;
  return attribute4?.sensitive ? withMarks(planned, SENSITIVE) : planned;
}
function listOrSet({ owner, path }, name, value) {
  if (!isSequenceType(typeOf(value)) || hasUnknown(value)) return value;
  return opaqueDerived(ANY, `${owner.address}.${path}${name}`, [value]);
}
function configuredValue(place, name, given, attribute4) {
  const value = conformed(given, attribute4, place.schema);
  if (!value || value.kind === "error")
    return attribute4?.nested && isMapping(given) ? asOpenObject(given, place, name) : opaqueMember(place, name, ANY);
  const isRefined = value.kind === "unknown" && value.refinement.notNull && place.owner.resource.type !== "terraform_data";
  return isRefined ? { ...value, refinement: { incomplete: true } } : value;
}
function conformed(given, attribute4, schema) {
  if (attribute4 && !attribute4.nested) return convert(given, attribute4.type);
  return schema ? void 0 : given;
}
function asOpenObject(given, place, name) {
  return { ...given, absent: (inner) => opaqueMember(place, `${name}.${inner}`, ANY) };
}
function unsetValue(place, name, attribute4) {
  const { owner, schema, path } = place;
  if (!owner.schema)
    return path === "" ? guessedValue(place, name) : opaqueMember(place, name, ANY);
  if (owner.schema.computedBlocks.has(path + name)) return computedValue(place, name, listOf(ANY));
  if (!schema || !attribute4) return opaqueMember(place, name, ANY);
  if (attribute4.computed) return computedValue(place, name, attribute4.type);
  const { legacySdk, isApproximate } = owner.schema;
  const mayBeFilledIn = legacySdk || isApproximate || owner.resource.mode === "data";
  return mayBeFilledIn ? opaqueMember(place, name, attribute4.type) : nullOf(attribute4.type);
}
function plannedBlocks(place, name, member) {
  const { bodies, possible, undecided: undecided2 } = place.body.blocks(name);
  const objectFor = (body) => plannedObject({
    owner: place.owner,
    body,
    schema: member && innerBlock(member),
    path: `${place.path}${name}.`
  });
  const kind = nestingOf(member);
  const type = kind === "list" || kind === "set" ? { kind, element: ANY } : ANY;
  const unknowns = undecided2.filter((value) => value.kind === "unknown");
  if (unknowns.length > 0) return unknownFrom(type, unknowns);
  const objects = bodies.map(objectFor);
  if (undecided2.length > 0)
    return opaqueDerived(type, `blocks ${place.owner.address}`, [
      ...undecided2,
      tuple([...objects, ...possible.map(objectFor)])
    ]);
  const [first] = objects;
  if (!first || kind === "map") return opaqueMember(place, name, type);
  if (kind === "single") return first;
  return kind === "set" ? set(typeOf(first), objects) : list(typeOf(first), objects);
}
function nestingOf(member) {
  if (!member) return "list";
  if ("nesting" in member) return member.nesting;
  return isCollectionType(member.type) ? member.type.kind : "single";
}

// src/eval/resources/resource-instance.ts
var providers = /* @__PURE__ */ new WeakMap();
function providerOf(resource, scope) {
  const known = memo(providers, scope.plan.inputs.configuration, () => /* @__PURE__ */ new Map());
  return memo(known, resource, () => findProvider(resource, scope));
}
function findProvider(resource, scope) {
  const [name = ""] = providerAddressOf(resource).split(".");
  const {
    source = name === "terraform" ? "terraform.io/builtin/terraform" : `hashicorp/${name}`,
    constraint
  } = scope.module.providers.get(name) ?? {};
  const { lockedVersions, root } = scope.plan.inputs.configuration;
  const constraints2 = new Set(
    [constraint, root.providers.get(name)?.constraint].filter((it) => it !== void 0)
  );
  return {
    source,
    version: lockedVersions.get(providerKey(source)),
    constraint: [...constraints2].join(", ") || void 0
  };
}
function schemaOf(resource, scope) {
  const { mode, type } = resource;
  if (mode === "ephemeral") return void 0;
  return scope.plan.inputs.catalog.resource(providerOf(resource, scope), mode, type);
}
var ResourceInstance = class {
  constructor(scope, resource, instance) {
    this.scope = scope;
    this.resource = resource;
    this.instance = instance;
    this.body = bodyOfInstance(scope, resource.block, instance, resource.address);
  }
  scope;
  resource;
  instance;
  body;
  #cells = /* @__PURE__ */ new Map();
  #action;
  #plannedBody;
  get address() {
    return this.scope.prefix + this.body.name;
  }
  get schema() {
    return this.#planned.schema;
  }
  get #planned() {
    const { resource, scope, body } = this;
    return this.#plannedBody ??= {
      owner: this,
      body,
      schema: schemaOf(resource, scope),
      path: ""
    };
  }
  get action() {
    if (this.#action) return this.#action;
    this.#action = "kept";
    return this.#action = this.scope.plan.inputs.actionOf(this);
  }
  /** For a data source: an unknown if it is read during apply, an opaque value if it may be. */
  get deferral() {
    return this.#cell("!deferral", () => deferralOf(this));
  }
  attribute(name) {
    if (this.resource.mode === "ephemeral")
      return withMarks(opaque(ANY, `${this.address}.${name}`), EPHEMERAL);
    if (this.#distrustsProvider) return this.#cell(name, () => certainAttribute(this, name));
    return this.#cell(name, () => plannedMember(this.#planned, name));
  }
  whole() {
    if (this.resource.mode === "ephemeral") return opaque(ANY, this.address);
    if (this.#distrustsProvider) return certainObject(this);
    return this.#cell("", () => plannedObject(this.#planned, (name) => this.attribute(name)));
  }
  asSource(kind, attribute4) {
    const {
      scope,
      resource: { address, block: block3 }
    } = this;
    const instance = this.instance.key && isConcrete(this.instance.key) ? this.body.name : address;
    const [target = ""] = (scope.prefix + address).split("[*]");
    return {
      kind,
      span: headerOf(block3),
      subject: address,
      attribute: attribute4,
      module: scope.path,
      target,
      instance,
      isReplaced: this.action === "replaced"
    };
  }
  /** `terraform_data` is part of Terraform itself, and so is the same everywhere. */
  get #distrustsProvider() {
    const { certainOnly = false, isValidation = false } = this.scope.plan.inputs;
    return isValidation || certainOnly && this.resource.type !== "terraform_data";
  }
  #cell(name, compute) {
    return this.scope.cell(
      this.#cells,
      name,
      headerOf(this.resource.block),
      `${this.body.name}.${name}`,
      compute
    );
  }
};

// src/eval/conditions.ts
function checksIn(block3, type) {
  const holder = block3.blocks.find((inner) => inner.type === "lifecycle") ?? block3;
  return holder.blocks.filter((inner) => inner.type === type);
}
function errorOfCheck(check2, context) {
  const condition = attributeNamed(check2, "condition");
  if (!condition) return void 0;
  const holds2 = convert(evaluate(condition.value, context), BOOL);
  if (holds2.kind === "error") return holds2.node && holds2;
  if (holds2.kind === "null") return nullUsed("condition", holds2, condition.value);
  if (holds2.kind === "bool" && !holds2.value)
    return failure({ kind: "falseCondition", check: check2, condition });
  const message = attributeNamed(check2, "error_message");
  const text = message && evaluate(message.value, context);
  return text?.kind === "error" ? text : void 0;
}

// src/eval/environment-value.ts
function asJson(value) {
  if (isSequence(value)) return tuple(value.items.map(asJson), value.origin);
  if (isMapping(value)) {
    const entries = [...value.entries].map(([name, item2]) => [name, asJson(item2)]);
    return object(new Map(entries), value.origin);
  }
  if (value.kind === "null") return nullOf(ANY, value.origin);
  if (value.kind === "opaque" && value.type.kind !== "any" && !isPrimitiveType(value.type))
    return opaqueDerived(ANY, "json", [value]);
  return value.flags & MARKS ? withoutMarks(value, MARKS) : value;
}
function asLiteralText(given) {
  const value = asJson(given);
  if (value.kind === "null" || kindOf(value) === "string") return value;
  if (isConcrete(value)) return string(toJson(value), value.origin);
  return value.kind === "opaque" ? convert(value, STRING) : opaqueDerived(STRING, "json", [value]);
}
function asParsedText(given, scope) {
  const value = asJson(given);
  if (kindOf(value) !== "string" || value.kind === "null") return value;
  if (value.kind !== "string") return opaqueDerived(ANY, "parsed", [value]);
  const expression2 = parseExpression(scope.plan.inputs.configuration.data.computed(value.value));
  const parsed2 = expression2 && evaluate(expression2, scope.context);
  if (parsed2 && parsed2.kind !== "error") return parsed2;
  return error(
    "a variable of its type parses the string as HCL, and the string is not a value in HCL"
  );
}

// src/eval/variable.ts
var UNCONSTRAINED = { type: ANY };
function flag(block3, name) {
  const attribute4 = attributeNamed(block3, name);
  const value = attribute4 && unwrap(attribute4.value);
  return value?.kind === "literal" ? value.value : void 0;
}
function declaredMarks(block3) {
  return (flag(block3, "sensitive") === true ? SENSITIVE : 0) | (flag(block3, "ephemeral") === true ? EPHEMERAL : 0);
}
function constraintOn(block3, scope) {
  const type = attributeNamed(block3, "type");
  return type ? constraintOf(type.value, scope.context) : UNCONSTRAINED;
}
var lastConversions = /* @__PURE__ */ new WeakMap();
function conformed2(given, constraint) {
  const last = lastConversions.get(constraint);
  if (last?.given === given) return last.result;
  const result = convert(applyDefaults(given, constraint), constraint.type);
  if (isConcrete(given) && given.weight > 1) lastConversions.set(constraint, { given, result });
  return result;
}
function variableValue(scope, name, block3) {
  const { isValidation } = scope.plan.inputs;
  const constraint = constraintOn(block3, scope);
  const marks = declaredMarks(block3);
  const given = isValidation && !scope.caller ? void 0 : givenValue(scope, name, block3, constraint);
  const error2 = errorOfVariable(scope, name, block3, given);
  if (error2) scope.errors.set(block3, error2);
  if (given && !error2 && !isValidation) return withMarks(given, marks);
  const missing = isValidation && flag(block3, "const") !== true ? validationValue(ANY, `var.${name}`, block3, scope) : opaque(ANY, `${scope.prefix}var.${name}`);
  return withMarks(convert(missing, constraint.type), marks);
}
function errorOfVariable(scope, name, block3, given) {
  const refusal = given?.kind === "error" ? given : void 0;
  if (!scope.plan.inputs.certainOnly) return refusal;
  const error2 = errorOfDefault(block3, scope) ?? refusal;
  if (error2 || !given) return error2;
  return errorOfValidations(scope, name, block3, withMarks(given, declaredMarks(block3)));
}
var fittingDefaults = /* @__PURE__ */ new WeakSet();
function errorOfDefault(block3, scope) {
  if (fittingDefaults.has(block3)) return void 0;
  const written2 = attributeNamed(block3, "default");
  const value = written2 && conformed2(scope.inspect(written2.value), constraintOn(block3, scope));
  if (value?.kind === "error") return value;
  fittingDefaults.add(block3);
  return void 0;
}
function errorOfValidations(scope, name, block3, value) {
  const checks = checksIn(block3, "validation");
  if (checks.length === 0) return void 0;
  const variables = {
    ...object(/* @__PURE__ */ new Map([[name, value]])),
    absent: (other) => scope.variable(other)
  };
  const context = bind(scope.context, "var", variables);
  for (const check2 of checks) {
    const error2 = errorOfCheck(check2, context);
    if (error2) return error2;
  }
  return void 0;
}
function givenValue(scope, name, block3, constraint) {
  const written2 = attributeNamed(block3, "default");
  const conform = (value2) => conformed2(value2, constraint);
  const fallback = () => written2 && conform(evaluate(written2.value, scope.context));
  const { deployment } = scope.plan.inputs;
  const assignment2 = scope.caller ? void 0 : assignmentOf(deployment, name);
  let value = scope.caller ? argumentOf(scope.caller, name, conform) : assignedValue(assignment2, takesLiteralText(block3, constraint), scope, conform);
  if (value?.kind === "null" && flag(block3, "nullable") === false)
    value = fallback() ?? nullUsed("input", value);
  if (!value && !assignment2) {
    value = fallback();
    if (value && isTakenAsOpaque(scope, value)) value = void 0;
  }
  return value;
}
function isTakenAsOpaque({ caller, plan }, fallback) {
  const { opaqueInputs } = plan.inputs;
  return !caller && (opaqueInputs === "defaults" || opaqueInputs === "blankDefaults" && isBlank(fallback));
}
function isBlank(value) {
  if (isSequence(value)) return value.items.every(isBlank);
  return value.kind === "null" || value.kind === "string" && value.value.trim() === "" || isMapping(value) && elementsOf(value).every(isBlank);
}
function argumentOf({ scope, call: call2, instance }, name, conform) {
  const attribute4 = attributeNamed(call2.block, name);
  if (!attribute4) return void 0;
  const { pendingEvents } = scope.plan;
  const before = pendingEvents.length;
  const value = evaluate(attribute4.value, { scope, instance, bindings: void 0 });
  scope.adopt(pendingEvents.splice(before));
  return passedThrough(conform(value), "argument", attribute4, `${call2.address}.${name}`);
}
function takesLiteralText(block3, { type }) {
  return !attributeNamed(block3, "type") || isPrimitiveType(type);
}
function assignedValue(assignment2, isLiteral2, scope, conform) {
  if (assignment2 === void 0 || assignment2 === "unreadable") return void 0;
  if (scope.plan.inputs.opaqueInputs === "variables") return void 0;
  if (assignment2.kind === "value") return conform(assignment2.value);
  if (assignment2.kind === "environment") {
    const { value } = assignment2;
    return conform(isLiteral2 ? asLiteralText(value) : asParsedText(value, scope));
  }
  if (assignment2.kind === "attribute")
    return conform(evaluate(assignment2.attribute.value, scope.context));
  if (isLiteral2) return conform(normalized(assignment2.text.text));
  const expression2 = parseExpression(assignment2.text);
  return expression2 && conform(evaluate(expression2, scope.context));
}

// src/eval/scope.ts
var UNDER_WAY = /* @__PURE__ */ Symbol("under way");
var Scope = class _Scope {
  constructor(plan, module, caller, dialect) {
    this.plan = plan;
    this.module = module;
    this.caller = caller;
    this.dialect = dialect;
    this.prefix = caller ? `${caller.scope.prefix}${caller.call.address}${caller.instance.suffix}.` : "";
    this.calls = caller ? [...caller.scope.calls, caller.call] : [];
    this.path = this.calls.map((call2) => call2.address).join(".");
    plan.scopes.set(this.prefix, this);
  }
  plan;
  module;
  caller;
  dialect;
  /** `module.a["x"].`, with the dot; empty for the root. */
  prefix;
  /** The module's address without instance keys. */
  path;
  calls;
  context = { scope: this, instance: void 0, bindings: void 0 };
  events = [];
  /** The arguments and variables whose evaluation ended in an error. */
  errors = /* @__PURE__ */ new Map();
  #expansions = /* @__PURE__ */ new Map();
  #cells = /* @__PURE__ */ new Map();
  #children = /* @__PURE__ */ new Map();
  #resources = /* @__PURE__ */ new Map();
  /** This scope and those of its callers. */
  get withCallers() {
    return [this, ...this.callers.map(({ scope }) => scope)];
  }
  variable(name) {
    const block3 = this.module.variables.get(name);
    if (!block3) return this.undeclared(`var.${name}`);
    return this.#done(block3) ?? this.#named(block3, `var.${name}`, () => variableValue(this, name, block3));
  }
  local(name) {
    const attribute4 = this.module.locals.get(name);
    if (!attribute4) return this.undeclared(`local.${name}`);
    return this.#done(attribute4) ?? this.#named(
      attribute4,
      `local.${name}`,
      () => passedThrough(evaluate(attribute4.value, this.context), "local", attribute4, `local.${name}`)
    );
  }
  output(name) {
    const block3 = this.module.outputs.get(name);
    const attribute4 = block3 && attributeNamed(block3, "value");
    if (!attribute4) return this.undeclared(`output.${name}`);
    return this.#named(attribute4, `output.${name}`, () => {
      const value = withMarks(evaluate(attribute4.value, this.context), declaredMarks(block3));
      return passedThrough(
        value,
        "output",
        attribute4,
        `${this.caller?.call.address ?? "output"}.${name}`
      );
    });
  }
  /** The value of an argument that no instance has a part in, such as `count`. */
  argument(attribute4) {
    return this.#named(
      attribute4,
      `${attribute4.name}@${attribute4.start}`,
      () => evaluate(attribute4.value, this.context)
    );
  }
  /** A name with no declaration is opaque, since it may be in a file that could not be read. */
  undeclared(address) {
    return unevaluated(ANY, this.prefix + address);
  }
  /** Whether the plan has room for so many more instances or dynamic blocks. */
  admits(count, span) {
    const fits3 = this.plan.instanceCount + count <= MOST_INSTANCES;
    if (fits3) this.plan.instanceCount += count;
    else
      this.plan.inputs.skip(
        span,
        `the root would have more than ${MOST_INSTANCES} instances and dynamic blocks`,
        true
      );
    return fits3;
  }
  expansion(block3) {
    return memo(this.#expansions, block3, () => expand(block3, this));
  }
  /** Undefined if the module cannot be read. */
  child(call2, instance) {
    if (this.#children.has(instance)) return this.#children.get(instance);
    const { configuration, skip: skip2 } = this.plan.inputs;
    const target = configuration.targets.get(call2);
    const refusal = typeof target === "object" ? this.#refusalOf(target) : target;
    const isLimit = typeof target === "object" && this.plan.scopes.size >= MOST_MODULE_INSTANCES;
    if (refusal !== void 0)
      skip2(call2.block, `${code(call2.address)} is opaque: ${refusal}`, isLimit);
    const child = typeof target === "object" && refusal === void 0 ? new _Scope(this.plan, target, { scope: this, call: call2, instance }) : void 0;
    this.#children.set(instance, child);
    return child;
  }
  children(call2) {
    return this.expansion(call2.block).instances.flatMap(
      (instance) => this.child(call2, instance) ?? []
    );
  }
  resource(resource, instance) {
    return memo(
      memo(this.#resources, resource, () => /* @__PURE__ */ new Map()),
      instance,
      () => new ResourceInstance(this, resource, instance)
    );
  }
  instancesOf(resource) {
    return this.expansion(resource.block).instances.map(
      (instance) => this.resource(resource, instance)
    );
  }
  /** The calls that lead here, outermost first. */
  get callers() {
    return this.caller ? [...this.caller.scope.callers, this.caller] : [];
  }
  /**
   * Memoises one value. An error, a cycle or a limit stops here, and what depends on the value sees
   * it as opaque.
   */
  cell(cells, key, span, name, compute) {
    const known = cells.get(key);
    if (known !== void 0 && known !== UNDER_WAY) return known;
    if (known) {
      this.plan.inputs.skip(span, "its value depends on itself");
      return this.undeclared(name);
    }
    cells.set(key, UNDER_WAY);
    let value = this.attempt(span, compute);
    if (value?.kind === "error") this.errors.set(span, value);
    if (!value || value.kind === "error") value = this.undeclared(name);
    cells.set(key, value);
    return value;
  }
  /** Does one piece of evaluation within the limits. Undefined if it is skipped. */
  attempt(span, compute) {
    const { pendingEvents, inputs } = this.plan;
    const firstEvent = pendingEvents.length;
    try {
      return inputs.budget.separately(compute);
    } catch (error2) {
      if (!(error2 instanceof LimitExceeded || error2 instanceof RangeError)) throw error2;
      inputs.skip(
        span,
        error2 instanceof LimitExceeded ? error2.message : "its value is too large or too deeply nested",
        !(error2 instanceof FileRefused)
      );
      return void 0;
    } finally {
      if (pendingEvents.length > firstEvent) this.adopt(pendingEvents.splice(firstEvent));
    }
  }
  /** Takes over the events of a finished value that is written in this module. */
  adopt(events) {
    for (const event of events) {
      if (event.kind === "unread") this.plan.inputs.skip(event.node, event.reason);
      else this.events.push(event);
    }
  }
  /**
   * Evaluates for a rule's own purposes: nothing is remembered, and nothing met on the way counts.
   */
  inspect(expression2, context = this.context) {
    return this.cell(
      /* @__PURE__ */ new Map(),
      expression2,
      expression2,
      `@${expression2.start}`,
      () => evaluateWithoutEvents(expression2, context)
    );
  }
  #done(span) {
    const value = this.#cells.get(span);
    return value === UNDER_WAY ? void 0 : value;
  }
  #named(span, name, compute) {
    return this.cell(
      this.#cells,
      span,
      span,
      name,
      () => this.#withoutAssumptions(span) ?? compute()
    );
  }
  /** A value with nothing opaque in it is the same under any assumption. */
  #withoutAssumptions(span) {
    for (let plan = this.plan.parent; plan; plan = plan.parent) {
      const sameScope = plan.scopes.get(this.prefix);
      const value = sameScope && sameScope.#done(span);
      if (value && !hasOpaque(value)) return value;
    }
    return void 0;
  }
  #refusalOf(target) {
    if (this.module === target || this.callers.some(({ scope }) => scope.module === target))
      return "it calls itself";
    if (this.calls.length >= DEEPEST_CALL)
      return `modules are nested more than ${DEEPEST_CALL} deep`;
    return this.plan.scopes.size >= MOST_MODULE_INSTANCES ? `the root has more than ${MOST_MODULE_INSTANCES} module instances` : void 0;
  }
};

// src/eval/resources/body.ts
var NO_BLOCKS = { written: [], bodies: [], undecided: [], possible: [] };
var BodyInstance = class _BodyInstance {
  /** `name` tells this body from the others in its scope. */
  constructor(block3, context, name) {
    this.block = block3;
    this.context = context;
    this.name = name;
  }
  block;
  context;
  name;
  #values = /* @__PURE__ */ new Map();
  #nested;
  valueOf(attribute4) {
    return this.context.scope.cell(
      this.#values,
      attribute4,
      attribute4,
      `${this.name}.${attribute4.name}`,
      () => evaluate(attribute4.value, this.context)
    );
  }
  argument(name) {
    const attribute4 = attributeNamed(this.block, name);
    return attribute4 && this.valueOf(attribute4);
  }
  blocks(type) {
    if (!this.block.blocks.some((block3) => nestedType(block3) === type)) return NO_BLOCKS;
    this.#nested ??= /* @__PURE__ */ new Map();
    return memo(this.#nested, type, () => this.#expand(type));
  }
  /** The types of its nested blocks, without the language's own. */
  get blockTypes() {
    return [...new Set(this.block.blocks.map(nestedType))].filter((type) => !META_BLOCKS.has(type));
  }
  #expand(type) {
    const written2 = this.block.blocks.filter((block3) => nestedType(block3) === type);
    const bodies = [];
    const possible = [];
    const undecided2 = [];
    const add = (into, block3, context) => {
      into.push(
        new _BodyInstance(
          block3,
          context,
          `${this.name}.${type}[${bodies.length + possible.length}]`
        )
      );
    };
    for (const block3 of written2) {
      if (block3.type !== "dynamic") {
        add(bodies, block3, this.context);
        continue;
      }
      const forEach = attributeNamed(block3, "for_each");
      const content = contentOf(block3);
      if (!forEach || !content) continue;
      const iteration = (pair) => iterationContext(block3, pair, this.context);
      const collection = this.valueOf(forEach);
      if (collection.kind === "opaque")
        add(possible, content, iteration(symbolicPair(collection, true)));
      const pairs = pairsOf(collection);
      if (!isSequence(collection) && !isMapping(collection)) undecided2.push(collection);
      else if (this.context.scope.admits(pairs.length, forEach))
        for (const pair of pairs) add(bodies, content, iteration(pair));
      else undecided2.push(this.context.scope.undeclared(`${this.name}.${type}`));
    }
    return { written: written2, bodies, undecided: undecided2, possible };
  }
};
function bodyOfInstance(scope, block3, instance, address) {
  return new BodyInstance(
    block3,
    { scope, instance, bindings: void 0 },
    address + instance.suffix
  );
}
function contentOf(dynamic) {
  return dynamic.blocks.find(({ type }) => type === "content");
}
function iteratorOf(dynamic) {
  const named2 = attributeNamed(dynamic, "iterator");
  return (named2 && addressOf(named2.value)) ?? nestedType(dynamic);
}
function iterationContext(dynamic, [key, value], outer) {
  return bind(outer, iteratorOf(dynamic), object(new Map(Object.entries({ key, value }))));
}
var META_BLOCKS = /* @__PURE__ */ new Set(["lifecycle", "provisioner", "connection"]);
var META_ARGUMENTS2 = /* @__PURE__ */ new Set([
  "count",
  "for_each",
  "depends_on",
  "provider"
]);

// src/eval/sweep.ts
var EVENTFUL_CALLS = /* @__PURE__ */ new Set(["zipmap", "jsondecode", "yamldecode"]);
function isEventful(node, recordsCall) {
  if (node.kind === "for") return mayCollide(node);
  if (node.kind === "object")
    return node.entries.length > 1 && node.entries.some(({ key }) => key.kind !== "literal");
  return node.kind === "call" && (EVENTFUL_CALLS.has(node.name) || recordsCall(node));
}
function eventfulBlocks(written2, recordsCall) {
  return written2.flatMap((block3) => {
    const attributes = block3.attributes.filter(
      ({ value }) => someExpression(value, (node) => isEventful(node, recordsCall))
    );
    const blocks = eventfulBlocks(block3.blocks, recordsCall);
    return attributes.length > 0 || blocks.length > 0 ? [{ block: block3, attributes, blocks }] : [];
  });
}
var eventfulByFilter = /* @__PURE__ */ new WeakMap();
function eventfulBlocksIn({ module, plan }) {
  const { recordsCall } = plan.inputs;
  const byModule2 = memo(eventfulByFilter, recordsCall, () => /* @__PURE__ */ new WeakMap());
  return memo(byModule2, module, () => eventfulBlocks(module.blocks, recordsCall));
}
function sweepScope(scope, around) {
  for (const parts of eventfulBlocksIn(scope)) {
    const { block: block3 } = parts;
    const attributes = around ? parts.attributes.filter((attribute4) => contains(attribute4, around)) : parts.attributes;
    const isWanted = around ? attributes.length > 0 || contains(block3, around) : scope.plan.isInFocus(block3);
    if (!isWanted) continue;
    if (block3.type === "locals") {
      const wanted = around ? attributes : attributes.filter((it) => scope.plan.isInFocus(it));
      for (const { name } of wanted) scope.local(name);
    } else if (block3.type === "variable") {
      if (attributes.length > 0) for (const name of block3.labels) scope.variable(name);
    } else if (block3.type !== "terraform") sweepInstances(parts, scope);
  }
}
function sweepInstances({ block: block3, attributes, blocks }, scope) {
  const own = {
    block: block3,
    attributes: attributes.filter(({ name }) => !META_ARGUMENTS2.has(name)),
    blocks
  };
  for (const instance of scope.expansion(block3).instances)
    sweepBody(bodyOfInstance(scope, block3, instance, block3.labels.join(".")), own);
}
function sweepBody(body, { attributes, blocks }) {
  for (const attribute4 of attributes) body.valueOf(attribute4);
  const partsByBlock = new Map(
    blocks.flatMap((it) => [it, ...it.blocks]).map((it) => [it.block, it])
  );
  const types = new Set(blocks.map(({ block: block3 }) => nestedType(block3)));
  for (const inner of [...types].flatMap((type) => body.blocks(type).bodies)) {
    const parts = partsByBlock.get(inner.block);
    if (parts) sweepBody(inner, parts);
  }
}
var allScopes = (plan) => plan.answer(findAllScopes);
var scopesInFocus = (plan) => plan.answer(findScopesInFocus);
var sweptScopes = (plan) => plan.answer(sweep);
var findAllScopes = (plan) => scopesThrough(plan, () => true);
var findScopesInFocus = (plan) => scopesThrough(plan, ({ block: block3 }) => plan.isInFocus(block3));
function scopesThrough(plan, isFollowed) {
  const scopes = [plan.root];
  for (const scope of scopes) {
    for (const call2 of scope.module.calls.values())
      if (isFollowed(call2)) for (const child of scope.children(call2)) scopes.push(child);
  }
  return scopes;
}
function sweep(plan) {
  for (const scope of scopesInFocus(plan)) sweepScope(scope);
  return scopesInFocus(plan);
}
function scopesByCall(plan) {
  return [...groupBy(scopesInFocus(plan), ({ path }) => path).values()];
}

// src/plan-diff/comparable.ts
import { createHash as createHash3 } from "node:crypto";
var MOST_TEMPLATE_PARTS = 20;
function memberNames(body) {
  const { block: block3 } = body;
  const isTopLevel = ["resource", "data", "module", "provider"].includes(block3.type);
  const names = block3.attributes.map(({ name }) => name);
  return [...names.filter((name) => !isTopLevel || !META_ARGUMENTS2.has(name)), ...body.blockTypes];
}
function sequenceOf(kind, items) {
  return sequence(
    kind,
    ANY,
    kind === "set" ? items.toSorted((a, b) => hashOf(a) - hashOf(b)) : items
  );
}
function templateOf(parts) {
  const unknownPart = parts.find(({ kind }) => kind === "unknown");
  if (unknownPart) return unknownPart;
  const joined2 = [];
  for (const part of parts.flatMap(partsOf)) {
    const last = joined2.at(-1);
    if (last?.kind === "string" && part.kind === "string")
      joined2[joined2.length - 1] = string(last.value + part.value);
    else joined2.push(part);
  }
  return opaqueFrom(STRING, { kind: "template", parts: joined2 });
}
function partsOf(value) {
  if (value.kind !== "opaque" || value.operation.kind !== "template") return [value];
  const { parts } = value.operation;
  return parts.length > MOST_TEMPLATE_PARTS ? [value] : parts;
}
function digestOf(name, bytes) {
  const algorithm = name.replace(/^file(base64)?/, "");
  const digest3 = algorithm === "" ? bytes : createHash3(algorithm).update(bytes).digest();
  return Buffer.from(digest3).toString(name.includes("base64") ? "base64" : "hex");
}
var ComparableValues = class {
  constructor(plan, origins) {
    this.plan = plan;
    this.origins = origins;
  }
  plan;
  origins;
  #values = /* @__PURE__ */ new WeakMap();
  #reads = /* @__PURE__ */ new Map();
  #digests = /* @__PURE__ */ new Map();
  of(value) {
    return isConcrete(value) ? value : memo(this.#values, value, () => this.#rewrite(value));
  }
  /** An argument in the schema's type, or the nested blocks of one type, or else null. */
  member(body, name, schema) {
    const given = body.argument(name);
    if (!given) return this.#blocks(body, name, schema);
    const attribute4 = schema?.attributes.get(name);
    const converted = attribute4 && !attribute4.nested ? convert(given, attribute4.type) : given;
    return this.of(converted.kind === "error" ? given : converted);
  }
  /** All that a body sets, as an object. */
  body(body, schema) {
    const members = memberNames(body).map(
      (name) => [name, this.member(body, name, schema)]
    );
    return object(new Map(members.filter(([, value]) => value.kind !== "null")));
  }
  #blocks(body, type, schema) {
    const { bodies, possible, undecided: undecided2 } = body.blocks(type);
    const member = schema?.blocks.get(type) ?? schema?.attributes.get(type);
    const contentsOf3 = (inner) => this.body(inner, member && innerBlock(member));
    const blocks = bodies.map(contentsOf3);
    const isSet = member && ("type" in member ? member.type.kind : member.nesting) === "set";
    if (undecided2.length === 0)
      return blocks.length === 0 ? nullOf(ANY) : sequenceOf(isSet ? "set" : "list", blocks);
    const collections = undecided2.map((collection) => this.of(collection));
    return opaqueDerived(ANY, "blocks", [...blocks, ...collections, ...possible.map(contentsOf3)]);
  }
  #rewrite(value) {
    if (isSequence(value))
      return sequenceOf(
        value.kind,
        value.items.map((item2) => this.of(item2))
      );
    if (isMapping(value))
      return object(new Map([...value.entries].map(([key, item2]) => [key, this.of(item2)])));
    if (value.kind !== "opaque") return this.#incomparable();
    const rewritten = this.#opaque(value);
    return value.type.kind === "set" && rewritten.kind === "opaque" ? opaqueDerived(ANY, "set", [rewritten]) : rewritten;
  }
  #opaque({ operation }) {
    if (operation.kind === "symbol")
      return operation.isUnevaluated ? this.#unevaluated(operation.name) : this.#symbol(operation.name);
    if (operation.kind === "unreadOutput")
      return opaqueDerived(ANY, operation.output, [this.address(operation.module)]);
    const name = nameOf(operation);
    const operands = operandsOf(operation).map((operand2) => this.of(operand2));
    const [first, second] = operands;
    if (DIGESTS.includes(name) && first?.kind === "string") return this.#digest(name, first.value);
    if ((name === "instance" || name === "instances") && second?.kind === "string")
      operands[1] = this.address(second.value);
    return operation.kind === "template" ? templateOf(operands) : opaqueDerived(ANY, name, operands);
  }
  /** A value that equals nothing in the other plan. */
  #incomparable() {
    return opaque(ANY, this.origins ? "incomparable at the head" : "incomparable at the base");
  }
  /** The whole of a module that cannot be read is unevaluated too, but its call stands for it. */
  #unevaluated(name) {
    const found = blockAt(this.plan, name);
    const isCall2 = typeof found === "object" && found.block.type === "module";
    const isWholeCall = isCall2 && /(^|\.)module\.[^.]+$/.test(name);
    return isWholeCall ? this.address(name) : this.#incomparable();
  }
  #symbol(name) {
    if (name.startsWith("var.")) return this.#rootVariable(name.slice("var.".length));
    const owner = resourceAt(this.plan, name);
    if (typeof owner !== "object")
      return name.startsWith("module.") ? this.#incomparable() : opaque(ANY, name);
    const attribute4 = name.slice(owner.address.length + 1);
    if (owner.resource.mode === "data") return opaqueDerived(ANY, attribute4, [this.#read(owner)]);
    const origin = this.origins ? this.origins.originOf(owner) : owner;
    if (origin === "unsure") return this.#incomparable();
    if (origin) return opaque(ANY, `${origin.address}.${attribute4}`);
    const isComputed = owner.schema?.attributes.get(attribute4)?.computed ?? attribute4 === "id";
    return isComputed ? unknown(ANY, owner.asSource("computed", attribute4)) : this.#incomparable();
  }
  /** An unset variable may still take its default, so that is part of what it depends on. */
  #rootVariable(name) {
    const block3 = this.plan.root.module.variables.get(name);
    const assignment2 = assignmentOf(this.plan.inputs.deployment, name);
    if (typeof assignment2 === "object" && assignment2.kind === "value")
      return opaqueDerived(ANY, `var.${name}`, [assignment2.value]);
    const assigned = typeof assignment2 === "object" && assignment2.kind === "attribute";
    const written2 = assigned ? assignment2.attribute : block3 && attributeNamed(block3, "default");
    return opaqueDerived(ANY, `var.${name}`, written2 ? [string(textOf(written2.value))] : []);
  }
  /** Data sources that ask the same question get the same answer, whatever they are called. */
  #read(source) {
    return memo(this.#reads, source, () => {
      this.#reads.set(source, this.#incomparable());
      const { resource, body, schema } = source;
      const provider = attributeNamed(resource.block, "provider");
      return opaqueDerived(ANY, `data.${resource.type}`, [
        string(provider ? textOf(provider.value) : ""),
        this.body(body, schema)
      ]);
    });
  }
  /** The address that a block, or an instance of a module call, has at the base. */
  address(address) {
    const { origins } = this;
    if (!origins) return string(address);
    const former = movedAddresses(this.plan.inputs.configuration, address, "backward").find(
      (it) => typeof blockAt(origins.base, it) === "object"
    );
    return former === void 0 ? this.#incomparable() : string(former);
  }
  /** A file that the repository lacks is the same in both plans, if its path is. */
  #digest(name, path) {
    return memo(this.#digests, `${name} ${path}`, () => {
      const place = locateFile(path, this.plan.root);
      try {
        const bytes = place?.revision.read(place.path);
        return bytes ? string(digestOf(name, bytes)) : opaqueDerived(ANY, name, [string(path)]);
      } catch (error2) {
        if (error2 instanceof UnreadableFile) return this.#incomparable();
        throw error2;
      }
    });
  }
};

// src/plan-diff/compare-values.ts
function compareValues(now, then) {
  if (hashOf(now) === hashOf(then)) return "same";
  return certainlyDiffer2(now, then) ? "different" : "unsure";
}
function certainlyDiffer2(now, then) {
  if (now.kind === "unknown") return true;
  if (isConcrete(now) && isConcrete(then)) return hashOf(now) !== hashOf(then);
  if (isMapping(now) && isMapping(then)) {
    const names = [...now.entries.keys(), ...then.entries.keys()];
    return names.some(
      (name) => certainlyDiffer2(now.entries.get(name) ?? nullOf(ANY), then.entries.get(name) ?? nullOf(ANY))
    );
  }
  if (!isSequence(now) || !isSequence(then)) return false;
  if (now.kind === "set" || then.kind === "set")
    return now.items.some(({ kind }) => kind === "unknown");
  if (now.items.length !== then.items.length) return true;
  return now.items.some((item2, at) => certainlyDiffer2(item2, then.items[at] ?? item2));
}

// src/plan-diff/plan-diff.ts
var diffs = /* @__PURE__ */ new WeakMap();
function planDiff(base, head) {
  const byBase = memo(diffs, head, () => /* @__PURE__ */ new WeakMap());
  return memo(byBase, base, () => new PlanDiff(base, head));
}
var PlanDiff = class {
  constructor(base, head, assumedMoves) {
    this.base = base;
    this.head = head;
    const originOf = (instance) => {
      const former = this.predecessorOf(instance) ?? assumedMoves?.(instance);
      return typeof former === "object" && this.isReplaced(instance, former) ? void 0 : former;
    };
    this.headValues = new ComparableValues(head, { base, originOf });
    this.baseValues = new ComparableValues(base);
  }
  base;
  head;
  /** The values of each plan, in a form that can be compared with the other's. */
  headValues;
  baseValues;
  #predecessors = /* @__PURE__ */ new Map();
  #replaced = /* @__PURE__ */ new Map();
  /** The same object at the base, after all moves. */
  predecessorOf(instance) {
    return memo(this.#predecessors, instance, () => predecessorOf(instance, this.base));
  }
  /** The same object at the head, after all moves. */
  successorOf(former) {
    return successorOf(former, this.head);
  }
  /** The head's instances that the base certainly lacks. The plan creates or imports them. */
  appeared() {
    return managedInstances(this.head).filter((instance) => !this.predecessorOf(instance));
  }
  /** The base's instances that the head certainly lacks. The plan destroys or forgets them. */
  vanished() {
    return managedInstances(this.base).filter((former) => !this.successorOf(former));
  }
  /** Whether the base certainly lacks the head's instance at an address, such as `module.a[0]`. */
  isNew(address) {
    return !this.#hasAfterMoves(this.base, address, "backward");
  }
  /** Whether the head certainly lacks the base's instance at an address. */
  isGone(address) {
    return !this.#hasAfterMoves(this.head, address, "forward");
  }
  /** Whether a `removed` block takes a vanished instance out of the state without destroying it. */
  isForgotten(former) {
    const { configuration } = this.head.inputs;
    return movedAddresses(configuration, former.address, "forward").some((address) => {
      const steps = stepsOf(address);
      return modulesAlong(configuration, steps).some(({ blocks }, depth) => {
        const rest = steps.slice(depth).map(({ name }) => `${name}.`);
        return blocks.some((block3) => this.#forgets(block3, rest.join("")));
      });
    });
  }
  compare(now, then) {
    return compareValues(this.headValues.of(now), this.baseValues.of(then));
  }
  /** Compares one argument, or the nested blocks of one type. */
  compareMember({ now, then, schema }, name) {
    return compareValues(
      this.headValues.member(now, name, schema),
      this.baseValues.member(then, name, schema)
    );
  }
  /** What changes if `instance` takes the place of `former`, `ignore_changes` aside. */
  changes(instance, former, names = namesInEither({ now: instance.body, then: former.body })) {
    const { schema } = instance;
    return names.flatMap((name) => {
      if (ignoresChangesTo(instance, name)) return [];
      const now = this.headValues.member(instance.body, name, schema);
      const then = this.baseValues.member(former.body, name, schema);
      const comparison = compareValues(now, then);
      if (comparison === "same") return [];
      const areSet = isTrigger(name) || now.kind !== "null" && then.kind !== "null";
      const replaces = areSet && schema?.replacedBy.has(name) === true;
      return [{ name, isCertain: comparison === "different", replaces }];
    });
  }
  /** The changes that would replace the instance. No other argument is evaluated. */
  replacingChanges(instance, former) {
    const names = namesInEither({ now: instance.body, then: former.body }).filter(
      (name) => instance.schema?.replacedBy.has(name)
    );
    return this.changes(instance, former, names).filter(({ replaces }) => replaces);
  }
  /** Whether an instance is certainly replaced, given the one that it was at the base. */
  isReplaced(instance, former) {
    return memo(this.#replaced, instance, () => {
      this.#replaced.set(instance, false);
      if (this.replacingChanges(instance, former).some(({ isCertain: isCertain3 }) => isCertain3)) return true;
      return triggersOf(instance).some((trigger) => {
        const formerTrigger = this.predecessorOf(trigger);
        return typeof formerTrigger === "object" && this.isReplaced(trigger, formerTrigger);
      });
    });
  }
  #hasAfterMoves(plan, start, direction) {
    const { configuration } = this.head.inputs;
    return movedAddresses(configuration, start, direction).some(
      (address) => instanceOfBlockAt(plan, address, address === start ? configuration : void 0)
    );
  }
  /** `address` is relative to the block's module, has no keys, and ends in a dot. */
  #forgets(block3, address) {
    const from = block3.type === "removed" ? addressIn(block3, "from") : void 0;
    if (from === void 0 || !address.startsWith(`${withoutKeys(from)}.`)) return false;
    const destroy = lifecycleAttribute(block3, "destroy");
    if (!destroy) return this.head.inputs.configuration.tool.name !== "terraform";
    return textOf(destroy.value) === "false";
  }
};
function namesInEither({ now, then }) {
  return [.../* @__PURE__ */ new Set([...memberNames(now), ...memberNames(then)])];
}
function managedResources({ module, plan }) {
  return [...module.resources.values()].filter(
    ({ mode, block: block3 }) => mode === "managed" && plan.isInFocus(block3)
  );
}
function managedInstances(plan) {
  return plan.answer(findManagedInstances);
}
function findManagedInstances(plan) {
  return scopesInFocus(plan).flatMap(
    (scope) => managedResources(scope).flatMap((resource) => scope.instancesOf(resource))
  );
}

// src/eval/search/explore.ts
var LIMITS = { order: "depthFirst", mostPlans: 40, mostSteps: 2e4 };
var MOST_ASSUMPTIONS = 10;
function explore(start, span, probe3) {
  const { tree, isComplete } = searchPaths(start, LIMITS, (plan) => {
    const { faults, next } = probe3(plan);
    const goesOn = faults.length === 0 && plan.assumed.size < MOST_ASSUMPTIONS;
    return { faults, next: goesOn ? next : [] };
  });
  const found = firstDiscovery(tree);
  if (!found && !isComplete)
    start.inputs.skip(span, "opaque values can select more paths here than were tried");
  return found;
}
function firstDiscovery({
  visit,
  branches
}) {
  if (!visit) return void 0;
  if (visit.faults.length > 0) return { faults: visit.faults, conditions: [] };
  const discoveries = branches.map(firstDiscovery);
  const first = discoveries.find((discovery) => discovery !== void 0);
  if (!first) return void 0;
  const condition = visit.next[discoveries.indexOf(first)]?.text;
  const endAlike = discoveries.length > 1 && discoveries.every((other) => other?.conditions.join() === first.conditions.join());
  return !condition || endAlike ? first : { ...first, conditions: [condition, ...first.conditions] };
}

// src/eval/search/may-be-unknown.ts
var SHALLOW_FUNCTIONS = /* @__PURE__ */ new Set([
  "length",
  "keys",
  "values",
  "merge",
  "concat",
  "coalescelist",
  "reverse",
  "slice",
  "tomap",
  "tolist"
]);
var MOST_CANDIDATES3 = 200;
function mayBeUnknown(start) {
  const pending = [start];
  const seen = /* @__PURE__ */ new Set();
  for (let value = pending.pop(); value; value = pending.pop()) {
    if (!mayHoldUnknown(value)) continue;
    if (value.kind === "unknown" || value.kind === "set") return true;
    if (value.kind !== "opaque") continue;
    if (value.type.kind === "set") return true;
    if (seen.has(value.operation)) continue;
    seen.add(value.operation);
    const deciding = decidingOperands(value.operation);
    if (!deciding) return true;
    for (const operand2 of deciding) pending.push(operand2);
  }
  return false;
}
function decidingOperands(operation) {
  const operands = operandsOf(operation);
  if (!operands.some(mayHoldUnknown)) return void 0;
  switch (operation.kind) {
    case "instances":
      return [operation.repetition];
    case "splat":
      return [operation.source];
    case "object":
      return operation.opaqueKeys.items;
    case "listFor":
    case "objectFor":
      return operands.filter((operand2) => operand2 !== operation.value);
    case "filteredFor":
      return [
        operation.certain,
        ...operation.uncertain.flatMap(({ filter, key }) => [filter, key])
      ];
    case "index":
      return candidatesOf(operation, { left: MOST_CANDIDATES3 })?.concat(operation.key);
    default:
      return isShallow(operation) || operands.every(hidesNoUnknown) ? operands : void 0;
  }
}
function isShallow(operation) {
  if (operation.kind === "call") return SHALLOW_FUNCTIONS.has(operation.name);
  if (operation.kind === "binary")
    return operation.operator === "==" && operation.right.kind === "null";
  return operation.kind === "conditional" || operation.kind === "key";
}
function hidesNoUnknown(value) {
  return !mayHoldUnknown(value) || value.kind === "opaque" && isPrimitiveType(value.type);
}
function candidatesOf(operation, room) {
  const expand2 = (value) => value.kind === "opaque" && mayHoldUnknown(value) ? candidatesOf(value.operation, room) : [value];
  if (--room.left < 0) return void 0;
  if (operation.kind === "conditional" && !mayHoldUnknown(operation.condition)) {
    const whenTrue = expand2(operation.whenTrue);
    const whenFalse = expand2(operation.whenFalse);
    return whenTrue && whenFalse && whenTrue.concat(whenFalse);
  }
  if (operation.kind !== "index" || mayHoldUnknown(operation.key)) return void 0;
  const { key } = operation;
  const collections = expand2(operation.collection)?.filter(mayHoldUnknown);
  if (!collections?.every((it) => isMapping(it) || isSequence(it))) return void 0;
  return collections.flatMap(
    (it) => isMapping(it) && key.kind === "string" ? it.entries.get(key.value) ?? [] : elementsOf(it)
  );
}

// src/rules/repeated-blocks.ts
var REPEATABLE = /* @__PURE__ */ new Set(["resource", "data", "ephemeral", "module", "import", "provider"]);
var repeatedBlocks = (plan) => plan.answer(findSites);
function findSites(plan) {
  return scopesByCall(plan).flatMap((scopes) => {
    const blocks = scopes[0]?.module.blocks.filter(
      (block3) => REPEATABLE.has(block3.type) && plan.isInFocus(block3) && repeatingAttribute(block3)
    ) ?? [];
    return blocks.map((block3) => sitesOf(block3, scopes));
  });
}
function sitesOf(block3, scopes) {
  return scopes.flatMap((scope) => {
    const { repetition } = scope.expansion(block3);
    return repetition ? [{ scope, block: block3, repetition }] : [];
  });
}
var failuresIn = (plan) => plan.answer(findFailures);
var findFailures = (plan) => repeatedBlocks(plan).flatMap((sites) => failureAmong(sites, plan));
function failureAmong(sites, start) {
  const [first] = sites;
  const found = first && explore(
    start,
    first.repetition.attribute,
    (plan) => probe(plan === start ? sites : sitesOf(first.block, plan.scopesAt(first.scope.calls)), plan)
  );
  const [site, ...others] = found?.faults ?? [];
  if (!found || !site) return [];
  return [
    {
      sites: [site, ...others],
      conditions: [...found.conditions, ...existenceConditions(site.scope)]
    }
  ];
}
function probe(sites, plan) {
  const failing = sites.filter(
    ({ repetition: { verdict: verdict2 } }) => verdict2.kind === "unknown" || verdict2.kind === "invalid" && verdict2.problem !== "other"
  );
  const certain = failing.filter(({ scope }) => undecidedCalls(scope).length === 0);
  if (certain.length > 0) return { faults: certain, next: [] };
  const suspect = failing[0] ?? sites.find(
    ({ repetition: { verdict: verdict2, value } }) => verdict2.kind === "opaque" && (mayBeUnknown(value) || mayBeRefused(value))
  );
  if (!suspect) return { faults: [], next: [] };
  for (const { verdict: verdict2, value } of [
    ...undecidedCalls(suspect.scope).map((it) => it.repetition),
    suspect.repetition
  ]) {
    const next = verdict2.kind === "opaque" ? nextAssumptions(plan, verdict2.split, [value]) : [];
    if (next.length > 0) return { faults: [], next };
  }
  return { faults: failing, next: [] };
}
function mayBeRefused(value) {
  if (value.kind !== "opaque") return value.kind === "null" || value.kind === "list";
  if (value.type.kind === "set" && value.type.element.kind !== "string" && value.type.element.kind !== "any")
    return true;
  const { operation } = value;
  return operation.kind === "conditional" && [operation.whenTrue, operation.whenFalse].some(mayBeRefused);
}
function undecidedCalls(scope) {
  return scope.callers.flatMap((caller) => {
    const { repetition } = caller.scope.expansion(caller.call.block);
    return repetition?.value.kind === "opaque" ? [{ call: caller.call, repetition }] : [];
  });
}
function existenceConditions(scope) {
  return undecidedCalls(scope).map(({ call: call2 }) => `${code(call2.address)} has an instance`);
}
function certainlyExists({ scope, resource }) {
  return scope.expansion(resource.block).repetition?.value.kind !== "opaque" && undecidedCalls(scope).length === 0;
}

// src/rules/stage.ts
var FAILURES = { plan: "the plan fails", apply: "apply fails" };
function stageOf({ blocks }, span) {
  const nested = blocks.find((it) => it.type === "resource" && contains(it, span))?.blocks ?? [];
  const type = nested.find((it) => contains(it, span))?.type;
  if (type !== "provisioner" && type !== "connection") return "plan";
  return nested.some((it) => it.type === "provisioner") ? "apply" : "never";
}

// src/rules/count/count-index.ts
var MOST_STEPS2 = 10;
function indexedRead(node) {
  if (node.kind === "index" && isReferenceTo(node.key, "count.index"))
    return { node, collection: node.source, wraps: false };
  if (node.kind !== "call" || node.name !== "element") return void 0;
  const [collection, key] = node.args;
  if (!collection || !key || !isReferenceTo(key, "count.index")) return void 0;
  return { node, collection, wraps: true };
}
function measuredBy(count, scope, depth = 0) {
  const node = unwrap(count);
  if (node.kind === "call") return node.name === "length" ? node.args[0] : void 0;
  const next = countBehind(node, scope);
  return next && depth < MOST_STEPS2 ? measuredBy(next, scope, depth + 1) : void 0;
}
function countBehind(node, { module }) {
  if (node.kind !== "conditional")
    return module.locals.get(referenceAt(node)?.replace(/^local\./, "") ?? "")?.value;
  if (isZero(node.whenFalse)) return node.whenTrue;
  return isZero(node.whenTrue) ? node.whenFalse : void 0;
}
var isZero = (node) => textOf(unwrap(node)) === "0";

// src/rules/count/count-index-mismatch.ts
function certainChildren(node, context) {
  switch (node.kind) {
    case "conditional": {
      if (!mentions(node, "count.index")) return [];
      const condition = context.scope.inspect(node.condition, context);
      if (condition.kind !== "bool") return [];
      return [node.condition, condition.value ? node.whenTrue : node.whenFalse];
    }
    case "for":
      return [node.collection];
    case "binary":
      return node.operator === "&&" || node.operator === "||" ? [] : childrenOf(node);
    case "call":
      return node.name === "try" || node.name === "can" ? [] : childrenOf(node);
    default:
      return childrenOf(node);
  }
}
function readsIn(node, context) {
  const inner = certainChildren(node, context).flatMap((child) => readsIn(child, context));
  const read2 = indexedRead(node);
  return read2 && !mentions(read2.collection, "count.index") ? [read2, ...inner] : inner;
}
function unconditionalAttributes(block3) {
  return [
    ...block3.attributes,
    ...block3.blocks.filter(({ type }) => type !== "dynamic" && type !== "lifecycle").flatMap(unconditionalAttributes)
  ];
}
var attributesByBlock = /* @__PURE__ */ new WeakMap();
function attributesWithReads(block3) {
  return memo(
    attributesByBlock,
    block3,
    () => unconditionalAttributes(block3).filter(
      ({ value }) => someExpression(value, (node) => indexedRead(node) !== void 0)
    )
  );
}
var lengthOf2 = (value) => (value.kind === "list" || value.kind === "tuple") && !(value.flags & LOOSELY_TYPED) ? value.items.length : void 0;
var isUnknownList = (value) => value.kind === "unknown" && isSequenceType(value.type);
var isPool = ({ collection, wraps }) => wraps || /zone|azs?\b/i.test(textOf(collection));
function readsOfLastInstance({ scope, block: block3, repetition }) {
  const instance = scope.expansion(block3).instances.at(-1);
  const { kind } = repetition.verdict;
  const hasInstances = kind === "unknown" || kind === "known" && instance !== void 0;
  if (repetition.mode !== "count" || !hasInstances) return [];
  const context = { scope, instance, bindings: void 0 };
  return attributesWithReads(block3).flatMap((attribute4) => {
    const stage = stageOf(scope.module, attribute4);
    if (stage === "never") return [];
    return readsIn(attribute4.value, context).map((read2) => ({
      ...read2,
      attribute: attribute4,
      value: scope.inspect(read2.collection),
      stage
    }));
  });
}
function countOf({ scope, repetition }, reads) {
  const measured = measuredBy(repetition.attribute.value, scope);
  const measuredValue = measured && scope.inspect(measured);
  return {
    number: repetition.value.kind === "number" ? repetition.value.value : void 0,
    measured,
    measuredValue,
    isMeasuredRead: reads.some(
      ({ value }) => measuredValue && identityOf(value) === identityOf(measuredValue)
    )
  };
}
function unknownListMismatch(read2, { measured, measuredValue }) {
  if (!measured || !measuredValue) return void 0;
  if (!isUnknownList(measuredValue) || !isUnknownList(read2.value)) return void 0;
  if (identityOf(measuredValue) === identityOf(read2.value)) return void 0;
  return {
    severity: "warning",
    title: "This reads a different list from the one that is counted",
    explanation: `${term("count")} measures ${quote(measured)}, but ${term("count.index")} reads ${quote(read2.collection)}. Both are known only after apply, and if their lengths differ, elements are left out or read twice.`
  };
}
function lengthMismatch(read2, count) {
  const { number: number3, measured, measuredValue } = count;
  const length = lengthOf2(read2.value);
  if (number3 === void 0 || length === void 0 || length === number3) return void 0;
  const origin = measured ? `, from ${quote(measured)}` : "";
  const sizes = `The count is ${number3}${origin}, but ${quote(read2.collection)} has ${plural(length, "element")}`;
  if (length < number3) {
    if (read2.wraps && length > 0) return void 0;
    return {
      severity: read2.stage === "plan" ? "error" : "warning",
      title: "This index will be out of range",
      explanation: `${sizes}, so ${FAILURES[read2.stage]} at index ${length}.`
    };
  }
  if (!measuredValue || lengthOf2(measuredValue) === void 0) return void 0;
  if (count.isMeasuredRead && isPool(read2)) return void 0;
  return {
    severity: "warning",
    title: "This leaves out the end of the list",
    explanation: `${sizes}. The plan passes, and never uses the last ${length - number3}.`
  };
}
function toFinding2(mismatch2, { node, collection, attribute: attribute4, value }, { measured }, { scope, block: block3, repetition }) {
  const certainlyExists2 = undecidedCalls(scope).length === 0;
  const countNote = measured ? `${term("count")} measures ${quote(measured)}` : "the count is set here";
  return {
    ...mismatch2,
    rule: countIndexMismatch.id,
    severity: certainlyExists2 ? mismatch2.severity : "warning",
    span: node,
    advice: isInRepository(block3) ? "Count the collection that the block reads, or read the one that it counts. If they belong together, make them one list of objects." : "This repository cannot edit the module, so pass it one element for each instance.",
    trace: [
      ...writtenAt(value, `${quote(collection)} is written here`),
      { span: repetition.attribute, note: countNote }
    ],
    address: `${blockAddress(block3)}.${attribute4.name}`,
    causes: [withoutSpaces(collection)],
    scope,
    attribute: attribute4,
    block: block3,
    evidence: { block: block3, measured, indexed: collection }
  };
}
function mismatchesIn(repeated) {
  const reads = readsOfLastInstance(repeated);
  if (reads.length === 0) return [];
  const count = countOf(repeated, reads);
  const mismatches = reads.flatMap((read2) => {
    const mismatch2 = unknownListMismatch(read2, count) ?? lengthMismatch(read2, count);
    return mismatch2 ? [{ read: read2, mismatch: mismatch2 }] : [];
  });
  const origins = new Set(mismatches.map(({ read: read2 }) => read2.value.origin));
  const [onlyList] = origins.size === 1 ? origins : [];
  const culprit = onlyList ?? repeated.repetition.attribute;
  return mismatches.map(({ read: read2, mismatch: mismatch2 }) => ({
    ...toFinding2(mismatch2, read2, count, repeated),
    culprit
  }));
}
var countIndexMismatch = {
  id: "count-index-mismatch",
  summary: "A count measures one collection while count.index reads another",
  loadFixes: async () => (await import("./count-index-mismatch-HCYVL24J.js")).indexMismatchFixes,
  inPlan: ({ plan }) => repeatedBlocks(plan).flat().flatMap(mismatchesIn)
};

// src/rules/count/renumbering.ts
var NAMING_ATTRIBUTES = ["name", "key", "id"];
function countedAt(scope, block3) {
  const { repetition } = scope.expansion(block3);
  if (repetition?.mode !== "count" || repetition.verdict.kind === "invalid") return void 0;
  const { attribute: attribute4, value } = repetition;
  if (value.kind === "number") return { scope, block: block3, attribute: attribute4, count: value.value };
  const measured = measuredBy(attribute4.value, scope);
  return measured && { scope, block: block3, attribute: attribute4, count: itemsOf2(scope.inspect(measured)).length };
}
function isData(node, { module }) {
  const address = referenceAt(unwrap(node)) ?? "";
  return !module.resources.has(address) && !address.startsWith("module.");
}
function collectionsRead({ block: block3, scope }) {
  const collections = /* @__PURE__ */ new Map();
  for (const { value } of allAttributes(block3)) {
    walk(value, (node) => {
      const collection = indexedRead(node)?.collection;
      if (collection && isData(collection, scope))
        collections.set(compactText(collection), collection);
    });
  }
  return [...collections.values()];
}
function itemsOf2(value) {
  const marked = (item2) => withMarks(item2, ownMarks(value));
  if (isSequence(value)) return value.items.map(marked);
  if (isMapping(value)) return sortedEntries(value).map(([key]) => marked(string(key)));
  return [];
}
function uniqueIndexes(labels) {
  const indexes2 = /* @__PURE__ */ new Map();
  labels.map(identityOf).forEach((identity2, at) => indexes2.set(identity2, indexes2.has(identity2) ? -1 : at));
  return new Map([...indexes2].filter(([, at]) => at >= 0));
}
function labelsOf(lists) {
  const named2 = NAMING_ATTRIBUTES.map(
    (name) => lists.map(
      (items) => items.flatMap((item2) => isMapping(item2) ? item2.entries.get(name) ?? [] : []).map((label2, at) => withMarks(label2, ownMarks(items[at] ?? label2)))
    )
  );
  return named2.find(
    (labels) => labels.every((it, at) => uniqueIndexes(it).size === lists[at]?.length)
  ) ?? lists;
}
function candidatesOf2(now, then) {
  const formerReads = collectionsRead(then);
  const formerBySpelling = new Map(formerReads.map((read2) => [compactText(read2), read2]));
  const pairs = collectionsRead(now).map(
    (read2, at) => [read2, formerBySpelling.get(compactText(read2)) ?? formerReads[at]]
  );
  const measured = measuredBy(now.attribute.value, now.scope);
  if (!measured) return { pairs, mustMatchCount: false };
  const counted = pairs.filter(([read2]) => compactText(read2) === compactText(measured));
  if (counted.length > 0) return { pairs: counted, mustMatchCount: false };
  if (isData(measured, now.scope))
    pairs.push([measured, measuredBy(then.attribute.value, then.scope)]);
  return { pairs, mustMatchCount: true };
}
function slotsCompared(then, now) {
  const elements = [then, now].map((slots) => slots.map(({ element }) => element));
  const [formerLabels = [], labels = []] = labelsOf(elements);
  const before = then.map((slot, at) => ({ ...slot, label: formerLabels[at] ?? slot.element }));
  const after = now.map((slot, at) => ({ ...slot, label: labels[at] ?? slot.element }));
  const formerIndexes = uniqueIndexes(formerLabels);
  const moves = [...uniqueIndexes(labels)].flatMap(([identity2, at]) => {
    const from = before[formerIndexes.get(identity2) ?? -1];
    const to = after[at];
    return from && to && from.instance.suffix !== to.instance.suffix ? [[from, to]] : [];
  });
  return { before, after, moves };
}
function countedSlots(elements, count) {
  return elements.slice(0, count).map((element, index3) => ({
    instance: { suffix: `[${index3}]`, key: number(index3), value: void 0 },
    element
  }));
}
function renumberingOf(now, then) {
  const { pairs, mustMatchCount } = candidatesOf2(now, then);
  for (const [collection, former] of pairs) {
    if (!former) continue;
    const value = now.scope.inspect(collection);
    const items = itemsOf2(value);
    if (mustMatchCount && items.length !== now.count) continue;
    const slots = slotsCompared(
      countedSlots(itemsOf2(then.scope.inspect(former)), then.count),
      countedSlots(items, now.count)
    );
    if (slots.moves.length > 0) return { collection, value, ...slots };
  }
  return void 0;
}

// src/rules/count/position-keys.ts
var MOST_STEPS3 = 12;
var KEEPS_KEYS = /* @__PURE__ */ new Set(["merge", "tomap", "toset", "try", "coalesce", "nonsensitive"]);
function isPositionKey(loop, key, scope) {
  const { keyName, valueName, collection } = loop;
  if (isCallOf(unwrap(collection), "range")) {
    const readsElement = someExpression(
      key,
      (it) => it.kind === "index" || isCallOf(it, "element")
    );
    return usesName(key, valueName) && !readsElement;
  }
  if (isCallOf(unwrap(key), "index")) return true;
  if (!usesName(key, keyName) || usesName(key, valueName)) return false;
  const looped = scope.inspect(collection);
  return !isMapping(looped) && looped.kind !== "set";
}
function definitionOf({ node, scope }) {
  const [namespace, name = ""] = referenceAt(node)?.split(".") ?? [];
  const local = namespace === "local" ? scope.module.locals.get(name) : void 0;
  if (local) return { node: local.value, scope };
  const { caller } = scope;
  const argument = namespace === "var" && caller && attributeNamed(caller.call.block, name);
  return argument ? { node: argument.value, scope: caller.scope } : void 0;
}
function keySources(node) {
  if (node.kind === "conditional") return [node.whenTrue, node.whenFalse];
  if (node.kind === "call" && node.name === "zipmap") return node.args.slice(0, 1);
  if (node.kind === "call") return KEEPS_KEYS.has(node.name) ? node.args : [];
  if (node.kind === "tuple") return node.items;
  if (node.kind !== "for") return [];
  if (!node.key) return [node.value];
  return usesName(node.key, node.valueName) ? [] : [node.collection];
}
function listBehind({ node: written2, scope }, steps = 0) {
  const node = unwrap(written2);
  if (steps > MOST_STEPS3) return void 0;
  if (node.kind === "for" && isPositionKey(node, node.key ?? node.value, scope))
    return { node: node.collection, scope };
  if (isCallOf(node, "zipmap") && node.args[1] && isCallOf(node.args[0], "range"))
    return { node: node.args[1], scope };
  const definition = definitionOf({ node, scope });
  if (definition) return listBehind(definition, steps + 1);
  for (const source of keySources(node)) {
    const list2 = listBehind({ node: source, scope }, steps + 1);
    if (list2) return list2;
  }
  return void 0;
}
var readsEach = (node) => mentions(node, "each.key") || mentions(node, "each.value");
function lookupIn({ block: block3 }) {
  const lookups = [];
  for (const { value } of allAttributes(block3)) {
    walk(value, (node) => {
      if (node.kind === "index" && readsEach(node.key)) lookups.push(node);
    });
  }
  return lookups[0];
}
function keyedSlots(placed3) {
  const { scope, block: block3 } = placed3;
  const { repetition, instances } = scope.expansion(block3);
  if (repetition?.mode !== "for_each" || repetition.verdict.kind !== "known") return [];
  const lookup2 = repetition.value.kind === "set" ? lookupIn(placed3) : void 0;
  const elementOf = (instance) => lookup2 ? scope.inspect(lookup2, { scope, instance, bindings: void 0 }) : instance.value;
  return instances.flatMap((instance) => {
    const element = elementOf(instance);
    return element ? [{ instance, element }] : [];
  });
}
var withoutDigits = ({ instance }) => instance.suffix.replace(/\d+/g, "");
function rekeyingOf(now, then) {
  const forEach = attributeNamed(now.block, "for_each");
  const list2 = forEach && listBehind({ node: forEach.value, scope: now.scope });
  if (!list2) return void 0;
  const { before, after, moves: all } = slotsCompared(keyedSlots(then), keyedSlots(now));
  const moves = all.filter(([from, to]) => withoutDigits(from) === withoutDigits(to));
  if (moves.length === 0) return void 0;
  return { collection: list2.node, value: list2.scope.inspect(list2.node), before, after, moves };
}

// src/rules/count/shift-effects.ts
var isResource = (subject) => "mode" in subject;
function readsInstance(block3, name) {
  const attribute4 = attributeNamed(block3, name);
  const nested = block3.blocks.filter((inner) => nestedType(inner) === name);
  const written2 = attribute4 ? [attribute4] : nested.flatMap(allAttributes);
  return written2.some(({ value }) => mentions(value, "count.index") || readsEach(value));
}
function reassignments({ before, after }) {
  const bySuffix = new Map(before.map((slot) => [slot.instance.suffix, slot]));
  return after.flatMap((slot) => {
    const former = bySuffix.get(slot.instance.suffix);
    return former && identityOf(former.label) !== identityOf(slot.label) ? [{ former, slot }] : [];
  });
}
function effectOn({ former, slot }, { subject, now, then }, diff2) {
  const name = subject.address + slot.instance.suffix;
  const bodyOf = ({ scope, block: block3 }, instance) => new BodyInstance(block3, { scope, instance, bindings: void 0 }, name);
  const schema = isResource(subject) ? schemaOf(subject, now.scope) : void 0;
  const bodies = { now: bodyOf(now, slot.instance), then: bodyOf(then, former.instance), schema };
  const changed = memberNames(bodies.now).filter((member) => readsInstance(now.block, member)).filter((member) => !isResource(subject) || !ignoresChangesTo({ resource: subject }, member)).filter((member) => diff2.compareMember(bodies, member) !== "same");
  if (changed.length === 0) return void 0;
  const isReplaced = changed.some((member) => schema?.replacedBy.has(member));
  const effect = `${code(name)} is ${isReplaced ? "replaced" : "changed"}`;
  const from = describeValue(former.label);
  const to = describeValue(slot.label);
  return from === to ? effect : `${effect} (from ${from} to ${to})`;
}
function changeAtEnd({ before, after }) {
  const isShorter = after.length < before.length;
  const shared2 = new Set((isShorter ? after : before).map(({ instance }) => instance.suffix));
  const [first, ...others] = (isShorter ? before : after).map(({ instance }) => instance.suffix).filter((suffix) => !shared2.has(suffix)).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  if (first === void 0) return "";
  const last = others.at(-1);
  const instances = last === void 0 ? `${code(first)} is` : `${code(first)} to ${code(last)} are`;
  return ` At the end, ${instances} ${isShorter ? "destroyed" : "created"}.`;
}

// src/rules/count/count-index-shift.ts
var MOST_COMPARED = 50;
var MOST_SHOWN = 3;
function managesNothing(call2, { plan }) {
  const target = plan.inputs.configuration.targets.get(call2);
  return typeof target === "object" && target.calls.size === 0 && [...target.resources.values()].every(({ mode }) => mode !== "managed");
}
function lastingCure({ name }, block3) {
  if (!isInRepository(block3))
    return `Or, since this repository cannot edit the module, give each instance its new index with ${term("state mv")} before the apply.`;
  if (name === "count")
    return `Or first switch to ${term("for_each")}, with a ${term("moved")} block from each old index to its key.`;
  return `Or first key each element by its name, with a ${term("moved")} block from each old key to the new one.`;
}
function adviceFor(attribute4, block3) {
  return `Keep the old order, and add or remove only at the end. ${lastingCure(attribute4, block3)} A ${term("moved")} block between indexes is no cure: Terraform skips it when the target index is taken. If the changes are harmless, ${howToWaive(countIndexShift.id)}.`;
}
function describeMove([from, to], isCounted) {
  const keyOf4 = ({ instance }) => instance.suffix.slice(1, -1);
  const places2 = isCounted ? `index ${keyOf4(from)} to ${keyOf4(to)}` : `key ${code(keyOf4(from))} to ${code(keyOf4(to))}`;
  return `${describeValue(to.label)} moves from ${places2}`;
}
function toFinding3(shift, diff2) {
  const { subject, attribute: attribute4, collection, value, before, after, moves } = shift;
  const { scope, block: block3 } = shift.now;
  const reassigned = reassignments(shift);
  const effects = reassigned.slice(0, MOST_COMPARED).flatMap((it) => effectOn(it, shift, diff2) ?? []);
  if (effects.length === 0) return void 0;
  const shown = effects.slice(0, MOST_SHOWN);
  const more = effects.length - shown.length + Math.max(reassigned.length - MOST_COMPARED, 0);
  const examples = more > 0 ? [...shown, `${more} more likewise`] : shown;
  const isCounted = attribute4.name === "count";
  const elementsOf2 = (slots) => slots.map(({ element }) => element);
  return {
    rule: countIndexShift.id,
    severity: "warning",
    span: attribute4,
    title: `This change renumbers the instances of ${code(subject.address)}`,
    explanation: `${isCounted ? "Terraform tells these instances apart by index alone" : "The keys of these instances are only positions"}, and the change moves ${plural(moves.length, "element")} of ${quote(collection)}. So ${listed(examples)}.${changeAtEnd(shift)}`,
    advice: adviceFor(attribute4, block3),
    trace: [
      ...writtenAt(value, `${quote(collection)} is written here`),
      ...moves.slice(0, MOST_SHOWN).flatMap((move) => writtenAt(move[1].label, describeMove(move, isCounted))),
      { span: collection, note: `${quote(collection)} decides which instance is which` }
    ],
    address: subject.address,
    causes: ["shift"],
    culprit: value.origin ?? collection,
    scope,
    attribute: attribute4,
    block: block3,
    evidence: isCounted ? { block: block3, collection, before: elementsOf2(before), after: elementsOf2(after) } : void 0
  };
}
function countedRenumbering(placed3, former, { noteComparison }) {
  const now = countedAt(placed3.scope, placed3.block);
  if (!now) return void 0;
  const isOpaque = countValues(now).some(({ kind }) => kind === "opaque");
  if (now.count === 0 && !isOpaque) return void 0;
  if (isOpaque) noteComparison(countValues(now), countValues(former));
  const then = countedAt(former.scope, former.block);
  if (!then || then.count === 0 || Math.max(now.count, then.count) < 2) return void 0;
  return renumberingOf(now, then);
}
function countValues({ scope, block: block3 }) {
  const { repetition } = scope.expansion(block3);
  return repetition ? [repetition.value] : [];
}
function shiftIn(scope, subject, change) {
  const attribute4 = repeatingAttribute(subject.block);
  const then = attribute4 && formerBlock(scope, subject.address, change.diff.base);
  if (!then || !isResource(subject) && managesNothing(subject, scope)) return void 0;
  const now = { scope, block: subject.block };
  const renumbering = attribute4.name === "count" ? countedRenumbering(now, then, change) : rekeyingOf(now, then);
  return renumbering && toFinding3({ ...renumbering, subject, now, then, attribute: attribute4 }, change.diff);
}
var countIndexShift = {
  id: "count-index-shift",
  summary: "An edit inside a list renumbers the instances that go by position in it",
  loadFixes: async () => (await import("./count-to-for-each-5RT6EUUR.js")).shiftFixes,
  fixesNeedCallers: true,
  *inChange(change) {
    for (const scopes of scopesByCall(change.diff.head)) {
      const [first] = scopes;
      const subjects = first ? [...managedResources(first), ...first.module.calls.values()] : [];
      for (const subject of subjects.filter(({ block: block3 }) => change.diff.head.isInFocus(block3)))
        yield* scopes.flatMap((scope) => shiftIn(scope, subject, change) ?? []).slice(0, 1);
    }
  }
};

// src/rules/event-occurrences.ts
function occurrences(scopes, kind, accepts = () => true) {
  const found = /* @__PURE__ */ new Map();
  for (const scope of scopes) {
    for (const event of scope.events.filter((it) => it.kind === kind)) {
      if (!accepts(event)) continue;
      const { file, start, end } = event.node;
      const key = `${scope.path} ${file.path} ${start} ${end}`;
      const known = found.get(key);
      known?.all.push(event);
      if (known && (known.conditions.length === 0 || event.condition)) continue;
      const conditions = [...existenceConditions(scope), ...conditionOf(event)];
      if (!known || conditions.length === 0)
        found.set(key, { scope, event, all: known?.all ?? [event], conditions });
    }
  }
  return [...found.values()];
}
function occurrencesIn(plan, kind, accepts) {
  return occurrences(sweptScopes(plan), kind, accepts);
}

// src/rules/count/wrapped-length.ts
var wrappedLength = {
  id: "wrapped-length",
  summary: "The length of a list in brackets is always 1",
  loadFixes: async () => (await import("./wrapped-length-CZPDEDOC.js")).wrappedLengthFixes,
  recordsCall: isLengthOfBrackets,
  *inPlan({ plan }) {
    for (const { scope, event } of occurrencesIn(plan, "call", (it) => !!wrappedList(it))) {
      const { node } = event;
      const list2 = wrappedList(event);
      if (!list2 || node.file.remote !== void 0) continue;
      const { wrapped: wrapped2, value } = list2;
      yield {
        rule: wrappedLength.id,
        severity: "warning",
        span: node,
        title: `This ${term("length")} is always 1`,
        explanation: `${quote(wrapped2)} is already a ${describeKind(value)}. The brackets put it inside another list, whose one element is what gets counted.`,
        advice: value.kind === "unknown" ? "Removing the brackets is not enough: the list is unknown until apply, so its length cannot decide a count. Give the whole list to one resource, write the number yourself if you know it, or apply what makes the list first." : "Remove the brackets.",
        trace: [],
        ...placeIn(scope.module, node),
        causes: [withoutSpaces(wrapped2)],
        scope,
        evidence: { node, wrapped: wrapped2 }
      };
    }
  }
};
function isLengthOfBrackets({ name, args }) {
  const isLength = name === "length" || name === "core::length";
  return isLength && args.some((argument) => unwrap(argument).kind === "tuple");
}
function wrappedList({
  node,
  args
}) {
  if (!isLengthOfBrackets(node) || node.spread) return void 0;
  const brackets = node.args[0] && unwrap(node.args[0]);
  if (brackets?.kind !== "tuple" || brackets.items.length !== 1) return void 0;
  const [wrapped2] = brackets.items;
  const [value] = args.flatMap(elementsOf);
  return wrapped2 && value && isSequenceType(typeOf(value)) ? { wrapped: wrapped2, value } : void 0;
}

// src/rules/duplicates/colliding-entries.ts
var DEEPEST_PART = 3;
var isWritten = (origin) => origin !== void 0 && origin.file.path !== "";
function areWrittenApart([{ origin: first }, { origin: second }]) {
  if (!isWritten(first) || !isWritten(second)) return false;
  return first.file !== second.file || first.start !== second.start;
}
function partsOf2([earlier, later], depth) {
  const pairs = [];
  if (isMapping(earlier) && isMapping(later)) {
    for (const [name, part] of earlier.entries) {
      const other = later.entries.get(name);
      if (other) pairs.push([part, other]);
    }
  } else if (isSequence(earlier) && isSequence(later)) {
    for (const [at, part] of earlier.items.entries()) {
      const other = later.items[at];
      if (other) pairs.push([part, other]);
    }
  }
  if (depth === DEEPEST_PART) return pairs;
  return [...pairs, ...pairs.flatMap((pair) => partsOf2(pair, depth + 1))];
}
function entriesOf2({ earlier, later }) {
  const whole = [earlier, later];
  if (areWrittenApart(whole)) return [earlier.origin, later.origin];
  const parts = partsOf2(whole, 1).filter(areWrittenApart);
  const repeated = parts.find(([first2, second2]) => identityOf(first2) === identityOf(second2));
  const [first, second] = repeated ?? parts[0] ?? whole;
  return [first.origin, second.origin];
}
function collisionTrace(collision, notes) {
  const entries = entriesOf2(collision);
  return notes.flatMap((note, at) => {
    const span = entries[at];
    return span ? [{ span, note }] : [];
  });
}

// src/rules/duplicates/duplicate-for-key.ts
var duplicateForKey = {
  id: "duplicate-for-key",
  summary: "The keys of a for expression collide",
  loadFixes: async () => (await import("./colliding-keys-2ZDEZFGX.js")).collisionFixes,
  fixesNeedCallers: true,
  *inPlan({ plan, causesAtBase }) {
    for (const occurrence of occurrencesIn(plan, "forKey"))
      yield* describe(atNewKey(occurrence, causesAtBase), []);
    for (const undecided2 of occurrencesIn(plan, "opaqueKeys")) {
      const found = explore(plan, undecided2.event.node, (assumed) => probe2(assumed, undecided2));
      if (found?.faults[0] && found.faults[0].scope.plan !== plan)
        yield* describe(found.faults[0], found.conditions).map(asWarning);
    }
  }
};
function probe2(plan, { scope, event: { node } }) {
  const scopes = plan.scopesAt(scope.calls);
  if (plan !== scope.plan) for (const each of scopes) sweepScope(each, node);
  const isHere = (event) => event.node === node;
  const collections = occurrences(scopes, "opaqueKeys", isHere).map(
    ({ event }) => event.collection
  );
  const next = collections.some(isMultiplied) ? nextAssumptions(plan, void 0, collections) : nextChoices(plan, collections);
  return { faults: occurrences(scopes, "forKey", isHere), next };
}
function isMultiplied(collection) {
  if (collection.kind !== "opaque" || collection.operation.kind !== "call") return false;
  const hasSeveral = (factor) => isSequence(factor) && factor.items.length > 1;
  const { name, args } = collection.operation;
  if (name === "setproduct") return args.some(hasSeveral);
  const [loop] = args;
  if (name !== "flatten" || loop?.kind !== "opaque") return false;
  return loop.operation.kind === "listFor" && hasSeveral(loop.operation.value);
}
var asWarning = (finding2) => ({
  ...finding2,
  severity: "warning"
});
function atNewKey(occurrence, causesAtBase) {
  const { scope, event, all } = occurrence;
  if (all.length === 1) return occurrence;
  const { address } = placeIn(scope.module, event.node);
  const old = causesAtBase({ rule: duplicateForKey.id, scope, address });
  const added = all.find(
    ({ collision, condition }) => condition === event.condition && !old.has(identityOf(collision.key))
  );
  return { ...occurrence, event: added ?? event };
}
function adviceOn({ node, collision: { earlier, later } }) {
  const areSame = identityOf(earlier) === identityOf(later);
  if (!isInRepository(node)) {
    const cure = areSame ? "remove one of the two" : "give one of the two another key, or remove it";
    return `This repository cannot edit the module, so change the data: ${cure}.`;
  }
  if (areSame)
    return `The two elements are the same. Remove one, or loop over ${term("distinct(\u2026)")}.`;
  return `If both describe one thing, correct the data. If not, put in the key whatever tells them apart. To collect the values of equal keys in a list, write ${term("...")} after the value.`;
}
function describe({ scope, event, all, conditions: own }, assumed) {
  const { node, collision } = event;
  const stage = stageOf(scope.module, node);
  if (stage === "never") return [];
  const span = node.key ?? node;
  const conditions = [...assumed, ...own];
  const keys2 = new Set(all.map((it) => identityOf(it.collision.key)));
  const name = describeValue(collision.key);
  const earlier = describeValue(collision.earlier);
  const later = describeValue(collision.later);
  const others = keys2.size > 1 ? ` The same goes for ${plural(keys2.size - 1, "other key")}.` : "";
  const trace = collisionTrace(collision, [
    `the first element: ${earlier}`,
    `the second: ${later}`
  ]);
  const finding2 = {
    rule: duplicateForKey.id,
    severity: conditions.length === 0 && stage === "plan" ? "error" : "warning",
    span,
    title: `Two elements give the key ${name}`,
    explanation: `${earlier} and ${later} both give the key ${name}, so ${FAILURES[stage]} with "Duplicate object key".${others}${onlyWhen(conditions)}`,
    advice: adviceOn(event),
    trace,
    ...placeIn(scope.module, span),
    causes: [...keys2],
    culprit: trace[1]?.span,
    scope,
    evidence: event
  };
  return [finding2];
}

// src/rules/duplicates/lost-entry.ts
function outcomeOf({ isEqual, refusal }) {
  if (refusal !== void 0) return `Here that stops the plan, with "${refusal}".`;
  if (isEqual) return "Nothing is lost today, but an edit to the first entry would have no effect.";
  return "The later entry wins without a word, and the earlier one is lost. A validation cannot catch this, since the map has lost the entry by then.";
}
function wording(loss) {
  const { key, lost, kept, isEqual, refusal } = loss;
  const values = isEqual ? `both times with the value ${kept}` : `first as ${lost} and then as ${kept}`;
  return {
    rule: "duplicate-key",
    severity: isEqual && refusal === void 0 ? "warning" : "error",
    title: `The key ${key} is written more than once`,
    explanation: `${key} is set ${values}. ${outcomeOf(loss)}`,
    advice: isEqual ? "Delete one of the two, or rename it if another key was meant." : "If both are wanted, rename one or merge their values; otherwise delete the one that is not. To have Terraform refuse repeats, use a list of objects with a uniqueness check."
  };
}
function entryTrace(earlier, later, { lost, kept, isEqual }) {
  const winner = later.merged ? "merge overwrites it" : "entry wins";
  return [
    { span: earlier, note: isEqual ? `first set to ${lost}` : `this entry is lost: ${lost}` },
    { span: later.merged ?? later, note: isEqual ? "set again here" : `this ${winner}: ${kept}` }
  ];
}

// src/rules/duplicates/repeated-entries.ts
function writtenKey(key) {
  const node = unwrap(key);
  if (node.kind === "literal")
    return typeof node.value === "number" ? formatNumber(node.value) : String(node.value);
  return someExpression(node, (inner) => inner.kind === "call" && IMPURE.has(inner.name)) ? void 0 : `\${${textOf(node)}}`;
}
function hasRepeat(node) {
  return node.kind === "object" && node.entries.length > 1 && new Set(node.entries.map(({ key }) => writtenKey(key))).size < node.entries.length;
}
function repeatsIn(top, isData2 = false) {
  if (!isData2 && !someExpression(top, hasRepeat)) return [];
  const repeats = [];
  const path = [];
  const visited = isData2 ? /* @__PURE__ */ new Set() : void 0;
  const under = (name, node) => {
    path.push(name);
    visit(node);
    path.pop();
  };
  const visit = (node) => {
    if (node.kind === "literal" || visited?.has(node)) return;
    visited?.add(node);
    if (node.kind === "object") visitEntries(node);
    else if (node.kind !== "call") childrenOf(node).forEach(visit);
    else for (const argument of node.args) under(`${node.name}()`, argument);
  };
  const visitEntries = (node) => {
    const seen = /* @__PURE__ */ new Map();
    for (const entry of node.entries) {
      const key = writtenKey(entry.key);
      const known = key === void 0 ? void 0 : seen.get(key);
      const ordinal = known ? known.ordinal + 1 : 0;
      if (known && !known.entry.merged)
        repeats.push({ node, earlier: known.entry, later: entry, path: [...path], ordinal });
      seen.set(key, { entry, ordinal });
      under(key ?? "", entry.value);
    }
  };
  visit(top);
  return repeats;
}

// src/rules/duplicates/equal-values.ts
var CONVERSIONS = /* @__PURE__ */ new Set(["tostring", "tonumber", "tobool", "tolist", "tomap"]);
var MOST_ALIASES = 10;
var CONSTANT = /* @__PURE__ */ new Set([
  "literal",
  "tuple",
  "object",
  "wrapped",
  "template",
  "unary"
]);
function constantValue2(expression2, scope) {
  return someExpression(expression2, ({ kind }) => !CONSTANT.has(kind)) ? void 0 : scope.inspect(expression2);
}
function convertedIdentity(value) {
  if (isSequence(value)) return `[${value.items.map(convertedIdentity).join()}]`;
  if (isMapping(value)) {
    const entries = sortedEntries(value).map(
      ([key, it]) => `${JSON.stringify(key)}=${convertedIdentity(it)}`
    );
    return `{${entries.join()}}`;
  }
  const isConvertible = value.kind === "number" || value.kind === "bool";
  return identityOf(isConvertible ? convert(value, STRING) : value);
}
function aliasedBy(node, module) {
  const name = /^local\.(.+)/.exec(referenceAt(node) ?? "")?.[1];
  const local = name === void 0 ? void 0 : module?.locals.get(name);
  const value = local && unwrap(local.value);
  if (!value) return void 0;
  return value.kind === "literal" || referenceAt(value) !== void 0 ? value : void 0;
}
var isLiteral = (node, value) => {
  const inner = unwrap(node);
  return inner.kind === "literal" && String(inner.value) === String(value);
};
var isBareCondition = ({ whenTrue, whenFalse }) => isLiteral(whenTrue, true) && isLiteral(whenFalse, false);
function restatedBy(node) {
  if (node.kind === "conditional" && isBareCondition(node)) return node.condition;
  if (node.kind === "call" && CONVERSIONS.has(node.name)) return node.args[0];
  if (node.kind === "binary" && node.operator === "==" && isLiteral(node.right, true))
    return node.left;
  return void 0;
}
function simplified(expression2, module) {
  let node = unwrap(expression2);
  for (let steps = 0; steps < MOST_ALIASES; steps++) {
    const next = restatedBy(node) ?? aliasedBy(node, module);
    if (!next) break;
    node = unwrap(next);
  }
  return node;
}
function formOf(expression2, scope, comparison) {
  const node = comparison.simplify(expression2);
  const constant = constantValue2(node, scope);
  if (constant) return comparison.identify(constant);
  const of = (child) => formOf(child, scope, comparison);
  if (node.kind === "object") {
    const entries = node.entries.map(({ key, value }) => `${writtenKey(key) ?? ""}=${of(value)}`);
    return `{${entries.sort().join()}}`;
  }
  const children = childrenOf(node);
  if (children.length === 0) return textOf(node);
  return `${node.kind} ${detailOf(node)}(${children.map(of).join()})`;
}
function meaningOf(expression2, scope) {
  return formOf(expression2, scope, { simplify: unwrap, identify: identityOf });
}
function saysTheSame(first, second, scope, module) {
  const comparison = {
    simplify: (expression2) => simplified(expression2, module),
    identify: convertedIdentity
  };
  return formOf(first, scope, comparison) === formOf(second, scope, comparison);
}
function detailOf(node) {
  if (node.kind === "for")
    return [node.keyName, node.valueName, node.grouped, node.key !== void 0].join();
  if (node.kind === "call") return node.name + (node.spread ? "..." : "");
  if ("name" in node) return node.name;
  return "operator" in node ? node.operator : "";
}

// src/rules/duplicates/computed-keys.ts
function lossOf({ key, earlier, later }) {
  const isEqual = convertedIdentity(earlier) === convertedIdentity(later);
  const shown = key.kind === "string" && deepMarks(key) === 0 ? code(key.value) : describeValue(key);
  return {
    key: shown,
    lost: describeValue(earlier),
    kept: describeValue(later),
    isEqual
  };
}
function describeCollision(collision, span, scope, conditions) {
  const place = placeIn(scope.module, span);
  const loss = lossOf(collision);
  const words2 = wording(loss);
  return {
    ...words2,
    ...place,
    severity: conditions.length > 0 ? "warning" : words2.severity,
    explanation: words2.explanation + onlyWhen(conditions),
    span,
    trace: collisionTrace(collision, [`this is lost: ${loss.lost}`, `this wins: ${loss.kept}`]),
    causes: [identityOf(collision.key)],
    scope,
    loss
  };
}
function* evaluatedRepeats(plan) {
  for (const { scope, all, conditions } of occurrencesIn(plan, "objectKey")) {
    const oneForEachEntry = new Map(all.map((event) => [event.entries[1], event]));
    for (const { node, entries, collision } of oneForEachEntry.values()) {
      const [earlier, later] = entries;
      if (writtenKey(earlier.key) === writtenKey(later.key)) continue;
      const { loss, ...finding2 } = describeCollision(collision, later, scope, conditions);
      const explanation = `${quote(earlier.key)} and ${quote(later.key)} come to the same key. ` + finding2.explanation;
      yield {
        ...finding2,
        explanation,
        trace: entryTrace(earlier, later, loss),
        evidence: { kind: "entries", node, earlier, later, isEqual: loss.isEqual }
      };
    }
  }
}
function* zippedRepeats(plan) {
  for (const { scope, event, all, conditions } of occurrencesIn(plan, "zipmap")) {
    const worst = all.find(({ collision }) => !lossOf(collision).isEqual) ?? event;
    const { loss, ...finding2 } = describeCollision(worst.collision, worst.node, scope, conditions);
    yield {
      ...finding2,
      title: `${term("zipmap")} is given the key ${loss.key} twice`,
      advice: `Make the keys unique, or keep every value by grouping: ${term("{ for i, key in keys : key => values[i]... }")}.`,
      causes: all.map(({ collision }) => identityOf(collision.key)),
      evidence: worst
    };
  }
}
function* mergedRepeats(plan) {
  for (const {
    scope,
    repetition: { value, attribute: attribute4 }
  } of repeatedBlocks(plan).flat()) {
    const collisions = isMapping(value) ? value.collisions ?? [] : [];
    for (const merge3 of new Set(collisions.flatMap((collision) => collision.merge ?? []))) {
      const lost = collisions.filter((collision) => collision.merge === merge3);
      const [first] = lost;
      if (!first) continue;
      const { loss, ...finding2 } = describeCollision(
        first,
        merge3,
        scope,
        existenceConditions(scope)
      );
      const effect = {
        span: attribute4,
        note: `so this ${term("for_each")} makes one instance where two were meant`
      };
      yield {
        ...finding2,
        title: `This ${term("merge")} loses an entry for ${loss.key}`,
        advice: "Put in the key whatever tells the entries apart, such as the outer loop's key, with a separator that the parts cannot hold.",
        trace: contains(attribute4, merge3) ? finding2.trace : [...finding2.trace, effect],
        causes: lost.map(({ key }) => identityOf(key)),
        attribute: attribute4,
        evidence: { kind: "merge" }
      };
    }
  }
}

// src/rules/duplicates/repeat-limit.ts
var MOST_REPEATS_IN_A_FILE = 500;
var isSpelledAlike = ({ earlier, later }) => textOf(earlier.value) === textOf(later.value);
function withinLimit(repeats, plan, describe5, place) {
  const worstFirst = [
    ...repeats.filter((repeat) => !isSpelledAlike(repeat)),
    ...repeats.filter(isSpelledAlike)
  ];
  const firstSkipped = worstFirst[MOST_REPEATS_IN_A_FILE];
  if (!firstSkipped) return repeats.flatMap(describe5);
  const rest = plural(repeats.length - MOST_REPEATS_IN_A_FILE, "more repeated key");
  plan.inputs.skip(
    place ?? firstSkipped.later,
    `only ${MOST_REPEATS_IN_A_FILE} repeats are reported for one file, and this has ${rest}`
  );
  return worstFirst.slice(0, MOST_REPEATS_IN_A_FILE).flatMap(describe5).map((finding2) => ({ ...finding2, evidence: void 0 }));
}

// src/rules/duplicates/written-keys.ts
var COMMENT_KEY = /^(\/\/|#|_+comment_*)$/;
function describeRepeat(repeat, address, { scope, module }, refusal) {
  const { node, earlier, later, path, ordinal } = repeat;
  const key = writtenKey(later.key) ?? "";
  const show = (value) => {
    const constant = constantValue2(value, scope);
    return constant ? describeValue(constant) : quote(value, 100);
  };
  const isEqual = saysTheSame(earlier.value, later.value, scope, module);
  const loss = {
    key: later.key.kind === "literal" && key !== "" ? code(key) : quote(later.key),
    lost: show(earlier.value),
    kept: show(later.value),
    isEqual,
    refusal
  };
  return {
    ...wording(loss),
    ...later.merged && {
      title: `This merge overwrites ${loss.key}`,
      advice: `Move the ${term("<<")} line above the keys that should override it.`
    },
    span: later.merged ?? later,
    trace: entryTrace(earlier, later, loss),
    address: [address, ...path].join("."),
    causes: [`${key} ${ordinal}`],
    culprit: node,
    evidence: { kind: "entries", node, earlier, later, isEqual }
  };
}
function refusalOf(isInType, isJson2) {
  if (isInType) return "Object constructor map keys must be unique";
  return isJson2 ? "Duplicate object attribute" : void 0;
}
var repeatsByBody = /* @__PURE__ */ new WeakMap();
function repeatsInFile({ body }) {
  return memo(repeatsByBody, body, () => repeatsInBody(body));
}
function repeatsInBody(body) {
  const inAttribute = (attribute4, block3) => repeatsIn(attribute4.value).map((repeat) => ({ ...repeat, attribute: attribute4, block: block3 }));
  return [
    ...body.attributes.flatMap((attribute4) => inAttribute(attribute4)),
    ...body.blocks.flatMap((block3) => allAttributes(block3).flatMap((it) => inAttribute(it, block3)))
  ].filter((repeat) => !isJsonComment(repeat));
}
function isJsonComment({ block: block3, later }) {
  const allowsComments = later.file.path.endsWith(".json") && block3 && block3.type !== "locals";
  return allowsComments === true && writtenKey(later.key) === "//";
}
function describeWritten(repeat, { module, scope }) {
  const { attribute: attribute4, block: block3 } = repeat;
  const { path } = attribute4.file;
  const isInType = block3?.type === "variable" && attribute4.name === "type" && repeat.path.at(-1) === "object()";
  const file = isVariableFile(path) ? path.replace(`${module.folder}/`, "") : "";
  const address = `${block3 ? blockAddress(block3) : file}.${attribute4.name}`;
  return describeRepeat(
    repeat,
    address,
    { scope, module },
    refusalOf(isInType, path.endsWith(".json"))
  );
}
function writtenRepeats(context) {
  return context.files.flatMap(
    (file) => withinLimit(repeatsInFile(file), context.scope.plan, (it) => [describeWritten(it, context)])
  );
}
var repeatsByTree = /* @__PURE__ */ new WeakMap();
function* decodedRepeats(plan) {
  sweptScopes(plan);
  for (const { tree, call: call2, template: template2 } of plan.decoded.values()) {
    if (call2.file.remote !== void 0) continue;
    const isFile = tree.file.remote === void 0;
    const address = isFile ? tree.file.path : "decoded text";
    const repeats = memo(
      repeatsByTree,
      tree,
      () => repeatsIn(tree, true).filter(({ later }) => !COMMENT_KEY.test(writtenKey(later.key) ?? ""))
    );
    const describe5 = (repeat) => {
      const finding2 = describeRepeat(repeat, address, { scope: plan.root });
      if (repeat.later.merged && finding2.severity !== "error") return [];
      return [isFile ? inDataFile(finding2, call2) : inComputedText(finding2, repeat, call2, template2)];
    };
    yield* withinLimit(repeats, plan, describe5, isFile ? void 0 : call2);
  }
}
function inDataFile(finding2, call2) {
  return {
    ...finding2,
    trace: [{ span: call2, note: "the file is decoded here" }, ...finding2.trace]
  };
}
function inComputedText(finding2, repeat, call2, template2) {
  const earlier = template2 && placeInTemplate(repeat.earlier.key, template2);
  const later = template2 && placeInTemplate(repeat.later.key, template2);
  const moved = { ...finding2, culprit: call2, evidence: void 0 };
  if (!earlier || !later) return { ...moved, span: call2, trace: [] };
  const steps = finding2.trace.map((step, at) => ({ ...step, span: at === 0 ? earlier : later }));
  const trace = [{ span: call2, note: "the text is decoded here" }, ...steps];
  return { ...moved, span: later, trace };
}
function placeInTemplate(key, template2) {
  if (template2.file.remote !== void 0) return void 0;
  const spelling = textOf(key);
  const templateParts = textOf(template2).split(spelling);
  if (key.file.text.split(spelling).length !== templateParts.length) return void 0;
  const partsBefore = key.file.text.slice(0, key.start).split(spelling).length;
  const start = template2.start + templateParts.slice(0, partsBefore).join(spelling).length;
  return { file: template2.file, start, end: start + spelling.length };
}

// src/rules/duplicates/duplicate-key.ts
var duplicateKey = {
  id: "duplicate-key",
  summary: "A repeated key silently loses an entry",
  loadFixes: async () => (await import("./duplicate-key-QEOK36CH.js")).duplicateKeyFixes,
  fixesNeedCallers: true,
  inText: writtenRepeats,
  inPlan: ({ plan }) => [
    ...evaluatedRepeats(plan),
    ...zippedRepeats(plan),
    ...mergedRepeats(plan),
    ...decodedRepeats(plan)
  ]
};

// src/rules/duplicates/duplicate-set-element.ts
var duplicateSetElement = {
  id: "duplicate-set-element",
  summary: "An element of a for_each set is written twice",
  loadFixes: async () => (await import("./repeated-elements-SXQB6MF7.js")).repeatedElementFixes,
  inPlan: ({ plan }) => repeatedBlocks(plan).flat().flatMap(repeatsInSet)
};
function isWrittenTwice(earlier, later, list2) {
  if (!contains(list2, earlier) || !contains(list2, later)) return false;
  if (earlier.start === later.start) return false;
  return !textOf(later).includes("${") || textOf(later) === textOf(earlier);
}
function repeatsInSet({
  scope,
  block: block3,
  repetition
}) {
  const { value } = repetition;
  const list2 = value.origin;
  if (value.kind !== "set" || !list2 || list2.file.remote !== void 0) return [];
  return (value.collisions ?? []).flatMap((collision) => {
    const earlier = collision.earlier.origin;
    const later = collision.later.origin;
    if (!earlier || !later || !isWrittenTwice(earlier, later, list2)) return [];
    return {
      rule: duplicateSetElement.id,
      severity: "notice",
      span: later,
      title: `${describeValue(collision.key)} is listed twice`,
      explanation: `The list becomes a set, which keeps one of the two, so ${term("for_each")} makes one instance fewer than is written.`,
      advice: "Delete the repeat, or correct it if another element was meant.",
      trace: [{ span: earlier, note: "first listed here" }],
      address: blockAddress(block3),
      causes: [identityOf(collision.key)],
      scope,
      block: block3,
      evidence: { list: list2, later }
    };
  });
}

// src/rules/duplicates/useless-unique-check.ts
var LONGEST_LOCAL_CHAIN = 20;
function resolved(expression2, { module }) {
  let node = unwrap(expression2);
  for (let steps = 0; steps < LONGEST_LOCAL_CHAIN; steps++) {
    const address = referenceAt(node);
    const local = address?.startsWith("local.") ? module.locals.get(address.slice("local.".length)) : void 0;
    if (!local) break;
    node = unwrap(local.value);
  }
  return node;
}
function argumentOf2(node, ...names) {
  return node.kind === "call" && names.includes(node.name) && node.args.length === 1 ? node.args[0] : void 0;
}
function declaredType(expression2, around) {
  const node = unwrap(expression2);
  if (node.kind === "variable") return loopVariableType(node.name, around);
  if (node.kind !== "attribute") return ANY;
  const variable = referenceAt(node)?.startsWith("var.") ? around.module.variables.get(node.name) : void 0;
  const written2 = variable && attributeNamed(variable, "type");
  if (written2) return constraintOf(written2.value, around.scope.context).type;
  const owner = declaredType(node.source, around);
  return owner.kind === "object" ? owner.attributes.get(node.name) ?? ANY : ANY;
}
function loopVariableType(name, around) {
  const at = around.loops.findLastIndex((loop2) => loop2.valueName === name);
  const loop = around.loops[at];
  if (!loop) return ANY;
  const type = declaredType(loop.collection, { ...around, loops: around.loops.slice(0, at) });
  return isCollectionType(type) ? type.element : ANY;
}
function uniqueness(expression2, around, depth = 0) {
  const node = resolved(expression2, around);
  if (argumentOf2(node, "keys")) return "map";
  if (argumentOf2(node, "toset", "distinct") || declaredType(node, around).kind === "set")
    return "set";
  if (yieldsOwn(node, "keyName"))
    return declaredType(node.collection, around).kind === "set" ? "set" : "map";
  const inner = yieldsOwn(node, "valueName") ? node.collection : argumentOf2(node, "tolist", "sort");
  return inner && depth < LONGEST_LOCAL_CHAIN ? uniqueness(inner, around, depth + 1) : void 0;
}
function yieldsOwn(node, variable) {
  return node.kind === "for" && !node.key && textOf(unwrap(node.value)) === node[variable];
}
function underlying(expression2, around, depth = 0) {
  const node = resolved(expression2, around);
  const inner = node.kind === "for" && !node.filter && !node.key ? node.collection : argumentOf2(node, "keys", "values", "tolist", "sort");
  return inner && depth < LONGEST_LOCAL_CHAIN ? underlying(inner, around, depth + 1) : node;
}
function uselessComparison(wholeSide, reducedSide, around) {
  const whole = argumentOf2(resolved(wholeSide, around), "length");
  const reduced2 = argumentOf2(resolved(reducedSide, around), "length");
  const elements = reduced2 && argumentOf2(resolved(reduced2, around), "distinct", "toset");
  const kind = elements && uniqueness(elements, around);
  if (!whole || !elements || !kind) return void 0;
  const collection = underlying(elements, around);
  if (collection.kind === "for" && collection.key && !collection.grouped) return void 0;
  const isSame = meaningOf(underlying(whole, around), around.scope) === meaningOf(collection, around.scope);
  return isSame ? { collection, kind } : void 0;
}
function uselessTests(node, around) {
  if (node.kind === "binary") {
    const test = uselessComparison(node.left, node.right, around) ?? uselessComparison(node.right, node.left, around);
    if (test) return [test];
  }
  const inside = node.kind === "for" ? { ...around, loops: [...around.loops, node] } : around;
  return childrenOf(node).flatMap((child) => uselessTests(child, inside));
}
function typeText(type) {
  if (isCollectionType(type)) return `${type.kind}(${typeText(type.element)})`;
  return type.kind === "object" || type.kind === "tuple" ? "any" : type.kind;
}
function listForm(collection, kind, around) {
  const name = printable(/^var\.([\w-]+)$/.exec(referenceAt(collection) ?? "")?.[1] ?? "items");
  const type = declaredType(collection, around);
  const element = isCollectionType(type) ? type.element : ANY;
  const fields = element.kind === "object" ? [...element.attributes].filter(([field]) => field !== "name") : [["value", element]];
  const declared = fields.map(([field, inner]) => `${printable(field)} = ${typeText(inner)}`);
  const record = `object({ ${["name = string", ...declared].join(", ")} })`;
  return fenced(
    [
      `variable "${name}" {`,
      `  type = list(${kind === "map" ? record : typeText(element)})`,
      "  validation {",
      `    condition     = length(var.${name}) == length(distinct(var.${name}${kind === "map" ? "[*].name" : ""}))`,
      `    error_message = "Each ${kind === "map" ? "name" : "element"} must be unique."`,
      "  }",
      "}"
    ].join("\n"),
    "hcl"
  );
}
var uselessUniqueCheck = {
  id: "useless-unique-check",
  summary: "A uniqueness check can never fail",
  *inText({ module, scope }) {
    const around = { module, scope, loops: [] };
    for (const block3 of module.blocks.filter(({ blocks }) => blocks.length > 0)) {
      for (const attribute4 of block3.blocks.flatMap(allAttributes).filter(({ name }) => name === "condition")) {
        const locals = referencesIn(attribute4.value).map(({ node }) => resolved(node, around));
        const [found] = [attribute4.value, ...locals].flatMap(
          (expression2) => uselessTests(expression2, around)
        );
        if (!found) continue;
        const { collection, kind } = found;
        const keyed = kind === "map" ? ` Then key it where it is used: ${term("{ for item in \u2026 : item.name => item }")}.` : "";
        yield {
          rule: uselessUniqueCheck.id,
          severity: "warning",
          span: attribute4,
          title: "This uniqueness check can never fail",
          explanation: `${quote(collection)} is a ${kind}, which has already dropped any repeated ${kind === "map" ? "key" : "element"} by the time the check sees it.`,
          advice: `Take a list, which keeps its repeats, and check that.${keyed}

${listForm(collection, kind, around)}`,
          trace: [],
          address: blockAddress(block3),
          causes: [meaningOf(collection, scope)]
        };
      }
    }
  }
};

// src/eval/resources/members.ts
function stateOf(value) {
  if (value.kind === "null") return "gone";
  if (value.kind === "opaque" || value.kind === "unknown") return "unsure";
  return isEmpty(value) ? "empty" : "filled";
}
function isEmpty(value) {
  if (isSequence(value)) return value.items.length === 0;
  if (isMapping(value)) return value.entries.size === 0;
  return value.kind === "string" && value.value === "";
}
function argumentMember(value, attribute4) {
  const inner = (isSequence(value) ? value.items : [value]).filter(isMapping).map((object3) => ({ object: object3, attribute: attribute4 }));
  return { state: stateOf(value), value, undecided: [value], attribute: attribute4, blocks: [], inner };
}
function memberOf(container, name) {
  if (!(container instanceof BodyInstance)) {
    const { entries } = container.object;
    const value = entries.get(name);
    return value ? argumentMember(value, container.attribute) : { state: entries.has("dynamic") ? "unsure" : "gone", blocks: [], inner: [] };
  }
  const attribute4 = attributeNamed(container.block, name);
  if (attribute4) return argumentMember(container.valueOf(attribute4), attribute4);
  const { written: written2, bodies, undecided: undecided2 } = container.blocks(name);
  const member = { undecided: undecided2, blocks: written2, inner: bodies };
  if (bodies.length > 0) return { ...member, state: "filled" };
  return { ...member, state: undecided2.length > 0 ? "unsure" : "gone" };
}
function blockOf(ancestors) {
  const container = ancestors.at(-1);
  return container instanceof BodyInstance ? container.block : void 0;
}
var isEmptyOrUnset = ({ state }) => state === "gone" || state === "empty";
function membersAt(container, [name = "", ...rest]) {
  const member = memberOf(container, name);
  return rest.length === 0 || member.state === "unsure" ? [member] : member.inner.flatMap((inner) => membersAt(inner, rest));
}
function namesIn(container) {
  if (!(container instanceof BodyInstance)) return [...container.object.entries.keys()];
  return [
    ...container.block.attributes.map(({ name }) => name).filter((name) => !META_ARGUMENTS2.has(name)),
    ...container.blockTypes
  ];
}
function contentOf2({ value, inner }) {
  if (inner.length > 0)
    return `[${inner.map((container) => settingsOf2(container).join()).join(";")}]`;
  if (!value || value.kind === "null") return "";
  if (isSequence(value) && value.items.length === 0) return "";
  return identityOf(value);
}
function settingsOf2(container) {
  return namesIn(container).sort().map((name) => `${name}=${contentOf2(memberOf(container, name))}`).filter((setting) => !setting.endsWith("="));
}

// src/eval/resources/provider-configuration.ts
var configurations = /* @__PURE__ */ new WeakMap();
function providerConfigurationOf(resource, scope) {
  return configurationAt(providerAddressOf(resource), scope);
}
function configurationAt(address, scope) {
  const known = memo(configurations, scope, () => /* @__PURE__ */ new Map());
  return memo(known, address, () => resolve4(address, scope));
}
function resolve4(address, scope) {
  if (address.includes("[")) return void 0;
  const block3 = scope.module.blocks.find((it) => configures(it, address));
  if (block3) {
    const body = new BodyInstance(block3, scope.context, `provider.${address}`);
    return { address, body };
  }
  if (!scope.caller) return { address, body: void 0 };
  return configurationAt(addressInCaller(address, scope.caller), scope.caller.scope);
}
function configures(block3, address) {
  if (block3.type !== "provider") return false;
  const isEmpty2 = block3.attributes.every(({ name: name2 }) => name2 === "alias");
  if (isEmpty2 && block3.blocks.length === 0) return false;
  const alias = stringAttribute(block3, "alias");
  const [name] = block3.labels;
  return address === (alias === void 0 ? name : `${name ?? ""}.${alias}`);
}
function addressInCaller(address, { call: call2 }) {
  const written2 = attributeNamed(call2.block, "providers");
  const providers2 = written2 && unwrap(written2.value);
  if (providers2?.kind !== "object") return address;
  const entry = providers2.entries.find(({ key }) => addressOf(key) === address);
  return (entry && addressOf(entry.value)) ?? address;
}

// src/providers/address.ts
var ALIASES = /* @__PURE__ */ new Map([
  ["alexkappa/auth0", "auth0/auth0"],
  ["chanzuckerberg/snowflake", "snowflakedb/snowflake"],
  ["databrickslabs/databricks", "databricks/databricks"],
  ["hashicorp/google-beta", "hashicorp/google"],
  ["mrparkers/keycloak", "keycloak/keycloak"],
  ["oktadeveloper/okta", "okta/okta"],
  ["snowflake-labs/snowflake", "snowflakedb/snowflake"]
]);
var PUBLISHERS = /* @__PURE__ */ new Map([
  ["auth0", "auth0"],
  ["azapi", "azure"],
  ["cloudflare", "cloudflare"],
  ["databricks", "databricks"],
  ["datadog", "datadog"],
  ["digitalocean", "digitalocean"],
  ["docker", "kreuzwerker"],
  ["github", "integrations"],
  ["gitlab", "gitlabhq"],
  ["grafana", "grafana"],
  ["hcloud", "hetznercloud"],
  ["keycloak", "keycloak"],
  ["kubectl", "gavinbunney"],
  ["mongodbatlas", "mongodb"],
  ["newrelic", "newrelic"],
  ["oci", "oracle"],
  ["okta", "okta"],
  ["pagerduty", "pagerduty"],
  ["postgresql", "cyrilgdn"],
  ["snowflake", "snowflakedb"],
  ["terraform", "builtin"]
]);
var DEFAULT_NAMESPACES = ["hashicorp", "opentofu", "terraform-providers"];
function shortAddress(source) {
  const parts = source.toLowerCase().split("/");
  return `${parts.at(-2) ?? "hashicorp"}/${parts.at(-1) ?? ""}`;
}
function canonicalAddress(source) {
  const [namespace = "", name = ""] = shortAddress(source).split("/");
  const publisher = DEFAULT_NAMESPACES.includes(namespace) ? PUBLISHERS.get(name) ?? "hashicorp" : namespace;
  const address = `${publisher}/${name}`;
  return ALIASES.get(address) ?? address;
}

// src/rules/identity/object-identity.ts
var INHERITED_ARGUMENTS = /* @__PURE__ */ new Map([
  ["hashicorp/aws", ["region"]],
  ["hashicorp/google", ["project", "region", "zone"]]
]);
var INCIDENTAL_SETTINGS = /* @__PURE__ */ new Set([
  "alias",
  "version",
  "features",
  "default_tags",
  "ignore_tags",
  "default_labels"
]);
function identityFactsOf({ scope, resource }) {
  if (resource.mode !== "managed") return [];
  return scope.plan.inputs.catalog.identityFacts(providerOf(resource, scope), resource.type);
}
function holdsData(resource) {
  return identityFactsOf(resource).some((fact) => fact.holdsData);
}
function identitiesOf(instance, textOf3 = identityOf) {
  return identityFactsOf(instance).filter((fact) => fact.block === void 0).flatMap((fact) => identityUnder(fact, instance, textOf3) ?? []);
}
function locationOf(instance, textOf3) {
  const { resource, scope, body } = instance;
  const provider = providerConfigurationOf(resource, scope);
  if (!provider) return "";
  const inherited = inheritedArguments(instance);
  const places2 = inherited.map((name) => {
    const holder = isEmptyOrUnset(memberOf(body, name)) ? provider.body : body;
    return holder ? textOfMember(memberOf(holder, name), textOf3) : "";
  });
  return [...places2, accountKey(provider, accountSettings(provider, inherited), textOf3)].join(" ");
}
function inheritedArguments({ resource, scope }) {
  return INHERITED_ARGUMENTS.get(canonicalAddress(providerOf(resource, scope).source)) ?? [];
}
function identityUnder(fact, instance, textOf3) {
  const { resource, scope, body } = instance;
  const provider = providerConfigurationOf(resource, scope);
  if (!provider || lacksScope(fact, instance)) return void 0;
  const inherited = inheritedArguments(instance);
  const inherit = (path) => provider.body && inherited.includes(path) ? [memberOf(provider.body, path)] : [];
  const identity2 = identityOfBlock(fact, body, inherit, textOf3);
  if (!identity2 || fact.global) return identity2;
  const settings = accountSettings(provider, inherited);
  return {
    ...identity2,
    key: `${identity2.key} ${accountKey(provider, settings, textOf3)}`,
    isUnknown: identity2.isUnknown || [...settings.values()].some(holdsUnknown)
  };
}
function lacksScope({ scope = [] }, { schema, body }) {
  return scope.some((name) => {
    const value = schema?.attributes.get(name)?.required ? body.argument(name) : void 0;
    return knownString(value) === "";
  });
}
function identityOfBlock(fact, block3, inherit = () => [], textOf3 = identityOf) {
  if (!holdsFor(fact, block3)) return void 0;
  const named2 = namingArgument(fact, block3);
  if (!named2) return void 0;
  const parts = [fact.resources[0], normalisedName(named2.value, fact, textOf3)];
  let isUnknown2 = hasUnknown(named2.value);
  for (const path of fact.scope ?? []) {
    const own = setMembersAt(block3, path);
    const members = own.length > 0 ? own : inherit(path);
    parts.push(
      members.map((member) => textOfMember(member, textOf3)).join() || (fact.defaults?.[path] ?? "")
    );
    isUnknown2 ||= members.some(holdsUnknown);
  }
  const key = JSON.stringify([fact.name, ...parts]);
  return { fact, key, name: named2.value, attribute: named2.attribute, isUnknown: isUnknown2 };
}
function namingArgument({ name }, block3) {
  if (name === void 0) return void 0;
  const { value, attribute: attribute4 } = setMembersAt(block3, name)[0] ?? {};
  return value && attribute4 && !mayBeUnset(value) ? { value, attribute: attribute4 } : void 0;
}
function holdsFor({ when = {} }, block3) {
  return Object.entries(when).every(
    ([name, wanted]) => knownString(memberOf(block3, name).value) === wanted
  );
}
function setMembersAt(block3, path) {
  return membersAt(block3, path.split(".")).filter((member) => !isEmptyOrUnset(member));
}
function mayBeUnset(value) {
  if (value.kind === "null") return true;
  if (value.kind === "string") return value.value === "";
  if (value.kind !== "opaque") return false;
  const { operation } = value;
  if (operation.kind === "conditional")
    return [operation.whenTrue, operation.whenFalse].some(mayBeUnset);
  return operation.kind === "call" && operation.args.some(({ kind }) => kind === "null");
}
function normalisedName(name, { ignoresCase, ignoresFinalDot }, textOf3) {
  let text = name.kind === "string" ? name.value : textOf3(name);
  if (ignoresCase && name.kind === "string") text = text.toLowerCase();
  if (ignoresFinalDot) text = text.replace(/\.$/, "");
  return text;
}
function textOfMember(member, textOf3) {
  const { value, state, undecided: undecided2 = [] } = member;
  if (value?.kind === "string") return value.value;
  return state === "unsure" ? undecided2.map(textOf3).join() : contentOf2(member);
}
function holdsUnknown({ undecided: undecided2 = [], inner }) {
  if (undecided2.some(hasUnknown)) return true;
  return inner.some((block3) => namesIn(block3).some((name) => holdsUnknown(memberOf(block3, name))));
}
function accountSettings({ body }, inherited) {
  if (!body) return /* @__PURE__ */ new Map();
  const names = namesIn(body).filter(
    (name) => !INCIDENTAL_SETTINGS.has(name) && !inherited.includes(name)
  );
  return new Map(names.sort().map((name) => [name, memberOf(body, name)]));
}
function accountKey({ address, body }, settings, textOf3) {
  if (!body && address.includes(".")) return address;
  return [...settings].map(([name, member]) => `${name}=${textOfMember(member, textOf3)}`).join();
}

// src/rules/identity/name-clashes.ts
function nameClashesIn(plan, settled) {
  const instances = namedInstances(plan);
  return [...clashesBetween(instances, settled), ...instances.flatMap(clashesWithin)];
}
function namedInstances(plan) {
  const types = typesToCompare(plan);
  if (types?.size === 0) return [];
  return allScopes(plan).flatMap(
    (scope) => [...scope.module.resources.values()].filter(({ type }) => types?.has(type) ?? true).filter((resource) => identityFactsOf({ scope, resource }).some(({ clash }) => clash)).flatMap((resource) => scope.instancesOf(resource))
  );
}
function typesToCompare(plan) {
  if (!plan.inputs.focus) return void 0;
  const scopes = scopesInFocus(plan);
  const isProviderInFocus = scopes.some(
    ({ module }) => module.blocks.some((block3) => block3.type === "provider" && plan.isInFocus(block3))
  );
  if (isProviderInFocus) return void 0;
  const facts = scopes.flatMap(
    (scope) => managedResources(scope).flatMap((resource) => identityFactsOf({ scope, resource }))
  );
  return new Set(facts.flatMap(({ clash, resources }) => clash ? resources : []));
}
function clashesBetween(instances, settled) {
  const claims = withNamesakes(instances).flatMap(
    (instance) => identitiesOf(instance).filter(({ fact }) => fact.clash).map((identity2) => ({ instance, identity: identity2 }))
  );
  const clashes = sharingKeys(claims, ({ identity: identity2 }) => identity2.key).flatMap((group) => sharingKeys(group, (claim) => keyAfterApply(claim, settled))).flatMap((group) => sharingKeys(group, ({ instance }) => existenceKey(instance))).flatMap(clashesIn);
  return distinctBy(
    clashes,
    ({ later }) => `${later.instance.address} ${later.identity.fact.name}`
  );
}
function withNamesakes(instances) {
  const named2 = instances.flatMap(
    (instance) => identityFactsOf(instance).filter(({ clash, block: block3 }) => clash && block3 === void 0).map((fact) => ({ instance, fact }))
  );
  const namesakes = sharingKeys(named2, ({ fact }) => fact.resources[0]).flatMap(
    (kind) => sharingKeys(
      kind,
      ({ instance, fact }) => identityOfBlock({ ...fact, scope: [] }, instance.body)?.key
    )
  ).flat();
  const wanted = new Set(namesakes.map(({ instance }) => instance));
  return instances.filter((instance) => wanted.has(instance));
}
function existenceKey({ scope, resource }) {
  const own = scope.expansion(resource.block).repetition;
  const repetitions = [...undecidedCalls(scope).map(({ repetition }) => repetition), own];
  const conditions = repetitions.flatMap((it) => it?.value.kind === "opaque" ? [it.value] : []);
  return [...new Set(conditions.map(identityOf))].sort().join();
}
function keyAfterApply({ instance, identity: identity2 }, settled) {
  if (!identity2.isUnknown) return identity2.key;
  const applied = predecessorOf(instance, settled());
  if (typeof applied !== "object") return void 0;
  const known = identitiesOf(applied).find(({ fact }) => fact === identity2.fact);
  return known?.isUnknown === false ? known.key : void 0;
}
function clashesWithin(instance) {
  return identityFactsOf(instance).flatMap((fact) => {
    if (fact.block === void 0 || !fact.clash) return [];
    const claims = memberOf(instance.body, fact.block).inner.flatMap((block3) => {
      const identity2 = identityOfBlock(fact, block3);
      return identity2 && !identity2.isUnknown ? [{ instance, identity: identity2, block: block3 }] : [];
    });
    return sharingKeys(claims, ({ identity: identity2 }) => identity2.key).map((group) => distinctBy(group, ({ block: block3 }) => settingsOf2(block3).join())).flatMap(clashesIn);
  });
}
function clashesIn([earlier, ...others]) {
  return earlier ? others.map((later) => ({ earlier, later })) : [];
}
function sharingKeys(items, keyOf4) {
  const groups = groupBy(items, keyOf4);
  groups.delete(void 0);
  return [...groups.values()].filter((group) => group.length > 1);
}

// src/rules/identity/duplicate-identity.ts
var duplicateIdentity = {
  id: "duplicate-identity",
  summary: "Two instances, or two nested blocks, name one real object",
  *inPlan({ plan, settled }) {
    const byPlace2 = groupBy(nameClashesIn(plan, settled), placeOf3);
    for (const [first, ...others] of byPlace2.values()) yield describe2(first, others);
  }
};
function placeOf3(clash) {
  const { earlier, later } = clash;
  const isShared2 = earlier.identity.attribute === later.identity.attribute && !isRefused(clash);
  const { instance, identity: identity2 } = isShared2 ? earlier : later;
  const { file, start } = identity2.attribute;
  return JSON.stringify([instance.scope.path, file.path, start]);
}
function describe2(clash, others) {
  const { earlier, later } = clash;
  const { scope, resource } = later.instance;
  const { fact, attribute: attribute4, name } = later.identity;
  const more = others.length > 0 ? ` This line causes ${plural(others.length, "more repeat")}.` : "";
  const conditions = certainlyExists(later.instance) ? [] : [`${code(resource.address)} is created`];
  const argument = term(fact.name ?? "");
  const subjects = fact.block === void 0 ? "resources" : `${term(fact.block)} blocks`;
  return {
    rule: duplicateIdentity.id,
    severity: isRefused(clash) && conditions.length === 0 ? "error" : "warning",
    span: attribute4,
    title: `Two ${subjects} have the same ${argument}`,
    explanation: `${sharedName(clash)} ${outcome(clash)}${onlyWhen(conditions)}${more}`,
    advice: `Give one of them another ${argument}, or delete it if they are meant to be one.`,
    trace: [...stepsTo(earlier, "first"), ...stepsTo(later, "second")],
    address: [resource.address, fact.block, fact.name].filter(Boolean).join("."),
    causes: [identityOf(name), ...others.map((other) => identityOf(other.later.identity.name))],
    scope,
    attribute: attribute4,
    block: resource.block
  };
}
function isRefused({ earlier, later }) {
  return later.identity.fact.clash === "refused" && ![earlier, later].some(overwrites);
}
function overwrites({ instance, identity: { fact } }) {
  if (fact.overwritesWith === void 0) return false;
  const setting = memberOf(instance.body, fact.overwritesWith);
  return setting.value?.kind === "bool" ? setting.value.value : !isEmptyOrUnset(setting);
}
function sharedName({ earlier, later }) {
  const { fact, name } = later.identity;
  const owners = fact.block === void 0 ? `${code(earlier.instance.address)} and ${code(later.instance.address)}` : `Two ${term(fact.block)} blocks of ${code(later.instance.address)}`;
  const scope = listed((fact.scope ?? []).map((path) => term(path)));
  const where = scope === "" ? "" : `, with the same ${scope}`;
  if (!isConcrete(name)) {
    const written2 = quote(later.identity.attribute.value);
    return `${owners} get one and the same value, from ${written2}${where}.`;
  }
  const shown = describeValue(name);
  if (identityOf(earlier.identity.name) === identityOf(name))
    return `${owners} both have ${shown}${where}.`;
  const spellings = `${describeValue(earlier.identity.name)} and ${shown}`;
  return `${owners} have ${spellings}, which are the same to the service${where}.`;
}
function outcome(clash) {
  if (isRefused(clash))
    return "The plan can pass, but apply is refused, since that must be unique.";
  return "Apply can succeed, and the two then manage one object: each overwrites the other's settings, and destroying either takes it from both.";
}
function stepsTo({ instance, identity: identity2 }, ordinal) {
  const { name, attribute: attribute4 } = identity2;
  const note = `the ${ordinal}, in ${code(instance.address)}`;
  const elsewhere = writtenAt(name, note).filter(({ span }) => !contains(attribute4, span));
  return elsewhere.length > 0 ? elsewhere : [{ span: attribute4, note }];
}

// src/rules/lists/fact-lookup.ts
function factsOf({
  scope,
  resource
}) {
  return resource.mode === "managed" ? scope.plan.inputs.catalog.listFacts(providerOf(resource, scope), resource.type) : [];
}
var literalOf = (value) => value.kind === "string" || value.kind === "number" || value.kind === "bool" ? String(value.value) : void 0;
function literalsIn({ value }) {
  if (!value) return [void 0];
  return isSequence(value) ? value.items.map(literalOf) : [literalOf(value)];
}
function passes(test, members) {
  if (typeof test === "string") return members.every(isEmptyOrUnset) === (test === "empty");
  const literals = members.filter((member) => !isEmptyOrUnset(member)).flatMap(literalsIn);
  const named2 = new Set(("in" in test ? test.in : test.not).map(String));
  return "in" in test ? literals.some((it) => it !== void 0 && named2.has(it)) : literals.every((it) => it !== void 0 && !named2.has(it));
}
function membersNear(ancestors, ownPath, path) {
  const own = ownPath.split(".");
  const steps = path.split(".");
  let shared2 = 0;
  while (shared2 < Math.min(own.length, steps.length) - 1 && own[shared2] === steps[shared2]) shared2++;
  const start = ancestors[shared2];
  return start ? membersAt(start, steps.slice(shared2)) : [];
}
function factsAbout(instance, path, now, then) {
  const hold = (conditions, ancestors) => Object.entries(conditions ?? {}).every(
    ([other, test]) => ancestors !== void 0 && passes(test, membersNear(ancestors, path, other))
  );
  return factsOf(instance).filter(
    (fact) => fact.path === path && hold(fact.when, now) && hold(fact.before, then)
  );
}
var whenEmpty = (facts) => facts.find(({ empty }) => empty);
var lastStep = (path) => path.slice(path.lastIndexOf(".") + 1);
function emptyArgument(schema, path) {
  const member = schema && memberAt(schema, path);
  if (member && "block" in member) return void 0;
  return `${lastStep(path)} = ${member && isMappingType(member.type) ? "{}" : "[]"}`;
}
function riskOfEmptying(facts) {
  if (facts.some(({ emptyReplaces }) => emptyReplaces)) return "replaces";
  return whenEmpty(facts)?.origin === "schema" ? "untried" : void 0;
}
function emptyForm(facts, schema, path) {
  if (facts.some(({ emptyBlockClears }) => emptyBlockClears)) return `${lastStep(path)} {}`;
  if (whenEmpty(facts)?.empty !== "cleared" || riskOfEmptying(facts)) return void 0;
  return emptyArgument(schema, path) ?? (schema?.otherRelease ? `${lastStep(path)} = []` : void 0);
}

// src/rules/lists/handover.ts
var IDENTIFYING_ATTRIBUTES = [
  "id",
  "arn",
  "name",
  "bucket",
  "identifier",
  "cluster_identifier",
  "dataset_id",
  "object_id",
  "self_link"
];
var NO_OWNER = /* @__PURE__ */ new Set([
  "name",
  "description",
  "tags",
  "resource_group_name",
  "source_security_group_id",
  "referenced_security_group_id",
  "member_object_id"
]);
function collectIdentities(value, identities) {
  if (value.kind === "string" || value.kind === "opaque") {
    const identity2 = identityOf(value);
    if (identities.has(identity2)) return;
    identities.add(identity2);
  }
  const parts = value.kind === "opaque" ? operandsOf(value.operation) : elementsOf(value);
  for (const part of parts) collectIdentities(part, identities);
}
function ownerIdentitiesIn({ body }) {
  const identities = /* @__PURE__ */ new Set();
  for (const name of namesIn(body)) {
    const value = NO_OWNER.has(name) ? void 0 : body.argument(name);
    if (value) collectIdentities(value, identities);
  }
  return identities;
}
function directionOf({ resource, body }) {
  const isAclRule = resource.type === "aws_network_acl_rule";
  const value = body.argument(isAclRule ? "egress" : "type");
  if (isAclRule && value?.kind !== "opaque")
    return value?.kind === "bool" && value.value ? "egress" : "ingress";
  return value?.kind === "string" && /^(in|e)gress$/.test(value.value) ? value.value : "";
}
function managedInstancesByType(plan) {
  const instances = allScopes(plan).flatMap(
    (scope) => [...scope.module.resources.values()].filter(({ mode }) => mode === "managed").flatMap((resource) => scope.instancesOf(resource))
  );
  return groupBy(instances, ({ resource }) => resource.type);
}
var Handovers = class {
  constructor(plan) {
    this.plan = plan;
  }
  plan;
  #byType;
  #byOwner = /* @__PURE__ */ new Map();
  /**
   * The resource that now manages the owner's collection at `path`. It has one of `knownTypes`, or
   * a type named after the owner and the collection, such as `x_rule` for the `rules` of `x`.
   */
  successorOf(owner, path, knownTypes) {
    const prefix = `${owner.resource.type}_`;
    const stem = lastStep(path).replace(/(ies|y|s|_ids|_arns)$/, "");
    const similarTypes = [...this.#instances().keys()].filter(
      (type) => type.startsWith(prefix) && type.includes(stem, prefix.length)
    );
    const identities = IDENTIFYING_ATTRIBUTES.filter(
      (name) => owner.schema?.attributes.has(name) ?? true
    ).map((name) => identityOf(owner.attribute(name)));
    const keys2 = identities.flatMap((identity2) => [` ${identity2}`, `${path} ${identity2}`]);
    return [...knownTypes, ...similarTypes].flatMap(
      (type) => keys2.flatMap((key) => this.#indexOf(type).get(key) ?? [])
    )[0];
  }
  #instances() {
    return this.#byType ??= managedInstancesByType(this.plan);
  }
  /** The instances of a type, keyed by their direction and by each identity that they refer to. */
  #indexOf(type) {
    return memo(this.#byOwner, type, () => {
      const index3 = /* @__PURE__ */ new Map();
      for (const instance of this.#instances().get(type) ?? []) {
        for (const identity2 of ownerIdentitiesIn(instance))
          index3.set(`${directionOf(instance)} ${identity2}`, instance);
      }
      return index3;
    });
  }
};

// src/rules/lists/placeholders.ts
var NOTHING = new RegExp(
  "^(none|null|nil|n/?a|empty|nothing|unset|unused|disabled|false|placeholder|dummy|" + String.raw`todo|tbd|changeme|-|\[\])$`,
  "i"
);
var ANYTHING2 = /^(any|all|anywhere)$/i;
var IP_LIST = new RegExp(
  "(^|_)(cidrs?|ips|ip(v[46])?_(address(es)?|ranges?|rules|list|whitelist|allowlist)|address_space|(source|destination)_ranges|dns_servers)(_|$)"
);
var ADDRESS_LIST = /(^|_)(addresses|address_prefixes|sources|destinations|networks|(allow|white|block|deny)_?list)$/;
var NAME_LIST = new RegExp(
  "(^|_)(ids|arns|identifiers?|subnets|subnetworks|(?<!api_)groups|members|owners|users|principals|accounts|roles|policies|zones|regions|hosts|hostnames|domains|aliases|servers|urls|uris|emails|ranges|ports|certificates|instances|balancers|(alternative|dns|domain|group|user)_names|(source|target)_tags)$"
);
function kindOfText(text) {
  if (text.trim() === "") return "blank";
  return NOTHING.test(text) || ANYTHING2.test(text) ? "word" : void 0;
}
function placeholderKind(value) {
  if (value.kind === "null") return "null";
  return value.kind === "string" ? kindOfText(value.value) : void 0;
}
var meansAnything = (value) => value.kind === "string" && ANYTHING2.test(value.value);
var isAddressList = (name) => IP_LIST.test(name) || ADDRESS_LIST.test(name);
var namesThings = (name) => isAddressList(name) || NAME_LIST.test(name);
function refusesWord(type, name, word) {
  if (IP_LIST.test(name)) return !(type.includes("palo_alto") && ANYTHING2.test(word));
  return ADDRESS_LIST.test(name) && !type.startsWith("azurerm_") && (NOTHING.test(word) || /^(aws|google)_/.test(type));
}
var KEEPS_ELEMENTS = /* @__PURE__ */ new Set([
  "concat",
  "distinct",
  "flatten",
  "reverse",
  "setunion",
  "sort",
  "tolist",
  "toset"
]);
function placeholdersIn(list2, condition) {
  if (isSequence(list2)) return list2.items.flatMap((item2) => placeholdersInElement(item2, condition));
  if (list2.kind !== "opaque") return [];
  const { operation } = list2;
  if (operation.kind === "conditional") return inBranches(operation, condition, placeholdersIn);
  if (operation.kind === "index")
    return condition ? [] : entriesChosen(list2).flatMap(([value, chosen]) => placeholdersIn(value, chosen));
  return operation.kind === "call" && KEEPS_ELEMENTS.has(operation.name) ? operation.args.flatMap((input) => placeholdersIn(input, condition)) : [];
}
function entriesChosen(value) {
  if (value.kind !== "opaque" || value.operation.kind !== "index") return [];
  const { collection: source, key } = value.operation;
  if (isMapping(source))
    return [...source.entries].map(([name, entry]) => [entry, [key, code(JSON.stringify(name))]]);
  return entriesChosen(source).flatMap(([outer, chosen]) => {
    const inner = isMapping(outer) && key.kind === "string" ? outer.entries.get(key.value) : void 0;
    return inner ? [[inner, chosen]] : [];
  });
}
function placeholdersInElement(value, condition) {
  if (value.kind === "opaque")
    return value.operation.kind === "conditional" ? inBranches(value.operation, condition, placeholdersInElement) : [];
  const kind = placeholderKind(value);
  return kind ? [{ kind, value, condition }] : [];
}
function inBranches({ condition: test, whenTrue, whenFalse }, outer, find) {
  if (outer) return [];
  return [...find(whenTrue, [test, "true"]), ...find(whenFalse, [test, "false"])];
}

// src/rules/lists/placeholder-syntax.ts
var LIST_MAKERS = /* @__PURE__ */ new Set([
  "split",
  "values",
  "keys",
  "slice",
  "coalescelist",
  "setsubtract",
  "formatlist"
]);
var RETURNS_ANYTHING = /* @__PURE__ */ new Set([
  "try",
  "lookup",
  "coalesce",
  "element",
  "one",
  "jsondecode",
  "yamldecode",
  "sensitive",
  "nonsensitive"
]);
function mayBeList(expression2) {
  return ![
    "literal",
    "longNumber",
    "template",
    "templateLoop",
    "object",
    "unary",
    "binary"
  ].includes(unwrap(expression2).kind);
}
function isFromProvider(node) {
  if (node.kind === "attribute" || node.kind === "index" || node.kind === "splat")
    return isFromProvider(node.source);
  return node.kind === "variable" && (node.name === "data" || /^(aws|azurerm|azuread|google|kubernetes)_/.test(node.name));
}
function mayBePlaceholder(expression2) {
  const node = unwrap(expression2);
  if (node.kind === "literal")
    return node.value === null || typeof node.value === "string" && kindOfText(node.value) !== void 0;
  if (node.kind === "template")
    return node.parts.every((part) => (literalString(part)?.trim() ?? "") === "");
  if (node.kind === "object") return mayHoldPlaceholder("", node);
  if (node.kind === "call") return !/encode$|^templatefile$|^cidr/.test(node.name);
  return !isFromProvider(node);
}
var NO_LIST = /^(tags|labels|annotations|triggers|keepers)$|(address|class|status|days|seconds)$/;
var isNamedAsList = (name) => /(s|list)$/.test(name) && !NO_LIST.test(name) || namesThings(name);
function mayHoldPlaceholder(name, expression2) {
  const node = unwrap(expression2);
  switch (node.kind) {
    case "tuple":
      return node.items.some(mayBePlaceholder);
    case "object":
      return node.entries.some(
        ({ key, value }) => mayHoldPlaceholder(literalString(key) ?? "", value)
      );
    case "for":
      return node.key === void 0 && mayBePlaceholder(node.value);
    case "conditional":
      return mayHoldPlaceholder(name, node.whenTrue) || mayHoldPlaceholder(name, node.whenFalse);
    case "call":
      if (node.name === "compact") return isAddressList(name);
      if (KEEPS_ELEMENTS.has(node.name))
        return node.args.some((it) => mayHoldPlaceholder("list", it));
      if (RETURNS_ANYTHING.has(node.name))
        return isNamedAsList(name) || node.args.some((it) => mayHoldPlaceholder(name, it));
      return LIST_MAKERS.has(node.name);
    default:
      return mayBeList(node) && !isFromProvider(node) && isNamedAsList(name);
  }
}

// src/rules/lists/edited-blocks.ts
var MOST_EDITED_BLOCKS = 50;
function contentsOf2(container, compared) {
  const settings = settingsOf2(container);
  const others = settings.filter((setting) => !setting.startsWith(`${compared}=`));
  return { container, text: settings.join(), others };
}
function unmatched(blocks, otherSide) {
  const texts = new Set(otherSide.map(({ text }) => text));
  return blocks.filter(({ text }) => !texts.has(text));
}
function mostSimilar({ others }, candidates) {
  if (candidates.length > MOST_EDITED_BLOCKS) return void 0;
  const shared2 = (candidate) => candidate.others.filter((setting) => others.includes(setting)).length;
  return candidates.filter((candidate) => shared2(candidate) * 2 > others.length || others.length === 0).sort((a, b) => shared2(b) - shared2(a))[0];
}
function editedBlocks(olds, news, compared) {
  const [then] = olds;
  const [now] = news;
  if (then && now && olds.length === 1 && news.length === 1) return [{ then, now }];
  const before = olds.map((container) => contentsOf2(container, compared));
  const after = news.map((container) => contentsOf2(container, compared));
  const removed = unmatched(before, after);
  const byOtherSettings = new Map(removed.map((old) => [old.others.join(), old]));
  return unmatched(after, before).flatMap((added) => {
    const old = byOtherSettings.get(added.others.join()) ?? mostSimilar(added, removed);
    return old ? [{ then: old.container, now: added.container }] : [];
  });
}

// src/rules/lists/lost-elements.ts
function isRequiredCollection(schema, path) {
  const member = memberAt(schema, path);
  if (!member) return false;
  if ("block" in member) return member.minItems > 0 && member.maxItems !== 1;
  return member.required && isCollectionType(member.type);
}
function writtenPaths(block3) {
  const nested = block3.blocks.filter((inner) => !META_BLOCKS.has(nestedType(inner))).flatMap((inner) => {
    const contents = inner.type === "dynamic" ? inner.blocks : [inner];
    return [
      nestedType(inner),
      ...contents.flatMap(writtenPaths).map((path) => `${nestedType(inner)}.${path}`)
    ];
  });
  return [
    ...block3.attributes.filter(({ name, value }) => !META_ARGUMENTS2.has(name) && mayBeList(value)).map(({ name }) => name),
    ...nested
  ];
}
function isPlainlyFilled(block3, name) {
  const attribute4 = attributeNamed(block3, name);
  const value = attribute4 && unwrap(attribute4.value);
  return value ? value.kind === "tuple" && value.items.length > 0 : block3.blocks.some(({ type }) => type === name);
}
function watchedPaths(resource, scope, former) {
  const names = /* @__PURE__ */ new Set([
    ...former.attributes.map(({ name }) => name),
    ...former.blocks.map(nestedType)
  ]);
  const schema = schemaOf(resource, scope);
  const described = factsOf({ scope, resource }).filter(
    ({ path, gone, empty }) => (gone ?? empty) && names.has(path.split(".")[0] ?? "")
  );
  const written2 = writtenPaths(former).filter((path) => {
    const member = schema && memberAt(schema, path);
    const isBlockAsArgument = !!member && "block" in member && attributeNamed(resource.block, path) !== void 0;
    return !schema || isBlockAsArgument || isRequiredCollection(schema, path);
  });
  return [.../* @__PURE__ */ new Set([...described.map(({ path }) => path), ...written2])].filter(
    (path) => !isPlainlyFilled(resource.block, path)
  );
}
function heldSomething({ state, value, inner }) {
  if (state !== "filled") return false;
  if (!value)
    return inner.some(
      (container) => !(container instanceof BodyInstance) || namesIn(container).length > 0
    );
  if (isMapping(value)) return true;
  const isElement = (item2) => (placeholderKind(item2) ?? "word") === "word";
  return isSequence(value) && elementsOf(value).some(isElement);
}
function lossesAt(instance, path, ancestors, formerAncestors) {
  const [name = "", next] = path.split(".").slice(ancestors.length - 1);
  const container = ancestors.at(-1);
  const formerContainer = formerAncestors.at(-1);
  if (!container || !formerContainer) return [];
  const now = memberOf(container, name);
  const then = memberOf(formerContainer, name);
  if (next === void 0) {
    const isLost = isEmptyOrUnset(now) && heldSomething(then);
    return isLost ? [{ instance, path, now, then, ancestors, formerAncestors }] : [];
  }
  return editedBlocks(then.inner, now.inner, next).flatMap(
    (block3) => lossesAt(instance, path, [...ancestors, block3.now], [...formerAncestors, block3.then])
  );
}
function gainsInstances({ address }, scope) {
  return scope.withCallers.some(
    ({ module }) => [...movesOf(module).backward.keys()].some((to) => to.includes(`${address}[`))
  );
}
function membersOf2({ body }, path) {
  return membersAt(body, path.split("."));
}
function undecidedValues(instance, path) {
  return membersOf2(instance, path).flatMap(
    ({ state, undecided: undecided2 = [] }) => state === "unsure" ? undecided2 : []
  );
}
function mayBeEmpty(instance, path) {
  return membersOf2(instance, path).some(({ state }) => state !== "filled");
}
function* lossesInInstance(instance, former, paths, { noteComparison }) {
  for (const path of paths.filter((it) => mayBeEmpty(instance, it))) {
    noteComparison(undecidedValues(instance, path), undecidedValues(former, path));
    if (membersOf2(instance, path).some(isEmptyOrUnset))
      yield* lossesAt(instance, path, [instance.body], [former.body]);
  }
}
function* lossesInResource(resource, scopes, change) {
  const [first] = scopes;
  if (!first) return;
  const watched = /* @__PURE__ */ new Map();
  const pathsSince = (former) => memo(watched, former, () => watchedPaths(resource, first, former));
  const { diff: diff2 } = change;
  const hasMixedOrigins = gainsInstances(resource, first);
  for (const scope of scopes) {
    const origin = hasMixedOrigins ? void 0 : formerBlock(scope, resource.address, diff2.base);
    const paths = origin && pathsSince(origin.block);
    if (paths?.length === 0) continue;
    for (const instance of scope.instancesOf(resource)) {
      if (paths && !paths.some((path) => mayBeEmpty(instance, path))) continue;
      const former = diff2.predecessorOf(instance);
      if (typeof former === "object")
        yield* lossesInInstance(instance, former, pathsSince(former.resource.block), change);
    }
  }
}
function* lossesIn(change) {
  for (const scopes of scopesByCall(change.diff.head)) {
    const [first] = scopes;
    for (const resource of first ? managedResources(first) : [])
      yield* lossesInResource(resource, scopes, change);
  }
}

// src/rules/lists/deliberate-null.ts
var MOST_UPSTREAM2 = 50;
var FEATURE_SWITCH = /(^|[._])(enabled?|disabled?|use|allow|restrict|attach|add|has|with)(_|$)/;
var INSTANCE_VALUES = /* @__PURE__ */ new Set(["each.value", "each.key", "count.index"]);
function isLeftUnmanaged({ now: { value, attribute: attribute4 }, instance }) {
  if (value?.kind !== "null" || !value.origin || !attribute4) return false;
  const found = conditionalBehind(value.origin, attribute4, instance.scope);
  if (!found) return false;
  const { condition, whenTrue, whenFalse } = found.choice;
  const tested = pathsRead(condition, found.scope);
  if (tested.some((path) => FEATURE_SWITCH.test(path))) return false;
  const listed2 = [whenTrue, whenFalse].flatMap((branch) => pathsRead(branch, found.scope));
  return !tested.some((path) => listed2.some((other) => pathsOverlap(path, other)));
}
function conditionalBehind(origin, attribute4, start) {
  let visited = 0;
  for (const { attribute: source, scope } of upstreamOf(start, [attribute4])) {
    const choices = [];
    walk(source.value, (node) => {
      if (node.kind === "conditional") choices.push(node);
    });
    const choice = choices.find(
      (it) => [it.whenTrue, it.whenFalse].map(unwrap).some((branch) => branch === origin)
    );
    if (choice) return { choice, scope };
    if (++visited > MOST_UPSTREAM2) break;
  }
  return void 0;
}
function pathsOverlap(first, second) {
  return `${first}.`.startsWith(`${second}.`) || `${second}.`.startsWith(`${first}.`);
}
function pathsRead(expression2, { module }) {
  return withLocals(expression2, module).flatMap(pathsIn2).filter((path) => !INSTANCE_VALUES.has(path));
}
function pathsIn2(node) {
  const path = pathOf(node);
  return path === void 0 ? childrenOf(node).flatMap(pathsIn2) : [path];
}
function pathOf(node) {
  if (node.kind === "variable") return node.name;
  if (node.kind === "attribute") return pathWithStep(node.source, node.name);
  if (node.kind === "index") return pathWithStep(node.source, keyText2(node.key));
  const [map2, key] = node.kind === "call" && node.name === "lookup" ? node.args : [];
  return map2 && key && pathWithStep(map2, keyText2(key));
}
function pathWithStep(source, step) {
  const start = pathOf(source);
  return start === void 0 ? void 0 : `${start}.${step}`;
}
var keyText2 = (key) => key.kind === "literal" ? String(key.value) : textOf(key);

// src/rules/lists/clearing-outcome.ts
function unfamiliar(loss) {
  const { value } = loss.then;
  if (value ? isMapping(value) : loss.path === "timeouts") return void 0;
  if (isLeftUnmanaged(loss)) return void 0;
  return { loss, outcome: "unfamiliar", severity: "notice" };
}
function isLikelyReplaced({ instance }, diff2) {
  const former = diff2.predecessorOf(instance);
  if (typeof former !== "object") return false;
  return diff2.isReplaced(instance, former) || diff2.replacingChanges(instance, former).length > 0;
}
function verdictOn(loss, diff2, handovers) {
  const described = describeLoss(loss);
  if (!described) return void 0;
  const { edit, facts, fact } = described;
  if (isBlockWrittenAsArgument(described))
    return {
      ...failureVerdict(described, "not-an-argument"),
      fact: facts.find(({ gone }) => gone)
    };
  const outcome2 = fact?.[edit];
  if (!fact || !outcome2) return verdictWithoutFact(described, handovers);
  if (outcome2 === "cleared") return void 0;
  if (outcome2 === "kept") return verdictOnKept(described, diff2, handovers);
  if (outcome2 === "allows-all" || fact.otherRelease) return warningVerdict(described, outcome2);
  return failureVerdict(described, outcome2);
}
function describeLoss(loss) {
  const { instance, path, now, ancestors, formerAncestors } = loss;
  if (ignoresChangesTo(instance, path)) return void 0;
  const facts = factsAbout(instance, path, ancestors, formerAncestors);
  if (hasAlternative(loss, facts)) return void 0;
  const member = instance.schema && memberAt(instance.schema, path);
  const isBlock = member !== void 0 && "block" in member;
  const isJsonBlock = isBlock && now.attribute !== void 0 && isJson(now.attribute.file);
  if (isJsonBlock && now.value && isMapping(now.value)) return void 0;
  const edit = now.state === "gone" || isJsonBlock ? "gone" : "empty";
  return { loss, edit, facts, fact: facts.find((it) => it[edit]), isBlock };
}
function hasAlternative({ ancestors, path }, facts) {
  return facts.flatMap(({ standIns = [] }) => standIns).some((other) => !membersNear(ancestors, path, other).every(isEmptyOrUnset));
}
function isBlockWrittenAsArgument({ loss: { instance, now }, isBlock }) {
  if (!isBlock || !now.attribute) return false;
  return !isJson(now.attribute.file) && !instance.schema?.otherRelease;
}
function warningVerdict({ loss, facts, fact }, outcome2) {
  return {
    loss,
    outcome: outcome2,
    severity: "warning",
    fact,
    risk: riskOfEmptying(facts),
    emptyForm: emptyForm(facts, loss.instance.schema, loss.path)
  };
}
function failureVerdict(described, outcome2) {
  const severity = certainlyExists(described.loss.instance) ? "error" : "warning";
  return { ...warningVerdict(described, outcome2), severity };
}
function verdictWithoutFact(described, handovers) {
  const { loss, edit } = described;
  const { instance, path } = loss;
  const { schema } = instance;
  if (schema) {
    if (edit !== "gone" || !isRequiredCollection(schema, path)) return void 0;
    if (schema.otherRelease) return warningVerdict(described, "fails-at-plan");
    return failureVerdict(described, "fails-at-plan");
  }
  if (factsOf(instance).some((it) => it.path === path && (it.gone ?? it.empty))) return void 0;
  return handovers.successorOf(instance, path, []) ? void 0 : unfamiliar(loss);
}
function verdictOnKept(described, diff2, handovers) {
  const { loss, facts } = described;
  if (isLikelyReplaced(loss, diff2)) return void 0;
  if (isNotMeantToEmpty(described) || isLeftUnmanaged(loss)) return void 0;
  const successorTypes = facts.flatMap(({ takenOverBy = [] }) => takenOverBy);
  const successor = handovers.successorOf(loss.instance, loss.path, successorTypes);
  if (!successor) return warningVerdict(described, showsInPlan(described) ? "kept" : "unmanaged");
  if (replacesAll(successor.resource.type, facts)) return void 0;
  return { loss, outcome: "handed-over", severity: "notice", successor };
}
function replacesAll(type, facts) {
  if (type.endsWith("_exclusive")) return true;
  return facts.some((fact) => fact.takeoverReplacesAll && fact.takenOverBy?.includes(type));
}
function isNotMeantToEmpty({ edit, facts, fact }) {
  const isDerived = fact?.origin === "schema" || fact?.origin === "plan";
  if (edit !== "gone" || !isDerived) return false;
  return riskOfEmptying(facts) === "replaces" || whenEmpty(facts)?.empty === "fails-at-plan" || facts.some(({ isSetting }) => isSetting);
}
function showsInPlan({ loss, edit, facts, fact, isBlock }) {
  if (edit === "empty" || whenEmpty(facts)?.empty === "kept") return true;
  if (isBlock)
    return fact?.origin !== "plan" && !loss.instance.schema?.computedBlocks.has(loss.path);
  const isReadFromSource = fact?.origin === "table" && !fact.evidence?.includes("plan");
  return isReadFromSource && isPlainArgument(loss);
}
function isPlainArgument({ instance: { schema }, path }) {
  if (!schema || schema.otherRelease) return false;
  const member = memberAt(schema, path);
  return member !== void 0 && "type" in member && !member.computed;
}

// src/rules/lists/clearing-messages.ts
function editOf({ now, then }) {
  if (now.state === "empty") return "is now empty";
  if (now.value) return `is now ${term("null")}`;
  if (now.blocks.length > 0)
    return `now has no blocks, because its ${term("dynamic")} block makes none`;
  return then.value ? "is no longer set" : "has lost its last block";
}
function titleOf({ outcome: outcome2 }, names) {
  switch (outcome2) {
    case "unmanaged":
    case "kept":
      return `This will not clear ${names}`;
    case "fails-at-plan":
    case "not-an-argument":
      return `Emptying ${names} this way will fail at plan time`;
    case "fails-at-apply":
      return `Emptying ${names} will fail during apply`;
    case "allows-all":
      return `Emptying ${names} allows everything`;
    case "handed-over":
      return `The old ${names} will stay after this hand-over`;
    case "unfamiliar":
      return `Check that this clears ${names}`;
  }
}
function mechanismOf({ outcome: outcome2, successor }) {
  switch (outcome2) {
    case "unmanaged":
      return 'The provider takes that as "stop managing it", not "empty it", so the plan shows no change to it and nothing is removed.';
    case "kept":
      return "Apply reports success, but nothing is removed.";
    case "fails-at-plan":
      return "The provider refuses that, so the plan fails.";
    case "not-an-argument":
      return 'This is a block and not an argument, so the plan fails with "Unsupported argument".';
    case "fails-at-apply":
      return "The plan passes, and apply fails.";
    case "allows-all":
      return "Here that lifts the restriction; it does not deny access.";
    case "handed-over":
      return `${code(successor?.resource.address ?? "")} takes over, but nothing deletes the old elements, and creating one of them again may fail as a duplicate.`;
    case "unfamiliar":
      return "Nothing is known of this resource type. Some providers keep the old elements, some fail during apply, and to some an empty list means everything.";
  }
}
function consequenceOf(verdict2) {
  const { outcome: outcome2, fact } = verdict2;
  const caveat = fact?.otherRelease ? "This was seen on another major version of the provider." : void 0;
  return [mechanismOf(verdict2), outcome2 === "not-an-argument" ? void 0 : fact?.effect, caveat].filter(Boolean).join(" ");
}
function howToWrite(emptyForm2, { path, now }) {
  if (now.blocks.length > 0) {
    const loop = term(`${lastStep(path)} = [for \u2026]`);
    return `Replace the ${term("dynamic")} block by an argument, ${loop}: as ${term("[]")}, that does clear it.`;
  }
  if (now.value)
    return `Pass the empty value on in place of ${term("null")}: ${term(emptyForm2)} does clear it.`;
  return `Write ${term(emptyForm2)}, which does clear it.`;
}
function cureOf(verdict2) {
  const { outcome: outcome2, fact, emptyForm: emptyForm2, loss } = verdict2;
  const argument = emptyArgument(loss.instance.schema, loss.path);
  if (outcome2 === "handed-over") {
    const caution = argument === void 0 ? "" : ` Do not write ${term(argument)}: it would fight the new resources.`;
    return `Import the elements that should stay, and delete the others outside Terraform.${caution}`;
  }
  if (outcome2 === "unfamiliar") {
    return `See that the plan shows the elements going. After apply, look at the real object and plan again: it should be empty, and no more open than before. ${term("--provider-schema")} and ${term("--provider-facts")} can tell planahead about this provider.`;
  }
  if (fact?.cure !== void 0) return fact.cure;
  if (outcome2 === "allows-all")
    return `Keep at least one element, or remove the rule. If everything is meant, ${howToWaive("empty-list-allows-all")}.`;
  if (emptyForm2 !== void 0) return howToWrite(emptyForm2, loss);
  return cureWithoutEmptyForm(verdict2, argument);
}
function cureWithoutEmptyForm({ outcome: outcome2, fact, risk }, argument) {
  if (outcome2 === "unmanaged" && risk === "untried" && argument !== void 0) {
    return `${term(argument)} may clear it. Check the plan before you apply that: on some resources it forces a replacement.`;
  }
  if (outcome2 === "not-an-argument" && (fact?.gone ?? "cleared") === "cleared")
    return "Remove the argument: with no blocks, it is cleared.";
  if (outcome2 === "fails-at-plan" || outcome2 === "fails-at-apply")
    return "Keep at least one element, or remove the block or the resource that needs them.";
  const obstacle = risk === "replaces" ? "Emptying it would replace the resource." : "No way to empty it from the configuration is known.";
  return `${obstacle} Name the elements that should remain, or remove the old ones outside Terraform.`;
}

// src/rules/lists/emptied-lists.ts
var ruleOf = ({ outcome: outcome2 }) => outcome2 === "allows-all" ? "empty-list-allows-all" : "list-not-cleared";
function attributeOf({ now, then }) {
  if (now.attribute) return now.attribute;
  const dynamics = now.blocks.filter(({ type }) => type === "dynamic");
  const formerDynamics = then.blocks.filter(({ type }) => type === "dynamic");
  const [first] = then.inner.flatMap(
    (body) => body instanceof BodyInstance && body.block.type === "content" ? [body.block] : []
  );
  if (!first && formerDynamics.length > 0) return void 0;
  const dynamic = dynamics[formerDynamics.findIndex((block3) => first && contains(block3, first))] ?? dynamics[0];
  return dynamic && attributeNamed(dynamic, "for_each");
}
function spanOf(loss) {
  const attribute4 = attributeOf(loss);
  if (attribute4) return attribute4;
  const { block: block3 } = loss.instance.resource;
  const container = blockOf(loss.ancestors);
  const isInside = container !== void 0 && contains(block3, container);
  return { ...headerOf(block3), end: isInside ? container.headerEnd : block3.headerEnd };
}
function traceOf(loss) {
  const { instance, path, now, then, ancestors } = loss;
  const attribute4 = attributeOf(loss);
  const container = ancestors.at(-1);
  const value = now.value ?? (attribute4 && container instanceof BodyInstance ? container.valueOf(attribute4) : void 0);
  const subject = value?.kind === "null" ? term("null") : "empty value";
  const origins = value ? writtenAt(value, `the ${subject} comes from here`) : [];
  const held = then.value ? `was ${describeValue(then.value)}` : `had ${plural(then.inner.length, "block")}`;
  return [
    ...origins.filter(({ span }) => !attribute4 || !contains(attribute4, span)),
    {
      span: spanOf(loss),
      note: `before this change, ${term(path)} of ${code(instance.address)} ${held}`
    }
  ];
}
function placeOf4({ loss, emptyForm: emptyForm2 }) {
  const { path, now, ancestors } = loss;
  return {
    path,
    holder: blockOf(ancestors),
    argument: now.attribute,
    blocks: now.blocks,
    emptyForm: emptyForm2
  };
}
function toFinding4(verdicts6) {
  const [first] = verdicts6;
  const { scope, resource } = first.loss.instance;
  const byPath = [
    ...new Map(verdicts6.toReversed().map((verdict2) => [verdict2.loss.path, verdict2])).values()
  ].reverse();
  const instances = listed(
    distinct(verdicts6.map(({ loss }) => loss.instance.body.name)).map((name) => code(name))
  );
  const consequences = [...groupBy(byPath, consequenceOf)].map(([consequence, alike]) => {
    const edits = alike.map(({ loss }) => `${term(loss.path)} ${editOf(loss)}`);
    return `In ${instances}, ${listed(edits)}. ${consequence}`;
  });
  const withFirstOutcome = byPath.filter(({ outcome: outcome2 }) => outcome2 === first.outcome);
  return {
    rule: ruleOf(first),
    severity: first.severity,
    span: spanOf(first.loss),
    title: titleOf(first, listed(withFirstOutcome.map(({ loss }) => term(loss.path)))),
    explanation: consequences.join(" "),
    advice: distinct(byPath.map(cureOf)).join(" "),
    trace: byPath.flatMap(({ loss }) => traceOf(loss)),
    address: `${blockAddress(resource.block)}.${first.loss.path}`,
    causes: [first.outcome],
    culprit: first.loss.now.value?.origin,
    scope,
    attribute: attributeOf(first.loss),
    block: resource.block,
    evidence: { block: resource.block, lists: byPath.map(placeOf4) }
  };
}
function findEmptiedLists(change) {
  const { diff: diff2 } = change;
  const handovers = new Handovers(diff2.head);
  const verdicts6 = [...lossesIn(change)].flatMap((loss) => verdictOn(loss, diff2, handovers) ?? []);
  verdicts6.sort((a, b) => rankOf(a.severity) - rankOf(b.severity));
  const byPlace2 = groupBy(verdicts6, (verdict2) => {
    const { file, start } = spanOf(verdict2.loss);
    return JSON.stringify([ruleOf(verdict2), verdict2.loss.instance.scope.path, file.path, start]);
  });
  return [...byPlace2.values()].map(toFinding4);
}

// src/rules/lists/empty-list-allows-all.ts
var emptyListAllowsAll = {
  id: "empty-list-allows-all",
  summary: "An emptied list means everything",
  inChange: findEmptiedLists
};

// src/rules/lists/list-not-cleared.ts
var listNotCleared = {
  id: "list-not-cleared",
  summary: "An edit meant to empty a collection will not empty it",
  inChange: findEmptiedLists,
  loadFixes: async () => (await import("./emptied-lists-TZMYSN6R.js")).emptiedListFixes
};

// src/rules/lists/placeholder-search.ts
var searchedParts = /* @__PURE__ */ new WeakMap();
function searchedPartsOf(block3) {
  return memo(searchedParts, block3, () => selectParts(block3));
}
function selectParts(block3) {
  const attributes = block3.attributes.filter(
    ({ name, value }) => !META_ARGUMENTS2.has(name) && name !== "providers" && mayHoldPlaceholder(name, value)
  );
  const blocks = block3.blocks.filter(
    (inner) => !META_BLOCKS.has(nestedType(inner)) && isWorthSearching(inner)
  );
  return { attributes, blockTypes: [...new Set(blocks.map(nestedType))] };
}
function isWorthSearching(block3) {
  const { attributes, blockTypes } = searchedPartsOf(block3);
  return attributes.length > 0 || blockTypes.length > 0;
}
var DEEPEST_OBJECT = 8;
function placeholderListsInValue(list2, place) {
  const placeholders = placeholdersIn(list2);
  const items = isSequence(list2) ? list2.items : [list2];
  const objects = place.ancestors.length > DEEPEST_OBJECT ? [] : items.filter(isMapping);
  const deeper = objects.flatMap(
    (object3) => [...object3.entries].flatMap(
      ([name, value]) => isSequence(value) || isMapping(value) || value.kind === "opaque" ? placeholderListsInValue(value, {
        ...place,
        path: `${place.path}.${name}`,
        ancestors: [...place.ancestors, { object: object3, attribute: place.attribute }]
      }) : []
    )
  );
  return placeholders.length > 0 ? [{ ...place, list: list2, placeholders }, ...deeper] : deeper;
}
function placeholderListsIn(body, prefix = "", outer = [], isCertain3 = true) {
  const { attributes, blockTypes } = searchedPartsOf(body.block);
  const ancestors = [...outer, body];
  return [
    ...attributes.flatMap(
      (attribute4) => placeholderListsInValue(body.valueOf(attribute4), {
        path: prefix + attribute4.name,
        ancestors,
        attribute: attribute4,
        isCertain: isCertain3
      })
    ),
    ...blockTypes.flatMap((type) => {
      const { bodies, possible } = body.blocks(type);
      return [...bodies, ...possible].flatMap(
        (inner, at) => placeholderListsIn(inner, `${prefix}${type}.`, ancestors, isCertain3 && at < bodies.length)
      );
    })
  ];
}
var isOnlyPlaceholders = ({ list: list2, placeholders }) => isSequence(list2) && list2.items.length === placeholders.length;

// src/rules/lists/empty-split.ts
var EMPTY_SPLIT_NOTE = `Splitting an empty string gives ${term('[""]')}, not ${term("[]")}.`;
var isEmptyString = (value) => value.kind === "string" && value.value === "";
function splitsBehind(scope, attribute4) {
  const splits = [];
  for (const source of upstreamOf(scope, [attribute4])) {
    if (source.named.length > 0) break;
    walk(source.attribute.value, (call2) => {
      const text = call2.kind === "call" && call2.name === "split" ? call2.args[1] : void 0;
      if (text) splits.push({ call: call2, text: source.scope.inspect(text) });
    });
  }
  return splits;
}
function splitTrace(scope, attribute4) {
  const split = splitsBehind(scope, attribute4).find(({ text }) => isEmptyString(text));
  if (!split) return [];
  return [
    ...writtenAt(split.text, "the empty string comes from here"),
    { span: split.call, note: `${term("split")} makes one blank element of it` }
  ];
}
function hasOnlyBlankInstance({ scope, block: block3, repetition }) {
  const { mode, attribute: attribute4, value, verdict: verdict2 } = repetition;
  if (verdict2.kind !== "known" || scope.expansion(block3).instances.length !== 1) return false;
  if (isMapping(value)) return value.entries.has("");
  const measured = mode === "count" ? measuredBy(attribute4.value, scope) : void 0;
  const list2 = measured ? scope.inspect(measured) : value;
  const [only, ...others] = isSequence(list2) ? elementsOf(list2) : [];
  return only !== void 0 && others.length === 0 && isEmptyString(only) && !only.origin;
}
var usesElement = (block3) => allAttributes(block3).some(
  ({ value }) => someExpression(value, (it) => it.kind === "variable" && ["count", "each"].includes(it.name))
);
function blankInstanceIn(repeated) {
  const { scope, block: block3, repetition } = repeated;
  if (!hasOnlyBlankInstance(repeated) || !usesElement(block3)) return [];
  if (undecidedCalls(scope).length > 0) return [];
  const { attribute: attribute4, mode } = repetition;
  const trace = splitTrace(scope, attribute4);
  if (trace.length === 0) return [];
  return [
    {
      rule: "list-placeholder",
      severity: "warning",
      span: attribute4,
      title: `This ${term(mode)} makes one instance out of an empty string`,
      explanation: `${EMPTY_SPLIT_NOTE} So ${code(blockAddress(block3))} has one instance, whose element is blank.`,
      advice: `Write ${term("compact(split(\u2026))")} wherever the text is split, or make it a list.`,
      trace,
      address: `${blockAddress(block3)}.${mode}`,
      causes: ["blank"],
      culprit: trace[0]?.span,
      scope,
      attribute: attribute4,
      block: block3
    }
  ];
}

// src/rules/lists/placeholder-messages.ts
var CONSEQUENCES = {
  "fails-at-plan": "The provider refuses it, so the plan fails.",
  "fails-at-apply": "The plan passes, and apply fails.",
  "passes-plan": "The plan passes with it in the list, and apply sends it to the service as if it were a real element.",
  unchecked: "Expect the provider or the service to refuse it, at plan time or during apply.",
  unfamiliar: "There is no schema for this resource. Unless its provider gives the word a meaning, it will refuse it."
};
var HIDDEN_BY_IGNORING = `The provider refuses it. ${term("ignore_changes")} hides that while the object exists, but the plan that creates it fails.`;
var MAY_NOT_EXIST = "That holds only where this block has an instance, which could not be worked out.";
function adviceOn2(found, { kind, value }, facts) {
  const written2 = unwrap(found.attribute.value);
  const isElement = written2.kind === "tuple" && written2.items.some((item2) => item2 === value.origin);
  const drop = isElement || kind === "word" ? "Take it out of the list." : `Leave it out where the list is made, or drop it with ${term("compact(\u2026)")}.`;
  if (!isOnlyPlaceholders(found)) return drop;
  const fact = whenEmpty(facts);
  if (riskOfEmptying(facts) === "replaces")
    return `Name a real element, or leave the argument out: ${term("[]")} would replace the resource.`;
  if (!fact || fact.empty === "cleared") return `${drop} An empty list is written ${term("[]")}.`;
  const cure = fact.cure ?? "Name at least one real element, or remove the block or the resource that needs them.";
  return ["Emptying the list is no cure here.", fact.effect, cure].filter(Boolean).join(" ");
}
function conditionsOf(condition) {
  if (!condition) return [];
  const [test, result] = condition;
  return [`${test.origin ? quote(test.origin, 60) : "its condition"} is ${result}`];
}
function describePlaceholder(scope, block3, found, { kind, value, condition }, consequence) {
  const { path, attribute: attribute4 } = found;
  const literal2 = kind === "null" ? "null" : '""';
  const shown = kind === "word" ? describeValue(value) : code(literal2);
  const isComputed = kind === "blank" && !value.origin;
  const split = isComputed && splitsBehind(scope, attribute4).length > 0 ? ` ${EMPTY_SPLIT_NOTE}` : "";
  const steps = isComputed ? splitTrace(scope, attribute4) : writtenAt(value, `the ${shown} comes from here`);
  const trace = steps.filter(({ span }) => !contains(attribute4, span));
  return {
    rule: "list-placeholder",
    span: attribute4,
    title: isOnlyPlaceholders(found) ? `A list that holds ${shown} is not empty` : `This list holds ${shown} among its elements`,
    explanation: `${term(path)} holds ${shown}, which counts as an element.${split} ${consequence}` + onlyWhen(conditionsOf(condition)),
    trace,
    culprit: trace[0]?.span,
    address: `${blockAddress(block3)}.${path}`,
    causes: [kind],
    scope,
    attribute: attribute4
  };
}

// src/rules/lists/placeholder-outcome.ts
function isOutOfPlace({ kind, value }, resourceType, name) {
  if (kind === "word")
    return value.kind === "string" && refusesWord(resourceType, name, value.value);
  return namesThings(name) || name === "resources" && resourceType === "aws_iam_policy_document";
}
function outcomeOfText(placeholder, { schema, resource }, name) {
  if (!isOutOfPlace(placeholder, resource.type, name)) return void 0;
  return placeholder.kind === "word" && !schema ? "unfamiliar" : "unchecked";
}
function outcomeOf2(instance, { path, ancestors }, placeholder, fact) {
  const { schema } = instance;
  const known = fact?.placeholders?.[placeholder.kind];
  if (known) return known === "legal" ? void 0 : known;
  const type = schema && typeAt(schema, path);
  if (type && !isSequenceType(type)) return void 0;
  const name = lastStep(path);
  if (placeholder.kind !== "null") return outcomeOfText(placeholder, instance, name);
  if (type) return schema.legacySdk ? "fails-at-plan" : "unchecked";
  return blockOf(ancestors) || namesThings(name) ? "unchecked" : void 0;
}
function isLikely(instance, { attribute: attribute4, isCertain: isCertain3 }, { condition, value: { origin } }) {
  if (!condition) return true;
  const ownAttributes = [attribute4, ...instance.scope.module.locals.values()];
  const isSpeltOut = !!origin && ownAttributes.some((written2) => contains(written2, origin));
  return isSpeltOut && isCertain3 && instance.resource.mode === "managed" && certainlyExists(instance);
}

// src/rules/lists/list-placeholder.ts
function evidenceOf({ schema }, found, { kind }, facts) {
  const { path, ancestors, attribute: attribute4, placeholders } = found;
  const isEmptyHarmful = whenEmpty(facts)?.empty !== "cleared" || riskOfEmptying(facts) === "replaces";
  return {
    list: {
      path,
      holder: blockOf(ancestors),
      argument: attribute4,
      blocks: [],
      emptyForm: emptyForm(facts, schema, path)
    },
    elements: placeholders.filter((it) => it.kind === kind).map(({ value }) => value),
    leavesFault: isOnlyPlaceholders(found) && isEmptyHarmful
  };
}
function severityOf(outcome2, isCertain3) {
  return isCertain3 && outcome2.startsWith("fails") ? "error" : "warning";
}
function severityOfWord(found, { value }, former) {
  const members = former ? membersAt(former.body, found.path.split(".")) : [];
  const before = members.flatMap((member) => member.value ? elementsOf(member.value) : []);
  const wereReal = before.length > 0 && before.every((it) => placeholderKind(it) === void 0);
  if (wereReal && isOnlyPlaceholders(found)) return "warning";
  return meansAnything(value) ? void 0 : "notice";
}
function findingFor(instance, found, placeholder, facts, former) {
  const fact = facts.find((it) => it.placeholders?.[placeholder.kind]);
  const outcome2 = outcomeOf2(instance, found, placeholder, fact);
  const isIgnored2 = ignoresChangesTo(instance, found.path);
  if (!outcome2 || isIgnored2 && outcome2 !== "fails-at-plan") return void 0;
  const isCertain3 = found.isCertain && certainlyExists(instance) && !placeholder.condition && !fact?.otherRelease;
  const severity = outcome2 === "unfamiliar" ? severityOfWord(found, placeholder, former) : severityOf(outcome2, isCertain3);
  if (!severity) return void 0;
  const effect = isIgnored2 ? HIDDEN_BY_IGNORING : CONSEQUENCES[outcome2];
  const consequence = certainlyExists(instance) ? effect : `${effect} ${MAY_NOT_EXIST}`;
  const { block: block3 } = instance.resource;
  return {
    ...describePlaceholder(instance.scope, block3, found, placeholder, consequence),
    severity: isIgnored2 ? "notice" : severity,
    advice: adviceOn2(found, placeholder, facts),
    block: block3,
    evidence: evidenceOf(instance, found, placeholder, facts)
  };
}
function inResource(instance, former) {
  return placeholderListsIn(instance.body).flatMap((found) => {
    const facts = factsAbout(instance, found.path, found.ancestors);
    const likely = found.placeholders.filter((it) => isLikely(instance, found, it));
    const firstOfEachKind = new Map(likely.reverse().map((it) => [it.kind, it]));
    return [...firstOfEachKind.values()].flatMap(
      (placeholder) => findingFor(instance, found, placeholder, facts, former) ?? []
    );
  });
}
var isSwitchedOff = (call2) => ["create", "enabled"].map((name) => call2.argument(name)).some((value) => value?.kind === "bool" && !value.value);
function inUnreadCall(scope, { block: block3, address }) {
  const bodies = scope.expansion(block3).instances.map((instance) => bodyOfInstance(scope, block3, instance, address));
  return bodies.flatMap((body) => isSwitchedOff(body) ? [] : placeholderListsIn(body)).flatMap((found) => {
    const [placeholder] = found.placeholders;
    if (!placeholder || placeholder.kind === "word" || placeholder.condition) return [];
    if (!isOnlyPlaceholders(found) || !namesThings(lastStep(found.path))) return [];
    const consequence = `${code(address)} could not be read. Unless it filters the list, its provider or the service will refuse the element.`;
    return [
      {
        ...describePlaceholder(scope, block3, found, placeholder, consequence),
        severity: "notice",
        advice: adviceOn2(found, placeholder, [])
      }
    ];
  });
}
function* findingsIn(scope) {
  const { resources, calls } = scope.module;
  const isWanted = (block3) => scope.plan.isInFocus(block3) && isWorthSearching(block3);
  for (const resource of resources.values())
    if (isWanted(resource.block))
      yield* scope.instancesOf(resource).flatMap((it) => inResource(it));
  for (const call2 of calls.values()) {
    if (typeof scope.plan.inputs.configuration.targets.get(call2) !== "object" && isWanted(call2.block))
      yield* inUnreadCall(scope, call2);
  }
}
function* replacingWords({ diff: diff2 }) {
  const plan = diff2.head;
  for (const scope of scopesInFocus(plan)) {
    const unfamiliar2 = [...scope.module.resources.values()].filter(
      (it) => plan.isInFocus(it.block) && isWorthSearching(it.block) && !schemaOf(it, scope)
    );
    for (const instance of unfamiliar2.flatMap((resource) => scope.instancesOf(resource))) {
      if (placeholderListsIn(instance.body).length === 0) continue;
      const former = diff2.predecessorOf(instance);
      if (typeof former !== "object") continue;
      const known = inResource(instance).filter(({ severity }) => severity !== "notice");
      yield* inResource(instance, former).filter(
        ({ severity, span }) => severity === "warning" && !known.some((it) => it.span === span)
      );
    }
  }
}
var listPlaceholder = {
  id: "list-placeholder",
  summary: "A placeholder element stands for an empty list",
  loadFixes: async () => (await import("./placeholders-6R3EO3DV.js")).placeholderFixes,
  inPlan({ plan }) {
    const findings = scopesInFocus(plan).flatMap((scope) => [...findingsIn(scope)]).sort((a, b) => rankOf(a.severity) - rankOf(b.severity));
    const mostSevere = distinctBy(
      findings,
      ({ scope, span }) => JSON.stringify([scope?.path, span.file.path, span.start])
    );
    const inRepetitions = repeatedBlocks(plan).flatMap(
      (sites) => sites.flatMap(blankInstanceIn).slice(0, 1)
    );
    return [...mostSevere, ...inRepetitions];
  },
  inChange: replacingWords
};

// src/rules/moves/rename.ts
function placed2({ scope, resource, instance, address }) {
  return { scope, block: resource.block, instance, address };
}
function pathTo(end) {
  const calls = end.scope.callers.map(({ scope, call: call2, instance }) => ({
    scope,
    block: call2.block,
    instance,
    address: scope.prefix + call2.address + instance.suffix
  }));
  return [...calls, end];
}
function addressOfBlock({ address, instance }) {
  return address.slice(0, address.length - instance.suffix.length);
}

// src/rules/moves/needed-moves.ts
function neededMoves(diff2, renames, depth) {
  const byTarget = groupBy(renames, ({ to }) => pathTo(to)[depth]?.address);
  const instanceMoves = [...byTarget.values()].flatMap(
    (group) => moveOfModule(diff2, group, depth) ?? group.map((it) => moveOfInstance(diff2, it))
  );
  const [first] = instanceMoves;
  if (!first || instanceMoves.some(({ isAmbiguous }) => isAmbiguous)) return void 0;
  const moves = instanceMoves.map((move) => widened(diff2, move));
  if (moves.some(({ to }) => isTargetOfAnother(diff2, to))) return void 0;
  const path = pathTo(first.to);
  const blockDepth = moves.reduce((least, move) => Math.min(least, depthOfMovedBlock(move)), depth);
  const relative4 = moves.map(({ from, to }) => ({
    from: addressFrom(stepsOf(from).slice(blockDepth)),
    to: addressFrom(stepsOf(to).slice(blockDepth))
  }));
  if (relative4.some(({ from, to }) => hasOpaqueKey(from + to))) return void 0;
  const distinct2 = new Map(relative4.map((move) => [`${move.from} ${move.to}`, move]));
  return {
    below: (path[blockDepth] ?? first.to).block,
    moves: [...distinct2.values()],
    mayStillReplace: renames.some(({ changed }) => changed.length > 0)
  };
}
function afterMoves({ head }, address) {
  return movedAddresses(head.inputs.configuration, address, "forward").at(-1) ?? address;
}
function moveOfInstance(diff2, { from, to, isAmbiguous }) {
  return { from: afterMoves(diff2, from.address), to, isAmbiguous };
}
function moveOfModule(diff2, renames, depth) {
  const [first] = renames;
  const call2 = first && pathTo(first.to).slice(0, -1)[depth];
  if (!call2) return void 0;
  const origins = renames.map(({ from, to }) => {
    const inside = to.address.slice(call2.address.length);
    return from.address.endsWith(inside) ? from.address.slice(0, -inside.length) : void 0;
  });
  const [origin] = origins;
  if (origin === void 0 || origins.some((it) => it !== origin) || !diff2.isGone(origin))
    return void 0;
  const isAmbiguous = renames.every((rename) => rename.isAmbiguous);
  return { from: afterMoves(diff2, origin), to: call2, isAmbiguous };
}
function widened({ base, head }, { from, to }) {
  const { suffix } = to.instance;
  const whole = { from: from.slice(0, from.length - suffix.length), to: addressOfBlock(to) };
  const keepsKey = stepsOf(from).at(-1)?.suffix === suffix;
  const isRenamed = keepsKey && !blockAt(head, whole.from) && !blockAt(base, whole.to);
  return isRenamed ? whole : { from, to: to.address };
}
function isTargetOfAnother({ head }, address) {
  const steps = stepsOf(address);
  return modulesAlong(head.inputs.configuration, steps).some(
    (module, depth) => movesOf(module).backward.has(addressFrom(steps.slice(depth)))
  );
}
function depthOfMovedBlock({ from, to }) {
  const fromSteps = stepsOf(from);
  const toSteps = stepsOf(to);
  const calls = toSteps.slice(0, Math.min(fromSteps.length, toSteps.length) - 1);
  const firstDifference = calls.findIndex(
    ({ name, suffix }, at) => name !== fromSteps[at]?.name || suffix !== fromSteps[at].suffix
  );
  const depth = firstDifference < 0 ? calls.length : firstDifference;
  const written2 = [...fromSteps.slice(depth), ...toSteps.slice(depth)];
  return written2.some(({ suffix }) => suffix.startsWith('["')) ? 0 : depth;
}

// src/rules/moves/renamed-calls.ts
var MOST_CALLS = 300;
var NOT_INPUTS = /* @__PURE__ */ new Set(["source", "version", "providers"]);
var NAMING_INPUT = /^(name|bucket|identifier)$|_(name|identifier)$/;
function changedCalls(diff2) {
  const { head, base } = diff2;
  const moves = scopesInFocus(head).flatMap(
    ({ module, prefix }) => [...movesOf(module).forward].map(([from, to]) => ({ from: prefix + from, to: prefix + to }))
  );
  const isAdded = (address) => diff2.isNew(address) && !moves.some(({ to }) => to.startsWith(`${address}.`));
  const isDestroyed = (address) => diff2.isGone(address) && !diff2.isForgotten({ address }) && !moves.some(({ from }) => from.startsWith(`${address}.`));
  return { added: unreadCalls(head, isAdded), gone: unreadCalls(base, isDestroyed) };
}
function unreadCalls(plan, isWanted) {
  const calls = scopesInFocus(plan).flatMap(
    (scope) => [...scope.module.calls.values()].flatMap((call2) => {
      const { block: block3 } = call2;
      if (!plan.isInFocus(block3) || typeof plan.inputs.configuration.targets.get(call2) === "object")
        return [];
      const source = (stringAttribute(block3, "source") ?? "").replace(/\?.*/, "");
      return scope.expansion(block3).instances.map((instance) => {
        const body = bodyOfInstance(scope, block3, instance, call2.address);
        return { scope, block: block3, instance, address: scope.prefix + body.name, body, source };
      });
    })
  );
  return calls.filter(({ address }) => isWanted(address)).slice(0, MOST_CALLS);
}
function renameOf(from, to, isAmbiguous, changed = []) {
  return {
    from,
    to,
    sharedBy: "inputs",
    holdsData: false,
    isImported: false,
    isAmbiguous,
    changed
  };
}
function renamedCalls(diff2, added, gone) {
  const pairs = gone.flatMap(
    (from) => added.filter(({ source }) => source === from.source).map((to) => ({ from, to, likeness: likenessOf(diff2, to, from) }))
  ).filter(({ likeness }) => likeness > 0).sort((a, b) => b.likeness - a.likeness);
  const taken = /* @__PURE__ */ new Set();
  return pairs.flatMap(({ from, to, likeness }) => {
    if (taken.has(from) || taken.has(to)) return [];
    taken.add(from).add(to);
    const equals2 = pairs.filter(
      (it) => it.likeness === likeness && (it.from === from || it.to === to)
    );
    return [renameOf(from, to, equals2.length > 1, changedInputs(diff2, to, from))];
  });
}
function inputsOfEither(call2, former) {
  return namesInEither({ now: call2.body, then: former.body }).filter((it) => !NOT_INPUTS.has(it));
}
function changedInputs(diff2, call2, former) {
  const bodies = { now: call2.body, then: former.body };
  return inputsOfEither(call2, former).filter((name) => diff2.compareMember(bodies, name) !== "same");
}
function likenessOf(diff2, call2, former) {
  const inputs = inputsOfEither(call2, former);
  const changed = changedInputs(diff2, call2, former);
  const share = inputs.length === 0 ? 1 : 1 - changed.length / inputs.length;
  const isSameBlock = addressOfBlock(call2) === addressOfBlock(former);
  const gainsOrLosesCount = isSameBlock && call2.instance.suffix + former.instance.suffix === "[0]";
  if (gainsOrLosesCount) return 2 + share;
  if (changed.length === 0) return isSameBlock ? 2 : 1;
  if (isSameBlock || changed.some((name) => NAMING_INPUT.test(name))) return 0;
  if (inputs.some((name) => NAMING_INPUT.test(name))) return share;
  return call2.scope.prefix === former.scope.prefix && share >= 0.5 ? share : 0;
}
function movedIntoCalls({ headValues, baseValues }, added, destroyed) {
  return destroyed.flatMap((former) => {
    const call2 = added.find((it) => makesSameObject(it, headValues, former, baseValues));
    return call2 ? [renameOf(placed2(former), call2, true)] : [];
  });
}
function movedOutOfCalls({ headValues, baseValues }, created, gone) {
  return created.flatMap((instance) => {
    const call2 = gone.find((it) => makesSameObject(it, baseValues, instance, headValues));
    return call2 ? [renameOf(call2, placed2(instance), true)] : [];
  });
}
function makesSameObject({ body, source }, callValues, instance, instanceValues) {
  const [identity2] = holdsData(instance) ? identitiesOf(instance) : [];
  if (!identity2) return false;
  const name = hashOf(instanceValues.of(identity2.name));
  const [, ...typeWords] = instance.resource.type.split("_");
  const isAboutType = source.split(/[^a-z\d]+/i).some((word) => typeWords.includes(word));
  return memberNames(body).filter((input) => NAMING_INPUT.test(input)).filter((input) => isAboutType || input !== "name" && input === identity2.fact.name).some((input) => hashOf(callValues.member(body, input, void 0)) === name);
}

// src/rules/moves/replacement.ts
function isReplacedAnyway(diff2, instance, former) {
  if (diff2.replacingChanges(instance, former).some(({ isCertain: isCertain3 }) => isCertain3)) return true;
  return (instance.schema?.likelyReplacedBy ?? []).some((path) => {
    if (ignoresChangesTo(instance, path)) return false;
    const now = argumentAt(instance, path, diff2.headValues);
    const then = argumentAt(former, path, diff2.baseValues);
    return now !== void 0 && then !== void 0 && compareValues(now, then) === "different";
  });
}
function argumentAt({ body, schema }, path, values) {
  const [outermost = "", ...names] = path.split(".");
  let value = values.member(body, outermost, schema);
  for (const name of names) {
    const [block3, ...others] = isSequence(value) ? value.items : [value];
    const inner = block3 && isMapping(block3) ? block3.entries.get(name) : void 0;
    if (!inner || others.length > 0) return void 0;
    value = inner;
  }
  const converted = convert(value, (schema && typeAt(schema, path)) ?? ANY);
  return converted.kind === "null" || converted.kind === "error" ? void 0 : converted;
}

// src/rules/moves/renamed-resources.ts
var MOST_ALIKE = 500;
function renamedResources({ base, head }, created, destroyed) {
  const types = new Set(created.map(({ resource }) => resource.type));
  const candidates = destroyed.filter(({ resource }) => types.has(resource.type));
  const matcher = new Matcher(base, head, candidates);
  return created.flatMap((instance) => matcher.renameTo(instance) ?? []);
}
var Matcher = class {
  /** It takes each match for a move, so that what refers to a renamed object can match too. */
  #diff;
  #types;
  #destroyedByKey;
  #matches = /* @__PURE__ */ new Map();
  #taken = /* @__PURE__ */ new Set();
  constructor(base, head, destroyed) {
    this.#diff = new PlanDiff(base, head, (instance) => this.#matchOf(instance)?.former);
    this.#types = new Set(destroyed.map(({ resource }) => resource.type));
    this.#destroyedByKey = groupBy(destroyed, (it) => keyOf2(it, this.#diff.baseValues).text);
  }
  renameTo(instance) {
    const match = this.#matchOf(instance);
    if (!match) return void 0;
    const changed = this.#diff.changes(instance, match.former).map(({ name }) => name);
    return { ...match.rename, changed };
  }
  #matchOf(instance) {
    if (!this.#types.has(instance.resource.type)) return void 0;
    return memo(this.#matches, instance, () => {
      this.#matches.set(instance, void 0);
      return this.#match(instance);
    });
  }
  #match(instance) {
    const { sharedBy, text } = keyOf2(instance, this.#diff.headValues);
    const alike = this.#destroyedByKey.get(text) ?? [];
    if (alike.length > MOST_ALIKE) return void 0;
    const candidates = closest(instance, alike).filter(
      (former2) => sharedBy === "name" || !belongsToAnother(instance, former2)
    );
    const former = candidates.find((it) => !this.#taken.has(it));
    if (!former) return void 0;
    if (isReplacedAnyway(this.#diff, instance, former)) return void 0;
    this.#taken.add(former);
    const rename = {
      from: placed2(former),
      to: placed2(instance),
      sharedBy,
      holdsData: holdsData(instance),
      isImported: isImported(instance),
      isAmbiguous: candidates.length > 1
    };
    return { former, rename };
  }
};
function keyOf2(instance, values) {
  const { resource, body, schema } = instance;
  const textOf3 = (value) => identityOf(values.of(value));
  const [identity2] = identitiesOf(instance, textOf3);
  if (identity2) return { sharedBy: "name", text: `${resource.type} ${identity2.key}` };
  const location = `${resource.type} ${locationOf(instance, textOf3)}`;
  if (identityFactsOf(instance).length > 0 || !hasFixedName(instance))
    return { sharedBy: "arguments", text: `${location} ${hashOf(values.body(body, schema))}` };
  const fixed = [...schema?.replacedBy ?? []].sort();
  const hashes = fixed.map((name) => hashOf(values.member(body, name, schema)));
  return { sharedBy: "name", text: `${location} ${hashes.join()}` };
}
function hasFixedName({ schema, body }) {
  return schema?.replacedBy.has("name") === true && body.argument("name")?.kind === "string";
}
function closest(instance, candidates) {
  const likeness = ({ scope, resource, instance: { suffix } }) => [
    resource.address === instance.resource.address,
    suffix === instance.instance.suffix,
    scope.path === instance.scope.path,
    scope.caller?.instance.suffix === instance.scope.caller?.instance.suffix
  ].filter(Boolean).length;
  const best = Math.max(...candidates.map(likeness));
  return candidates.filter((candidate) => likeness(candidate) === best);
}
function belongsToAnother(instance, former) {
  const underFormerName = instance.address.replace(
    instance.resource.address,
    former.resource.address
  );
  if (underFormerName === former.address) return false;
  const agreements = [...instance.scope.module.resources.keys()].flatMap((address) => {
    const now = nameBeside(instance, address);
    const then = nameBeside(former, address);
    return now === void 0 || then === void 0 ? [] : [now === then];
  });
  return agreements.length > 0 && !agreements.includes(true);
}
function nameBeside({ scope, instance }, address) {
  const resource = scope.module.resources.get(address);
  if (resource?.mode !== "managed") return void 0;
  const expansion = scope.expansion(resource.block);
  const sibling = instanceWith(expansion, instance.suffix);
  if (!sibling) return void 0;
  const neighbour = scope.resource(resource, sibling);
  const name = identitiesOf(neighbour)[0]?.name ?? neighbour.body.argument("name");
  const isComparable = name?.kind === "string" || name?.kind === "opaque" && name.operation.kind === "template";
  return isComparable ? identityOf(name) : void 0;
}

// src/rules/moves/missing-moved.ts
var MOST_SHOWN2 = 3;
var EVIDENCE_OF_RENAME = {
  name: "has the same name",
  arguments: "has the same arguments",
  inputs: "seems to be the same"
};
function renamesIn(diff2) {
  const created = diff2.appeared();
  const { added, gone } = changedCalls(diff2);
  if (created.length === 0 && added.length === 0) return [];
  const destroyed = diff2.vanished().filter((former) => !diff2.isForgotten(former));
  const renames = [
    ...renamedResources(diff2, created, destroyed),
    ...renamedCalls(diff2, added, gone)
  ];
  const paired2 = new Set(renames.flatMap(({ from, to }) => [from.address, to.address]));
  const unpaired = (items) => items.filter(({ address }) => !paired2.has(address));
  return [
    ...renames,
    ...movedIntoCalls(diff2, unpaired(added), unpaired(destroyed)),
    ...movedOutOfCalls(diff2, unpaired(created), unpaired(gone))
  ];
}
function newBlockOf(diff2, { to }) {
  const path = pathTo(to).filter(({ scope }) => scope.module.remote === void 0);
  return path.find(({ address }) => diff2.isNew(address)) ?? path.at(-1) ?? to;
}
function findingKeyOf(diff2, rename) {
  const { scope, block: block3 } = newBlockOf(diff2, rename);
  const isWithinModule = rename.from.address.startsWith(scope.prefix);
  return JSON.stringify([
    block3.file.path,
    block3.start,
    isWithinModule ? scope.calls.length : scope.path
  ]);
}
function rekeyedForEach(diff2, { scope, block: block3, address }, renames) {
  const former = formerBlock(scope, blockAddress(block3), diff2.base);
  if (!former || !attributeNamed(former.block, "for_each") || !diff2.isNew(address))
    return void 0;
  const isRekeyed = renames.every(
    ({ from }) => pathTo(from).some((it) => it.block === former.block)
  );
  return isRekeyed ? attributeNamed(block3, "for_each") : void 0;
}
function certainlyExisted({ from }) {
  return pathTo(from).every(
    ({ scope, block: block3 }) => (scope.expansion(block3).repetition?.verdict.kind ?? "known") === "known"
  );
}
var losesData = (rename) => rename.holdsData && certainlyExisted(rename);
function explanationOf(first, renames) {
  const { from, to, sharedBy, isImported: isImported2, holdsData: holdsData2 } = first;
  const ifItExists = certainlyExisted(first) ? "" : ", if it exists,";
  const creates = isImported2 ? "imports" : "creates";
  const sentences = [
    "Terraform knows an object by its address.",
    `The plan destroys ${code(from.address)}${ifItExists} and ${creates} ${code(to.address)},`,
    `which ${EVIDENCE_OF_RENAME[sharedBy]}.`
  ];
  if (isImported2) sentences.push("The import does not stop the real object from being deleted.");
  else if (holdsData2) sentences.push("Its data or identity is lost.");
  if (sharedBy === "inputs")
    sentences.push("The module could not be read, so what it holds is not known.");
  const others = renames.filter((it) => it !== first).map((it) => code(it.from.address));
  if (others.length > 0) sentences.push(`The same goes for ${listed(others, MOST_SHOWN2)}.`);
  return sentences.join(" ");
}
function caveatFor(renames) {
  const names = distinct(renames.flatMap(({ changed }) => changed)).map((name) => term(name));
  if (names.length === 0) return "";
  return ` A move may not be enough: if a change to ${listed(names)} forces replacement, the object is destroyed all the same. Check the plan.`;
}
function adviceFor2({ head }, needed) {
  const otherwise = `If a new object is meant, or the state is moved by hand, ${howToWaive(missingMoved.id)}.`;
  if (!head.inputs.configuration.tool.hasMovedBlocks)
    return `Run ${term("terraform state mv")} before this is applied. ${otherwise}`;
  const [first, ...others] = needed?.moves ?? [];
  if (!first)
    return `Add a ${term("moved")} block from each old address to the new address of the same object. ${otherwise}`;
  const more = others.length > 0 ? `, and ${others.length} more likewise` : "";
  return `Add a ${term("moved")} block from ${code(first.from)} to ${code(first.to)}${more}. ${otherwise}`;
}
function sharedCauseOf({ below, moves }) {
  return JSON.stringify([below.file.path, below.start, moves.map(({ from, to }) => [from, to])]);
}
function toFinding5(diff2, renames) {
  const first = renames.find(losesData) ?? renames.find((it) => it.holdsData) ?? renames[0];
  if (!first) return void 0;
  const place = newBlockOf(diff2, first);
  const { scope, block: block3 } = place;
  const forEach = rekeyedForEach(diff2, place, renames);
  const needed = neededMoves(diff2, renames, scope.calls.length);
  const subject = renames.length === 1 ? code(first.from.address) : plural(renames.length, "object");
  return {
    rule: missingMoved.id,
    severity: losesData(first) ? "warning" : "notice",
    span: forEach ?? headerOf(block3),
    title: `Without a ${term("moved")} block, this change destroys and recreates ${subject}`,
    explanation: explanationOf(first, renames) + caveatFor(renames),
    advice: adviceFor2(diff2, needed),
    trace: [],
    address: blockAddress(block3),
    causes: ["renamed"],
    sharedCause: needed && sharedCauseOf(needed),
    scope,
    attribute: forEach,
    block: block3,
    evidence: needed
  };
}
var missingMoved = {
  id: "missing-moved",
  summary: "A rename without a moved block destroys the object and creates it again",
  loadFixes: async () => (await import("./missing-moved-ALUNIRN4.js")).missingMovedFixes,
  inChange({ diff: diff2 }) {
    const byBlock = groupBy(renamesIn(diff2), (rename) => findingKeyOf(diff2, rename));
    return [...byBlock.values()].flatMap((renames) => toFinding5(diff2, renames) ?? []);
  }
};

// src/eval/fallible-parts.ts
var ENCODERS = /* @__PURE__ */ new Set(["jsonencode", "yamlencode"]);
var SAFE_NAMESPACES = /* @__PURE__ */ new Set(["var", "local", "path", "terraform"]);
var SAFE_NAMES = /* @__PURE__ */ new Set(["key", "value"]);
function fallibleParts(node, names) {
  const parts = [];
  const visit = (part) => {
    const elements = elementsWithin(part);
    if (elements) elements.forEach(visit);
    else if (!cannotFailItself(part, names)) parts.push(part);
  };
  visit(node);
  return parts;
}
function cannotFail(node, names) {
  const elements = elementsWithin(node);
  return elements ? elements.every((it) => cannotFail(it, names)) : cannotFailItself(node, names);
}
function elementsWithin(node) {
  if (node.kind !== "call") return valuesInside(node);
  return ENCODERS.has(node.name) && hasOneArgument(node) ? node.args : void 0;
}
function cannotFailItself(node, names) {
  switch (node.kind) {
    case "literal":
      return true;
    case "wrapped":
      return cannotFail(node.inner, names);
    case "attribute":
      return isSafeReference(node, names);
    case "splat":
      return isSafeSplat(node, names);
    case "call":
    case "binary":
      return isSafeTest(node, names) || hasSafeFallback(node, names);
    case "conditional":
      return isSafeTest(unwrap(node.condition), names) && cannotFail(node.whenTrue, names) && cannotFail(node.whenFalse, names);
    default:
      return false;
  }
}
function isSafeReference(node, names) {
  const { source, name } = node;
  if (source.kind === "variable") {
    if (SAFE_NAMES.has(name)) return true;
    if (SAFE_NAMESPACES.has(source.name)) return !readsIterator(source, names);
  }
  if (resourceAt2(node, names)) return true;
  const resource = resourceAt2(source, names);
  return resource !== void 0 && !repeatingAttribute(resource.block);
}
function isSafeSplat({ source, each }, names) {
  const resource = resourceAt2(source, names);
  if (!resource || !attributeNamed(resource.block, "count")) return false;
  return each.kind === "attribute" && each.source.kind === "splatItem";
}
function resourceAt2(node, names) {
  const resource = names.resources.get(referenceAt(node) ?? "");
  return resource && !readsIterator(node, names) ? resource : void 0;
}
function readsIterator(node, { iterators = [] }) {
  return iterators.some((iterator) => usesName(node, iterator));
}
function isSafeTest(node, names) {
  if (node.kind === "call") return node.name === "can" && hasOneArgument(node);
  if (node.kind !== "binary" || node.operator !== "==" && node.operator !== "!=") return false;
  return cannotFail(node.left, names) && cannotFail(node.right, names);
}
function hasSafeFallback(node, names) {
  if (node.kind !== "call" || node.name !== "try" || node.spread) return false;
  const fallback = node.args.at(-1);
  return fallback !== void 0 && cannotFail(fallback, names);
}
var hasOneArgument = ({ args, spread }) => args.length === 1 && !spread;

// src/eval/fallible-body.ts
var NOT_IN_INSTANCES_OF = {
  module: ["source", "version", "providers"],
  output: ["value", "type"],
  import: ["to"]
};
var bodiesByModule = /* @__PURE__ */ new WeakMap();
function fallibleBodyOf(block3, module) {
  const bodies = memo(bodiesByModule, module, () => /* @__PURE__ */ new Map());
  return memo(bodies, block3, () => {
    const attributes = block3.attributes.filter(
      ({ name }) => !META_ARGUMENTS2.has(name) && !NOT_IN_INSTANCES_OF[block3.type]?.includes(name)
    );
    return reduced({ attributes, blocks: block3.blocks }, module, []);
  });
}
function reduced(top, module, iterators) {
  const names = { resources: module.resources, iterators };
  const varying = ["count", "each", ...iterators];
  const result = { parts: [], dynamics: [] };
  const add = ({ attributes, blocks }) => {
    for (const attribute4 of attributes.filter(isCertainlyArgument)) {
      for (const expression2 of fallibleParts(attribute4.value, names)) {
        const text = textOf(expression2);
        const isInvariant = !varying.some((name) => text.includes(name));
        result.parts.push({ attribute: attribute4, expression: expression2, isInvariant });
      }
    }
    for (const block3 of blocks) {
      if (block3.type === "dynamic") addDynamic(block3);
      else if (!META_BLOCKS.has(block3.type) && block3.type !== "precondition") add(block3);
    }
  };
  const addDynamic = (block3) => {
    const forEach = attributeNamed(block3, "for_each");
    const content = contentOf(block3);
    if (!forEach || !content) return;
    const body = reduced(content, module, [...iterators, iteratorOf(block3)]);
    result.dynamics.push({ block: block3, forEach, content, body });
  };
  add(top);
  return result;
}
function isCertainlyArgument({ file, value }) {
  return !isJson(file) || !someExpression(value, (node) => literalString(node) === "dynamic");
}

// src/eval/body-check.ts
var BodyCheck = class {
  constructor(block3, scope, expanded2) {
    this.block = block3;
    this.scope = scope;
    this.expanded = expanded2;
    const body = fallibleBodyOf(block3, scope.module);
    const variables = this.#variablesOfCallee();
    this.#body = variables ? { ...body, parts: body.parts.filter(({ attribute: attribute4 }) => !variables.has(attribute4.name)) } : body;
  }
  block;
  scope;
  expanded;
  #body;
  /** The parts that no later instance need evaluate. */
  #passed = /* @__PURE__ */ new Set();
  #errors = [];
  /** As in Terraform, each stage runs only if those before it passed. */
  errorsOf(instance) {
    const { block: block3, scope } = this;
    const context = { scope, instance, bindings: void 0 };
    this.#errors = [];
    this.#checkConditions("precondition", () => context);
    if (this.#errors.length > 0) return this.#errors;
    if (block3.type === "output") this.#checkOutput();
    this.#checkBody(this.#body, context);
    if (this.#errors.length === 0)
      this.#checkConditions("postcondition", (check2) => this.#withSelf(check2, instance));
    return this.#errors;
  }
  /** The arguments for these are evaluated as the variables of the called module. */
  #variablesOfCallee() {
    const { block: block3, scope } = this;
    const call2 = block3.type === "module" && scope.module.calls.get(block3.labels[0] ?? "");
    const target = call2 && scope.plan.inputs.configuration.targets.get(call2);
    return typeof target === "object" ? target.variables : void 0;
  }
  #checkOutput() {
    const value = attributeNamed(this.block, "value");
    if (!value || cannotFail(value.value, this.scope.module)) return;
    this.scope.output(this.block.labels[0] ?? "");
    const error2 = this.scope.errors.get(value);
    if (error2) this.#errors.push(error2);
  }
  #checkConditions(type, contextFor) {
    const { isValidation } = this.scope.plan.inputs;
    for (const check2 of checksIn(this.block, type)) {
      const error2 = this.scope.attempt(check2, () => errorOfCheck(check2, contextFor(check2)));
      if (error2 && !(isValidation && error2.fault.kind === "falseCondition"))
        this.#errors.push(error2);
    }
  }
  /** A whole resource is opaque, so `self` gets just the attributes that are read from it. */
  #withSelf(check2, instance) {
    const { block: block3, scope } = this;
    const context = { scope, instance, bindings: void 0 };
    const resource = [...scope.module.resources.values()].find((it) => it.block === block3);
    if (!resource) return context;
    const owner = scope.resource(resource, instance);
    const isSelf = (node) => node.kind === "variable" && node.name === "self";
    const read2 = /* @__PURE__ */ new Map();
    let wholeUses = 0;
    for (const { value } of allAttributes(check2)) {
      walk(value, (node) => {
        if (isSelf(node)) wholeUses++;
        if (node.kind !== "attribute" || !isSelf(node.source)) return;
        wholeUses--;
        read2.set(node.name, owner.attribute(node.name));
      });
    }
    return bind(context, "self", wholeUses > 0 ? owner.whole() : object(read2));
  }
  #checkBody({ parts, dynamics }, context) {
    for (const part of parts) this.#checkPart(part, context);
    for (const dynamic of dynamics) this.#checkDynamic(dynamic, context);
  }
  #checkPart(part, context) {
    if (this.#passed.has(part)) return;
    const value = this.#valueOf(part.expression, part.attribute, context);
    if (part.isInvariant && value?.kind !== "error") this.#passed.add(part);
  }
  #checkDynamic({ block: block3, forEach, content, body }, context) {
    const collection = this.#valueOf(forEach.value, forEach, context);
    if (!collection) return;
    if (collection.kind === "null") this.#errors.push(nullUsed("loop", collection, forEach.value));
    const isOpen = collection.kind === "opaque" && !this.scope.plan.inputs.isValidation;
    if (isOpen && !this.expanded.has(content)) this.expanded.set(content, "possibly");
    const pairs = pairsOf(collection);
    if (pairs.length === 0 || !this.scope.admits(pairs.length, forEach)) return;
    this.expanded.set(content, "certainly");
    for (const pair of pairs) this.#checkBody(body, iterationContext(block3, pair, context));
  }
  #valueOf(expression2, attribute4, context) {
    const value = this.scope.attempt(attribute4, () => evaluate(expression2, context));
    if (value?.kind === "error") this.#errors.push(value);
    return value;
  }
};

// src/eval/plan.ts
import { AsyncLocalStorage } from "node:async_hooks";
var planObservers = new AsyncLocalStorage();
var Plan = class _Plan {
  constructor(inputs, parent, assumption) {
    this.inputs = inputs;
    this.parent = parent;
    this.assumed = new Map([
      ...parent?.assumed ?? [],
      ...assumption ? [[assumption.symbol, assumption.value]] : []
    ]);
    this.decoded = parent?.decoded ?? new Map(inputs.deployment.decoded?.map((it) => [it.tree.file, it]));
    this.observe = planObservers.getStore()?.(this);
    this.root = new Scope(this, inputs.configuration.root, void 0);
    this.root.adopt(inputs.deployment.events ?? []);
  }
  inputs;
  parent;
  root;
  scopes = /* @__PURE__ */ new Map();
  decoded;
  /**
   * The events of the expressions being evaluated. A scope takes them over when its value is done.
   */
  pendingEvents = [];
  assumed;
  observe;
  instanceCount = 0;
  #branches = /* @__PURE__ */ new Map();
  #answers = /* @__PURE__ */ new Map();
  /** The same plan with one more assumption. */
  assuming(assumption) {
    return memo(
      this.#branches,
      `${assumption.symbol}=${hashOf(assumption.value)}`,
      () => new _Plan(this.inputs, this, assumption)
    );
  }
  /** Asks a question of this plan only once. */
  answer(question) {
    return memo(this.#answers, question, () => question(this));
  }
  /** What is assumed of an opaque value, or else the value. */
  resolve(value) {
    const assumed = this.assumed.size === 0 ? void 0 : this.assumed.get(hashOf(value));
    const converted = assumed && convert(assumed, value.type);
    return converted && converted.kind !== "error" ? withMarks(converted, ownMarks(value)) : value;
  }
  isInFocus(part) {
    return this.inputs.focus?.has(part) ?? true;
  }
  /** The instances of the module that these calls lead to. */
  scopesAt(calls) {
    return calls.reduce(
      (scopes, call2) => scopes.flatMap((scope) => scope.children(call2)),
      [this.root]
    );
  }
};

// src/eval/valid-blocks.ts
var SHARED_TYPES = /* @__PURE__ */ new Set(["resource", "data", "ephemeral", "output", "locals"]);
var READS_SURROUNDINGS = /\b(path|terraform|tofu|module)\.|(file\w*|abspath)\s*\(/;
var LOCAL_NAME = /\blocal\.([\p{L}\p{N}_-]+)/gu;
var validByModule = /* @__PURE__ */ new WeakMap();
var selfContainedByModule = /* @__PURE__ */ new WeakMap();
function validBlocksOf(scope) {
  const { module, plan } = scope;
  const { tool, surroundings } = plan.answer(visibleToValidation);
  const bySurroundings = memo(validByModule, module, () => /* @__PURE__ */ new Map());
  const validAt = (visible, path) => {
    const byPath = memo(bySurroundings, visible, () => /* @__PURE__ */ new Map());
    return memo(byPath, path, () => /* @__PURE__ */ new Map());
  };
  const here = validAt(surroundings, scope.path);
  if (!scope.caller) return () => here;
  const anywhere = validAt(tool, "");
  return (block3) => {
    const selfContained = memo(selfContainedByModule, module, () => selfContainedBlocks(module));
    return selfContained.has(block3) ? anywhere : here;
  };
}
function visibleToValidation({ inputs }) {
  const { tool, root } = inputs.configuration;
  const { workspace, copiedFolder, mayMakeFiles } = inputs.deployment;
  const name = inputs.opaqueInputs === "workspace" ? void 0 : workspace?.name;
  const toolText = Object.values(tool).join();
  const place = JSON.stringify([root.folder, name, copiedFolder?.folder, mayMakeFiles]);
  return { tool: toolText, surroundings: toolText + place };
}
function selfContainedBlocks(module) {
  if (module.files.some(({ source }) => isOverrideFile(source.path))) return /* @__PURE__ */ new Set();
  const blocks = module.blocks.filter(({ type }) => SHARED_TYPES.has(type));
  const texts = new Map([...blocks, ...module.locals.values()].map((it) => [it, textOf(it)]));
  const readers = /* @__PURE__ */ new Map();
  const dependent = /* @__PURE__ */ new Set();
  for (const [declaration, text] of texts) {
    if (READS_SURROUNDINGS.test(text)) dependent.add(declaration);
    for (const [, name = ""] of text.matchAll(LOCAL_NAME))
      memo(readers, module.locals.get(name), () => []).push(declaration);
  }
  for (const declaration of dependent)
    for (const reader of readers.get(declaration) ?? []) dependent.add(reader);
  return new Set(blocks.filter((block3) => !dependent.has(block3)));
}

// src/eval/validation-risks.ts
var UNIFYING_FUNCTIONS = /* @__PURE__ */ new Set([
  "chunklist",
  "distinct",
  "matchkeys",
  "setintersection",
  "setproduct",
  "setsubtract",
  "setunion",
  "tolist",
  "tomap",
  "toset"
]);
var verdicts5 = /* @__PURE__ */ new WeakMap();
function mayFailOnlyInValidation(block3, { module, caller, plan }) {
  if (!plan.inputs.configuration.tool.hasModelledValidation) return false;
  if (block3.type !== "variable")
    return memo(
      verdicts5,
      block3,
      () => allAttributes(block3).some(({ value }) => unifiesByCall(value, module))
    );
  const argument = caller && attributeNamed(caller.call.block, block3.labels[0] ?? "");
  if (!argument) return false;
  const callerModule = caller.scope.module;
  return memo(
    verdicts5,
    argument,
    () => leavesElementTypeOpen(block3) ? mayHoldUntypedElement(argument.value, callerModule) : unifiesByCall(argument.value, callerModule)
  );
}
function leavesElementTypeOpen(variable) {
  const type = attributeNamed(variable, "type")?.value;
  return type?.kind === "call" && usesName(type, "any");
}
function unifiesByCall(expression2, module) {
  return someExpression(
    expression2,
    (node) => node.kind === "call" && UNIFYING_FUNCTIONS.has(node.name) && mayHoldUntypedElement(node, module)
  );
}
function mayHoldUntypedElement(expression2, module) {
  return withLocals(expression2, module).some((part) => someExpression(part, isComputedCollection));
}
function isComputedCollection(node) {
  return (node.kind === "tuple" || node.kind === "object") && !constantOf(node);
}

// src/eval/plan-errors.ts
var HAS_INSTANCES = /* @__PURE__ */ new Set(["resource", "data", "ephemeral", "output", "module", "import"]);
var errorsIn = (plan) => plan.answer(findErrors);
function findErrors({ inputs }) {
  const search = new ErrorSearch();
  const plan = new Plan({ ...inputs, certainOnly: true });
  const validation = new Plan({ ...plan.inputs, isValidation: true, skip: () => void 0 });
  const evaluated = /* @__PURE__ */ new Map();
  for (const scope of scopesInFocus(plan).filter(hasCertainCallers)) {
    const blocks = memo(evaluated, scope.path, () => /* @__PURE__ */ new Set());
    for (const block3 of scope.module.blocks) if (search.check(block3, scope)) blocks.add(block3);
  }
  const validatedScopes = scopesInFocus(validation);
  for (const scope of validatedScopes) {
    const blocks = evaluated.get(scope.path);
    const validBlocksFor = validBlocksOf(scope);
    for (const block3 of scope.module.blocks)
      if (!blocks?.has(block3) || mayFailOnlyInValidation(block3, scope))
        search.validate(block3, scope, validBlocksFor(block3));
  }
  return { errors: [...search.errors.values()], validatedScopes, expanded: search.expanded };
}
function reportsErrorsIn(repeater, block3, { plan }) {
  const { isValidation, configuration } = plan.inputs;
  if (!isValidation || repeater.name !== "for_each" || block3.type === "module") return true;
  return configuration.tool.name !== "opentofu";
}
function hasCertainInstances(block3, scope) {
  return scope.expansion(block3).repetition?.value.kind !== "opaque";
}
function hasCertainCallers({ callers }) {
  return callers.every(({ call: call2, scope }) => hasCertainInstances(call2.block, scope));
}
var ErrorSearch = class _ErrorSearch {
  errors = /* @__PURE__ */ new Map();
  expanded = /* @__PURE__ */ new Map();
  /** Checks a block unless it is in `valid`, and puts it there if all of it passes. */
  validate(block3, scope, valid) {
    let expanded2 = valid.get(block3);
    if (!expanded2) {
      const own = new _ErrorSearch();
      own.check(block3, scope);
      for (const [place, error2] of own.errors) memo(this.errors, place, () => error2);
      const parts = block3.type === "locals" ? block3.attributes : [block3];
      const isWhole = parts.every((part) => scope.plan.isInFocus(part));
      expanded2 = own.expanded;
      if (isWhole && own.errors.size === 0) valid.set(block3, expanded2);
    }
    for (const [content, certainty] of expanded2) this.expanded.set(content, certainty);
  }
  /** Evaluates one top-level block. Returns false if it has no instance to evaluate. */
  check(block3, scope) {
    const { plan } = scope;
    if (block3.type === "locals") {
      for (const local of block3.attributes) this.#checkLocal(local, block3, scope);
      return true;
    }
    if (!plan.isInFocus(block3)) return true;
    if (block3.type === "variable") {
      this.#checkVariable(block3, scope);
      return true;
    }
    const isEvaluated2 = block3.type === "provider" ? isProviderUsed(block3, scope.module, plan.inputs.configuration) : HAS_INSTANCES.has(block3.type);
    return !isEvaluated2 || this.#checkInstances(block3, scope);
  }
  #checkLocal(local, block3, scope) {
    const isOverridden = scope.module.locals.get(local.name) !== local;
    if (isOverridden || !scope.plan.isInFocus(local)) return;
    if (cannotFail(local.value, scope.module)) return;
    scope.local(local.name);
    this.#add(scope.errors.get(local), scope, block3);
  }
  #checkVariable(block3, scope) {
    const [name = ""] = block3.labels;
    scope.variable(name);
    const error2 = scope.errors.get(block3);
    const { caller } = scope;
    const argument = caller && attributeNamed(caller.call.block, name);
    if (caller && argument && error2?.node && contains(argument, error2.node))
      this.#add(error2, caller.scope, caller.call.block);
    else this.#add(error2, scope, block3);
  }
  #checkInstances(block3, scope) {
    const { instances } = scope.expansion(block3);
    const repeater = repeatingAttribute(block3);
    if (repeater && reportsErrorsIn(repeater, block3, scope))
      this.#add(scope.errors.get(repeater), scope, block3);
    if (!scope.plan.inputs.isValidation && !hasCertainInstances(block3, scope)) return false;
    if (instances.length === 0) return false;
    const body = new BodyCheck(block3, scope, this.expanded);
    for (const instance of instances)
      for (const error2 of body.errorsOf(instance)) this.#add(error2, scope, block3);
    return true;
  }
  #add(found, scope, block3) {
    if (!found) return;
    for (const error2 of allErrors(found).filter(isCertain)) {
      const { fault, node } = error2;
      const span = fault.kind === "falseCondition" ? fault.condition : node;
      const { file, start, end } = span ?? block3;
      memo(this.errors, `${scope.path} ${file.path} ${start} ${end}`, () => {
        const attribute4 = span && allAttributes(block3).find((it) => contains(it, span));
        return { error: error2, scope, block: block3, attribute: attribute4 };
      });
    }
  }
};

// src/rules/plan-errors/plan-error.ts
var INDEX_FAULTS = /* @__PURE__ */ new Set([
  "missingKey",
  "missingInstance",
  "missingOutput",
  "notCollection",
  "null"
]);
function kindOfError({ error: { fault, node }, block: block3 }) {
  if (fault.kind === "falseCondition") return "condition";
  if (!node) return block3.type === "variable" ? "input" : void 0;
  if (node.kind === "call" && fault.kind !== "null") return "call";
  return INDEX_FAULTS.has(fault.kind) ? "index" : void 0;
}
function errorsOfKind(plan, kind) {
  if (plan.inputs.configuration.tool.isLegacy) return [];
  return errorsIn(plan).errors.filter(
    (found) => kindOfError(found) === kind && !found.scope.withCallers.some(({ module }) => isWrittenFor011(module))
  );
}
function failedExpressions(context, kind) {
  const failed = errorsOfKind(context.plan, kind).flatMap((found) => {
    const { node } = found.error;
    return node && !isCountMismatch(node, context) ? { found, node } : [];
  });
  return distinctBy(
    failed,
    ({ found, node }) => `${found.scope.path} ${node.file.path} ${node.file.lineAt(node.start)}`
  );
}
function isCountMismatch(node, context) {
  if (!withoutSpaces(node).includes("count.index")) return false;
  return [...countIndexMismatch.inPlan?.(context) ?? []].some(
    ({ span, severity }) => severity === "error" && (contains(node, span) || contains(span, node))
  );
}
function placeOf5(found) {
  const { scope, block: block3, attribute: attribute4, error: error2 } = found;
  const address = attribute4 ? `${blockAddress(block3)}.${attribute4.name}` : blockAddress(block3);
  return { severity: "error", address, scope, attribute: attribute4, block: block3, fault: error2?.fault };
}
function whenValidated({ scope }) {
  return scope.plan.inputs.isValidation ? " Terraform checks this once before it plans, whatever instances there are." : "";
}
var didYouMean = (name) => `Did you mean ${code(name)}?`;
function placeOfValue({ scope, block: block3 }) {
  const given = variableSource(scope, block3.labels[0] ?? "")?.span;
  if (given && given !== attributeNamed(block3, "default")) return given;
  return headerOf(scope.caller?.call.block ?? block3);
}

// src/rules/plan-errors/value-trace.ts
var MOST_STEPS4 = 6;
function valueTrace(expression2, start) {
  const steps = [];
  const queue = [{ expression: expression2, scope: start }];
  for (const { expression: current, scope } of queue) {
    for (const reference of decidingReferences(current, scope)) {
      const value = scope.inspect(reference);
      const note = `${code(textOf(reference))} is ${describeValue(value)}`;
      if (!isConcrete(value) || steps.some((step) => step.note === note)) continue;
      const definition = definitionOf2(reference, scope);
      const isPart = referenceAt(reference) === void 0;
      const span = (isPart ? value.origin : void 0) ?? definition?.span ?? reference;
      steps.unshift({ span, note, isInput: !textOf(reference).startsWith("local.") });
      if (steps.length === MOST_STEPS4) return steps;
      if (definition?.expression && !isPart)
        queue.push({ expression: definition.expression, scope: definition.scope });
    }
  }
  return steps;
}
function definitionOf2(reference, scope) {
  const [first] = freeNames(reference);
  const name = first?.steps[0]?.name ?? "";
  if (first?.variable.name === "var") return variableSource(scope, name);
  const attribute4 = first?.variable.name === "local" ? scope.module.locals.get(name) : void 0;
  return attribute4 && { scope, span: attribute4, expression: attribute4.value };
}
function decidingReferences(node, scope) {
  if (isRead(node) && (referenceAt(node) !== void 0 || isSimple(scope.inspect(node))))
    return [node];
  if (node.kind !== "conditional")
    return childrenOf(node).flatMap((child) => decidingReferences(child, scope));
  const condition = scope.inspect(node.condition);
  if (condition.kind !== "bool") return [];
  const parts = [node.condition, condition.value ? node.whenTrue : node.whenFalse];
  return parts.flatMap((part) => decidingReferences(part, scope));
}
function isSimple(value) {
  return isConcrete(value) && !isMapping(value) && !isSequence(value);
}
function isRead(node) {
  if (/^(var|local|terraform)\./.test(referenceAt(node) ?? "")) return true;
  return (node.kind === "attribute" || node.kind === "index") && isRead(node.source);
}

// src/rules/plan-errors/failed-condition.ts
var LONGEST_MESSAGE = 300;
function messageOf(check2) {
  const message = attributeNamed(check2, "error_message")?.value;
  if (!message) return "";
  const text = literalString(message);
  const shown = text === void 0 ? quote(message, LONGEST_MESSAGE) : code(text, LONGEST_MESSAGE);
  return ` It says ${shown}.`;
}
var failedCondition = {
  id: "failed-condition",
  summary: "A validation, precondition or postcondition is false",
  *inPlan({ plan }) {
    for (const found of errorsOfKind(plan, "condition")) {
      const { error: error2, scope, block: block3 } = found;
      if (error2.fault.kind !== "falseCondition") continue;
      const { check: check2, condition } = error2.fault;
      const isValidation = check2.type === "validation";
      const span = isValidation ? placeOfValue(found) : condition;
      const steps = [
        ...valueTrace(condition.value, scope),
        { span: condition, note: "this condition is false" }
      ];
      yield {
        ...placeOf5(found),
        rule: failedCondition.id,
        span,
        title: isValidation ? "This value fails its validation" : `This ${check2.type} is false`,
        explanation: `A ${term(check2.type)} of ${code(blockAddress(block3))} is false, so the plan fails.${whenValidated(found)}${messageOf(check2)}`,
        advice: "Change the value so that it meets the condition, or correct the condition.",
        trace: steps.filter((step) => !contains(span, step.span)),
        causes: [withoutSpaces(condition.value)]
      };
    }
  }
};

// src/rules/plan-errors/invalid-call.ts
import { posix as posix28 } from "node:path";

// src/rules/plan-errors/fault-text.ts
var NULL_USES = {
  read: "is null, so nothing can be read from it",
  key: "is null, which cannot be a key",
  loop: "is null, so it cannot be looped over",
  template: "is null, which cannot be put in a string",
  operand: "is null, which the operator does not take",
  condition: "is null, which is neither true nor false",
  input: `is null, and the variable has ${term("nullable = false")} and no default`
};
var NOT_POSSIBLE = {
  index: "has no keys or attributes",
  attribute: "has no attributes",
  loop: "cannot be looped over"
};
var withArticle = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
function describeFault(error2, subject = "the value") {
  const { fault } = error2;
  switch (fault.kind) {
    case "missingKey":
      return describeMissingKey(fault.collection, fault.key, subject);
    case "missingInstance":
      return fault.key ? `${code(fault.address)} has no instance ${describeValue(fault.key)}` : `${code(fault.address)} has a ${term("count")}, so it is a list of instances`;
    case "missingOutput":
      return `${code(fault.address)} has no output ${code(fault.name)}`;
    case "null":
      return `${subject} ${NULL_USES[fault.use]}`;
    case "notCollection":
      return `${subject} is ${withArticle(describeKind(fault.value))}, which ${NOT_POSSIBLE[fault.use]}`;
    case "mismatch":
      return `${partAt(fault.path, subject, error2)} is ${describeGiven(fault.value, error2)}, where ${withArticle(describeType(fault.target))} is needed`;
    case "missingAttribute":
      return `${partAt(fault.path, subject, error2)} lacks the attribute ${term(fault.name)}`;
    default:
      return describeCallFault(fault);
  }
}
function describeCallFault(fault) {
  switch (fault.kind) {
    case "missingFile":
      return `there is no file ${ownMarks(fault.given) === 0 ? code(fault.path) : "at that path"}`;
    case "undecodable":
      return `the text cannot be decoded at ${lineOf2(fault.span)}: ${code(fault.reason)}`;
    case "missingTemplateVariable":
      return `the template uses ${code(fault.name)}, which is not among the variables that it is given`;
    case "inTemplate":
      return `in the template, ${describeFault(fault.inner, "a value")}`;
    case "everyAttempt":
      return `every argument fails, and in the last ${describeFault(fault.inner, "a value")}`;
    case "unknownFunction":
      return "there is no function of that name";
    case "refused":
      return fault.reason;
    default:
      return "it cannot be evaluated";
  }
}
function lineOf2(span) {
  const { file, line } = locate(span);
  return file === "" ? `its line ${line}` : code(`${file}:${line}`);
}
function describeMissingKey(collection, key, subject) {
  const wanted = describeValue(key);
  if (isSequence(collection)) {
    const size = collection.items.length;
    const holds2 = size === 0 ? "is empty" : `has ${plural(size, "element")}`;
    return `${subject} ${holds2}, so there is nothing at ${wanted}`;
  }
  const lacks = `${subject} has no key ${wanted}`;
  if (!isMapping(collection) || ownMarks(collection) !== 0) return lacks;
  if (elementsOf(collection).length === 0) return `${lacks}, since it is empty`;
  const names = [...collection.entries.keys()].sort().map((name) => code(name));
  return `${lacks}, only ${listed(names)}`;
}
function describeGiven(value, error2) {
  if (value.kind !== "string") return withArticle(describeKind(value));
  return `the string ${describeValue(withMarks(value, ownMarks(error2)))}`;
}
function partAt(path, subject, error2) {
  if (path.length === 0) return subject;
  if (ownMarks(error2) !== 0) return `a part of ${subject}`;
  const steps = path.map(
    (key) => typeof key === "string" && /^[a-z_][\w-]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`
  );
  return `${code(steps.join(""))} in ${subject}`;
}
var asSentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

// src/rules/plan-errors/invalid-call.ts
var ESCAPE_ADVICE = `For a shell variable, write ${term("$${\u2026}")}, which the template leaves as ${term("${\u2026}")}.`;
var TYPE_ADVICE = `In that check, a module's output, a resource's attribute or a variable without a type may have no type yet. Give it one with ${term("tolist")}, ${term("tomap")} or ${term("tostring")}.`;
function respeltIn(span, wrong, right) {
  return { advice: didYouMean(right), respelling: { span, wrong, right } };
}
function cureForFile(path, call2, { module, plan }) {
  const namesIn2 = (folder) => module.revision.list(folder).map(({ name: name2 }) => name2);
  const name = posix28.basename(path);
  const inModule = posix28.join(
    module.folder,
    posix28.relative(`/${plan.root.module.folder}`, `/${path}`)
  );
  if (inModule !== path && namesIn2(posix28.dirname(inModule)).includes(name))
    return {
      advice: `A path is read from the root's folder. Start it with ${term("${path.module}/")}.`
    };
  const nearest2 = nearestName(name, namesIn2(posix28.dirname(path)));
  if (nearest2) return respeltIn(call2, name, nearest2);
  return {
    advice: `Correct the path, or commit the file. If a step before the plan makes it, list it in ${term(".gitignore")}.`
  };
}
function hasUntypedElement(fault) {
  if (fault.kind !== "refused") return false;
  return fault.args.some((arg) => arg.kind !== "unknown" && hasUnknown(arg) && hasAny(typeOf(arg)));
}
function cureFor(fault, call2, scope) {
  if (fault.kind === "unknownFunction") return respeltIn(call2, call2.name, fault.nearest);
  if (fault.kind === "missingFile" && ownMarks(fault.given) === 0)
    return cureForFile(fault.path, call2, scope);
  if (fault.kind === "undecodable") return { advice: "Correct the text that is decoded." };
  if (fault.kind === "missingTemplateVariable") {
    const nearest2 = nearestName(fault.name, [...fault.given.entries.keys()]);
    return { advice: nearest2 ? didYouMean(nearest2) : `Pass it in the call. ${ESCAPE_ADVICE}` };
  }
  if (fault.kind === "refused" && call2.name.startsWith("template"))
    return { advice: `Correct the template. ${ESCAPE_ADVICE}` };
  if (scope.plan.inputs.isValidation && hasUntypedElement(fault)) return { advice: TYPE_ADVICE };
  return { advice: "Correct the arguments, or make the call only where they are valid." };
}
function stepInText(fault) {
  if (fault.kind === "undecodable") return [{ span: fault.span, note: "decoding stops here" }];
  if (fault.kind === "missingTemplateVariable")
    return [{ span: fault.span, note: `the template uses ${code(fault.name)}` }];
  if (fault.kind === "inTemplate" && fault.inner.node)
    return [{ span: fault.inner.node, note: "the template fails here" }];
  return [];
}
var invalidCall = {
  id: "invalid-call",
  summary: "A function fails on the arguments that it is given",
  loadFixes: async () => (await import("./respell-ZSLJZKKV.js")).respellingFixes,
  *inPlan(context) {
    for (const { found, node } of failedExpressions(context, "call")) {
      if (node.kind !== "call") continue;
      const { error: error2, scope } = found;
      const { advice, respelling } = cureFor(error2.fault, node, scope);
      const inText = stepInText(error2.fault);
      const steps = inText.length > 0 ? inText : valueTrace(node, scope);
      yield {
        ...placeOf5(found),
        rule: invalidCall.id,
        span: node,
        title: `This call of ${term(node.name)} fails`,
        explanation: `The plan fails here, because ${describeFault(error2, "an argument")}.${whenValidated(found)}`,
        advice,
        trace: steps.filter(({ span }) => !contains(node, span)),
        causes: [`${node.name} ${error2.fault.kind} ${detailOf2(error2.fault)}`],
        culprit: node,
        evidence: respelling
      };
    }
  }
};
function detailOf2(fault) {
  if (fault.kind === "missingFile") return posix28.basename(fault.path);
  if (fault.kind === "undecodable") return posix28.basename(fault.span.file.path);
  return "name" in fault ? fault.name : "";
}

// src/rules/plan-errors/invalid-index.ts
function absentInstance({ error: error2, scope }, node, { block: block3, key, address }) {
  const { repetition, instances } = scope.expansion(block3);
  const title = "This reads an instance that does not exist";
  const lacks = describeFault(error2);
  if (!repetition || repetition.mode === "enabled") {
    const explanation = `${lacks}, since it has no ${term("count")}.`;
    return { title, explanation, advice: "Remove the index.", trace: [] };
  }
  const { mode, attribute: attribute4, value } = repetition;
  if (!key) {
    return {
      title: "This does not say which instance to read",
      explanation: `${lacks}.`,
      advice: `Read one with ${code(`${address}[0]`)}, or all with ${code(`${address}[*]`)}.`,
      trace: [{ span: attribute4, note: `${term(mode)} is set here` }]
    };
  }
  const keys2 = instances.flatMap((instance) => instance.key ?? []);
  let state = `is ${describeValue(value)}`;
  if (mode === "for_each")
    state = keys2.length === 0 ? "is empty" : `gives ${listed(keys2.map((it) => describeValue(it)))}`;
  const steps = valueTrace(attribute4.value, scope);
  const cause = steps.find(({ isInput }) => isInput) ?? steps.at(-1);
  const because = cause ? `, because ${cause.note}` : "";
  const names = keys2.flatMap((it) => it.kind === "string" ? it.value : []);
  const respelling = key.kind === "string" ? respellingAmong(node, key.value, names) : void 0;
  return {
    title,
    explanation: `${lacks}: its ${term(mode)} ${state}${because}.`,
    advice: respelling ? didYouMean(respelling.right) : `Read it only where it exists: give this block the same condition, or use ${term("try(\u2026, null)")} where null will do.`,
    trace: [...steps, { span: attribute4, note: `${term(mode)} ${state}` }],
    culprit: attribute4,
    evidence: { node, respelling, repetition }
  };
}
function respellingAmong(span, wrong, names) {
  const right = nearestName(wrong, names);
  return right === void 0 ? void 0 : { span, wrong, right };
}
function respellingFor(fault, node) {
  if (fault.kind === "missingOutput") return respellingAmong(node, fault.name, fault.outputs);
  if (fault.kind !== "missingKey") return void 0;
  const { collection, key } = fault;
  if (key.kind !== "string" || !isMapping(collection)) return void 0;
  if ((ownMarks(collection) | ownMarks(key)) !== 0) return void 0;
  return respellingAmong(node, key.value, [...collection.entries.keys()]);
}
function subjectOf(fault, node) {
  const use = "use" in fault ? fault.use : "read";
  if (node.kind === "for" && fault.kind === "notCollection") return node.collection;
  if (node.kind === "index" && use === "key") return node.key;
  if (node.kind === "splat" && use === "loop") return node.source;
  const isRead2 = use === "read" || use === "index" || use === "attribute";
  return isRead2 && "source" in node ? node.source : node;
}
function adviceFor3(fault) {
  if (fault.kind === "missingOutput")
    return "Add the output to the module, or read one that it has.";
  if (fault.kind === "null") return "Give it a value, or test for null in a conditional first.";
  if (fault.kind !== "notCollection")
    return `Add what is missing. If it is optional, read it with ${term("try(\u2026, default)")}.`;
  return kindOf(fault.value) === "set" ? `A set has no order. Loop over it, or use ${term("one(\u2026)")} or ${term("tolist(\u2026)")}.` : "Change the value, or the way in which it is read.";
}
function absentValue({ error: error2, scope }, node) {
  const { fault } = error2;
  const subject = subjectOf(fault, node);
  const respelling = respellingFor(fault, node);
  const name = subject.kind === "splatItem" ? "an element" : quote(subject, 60);
  const steps = valueTrace(
    node.kind === "index" && fault.kind === "missingKey" ? node.key : subject,
    scope
  );
  const written2 = fault.kind === "missingKey" ? writtenAt(fault.collection, `${name} is written here`) : [];
  return {
    title: fault.kind === "null" ? "This uses a value that is null" : "This reads something that is not there",
    explanation: asSentence(describeFault(error2, name)),
    advice: respelling ? didYouMean(respelling.right) : adviceFor3(fault),
    trace: [...steps, ...written2].filter(({ span }) => !contains(node, span)),
    // A misspelling is to blame where it stands. A key that is really missing is the map's fault.
    culprit: respelling ? void 0 : written2[0]?.span,
    evidence: { node, respelling }
  };
}
var invalidIndex = {
  id: "invalid-index",
  summary: "A key, attribute, element or instance that is read does not exist",
  loadFixes: async () => (await import("./absent-instance-DWM3LPXD.js")).invalidIndexFixes,
  *inPlan(context) {
    for (const { found, node } of failedExpressions(context, "index")) {
      const { fault } = found.error;
      const account = fault.kind === "missingInstance" ? absentInstance(found, node, fault) : absentValue(found, node);
      yield {
        ...account,
        ...placeOf5(found),
        rule: invalidIndex.id,
        span: node,
        explanation: `${account.explanation} The plan fails.${whenValidated(found)}`,
        causes: [withoutSpaces(node)]
      };
    }
  }
};

// src/rules/plan-errors/invalid-module-input.ts
function* mistakesInCall({ block: block3, address }, scope, { variables }) {
  const unset = [...variables].filter(([name]) => !attributeNamed(block3, name));
  const unsetNames = unset.map(([name]) => name);
  const meant = /* @__PURE__ */ new Set();
  for (const attribute4 of block3.attributes) {
    const { name } = attribute4;
    if (CALL_ARGUMENTS.has(name) || variables.has(name)) continue;
    const right = nearestName(name, unsetNames);
    meant.add(right);
    yield {
      ...placeOf5({ scope, block: block3, attribute: attribute4 }),
      rule: invalidModuleInput.id,
      span: attribute4,
      title: "The module has no such variable",
      explanation: `${code(address)} declares no variable ${term(name)}, so the plan fails.`,
      advice: right ? didYouMean(right) : "Remove the argument, or declare the variable in the module.",
      trace: [],
      causes: ["unexpected"],
      // A misspelling has a fix of its own, and so keeps its own comment.
      culprit: right ? void 0 : headerOf(block3),
      evidence: right ? { span: attribute4, wrong: name, right } : void 0
    };
  }
  const missing = unset.filter(([name, it]) => !attributeNamed(it, "default") && !meant.has(name));
  if (missing.length === 0) return;
  yield {
    ...placeOf5({ scope, block: block3, attribute: void 0 }),
    rule: invalidModuleInput.id,
    span: headerOf(block3),
    title: "This call leaves out a required variable",
    explanation: `${code(address)} needs a value for ${listed(missing.map(([name]) => term(name)))}, so the plan fails.`,
    advice: "Add the argument, or give the variable a default.",
    trace: missing.map(([name, it]) => ({
      span: headerOf(it),
      note: `${term(name)} has no default`
    })),
    causes: missing.map(([name]) => name),
    culprit: headerOf(block3)
  };
}
function refusedValue(found) {
  const { error: error2, block: block3, scope } = found;
  const { fault } = error2;
  const isDefault = errorOfDefault(block3, scope) !== void 0;
  const span = isDefault ? headerOf(block3) : placeOfValue(found);
  const outcome2 = isDefault ? "Every plan fails, even one that sets the variable." : `The plan fails.${whenValidated(found)}`;
  const type = attributeNamed(block3, fault.kind === "null" ? "nullable" : "type");
  const reason2 = describeFault(withMarks(error2, declaredMarks(block3)));
  const steps = [
    ..."value" in fault ? writtenAt(fault.value, "the value comes from here") : [],
    ...type ? [{ span: type, note: "the variable is declared here" }] : []
  ];
  const nearest2 = fault.kind === "missingAttribute" ? nearestName(fault.name, [...fault.value.entries.keys()]) : void 0;
  return {
    ...placeOf5(found),
    rule: invalidModuleInput.id,
    span,
    title: `The variable does not accept ${isDefault ? "its default" : "this value"}`,
    explanation: `${code(blockAddress(block3))} refuses it, because ${reason2}. ${outcome2}`,
    advice: nearest2 ? `Is ${code(nearest2)} a misspelling?` : "Change the value, or the variable's declaration.",
    trace: steps.filter((step) => !contains(span, step.span)),
    causes: [fault.kind === "missingAttribute" ? fault.name : fault.kind]
  };
}
var invalidModuleInput = {
  id: "invalid-module-input",
  summary: "A module lacks an argument, needs one, or cannot convert its value",
  loadFixes: async () => (await import("./respell-ZSLJZKKV.js")).respellingFixes,
  *inPlan({ plan }) {
    for (const scope of errorsIn(plan).validatedScopes) {
      if (scope.module.remote !== void 0 || !isWhollyRead(scope.module)) continue;
      for (const call2 of scope.module.calls.values()) {
        const target = plan.inputs.configuration.targets.get(call2);
        if (typeof target === "object" && isWhollyRead(target) && plan.isInFocus(call2.block))
          yield* mistakesInCall(call2, scope, target);
      }
    }
    yield* errorsOfKind(plan, "input").map(refusedValue);
  }
};

// src/rules/plan-errors/undeclared-names.ts
var NO_REFERENCES = {
  resource: ["provider"],
  data: ["provider"],
  ephemeral: ["provider"],
  module: ["providers", "source", "version"],
  import: ["provider", "to"],
  output: ["type"],
  variable: ["type", "default"],
  lifecycle: ["ignore_changes"],
  provisioner: ["when", "on_failure"],
  dynamic: ["iterator"]
};
var EVALUATED_BLOCKS = new Set(
  "resource data ephemeral module import output variable locals provider check".split(" ")
);
var ALWAYS_THERE = /* @__PURE__ */ new Set(["path", "terraform", "tofu", "self", "action"]);
var DECLARING_PREFIXES = /* @__PURE__ */ new Set(["var", "local", "module", "data", "ephemeral"]);
var TWO_PART_PREFIXES = /* @__PURE__ */ new Set(["data", "ephemeral", "resource"]);
var byModule = /* @__PURE__ */ new WeakMap();
function undeclaredNamesIn(module) {
  return memo(byModule, module, () => {
    const declared = declaredAddresses(module);
    return module.blocks.filter(({ type }) => EVALUATED_BLOCKS.has(type)).flatMap((block3) => undeclaredInBlock(block3, module, declared));
  });
}
function undeclaredInBlock(top, module, declared) {
  const found = [];
  const visit = (block3, bound, content) => {
    for (const attribute4 of block3.attributes) {
      if (attribute4.value.kind === "literal") continue;
      if (NO_REFERENCES[block3.type]?.includes(attribute4.name)) continue;
      if (block3.type === "locals" && module.locals.get(attribute4.name) !== attribute4) continue;
      const isLabels = block3.type === "dynamic" && attribute4.name === "labels";
      const inScope = isLabels ? [...bound, iteratorOf(block3)] : bound;
      for (const name of freeNames(attribute4.value, inScope)) {
        const reference = referenceOf(name);
        if (reference && !declared.has(reference.address))
          found.push({ ...reference, attribute: attribute4, block: top, content });
      }
    }
    for (const inner of block3.blocks.filter((it) => isEvaluated(it, block3))) {
      if (block3.type === "dynamic") visit(inner, [...bound, iteratorOf(block3)], inner);
      else visit(inner, bound, content);
    }
  };
  const instanceNames = [];
  if (attributeNamed(top, "count")) instanceNames.push("count");
  if (attributeNamed(top, "for_each")) instanceNames.push("each");
  visit(top, instanceNames, void 0);
  return found;
}
function isEvaluated({ type }, parent) {
  if (type !== "connection") return type !== "action_trigger";
  return parent.type === "provisioner" || parent.blocks.some((it) => it.type === "provisioner");
}
function referenceOf({
  variable,
  steps
}) {
  const { name } = variable;
  if (ALWAYS_THERE.has(name)) return void 0;
  if (isJson(variable.file) && !DECLARING_PREFIXES.has(name)) return void 0;
  const isLong = TWO_PART_PREFIXES.has(name);
  const node = steps[isLong ? 1 : 0];
  if (!node)
    return isLong || DECLARING_PREFIXES.has(name) ? void 0 : { address: name, node: variable };
  const start = isLong ? `${name}.${steps[0]?.name}` : name;
  return { address: `${start}.${node.name}`.replace(/^resource\./, ""), node };
}

// src/rules/plan-errors/undeclared-reference.ts
var MOST_UNDECLARED_NAMES = 5;
var SEVERAL_NAMES = 3;
var MANY_LINES = 10;
var FOLDER_OF_PARTS = /(^|\/)(\.[^/]+|_?(templates?|snippets?|skeleton|partials?|mixins?))(\/|$)/;
var KINDS = /* @__PURE__ */ new Map([
  ["var", "variable"],
  ["local", "local"],
  ["module", "module call"],
  ["data", "data source"]
]);
var REPEATERS = /* @__PURE__ */ new Map([
  ["each", "for_each"],
  ["count", "count"]
]);
function meantBy(address, module) {
  const declared = declaredAddresses(module);
  const start = address.slice(0, address.lastIndexOf(".") + 1);
  const name = address.slice(start.length);
  const otherKinds = [`data.${address}`, address.replace(/^data\./, "")];
  if (/^(var|vars|local|locals)\.$|^$/.test(start)) otherKinds.push(`var.${name}`, `local.${name}`);
  const ofOtherKind = otherKinds.find((it) => declared.has(it));
  if (ofOtherKind) return ofOtherKind;
  const siblings = [...declared].filter((it) => it.startsWith(start)).map((it) => it.slice(start.length));
  const nearest2 = nearestName(name, siblings);
  return nearest2 && start + nearest2;
}
function reasonFor(address) {
  const [first = "", second] = address.split(".");
  const repeater = REPEATERS.get(first);
  if (repeater) return `${code(address)} exists only in a block that has ${term(repeater)}`;
  if (second === void 0)
    return `${code(address)} is no reference, and nothing binds that name here`;
  return `This module declares no ${KINDS.get(first) ?? "resource"} ${code(address)}`;
}
function toFinding6({ address, node, attribute: attribute4, block: block3 }, scope, isCertain3) {
  const right = meantBy(address, scope.module);
  const outcome2 = isCertain3 ? "the plan fails" : `the plan fails once the ${term("dynamic")} block has an element`;
  return {
    ...placeOf5({ scope, block: block3, attribute: attribute4 }),
    rule: undeclaredReference.id,
    severity: isCertain3 ? "error" : "warning",
    span: node,
    title: "This refers to something that is not declared",
    explanation: `${reasonFor(address)}, so ${outcome2}.`,
    advice: right ? didYouMean(right) : "Declare it in this module, or refer to something that is declared here.",
    trace: [],
    causes: [address],
    sharedCause: right ? void 0 : `${scope.module.folder} ${address}`,
    evidence: right ? { span: node, wrong: address, right } : void 0
  };
}
function reportableNames({ module, plan, caller }) {
  const isJudged = module.remote === void 0 && !plan.inputs.configuration.tool.isLegacy;
  const names = isJudged ? undeclaredNamesIn(module) : [];
  if (names.length === 0 || !isWhollyRead(module) || isWrittenFor011(module)) return [];
  const byLine = /* @__PURE__ */ new Map();
  for (const name of names) {
    const { address, node, block: block3 } = name;
    if (!caller && plan.inputs.deployment.declaredElsewhere?.has(address)) continue;
    if (block3.type === "provider" && !isProviderUsed(block3, module, plan.inputs.configuration))
      continue;
    memo(byLine, `${node.file.path} ${node.file.lineAt(node.start)} ${address}`, () => name);
  }
  return [...byLine.values()];
}
function seemsPartial({ module, caller }, names) {
  if (caller) return false;
  if (mayGainIgnoredFile(module)) return true;
  const addresses = new Set(names.map(({ address }) => address));
  if (addresses.size > MOST_UNDECLARED_NAMES || FOLDER_OF_PARTS.test(module.folder)) return true;
  return addresses.size >= SEVERAL_NAMES && names.length >= MANY_LINES && !hasBackend(module);
}
function hasBackend({ blocks }) {
  return blocks.filter(({ type }) => type === "terraform").some((settings) => settings.blocks.some(({ type }) => type === "backend" || type === "cloud"));
}
var undeclaredReference = {
  id: "undeclared-reference",
  summary: "A variable, local, resource or module that is referred to is not declared",
  loadFixes: async () => (await import("./respell-ZSLJZKKV.js")).respellingFixes,
  *inPlan({ plan }) {
    const { validatedScopes, expanded: expanded2 } = errorsIn(plan);
    for (const scope of validatedScopes) {
      const names = reportableNames(scope);
      const [first] = names;
      if (first && seemsPartial(scope, names)) {
        const reason2 = "this folder seems to be only part of a module, so its references were not checked";
        plan.inputs.skip(first.node, reason2);
        continue;
      }
      for (const name of names) {
        const { block: block3, attribute: attribute4, content } = name;
        const reached = content ? expanded2.get(content) : "certainly";
        if (reached && plan.isInFocus(block3.type === "locals" ? attribute4 : block3))
          yield toFinding6(name, scope, reached === "certainly");
      }
    }
  }
};

// src/rules/syntax-error.ts
function ofSyntax(span, message) {
  return {
    severity: "error",
    title: "Terraform cannot parse this file",
    explanation: `${code(message, 400)} No plan can run until this is mended.`,
    advice: span.file.text[span.start] === "'" ? `Use double quotes, even inside ${term("${\u2026}")}. Quoting never changes whether a value is known at plan time.` : "Correct the syntax. The blocks that do parse were still checked."
  };
}
function withoutComments(text) {
  let kept = "";
  let from = 0;
  for (const { start, end } of hclComments(text)) {
    kept += text.slice(from, start);
    from = end;
  }
  return kept + text.slice(from);
}
function ofEncoding({ file }) {
  const isRefused2 = withoutComments(file.text).includes("\uFFFD");
  return {
    severity: isRefused2 ? "error" : "warning",
    title: "This file is not UTF-8",
    explanation: isRefused2 ? "Terraform reads only UTF-8, so no plan can run." : "Terraform puts up with that in comments, but nothing in the file could be checked.",
    advice: "Save the file as UTF-8."
  };
}
var syntaxError = {
  id: "syntax-error",
  summary: "A file cannot be parsed",
  hidesOtherFindings: true,
  *inText({ module, files }) {
    for (const { source, problem } of files) {
      if (!problem || problem.kind === "skipped") continue;
      const { kind, span, message } = problem;
      yield {
        ...kind === "syntax" ? ofSyntax(span, message) : ofEncoding(span),
        rule: syntaxError.id,
        span,
        trace: [],
        address: source.path.replace(`${module.folder}/`, ""),
        causes: [message.replace(/\d+/g, "")]
      };
    }
  }
};

// src/rules/unknown/mark-trace.ts
function markTrace(expression2, scope, mark) {
  return new MarkTracer(mark).inExpression(expression2, scope) ?? [];
}
var MarkTracer = class {
  constructor(mark) {
    this.mark = mark;
    this.#word = mark === SENSITIVE ? "sensitive" : "ephemeral";
  }
  mark;
  #word;
  #visited = /* @__PURE__ */ new Set();
  inExpression(node, scope) {
    if (this.#visited.has(node)) return void 0;
    this.#visited.add(node);
    if (node.kind === "call" && node.name === "nonsensitive") return void 0;
    if (node.kind === "call" && node.name === this.#word)
      return [{ span: node, note: `${term(node.name)} marks the value here` }];
    const address = referenceAt(node.kind === "attribute" ? ownerOf2(node) : node);
    if (address !== void 0 && this.#isMarked(node, scope))
      return this.#behind(address, node, scope);
    if (address !== void 0) return void 0;
    return this.#inAny(childrenOf(node), scope);
  }
  #inAny(nodes, scope) {
    for (const node of nodes) {
      const trace = this.inExpression(node, scope);
      if (trace) return trace;
    }
    return void 0;
  }
  #isMarked(node, scope) {
    return (deepMarks(scope.inspect(node)) & this.mark) !== 0;
  }
  #behind(address, node, scope) {
    const [kind, name = ""] = address.split(".");
    if (kind === "var") return this.#inVariable(name, scope);
    if (kind === "module") return this.#inOutputs(name, node, scope);
    const local = kind === "local" ? scope.module.locals.get(name) : void 0;
    if (local) {
      const step = { span: local, note: `it becomes part of ${code(address)}` };
      return this.inExpression(local.value, scope)?.concat(step);
    }
    const resource = scope.module.resources.get(address);
    if (!resource) return void 0;
    const read2 = node.kind === "attribute" ? node.name : void 0;
    const written2 = allAttributes(resource.block).filter((it) => it.name === read2);
    const inArguments = this.#inAny(
      written2.map(({ value }) => value),
      scope
    );
    const note = `the provider marks ${quote(node)} as ${this.#word}`;
    return inArguments ?? [{ span: node, note }];
  }
  #declaration(block3, name) {
    if ((declaredMarks(block3) & this.mark) === 0) return void 0;
    const span = attributeNamed(block3, this.#word) ?? headerOf(block3);
    return [{ span, note: `${term(name)} is declared ${this.#word}` }];
  }
  #inVariable(name, { module, caller }) {
    const block3 = module.variables.get(name);
    const declared = block3 && this.#declaration(block3, `var.${name}`);
    const argument = caller && attributeNamed(caller.call.block, name);
    if (declared || !argument) return declared;
    const step = {
      span: argument,
      note: `passed to ${code(caller.call.address)} as ${term(name)}`
    };
    return this.inExpression(argument.value, caller.scope)?.concat(step);
  }
  #inOutputs(callName, node, scope) {
    const call2 = scope.module.calls.get(callName);
    const [child] = call2 ? scope.children(call2) : [];
    if (!child) return void 0;
    const outputs = [...child.module.outputs];
    const named2 = outputs.filter(([name]) => namesAlong(node).includes(name));
    for (const [name, block3] of named2.length > 0 ? named2 : outputs) {
      const value = attributeNamed(block3, "value")?.value;
      const trace = this.#declaration(block3, `module.${callName}.${name}`) ?? (value && this.inExpression(value, child));
      if (trace) return trace;
    }
    return void 0;
  }
};
function ownerOf2(node) {
  const isStep = node.kind === "attribute" || node.kind === "index";
  return isStep && referenceAt(node) === void 0 ? ownerOf2(node.source) : node;
}
function namesAlong(node) {
  if (node.kind === "attribute") return [...namesAlong(node.source), node.name];
  return node.kind === "index" ? namesAlong(node.source) : [];
}

// src/rules/unknown/invalid-for-each.ts
var KEY_THE_ELEMENTS = `Give each element a key, as in ${term("{ for item in \u2026 : item.name => item }")}.`;
function holdsPrimitives(value) {
  const type = typeOf(value);
  const types = isCollectionType(type) ? [type.element] : elementsOf(value).map(typeOf);
  return types.every((element) => isPrimitiveType(element) || element.kind === "any");
}
function wording2(problem, value) {
  switch (problem) {
    case "null":
      return [
        "null",
        `Use ${term("{}")} for "no instances". On a variable, ${term("nullable = false")} with ${term("default = {}")} does that for every caller.`
      ];
    case "sensitive":
      return [
        "sensitive, and its keys would show in addresses",
        typeOf(value).kind === "set" ? `If the elements are no secret, wrap the set in ${term("nonsensitive(\u2026)")}.` : `If the keys are no secret, loop over ${term("nonsensitive(toset(keys(\u2026)))")} and look each value up in the body.`
      ];
    case "ephemeral":
      return [
        "ephemeral, and its keys would show in addresses",
        "Take the keys from a value that is not ephemeral."
      ];
    case "sequence":
      return [
        `a ${describeKind(value)}`,
        holdsPrimitives(value) ? `Make it a set of strings with ${term("toset(\u2026)")}.` : KEY_THE_ELEMENTS
      ];
    case "nonStrings":
      return [
        `a ${describeKind(value)}`,
        holdsPrimitives(value) ? `Convert the elements, as in ${term("toset([for item in \u2026 : tostring(item)])")}.` : KEY_THE_ELEMENTS
      ];
    case "nullElement":
      return ["a set with null in it", `Drop the null with ${term("compact(\u2026)")}.`];
    case "primitive":
    case "other":
      return [`a ${describeKind(value)}`, `For one instance or none, use ${term("count")}.`];
  }
}
function adviceForCaller(problem, advice) {
  const start = "This repository cannot edit the module, so change what is passed to it.";
  if (problem === "null") return `${start} Pass an empty collection in place of null.`;
  if (problem === "sensitive")
    return `${start} If the keys are no secret, pass the collection through ${term("nonsensitive(\u2026)")}.`;
  return problem === "primitive" ? `${start} Pass a map or a set.` : `${start} ${advice}`;
}
function traceOf2(problem, { scope, repetition }) {
  const { attribute: attribute4, value } = repetition;
  if (problem === "sensitive") return markTrace(attribute4.value, scope, SENSITIVE);
  if (problem === "ephemeral") return markTrace(attribute4.value, scope, EPHEMERAL);
  return writtenAt(value, "the value comes from here").filter(
    ({ span }) => !contains(attribute4, span)
  );
}
var invalidForEach = {
  id: "invalid-for-each",
  summary: "A for_each is given a value that it does not accept",
  loadFixes: async () => (await import("./invalid-for-each-6HHRDSJL.js")).refusedForEachFixes,
  *inPlan({ plan }) {
    for (const { sites, conditions } of failuresIn(plan)) {
      const site = sites.find(({ repetition: repetition2 }) => repetition2.verdict.kind === "invalid");
      if (site?.repetition.verdict.kind !== "invalid") continue;
      const { scope, block: block3, repetition } = site;
      const { problem } = site.repetition.verdict;
      const [what, advice] = wording2(problem, repetition.value);
      const trace = traceOf2(problem, site);
      yield {
        rule: invalidForEach.id,
        severity: conditions.length === 0 ? "error" : "warning",
        span: repetition.attribute,
        title: `This ${term("for_each")} is given a value that it refuses`,
        explanation: `The value is ${what}. ${term("for_each")} takes only a map or a set of strings, so the plan fails.${onlyWhen(conditions)}`,
        advice: isInRepository(block3) ? advice : adviceForCaller(problem, advice),
        trace,
        culprit: trace[0]?.span,
        address: blockAddress(block3),
        causes: [problem],
        scope,
        attribute: repetition.attribute,
        block: block3,
        evidence: { block: block3, repetition }
      };
    }
  }
};

// src/rules/unknown/id-names.ts
var ID = /(^|_)(id|arn)s?$/;
var SETTLED_ID = new RegExp(
  "(^|_)(account|tenant|subscription|project|org|organization|billing|region|availability_zone|az|ami|image)_ids?$"
);
var namesComputedId = (name) => ID.test(name) && !SETTLED_ID.test(name);

// src/rules/unknown/trace.ts
var TURNING_POINTS = /* @__PURE__ */ new Set(["call", "test", "key", "filter"]);
var LONGEST_INDEX = 6;
function sourceName({ subject, attribute: attribute4 }) {
  return code(attribute4 === "" ? subject : `${subject}.${attribute4}`);
}
function isIndexed({ kind, span, subject }) {
  if (kind === "call" && subject === "element") return true;
  return /^\[\d+\]/.test(span.file.text.slice(span.end, span.end + LONGEST_INDEX));
}
function turningPoints({ steps }) {
  const lastIndexed = steps.findLastIndex(isIndexed);
  const lastDeferral = steps.findLastIndex(isDeferral);
  return steps.filter(
    ({ kind }, at) => TURNING_POINTS.has(kind) && at > lastDeferral && (kind !== "call" || at > lastIndexed)
  );
}
var isDeferral = (step) => step.kind === "deferred" || step.kind === "dependsOn";
function sourceNote(source) {
  if (source.kind === "impure")
    return `${sourceName(source)} has no value until apply, in any plan`;
  if (source.attribute === "")
    return `${sourceName(source)} has yet to be ${source.isReplaced ? "replaced" : "created"}`;
  const guess = source.kind === "guessed" ? "not set here, so it is taken to be " : "";
  return `${sourceName(source)} is ${guess}computed by the provider`;
}
function stepNote({ kind, span, subject }) {
  const split = subject.lastIndexOf(".");
  const owner = code(subject.slice(0, split));
  const name = term(subject.slice(split + 1));
  switch (kind) {
    case "reference":
      return `${code(subject)} is read here`;
    case "local":
      return `it becomes part of ${code(subject)}`;
    case "argument":
      return `passed to ${owner} as ${name}`;
    case "output":
      return `returned by ${owner} as ${name}`;
    case "configured":
      return `it sets ${code(subject)}`;
    case "deferred":
      return `${code(subject)} uses it, so it is not read until apply`;
    case "dependsOn":
      return `this ${term("depends_on")} holds back ${code(subject)} until apply`;
    case "call":
      return `${code(subject)} cannot give its result without it`;
    case "test":
      return `${quote(span)} cannot be decided`;
    case "key":
      return `the key ${quote(span)} is made from it`;
    case "filter":
      return `the filter ${quote(span)} cannot be decided`;
  }
}
function traceOf3(chain, last) {
  const [turning] = turningPoints(chain);
  const steps = chain.steps.filter((step) => step === turning || !TURNING_POINTS.has(step.kind));
  const lineOf3 = ({ span }) => `${span.file.path}:${locate(span).line}`;
  const needed = steps.filter((step, at) => {
    const isBeside = (other) => other !== void 0 && lineOf3(other) === lineOf3(step);
    if (step.kind === "reference") return !isBeside(steps[at + 1] ?? last);
    return step.kind !== "local" || !isBeside(steps[at - 1]) || steps[at - 1]?.kind === "reference";
  });
  const notes = [
    { span: chain.source.span, note: sourceNote(chain.source) },
    ...needed.map((step) => ({ span: step.span, note: stepNote(step) }))
  ];
  return turning && needed.at(-1) === turning && lineOf3(turning) === lineOf3(last) ? notes : [...notes, last];
}

// src/rules/unknown/published-inputs.ts
function* findInputsThatMustBeKnown(context) {
  if (!context.isPublished) return;
  const { module, scope } = context;
  const reported = /* @__PURE__ */ new Set();
  for (const [name, blocks] of blocksByInput(module)) {
    const declaration = module.variables.get(name);
    if (!declaration) continue;
    const input = { name, declaration, isList: name.endsWith("s") };
    for (const failure2 of failuresIn(planWithNewId(module, input, blocks, scope))) {
      const [{ block: block3, repetition }] = failure2.sites;
      if (repetition.verdict.kind !== "unknown" || reported.has(block3)) continue;
      reported.add(block3);
      yield* describe3(failure2, input);
    }
  }
}
function variablesBehind(expression2, module) {
  return withLocals(expression2, module).flatMap(referencesIn).filter(({ address }) => address.startsWith("var.")).map(({ address }) => address.slice("var.".length));
}
function blocksByInput(module) {
  const blocks = /* @__PURE__ */ new Map();
  for (const block3 of module.blocks) {
    const isRepeatable = block3.type !== "locals";
    const attribute4 = isRepeatable ? repeatingAttribute(block3) : void 0;
    for (const name of attribute4 ? variablesBehind(attribute4.value, module) : []) {
      if (namesComputedId(name)) memo(blocks, name, () => /* @__PURE__ */ new Set()).add(block3);
    }
  }
  return blocks;
}
function newIds({ name, declaration, isList }, scope) {
  const span = headerOf(declaration);
  const source = {
    kind: "computed",
    span,
    subject: `var.${name}`,
    attribute: "",
    module: ""
  };
  const newId = () => unknown(STRING, source);
  if (!isList) return newId();
  const written2 = attributeNamed(declaration, "type");
  const type = written2 ? constraintOf(written2.value, scope.context).type : ANY;
  if (isMappingType(type)) return object(/* @__PURE__ */ new Map([["first", newId()]]));
  return type.kind === "any" ? tuple([newId()]) : tuple([newId(), newId()]);
}
function planWithNewId(module, input, focus, scope) {
  const { inputs } = scope.plan;
  const given = { kind: "value", value: newIds(input, scope), span: input.declaration };
  const layer = { assignments: /* @__PURE__ */ new Map([[input.name, given]]), isIncomplete: true };
  return new Plan({
    ...inputs,
    configuration: { ...inputs.configuration, root: module, modules: [module], targets: /* @__PURE__ */ new Map() },
    deployment: { name: "", layers: [layer] },
    budget: new Budget(),
    actionOf: () => "kept",
    focus,
    // What this made-up caller cannot evaluate says nothing of the repository's own plans.
    skip: () => void 0
  });
}
function adviceFor4({ name, isList }, isForEach) {
  const variable = `var.${name}`;
  if (isList && isForEach)
    return `Take a ${term("map(string)")} whose keys the caller writes, and loop over it unfiltered: ${code(`for_each = ${variable}`)}.`;
  if (isList)
    return `Take a ${term("list(string)")}, and count it as it is given: ${code(`count = length(${variable})`)}.`;
  const [, owner = "target", field = name] = /^(.+)_(id|arn)$/.exec(name) ?? [];
  const repetition = isForEach ? `for_each = var.${owner} == null ? {} : { this = var.${owner} }` : `count = var.${owner} == null ? 0 : 1`;
  return `Decide with a boolean input. Or take the value in an object, which is known not to be null: declare ${code(`variable "${owner}"`)} with ${code(`type = object({ ${field} = string })`)} and ${term("default = null")}, and write ${code(repetition, 200)}.`;
}
function describe3({ sites: [site], conditions }, input) {
  const { mode, attribute: attribute4, value } = site.repetition;
  const variable = `var.${input.name}`;
  const chain = chainsOf(causeOf([value])).find(({ source }) => source.subject === variable);
  if (!chain) return [];
  const last = { span: attribute4, note: `${term(mode)} needs it during the plan` };
  const [, ...steps] = traceOf3(chain, last);
  const culprit = chain.source.span;
  return [
    {
      rule: mode === "for_each" ? "unknown-for-each" : "unknown-count",
      severity: "notice",
      span: attribute4,
      title: `This ${term(mode)} will fail for a caller who passes a new resource's value`,
      explanation: `It depends on ${code(variable)}. An id or ARN is unknown until its resource exists, so a caller who creates that resource in the same plan cannot plan.${onlyWhen(conditions)}`,
      advice: adviceFor4(input, mode === "for_each"),
      trace: [{ span: culprit, note: `a caller sets ${code(variable)}` }, ...steps],
      address: blockAddress(site.block),
      causes: [variable],
      culprit
    }
  ];
}

// src/rules/unknown/cures.ts
var UNPACKERS = /* @__PURE__ */ new Set([
  "split",
  "range",
  "regexall",
  "jsondecode",
  "yamldecode",
  "csvdecode",
  "chunklist"
]);
var COMPARING = /* @__PURE__ */ new Set([
  "compact",
  "distinct",
  "setsubtract",
  "setintersection",
  "coalesce",
  "flatten",
  "sort",
  "tolist"
]);
var RENDERER = new RegExp(
  String.raw`^data\.((helm|kubectl|kustomization|template|cloudinit|archive|local|utils|jq)_|` + String.raw`(external|http)\.|\w+_policy_document\.|google_iam_policy\.)`
);
var LATER = "move this block to a configuration that is applied afterwards";
var KNOWN_TEST = "Decide with a value that is known, such as a boolean input, or drop the test if the value is always set.";
var KNOWN_KEYS = "Use a map whose keys you write yourself, or take from a configured name, and keep the computed value in the map's values.";
function cureOf2(chain, site) {
  if (chain.source.kind === "impure") return cureOfImpure(chain);
  const deferral = chain.steps.find(({ kind }) => kind === "dependsOn") ?? chain.steps.findLast(isDeferral);
  if (deferral && isInRepository(deferral.span)) return cureOfDeferral(deferral, chain);
  const turning = turningPoints(chain).find((step) => !onlyPassesOn(step, site.scope));
  const isOwnBlock = isInRepository(site.block);
  const isOwnTurn = turning && isInRepository(turning.span) && turning.subject !== "toset";
  if (!isOwnBlock && !isOwnTurn) return cureForCaller(chain);
  return cureAt(turning, chain, site);
}
function cureOfImpure({ source }) {
  const instead = source.subject === "timestamp()" ? term("plantimestamp()") : `${term("uuidv5")} or a name of your own`;
  return `Use ${instead}, which is known during the plan.`;
}
function cureOfDeferral(deferral, chain) {
  const data = code(deferral.subject);
  if (deferral.kind === "dependsOn")
    return `Remove this ${term("depends_on")}, or move it to the resources that need the ordering, so that ${data} is read during the plan.`;
  const waitedFor = sourceName(chain.source);
  if (RENDERER.test(deferral.subject)) {
    return chain.source.attribute === "" ? `${data} waits for every resource that it names. Pass it the values of ${waitedFor} through a local, so that it is read during the plan.` : `Give ${data} only arguments that are known during the plan. If it needs ${waitedFor}, take the keys or the count from a copy of it that has a fixed text in that place.`;
  }
  return `If this configuration creates what ${data} looks up, refer to those resources instead. Otherwise give it arguments that do not come from ${waitedFor}, or ${LATER}.`;
}
function cureForCaller({ source, steps }) {
  const argument = steps.findLast(({ kind, span }) => kind === "argument" && isInRepository(span));
  const start = "The cause is in a module that this repository cannot edit.";
  if (!argument)
    return `${start} Look for an input that turns this part off, or for a release that mends it.`;
  return `${start} Give ${code(argument.subject)} a value that is known during the plan, such as one built from configured names, or create ${code(source.subject)} in a configuration that is applied first.`;
}
function cureAt(turning, chain, site) {
  const name = turning?.kind === "call" ? turning.subject : void 0;
  if (turning?.kind === "test" || turning?.kind === "filter" || name === "contains")
    return KNOWN_TEST;
  if (name === "try" || name === "can") return cureOfTry(name, chain, site);
  if (isTrulyUnknown(name, chain, site)) {
    return `No edit to this expression can help, because only the provider knows how many there will be. Brackets or quotes around it are no cure. Either give the whole list to one resource that takes a list or a dynamic block; or, if you know the number, write it as the count and index the list in the body; or ${LATER}.`;
  }
  if (site.repetition.mode === "for_each") return KNOWN_KEYS;
  return cureOfCount(name ?? "");
}
function cureOfCount(name) {
  if (name === "cidrsubnets")
    return `Make the list with a loop, whose length is known even if its elements are not: ${term("[for i in range(3) : cidrsubnet(prefix, bits, i)]")}.`;
  if (COMPARING.has(name))
    return `Count the list as it is before ${term(name)}, or count something that is known.`;
  return "Count something that is known: a list (a set of unknown values has no known length), a number or a boolean input.";
}
function cureOfTry(name, chain, { repetition }) {
  const forKey = name === "try" ? "lookup(map, key, default)" : "contains(keys(map), key)";
  const cure = `${term(name)} gives up on a value with an unknown anywhere in it. Use ${term(forKey)} for a key that may be missing, and test ${term("length(list)")} for an element.`;
  const makesKeys = turningPoints(chain).some(({ subject }) => subject === "toset");
  return repetition.mode === "for_each" && makesKeys ? `${cure} ${KNOWN_KEYS}` : cure;
}
function isTrulyUnknown(turningCall, { source }, { scope, repetition }) {
  if (turningCall !== void 0 && UNPACKERS.has(turningCall)) return true;
  const owner = [...scope.plan.scopes.values()].find(({ path }) => path === source.module);
  const resource = owner?.module.resources.get(source.subject);
  const value = resource && owner?.instancesOf(resource)[0]?.attribute(source.attribute);
  if (value?.kind !== "unknown") return false;
  return isCollectionType(value.type) || value.type.kind === "number" && repetition.mode === "count";
}
function onlyPassesOn({ kind, subject, span }, { plan }) {
  if (kind !== "call" || subject !== "try" && subject !== "can") return false;
  const owners = [...plan.scopes.values()].filter(
    ({ module }) => module.files.some(({ source }) => source === span.file)
  );
  const [tried, fallback] = (owners[0] && callAt(span, owners[0])?.args) ?? [];
  if (!tried) return false;
  const value = owners.map((owner) => owner.inspect(tried)).find(hasUnknown);
  if (value) return value.kind === "unknown";
  return fallback !== void 0 && unwrap(fallback).kind === "literal";
}
function callAt(span, { module }) {
  const block3 = module.blocks.find((it) => contains(it, span));
  const attribute4 = block3 && allAttributes(block3).find((it) => contains(it, span));
  let found;
  const visit = (node) => {
    if (node.kind === "call" && node.start === span.start) found = node;
  };
  if (attribute4) walk(attribute4.value, visit);
  return found;
}

// src/rules/unknown/advice.ts
var MOST_CURES = 2;
var MOST_CHAINS = 10;
var FEW_FLAGS = 3;
var shellWord = (text) => /^[\w.=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
function addressOf2({ scope, block: block3 }) {
  return (scope.prefix + blockAddress(block3)).replace(/\[\*\].*/s, "");
}
var ADDRESS_STEP = /module\.[^.[]+|[^.[]+\.[^.[]+|\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\]/g;
function widened2(target, failing) {
  const holdsFailure = (address) => failing.some((it) => it.startsWith(`${address}.`) || it.startsWith(`${address}[`));
  const starts = [...target.matchAll(ADDRESS_STEP)].map(
    (step) => target.slice(0, step.index + step[0].length)
  );
  return starts.find((start) => !holdsFailure(start)) ?? target;
}
var failingAddresses = /* @__PURE__ */ new WeakMap();
function firstApplyFlags({ site, chains }, all) {
  const failing = memo(failingAddresses, all, () => distinct(all.map(addressOf2)));
  const { tool } = site.scope.plan.inputs.configuration;
  const canExclude = tool.hasExclude && all.every(({ block: block3 }) => block3.labels.length > 0);
  if (canExclude && failing.length <= FEW_FLAGS) return failing.map((it) => `-exclude=${it}`);
  const exact = distinct(chains.flatMap(({ source }) => source.target ?? []));
  const targets = exact.length > FEW_FLAGS ? distinct(exact.map((it) => widened2(it, failing))) : exact;
  return targets.map((target) => `-target=${target}`);
}
function curesOf({ site, chains }) {
  const cures = chains.slice(0, MOST_CHAINS).map((chain) => cureOf2(chain, site));
  const withoutNames = (cure) => cure.replace(/`[^`]*`/g, "");
  return distinctBy(cures, withoutNames).slice(0, MOST_CURES).join(" ");
}
function adviceFor5(rule, unknown2, failing) {
  const cures = curesOf(unknown2);
  if (unknown2.chains.some(({ source: source2 }) => source2.kind === "impure"))
    return `${cures} A targeted apply does not help.`;
  const { tool } = unknown2.site.scope.plan.inputs.configuration;
  const flags = firstApplyFlags(unknown2, failing).map(shellWord);
  const command = code([tool.command, "apply", ...flags].join(" "), 2e3);
  const [{ source }] = unknown2.chains;
  const isShared2 = failing.some(({ block: block3 }) => block3 !== unknown2.site.block);
  const place = isShared2 && isInRepository(source.span) ? code(source.subject) : void 0;
  return `${cures}

To keep the code as it is, ${howToWaive(rule, place)} and apply in two steps, starting with ${command}.`;
}

// src/rules/unknown/unread-output-keys.ts
var KEEPS_ELEMENTS2 = /* @__PURE__ */ new Set([
  "toset",
  "concat",
  "flatten",
  "compact",
  "distinct",
  "element",
  "tolist"
]);
function operandsKept(operation) {
  switch (operation.kind) {
    case "call":
      return KEEPS_ELEMENTS2.has(operation.name) ? operation.args : [];
    case "template":
      return operation.parts;
    case "element":
      return [operation.collection];
    case "conditional":
      return [operation.whenTrue, operation.whenFalse];
    case "index":
      return operation.collection.kind === "opaque" ? [operation.collection, operation.key] : [];
    default:
      return [];
  }
}
function outputInKey(key, seen) {
  if (seen.has(key)) return void 0;
  seen.add(key);
  if (key.kind === "opaque" && key.operation.kind === "unreadOutput") {
    const { module, output } = key.operation;
    return namesComputedId(output) ? `${module}.${output}` : void 0;
  }
  for (const part of key.kind === "opaque" ? operandsKept(key.operation) : elementsOf(key)) {
    const found = outputInKey(part, seen);
    if (found) return found;
  }
  return void 0;
}
function keysOf(value) {
  if (value.kind !== "opaque" || value.type.kind === "set") return value;
  if (value.operation.kind === "objectFor") return value.operation.key;
  return value.operation.kind === "object" ? value.operation.opaqueKeys : void 0;
}
function keyedByUnreadOutput({
  scope,
  block: block3,
  repetition: { mode, value, attribute: attribute4, verdict: verdict2 }
}) {
  if (mode !== "for_each" || verdict2.kind !== "opaque") return [];
  const keys2 = keysOf(value);
  const name = keys2 && outputInKey(keys2, /* @__PURE__ */ new Set());
  if (name === void 0) return [];
  return [
    {
      rule: "unknown-for-each",
      severity: "notice",
      span: attribute4,
      title: `This ${term("for_each")} may fail on a fresh workspace`,
      explanation: `Its keys come from ${code(name)}. That module could not be read, but ids and ARNs are usually unknown until apply.`,
      advice: "If the module creates what the output names, use a map whose keys you write yourself, with the output in its values.",
      trace: [],
      address: blockAddress(block3),
      causes: [name],
      scope,
      attribute: attribute4
    }
  ];
}

// src/rules/unknown/unknown-instances.ts
function* findUnknownInstances(context) {
  const { plan } = context;
  const failures = failuresIn(plan).filter(({ sites }) => sites.some(isUnknown));
  const failing = failures.flatMap(({ sites }) => sites.filter(isUnknown));
  for (const failure2 of failures) yield describe4(failure2, context, failing);
  for (const sites of repeatedBlocks(plan)) yield* sites.slice(0, 1).flatMap(keyedByUnreadOutput);
}
var isUnknown = ({ repetition }) => repetition.verdict.kind === "unknown";
var isCertain2 = ({ source }) => source.kind !== "guessed" || source.attribute === "id";
function reason({ source, steps }, isToday) {
  const name = sourceName(source);
  const waiting = steps.findLast(isDeferral);
  const subject = waiting ? `${code(waiting.subject)}, which is not read until apply because it waits for ${name}` : `${name}, which is unknown until apply`;
  if (source.kind === "impure") return `It depends on ${subject} in every plan.`;
  if (isToday)
    return `It depends on ${subject}. This ${source.isReplaced ? "plan replaces" : "pull request creates"} ${code(source.instance ?? source.subject)}.`;
  return `It depends on ${subject}. The plan fails whenever ${code(source.subject)} has yet to be created: on a first apply, in a new environment, or on replacement.`;
}
function versionNote({ scope, repetition }) {
  const { refines, shortCircuits } = scope.plan.inputs.configuration.tool;
  const hasLogic = someExpression(
    repetition.attribute.value,
    (node) => node.kind === "binary" && (node.operator === "&&" || node.operator === "||")
  );
  if (hasLogic && !shortCircuits)
    return ` In the release that is allowed here, ${term("&&")} and ${term("||")} need both their sides.`;
  return refines ? "" : " The release that is allowed here keeps nothing certain about an unknown value, not even that it is not null.";
}
function prediction(isSure, state) {
  if (!isSure) return "can fail at plan time";
  return state === "today" ? "will fail at plan time" : "will fail on a fresh workspace";
}
function chainToShow(chains, oldCauses) {
  const added = chains.filter(({ source }) => !oldCauses.has(sourceAddress(source)));
  const candidates = added.length > 0 ? added : chains;
  const chain = candidates.find(({ source }) => source.kind === "impure") ?? candidates.find(isCertain2) ?? candidates[0];
  if (!chain) throw new Error("an unknown has no source");
  return chain;
}
function describe4({ sites, conditions }, { state, causesAtBase }, allFailing) {
  const failing = sites.filter(isUnknown);
  const [site = sites[0]] = failing;
  const { scope, block: block3, repetition } = site;
  const chains = chainsOf(causeOf(failing.map((it) => it.repetition.value)));
  const isForEach = repetition.mode === "for_each";
  const rule = isForEach ? "unknown-for-each" : "unknown-count";
  const address = blockAddress(block3);
  const chain = chainToShow(chains, causesAtBase({ rule, scope, address }));
  const isSure = conditions.length === 0 && chains.some(isCertain2);
  const what = isForEach ? "every key" : "how many instances there are";
  const guess = chain.source.kind === "guessed" ? " There is no schema for that resource type, so this is reasoned from what its block sets." : "";
  return {
    rule,
    severity: isSure && state === "today" ? "error" : "warning",
    span: repetition.attribute,
    title: `This ${term(repetition.mode)} ${prediction(isSure, state)}`,
    explanation: `${reason(chain, state === "today")} A plan must know ${what} before it makes anything.${onlyWhen(conditions)}${guess}${versionNote(site)}`,
    advice: adviceFor5(
      rule,
      { site, chains: [chain, ...chains.filter((it) => it !== chain)] },
      allFailing
    ),
    trace: traceOf3(chain, {
      span: repetition.attribute,
      note: `${term(repetition.mode)} needs it during the plan`
    }),
    address,
    causes: chains.map(({ source }) => sourceAddress(source)),
    culprit: chain.source.span,
    scope,
    attribute: repetition.attribute,
    block: block3,
    evidence: { block: block3, repetition }
  };
}

// src/rules/unknown/unknown-count.ts
var unknownCount = {
  id: "unknown-count",
  summary: "A count is not known at plan time",
  inText: findInputsThatMustBeKnown,
  inPlan: findUnknownInstances,
  dependsOnState: true,
  loadFixes: async () => (await import("./unknown-instances-AYUYHKFX.js")).unknownFixes,
  fixesNeedCallers: true
};

// src/rules/unknown/unknown-for-each.ts
var unknownForEach = {
  id: "unknown-for-each",
  summary: "The keys of a for_each are not known at plan time",
  inText: findInputsThatMustBeKnown,
  inPlan: findUnknownInstances,
  dependsOnState: true,
  loadFixes: async () => (await import("./unknown-instances-AYUYHKFX.js")).unknownFixes,
  fixesNeedCallers: true
};

// src/rules/index.ts
var RULES = [
  unknownCount,
  unknownForEach,
  invalidForEach,
  wrappedLength,
  countIndexMismatch,
  duplicateKey,
  duplicateForKey,
  duplicateSetElement,
  duplicateIdentity,
  uselessUniqueCheck,
  countIndexShift,
  missingMoved,
  listPlaceholder,
  listNotCleared,
  emptyListAllowsAll,
  invalidIndex,
  invalidCall,
  failedCondition,
  undeclaredReference,
  invalidModuleInput,
  syntaxError,
  notCheckedRule
];
var RULE_IDS = RULES.map(({ id }) => id);
function ruleWithId(id) {
  return RULES.find((rule) => rule.id === id);
}
function rulesToRun(kind) {
  return RULES.filter((rule) => rule[kind] && rule === RULES.find((it) => it[kind] === rule[kind]));
}
var CALL_FILTERS = RULES.flatMap(({ recordsCall }) => recordsCall ?? []);
var anyRuleRecordsCall = (call2) => CALL_FILTERS.some((accepts) => accepts(call2));

// src/analysis/certainty.ts
var MOST_UPSTREAM3 = 2e3;
var siteOf = ({ rule, scope, span }) => `${rule} ${scope?.path ?? ""} ${span.file.path} ${span.start}`;
function mostSevereBySite(findings) {
  const mildestFirst = findings.toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity));
  return new Map(mildestFirst.map((finding2) => [siteOf(finding2), finding2]));
}
function lowered(finding2, severity, reason2) {
  return { ...finding2, severity, explanation: `${finding2.explanation} ${reason2}` };
}
function withCertainty(findings, planner, recheck) {
  if (findings.every(({ severity }) => severity === "notice")) return [...findings];
  const doubts = new Doubts(planner, recheck);
  return findings.map((finding2) => doubts.forLanguage(finding2)).map((finding2) => doubts.forDefaults(finding2)).map((finding2) => doubts.forWorkspace(finding2)).map((finding2) => doubts.forInferredFiles(finding2)).map((finding2) => doubts.forLayer(finding2)).map((finding2) => doubts.forUnusedModule(finding2));
}
var Doubts = class {
  constructor(planner, recheck) {
    this.planner = planner;
    this.recheck = recheck;
    const { configuration, deployment } = planner;
    for (const [name, block3] of configuration.root.variables) {
      if (assignmentOf(deployment, name) !== void 0) continue;
      const written2 = attributeNamed(block3, "default");
      if (written2) this.#defaults.set(name, written2);
      else this.#lacksInputs = true;
    }
  }
  planner;
  recheck;
  #defaults = /* @__PURE__ */ new Map();
  /** A variable with no default is left unset, so the deployment's values come from elsewhere. */
  #lacksInputs = false;
  #rechecked = /* @__PURE__ */ new Map();
  /** Whether a finding stays as severe when these are opaque. */
  #holdsWithout(opaque2, finding2) {
    const { severity } = finding2;
    const again = memo(
      this.#rechecked,
      `${opaque2} ${severity}`,
      () => mostSevereBySite(this.recheck(opaque2, severity))
    ).get(siteOf(finding2));
    return again !== void 0 && rankOf(again.severity) <= rankOf(severity);
  }
  /** Only what depends on state fails in Terraform 0.11 as it does today. */
  forLanguage(finding2) {
    if (!this.planner.configuration.tool.isLegacy || finding2.severity !== "error") return finding2;
    if (ruleWithId(finding2.rule)?.dependsOnState) return finding2;
    return lowered(finding2, "notice", "This code is for Terraform 0.11, which may accept it.");
  }
  forUnusedModule(finding2) {
    if (finding2.severity !== "error" || !this.planner.deployment.isUnusedModule) return finding2;
    const reason2 = `Nothing in this repository calls ${code(this.planner.deployment.root)}, so no plan here fails yet.`;
    return lowered(finding2, "warning", reason2);
  }
  forInferredFiles(finding2) {
    const { inferredFiles = [] } = this.planner.deployment;
    if (finding2.severity !== "error" || inferredFiles.length === 0) return finding2;
    if (this.#holdsWithout("variables", finding2)) return finding2;
    const files = listed(inferredFiles.map((path) => code(path)));
    const reason2 = `This assumes that an environment variable chooses ${files}, as the unit's path suggests.`;
    return lowered(finding2, "warning", reason2);
  }
  forLayer(finding2) {
    const { name, mayBeOnlyLayer } = this.planner.deployment;
    if (finding2.severity !== "error" || !mayBeOnlyLayer) return finding2;
    if (this.#holdsWithout("variables", finding2)) return finding2;
    const reason2 = `This assumes that ${code(name)} is planned without the files that override it.`;
    return lowered(finding2, "warning", reason2);
  }
  forWorkspace(finding2) {
    const { workspace } = this.planner.deployment;
    const isInferred = workspace !== void 0 && workspace.evidence !== "stated";
    if (finding2.severity !== "error" || !isInferred) return finding2;
    if (this.#holdsWithout("workspace", finding2)) return finding2;
    const reason2 = "This rests on a workspace that is inferred from the code, and may not exist.";
    return lowered(finding2, "warning", reason2);
  }
  #whySetElsewhere(finding2) {
    const { configuration } = this.planner;
    if (this.#lacksInputs)
      return "The root has required variables that nothing here sets, so its values come from elsewhere.";
    const needsInput = finding2.rule === "invalid-index" || validatedInput(finding2) !== void 0;
    if (!needsInput) return void 0;
    const isAnySet = this.#defaults.size < configuration.root.variables.size;
    if (isAnySet || !isMeantToBeCalled(configuration.root)) return void 0;
    return "The module is written to be called, so its values come from its callers.";
  }
  forDefaults(finding2) {
    if (finding2.severity === "notice" || this.#defaults.size === 0) return finding2;
    const behind = defaultsBehind(finding2, this.#defaults);
    if (finding2.severity === "warning" && behind.size === 0) return finding2;
    if (this.#holdsWithout("defaults", finding2)) return finding2;
    const root = finding2.scope?.plan.root;
    const blanks = [...behind].filter(([, { value }]) => root && isBlank(root.inspect(value)));
    const elsewhere = blanks.length > 0 ? this.#whySetElsewhere(finding2) : void 0;
    if (elsewhere !== void 0 && !this.#holdsWithout("blankDefaults", finding2)) {
      const reason3 = `This needs the blank default of ${named(blanks)}. ${elsewhere}`;
      return lowered(finding2, "notice", reason3);
    }
    const subject = behind.size > 0 ? named([...behind]) : "a root variable";
    const reason2 = `This rests on the default of ${subject}; a pipeline that sets it may not fail.`;
    return lowered(finding2, "warning", reason2);
  }
};
function named(defaults) {
  return listed(defaults.map(([name]) => code(`var.${name}`)));
}
function validatedInput({ rule, scope, block: block3 }) {
  if (rule !== "failed-condition" || scope?.caller || block3?.type !== "variable") return void 0;
  return block3.labels[0];
}
function defaultsBehind(finding2, defaults) {
  const spans = [finding2.span, ...finding2.trace.map(({ span }) => span)];
  const validated = validatedInput(finding2);
  const traced = [...defaults].filter(
    ([name, it]) => name === validated || spans.some((span) => contains(it, span))
  );
  if (traced.length > 0) return new Map(traced);
  const names = new Map([...defaults].map(([name, attribute4]) => [attribute4, name]));
  const behind = /* @__PURE__ */ new Map();
  let visited = 0;
  for (const [start, attributes] of inputsOf(finding2)) {
    for (const { attribute: attribute4 } of upstreamOf(start, attributes)) {
      const name = names.get(attribute4);
      if (name !== void 0) behind.set(name, attribute4);
      if (++visited > MOST_UPSTREAM3) return behind;
    }
  }
  return behind;
}

// src/analysis/run-rules.ts
var CHOICE_LIMITS = { order: "breadthFirst", mostPlans: 15, mostSteps: 1e5 };
function shared(make) {
  const plans = /* @__PURE__ */ new Map();
  return (opaque2) => memo(plans, opaque2, () => make(opaque2));
}
function unlessItExists(finding2) {
  if (finding2.severity !== "error") return finding2;
  const explanation = `${finding2.explanation} It may not fail where the resources already exist.`;
  return { ...finding2, severity: "warning", explanation };
}
function confirmErrors(fresh, checkToday) {
  if (!fresh.some(({ severity }) => severity === "error")) return fresh;
  const today = mostSevereBySite(checkToday());
  return fresh.map((it) => today.get(siteOf(it))?.severity === "error" ? it : unlessItExists(it));
}
function updateForToday(fresh, checkToday) {
  const today = checkToday();
  const todayBySite = mostSevereBySite(today);
  const updated = fresh.map((finding2) => {
    const current = todayBySite.get(siteOf(finding2));
    return current ? { ...current, causes: finding2.causes } : unlessItExists(finding2);
  });
  const known = new Set(fresh.map(siteOf));
  const hidden = today.filter(
    (finding2) => finding2.severity === "error" && !known.has(siteOf(finding2))
  );
  return [...updated, ...hidden];
}
function partWith(findings, planner) {
  const doubted = findings.filter(({ severity }) => severity !== "notice");
  return planner.within(reachOfFindings(doubted, planner.configuration) ?? planner.reach);
}
function findingsInPlan(planner, applied, causesAtBase = () => /* @__PURE__ */ new Set()) {
  const fresh = planner.fresh();
  const settled = shared((opaque2) => planner.settled(opaque2));
  const today = shared((opaque2) => planner.today(applied?.settled(opaque2), opaque2));
  return rulesToRun("inPlan").flatMap(({ inPlan, dependsOnState }) => {
    if (!inPlan) return [];
    const check2 = (plan, state) => [
      ...inPlan({ plan, state, settled: () => settled(plan.inputs.opaqueInputs), causesAtBase })
    ];
    const recheck = (findings2) => {
      let part;
      return (opaque2, severity) => {
        part ??= partWith(findings2, planner);
        if (severity !== "error") return check2(part.fresh(opaque2), "fresh");
        return check2(part.today(applied?.settled(opaque2), opaque2), "today");
      };
    };
    const found = check2(fresh, "fresh");
    const mayHide = applied !== void 0 && planner.reach !== void 0;
    const needsToday = mayHide || found.some(({ severity }) => severity !== "notice");
    const findings = dependsOnState && needsToday ? updateForToday(found, () => check2(today("none"), "today")) : confirmErrors(found, () => recheck(found)("none", "error"));
    return withCertainty(findings, planner, recheck(findings));
  });
}
function underChoices(inChange, head, start) {
  const found = /* @__PURE__ */ new Map();
  searchPaths(head, CHOICE_LIMITS, (plan, assumptions) => {
    const base = assumingAll(start, assumptions);
    const edited = [];
    const change = {
      diff: planDiff(base, plan),
      noteComparison(now, then) {
        if (now.map(hashOf).join() !== then.map(hashOf).join()) edited.push(...now, ...then);
      }
    };
    const onThisPath = [...inChange(change)].filter((finding2) => !found.has(siteOf(finding2)));
    for (const finding2 of onThisPath) {
      const severity = plan !== head && finding2.severity === "error" ? "warning" : finding2.severity;
      const explanation = finding2.explanation + onlyWhen(assumptions.map(({ text }) => text));
      memo(found, siteOf(finding2), () => []).push({ ...finding2, severity, explanation });
    }
    return { next: nextChoices(plan, edited) };
  });
  return [...found.values()].flat();
}
function findingsInChange(planner, before) {
  const head = shared((opaque2) => planner.settled(opaque2));
  const base = shared((opaque2) => before.settled(opaque2));
  return rulesToRun("inChange").flatMap(({ inChange }) => {
    if (!inChange) return [];
    const check2 = (opaque2) => underChoices(inChange, head(opaque2), base(opaque2));
    return withCertainty(check2("none"), planner, check2);
  });
}

// src/analysis/shown-values.ts
var READS_FILE = /^(?:core::)?(?:file|templatefile)$/;
var FOLDERS = ["path.module", "path.root", "path.cwd"];
function mayShowValue({ span, note, namesOnly }) {
  if (namesOnly || !note.includes("`") || "labels" in span) return false;
  const path = isCall(span) && READS_FILE.test(span.name) ? span.args[0] : void 0;
  return !path || !isWrittenPath(path);
}
function isCall(span) {
  return "kind" in span && span.kind === "call";
}
function isWrittenPath(path) {
  if (path.kind === "template") return path.parts.every(isWrittenPath);
  return literalString(path) !== void 0 || FOLDERS.some((it) => isReferenceTo(path, it));
}

// src/analysis/unchecked.ts
function unreadFiles(files, { loader, revision }, diff2, found) {
  const unread = new Map(loader.reader.data.refusalsIn(revision));
  for (const { source, problem } of files) {
    const isUnread = problem && problem.kind !== "syntax" && source.remote === void 0;
    if (isUnread) unread.set(source.path, problem.message);
  }
  const hasError = (path) => found.some(({ span, severity }) => severity === "error" && span.file.path === path);
  return [...unread].filter(([path]) => diff2.changesFile(path) && !hasError(path)).map(([path, reason2]) => notChecked.unreadFile(path, reason2));
}
function uncheckedInDeployment({ deployment, configuration, limits }, before, diff2) {
  const formerCalls = new Set(
    [...before?.configuration.targets.keys() ?? []].map(({ block: block3 }) => textOf(block3))
  );
  const calls = [...configuration.targets].flatMap(([{ block: block3, address }, target]) => {
    const isChanged = diff2.changesFile(block3.file.path) && !formerCalls.has(textOf(block3));
    return typeof target === "string" && isInRepository(block3) && isChanged ? [notChecked.unreadModule(headerOf(block3), address, target)] : [];
  });
  const { externalModule, name } = deployment;
  if (externalModule && configuration.whyUnread !== void 0)
    calls.push(notChecked.unreadModule(externalModule.span, name, configuration.whyUnread));
  const stops = limits.map(({ span, note }) => ({
    note,
    span: isInRepository(span) ? span : externalModule?.span ?? callLeadingOut(configuration)
  }));
  const firstStops = new Map(stops.toReversed().map(({ note, span }) => [note, span]));
  const atLimits = [...firstStops].flatMap(
    ([note, span]) => span ? [notChecked.limit(span, note)] : []
  );
  return [...calls, ...atLimits];
}
function callLeadingOut({ targets }) {
  const call2 = [...targets].find(
    ([{ block: block3 }, target]) => isInRepository(block3) && typeof target === "object" && target.remote
  )?.[0];
  return call2 && headerOf(call2.block);
}

// src/analysis/plan-checks.ts
var PlanChecks = class {
  /** `diff` is undefined without a base. */
  constructor(diff2, settings, areKnownClean = false) {
    this.diff = diff2;
    this.settings = settings;
    this.areKnownClean = areKnownClean;
  }
  diff;
  settings;
  areKnownClean;
  /** The first deployment, and the declarations that hold its findings if we can tell them all. */
  #first;
  /** Unless it `mayNarrow`, this looks at just what the pair's planner has in reach. */
  of({ planner, before }, mayNarrow) {
    const { diff: diff2 } = this;
    if (!diff2) {
      const findings = mayNarrow ? this.#besideFirst(planner) : findingsInPlan(planner, void 0);
      return this.#reportable(findings, planner);
    }
    if (!before || !mayNarrow) return this.#sinceBase(planner, before, diff2);
    const reach = reachOfChange(planner, before, diff2);
    return this.#sinceBase(planner.within(reach), before.within(reach), diff2);
  }
  /**
   * The same, but whatever may show a value is found under watch. That is slower, so unless findings
   * `areExpected`, a check without it comes first and tells where to look.
   */
  async watched(pair, watch, areExpected) {
    if (areExpected) return watch(() => this.of(pair, true));
    const { planner } = pair;
    const earlierNotes = planner.skipped.length;
    const findings = this.of(pair, true);
    const notes = planner.skipped.slice(earlierNotes).filter(({ span }) => isInRepository(span));
    const mayNarrow = planner !== this.#first?.planner;
    const repeat = () => this.of(pair, mayNarrow);
    if (notes.some(mayShowValue)) return watch(repeat);
    if (findings.length === 0) return findings;
    return watch(() => this.#foundAgain(findings, planner) ?? repeat());
  }
  /** Looks only at the declarations that hold these findings. Undefined if that gives others. */
  #foundAgain(findings, planner) {
    const reach = this.diff ? void 0 : reachOfFindings(findings, planner.configuration);
    if (!reach) return void 0;
    const earlierNotes = planner.skipped.length;
    const again = this.#reportable(findingsInPlan(planner.within(reach), void 0), planner);
    planner.skipped.splice(earlierNotes);
    return textsOf(again) === textsOf(findings) ? again : void 0;
  }
  /** A declaration that no difference reaches has a finding only if it has one in the first. */
  #besideFirst(planner) {
    if (this.areKnownClean) return findingsInPlan(planner.within(/* @__PURE__ */ new Set()), void 0);
    if (this.#first) {
      const { planner: first, faulty: faulty2 } = this.#first;
      const reach = faulty2 && unionOf(reachBetween(planner, first), faulty2);
      return findingsInPlan(planner.within(reach), void 0);
    }
    const findings = findingsInPlan(planner, void 0);
    const isWhole = planner.limits.length === 0;
    const faulty = isWhole ? reachOfFindings(findings, planner.configuration) : void 0;
    this.#first = { planner, faulty };
    return findings;
  }
  #sinceBase(planner, before, diff2) {
    const isEdited = (span) => diff2.edits(span);
    const added = this.#newInPlan(planner, before, diff2).map((it) => withEdit(it, isEdited));
    const inChange = before ? this.#reportable(findingsInChange(planner, before), planner) : [];
    const traced = [
      ...added,
      ...inChange.map((it) => withEdit(blamingEdit(it, isEdited), isEdited))
    ];
    const unchecked = uncheckedInDeployment(planner, before, diff2);
    return [...traced, ...this.#reportable(unchecked, planner)];
  }
  /** The findings in a deployment's plan that it did not have at the base. */
  #newInPlan(planner, before, diff2) {
    const { root, targets } = planner.configuration;
    const namesOf3 = (name) => formerNames(name, root, targets, diff2.changes);
    const old = /* @__PURE__ */ new Map();
    const oldFindings = (reach2) => memo(
      old,
      reach2,
      () => before ? this.#reportable(findingsInPlan(before.within(reach2), void 0), before) : []
    );
    const found = findingsInPlan(
      planner,
      appliedOf(planner, before),
      (place) => causesAmong(oldFindings(before?.reach), place, namesOf3)
    );
    const findings = this.#reportable(found, planner);
    if (findings.length === 0 || !before) return findings;
    const reach = unionOf(before.reach, reachOfFindings(found, planner.configuration));
    return newOrWorse(findings, oldFindings(reach), namesOf3);
  }
  #reportable(findings, planner) {
    if (findings.length === 0) return [];
    const { configuration, deployment } = planner;
    const files = [
      ...configuration.modules.flatMap((module) => module.files),
      ...deployment.inputFiles
    ];
    return reportable(findings, files, this.settings, deployment.externalModule?.span);
  }
};
function textsOf(findings) {
  return JSON.stringify(findings.map((it) => [it.span.start, it.severity, it.explanation]).sort());
}
function reachOfChange(planner, before, diff2) {
  if (diff2.mayDropSuppression) return void 0;
  if (diff2.mayRedirectPaths) return reachBetween(planner, before, readsFiles);
  const paths = diff2.pathsWithAliases;
  return reachBetween(planner, before, (it, module) => mayRead(it, module, paths));
}
function appliedOf(planner, before) {
  if (before) return before;
  return isDeclared(planner.deployment) ? planner.emptied() : void 0;
}

// src/remote/module-source.ts
import { posix as posix29 } from "node:path";
var PUBLIC_REGISTRIES = {
  terraform: "registry.terraform.io",
  opentofu: "registry.opentofu.org"
};
var REGISTRY_ADDRESS = /^(?:([\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?::\d+)?)\/)?([\w-]+\/[\w-]+\/[a-z\d]+)$/u;
var SHORTHAND = /^((?:github\.com|bitbucket\.org)\/[^/]+\/[^/]+)(?:\/(.*))?$/;
var SCP_ADDRESS = /^[\w.-]+@([^:/]+):\/?(.+)$/;
function parseSource(source) {
  const { location, subfolder, query } = splitSource(source);
  const [, repository, inRepository2 = ""] = SHORTHAND.exec(location.replace(/^git::/, "")) ?? [];
  const folder = posix29.join(".", inRepository2, subfolder).replace(/\/$/, "");
  const url = repository ? new URL(`https://${repository}`) : gitUrl(location);
  return { package: url ? gitPackage(url, query) : nonGitPackage(location + query), folder };
}
function splitSource(source) {
  const queryStart = source.includes("?") ? source.indexOf("?") : source.length;
  const address = source.slice(0, queryStart);
  const query = source.slice(queryStart);
  const hostStart = address.includes("://") ? address.indexOf("://") + "://".length : 0;
  const separator = address.indexOf("//", hostStart);
  if (separator < 0) return { location: address, subfolder: "", query };
  return { location: address.slice(0, separator), subfolder: address.slice(separator + 2), query };
}
function gitPackage(url, query) {
  const ref = new URLSearchParams(query).get("ref") ?? "";
  return {
    kind: "git",
    url: `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, "")}`,
    ref: ref === "" ? void 0 : ref
  };
}
function nonGitPackage(text) {
  const [, host2, name] = REGISTRY_ADDRESS.exec(text) ?? [];
  if (name) return { kind: "registry", host: host2?.toLowerCase(), name };
  const url = text.replace(/^https?::/, "");
  return /^https?:\/\//.test(url) ? { kind: "http", url } : { kind: "other", text };
}
function gitUrl(location) {
  const address = location.replace(/^git::/, "");
  const [, scpHost, scpPath = ""] = SCP_ADDRESS.exec(address) ?? [];
  if (!scpHost && !location.startsWith("git::")) return void 0;
  const text = scpHost ? `https://${scpHost}/${scpPath}` : address;
  if (!URL.canParse(text)) return void 0;
  const url = new URL(text);
  const overHttps = `https://${url.hostname}${url.pathname}`;
  return url.protocol === "ssh:" && URL.canParse(overHttps) ? new URL(overHttps) : url;
}
function identityOf2(pack) {
  switch (pack.kind) {
    case "registry":
      return nameOf4(pack).toLowerCase();
    case "git":
      return nameOf4(pack);
    case "http":
      return pack.url;
    case "other":
      return pack.text;
  }
}
function nameOf4(pack, version) {
  switch (pack.kind) {
    case "registry":
      return printable(registryName(pack) + (version ? `@${version}` : ""));
    case "git": {
      const repository = pack.url.replace(/^https:\/\/|\.git$/g, "");
      return printable(repository + (pack.ref ? `?ref=${pack.ref}` : ""));
    }
    case "http":
      return printable(withoutSecrets(pack.url));
    case "other":
      return printable(withoutSecrets(pack.text));
  }
}
function registryName({ host: host2, name }) {
  const isPublic = host2 === void 0 || Object.values(PUBLIC_REGISTRIES).includes(host2);
  return isPublic ? name : `${host2}/${name}`;
}
function withoutCredentials(source) {
  const [address = "", query = ""] = source.split("?");
  const versions = query.split("&").filter((parameter) => /^(?:ref|version)=/.test(parameter));
  return [address.replace(/:\/\/.*@/s, "://"), ...versions.slice(0, 1)].join("?");
}
function withoutSecrets(address) {
  return address.replace(/\?.*/s, "").replace(/^(.*?:\/\/)?.*@/s, "$1");
}

// src/analysis/stand-ins.ts
var StandIns = class {
  constructor(head) {
    this.head = head;
  }
  head;
  /** They tell the user about each bump whose own effects could not be checked. */
  notes = [];
  /** The module to use for a call at the base whose own module cannot be read. */
  find(caller, call2) {
    const source = stringAttribute(call2.block, "source");
    if (source === void 0) return void 0;
    if (!isLocalSource(source)) return this.#forRemoteCall(call2, source);
    const folder = resolvePath(caller.folder, source);
    if (folder === void 0) return void 0;
    const isOmitted = caller.revision.omissions().some(({ path }) => isWithin(folder, path));
    return isOmitted ? this.#headCalls().find((it) => it.call.name === call2.name)?.module : void 0;
  }
  #forRemoteCall(call2, source) {
    const wanted = withoutVersion(call2, source);
    const candidates = this.#headCalls().filter(
      (it) => it.module.remote !== void 0 && withoutVersion(it.call, it.source) === wanted
    );
    const match = candidates.find((it) => it.call.name === call2.name) ?? candidates[0];
    if (!match) return void 0;
    const isBumped = match.source !== source || versionOf(match.call) !== versionOf(call2);
    if (isBumped) {
      this.notes.push({
        span: headerOf(match.call.block),
        note: `the version of ${code(call2.address)} at the base was not read, so the new one stood in for it, and what the bump itself brings about is not reported`
      });
    }
    return match.module;
  }
  #headCalls() {
    return [...this.head.targets].flatMap(([call2, module]) => {
      const source = stringAttribute(call2.block, "source");
      return typeof module === "string" || source === void 0 ? [] : [{ call: call2, source, module }];
    });
  }
};
function versionOf(call2) {
  return stringAttribute(call2.block, "version");
}
function withoutVersion(call2, source) {
  const { package: pack, folder } = parseSource(source);
  if (pack.kind === "registry") return `${identityOf2(pack)}//${folder}`;
  if (pack.kind === "git") return `${identityOf2({ ...pack, ref: void 0 })}//${folder}`;
  return call2.name;
}

// src/analysis/text-checks.ts
import { posix as posix31 } from "node:path";

// src/analysis/published.ts
import { posix as posix30 } from "node:path";
var TRIAL_FOLDER = /(^|\/)[._]?(examples?|samples?|tests?|testdata|fixtures|e2e|wrappers)(\/|$)/i;
var TEST_FILE = /\.(tf|tofu)test\.(hcl|json)$/;
function isPublished(module, inventory) {
  const folder = inventory.layout.get(module.folder);
  if (!folder || TRIAL_FOLDER.test(folder.path)) return false;
  const isTrial = (it) => TRIAL_FOLDER.test(it.path) && !inventory.isDeployed(it);
  if (inventory.isDeployed(folder) || ![...folder.callers].every(isTrial)) return false;
  if (folder.callers.size > 0) return true;
  const isRoot = module.blocks.some(({ type }) => type === "provider") || inventory.fileSetsOf(folder.path).length > 0;
  const hasTests = (path) => inventory.revision.list(path).some(({ name }) => TEST_FILE.test(name));
  return !isRoot && [folder.path, posix30.join(folder.path, "tests")].some(hasTests);
}

// src/analysis/text-checks.ts
var TextChecks = class {
  constructor(head, base, diff2) {
    this.head = head;
    this.base = base;
    this.diff = diff2;
  }
  head;
  base;
  diff;
  /** Many roots may call one module, whose text need be checked only once. */
  #ofCalled = /* @__PURE__ */ new Map();
  /** The files that give values to a root, and the other variable files that are kept with it. */
  async inputFilesOf(root, planners) {
    const { inventory, loader } = this.head;
    const kept = inventory.layout.get(root)?.variableFiles ?? [];
    const files = [
      ...await readVariableFiles(loader.reader, kept),
      ...planners.flatMap(({ deployment }) => [
        ...deployment.inputFiles,
        ...deployment.addedFiles ?? []
      ])
    ].filter(({ source }) => source.remote === void 0);
    const distinct2 = new Map(files.map((file) => [file.source.path, file]));
    const isForTerraform = (file) => !isTemplate(file) && !isOldTerragruntFile(file) && !(file.problem && inventory.isExample(file.source.path));
    return [...distinct2.values()].filter(isForTerraform);
  }
  async ofRoot(root, planners, inputFiles, isWanted = () => true) {
    const [first] = planners;
    if (!first) return [];
    const scope = first.settled().root;
    const byHome = /* @__PURE__ */ new Map([[root, []]]);
    for (const file of inputFiles) memo(byHome, this.#homeOf(file, root), () => []).push(file);
    const findings = [];
    for (const [home, files] of byHome) findings.push(await this.#check(home, files, scope));
    for (const { configuration } of planners) {
      const called = configuration.modules.slice(1).filter(({ remote }) => remote === void 0).filter(isWanted);
      for (const { folder } of called)
        findings.push(await memo(this.#ofCalled, folder, () => this.#check(folder, [], scope)));
    }
    return [...new Set(findings)].flat();
  }
  /** A variable file is checked with its own folder, so every root gets the same findings. */
  #homeOf({ source: { path } }, root) {
    if (!isVariableFile(path)) return root;
    return ownerOf(path, this.head.inventory.layout)?.path ?? posix31.dirname(path);
  }
  async #check(folder, inputFiles, scope) {
    const module = await this.head.loader.module({ revision: this.head.revision, folder });
    const files = [.../* @__PURE__ */ new Set([...module.files, ...inputFiles])];
    if (this.base && !files.some(({ source }) => this.diff.changesFile(source.path))) return [];
    const published2 = this.base !== void 0 && isPublished(module, this.head.inventory);
    const context = { module, files, scope, isPublished: published2 };
    const findings = this.#run(context);
    const { kept, formerHome } = this.base && findings.length > 0 ? await this.#newSince(this.base, findings, context) : { kept: findings, formerHome: folder };
    return kept.map((finding2) => ({ ...finding2, home: folder, formerHome }));
  }
  async #newSince({ loader, revision }, findings, context) {
    const { module, files } = context;
    const { changes } = this.diff;
    const formerPaths = files.map(({ source }) => pathAtBase(source.path, changes));
    const formerHome = formerFolder(module, formerPaths, this.head.revision, revision);
    const former = await loader.module({ revision, folder: formerHome });
    const formerInputs = await loader.reader.readAll(formerPaths.slice(module.files.length));
    const old = this.#run({
      ...context,
      module: former,
      files: [...former.files, ...formerInputs]
    });
    const kept = newOrWorse(findings, old, (name) => formerNames(name, module, /* @__PURE__ */ new Map(), changes));
    return { kept, formerHome };
  }
  #run(context) {
    const { tool } = context.scope.plan.inputs.configuration;
    const read2 = { ...context, files: context.files.map((file) => asReadBy(tool, file)) };
    const findings = rulesToRun("inText").flatMap(({ inText }) => [...inText?.(read2) ?? []]);
    return reportable(findings, context.files, this.head.options.settings);
  }
};

// src/analysis/unplanned-workspaces.ts
var FEWEST_KEYS_MISSING = 3;
function withoutUnplanned(found, pairs, diff2) {
  const unplanned = pairs.flatMap((pair) => {
    const { deployment } = pair.planner;
    const { workspace } = deployment;
    if (!workspace || workspace.evidence === "stated") return [];
    const failures = found.filter(
      (it) => it.planner?.deployment === deployment && it.fault && it.severity !== "error"
    );
    const [first] = failures;
    if (!first) return [];
    const missing = failures.flatMap(({ fault }) => missingKeyOf(fault) ?? []);
    const isOldRoot = pairs.some(({ before }) => before);
    if (isOldRoot && editsOwnValues(pair, workspace, missing, diff2)) return [];
    const reason2 = isRefusedDefault(workspace, failures) ? "the code refuses it" : whyUnplanned(pair, pairs, workspace, missing);
    if (reason2 === void 0) return [];
    const note = `the workspace ${code(workspace.name)} seems not to be planned, since ${reason2}, so its plan's errors are not reported`;
    return { failures, note: { span: first.span, note, namesOnly: true } };
  });
  if (unplanned.length === pairs.length) return { found: [...found], notes: [] };
  const dropped = new Set(unplanned.flatMap(({ failures }) => failures));
  return {
    found: found.filter((it) => !dropped.has(it)),
    notes: unplanned.map(({ note }) => note)
  };
}
function isRefusedDefault({ name, evidence }, failures) {
  if (name !== "default" || evidence !== "compared") return false;
  return failures.some(({ rule }) => rule === "failed-condition" || rule === "invalid-call");
}
function whyUnplanned(pair, pairs, workspace, missing) {
  if (hasPlaceholder(missing)) return "its settings lack most of what the code reads";
  const hasNoSettings = workspace.evidence === "compared" && missing.some(({ key }) => standsFor(key, workspace));
  const wasNamed = pair.before?.deployment.name === pair.planner.deployment.name;
  if (hasNoSettings && !wasNamed)
    return "the code only compares with its name, and has no settings for it";
  const passed = (other) => other.before?.deployment.workspace !== void 0 && !failedAtBase(other);
  if (failedAtBase(pair) && pairs.some(passed)) return "its plan already failed before this change";
  return void 0;
}
function hasPlaceholder(missing) {
  const keysByCollection = /* @__PURE__ */ new Map();
  for (const { collection, key } of missing)
    memo(keysByCollection, collection, () => /* @__PURE__ */ new Set()).add(key);
  return [...keysByCollection].some(
    ([{ entries }, { size }]) => size >= FEWEST_KEYS_MISSING && size > entries.size
  );
}
function editsOwnValues({ planner }, workspace, missing, diff2) {
  if (planner.deployment.definedIn.some((path) => diff2.changesFile(path))) return true;
  return missing.some(
    ({ collection: { origin }, key }) => origin && !standsFor(key, workspace) && diff2.edits(origin)
  );
}
var failsByPlanner = /* @__PURE__ */ new WeakMap();
function failedAtBase({ before }) {
  if (!before) return false;
  return memo(failsByPlanner, before, () => errorsIn(before.settled()).errors.length > 0);
}

// src/analysis/analyser.ts
var Analyser = class _Analyser {
  constructor(head, base, changes) {
    this.head = head;
    this.base = base;
    this.changes = changes;
    this.#diff = new RevisionDiff(head.revision, base?.revision, changes);
    this.#textChecks = new TextChecks(head, base, this.#diff);
  }
  head;
  base;
  changes;
  #diff;
  #textChecks;
  get revision() {
    return this.head.revision;
  }
  get inventory() {
    return this.head.inventory;
  }
  /** An analyser of the same revisions that holds none of the files which were parsed so far. */
  emptied() {
    const head = this.head.emptied();
    return new _Analyser(head, this.base?.emptied(head), this.changes);
  }
  /** An analyser with the same base, and these files replaced. It parses only what differs. */
  async withFiles(files) {
    const changes = this.base ? withModified(this.changes, files.keys()) : [];
    return new _Analyser(await this.head.withFiles(files), this.base, changes);
  }
  async analyse(job, options = {}) {
    const { reachOf, checksTextOf, watch } = options;
    const whole = await this.head.planners(job.folder);
    const planners = reachOf ? whole.map((it) => it.within(reachOf(it))) : whole;
    const inputFiles = await this.#textChecks.inputFilesOf(job.folder, planners);
    const modules = new Set(planners.flatMap(({ configuration }) => configuration.modules));
    const files = [...[...modules].flatMap((module) => module.files), ...inputFiles].map(
      (file) => planners.reduce((it, { configuration }) => asReadBy(configuration.tool, it), file)
    );
    const checkText = () => this.#textChecks.ofRoot(job.folder, planners, inputFiles, checksTextOf);
    let found = await checkText();
    if (watch && found.length > 0) found = await watch(checkText);
    const skipped = files.flatMap(
      ({ problem }) => problem?.kind === "skipped" && isInRepository(problem.span) ? [{ span: problem.span, note: problem.message }] : []
    );
    const inRoot = (findings, planner) => findings.map((it) => ({ ...it, home: job.folder, formerHome: job.formerFolder, planner }));
    const { pairs, bumps } = await this.#pairs(job, planners);
    const ownBumps = bumps.filter(({ span }) => isInRepository(span));
    skipped.push(...ownBumps);
    const inPlans = new PlanChecks(
      this.base && this.#diff,
      this.head.options.settings,
      job.hasCleanPlans
    );
    const checked = pairs.filter((it) => isAffected(it, job));
    for (const pair of checked) {
      const { planner } = pair;
      const findings = watch ? await inPlans.watched(pair, watch, found.some(isInPlan)) : inPlans.of(pair, reachOf === void 0);
      found.push(...inRoot(findings, planner));
      skipped.push(...planner.skipped.filter(({ span }) => isInRepository(span)));
    }
    if (this.base) {
      const unread = [
        ...unreadFiles(files, this.head, this.#diff, found),
        ...ownBumps.map(notChecked.bump)
      ];
      found.push(...inRoot(reportable(unread, files, this.head.options.settings)));
    }
    const planned = withoutUnplanned(found, pairs, this.#diff);
    skipped.push(...planned.notes.filter(({ span }) => isInRepository(span)));
    const atBase = new Map(
      pairs.flatMap(({ planner, before }) => before ? [[planner.deployment.name, before]] : [])
    );
    return {
      planners,
      atBase,
      inputFiles,
      found: withoutRepeatedReads(planned.found),
      hasCleanPlans: !found.some(isInPlan) && planners.every(({ limits }) => limits.length === 0),
      skipped,
      checked
    };
  }
  /** `bumps` are the changed calls whose module could not be read at the base. */
  async #pairs(job, planners) {
    const { base, changes } = this;
    if (!base)
      return { pairs: planners.map((planner) => ({ planner, before: void 0 })), bumps: [] };
    const siblings = planners.map(({ deployment }) => deployment);
    const ofRoot = await base.deployments(job.formerFolder);
    const standIns = /* @__PURE__ */ new Map();
    const pairs = [];
    for (const planner of planners) {
      const { deployment, configuration } = planner;
      const former = deploymentAtBase(deployment, siblings, ofRoot, changes) ?? this.#underAnotherRoot(deployment, base);
      const { find } = memo(standIns, configuration, () => {
        const all = new StandIns(configuration);
        return { all, find: (caller, call2) => all.find(caller, call2) };
      });
      pairs.push({ planner, before: former && await base.planner(former, find) });
    }
    return { pairs, bumps: [...standIns.values()].flatMap(({ all }) => all.notes) };
  }
  /** A unit or a component stays the same deployment when it moves, or is given another module. */
  #underAnotherRoot(deployment, base) {
    if (!isDeclared(deployment)) return void 0;
    const current = this.inventory.declarations;
    const left = base.inventory.declarations.all.filter(
      ({ root, name }) => !current.of(root).some((it) => it.name === name)
    );
    const isSameUnit = deployment.source === "terragrunt";
    const candidates = isSameUnit ? left : left.filter(({ name }) => name === deployment.name);
    return deploymentAtBase(deployment, [], candidates, this.changes);
  }
};
function isAffected({ planner, before }, { changesOnlyInputs }) {
  return !before || !changesOnlyInputs || !hasSameInputs(planner.deployment, before.deployment);
}

// src/analysis/given-files.ts
function following(settings, follow) {
  return {
    ...settings,
    deploymentsOf: (root, paths) => settings.deploymentsOf(root, paths)?.filter(({ files }) => files.slice(-1).every((path) => follow(path) !== void 0)).map((it) => ({ ...it, files: it.files.map((path) => follow(path) ?? path) }))
  };
}
function givenAtBase(given, changes) {
  const follow = (path) => {
    const change = changes.find((it) => it.path === path);
    return change?.status === "added" ? void 0 : change?.previousPath ?? path;
  };
  return {
    vars: given.vars,
    settings: following(given.settings, follow),
    varFiles: given.varFiles.flatMap((it) => typeof it === "string" ? follow(it) ?? [] : it)
  };
}
function settingsAtHead(settings, changes) {
  return following(settings, (path) => {
    const change = changes.find((it) => (it.previousPath ?? it.path) === path);
    return change?.status === "removed" ? void 0 : change?.path ?? path;
  });
}

// src/deployments/unused-module.ts
var LIBRARY = /^(.*?[/_-])??modules\//;
var librariesInUse = /* @__PURE__ */ new WeakMap();
var libraryOf = (path) => LIBRARY.exec(path)?.[0];
function findLibrariesInUse(inventory) {
  const deployed = [...inventory.layout.values()].filter((it) => inventory.isDeployed(it));
  const runByTool = inventory.declarations.all.map(({ root }) => root);
  const called = deployed.flatMap(({ callees }) => [...callees].map(({ path }) => path));
  return new Set([...runByTool, ...called].flatMap((path) => libraryOf(path) ?? []));
}
function isUnusedModule(root, inventory) {
  const folder = inventory.layout.get(root);
  const library2 = libraryOf(root);
  if (!folder || library2 === void 0 || inventory.isDeployed(folder)) return false;
  if (folder.variableFiles.length > 0) return false;
  return memo(librariesInUse, inventory, () => findLibrariesInUse(inventory)).has(library2);
}

// src/deployments/workspaces/expand.ts
import { posix as posix33 } from "node:path";

// src/deployments/workspaces/names.ts
import { posix as posix32 } from "node:path";

// src/deployments/workspaces/solve.ts
var GAP = "\0";
function affixesOf(value) {
  if (value.kind !== "opaque") return void 0;
  const { operation } = value;
  let parts;
  let text;
  if (operation.kind === "template") {
    parts = operation.parts;
    text = parts.map((part) => knownString(part) ?? GAP).join("");
  } else if (operation.kind === "call" && operation.name === "format") {
    parts = operation.args.slice(1);
    let next = 0;
    text = (knownString(operation.args[0]) ?? "").replace(
      /%[sv]/g,
      () => knownString(parts[next++]) ?? GAP
    );
  } else return void 0;
  const [before = "", after, ...more] = text.split(GAP);
  const subject = parts.find((part) => part.kind !== "string");
  return subject && after !== void 0 && more.length === 0 ? { before, subject, after } : void 0;
}
function between(text, { before, after }) {
  const fits3 = text.length > before.length + after.length && text.startsWith(before) && text.endsWith(after);
  return fits3 ? text.slice(before.length, text.length - after.length) : void 0;
}
function workspaceWhere(value, text, prefixes) {
  const name = solve(value, text, prefixes);
  return text === "default" && name !== text ? void 0 : name;
}
function solve(value, text, prefixes) {
  if (value.kind !== "opaque") return void 0;
  const { operation } = value;
  if (operation.kind === "symbol") return operation.name === WORKSPACE_SYMBOL ? text : void 0;
  if (operation.kind === "conditional") {
    return solve(operation.whenTrue, text, prefixes) ?? solve(operation.whenFalse, text, prefixes);
  }
  const affixes = affixesOf(value);
  if (affixes) {
    const inner = between(text, affixes);
    return inner === void 0 ? void 0 : solve(affixes.subject, inner, prefixes);
  }
  if (operation.kind !== "call") return void 0;
  const [subject, ...rest] = operation.args;
  const given = argumentGiving(text, operation.name, rest, prefixes);
  return subject && given !== void 0 ? solve(subject, given, prefixes) : void 0;
}
function argumentGiving(text, name, [second, third], prefixes) {
  if (["lower", "tostring", "trimspace", "coalesce"].includes(name)) return text;
  if (name === "upper") return text.toLowerCase();
  if (name === "substr") {
    const prefix = prefixes.find(
      ({ length }) => second?.kind === "number" && second.value === length
    );
    return prefix === void 0 ? void 0 : prefix + text;
  }
  const removed = knownString(second);
  if (removed === void 0) return void 0;
  if (name === "trimprefix") return removed + text;
  if (name === "trimsuffix") return text + removed;
  if (name !== "replace" || knownString(third) !== "" || removed.startsWith("/")) return void 0;
  return /^[_.-]/.test(removed) ? text + removed : removed + text;
}

// src/deployments/workspaces/names.ts
var FILE_FUNCTIONS2 = /* @__PURE__ */ new Set(["file", "templatefile"]);
var WORKSPACE_NAME = /^[\w.-]+$/;
var BASE_SETTINGS = /^_?(common|defaults|base|globals)$/;
var MENTION = /\b(terraform|tofu)\.(workspace|env)\b/;
function workspacesNamedIn(configuration, deployment, catalog) {
  if (!configuration.modules.some(mentionsWorkspace)) return [];
  const plan = new Plan({
    configuration,
    deployment,
    catalog,
    budget: new Budget(),
    actionOf: () => "kept",
    opaqueInputs: "none",
    recordsCall: () => false,
    skip: () => void 0
  });
  const pinned = cloudWorkspaceOf(plan.root.module);
  if (pinned !== void 0) return [{ name: pinned, evidence: "listed" }];
  const found = namedAtOrBelow(plan.root, []);
  const listed2 = new Set(found.filter((it) => it.evidence === "listed").map(({ name }) => name));
  const names = found.map(({ name }) => name).filter((name) => name !== "default" || listed2.size === 0 || listed2.has(name));
  return [...new Set(names)].sort().map((name) => ({ name, evidence: listed2.has(name) ? "listed" : "compared" }));
}
function cloudWorkspaceOf({ blocks }) {
  const [workspaces] = blocks.filter(({ type }) => type === "terraform").flatMap((settings) => settings.blocks.filter(({ type }) => type === "cloud")).flatMap((cloud) => cloud.blocks.filter(({ type }) => type === "workspaces"));
  const attribute4 = workspaces && attributeNamed(workspaces, "name");
  const name = attribute4 && literalString(attribute4.value);
  return name !== void 0 && WORKSPACE_NAME.test(name) ? name : void 0;
}
var mentions2 = /* @__PURE__ */ new WeakMap();
function mentionsWorkspace(module) {
  return memo(mentions2, module, () => module.files.some(({ source }) => MENTION.test(source.text)));
}
function namedAtOrBelow(scope, inputs) {
  const { module, plan } = scope;
  const byInputs = memo(usesByModule, module, () => /* @__PURE__ */ new Map());
  const uses = memo(byInputs, inputs.join(), () => usesIn(module, inputs));
  const own = namedIn(scope, uses);
  if (own.length > 0) return own;
  return [...module.calls.values()].flatMap((call2) => {
    const target = plan.inputs.configuration.targets.get(call2);
    if (typeof target !== "object" || target.remote !== void 0) return [];
    const given = call2.block.attributes.filter(({ value }) => uses.isDerived(value));
    if (given.length === 0 && !mentionsWorkspace(target)) return [];
    const [child] = scope.children(call2);
    const variables = given.map(({ name }) => `var.${name}`);
    return child ? namedAtOrBelow(child, variables) : [];
  });
}
function namedIn(scope, { uses, prefixes }) {
  const cutOff = prefixes.flatMap((prefix) => stringsOf(scope.inspect(prefix)));
  return uses.flatMap((use) => {
    const subject = scope.inspect(use.subject);
    if (subject.kind !== "opaque") return [];
    const texts = use.kind === "file" ? pathsFor(subject, scope) : textsInOther(use, scope);
    const evidence = use.kind === "file" || use.kind === "index" ? "listed" : "compared";
    return texts.filter((text) => !isBaseSettings(text, use, scope.module)).flatMap((text) => workspaceWhere(subject, text, cutOff) ?? []).filter((name) => WORKSPACE_NAME.test(name)).map((name) => ({ name, evidence }));
  });
}
function isBaseSettings(text, use, { files }) {
  if (use.kind === "compare" || !BASE_SETTINGS.test(posix32.parse(text).name)) return false;
  const reads = use.kind === "file" ? [`${posix32.basename(text)}"`] : [`${textOf(use.other)}.${text}`, `${textOf(use.other)}["${text}"]`];
  return files.some(({ source }) => reads.some((read2) => source.text.includes(read2)));
}
function stringsOf(value) {
  const values = value.kind === "string" ? [value] : elementsOf(value);
  return values.flatMap((it) => it.kind === "string" ? [it.value] : []);
}
function textsInOther({ kind, other }, scope) {
  const value = scope.inspect(other);
  if (kind === "compare") return stringsOf(value);
  return isMapping(value) ? [...value.entries.keys()] : [];
}
function pathsFor(path, scope) {
  const affixes = affixesOf(path);
  if (!affixes) return [];
  const folder = affixes.before.slice(0, affixes.before.lastIndexOf("/") + 1);
  const place = locateFile(folder || ".", scope);
  if (!place) return [];
  const { data } = scope.plan.inputs.configuration;
  try {
    const names = data.filesUnder(place.revision, place.path, affixes.after.split("/").length);
    return names.map((name) => folder + name);
  } catch (error2) {
    if (error2 instanceof UnreadableFile) return [];
    throw error2;
  }
}
var usesByModule = /* @__PURE__ */ new WeakMap();
function usesIn(module, inputs) {
  const derived = derivedFromWorkspace(module, inputs);
  const isDerived = (expression2) => referencesIn(expression2).some(({ address }) => derived.has(address));
  const uses = [];
  const prefixes = [];
  for (const expression2 of expressionsInUse(module)) {
    if (!isDerived(expression2)) continue;
    walk(expression2, (node) => {
      uses.push(...possibleUses(node).filter(({ subject }) => isDerived(subject)));
      const offset = isCallOf(node, "substr") && node.args[1] && unwrap(node.args[1]);
      if (offset && isCallOf(offset, "length")) prefixes.push(...offset.args);
    });
  }
  const distinct2 = new Map(uses.map((use) => [textOfUse(use), use]));
  return { uses: [...distinct2.values()], prefixes, isDerived };
}
function textOfUse(use) {
  const other = use.kind === "file" ? "" : textOf(use.other);
  return JSON.stringify([use.kind, textOf(use.subject), other]);
}
function possibleUses(node) {
  if (node.kind === "index") return [{ kind: "index", subject: node.key, other: node.source }];
  if (node.kind === "binary" && (node.operator === "==" || node.operator === "!=")) {
    return [
      { kind: "compare", subject: node.left, other: node.right },
      { kind: "compare", subject: node.right, other: node.left }
    ];
  }
  if (node.kind !== "call") return [];
  const [first, second] = node.args;
  if (first && FILE_FUNCTIONS2.has(node.name)) return [{ kind: "file", subject: first }];
  if (!first || !second) return [];
  if (node.name === "lookup") return [{ kind: "lookup", subject: second, other: first }];
  return node.name === "contains" ? [{ kind: "compare", subject: second, other: first }] : [];
}
function derivedFromWorkspace({ locals }, inputs) {
  const readers = /* @__PURE__ */ new Map();
  for (const [name, { value }] of locals) {
    for (const { address } of referencesIn(value))
      memo(readers, address, () => []).push(`local.${name}`);
  }
  const derived = /* @__PURE__ */ new Set([...WORKSPACE_NAMES, ...inputs]);
  for (const address of derived)
    for (const reader of readers.get(address) ?? []) derived.add(reader);
  return derived;
}
function expressionsInUse({ blocks }) {
  const read2 = new Set(blocks.flatMap(referencesInBody).map(({ address }) => address));
  const isUnreadTest = (name, value) => !read2.has(`local.${name}`) && unwrap(value).kind === "binary";
  return blocks.flatMap(
    (block3) => allAttributes(block3).filter(({ name, value }) => block3.type !== "locals" || !isUnreadTest(name, value)).map(({ value }) => value)
  );
}

// src/deployments/workspaces/expand.ts
var MOST_WORKSPACES = 100;
function withWorkspaces(deployments, bare, configuration, catalog) {
  const namedIn2 = (deployment) => {
    const named2 = deployment.workspace ? [] : workspacesNamedIn(configuration, deployment, catalog);
    return named2.length > MOST_WORKSPACES ? [] : named2;
  };
  const [first = bare] = deployments;
  const pairs = deployments.map((deployment) => {
    const named2 = namedIn2(deployment);
    return { deployment, named: named2, match: matchFor(deployment, named2) };
  });
  const example = pairs.find(({ match }) => match);
  if (!example?.match)
    return pairs.length > 1 ? [...deployments] : inEachWorkspace(first, pairs[0]?.named ?? namedIn2(bare));
  const { prefix, position } = example.match;
  const withFiles2 = pairs.map(({ deployment, match }) => {
    const name = prefix + (namesOf2(deployment)[position] ?? "");
    return { ...deployment, workspace: match?.workspace ?? { name, evidence: "compared" } };
  });
  const withoutFiles = example.named.filter(
    ({ name, evidence }) => evidence === "listed" && !withFiles2.some(({ workspace }) => workspace?.name === name)
  );
  return [...withFiles2, ...withoutFiles.length > 0 ? inEachWorkspace(bare, withoutFiles) : []];
}
function namesOf2({ definedIn: [path] }) {
  return path === void 0 ? [] : [stemOf(path), posix33.basename(posix33.dirname(path))];
}
function matchFor(deployment, workspaces) {
  const matches3 = namesOf2(deployment).flatMap(
    (name, position) => workspaces.filter((workspace) => workspace.name.endsWith(name)).map((workspace) => ({ workspace, prefix: workspace.name.slice(0, -name.length), position })).filter(({ prefix }) => /^$|[_-]$/.test(prefix) && !/(pre|non)[_-]$/.test(prefix))
  );
  return matches3.toSorted((a, b) => a.prefix.length - b.prefix.length)[0];
}
function inEachWorkspace(deployment, workspaces) {
  if (workspaces.length === 0) return [deployment];
  const source = deployment.source === "defaults" ? "workspaces" : deployment.source;
  const called = (name) => [deployment.name, name].filter(Boolean).join(", ");
  const each = workspaces.map((workspace) => ({
    ...deployment,
    name: called(`workspace ${workspace.name}`),
    source,
    workspace
  }));
  const hasOthers = workspaces.length === 1 && workspaces[0]?.evidence === "compared";
  return hasOthers ? [...each, { ...deployment, name: called("other workspaces"), source }] : each;
}

// src/deployments/load.ts
var BARE_DEFAULTS = { name: "", source: "defaults", definedIn: [], files: [] };
async function loadDeployments(root, inventory, loader) {
  const { vars } = inventory.given;
  const sets = inventory.fileSetsOf(root);
  const declared = sets.length > 0 ? [] : inventory.declarations.of(root);
  const commandLine2 = layerOfTexts([...vars]);
  const withCommandLine = (deployment) => vars.size === 0 ? deployment : { ...deployment, layers: [...deployment.layers, commandLine2] };
  if (declared.length > 0) return declared.map(withCommandLine);
  const read2 = await Promise.all(sets.map((set2) => fromFiles(set2, root, loader)));
  const real = read2.filter((deployment) => !isMadeOfTemplates(deployment));
  const bare = {
    ...withCommandLine(await fromFiles(BARE_DEFAULTS, root, loader)),
    declaredElsewhere: inventory.declarations.addedNames,
    isUnusedModule: isUnusedModule(root, inventory)
  };
  const configuration = await loader.configuration(root);
  return withWorkspaces(
    real.map(withCommandLine),
    bare,
    configuration,
    inventory.repository.catalog
  );
}
function layerOfTexts(texts) {
  return { assignments: new Map(texts.map(([name, text]) => [name, { kind: "text", text }])) };
}
function isMadeOfTemplates({ source, definedIn, inputFiles }) {
  const own = inputFiles.filter((file) => definedIn.includes(file.source.path));
  return source === "variable files" && own.every(isTemplate);
}
async function fromFiles({ files, vars = [], ...identity2 }, root, { reader }) {
  const inputFiles = [];
  for (const file of [...autoLoadedIn(reader.revision, root), ...files])
    inputFiles.push(
      ...typeof file === "string" ? await readVariableFiles(reader, [file]) : [file]
    );
  const texts = vars.map(([name, text]) => [name, new SourceFile("", text, "a workflow")]);
  return {
    ...identity2,
    root,
    inputFiles,
    layers: [...inputFiles.map(layerOf), layerOfTexts(texts)]
  };
}

// src/source/overlay.ts
function withFiles(revision, files) {
  const replacements = new Map(
    [...files].map(([path, text]) => [revision.realPath(path), Buffer.from(text)])
  );
  return {
    files: () => revision.files(),
    omissions: () => revision.omissions(),
    hasOmissionIn: (folder) => revision.hasOmissionIn(folder),
    links: () => revision.links(),
    list: (folder) => revision.list(folder),
    read: (path, sizeLimit) => replacements.get(revision.realPath(path)) ?? revision.read(path, sizeLimit),
    realPath: (path) => revision.realPath(path),
    prefetch: (paths) => revision.prefetch(paths)
  };
}

// src/analysis/planner.ts
var Planner = class _Planner {
  constructor(deployment, configuration, catalog, reach, skipped = [...deployment.skipped ?? []]) {
    this.deployment = deployment;
    this.configuration = configuration;
    this.catalog = catalog;
    this.reach = reach;
    this.skipped = skipped;
    this.#focus = focusOn(reach, configuration);
  }
  deployment;
  configuration;
  catalog;
  reach;
  skipped;
  #focus;
  /** Where evaluation ran into a limit. */
  get limits() {
    return this.skipped.filter(({ isLimit }) => isLimit);
  }
  /** A planner of the part of this deployment in a reach, or of all. Both share `skipped`. */
  within(reach) {
    return new _Planner(this.deployment, this.configuration, this.catalog, reach, this.skipped);
  }
  /** The plan in which nothing exists yet. */
  fresh(opaqueInputs = "none") {
    return this.#plan(() => "created", opaqueInputs);
  }
  /** The plan in which everything exists. */
  settled(opaqueInputs = "none") {
    return this.#plan(() => "kept", opaqueInputs);
  }
  /** The plan in which the base's is applied. Without that, there is no telling what exists. */
  today(applied, opaqueInputs = "none") {
    return this.#plan((instance) => actionAfter(applied, instance), opaqueInputs);
  }
  /** The deployment as it was before it had any configuration. */
  emptied() {
    const root = assembleModule(this.configuration.root, []);
    const configuration = { ...this.configuration, root, modules: [root], targets: /* @__PURE__ */ new Map() };
    return new _Planner(this.deployment, configuration, this.catalog);
  }
  #plan(actionOf, opaqueInputs) {
    const { configuration, deployment, catalog } = this;
    return new Plan({
      configuration,
      deployment,
      catalog,
      budget: new Budget(),
      actionOf,
      opaqueInputs,
      focus: this.#focus,
      recordsCall: anyRuleRecordsCall,
      skip: (span, note, isLimit) => {
        if (opaqueInputs === "none") this.skipped.push({ span, note, isLimit });
      }
    });
  }
};

// src/analysis/snapshot.ts
var Snapshot = class _Snapshot {
  constructor(inventory, reader, options) {
    this.inventory = inventory;
    this.options = options;
    this.loader = new Loader(reader, options);
  }
  inventory;
  options;
  loader;
  static async open(reader, layout, options) {
    const files = reader.revision.files();
    const repository = { files, reader: reader.emptied(), layout, catalog: options.catalog };
    return new _Snapshot(await Inventory.take(repository, options), reader, options);
  }
  get revision() {
    return this.loader.reader.revision;
  }
  /** The same revision without the files that were parsed so far. A base's is given its head's. */
  emptied(head) {
    const reader = this.loader.reader.emptied(head?.loader.reader);
    return new _Snapshot(this.inventory, reader, this.options);
  }
  /** The base of this revision. It scans and parses only what differs. */
  async atBase({ revision, changes }) {
    const { files, layout } = this.inventory.repository;
    const brought = new Set(
      changes.filter((it) => it.status !== "modified").map(({ path }) => path)
    );
    const gone = changes.flatMap(
      ({ status, path, previousPath }) => status === "removed" ? [path] : previousPath ?? []
    );
    const formerFiles = [...files.filter((path) => !brought.has(path)), ...gone].sort();
    const changed = withAliases(changedPaths(changes), this.revision);
    const differ = differsAt(changed);
    const formerLayout = scanLayout(revision, formerFiles, { layout, differ });
    const { reader, repository } = this.#readersOf(revision, differ);
    const inventory = await Inventory.take(
      { ...repository, files: formerFiles, layout: formerLayout },
      givenAtBase(this.options, changes),
      { declarations: this.inventory.declarations, changed }
    );
    return new _Snapshot(inventory, reader, this.options);
  }
  /** This revision with new text in some of its files. */
  async withFiles(texts) {
    const changed = withAliases(texts.keys(), this.revision);
    const revision = withFiles(this.revision, texts);
    const { reader, repository } = this.#readersOf(revision, differsAt(changed));
    return new _Snapshot(await this.inventory.afterEdit(repository, changed), reader, this.options);
  }
  deployments(root) {
    return loadDeployments(root, this.inventory, this.loader);
  }
  /** A planner for each deployment of a root. */
  async planners(root) {
    return Promise.all((await this.deployments(root)).map((it) => this.planner(it)));
  }
  async planner(deployment, standIn) {
    const { root, externalModule, addedFiles } = deployment;
    const configuration = await this.loader.configuration(root, {
      externalModule,
      addedFiles,
      standIn
    });
    return new Planner(deployment, configuration, this.options.catalog);
  }
  /** Readers of another revision, which parse only the files that differ from this one's. */
  #readersOf(revision, differ) {
    const sharing = (reader) => new FileReader(revision, { shares: { reader, differ } });
    const { repository } = this.inventory;
    return {
      reader: sharing(this.loader.reader),
      repository: { ...repository, reader: sharing(repository.reader) }
    };
  }
};
function differsAt(changed) {
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1))
      if (changed.has(path.slice(0, end))) return true;
    return false;
  };
}

// src/providers/derived-facts.ts
var MERGED_TAGS = "tags_all";
var SETTING_ENDINGS = [
  "zones",
  "zone_ids",
  "zone_identifier",
  "locations",
  "regions",
  "architectures",
  "types",
  "families",
  "versions",
  "licenses",
  "os_features",
  "protocols",
  "transports",
  "mode",
  "modes",
  "methods",
  "auth_flows",
  "days_of_week",
  "hours_of_day",
  "weeks_of_month",
  "months",
  "times",
  "window",
  "configuration",
  "settings",
  "strategy",
  "scale_up",
  "scale_down",
  "target_failover",
  "target_health_state",
  // The service fills these in when they are left out.
  "default_documents",
  "thumbprint_list",
  "assignable_scopes",
  "pod_cidrs",
  "service_cidrs",
  "cluster_ips"
];
var NAMED_AS_RULES = /(rule|policies)[^.]*$/;
var SECURITY_GROUPS = /security_group(s|_ids)$/;
function isNamedAsSetting(block3, path) {
  if (typeAt(block3, path)?.kind === "map") return false;
  const words2 = `_${path.replaceAll(".", "_")}`;
  return SETTING_ENDINGS.some((ending) => words2.endsWith(`_${ending}`));
}
function computedCollections(block3, searched = /* @__PURE__ */ new Map()) {
  const known = searched.get(block3);
  if (known) return known;
  const paths = [];
  for (const [name, member] of [...block3.attributes, ...block3.blocks]) {
    const isCollection = "type" in member && isCollectionType(member.type);
    if (isCollection && member.optional && member.computed && name !== MERGED_TAGS)
      paths.push(name);
    const inner = innerBlock(member);
    if (!inner) continue;
    for (const path of computedCollections(inner, searched)) paths.push(`${name}.${path}`);
  }
  searched.set(block3, paths);
  return paths;
}
function factsFrom(origin, paths, behaviour) {
  return (paths ?? []).map((path) => ({ ...behaviour, path, origin, evidence: [origin] }));
}
function measuredFacts({ measured }) {
  const singleChoices = measured.holdsOne?.filter((path) => !NAMED_AS_RULES.test(path));
  const clearedWhenEmpty = measured.clearedWhenEmpty?.filter((path) => !SECURITY_GROUPS.test(path));
  return [
    ...factsFrom("plan", measured.refusesBlank, { placeholders: { blank: "fails-at-plan" } }),
    ...factsFrom("plan", measured.refusesEmpty, { empty: "fails-at-plan" }),
    ...factsFrom("plan", singleChoices, { isSetting: true }),
    ...factsFrom("plan", measured.replacedWhenEmpty, { emptyReplaces: true }),
    ...factsFrom("plan", measured.keptWhenEmpty, { empty: "kept" }),
    ...factsFrom("plan", clearedWhenEmpty, { empty: "cleared" }),
    ...factsFrom("plan", measured.kept, { gone: "kept" }),
    ...factsFrom("plan", measured.cleared, { gone: "cleared" })
  ];
}
function isRepeatedBlock(block3, path) {
  const member = memberAt(block3, path);
  return member !== void 0 && "block" in member && member.maxItems !== 1;
}
function schemaFacts({ block: block3, measured, declared }) {
  const computed = computedCollections(block3).filter((path) => !declared.mayReset?.includes(path));
  const unmeasured = measured.framework === void 0 ? declared.computedBlocks : void 0;
  const computedBlocks = (unmeasured ?? []).filter((path) => isRepeatedBlock(block3, path));
  const keptWhenGone = [...computed, ...computedBlocks, ...measured.kept ?? []];
  const settings = keptWhenGone.filter((path) => isNamedAsSetting(block3, path));
  return [
    ...factsFrom("schema", computed, { gone: "kept", empty: "cleared" }),
    ...factsFrom("schema", computedBlocks, { gone: "kept" }),
    ...factsFrom("schema", settings, { isSetting: true })
  ];
}
function derivedFacts(profile) {
  return [...measuredFacts(profile), ...schemaFacts(profile)];
}

// src/providers/index-folder.ts
import { readdirSync, readFileSync } from "node:fs";
import { join as join5 } from "node:path";

// src/providers/user-file.ts
function refuse(file, cause) {
  throw new UserError(printable(`${file.name}: ${cause.replace(/\s+/g, " ")}`));
}
function parseJson2(file) {
  try {
    return JSON.parse(file.text.replace(/^\uFEFF/, ""));
  } catch (error2) {
    return refuse(file, `not valid JSON (${error2.message})`);
  }
}
var MOST_LEVELS = 200;
function isDeeperThan(json, levels) {
  if (typeof json !== "object" || json === null) return false;
  return levels === 0 || Object.values(json).some((inner) => isDeeperThan(inner, levels - 1));
}
function refuseDeepNesting(data, file, where) {
  if (isDeeperThan(data, MOST_LEVELS))
    refuse(file, `${where}: nested too deeply (over ${MOST_LEVELS} levels of JSON)`);
}

// src/providers/provider-index.ts
var INDEX_FORMAT = 1;
var SCHEMA_MODES = ["managed", "data"];
function formatIndex(header, entries) {
  return [header, ...entries].map((line) => `${JSON.stringify(line)}
`).join("");
}
function keyOf3(mode, type) {
  return JSON.stringify([mode, type]).slice(0, -1);
}
var ProviderIndex = class {
  header;
  #name;
  #lines = /* @__PURE__ */ new Map();
  #entries = /* @__PURE__ */ new Map();
  constructor({ name, text }) {
    this.#name = name;
    const [header = "", ...lines] = text.trimEnd().split("\n");
    this.header = parseJson2({ name, text: header });
    for (const line of lines) {
      const secondComma = line.indexOf(",", line.indexOf(",") + 1);
      this.#lines.set(line.slice(0, secondComma), line);
    }
  }
  resource(mode, type) {
    const key = keyOf3(mode, type);
    const line = this.#lines.get(key);
    if (line === void 0) return void 0;
    const [, , resource] = memo(this.#entries, key, () => this.#parse(line));
    return resource;
  }
  entries() {
    return Array.from(this.#lines.values(), (line) => this.#parse(line));
  }
  #parse(line) {
    return parseJson2({ name: this.#name, text: line });
  }
};

// src/providers/release.ts
var LAST = 9999;
var LATEST = `${LAST}.0.0`;
function releaseInUse({ version, constraint = "" }) {
  if (version !== void 0) return version.replace(/[-+].*/, "");
  const candidates = (constraint.match(/\d+(\.\d+){0,2}/g) ?? []).flatMap((bound) => {
    const [major = 0, minor = 0, patch = 0] = bound.split(".").map(Number);
    return [
      [major, LAST, LAST],
      [major, minor, LAST],
      [major, minor, patch],
      [major, minor, patch - 1],
      [major, minor - 1, LAST],
      [major - 1, LAST, LAST]
    ].map((numbers) => numbers.join("."));
  });
  return newest([LATEST, ...candidates], providerConstraint(constraint)) ?? LATEST;
}
function holdsFor2(release, { versions }) {
  return versions === void 0 || satisfies(release, versions);
}
function majorOf(release) {
  return parseInt(release);
}
function isNear(release, seenOn) {
  return release === LATEST || majorOf(release) === majorOf(seenOn);
}

// src/providers/index-folder.ts
var FILE_NAME = /^([^.]+)\.([^.]+)\.(\d+)\.jsonl$/;
function indexFileName({ provider, release }) {
  return `${shortAddress(provider).replace("/", ".")}.${majorOf(release)}.jsonl`;
}
function listFiles2(folder) {
  return readdirSync(folder).flatMap((name) => {
    const [, namespace, type, major] = FILE_NAME.exec(name) ?? [];
    return namespace && type ? [{ name, address: `${namespace}/${type}`, major: Number(major) }] : [];
  });
}
function readIndexFile(path) {
  return new ProviderIndex({ name: path, text: readFileSync(path, "utf8") });
}
var IndexFolder = class {
  constructor(path) {
    this.path = path;
  }
  path;
  #indexes = /* @__PURE__ */ new Map();
  #files;
  /** The `namespace/name` of each provider in the folder. */
  addresses() {
    return [...new Set(this.#list().map(({ address }) => address))].sort();
  }
  /** A provider's indexes, nearest to the release first. With no release, the newest is first. */
  *indexesOf(address, release) {
    const distance = ({ major }) => release === void 0 ? -major : Math.abs(major - majorOf(release));
    const files = this.#list().filter((file) => file.address === address);
    for (const { name } of files.sort((a, b) => distance(a) - distance(b))) {
      yield memo(this.#indexes, name, () => readIndexFile(join5(this.path, name)));
    }
  }
  #list() {
    return this.#files ??= listFiles2(this.path);
  }
};

// src/providers/packed.ts
var PRIMITIVES = { string: STRING, number: NUMBER, bool: BOOL, dynamic: ANY };
var COLLECTIONS = { list: listOf, set: setOf, map: mapOf };
function typeFrom(json) {
  if (typeof json === "string") return PRIMITIVES[json];
  if (json[0] === "tuple") return tupleOf(json[1].map(typeFrom));
  if (json[0] === "object")
    return objectOf(Object.entries(json[1]).map(([name, type]) => [name, typeFrom(type)]));
  return COLLECTIONS[json[0]](typeFrom(json[1]));
}
function typeOfNested(nesting, block3) {
  const object3 = objectOf(Array.from(block3.attributes, ([name, { type }]) => [name, type]));
  return nesting === "single" ? object3 : COLLECTIONS[nesting](object3);
}
function attribute3(flags, type) {
  return {
    type,
    required: flags.includes("r"),
    optional: flags.includes("o"),
    computed: flags.includes("c"),
    sensitive: flags.includes("s")
  };
}
function blockAt2(blocks, position) {
  const block3 = blocks.at(position);
  if (!block3) throw new Error("The schema index is damaged.");
  return block3;
}
function unpackMember(member, earlier) {
  if (typeof member === "string") return attribute3(member, STRING);
  if (member.length === 2) return attribute3(member[0], typeFrom(member[1]));
  if (member.length === 3) {
    const [flags, nesting2, position2] = member;
    const block3 = blockAt2(earlier, position2);
    return { ...attribute3(flags, typeOfNested(nesting2, block3)), nested: { nesting: nesting2, block: block3 } };
  }
  const [nesting, position, minItems, maxItems] = member;
  return { nesting, block: blockAt2(earlier, position), minItems, maxItems };
}
function unpack(resource) {
  const unpacked = [];
  for (const members of resource.blocks) {
    const attributes = /* @__PURE__ */ new Map();
    const blocks = /* @__PURE__ */ new Map();
    for (const [name, packed] of Object.entries(members)) {
      const member = unpackMember(packed, unpacked);
      if ("block" in member) blocks.set(name, member);
      else attributes.set(name, member);
    }
    unpacked.push({ attributes, blocks });
  }
  return blockAt2(unpacked, -1);
}

// src/providers/resource-profile.ts
function isLegacySdk({ block: block3, measured, declared }) {
  const framework = declared.framework ?? measured.framework;
  return framework === void 0 ? looksLikeLegacySdk(block3) : !framework;
}
function looksLikeLegacySdk({ attributes, blocks }) {
  if ([...attributes.values()].some(({ nested }) => nested)) return false;
  if ([...blocks.values()].some(({ minItems, maxItems }) => minItems + maxItems > 0)) return true;
  const id = attributes.get("id");
  return id !== void 0 && id.optional && id.computed;
}

// src/providers/planned.ts
var AWS = "hashicorp/aws";
var GOOGLE = "hashicorp/google";
var PLANNED_ROWS = [
  { provider: AWS, paths: ["tags_all"], from: ["tags"] },
  { provider: AWS, paths: ["region"], from: [], versions: ">= 6.0" },
  {
    provider: AWS,
    resource: "aws_acm_certificate",
    paths: ["domain_validation_options"],
    from: ["domain_name", "subject_alternative_names"]
  },
  {
    provider: AWS,
    resource: "aws_acm_certificate",
    paths: ["subject_alternative_names"],
    from: ["domain_name"]
  },
  { provider: GOOGLE, paths: ["project", "region", "zone"], from: [], versions: ">= 5.0" },
  { provider: GOOGLE, paths: ["effective_labels", "terraform_labels"], from: ["labels"] },
  { provider: GOOGLE, paths: ["effective_annotations"], from: ["annotations"] },
  {
    provider: GOOGLE,
    resource: "google_service_account",
    paths: ["email", "member"],
    from: ["account_id", "project"],
    versions: ">= 6.13"
  },
  {
    provider: "hashicorp/helm",
    resource: "helm_release",
    paths: ["status", "manifest", "resources"],
    from: []
  }
];
function ownEntry(record, path) {
  return record && Object.hasOwn(record, path) ? record[path] : void 0;
}
function measuredAsPlanned(measured, path) {
  const from = ownEntry(measured.planned, path);
  if (from) return { from };
  const anyOf2 = ownEntry(measured.plannedIfSet, path);
  if (!anyOf2) return void 0;
  return anyOf2.length === 1 ? { from: anyOf2, needsSet: true } : { from: [] };
}
function rowAbout({ address, type, measured }, path) {
  const isMeasuredUnknown = measured.framework !== void 0 && !measuredAsPlanned(measured, path);
  return PLANNED_ROWS.find(({ provider, resource, paths }) => {
    if (provider !== address || !paths.includes(path)) return false;
    return resource === void 0 ? !isMeasuredUnknown : resource === type;
  });
}
function mayBeDefault(profile, path) {
  if (profile.isApproximate) return path !== "id";
  return !isLegacySdk(profile) && !profile.measured.unknown?.includes(path);
}
function plannedValue(profile, path) {
  const { release, block: block3, measured } = profile;
  const member = memberAt(block3, path);
  if (!member || "block" in member) return void 0;
  const row = rowAbout(profile, path);
  if (row && !holdsFor2(release, row)) return void 0;
  if (row) return { from: row.from.filter((name) => block3.attributes.has(name)) };
  const observed = measuredAsPlanned(measured, path);
  if (observed) return observed;
  return member.optional && mayBeDefault(profile, path) ? { from: [] } : void 0;
}

// src/providers/replacement.ts
var REPLACED_BY = /* @__PURE__ */ new Map([
  ["terraform_data", ["triggers_replace"]],
  ["null_resource", ["triggers"]],
  ["time_offset", ["triggers"]],
  ["time_rotating", ["triggers"]],
  ["time_sleep", ["triggers"]],
  ["time_static", ["triggers"]],
  ["tls_private_key", ["rsa_bits"]],
  ["aws_api_gateway_deployment", ["triggers"]],
  ["aws_apigatewayv2_deployment", ["triggers"]],
  ["aws_lambda_invocation", ["triggers"]],
  [
    "aws_db_instance",
    ["availability_zone", "db_name", "engine", "kms_key_id", "storage_encrypted", "username"]
  ],
  ["aws_rds_cluster", ["storage_encrypted"]],
  ["aws_ebs_volume", ["encrypted"]],
  ["aws_efs_file_system", ["encrypted"]],
  ["aws_cognito_user_pool", ["username_attributes"]],
  ["aws_dynamodb_table", ["hash_key", "range_key"]],
  ["aws_eks_node_group", ["disk_size", "instance_types", "subnet_ids"]],
  ["aws_elasticache_cluster", ["engine", "port", "subnet_group_name"]],
  ["aws_redshift_cluster", ["cluster_subnet_group_name", "master_username"]],
  ["azurerm_postgresql_flexible_server", ["location", "resource_group_name"]],
  ["azurerm_redis_cache", ["location", "resource_group_name"]]
]);
var RANDOM_SYNONYMS = ["number", "numeric"];
function replacingArguments({
  address,
  type,
  block: block3,
  measured
}) {
  if (address !== "hashicorp/random")
    return /* @__PURE__ */ new Set([...measured.replacedBy ?? [], ...REPLACED_BY.get(type) ?? []]);
  const settable = [...block3.attributes].filter(
    ([name, { required, optional }]) => (required || optional) && !RANDOM_SYNONYMS.includes(name)
  );
  return new Set(settable.map(([name]) => name));
}

// src/providers/shipped-facts.ts
import { readdirSync as readdirSync2, readFileSync as readFileSync2 } from "node:fs";
import { basename } from "node:path";
var ShippedFacts = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  #files = /* @__PURE__ */ new Map();
  /** The file about the providers with this name, whatever their namespace. */
  fileFor(address) {
    const name = `${basename(address)}.json`;
    return memo(this.#files, name, () => this.#read(name));
  }
  #read(name) {
    const empty = { lists: [], identities: [] };
    if (!readdirSync2(assetPath(this.folder)).includes(name)) return empty;
    const text = readFileSync2(assetPath(`${this.folder}/${name}`), "utf8");
    return { ...empty, ...JSON.parse(text) };
  }
};

// src/providers/catalog.ts
var NOTHING_SUPPLIED = { providers: [], lists: [], identities: [] };
var ProviderCatalog = class {
  constructor(supplied = NOTHING_SUPPLIED) {
    this.supplied = supplied;
  }
  supplied;
  #shippedIndexes = new IndexFolder(assetPath("schemas"));
  #shippedFacts = new ShippedFacts("facts");
  #shippedIdentities = new ShippedFacts("identities");
  #blocks = /* @__PURE__ */ new WeakMap();
  #answers = /* @__PURE__ */ new Map();
  /** The same entries as `#answers`, so that most look-ups need not build a key. */
  #answersByUse = /* @__PURE__ */ new WeakMap();
  resource(provider, mode, type) {
    return memo(this.#answersFor(provider).schemas[mode], type, () => {
      const profile = this.#profile(provider, mode, type);
      return profile && resourceSchema(profile, mode);
    });
  }
  /** What emptying each collection of a managed resource does, most trusted first. */
  listFacts(provider, type) {
    const { lists, release } = this.#answersFor(provider);
    return memo(lists, type, () => {
      const shippedRows = this.#shippedFacts.fileFor(canonicalAddress(provider.source)).lists;
      const profile = this.#profile(provider, "managed", type);
      return [
        ...factsInRows(this.supplied.lists, "team", provider, release, type),
        ...factsInRows(shippedRows, "table", provider, release, type),
        ...profile ? factsInIndex(profile) : []
      ];
    });
  }
  /** How a managed resource is named. A team's rows about a type replace the shipped ones. */
  identityFacts(provider, type) {
    return memo(this.#answersFor(provider).identities, type, () => {
      const applies = (row) => row.resources.includes(type) && isAbout(row, provider);
      const supplied = this.supplied.identities.filter(applies);
      if (supplied.length > 0) return supplied;
      const shipped = this.#shippedIdentities.fileFor(canonicalAddress(provider.source));
      return shipped.identities.filter(applies);
    });
  }
  #answersFor(provider) {
    return memo(this.#answersByUse, provider, () => {
      const key = [provider.source, provider.version, provider.constraint].join("\n");
      return memo(this.#answers, key, () => ({
        release: releaseInUse(provider),
        schemas: { managed: /* @__PURE__ */ new Map(), data: /* @__PURE__ */ new Map() },
        lists: /* @__PURE__ */ new Map(),
        identities: /* @__PURE__ */ new Map()
      }));
    });
  }
  #profile(provider, mode, type) {
    const { release } = this.#answersFor(provider);
    const shipped = this.#shipped(provider, mode, type);
    const chosen = this.#suppliedSchema(provider, mode, type) ?? (shipped && shippedSchema(shipped, release));
    if (!chosen) return void 0;
    return {
      address: canonicalAddress(provider.source),
      release,
      type,
      block: memo(this.#blocks, chosen.packed, () => unpack(chosen.packed)),
      otherRelease: chosen.otherRelease,
      isApproximate: chosen.isApproximate,
      isFarOlder: chosen.isFarOlder,
      // A user's schema of a shipped provider says nothing of plans, so the measurements still
      // serve.
      measured: shipped?.packed.measured ?? {},
      measuredOnOtherRelease: isOtherRelease(release, shipped?.header.measuredOn),
      declared: declaredFor(release, shipped)
    };
  }
  /** A type that the nearest index lacks may be in the index of another major version. */
  #shipped(provider, mode, type) {
    const address = canonicalAddress(provider.source);
    const { release } = this.#answersFor(provider);
    for (const index3 of this.#shippedIndexes.indexesOf(address, release)) {
      const packed = index3.resource(mode, type);
      if (packed) return { packed, header: index3.header };
    }
    return void 0;
  }
  #suppliedSchema(provider, mode, type) {
    const { release } = this.#answersFor(provider);
    const candidates = this.supplied.providers.filter(
      ({ source }) => shortAddress(source) === shortAddress(provider.source)
    );
    const near = candidates.find((it) => !isOtherRelease(release, it.release));
    const packed = (near ?? candidates[0])?.resource(mode, type);
    return packed && { packed, otherRelease: !near, isApproximate: !near };
  }
};
function isOtherRelease(release, seenOn) {
  return seenOn !== void 0 && !isNear(release, seenOn);
}
function shippedSchema({ packed, header }, release) {
  const otherRelease = isOtherRelease(release, header.release);
  const mayBeRewritten = otherRelease && header.measuredOn === void 0;
  const isApproximate = mayBeRewritten || header.origin === "docs";
  const isFarOlder = majorOf(header.release) - majorOf(release) >= 2;
  return { packed, otherRelease, isApproximate, isFarOlder };
}
function declaredFor(release, shipped) {
  const declared = shipped?.packed.declared ?? {};
  const isOther = isOtherRelease(release, shipped?.header.release);
  return isOther ? { mayReset: declared.mayReset } : declared;
}
function resourceSchema(profile, mode) {
  const { block: block3, measured, declared, otherRelease, isApproximate } = profile;
  return {
    ...block3,
    legacySdk: !isApproximate && isLegacySdk(profile),
    otherRelease,
    isApproximate,
    mayConfuseSets: isApproximate || profile.isFarOlder === true,
    replacedBy: replacingArguments(profile),
    likelyReplacedBy: measured.likelyReplacedBy ?? [],
    // Terraform itself plans a deferred data source, and leaves every computed attribute unknown.
    planned: (path) => mode === "managed" ? plannedValue(profile, path) : void 0,
    computedBlocks: new Set(declared.computedBlocks ?? measured.computedBlocks)
  };
}
function factsInRows(rows, origin, provider, release, type) {
  return rows.filter(
    (row) => row.resources.includes(type) && isAbout(row, provider) && holdsFor2(release, row)
  ).flatMap((row) => {
    const otherRelease = row.versions === void 0 && isOtherRelease(release, row.seenOn);
    return row.paths.map((path) => ({ ...row, path, origin, otherRelease }));
  });
}
function factsInIndex(profile) {
  return derivedFacts(profile).map((fact) => ({
    ...fact,
    otherRelease: fact.origin === "plan" ? profile.measuredOnOtherRelease : profile.otherRelease
  }));
}
function isAbout(row, { source }) {
  if (canonicalAddress(row.provider) === canonicalAddress(source)) return true;
  return shortAddress(source) === shortAddress(row.provider).replace(/^[^/]+/, "hashicorp");
}

// src/remote/installed.ts
import { join as join7, posix as posix35 } from "node:path";

// src/source/commit-store.ts
import { posix as posix34 } from "node:path";

// src/source/blobs.ts
var BATCH_SIZE_LIMIT = 128 * MEGABYTE;
var LIST_PRESENT = [
  "rev-list",
  "--objects",
  "--no-object-names",
  "--ignore-missing",
  "--missing=allow-any",
  "--stdin"
];
var FETCH_BLOBS = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-write-fetch-head",
  "--filter=blob:none",
  "--stdin"
];
var asInput = (ids) => `${ids.join("\n")}
`;
function blobRequest(remote, ids, { config, env }) {
  return {
    operands: [remote],
    config: { ...config, "fetch.negotiationAlgorithm": "noop" },
    input: asInput(ids),
    env
  };
}
var Blobs = class {
  constructor(address) {
    this.address = address;
    const setting = askGit(
      address.repository,
      ["config", "--bool", "--get-regexp", "^remote\\..*\\.promisor$"],
      { env: address.env }
    );
    this.#promisor = /^remote\.(.*)\.promisor true$/m.exec(setting ?? "")?.[1];
  }
  address;
  /** The size is NaN for an object that the repository lacks, which matters only if it is read. */
  #sizes = /* @__PURE__ */ new Map();
  #contents = /* @__PURE__ */ new Map();
  #promisor;
  /** Whether the blob was in a batch, even if it proved too large to load. */
  isAtHand(id) {
    return this.#sizes.has(id);
  }
  /** Returns undefined if the blob is larger than the limit. */
  read(id, sizeLimit) {
    this.load([id], sizeLimit);
    const size = this.#sizes.get(id) ?? 0;
    if (Number.isNaN(size))
      throw new UserError(`the git object ${id} is missing from the repository`);
    return size > sizeLimit ? void 0 : this.#contents.get(id);
  }
  load(ids, sizeLimit) {
    const wanted = [...new Set(ids)].filter((id) => !this.#contents.has(id));
    this.measure(wanted.filter((id) => !this.#sizes.has(id)));
    const batch = this.firstBatch(wanted, sizeLimit);
    if (batch.length === 0) return;
    const output = this.catFile("--batch", batch);
    let end = -1;
    for (const id of batch) {
      const start = output.indexOf("\n", end + 1) + 1;
      end = start + (this.#sizes.get(id) ?? 0);
      this.#contents.set(id, output.subarray(start, end));
    }
  }
  firstBatch(ids, sizeLimit) {
    const batch = [];
    let room = Math.max(BATCH_SIZE_LIMIT, sizeLimit);
    for (const id of ids) {
      const size = this.#sizes.get(id) ?? 0;
      if (Number.isNaN(size) || size > sizeLimit) continue;
      if (size > room) break;
      room -= size;
      batch.push(id);
    }
    return batch;
  }
  measure(ids) {
    if (ids.length === 0) return;
    this.fetchMissing(ids);
    const sizes = this.catFile("--batch-check=%(objectsize)", ids).toString().split("\n");
    ids.forEach((id, position) => this.#sizes.set(id, Number(sizes[position])));
  }
  /** Left to itself, git would make one request for each blob that a partial clone lacks. */
  fetchMissing(ids) {
    if (this.#promisor === void 0) return;
    const { repository, env } = this.address;
    const listing = git(repository, LIST_PRESENT, { input: asInput(ids), env });
    const present = new Set(listing.toString().split("\n"));
    const missing = ids.filter((id) => !present.has(id));
    if (missing.length > 0)
      git(repository, FETCH_BLOBS, blobRequest(this.#promisor, missing, { env }));
  }
  catFile(mode, ids) {
    const { repository, env } = this.address;
    return git(repository, ["cat-file", "--buffer", mode], {
      input: asInput(ids),
      env,
      outputLimit: Infinity
    });
  }
};

// src/source/tree.ts
var KINDS2 = {
  "10": "file",
  "12": "link",
  "04": "folder",
  "16": "folder"
};
function listTree({ repository, commit, env }) {
  const listing = git(repository, ["ls-tree", "-r", "-t", "-z", "--full-tree"], {
    operands: [commit],
    env
  });
  const entries = [];
  for (const record of records(listing)) {
    const kind = KINDS2[record.slice(0, 2)];
    if (!kind) continue;
    const tab = record.indexOf("	");
    entries.push({
      path: record.slice(tab + 1),
      kind,
      id: record.slice(record.lastIndexOf(" ", tab) + 1, tab),
      isSubmodule: record.startsWith(SUBMODULE_MODE)
    });
  }
  return entries;
}

// src/source/commit-store.ts
var LONGEST_LINK = 4096;
var READ_AHEAD_GROWTH = 4;
var stores = /* @__PURE__ */ new WeakMap();
var CommitStore = class _CommitStore {
  constructor(address) {
    this.address = address;
    this.addTree(address, ".");
    this.#candidates = [...this.#entries.keys()].filter(
      (path) => !this.#names.has(path) || this.#unopenedSubmodules.has(path)
    );
  }
  address;
  #entries = /* @__PURE__ */ new Map();
  #names = /* @__PURE__ */ new Map([[".", []]]);
  #unopenedSubmodules = /* @__PURE__ */ new Map();
  #candidates;
  /** How often a file was read that had not been prefetched, by its extension. */
  #misses = /* @__PURE__ */ new Map();
  #unloadedLinks = [];
  /** A commit never changes, so all who open one address share what is loaded for it. */
  static at(address) {
    return memo(stores, address, () => new _CommitStore(address));
  }
  candidates() {
    return this.#candidates;
  }
  /** The blobs of its symlinks, and of the files that are wanted. */
  blobIds(isWanted) {
    return this.#candidates.flatMap((path) => {
      const { kind, id } = this.entryAt(path);
      return kind === "link" || kind === "file" && isWanted(path) ? [id] : [];
    });
  }
  kindOf(path) {
    if (this.#unopenedSubmodules.size > 0) this.openSubmodule(splitPath(path)[0]);
    return this.#entries.get(path)?.kind;
  }
  namesIn(folder) {
    this.openSubmodule(folder);
    return this.#names.get(folder) ?? [];
  }
  targetOf(link2) {
    loadInBatches(this.#unloadedLinks, LONGEST_LINK);
    this.#unloadedLinks = [];
    const { blobs, id } = this.entryAt(link2);
    return blobs.read(id, LONGEST_LINK)?.toString();
  }
  read(file, sizeLimit) {
    const { blobs, id } = this.entryAt(file);
    if (!blobs.isAtHand(id)) this.prefetch([file, ...this.likelyAfter(file)]);
    const bytes = blobs.read(id, sizeLimit);
    if (!bytes) throw tooLarge(sizeLimit);
    return bytes;
  }
  prefetch(files) {
    loadInBatches(
      files.map((file) => this.entryAt(file)),
      FILE_SIZE_LIMIT
    );
  }
  /**
   * Where one file was not foreseen, more of its kind tend to follow, and each would be a request.
   * These are the nearest with its extension: none the first time, and more each further time.
   */
  likelyAfter(file) {
    const extension = posix34.extname(file);
    const misses = this.#misses.get(extension) ?? 0;
    this.#misses.set(extension, misses + 1);
    const wanted = READ_AHEAD_GROWTH ** misses - 1;
    if (wanted === 0) return [];
    return this.#candidates.filter((path) => path !== file && posix34.extname(path) === extension).filter((path) => this.isUnloadedFile(path)).map((path) => ({ path, nearness: sharedLength2(path, file) })).sort((a, b) => b.nearness - a.nearness).slice(0, wanted).map(({ path }) => path);
  }
  isUnloadedFile(path) {
    const { kind, blobs, id } = this.entryAt(path);
    return kind === "file" && !blobs.isAtHand(id);
  }
  addTree(address, top) {
    const blobs = new Blobs(address);
    for (const { kind, id, isSubmodule, path: inner } of listTree(address)) {
      const entry = { kind, id, blobs };
      const path = childOf(top, inner);
      const [folder, name] = splitPath(path);
      this.#entries.set(path, entry);
      this.#names.get(folder)?.push(name);
      if (kind === "folder") this.#names.set(path, []);
      if (kind === "link") this.#unloadedLinks.push(entry);
      if (isSubmodule) this.#unopenedSubmodules.set(path, id);
    }
  }
  /** A submodule stays empty unless its checkout has the commit. */
  openSubmodule(path) {
    const commit = this.#unopenedSubmodules.get(path);
    if (commit === void 0) return;
    this.#unopenedSubmodules.delete(path);
    const repository = submoduleCheckout(this.address.repository, path);
    if (repository !== void 0 && hasCommit(repository, commit))
      this.addTree({ kind: "git", repository, commit }, path);
  }
  entryAt(path) {
    const entry = this.#entries.get(path);
    if (!entry) throw new Error(`${path} is not in the commit`);
    return entry;
  }
};
function sharedLength2(one2, other) {
  let length = 0;
  while (length < one2.length && one2[length] === other[length]) length++;
  return length;
}
function loadInBatches(entries, sizeLimit) {
  for (const blobs of new Set(entries.map((entry) => entry.blobs))) {
    const ids = entries.filter((entry) => entry.blobs === blobs).map(({ id }) => id);
    blobs.load(ids, sizeLimit);
  }
}

// src/source/directory-store.ts
import {
  closeSync,
  existsSync as existsSync4,
  fstatSync,
  openSync,
  readdirSync as readdirSync3,
  readFileSync as readFileSync3,
  readlinkSync,
  readSync
} from "node:fs";
import { dirname as dirname2, isAbsolute, join as join6, relative, sep } from "node:path";
var firstPart = Buffer.allocUnsafe(64 * 1024);
var DirectoryStore = class {
  constructor(address) {
    this.address = address;
    this.top = address.top;
    this.#hidden = new Set(address.hidesUntracked ? workingTreeAt(address).untracked : []);
  }
  address;
  #listings = /* @__PURE__ */ new Map();
  #hidden;
  top;
  candidates() {
    return this.listedByGit() ?? this.everythingIn(".");
  }
  kindOf(path) {
    const [folder, name] = splitPath(path);
    return this.listing(folder).get(name);
  }
  namesIn(folder) {
    return [...this.listing(folder).keys()];
  }
  targetOf(link2) {
    const location = join6(this.top, link2);
    const target = readlinkSync(location);
    return (isAbsolute(target) ? relative(dirname2(location), target) : target).replaceAll(sep, "/");
  }
  read(file, sizeLimit) {
    const descriptor = open(`${this.top}/${file}`);
    try {
      const length = readSync(descriptor, firstPart, 0, firstPart.length, 0);
      const isWhole = length < firstPart.length;
      const size = isWhole ? length : fstatSync(descriptor).size;
      if (size > sizeLimit) throw tooLarge(sizeLimit);
      return isWhole ? Buffer.from(firstPart.subarray(0, length)) : readFileSync3(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
  /** Undefined if the folder is no checkout, or git cannot read it. */
  listedByGit() {
    if (!existsSync4(join6(this.top, ".git"))) return void 0;
    try {
      const { tracked, untracked } = workingTreeAt(this.address);
      return [...untracked, ...tracked];
    } catch (error2) {
      if (error2 instanceof UserError) return void 0;
      throw error2;
    }
  }
  everythingIn(folder) {
    return [...this.listing(folder)].flatMap(([name, kind]) => {
      if (name === ".git" || WORKING_FOLDERS.includes(name)) return [];
      return kind === "folder" ? this.everythingIn(childOf(folder, name)) : childOf(folder, name);
    });
  }
  listing(folder) {
    return memo(this.#listings, folder, () => {
      const listing = readFolder(`${this.top}/${folder}`);
      if (this.#hidden.size === 0) return listing;
      return new Map([...listing].filter(([name]) => !this.#hidden.has(childOf(folder, name))));
    });
  }
};
function open(location) {
  try {
    return openSync(location, "r");
  } catch (error2) {
    throw new UnreadableFile(
      `the file cannot be opened (${error2.code ?? "unknown cause"})`
    );
  }
}
function readFolder(location) {
  const listing = /* @__PURE__ */ new Map();
  try {
    for (const entry of readdirSync3(location, { withFileTypes: true })) {
      if (entry.isFile()) listing.set(entry.name, "file");
      else if (entry.isDirectory()) listing.set(entry.name, "folder");
      else if (entry.isSymbolicLink()) listing.set(entry.name, "link");
    }
  } catch (error2) {
    if (!["ENOENT", "EACCES", "EPERM"].includes(error2.code ?? ""))
      throw error2;
  }
  return listing;
}

// src/source/open.ts
var MOST_LINKS = 40;
var isLink = (step) => typeof step !== "string" && "linkTarget" in step;
var TOP = { path: ".", isFolder: true };
var LINK_PROBLEMS = {
  missing: "a symbolic link that leads nowhere",
  outside: "a symbolic link that leads out of the repository"
};
function openRevision(address) {
  return new StoredRevision(
    address.kind === "directory" ? new DirectoryStore(address) : CommitStore.at(address)
  );
}
var StoredRevision = class {
  constructor(store) {
    this.store = store;
  }
  store;
  #folders = /* @__PURE__ */ new Map();
  #listings = /* @__PURE__ */ new Map();
  #paths = /* @__PURE__ */ new Map();
  #survey;
  #omissions;
  files() {
    return this.survey().files;
  }
  omissions() {
    this.#omissions ??= this.survey().others.flatMap((path) => {
      const what = this.whyOmitted(path);
      return what === void 0 ? [] : [{ path, what }];
    });
    return this.#omissions;
  }
  hasOmissionIn(folder) {
    if (this.resolve(folder)?.path !== folder) return false;
    return this.store.namesIn(folder).filter((name) => !isForbiddenName(name)).map((name) => childOf(folder, name)).some((path) => this.whyOmitted(path) !== void 0 && this.survey().others.includes(path));
  }
  links() {
    return this.survey().links;
  }
  list(folder) {
    return memo(this.#listings, folder, () => this.entriesIn(folder));
  }
  read(path, sizeLimit = FILE_SIZE_LIMIT) {
    const file = this.fileAt(path);
    return file === void 0 ? void 0 : this.store.read(file, sizeLimit);
  }
  realPath(path) {
    return this.resolve(path)?.path ?? path;
  }
  prefetch(paths) {
    this.store.prefetch?.(paths.flatMap((path) => this.fileAt(path) ?? []));
  }
  entriesIn(folder) {
    const parent = this.resolve(folder);
    if (!parent?.isFolder) return [];
    return this.store.namesIn(parent.path).toSorted().flatMap((name) => {
      const entry = this.walk(parent, name);
      return typeof entry === "string" ? [] : [{ name, isFolder: entry.isFolder }];
    });
  }
  fileAt(path) {
    const entry = this.resolve(path);
    return entry?.isFolder === false ? entry.path : void 0;
  }
  /** Sorts the store's candidates into those that are files, and the rest. */
  survey() {
    if (this.#survey) return this.#survey;
    const files = [];
    const others = [];
    const links = [];
    for (const path of this.store.candidates()) {
      if (isInWorkingFolder(path)) continue;
      const entry = this.resolve(path);
      if (entry?.isFolder === false) files.push(path);
      else others.push(path);
      if (entry && entry.path !== path) links.push(path);
    }
    this.#survey = { files: files.sort(), others: others.sort(), links };
    return this.#survey;
  }
  whyOmitted(path) {
    const [folder] = splitPath(path);
    if (this.resolve(folder)?.path !== folder) return void 0;
    const kind = this.store.kindOf(path);
    if (kind === "folder" && this.store.namesIn(path).length === 0)
      return "a git submodule whose files are not available";
    if (kind !== "link") return void 0;
    const target = this.walk(TOP, path);
    return typeof target === "string" ? LINK_PROBLEMS[target] : void 0;
  }
  resolve(path) {
    return memo(this.#paths, path, () => this.follow(path));
  }
  follow(path) {
    if (path.startsWith("/")) return void 0;
    const [folder, name] = splitPath(path);
    const parent = memo(this.#folders, folder, () => this.walk(TOP, folder));
    if (typeof parent === "string") return void 0;
    const next = this.step(parent, name);
    const entry = isLink(next) ? this.walk(parent, name) : next;
    return typeof entry === "string" ? void 0 : entry;
  }
  walk(start, path) {
    const pending = path.split("/").reverse();
    let current = start;
    let links = 0;
    for (let name = pending.pop(); name !== void 0; name = pending.pop()) {
      const next = this.step(current, name);
      if (typeof next === "string") return next;
      if (!isLink(next)) {
        current = next;
        continue;
      }
      links++;
      if (links > MOST_LINKS) return "missing";
      pending.push(...next.linkTarget.split("/").reverse());
    }
    return current;
  }
  /** Finds what one name in a folder stands for. */
  step(folder, name) {
    if (!folder.isFolder || isForbiddenName(name)) return "missing";
    if (name === "" || name === ".") return folder;
    if (name === "..") {
      if (folder.path === ".") return "outside";
      return { path: splitPath(folder.path)[0], isFolder: true };
    }
    const path = childOf(folder.path, name);
    const kind = this.store.kindOf(path);
    if (kind === void 0) return "missing";
    if (kind !== "link") return { path, isFolder: kind === "folder" };
    const linkTarget = this.store.targetOf(path);
    if (linkTarget === void 0) return "missing";
    return linkTarget.startsWith("/") ? "outside" : { linkTarget };
  }
};

// src/remote/installed.ts
var PACKAGE_AND_FOLDER = /^(\.terraform\/modules\/[^/]+)(?:\/(.+))?$/;
var InstalledModules = class {
  constructor(workspace) {
    this.workspace = workspace;
    this.#checkout = openRevision({ kind: "directory", top: workspace });
  }
  workspace;
  #checkout;
  #manifests = /* @__PURE__ */ new Map();
  #packages = /* @__PURE__ */ new Map();
  find(call2, source) {
    const fitting = this.manifest(call2.root).filter((entry2) => fits2(entry2, source, call2.version));
    const entry = fitting.find(({ Key }) => Key === call2.key) ?? fitting[0];
    if (!entry) return void 0;
    const directory = posix35.normalize(entry.Dir.replaceAll("\\", "/"));
    const [, packageFolder, folder = "."] = PACKAGE_AND_FOLDER.exec(directory) ?? [];
    if (packageFolder === void 0) return void 0;
    const path = posix35.join(call2.root, packageFolder);
    if (this.#checkout.list(`${path}/${folder}`).length === 0) return void 0;
    const revision = memo(
      this.#packages,
      path,
      () => openRevision({ kind: "directory", top: join7(this.workspace, this.#checkout.realPath(path)) })
    );
    return { revision, folder, address: nameOf4(source.package, entry.Version) };
  }
  manifest(root) {
    return memo(
      this.#manifests,
      root,
      () => readManifest(this.#checkout, posix35.join(root, ".terraform/modules/modules.json"))
    );
  }
};
function fits2(entry, source, constraint) {
  const recorded = parseSource(entry.Source);
  if (identityOf2(recorded.package) !== identityOf2(source.package)) return false;
  if (recorded.folder !== source.folder) return false;
  return source.package.kind !== "registry" || satisfies(entry.Version ?? "", constraint ?? "");
}
function readManifest(checkout, path) {
  try {
    const manifest = JSON.parse(readSource(checkout, path)?.text ?? "null");
    return Array.isArray(manifest?.Modules) ? manifest.Modules.filter(isEntry) : [];
  } catch (error2) {
    if (error2 instanceof SyntaxError || error2 instanceof UnreadableFile) return [];
    throw error2;
  }
}
function isEntry(value) {
  const { Key, Source, Version = "", Dir } = value ?? {};
  return [Key, Source, Version, Dir].every((field) => typeof field === "string");
}

// src/remote/unavailable.ts
var Unavailable = class extends Error {
};

// src/remote/remote-modules.ts
var RemoteModules = class {
  constructor(options) {
    this.options = options;
    this.#installed = options.workspace === void 0 ? void 0 : new InstalledModules(options.workspace);
  }
  options;
  #installed;
  #started = Date.now();
  #downloads;
  /** The reason is Markdown. */
  async locate(call2) {
    const source = parseSource(call2.source);
    try {
      return this.#installed?.find(call2, source) ?? await this.download(call2, source);
    } catch (error2) {
      if (!(error2 instanceof Unavailable)) throw error2;
      const name = nameOf4(source.package);
      const shown = source.package.kind === "registry" ? term(name) : code(name);
      return { reason: `the module ${shown} was not read: ${error2.message}` };
    }
  }
  async download(call2, { package: pack, folder }) {
    const { fetch } = this.options;
    const init = code(call2.tool === "opentofu" ? "tofu init" : "terraform init");
    if (pack.kind === "other")
      throw new Unavailable(
        `only git, registry and HTTPS sources can be fetched; run ${init} first`
      );
    if (!fetch)
      throw new Unavailable(
        `this version is not installed; run ${init} first, or use ${code("--fetch-modules")}`
      );
    this.#downloads ??= import("./downloads-ZBJ3YIRG.js").then(
      ({ Downloads }) => new Downloads(fetch, this.#started)
    );
    const downloads = await this.#downloads;
    const module = await downloads.fetch(pack, folder, call2);
    if (module.revision.list(module.folder).length === 0)
      throw new Unavailable(`it has no folder ${code(module.folder)}`);
    return module;
  }
};

// src/run/selection.ts
import { posix as posix36 } from "node:path";
function select2({ request, analyser, options }) {
  const { inventory } = analyser;
  const paths = request.paths?.length ? request.paths : ["."];
  const isNamed = (file) => liesAt(file, paths, inventory.revision);
  const named2 = foldersAt(inventory, paths);
  const given = deploymentsAt(inventory, isNamed, named2);
  const fed = [...inventory.layout.values()].filter(({ path }) => given.has(path));
  const affected = affectedBy(analyser);
  const isIgnored2 = ({ files, variableFiles }) => files.length + variableFiles.length > 0 && [...files, ...variableFiles].every((path) => options.settings.ignores(path));
  const isOnlyPart = (folder) => (isFragment(folder) || inventory.declarations.copiesAll(folder.files)) && !inventory.isRoot(folder);
  const folders = [...closure(named2, "callers"), ...fed].filter(
    (folder) => (affected?.all.has(folder) ?? true) && !isIgnored2(folder) && !isOnlyPart(folder)
  );
  const whole = [...named2].filter(
    ({ path, variableFiles }) => isNamed(path) || variableFiles.some(isNamed)
  );
  const homes = new Set([...closure(whole, "callees")].map((folder) => folder.path));
  const fedHomes = new Set([...closure(fed, "callees")].map((folder) => folder.path));
  const isGiven = (root, name) => [...given.get(root) ?? []].some((it) => name === it || name.startsWith(`${it}, `));
  return {
    folders: new Set(folders),
    changesOnlyInputs: (root) => affected?.inCode.has(root) === false,
    coversFile: (file) => homes.has(posix36.dirname(file)) || fedHomes.has(posix36.dirname(file)) || isNamed(file),
    covers: ({ roots, environments, file, trace }) => roots.some((root) => homes.has(root)) || roots.some((root) => environments.some((name) => isGiven(root, name))) || environments.length === 0 && roots.some((root) => fedHomes.has(root)) || [{ file }, ...trace].some((step) => isNamed(step.file)),
    coversDeployment: ({ root, name }) => !given.has(root) || isGiven(root, name)
  };
}
function liesAt(file, paths, revision) {
  return paths.some((path) => isWithin(file, path) || isWithin(revision.realPath(file), path));
}
function affectedBy(analyser) {
  const { inventory, base, changes, revision } = analyser;
  if (!base) return void 0;
  const changed = withAliases(changedPaths(changes), revision);
  const inCode = inventory.codeReadersOf(changed);
  const all = /* @__PURE__ */ new Set([...inCode, ...inventory.inputReadersOf(changed)]);
  if ([...changed].some((path) => isVariableFile(path) || path === ATLANTIS_FILE)) {
    const setsIn = (it, { path }) => JSON.stringify(it.fileSetsOf(path).map((set2) => [set2.workspace, set2.vars, pathsIn(set2)]));
    for (const folder of inventory.layout.values())
      if (setsIn(inventory, folder) !== setsIn(base.inventory, folder)) all.add(folder);
  }
  return { all, inCode };
}
function foldersAt({ layout, revision }, paths) {
  const dataFiles = paths.filter((path) => !isConfigFile(path) && !layout.has(path));
  const owners = new Set(dataFiles.map((path) => ownerOf(path, layout)));
  const isNamed = (file) => liesAt(file, paths, revision);
  return new Set(
    [...layout.values()].filter(
      (folder) => [folder.path, ...folder.files, ...folder.variableFiles].some(isNamed) || owners.has(folder) && anyScan(folder, ({ readsFiles: readsFiles2 }) => readsFiles2)
    )
  );
}
function deploymentsAt(inventory, isNamed, named2) {
  const byRoot = /* @__PURE__ */ new Map();
  for (const folder of inventory.layout.values()) {
    if (named2.has(folder)) continue;
    const sets = inventory.fileSetsOf(folder.path).filter((set2) => pathsIn(set2).some(isNamed));
    const declared = inventory.declarations.of(folder.path).filter(
      ({ definedIn, inputFiles }) => [...definedIn, ...inputFiles.map(({ source }) => source.path)].some(isNamed)
    );
    const names = [...sets, ...declared].map(({ name }) => name);
    if (names.length > 0) byRoot.set(folder.path, new Set(names));
  }
  return byRoot;
}
function filesNamed(paths, head) {
  const named2 = paths.flatMap((path) => {
    if (path === ".") return [];
    const entry = head.list(posix36.dirname(path)).find(({ name }) => name === posix36.basename(path));
    if (!entry) throw new UserError(`there is no file or folder "${printable(path)}"`);
    return configFilesIn(head, entry.isFolder ? path : posix36.dirname(path));
  });
  if (named2.length === 0) return [];
  const searched = new Set(head.files().map((path) => posix36.dirname(path)));
  return [...new Set(named2)].filter((path) => !searched.has(posix36.dirname(path)));
}

// src/run/session.ts
var MOST_CONFIGURATION_HELD = 2e6;
var MOST_DATA_HELD = 12e6;
var NO_CHECKS = { reachOf: () => /* @__PURE__ */ new Set(), checksTextOf: () => false };
var isFull = ({ size, data }) => size > MOST_CONFIGURATION_HELD || data.size > MOST_DATA_HELD;
var Session = class _Session {
  constructor(request, head, base, options, analyser) {
    this.request = request;
    this.head = head;
    this.base = base;
    this.options = options;
    this.analyser = analyser;
  }
  request;
  head;
  base;
  options;
  analyser;
  #selection;
  #fixer;
  /** A worker is given the layout, so that it need not scan the repository again. */
  static async open(request, changes, layout) {
    const head = request.edited ? withFiles(openRevision(request.head), request.edited) : openRevision(request.head);
    const base = request.base && { revision: openRevision(request.base), changes };
    const settings = await settingsFor(request, head, base);
    const remote = new RemoteModules(request.remoteModules ?? {});
    const options = {
      settings,
      catalog: await catalogFor(request),
      tool: request.tool === void 0 ? void 0 : parseToolChoice(request.tool),
      locateRemote: (call2) => remote.locate(call2),
      varFiles: (request.varFiles ?? []).map((file) => variableFile(file, head)),
      vars: new Map((request.vars ?? []).map(assignment))
    };
    const changed = changedPaths(base?.changes ?? []);
    const confirms = (path) => request.confirmSyntax === true && changed.has(path);
    const snapshot = await Snapshot.open(
      new FileReader(head, { confirms }),
      layout ?? scanLayout(head, [...head.files(), ...filesNamed(request.paths ?? [], head)]),
      options
    );
    const atBase = base && await snapshot.atBase(base);
    const analyser = new Analyser(snapshot, atBase, base?.changes ?? []);
    return new _Session(request, head, base, options, analyser);
  }
  get selection() {
    return this.#selection ??= select2(this);
  }
  /** The code for fixes loads only when there is a finding. */
  async fixer() {
    const { Fixer } = await import("./fixer-R2ZTLMMC.js");
    return this.#fixer ??= new Fixer(this.request.fixes === "confirmed", this.request.fixLimits);
  }
  async run(job) {
    if (isFull(this.analyser.head.loader.reader)) this.analyser = this.analyser.emptied();
    const { analyser } = this;
    let search;
    const watch = async (work) => (search ??= await this.#secretSearch()).watching(work);
    const analysis = await analyser.analyse(job, { watch });
    const report = () => this.#resultOf(analysis, analyser, job);
    if (analysis.found.length === 0 && !analysis.skipped.some(mayShowValue)) return report();
    search ??= await this.#secretSearch();
    const result = await search.watching(report);
    return { ...result, secrets: search.secrets(analysis, result, !this.request.showsAnyLine) };
  }
  /** The secrets of a root that has nothing to report. */
  async secretsOf(job) {
    const search = await this.#secretSearch();
    const analysis = await this.analyser.analyse(job, NO_CHECKS);
    return search.secrets(analysis, { findings: [], skipped: [] }, false);
  }
  async #secretSearch() {
    const { SecretSearch } = await import("./find-secrets-5GXOZUG3.js");
    return new SecretSearch(this.head, this.base?.revision);
  }
  async #resultOf(outcome2, analyser, job) {
    const { planners, found, skipped } = outcome2;
    const { settings } = this.options;
    const wanted = (this.request.fixes ?? "none") === "none" ? [] : found.filter(
      (finding2) => this.selection.covers(toFinding(finding2, [], settings, this.head))
    );
    const offers = wanted.length > 0 ? await (await this.fixer()).offersFor(wanted, analyser, job, outcome2) : void 0;
    return {
      findings: found.map((finding2) => {
        const { fixes = [], refusals = [] } = offers?.get(finding2) ?? {};
        const reported = toFinding(finding2, fixes, settings, this.head);
        return refusals.length > 0 ? { ...reported, refusals } : reported;
      }),
      skipped: skipped.map(toSkipped),
      reached: [job.folder, ...new Set(planners.flatMap(foldersIn))].map(
        (it) => this.head.realPath(it)
      ),
      hasCleanPlans: !this.base && outcome2.hasCleanPlans
    };
  }
};
async function settingsFor(request, head, base) {
  if (request.settingsFrom !== "base" || !base) return loadSettings(head);
  return settingsAtHead(await loadSettings(base.revision), base.changes);
}
async function catalogFor(request) {
  const { providerSchemas: schemas = [], providerFacts: facts = [] } = request;
  if (schemas.length + facts.length === 0) return new ProviderCatalog();
  const { readSupplied } = await import("./supplied-JTBLSLAE.js");
  return new ProviderCatalog(readSupplied({ schemas, facts }));
}
function foldersIn({ configuration }) {
  return configuration.modules.filter(({ remote }) => remote === void 0).map(({ folder }) => folder);
}
function variableFile(file, head) {
  if (typeof file === "string") {
    if (!head.read(file)) throw new UserError(`there is no variable file "${printable(file)}"`);
    return file;
  }
  const source = new SourceFile(file.name, file.text, "outside the repository");
  const { body, error: error2 } = parseFile(source);
  if (error2)
    throw new UserError(
      `${printable(file.name)}:${source.lineAt(error2.span.start)}: this variable file cannot be parsed`
    );
  return { source, body };
}
function assignment(text) {
  const split = text.indexOf("=");
  if (split < 1) throw new UserError("a variable must be given as name=value");
  return [text.slice(0, split), new SourceFile("", text.slice(split + 1), "the command line")];
}

// src/run/workload.ts
import { availableParallelism } from "node:os";
var WORK_FOR_TWO_THREADS = 4e5;
var WORK_FOR_A_THREAD = 25e5;
var MOST_THREADS = 4;
var LARGE_SHARE = 1 / 100;
function workOf(root, inventory) {
  const textSize = [...closure([root], "callees")].flatMap(({ files, scans }) => files.map((path) => scans.get(path)?.size ?? 0)).reduce((total, size) => total + size, 0);
  const deployments = inventory.fileSetsOf(root.path).length + inventory.declarations.of(root.path).length;
  return textSize * Math.max(deployments, 1);
}
function threadsFor(work) {
  if (work < WORK_FOR_TWO_THREADS) return 1;
  return Math.max(2, Math.ceil(work / WORK_FOR_A_THREAD));
}
function workloadOf(roots, inventory) {
  const estimates = roots.map((root) => ({ root, work: workOf(root, inventory) }));
  const total = estimates.reduce((sum2, { work }) => sum2 + work, 0);
  const priorityOf = (work) => work > total * LARGE_SHARE ? work : 0;
  estimates.sort((a, b) => priorityOf(b.work) - priorityOf(a.work));
  return {
    roots: estimates.map(({ root }) => root),
    threads: Math.min(availableParallelism(), MOST_THREADS, threadsFor(total))
  };
}

// src/run/analyse.ts
async function analyse(request, progress) {
  const { report } = await reportOn(await openSession(request), /* @__PURE__ */ new Map(), progress);
  return report;
}
async function reportOn(session, known, progress) {
  const { head, base } = session;
  const { folders, covers: covers2, coversFile } = session.selection;
  await requireNamedVarFiles(session);
  prefetchInputs(session);
  const roots = [];
  const results = [];
  let done = 0;
  let batch = [...folders].filter((folder) => session.analyser.inventory.isRoot(folder));
  if (batch.length === 0) batch = uncalled(folders, results);
  while (batch.length > 0) {
    roots.push(...batch);
    await analyseMissing(session, batch, known, () => progress?.(++done, roots.length));
    results.push(...batch.flatMap(({ path }) => known.get(path) ?? []));
    batch = uncalled(folders, results);
  }
  const skipped = [...results.flatMap((result) => result.skipped), ...unreadPaths(session)];
  const unmerged = {
    findings: [
      ...results.flatMap(({ findings }) => findings),
      ...await uncheckedFiles(session)
    ].filter(covers2),
    skipped: skipped.filter(({ file }) => coversFile(file)),
    roots: roots.map(({ path }) => path).sort(),
    waivers: base ? await addedWaivers(base.revision, head, base.changes) : []
  };
  const real = withPaths(unmerged, (path) => head.realPath(path));
  const gate = await gateFor(session, results, real);
  const report = {
    ...real,
    findings: mergeFindings(real.findings).map((finding2) => gate.finding(finding2)),
    skipped: mergeSkipped(real.skipped.map((it) => gate.skipped(it))),
    waivers: real.waivers.map((waiver) => gate.waiver(waiver))
  };
  return { report, gate };
}
async function gateFor(session, results, { findings, waivers }) {
  const { inventory } = session.analyser;
  const secrets = results.flatMap((result) => result.secrets ?? []);
  const edits = findings.flatMap(({ fixes }) => fixes).flatMap((fix) => fix.edits);
  const suppressions = waivers.filter(({ file }) => file !== SETTINGS_FILE);
  const waived = new Set(suppressions.map(({ file }) => file));
  for (const path of /* @__PURE__ */ new Set([...edits.map(({ file }) => file), ...waived])) {
    const searches = secrets.filter(({ lines }) => lines.has(path));
    const isSearched = waived.has(path) ? searches.some((it) => it.isWhole) : searches.length > 0;
    if (isSearched) continue;
    const roots = [...inventory.readersOf([path])].filter((folder) => inventory.isRoot(folder));
    for (const root of roots)
      secrets.push(await session.secretsOf(jobFor(root, inventory.layout, session.base)));
  }
  return new Gate(secrets, session.head);
}
async function analyseMissing(session, roots, known, onDone) {
  const { inventory } = session.analyser;
  const missing = roots.filter(({ path }) => !known.has(path) || known.get(path)?.isStale);
  const workload = workloadOf(missing, inventory);
  const jobs = workload.roots.map((root) => ({
    ...jobFor(root, inventory.layout, session.base),
    changesOnlyInputs: session.selection.changesOnlyInputs(root),
    hasCleanPlans: known.get(root.path)?.hasCleanPlans === true
  }));
  const results = await runJobs(session, jobs, session.request.workers ?? workload.threads, onDone);
  results.forEach((result, at) => known.set(jobs[at]?.folder ?? "", result));
}
function openSession(request) {
  const { base, head, edited } = request;
  return Session.open(
    request,
    withModified(base ? changesBetween(base, head) : [], edited?.keys() ?? [])
  );
}
function uncalled(folders, results) {
  const reached = new Set(results.flatMap((result) => result.reached));
  const unreached = [...folders].filter(({ path }) => !reached.has(path));
  const rest = new Set(unreached);
  const outermost = unreached.filter(
    ({ callers }) => ![...callers].some((caller) => rest.has(caller))
  );
  return outermost.length > 0 ? outermost : unreached.slice(0, 1);
}

// src/terminal/arguments.ts
import { parseArgs } from "node:util";
var HELP = `Finds Terraform and OpenTofu plans that will fail in any environment, and edits that lose data.
It needs no credentials, state or init.

Usage:
  planahead check [PATH...] [options]   Report findings. PATH defaults to . and is searched recursively.
  planahead fix [PATH...] [options]     Apply the fixes that change no passing plan.
  planahead pre-commit [FILE...]        Run as a hook of pre-commit, with the options of check.
  planahead deployments [PATH...]       List what is planned, and from which files. --format is text or json.
  planahead explain RULE                Describe a rule and its cures.
  planahead index [ADDRESS...]          Install providers, and index their schemas for --provider-schema.

Options for check, fix and deployments:
  --base REF               Only what is new or worse since the merge base with REF. Renames and
                           emptied lists are found only with this.
  --var-file FILE          Plan with this variable file, in place of those found (repeatable)
  --var NAME=VALUE         Set a root variable (repeatable)
  --tool NAME[@VERSION]    terraform or opentofu (default: worked out for each root)
  --provider-schema FILE   An index, or the output of "terraform providers schema -json" (repeatable)
  --provider-facts FILE    Your own facts about clearing lists and naming objects (repeatable)
  --fetch-modules          Download git and registry modules
  --module-host HOST       Also download from this host (repeatable)
  --workers N              Threads to use (default: chosen from the work)

Options for check:
  --format FORMAT          text (default), json, sarif or markdown
  --fail-on LEVEL          error (default), warning or never
  --skipped                List all that could not be checked, however much

Options for fix:
  --unsafe                 Also apply fixes that change a plan
  --dry-run                Print a diff and write nothing
  --debug                  Print why each fix that was tried is not offered

Options for index:
  --out FOLDER             Where to write (default: .). With no ADDRESS, its indexes are updated.
  --tool NAME              Install with terraform (default) or opentofu

  -h, --help               Print this help
  -v, --version            Print the version

Exit status: 0 if nothing is at or above --fail-on, 1 if something is, 2 if it could not run.
`;
var SHARED2 = {
  base: { type: "string" },
  "var-file": { type: "string", multiple: true },
  var: { type: "string", multiple: true },
  tool: { type: "string" },
  "provider-schema": { type: "string", multiple: true },
  "provider-facts": { type: "string", multiple: true },
  "fetch-modules": { type: "boolean" },
  "module-host": { type: "string", multiple: true },
  workers: { type: "string" }
};
var FOR_CHECK = {
  format: { type: "string" },
  "fail-on": { type: "string" },
  skipped: { type: "boolean" }
};
var FOR_FIX = {
  unsafe: { type: "boolean" },
  "dry-run": { type: "boolean" },
  debug: { type: "boolean" }
};
var FOR_INDEX = { out: { type: "string" }, tool: SHARED2.tool };
var CONFIG = {
  allowPositionals: true,
  options: {
    ...SHARED2,
    ...FOR_CHECK,
    ...FOR_FIX,
    ...FOR_INDEX,
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" }
  }
};
function parseArguments(args) {
  const { positionals, values } = parseOrExplain(args);
  const [command, ...operands] = positionals;
  const misplaced = optionsRefusedBy(command).find((name) => name in values);
  if (misplaced)
    throw new UserError(
      `--${misplaced} is not an option of ${command ?? ""}; see planahead --help`
    );
  return { command, operands, options: values };
}
function parseOrExplain(args) {
  try {
    return parseArgs({ ...CONFIG, args: [...args] });
  } catch (error2) {
    const [firstSentence = ""] = error2.message.split(/\.\s/);
    throw new UserError(`${printable(firstSentence)}; see planahead --help`);
  }
}
function optionsRefusedBy(command) {
  if (command === "check" || command === "pre-commit") return [...Object.keys(FOR_FIX), "out"];
  if (command === "fix") return [...Object.keys(FOR_CHECK), "out"];
  if (command === "deployments") return [...Object.keys(FOR_FIX), "fail-on", "skipped", "out"];
  if (command !== "index") return [];
  return Object.keys({ ...SHARED2, ...FOR_CHECK, ...FOR_FIX }).filter(
    (name) => !(name in FOR_INDEX)
  );
}
function oneOf(option, given, choices) {
  const choice = given === void 0 ? choices[0] : choices.find((it) => it === given);
  if (!choice)
    throw new UserError(
      `--${option} must be one of ${choices.join(", ")}, not "${printable(given ?? "")}"`
    );
  return choice;
}

// src/terminal/progress.ts
var QUIET_FOR_MS = 500;
var CLEAR_LINE = "\r\x1B[K";
async function withProgress(work) {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work();
  const started = Date.now();
  try {
    return await work((done, total) => {
      if (Date.now() - started > QUIET_FOR_MS)
        process.stderr.write(`${CLEAR_LINE}Checked ${done} of ${total} root modules`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}

// src/terminal/request.ts
import { existsSync as existsSync6, readFileSync as readFileSync5, realpathSync as realpathSync2, statSync } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { dirname as dirname3, isAbsolute as isAbsolute2, join as join9, relative as relative2, sep as sep2 } from "node:path";

// src/remote/credentials.ts
import { existsSync as existsSync5, readFileSync as readFileSync4 } from "node:fs";
import { homedir } from "node:os";
import { join as join8 } from "node:path";
var VARIABLE_PREFIX = "TF_TOKEN_";
function readRegistryTokens(env) {
  const tokens = {};
  for (const [host2, token] of [...tokensInFile(env), ...tokensInVariables(env)]) {
    const url = `https://${host2}`;
    if (typeof token !== "string" || token.trim() === "" || !URL.canParse(url)) continue;
    tokens[new URL(url).origin] = token.trim();
  }
  return tokens;
}
function tokensInVariables(env) {
  return Object.entries(env).filter(([name]) => name.startsWith(VARIABLE_PREFIX)).map(([name, token]) => {
    const host2 = name.slice(VARIABLE_PREFIX.length).replaceAll("__", "-").replaceAll("_", ".");
    return [host2, token];
  });
}
function tokensInFile(env) {
  if (env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG) return [];
  const path = join8(configurationFolder(env), "credentials.tfrc.json");
  if (!existsSync5(path)) return [];
  try {
    const { credentials = {} } = JSON.parse(new TextDecoder().decode(readFileSync4(path)));
    return Object.entries(credentials).map(([host2, { token }]) => [host2, token]);
  } catch (error2) {
    const cause = error2.code ?? "it is not a valid credentials file";
    throw new UserError(`${printable(path)} cannot be read (${cause})`);
  }
}
function configurationFolder(env) {
  if (process.platform === "win32") return join8(env.APPDATA ?? homedir(), "terraform.d");
  const folder = join8(env.HOME ?? homedir(), ".terraform.d");
  if (existsSync5(folder) || !env.XDG_CONFIG_HOME) return folder;
  return join8(env.XDG_CONFIG_HOME, "opentofu");
}

// src/terminal/request.ts
function existing(path) {
  if (!existsSync6(path)) throw new UserError(`there is no file or folder "${printable(path)}"`);
  return realpathSync2(path);
}
var withSlashes = (path) => path.split(sep2).join("/") || ".";
function within(folder, path) {
  const inside = relative2(folder, path);
  return isAbsolute2(inside) || inside.split(sep2)[0] === ".." ? void 0 : withSlashes(inside);
}
function namedText(name) {
  if (!statSync(existing(name)).isFile()) throw new UserError(`"${printable(name)}" is not a file`);
  return { name, text: new TextDecoder().decode(readFileSync5(name)) };
}
function topFor(path, here) {
  const top = findTop(statSync(path).isDirectory() ? path : dirname3(path));
  return existsSync6(join9(top, ".git")) || within(here, top) === void 0 ? top : here;
}
function requestFor(operands, options) {
  const here = realpathSync2(".");
  const paths = (operands.length > 0 ? operands : ["."]).map(existing);
  const top = topFor(paths[0] ?? here, here);
  const request = {
    head: { kind: "directory", top },
    base: options.base === void 0 ? void 0 : { kind: "git", repository: top, commit: mergeBase(top, options.base) },
    paths: paths.map((path) => pathInRepository(top, path)),
    tool: options.tool,
    varFiles: options["var-file"]?.map((name) => within(top, existing(name)) ?? namedText(name)),
    vars: options.var,
    providerSchemas: options["provider-schema"]?.map(namedText),
    providerFacts: options["provider-facts"]?.map(namedText),
    remoteModules: {
      workspace: top,
      fetch: options["fetch-modules"] ? fetchOptions(options) : void 0
    },
    workers: workerCount(options.workers)
  };
  return { request, top, shown: (path) => withSlashes(relative2(here, join9(top, path))) };
}
function pathInRepository(top, path) {
  const inside = within(top, path);
  if (inside === void 0)
    throw new UserError(`"${printable(path)}" is not in the same repository as the first path`);
  return inside;
}
function workerCount(given) {
  if (given === void 0) return void 0;
  if (!/^[1-9]\d?$/.test(given)) throw new UserError("--workers must be a number from 1 to 99");
  return Number(given);
}
function fetchOptions(options) {
  const cacheHome = process.env.XDG_CACHE_HOME ?? join9(homedir2(), ".cache");
  return {
    cacheFolder: join9(cacheHome, "planahead", "modules"),
    allowedHosts: options["module-host"] ?? [],
    registryTokens: readRegistryTokens(process.env)
  };
}

// src/terminal/check.ts
var FORMATS = ["text", "json", "sarif", "markdown"];
var WIDEST = 120;
function check(operands, options, version) {
  return checkRequest(requestFor(operands, options), options, version);
}
async function checkRequest(local, options, version) {
  const format2 = oneOf("format", options.format, FORMATS);
  const failOn = oneOf("fail-on", options["fail-on"], FAIL_LEVELS);
  const { request, shown } = local;
  const fixLimits = format2 === "text" ? { fixesForAFinding: 1 } : {};
  const report = await withProgress(
    (progress) => analyse({ ...request, fixes: "proved", fixLimits }, progress)
  );
  const shownReport = format2 === "sarif" ? report : withPaths(report, shown);
  process.stdout.write(await render2(shownReport, format2, { local, options, version }));
  return report.findings.some((finding2) => failsOn(failOn, finding2)) ? 1 : 0;
}
async function render2(report, format2, { local, options, version }) {
  switch (format2) {
    case "json":
      return renderJson(report);
    case "sarif":
      return (await import("./sarif-74YMD56X.js")).renderSarif(report, version);
    case "markdown":
      return withoutWorkflowCommands(renderMarkdown(report));
    case "text":
      return renderText(report, {
        colour: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb",
        width: Math.min(process.stdout.columns || WIDEST, WIDEST),
        showSkipped: options.skipped ?? false,
        sourceOf: sourceReader(local)
      });
  }
}
function sourceReader({ request, top }) {
  const sources = /* @__PURE__ */ new Map();
  let commit;
  const bytesOf = (path) => {
    if (request.head.kind === "directory") return readFileSync6(path);
    commit ??= openRevision(request.head);
    return commit.read(withSlashes(relative3(top, path)));
  };
  return (path) => memo(sources, path, () => new SourceFile(path, new TextDecoder().decode(bytesOf(path))));
}

export {
  __require,
  __commonJS,
  __export,
  __toESM,
  withoutWorkflowCommands,
  jsonText,
  printable,
  code,
  term,
  fenced,
  listed,
  plural,
  SEVERITIES,
  rankOf,
  isShownInline,
  FAIL_LEVELS,
  failsOn,
  editsToApply,
  groupBy,
  distinct,
  bySeverity,
  groupByCause,
  ruleUrl,
  encodePath,
  renderLine,
  renderGroup,
  renderBrief,
  holdsIn,
  describeFix,
  paragraphs,
  folded,
  renderJson,
  renderMarkdown,
  verdict,
  tally,
  fit,
  SourceFile,
  locate,
  textOf,
  contains,
  withoutSpaces,
  startOf,
  LimitExceeded,
  memo,
  ANY,
  STRING,
  NUMBER,
  BOOL,
  listOf,
  mapOf,
  isCollectionType,
  isPrimitiveType,
  isSequenceType,
  isMappingType,
  sameType,
  elementType,
  string,
  bool,
  error,
  tuple,
  list,
  object,
  isSequence,
  isMapping,
  hasUnknown,
  mayHoldUnknown,
  isConcrete,
  deepMarks,
  elementsOf,
  typeOf,
  knownString,
  childrenOf,
  someExpression,
  walk,
  allAttributes,
  attributeAround,
  attributeNamed,
  unwrap,
  literalString,
  fieldOf,
  scalarText,
  usesName,
  isCallOf,
  compactText,
  referenceAt,
  referencesIn,
  referencesInBody,
  mentions,
  addressOf,
  withoutKeys,
  stepsOf,
  addressFrom,
  addressIn,
  hasOpaqueKey,
  fullAddress,
  VENDOR_FILE,
  isConfigFile,
  isOverrideFile,
  isVariableFile,
  isAutoLoaded,
  isLocalSource,
  resolvePath,
  isWithin,
  isHcl,
  UserError,
  UnreadableFile,
  expectedFailure,
  textAt,
  ancestorsOf,
  isInPlan,
  jobFor,
  causeOf,
  opaque,
  opaqueCall,
  opaqueDerived,
  writtenAs,
  isSource,
  chainsOf,
  hashOf,
  identityOf,
  formatNumber,
  convert,
  isSecretName,
  isFactName,
  isPublicName,
  isValueKey,
  mayBeSecretEntry,
  isSecretEntry,
  secretsSpelledIn,
  isPunctuation,
  SecretText,
  lastLineOf,
  readSource,
  blockAddress,
  quote,
  pairsOf,
  symbolicPair,
  nestedType,
  CALL_ARGUMENTS,
  assembleModule,
  stringAttribute,
  headerOf,
  skippedFile,
  repeatingAttribute,
  SPLAT_ITEM,
  bind,
  boundValue,
  textOf2,
  CHECKOUT,
  locateFile,
  assignmentOf,
  Budget,
  assetPath,
  requireLibrary,
  nearestName,
  callFunction,
  toJson,
  DIGESTS,
  FILE_FUNCTIONS,
  constraintOf,
  ParseError,
  attempt,
  literal,
  normalised,
  numberLiteral,
  yamlComments,
  parseJsonData,
  parseYamlData,
  Lexer,
  hclComments,
  parseExpression,
  withParsedStrings,
  isJson,
  parseFile,
  dataValue,
  PARSING_FUNCTIONS,
  bindElement,
  evaluate,
  startAuthority,
  findSyntaxError,
  satisfies,
  newest,
  parseToolChoice,
  toolFor,
  upstreamOf,
  repeaters,
  memberAt,
  innerBlock,
  schemaOf,
  asJson,
  asLiteralText,
  declaredMarks,
  Scope,
  bodyOfInstance,
  iteratorOf,
  META_BLOCKS,
  META_ARGUMENTS2 as META_ARGUMENTS,
  allScopes,
  scopesInFocus,
  indexedRead,
  blockAt,
  instanceOfBlockAt,
  ignoresChangesTo,
  isImported,
  memberNames,
  planDiff,
  managedResources,
  managedInstances,
  writtenKey,
  meaningOf,
  shortAddress,
  lastStep,
  notCheckedRule,
  planObservers,
  Plan,
  isDeferral,
  UNEVALUATED,
  declarationsOf,
  calledBy,
  callersIn,
  readersOf,
  RULES,
  RULE_IDS,
  ruleWithId,
  MEGABYTE,
  PACKAGE_SIZE_LIMIT,
  isForbiddenName,
  git,
  askGit,
  gitAsync,
  records,
  commitOf,
  mergeBase,
  requireNamedVarFiles,
  takeJobs,
  autoLoadedIn,
  readVariableFiles,
  layerOf,
  isReadFirst,
  readsFiles,
  placeOf2 as placeOf,
  addPlace,
  intersectionOf,
  reachedIn,
  reachOfFindings,
  ReachSearch,
  reachBetween,
  givenTo,
  hasSameText,
  mayShowValue,
  PUBLIC_REGISTRIES,
  parseSource,
  nameOf4 as nameOf,
  withoutCredentials,
  refuse,
  parseJson2 as parseJson,
  refuseDeepNesting,
  INDEX_FORMAT,
  SCHEMA_MODES,
  formatIndex,
  indexFileName,
  IndexFolder,
  unpack,
  looksLikeLegacySdk,
  FETCH_BLOBS,
  blobRequest,
  CommitStore,
  openRevision,
  Unavailable,
  Session,
  analyse,
  reportOn,
  openSession,
  HELP,
  parseArguments,
  oneOf,
  withProgress,
  readRegistryTokens,
  requestFor,
  check,
  checkRequest
};
