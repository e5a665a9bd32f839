"""Builds and caches an asset pack: the pictures and sounds that are made at the first launch."""
