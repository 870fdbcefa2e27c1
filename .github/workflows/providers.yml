name: Update provider schemas

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency: provider-schemas

jobs:
  # This job runs the providers' programs, so its token cannot write.
  index:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    outputs:
      outcome: ${{ steps.index.outcome }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - name: Index the newest release of each shipped provider
        id: index
        # One provider that fails should not hold up the others. The last step reports it.
        continue-on-error: true
        shell: bash
        run: node dist/cli.js index --out src/providers/schemas 2>&1 | tee src/providers/schemas/report.txt
      - uses: actions/upload-artifact@v4
        with:
          name: schemas
          path: src/providers/schemas

  propose:
    needs: index
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      pull-requests: write
    env:
      BRANCH: provider-schemas
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: actions/download-artifact@v5
        with:
          name: schemas
          path: ${{ runner.temp }}/schemas
      - name: Rebuild the table of providers and dist
        run: |
          cp "$RUNNER_TEMP"/schemas/*.jsonl src/providers/schemas/
          npm ci
          npx vitest run test/providers/shipped-table --update
          npm run bundle
      - name: Open or update the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git add src/providers/schemas docs/providers.md dist
          if git diff --cached --quiet; then exit 0; fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --message "Update provider schemas"
          git push --force origin "HEAD:refs/heads/$BRANCH"

          body="$RUNNER_TEMP/body.md"
          {
            echo "Measured plans were kept wherever the schema is unchanged, and the report names the rest."
            echo "Measure those again as docs/updating-providers.md says. Close and reopen this pull request to start CI."
            echo
            sed 's/^/    /' "$RUNNER_TEMP/schemas/report.txt" > "$RUNNER_TEMP/report.md"
            head --bytes 60000 "$RUNNER_TEMP/report.md"
            echo
            echo
            echo "The whole report is in [the run's log]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID)."
          } > "$body"
          if [ -n "$(gh pr list --head "$BRANCH" --json number --jq '.[].number')" ]; then
            gh pr edit "$BRANCH" --body-file "$body"
          else
            gh pr create --head "$BRANCH" --title "Update provider schemas" --body-file "$body"
          fi
      - name: Fail if a provider could not be indexed
        if: needs.index.outputs.outcome != 'success'
        run: exit 1
