"""Scenarios and tables in; logs, print and Discord out."""
