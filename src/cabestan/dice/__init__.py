"""Dice codes, throws, and the notation that people type."""
