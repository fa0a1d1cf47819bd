"""Follows what a program draws, and where. A check and the timeline both see through it."""
