"""The speed targets, measured in real Chromium. docs/internals/performance.md gives the method."""
