import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  initScratchRepository
} from "./chunk-AVOMWXTZ.js";
import {
  MEGABYTE,
  PACKAGE_SIZE_LIMIT,
  PUBLIC_REGISTRIES,
  Unavailable,
  UserError,
  __commonJS,
  __require,
  __toESM,
  code,
  gitAsync,
  memo,
  nameOf,
  newest,
  openRevision,
  parseSource
} from "./chunk-FAWV5GVS.js";

// node_modules/ms/index.js
var require_ms = __commonJS({
  "node_modules/ms/index.js"(exports, module) {
    var s = 1e3;
    var m = s * 60;
    var h = m * 60;
    var d = h * 24;
    var w = d * 7;
    var y = d * 365.25;
    module.exports = function(val, options) {
      options = options || {};
      var type = typeof val;
      if (type === "string" && val.length > 0) {
        return parse(val);
      } else if (type === "number" && isFinite(val)) {
        return options.long ? fmtLong(val) : fmtShort(val);
      }
      throw new Error(
        "val is not a non-empty string or a valid number. val=" + JSON.stringify(val)
      );
    };
    function parse(str) {
      str = String(str);
      if (str.length > 100) {
        return;
      }
      var match = /^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(
        str
      );
      if (!match) {
        return;
      }
      var n = parseFloat(match[1]);
      var type = (match[2] || "ms").toLowerCase();
      switch (type) {
        case "years":
        case "year":
        case "yrs":
        case "yr":
        case "y":
          return n * y;
        case "weeks":
        case "week":
        case "w":
          return n * w;
        case "days":
        case "day":
        case "d":
          return n * d;
        case "hours":
        case "hour":
        case "hrs":
        case "hr":
        case "h":
          return n * h;
        case "minutes":
        case "minute":
        case "mins":
        case "min":
        case "m":
          return n * m;
        case "seconds":
        case "second":
        case "secs":
        case "sec":
        case "s":
          return n * s;
        case "milliseconds":
        case "millisecond":
        case "msecs":
        case "msec":
        case "ms":
          return n;
        default:
          return void 0;
      }
    }
    function fmtShort(ms) {
      var msAbs = Math.abs(ms);
      if (msAbs >= d) {
        return Math.round(ms / d) + "d";
      }
      if (msAbs >= h) {
        return Math.round(ms / h) + "h";
      }
      if (msAbs >= m) {
        return Math.round(ms / m) + "m";
      }
      if (msAbs >= s) {
        return Math.round(ms / s) + "s";
      }
      return ms + "ms";
    }
    function fmtLong(ms) {
      var msAbs = Math.abs(ms);
      if (msAbs >= d) {
        return plural(ms, msAbs, d, "day");
      }
      if (msAbs >= h) {
        return plural(ms, msAbs, h, "hour");
      }
      if (msAbs >= m) {
        return plural(ms, msAbs, m, "minute");
      }
      if (msAbs >= s) {
        return plural(ms, msAbs, s, "second");
      }
      return ms + " ms";
    }
    function plural(ms, msAbs, n, name) {
      var isPlural = msAbs >= n * 1.5;
      return Math.round(ms / n) + " " + name + (isPlural ? "s" : "");
    }
  }
});

// node_modules/debug/src/common.js
var require_common = __commonJS({
  "node_modules/debug/src/common.js"(exports, module) {
    function setup(env) {
      createDebug.debug = createDebug;
      createDebug.default = createDebug;
      createDebug.coerce = coerce;
      createDebug.disable = disable;
      createDebug.enable = enable;
      createDebug.enabled = enabled;
      createDebug.humanize = require_ms();
      createDebug.destroy = destroy;
      Object.keys(env).forEach((key) => {
        createDebug[key] = env[key];
      });
      createDebug.names = [];
      createDebug.skips = [];
      createDebug.formatters = {};
      function selectColor(namespace) {
        let hash = 0;
        for (let i = 0; i < namespace.length; i++) {
          hash = (hash << 5) - hash + namespace.charCodeAt(i);
          hash |= 0;
        }
        return createDebug.colors[Math.abs(hash) % createDebug.colors.length];
      }
      createDebug.selectColor = selectColor;
      function createDebug(namespace) {
        let prevTime;
        let enableOverride = null;
        let namespacesCache;
        let enabledCache;
        function debug(...args) {
          if (!debug.enabled) {
            return;
          }
          const self = debug;
          const curr = Number(/* @__PURE__ */ new Date());
          const ms = curr - (prevTime || curr);
          self.diff = ms;
          self.prev = prevTime;
          self.curr = curr;
          prevTime = curr;
          args[0] = createDebug.coerce(args[0]);
          if (typeof args[0] !== "string") {
            args.unshift("%O");
          }
          let index = 0;
          args[0] = args[0].replace(/%([a-zA-Z%])/g, (match, format) => {
            if (match === "%%") {
              return "%";
            }
            index++;
            const formatter = createDebug.formatters[format];
            if (typeof formatter === "function") {
              const val = args[index];
              match = formatter.call(self, val);
              args.splice(index, 1);
              index--;
            }
            return match;
          });
          createDebug.formatArgs.call(self, args);
          const logFn = self.log || createDebug.log;
          logFn.apply(self, args);
        }
        debug.namespace = namespace;
        debug.useColors = createDebug.useColors();
        debug.color = createDebug.selectColor(namespace);
        debug.extend = extend;
        debug.destroy = createDebug.destroy;
        Object.defineProperty(debug, "enabled", {
          enumerable: true,
          configurable: false,
          get: () => {
            if (enableOverride !== null) {
              return enableOverride;
            }
            if (namespacesCache !== createDebug.namespaces) {
              namespacesCache = createDebug.namespaces;
              enabledCache = createDebug.enabled(namespace);
            }
            return enabledCache;
          },
          set: (v) => {
            enableOverride = v;
          }
        });
        if (typeof createDebug.init === "function") {
          createDebug.init(debug);
        }
        return debug;
      }
      function extend(namespace, delimiter) {
        const newDebug = createDebug(this.namespace + (typeof delimiter === "undefined" ? ":" : delimiter) + namespace);
        newDebug.log = this.log;
        return newDebug;
      }
      function enable(namespaces) {
        createDebug.save(namespaces);
        createDebug.namespaces = namespaces;
        createDebug.names = [];
        createDebug.skips = [];
        const split = (typeof namespaces === "string" ? namespaces : "").trim().replace(/\s+/g, ",").split(",").filter(Boolean);
        for (const ns of split) {
          if (ns[0] === "-") {
            createDebug.skips.push(ns.slice(1));
          } else {
            createDebug.names.push(ns);
          }
        }
      }
      function matchesTemplate(search, template) {
        let searchIndex = 0;
        let templateIndex = 0;
        let starIndex = -1;
        let matchIndex = 0;
        while (searchIndex < search.length) {
          if (templateIndex < template.length && (template[templateIndex] === search[searchIndex] || template[templateIndex] === "*")) {
            if (template[templateIndex] === "*") {
              starIndex = templateIndex;
              matchIndex = searchIndex;
              templateIndex++;
            } else {
              searchIndex++;
              templateIndex++;
            }
          } else if (starIndex !== -1) {
            templateIndex = starIndex + 1;
            matchIndex++;
            searchIndex = matchIndex;
          } else {
            return false;
          }
        }
        while (templateIndex < template.length && template[templateIndex] === "*") {
          templateIndex++;
        }
        return templateIndex === template.length;
      }
      function disable() {
        const namespaces = [
          ...createDebug.names,
          ...createDebug.skips.map((namespace) => "-" + namespace)
        ].join(",");
        createDebug.enable("");
        return namespaces;
      }
      function enabled(name) {
        for (const skip of createDebug.skips) {
          if (matchesTemplate(name, skip)) {
            return false;
          }
        }
        for (const ns of createDebug.names) {
          if (matchesTemplate(name, ns)) {
            return true;
          }
        }
        return false;
      }
      function coerce(val) {
        if (val instanceof Error) {
          return val.stack || val.message;
        }
        return val;
      }
      function destroy() {
        console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
      }
      createDebug.enable(createDebug.load());
      return createDebug;
    }
    module.exports = setup;
  }
});

