name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Nothing waits for this job, so a lint that a newer Rust adds cannot block a deployment.
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - run: cargo xtask lint

  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # One test upgrades from an earlier release.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      # This leaves the site that it tested in dist/.
      - run: cargo xtask test --no-lints
        env:
          # For the picture that chat apps show. Pages redirects this address to a custom domain.
          SITE_URL: https://${{ github.repository_owner }}.github.io/${{ !endsWith(github.repository, '.github.io') && github.event.repository.name || '' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
