"""Exact odds and advice, computed from the tables and functions of the rules."""
