"""The file formats that both games share."""
