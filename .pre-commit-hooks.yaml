- id: planahead
  name: planahead
  description: Finds unknown count and for_each, duplicate keys and lists that will not clear.
  entry: planahead pre-commit
  language: node
  files: \.(tf|tofu|tfvars)(\.json)?$|(^|/)terragrunt\.hcl$
  # A commit that only deletes, or only changes a data file, names none of those files.
  always_run: true
  require_serial: true
