"""Scenes of each app: `pose` for its poster, and `keep_busy` for the benchmark."""
