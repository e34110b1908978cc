"""A module for each kind of panel: its keys, its checks and its view. docs/pages.md says how to add one."""
