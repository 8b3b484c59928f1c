"""Scripts for developing Cabestan. None is installed with it."""