// node_modules/debug/src/browser.js
var require_browser = __commonJS({
  "node_modules/debug/src/browser.js"(exports, module) {
    exports.formatArgs = formatArgs;
    exports.save = save;
    exports.load = load;
    exports.useColors = useColors;
    exports.storage = localstorage();
    exports.destroy = /* @__PURE__ */ (() => {
      let warned = false;
      return () => {
        if (!warned) {
          warned = true;
          console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
        }
      };
    })();
    exports.colors = [
      "#0000CC",
      "#0000FF",
      "#0033CC",
      "#0033FF",
      "#0066CC",
      "#0066FF",
      "#0099CC",
      "#0099FF",
      "#00CC00",
      "#00CC33",
      "#00CC66",
      "#00CC99",
      "#00CCCC",
      "#00CCFF",
      "#3300CC",
      "#3300FF",
      "#3333CC",
      "#3333FF",
      "#3366CC",
      "#3366FF",
      "#3399CC",
      "#3399FF",
      "#33CC00",
      "#33CC33",
      "#33CC66",
      "#33CC99",
      "#33CCCC",
      "#33CCFF",
      "#6600CC",
      "#6600FF",
      "#6633CC",
      "#6633FF",
      "#66CC00",
      "#66CC33",
      "#9900CC",
      "#9900FF",
      "#9933CC",
      "#9933FF",
      "#99CC00",
      "#99CC33",
      "#CC0000",
      "#CC0033",
      "#CC0066",
      "#CC0099",
      "#CC00CC",
      "#CC00FF",
      "#CC3300",
      "#CC3333",
      "#CC3366",
      "#CC3399",
      "#CC33CC",
      "#CC33FF",
      "#CC6600",
      "#CC6633",
      "#CC9900",
      "#CC9933",
      "#CCCC00",
      "#CCCC33",
      "#FF0000",
      "#FF0033",
      "#FF0066",
      "#FF0099",
      "#FF00CC",
      "#FF00FF",
      "#FF3300",
      "#FF3333",
      "#FF3366",
      "#FF3399",
      "#FF33CC",
      "#FF33FF",
      "#FF6600",
      "#FF6633",
      "#FF9900",
      "#FF9933",
      "#FFCC00",
      "#FFCC33"
    ];
    function useColors() {
      if (typeof window !== "undefined" && window.process && (window.process.type === "renderer" || window.process.__nwjs)) {
        return true;
      }
      if (typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/)) {
        return false;
      }
      let m;
      return typeof document !== "undefined" && document.documentElement && document.documentElement.style && document.documentElement.style.WebkitAppearance || // Is firebug? http://stackoverflow.com/a/398120/376773
      typeof window !== "undefined" && window.console && (window.console.firebug || window.console.exception && window.console.table) || // Is firefox >= v31?
      // https://developer.mozilla.org/en-US/docs/Tools/Web_Console#Styling_messages
      typeof navigator !== "undefined" && navigator.userAgent && (m = navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/)) && parseInt(m[1], 10) >= 31 || // Double check webkit in userAgent just in case we are in a worker
      typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/);
    }
    function formatArgs(args) {
      args[0] = (this.useColors ? "%c" : "") + this.namespace + (this.useColors ? " %c" : " ") + args[0] + (this.useColors ? "%c " : " ") + "+" + module.exports.humanize(this.diff);
      if (!this.useColors) {
        return;
      }
      const c = "color: " + this.color;
      args.splice(1, 0, c, "color: inherit");
      let index = 0;
      let lastC = 0;
      args[0].replace(/%[a-zA-Z%]/g, (match) => {
        if (match === "%%") {
          return;
        }
        index++;
        if (match === "%c") {
          lastC = index;
        }
      });
      args.splice(lastC, 0, c);
    }
    exports.log = console.debug || console.log || (() => {
    });
    function save(namespaces) {
      try {
        if (namespaces) {
          exports.storage.setItem("debug", namespaces);
        } else {
          exports.storage.removeItem("debug");
        }
      } catch (error) {
      }
    }
    function load() {
      let r;
      try {
        r = exports.storage.getItem("debug") || exports.storage.getItem("DEBUG");
      } catch (error) {
      }
      if (!r && typeof process !== "undefined" && "env" in process) {
        r = process.env.DEBUG;
      }
      return r;
    }
    function localstorage() {
      try {
        return localStorage;
      } catch (error) {
      }
    }
    module.exports = require_common()(exports);
    var { formatters } = module.exports;
    formatters.j = function(v) {
      try {
        return JSON.stringify(v);
      } catch (error) {
        return "[UnexpectedJSONParseError]: " + error.message;
      }
    };
  }
});

// node_modules/has-flag/index.js
var require_has_flag = __commonJS({
  "node_modules/has-flag/index.js"(exports, module) {
    "use strict";
    module.exports = (flag, argv = process.argv) => {
      const prefix = flag.startsWith("-") ? "" : flag.length === 1 ? "-" : "--";
      const position = argv.indexOf(prefix + flag);
      const terminatorPosition = argv.indexOf("--");
      return position !== -1 && (terminatorPosition === -1 || position < terminatorPosition);
    };
  }
});

