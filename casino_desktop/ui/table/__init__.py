"""The card table. `felt.Felt` is the widget that holds the rest."""
