"""What every map shares: geometry, countries of regions, and drawing them on paper."""
