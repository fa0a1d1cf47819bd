"""The assignments on a desktop: `recess start` and `recess check`."""
