"""The voyage and its clock, the one writer, the store, and what each audience may see."""
