# The files of figures. One is read only when a name was in none of those before it.
figures: [plain, oldheads, boons, odnd]
