from generator.saves.typed import as_kind as as_kind
from generator.saves.typed import drawn_rows as drawn_rows
