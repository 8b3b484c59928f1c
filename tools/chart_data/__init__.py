"""Rebuild the data that the chart ships. See docs/chart.md."""
