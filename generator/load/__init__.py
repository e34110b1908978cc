"""From a folder of YAML to an immutable Game."""
