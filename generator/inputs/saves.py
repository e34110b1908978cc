from generator.saves.reading import find_picture as find_picture
