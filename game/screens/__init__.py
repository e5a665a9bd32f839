"""The screens that both games share. They know no rules."""