// node_modules/supports-color/index.js
var require_supports_color = __commonJS({
  "node_modules/supports-color/index.js"(exports, module) {
    "use strict";
    var os = __require("os");
    var tty = __require("tty");
    var hasFlag = require_has_flag();
    var { env } = process;
    var forceColor;
    if (hasFlag("no-color") || hasFlag("no-colors") || hasFlag("color=false") || hasFlag("color=never")) {
      forceColor = 0;
    } else if (hasFlag("color") || hasFlag("colors") || hasFlag("color=true") || hasFlag("color=always")) {
      forceColor = 1;
    }
    if ("FORCE_COLOR" in env) {
      if (env.FORCE_COLOR === "true") {
        forceColor = 1;
      } else if (env.FORCE_COLOR === "false") {
        forceColor = 0;
      } else {
        forceColor = env.FORCE_COLOR.length === 0 ? 1 : Math.min(parseInt(env.FORCE_COLOR, 10), 3);
      }
    }
    function translateLevel(level) {
      if (level === 0) {
        return false;
      }
      return {
        level,
        hasBasic: true,
        has256: level >= 2,
        has16m: level >= 3
      };
    }
    function supportsColor(haveStream, streamIsTTY) {
      if (forceColor === 0) {
        return 0;
      }
      if (hasFlag("color=16m") || hasFlag("color=full") || hasFlag("color=truecolor")) {
        return 3;
      }
      if (hasFlag("color=256")) {
        return 2;
      }
      if (haveStream && !streamIsTTY && forceColor === void 0) {
        return 0;
      }
      const min = forceColor || 0;
      if (env.TERM === "dumb") {
        return min;
      }
      if (process.platform === "win32") {
        const osRelease = os.release().split(".");
        if (Number(osRelease[0]) >= 10 && Number(osRelease[2]) >= 10586) {
          return Number(osRelease[2]) >= 14931 ? 3 : 2;
        }
        return 1;
      }
      if ("CI" in env) {
        if (["TRAVIS", "CIRCLECI", "APPVEYOR", "GITLAB_CI", "GITHUB_ACTIONS", "BUILDKITE"].some((sign) => sign in env) || env.CI_NAME === "codeship") {
          return 1;
        }
        return min;
      }
      if ("TEAMCITY_VERSION" in env) {
        return /^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.test(env.TEAMCITY_VERSION) ? 1 : 0;
      }
      if (env.COLORTERM === "truecolor") {
        return 3;
      }
      if ("TERM_PROGRAM" in env) {
        const version = parseInt((env.TERM_PROGRAM_VERSION || "").split(".")[0], 10);
        switch (env.TERM_PROGRAM) {
          case "iTerm.app":
            return version >= 3 ? 3 : 2;
          case "Apple_Terminal":
            return 2;
        }
      }
      if (/-256(color)?$/i.test(env.TERM)) {
        return 2;
      }
      if (/^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.test(env.TERM)) {
        return 1;
      }
      if ("COLORTERM" in env) {
        return 1;
      }
      return min;
    }
    function getSupportLevel(stream) {
      const level = supportsColor(stream, stream && stream.isTTY);
      return translateLevel(level);
    }
    module.exports = {
      supportsColor: getSupportLevel,
      stdout: translateLevel(supportsColor(true, tty.isatty(1))),
      stderr: translateLevel(supportsColor(true, tty.isatty(2)))
    };
  }
});

// node_modules/debug/src/node.js
var require_node = __commonJS({
  "node_modules/debug/src/node.js"(exports, module) {
    var tty = __require("tty");
    var util = __require("util");
    exports.init = init;
    exports.log = log;
    exports.formatArgs = formatArgs;
    exports.save = save;
    exports.load = load;
    exports.useColors = useColors;
    exports.destroy = util.deprecate(
      () => {
      },
      "Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."
    );
    exports.colors = [6, 2, 3, 4, 5, 1];
    try {
      const supportsColor = require_supports_color();
      if (supportsColor && (supportsColor.stderr || supportsColor).level >= 2) {
        exports.colors = [
          20,
          21,
          26,
          27,
          32,
          33,
          38,
          39,
          40,
          41,
          42,
          43,
          44,
          45,
          56,
          57,
          62,
          63,
          68,
          69,
          74,
          75,
          76,
          77,
          78,
          79,
          80,
          81,
          92,
          93,
          98,
          99,
          112,
          113,
          128,
          129,
          134,
          135,
          148,
          149,
          160,
          161,
          162,
          163,
          164,
          165,
          166,
          167,
          168,
          169,
          170,
          171,
          172,
          173,
          178,
          179,
          184,
          185,
          196,
          197,
          198,
          199,
          200,
          201,
          202,
          203,
          204,
          205,
          206,
          207,
          208,
          209,
          214,
          215,
          220,
          221
        ];
      }
    } catch (error) {
    }
    exports.inspectOpts = Object.keys(process.env).filter((key) => {
      return /^debug_/i.test(key);
    }).reduce((obj, key) => {
      const prop = key.substring(6).toLowerCase().replace(/_([a-z])/g, (_, k) => {
        return k.toUpperCase();
      });
      let val = process.env[key];
      if (/^(yes|on|true|enabled)$/i.test(val)) {
        val = true;
      } else if (/^(no|off|false|disabled)$/i.test(val)) {
        val = false;
      } else if (val === "null") {
        val = null;
      } else {
        val = Number(val);
      }
      obj[prop] = val;
      return obj;
    }, {});
    function useColors() {
      return "colors" in exports.inspectOpts ? Boolean(exports.inspectOpts.colors) : tty.isatty(process.stderr.fd);
    }
    function formatArgs(args) {
      const { namespace: name, useColors: useColors2 } = this;
      if (useColors2) {
        const c = this.color;
        const colorCode = "\x1B[3" + (c < 8 ? c : "8;5;" + c);
        const prefix = `  ${colorCode};1m${name} \x1B[0m`;
        args[0] = prefix + args[0].split("\n").join("\n" + prefix);
        args.push(colorCode + "m+" + module.exports.humanize(this.diff) + "\x1B[0m");
      } else {
        args[0] = getDate() + name + " " + args[0];
      }
    }
    function getDate() {
      if (exports.inspectOpts.hideDate) {
        return "";
      }
      return (/* @__PURE__ */ new Date()).toISOString() + " ";
    }
    function log(...args) {
      return process.stderr.write(util.formatWithOptions(exports.inspectOpts, ...args) + "\n");
    }
    function save(namespaces) {
      if (namespaces) {
        process.env.DEBUG = namespaces;
      } else {
        delete process.env.DEBUG;
      }
    }
    function load() {
      return process.env.DEBUG;
    }
    function init(debug) {
      debug.inspectOpts = {};
      const keys = Object.keys(exports.inspectOpts);
      for (let i = 0; i < keys.length; i++) {
        debug.inspectOpts[keys[i]] = exports.inspectOpts[keys[i]];
      }
    }
    module.exports = require_common()(exports);
    var { formatters } = module.exports;
    formatters.o = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts).split("\n").map((str) => str.trim()).join(" ");
    };
    formatters.O = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts);
    };
  }
});

// node_modules/debug/src/index.js
var require_src = __commonJS({
  "node_modules/debug/src/index.js"(exports, module) {
    if (typeof process === "undefined" || process.type === "renderer" || process.browser === true || process.__nwjs) {
      module.exports = require_browser();
    } else {
      module.exports = require_node();
    }
  }
});

// node_modules/agent-base/dist/helpers.js
var require_helpers = __commonJS({
  "node_modules/agent-base/dist/helpers.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.req = exports.json = exports.toBuffer = void 0;
    var http = __importStar(__require("http"));
    var https = __importStar(__require("https"));
    async function toBuffer(stream) {
      let length = 0;
      const chunks = [];
      for await (const chunk of stream) {
        length += chunk.length;
        chunks.push(chunk);
      }
      return Buffer.concat(chunks, length);
    }
    exports.toBuffer = toBuffer;
    async function json(stream) {
      const buf = await toBuffer(stream);
      const str = buf.toString("utf8");
      try {
        return JSON.parse(str);
      } catch (_err) {
        const err = _err;
        err.message += ` (input: ${str})`;
        throw err;
      }
    }
    exports.json = json;
    function req(url, opts = {}) {
      const href = typeof url === "string" ? url : url.href;
      const req2 = (href.startsWith("https:") ? https : http).request(url, opts);
      const promise = new Promise((resolve2, reject) => {
        req2.once("response", resolve2).once("error", reject).end();
      });
      req2.then = promise.then.bind(promise);
      return req2;
    }
    exports.req = req;
  }
});

