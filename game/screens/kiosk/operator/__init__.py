"""The screens behind the operator's PIN."""
