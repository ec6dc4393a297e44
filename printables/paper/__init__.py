"""What every printed document shares: sheets, type, inks, shapes, and the grid for cutting."""