// node_modules/agent-base/dist/index.js
var require_dist = __commonJS({
  "node_modules/agent-base/dist/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    var __exportStar = exports && exports.__exportStar || function(m, exports2) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p)) __createBinding(exports2, m, p);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.Agent = void 0;
    var net = __importStar(__require("net"));
    var http = __importStar(__require("http"));
    var https_1 = __require("https");
    __exportStar(require_helpers(), exports);
    var INTERNAL = /* @__PURE__ */ Symbol("AgentBaseInternalState");
    var Agent = class extends http.Agent {
      constructor(opts) {
        super(opts);
        this[INTERNAL] = {};
      }
      /**
       * Determine whether this is an `http` or `https` request.
       */
      isSecureEndpoint(options) {
        if (options) {
          if (typeof options.secureEndpoint === "boolean") {
            return options.secureEndpoint;
          }
          if (typeof options.protocol === "string") {
            return options.protocol === "https:";
          }
        }
        const { stack } = new Error();
        if (typeof stack !== "string")
          return false;
        return stack.split("\n").some((l) => l.indexOf("(https.js:") !== -1 || l.indexOf("node:https:") !== -1);
      }
      // In order to support async signatures in `connect()` and Node's native
      // connection pooling in `http.Agent`, the array of sockets for each origin
      // has to be updated synchronously. This is so the length of the array is
      // accurate when `addRequest()` is next called. We achieve this by creating a
      // fake socket and adding it to `sockets[origin]` and incrementing
      // `totalSocketCount`.
      incrementSockets(name) {
        if (this.maxSockets === Infinity && this.maxTotalSockets === Infinity) {
          return null;
        }
        if (!this.sockets[name]) {
          this.sockets[name] = [];
        }
        const fakeSocket = new net.Socket({ writable: false });
        this.sockets[name].push(fakeSocket);
        this.totalSocketCount++;
        return fakeSocket;
      }
      decrementSockets(name, socket) {
        if (!this.sockets[name] || socket === null) {
          return;
        }
        const sockets = this.sockets[name];
        const index = sockets.indexOf(socket);
        if (index !== -1) {
          sockets.splice(index, 1);
          this.totalSocketCount--;
          if (sockets.length === 0) {
            delete this.sockets[name];
          }
        }
      }
      // In order to properly update the socket pool, we need to call `getName()` on
      // the core `https.Agent` if it is a secureEndpoint.
      getName(options) {
        const secureEndpoint = this.isSecureEndpoint(options);
        if (secureEndpoint) {
          return https_1.Agent.prototype.getName.call(this, options);
        }
        return super.getName(options);
      }
      createSocket(req, options, cb) {
        const connectOpts = {
          ...options,
          secureEndpoint: this.isSecureEndpoint(options)
        };
        const name = this.getName(connectOpts);
        const fakeSocket = this.incrementSockets(name);
        Promise.resolve().then(() => this.connect(req, connectOpts)).then((socket) => {
          this.decrementSockets(name, fakeSocket);
          if (socket instanceof http.Agent) {
            try {
              return socket.addRequest(req, connectOpts);
            } catch (err) {
              return cb(err);
            }
          }
          this[INTERNAL].currentSocket = socket;
          super.createSocket(req, options, cb);
        }, (err) => {
          this.decrementSockets(name, fakeSocket);
          cb(err);
        });
      }
      createConnection() {
        const socket = this[INTERNAL].currentSocket;
        this[INTERNAL].currentSocket = void 0;
        if (!socket) {
          throw new Error("No socket was returned in the `connect()` function");
        }
        return socket;
      }
      get defaultPort() {
        return this[INTERNAL].defaultPort ?? (this.protocol === "https:" ? 443 : 80);
      }
      set defaultPort(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].defaultPort = v;
        }
      }
      get protocol() {
        return this[INTERNAL].protocol ?? (this.isSecureEndpoint() ? "https:" : "http:");
      }
      set protocol(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].protocol = v;
        }
      }
    };
    exports.Agent = Agent;
  }
});

