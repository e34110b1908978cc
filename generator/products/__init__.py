"""What the commands make. Each product is a short function that runs the stages."""
