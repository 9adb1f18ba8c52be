name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  # Publishing does not wait for this job: it depends on browsers that the runner may change.
  other-browsers:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      # The runner has Firefox and geckodriver already.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: make test-other-browsers

  build:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - run: make site
      - name: Offer the site as a zip, for any other static host
        uses: actions/upload-artifact@v7
        with:
          name: terning-site
          path: build/site
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    concurrency:
      group: pages
      cancel-in-progress: false
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
