name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Build, and fail unless the tag matches the manifest's version
        run: npm run build
        env:
          RELEASE_TAG: ${{ github.ref_name }}
          RELEASE_URL: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}
          MANIFEST_URL: ${{ github.server_url }}/${{ github.repository }}/releases/latest/download/system.json
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" release/system.json release/yield-or-bleed.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
