"""What both games share and needs no window: files, storage, the match log and the bot process."""
