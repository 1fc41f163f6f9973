"""What every room is made from: the look, buttons, sheets, dialogs and charts."""
