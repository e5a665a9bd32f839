"""Menus, panels, button prompts and text entry."""
