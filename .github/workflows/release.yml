name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Package, unless the tag and the version differ
        run: npm run package -- "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - name: Test
        run: npm test && npm run test:long
      - name: Pack the command
        run: npm pack --pack-destination release
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cat > "$RUNNER_TEMP/notes.md" <<NOTES
          In Foundry, choose **Game Systems**, then **Install System**, and paste this manifest address:

              $(jq -r .manifest release/system.json)

          Or unzip field-manual-1931.zip into Data/systems/field-manual-1931.

          The d20 game is an add-on module, with this manifest address:

              $(jq -r .manifest release/field-manual-d20.json)

          This system is not in Foundry's official listing. That is reported to require human-made text and art
          (Foundry's AI content policy of March 2026), and the text and portraits here are model-made.
          NOTES
          gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --verify-tag \
            --title "Field Manual 1931 $GITHUB_REF_NAME" --notes-file "$RUNNER_TEMP/notes.md"
