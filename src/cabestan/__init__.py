"""Sea voyages for tabletop role-playing games."""
