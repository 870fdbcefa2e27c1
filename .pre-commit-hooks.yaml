- id: planahead
  name: planahead
  description: Finds Terraform and OpenTofu plans that will fail in any environment, and edits that lose data.
  entry: planahead pre-commit
  language: node
  files: \.(tf|tofu|tfvars)(\.json)?$|(^|/)(terragrunt(\.stack)?\.hcl(\.json)?|\.?atmos\.ya?ml)$
  # A commit that only deletes, or only changes a data file, names none of those files.
  always_run: true
  require_serial: true
