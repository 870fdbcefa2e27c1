// What can make a plan fail: forms as in forms.js, conditions, and slips in names. Most of them
// fail only for some values, so that about as many plans narrowly pass.

export const RISKY_FORMS = [
  "#{list T}[#{0|0|1|2}]",
  "#{list T}[#{number}]",
  "#{map T}.#{a|a|b|c}",
  "#{map T}[#{string}]",
  "#{set T}[0]",
  "(#{bool} ? { a = #{T} } : null).a",
  "(#{bool} ? #{map T}.b : #{T})",
  "[for x in (#{bool} ? [#{T}] : null) : x][0]",
  "[for x in #{list record} : x.#{name|size|zone}] == [] ? #{T} : #{T}",
  '["a${#{bool} ? "b" : null}", #{T}][1]',
  "[(#{bool} && #{list bool}[1]), #{T}][1]",
  "try(#{list T}[2], #{map T}.b)",
  'lookup(#{map T}, "#{a|b|c}")',
  "element(#{list T}, 1)",
  "one(#{list T})",
  "slice(#{list T}, 0, #{1|2})[0]",
  "coalescelist(#{list T}, #{list T})[0]",
  '[coalesce(#{bool} ? "" : #{string}, ""), #{T}][1]',
  "[tonumber(#{string}), #{T}][1]",
  "[index(#{list string}, #{string}), #{T}][1]",
  '[regex("^[ab]", #{string}), #{T}][1]',
  "[#{json|yaml}decode(#{string}), #{T}][1]",
  "[base64decode(#{string}), #{T}][1]",
  "[zipmap(#{list string}, #{list A}), #{T}][1]",
  "[sum(#{list number}), #{T}][1]",
  '[format("%d", #{P}), #{T}][1]',
  '[cidrsubnet("10.0.0.0/24", #{1|2|9}, ceil(#{number})), #{T}][1]',
  '[templatefile("${path.module}/#{note|note|notes}.tftpl", { #{name|name|nmae} = #{P} }), #{T}][1]',
].map((form) => `(${form})`);

export const TEMPLATE_FILE = { "note.tftpl": "Dear ${name}, $${HOME} is yours.\n" };

/** Conditions on a value of any type, which stands for `@`. */
export const CONDITIONS = [
  "@ != null",
  "can(length(@))",
  "try(length(@), 1) > 0",
  "try(length(@), 0) < 3",
  'try(@ != "a", true)',
];

export const UNDECLARED = [
  "var.absent",
  "local.absent",
  "module.absent.result",
  "terraform_data.absent.id",
  "try(local.absent, null)",
  "true ? null : var.absent",
];
