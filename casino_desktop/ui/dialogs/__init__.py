"""The dialogs, and the kit that they are made from."""
