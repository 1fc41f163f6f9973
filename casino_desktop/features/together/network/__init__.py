"""The sockets that carry messages, in a process of their own."""
