# Pushing a tag such as v1.2.3, which must be the version in module.json, publishes that release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci --ignore-scripts
      - run: npm test
      - run: npm run test:full
      - run: npm run package -- "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" release/module.json release/module.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
