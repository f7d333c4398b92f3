# A tag such as v0.1.0 publishes an image and an archive, each for amd64 and arm64.
name: release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    # Naming the shell makes a failure inside a pipe fail the step.
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, package-manager-cache: false }
      - run: rustup update stable && rustup default stable

      - name: Check that the tag is the version in Cargo.toml
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[] | select(.name == "tablee").version')
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "::error::The tag must be v$version"; exit 1; }

      - name: Build the archive
        run: scripts/release dist

      - name: Build the image
        run: |
          docker build --tag "tablee:$ARCH" --build-arg SAVE_MEMORY=no \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
          docker save --output "dist/image-$ARCH.tar" "tablee:$ARCH"

      - name: Play a game on the image, across a restart
        run: |
          docker run --detach --name tablee --read-only --cap-drop ALL --publish 127.0.0.1:8080:8080 "tablee:$ARCH"
          ready() { curl --fail --silent --show-error --retry 10 --retry-all-errors http://127.0.0.1:8080/healthz; }
          ready
          node scripts/play-duel.mjs begin http://127.0.0.1:8080 > game.json
          docker restart tablee
          ready
          node scripts/play-duel.mjs finish http://127.0.0.1:8080 < game.json

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.arch }}
          path: dist/
          if-no-files-found: error

  # Nothing is published until both processors have passed.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      # A tag such as v0.2.0-rc.1 does not become the latest.
      PRERELEASE: ${{ contains(github.ref_name, '-') }}
    steps:
      - uses: actions/download-artifact@v8
        with: { path: dist, merge-multiple: true }

      - name: Publish the image
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          version=${GITHUB_REF_NAME#v}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          for arch in amd64 arm64; do
            docker load --input "dist/image-$arch.tar"
            docker tag "tablee:$arch" "$image:$version-$arch"
            docker push "$image:$version-$arch"
          done
          tags=(--tag "$image:$version")
          [ "$PRERELEASE" = true ] || tags+=(--tag "$image:latest")
          docker buildx imagetools create "${tags[@]}" "$image:$version-amd64" "$image:$version-arm64"

      - name: Publish the archives
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease="$PRERELEASE"
          gh release upload "$GITHUB_REF_NAME" --clobber dist/tablee-*