// node_modules/https-proxy-agent/dist/parse-proxy-response.js
var require_parse_proxy_response = __commonJS({
  "node_modules/https-proxy-agent/dist/parse-proxy-response.js"(exports) {
    "use strict";
    var __importDefault = exports && exports.__importDefault || function(mod) {
      return mod && mod.__esModule ? mod : { "default": mod };
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.parseProxyResponse = void 0;
    var debug_1 = __importDefault(require_src());
    var debug = (0, debug_1.default)("https-proxy-agent:parse-proxy-response");
    function parseProxyResponse(socket) {
      return new Promise((resolve2, reject) => {
        let buffersLength = 0;
        const buffers = [];
        function read() {
          const b = socket.read();
          if (b)
            ondata(b);
          else
            socket.once("readable", read);
        }
        function cleanup() {
          socket.removeListener("end", onend);
          socket.removeListener("error", onerror);
          socket.removeListener("readable", read);
        }
        function onend() {
          cleanup();
          debug("onend");
          reject(new Error("Proxy connection ended before receiving CONNECT response"));
        }
        function onerror(err) {
          cleanup();
          debug("onerror %o", err);
          reject(err);
        }
        function ondata(b) {
          buffers.push(b);
          buffersLength += b.length;
          const buffered = Buffer.concat(buffers, buffersLength);
          const endOfHeaders = buffered.indexOf("\r\n\r\n");
          if (endOfHeaders === -1) {
            debug("have not received end of HTTP headers yet...");
            read();
            return;
          }
          const headerParts = buffered.slice(0, endOfHeaders).toString("ascii").split("\r\n");
          const firstLine = headerParts.shift();
          if (!firstLine) {
            socket.destroy();
            return reject(new Error("No header received from proxy CONNECT response"));
          }
          const firstLineParts = firstLine.split(" ");
          const statusCode = +firstLineParts[1];
          const statusText = firstLineParts.slice(2).join(" ");
          const headers = {};
          for (const header of headerParts) {
            if (!header)
              continue;
            const firstColon = header.indexOf(":");
            if (firstColon === -1) {
              socket.destroy();
              return reject(new Error(`Invalid header from proxy CONNECT response: "${header}"`));
            }
            const key = header.slice(0, firstColon).toLowerCase();
            const value = header.slice(firstColon + 1).trimStart();
            const current = headers[key];
            if (typeof current === "string") {
              headers[key] = [current, value];
            } else if (Array.isArray(current)) {
              current.push(value);
            } else {
              headers[key] = value;
            }
          }
          debug("got proxy server response: %o %o", firstLine, headers);
          cleanup();
          resolve2({
            connect: {
              statusCode,
              statusText,
              headers
            },
            buffered
          });
        }
        socket.on("error", onerror);
        socket.on("end", onend);
        read();
      });
    }
    exports.parseProxyResponse = parseProxyResponse;
  }
});

// node_modules/https-proxy-agent/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/https-proxy-agent/dist/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    var __importDefault = exports && exports.__importDefault || function(mod) {
      return mod && mod.__esModule ? mod : { "default": mod };
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.HttpsProxyAgent = void 0;
    var net = __importStar(__require("net"));
    var tls = __importStar(__require("tls"));
    var assert_1 = __importDefault(__require("assert"));
    var debug_1 = __importDefault(require_src());
    var agent_base_1 = require_dist();
    var url_1 = __require("url");
    var parse_proxy_response_1 = require_parse_proxy_response();
    var debug = (0, debug_1.default)("https-proxy-agent");
    var setServernameFromNonIpHost = (options) => {
      if (options.servername === void 0 && options.host && !net.isIP(options.host)) {
        return {
          ...options,
          servername: options.host
        };
      }
      return options;
    };
    var HttpsProxyAgent2 = class extends agent_base_1.Agent {
      constructor(proxy, opts) {
        super(opts);
        this.options = { path: void 0 };
        this.proxy = typeof proxy === "string" ? new url_1.URL(proxy) : proxy;
        this.proxyHeaders = opts?.headers ?? {};
        debug("Creating new HttpsProxyAgent instance: %o", this.proxy.href);
        const host = (this.proxy.hostname || this.proxy.host).replace(/^\[|\]$/g, "");
        const port = this.proxy.port ? parseInt(this.proxy.port, 10) : this.proxy.protocol === "https:" ? 443 : 80;
        this.connectOpts = {
          // Attempt to negotiate http/1.1 for proxy servers that support http/2
          ALPNProtocols: ["http/1.1"],
          ...opts ? omit(opts, "headers") : null,
          host,
          port
        };
      }
      /**
       * Called when the node-core HTTP client library is creating a
       * new HTTP request.
       */
      async connect(req, opts) {
        const { proxy } = this;
        if (!opts.host) {
          throw new TypeError('No "host" provided');
        }
        let socket;
        if (proxy.protocol === "https:") {
          debug("Creating `tls.Socket`: %o", this.connectOpts);
          socket = tls.connect(setServernameFromNonIpHost(this.connectOpts));
        } else {
          debug("Creating `net.Socket`: %o", this.connectOpts);
          socket = net.connect(this.connectOpts);
        }
        const headers = typeof this.proxyHeaders === "function" ? this.proxyHeaders() : { ...this.proxyHeaders };
        const host = net.isIPv6(opts.host) ? `[${opts.host}]` : opts.host;
        let payload = `CONNECT ${host}:${opts.port} HTTP/1.1\r
`;
        if (proxy.username || proxy.password) {
          const auth = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
          headers["Proxy-Authorization"] = `Basic ${Buffer.from(auth).toString("base64")}`;
        }
        headers.Host = `${host}:${opts.port}`;
        if (!headers["Proxy-Connection"]) {
          headers["Proxy-Connection"] = this.keepAlive ? "Keep-Alive" : "close";
        }
        for (const name of Object.keys(headers)) {
          payload += `${name}: ${headers[name]}\r
`;
        }
        const proxyResponsePromise = (0, parse_proxy_response_1.parseProxyResponse)(socket);
        socket.write(`${payload}\r
`);
        const { connect, buffered } = await proxyResponsePromise;
        req.emit("proxyConnect", connect);
        this.emit("proxyConnect", connect, req);
        if (connect.statusCode === 200) {
          req.once("socket", resume);
          if (opts.secureEndpoint) {
            debug("Upgrading socket connection to TLS");
            return tls.connect({
              ...omit(setServernameFromNonIpHost(opts), "host", "path", "port"),
              socket
            });
          }
          return socket;
        }
        if (opts.secureEndpoint && !isErrorStatus(connect.statusCode)) {
          socket.destroy();
          throw new Error(`Unexpected proxy CONNECT response status: ${connect.statusCode}`);
        }
        socket.destroy();
        const fakeSocket = new net.Socket({ writable: false });
        fakeSocket.readable = true;
        req.once("socket", (s) => {
          debug("Replaying proxy buffer for failed request");
          (0, assert_1.default)(s.listenerCount("data") > 0);
          s.push(buffered);
          s.push(null);
        });
        return fakeSocket;
      }
    };
    HttpsProxyAgent2.protocols = ["http", "https"];
    exports.HttpsProxyAgent = HttpsProxyAgent2;
    function isErrorStatus(statusCode) {
      return statusCode >= 400 && statusCode <= 599;
    }
    function resume(socket) {
      socket.resume();
    }
    function omit(obj, ...keys) {
      const ret = {};
      let key;
      for (key in obj) {
        if (!keys.includes(key)) {
          ret[key] = obj[key];
        }
      }
      return ret;
    }
  }
});

// node_modules/proxy-from-env/index.js
var require_proxy_from_env = __commonJS({
  "node_modules/proxy-from-env/index.js"(exports) {
    "use strict";
    var parseUrl = __require("url").parse;
    var DEFAULT_PORTS = {
      ftp: 21,
      gopher: 70,
      http: 80,
      https: 443,
      ws: 80,
      wss: 443
    };
    var stringEndsWith = String.prototype.endsWith || function(s) {
      return s.length <= this.length && this.indexOf(s, this.length - s.length) !== -1;
    };
    function getProxyForUrl2(url) {
      var parsedUrl = typeof url === "string" ? parseUrl(url) : url || {};
      var proto = parsedUrl.protocol;
      var hostname = parsedUrl.host;
      var port = parsedUrl.port;
      if (typeof hostname !== "string" || !hostname || typeof proto !== "string") {
        return "";
      }
      proto = proto.split(":", 1)[0];
      hostname = hostname.replace(/:\d*$/, "");
      port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
      if (!shouldProxy(hostname, port)) {
        return "";
      }
      var proxy = getEnv("npm_config_" + proto + "_proxy") || getEnv(proto + "_proxy") || getEnv("npm_config_proxy") || getEnv("all_proxy");
      if (proxy && proxy.indexOf("://") === -1) {
        proxy = proto + "://" + proxy;
      }
      return proxy;
    }
    function shouldProxy(hostname, port) {
      var NO_PROXY = (getEnv("npm_config_no_proxy") || getEnv("no_proxy")).toLowerCase();
      if (!NO_PROXY) {
        return true;
      }
      if (NO_PROXY === "*") {
        return false;
      }
      return NO_PROXY.split(/[,\s]/).every(function(proxy) {
        if (!proxy) {
          return true;
        }
        var parsedProxy = proxy.match(/^(.+):(\d+)$/);
        var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
        var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
        if (parsedProxyPort && parsedProxyPort !== port) {
          return true;
        }
        if (!/^[.*]/.test(parsedProxyHostname)) {
          return hostname !== parsedProxyHostname;
        }
        if (parsedProxyHostname.charAt(0) === "*") {
          parsedProxyHostname = parsedProxyHostname.slice(1);
        }
        return !stringEndsWith.call(hostname, parsedProxyHostname);
      });
    }
    function getEnv(key) {
      return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || "";
    }
    exports.getProxyForUrl = getProxyForUrl2;
  }
});

// src/remote/downloads.ts
import { posix as posix2 } from "node:path";

