name: planahead
description: Finds Terraform and OpenTofu plans that will fail in any environment, and edits that lose data, with no credentials
branding:
  icon: eye
  color: purple

inputs:
  github-token:
    description: Reads the repository and posts the review. An app's token works too.
    default: ${{ github.token }}
  fail-on:
    description: The least severity that fails the job, `error` (the default), `warning` or `never`.
  paths:
    description: Files and folders to report on, one to a line, relative to the repository's top. All by default.
  tool:
    description: "`terraform` or `opentofu`, with an optional `@version`. Worked out for each root module by default."
  var-file:
    description: Variable files, one to a line.
  var:
    description: Variables as `name=value`, one to a line.
  provider-schema:
    description: Files made by `planahead index` or `terraform providers schema -json`, one to a line.
  provider-facts:
    description: Files of facts about providers, one to a line.
  fetch-modules:
    description: Whether to fetch git and registry modules, `true` (the default) or `false`.
  module-hosts:
    description: Hosts that modules may come from besides this server, github.com and the two public registries, one to a line.
  sarif-file:
    description: Where to write the SARIF report. A temporary file by default.
  markdown-file:
    description: Where to write the Markdown report. A temporary file by default.
  name:
    description: Tells this use of the action from others in the repository, so that each keeps its own comments and check run.
  max-comments:
    description: The most causes to comment on, from 0 to 50. The rest go to the job summary. 20 by default.
  auto-commit:
    description: Whether to commit safe fixes to the pull request's branch, `true` or `false` (the default).
  pull-request:
    description: The number of a pull request to review, for an event that has none, such as `workflow_dispatch`.

outputs:
  findings:
    description: The number of findings.
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  notices:
    description: The number of notices.
  json-file:
    description: The path of the JSON report.
  sarif-file:
    description: The path of the SARIF report.
  markdown-file:
    description: The path of the Markdown report.
  sha:
    description: The commit that the reports describe.
  ref:
    description: The ref of that commit, such as `refs/pull/7/head`.

runs:
  using: node24
  main: dist/action.js
