"""The process and the operating system: crashes, child processes, streams and the supervisor."""
