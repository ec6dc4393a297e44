"""What every map shares: geometry, the layers that describe a map, and the two drawers of them."""
