"""The speed targets, measured in real Chromium. docs/performance.md gives the method."""
