format: 1
extends: oldheads
