// The names that Atmos gives to a stack, and to a component's workspace.
import type { Workspace } from "../../eval/root-inputs.ts";
import { object, type Value } from "../../value/value.ts";
import type { StackComponents } from "./components.ts";
import { hasTemplate, isFalseAt, textAt, withFields } from "./fields.ts";

/** What decides the names in one top-level stack. */
export interface Naming {
  /** The settings in atmos.yaml. */
  readonly settings: Value;
  readonly components: StackComponents;
  /** The manifest's own `name`. */
  readonly stated: string | undefined;
  /** The manifest's path among the stacks, without its extension. */
  readonly path: string;
}

/**
 * The stack's name for one component. It still has a template if we cannot work that out, and is
 * undefined if the stack lacks a variable of `name_pattern`, so that Atmos cannot address it.
 */
export function stackName(naming: Naming, component?: string): string | undefined {
  const { settings, components, stated, path } = naming;
  if (stated) return stated;
  const vars = components.readable(component, "vars");
  const template = textAt(settings, "stacks", "name_template");
  if (template) {
    const sections = ["settings", "providers", "env"].map(
      (section) => [section, components.readable(component, section)] as const,
    );
    return withFields(template, object(new Map([["vars", vars], ...sections])));
  }
  const pattern = textAt(settings, "stacks", "name_pattern");
  if (!pattern) return path;
  const tokens = [...pattern.matchAll(/\{(\w+)\}/g)].map(([, token = ""]) => textAt(vars, token));
  return tokens.includes(undefined) ? undefined : tokens.join("-");
}

export function workspaceOf(
  naming: Naming,
  stack: string,
  component: string,
): Workspace | undefined {
  const name = workspaceName(naming, stack, component);
  if (name === undefined || hasTemplate(name)) return undefined;
  return { name: name.replaceAll("/", "-"), evidence: "stated" };
}

function workspaceName(
  { settings, components }: Naming,
  stack: string,
  component: string,
): string | undefined {
  if (isFalseAt(settings, "components", "terraform", "workspaces_enabled")) return "default";
  const metadata = components.metadata(component);
  const isComputed = ["template", "pattern"].some((it) =>
    textAt(metadata, `terraform_workspace_${it}`),
  );
  if (isComputed) return undefined;
  const byDefault = components.folderOf(component) === component ? stack : `${stack}-${component}`;
  return textAt(metadata, "terraform_workspace") ?? byDefault;
}
