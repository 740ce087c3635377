"""The coach for variants with a stock. It shares the network's shape with the other."""
