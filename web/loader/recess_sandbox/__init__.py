"""The runner: it runs any project, for Run and for Check alike. docs/sandbox.md describes it."""
