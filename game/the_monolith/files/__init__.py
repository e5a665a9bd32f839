"""Reads cards and levels, and reports positions."""
