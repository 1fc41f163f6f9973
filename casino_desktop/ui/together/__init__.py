"""Playing with other screens: hosting a table, and joining one."""
