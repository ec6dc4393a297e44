"""What every printed document shares: pages, fonts, colours, shapes, and the grid for cutting."""
