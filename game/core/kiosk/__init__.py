"""The kiosk's files, and the report that is made of them."""
