name: Bundles

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a glibc as new as its builder's, so these are not the latest.
          - os: ubuntu-22.04
            smoke: xvfb-run python packaging/smoke.py dist/RoboCompanion/robocompanion
          - os: ubuntu-22.04-arm
            smoke: xvfb-run python packaging/smoke.py dist/RoboCompanion/robocompanion
          - os: macos-latest
            smoke: python packaging/smoke.py dist/RoboCompanion/RoboCompanion.app/Contents/MacOS/robocompanion
          - os: windows-latest
            smoke: python packaging/smoke.py dist/RoboCompanion/robocompanion.exe
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install what Qt needs, and check the desktop entry
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libsm6 libx11-xcb1 libxkbcommon-x11-0 \
            libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-randr0 libxcb-shape0 libxcb-sync1 libxcb-xfixes0 \
            desktop-file-utils fonts-dejavu-core fonts-ipafont-gothic poppler-utils xauth xvfb
          desktop-file-validate packaging/robocompanion.desktop
      - name: Install
        run: python -m pip install ".[bundle]"
      - name: Build
        run: python packaging/bundle.py
      - name: Try the bundle
        run: ${{ matrix.smoke }}
      - uses: actions/upload-artifact@v4
        with:
          name: RoboCompanion-${{ runner.os }}-${{ runner.arch }}
          path: dist/RoboCompanion-*
          if-no-files-found: error
      - name: Test
        if: ${{ !cancelled() }}
        run: python packaging/launch.py --test -q