// src/remote/cache.ts
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm as rm2, writeFile as writeFile2 } from "node:fs/promises";
import { join, resolve } from "node:path";

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve2, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve2(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve2, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve2, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve2, reject) => {
    enqueue(function_, resolve2, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/remote/lock.ts
import { rm, stat, utimes, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
var ABANDONED_AFTER_MS = 15e3;
var HEARTBEAT_MS = 1e3;
var RETRY_MS = 50;
async function withLock(lock, work) {
  while (!await acquire(lock)) {
    if (await isAbandoned(lock)) await rm(lock, { force: true });
    else await sleep(RETRY_MS);
  }
  const heartbeat = setInterval(() => {
    utimes(lock, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(() => void 0);
  }, HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await rm(lock, { force: true });
  }
}
async function acquire(lock) {
  try {
    await writeFile(lock, "", { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}
async function isAbandoned(lock) {
  const status = await stat(lock).catch(() => void 0);
  return status !== void 0 && Math.abs(Date.now() - status.mtimeMs) > ABANDONED_AFTER_MS;
}

// src/remote/cache.ts
var MINUTE = 6e4;
var LIFETIMES = {
  /** A branch or a list of versions can change at any time. */
  moving: 10 * MINUTE,
  /** A tag or a version seldom changes. */
  released: 24 * 60 * MINUTE,
  /** A commit never changes. */
  fixed: Number.MAX_SAFE_INTEGER
};
var PARALLEL_REQUESTS = 8;
var MOST_REQUESTS = 2e3;
var Cache = class {
  constructor(folder, started, credentials) {
    this.started = started;
    this.credentials = credentials;
    this.#folder = resolve(folder);
  }
  started;
  credentials;
  #answers = /* @__PURE__ */ new Map();
  #limitConcurrency = pLimit(PARALLEL_REQUESTS);
  #folder;
  /** One run always gets the same answer to a question, so that its base and head agree. */
  answer(question, ask) {
    return memo(this.#answers, question, () => {
      if (this.#answers.size >= MOST_REQUESTS)
        throw new Unavailable(`the limit of ${MOST_REQUESTS} requests for modules is reached`);
      return this.#limitConcurrency(() => this.lookUp(question, ask));
    });
  }
  pathOf(entry) {
    return join(this.#folder, entry);
  }
  /** Keeps what `fill` puts in an empty folder, and returns a name that the content decides. */
  addEntry(fill) {
    return this.inScratch(async (scratch) => {
      const entry = await fill(scratch);
      try {
        await rename(scratch, this.pathOf(entry));
      } catch (error) {
        if (!existsSync(this.pathOf(entry))) throw error;
      }
      return entry;
    });
  }
  async lookUp(question, ask) {
    const digest = createHash("sha256").update(`${this.credentials}
${question}`).digest("hex");
    const file = this.pathOf(`${digest}.json`);
    const recallOrAsk = async () => await this.recall(file) ?? this.record(file, ask);
    let saved;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 448 });
      saved = await this.recall(file) ?? await withLock(`${file}.lock`, recallOrAsk);
    } catch (error) {
      const cause = error.code;
      if (cause === void 0) throw error;
      throw new Unavailable(`the cache folder ${code(this.#folder)} cannot be written (${cause})`);
    }
    if ("failure" in saved) throw new Unavailable(saved.failure);
    return saved.value;
  }
  async recall(file) {
    const saved = await readFile(file, "utf8").then((text) => JSON.parse(text)).catch(() => void 0);
    if (!saved) return void 0;
    if ("failure" in saved) return saved.time > this.started ? saved : void 0;
    if (saved.entry !== void 0 && !existsSync(this.pathOf(saved.entry))) return void 0;
    return Date.now() - saved.time < saved.lifetime ? saved : void 0;
  }
  async record(file, ask) {
    const answer = await ask().catch((error) => {
      if (error instanceof Unavailable) return { failure: error.message };
      throw error;
    });
    const saved = { ...answer, time: Date.now() };
    await this.inScratch(async (scratch) => {
      await writeFile2(join(scratch, "answer"), JSON.stringify(saved));
      await rename(join(scratch, "answer"), file);
    });
    return saved;
  }
  async inScratch(work) {
    const scratch = await mkdtemp(join(this.#folder, "scratch-"));
    try {
      return await work(scratch);
    } finally {
      await rm2(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  }
};

// src/remote/git-fetch.ts
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join as join2 } from "node:path";

// src/remote/https.ts
var import_https_proxy_agent = __toESM(require_dist2(), 1);
var import_proxy_from_env = __toESM(require_proxy_from_env(), 1);
import { get as request } from "node:https";
import { checkServerIdentity } from "node:tls";
import { urlToHttpOptions } from "node:url";
var MOST_REDIRECTS = 5;
var QUERY_LIMITS = { seconds: 30, bytes: 20 * MEGABYTE };
async function get(address, hosts, kind, limits = QUERY_LIMITS) {
  let url = hosts.check(address);
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const reply = await getOnce(url, hosts.authorizationFor(url, kind), limits);
    const isRedirect = reply.status >= 300 && reply.status < 400;
    if (!isRedirect || reply.headers.location === void 0) return reply;
    url = hosts.check(reply.headers.location, url);
  }
  throw new Unavailable(`${code(url.host)} redirects too many times`);
}
async function getOnce(url, authorization, limits) {
  const signal = AbortSignal.timeout(limits.seconds * 1e3);
  try {
    const proxy = (0, import_proxy_from_env.getProxyForUrl)(url.href);
    const options = {
      agent: proxy ? new import_https_proxy_agent.HttpsProxyAgent(proxy, { signal }) : void 0,
      headers: { "user-agent": "planahead", ...authorization && { authorization } },
      // The proxy agent would check the certificate of a numeric address against "localhost".
      checkServerIdentity: (_, certificate) => checkServerIdentity(urlToHttpOptions(url).hostname ?? "", certificate),
      signal
    };
    const response = await new Promise(
      (resolve2, reject) => request(url, options, resolve2).on("error", reject)
    );
    return {
      url,
      status: response.statusCode ?? 0,
      headers: response.headers,
      body: await bodyOf(response, limits.bytes)
    };
  } catch (error) {
    const cause = error;
    const reason = signal.aborted ? `no answer in ${limits.seconds} seconds` : code(cause.code ?? cause.message);
    throw new Unavailable(`the request to ${code(url.host)} failed (${reason})`);
  }
}
async function bodyOf(response, sizeLimit) {
  const chunks = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > sizeLimit) throw new Error(`the answer is larger than ${sizeLimit / MEGABYTE} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

// src/remote/git-fetch.ts
var FETCH_SECONDS = 120;
var LONGEST_REASON = 200;
var ADVERTISEMENT = "/info/refs?service=git-upload-pack";
var OTHER_OBJECT_FORMAT = /mismatched algorithms|object format/;
var ALL_REFS = ["refs/heads/*:refs/remotes/origin/*", "refs/tags/*:refs/tags/*"];
var SHORT_COMMIT_ID = /^[\da-f]{4,39}$/;
var PLAIN_REF = /^(?![-+])[^\s\p{Cc}:*^~?[\\]+$/u;
async function fetchCommit({ url, ref = "HEAD" }, hosts, cache) {
  if (!PLAIN_REF.test(ref))
    throw new Unavailable(`${code(ref)} is not the name of a branch, tag or commit`);
  let commit = "";
  let lifetime = 0;
  try {
    const entry = await cache.addEntry(async (folder) => {
      commit = await fetchWithRetry(folder, hosts.check(url), ref, hosts);
      lifetime = lifetimeOf(ref, commit, folder);
      return `commit-${commit}`;
    });
    return { value: { commit, entry }, lifetime, entry };
  } catch (error) {
    throw error instanceof UserError ? new Unavailable(code(error.message, LONGEST_REASON)) : error;
  }
}
async function fetchWithRetry(folder, url, ref, hosts) {
  const first = { url, authorization: hosts.authorizationFor(url, "git") };
  try {
    return await fetchInEitherFormat(folder, first, ref);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const second = await probe(url, hosts);
    if (second.url.href === url.href && second.authorization === first.authorization) throw error;
    return fetchInEitherFormat(folder, second, ref);
  }
}
async function probe(url, hosts) {
  const first = await get(url.href + ADVERTISEMENT, hosts, "git");
  const hadToken = hosts.authorizationFor(first.url, "git") !== void 0;
  const isTokenRefused = hadToken && [401, 403].includes(first.status);
  const kind = isTokenRefused ? "anonymous" : "git";
  const reply = isTokenRefused ? await get(first.url.href, hosts, kind) : first;
  if ([401, 403, 404].includes(reply.status)) {
    throw new Unavailable(
      isTokenRefused ? `the server refused the token (HTTP ${first.status}), and the repository is not public` : `the repository is private or does not exist (HTTP ${reply.status})`
    );
  }
  const found = hosts.check(reply.url.origin + reply.url.pathname.replace(/\/info\/refs$/, ""));
  return { url: found, authorization: hosts.authorizationFor(found, kind) };
}
async function fetchInEitherFormat(folder, server, ref) {
  const fetchAs = (format) => {
    rmSync(join2(folder, ".git"), { recursive: true, force: true });
    initScratchRepository(folder, format);
    return fetchRef(folder, server, ref);
  };
  try {
    return await fetchAs(/^[\da-f]{64}$/.test(ref) ? "sha256" : "sha1");
  } catch (error) {
    if (error instanceof UserError && OTHER_OBJECT_FORMAT.test(error.message))
      return fetchAs("sha256");
    throw error;
  }
}
async function fetchRef(folder, server, ref) {
  let revision = "FETCH_HEAD";
  try {
    await fetchWithinLimits(folder, server, ["--depth=1"], [ref]);
  } catch (error) {
    if (!(error instanceof UserError) || !SHORT_COMMIT_ID.test(ref)) throw error;
    await fetchWithinLimits(folder, server, [], ALL_REFS);
    revision = ref;
  }
  const commit = await gitAsync(folder, ["rev-parse", "--verify"], {
    operands: [`${revision}^{commit}`]
  });
  return commit.trim();
}
function lifetimeOf(ref, commit, folder) {
  if (commit.startsWith(ref)) return LIFETIMES.fixed;
  const isTag = /^\w+\t\ttag '/.test(readFileSync(join2(folder, ".git", "FETCH_HEAD"), "utf8"));
  return isTag ? LIFETIMES.released : LIFETIMES.moving;
}
async function fetchWithinLimits(folder, { url, authorization }, flags, refs) {
  const limits = new AbortController();
  const deadline = Date.now() + FETCH_SECONDS * 1e3;
  const watch = setInterval(() => {
    if (Date.now() > deadline) limits.abort(`fetching it took more than ${FETCH_SECONDS} seconds`);
    if (sizeOfPacks(folder) > PACKAGE_SIZE_LIMIT)
      limits.abort(`it is larger than the limit of ${PACKAGE_SIZE_LIMIT / MEGABYTE} MB`);
  }, 100);
  try {
    await gitAsync(folder, ["fetch", "--quiet", "--no-tags", ...flags], {
      operands: [url.href, ...refs],
      config: {
        "http.followRedirects": "false",
        "http.lowSpeedLimit": "1",
        "http.lowSpeedTime": "30",
        "fetch.unpackLimit": "1",
        ...authorization && {
          [`http.${url.origin}/.extraHeader`]: `Authorization: ${authorization}`
        }
      },
      env: { GIT_ALLOW_PROTOCOL: "https", GIT_ASKPASS: "", GCM_INTERACTIVE: "never" },
      signal: limits.signal
    });
  } catch (error) {
    throw limits.signal.aborted ? new Unavailable(String(limits.signal.reason)) : error;
  } finally {
    clearInterval(watch);
  }
}
function sizeOfPacks(repository) {
  const packs = join2(repository, ".git", "objects", "pack");
  return readdirSync(packs).reduce(
    (total, name) => total + (statSync(join2(packs, name), { throwIfNoEntry: false })?.size ?? 0),
    0
  );
}

// src/remote/hosts.ts
var HCP_REGISTRY = "https://app.terraform.io";
var HCP_ARCHIVES = "https://archivist.terraform.io";
var Hosts = class {
  constructor(options) {
    this.options = options;
    const hosts = [
      "github.com",
      ...Object.values(PUBLIC_REGISTRIES),
      ...options.allowedHosts,
      ...Object.keys(options.registryTokens ?? {}),
      options.server?.url ?? ""
    ];
    this.#allowed = new Set(hosts.map(originOf));
    if (this.#allowed.has(HCP_REGISTRY)) this.#allowed.add(HCP_ARCHIVES);
  }
  options;
  #allowed;
  /** The address as a URL, if a request may go there. */
  check(address, base) {
    if (!URL.canParse(address, base?.href)) throw new Unavailable("its address is not a valid URL");
    const url = new URL(address, base);
    if (url.protocol !== "https:")
      throw new Unavailable(`modules are fetched only over HTTPS, not ${code(url.protocol)}`);
    if (!this.#allowed.has(url.origin))
      throw new Unavailable(`${code(url.host)} is not an allowed host for modules`);
    url.username = "";
    url.password = "";
    return url;
  }
  /** The value of the `Authorization` header, if there is a token for this very host and port. */
  authorizationFor(url, kind) {
    const { server, registryTokens } = this.options;
    if (kind === "registry") {
      const token = registryTokens?.[url.origin];
      return token === void 0 ? void 0 : `Bearer ${token}`;
    }
    if (kind !== "git" || !server?.token || originOf(server.url) !== url.origin) return void 0;
    return `Basic ${Buffer.from(`x-access-token:${server.token}`).toString("base64")}`;
  }
};
function originOf(host) {
  const url = host.includes("://") ? host : `https://${host}`;
  return URL.canParse(url) ? new URL(url).origin : void 0;
}

// src/remote/http-fetch.ts
import { createHash as createHash2 } from "node:crypto";
import { posix } from "node:path";
var ARCHIVE_LIMITS = { seconds: 120, bytes: 100 * MEGABYTE };
var ARCHIVE_EXTENSION = /\.(zip|tar|tgz|tbz2|txz|gz|bz2|xz)$/;
async function followSource(start, kind, hosts, cache) {
  let source = start;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const { package: pack, folder } = source;
    if (pack.kind === "git") return { package: pack, folder };
    if (pack.kind !== "http")
      throw new Unavailable(
        `it is served from ${code(nameOf(pack))}, which only ${code("init")} can fetch`
      );
    const reply = await download(hosts.check(pack.url), kind, hosts);
    const address = reply.headers["x-terraform-get"];
    if (typeof address !== "string")
      return { package: { kind: "unpacked", entry: await unpack(reply.body, cache) }, folder };
    const next = sourceGivenBy(reply, address);
    source = { package: next.package, folder: posix.join(next.folder, folder) };
  }
  throw new Unavailable("its address redirects too many times");
}
function sourceGivenBy({ url }, address) {
  const isRelative = /^\.{0,2}\//.test(address) && URL.canParse(address, url.href);
  return parseSource(isRelative ? new URL(address, url).href : address);
}
async function download(url, kind, hosts) {
  const reply = await get(requestAddress(url), hosts, kind, ARCHIVE_LIMITS);
  if (reply.status >= 300)
    throw new Unavailable(`${code(reply.url.host)} answered with HTTP ${reply.status}`);
  return reply;
}
function requestAddress(url) {
  const parameters = url.search.slice(1).split("&").filter((it) => it !== "" && !it.startsWith("archive="));
  const namesArchive = url.searchParams.has("archive") || ARCHIVE_EXTENSION.test(url.pathname);
  if (!namesArchive) parameters.push("terraform-get=1");
  const query = parameters.length > 0 ? `?${parameters.join("&")}` : "";
  return url.origin + url.pathname + query;
}
function unpack(archive, cache) {
  return cache.addEntry(async (folder) => {
    const { unpackArchive } = await import("./archive-NKSZMWDN.js");
    await unpackArchive(archive, folder);
    return `archive-${createHash2("sha256").update(archive).digest("hex")}`;
  });
}

// src/remote/registry.ts
var Registry = class {
  constructor(host, hosts, cache) {
    this.hosts = hosts;
    this.cache = cache;
    this.#origin = hosts.check(`https://${host}`).origin;
  }
  hosts;
  cache;
  #origin;
  async newestVersion(name, constraint) {
    const url = `${await this.endpoint()}${name}/versions`;
    const versions = await this.cache.answer(url, async () => ({
      value: versionsIn(await this.request(url)),
      lifetime: LIFETIMES.moving
    }));
    const version = newest(versions, constraint);
    if (version !== void 0) return version;
    const wanted = constraint ? `version that matches ${code(constraint)}` : "release of it";
    throw new Unavailable(`the registry has no ${wanted}`);
  }
  async downloadUrl(name, version) {
    return `${await this.endpoint()}${name}/${version}/download`;
  }
  /** The answer is not cached, because it may be a signed address that soon expires. */
  async sourceAt(downloadUrl) {
    const reply = await this.request(downloadUrl);
    const address = field(jsonOf(reply), "location") ?? reply.headers["x-terraform-get"];
    if (typeof address !== "string") throw notARegistry(reply);
    return sourceGivenBy(reply, address);
  }
  endpoint() {
    const url = `${this.#origin}/.well-known/terraform.json`;
    return this.cache.answer(url, async () => {
      const reply = await this.request(url);
      const path = field(jsonOf(reply), "modules.v1");
      if (typeof path !== "string") throw notARegistry(reply);
      const value = this.hosts.check(path, reply.url).href.replace(/\/?$/, "/");
      return { value, lifetime: LIFETIMES.released };
    });
  }
  async request(url) {
    const reply = await get(url, this.hosts, "registry");
    if (reply.status < 300) return reply;
    throw new Unavailable(
      `${code(reply.url.host)} answered with HTTP ${reply.status}${this.tokenAdvice(reply)}`
    );
  }
  tokenAdvice({ url, status }) {
    if (status !== 401 && status !== 403) return "";
    if (this.hosts.authorizationFor(url, "registry")) return ", refusing the token for it";
    const variable = `TF_TOKEN_${url.host.replaceAll("-", "__").replaceAll(".", "_")}`;
    return `; it needs a token in ${code(variable)}, which is never used for a fork`;
  }
};
function versionsIn(reply) {
  const module = field(field(jsonOf(reply), "modules"), 0);
  const versions = field(module, "versions");
  if (!Array.isArray(versions)) throw notARegistry(reply);
  return versions.map((item) => field(item, "version")).filter((item) => typeof item === "string");
}
function notARegistry({ url }) {
  return new Unavailable(`${code(url.host)} did not answer as a module registry does`);
}
function jsonOf({ body }) {
  try {
    return JSON.parse(body.toString());
  } catch {
    return void 0;
  }
}
function field(json, key) {
  return json?.[key];
}

// src/remote/downloads.ts
var DIGEST_DIGITS_SHOWN = 8;
var Downloads = class {
  #cache;
  #hosts;
  #revisions = /* @__PURE__ */ new Map();
  constructor(options, started) {
    const credentials = JSON.stringify([options.server?.token, options.registryTokens]);
    this.#cache = new Cache(options.cacheFolder, started, credentials);
    this.#hosts = new Hosts(options);
  }
  fetch(pack, folder, call) {
    switch (pack.kind) {
      case "git":
        return this.fromGit(pack, folder);
      case "registry":
        return this.fromRegistry(pack, folder, call);
      case "http":
        return this.fromHttp(pack, folder);
    }
  }
  async fromGit(pack, folder) {
    this.#hosts.check(pack.url);
    const { commit, entry } = await this.#cache.answer(
      `git ${nameOf(pack)}`,
      () => fetchCommit(pack, this.#hosts, this.#cache)
    );
    const revision = this.open(entry, {
      kind: "git",
      repository: this.#cache.pathOf(entry),
      commit
    });
    return { revision, folder, address: nameOf(pack) };
  }
  async fromRegistry(pack, folder, call) {
    const host = pack.host ?? PUBLIC_REGISTRIES[call.tool];
    const registry = new Registry(host, this.#hosts, this.#cache);
    const version = await registry.newestVersion(pack.name, call.version ?? "");
    const url = await registry.downloadUrl(pack.name, version);
    const location = await this.locate(url, "registry", () => registry.sourceAt(url));
    return this.moduleAt(location, folder, nameOf(pack, version));
  }
  async fromHttp(pack, folder) {
    this.#hosts.check(pack.url);
    const source = { package: pack, folder: "." };
    const location = await this.locate(pack.url, "anonymous", () => Promise.resolve(source));
    const found = location.package;
    const version = found.kind === "git" ? nameOf(found) : found.entry.slice(-DIGEST_DIGITS_SHOWN);
    return this.moduleAt(location, folder, `${nameOf(pack)}@${version}`);
  }
  locate(url, kind, source) {
    return this.#cache.answer(`package ${kind} ${url}`, async () => {
      const value = await followSource(await source(), kind, this.#hosts, this.#cache);
      return {
        value,
        lifetime: kind === "registry" ? LIFETIMES.released : LIFETIMES.moving,
        entry: value.package.kind === "unpacked" ? value.package.entry : void 0
      };
    });
  }
  async moduleAt(location, subfolder, address) {
    const { package: pack } = location;
    const folder = posix2.join(location.folder, subfolder);
    if (pack.kind === "git") return { ...await this.fromGit(pack, folder), address };
    const revision = this.open(pack.entry, {
      kind: "directory",
      top: this.#cache.pathOf(pack.entry)
    });
    return { revision, folder: withoutWildcards(folder, revision), address };
  }
  open(entry, address) {
    try {
      return memo(this.#revisions, entry, () => openRevision(address));
    } catch (error) {
      throw error instanceof UserError ? new Unavailable(code(error.message)) : error;
    }
  }
};
function withoutWildcards(folder, revision) {
  return folder.split("/").reduce((parent, name) => {
    const [only, ...others] = name === "*" ? revision.list(parent) : [];
    return posix2.join(parent, only && others.length === 0 ? only.name : name);
  }, ".");
}
export {
  Downloads
};
