"""The widgets of the table. Other folders use only `felt.Felt`."""
