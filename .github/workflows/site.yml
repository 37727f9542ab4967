# Kitabın tarayıcı baskısını GitHub Pages'te yayımlar. Bir kez, Settings → Pages → Source
# ayarını "GitHub Actions" yap. Pages'i açmamış depolarda (öğrencilerin kopyaları) hiçbir şey yapmaz.
# Çözümler siteye girmesin istersen, COZUMSUZ adlı bir depo değişkeni aç ve "evet" yaz.
name: Site

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.repository.has_pages && github.ref_name == github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26.x"
          cache-dependency-path: "**/go.sum"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: web/package-lock.json
      - run: go -C tools run ./site -cozumsuz=${{ vars.COZUMSUZ == 'evet' }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
