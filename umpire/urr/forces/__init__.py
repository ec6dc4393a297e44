"""Units on the map: raising and losing them, marching, and laying tokens in a storm."""
